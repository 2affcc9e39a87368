"""A game's rules, or one card's, for the page to show with their pictures."""

from collections.abc import Mapping, Sequence

from citydeck.page.request import Json, Request
from citydeck.page.scoring import looks
from scorer.database.load import card_topic
from scorer.entering import cell_name
from scorer.facts import Fact
from scorer.game import AnyGame, SomeDeck
from scorer.grid import Cell
from scorer.languages.speaker import Speaker
from scorer.opolis.deck import Deck
from scorer.views import Topic

_ACROSS = 6  # Cards in a row, where a whole deck is pictured.


def topics(request: Request) -> Json:
    if card := card_topic(request.text("card") or "", request.database):
        game, found, deck = card[0], [card[1]], request.database.deck(card[0])
        shown = [_json(card[1])]
    else:
        game = request.database.game(request.text("game") or "")
        deck = request.database.deck(game)
        found = [*game.rules(deck)]
        conditions = [topic for number in _conditions(deck) for topic in game.reference(deck, str(number))]
        shown = [*map(_json, found), *(_reference(own, conditions, game, deck) for own in game.reference(deck, None))]
        found += conditions
    boards = [topic.example for topic in found if topic.example]
    texts = (tile.text for board in boards for tile in board.tiles.values())
    return {"game": game.name, "topics": shown, "tiles": looks(game, deck, texts, boards)}


def _conditions(deck: object) -> list[int]:
    return [*deck.cards] if isinstance(deck, Deck) else []


def _reference(topic: Topic, conditions: Sequence[Topic], game: AnyGame, deck: SomeDeck) -> Json:
    """A game's list of cards: each condition with its example, each row of a table with its tile, or else all tiles."""
    if conditions:
        return _json(topic._replace(paragraphs=[])) | {"cards": [*map(_json, conditions)]}
    tiles = [*dict.fromkeys(game.entering().palette(deck))]
    if topic.table:
        head, *rows = topic.table
        return _json(topic) | {"cards": [_row(head, row, tiles) for row in rows]}
    return _json(topic, {(at // _ACROSS + 1, at % _ACROSS + 1): tile for at, tile in enumerate(tiles)})


def _row(head: Sequence[str], row: Sequence[str], tiles: Sequence[str]) -> Json:
    """A card's picture takes the place of its id."""
    name, *facts = zip(head, row, strict=True)
    tile = next((value for _, value in facts if value in tiles), None)
    told = [Fact("at", place=label, cause=value) for label, value in facts if value and value != tile]
    return _json(Topic(name[1], [*map(Speaker(), told)])) | {"tile": tile}


def _json(topic: Topic, example: Mapping[Cell, str] | None = None) -> Json:
    if topic.example:
        example = {cell: tile.text for cell, tile in topic.example.tiles.items()}
    return {
        "heading": topic.heading,
        "paragraphs": topic.paragraphs,
        "example": {cell_name(cell): text for cell, text in (example or {}).items()},
    }
