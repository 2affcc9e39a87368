"""The facts of deals, standings and the log, in words."""

from scorer.facts import Fact, Wording

_DEALS = {
    "terms": "{terms:join; }",
    "aim": "Target {target}. Difficulty: {settings:join; }.",
    "conditions": "Conditions {cards:and}",
    "order": "an order that starts with card {card}",
    "no-dealt-game": "no game in this card database has deals.",
    "no-deals": "this is a table of {game}, which has no deals.",
    "not-dealt": "{game} has no deals.",
    "too-many-combinations": "these cards have more combinations of conditions than the limit of {most}, so one "
    "that is not yet won cannot be picked.",
    "several-deals": "It fits {deals:and} alike, and does not say which it was played from.",
    "no-deal": "this cannot be a deal. {why}",
    "unsure-deal": "Its conditions are unsure.",
    "no-order": "It has no order of cards.",
    "bad-seed": "a seed is any text of 1 to {most} characters.",
    "all-won": "the log has a win for every combination that would do.",
    "not-this-deal": "This is not the game that was dealt: {reasons:join; }.",
    "other-game": "it is a table of {own}, not of {dealt}",
    "other-edition": "it was scored with other cards: another edition, or an expansion",
}
_STANDINGS = {
    "ranking-of": "{game}, target {target}. {terms}",
    "club": "{game}, over {games:# game|# games}",
    "total-columns": "Rank, Player, Total, Result, Entry, Notes",
    "club-columns": "Rank, Player, Wins, Games, Total, Average, Notes",
    "left-out-columns": "Player, Entry, Why",
    "left-out": "Left out",
    "a-win": "win",
    "a-loss": "loss",
    "unread": "It cannot be read: {causes:join; }",
    "nothing-played": "It holds a deal or a set-up, but nothing that was played.",
    "not-valid": "{verdict} {why:join }",
    "illegal": "This table is illegal.",
    "wrong-claim": "This is a wrong claim.",
    "undecided": "This table is undecided.",
    "unfinished": "The game is not over.",
    "nobody-named": "It names no player.",
    "counts-once": "{player} counts once, with {kept}, which scores at least as much.",
    "same-game": "It is the same game as {kept}, which counts once.",
    "same-city": "The same city as {others:and}.",
    "mirrored-city": "A mirror image of the city of {others:and}.",
    "mirrors": "It is a mirror image of {other}, and may be the same game.",
    "too-alike": "It ends as {other} does, but says too little to tell if it is the same game. Both count.",
    "corrected-by": "It was corrected by {source}.",
    "true-total": "Ranked at its true total. {why}",
    "used-hints": "Played with the coach's hints.",
    "coach-built": "The coach built this city.",
    "other-names": "The table names {names}.",
    "undated": "Its date was not used: {why}",
    "no-result-in": "{count:# message or row holds|# messages or rows hold} no result, and {count:was|were} skipped.",
    "files-unread": "Pictures or files from {senders:and} were not read. Save any that is an entry, and add it.",
    "season": "Season, over {rounds} rounds",
    "season-best": "Season: each player's best {best} of {rounds} rounds",
    "season-columns": "Rank, Player, Points, Played",
    "more-players": "{count} more",
    "stand-in-name": "The entry names no players.",
    "played-alone": "{sources:and} {sources:lists|list} no other player, so no win is counted there.",
}
_LOG = {
    "logged-team": "{total} of {target}, a {result}; conditions {cards:and}, {difficulty}",
    "logged-totals": "{totals:join, }",
    "logged-hints": "{told}, with hints",
    "logged-coach": "{told} (the coach's city, so not counted)",
    "no-date": "{text:quoted} is not a whole date. Write it as in 2026-10-03 or 3 October 2026.",
    "two-dates": "{text:quoted} could be {dates:or}. Write the one that you mean.",
    "not-over": "This game is not over.",
    "add-again": "If you played the same table again, it can be added as another play.",
    "same-as": "It is now the same table as {id}. If that is the same play, remove one.",
    "game-lacking": "this play is of {game:quoted}, which is not in this card database.",
    "not-counted": "{told} ({verdict}, so not counted)",
    "log-size": "The log has {games:# game|# games}.",
    "log-uncounted": "{games:# is|# are} not counted.",
    "log-combinations": "Of {game}'s {all} combinations of conditions, {played} {played:is|are} played and {won} won.",
    "bests": "Bests",
    "bests-columns": "Game, Level or player, Played, Won, Best",
    "rates": "{game}: wins by condition",
    "rates-columns": "Condition, Played, Won, Rate",
}

WORDING = Wording(_DEALS | _STANDINGS | _LOG)


def fact(id: str, /, **values: object) -> Fact:
    """A fact that carries these phrases with it."""
    return Fact(id, **values).within(WORDING)
