"""Urbo, as the rest of citydeck meets it."""

from scorer.game import Game
from scorer.urbo import deck, guide, score, table, verify

GAME: Game[deck.Deck, table.Table] = Game(
    name="urbo",
    title="Urbo",
    credit="Urbo is from urbocity.com.",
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
        *(". ", ". . . . ", "\n", "player: "),
        *(f"{use}{intensity} " for use in "RICPS" for intensity in range(1, 7)),
        *("hand: ", "hand:", *"RICPS", "$", "winner: ", "last: ", "deck: retail\n"),
    ),
)
