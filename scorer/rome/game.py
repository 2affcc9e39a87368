"""The Great City of Rome, as the rest of citydeck meets it."""

from scorer.game import Game
from scorer.rome import deck, guide, score, table, verify

GAME: Game[deck.Deck, table.Table] = Game(
    name="rome",
    title="The Great City of Rome",
    credit="The Great City of Rome is by Matthew Dunstan and Brett J. Gilbert (Abacusspiele, Z-Man Games).",
    layout=table.LAYOUT,
    load_deck=deck.load_deck,
    scoring_data=deck.scoring_data,
    read=table.read,
    write=table.write,
    boards=table.boards,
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
