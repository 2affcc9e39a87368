"""Makes a table of a city file, with values from a flag or a message in place of its own."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorer.database.load import Database
from scorer.facts import Fact
from scorer.faults import ReadError
from scorer.formats.city_file import Entry, Reader
from scorer.game import AnyGame
from scorer.reading.talk import Said
from scorer.table import Table


class Overrides(NamedTuple):
    game: str | None = None
    conditions: str | None = None
    difficulty: str | None = None
    claims: Sequence[str] = ()
    deck: str | None = None


NO_OVERRIDES = Overrides()


class Draft(NamedTuple):
    """A city file of a known game, which can be read again with other entries."""

    game: AnyGame
    database: Database
    new_reader: Callable[[], Reader]
    complete: bool = False  # As a code is: a key that it leaves out has its default, and was not forgotten.
    entries: Sequence[Said] = ()  # They take the place of the file's own.

    def adding(self, *entries: Said) -> "Draft":
        return self._replace(entries=[*self.entries, *entries])

    def reader(self) -> Reader:
        reader = self.new_reader()
        for said in self.entries:
            reader.put(*said)
        return reader

    def is_changed_by(self, said: Said) -> bool:
        """Whether the entry means something other than the table's own. Only an `order` depends on its order."""
        values = []
        for draft in self.adding(said), self:
            keys = next(own.keys for own in draft.table().stanzas if own.keys.get("player") == said.player)
            items = keys.get(said.entry.key, "").split(", ")
            values.append(items if said.entry.key == "order" else sorted(items))
        return values[0] != values[1]

    def table(self, overrides: Overrides = NO_OVERRIDES, reader: Reader | None = None) -> Table:
        """The table with the overrides in place, and a warning for each that contradicts the file."""
        reader = reader or self.reader()
        given = _settings(reader, overrides, self.game)
        replaced = [(said, reader.put(*said)) for said in given]
        table = Table(self.game, self.database, reader)
        for said, before in replaced:
            if before is None and self.complete and said.entry.key == "difficulty":
                before = Entry("difficulty", "normal")
            if before is None or before.value in ("", said.entry.value):
                continue
            with suppress(ReadError):  # Then the file's own value means nothing, and so is not the same.
                if not self.adding(*(other for other in given if other is not said)).is_changed_by(said):
                    continue
            id = "claim-overridden" if said.entry.key in ("claim", "winner") else "overridden"
            fact = Fact(id, key=said.entry.key, given=said.entry.value, own=before.value)
            table.warnings.append(Fact("whose", player=said.player, what=fact) if said.player else fact)
        return table


def _settings(reader: Reader, overrides: Overrides, game: AnyGame) -> list[Said]:
    """The overrides as entries of this file."""
    found: dict[tuple[str | None, str], Said] = {}
    for key in "conditions", "difficulty", "deck":
        value = getattr(overrides, key)
        # Only a game with deals has a pairing, whose check `--deck any` turns off.
        if value is not None and key in game.file_shape.table_keys and (game.has_deals or value != "any"):
            found[None, key] = Said(Entry(key, value))
        elif value is not None:
            reader.warnings.append(Fact("setting-ignored", key=key, game=game.title))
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
