"""Describes Sprawlopolis cards to the photo reader, and decides which conditions a photo shows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from pnp.opolis import marks
from pnp.opolis.marks import BLOCK, HIGHEST_NUMBER, MARK, has_usual_colours, has_usual_numbers
from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.city.game_reader import Annotation, CityFile, GameReader, LocatedCity
from pnp.scan.opolis.block_classifier import BlockClassifier
from pnp.scan.opolis.block_detector import LONG_SIDES
from pnp.scan.opolis.check_by_proof import (
    allows_conditions,
    check_readings,
    drop_doubts_with_no_card_left,
    face_texts,
    prover_for,
)
from pnp.scan.opolis.condition_numbers import find_numbers
from pnp.scan.pixels import Pose
from pnp.scan.questions import is_near
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.grid import square
from scorer.opolis.deck import CONDITIONS_IN_PLAY, RETAIL, Deck
from scorer.opolis.state import ANY

_SURE_NUMBER, _LIKELY_NUMBER, _RIVAL_NUMBER, _SURE_RETAIL = 0.95, 0.6, 0.01, 0.99  # Chances.
_MIN_IN_DECK = 0.1  # With less chance than this of being any of the deck's numbers, a number is ignored.
_MOST_UNSURE_SHARE = 1 / 3  # Of the blocks of a city that cannot be built.
_MARK_TO_NUMBER, _NUMBER_OUTLINE = np.array((-43.5, -69)), (15, 15)  # Millimetres, on our condition side.


class _Condition(NamedTuple):
    number: int
    pairing: str | None  # None if the card does not tell.
    sure: bool
    pose: Pose
    rivals: Sequence[int] | None = None  # What else a likely number may be. None if it is not even likely.


def _conditions(deck: Deck, city: LocatedCity) -> list[_Condition]:
    """The conditions in view, by their marks or else by their numbers. Without marks, our two pairings look alike."""
    pairings, blocks = {part: name for name, part in marks.CONDITIONS.items()}, city.classifier
    assert isinstance(blocks, BlockClassifier)
    found = [_Condition(m.card, pairings[m.part], True, at) for m, at in city.condition_marks if m.card in deck.cards]
    marked = [pixels for one in found for pixels in (one.pose.centre, one.pose.pixels(_MARK_TO_NUMBER))]
    wanted = CONDITIONS_IN_PLAY - len(found)
    for pose, chances, retail in find_numbers(blocks.photo, blocks.detections, city.group.plane, marked, wanted):
        known = [number for number in deck.cards if number < len(chances)]
        if known and chances[known].sum() > _MIN_IN_DECK:
            number = known[chances[known].argmax()]
            rivals = [other for other in known if other != number and chances[other] > _RIVAL_NUMBER]
            likely = chances[number] > _LIKELY_NUMBER and chances[[number, *rivals]].sum() > _SURE_NUMBER
            pairing, sure = RETAIL if retail > _SURE_RETAIL else None, bool(chances[number] > _SURE_NUMBER)
            found.append(_Condition(number, pairing, sure, pose, rivals if likely else None))
    if sum(one.sure for one in found) == CONDITIONS_IN_PLAY:  # Then a faint fourth is some other round thing.
        found = [one for one in found if one.sure or one.rivals is not None]
    return sorted(found, key=lambda condition: condition.number)


def _rivals_ruled_out(
    one: _Condition, numbers: Sequence[int], allows: Callable[[Sequence[int], str | None], bool]
) -> bool:
    """Whether a likely number must be right, because the city needs the face behind each of its rivals."""
    others = [number for number in numbers if number != one.number]
    return one.rivals is not None and not any(allows([*others, rival], one.pairing) for rival in one.rivals)


def _is_another_game(read: CellReadings, deck: Deck, buildable: bool) -> bool:
    """A sibling's blocks pass for ours one by one. But the last card of a city shows whole, and theirs is not ours."""
    faces = [face_texts(deck, card, turned) for card in deck.cards for turned in (False, True)]
    if not any([*map(read.cells.get, square(cell))] in faces for cell in read.cells):
        return True
    return not buildable and len(read.cells.keys() & read.unsure) > _MOST_UNSURE_SHARE * len(read.cells)


def _city_file(deck: Deck, city: LocatedCity, read: CellReadings, conditions_given: bool) -> CityFile:
    seen = _conditions(deck, city)
    # Only lettering tells a mirrored photo: each face's mirror image is in the deck too.
    if sum(one.pose.mirrored for one in seen) > max(1, len(seen) / 2):
        raise CitydeckError(Fact("photo.mirrored"))

    prover = prover_for(read.cells, deck)
    allows = partial(allows_conditions, read.cells, deck, prover=prover)
    buildable = not read.chances or check_readings(read, deck, prover)
    if len(read.chances) > len(read.cells) / 2 and _is_another_game(read, deck, buildable):
        raise CitydeckError(Fact("photo.not-our-cards", known=Fact("photo.known-cards")))
    is_all_read = not any(is_near(card, city) for card in city.left_out)
    if buildable:
        drop_doubts_with_no_card_left(read, deck)
    city_is_sure = buildable and is_all_read and not read.unsure
    seen = [one for one in seen if not one.pose.mirrored]
    numbers = sorted({one.number for one in seen})
    keys = {"game": "sprawlopolis", "conditions": ", ".join(map(str, numbers))}
    warnings, doubts, city_doubts = [], [], []
    if len(numbers) != CONDITIONS_IN_PLAY:
        doubts.append(Fact("photo.conditions-counted", count=len(numbers), needed=CONDITIONS_IN_PLAY))
    elif not has_usual_numbers(deck) and not all(one.pairing for one in seen):
        seen = [one._replace(sure=one.sure and bool(one.pairing)) for one in seen]
        doubts.append(Fact("photo.conditions-too-high", numbers=numbers, highest=HIGHEST_NUMBER))
    else:
        if city_is_sure:
            seen = [one._replace(sure=one.sure or _rivals_ruled_out(one, numbers, allows)) for one in seen]
        pairings = {one.pairing for one in seen if one.pairing}
        doubts += [Fact("photo.condition-unclear", number=one.number) for one in seen if not one.sure]
        if len(pairings) > 1:
            warnings.append(Fact("photo.two-printings"))
            keys["deck"] = ANY
        elif pairings and pairings <= set(deck.pairings) and not doubts:
            keys["deck"] = min(pairings)
        some_unmarked = read.chances or len(city.condition_marks) < len(seen)
        if some_unmarked and city_is_sure and not allows(numbers, keys.get("deck")):
            # Either may have been misread, so giving the conditions does not clear the city.
            city_doubts = [] if doubts else [Fact("photo.city-against-conditions")]
            doubts.append(Fact("photo.conditions-in-city", numbers=numbers))
            keys.pop("deck", None)
    if conditions_given:
        warnings, doubts = [Fact("photo.conditions-given", numbers=numbers)] if numbers else [], []
        keys.pop("deck", None)
    labels = [Annotation(f"#{one.number}", one.pose.outline(_NUMBER_OUTLINE), not one.sure) for one in seen]
    return CityFile([Stanza(keys, read.cells)], warnings, doubts, city_doubts, labels)


READER = GameReader[Deck](
    game="sprawlopolis",
    meaning=marks.meaning,
    cell=BLOCK,
    mark=MARK,
    span=2,
    classifiers=lambda deck, photo: (BlockClassifier(photo, side, has_usual_colours(deck)) for side in LONG_SIDES),
    card_texts=face_texts,
    city_cards=lambda deck: deck.city_cards,
    city_file=_city_file,
)
