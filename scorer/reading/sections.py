"""Sorts a city file's lines into sections: the whole table's, and one for each player."""

import re
from collections.abc import Sequence

from scorer import limits
from scorer.errors import MOST_FAULTS, CitydeckError, Faults
from scorer.facts import Fact, Message
from scorer.reading.chat import unwrapped
from scorer.reading.keys import Entry, meant_key, near_key
from scorer.reading.labels import without_column_labels
from scorer.reading.lines import Text, is_padding
from scorer.reading.prose import Mention, claims_in, named_in
from scorer.reading.shape import FileShape
from scorer.reading.syntax import ABOUT_KEYS, FAMILIES, Syntax, family_of
from scorer.reading.titles import title_lines
from scorer.wording.text import quoted, squeezed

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
        self.rows: list[Text] = []
        self.rows_ended = False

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
        self.titles: list[Text] = []
        self.mentions: list[Mention] = []
        self.unknown_keys = 0
        self.faults = Faults()
        self._workbook = {line.line: line.text for line in lines} if workbook else None
        self._margin = 0
        self._senders: dict[int, str] = {}  # Of the lines that start a chat message.
        self._skipped: list[tuple[Text, Section | None]] = []  # Each with the player that it stands under.
        self._sort(lines)

    def _sort(self, lines: Sequence[Text]) -> None:
        items = []
        for whole in lines:
            line, self._senders[whole.line] = unwrapped(whole, self.knows)
            items += [(line, self.entry(line))] * bool(line.text)
        items = without_column_labels(items)
        margins = [re.match(r"[\s,;]*", line.text) for line, entry in items if entry]
        self._margin = min((len(found[0].replace(" ", "")) for found in margins if found), default=0)
        items = self._without_titles(items)
        named = [entry for _, entry in items if entry and entry.key == "player"]
        if len(named) == 1:  # A lone player owns everything, wherever their name stands.
            items.sort(key=lambda item: item[1] is not named[0])
        for line, entry in items:
            if entry is None:
                self._add_row(line, bool(named))
            else:
                self._add_entry(line, entry, bool(named))
        self._check_wrapped_list()
        self._take_claims()

    def is_players(self, key: str) -> bool:
        follows_grid = key == "unsure" and self.file_shape.grid_per_player and bool(self.players)
        return follows_grid or family_of(key) in self.file_shape.player_keys

    def _without_titles(self, items: list[tuple[Text, Entry | None]]) -> list[tuple[Text, Entry | None]]:
        filled = [item for item in items if not is_padding(item[0])]
        titles = [
            line
            for line, _ in filled[: title_lines(filled, self.file_shape.is_cell_like)]
            if not self._lacks_colon(line)
        ]
        self.titles = titles
        self._skipped += ((line, None) for line in titles)
        for line in titles:
            above_grid = line is titles[-1] and filled[len(titles)][1] is None
            self.warnings.append(Fact("title-above-grid" if above_grid else "title", line=line.line, text=line.text))
        return [item for item in items if item[0] not in titles]

    def _check_wrapped_list(self) -> None:
        """A hand that runs on to a second line looks just like a city of one row."""
        rows = [row for row in self.table.rows if not is_padding(row)]
        above = {entry.line + 1: entry for player in self.players for entry in player.entries.values()}
        if len(rows) != 1 or (entry := above.get(rows[0].line)) is None:
            return
        if entry.value:
            self.warnings.append(Fact("read-as-city", line=rows[0].line, text=rows[0].text, key=entry.key))
        else:
            fix = f"If it is part of '{entry.key}', join the lines."
            self.text_fault(
                rows[0].part(0), f"'{entry.key}' is empty. {fix} If it is the city, add a blank line above."
            )

    def _section(self, for_player: bool, has_players: bool) -> Section | None:
        if not for_player:
            return self.table
        if not self.players and not has_players:
            self.players.append(Section("Player 1"))
        return self.players[-1] if self.players else None

    def _add_row(self, line: Text, has_players: bool) -> None:
        padding = is_padding(line)
        if not padding and (key := self._lacks_colon(line)):
            self.text_fault(line.part(0), f"a key needs a colon. Write '{key}: …'.")
            return
        section = self._section(self.file_shape.grid_per_player, has_players or padding)
        if padding:
            if section and section.rows and not section.rows_ended:
                section.rows.append(line)
        elif section is None:
            self.text_fault(line.part(0), "this row belongs to no player. Put a 'player:' line above it.")
        elif section.rows_ended:
            another = " Start each player with 'player: NAME'." if self.file_shape.grid_per_player else ""
            self.text_fault(
                line.part(0),
                f"this is neither a key nor part of the grid that starts on line {section.rows[0].line}. "
                f"Keep a grid's rows together, and start a remark with '#'.{another}",
            )
        else:
            section.rows.append(line)

    def _add_entry(self, line: Text, entry: Entry, has_players: bool) -> None:
        family = family_of(entry.key)
        self.mentions += self.tucked_into(line, entry)
        for earlier in (self.table, *self.players[-1:]):  # An unknown key too: it may head another player's grid.
            earlier.rows_ended = bool(earlier.rows)
        if family not in self._keys or self._is_remark(entry):
            self._unknown(entry)
            self._skipped.append((line, self.players[-1] if self.players else None))
        elif entry.key == "game" and self.table.given("game") and (self.players or self.table.rows):
            self.key_fault(entry, "a second table seems to start here. Give each a file of its own.")
        elif family not in _TEXT_KEYS and _DATE.fullmatch(entry.value):
            self.fault(entry, "a spreadsheet has turned this into a date. Format the cell as text, and type it again.")
        elif len(entry.value) > limits.VALUE_LENGTH:
            self.key_fault(entry, f"its value is longer than the limit of {limits.VALUE_LENGTH:,} characters.")
        elif entry.key == "player":
            self._add_player(entry)
        elif (section := self._section(self.is_players(family), has_players)) is None:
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

    def _take_claims(self) -> None:
        """From lines that would otherwise be skipped."""
        players = {player.name: player for player in self.players if player.name}
        for line, above in self._skipped:
            for said in claims_in(line, [*players]):
                if isinstance(said, Mention):
                    self.mentions.append(said)
                    continue
                entry, name = said
                if not self.knows(entry.key):
                    continue
                section: Section | None = self.table
                if self.is_players(entry.key):
                    section = players[name] if name else self.players[0] if len(self.players) == 1 else above
                if section is None:
                    self.text_fault(line.part(0), Fact("whose-line", names=[*players]))
                    continue
                self._keep(entry, section)
                self.warnings[:] = [fact for fact in self.warnings if fact.values.get("line") != line.line]
                self.warnings.append(Fact("read-as-claim", line=line.line, text=line.text, claim=entry.value))

    def _is_remark(self, entry: Entry) -> bool:
        """A later key lists numbers. With words alone it is the free text that release 1 took it for."""
        return entry.key in self.file_shape.exact_keys and bool(re.fullmatch(r"\D+", entry.value))

    def _unknown(self, entry: Entry) -> None:
        if self._is_remark(entry):
            self._ignore(entry, Fact("no-numbers", line=entry.line, key=entry.key))
            return
        first = entry.key.partition(" ")[0]
        near = near_key(entry.key, self._usual_keys)
        near = near or (near_key(first, [key for key in FAMILIES if key in self._keys]) if first else None)
        meant = meant_key(entry.key, self._keys)
        hint = Fact("did-you-mean", word=meant or near) if meant or near else None
        if near:
            self.key_fault(entry, Fact("sentences", sentences=["there is no such key.", hint]))
            return
        self._ignore(entry, Fact("unknown-key", line=entry.line, key=entry.key, hint=hint))

    def _ignore(self, entry: Entry, warning: Fact) -> None:
        self.unknown_keys += 1
        if self.unknown_keys > MOST_FAULTS:
            raise CitydeckError(f"line {entry.line}: over {MOST_FAULTS} unknown keys. This is not a city file.")
        self.warnings.append(warning)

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
        self.players.append(Section(name, entry.line))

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
