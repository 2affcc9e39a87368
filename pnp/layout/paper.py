"""Paper sizes, the one that the user's country uses, and the measures that printing and scanning a sheet share."""

import locale
import os
import re
from typing import NamedTuple

EDGE = 15.0  # The margin around a page of text.


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height


PAPERS = {
    paper.name.lower(): paper
    for paper in (
        Paper("A4", 210, 297),
        Paper("Letter", 215.9, 279.4),
        Paper("A3", 297, 420),
        Paper("Legal", 215.9, 355.6),
        Paper("Tabloid", 279.4, 431.8),
    )
}
# Unicode CLDR's territories with US Letter, by their codes and by the names that Windows gives them.
_LETTER = re.compile(
    r"[_-](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE"
    r"|Belize|Canada|Chile|Colombia|Costa Rica|Guatemala|Mexico|Nicaragua|Panama|(Republic of the )?Philippines"
    r"|Puerto Rico|El Salvador|United States|(Bolivarian Republic of )?Venezuela)\b"
)


def local_paper() -> Paper:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return PAPERS["letter" if _LETTER.search(name) else "a4"]


def result_qr_side(modules: int) -> float:
    """The side of a score sheet's QR code. It grows with the code, so that a phone's camera can read it."""
    return min(90, max(42, modules * 0.8))
