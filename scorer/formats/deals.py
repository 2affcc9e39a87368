"""Seed to deal, version 1. A seed is passed from hand to hand, so this can never change.

It rests on SHA-256 alone, and so gives the same cards in any language. docs/formats.md gives the format.
"""

import hashlib
import unicodedata
from collections.abc import Iterable, Sequence

VERSION = 1


def _form(seed: str) -> str:
    """A phone's keyboard adds capitals and spaces, so neither counts."""
    return " ".join(unicodedata.normalize("NFKC", seed).casefold().split())


def _lot(seed: str, numbers: Sequence[int]) -> bytes:
    text = f"citydeck deal {VERSION}\n{_form(seed)}\n{','.join(map(str, numbers))}"
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


def shuffled(seed: str, cards: Iterable[int]) -> list[int]:
    """The cards by the numbers on their backs. Taking some out leaves the rest in their order."""
    return sorted(cards, key=lambda card: _lot(seed, [card]))


def picked(seed: str, combinations: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    """One of these sets of conditions, each in rising order."""
    return min(combinations, key=lambda combination: _lot(seed, combination))
