"""Par against greedy play on seeded deals, and the search's speed against the scorer's.

Give the folder of an unpacked release 1 to compare with that release's scorer too.
"""

import json
import statistics
import subprocess
import sys
import time

from benchmarks.measure import ROOT
from cli.coach import TIME_LIMIT
from scorer.database.load import load
from scorer.league.deals import make_deal
from scorer.reading.tables import NO_OVERRIDES
from scorer.sprawlopolis.coach import WORK_A_SECOND
from scorer.sprawlopolis.game import GAME
from scorer.sprawlopolis.notation import write
from scorer.sprawlopolis.par import search
from scorer.sprawlopolis.position import Position
from scorer.sprawlopolis.totals import Totals
from scorer.writing import city_text

DEALS = 100
LONGER = 10  # So many of them are searched for four times as long too.
# Only the rules are timed, and not the reading or the JSON. It runs in either release's folder.
_SCORER = """
import json, sys, time
from citydeck import load, read_text
from scorer.report import score
tables = [read_text(text, load()) for text in json.load(sys.stdin)]
start = time.process_time()
for table in tables * 3:
    score(table)
print((time.process_time() - start) / len(tables) / 3)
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


def main() -> None:
    deals = [*map(dealt, range(DEALS))]
    games = [*map(greedy, deals)]
    base = [game[-1].total() for game in games]
    wins = sum(total >= sum(c.number for c in deal.state.conditions) for total, deal in zip(base, deals, strict=True))
    print(f"greedy: mean {statistics.mean(base):.1f}, {wins} wins", flush=True)
    pars(deals, TIME_LIMIT / 10, base)
    a_city = pars(deals, TIME_LIMIT, base)
    # Cities of every size, as the search meets them.
    met = [game[at % len(game)].state._replace(order=(), pairing="any") for at, game in enumerate(games)]
    texts = json.dumps([f"game: sprawlopolis\n{city_text(write(state))}" for state in met])
    for folder in (str(ROOT), *sys.argv[1:]):
        run = subprocess.run([sys.executable, "-c", _SCORER], input=texts, cwd=folder, capture_output=True, text=True)
        run.check_returncode()
        print(f"the search totals a city {float(run.stdout) / a_city:.0f}x as fast as the scorer in {folder}")
    pars(deals[:LONGER], 4 * TIME_LIMIT, base)


if __name__ == "__main__":
    main()
