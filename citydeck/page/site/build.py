"""Gathers the site's files, and writes them as one version."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from citydeck.files import batch
from citydeck.page.art import art_of
from citydeck.page.generated_files import STATIC, generated_files
from citydeck.page.pdfs import KIT_PAPERS, kit
from citydeck.page.site.libraries import library_files
from pnp.layout.paper import PAPERS
from scorer.database.load import Database, load

BUILD = "build.json"
_SERVICE_WORKER = "service-worker.js"
_NOT_SERVED = (".d.ts", "tsconfig.json", "index.html", _SERVICE_WORKER)


def integrity(data: bytes) -> str:
    """The hash of a file, in the form that a browser checks a download against."""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def app_files(cards: Path | None) -> dict[str, bytes]:
    """The files that a phone stores for offline use, by path."""
    database = load(cards).check()
    own = (file for file in sorted(STATIC.rglob("*")) if file.is_file() and not file.name.endswith(_NOT_SERVED))
    return {
        **library_files(database),
        **generated_files(database, app=True),
        **{f"static/{file.relative_to(STATIC).as_posix()}": file.read_bytes() for file in own},
    }


def kit_files(database: Database, url: str | None) -> dict[str, bytes]:
    games = [game.name for game in database.all_games() if art_of(game)]
    return {f"kit/{p}/{game}.pdf": kit(game, database, PAPERS[p], None, url) for p in KIT_PAPERS for game in games}


def versioned(app: Mapping[str, bytes], kits: Mapping[str, bytes]) -> dict[str, bytes]:
    """The whole site: these files, the list of their hashes, and the worker that keeps them on a phone."""
    hashes = {path: integrity(data) for path, data in app.items()}
    listing = json.dumps({"format": 1, "files": hashes, "kits": {p: integrity(d) for p, d in kits.items()}}).encode()
    build = {"version": hashlib.sha256(listing).hexdigest()[:16], "files": hashes | {BUILD: integrity(listing)}}
    worker = f"self.BUILD = {json.dumps(build)};\n".encode() + (STATIC / "worker" / _SERVICE_WORKER).read_bytes()
    return {**app, **kits, BUILD: listing, _SERVICE_WORKER: worker}


def _unedited_files(folder: Path) -> set[str]:
    """The files of an earlier site in this folder that are still as they were written."""
    try:
        listing = json.loads((folder / BUILD).read_bytes())
        hashes = {**listing["files"], **listing["kits"]}
    except (OSError, ValueError, KeyError, TypeError):
        return set()
    there = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
    return {path for path in there.keys() & hashes if integrity(there[path].read_bytes()) == hashes[path]}


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes the files, and removes those of an earlier site that are no longer needed and were not edited."""
    earlier = _unedited_files(folder)
    with batch() as staged:
        for path, data in files.items():
            staged.write(folder / path, data)
    for path in earlier - files.keys():
        (folder / path).unlink()
