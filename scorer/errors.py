"""Input that cannot be read. An illegal city is not an error: it is a verdict."""

from collections.abc import Sequence
from typing import Self

from scorer.facts import Fact, Message
from scorer.languages.speaker import TYPED, Speaker, Voice
from scorer.text import printable


class CitydeckError(Exception):
    """The input or the command could not be read. The message names the place and the cause."""

    way_on: Sequence[Message] = ()  # What would work, such as a sample. It stands below the causes, to be copied.

    def __init__(self, *causes: Message) -> None:
        self.causes = [line for cause in causes for line in (cause.split("\n") if isinstance(cause, str) else [cause])]
        super().__init__(*causes)

    def showing(self, *way_on: Message) -> Self:
        self.way_on = way_on
        return self

    def worded(self, voice: Voice) -> str:
        """One line to a cause."""
        return "\n".join(map(printable, map(Speaker(voice), self.causes)))

    def __str__(self) -> str:
        return self.worded(TYPED)

    def at(self, source: str) -> "CitydeckError":
        """The same error, with its source's name before each line."""
        return CitydeckError(*(Fact("at", place=source, cause=cause) for cause in self.causes)).showing(*self.way_on)
