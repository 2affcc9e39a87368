"""Suggests what each card should add to the target, from the totals of many games."""

from collections import defaultdict
from collections.abc import Mapping

from scorer.playtest.trial import CardId

Played = tuple[tuple[CardId, ...], int]  # A game's cards, and its total.
AIM = 0.625  # The share of games that the program should win: midway between a half and three quarters.
_DOUBT = 3  # A card is taken to bring just its own points and an even share of the rest, as firmly as by so many games.
_SWEEPS = 30
_MOST_SLACK, _SLACK_STEPS = 20, 10  # Points for each card, and the steps that are tried within each point.


def fair_targets(games: Mapping[Played, int], points: Mapping[CardId, float]) -> dict[CardId, int]:
    """`games` says how often each came, and `points` what each card scored on average.

    Each target is the card's worth less one slack for all, with which these games would have been won at AIM.
    """
    worths, count = _worths(games, points), sum(games.values())

    def with_slack(steps: int) -> dict[CardId, int]:
        return {card: round(worth - steps / _SLACK_STEPS) for card, worth in worths.items()}

    def miss(steps: int) -> float:
        targets = with_slack(steps)
        won = sum(times for (cards, total), times in games.items() if total >= sum(targets[card] for card in cards))
        return abs(won / count - AIM)

    most = _MOST_SLACK * _SLACK_STEPS
    return with_slack(min(sorted(range(-most, most), key=abs), key=miss))


def _worths(games: Mapping[Played, int], points: Mapping[CardId, float]) -> dict[CardId, float]:
    """What each card adds to a total, by ridge regression.

    That is more than its own points, or less: to chase them, a player gives up others.
    """
    unexplained = {game: game[1] - sum(points[card] for card in game[0]) for game in games}
    places = sum(times * len(cards) for (cards, _), times in games.items())
    share = sum(times * unexplained[game] for game, times in games.items()) / places
    errors = {game: rest - share * len(game[0]) for game, rest in unexplained.items()}
    games_of = defaultdict(list)
    for game in sorted(games):
        for card in game[0]:
            games_of[card].append(game)
    extra = dict.fromkeys(points, 0.0)
    for _ in range(_SWEEPS):
        for card, own in games_of.items():
            pull = sum(games[game] * errors[game] for game in own) - _DOUBT * extra[card]
            change = pull / (sum(games[game] for game in own) + _DOUBT)
            extra[card] += change
            for game in own:
                errors[game] -= change
    return {card: points[card] + share + extra[card] for card in points}
