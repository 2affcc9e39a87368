"""Reads and writes the city file of Sprawlopolis and its siblings."""

import re
from functools import partial

from scorer.facts import Fact
from scorer.formats.city_file import FileShape, Reader, Stanza, Text
from scorer.formats.shared_keys import claim_keys, read_claims
from scorer.opolis.block_notation import cell_pattern, drawn, is_everyday_word, parse_block, spelt_out
from scorer.opolis.blocks import Grid
from scorer.opolis.city import Rulings
from scorer.opolis.conditions.lookup import named_conditions, no_such_condition
from scorer.opolis.deck import HOUSE, RETAIL, Card, Deck
from scorer.opolis.ruleset import Ruleset
from scorer.opolis.ruleset import word as network_name
from scorer.opolis.score import extra_id
from scorer.opolis.state import CHOICES, HAND, State
from scorer.views import Board, Tile

_HINTS, _BY_COACH = "hints used", "laid by coach"
_FEW_BLOCKS = 4
_WORD = re.compile(r"(?!and\b)(?<![^\s#/&>→-])[^\s#/&>→-]+")


def file_shape(ruleset: Ruleset) -> FileShape:
    return FileShape(
        table_keys=("conditions", "difficulty", "holes", "parks", "deck", "players", "claim"),
        player_keys=(),
        grid_per_player=False,
        cell_like=cell_pattern(ruleset),
        spelt_out=partial(spelt_out, ruleset),
        is_everyday_word=partial(is_everyday_word, ruleset),
        number_keys=("order", "hand", "next", "extra", _HINTS, _BY_COACH),
    )


def read(reader: Reader, deck: Deck) -> State:
    conditions = _conditions(reader, deck)
    chosen = {key: reader.choice(key, options) for key, options in CHOICES.items()}
    order = _backs(reader, "order", deck, range(deck.city_cards, deck.city_cards + 1))
    hand = _backs(reader, "hand", deck, range(1, HAND + 1))
    on_top = _backs(reader, "next", deck, range(1, 2)) if hand else ()
    if (top := reader.table.given("next")) and not hand:
        reader.warnings.append(Fact("opolis.next-without-hand"))
    elif top and {*on_top} & {*hand}:
        reader.fault(top, Fact("reading.next-in-hand"))
    extras = {
        entry.key.removeprefix("extra").strip(): reader.number(entry, negative=True) if entry.value else 0
        for entry in reader.table.family("extra")
    }
    if order and chosen["deck"] not in (RETAIL, HOUSE):
        chosen["deck"] = deck.pairings[0]
    stated = {key: reader.table.given(key) for key in ("difficulty", *Rulings._fields)}
    said = {**stated, "conditions": conditions, "deck": chosen["deck"] in (RETAIL, HOUSE), "order": order}
    entry = reader.table.given("deck")
    if chosen["deck"] == RETAIL and not deck.retail and entry:
        reader.fault(entry, Fact("reading.no-retail-pairing"))
    for title in reader.keyless if not reader.table.given("difficulty") else ():
        if level := re.search(r"\b(easy|hard)\b", title.text.casefold()):
            reader.warnings.append(Fact("opolis.title-difficulty", line=title.line, text=title.text, level=level[0]))
    blocks = reader.grid(reader.table, partial(parse_block, deck.ruleset, expanded=bool(extras)))
    if reader.keyless and sum(bool(deck.ruleset.zone(b.zone).networks) for b in blocks.values()) > _FEW_BLOCKS:
        reader.warnings += _forgotten_roads(blocks, deck)
    if not blocks:
        numbers = ", ".join(str(card.number) for card in conditions) or Fact("reading.not-chosen")
        reader.missing = Fact(
            "opolis.only-a-deal" if order else "opolis.no-city", conditions=numbers, difficulty=chosen["difficulty"]
        )
    players = reader.table.given("players")
    networks = (f"{network}s" for network in deck.ruleset.costly_networks)
    line_ids = [
        *deck.ruleset.zones,
        *networks,
        *map(extra_id, extras),
        *(f"condition-{card.number}" for card in conditions),
    ]
    return State(
        deck.ruleset,
        blocks,
        conditions,
        chosen["difficulty"],
        Rulings(chosen["holes"], chosen["parks"]),
        chosen["deck"],
        players.value if players else "",
        read_claims(reader, reader.table, line_ids),
        order,
        hand,
        frozenset(key for key, value in said.items() if value),
        next(iter(on_top), None),
        extras,
        reader.count(reader.table, _HINTS),
        reader.count(reader.table, _BY_COACH),
    )


