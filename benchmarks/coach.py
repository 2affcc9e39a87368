"""The coach against one move ahead, on seeded deals. No search has a deadline, so load changes no total.

python -m benchmarks.coach [GAME] [DEALS] [PARTS], where PARTS is some of hints,quick,par,speed,wide.
"""

import statistics
import sys
import time
from collections.abc import Callable

from scorer.database.load import load
from scorer.league.deals import make_deal
from scorer.opolis.coach import COACH_SECONDS, par
from scorer.opolis.coach.advice import PAR_WIDTH_A_SECOND
from scorer.opolis.coach.beam import NEVER, Beam
from scorer.opolis.coach.bitboard import clear_caches
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.player import hints, known_of, opened, play_quickly
from scorer.opolis.game import of_family
from scorer.opolis.position import Position
from scorer.reading.tables import Overrides

DEALS = 100
PAR_DEALS = 10  # Par takes longer, and so has only the first few.
WIDE, WIDE_FROM = 1000, 1000  # The width that par is held against, and the first seed of those deals.


def dealt(seed: int, name: str | None = None) -> Position:
    table = make_deal(load(), str(seed), Overrides(name)).table
    game = of_family(load().game(table.game.name))
    state, deck = table.state_of(game), load().deck(game)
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


def by_first_hint(position: Position, seconds: list[float]) -> Position:
    """Each hint is searched from nothing, as the command does it. Adds each one's CPU time to `seconds`."""
    position = opened(position)
    while not position.over:
        start = time.process_time()
        move = hints(Beam(position.state), known_of(position))[0].move
        clear_caches()
        seconds.append(time.process_time() - start)
        position = position.play(move)
    return position


def row(name: str, play: Callable[[Position], Position], deals: list[Position], base: list[int]) -> None:
    start = time.process_time()
    totals = [play(deal).total() for deal in deals]
    seconds = (time.process_time() - start) / len(deals)
    wins = sum(total >= deal.state.target for total, deal in zip(totals, deals, strict=True))
    gains = [total - own for total, own in zip(totals, base, strict=False)]
    error = statistics.stdev(gains) / len(gains) ** 0.5
    print(
        f"{name}, {len(deals)} deals: mean {statistics.mean(totals):.2f}, {wins} wins, "
        f"{statistics.mean(gains):+.2f} ± {error:.2f} over one move ahead; {seconds:.2f} s of CPU a game",
        flush=True,
    )


def speed(games: list[list[Position]]) -> None:
    """The search's totals against the plain scorer's, on cities of every size."""
    met = [game[at % (len(game) - 1)] for at, game in enumerate(games)]
    moves = [position.legal_moves() for position in met]
    after = [position.play(own[0]) for position, own in zip(met, moves, strict=True)] * 5
    clear_caches()
    start = time.process_time()
    cities = sum(len(Totals(at.state).of_moves(at, own)) for at, own in zip(met, moves, strict=True))
    middle = time.process_time()
    plain = len([position.total() for position in after])
    ratio = (time.process_time() - middle) / plain / ((middle - start) / cities)
    print(f"the search totals a city {ratio:.0f} times as fast as the plain scorer")


def against_a_wide_beam(name: str | None, count: int) -> None:
    """Par, the coach's game and one very wide search, on deals that no other part plays."""
    rows = []
    for seed in range(WIDE_FROM, WIDE_FROM + count):
        deal, start = dealt(seed, name), time.process_time()
        own = par.search(deal, PAR_WIDTH_A_SECOND * COACH_SECONDS, NEVER).position.total()
        seconds = time.process_time() - start
        rows.append((own, by_first_hint(deal, []).total(), par.at_width(opened(deal), WIDE, NEVER).position.total()))
        print(f"deal {seed}: par, the coach and the wide beam have {rows[-1]}; par took {seconds:.1f} s", flush=True)
    print("means:", *(f"{statistics.mean(column):.2f}" for column in zip(*rows, strict=True)))


def main(name: str | None = None, count: str = str(DEALS), parts: str = "hints,quick,par,speed") -> None:
    deals = [dealt(seed, name) for seed in range(int(count))]
    games = [*map(greedy, deals)]
    base = [game[-1].total() for game in games]
    wins = sum(total >= deal.state.target for total, deal in zip(base, deals, strict=True))
    print(f"one move ahead: mean {statistics.mean(base):.2f}, {wins} wins", flush=True)
    if "hints" in parts:
        seconds: list[float] = []
        row("the first hint", lambda deal: by_first_hint(deal, seconds), deals, base)
        print(f"CPU time of a hint: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s", flush=True)
    if "quick" in parts:
        row("the quick player", play_quickly, deals, base)
    if "par" in parts:
        work = PAR_WIDTH_A_SECOND * COACH_SECONDS
        row("par", lambda deal: par.search(deal, work, NEVER).position, deals[:PAR_DEALS], base)
    if "speed" in parts:
        speed(games)
    if "wide" in parts:
        against_a_wide_beam(name, int(count))


if __name__ == "__main__":
    main(*sys.argv[1:])
