"""Play on the page: a game's turn, a hint, its review, and the coach's word on a finished city.

An entry's `play` is the record: its `moves`, the cards that were `told`, and any city that was `begun`, of `before`
cards. The entry's grid, its hand and its next card all follow from that.
"""

from typing import cast

from citydeck.page.entries import entered_from, entry_of
from citydeck.page.request import Json, Malformed, Request
from citydeck.page.scoring import table_of
from scorer import referee
from scorer.entering import cell_name
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import PLAIN
from scorer.league import coaching
from scorer.opolis import playing
from scorer.opolis.coach import COACH_SECONDS
from scorer.opolis.coach.advice import Option
from scorer.opolis.deck import Deck
from scorer.opolis.playing import GameRecord, Laying
from scorer.opolis.state import State
from scorer.results import Result
from scorer.table import Table

PATIENCE = 20  # Seconds. A phone does a command's work in more time, and so finds the same move.
PAR_PATIENCE = 60  # Par does several times a hint's work.
_MOST_CARDS = 999
_CHANGED_BY_PLAY = ("hand", "next", "order", "deck")


class _Game:
    """The table as it was taken up, and the record since."""

    def __init__(self, request: Request) -> None:
        try:
            entry = request.values["entry"]
            play = entry["play"]
            self.record = _record(play)
            # Once a record has its cards, the entry's are only copies. A claim is about the finished city.
            kept = ("hand", "next") if play.get("begun") and self.record.before is None else ()
            dropped = [key for key in entry["keys"] if key.startswith(("hand", "next", "claim")) and key not in kept]
            keys = {key: value for key, value in entry["keys"].items() if key not in dropped}
            entered = entered_from({"entry": {**entry, "keys": keys, "grid": play.get("begun") or {}, "marks": {}}})
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
            raise Malformed('Expected {"entry": {…, "play": {"moves": […], "told": […]}}}.') from None
        self.table: Table = table_of(entered, request)
        if not isinstance(self.table.state, State):
            raise CitydeckError(Fact("coach.no-coach", game=self.table.game.title))
        self.deck: Deck = cast(Deck, self.table.deck)
        self.question: tuple[State, Deck, GameRecord, float] = self.table.state, self.deck, self.record, PATIENCE

    def option(self, option: Option) -> Json:
        move = option.step.move
        return {
            "move": [move[field] for field in Laying._fields],
            "total": option.total,
            "why": self.table.speaker(PLAIN)(option.why),
            "lays": {cell_name(cell): text for cell, text in option.step.lays.items()},
        }

    def grid(self, state: State) -> Json:
        return {cell_name(cell): text for cell, text in self.table.with_state(state).stanzas[0].grid.items()}


def _record(play: Json) -> GameRecord:
    if max(len(play["moves"]), len(play["told"])) > _MOST_CARDS:
        raise ValueError
    moves = [Laying(int(back), int(row), int(column), bool(turned)) for back, row, column, turned in play["moves"]]
    return GameRecord(moves, [*map(int, play["told"])], None if play.get("before") is None else int(play["before"]))


def is_begun(request: Request) -> bool:
    """Whether the cards must be proven not to lie in a city that was begun."""
    entry = request.values.get("entry")
    return isinstance(entry, dict) and isinstance(entry.get("play"), dict) and bool(entry["play"].get("begun"))


def turn(request: Request) -> Json:
    game = _Game(request)
    now = playing.turn(*game.question)
    table, grid = game.table.with_state(now.state), game.grid(now.state)
    table.missing = None
    result = referee.score(table).score.results[0] if grid else None
    keys = entry_of(table)["keys"]
    return {
        "grid": grid,
        "cards": {cell_name(cell): card for cell, card in now.cards.items()},
        "keys": {key: keys.get(key, "") for key in _CHANGED_BY_PLAY},
        "told": now.record.told,
        "before": now.record.before,
        "laid": now.laid,
        "over": now.laid >= game.deck.city_cards,
        "hand": now.hand,
        "next": now.next,
        "wanted": now.wanted,
        "unseen": now.unseen,
        "faces": now.faces,
        "spots": [*map(cell_name, now.spots)],
        "barred": table.speaker(PLAIN)(now.barred),
        "gains": {
            f"{back},{row},{column},{int(turned)}": gain for (back, row, column, turned), gain in now.gains.items()
        },
        "basics": _basics(result, game.deck, table) if result else [],
        "points": {line.id: line.points for line in result.lines} if result else {},
    }


def _basics(result: Result, deck: Deck, table: Table) -> list[tuple[str, int]]:
    """The points that no condition gives: all the largest groups together, and then each other line."""
    say, zones = table.speaker(PLAIN), deck.ruleset.zones
    groups = sum(line.points for line in result.lines if line.id in zones)
    others = (line for line in result.lines if line.id not in zones and not line.id.startswith("condition-"))
    return [(say.say("app.groups"), groups), *((say(line.label), line.points) for line in others)]


def hint(request: Request) -> Json:
    """The coach's move, which is also how it plays a deal itself."""
    game = _Game(request)
    return game.option(playing.hint(*game.question))


def review(request: Request) -> Json:
    """The record's last move."""
    game = _Game(request)
    played, better, cost = playing.review(*game.question)
    return {"played": game.option(played), "better": game.option(better) if better else None, "cost": round(cost, 2)}


def coach(request: Request) -> Json:
    coached = coaching.coach(table_of(entered_from(request.values), request), COACH_SECONDS, PAR_PATIENCE)
    table, (par, _, elsewhere, *_) = coached.table, coached.advice
    say = table.speaker(PLAIN)

    def city(state: object) -> list[object]:
        return [(cell, tile.text) for cell, tile in table.with_state(state).boards[0].tiles.items()]

    options = [
        {
            "text": say(coached.line(option)),
            "city": city(option.state),
            "lays": list(option.step.lays.items()),
            "was": list(option.was.lays) if option.was else None,
        }
        for option in elsewhere or ()
    ]
    return {
        "headline": say(coached.headline),
        "total": par.total if par else coached.total,
        "cautions": [*map(say, (*coached.cautions, *coached.warnings))],
        "options": options,
        "steps": [{"text": say(step.fact), "lays": list(step.lays.items())} for step in par.build] if par else [],
    }
