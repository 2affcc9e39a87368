"""A table that is entered one answer at a time: what to ask next, and whether an answer reads.

The answers are the lines of a city file, which always reads. One that would not is refused, and changes nothing.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, cast

from scorer import limits
from scorer.database.load import Database
from scorer.entering import MORE, ROW
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import ReadError
from scorer.formats.city_file import Entry, Text, family_of, key_line
from scorer.game import AnyGame
from scorer.reading.answers import TypedAnswers, unabbreviated
from scorer.reading.lines import tidied
from scorer.reading.syntax import Syntax, near_key
from scorer.table import Table
from scorer.text import printable

PLAYER = "player"
INSERT = "+"  # Before a row: it goes in above this one.
UNFINISHED = "# citydeck enter, at question"  # How the file of an unfinished table starts.
_STOPPED_AT = re.compile(rf"{UNFINISHED} ([0-9]{{1,9}}):(.*)")


class Query(NamedTuple):
    """One question: for a key, a row, one more player, or anything more."""

    seat: int  # A player's, from 1, or 0 for the whole table.
    key: str
    row: int = 0


@dataclass
class Answers:
    """Those of the whole table, or of one player, as they were typed."""

    keys: dict[str, str] = field(default_factory=dict)
    rows: list[str] = field(default_factory=list)
    has_all_rows: bool = False


class Slip(CitydeckError):
    """An answer that does not read."""

    word = ""  # Where it goes wrong, if that is known.


class Interview:
    def __init__(self, game: AnyGame, database: Database) -> None:
        self.game, self._database = game, database
        self.deck, self._shape, self._entering = database.deck(game), game.file_shape, game.entering()
        general = {key: Fact(f"enter.any-{name}") for key, name in ((PLAYER, PLAYER), (ROW, "rows"), (MORE, "more"))}
        self.asks = {**general, **self._entering.asks(self.deck)}
        self._offers = self._entering.offers(self.deck)
        self.seats = [Answers()]
        self._has_all_players = False
        self.table = self._read(self.seats)

    def questions(self) -> list[Query]:
        """All of them, in order. Each list ends with a question for one more row, or one more player."""
        own = [key for key in self.asks if key not in (PLAYER, ROW, MORE)]
        players_keys = [key for key in own if self._is_players(key)]
        questions = [Query(0, key) for key in own if key not in players_keys]
        for seat, player in enumerate(self.seats[1:], 1):
            questions += [Query(seat, PLAYER), *(self._rows(seat) if self._shape.grid_per_player else ())]
            questions += (Query(seat, key) for key in dict.fromkeys([*players_keys, *player.keys]) if key != PLAYER)
        if self._is_players(PLAYER):
            questions.append(Query(len(self.seats), PLAYER))
        if not self._shape.grid_per_player:
            questions += self._rows(0)
        return [*questions, *(Query(0, key) for key in self.seats[0].keys if key not in own), Query(0, MORE)]

    def _is_players(self, key: str) -> bool:
        return family_of(key) in self._shape.player_keys

    def _rows(self, seat: int) -> Iterator[Query]:
        count = len(self.seats[seat].rows)
        is_full = count >= cast(int, self._offers.get("side", limits.GRID_SIDE))
        return (Query(seat, ROW, row) for row in range(count + (not is_full)))

    def answer_to(self, question: Query) -> str | None:
        """None if it is still to be asked."""
        seat, key, row = question
        if seat == len(self.seats):
            return "" if self._has_all_players else None
        own = self.seats[seat]
        if key == ROW:
            return own.rows[row] if row < len(own.rows) else "" if own.has_all_rows else None
        return own.keys.get(key)

    def next_question(self) -> Query:
        return next(question for question in self.questions() if self.answer_to(question) is None)

    def may_end_list(self, question: Query) -> bool:
        """Whether it asks for one more of a list that is long enough. Beside players, a shared grid may be empty."""
        seat, key, row = question
        if key == ROW:
            return row == len(self.seats[seat].rows) and bool(row or (not seat and self.seats[1:]))
        return key == PLAYER and seat == len(self.seats) > 1

    @property
    def is_complete(self) -> bool:
        """Whether only more rows or more players could follow."""
        return all(self.answer_to(own) is not None or self.may_end_list(own) for own in self.questions()[:-1])

    def choices(self, question: Query) -> Mapping[str, str]:
        """What may be typed, each with its name."""
        if question.key == ROW:
            return self._tiles
        cards = cast(Sequence[Mapping[str, object]], self._offers.get(question.key, ()))
        return {str(card["number"]): str(card["name"]) for card in cards} if question.key in self.asks else {}

    @cached_property
    def _tiles(self) -> dict[str, str]:
        return {text: self._entering.look(text, self.deck).name for text in self._entering.palette(self.deck)}

    def answer(self, question: Query, typed: str) -> None:
        """Takes an answer, or else raises Slip. A whole `key: value` line answers that key, whatever was asked."""
        text = printable(" ".join(tidied(typed).replace("\t", ",").split()))
        if len(text) > limits.VALUE_LENGTH:
            raise Slip(Fact("reading.long-value", limit=limits.VALUE_LENGTH))
        if entry := self._key_line(text, question):
            if (entry.key, entry.value.casefold()) != ("game", self.game.name):
                self._change(self._question_for(entry, question), entry.value)
        elif not text and self.may_end_list(question):
            self._end_list(question)
        elif text or self.answer_to(question) or not self._needs_answer(question):
            self._change(question, text)

    def _needs_answer(self, question: Query) -> bool:
        """So does the key after a grid, where an empty line may only be meant to end the rows."""
        questions = self.questions()
        before = questions[: questions.index(question)][-1:]
        return question.key in (PLAYER, ROW) or any(own.key == ROW and own.seat for own in before)

    def _key_line(self, text: str, question: Query) -> Entry | None:
        syntax = Syntax(self._shape)
        entry = syntax.entry(Text(text, 1)) if ":" in text else None
        if entry and syntax.knows(entry.key):
            return entry
        meant = entry and (syntax.meant_key(entry.key) or near_key(entry.key, syntax.usual_keys))
        if entry and (meant or question.key == MORE):
            cause = Fact("reading.no-such-key", hint=Fact("did-you-mean", word=meant) if meant else None)
            raise Slip(Fact("at-text", text=entry.key, cause=cause))
        if question.key == MORE:
            raise Slip(Fact("enter.no-key-line"))
        return None

    def _question_for(self, entry: Entry, asked: Query) -> Query:
        """A player's key is for the player who is being asked about, or else for the only one."""
        if entry.key == asked.key:
            return asked
        if entry.key == PLAYER and entry.value:
            return Query(len(self.seats), PLAYER)
        if not self._is_players(entry.key):
            return Query(0, entry.key)
        seat = min(asked.seat, len(self.seats) - 1) or int(len(self.seats) == 2)
        if not seat or entry.key == PLAYER:
            raise Slip(Fact("enter.whose-key", key=entry.key))
        return Query(seat, entry.key)

    def _end_list(self, question: Query) -> None:
        if question.key == ROW:
            self.seats[question.seat].has_all_rows = True
        else:
            self._has_all_players = True

    def _change(self, question: Query, text: str) -> None:
        seats = self._with_answer(question, text)
        try:
            self.table = self._read(seats)
        except ReadError as error:
            causes = [fault.message for fault in error.faults]
            words = [str(cause.values.get("text", "")) for cause in causes if isinstance(cause, Fact)]
            for word in words if question.key == ROW else ():
                if (in_full := unabbreviated(text, word, self._tiles)) != text:
                    return self._change(question, in_full)
            slip = Slip(*causes)
            slip.word = next(iter(words), "")
            raise slip from None
        except CitydeckError as error:
            raise Slip(*error.causes) from None
        self.seats = seats

    def _with_answer(self, question: Query, text: str) -> list[Answers]:
        """An empty answer takes away a row, a player, or a key that is not asked for."""
        (seat, key, row), seats = question, deepcopy(self.seats)
        if seat == len(seats):
            seats.append(Answers())
        own = seats[seat]
        if key == ROW and text.startswith(INSERT):
            own.rows[row:row] = filter(None, [text.removeprefix(INSERT).strip()])
        elif key == ROW:
            own.rows[row : row + 1] = filter(None, [text])
        elif key == PLAYER and not text:
            del seats[seat]
        elif text or key in self.asks:
            own.keys[key] = text
        else:
            own.keys.pop(key, None)
        return seats

    def _read(self, seats: Sequence[Answers]) -> Table:
        """A player's keys that are still to be asked stand empty, since a game may insist on their lines."""
        blanks = {key: "" for key in self.asks if self._is_players(key)}
        players = (Answers({**blanks, **own.keys}, own.rows) for own in seats[1:])
        return Table(self.game, self._database, TypedAnswers(self._shape).parse(self._text([seats[0], *players])))

    def _text(self, seats: Sequence[Answers]) -> str:
        lines = [key_line("game", self.game.name)]
        for own in seats:
            lines += [*(key_line(key, value) for key, value in own.keys.items()), *own.rows, ""]
        return "\n".join(lines)

    def unfinished_file(self, question: Query, typing: str) -> str:
        """A city file of the answers so far. Its first line has the question in hand, and what was being typed."""
        questions = self.questions()
        at = questions.index(question if question in questions else self.next_question())
        return f"{UNFINISHED} {at + 1}: {printable(typing)}".rstrip() + "\n" + self._text(self.seats)

    def resume(self, text: str) -> tuple[Query, str]:
        """Takes the answers of an unfinished file, or of a clean city file. Gives where to go on, and with what."""
        lines = [line.strip() for line in tidied(text).lstrip().split("\n")]
        reader = TypedAnswers(self._shape).parse("\n".join("" if line.startswith("#") else line for line in lines))
        if (named := reader.table.entries.pop("game", None)) and named.value != self.game.name:
            raise CitydeckError(Fact("enter.other-game", game=named.value))
        reader.finish()
        self.seats = [
            Answers(
                ({PLAYER: section.name} if section.name else {}) | {k: e.value for k, e in section.entries.items()},
                [" ".join(line.text.split()) for line in section.lines],
            )
            for section in (reader.table, *reader.players)
        ]
        self.table = self._read(self.seats)
        questions, stopped = self.questions(), _STOPPED_AT.fullmatch(lines[0])
        at = max(0, min(int(stopped[1]), len(questions)) - 1) if stopped else len(questions) - 1
        answered = [number for number, own in enumerate(questions) if own.key in self.asks and self.answer_to(own)]
        for question in questions[: max([at, *answered])]:
            if self.may_end_list(question):
                self._end_list(question)
            elif not stopped and question.key not in (PLAYER, ROW):
                self.seats[question.seat].keys.setdefault(question.key, "")
        return questions[at], stopped[2].strip() if stopped else ""
