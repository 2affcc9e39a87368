"""The facts of deals, standings, the log and the coach, in words."""

from scorer.facts import Fact, Wording

_DEALS = {
    "terms": "{terms:join; }",
    "aim": "Target {target}. Difficulty: {settings:join; }.",
    "conditions": "Conditions {cards:and}",
    "order": "an order that starts with card {card}",
    "no-dealt-game": "no game in this card database has deals.",
    "no-deals": "this is a table of {game}, which has no deals.",
    "no-deal": "this cannot be a deal. {why}",
    "unsure-deal": "Its conditions are unsure.",
    "no-order": "It has no order of cards.",
    "call-start": "This card starts the city.",
    "call-hand": "Turn {turn}: these are the hand.",
    "call-next": "Turn {turn}: this card joins the hand.",
    "call-last": "Turn {turn}: the last card joins the hand. Then lay the rest.",
    "bad-seed": "a seed is any text of 1 to {most} characters.",
    "all-won": "the log has a win for every combination that would do.",
    "not-this-deal": "This is not the game that was dealt: {reasons:join; }.",
    "other-game": "it is a table of {own}, not of {dealt}",
    "other-edition": "it was scored with other cards: another edition, or an expansion",
}
_COACH = {
    "no-coach": "{game} has no coach.",
    "no-advice": "the coach cannot work with this table. {why:join }",
    "par": "Par is {total}, against a target of {target}.",
    "par-is-no-maximum": "Par is the best city that a search found. The search knew the whole order, which a player "
    "does not, and par is no proven maximum: a higher claim may well be right.",
    "par-hurried": "The clock cut the search short, so another run may find another par.",
    "hints": "The total is now {total}. The best moves:",
    "hint": "{move}: {gain:signed}, to {total}",
    "hints-are-short-sighted": "Each total is the one just after the move. A move that gains less may prepare more.",
    "one-better": "The total is {total}. One card could have done better:",
    "none-better": "The total is {total}, and no one card would have scored more elsewhere.",
    "elsewhere": "Laid: {was}. Better: {move}. That gains {gain}, for a total of {total}.",
    "laid-early": "{move}, before the cards that cover part of it",
    "covered-blocks": "A finished city does not show what its cards cover. The coach works from one way to build "
    "it, which may not be yours.",
}
_STANDINGS = {
    "ranking-of": "{game}, target {target}. {terms}",
    "club": "{game}, over {games:# game|# games}",
    "total-columns": "Rank, Player, Total, Result, Entry, Notes",
    "club-columns": "Rank, Player, Wins, Games, Total, Average, Notes",
    "left-out-columns": "Entry, Why",
    "left-out": "Left out",
    "a-win": "win",
    "a-loss": "loss",
    "unread": "It cannot be read: {causes:join; }",
    "nothing-played": "It holds a deal or a set-up, but nothing that was played.",
    "not-valid": "{verdict}. {why:join }",
    "illegal": "Illegal",
    "wrong-claim": "A wrong claim",
    "undecided": "Undecided",
    "unfinished": "The game is not over.",
    "nobody-named": "It names no player.",
    "counts-once": "{player} counts once, with {best}, which scores at least as much.",
    "same-game": "It is the same game as {first}, which counts once.",
    "same-city": "The same city as {others:and}.",
    "more-players": "{count} more",
    "stand-in-name": "The entry names no players.",
    "played-alone": "{sources:and} {sources:lists|list} no other player, so no win is counted there.",
}
_LOG = {
    "logged-team": "{total} of {target}, a {result}; conditions {cards:and}, {difficulty}",
    "logged-totals": "{totals:join, }",
    "not-counted": "{told} ({verdict}, so not counted)",
    "log-size": "The log has {games:# game|# games}.",
    "log-uncounted": "{games:# is|# are} not valid, and not counted.",
    "log-combinations": "Of {all} combinations of conditions, {played} {played:is|are} played and {won} won.",
    "bests": "Bests",
    "bests-columns": "Game, Level or player, Played, Won, Best",
    "rates": "Wins by condition",
    "rates-columns": "Condition, Played, Won, Rate",
}

WORDING = Wording(_DEALS | _COACH | _STANDINGS | _LOG)


def fact(id: str, /, **values: object) -> Fact:
    """A fact that carries these phrases with it."""
    return Fact(id, **values).within(WORDING)
