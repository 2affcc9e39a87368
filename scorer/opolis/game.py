"""Sprawlopolis, as the rest of citydeck meets it."""

from scorer.database.fields import Field
from scorer.formats import fingerprints
from scorer.game import Game
from scorer.opolis import deck, guide, loading, notation, score, state, verify, wording


def load_game(name: str, section: Field) -> Game[deck.Deck, state.State]:
    return GAME


GAME: Game[deck.Deck, state.State] = Game(
    name="sprawlopolis",
    folder="opolis",
    title="Sprawlopolis",
    credit="Sprawlopolis is by Steven Aramini, Danny Devine and Paul Kluka (Button Shy).",
    file_shape=notation.FILE_SHAPE,
    wording=wording.WORDING,
    load_deck=loading.load_deck,
    scoring_data=fingerprints.sprawlopolis,
    read=notation.read,
    write=notation.write,
    boards=notation.boards,
    score=score.score,
    verify=verify.verify,
    rules=guide.rules,
    reference=guide.reference,
    variant=state.State.variant,
    firm_rules=verify.FIRM_RULES,
)
