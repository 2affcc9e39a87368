"""The id in a card's QR code. It is on paper, so its form never changes."""

import re
from typing import NamedTuple

NEWEST = 2
# A browser may spell the colons of a link as %3A.
_ID = re.compile(r"(?:\S*#)?CITYDECK(?::|%3A)([0-9]{1,4})(?::|%3A)(\w+)(?::|%3A)([\w-]{1,60})", re.IGNORECASE)


class CardId(NamedTuple):
    game: str
    card: str
    version: int = 1

    def __str__(self) -> str:
        """Capitals keep it in a QR code's compact alphanumeric mode."""
        return f"CITYDECK:{self.version}:{self.game}:{self.card}".upper()


def card_id_in(text: str) -> CardId | None:
    """The id, if this text is one or a link that ends in one."""
    found = _ID.fullmatch(text.strip())
    return CardId(found[2].lower(), found[3].lower(), int(found[1])) if found else None
