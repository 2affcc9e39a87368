"""`citydeck standings` on 1,000 entries of one deal, on every core against one. It needs Linux's `taskset`."""

import os
import tempfile
from pathlib import Path

from benchmarks.measure import CITYDECK, cost
from benchmarks.simulate.sprawlopolis import from_a_hand
from scorer.database.load import load
from scorer.league.deals import make_deal
from scorer.opolis.game import of_family
from scorer.reading.tables import NO_OVERRIDES

ENTRIES = 1000


def main() -> None:
    deal, deck = make_deal(load(), "week 1", NO_OVERRIDES), load().deck(of_family(load().game("sprawlopolis")))
    cores = os.sched_getaffinity(0)
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(ENTRIES):
            Path(folder, f"{seed}.txt").write_text(
                from_a_hand(deck, deal.terms.conditions, deal.terms.order, seed).text()
            )
        command = [CITYDECK, "standings", folder, "--deal", deal.table.code, "--time-limit", 60]
        one, every = cost(["taskset", "--cpu-list", min(cores), *command]), cost(command)
    print(
        f"{len(cores)} cores: {one.seconds / every.seconds:.2f}x as fast, for {every.cpu / one.cpu:.2f}x the CPU time"
    )


if __name__ == "__main__":
    main()
