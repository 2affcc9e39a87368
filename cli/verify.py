"""`citydeck verify`"""

from typing import Annotated

from typer import Exit, Option

from cli import options
from cli.inputs import check_outputs, read_deals
from cli.judging import Outputs, run
from scorer import referee
from scorer.database.load import load
from scorer.reading.tables import Overrides
from scorer.table import Table

TimeLimit = Annotated[float, Option(min=0, metavar="SECONDS", help="For the search, per source.")]
DealSources = Annotated[
    list[str] | None, Option("--deal", metavar="SOURCE", help="Hold each source to this deal. May repeat.")
]


def verify(
    sources: options.Sources,
    as_json: options.Json = False,
    game: options.Game = None,
    conditions: options.Conditions = None,
    difficulty: options.Difficulty = None,
    claim: options.Claim = None,
    deal: DealSources = None,
    time_limit: TimeLimit = referee.TIME_LIMIT,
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
    check_outputs({"--sheet": sheet, "--csv": csv, "--save-city": save_city, "--overlay": overlay}, deal or ())
    deals = read_deals(deal, load(cards)) if deal else []

    def judge(table: Table) -> referee.Report:
        if not deals:
            return referee.verify(table, time_limit)
        from scorer.league.deals import verify_against

        return verify_against(deals, table, time_limit)[0]

    raise Exit(run(sources, judge, cards, Overrides(game, conditions, difficulty, claim or ()), outputs))
