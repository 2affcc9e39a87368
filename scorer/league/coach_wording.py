"""What the coach of any game says, in words."""

from scorer.facts import Fact, Wording

WORDING = Wording(
    {
        "no-coach": "{game} has no coach.",
        "no-advice": "the coach cannot work with this table. {why:join }",
        "par": "Par is {total}, against a target of {target}.",
        "par-is-no-maximum": "Par is the best city that a search found. The search knew the whole order, which a "
        "player does not, and par is no proven maximum: a higher claim may well be right.",
        "hurried": "The clock cut the search short, so another run may find something else.",
        "hints": "The total is now {total}. The best moves:",
        "hint": "{move}: {gain:signed}, to {total}. It {why}.",
        "hints-look-ahead": "Each total is the one just after the move. The moves are ranked by where they lead, "
        "with the cards that you know, so one that gains less may come first.",
        "one-better": "The total is {total}. One card could have done better:",
        "none-better": "The total is {total}, and no one card would have scored more elsewhere.",
        "elsewhere": "Laid: {was}. Better: {move}. That gains {gain}, for a total of {total}.",
        "laid-early": "{move}, before the cards that cover part of it",
        "covered-blocks": "A finished city does not show what its cards cover. The coach works from one way to build "
        "it, which may not be yours.",
    }
)


def fact(id: str, /, **values: object) -> Fact:
    """A fact that carries these phrases with it."""
    return Fact(id, **values).within(WORDING)
