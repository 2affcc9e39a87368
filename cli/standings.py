"""`citydeck standings`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from cli import options
from cli.verify import DealSources, TimeLimit
from scorer import referee


def standings(
    sources: options.Sources,
    deal: DealSources = None,
    best: Annotated[int | None, Option(min=1, metavar="N", help="The season counts each player's best N.")] = None,
    true_totals: Annotated[bool, Option("--true-totals", help="Rank a wrong claim at its true total.")] = False,
    as_json: Annotated[bool, Option("--json", help="One JSON object.")] = False,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write the standings for a spreadsheet.")] = None,
    markdown: Annotated[Path | None, Option(metavar="FILE.md", help="Write them as Markdown.")] = None,
    sheet: Annotated[Path | None, Option(metavar="FILE.pdf", help="Write them with the best cities drawn.")] = None,
    time_limit: TimeLimit = referee.TIME_LIMIT,
    paper: options.PaperChoice = None,
    font: options.Font = None,
    cards: options.Cards = None,
) -> None:
    """Rank a challenge, a club's games or a season. A source may also be a WhatsApp export, or a form's answers."""
    import json

    from citydeck.standings import standings_csv, standings_json, standings_markdown
    from cli import console, inputs
    from cli.display import columns, short
    from cli.entries import gather, judge_all
    from scorer.database.load import load
    from scorer.errors import CitydeckError
    from scorer.languages.speaker import TERMINAL
    from scorer.league import standings as rules
    from scorer.league.entries import Judging
    from scorer.league.listing import listings

    database, outputs, deal = load(cards), {"--csv": csv, "--markdown": markdown, "--sheet": sheet}, deal or []
    referee.check_time_limit(time_limit)
    names = inputs.each_once(inputs.source_names(sources, outputs.values(), ignored=[*map(Path, deal)]))
    inputs.check_outputs(outputs, [*names, *deal], cards, font)
    judging = Judging(inputs.read_deals(deal, database), time_limit, true_totals)
    submissions, entries = [*gather(names, database)], []
    with console.progress("Checking", len(submissions)) as done:
        for entry in judge_all(submissions, database, judging):
            entries.append(entry)
            done(1)
    found = rules.standings([*filter(None, entries)], best)
    if as_json:
        print(json.dumps(standings_json(found, TERMINAL)))
    else:
        print("\n\n".join(map(columns, listings(found, TERMINAL))))
    if csv:
        console.save(csv, standings_csv(found, TERMINAL))
    if markdown:
        console.save(markdown, standings_markdown(found, TERMINAL))
    if sheet:
        from pnp.draw.pen import Look
        from pnp.sheets.standings import standings_sheet

        pdf, warning = standings_sheet(found, database, options.page_setup(paper), Look(font=font))
        console.save(sheet, pdf)
        if warning:
            console.error(f"{warning} To print them, give a font that has them with --font FILE.ttf.")
    if errors := [CitydeckError(*entry.causes).at(short(entry.source)) for entry in found.left_out if entry.causes]:
        raise CitydeckError(*(cause for error in errors for cause in error.causes))
