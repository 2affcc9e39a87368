"""The answer to "How hard is this?": a short playtest of a table's conditions, a few games at a time."""

import time

from citydeck.page.entries import entered_from
from citydeck.page.request import Json, Malformed, Request
from citydeck.page.scoring import table_of
from scorer.errors import CitydeckError
from scorer.playtest.estimates import Sums
from scorer.playtest.outcome import play_games, trial_of
from scorer.playtest.trial import MARGIN, SEED
from scorer.text import counted

GAMES = 30
_SECONDS = 1  # After so long, no further game is begun. In the app, other questions wait for this one.
_LARGEST_MARGIN = 10**6
# By the share of games won: below each bound, its words.
_VERDICTS = ((0.1, "Nearly impossible"), (0.5, "Hard"), (0.9, "A fair challenge"))
_TRIVIAL_MARGIN = 15


def hardness(request: Request) -> Json:
    """The page sends back `margins`, the points over the target in each game so far, until it is `done`."""
    margins = request.values.get("margins")
    if not isinstance(margins, list) or not all(type(own) is int and abs(own) < _LARGEST_MARGIN for own in margins):
        raise Malformed("Expected 'margins' to be a list of whole numbers.")
    trial = trial_of(table_of(entered_from(request.values), request))
    if MARGIN not in trial.measures:
        raise CitydeckError("this game has no target to reach.")
    started = time.monotonic()
    while len(margins) < GAMES:
        observed = play_games(trial.play, SEED, range(len(margins), len(margins) + 1))
        margins.append(int(observed.sums[MARGIN.id, None].total))
        if time.monotonic() - started > _SECONDS:
            break
    return {"margins": margins, "games": GAMES, "done": len(margins) >= GAMES, **_in_words(margins)}


def _in_words(margins: list[int]) -> Json:
    wins, points = Sums(), Sums()
    for margin in margins:
        wins.add_game(margin >= 0, 1)
        points.add_game(margin, 1)
    rate, mean = wins.estimate(rate=True), points.estimate(rate=False)
    easy = "Very easy" if mean.value >= _TRIVIAL_MARGIN else "Easy"
    lines = [f"A program won {wins.total:.0f} of {counted(len(margins), 'game')}."]
    if mean.high is not None:
        side, error = "over" if mean.value >= 0 else "short of", mean.high - mean.value
        lines += [
            f"In the long run it would win {rate.low:.0%} to {rate.high:.0%}.",
            f"It ends {abs(mean.value):.1f} points {side} the target on average, give or take {error:.1f}.",
        ]
    return {"verdict": next((words for bound, words in _VERDICTS if rate.value < bound), easy), "lines": lines}
