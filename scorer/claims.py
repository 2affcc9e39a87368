"""Compares what was claimed with the score, alike in every game."""

from collections.abc import Sequence

from scorer.facts import Fact
from scorer.results import Problem, Result, Score, problem
from scorer.stated import TOTAL, Claims


def _compared(claimed: int, points: int) -> dict[str, object]:
    gap = Fact("too-high" if claimed > points else "too-low", by=abs(claimed - points))
    return {"claimed": claimed, "points": points, "gap": gap}


def wrong_claims(claims: Claims, result: Result, named: bool = True) -> list[Problem]:
    problems = []
    if claims.get(TOTAL, result.total) != result.total:
        problems.append(problem("claim-total", **_compared(claims[TOTAL], result.total)))
    for line in result.lines:
        if claims.get(line.id, line.points) != line.points:
            values = _compared(claims[line.id], line.points)
            problems.append(problem("claim-line", line.cells, line=line.id, label=line.label, **values))
    return [found._replace(player=result.player if named else None) for found in problems]


def wrong_winner(claimed: Sequence[str], score: Score) -> list[Problem]:
    if not claimed or set(claimed) == set(score.winners):
        return []
    return [problem("claim-winner", claimed=claimed, outcome=score.outcome)]
