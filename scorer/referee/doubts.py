"""What a referee may still say of a table that is partly unsure."""

from collections.abc import Collection, Sequence

from scorer.facts import Fact
from scorer.results import Check, Problem
from scorer.stated import CLAIM, Doubt


def doubted(check: Check, doubts: Sequence[Doubt], firm_rules: Collection[str]) -> Check:
    """The check, made undecided. A problem that a misread cell could have caused is shown, but convicts nobody."""
    about_cards = [doubt for doubt in doubts if doubt.cells or {*doubt.parts} != {CLAIM}]

    def stands(problem: Problem) -> bool:
        values = problem.fact.values
        bearing = [d for d in about_cards if problem.player in (None, d.player) or values.get("across_players")]
        if problem.rule in firm_rules or (problem.rule == "claim-line" and values["line"] in firm_rules):
            return not any(set(d.cells) & set(problem.cells) or values.get("key") in d.parts for d in bearing)
        return not bearing

    return check._replace(
        illegal=[*filter(stands, check.illegal)],
        wrong_claims=[*filter(stands, check.wrong_claims)],
        doubtful=[problem for problem in check.problems if not stands(problem)],
        undecided=Fact("unsure-table"),
    )
