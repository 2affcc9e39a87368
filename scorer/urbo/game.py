"""Urbo, as the rest of citydeck meets it."""

from scorer.formats import fingerprints
from scorer.game import Game
from scorer.urbo import deck, guide, loading, notation, score, state, verify

GAME: Game[deck.Deck, state.State] = Game(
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
)
