"""A checked table as a game of the log, and what a log adds up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from scorer.database.load import Database, load
from scorer.formats.log import Logged, id_of
from scorer.league.challenge import Combination, challenge_of
from scorer.referee.report import Report


def logged(report: Report, today: date) -> Logged:
    table, score, check = report
    assert check
    played = today
    with suppress(ValueError):
        played = date.fromisoformat(table.about.get("date", ""))
    challenge = challenge_of(table.game)
    terms = challenge.terms(table.state) if challenge else None
    # One table is one game, whenever it is added and whatever is claimed. But with no city, two games may end alike.
    has_city = any(board.tiles for board in table.boards)
    return Logged(
        id_of(table.unclaimed_code if has_city else f"{table.unclaimed_code}\n{played}"),
        played.isoformat(),
        table.game.name,
        check._replace(wrong_claims=()).verdict,
        table.about.get("title", ""),
        {result.player: result.total for result in score.results},
        [] if not terms and len(score.results) == 1 else list(score.winners),
        list(terms.conditions) if terms else [],
        terms.difficulty if terms else "",
        score.target,
        table.code,
    )


def _counting(games: Iterable[Logged]) -> list[Logged]:
    return [game for game in games if game.verdict == "valid"]


def won_combinations(games: Iterable[Logged], name: str) -> set[Combination]:
    return {tuple(sorted(game.conditions)) for game in _counting(games) if game.game == name and game.winners}


class Best(NamedTuple):
    """Of one difficulty where a team plays for a target, and otherwise of one player."""

    game: str
    of: str
    played: int
    won: int
    total: int
    id: str


class Rate(NamedTuple):
    condition: int
    name: str
    played: int
    won: int


class Tally(NamedTuple):
    games: int
    counted: int
    bests: Sequence[Best]
    rates: Sequence[Rate]
    combinations: dict[Combination, str]  # Every one: "won", "played" or "".


def tally(games: Sequence[Logged], database: Database) -> Tally:
    counting = _counting(games)
    rates: list[Rate] = []
    combinations: dict[Combination, str] = {}
    for game in database.all_games():
        if (challenge := challenge_of(game)) and not combinations:
            deck, own = database.deck(game), [one for one in counting if one.game == game.name]
            played = Counter(number for one in own for number in one.conditions)
            won = Counter(number for one in own if one.winners for number in one.conditions)
            rates = [Rate(n, name, played[n], won[n]) for n, (name, _) in challenge.conditions(deck).items()]
            reached = {tuple(sorted(one.conditions)): "played" for one in own}
            reached |= dict.fromkeys(won_combinations(own, game.name), "won")
            combinations = {numbers: reached.get(numbers, "") for numbers in challenge.combinations(deck)}
    return Tally(len(games), len(counting), _bests(counting), rates, combinations)


def _bests(games: Iterable[Logged]) -> list[Best]:
    results = defaultdict(list)
    for game in games:
        for player, total in game.totals.items():
            of = game.difficulty or player
            results[game.game, of.casefold()].append(Best(game.game, of, 1, player in game.winners, total, game.id))
    bests = []
    for (name, _), own in sorted(results.items()):
        better = min if name in load().games and load().game(name).fewest_wins else max
        best = better(own, key=lambda result: result.total)
        bests.append(best._replace(played=len(own), won=sum(result.won for result in own)))
    return bests
