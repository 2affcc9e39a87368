"""Compares what was claimed with the score, alike in every game."""

from collections.abc import Mapping, Sequence

from scorer.results import Problem, Result, Score
from scorer.words import listed

TOTAL = "total"
Claims = Mapping[str, int]  # By line id, or TOTAL.


def wrong_claims(claims: Claims, result: Result, named: bool = True) -> list[Problem]:
    player = result.player if named else None
    whose = f"{player}: " if named else ""
    problems = []
    if claims.get(TOTAL, result.total) != result.total:
        message = f"{whose}The claimed total is {claims[TOTAL]}, but the total is {result.total}."
        problems.append(Problem("claim-total", message, (), player))
    for line in result.lines:
        if claims.get(line.id, line.points) != line.points:
            message = f"{whose}The claim for '{line.id}' is {claims[line.id]}, but it scores {line.points}."
            problems.append(Problem("claim-line", message, line.cells, player))
    return problems


def wrong_winner(claimed: Sequence[str], score: Score) -> list[Problem]:
    if not claimed or set(claimed) == set(score.winners):
        return []
    return [Problem("claim-winner", f"The win is claimed for {listed(claimed)}. In fact: {score.outcome}")]
