"""What stands around each of `enter`'s questions: the table so far, its map, how to answer, and a sample."""

import re
from collections.abc import Iterable, Iterator, Sequence

from citydeck.interview import INSERT, PLAYER, Interview, Query
from cli import display
from cli.console import bold
from cli.prompts import Prompt
from scorer.entering import MORE, ROW
from scorer.facts import Fact, Message
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.template import Template
from scorer.text import printable

_MOST_REMARKS = 2
_LONGEST_CODE = 3  # A cell of more letters is a word, which is worth shortening.


class InterviewScreen:
    def __init__(self, interview: Interview) -> None:
        self._interview = interview
        self._template = Template(interview.game, interview.deck)
        self._say = Speaker(TERMINAL, interview.game.sections)

    def prompt(self, question: Query, text: str, remarks: Sequence[Message], slip: str = "") -> Prompt:
        """The cursor stands after the word that is a `slip`, or else at the end."""
        found = re.search(rf"(?<!\w){re.escape(slip)}(?!\w)", text) if slip else None
        label = self._say.say("enter.prompt", label=self._label(question))
        return Prompt(
            overview=[*self._overview(question)],
            advice=self._lines(self._advice(question)),
            remarks=[bold(line, "red") for line in self._lines(remarks[:_MOST_REMARKS])],
            keys=self._lines([Fact("enter.keys", keys=[*self._keys(question)])]),
            label=f"{bold(printable(label))} ",
            text=text,
            cursor=found.end() if found else len(text),
            choices=self._interview.choices(question),
        )

    def _lines(self, messages: Iterable[Message]) -> list[str]:
        paragraphs = (printable(" ".join(self._say(message).split())) for message in messages)
        return [line for paragraph in paragraphs for line in display.paragraph(paragraph).splitlines()]

    def _name_of(self, key: str) -> str:
        """A key that is not asked for goes by what was typed."""
        return self._say(self._interview.asks.get(key, key)).partition("\n")[0]

    def _label(self, question: Query) -> Message:
        seat, key, row = question
        if key == PLAYER:
            return Fact("enter.numbered", label=self._name_of(key), number=seat)
        label = Fact("enter.numbered", label=self._name_of(key), number=row + 1) if key == ROW else self._name_of(key)
        return Fact("enter.own", player=self._interview.seats[seat].keys[PLAYER], label=label) if seat else label

    def _advice(self, question: Query) -> Iterator[Message]:
        interview, key = self._interview, question.key
        yield from self._say(interview.asks.get(key)).split("\n")[1:]
        if key == ROW and any(text.isalpha() and len(text) > _LONGEST_CODE for text in interview.choices(question)):
            yield Fact("enter.three-letters")
        if sample := self._template.line(key):
            yield Fact("enter.for-example", sample=sample if key == ROW else sample.partition(": ")[2])
        if key == MORE:
            yield Fact("enter.empty-scores")
        elif interview.may_end_list(question):
            yield Fact("enter.empty-ends" if question.row or key == PLAYER else "enter.empty-skips")
        elif key in (ROW, PLAYER) and interview.answer_to(question):
            yield Fact("enter.change-row", sign=INSERT) if key == ROW else Fact("enter.change-player")

    def _keys(self, question: Query) -> Iterator[Fact]:
        yield Fact("enter.key-arrows")
        if self._interview.choices(question):
            yield Fact("enter.key-tab")
        yield Fact("enter.key-stop")

    def _overview(self, question: Query) -> Iterator[str]:
        """Everyone's keys, and the map that is being asked about."""
        interview = self._interview
        yield bold(printable(interview.game.title))
        yield from self._lines(self._keys_given(0))
        for seat, own in enumerate(interview.seats[1:], 1):
            name, given = own.keys[PLAYER], [*self._keys_given(seat)]
            yield from self._lines([Fact("enter.seat", player=name, keys=given) if given else name])
        seat = min(question.seat, len(interview.seats) - 1)
        for board in interview.table.boards:
            if board.tiles and board.player in (None, interview.seats[seat].keys.get(PLAYER)):
                yield from display.board_lines(board)

    def _keys_given(self, seat: int) -> Iterator[Fact]:
        """As they were understood, with each card's name beside its number."""
        understood = self._interview.table.stanzas[seat].keys
        for key, typed in self._interview.seats[seat].keys.items():
            if key != PLAYER:
                names = self._interview.choices(Query(seat, key))
                items = understood.get(key, typed).split(", ")
                value = ", ".join(f"{item} {names[item]}" if item in names else item for item in items)
                yield Fact("enter.given", label=self._name_of(key), value=value or Fact("none"))
