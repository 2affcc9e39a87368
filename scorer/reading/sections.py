"""Sorts a city file's lines into sections: the whole table's, and one for each player."""

import re
from collections.abc import Iterable, Sequence

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.faults import Faults
from scorer.reading.chat import unwrapped
from scorer.reading.grids import without_column_labels
from scorer.reading.keys import Entry, meant_key, near_key
from scorer.reading.lines import Text, is_padding
from scorer.reading.syntax import ABOUT_KEYS, FAMILIES, FileShape, Syntax, family_of
from scorer.reading.talk import claims_in, mentions_in, named_in
from scorer.stated import Mention
from scorer.text import quoted, squeezed

_TEXT_KEYS = (*ABOUT_KEYS, "player", "players", "winner")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d( [\d:]+)?|\d\d?[./]\d\d?[./]\d{{4}}( [\d:]+)?|\d\d?\W+{_MONTH}(\W+\d+)?|{_MONTH}-\d+",
    re.IGNORECASE,
)


class Section:
    """The keys and grid rows of the whole table, or of one player."""

    def __init__(self, name: str = "", line: int = 0) -> None:
        self.name = name
        self.line = line
        self.entries: dict[str, Entry] = {}
        self.rows: list[Text] = []  # Its lines with no key. `Reader.grid` tells the rows from the talk around them.

    def given(self, key: str) -> Entry | None:
        entry = self.entries.get(key)
        return entry if entry and entry.value else None

    def family(self, name: str) -> list[Entry]:
        return [entry for key, entry in self.entries.items() if family_of(key) == name]


