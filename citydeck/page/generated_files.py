"""The page's files that are made from the card database. The server and the site give the same ones.

catalogue.json has all that the page offers to tap, so the page holds no data. Each further language has its own.
"""

import json
from pathlib import Path

from citydeck.page.art import ICON_SIZES, cover_picture, icon, tile_pictures
from citydeck.page.learning import MOST_LINES
from citydeck.page.pdfs import kit_papers
from citydeck.page.request import Json
from citydeck.page.scoring import looks
from citydeck.page.texts import page_language, page_languages
from pnp.draw import fonts
from pnp.games import kit_of
from pnp.layout.paper import PAPERS, local_paper
from scorer import limits
from scorer.database.load import Database
from scorer.game import AnyGame
from scorer.languages.catalogue import ENGLISH, speaking
from scorer.languages.speaker import Speaker

STATIC = Path(__file__).parent / "static"

UPLOAD_BYTES = 25 * limits.MB
_MANIFEST = {
    "name": "citydeck",
    "short_name": "citydeck",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#f3efe6",
    "theme_color": "#fffdf8",
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ],
}


def generated_files(database: Database, app: bool) -> dict[str, bytes]:
    """Each file's bytes, by its path relative to the page."""
    files = {
        "index.html": (STATIC / "index.html").read_bytes(),
        **_catalogues(database, app),
        "manifest.json": json.dumps(
            _MANIFEST | {"description": Speaker().say("answers.about-the-app")}, indent=1
        ).encode(),
        **{f"icon-{size}.png": icon(size) for size in ICON_SIZES},
        **{f"fonts/{file.name}": file.read_bytes() for file in sorted(fonts.FOLDER.glob("display-*"))},
    }
    for name in database.games:
        files[f"covers/{name}.jpg"] = cover_picture(database.game(name), database)
        files |= {f"art/{name}/{path}": png for path, png in tile_pictures(database.game(name), database).items()}
    return files


def _catalogues(database: Database, app: bool) -> dict[str, bytes]:
    """A default other than English was asked for by whoever runs the page, and so comes before the browser's."""
    languages, files = page_languages(), {}
    default = next(iter(languages))
    names = {code: language.name for code, language in languages.items()}
    for code, language in languages.items():
        with speaking(language):
            own = catalogue(database, app) | {"languages": names, "follows_browser": default == ENGLISH}
            path = "catalogue.json" if code == default else f"catalogue-{code}.json"
            files[path] = json.dumps(own).encode()
    return files


def catalogue(database: Database, app: bool) -> Json:
    return {
        "games": {game.name: _game_json(game, database) for game in database.all_games()},
        "papers": {key: paper.name for key, paper in PAPERS.items()},
        "kit_papers": kit_papers(),
        "paper": local_paper().name.lower(),
        "upload_bytes": UPLOAD_BYTES,
        "most_players": limits.PLAYERS,
        "most_lines": MOST_LINES,
        "pdf_pages": limits.PDF_PAGES,
        "app": app,
        **page_language(),
    }


def _game_json(game: AnyGame, database: Database) -> Json:
    entering, deck, kit = game.entering(), database.deck(game), kit_of(game)
    return {
        "folder": game.folder,
        "title": game.title,
        "short": game.name.capitalize(),
        "credit": f"{Speaker().card(game.credit)} {Speaker()(None if game.published else game.notice)}".strip(),
        "published": game.published,
        "expands": database.expands(game),
        "deals": game.has_deals,
        "accent": kit.accent(deck),
        "bold": bool(kit.thumbnail),
        "aspect": kit.tile_size[0] / kit.tile_size[1],
        "tiles": looks(game, deck, entering.palette(deck)),
        **entering.offers(deck),
    }
