"""Reads and writes claims, alike in every game."""

from collections.abc import Iterable

from scorer.reading.reader import Reader
from scorer.reading.sections import Section
from scorer.stated import TOTAL, Claims
from scorer.text import squeezed, suggestion


def read_claims(reader: Reader, section: Section, line_ids: Iterable[str]) -> Claims:
    ids = [TOTAL, *line_ids]
    by_form = {squeezed(id): id for id in ids}
    claims: dict[str, int] = {}
    for entry in section.family("claim"):
        name = entry.key.removeprefix("claim").strip() or TOTAL
        id = by_form.get(squeezed(name))
        if id is None:
            reader.key_fault(entry, f"this score has no such line. {suggestion(name, ids)}")
        elif entry.value:
            points = reader.number(entry, negative=True)
            if claims.setdefault(id, points) != points:
                reader.fault(entry, f"this is a second claim for '{id}'. Keep one.")
    return {id: claims[id] for id in ids if id in claims}


def claim_keys(claims: Claims) -> dict[str, str]:
    return {"claim" if id == TOTAL else f"claim {id}": str(points) for id, points in claims.items()}


def is_claim(key: str) -> bool:
    return key.startswith(("claim", "winner"))
