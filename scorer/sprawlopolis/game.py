"""Sprawlopolis, as the rest of citydeck meets it."""

from scorer.game import Game
from scorer.sprawlopolis import deck, guide, loading, notation, score, state, verify, wording

GAME: Game[deck.Deck, state.State] = Game(
    name="sprawlopolis",
    title="Sprawlopolis",
    credit="Sprawlopolis is by Steven Aramini, Danny Devine and Paul Kluka (Button Shy).",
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
        *(". ", "P ", "\n", "Cew ", "Cns ", "Rew ", "Rns ", "Iew ", "Ins "),
        *(f"{zone}{road} " for zone in "CIR" for road in ("ne", "nw", "es", "sw")),
        *("conditions: ", ", ", *"1234567890", "claim: ", "deck: citydeck\n", "difficulty: easy\n"),
        *("difficulty: hard\n", "holes: inside\n", "parks: group\n", "players: ", "roads: ", "condition-"),
    ),
)
