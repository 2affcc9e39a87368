"""Scores or checks a table, and judges the claims and doubts that came with it."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from typing import Any, NamedTuple, cast

from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.game import SomeState
from scorer.grid import Cell
from scorer.languages.speaker import PLAIN, Speaker, Voice
from scorer.results import Check, Line, Part, Problem, Score, Unscorable
from scorer.stated import Doubt
from scorer.table import Table

TIME_LIMIT = 2.0


class Status(NamedTuple):
    """How a table stands. Whatever shows a table shows this, and decides none of it again."""

    over: bool
    verdict: str | None  # None if it was not checked.
    has_result: bool  # Whether it is over, and neither unsure nor found illegal.
    winners: Sequence[str]  # Nobody, without a result.
    headline: Fact

    @property
    def verdict_name(self) -> Fact:
        return Fact(f"verdict-{self.verdict or 'unchecked'}")


class Report(NamedTuple):
    table: Table
    score: Score
    check: Check | None = None

    @property
    def warnings(self) -> list[Message]:
        return [*(doubt.fact for doubt in self.table.doubts), *self.table.warnings, *self.score.warnings]

    @property
    def other_warnings(self) -> list[Message]:
        """Without those that the check reports as problems, for whatever shows both."""
        found = [*self.check.problems, *self.check.doubtful] if self.check else []
        say = self.table.speaker(PLAIN)
        said = {say(own.message) for own in found}
        return [warning for warning in self.warnings if not said or say(warning) not in said]

    @property
    def status(self) -> Status:
        table, score, check = self
        over = score.over if table.over is None else table.over
        is_unsure = any(doubt.is_about_cards for doubt in table.doubts)
        is_illegal = bool(check and check.illegal)
        headline = score.outcome
        if score.results and (is_illegal or is_unsure or (score.over and not over)):
            id = "status-illegal" if is_illegal else "status-unsure" if is_unsure else "status-in-progress"
            headline = Fact(id, totals=totals_of(score))
        if difficulty := table.stanzas[0].keys.get("difficulty"):
            headline = Fact("played-on", headline=headline, difficulty=Fact(f"opolis.{difficulty}"))
        has_result = over and not (is_unsure or is_illegal)
        return Status(over, check and check.verdict, has_result, score.winners if has_result else [], headline)

    def as_json(self, source: str, voice: Voice) -> dict[str, Any]:
        score, status, say = self.score, self.status, self.table.speaker(voice)
        data: dict[str, object] = {
            "source": source,
            "game": self.table.game.name,
            "target": score.target,
            "winners": list(score.winners),
            "outcome": say(score.outcome),
            "status": status._asdict() | {"winners": list(status.winners), "headline": say(status.headline)},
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
            data["pairing"] = (check.pairing or None) if check.build else None
            data["claim"] = check.claim or None
            data["checked"] = [*map(say, check.checked)]
            data["on_trust"] = [*map(say, check.on_trust)]
        return data


def totals_of(score: Score) -> list[Message]:
    """With no word of who won."""
    totals = {result.player: str(result.total).replace("-", "−") for result in score.results}
    if score.target is None:
        return [Fact("own-total", player=player, total=total) for player, total in totals.items()]
    return [Fact("of-target", total=total, target=score.target) if score.target else total for total in totals.values()]


def score(table: Table) -> Report:
    """The report's table is the one to keep: it has the claim that counts, and all warnings about its grid."""
    if table.missing:
        from scorer.template import Template

        raise CitydeckError(table.missing, *table.warnings).showing(*Template(table.game, table.deck).how_it_starts())
    try:
        scored = table.game.score(table.state, table.deck)
    except Unscorable as lack:
        raise CitydeckError(lack.fact, *table.warnings) from None
    return Report(_with_rows_checked(_with_claims_chosen(table, scored)), scored)


def with_claims_resolved(table: Table) -> Table:
    """The table as a report would hold it, for whoever keeps or shows one without scoring it."""
    try:
        return score(table).table if table.is_ragged or table.rival_states else table
    except CitydeckError:
        return table


def check_time_limit(time_limit: float) -> None:
    if not 0 <= time_limit < float("inf"):
        raise CitydeckError(Fact("league.bad-time-limit"))


def verify(table: Table, time_limit: float = TIME_LIMIT) -> Report:
    check_time_limit(time_limit)
    report = score(table)
    table = report.table
    check = table.game.verify(table.state, table.deck, report.score, time_limit)
    claim = "wrong" if check.wrong_claims else check.claim or ("matched" if table.has_claim else "none")
    check = check._replace(claim=claim)
    if table.doubts:
        check = _doubted(check, table.doubts, table.game.firm_rules)
    return report._replace(check=check)


def score_for_sheet(table: Table) -> Report:
    """A sheet is handed on as a result, so an illegal table gets its verdict even if none was asked for."""
    checked = verify(table)
    return checked if checked.status.verdict == "illegal" else checked._replace(check=None)


def _cells(cells: Iterable[Cell]) -> list[list[int]]:
    return [list(cell) for cell in cells]


def _line(line: Line, say: Speaker) -> dict[str, object]:
    def part(item: Line | Part) -> dict[str, object]:
        return {"points": item.points, "reason": say(item.reason), "cells": _cells(item.cells)}

    return {"id": line.id, "label": say(line.label), **part(line), "parts": [*map(part, line.parts)]}


def _problem(found: Problem, say: Speaker) -> dict[str, object]:
    data: dict[str, object] = {"rule": found.rule, "message": say(found.message), "cells": _cells(found.cells)}
    return data if found.player is None else {**data, "player": found.player}


def _doubted(check: Check, doubts: Sequence[Doubt], firm_rules: Collection[str]) -> Check:
    """The check, made undecided. A problem that a misread cell could have caused is shown, but convicts nobody."""
    about_cards = [doubt for doubt in doubts if doubt.is_about_cards]

    def stands(problem: Problem) -> bool:
        values = problem.fact.values
        bearing = [d for d in about_cards if problem.player in (None, d.player) or values.get("across_players")]
        if problem.rule in firm_rules or (problem.rule == "claim-line" and values["line"] in firm_rules):
            return not any(set(d.cells) & set(problem.cells) or values.get("key") in d.parts for d in bearing)
        return not bearing

    wrong_claims = [*filter(stands, check.wrong_claims)]
    return check._replace(
        illegal=[*filter(stands, check.illegal)],
        wrong_claims=wrong_claims,
        claim="unchecked" if check.wrong_claims and not wrong_claims else check.claim,
        doubtful=[problem for problem in check.problems if not stands(problem)],
        undecided=Fact("unsure-table"),
    )


def _with_claims_chosen(table: Table, score: Score) -> Table:
    """Of two claims for one thing, a wrong one is kept, so that the code and the saved city get the same verdict."""
    if not table.rival_states:
        return table
    states = cast(list[SomeState], [table.state, *table.rival_states])
    return table.with_state(max(states, key=lambda own: len(table.game.verify(own, table.deck, score, 0).wrong_claims)))


def _with_rows_checked(table: Table) -> Table:
    """With a warning if a row of its grid seems to lack its leading dots."""
    if not table.is_ragged:
        return table
    checked = copy(table)
    checked.is_ragged = False
    checked.warnings = [*table.warnings, *filter(None, [table.game.missing_dots(table.state, table.deck)])]
    return checked
