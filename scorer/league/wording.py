"""The facts of deals, standings, the log and the coach, in words."""

from scorer.facts import Fact, Wording

_DEALS = {
    "terms": "{terms:join; }",
    "aim": "Target {target}. Difficulty: {settings:join; }.",
    "conditions": "Conditions {cards:and}",
    "order": "order {cards:join }",
    "no-dealt-game": "no game in this card database has deals.",
    "no-deals": "this is a table of {game}, which has no deals.",
    "no-deal": "this cannot be a deal. {why}",
    "unsure-deal": "Its conditions are unsure.",
    "bad-seed": "a seed is any text of 1 to {most} characters.",
    "all-won": "the log has a win for every combination that would do.",
    "not-this-deal": "This is not the game that was dealt: {reasons:join; }.",
    "other-game": "it is a table of {own}, not of {dealt}",
    "other-edition": "it was scored with another edition of the cards",
}

WORDING = Wording(_DEALS)


def fact(id: str, /, **values: object) -> Fact:
    """A fact that carries these phrases with it."""
    return Fact(id, **values).within(WORDING)
