"""`citydeck standings`"""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from citydeck.standings import standings_csv, standings_json, standings_markdown
from cli import console, inputs, options
from cli.display import columns, paragraph, short
from cli.entries import gather, judge_all
from cli.outputs import check_outputs, save
from scorer import referee
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import TERMINAL
from scorer.league import standings as rules
from scorer.league.entries import Judging
from scorer.league.forms import Columns
from scorer.league.listing import closing_note, listings


def standings(
    sources: options.Sources,
    deal: list[str] | None = None,
    best: Annotated[int | None, Option(min=1)] = None,
    true_totals: Annotated[bool, Option("--true-totals")] = False,
    name_column: str | None = None,
    score_column: str | None = None,
    as_json: options.Json = False,
    csv: Path | None = None,
    markdown: Path | None = None,
    sheet: Path | None = None,
    time_limit: options.TimeLimit = referee.TIME_LIMIT,
    paper: options.Paper = None,
    font: Path | None = None,
    cards: Path | None = None,
) -> None:
    database, outputs, deal = load(cards), {"--csv": csv, "--markdown": markdown, "--sheet": sheet}, deal or []
    referee.check_time_limit(time_limit)
    names = inputs.each_once(inputs.source_names(sources, outputs.values(), ignored=[*map(Path, deal)]))
    check_outputs(outputs, [*names, *deal], cards, font)
    judging = Judging(inputs.read_deals(deal, database), time_limit, true_totals)
    submissions, left_out, read = gather(names, database, Columns(name_column, score_column))
    entries = []
    with console.progress(Fact("command.checking"), len(submissions)) as done:
        for entry in judge_all(submissions, database, judging):
            entries.append(entry)
            done(1)
    found = rules.standings([*entries, *left_out], read, best)
    if as_json:
        for own in read:
            for remark in own.remarks:
                console.error(remark, at=own.source)
        print(json.dumps(standings_json(found, TERMINAL)))
    else:
        print(*map(columns, listings(found, TERMINAL)), paragraph(closing_note(TERMINAL)), sep="\n\n")
    if csv:
        save(csv, standings_csv(found, TERMINAL))
    if markdown:
        save(markdown, standings_markdown(found, TERMINAL))
    if sheet:
        from pnp.sheets.standings import standings_sheet

        save(sheet, *standings_sheet(found, database, options.paper_named(paper), font))
    if errors := [CitydeckError(*entry.causes).at(short(entry.source)) for entry in found.left_out if entry.causes]:
        raise CitydeckError(*(cause for error in errors for cause in error.causes))
