"""Values that the caller puts in place of a file's own."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.reading.keys import Entry
from scorer.reading.reader import Reader
from scorer.reading.talk import Said


class Overrides(NamedTuple):
    game: str | None = None
    conditions: str | None = None
    difficulty: str | None = None
    claims: Sequence[str] = ()


NO_OVERRIDES = Overrides()


def settings(reader: Reader, overrides: Overrides, title: str) -> list[Said]:
    """The overrides as entries of this file."""
    found: dict[tuple[str | None, str], Said] = {}
    for key, value in (("conditions", overrides.conditions), ("difficulty", overrides.difficulty)):
        if value is not None and key in reader.file_shape.table_keys:
            found[None, key] = Said(Entry(key, value))
        elif value is not None:
            reader.warnings.append(Fact("setting-ignored", key=key, game=title))
    for said in _claims(reader, overrides.claims):
        if (earlier := found.setdefault((said.player, said.entry.key), said)) != said:
            reader.fault(said.entry._replace(key="claim"), Fact("claim-twice", value=earlier.entry.value))
    settled = "|".join({said.entry.key for said in found.values()} & {"conditions", "claim"})
    for section in (reader.table, *reader.players) if settled else ():
        if unsure := section.given("unsure"):
            section.entries["unsure"] = unsure._replace(value=re.sub(f"(?i){settled}", "", unsure.value))
    return [*found.values()]


def _claims(reader: Reader, claims: Sequence[str]) -> Iterator[Said]:
    """Each is a total, NAME=TOTAL (or a list of them), or a winner."""
    names = [player.name for player in reader.players]
    for text in (part.strip() for claim in claims for part in re.sub(r"(= *\d+) *[,;]", "\\1\n", claim).split("\n")):
        name, _, points = text.rpartition("=")
        named = [own for own in names if own.casefold() == name.strip().casefold()]
        if "claim" in reader.file_shape.table_keys:
            yield Said(Entry("claim", text))
        elif named or (len(names) == 1 and text.isdigit()):
            yield Said(Entry("claim", points.strip()), (named or names)[0])
        elif text.lstrip("-").isdigit() or name:
            reader.fault(Entry("claim", text), Fact("claim-whose", names=names))
        else:
            yield Said(Entry("winner", text))
