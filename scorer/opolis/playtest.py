"""What a playtest of Sprawlopolis or a sibling measures."""

from collections.abc import Iterator
from functools import partial

from scorer.errors import CitydeckError
from scorer.opolis import dealing
from scorer.opolis.coach.player import play_quickly
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.position import Position
from scorer.opolis.score import result_of
from scorer.opolis.state import State
from scorer.playtest.trial import (
    MARGIN,
    MEAN_TOTAL,
    PLAYED,
    WIN_RATE,
    Fair,
    Measure,
    Observation,
    Trial,
    check_players,
)
from scorer.text import listed

_GAMES = 400
_PLAYERS = range(1, 5)  # Any of them chooses among three cards on each turn, so the number changes nothing.
_METHOD = "The player is the coach at a quick setting. Like a person, it does not know the order of the deck."
_TARGET = Measure("mean_target", "Mean target")
_POINTS = Measure("mean_points", "Points")
_FAIR_MARGIN = 8
_CARD_MARGIN = Measure(
    MARGIN.id,
    "Over its number",
    meaning="A condition's points, less the number that it adds to the target.",
    fair=Fair(-_FAIR_MARGIN, _FAIR_MARGIN, "scores far less than its number", "scores far more than its number"),
)
_CARD_WINS = WIN_RATE._replace(meaning="Of the games with this condition.")


def trial(deck: Deck, players: int | None, set_up: State) -> Trial:
    """The conditions that `set_up` names are in every game, and each game draws the rest."""
    players = 1 if players is None else players
    check_players(players, _PLAYERS)
    fixed = sorted(card.number for card in set_up.conditions)
    if len(fixed) > CONDITIONS_IN_PLAY:
        raise CitydeckError(f"a game has {CONDITIONS_IN_PLAY} conditions, not {len(fixed)}.")
    all_fixed = len(fixed) == CONDITIONS_IN_PLAY
    named = f"condition{'s' if len(fixed) > 1 else ''} {listed(fixed)}"
    others = f", target {set_up.target}" if all_fixed else " with any others"
    return Trial(
        players,
        _GAMES,
        f"{named + others if fixed else 'any conditions'}, {set_up.difficulty}",
        _METHOD,
        [WIN_RATE, MARGIN, MEAN_TOTAL] if all_fixed else [WIN_RATE, MARGIN, MEAN_TOTAL, _TARGET],
        [_POINTS, _CARD_MARGIN, _CARD_WINS],
        {n: f"#{n} {card.name}" for n, card in deck.cards.items() if n in fixed or not all_fixed},
        partial(_observe, deck, set_up),
        {"conditions": fixed, "difficulty": set_up.difficulty, "target": set_up.target if all_fixed else None},
    )


def _observe(deck: Deck, set_up: State, seed: str) -> Iterator[Observation]:
    deal = dealing.deal(set_up, deck, seed, None)
    assert deal
    result = result_of(play_quickly(Position.dealt(deck, deal, deal.dealt_faces(deck))).state, deal.rulings)
    won = result.total >= deal.target
    yield Observation(WIN_RATE.id, won)
    yield Observation(MARGIN.id, result.total - deal.target)
    yield Observation(MEAN_TOTAL.id, result.total)
    yield Observation(_TARGET.id, deal.target)
    points = {line.id: line.points for line in result.lines}
    for number in (card.number for card in deal.conditions):
        yield Observation(PLAYED, 1, number)
        yield Observation(_POINTS.id, points[f"condition-{number}"], number)
        yield Observation(MARGIN.id, points[f"condition-{number}"] - number, number)
        yield Observation(WIN_RATE.id, won, number)
