"""Which deck a table says that it used, in a game whose own deck is a house deck."""

from enum import StrEnum


class Stated(StrEnum):
    NONE = ""  # House values apply, but may be overridden, with a warning.
    HOUSE = "citydeck"  # Anything that the house deck lacks is illegal.
    RETAIL = "retail"
