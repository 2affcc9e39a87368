"""Breaks a run of flowables into pages that are evenly full. Pure geometry: it draws nothing itself."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.draw.pen import Box

# What it costs to end a page after a flowable. A page that is a tenth empty costs 1, and one that is half empty 25.
FREE, AWKWARD, BAD, NEVER = 0.0, 1.0, 4.0, 1000.0
_PAGE = 1.5  # So that fewer pages are better.
_OVERFULL = 10_000.0


class Flowable(NamedTuple):
    """What is never split between pages. Lengths are in millimetres."""

    height: float
    draw: Callable[[Box], None]
    space: float = 0  # Above it, unless it starts a page.
    split: float = FREE  # The cost of ending the page after it.
    grow: float = 0  # How much higher it may be drawn, to fill its page.
    shrink: float = 0
    heading: str = ""  # Its text, if it is one.


class Pagination(NamedTuple):
    cost: float
    pages: list[Sequence[Flowable]]


def paginate(flowables: Sequence[Flowable], height: float, multiple: int = 1, others: int = 0) -> Pagination:
    """The cheapest breaks that give a `multiple` of pages, counting so many `others`, such as covers.

    A flowable that is higher than a page gets one to itself.
    """
    # For each flowable that may start a page, by the count of pages before it: the least cost, and the pages' starts.
    best: list[dict[int, tuple[float, tuple[int, ...]]]] = [{} for _ in range(len(flowables) + 1)]
    best[0][others % multiple] = 0, ()
    for start in range(len(flowables)):
        for end, cost in _endings(flowables, start, height):
            for count, (so_far, starts) in best[start].items():
                if so_far + cost < best[end].get((count + 1) % multiple, (math.inf,))[0]:
                    best[end][(count + 1) % multiple] = so_far + cost, (*starts, start)
    cost, starts = best[-1][0]
    return Pagination(cost, [flowables[start:end] for start, end in pairwise((*starts, len(flowables)))])


def _endings(flowables: Sequence[Flowable], start: int, height: float) -> Iterator[tuple[int, float]]:
    """Each place where a page that starts with this flowable may end, with the page's cost."""
    spare, grow, shrink = height + flowables[start].space, 0.0, 0.0
    for at in range(start, len(flowables)):
        flowable = flowables[at]
        spare, grow, shrink = spare - flowable.space - flowable.height, grow + flowable.grow, shrink + flowable.shrink
        if spare < -shrink:
            if at == start:
                yield at + 1, _OVERFULL
            return
        empty = max(0, spare - grow)
        strain = abs(spare - empty) * (2 if spare < 0 else 0.3)  # Larger pictures do little harm.
        yield at + 1, _PAGE + flowable.split + 100 * ((empty + strain) / height) ** 2


def placed(page: Sequence[Flowable], area: Box) -> Iterator[tuple[Flowable, Box]]:
    """Each flowable with its box. Room to spare goes to the flowables that grow, and then widens the spaces."""
    spaces = [0, *(flowable.space for flowable in page[1:])]
    spare = area.height - sum(spaces) - sum(flowable.height for flowable in page)
    gives = [flowable.grow if spare > 0 else -flowable.shrink for flowable in page]
    share = min(1, spare / sum(gives)) if any(gives) else 0
    widening = min(0.8, max(0, spare - share * sum(gives)) / sum(spaces)) if any(spaces) else 0
    y = area.y
    for flowable, space, give in zip(page, spaces, gives, strict=True):
        box = Box(area.x, y + space * (1 + widening), area.width, flowable.height + share * give)
        yield flowable, box
        y = box.bottom