class Sections(Syntax):
    """One city file, as one game sees it. Faults are collected, and raised together by `finish`."""

    def __init__(self, lines: Sequence[Text], file_shape: FileShape, workbook: bool = False) -> None:
        super().__init__(file_shape)
        self.table = Section()
        self.players: list[Section] = []
        self.warnings: list[Fact] = []
        self.keyless: list[Text] = []  # Every line with no key.
        self.mentions: list[Mention] = []
        self.skipped: list[Text] = []
        self.faults = Faults()
        self._workbook = {line.line: line.text for line in lines} if workbook else None
        self._margin = 0
        self._senders: dict[int, str] = {}  # Of the lines that start a chat message.
        self._named: dict[str, Section] = {}  # Made first, so that a claim may stand above its player.
        self._key_lines: list[int] = []
        self._claiming: list[Text] = []  # Lines of talk that held a claim.
        self._sort(lines)

    def _sort(self, lines: Sequence[Text]) -> None:
        items = []
        for whole in lines:
            line, self._senders[whole.line] = unwrapped(whole, self.knows)
            if line.text:
                items.append((line, self.entry(line)))
        items = without_column_labels(items)
        margins = [re.match(r"[\s,;]*", line.text) for line, entry in items if entry]
        self._margin = min((len(found[0].replace(" ", "")) for found in margins if found), default=0)
        named = [entry for _, entry in items if entry and entry.key == "player"]
        names = ((" ".join(entry.value.split()), entry.line) for entry in named[: limits.PLAYERS])
        self._named = {name: Section(name, line) for name, line in names}
        if len(named) == 1:  # A lone player owns everything, wherever their name stands.
            items.sort(key=lambda item: item[1] is not named[0])
        for line, entry in items:
            if entry is None:
                self._add_row(line)
            else:
                self._add_entry(line, entry)

    def is_players(self, key: str) -> bool:
        follows_grid = key == "unsure" and self.file_shape.grid_per_player and bool(self.players)
        return follows_grid or family_of(key) in self.file_shape.player_keys

    def _section(self, for_player: bool) -> Section | None:
        """Where the next line belongs. A file that names no player has one all the same."""
        if not for_player:
            return self.table
        if not self.players and not self._named:
            self.players.append(Section("Player 1"))
        return self.players[-1] if self.players else None

    def _add_row(self, line: Text) -> None:
        self.keyless.append(line)
        if self._take_claims(line):
            return
        if key := self._lacks_colon(line):
            self.text_fault(line.part(0), f"a key needs a colon. Write '{key}: …'.")
        elif section := self._section(self.file_shape.grid_per_player):
            section.rows.append(line)
        elif self.is_row(line):
            self.text_fault(line.part(0), "this row belongs to no player. Put a 'player:' line above it.")
        elif not is_padding(line):
            self.skip(line)

    def _add_entry(self, line: Text, entry: Entry) -> None:
        family = family_of(entry.key)
        self.mentions += self.mentions_in_value(line, entry)
        self._key_lines.append(line.line)  # An unknown key too: it may head another player's grid.
        if not self.knows(family) or self.is_free_text(line, entry):
            self._unknown(line, entry)
        elif entry.key == "game" and self.table.given("game") and (self._named or any(map(self.is_row, self.keyless))):
            self.key_fault(entry, "a second table seems to start here. Give each a file of its own.")
        elif family not in _TEXT_KEYS and _DATE.fullmatch(entry.value):
            self.fault(entry, "a spreadsheet has turned this into a date. Format the cell as text, and type it again.")
        elif len(entry.value) > limits.VALUE_LENGTH:
            self.key_fault(entry, f"its value is longer than the limit of {limits.VALUE_LENGTH:,} characters.")
        elif entry.key == "player":
            self._add_player(entry)
        elif (section := self._section(self.is_players(family))) is None:
            self.key_fault(entry, "this key belongs to a player. Move it below a 'player:' line.")
        elif family == "claim" and self._sent_by_another(entry, section):
            self.key_fault(
                entry, f"this may be the sender's claim, or {section.name}'s. Put it below its 'player:' line."
            )
        else:
            self._keep(entry, section)

    def _keep(self, entry: Entry, section: Section) -> None:
        first = section.entries[entry.key] = section.given(entry.key) or entry
        same = squeezed if entry.key == "winner" else lambda value: value.casefold().rstrip(".!")
        if entry.value and same(first.value) != same(entry.value):
            self.fault(entry, f"'{entry.key}' is already {quoted(first.value)} on line {first.line}. Keep one.")

    def _sent_by_another(self, entry: Entry, section: Section) -> bool:
        sender = self._senders.get(entry.line, "")
        named = named_in(sender, [player.name for player in self.players])
        return named not in (None, section.name) and self._senders.get(section.line) != sender

    def _take_claims(self, line: Text) -> bool:
        """Keeps the plain claims in a line of talk, and says whether there were any."""
        claims = [said for said in claims_in(line, [*self._named]) if self.knows(said.entry.key)]
        for entry, name in claims:
            if section := self._named.get(name or "") or self._section(self.is_players(entry.key)):
                self._keep(entry, section)
                self.warnings.append(Fact("read-as-claim", line=line.line, text=line.text, claim=entry.value))
            else:
                self.text_fault(line.part(0), Fact("whose-line", names=[*self._named]))
        if claims:
            self._claiming.append(line)
        return bool(claims)

    def _unknown(self, line: Text, entry: Entry) -> None:
        families = [key for key in FAMILIES if key in self._usual_keys]
        near = near_key(entry.key, self._usual_keys) or near_key(entry.key.partition(" ")[0], families)
        if self.knows(entry.key):  # It holds free text.
            near = None
        meant = meant_key(entry.key, self._keys) or near
        hint = Fact("did-you-mean", word=meant) if meant else None
        if near:
            self.key_fault(entry, Fact("sentences", sentences=["there is no such key.", hint]))
        elif not self._take_claims(line):
            self.skip(line, hint)

    def skip(self, line: Text, hint: Fact | None = None) -> None:
        self.skipped.append(line)
        if len(self.skipped) > limits.SKIPPED_LINES:
            raise CitydeckError(
                f"line {line.line}: past the limit of {limits.SKIPPED_LINES} lines that are neither keys nor rows. "
                "Is this a city file?"
            )
        self.warnings.append(Fact("skipped", line=line.line, text=line.quoted, hint=hint))

    def talk_in(self, lines: Iterable[Text]) -> list[Mention]:
        team = self.table.given("players")
        first_names = [word for word in re.findall(r"[^\W\d]+", team.value) if word != "and"] if team else []
        return [mention for line in lines for mention in mentions_in(line, [*self._named], first_names)]

    def _add_player(self, entry: Entry) -> None:
        if len(self.players) == limits.PLAYERS:
            raise CitydeckError(f"line {entry.line}: more players than the limit of {limits.PLAYERS}")
        name = " ".join(entry.value.split())
        twin = next((other for other in self.players if other.name.casefold() == name.casefold()), None)
        if not name:
            self.key_fault(entry, "the name is missing. Write it after the colon.")
        elif len(name) > limits.NAME_LENGTH:
            self.fault(entry, f"a name is limited to {limits.NAME_LENGTH} characters. Shorten it.")
        elif twin:
            self.fault(entry, f"line {twin.line} has a player of this name already. Add an initial to one.")
        self.players.append(Section(name, entry.line) if twin else self._named[name])

    def text_fault(self, text: Text, message: Message) -> None:
        column = text.column
        if self._workbook and text.line:
            column = self._workbook[text.line].count("\t", 0, column - 1) + 1
        self.faults.add(Fact("at-text", text=text.text, cause=message), text.line, column)

    def fault(self, entry: Entry, message: Message, item: Text | None = None) -> None:
        """A fault in an entry's value, or in one item of it."""
        item = item or Text(entry.value, entry.line, entry.column)
        if entry.line:
            self.text_fault(item, message)
        else:
            self.faults.add(Fact("bad-setting", key=entry.key, value=item.text, cause=message))

    def key_fault(self, entry: Entry, message: Message) -> None:
        self.text_fault(Text(entry.key, entry.line, entry.key_column), message)

    def finish(self) -> None:
        self.faults.raise_any()
        self.mentions += self.talk_in([*self.skipped, *self._claiming])
