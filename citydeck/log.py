"""The log, as the commands and the page show it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from scorer.database.load import load
from scorer.facts import Fact
from scorer.formats.log import Logged
from scorer.league.listing import Listing
from scorer.league.tally import Tally
from scorer.league.wording import fact
from scorer.wording.voice import PLAIN, Speaker

SHORT_ID = 8
_say = Speaker(PLAIN)


def title_of(name: str) -> str:
    """A log may hold a game that this citydeck lacks."""
    return load().game(name).title if name in load().games else name


def outcome_of(game: Logged) -> str:
    totals = [Fact("whose", player=player, what=str(total)) for player, total in game.totals.items()]
    told = fact("logged-totals", totals=totals)
    if game.target is not None and game.conditions and len(game.totals) == 1:
        [total], result = game.totals.values(), fact("a-win" if game.winners else "a-loss")
        values = {"target": game.target, "cards": game.conditions, "difficulty": game.difficulty}
        told = fact("logged-team", total=total, result=result, **values)
    return _say(told if game.verdict == "valid" else fact("not-counted", told=told, verdict=game.verdict))


def headline_of(tally: Tally) -> str:
    states = Counter(tally.combinations.values())
    reached = {"played": states["played"] + states["won"], "won": states["won"], "all": len(tally.combinations)}
    lines = [fact("log-size", games=tally.games)]
    if tally.counted < tally.games:
        lines.append(fact("log-uncounted", games=tally.games - tally.counted))
    if tally.combinations:
        lines.append(fact("log-combinations", **reached))
    return " ".join(map(_say, lines))


def tally_listings(tally: Tally) -> Iterator[Listing]:
    def listing(name: str, rows: Sequence[Sequence[object]]) -> Listing:
        return Listing(_say(fact(name)), [_say(fact(f"{name}-columns")).split(", "), *([*map(str, r)] for r in rows)])

    if tally.bests:
        yield listing("bests", [[title_of(b.game), b.of, b.played, b.won, b.total] for b in tally.bests])
    if played := [rate for rate in tally.rates if rate.played]:
        yield listing(
            "rates", [[f"#{r.condition} {r.name}", r.played, r.won, f"{r.won / r.played:.0%}"] for r in played]
        )


def tally_json(tally: Tally) -> dict[str, Any]:
    return {
        "games": tally.games,
        "counted": tally.counted,
        "bests": [best._asdict() for best in tally.bests],
        "conditions": [rate._asdict() for rate in tally.rates],
        "combinations": {
            "all": len(tally.combinations),
            "played": [numbers for numbers, state in tally.combinations.items() if state],
            "won": [numbers for numbers, state in tally.combinations.items() if state == "won"],
        },
    }
