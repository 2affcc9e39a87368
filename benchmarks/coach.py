"""Par against greedy play on seeded deals, and the search's speed against the scorer's.

Give the folder of an unpacked release 1 to compare with that release's scorer too.
"""

import json
import statistics
import subprocess
import sys
import time

from benchmarks.measure import ROOT
from benchmarks.simulate.sprawlopolis import GAME
from scorer.database.load import load
from scorer.formats.city_file import city_text
from scorer.league import COACH_SECONDS
from scorer.league.deals import make_deal
from scorer.opolis.coach.advice import WORK_A_SECOND
from scorer.opolis.coach.bitboard import forget
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.par import search
from scorer.opolis.notation import write
from scorer.opolis.position import Position
from scorer.reading.tables import NO_OVERRIDES

DEALS = 100
LONGER = 10  # So many of them are searched for four times as long too.
# The CPU time of one city: its rules alone, and the whole public call. It runs in either release's folder.
_SCORER = """
import json, sys, time
import citydeck
from scorer.referee.report import score
texts = json.load(sys.stdin)
for job, cities in (score, [citydeck.read_text(text, citydeck.load()) for text in texts]), (citydeck.score, texts):
    start = time.process_time()
    for city in cities * 3:
        job(city)
    print((time.process_time() - start) / len(cities) / 3)
"""


def dealt(seed: int) -> Position:
    state, deck = make_deal(load(), str(seed), NO_OVERRIDES).table.state_of(GAME), load().deck(GAME)
    assert state
    return Position.dealt(deck, state, state.dealt_faces(deck))


def greedy(position: Position) -> list[Position]:
    """Each position of the game that always takes the highest total."""
    totals, played = Totals(position.state), []
    while not position.over:
        moves = position.legal_moves()
        position = position.play(max(zip(totals.of_moves(position, moves), moves, strict=True), key=lambda o: o[0])[1])
        played.append(position)
    return played


def pars(deals: list[Position], time_limit: float, base: list[int]) -> float:
    """Prints their row, and gives the CPU time of one city. With no deadline, other load cannot change a par."""
    totals, seconds, cities = [], [], 0
    for deal in deals:
        start = time.process_time()
        found = search(deal, WORK_A_SECOND * time_limit, float("inf"))
        seconds.append(time.process_time() - start)
        totals.append(found.position.total())
        cities += found.cities
    wins = sum(total >= sum(c.number for c in deal.state.conditions) for total, deal in zip(totals, deals, strict=True))
    gains = [total - own for total, own in zip(totals, base, strict=False)]
    print(
        f"{len(deals)} deals at {time_limit:g} s: mean {statistics.mean(totals):.1f}, {wins} wins, "
        f"{statistics.mean(gains):+.1f} over greedy ({statistics.mean(gains[:LONGER]):+.1f} on the first {LONGER}); "
        f"CPU: median {statistics.median(seconds) / time_limit:.2f}x, most {max(seconds) / time_limit:.2f}x the limit",
        flush=True,
    )
    return sum(seconds) / cities


def speeds(games: list[list[Position]], searching: float) -> None:
    """On cities of every size. `searching` has the search's other work in it too: choosing moves, and playing them."""
    forget()
    met = [game[at % (len(game) - 1)] for at, game in enumerate(games)]
    moves = [position.legal_moves() for position in met]
    after = [position.play(own[0]).state._replace(order=()) for position, own in zip(met, moves, strict=True)]
    texts = json.dumps([f"game: sprawlopolis\n{city_text(write(state._replace(pairing='any')))}" for state in after])
    for folder in (str(ROOT), *sys.argv[1:]):
        start = time.process_time()
        cities = sum(len(Totals(at.state).of_moves(at, own)) for at, own in zip(met, moves, strict=True))
        totalling = (time.process_time() - start) / cities
        forget()
        times = subprocess.check_output([sys.executable, "-c", _SCORER], input=texts, cwd=folder, text=True).split()
        for name, seconds in zip(("its rules alone", "citydeck.score"), map(float, times), strict=True):
            print(f"{folder}, {name}: totalling is {seconds / totalling:.0f}x, searching {seconds / searching:.0f}x")


def main() -> None:
    deals = [*map(dealt, range(DEALS))]
    games = [*map(greedy, deals)]
    base = [game[-1].total() for game in games]
    wins = sum(total >= sum(c.number for c in deal.state.conditions) for total, deal in zip(base, deals, strict=True))
    print(f"greedy: mean {statistics.mean(base):.1f}, {wins} wins", flush=True)
    pars(deals, COACH_SECONDS / 10, base)
    speeds(games, pars(deals, COACH_SECONDS, base))
    pars(deals[:LONGER], 4 * COACH_SECONDS, base)


if __name__ == "__main__":
    main()
