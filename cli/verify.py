"""`citydeck verify`"""

from functools import partial
from typing import Annotated

from typer import Option

from cli import options
from cli.inputs import read_deal
from cli.judging import Outputs, run
from scorer.database.load import load
from scorer.reading.tables import Overrides
from scorer.referee import report

TimeLimit = Annotated[float, Option(min=0, metavar="SECONDS", help="For the search, per source.")]
DealSource = Annotated[str | None, Option("--deal", metavar="SOURCE", help="Hold each source to this deal.")]


def verify(
    sources: options.Sources,
    as_json: options.Json = False,
    game: options.Game = None,
    conditions: options.Conditions = None,
    difficulty: options.Difficulty = None,
    claim: options.Claim = None,
    deal: DealSource = None,
    time_limit: TimeLimit = report.TIME_LIMIT,
    sheet: options.Sheet = None,
    csv: options.Csv = None,
    save_city: options.SaveCity = None,
    overlay: options.Overlay = None,
    paper: options.PaperChoice = None,
    font: options.Font = None,
    url: options.Url = None,
    cards: options.Cards = None,
) -> None:
    """Check a city against the rules, and a claim against the score."""
    outputs = Outputs(as_json, sheet, csv, save_city, overlay, paper, font, url)
    judge = report.verify if deal is None else read_deal(deal, load(cards)).verify
    overrides = Overrides(game, conditions, difficulty, claim or ())
    run(sources, partial(judge, time_limit=time_limit), cards, overrides, outputs)
