"""Reads and writes Urbo's city file."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from scorer import limits
from scorer.facts import Fact
from scorer.formats.city_file import BadCell, FileShape, Reader, Section, Stanza
from scorer.formats.shared_keys import claim_keys, read_claims
from scorer.grid import Cell, extent
from scorer.languages.printed_words import card_words
from scorer.stated import Stated
from scorer.text import nearest
from scorer.urbo.deck import Card, Deck
from scorer.urbo.state import UNSEEN, Player, State
from scorer.views import Board, Tile

FILE_SHAPE = FileShape(
    table_keys=("deck", "winner", "last"),
    player_keys=("player", "hand", "claim"),
    grid_per_player=False,
    cell_like=r"\w?\d\w?(\$.*)?|[a-z]+\d+(\$.*)?|[rcips]\w?",
)
_CARD = re.compile(r"([^\W\d_]+)[ _-]?([0-9]{1,3})(?: ?\$ ?([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?:\.00)?)?")
_NO_COLOURS = ("and", "card", "cards", "left")  # Words that come before a number in a sentence.
_UNLISTED_COLOUR = "#d9d2e9"


def parse_card(text: str, deck: Deck, retail: bool) -> Card:
    found = _CARD.fullmatch(text.casefold())
    if found is None:
        raise BadCell(Fact("reading.no-card"))
    word, intensity = "gray" if found[1] == "grey" else found[1], int(found[2])
    dollars = int(found[3].replace(",", "")) if found[3] else None
    # Only the colours that never touch are published; a retail deck's other colours stay plain words.
    colours = {u.word: u.letter for u in deck.uses.values() if not retail or u.letter in deck.never_touch}
    known = colours | {form: u.letter for u in deck.uses.values() for form in (u.letter.casefold(), u.name)}
    if word not in known and not retail:  # A retail deck's colours are the players' own words.
        uses = (u for u in deck.uses.values() if word in card_words(u.name) | card_words(u.word))
        word = next((use.name for use in uses), word)
    if word not in known:
        near = nearest(word, known, 0.85 if retail else 0.7)
        if retail and len(word) > 1 and not near and word not in _NO_COLOURS:
            return Card(word, intensity, dollars)
        hint = Fact("did-you-mean", word=f"{near}{intensity}") if near else Fact("use-one-of", options=[*deck.uses])
        if retail:
            raise BadCell(Fact("reading.no-such-colour", hint=hint))
        raise BadCell(Fact("urbo.no-such-use", hint=hint))
    most = len(deck.uses[known[word]].dollars)
    if not retail and not 1 <= intensity <= most:
        raise BadCell(Fact("urbo.no-such-intensity", most=most))
    return Card(known[word], intensity, dollars)


def read(reader: Reader, deck: Deck) -> State:
    stated = reader.deck()
    parse = partial(parse_card, deck=deck, retail=stated is Stated.RETAIL)
    city = reader.grid(reader.table, parse)
    players = [
        Player(section.name, _hand(reader, section, parse), read_claims(reader, section, ("cards", "dollars")))
        for section in reader.players
    ]
    if not city and not players:
        reader.missing = Fact("urbo.no-table")
    return State(city, players, stated, reader.winners(), _last(reader, city))


def _hand(reader: Reader, section: Section, parse: Callable[[str], Card]) -> list[Card]:
    if "hand" not in section.entries:
        reader.faults.add(Fact("urbo.no-hand", player=section.name), section.line, 1)
    entry = section.given("hand")
    if entry is None or entry.value.casefold() in ("went out", "out", "empty", "no cards"):
        return []
    count = re.fullmatch(r"([0-9]{1,2})(?: ?cards?)?(?: left)?\.?", entry.value.casefold())
    return [UNSEEN] * int(count[1]) if count else reader.cells(entry, parse)


def _hand_text(player: Player) -> str:
    if UNSEEN not in player.hand:
        return " ".join(map(str, player.hand))
    return "1 card" if len(player.hand) == 1 else f"{len(player.hand)} cards"


def _last(reader: Reader, city: Mapping[Cell, Card]) -> Cell | None:
    entry = reader.table.given("last")
    if entry is None:
        return None
    number = f"([0-9]{{1,{limits.DIGITS}}})"
    found = re.fullmatch(rf"\(?(?:r|row)? ?{number}[ ,;]*(?:[ ,;]|c|col|column) ?{number}\)?", entry.value.casefold())
    cell = (int(found[1]), int(found[2])) if found else None
    if cell not in city:
        reader.fault(entry, Fact("reading.last-is-empty" if cell else "reading.last-is-no-place"))
    return cell


def write(state: State) -> list[Stanza]:
    keys = {"deck": state.stated.value} if state.stated else {}
    if state.winner:
        keys["winner"] = ", ".join(state.winner)
    if state.last:
        rows, columns = extent(state.city)
        keys["last"] = f"{state.last[0] - rows.start + 1}, {state.last[1] - columns.start + 1}"
    return [
        Stanza(keys, {cell: str(card) for cell, card in state.city.items()}),
        *(
            Stanza({"player": player.name, "hand": _hand_text(player), **claim_keys(player.claims)})
            for player in state.players
        ),
    ]


def boards(state: State, deck: Deck) -> list[Board]:
    def tile(card: Card) -> Tile:
        return Tile(card.name, deck.uses[card.use].colour if card.use in deck.uses else _UNLISTED_COLOUR)

    return [Board(None, {cell: tile(card) for cell, card in state.city.items()})] if state.city else []
