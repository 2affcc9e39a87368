"""A game's rules, or one card's, for the page to show."""

from citydeck.page.request import Json, Request
from citydeck.page.scoring import looks
from scorer.database.load import card_topic
from scorer.entering import cell_name
from scorer.views import Topic


def topics(request: Request) -> Json:
    if card := card_topic(request.text("card") or "", request.database):
        game, found = card[0], [card[1]]
    else:
        game = request.database.game(request.text("game") or "")
        deck = request.database.deck(game)
        found = [*game.rules(deck), *game.reference(deck, None)]
    boards = [topic.example for topic in found if topic.example]
    texts = (tile.text for board in boards for tile in board.tiles.values())
    tiles = looks(game, request.database.deck(game), texts, boards)
    return {"game": game.name, "topics": [*map(_json, found)], "tiles": tiles}


def _json(topic: Topic) -> Json:
    tiles = topic.example.tiles if topic.example else {}
    return {
        "heading": topic.heading,
        "paragraphs": topic.paragraphs,
        "table": topic.table,
        "example": {cell_name(cell): tile.text for cell, tile in tiles.items()},
    }
