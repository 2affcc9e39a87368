"""Sprawlopolis cards, as the photo reader meets them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pnp.opolis import marks
from pnp.opolis.geometry import BLOCK, MARK
from pnp.opolis.legibility import HIGHEST_NUMBER, has_usual_numbers
from pnp.scan.city.cell_classifier import Spot
from pnp.scan.city.game_reader import Camera, CityFile, Findings
from pnp.scan.opolis.block_classifier import eyes
from pnp.scan.opolis.check_by_proof import buildable, face_texts, settle
from pnp.scan.pixels import Pose
from pnp.scan.wording import WORDING
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.opolis.deck import CONDITIONS_IN_PLAY, RETAIL, Deck

_SURE_NUMBER, _LIKELY, _RIVAL = 0.95, 0.6, 0.01
_SURE_RETAIL = 0.99
_MARK_TO_NUMBER = np.array((-43.5, -69))  # Millimetres, on our condition side.
_LABEL = 15, 15


class _Condition(NamedTuple):
    number: int
    printing: str | None  # None if the card does not tell.
    sure: bool
    pose: Pose
    rivals: Sequence[int] | None = None  # What else a likely number may be.


def _conditions(deck: Deck, findings: Findings) -> list[_Condition]:
    """By their marks, or else by their numbers. Without marks, our two printings look alike."""
    printings = {part: name for name, part in marks.CONDITIONS.items()}
    found = [_Condition(m.card, printings[m.part], True, pose) for m, pose in findings.apart if m.card in deck.cards]
    marked = [pixels for one in found for pixels in (one.pose.centre, one.pose.pixels(_MARK_TO_NUMBER))]
    for pose, chances, retail in findings.eye.numbers(findings.plane, marked, CONDITIONS_IN_PLAY - len(found)):
        known = [number for number in deck.cards if number < len(chances)]
        if known and chances[known].sum() > 0.1:
            number = known[chances[known].argmax()]
            printing = RETAIL if retail > _SURE_RETAIL else None
            rivals = [other for other in known if other != number and chances[other] > _RIVAL]
            likely = chances[number] > _LIKELY and chances[[number, *rivals]].sum() > _SURE_NUMBER
            sure = bool(chances[number] > _SURE_NUMBER)
            found.append(_Condition(number, printing, sure, pose, rivals if likely else None))
    if sum(one.sure for one in found) == CONDITIONS_IN_PLAY:  # Then a faint fourth is some other round thing.
        found = [one for one in found if one.sure or one.rivals is not None]
    return sorted(found, key=lambda condition: condition.number)


def _allowed(deck: Deck, findings: Findings, numbers: Sequence[int], pairing: str) -> bool:
    """Whether the city can do without the faces behind these conditions."""
    behind = {deck.face_behind(number, pairing) for number in numbers}
    return buildable(findings.survey.cells, deck, behind) is not False


def _borne_out(one: _Condition, numbers: Sequence[int], deck: Deck, findings: Findings) -> bool:
    """A likely number is sure if the city needs the face behind each of its rivals."""
    others = [number for number in numbers if number != one.number]
    pairings = [one.printing] if one.printing in deck.pairings else deck.pairings
    return one.rivals is not None and not any(
        _allowed(deck, findings, [*others, rival], pairing) for rival in one.rivals for pairing in pairings if pairing
    )


def _city_file(deck: Deck, findings: Findings) -> CityFile:
    found, seen = findings.survey, _conditions(deck, findings)
    # Only lettering tells a mirrored photo: each face's mirror image is in the deck too.
    if sum(one.pose.mirrored for one in seen) > max(1, len(seen) / 2):
        raise CitydeckError(Fact("mirrored").within(WORDING))

    built = not found.chances or settle(found, deck)
    seen = [one for one in seen if not one.pose.mirrored]
    numbers = sorted({one.number for one in seen})
    keys = {"game": "sprawlopolis", "conditions": ", ".join(map(str, numbers))}
    warnings, doubts = [], []
    if findings.conditions is not None:
        warnings += [Fact("conditions-given", numbers=numbers)] * bool(numbers)
    elif len(numbers) != CONDITIONS_IN_PLAY:
        doubts.append(Fact("conditions-counted", count=len(numbers), needed=CONDITIONS_IN_PLAY))
    elif not has_usual_numbers(deck) and not all(one.printing for one in seen):
        seen = [one._replace(sure=one.sure and bool(one.printing)) for one in seen]
        doubts.append(Fact("conditions-too-high", numbers=numbers, highest=HIGHEST_NUMBER))
    else:
        if built and not found.unsure:
            seen = [one._replace(sure=one.sure or _borne_out(one, numbers, deck, findings)) for one in seen]
        printings = {one.printing for one in seen if one.printing}
        doubts += [Fact("condition-unclear", number=one.number) for one in seen if not one.sure]
        if len(printings) > 1:
            warnings.append(Fact("two-printings"))
        elif printings and printings <= set(deck.pairings) and not doubts:
            keys["deck"] = min(printings)
        pairings = [keys["deck"]] if "deck" in keys else deck.pairings
        by_sight = found.chances or len(findings.apart) < len(seen)
        if by_sight and built and not found.unsure and not any(_allowed(deck, findings, numbers, p) for p in pairings):
            doubts.append(Fact("conditions-in-city", numbers=numbers))
            keys.pop("deck", None)
    spots = [Spot(f"#{one.number}", one.pose.outline(_LABEL), not one.sure) for one in seen]
    return CityFile([Stanza(keys, found.cells)], warnings, doubts, spots)


CAMERA = Camera[Deck](
    game="sprawlopolis",
    meaning=marks.meaning,
    cell=BLOCK,
    mark=MARK,
    span=2,
    needs_marks=False,
    eyes=eyes,
    shows=face_texts,
    city_cards=lambda deck: deck.city_cards,
    city_file=_city_file,
)
