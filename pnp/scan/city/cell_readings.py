"""Decides what each cell holds, from its own mark, its neighbours' marks and the classifier's prediction."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from pnp.scan.city.cell_classifier import LIKELY, SURE, Prediction
from pnp.scan.city.cell_groups import MIN_IN_VIEW, CellGroup
from pnp.scan.city.misplaced_cards import between_places
from pnp.scan.city.plane import neighbourhood
from pnp.scan.city.surroundings import Surroundings, surroundings
from pnp.scan.pixels import Floats, Pyramid
from scorer.facts import Fact
from scorer.grid import Cell, around, beside, groups

_MOSTLY_IN_VIEW, _MUCH_GLARE = 0.7, 0.15  # Shares of a cell, past which the edge or glare is blamed for a doubt.
_MARK_ODDS = 5  # How much likelier a text is if a neighbouring mark says that it may lie there.
_MAX_CARD = 0.15  # Of an empty cell. In simulated photos no block in plain view has had less chance than this.
_MIN_TABLE = 0.4  # Of an empty cell. With less chance of bare table, something may hide a card.
_RULED_OUT, _LEAST_WEIGHT = 0.001, 0.0001  # A chance that contradicts a mark; and the weight that all texts share.
_NO_PLAIN_CAUSE = "photo.hidden", "photo.unclear"


class PlacedMark(NamedTuple):
    cell: Cell
    card: int
    texts: Mapping[Cell, str]  # Of its whole card, some of which may be covered.


class CellReadings(NamedTuple):
    cells: dict[Cell, str]
    unsure: dict[Cell, Fact]  # Why, by cell. One that is also in `cells` holds the best guess.
    chances: dict[Cell, dict[str, float]]  # For each cell without a mark: of each text, the likeliest first.

    @property
    def close_calls(self) -> list[Cell]:
        return [cell for cell, chances in self.chances.items() if max(chances.values()) < SURE]


def read_cells(
    group: CellGroup, marks: Sequence[PlacedMark], size: Floats, span: int, city_cards: int | None, photo: Pyramid
) -> CellReadings:
    """`size` is a cell's, `span` is a card's side in cells, and `city_cards` is how many a finished city has."""
    read = CellReadings({}, {}, {})
    implied = _read_marks(marks, group.predictions, span, read)
    all_marked = len({mark.card for mark in marks}) == city_cards  # Then no other card can lie in the city.
    seen, causes = {}, {}
    for cell in (group.predictions.keys() | implied.keys()) - read.cells.keys():
        seen[cell], causes[cell] = _prediction_and_cause(cell, group, size, photo)
    filled = {*read.cells, *implied, *(cell for cell, one in seen.items() if one.card > LIKELY)}
    half_seen = {cell for cell in seen.keys() - implied if causes[cell].id == "photo.outside-photo"}
    filled -= {cell for cell in half_seen if seen[cell].card < SURE and not _card_fits(cell, filled, span)}  # Cloth.
    if not filled:
        return read
    beyond = surroundings(photo, group.plane, {cell: group.pose_of(cell) for cell in filled}, size, span)
    _judge_empty_cells(beyond, filled, seen, causes)
    maybe_filled = set() if all_marked else _maybe_filled(filled, seen, span)
    stray = {cell for cell in filled if not _card_fits(cell, filled, span)}
    guessed = {  # Hidden cells that would complete a stray cell's card, or that have cards on every side.
        cell
        for cell in maybe_filled
        if seen[cell].table < LIKELY
        and seen[cell].chances
        and causes[cell].id != "photo.outside-photo"
        and _card_fits(cell, {*filled, cell}, span)
        and (any(_card_fits(other, {*filled, cell}, span) for other in stray) or filled.issuperset(beside(cell)))
    }
    for cell in filled.union(guessed) - read.cells.keys():
        card, texts = seen[cell].card, implied.get(cell, set())
        chances = _combined_chances(seen[cell], texts, all_marked)
        read.cells[cell], read.chances[cell] = next(iter(chances)), chances
        present = card > SURE or (card > LIKELY and (texts or _is_needed(cell, filled - stray, span)))
        if not (present or (all_marked and len(texts) == 1)):
            read.unsure[cell] = Fact("photo.guessed", cause=causes[cell], text=read.cells[cell])
    for cell in maybe_filled.intersection(around(read.cells)):
        read.unsure[cell] = Fact("photo.taken-empty", cause=causes[cell])
    for cells in groups(beyond.covered):
        doubted = [causes[cell].id for cell in cells if cell in read.unsure and cell in causes]
        if "photo.hidden" in doubted and "photo.glare" not in doubted:  # Then all that the thing covers is in doubt.
            _doubt_as_hidden(cells, read)
    for cell in stray - read.unsure.keys():
        if not _card_fits(cell, {*read.cells, *maybe_filled}, span):
            read.unsure[cell] = Fact("photo.no-whole-card")
    unexplained = {cell for cell in read.unsure if cell in causes and causes[cell].id in _NO_PLAIN_CAUSE}
    for cells in groups(beyond.suspected):
        if any(unexplained.intersection(neighbourhood(cell)) for cell in cells):  # Then a suspicion is enough.
            _doubt_as_hidden(cells, read)
    if span > 1:  # Cards that lie side by side have no exact grid.
        for cell in between_places(group, beyond.in_view, bool(marks), photo):
            read.unsure.setdefault(cell, Fact("photo.between-places"))
    return read


def _doubt_as_hidden(cells: Collection[Cell], read: CellReadings) -> None:
    for cell in set(cells) - read.cells.keys():
        read.unsure.setdefault(cell, Fact("photo.taken-empty", cause=Fact("photo.hidden")))


def _judge_empty_cells(
    beyond: Surroundings, filled: set[Cell], seen: dict[Cell, Prediction], causes: dict[Cell, Fact]
) -> None:
    """Corrects the empty cells' predictions by what lies against the city there."""
    next_to_city = set(around(filled))
    for cell in seen.keys() - filled:
        if cell in beyond.cut_off:
            seen[cell], causes[cell] = seen[cell]._replace(table=0), Fact("photo.outside-photo")
        elif cell in beyond.covered:
            seen[cell] = seen[cell]._replace(table=0)
            causes[cell] = Fact("photo.hidden") if causes[cell].id == "photo.unclear" else causes[cell]
        elif causes[cell].id == "photo.outside-photo" and cell in next_to_city:
            seen[cell] = seen[cell]._replace(card=0, table=1)  # The table shows all along the city's edge.


