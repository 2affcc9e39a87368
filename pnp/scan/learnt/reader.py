"""Locates a city of bought cards by their outlines, names the cards that were taught, and asks about the rest."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from pnp.scan.city.cell_classifier import CellClassifier, Prediction
from pnp.scan.city.cell_groups import group_from
from pnp.scan.city.game_reader import AnyReader, LocatedCity
from pnp.scan.city.locate import spacing_of
from pnp.scan.learning import Learning, look_of
from pnp.scan.learnt.known_cards import KnownCards
from pnp.scan.learnt.pictures import CARD, sides_of
from pnp.scan.outlines.card_grid import CardGrid, grid_within, likeliest_grid
from pnp.scan.pixels import Floats, Pose, Pyramid, median
from pnp.scan.questions import PhotoQuestion, Wording
from pnp.scan.readers import SIDE_BY_SIDE
from scorer.database.load import Database
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.formats.learnt_cards import LearntCard
from scorer.grid import Cell, extent
from scorer.stated import Stated

NOT_LEARNT = Wording("learnt.doubt-unknown", "learnt.ask-unknown")
_UNKNOWN = "?"  # Stands in a cell until the city's surroundings are judged.
_SLACK = 12  # Millimetres that a card with no outline may lie from where it is expected.
_SAME_PLACE = 20  # Millimetres between two poses of one card.


class SeenCard(NamedTuple):
    corners: Floats
    learnt: LearntCard | None


class LearntMatcher(CellClassifier):
    """An outline is a card, learnt or not. Anywhere else, only a learnt card counts."""

    patience = 0

    def __init__(self, photo: Pyramid, cards: Sequence[LearntCard], grid: CardGrid) -> None:
        self._photo, self._cards = photo, cards
        self._known = KnownCards([card.picture for card in cards]) if cards else None
        across, down = median([np.linalg.norm(sides_of(corners), axis=0) for corners in grid.values()], axis=0)
        self.size = np.sqrt(CARD.prod() * np.array((across / down, down / across)))  # A card's true shape.
        self.seen = [SeenCard(corners, self._matched(corners).learnt) for corners in grid.values()]

    def _matched(self, corners: Floats, *slack: int) -> SeenCard:
        """A card that matches two names is not known."""
        matches = self._known.matches(self._photo, corners, *slack) if self._known else []
        if len({(self._cards[at].game, self._cards[at].name) for at, _ in matches}) != 1:
            return SeenCard(corners, None)
        return SeenCard(matches[0].corners, self._cards[max(at for at, _ in matches)])

    def pose_of(self, corners: Floats) -> Pose:
        return Pose(corners.mean(axis=0), sides_of(corners) / self.size)

    def card_at(self, pose: Pose) -> SeenCard | None:
        return next((one for one in self.seen if pose.is_near(one.corners.mean(axis=0), _SAME_PLACE)), None)

    def candidates(self) -> Sequence[Pose]:
        return [self.pose_of(one.corners) for one in self.seen]

    def classify(self, poses: Sequence[Pose], careful: bool = False) -> list[Prediction]:
        return [*map(self._classified, poses)]

    def _classified(self, pose: Pose) -> Prediction:
        if not (card := self.card_at(pose)):
            card = self._matched(pose.outline(self.size), _SLACK)
            if not card.learnt:
                return Prediction(pose, 0, 1, {})
            self.seen.append(card)
        return Prediction(self.pose_of(card.corners), 1, 0, {_UNKNOWN: 1})


class BoughtCity(NamedTuple):
    reader: AnyReader
    city: LocatedCity
    cards: dict[Cell, SeenCard]  # One of another game is not learnt.
    bounds: Collection[Cell]  # The cells within the corners that the user tapped, if they did.

    @property
    def known(self) -> dict[Cell, LearntCard]:
        return {cell: card.learnt for cell, card in self.cards.items() if card.learnt}

    def named(self, stanzas: Sequence[Stanza]) -> list[Stanza]:
        """The city file with the learnt cards in its grid."""
        grid = {cell: card.text for cell, card in self.known.items()}
        first, *rest = [*stanzas[:-1], stanzas[-1]._replace(grid=grid)]
        is_retail = not grid or any(card.is_retail for card in self.known.values())
        return [first._replace(keys={**first.keys, "deck": Stated.RETAIL.value}) if is_retail else first, *rest]

    def questions(self) -> list[PhotoQuestion]:
        """One about all the cards that are not learnt, and one for each card whose points are counted."""
        unknown = sorted(self.cards.keys() - self.known.keys())
        counted = [cell for cell, card in sorted(self.known.items()) if card.is_counted]
        asked = [(None, [cell], "learnt.count-points") for cell in counted]
        return [
            PhotoQuestion(
                wording, dict.fromkeys(cells, Fact(why)), np.concatenate([self.cards[c].corners for c in cells])
            )
            for wording, cells, why in [(NOT_LEARNT, unknown, "learnt.unknown"), *asked]
            if cells
        ]


def bought_city(photo: Pyramid, database: Database, game: str | None, learning: Learning) -> BoughtCity | None:
    """None if the photo shows no grid of cards, or none that is learnt while the user is not teaching."""
    games = [own.game for own in SIDE_BY_SIDE if own.game in database.games and game in (None, own.game)]
    cards = [card for card in learning.cards if card.game in games and look_of(card, database)]
    is_teaching = learning.is_teaching and game in games
    if not (cards or is_teaching):
        return None
    grid, is_sure = _grid_in(photo, learning)
    if not grid:
        return None
    matcher = LearntMatcher(photo, cards, grid)
    counts = Counter(card.learnt.game for card in matcher.seen if card.learnt)
    if not ((counts or is_teaching) if is_sure else counts.total() > len(grid) / 2):  # Learnt cards vouch for a grid.
        return None
    game = game or counts.most_common(1)[0][0]
    reader = next(own for own in SIDE_BY_SIDE if own.game == game)._replace(cell=(*matcher.size.tolist(),))
    start = {cell: matcher.pose_of(corners) for cell, corners in grid.items()}
    group = group_from(start, start, spacing_of(reader), matcher, photo)
    bounds = {*product(*extent(grid))} if learning.corners else set()
    group = group._replace(poses={cell: pose for cell, pose in group.poses.items() if not bounds or cell in bounds})
    seen = {cell: card for cell, pose in group.poses.items() if (card := matcher.card_at(pose))}
    seen = {cell: c if c.learnt and c.learnt.game == game else c._replace(learnt=None) for cell, c in seen.items()}
    return BoughtCity(reader, LocatedCity(matcher, group, [], [], [], True), seen, bounds)


def _grid_in(photo: Pyramid, learning: Learning) -> tuple[CardGrid | None, bool]:
    if learning.corners:
        return grid_within(photo, np.multiply(learning.corners, photo.size), learning.shape), True
    return likeliest_grid(photo)
