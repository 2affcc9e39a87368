"""The values that the flags of `citydeck print` take."""

from enum import StrEnum
from typing import Annotated

from typer import Option


class Layout(StrEnum):
    long = "duplex-long"
    short = "duplex-short"
    fold = "fold"
    fronts = "fronts"


class Format(StrEnum):
    pdf = "pdf"
    png = "png"
    tts = "tts"


class Size(StrEnum):
    poker = "poker"
    bridge = "bridge"
    mini = "mini"


class Ink(StrEnum):
    full = "full"
    low = "low"


class Printing(StrEnum):
    retail = "retail"
    citydeck = "citydeck"


class Only(StrEnum):
    cards = "cards"
    rules = "rules"
    sheets = "sheets"
    tokens = "tokens"
    box = "box"


class Service(StrEnum):
    mpc = "mpc"
    tgc = "tgc"


LanguageName = Annotated[str | None, Option(metavar="NAME", help="en (default), de, or a language file.")]
