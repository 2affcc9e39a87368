"""The Great City of Rome, as the rest of citydeck meets it."""

from typing import TYPE_CHECKING

from scorer.formats import fingerprints
from scorer.game import Game
from scorer.rome import guide, loading, notation, score, verify
from scorer.rome.deck import Deck
from scorer.rome.state import State

if TYPE_CHECKING:
    from scorer.entering import Entering
    from scorer.playtest.trial import Trial


def _entering() -> "Entering[Deck, State]":
    from scorer.rome.entry import ENTERING

    return ENTERING


def _trial(deck: Deck, players: int | None, set_up: State) -> "Trial":
    from scorer.rome.playtest import trial

    return trial(deck, players)


GAME: Game[Deck, State] = Game(
    name="rome",
    folder="rome",
    title="The Great City of Rome",
    credit="The Great City of Rome is by Matthew Dunstan and Brett J. Gilbert (Abacusspiele, Z-Man Games).",
    bgg_id=258466,
    file_shape=notation.FILE_SHAPE,
    load_deck=loading.load_deck,
    scoring_data=fingerprints.rome,
    read=notation.read,
    write=notation.write,
    boards=notation.boards,
    score=score.score,
    verify=verify.verify,
    rules=guide.rules,
    reference=guide.reference,
    firm_rules=verify.FIRM_RULES,
    entering=_entering,
    trial=_trial,
)
