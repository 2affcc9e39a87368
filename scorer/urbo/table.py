"""An Urbo table, and its city file."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from scorer import limits
from scorer.claims import Claims, claim_keys, read_claims
from scorer.game import Board, Tile
from scorer.grid import Cell, extent
from scorer.reading.keys import Entry
from scorer.reading.reader import BadCell, Reader
from scorer.reading.sections import Layout, Section
from scorer.urbo.deck import Card, Deck
from scorer.words import listed, nearest
from scorer.writing import Block

LAYOUT = Layout(
    table_keys=("deck", "winner", "last"),
    player_keys=("player", "hand", "claim"),
    grid_per_player=False,
    cell_like=r"\w?\d\w?(\$.*)?|[a-z]+\d+(\$.*)?|[rcips]\w?",
)
_CARD = re.compile(r"([^\W\d_]+)[ _-]?([0-9]{1,3})(?: ?\$ ?([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?:\.00)?)?")
_NO_COLOURS = ("and", "card", "cards", "left")  # Words that come before a number in a sentence.
_UNLISTED_COLOUR = "#d9d2e9"


class Player(NamedTuple):
    name: str
    hand: Sequence[Card]
    claims: Claims


class Table(NamedTuple):
    city: Mapping[Cell, Card]
    players: Sequence[Player]
    retail: bool
    winner: Sequence[str]  # The claim.
    last: Cell | None


def parse_card(text: str, deck: Deck, retail: bool) -> Card:
    found = _CARD.fullmatch(text.casefold())
    if found is None:
        raise BadCell("this is not a card. Write a land use and an intensity, such as 'R3' or 'R3$250'.")
    word, intensity = "gray" if found[1] == "grey" else found[1], int(found[2])
    dollars = int(found[3].replace(",", "")) if found[3] else None
    # Only the colours that never touch are published; a retail deck's other colours stay plain words.
    colours = {u.word: u.letter for u in deck.uses.values() if not retail or u.letter in deck.never_touch}
    known = colours | {form: u.letter for u in deck.uses.values() for form in (u.letter.casefold(), u.name)}
    if word not in known:
        near = nearest(word, known, 0.85 if retail else 0.7)
        if retail and len(word) > 1 and not near and word not in _NO_COLOURS:
            return Card(word, intensity, dollars)
        hint = f"Did you mean '{near}{intensity}'?" if near else f"Use {listed(deck.uses, 'or')}."
        other = "Or spell out its colour, as in 'blue3'." if retail else "With 'deck: retail', any colour word will do."
        raise BadCell(f"there is no such land use. {hint} {other}")
    most = len(deck.uses[known[word]].dollars)
    if not retail and not 1 <= intensity <= most:
        raise BadCell(f"the house deck has intensities 1 to {most}. For a retail card, add 'deck: retail'.")
    return Card(known[word], intensity, dollars)


def read(reader: Reader, deck: Deck) -> Table:
    retail = reader.is_retail()
    parse = partial(parse_card, deck=deck, retail=retail)
    city = reader.grid(reader.table, parse)
    players = [
        Player(
            section.name,
            reader.cells(_hand(reader, section), parse),
            read_claims(reader, section, ("cards", "dollars")),
        )
        for section in reader.players
    ]
    if not city and not players:
        reader.missing = "it holds a set-up, but no hands and no city. Add a 'player:' and a 'hand:' line for each."
    return Table(city, players, retail, reader.winners(), _last(reader, city))


def _hand(reader: Reader, section: Section) -> Entry | None:
    if "hand" not in section.entries:
        message = f"{section.name} has no 'hand:' line. Add one; leave it empty if they went out."
        reader.faults.add(message, section.line, 1)
    entry = section.given("hand")
    return None if entry and entry.value.casefold() in ("went out", "out", "empty", "0") else entry


def _last(reader: Reader, city: Mapping[Cell, Card]) -> Cell | None:
    entry = reader.table.given("last")
    if entry is None:
        return None
    number = f"([0-9]{{1,{limits.DIGITS}}})"
    found = re.fullmatch(rf"\(?(?:r|row)? ?{number}[ ,;]*(?:[ ,;]|c|col|column) ?{number}\)?", entry.value.casefold())
    cell = (int(found[1]), int(found[2])) if found else None
    if cell not in city:
        cause = "no card lies there" if cell else "this is not a place"
        reader.fault(entry, f"{cause}. Give the row and column of the last card played, such as '4, 5'.")
    return cell


def write(table: Table) -> list[Block]:
    keys = {"deck": "retail"} if table.retail else {}
    if table.winner:
        keys["winner"] = ", ".join(table.winner)
    if table.last:
        rows, columns = extent(table.city)
        keys["last"] = f"{table.last[0] - rows.start + 1}, {table.last[1] - columns.start + 1}"
    return [
        Block(keys, {cell: str(card) for cell, card in table.city.items()}),
        *(
            Block({"player": player.name, "hand": " ".join(map(str, player.hand)), **claim_keys(player.claims)})
            for player in table.players
        ),
    ]


def boards(table: Table, deck: Deck) -> list[Board]:
    def tile(card: Card) -> Tile:
        return Tile(card.name, deck.uses[card.use].colour if card.use in deck.uses else _UNLISTED_COLOUR)

    return [Board(None, {cell: tile(card) for cell, card in table.city.items()})] if table.city else []
