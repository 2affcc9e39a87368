"""The learnt cards on a computer: one file."""

import os
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path

from citydeck.files import batch
from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.learnt_cards import LearntCard, decode, encode

_NAME = "learnt-cards.json"


class LearntFile:
    def __init__(self, path: str | os.PathLike[str] | None) -> None:
        """`path` is the file, or a folder to keep it in."""
        given = path or os.environ.get("CITYDECK_LEARNT") or user_data_path("citydeck", appauthor=False) / _NAME
        self.path = Path(given) / _NAME if os.path.isdir(given) else Path(given)

    def read(self) -> list[LearntCard]:
        """Looking makes no file."""
        if not self.path.exists():
            return []
        try:
            with self.path.open("rb") as file:
                return decode(file.read(limits.FILE_BYTES + 1))
        except OSError as error:
            raise CitydeckError(Fact("reading.unreadable-file", cause=error.strerror)).at(str(self.path)) from None
        except CitydeckError as error:
            raise error.at(str(self.path)) from None

    def write(self, cards: Sequence[LearntCard]) -> None:
        """If a card is lost by this, a copy of the old file is kept."""
        with batch(keep_own=not set(cards).issuperset(self.read())) as files:
            files.write(self.path, encode(cards).encode())
