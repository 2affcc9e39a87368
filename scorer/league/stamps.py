"""Puts time stamps in order, whichever way a phone or a form writes its dates."""

import re
from collections.abc import Hashable, Sequence
from datetime import datetime

_STAMP = re.compile(r"(\d{1,4})[./-] ?(\d{1,2})[./-] ?(\d{1,4})\D{1,13}(\d{1,2})\D{1,3}(\d\d)(?:[:.](\d\d))?")
_NOON = re.compile(r"\d ?([ap])\.? ?m\b", re.IGNORECASE)


def is_stamp(text: str) -> bool:
    return _STAMP.match(text) is not None


def _moment(stamp: str, day_first: bool) -> datetime:
    """Raises ValueError if it cannot be read that way."""
    if (found := _STAMP.match(stamp)) is None:
        raise ValueError(stamp)
    first, second, third, hour, minute, seconds = map(int, found.groups("0"))
    if len(found[1]) == 4:
        year, month, day = first, second, third
    else:
        year, month, day = (third, second, first) if day_first else (third, first, second)
    if noon := _NOON.search(stamp):
        hour = hour % 12 + 12 * (noon[1].lower() == "p")
    return datetime(2000 + year % 100, month, day, hour, minute, seconds)


def minute_of(stamp: str) -> str:
    """Equal for one minute as any phone writes it: the day and the month may be swapped, and the clock 12 hours."""
    if (found := _STAMP.match(stamp)) is None:
        return ""
    *date, hour, minute, _ = map(int, found.groups("0"))
    return str([*sorted(number % 100 for number in date), hour % 12, minute])


def chronological(stamps: Sequence[str], sequences: Sequence[Hashable] = ()) -> list[int] | None:
    """The stamps' places, earliest first. None if one is no date, or if it matters whether day or month is first.

    Stamps of an equal item of `sequences` keep their order, as a chat's do when the clocks go back.
    """
    orders = []
    for day_first in True, False:
        try:
            moments = [_moment(stamp, day_first) for stamp in stamps]
        except ValueError:
            continue
        latest: dict[Hashable, datetime] = {}
        for at, sequence in enumerate(sequences):
            moments[at] = latest[sequence] = max(moments[at], latest.get(sequence, moments[at]))
        orders.append(sorted(range(len(stamps)), key=moments.__getitem__))
    return orders[0] if orders and orders[0] == orders[-1] else None
