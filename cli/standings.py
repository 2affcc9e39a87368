"""`citydeck standings`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from cli import options
from cli.verify import DealSource, TimeLimit
from scorer.referee import report
from scorer.table import Table


def standings(
    sources: options.Sources,
    deal: DealSource = None,
    as_json: Annotated[bool, Option("--json", help="One JSON object.")] = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write the standings for a spreadsheet.")] = None,
    markdown: Annotated[Path | None, Option(metavar="FILE.md", help="Write them as Markdown.")] = None,
    sheet: Annotated[Path | None, Option(metavar="FILE.pdf", help="Write them with the best cities drawn.")] = None,
    time_limit: TimeLimit = report.TIME_LIMIT,
    paper: options.PaperChoice = None,
    font: options.Font = None,
    cards: options.Cards = None,
) -> None:
    """Rank the valid entries of a challenge, or a club's games."""
    import json
    from functools import partial

    from citydeck import standings as shared
    from citydeck.terminal_phrases import TERMINAL
    from cli import console, inputs
    from cli.display import columns, short
    from scorer.database.load import load
    from scorer.errors import CitydeckError
    from scorer.league import standings as rules
    from scorer.league.listing import listings

    database, outputs = load(cards), {"--csv": csv, "--markdown": markdown, "--sheet": sheet}
    report.check_time_limit(time_limit)
    names = list(dict.fromkeys(inputs.source_names(sources, [*outputs.values(), Path(deal) if deal else None])))
    inputs.check_outputs(outputs, [*names, *filter(None, [deal])], cards, font)
    dealt = None if deal is None else inputs.read_deal(deal, database)

    def read(source: str) -> Table:
        return inputs.read_named(source, database).table

    entries = []
    with console.progress("Checking", len(names)) as done:
        for source, name in zip(names, shared.stand_in_names(names), strict=True):
            entries.append(shared.judged(source, name, partial(read, source), dealt, time_limit))
            done(1)
    found = rules.standings(entries)
    if as_json:
        print(json.dumps(shared.standings_json(found, TERMINAL)))
    else:
        print("\n\n".join(columns(heading, rows) for heading, rows, _ in listings(found, TERMINAL)))
    if csv:
        console.save(csv, shared.standings_csv(found, TERMINAL))
    if markdown:
        console.save(markdown, shared.standings_markdown(found, TERMINAL))
    if sheet:
        from pnp.draw.pen import Look
        from pnp.sheets.standings import standings_sheet

        console.save(sheet, standings_sheet(found, options.page_setup(paper), Look(font=font)))
    if errors := [e.outcome.at(short(e.source)) for e in entries if isinstance(e.outcome, CitydeckError)]:
        raise CitydeckError(*(cause for error in errors for cause in error.causes))
