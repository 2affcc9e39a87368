"""`citydeck score` and `citydeck verify`. Each source is read, judged and shown before the next."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from citydeck.sources import Source
from cli import console, display, options
from cli.inputs import no_source, read_deals, read_named, show_unreadable, source_names
from cli.outputs import check_outputs, save
from scorer import referee
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import TERMINAL
from scorer.reading.tables import Overrides
from scorer.referee import Report
from scorer.table import Table


@dataclass(repr=False, eq=False, match_args=False)
class ScoreCommand:
    """A class, so that `verify` inherits its options. Making one runs the command."""

    sources: Annotated[list[str] | None, Argument(metavar="SOURCE...")] = None
    as_json: options.Json = False
    cells: Annotated[bool, Option("--cells")] = False
    game: str | None = None
    conditions: str | None = None
    difficulty: str | None = None
    deck: str | None = None
    claim: list[str] | None = None
    sheet: Path | None = None
    csv: Path | None = None
    save_city: Path | None = None
    overlay: Path | None = None
    paper: options.Paper = None
    font: Path | None = None
    url: str | None = None
    learnt: Path | None = None
    cards: Path | None = None

    def __post_init__(self) -> None:
        if "unreadable" in self._run(referee.score_for_sheet if self.sheet else referee.score):
            raise Exit(console.UNREADABLE)

    def _run(self, judge: Callable[[Table], Report], deals: Sequence[str] = ()) -> set[str]:
        """Gives the verdicts."""
        database = load(self.cards)
        if not self.sources:
            raise no_source(database)
        names = source_names(self.sources, [self.csv])
        overrides = Overrides(self.game, self.conditions, self.difficulty, self.claim or (), self.deck)
        self._check_outputs(names, deals)
        summary = display.Summary(names) if (names != self.sources or len(names) > 1) and not self.as_json else None
        rows, verdicts = [], set()
        with console.progress(Fact("terminal.reading"), len(names)) as done:
            for name in names:
                outcome: Report | CitydeckError
                try:
                    source = read_named(name, database, overrides, self.learnt)
                    outcome = judge(source.table)
                except CitydeckError as error:
                    outcome = error
                    show_unreadable(name, error, self.as_json)
                verdicts.add(verdict := display.verdict(outcome))
                if summary:
                    print(summary.row(name, outcome), flush=True)
                elif isinstance(outcome, Report):
                    shown = (
                        json.dumps(outcome.as_json(name, TERMINAL))
                        if self.as_json
                        else display.report_text(outcome, self.cells)
                    )
                    print(shown, flush=True)
                if self.csv:
                    from citydeck.spreadsheet import RESULT_COLUMNS, csv_file, result_rows

                    rows += result_rows(name, verdict, outcome)
                if isinstance(outcome, Report):
                    self._write_files(source, outcome)
                done(1)
        if summary:
            print(summary.foot())
        if "unreadable" in verdicts and self.learnt and not self.learnt.exists():
            console.error(Fact("learnt.no-file", path=self.learnt))
        if self.csv and self.csv.is_file() and verdicts == {"unreadable"}:
            console.error(Fact("command.results-left", path=self.csv))
        elif self.csv:
            save(self.csv, csv_file(RESULT_COLUMNS, rows))
        return verdicts

    def _check_outputs(self, names: Sequence[str], deals: Sequence[str]) -> None:
        options.checked_url(self.url)
        single = {"--sheet": self.sheet, "--save-city": self.save_city, "--overlay": self.overlay}
        for flag, path in single.items():
            if path and len(names) > 1:
                raise CitydeckError(Fact("command.one-source", flag=flag, count=len(names)))
        check_outputs({**single, "--csv": self.csv}, [*names, *deals], self.cards, self.font, self.learnt)

    def _write_files(self, source: Source, report: Report) -> None:
        if self.save_city:
            save(self.save_city, report.table.city.encode())
        if path := self.overlay:
            if source.photo is None:
                raise CitydeckError(Fact("command.overlay-needs-photo"))
            from pnp.scan.overlay import FORMATS, overlay

            if path.suffix.lower() not in FORMATS:
                raise CitydeckError(Fact("command.wrong-ending", flag="--overlay", path=path, endings=[*FORMATS]))
            save(path, overlay(source.photo, FORMATS[path.suffix.lower()]))
        if self.sheet:
            from pnp.sheets.filled import filled_sheet

            save(self.sheet, *filled_sheet(report, options.paper_named(self.paper), self.font, self.url))


@dataclass(repr=False, eq=False, match_args=False)
class VerifyCommand(ScoreCommand):
    """The same, with a check of each table, and an exit code for the gravest verdict."""

    deal: list[str] | None = None
    time_limit: options.TimeLimit = referee.TIME_LIMIT

    def __post_init__(self) -> None:
        if self.deal:
            from scorer.league.deals import verify_against

            deals = read_deals(self.deal, load(self.cards))
            verdicts = self._run(lambda table: verify_against(deals, table, self.time_limit)[0], self.deal)
        else:
            verdicts = self._run(partial(referee.verify, time_limit=self.time_limit))
        raise Exit(console.exit_code(verdicts))
