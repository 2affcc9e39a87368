"""The Great City of Rome, as the rest of citydeck meets it."""

from scorer.formats import fingerprints
from scorer.game import Game
from scorer.rome import deck, guide, loading, notation, score, state, verify

GAME: Game[deck.Deck, state.State] = Game(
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
)