def _card_fits(cell: Cell, cells: Collection[Cell], span: int) -> bool:
    """Whether a whole card could cover this cell while lying only on `cells`."""
    offsets = list(product(range(span), repeat=2))
    return any(
        all((cell[0] - top + down, cell[1] - left + right) in cells for down, right in offsets) for top, left in offsets
    )


def _prediction_and_cause(cell: Cell, group: CellGroup, size: Floats, photo: Pyramid) -> tuple[Prediction, Fact]:
    """The cell's prediction, blanked if it is out of view or off the grid, and the cause to give if it is unsure."""
    pose = group.pose_of(cell)
    seen, in_view = group.predictions.get(cell) or Prediction(pose, 0, 0, {}), photo.share_in_view(pose, size)
    if in_view * size.min() < MIN_IN_VIEW or (cell not in group.poses and seen.card > LIKELY):
        seen = seen._replace(card=0, table=0)
    if in_view < _MOSTLY_IN_VIEW:
        return seen, Fact("photo.outside-photo")
    if photo.share_in_glare(pose, size) > _MUCH_GLARE:
        return seen, Fact("photo.glare")
    return seen, Fact("photo.hidden" if seen.card + seen.table < LIKELY else "photo.unclear")


def _maybe_filled(filled: set[Cell], seen: Mapping[Cell, Prediction], span: int) -> set[Cell]:
    """The other cells that may hold part of a card: not clearly empty, and with room for the rest of that card."""
    empty = {cell for cell, one in seen.items() if one.card < _MAX_CARD and one.table > _MIN_TABLE} - filled
    doubtful = seen.keys() - empty - filled
    room = {near for cell in doubtful for near in neighbourhood(cell)} - empty
    return {cell for cell in doubtful if _card_fits(cell, room, span)}


def _is_needed(cell: Cell, cells: set[Cell], span: int) -> bool:
    """Whether another of these cells would be on no whole card without this one."""
    rest = cells - {cell}
    return any(not _card_fits(other, rest, span) for other in rest.intersection(neighbourhood(cell)))


def _combined_chances(seen: Prediction, implied: Collection[str], all_marked: bool) -> dict[str, float]:
    """The chance of each text, the likeliest first, given the prediction and the texts that nearby marks imply."""
    texts, trust = sorted({*seen.chances, *implied}), min(1, seen.card / LIKELY)
    even_share = (1 + _LEAST_WEIGHT - trust) / len(texts)
    weights = {
        text: (trust * seen.chances.get(text, 0) + even_share) * (_MARK_ODDS if text in implied else 1)
        for text in (sorted(implied) if all_marked and implied else texts)
    }
    total = sum(weights.values())
    return {text: weights[text] / total for text in sorted(weights, key=lambda text: -weights[text])}


def _read_marks(
    marks: Sequence[PlacedMark], predictions: Mapping[Cell, Prediction], span: int, read: CellReadings
) -> dict[Cell, set[str]]:
    """Enters the marked cells in `read`. Returns, by cell, the texts that the marks' whole cards would put there."""
    implied, places = dict[Cell, set[str]](), dict[int, Mapping[Cell, str]]()
    for cell, card, texts in marks:
        seen = predictions.get(cell)
        if cell in read.cells:
            read.unsure[cell] = Fact("photo.two-marks")
        elif span > 1 and places.setdefault(card, texts) != texts:
            read.unsure[cell] = Fact("photo.two-places", card=card)
        elif seen and min(seen.card, seen.best_chance) > SURE and seen.chances.get(texts[cell], 1) < _RULED_OUT:
            read.unsure[cell] = Fact("photo.mark-differs", text=texts[cell], looks=seen.best)
        read.cells[cell] = texts[cell]
        for other, text in texts.items():
            implied.setdefault(other, set()).add(text)
    return implied
