"""Asks the coach about a table, and gives the answer as facts and as JSON."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from scorer import referee
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.languages.speaker import Voice
from scorer.opolis.coach.advice import Advice, Option, advise
from scorer.opolis.deck import Deck
from scorer.opolis.state import State
from scorer.table import Table


class Coached(NamedTuple):
    table: Table
    advice: Advice
    total: int  # As the table lies.
    target: int
    warnings: list[Message]

    def line(self, option: Option) -> Fact:
        gain = {"gain": option.total - self.total, "total": option.total}
        if option.was is None:
            return Fact("coach.hint", move=option.step.fact, why=option.why, **gain)
        shown = self.table.with_state(option.state).boards[0].tiles
        on_top = all(shown[cell].text == text for cell, text in option.step.lays.items())
        move = option.step.fact if on_top else Fact("coach.laid-early", move=option.step.fact)
        return Fact("coach.elsewhere", was=option.was.fact, move=move, **gain)

    @property
    def headline(self) -> Fact:
        if par := self.advice.par:
            return Fact("coach.par", total=par.total, target=self.target)
        if self.advice.hints:
            return Fact("coach.hints", total=self.total)
        return Fact("coach.one-better" if self.advice.elsewhere else "coach.none-better", total=self.total)

    @property
    def cautions(self) -> Iterator[Fact]:
        advice = self.advice
        yield Fact(
            "coach.par-is-no-maximum"
            if advice.par
            else "coach.hints-look-ahead"
            if advice.hints
            else "coach.covered-blocks"
        )
        yield from advice.cautions
        if advice.hurried:
            yield Fact("coach.hurried")

    def as_json(self, source: str, voice: Voice) -> dict[str, Any]:
        say, advice = self.table.speaker(voice), self.advice
        data: dict[str, Any] = {"source": source, "game": self.table.game.name, "target": self.target}
        data |= {"cautions": [*map(say, self.cautions)], "warnings": [*map(say, self.warnings)]}
        if par := advice.par:
            built = self.table.with_state(par.state)
            found = {"total": par.total, "city": built.city, "code": built.code, "hurried": advice.hurried}
            return data | {"par": {**found, "build": [dict(step.move) for step in par.build]}}

        def option_json(option: Option) -> dict[str, Any]:
            move = {**option.step.move, "total": option.total, "gain": option.total - self.total}
            if option.was:
                return move | {"was": dict(option.was.move), "city": self.table.with_state(option.state).city}
            return move | {"outlook": round(option.outlook or 0, 2), "why": say(option.why)}

        options = [*map(option_json, advice.hints or advice.elsewhere or ())]
        told = {"hints": options} if advice.hints else {"better": next(iter(options), None)}
        return data | {"total": self.total} | told


def coach(table: Table, time_limit: float, patience: float | None = None) -> Coached:
    """With `patience`, the time limit sets only the amount of work, which may take that long."""
    referee.check_time_limit(time_limit)
    if not isinstance(table.state, State):
        raise CitydeckError(Fact("coach.no-coach", game=table.game.title))
    advice = advise(table.state, cast(Deck, table.deck), time_limit, patience or time_limit)
    if advice.refusals:
        raise CitydeckError(Fact("coach.no-advice", why=advice.refusals))
    target = table.state.target
    if advice.par:
        return Coached(table, advice, 0, target, [*(doubt.fact for doubt in table.doubts), *table.warnings])
    scored = referee.score(table)
    return Coached(table, advice, scored.score.results[0].total, target, scored.warnings)
