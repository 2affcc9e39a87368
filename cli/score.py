"""`citydeck score`"""

from cli import options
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
    run(sources, referee.score, cards, Overrides(game, conditions, difficulty, claim or ()), outputs)
