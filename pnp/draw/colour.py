"""Shades. A game's own colours come from the card database; only neutral ones are named here."""

from functools import cache

INK = "#22262e"
BLACK = "#000000"
WHITE = "#ffffff"
CREAM = "#fbf4e2"
GLASS = "#e3f3fb"
WOOD = "#7a5236"
GREY = "#5f6672"
RULE = "#b9bec7"
GAIN = "#1d7a46"  # Also what the rules allow.
LOSS = "#a81e22"  # Also what they forbid.


@cache
def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@cache
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


@cache
def darker(colour: str, share: float) -> str:
    """Darker and richer, as a shadow is, rather than greyer."""
    top = max(*channels(colour), 1)
    return "#" + "".join(f"{round(c * (1 - share) * (c / top) ** share):02x}" for c in channels(colour))


def readable_on(colour: str) -> str:
    red, green, blue = channels(colour)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else WHITE
