"""What a playtest of Sprawlopolis or a sibling measures."""

from collections.abc import Iterator
from functools import partial

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.opolis import dealing
from scorer.opolis.coach.player import play_quickly
from scorer.opolis.conditions.rule import scores
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.position import Position
from scorer.opolis.score import result_of
from scorer.opolis.state import State
from scorer.playtest.trial import (
    DEALT,
    MARGIN,
    MEAN_TOTAL,
    PLAYED,
    POINTS,
    WIN_RATE,
    Measure,
    Observation,
    Trial,
    check_players,
)

_GAMES, _USUAL_CITY = 400, 15  # So many games of so many cards take about a minute.
_GROWTH = 2.5  # A game's time grows as this power of its cards: more turns, each with more and slower moves.
_PLAYERS = range(1, 5)  # Any of them chooses among three cards on each turn, so the number changes nothing.
_TARGET = Measure("mean_target", "mean-target")
SCORES = Measure("score_rate", "scores", rate=True, meaning=Fact("playtest.scores-meaning"), rare=0.15)
_CARD_MARGIN = Measure(MARGIN.id, "over-number", meaning=Fact("playtest.over-number-meaning"), fair=(-8, 8))
_CARD_WINS = WIN_RATE._replace(meaning=Fact("playtest.games-won-meaning"))


def trial(deck: Deck, players: int | None, set_up: State) -> Trial:
    """The conditions that `set_up` names are in every game, and each game draws the rest."""
    players = 1 if players is None else players
    check_players(players, _PLAYERS)
    fixed = sorted(card.number for card in set_up.conditions)
    if len(fixed) > CONDITIONS_IN_PLAY:
        raise CitydeckError(Fact("playtest.too-many-conditions", most=CONDITIONS_IN_PLAY, count=len(fixed)))
    all_fixed = len(fixed) == CONDITIONS_IN_PLAY
    id = "all-conditions" if all_fixed else "some-conditions" if fixed else "any-conditions"
    return Trial(
        players,
        max(1, round(_GAMES * min(1, _USUAL_CITY / deck.city_cards) ** _GROWTH)),
        Fact(f"playtest.{id}", cards=fixed, target=set_up.target, level=Fact(f"opolis.{set_up.difficulty}")),
        Fact("playtest.opolis-method"),
        [WIN_RATE, MARGIN, MEAN_TOTAL] if all_fixed else [WIN_RATE, MARGIN, MEAN_TOTAL, _TARGET],
        [POINTS, SCORES, _CARD_MARGIN, _CARD_WINS],
        {n: card.label for n, card in deck.cards.items() if n in fixed or not all_fixed},
        partial(_observe, deck, set_up),
        {"conditions": fixed, "difficulty": set_up.difficulty, "target": set_up.target if all_fixed else None},
        has_targets=True,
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
    yield Observation(DEALT, 1, (tuple(card.number for card in deal.conditions), result.total))
    lines = {line.id: line for line in result.lines}
    for card in deal.conditions:
        line = lines[f"condition-{card.number}"]
        yield Observation(PLAYED, 1, card.number)
        yield Observation(POINTS.id, line.points, card.number)
        yield Observation(SCORES.id, any(map(scores, line.parts)), card.number)
        yield Observation(MARGIN.id, line.points - card.target, card.number)
        yield Observation(WIN_RATE.id, won, card.number)
