"""The blank score sheet and the score pad."""

from itertools import zip_longest

from pnp.layout.flow import SMALL, Flow
from scorer.facts import Fact
from scorer.languages.speaker import Speaker
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.game import game_of
from scorer.opolis.guide import ruleset_values
from scorer.opolis.ruleset import line_name, zone_name
from scorer.opolis.state import State

_LEVELS = ("easy", "normal", "hard")
_GAMES_ACROSS = 6


def _city_lines(words: Speaker, deck: Deck) -> list[str]:
    groups = [words.say("largest-group", zone=zone_name(zone)) for zone in deck.ruleset.zones]
    costs = {name: deck.ruleset.networks[name].cost for name in deck.ruleset.costly_networks}
    return groups + [words.say("sheet-roads", networks=line_name(name), costs=-cost) for name, cost in costs.items()]


def blank_sheet(flow: Flow, state: State, deck: Deck) -> None:
    words = flow.pen.words(game_of(deck.ruleset))
    conditions = [f"#{card.number} {words.card(card.name)}" for card in state.conditions]
    conditions += [words.say("sheet-condition")] * (CONDITIONS_IN_PLAY - len(conditions))
    target = str(state.target or "")
    levels = [state.difficulty] if state.conditions or state.difficulty != "normal" else _LEVELS
    left = [(label, "") for label in _city_lines(words, deck)]
    right = [*((label, "") for label in (*conditions, words.say("sheet-total"))), (words.say("sheet-target"), target)]
    rows = [[*one, *other] for one, other in zip_longest(left, right, fillvalue=("", ""))]
    flow.table([[*map(words.say, ("sheet-city", "points", "sheet-conditions", "points"))], *rows], (35, 15, 35, 15), 8)
    flow.text(
        words.say("sheet-help", levels=[Fact(f"level-{level}") for level in levels], **ruleset_values(deck)), SMALL
    )
    flow.need(100)
    flow.grid(flow.take(flow.room), 16, 14)


def pad(flow: Flow, deck: Deck) -> None:
    words = flow.pen.words(game_of(deck.ruleset))
    labels = [*_city_lines(words, deck), *[words.say("sheet-condition")] * CONDITIONS_IN_PLAY]
    labels += [words.say("sheet-total"), words.say("sheet-target")]
    height = (flow.room - 9) / 3 / (len(labels) + 1)
    for first in range(1, 3 * _GAMES_ACROSS, _GAMES_ACROSS):
        head = ["", *(words.say("game-number", number=first + at) for at in range(_GAMES_ACROSS))]
        rows = [[label, *[""] * _GAMES_ACROSS] for label in labels]
        flow.table([head, *rows], (2.6, *[1] * _GAMES_ACROSS), height)
        flow.y += 1
