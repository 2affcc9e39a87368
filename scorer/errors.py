"""Input that cannot be read. An illegal city is not an error: it is a verdict."""

from collections.abc import Iterable
from typing import NamedTuple

from scorer.words import printable

MOST_FAULTS = 100


class CitydeckError(Exception):
    """The input or the command could not be read. The message names the place and the cause."""

    def at(self, source: str) -> "CitydeckError":
        """The same error, with its source's name before each line."""
        return CitydeckError("\n".join(f"{printable(source)}: {line}" for line in str(self).split("\n")))


class Fault(NamedTuple):
    message: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        place = f"line {self.line}" + (f", column {self.column}" if self.column else "")
        return printable(f"{place}: {self.message}" if self.line else self.message)


class ReadError(CitydeckError):
    """All the faults of one file, one to a line."""

    def __init__(self, faults: Iterable[Fault], more: bool = False) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.line, fault.column))
        lines = [str(fault) for fault in self.faults]
        if more:
            lines.append(f"stopped after {MOST_FAULTS} errors")
        super().__init__("\n".join(lines))


class Faults:
    """Collects faults, so that a person sees all of them in one run."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, message: str, line: int = 0, column: int = 0) -> None:
        self.found.append(Fault(message, line, column))
        if len(self.found) >= MOST_FAULTS:
            raise ReadError(self.found, more=True)

    def raise_any(self) -> None:
        if self.found:
            raise ReadError(self.found)
