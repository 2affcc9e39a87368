"""The kit of Sprawlopolis or a sibling: its cards, aids and score sheets."""

from functools import partial
from itertools import takewhile, zip_longest

from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, write
from pnp.kit import Kit, Rulebook, aid
from pnp.layout.flow import SMALL, Flow
from pnp.layout.pieces import Piece
from pnp.opolis import marks
from pnp.opolis.art import builder, draw_blocks, draw_thumbnail
from pnp.opolis.cards import cards
from pnp.opolis.colours import accent
from pnp.opolis.icons import OPENS_PICTURES, draw_zone_sign
from pnp.opolis.marks import BLOCK, is_legible
from pnp.opolis.wordmark import draw_wordmark
from scorer.facts import Fact
from scorer.languages.speaker import Speaker
from scorer.opolis.block_notation import parse_block
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.game import game_of
from scorer.opolis.guide import MOST_PLAYERS, passage, ruleset_values
from scorer.opolis.ruleset import PHOTOGRAPHED, line_name, zone_name
from scorer.opolis.state import State

_LEVELS = ("easy", "normal", "hard")
_GAMES_ACROSS = 6


def _city_lines(words: Speaker, deck: Deck) -> list[str]:
    groups = [words.say("largest-group", zone=zone_name(zone)) for zone in deck.ruleset.zones]
    costs = {name: deck.ruleset.networks[name].cost for name in deck.ruleset.costly_networks}
    return groups + [words.say("sheet-roads", networks=line_name(name), costs=-cost) for name, cost in costs.items()]


def _blank_sheet(flow: Flow, state: State, deck: Deck) -> None:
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


def _pad(flow: Flow, deck: Deck) -> None:
    words = flow.pen.words(game_of(deck.ruleset))
    condition = words.say("sheet-condition")
    labels = [*_city_lines(words, deck), *[condition] * CONDITIONS_IN_PLAY]
    labels += [words.say("sheet-total"), words.say("sheet-target")]
    height = (flow.room - 9) / 3 / (len(labels) + 1)
    for first in range(1, 3 * _GAMES_ACROSS, _GAMES_ACROSS):
        head = ["", *(words.say("game-number", number=first + at) for at in range(_GAMES_ACROSS))]
        rows = [[label, *["#___" if label == condition else ""] * _GAMES_ACROSS] for label in labels]
        flow.table([head, *rows], (2.6, *[1] * _GAMES_ACROSS), height)
        flow.y += 1


def _aids(deck: Deck) -> list[Piece]:
    """A designer's zones may be too many, or their names too long, for a key."""
    key = partial(_zone_key, deck) if deck.ruleset.published else None
    return [aid(game_of(deck.ruleset), deck, passage, _accent(deck), key)] * MOST_PLAYERS


def _zone_key(deck: Deck, pen: Pen, box: Box) -> None:
    words, zones = pen.words(game_of(deck.ruleset)), deck.ruleset.zones
    width, height = box.width / -(-len(zones) // 2), box.height / 2
    for at, (name, zone) in enumerate(zones.items()):
        cell = Box(box.x + at // 2 * width, box.y + at % 2 * height, width, height).grown(-0.2)
        pen.rect(cell, pen.ground(zone.colour), radius=1)
        with pen.at(cell.x + 3.2, cell.centre[1], scale=0.36):
            draw_zone_sign(pen, zone)
        write(pen, words(zone_name(name)), cell._replace(x=cell.x + 6.4, width=cell.width - 7), Style(8, rise=0.5))


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    block = parse_block(deck.ruleset, text)
    deck = deck if OPENS_PICTURES else deck._replace(art={})
    earlier = takewhile(lambda other: other != block, deck.ruleset.printable_blocks())  # So each has its own place.
    with pen.clipped(Box(0, 0, *BLOCK)):
        draw_blocks(pen, {(1, 1): block}, deck.ruleset, builder(pen, deck, earlier), 0)


def _thumbnail(pen: Pen, deck: Deck, text: str) -> None:
    block = parse_block(deck.ruleset, text)
    draw_thumbnail(pen, block, deck.ruleset, deck.art.get(block.text) or deck.art.get(block.zone))


def _unmarked(deck: Deck) -> list[int]:
    return [number for number in deck.cards if number > marks.CARDS or deck.ruleset.name != PHOTOGRAPHED]


def _has_marks(deck: Deck, printing: str) -> bool:
    """Beside a retail pairing, the house one is printed to replace marked cards."""
    return deck.ruleset.name == PHOTOGRAPHED and (printing != deck.pairings[0] or not is_legible(deck))


def _accent(deck: Deck) -> str:
    return accent(deck.ruleset)


def _rulebook() -> Rulebook[Deck]:
    from pnp.opolis.rulebook import RULEBOOK

    return RULEBOOK


KIT = Kit[Deck, State](
    cards=cards,
    extras=_aids,
    tile=_tile,
    tile_size=BLOCK,
    labelled_tiles=False,
    blank_sheet=_blank_sheet,
    pad=_pad,
    accent=_accent,
    why_no_deck=lambda deck: deck.ruleset.second_hand,
    printings=lambda deck: deck.pairings,
    thumbnail=_thumbnail,
    unmarked=_unmarked,
    marked=_has_marks,
    rulebook=_rulebook,
    wordmark=draw_wordmark,
)
