"""The page's files that are made from the card database. The server and the site give the same ones."""

import json
from pathlib import Path

from citydeck.page.art import ICON_SIZES, icon, tile_pictures
from citydeck.page.catalogue import catalogue
from scorer.database.load import Database

STATIC = Path(__file__).parent / "static"

_MANIFEST = {
    "name": "citydeck",
    "short_name": "citydeck",
    "description": "Scores and checks Sprawlopolis, Urbo and The Great City of Rome. Unofficial.",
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
        "catalogue.json": json.dumps(catalogue(database, app)).encode(),
        "manifest.json": json.dumps(_MANIFEST, indent=1).encode(),
        **{f"icon-{size}.png": icon(size) for size in ICON_SIZES},
    }
    for name in database.games:
        files |= {f"art/{name}/{path}": png for path, png in tile_pictures(database.game(name), database).items()}
    return files
