"""A question from the page, with all that its answer may use."""

from pathlib import Path
from typing import NamedTuple

from citydeck.page.entries import Json, Malformed
from scorer.database.load import Database


class Asked(NamedTuple):
    request: Json
    database: Database
    file: bytes = b""
    font: Path | None = None

    def text(self, key: str) -> str | None:
        """One of the request's values, if it is given."""
        value = self.request.get(key)
        if value is not None and not isinstance(value, str):
            raise Malformed(f"Expected '{key}' to be text.")
        return value or None
