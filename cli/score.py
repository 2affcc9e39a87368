"""`citydeck score`"""

from typer import Exit

from cli import console, options
from cli.judging import Outputs, run
from scorer import referee
from scorer.reading.tables import Overrides


def score(
    sources: options.Sources,
    as_json: options.Json = False,
    game: options.Game = None,
    conditions: options.Conditions = None,
    difficulty: options.Difficulty = None,
    claim: options.Claim = None,
    sheet: options.Sheet = None,
    csv: options.Csv = None,
    save_city: options.SaveCity = None,
    overlay: options.Overlay = None,
    paper: options.PaperChoice = None,
    font: options.Font = None,
    url: options.Url = None,
    cards: options.Cards = None,
) -> None:
    """Score a table, line by line."""
    outputs = Outputs(as_json, sheet, csv, save_city, overlay, paper, font, url)
    judge = referee.score_for_sheet if sheet else referee.score
    if run(sources, judge, cards, Overrides(game, conditions, difficulty, claim or ()), outputs) == console.UNREADABLE:
        raise Exit(console.UNREADABLE)
