"""Puts facts into words for whoever reads them.

A phrase is plain text, so a translation can be data. It names a fact's values in braces:

    {name}                  the value, worded in turn if it is a fact
    {count:# road|# roads}  the first form for 1 or a list of one, else the second; # is the number
    {points:signed}         +2, −1 or 0
    {amount:dollars}        $1,200
    {text:quoted}           in quotes, and cut short if it is long
    {cell:place}            row 2, column 3
    {cells:places}          several cells, in short
    {names:and} {names:or}  a list: Ada, Ben and Cy
    {parts:join; }          a list, with what follows `join` between its items
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from scorer.facts import Fact, Message, Wording
from scorer.text import quoted, signed
from scorer.wording.phrases import WORDING

_VALUE = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_MOST_PLACES = 8


class Voice(NamedTuple):
    typed: bool = False  # Whether the reader has a city file in front of them.
    phrases: Mapping[str, str] = {}  # These win over all others: a terminal's flags, or another language.


PLAIN, TYPED = Voice(), Voice(typed=True)


class Speaker:
    """One voice, with the phrases of one game. Call it with a fact."""

    def __init__(self, voice: Voice, *wordings: Wording) -> None:
        self._voice = voice
        self._wordings = wordings
        self._phrases: dict[str, str] = {}
        for wording in WORDING, *wordings:
            self._phrases |= {**wording.plain, **(wording.typed if voice.typed else {})}
        self._phrases |= voice.phrases

    def __call__(self, message: Message | None) -> str:
        if not isinstance(message, Fact):
            return message or ""
        if message.wording and message.wording not in self._wordings:
            return Speaker(self._voice, *self._wordings, message.wording)(message)
        phrase = self._phrases[message.id]
        return _VALUE.sub(lambda found: self._value(message.values[found[1]], found[2] or ""), phrase).strip()

    def _value(self, value: object, form: str) -> str:
        if "|" in form:
            count = len(value) if isinstance(value, list | tuple) else value
            return form.split("|")[count != 1].replace("#", str(count))
        if isinstance(value, list | tuple):
            return self._list(list(value), form)
        if isinstance(value, int) and form:
            return signed(value) if form == "signed" else f"${value:,}"
        text = self(value) if isinstance(value, Fact) or value is None else str(value)
        return quoted(text) if form == "quoted" else text

    def _list(self, items: list[object], form: str) -> str:
        if form == "place":
            return self(Fact("place", row=items[0], column=items[1]))
        if form == "places":
            cells = [Fact("short-place", row=c[0], column=c[1]) for c in items[:_MOST_PLACES] if isinstance(c, tuple)]
            shown, more = Fact("places", cells=cells), len(items) - len(cells)
            return self(Fact("and-more", shown=shown, more=more) if more else shown)
        words = [self._value(item, "") for item in items]
        if form.startswith("join"):
            return form.removeprefix("join").join(words)
        return self(Fact(form, first=", ".join(words[:-1]), last=words[-1])) if len(words) > 1 else "".join(words)
