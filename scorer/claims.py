"""A claimed total and claimed lines: read, written and compared alike in every game."""

from collections.abc import Iterable, Mapping, Sequence

from scorer.reading.reader import Reader
from scorer.reading.sections import Section
from scorer.results import Problem, Result, Score
from scorer.words import listed, squeezed, suggestion

TOTAL = "total"
Claims = Mapping[str, int]  # By line id, or TOTAL.


def read_claims(reader: Reader, section: Section, line_ids: Iterable[str]) -> Claims:
    ids = [TOTAL, *line_ids]
    by_form = {squeezed(id): id for id in ids}
    claims: dict[str, int] = {}
    for entry in section.family("claim"):
        name = entry.key.removeprefix("claim").strip() or TOTAL
        id = by_form.get(squeezed(name))
        if id is None:
            reader.key_fault(entry, f"this score has no such line. {suggestion(name, ids)}")
        elif entry.value:
            points = reader.number(entry, negative=True)
            if claims.setdefault(id, points) != points:
                reader.fault(entry, f"this is a second claim for '{id}'. Keep one.")
    return {id: claims[id] for id in ids if id in claims}


def claim_keys(claims: Claims) -> dict[str, str]:
    return {"claim" if id == TOTAL else f"claim {id}": str(points) for id, points in claims.items()}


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