def _forgotten_roads(blocks: Grid, deck: Deck) -> list[Fact]:
    """If only the zones were typed, it shows what is missing."""
    if any(block.sides for block in blocks.values()):
        return []
    row = " ".join(map(str, next(iter(deck.cards.values())).face))
    return [Fact("enter.no-roads", network=network_name(deck.ruleset.main_network), row=row)]


def _backs(reader: Reader, key: str, deck: Deck, counts: range) -> tuple[int, ...]:
    """A list of cards, by the numbers on their backs."""
    entry = reader.table.given(key)
    words = [item.part(*word.span()) for item in reader.items(entry) for word in _WORD.finditer(item.text)]
    if entry is None or not words:
        return ()
    backs: list[int] = []
    for word in words:
        back = _number(word)
        if back is None or back not in deck.cards:
            reader.fault(entry, Fact("reading.no-such-back", first=min(deck.cards), last=max(deck.cards)), word)
        elif back in backs:
            reader.fault(entry, Fact("reading.card-twice", number=back), word)
        else:
            backs.append(back)
    if len(words) not in counts:
        id = "reading.not-all-cards" if counts[0] > 1 else "reading.too-many-cards"
        reader.fault(entry, Fact(id, key=key, wanted=counts[-1], count=len(words)))
    return tuple(backs)


def _number(word: Text) -> int | None:
    found = re.fullmatch(r"([0-9]{1,9})(?:\.0?)?", word.text)
    return int(found[1]) if found else None


def _conditions(reader: Reader, deck: Deck) -> list[Card]:
    entry = reader.table.given("conditions")
    cards: list[Card] = []
    for item in reader.items(entry):
        assert entry
        for text, card in named_conditions(item, deck):
            if card is None:
                reader.fault(entry, no_such_condition(text.text, deck), text)
            elif card in cards:
                reader.fault(entry, Fact("reading.condition-twice", number=card.number), text)
            else:
                cards.append(card)
    return cards


def write(state: State) -> list[Stanza]:
    chosen = {"difficulty": state.difficulty, **state.rulings._asdict(), "deck": state.pairing}
    keys = {
        "conditions": ", ".join(str(card.number) for card in state.conditions),
        **{key: value for key, value in chosen.items() if value != CHOICES[key][0]},
        "order": ", ".join(map(str, state.order)),
        "hand": ", ".join(map(str, state.hand)),
        "next": str(state.next or ""),
        **{f"extra {name}": str(points) for name, points in state.extras.items()},
        _HINTS: str(state.hinted or ""),
        _BY_COACH: str(state.by_coach or ""),
        "players": state.players,
        **claim_keys(state.claims),
    }
    grid = {cell: str(block) for cell, block in state.blocks.items()}
    return [Stanza({key: value for key, value in keys.items() if value}, grid)]


def board(blocks: Grid, deck: Deck) -> Board:
    return Board(
        None,
        {
            cell: Tile(str(b), deck.ruleset.zone(b.zone).colour, b.sides, drawn(deck.ruleset, b))
            for cell, b in blocks.items()
        },
    )


def boards(state: State, deck: Deck) -> list[Board]:
    return [board(state.blocks, deck)]
