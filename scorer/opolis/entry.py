"""What the page offers when a city is entered: the cards and blocks, and which of them fit what is there."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scorer.entering import Entered, EnteredPart, Entering, Hints, TileLook, cell_name
from scorer.facts import Fact, Message
from scorer.grid import Cell, square
from scorer.opolis.block_notation import parse_block
from scorer.opolis.blocks import SECTIONS, Block
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Card, Deck
from scorer.opolis.guide import plain_text, speaker, target_note
from scorer.opolis.ruleset import PHOTOGRAPHED, word, zone_name
from scorer.opolis.sample import asks, sample
from scorer.opolis.state import ANY, CHOICES, UNSTATED, State
from scorer.results import Score

# In the page's stored entries, `any` is the menu's "Not stated". A city file's `deck: any` has this name there.
_UNCHECKED = "unchecked"
_LEAST_SHOWING = 1 / 3  # Of the blocks on all city cards. A finished city with fewer is legal, but unlikely.
_LEAST_CARDS = 2 / 3  # Likewise, of the cards. Most games cover a card or two wholly.
_FEWEST_CLUES = 2  # One block alone is on too many cards to say anything about the next.


class _Fit(NamedTuple):
    """A card that agrees with every block in the 2 × 2 from this corner."""

    corner: Cell
    card: int
    turned: bool
    adds: Mapping[Cell, str]


def _blocks(deck: Deck) -> list[Block]:
    """Those with a section come first, and last come an expansion's."""
    ruleset = deck.ruleset
    unknown = (ruleset.block("", sides, network) for network in ruleset.networks for sides in SECTIONS)
    return [*sorted(ruleset.printable_blocks(), key=lambda block: not block.sides), *unknown, ruleset.block("")]


def _palette(deck: Deck) -> list[str]:
    return [*map(str, _blocks(deck))]


def _on_palette(block: Block, deck: Deck) -> Hints:
    """The palette shows one network at a time, with or without each mark. `switches` must be on to show this block."""
    network = [block.network] if block.network not in ("", deck.ruleset.main_network) else []
    return {
        "text": block.text,
        "section": bool(block.sides),
        "extra": not block.zone,
        "switches": [*network, *block.marks],
    }


def _look(text: str, deck: Deck) -> TileLook:
    block, words = parse_block(deck.ruleset, text), speaker(deck)
    network, colour = word(block.network or deck.ruleset.main_network), deck.ruleset.zone(block.zone).colour
    sides = [Fact(f"entry.side-{side}") for side in block.sides]
    section = [Fact("entry.section", network=network, first=sides[0], last=sides[1])] if sides else []
    zone = zone_name(block.zone) if block.zone else Fact("entry.expansion")
    name = words.say("entry.tile", parts=[zone, *section, *map(word, block.marks)])
    if deck.ruleset.broken_rules(block):
        return TileLook(name, "", colour, f"{words(network)}?")
    if len(block.marks) > bool(block.zone):  # With several marks, it has no picture of its own.
        return TileLook(name, str(deck.ruleset.block(block.zone, block.sides, block.network)), colour, block.text)
    return TileLook(name, str(block), colour)


def _offers(deck: Deck) -> Hints:
    cards = deck.cards.values()
    ruleset, words = deck.ruleset, speaker(deck)
    choices = {**CHOICES, "deck": [ANY, *deck.pairings, _UNCHECKED]}
    if not any(card.rule == "park-to-park" for card in cards):
        del choices["parks"]

    def text(card: Card) -> str:
        return words.say("sentences", sentences=[plain_text(card, words), target_note(card)])

    return {
        "photo": words.say("entry.opolis-photo") if ruleset.name == PHOTOGRAPHED else "",
        "cards": [{"number": c.number, "faces": [[*map(str, c.shows(t))] for t in (False, True)]} for c in cards],
        "blocks": [_on_palette(block, deck) for block in _blocks(deck)],
        "networks": [*ruleset.networks][1:],
        "marks": [*ruleset.marks],
        "conditions": [{"number": c.number, "name": words.card(c.name), "text": text(c)} for c in cards],
        "in_play": CONDITIONS_IN_PLAY,
        "city_cards": deck.city_cards,
        "choices": choices,
        "second_hand": words.card(ruleset.second_hand),
    }


