"""A request from the page, and the errors that it can be answered with."""

from pathlib import Path
from typing import Any, NamedTuple

from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.languages.speaker import PLAIN

Json = dict[str, Any]


class Malformed(Exception):
    """The request is not one that the page sends."""


class Request(NamedTuple):
    values: Json
    database: Database
    file: bytes = b""
    font: Path | None = None

    def text(self, key: str) -> str | None:
        """One of the values, which must be text. None if it is missing or empty."""
        value = self.values.get(key)
        if value is not None and not isinstance(value, str):
            raise Malformed(f"Expected '{key}' to be text.")
        return value or None


def error_text(error: CitydeckError) -> str:
    """The error as whole sentences. In a terminal it follows a file's name, and so starts in lower case."""
    return "\n".join(line[:1].upper() + line[1:] for line in error.worded(PLAIN).split("\n"))
