"""Puts the points that the scorer uses into a card's text, so that the two cannot drift apart."""

import re
from collections.abc import Mapping

from scorer.facts import Fact
from scorer.opolis.conditions.counts import Count
from scorer.opolis.conditions.rule import Points
from scorer.text import signed

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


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
    return Fact("sentences", sentences=sentences)
