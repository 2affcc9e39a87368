"""`citydeck sheet`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from cli import options
from cli.inputs import check_outputs
from scorer import limits
from scorer.database.load import load
from scorer.languages.speaker import TERMINAL
from scorer.reading.tables import Overrides, read_text
from scorer.text import counted, printable


def sheet(
    game_name: options.GameName,
    out: Annotated[Path | None, Option(metavar="FILE", help="Default: output/GAME-sheet.pdf.")] = None,
    conditions: options.Conditions = None,
    difficulty: options.Difficulty = None,
    copies: Annotated[int, Option(min=1, max=limits.COPIES, metavar="N", help="How many sheets.")] = 1,
    pad: Annotated[bool, Option("--pad", help="Several games to a page, with no room for the city.")] = False,
    language: options.LanguageName = None,
    paper: options.PaperChoice = None,
    font: options.Font = None,
    url: options.Url = None,
    cards: options.Cards = None,
) -> None:
    """Write blank score sheets."""
    from citydeck.files import write_whole
    from cli.console import error
    from pnp.draw.pen import Look
    from pnp.sheets.blank import blank_sheets
    from scorer.languages.files import load_language

    database = load(cards)
    game = database.game(game_name)
    table = read_text(f"game: {game.name}", database, Overrides(None, conditions, difficulty))
    for warning in table.warnings:
        error(table.speaker(TERMINAL)(warning))
    out = out or Path("output", f"{game.name}-{'pad' if pad else 'sheet'}.pdf")
    check_outputs({"--out": out}, [], cards, font)
    look = Look(font=font, language=load_language(language, database))
    write_whole(out, blank_sheets(table, options.page_setup(paper), look, copies, options.checked_url(url), pad))
    print(f"Wrote {printable(str(out))}: {counted(copies, 'score pad' if pad else 'score sheet')}.")
    print(f"Print one-sided, on {options.paper_words(paper)}.")
