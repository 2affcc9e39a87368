"""Decides what lies in each cell: by its mark, else by its neighbours' marks and its picture."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from pnp.scan.camera import AnyCamera
from pnp.scan.lattice import Placed
from pnp.scan.likeness import View
from scorer.game import SomeDeck
from scorer.grid import Cell, around

# Correlations with the art. In simulated photos a clear block gives about 0.8, and bare table under 0.45.
_LIKE = 0.5
_MAYBE = 0.45
_LEAD = 0.12  # Over the next-best block, for the picture alone to decide.
_BACKED_LEAD = 0.05  # Where a neighbouring mark says the same.
_GLARE = 0.3
_IN_VIEW = 0.15
_JUDGED = 0.4  # The share of a cell that must be in view for its picture to count.


class Survey(NamedTuple):
    cells: dict[Cell, str]
    unsure: dict[Cell, str]  # Why, by cell. One that is also in `cells` holds the best guess.
    cards: dict[Cell, int]  # The card whose mark was read, by cell.


def survey(cluster: Sequence[Placed], camera: AnyCamera, deck: SomeDeck, look: Callable[[Cell], View]) -> Survey:
    found = Survey({}, {}, {})
    look = cache(look)
    under = _read_marks(cluster, camera, deck, found)
    for cell, text in found.cells.items():
        view = look(cell)
        best = next(iter(view.likeness))
        if view.likeness[best] > max(_LIKE, view.likeness.get(text, 1) + 2 * _LEAD):
            found.unsure[cell] = f"its mark says {text}, but it looks like {best} (was the deck printed with --cards?)"
    # With every card of the game accounted for, nothing else can lie on the table.
    complete = len(set(found.cards.values())) == camera.city_cards(deck)
    for cell in under.keys() - found.cells.keys():
        _recover(cell, look(cell), under[cell], complete, found)
    if not complete:
        _search_border(look, found)
    return found


def _read_marks(cluster: Sequence[Placed], camera: AnyCamera, deck: SomeDeck, found: Survey) -> dict[Cell, set[str]]:
    """One mark places its whole card, so it also tells what may lie in the card's other cells."""
    under: dict[Cell, set[str]] = {}
    places: dict[int, tuple[Cell, bool]] = {}
    span = camera.span
    for seen, cell, turned in cluster:
        _, card, part = seen.meaning
        texts = camera.shows(deck, card, turned) or ()
        part = span * span - 1 - part if turned else part
        top, left = cell[0] - part // span, cell[1] - part % span
        if cell in found.cells:
            found.unsure[cell] = "two cards' marks lie in this one cell"
        if span > 1 and places.setdefault(card, ((top, left), turned)) != ((top, left), turned):
            found.unsure[cell] = f"card {card} seems to lie in two places"
        found.cells[cell], found.cards[cell] = texts[part], card
        for at, text in enumerate(texts):
            under.setdefault((top + at // span, left + at % span), set()).add(text)
    return under


def _recover(cell: Cell, view: View, backed: set[str], complete: bool, found: Survey) -> None:
    if complete and len(backed) == 1:
        found.cells[cell] = next(iter(backed))
        return
    ranked = [(text, score) for text, score in view.likeness.items() if text in backed or not complete]
    (best, score), (_, second) = [*ranked, ("", 0.0), ("", 0.0)][:2]
    if score > _LIKE and score - second > (_BACKED_LEAD if best in backed else _LEAD):
        found.cells[cell] = best
        return
    guess = max(sorted(backed), key=lambda text: view.likeness.get(text, 0), default=best)
    found.cells[cell] = guess
    cause = (
        "it is outside the photo"
        if view.inside < 0.7
        else "glare hides it"
        if view.glare > _GLARE / 2
        else "its mark is hidden"
    )
    found.unsure[cell] = f"{cause}; {guess} is a guess"


def _search_border(look: Callable[[Cell], View], found: Survey) -> None:
    """A card may show no mark at all. An empty cell is one that is seen to be empty."""
    empty: dict[Cell, View] = {}
    while border := [cell for cell in around(found.cells) if cell not in empty]:
        for cell in border:
            view = look(cell)
            if max(view.likeness.values()) > _MAYBE and view.inside > _JUDGED:
                _recover(cell, view, set(), False, found)
            else:
                empty[cell] = view
    table_white = sorted(view.glare for view in empty.values())[len(empty) // 3]  # White cloth is no glare.
    for cell, view in empty.items():
        glare = view.glare - table_white  # The more it hides, the less likeness a block there could show.
        if view.inside < _IN_VIEW:
            found.unsure[cell] = "it is outside the photo, and was taken to be empty"
        elif glare > _GLARE or glare + max(view.likeness.values()) > _MAYBE:
            cause = "glare hides it" if view.inside > _JUDGED else "most of it is outside the photo"
            found.unsure[cell] = f"{cause}, and it was taken to be empty"
