"""The Great City of Rome, as the rest of citydeck meets it."""

from scorer.game import Game
from scorer.rome import deck, guide, loading, notation, score, state, verify, wording

GAME: Game[deck.Deck, state.State] = Game(
    name="rome",
    title="The Great City of Rome",
    credit="The Great City of Rome is by Matthew Dunstan and Brett J. Gilbert (Abacusspiele, Z-Man Games).",
    file_shape=notation.FILE_SHAPE,
    wording=wording.WORDING,
    load_deck=loading.load_deck,
    scoring_data=deck.scoring_data,
    read=notation.read,
    write=notation.write,
    boards=notation.boards,
    score=score.score,
    verify=verify.verify,
    rules=guide.rules,
    reference=guide.reference,
    # Frozen: result codes on paper depend on this list and its order.
    code_words=(
        *("\n", ". ", "R2 ", "R3 ", "R4 ", "aqueduct ", "farm ", ", ", " ", *"1023456789"),
        *("player: ", "coins: ", "influence tokens: ", "point tokens: ", "influence cards: ", "claim: "),
        *("round ", ": ", "market ", "arena ", "school ", "baths ", "forum ", "colosseum ", "university "),
        *("imperial-baths ", "vineyard ", "kiln ", "sculptor ", "mint ", "harbour ", "vesta ", "ceres "),
        *("janus ", "vulcan ", "concordia ", "pomona ", "flora ", "terminus ", "temple=", "production "),
        *("aqueduct points: ", "deck: retail\n", "winner: "),
    ),
)
