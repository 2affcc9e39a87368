"""What `score` and `verify` share: each source is read, judged and shown before the next."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from citydeck.sources import Source
from citydeck.spreadsheet import csv_file
from cli import console, display, options
from cli.inputs import check_outputs, read_named, source_names
from cli.results_csv import COLUMNS, result_rows
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.languages.speaker import TERMINAL
from scorer.reading.tables import Overrides
from scorer.referee import Report
from scorer.table import Table

EXIT_CODES = {"unreadable": console.UNREADABLE, "illegal": 1, "wrong-claim": 1, "undecided": 3}  # Gravest first.


class Outputs(NamedTuple):
    as_json: bool
    sheet: Path | None
    csv: Path | None
    save_city: Path | None
    overlay: Path | None
    paper: options.PaperName | None
    font: Path | None
    url: str | None


def run(
    given: Sequence[str], judge: Callable[[Table], Report], cards: Path | None, overrides: Overrides, outputs: Outputs
) -> int:
    """Gives the exit code of the gravest verdict."""
    database = load(cards)
    names = source_names(given, [outputs.csv])
    _check_outputs(names, outputs, cards)
    summary = display.Summary(names) if names != list(given) or len(names) > 1 else None
    rows = []
    verdicts = set()
    with console.progress("Reading", len(names)) as done:
        for name in names:
            outcome: Report | CitydeckError
            try:
                source = read_named(name, database, overrides)
                outcome = judge(source.table)
            except CitydeckError as error:
                outcome = error
                console.error(error.at(display.short(name)).worded(TERMINAL))
            _show(name, outcome, outputs.as_json, summary)
            verdicts.add(display.verdict(outcome))
            if outputs.csv:
                rows += result_rows(name, outcome)
            if isinstance(outcome, Report):
                _write_files(source, outcome, outputs)
            done(1)
    if summary and not outputs.as_json:
        print(summary.foot())
    if outputs.csv and outputs.csv.is_file() and verdicts == {"unreadable"}:
        console.error(f"nothing could be read, so {outputs.csv} was left as it was.")
    elif outputs.csv:
        console.save(outputs.csv, csv_file(COLUMNS, rows))
    return next((code for verdict, code in EXIT_CODES.items() if verdict in verdicts), 0)


def _check_outputs(names: Sequence[str], outputs: Outputs, cards: Path | None) -> None:
    options.checked_url(outputs.url)
    single = {"--sheet": outputs.sheet, "--save-city": outputs.save_city, "--overlay": outputs.overlay}
    for flag, path in single.items():
        if path and len(names) > 1:
            raise CitydeckError(f"{flag} writes one file, so it takes one source, not {len(names)}.")
    check_outputs({**single, "--csv": outputs.csv}, names, cards, outputs.font)


def _show(name: str, outcome: Report | CitydeckError, as_json: bool, summary: display.Summary | None) -> None:
    if as_json:
        if isinstance(outcome, Report):
            data = outcome.as_json(name, TERMINAL)
        else:
            data = {"source": name, "error": outcome.worded(TERMINAL)}
        print(json.dumps(data), flush=True)
    elif summary:
        print(summary.row(name, outcome), flush=True)
    elif isinstance(outcome, Report):
        print(display.report_text(outcome), flush=True)


def _write_files(source: Source, report: Report, outputs: Outputs) -> None:
    if outputs.save_city:
        console.save(outputs.save_city, report.table.city.encode())
    if outputs.overlay:
        if source.photo is None:
            raise CitydeckError("--overlay needs a photo of a city as its source.")
        from pnp.scan.overlay import FORMATS, overlay

        if outputs.overlay.suffix.lower() not in FORMATS:
            raise CitydeckError(f"--overlay {outputs.overlay}: end the name in .jpg, .png or .webp.")
        console.save(outputs.overlay, overlay(source.photo, FORMATS[outputs.overlay.suffix.lower()]))
    if outputs.sheet:
        from pnp.draw.pen import Look
        from pnp.sheets.filled import filled_sheet

        setup = options.page_setup(outputs.paper)
        notes: list[str] = []
        console.save(outputs.sheet, filled_sheet(report, setup, Look(font=outputs.font), outputs.url, notes.append))
        for note in notes:
            console.error(f"{note} To print them, give a font that has them with --font FILE.ttf.")
