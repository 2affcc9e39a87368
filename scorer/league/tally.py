"""What a log adds up to. Each game is counted apart from the others."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import comb
from typing import NamedTuple, cast

from scorer.database.load import Database, load
from scorer.formats.log import COACH, Play
from scorer.league.identity import team_key
from scorer.opolis.dealing import Combination
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck


def counting(plays: Iterable[Play]) -> list[Play]:
    return [play for play in plays if play.verdict == "valid" and play.assisted != COACH]


def won_combinations(plays: Iterable[Play], game: str) -> set[Combination]:
    return {tuple(sorted(play.conditions)) for play in counting(plays) if play.game == game and play.winners}


class Best(NamedTuple):
    game: str
    of: str  # A difficulty where a team plays for a target, and otherwise a player.
    played: int
    won: int
    total: int
    id: str


class Rate(NamedTuple):
    condition: int
    name: str
    played: int
    won: int


class Progress(NamedTuple):
    """How far the plays of one game with deals have got through its conditions."""

    game: str
    title: str
    rates: Sequence[Rate]  # Of every condition.
    combinations: int
    played: Sequence[Combination]
    won: Sequence[Combination]


class Tally(NamedTuple):
    games: int
    counted: int
    bests: Sequence[Best]
    progress: Sequence[Progress]  # For each game with deals in the card database.


def tally(plays: Sequence[Play], database: Database) -> Tally:
    counted, progress = counting(plays), []
    for game in database.all_games():
        if game.has_deals:
            cards = cast(Deck, database.deck(game)).cards
            own = [play for play in counted if play.game == game.name]
            played = Counter(number for play in own for number in play.conditions)
            won = Counter(number for play in own if play.winners for number in play.conditions)
            rates = [Rate(number, card.name, played[number], won[number]) for number, card in cards.items()]
            chosen = {tuple(sorted({*play.conditions})) for play in own if {*play.conditions} <= cards.keys()}
            full = sorted(numbers for numbers in chosen if len(numbers) == CONDITIONS_IN_PLAY)
            wins = sorted(won_combinations(own, game.name).intersection(full))
            progress.append(Progress(game.name, game.title, rates, comb(len(cards), CONDITIONS_IN_PLAY), full, wins))
    return Tally(len(plays), len(counted), _bests(counted), progress)


def _bests(plays: Iterable[Play]) -> list[Best]:
    results = defaultdict(list)
    for play in plays:
        for player, total in play.totals.items():
            of = play.difficulty or player
            results[play.game, team_key(of)].append(Best(play.game, of, 1, player in play.winners, total, play.id))
    bests = []
    for (name, _), own in results.items():
        better = min if name in load().games and load().game(name).fewest_wins else max
        best = better(own, key=lambda result: result.total)
        bests.append(best._replace(played=len(own), won=sum(result.won for result in own)))
    return sorted(bests, key=lambda best: (best.game, best.of.casefold()))
