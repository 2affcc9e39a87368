"""What the page offers to tap. It comes from the card database, so the page holds no data."""

from citydeck.page.art import art_of
from citydeck.page.pdfs import KIT_PAPERS
from citydeck.page.request import Json
from citydeck.page.texts import page_language
from citydeck.page.tiles import looks
from pnp.layout.paper import PAPERS, local_paper
from scorer import limits
from scorer.database.load import Database
from scorer.entering import entering_of
from scorer.game import AnyGame

UPLOAD_BYTES = 25 * limits.MB


def catalogue(database: Database, app: bool) -> Json:
    return {
        "games": {game.name: _game_json(game, database) for game in database.all_games()},
        "papers": {key: paper.name for key, paper in PAPERS.items()},
        "kit_papers": KIT_PAPERS,
        "paper": local_paper().name.lower(),
        "upload_bytes": UPLOAD_BYTES,
        "pdf_pages": limits.PDF_PAGES,
        "app": app,
        **page_language(),
    }


def _game_json(game: AnyGame, database: Database) -> Json:
    entering, deck, kit = entering_of(game), database.deck(game), art_of(game)
    return {
        "folder": game.folder,
        "title": game.title,
        "short": game.name.capitalize(),
        "credit": game.credit,
        "expands": database.expands(game),
        "kit": kit is not None,
        "deals": game.has_deals,
        "bold": bool(kit and kit.thumbnail),
        "aspect": kit.tile_size[0] / kit.tile_size[1] if kit else 1,
        "tiles": looks(game, deck, entering.palette(deck)),
        **entering.offers(deck),
    }
