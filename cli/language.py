"""Chooses the language: `--language`, else CITYDECK_LANGUAGE, else the locale's, else English."""

import os
import sys
from collections.abc import Iterator, Sequence

from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.languages.catalogue import ENGLISH, shipped, shipped_codes, speak

_VARIABLE = "CITYDECK_LANGUAGE"
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # The first that is set counts, as for gettext.


def choose(arguments: Sequence[str]) -> str | None:
    """Speaks the language from now on. Gives the code or the file that the user named, if they named one.

    It looks at the arguments before they are parsed, so that the help and a mistake in them are in that language too.
    """
    flag = _value_of("--language", arguments)
    name = flag or os.environ.get(_VARIABLE) or None
    is_shipped = bool(name and name.casefold() in shipped_codes())
    if name and is_shipped:
        speak(shipped(name.casefold()) if name.casefold() != ENGLISH else None)
    elif (code := locale_code()) != ENGLISH:
        speak(shipped(code))
    if name and not is_shipped and not _examines_languages(arguments):
        from scorer.languages.files import load_language

        cards = _value_of("--cards", arguments)
        database = load(cards) if cards else None
        try:
            speak(load_language(name, database))
        except CitydeckError as error:
            raise (error if flag else error.at(_VARIABLE)) from None
    return name


def locale_code() -> str:
    """The first of the user's languages that citydeck has."""
    codes = shipped_codes()
    wanted = (name.replace("-", "_").replace(".", "_").replace("@", "_").split("_")[0] for name in _locale_names())
    return next((code for code in wanted if code in codes), ENGLISH)


def _locale_names() -> Iterator[str]:
    if names := next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), None):
        yield from names.split(":")
    elif sys.platform == "win32":
        import ctypes
        import locale

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ENGLISH)


def _examines_languages(arguments: Sequence[str]) -> bool:
    """`cards check` and `cards preview` load a language file themselves, to show its faults beside the cards'."""
    return "cards" in arguments and ("check" in arguments or "preview" in arguments)


def _value_of(flag: str, arguments: Sequence[str]) -> str | None:
    """The last one that is given."""
    value = None
    rest = iter(arguments)
    for argument in rest:
        if argument == "--":
            break
        if argument == flag:
            value = next(rest, None)
        elif argument.startswith(f"{flag}="):
            value = argument.removeprefix(f"{flag}=")
    return value
