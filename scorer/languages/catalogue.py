"""A language's phrases, by section and id, and the language that this process speaks."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

import yaml

SHARED = "shared"
CARDS, PAGE = "cards", "page"  # The sections whose phrases go by their English, and not by an id.
ENGLISH = "en"
TWO_FORMS = "n != 1"
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FOLDER = os.path.dirname(__file__)
_TOP_KEY = re.compile(r"\n(?=[a-z])")

Phrases = Mapping[str, str]


class Language:
    def __init__(self, sections: Mapping[str, Phrases], code: str, name: str, note: str = "", plural: str = "") -> None:
        self.sections = sections
        self.code, self.name = code, name
        self.note = note  # Printed with the credits, such as who translated it.
        self.plural = plural or TWO_FORMS  # Which form a number `n` takes, written as for gettext.
        self.lacking: dict[tuple[str, str], str] = {}  # By section and id: what was asked for, and said in English.

    def section(self, name: str) -> Phrases:
        return self.sections.get(name, {})

    def plural_form(self, count: int) -> int:
        return int(count != 1) if self.plural == TWO_FORMS else _plural_form(self.plural, abs(count))

    def lacks(self, section: str, id: str, english: str) -> None:
        if self.code != ENGLISH:
            self.lacking[section, id] = english


@cache
def _plural_form(rule: str, count: int) -> int:
    from gettext import c2py

    return c2py(rule)(count)


class _ShippedSections(Mapping[str, Phrases]):
    """Each is parsed when it is first needed, which keeps start-up short."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._parsed: dict[str, Phrases] = {}

    def __getitem__(self, name: str) -> Phrases:
        if name not in self._parsed:
            self._parsed[name] = _pairs(self._texts[name])
        return self._parsed[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def _pairs(text: str) -> dict[str, str]:
    scalars = [event.value.rstrip("\n") for event in yaml.parse(text, LOADER) if type(event) is yaml.ScalarEvent]
    return dict(zip(scalars[::2], scalars[1::2], strict=True))


def shipped_codes() -> list[str]:
    return sorted(name.removesuffix(".yaml") for name in os.listdir(_FOLDER) if name.endswith(".yaml"))


def shipped(code: str) -> Language:
    with open(os.path.join(_FOLDER, f"{code}.yaml"), encoding="utf-8") as file:
        parts = [part.partition(":\n") for part in _TOP_KEY.split(file.read())]
    sections = {key: text for key, is_section, text in parts if is_section}
    about = _pairs("\n".join(line for line, is_section, _ in parts if not is_section))
    del about["format"]
    return Language(_ShippedSections(sections), **about)


@cache
def english() -> Language:
    return shipped(ENGLISH)


_spoken: Language | None = None
_spoken_here: ContextVar[Language | None] = ContextVar("spoken here", default=None)


def spoken() -> Language:
    return _spoken_here.get() or _spoken or english()


def speak(language: Language | None) -> None:
    """Sets the language of everything that this process says from now on."""
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Another language for a while, and only in this thread, as for one of a server's requests."""
    before = _spoken_here.set(language)
    try:
        yield
    finally:
        _spoken_here.reset(before)
