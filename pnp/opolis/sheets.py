"""Sprawlopolis's blank score sheet and its pad."""

from itertools import zip_longest

from pnp.layout.flow import SMALL, Flow
from scorer.facts import Fact
from scorer.languages.language import Words
from scorer.opolis.blocks import ZONES
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.game import GAME
from scorer.opolis.state import State

_LEVELS = ("easy", "normal", "hard")
_GAMES_ACROSS = 6


def _city_lines(words: Words) -> list[str]:
    return [*(words.say("largest-group", zone=Fact(zone)) for zone in ZONES), words.say("sheet-roads")]


def blank_sheet(flow: Flow, state: State, deck: Deck) -> None:
    words = flow.pen.words(GAME)
    conditions = [f"#{card.number} {words.card(card.name)}" for card in state.conditions]
    conditions += [words.say("sheet-condition")] * (CONDITIONS_IN_PLAY - len(conditions))
    target = str(sum(card.number for card in state.conditions) or "")
    levels = [state.difficulty] if state.conditions or state.difficulty != "normal" else _LEVELS
    left = [(label, "") for label in _city_lines(words)]
    right = [*((label, "") for label in (*conditions, words.say("sheet-total"))), (words.say("sheet-target"), target)]
    rows = [[*one, *other] for one, other in zip_longest(left, right, fillvalue=("", ""))]
    flow.table([[*map(words.say, ("sheet-city", "points", "sheet-conditions", "points"))], *rows], (35, 15, 35, 15), 8)
    flow.text(words.say("sheet-help", levels=[Fact(f"level-{level}") for level in levels]), SMALL)
    flow.need(100)
    flow.grid(flow.take(flow.room), 16, 14)


def pad(flow: Flow, deck: Deck) -> None:
    words = flow.pen.words(GAME)
    labels = [*_city_lines(words), *[words.say("sheet-condition")] * CONDITIONS_IN_PLAY]
    labels += [words.say("sheet-total"), words.say("sheet-target")]
    height = (flow.room - 9) / 3 / (len(labels) + 1)
    for first in range(1, 3 * _GAMES_ACROSS, _GAMES_ACROSS):
        head = ["", *(words.say("game-number", number=first + at) for at in range(_GAMES_ACROSS))]
        rows = [[label, *[""] * _GAMES_ACROSS] for label in labels]
        flow.table([head, *rows], (2.6, *[1] * _GAMES_ACROSS), height)
        flow.y += 1
