"""Reads and writes the keys that are alike in every game: the claims, and `unsure`."""

import re
from collections.abc import Iterable

from scorer.facts import Fact
from scorer.formats.city_file import Entry, Reader, Section, Stanza, Text
from scorer.grid import Cell, extent
from scorer.stated import CITY, CLAIM, TOTAL, Claims, Doubt
from scorer.text import hint, squeezed

_DOUBT = re.compile(r"r(?:ow)? ?(-?[0-9]{1,3})[ ,]*c(?:ol|olumn)? ?(-?[0-9]{1,3})\b|[^\s,;]+")
_MOST_CELLS = 100  # More would not fit one value, and say no more than CITY does.


def read_claims(reader: Reader, section: Section, line_ids: Iterable[str]) -> Claims:
    ids = [TOTAL, *line_ids]
    by_form = {squeezed(id): id for id in ids}
    claims: dict[str, int] = {}
    for entry in section.family("claim"):
        name = entry.key.removeprefix("claim").strip() or TOTAL
        id = by_form.get(squeezed(name))
        if id is None:
            reader.key_fault(entry, Fact("reading.no-such-line", hint=hint(name, ids)))
        elif entry.value:
            points = reader.number(entry, negative=True)
            if claims.setdefault(id, points) != points:
                reader.fault(entry, Fact("reading.second-claim", line=id))
    return {id: claims[id] for id in ids if id in claims}


def claim_keys(claims: Claims) -> dict[str, str]:
    return {"claim" if id == TOTAL else f"claim {id}": str(points) for id, points in claims.items()}


def is_claim(key: str) -> bool:
    return key.startswith(("claim", "winner"))


def read_doubts(reader: Reader) -> list[Doubt]:
    """Where each player has a grid, a line above the first player is about them all."""
    shared = _doubted(reader, reader.table.given("unsure"))
    found: dict[str | None, list[Cell | str]] = {None: shared}
    if reader.file_shape.grid_per_player and reader.players:
        found = {section.name: shared + _doubted(reader, section.given("unsure")) for section in reader.players}
    return [
        Doubt(
            player, sorted({x for x in items if isinstance(x, tuple)}), sorted({x for x in items if isinstance(x, str)})
        )
        for player, items in found.items()
        if items
    ]


def _doubted(reader: Reader, entry: Entry | None) -> list[Cell | str]:
    if entry is None or not reader.items(entry):
        return []
    parts = [CITY, CLAIM, *({"conditions"} & set(reader.file_shape.table_keys))]
    items: list[Cell | str] = []
    for found in _DOUBT.finditer(re.sub("[‐‑‒–—−]", "-", entry.value.lower())):
        if found[1]:
            items.append((int(found[1]), int(found[2])))
        elif found[0] in parts:
            items.append(found[0])
        elif found[0] != "and":
            item = Text(found[0], entry.line, entry.column + found.start())
            reader.fault(entry, Fact("reading.no-cell"), item)
    return items


def with_doubt(stanza: Stanza, doubts: list[Doubt]) -> Stanza:
    """The stanza with its `unsure` line. Cells are numbered again, as its grid is written without empty edges."""
    rows, columns = extent(stanza.grid)
    for doubt in doubts:
        if doubt.player == stanza.keys.get("player"):
            cells = [f"r{row - rows.start + 1}c{column - columns.start + 1}" for row, column in doubt.cells]
            parts = sorted({*doubt.parts, CITY} if len(cells) > _MOST_CELLS else doubt.parts)
            return stanza._replace(keys={**stanza.keys, "unsure": ", ".join([*cells[:_MOST_CELLS], *parts])})
    return stanza
