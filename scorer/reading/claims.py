"""Reads and writes claims, alike in every game."""

import re
from collections.abc import Iterable

from scorer.claims import TOTAL, Claims
from scorer.facts import Fact
from scorer.reading.keys import Entry
from scorer.reading.reader import Reader
from scorer.reading.sections import Section
from scorer.words import squeezed, suggestion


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


def override_claims(reader: Reader, claims: Iterable[str]) -> None:
    """Puts each given claim in place of the file's own: a total, NAME=TOTAL (or a list of them), or a winner."""
    for text in (part.strip() for claim in claims for part in re.sub(r"(= *\d+) *[,;]", "\\1\n", claim).split("\n")):
        name, _, points = text.rpartition("=")
        named = [player for player in reader.players if player.name.casefold() == name.strip().casefold()]
        if "claim" in reader.file_shape.table_keys:
            section, entry = reader.table, Entry("claim", text)
        elif named or (len(reader.players) == 1 and text.isdigit()):
            section, entry = (named or reader.players)[0], Entry("claim", points.strip())
        elif text.lstrip("-").isdigit() or name:
            reader.fault(Entry("claim", text), Fact("claim-whose", names=[player.name for player in reader.players]))
            continue
        else:
            section, entry = reader.table, Entry("winner", text)
        earlier = section.entries.get(entry.key)
        if earlier and not earlier.line and earlier != entry:
            reader.fault(Entry("claim", text), Fact("claim-twice", value=earlier.value))
        if entry.key == "claim":
            section.entries.pop("claim total", None)
        section.entries[entry.key] = entry


def claim_keys(claims: Claims) -> dict[str, str]:
    return {"claim" if id == TOTAL else f"claim {id}": str(points) for id, points in claims.items()}
