"""Asks `enter`'s questions: on a terminal, where each is redrawn and can be edited, or as plain lines."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import completion_is_selected, has_completions
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output

from scorer import limits
from scorer.reading.encoding import decode
from scorer.text import printable

_MENU_LINES = 3  # Kept free for completions.
_BACK = "<"  # For the up arrow, where there is none.


class Arrow(Enum):
    """To another question, leaving this one as it is."""

    BACK = -1
    ON = 1


class Prompt(NamedTuple):
    overview: Sequence[str]  # The table so far.
    advice: Sequence[str]  # How to answer.
    remarks: Sequence[str]  # What is wrong.
    keys: Sequence[str]
    label: str
    text: str  # To start from.
    cursor: int
    choices: Mapping[str, str]


class LineAsker:
    """For a pipe, or a terminal that cannot move its cursor. The questions go to standard error."""

    def __init__(self) -> None:
        self.is_live = bool(sys.stdin) and sys.stdin.isatty()
        self.typing = ""
        self._advice: Sequence[str] = ()

    def ask(self, prompt: Prompt) -> str | Arrow:
        """Raises EOFError at the end of the input."""
        self.typing = prompt.text
        advice, self._advice = ["", *prompt.advice] if prompt.advice != self._advice else [], prompt.advice
        lines = [*prompt.remarks, *(prompt.overview if self.is_live else ()), *advice, prompt.label]
        print("\n".join(lines), end="", file=sys.stderr, flush=True)
        line = sys.stdin.buffer.readline(limits.LINE_LENGTH) if sys.stdin else b""
        text = decode(line).rstrip("\r\n")
        if not (self.is_live and line):
            print(printable(text), file=sys.stderr)
        if not line:
            raise EOFError
        return Arrow.BACK if text.strip() == _BACK else text


class _Choices(Completer):
    """Completes the last word to a choice whose text or name starts with it, or else a later word of its name."""

    def __init__(self, choices: Mapping[str, str]) -> None:
        self._choices = choices

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        word = re.split(r"[\s,;]", document.text_before_cursor)[-1]
        start = word.casefold()
        by_text = [text for text in self._choices if text.casefold().startswith(start)]
        by_name = [text for text, name in self._choices.items() if name.casefold().startswith(start)]
        by_word = [text for text, name in self._choices.items() if f" {start}" in name.casefold()]
        for text in dict.fromkeys(by_text + by_name or by_word):
            yield Completion(text, -len(word), display_meta=self._choices[text])


class TerminalAsker:
    is_live = True

    def __init__(self) -> None:
        self._pasted: list[str] = []  # The further lines of a paste, each an answer of its own.
        keys = KeyBindings()

        @keys.add("up", filter=~has_completions)
        def _back(event: KeyPressEvent) -> None:
            event.app.exit(result=Arrow.BACK)

        @keys.add("down", filter=~has_completions)
        def _on(event: KeyPressEvent) -> None:
            event.app.exit(result=Arrow.ON)

        @keys.add("enter", filter=completion_is_selected)
        def _choose(event: KeyPressEvent) -> None:
            """Closes the menu. With only one choice, the line is meant as it stands."""
            line, menu = event.current_buffer, event.current_buffer.complete_state
            line.complete_state = None
            if menu and len(menu.completions) == 1:
                line.validate_and_handle()

        self._session: PromptSession[str | Arrow] = PromptSession(
            key_bindings=keys,
            erase_when_done=True,
            complete_while_typing=False,
            reserve_space_for_menu=_MENU_LINES + 1,
            output=create_output(always_prefer_tty=True),
        )

    @property
    def typing(self) -> str:
        """What stood on the line when the question was left."""
        return self._session.default_buffer.text

    def ask(self, prompt: Prompt) -> str | Arrow:
        """Raises EOFError for Ctrl-D. A screen that is too tall loses its top."""

        def screen() -> ANSI:
            lines = [*prompt.overview, "", *prompt.advice, *prompt.keys, *prompt.remarks, prompt.label]
            return ANSI("\n".join(lines[-max(1, shutil.get_terminal_size().lines - _MENU_LINES) :]))

        if prompt.remarks or not self._pasted:
            text = Document(prompt.text, prompt.cursor)
            answer = self._session.prompt(screen, default=text, completer=_Choices(prompt.choices))
            if isinstance(answer, Arrow):
                return answer
            self._pasted[:0] = answer.splitlines() or [""]
        return self._pasted.pop(0)


def asker() -> LineAsker | TerminalAsker:
    can_edit = sys.stdin and sys.stdin.isatty() and os.environ.get("TERM") != "dumb"
    return TerminalAsker() if can_edit else LineAsker()
