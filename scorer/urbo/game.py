"""Urbo, as the rest of citydeck meets it."""

from typing import TYPE_CHECKING

from scorer.formats import fingerprints
from scorer.game import Game
from scorer.urbo import guide, loading, notation, score, verify
from scorer.urbo.deck import Deck
from scorer.urbo.state import State

if TYPE_CHECKING:
    from scorer.entering import Entering
    from scorer.playtest.trial import Trial


def _entering() -> "Entering[Deck, State]":
    from scorer.urbo.entry import ENTERING

    return ENTERING


def _trial(deck: Deck, players: int | None, set_up: State) -> "Trial":
    from scorer.urbo.playtest import trial

    return trial(deck, players)


GAME: Game[Deck, State] = Game(
    name="urbo",
    folder="urbo",
    title="Urbo",
    credit="Urbo is from urbocity.com.",
    file_shape=notation.FILE_SHAPE,
    load_deck=loading.load_deck,
    scoring_data=fingerprints.urbo,
    read=notation.read,
    write=notation.write,
    boards=notation.boards,
    score=score.score,
    verify=verify.verify,
    rules=guide.rules,
    reference=guide.reference,
    fewest_wins=True,
    firm_rules=verify.FIRM_RULES,
    entering=_entering,
    trial=_trial,
)
