"""What each game's entry screen offers to tap. It comes from the card database, so the page holds no data."""

from typing import Any

from pnp.kit import kit_of
from pnp.layout.paper import PAPERS, local_paper
from scorer.database.load import Database
from scorer.game import game_named

Json = dict[str, Any]


def catalogue(database: Database) -> Json:
    games = {}
    for game in map(game_named, database.games):
        width, height = kit_of(game).tile_size
        about = {"title": game.title, "credit": game.credit, "aspect": width / height}
        games[game.name] = {
            **about,
            "labelled": kit_of(game).labelled_tiles,
            **game.offers(database.deck(game)),
        }
    return {
        "games": games,
        "papers": {key: paper.name for key, paper in PAPERS.items()},
        "paper": local_paper().name.lower(),
    }
