"""Errors, as a phone shows them."""

from scorer.errors import CitydeckError
from scorer.wording.voice import PLAIN


def sentence(error: CitydeckError) -> str:
    """In a terminal an error follows its file's name. Here it stands alone, and so starts with a capital."""
    return "\n".join(line[:1].upper() + line[1:] for line in error.worded(PLAIN).split("\n"))
