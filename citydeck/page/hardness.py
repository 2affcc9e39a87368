"""The answer to "How hard is this?": a short playtest of a table's conditions, a few games at a time."""

import time

from citydeck.page.entries import entered_from
from citydeck.page.request import Json, Malformed, Request
from citydeck.page.scoring import table_of
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import Speaker
from scorer.playtest.estimates import Sums, decimal
from scorer.playtest.outcome import play_games, trial_of
from scorer.playtest.trial import MARGIN, SEED

GAMES = 30
_SECONDS = 1  # After so long, no further game is begun. In the app, other questions wait for this one.
_LARGEST_MARGIN = 10**6
# By the share of games won: below each bound, its phrase.
_VERDICTS = ((0.1, "nearly-impossible"), (0.5, "hard"), (0.9, "fair"))
_TRIVIAL_MARGIN = 15


def hardness(request: Request) -> Json:
    """The page sends back `margins`, the points over the target in each game so far, until it is `done`."""
    margins = request.values.get("margins")
    if not isinstance(margins, list) or not all(type(own) is int and abs(own) < _LARGEST_MARGIN for own in margins):
        raise Malformed("Expected 'margins' to be a list of whole numbers.")
    trial = trial_of(table_of(entered_from(request.values), request))
    if MARGIN not in trial.measures:
        raise CitydeckError(Fact("playtest.no-target"))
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
    easy = "very-easy" if mean.value >= _TRIVIAL_MARGIN else "easy"
    verdict, say = next((id for bound, id in _VERDICTS if rate.value < bound), easy), Speaker().say
    lines = [say("playtest.program-won", wins=int(wins.total), games=len(margins))]
    if mean.high is not None:
        id = "playtest.ends-over" if mean.value >= 0 else "playtest.ends-short"
        lines.append(say("playtest.long-run", low=f"{rate.low:.0%}", high=f"{rate.high:.0%}"))
        lines.append(say(id, points=decimal(abs(mean.value)), error=decimal(mean.high - mean.value)))
    return {"verdict": say(f"playtest.{verdict}"), "lines": lines}
