"""Scores or checks a table, and gives the outcome as JSON."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.grid import Cell
from scorer.referee.doubts import doubted
from scorer.referee.talk import with_talk_judged
from scorer.results import Check, Line, Part, Problem, Score, Unscorable
from scorer.table import Table
from scorer.wording.voice import Speaker, Voice

TIME_LIMIT = 2.0


class Report(NamedTuple):
    table: Table
    score: Score
    check: Check | None = None

    @property
    def warnings(self) -> list[Message]:
        return [*(doubt.fact for doubt in self.table.doubts), *self.table.warnings, *self.score.warnings]

    def as_json(self, source: str, voice: Voice) -> dict[str, Any]:
        score, say = self.score, self.table.speaker(voice)
        data: dict[str, object] = {
            "source": source,
            "game": self.table.game.name,
            "target": score.target,
            "winners": list(score.winners),
            "outcome": say(score.outcome),
            "warnings": [*map(say, self.warnings)],
            "unsure": bool(self.table.doubts),
            "city": self.table.city,
            "code": self.table.code,
            "results": [
                {"player": result.player, "total": result.total, "lines": [_line(x, say) for x in result.lines]}
                for result in score.results
            ],
            **score.extra,
        }
        if check := self.check:
            data["verdict"] = check.verdict
            data["undecided"] = say(check.undecided) or None
            data["problems"] = [_problem(found, say) for found in check.problems]
            data["doubtful"] = [_problem(found, say) for found in check.doubtful]
            data["build"] = None if check.build is None else [dict(step.move) for step in check.build]
        return data


def score(table: Table) -> Report:
    """The report's table is the one to keep: it has the claim and the doubts that the talk around it left."""
    if table.missing:
        raise _lacking(table, table.missing)
    try:
        scored = table.game.score(table.state, table.deck)
    except Unscorable as lack:
        raise _lacking(table, lack.fact) from None
    return Report(with_talk_judged(table, scored), scored)


def settled(table: Table) -> Table:
    """The table as a report would hold it, for whoever keeps or shows one without scoring it."""
    try:
        return score(table).table if table.mentions or table.rival_states else table
    except CitydeckError:
        return table


def _lacking(table: Table, fact: Fact) -> CitydeckError:
    wording = table.game.wording
    return CitydeckError(*(Fact("parts", parts=[cause]).within(wording) for cause in (fact, *table.warnings)))


def check_time_limit(time_limit: float) -> None:
    if not 0 <= time_limit < float("inf"):
        raise CitydeckError("the time limit must be a number of seconds, 0 or more")


def verify(table: Table, time_limit: float = TIME_LIMIT) -> Report:
    check_time_limit(time_limit)
    report = score(table)
    table = report.table
    check = table.game.verify(table.state, table.deck, report.score, time_limit)
    if table.doubts:
        check = doubted(check, table.doubts, table.game.firm_rules)
    return report._replace(check=check)


def _cells(cells: Iterable[Cell]) -> list[list[int]]:
    return [list(cell) for cell in cells]


def _line(line: Line, say: Speaker) -> dict[str, object]:
    def part(item: Line | Part) -> dict[str, object]:
        return {"points": item.points, "reason": say(item.reason), "cells": _cells(item.cells)}

    return {"id": line.id, "label": say(line.label), **part(line), "parts": [*map(part, line.parts)]}


def _problem(found: Problem, say: Speaker) -> dict[str, object]:
    data: dict[str, object] = {"rule": found.rule, "message": say(found.message), "cells": _cells(found.cells)}
    return data if found.player is None else {**data, "player": found.player}
