"""Shares a playtest's games out among all the processor's cores."""

import math
import os
import signal
from collections.abc import Callable, Iterable
from functools import partial
from multiprocessing import Pool

from scorer.playtest.outcome import Observed, play_games
from scorer.playtest.trial import Trial

_BATCHES = 200  # In a run of the default length. Each is one step of the progress bar.


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_signals_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def play_all(trial: Trial, games: int, seed: str, done: Callable[[int], None]) -> Observed:
    """The batches and their order do not depend on the number of cores, so neither does the result."""
    size = math.ceil(min(games, trial.games) / _BATCHES)
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    play, workers = partial(play_games, trial.play, seed), min(_cores(), len(batches))
    if workers == 1:
        return _merged(map(play, batches), done)
    with Pool(workers, _leave_signals_to_the_parent) as pool:
        return _merged(pool.imap(play, batches), done)


def _merged(batches: Iterable[Observed], done: Callable[[int], None]) -> Observed:
    observed = Observed()
    for batch in batches:
        observed.merge(batch)
        done(batch.games)
    return observed
