"""What each game's entry screen offers to tap. It comes from the card database, so the page holds no data."""

from typing import Any

from pnp.kit import kit_of
from pnp.layout.paper import PAPERS, local_paper
from scorer.database.load import Database
from scorer.game import game_named
from scorer.rome import deck as rome
from scorer.sprawlopolis import deck as sprawlopolis
from scorer.sprawlopolis.blocks import PRINTABLE
from scorer.sprawlopolis.state import CHOICES
from scorer.urbo import deck as urbo

Json = dict[str, Any]
_SIDES = {"n": "north", "e": "east", "s": "south", "w": "west"}


def _sprawlopolis(deck: sprawlopolis.Deck) -> Json:
    return {
        "tiles": {
            str(block): block.zone + (f", road {' to '.join(_SIDES[s] for s in block.road)}" if block.road else "")
            for block in sorted(PRINTABLE, key=lambda block: not block.road)
        },
        "cards": [
            {
                "number": card.number,
                "name": card.name,
                "text": card.text,
                "faces": [[*map(str, card.shows(turned))] for turned in (False, True)],
            }
            for card in deck.cards.values()
        ],
        "conditions": sprawlopolis.CONDITIONS_IN_PLAY,
        "choices": CHOICES,
    }


def _urbo(deck: urbo.Deck) -> Json:
    return {"tiles": {card.name: f"{deck.uses[card.use].name} {card.intensity}" for card in deck.cards()}}


def _rome(deck: rome.Deck) -> Json:
    tiles = {building.id: f"{building.name} ({building.id})" for building in deck.buildings.values()}
    return {
        "tiles": {**tiles, rome.PRODUCTION: "Retail production building"},
        "influence": deck.influence_cards,
        "side": rome.CITY_SIDE,
    }


_OFFERS: dict[str, Any] = {"sprawlopolis": _sprawlopolis, "urbo": _urbo, "rome": _rome}


def catalogue(database: Database) -> Json:
    games = {}
    for game in map(game_named, database.games):
        width, height = kit_of(game).tile_size
        about = {"title": game.title, "credit": game.credit, "aspect": width / height}
        games[game.name] = {
            **about,
            "labelled": kit_of(game).labelled_tiles,
            **_OFFERS[game.name](database.deck(game)),
        }
    return {
        "games": games,
        "papers": {key: paper.name for key, paper in PAPERS.items()},
        "paper": local_paper().name.lower(),
    }