def _to_keys(entered: Entered, deck: Deck) -> None:
    keys = entered.shared.keys
    if keys.get("deck") in (ANY, _UNCHECKED):
        keys["deck"] = ANY if keys["deck"] == _UNCHECKED else UNSTATED


def _from_keys(entered: Entered, deck: Deck, state: State) -> None:
    if state.pairing == ANY:
        entered.shared.keys["deck"] = _UNCHECKED


def _fits(grid: Mapping[Cell, str], deck: Deck) -> Iterator[_Fit]:
    by_block: dict[tuple[int, str], list[tuple[int, bool, list[str]]]] = {}
    for card in deck.cards.values():
        for turned in (False, True):
            face = [*map(str, card.shows(turned))]
            for shown in enumerate(face):
                by_block.setdefault(shown, []).append((card.number, turned, face))
    for corner in sorted({corner for row, column in grid for corner in square((row - 1, column - 1))}):
        cells = square(corner)
        clues = [(quarter, grid[cell]) for quarter, cell in enumerate(cells) if cell in grid]
        for number, turned, face in by_block.get(clues[0], ()):
            if all(face[quarter] == text for quarter, text in clues):
                yield _Fit(corner, number, turned, {c: t for c, t in zip(cells, face, strict=True) if c not in grid})


def _used(city: EnteredPart, fits: list[_Fit]) -> set[int]:
    """The cards that were laid as cards and still show, and any other that shows whole."""
    laid = city.counts.get("cards", {})
    whole = (fit for fit in fits if not fit.adds and not any(cell_name(c) in laid for c in square(fit.corner)))
    return {*laid.values(), *(fit.card for fit in whole)}


def _hints(entered: Entered, deck: Deck, state: State | None, score: Score | None) -> Hints:
    fits = list(_fits(entered.shared.grid, deck))
    used = _used(entered.shared, fits)
    aside = state.faces_aside(deck) if state else []
    cards: dict[str, list[tuple[int, bool]]] = {}
    blocks: dict[str, list[str]] = {}
    for fit in fits:
        if fit.adds and fit.card not in used and fit.card not in aside:
            cards.setdefault(cell_name(fit.corner), []).append((fit.card, fit.turned))
            for cell, text in fit.adds.items() if 4 - len(fit.adds) >= _FEWEST_CLUES else ():
                blocks.setdefault(cell_name(cell), []).append(text)
    doubted = "conditions" in entered.shared.keys.get("unsure", "")
    asks = {"asks": "conditions"} if doubted or (state and len(state.conditions) != CONDITIONS_IN_PLAY) else {}
    hints = {"used": sorted(used), "aside": aside, "cards": cards, "blocks": blocks, **asks}
    return hints | {"unfinished": _unfinished(entered.shared, len(used), deck)}


def _unfinished(city: EnteredPart, cards: int, deck: Deck) -> Message:
    """The cards can be counted only if every block was laid as part of one. A wholly covered card is missed."""
    blocks, laid = len(city.grid), city.counts.get("cards", {})
    if 0 < cards < _LEAST_CARDS * deck.city_cards and all(cell_name(cell) in laid for cell in city.grid):
        return Fact("entry.few-cards", count=cards, cards=deck.city_cards)
    if not 0 < blocks < _LEAST_SHOWING * 4 * deck.city_cards:
        return ""
    return Fact("entry.few-blocks", count=blocks, cards=deck.city_cards)


ENTERING: Entering[Deck, State] = Entering(
    palette=_palette,
    look=_look,
    offers=_offers,
    hints=_hints,
    to_keys=_to_keys,
    from_keys=_from_keys,
    asks=asks,
    sample=sample,
)
