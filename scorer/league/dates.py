"""Reads the date of a play, as people write it."""

import re
from datetime import datetime
from typing import NamedTuple

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.catalogue import english
from scorer.languages.printed_words import phrase_words
from scorer.languages.speaker import Speaker

_YEAR = re.compile(r"(?<![0-9])(19[7-9][0-9]|2[01][0-9][0-9])")
_DOTTED = r"[0-9]\. ?[0-9]{1,2}\. ?[0-9]"  # Wherever dates are written with dots, the day is first and the year last.
_DOTTED_SHORT_YEAR = re.compile(r"^([^0-9]*[0-9]{1,2}\.[0-9]{1,2}\.)([0-9]{2})(?![0-9.:])")
_DOTTED_TIME = re.compile(r"(?<=\s)([0-9]{1,2})\.([0-9]{2})(?![0-9.])")
_WORD = re.compile(r"[^\W\d_]{3,}")
_ONLY_A_YEAR = 1996  # It is no day and no time, as 2026 could be 20:26. And it has a 29 February.


class When(NamedTuple):
    date: str  # As in 2026-10-03.
    time: str = ""  # As in 19:30, if it is known.


def read_when(text: str) -> When:
    """The year is the one that is written in full, or that ends a date with dots. No other number is taken for it.

    Refuses a date that lacks a part, or whose day and month could be either way round.
    """
    parts = _YEAR.split(_DOTTED_SHORT_YEAR.sub(r"\g<1>20\2", _WORD.sub(_in_english, text)))
    if len(parts) == 1:
        raise CitydeckError(Fact("league.no-year", text=text))
    try:
        before, year, after = parts
        readings = _readings(before, int(year), _DOTTED_TIME.sub(r"\1:\2", after))
    except (ValueError, ArithmeticError):
        raise CitydeckError(Fact("league.no-date", text=text)) from None
    if len(readings) > 1:
        raise CitydeckError(Fact("league.two-dates", text=text, dates=[when.date for when in readings]))
    return readings[0]


def _in_english(found: re.Match[str]) -> str:
    """A month or a weekday in one of our languages, or its first letters."""
    from dateutil.parser import parserinfo

    word, phrase = found[0].casefold(), Fact("league.months-and-days")
    if parserinfo().month(word) or parserinfo().weekday(word) is not None:
        return found[0]
    names = Speaker(language=english())(phrase).split()
    pairs = (pair for words in phrase_words(phrase) for pair in zip(words.split(), names, strict=False))
    meant = {name for own, name in pairs if own.startswith(word)}
    return meant.pop() if len(meant) == 1 else found[0]


def _readings(before: str, year: int, after: str) -> list[When]:
    """What the text around a year can mean. A ValueError if it is not one whole date."""
    from dateutil.parser import parse

    text = f"{before}{_ONLY_A_YEAR}{after}"
    if not re.search("[0-9]", before):
        orders = [False]  # After a year comes the month.
    elif re.search(_DOTTED, text):
        orders = [True]
    else:
        orders = [True, False]
    # A part that the text lacks is taken from the default, so two different defaults show which are missing.
    defaults = datetime(2000, 1, 1, 0), datetime(2004, 3, 20, 1)
    readings = []
    for day_first in orders:
        one, other = (parse(text, default=default, dayfirst=day_first, ignoretz=True) for default in defaults)
        if one.date() != other.date() or one.year != _ONLY_A_YEAR:
            raise ValueError(text)
        readings.append(When(f"{one.replace(year=year):%Y-%m-%d}", f"{one:%H:%M}" if one.hour == other.hour else ""))
    return [*dict.fromkeys(readings)]
