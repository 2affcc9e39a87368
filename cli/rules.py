"""`citydeck rules`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from cli.console import bold, say, speaker
from cli.display import board_lines, paragraph
from scorer.database.load import card_topic, load


def rules(
    game_name: Annotated[str, Argument(metavar="GAME")],
    topic: Annotated[list[str] | None, Argument()] = None,
    cards: Path | None = None,
) -> None:
    database, asked = load(cards), " ".join(topic or ())
    if card := card_topic(asked or game_name, database):
        game, topics = card[0], [card[1]]
    else:
        game = database.game(game_name)
        deck = database.deck(game)
        topics = game.reference(deck, asked) if asked else [*game.rules(deck), *game.reference(deck, None)]
    print(bold(game.title))
    id = "command.unofficial" if game.published else "command.own-credit"
    print(paragraph(say(id, credit=speaker.card(game.credit), notice=game.notice)))
    for heading, paragraphs, example, table, notation in topics:
        print(f"\n{bold(heading)}")
        for text in (*paragraphs, *notation):
            print(paragraph(text, 4, "  "))
        for name, *values in table[1:]:
            facts = (f"{label}: {value}" for label, value in zip(table[0][1:], values, strict=True) if value)
            print(paragraph(f"{name}. {'; '.join(facts)}", 4, "  "))
        if example and example.tiles:
            print("", *board_lines(example), sep="\n")
