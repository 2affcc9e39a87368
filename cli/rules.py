"""`citydeck rules`"""

from typing import Annotated

from typer import Argument

from cli import options
from cli.console import bold
from cli.display import board_lines, paragraph
from scorer.database.load import load


def rules(
    game_name: Annotated[str, Argument(metavar="GAME", help="A game, or the text of a card's QR code.")],
    topic: Annotated[list[str] | None, Argument(help="One condition, land use or building.")] = None,
    cards: options.Cards = None,
) -> None:
    """Explain a game, or one of its cards."""
    from scorer.database.load import card_topic

    database, asked = load(cards), " ".join(topic or ())
    if card := card_topic(asked or game_name, database):
        game, topics = card[0], [card[1]]
    else:
        game = database.game(game_name)
        deck = database.deck(game)
        topics = game.reference(deck, asked) if asked else [*game.rules(deck), *game.reference(deck, None)]
    print(bold(game.title))
    print(paragraph(f"{game.credit} citydeck is unofficial, and these are its own words."))
    for heading, paragraphs, example, table, notation in topics:
        print(f"\n{bold(heading)}")
        for text in (*paragraphs, *notation):
            print(paragraph(text, 4, "  "))
        for name, *values in table[1:]:
            facts = (f"{label}: {value}" for label, value in zip(table[0][1:], values, strict=True) if value)
            print(paragraph(f"{name}. {'; '.join(facts)}", 4, "  "))
        if example and example.tiles:
            print("", *board_lines(example), sep="\n")
