"""The cards of a game of the family. Their text takes its points from the scorer, so the two cannot drift apart."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from scorer.facts import Fact
from scorer.opolis.blocks import Face, Grid, half_turned
from scorer.opolis.city import City, Rulings
from scorer.opolis.conditions import RULES
from scorer.opolis.conditions.counts import Count
from scorer.opolis.conditions.rule import Parameters, Points
from scorer.opolis.ruleset import Ruleset
from scorer.results import Line, itemised
from scorer.text import signed
from scorer.views import Art

CONDITIONS_IN_PLAY = 3
QUARTERS = ("top-left", "top-right", "bottom-left", "bottom-right")
RETAIL, HOUSE = "retail", "citydeck"  # The two pairings of faces with conditions.
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")  # In a card's text: the name of one of its point values.


class Card(NamedTuple):
    """The condition and the face of one number. Only the house pairing puts the two back to back."""

    number: int
    face: Face
    name: str
    rule: str
    parameters: Parameters
    counts: Mapping[str, Count]
    ruling: str
    example: Grid
    line: int = 0
    template: str = ""  # Its text as the database has it, with names for the points. Empty if the counts word it.
    art: Mapping[str, Art] = {}  # By side or by quarter.
    target: int = 0  # What it adds to the target: its number, unless the database says otherwise.

    @property
    def label(self) -> Fact:
        return Fact("opolis.condition", number=self.number, name=self.name)

    @property
    def has_direction(self) -> bool:
        """Whether it may score otherwise for someone across the table. Rows and columns follow the cards."""
        scored = [(count, self.parameters.points[name]) for name, count in self.counts.items()]
        return Counter(scored) != Counter((count.half_turned(), points) for count, points in scored)

    def shows(self, turned: bool) -> Face:
        return half_turned(self.face) if turned else self.face

    def score(self, city: City) -> Line:
        if self.rule in RULES:
            parts = RULES[self.rule].score(city, self.parameters)
        else:
            parts = [count.score(city, self.parameters.points[name]) for name, count in self.counts.items()]
        return itemised(f"condition-{self.number}", self.label, parts)

    def worked_example(self) -> Line:
        return self.score(City(self.example, Rulings()))


class Deck(NamedTuple):
    ruleset: Ruleset
    cards: Mapping[int, Card]
    retail: Mapping[int, int]  # The face behind each condition. Empty if the database has no retail pairing.
    art: Mapping[str, Art] = {}  # For every block of a zone, or of a zone and a road.

    @property
    def city_cards(self) -> int:
        return len(self.cards) - CONDITIONS_IN_PLAY

    @property
    def pairings(self) -> tuple[str, ...]:
        """The one that is printed comes first."""
        if not self.retail:
            return (HOUSE,)
        return (RETAIL, HOUSE) if any(back != face for back, face in self.retail.items()) else (RETAIL,)

    def face_behind(self, back: int, pairing: str) -> int:
        """The number of the face behind this condition. Any pairing but the house one is taken as retail."""
        return back if pairing == HOUSE else self.retail.get(back, back)

    def back_of(self, face: int, pairing: str) -> int:
        return next(back for back in self.cards if self.face_behind(back, pairing) == face)


def with_points(template: str, points: Mapping[str, str]) -> str:
    """The card's wording, with the very point values that the scorer uses."""
    return PLACEHOLDER.sub(lambda found: points.get(found[1], ""), template)


def printed_points(points: Points, counts: Mapping[str, Count]) -> dict[str, str]:
    """Each of a card's values as it is printed: +2, or a table such as 0–4: −2, 5+: +1."""
    printed = {name: signed(value) for name, value in points.items()}
    for name, table in ((name, count.table) for name, count in counts.items() if count.table):
        ends = [*(least - 1 for least, _ in table[1:]), None]
        spans = (
            f"{a}+" if b is None else f"{a}" if a == b else f"{a}–{b}" for (a, _), b in zip(table, ends, strict=True)
        )
        printed[name] = ", ".join(f"{span}: {signed(value)}" for span, (_, value) in zip(spans, table, strict=True))
    return printed


def counts_in_words(counts: Mapping[str, Count], points: Points) -> Fact:
    """The text of a card that has none of its own."""
    sentences = [
        Fact("opolis.for-so-many", table=printed_points(points, counts)[name], blocks=count.fact(2))
        if count.table
        else Fact("opolis.for-each", points=points[name], blocks=count.fact(1))
        for name, count in counts.items()
    ]
    if any(count.rank for count in counts.values()):
        sentences.append(Fact("opolis.tied-zones"))
    if any(inner.within > 1 for count in counts.values() for inner in count.with_inner()):
        sentences.append(Fact("opolis.steps"))
    return Fact("sentences", sentences=sentences)
