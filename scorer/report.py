"""Scores or checks a table, and gives the outcome as JSON."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from scorer.errors import CitydeckError
from scorer.grid import Cell
from scorer.results import Check, Line, Problem, Score
from scorer.table import Table

TIME_LIMIT = 2.0


class Report(NamedTuple):
    table: Table
    score: Score
    check: Check | None = None

    @property
    def warnings(self) -> list[str]:
        return [*self.table.doubts, *self.table.warnings, *self.score.warnings]

    def as_json(self, source: str) -> dict[str, Any]:
        score = self.score
        data = {
            "source": source,
            "game": self.table.game.name,
            "target": score.target,
            "winners": list(score.winners),
            "outcome": score.outcome,
            "warnings": self.warnings,
            "unsure": bool(self.table.doubts),
            "city": self.table.city,
            "code": self.table.code,
            "results": [
                {"player": result.player, "total": result.total, "lines": [*map(_line, result.lines)]}
                for result in score.results
            ],
            **score.extra,
        }
        if check := self.check:
            data["verdict"] = check.verdict
            data["problems"] = [*map(_problem, check.problems)]
            data["build"] = None if check.build is None else [dict(step.move) for step in check.build]
        return data


def score(table: Table) -> Report:
    if table.missing:
        raise CitydeckError("\n".join([table.missing, *table.warnings]))
    return Report(table, table.game.score(table.state, table.deck))


def verify(table: Table, time_limit: float = TIME_LIMIT) -> Report:
    if not 0 <= time_limit < float("inf"):
        raise CitydeckError("the time limit must be a number of seconds, 0 or more")
    report = score(table)
    check = table.game.verify(table.state, table.deck, report.score, time_limit)
    if table.doubts:
        check = check._replace(undecided="Part of the photo could not be read for certain: see the warnings.")
    return report._replace(check=check)


def _cells(cells: Iterable[Cell]) -> list[list[int]]:
    return [list(cell) for cell in cells]


def _line(line: Line) -> dict[str, Any]:
    data = {**line._asdict(), "cells": _cells(line.cells)}
    data["parts"] = [{**part._asdict(), "cells": _cells(part.cells)} for part in line.parts]
    return data


def _problem(problem: Problem) -> dict[str, Any]:
    data = {"rule": problem.rule, "message": problem.message, "cells": _cells(problem.cells)}
    return data if problem.player is None else {**data, "player": problem.player}
