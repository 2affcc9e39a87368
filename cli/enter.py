"""`citydeck enter`: asks for a table step by step, then scores and checks it."""

from pathlib import Path
from typing import Annotated

from typer import Option

from cli import options
from scorer.database.load import load
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.template import Template


def enter(
    game_name: options.GameName, template: Annotated[bool, Option("--template")] = False, cards: Path | None = None
) -> None:
    database = load(cards)
    game = database.game(game_name)
    print(Template(game, database.deck(game)).text(Speaker(TERMINAL, game.sections)), end="")
