"""Adds named pictures to the learnt cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.scan.learnt.known_cards import KnownCards
from pnp.scan.learnt.pictures import as_photo
from scorer.formats.learnt_cards import LearntCard
from scorer.grid import Cell


class Lesson(NamedTuple):
    cards: list[LearntCard]  # All that are learnt now.
    added: list[LearntCard]
    replaced: list[tuple[LearntCard, LearntCard]]  # Each card that had another name, and the one that corrects it.


def named(game: str, text: str, picture: str, is_retail: bool) -> LearntCard:
    """`text` is the card's cell in a clean city file. Points that the player counted belong to one game only."""
    name, is_counted, _ = text.partition("=")
    return LearntCard(game, name, picture, bool(is_counted), is_retail)


def taught(learnt: Sequence[LearntCard], new: Sequence[LearntCard]) -> Lesson:
    """A new card replaces each learnt one that looks the same but has another name. A known one adds nothing."""
    every = [*learnt, *new]
    if not new:
        return Lesson(every, [], [])
    known, added, replaced = KnownCards([card.picture for card in every]), list[int](), dict[int, LearntCard]()
    for own, card in enumerate(new, len(learnt)):
        same = [match.at for match in known.matches(*as_photo(card.picture)) if match.at < own]
        others = [at for at in same if every[at]._replace(picture="") != card._replace(picture="")]
        replaced |= {at: card for at in others if at < len(learnt)}
        kept = (at in added or (at < len(learnt) and at not in replaced) for at in same if at not in others)
        if not any(kept):
            added.append(own)
    cards = [card for at, card in enumerate(learnt) if at not in replaced] + [every[at] for at in added]
    return Lesson(cards, [every[at] for at in added], [(every[at], card) for at, card in replaced.items()])


def copies_among(pictures: Mapping[Cell, str]) -> dict[Cell, list[Cell]]:
    """For each cell, the others that hold the same card."""
    if not pictures:
        return {}
    cells, known = [*pictures], KnownCards([*pictures.values()])
    same = {cell: [cells[match.at] for match in known.matches(*as_photo(pictures[cell]))] for cell in cells}
    return {cell: sorted(other for other in same[cell] if other != cell and cell in same[other]) for cell in cells}
