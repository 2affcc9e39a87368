"""Reads the date of a play, as people write it."""

import re
from datetime import datetime
from typing import NamedTuple

from scorer.errors import CitydeckError
from scorer.facts import Fact

_YEARS = range(1970, 2200)


class When(NamedTuple):
    date: str  # As in 2026-10-03.
    time: str = ""  # As in 19:30, if it is known.


def read_when(text: str) -> When:
    """Refuses a date that lacks a part, or whose day and month could be either way round."""
    from dateutil.parser import parse

    if re.match(r"\s*[0-9]{4}", text):
        orders = [False]  # After a year comes the month.
    elif re.search(r"[0-9]\. ?[0-9]{1,2}\. ?[0-9]", text):
        orders = [True]  # Wherever dates are written with dots, the day is first.
    else:
        orders = [True, False]
    # A part that the text lacks is taken from the default, so two different defaults show which are missing.
    defaults = datetime(2000, 1, 1, 0), datetime(2004, 3, 3, 1)
    try:
        readings = [[parse(text, default=d, dayfirst=first, ignoretz=True) for d in defaults] for first in orders]
    except (ValueError, ArithmeticError):
        raise CitydeckError(Fact("league.no-date", text=text)) from None
    one, other = readings[0]
    if one.date() != other.date() or one.year not in _YEARS:
        raise CitydeckError(Fact("league.no-date", text=text))
    if (swapped := readings[-1][0]).date() != one.date():
        raise CitydeckError(Fact("league.two-dates", text=text, dates=[f"{day:%Y-%m-%d}" for day in (one, swapped)]))
    return When(f"{one:%Y-%m-%d}", f"{one:%H:%M}" if one.hour == other.hour else "")
