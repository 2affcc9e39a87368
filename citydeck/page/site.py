"""The page as static files, written as one version.

Its libraries are JavaScript under lib/, and Python under packs/, in archives that load when needed.
"""

import base64
import hashlib
import json
import re
import zipfile
from collections.abc import Mapping
from io import BytesIO
from itertools import product
from pathlib import Path

from citydeck.files import batch
from citydeck.page.device import CARDS
from citydeck.page.downloads import PINS, contents, fetch_missing
from citydeck.page.generated_files import STATIC, generated_files
from citydeck.page.pdfs import kit, kit_papers
from citydeck.page.texts import page_languages
from pnp.layout.paper import PAPERS
from pnp.scan.matching.card_pictures import own_files
from scorer.database.load import Database, builtin_path, load
from scorer.database.tree_text import as_yaml
from scorer.languages.catalogue import speaking

BUILD = "build.json"
_SERVICE_WORKER = "service-worker.js"
_NOT_SERVED = (".d.ts", "tsconfig.json", "index.html", _SERVICE_WORKER)
_ROOT = Path(__file__).parents[2]
# Modules are renamed to .js, since a plain host may not know .mjs for JavaScript.
_FROM_NPM = {
    "pyodide": {
        "pyodide.mjs": "pyodide/pyodide.js",
        "pyodide.asm.mjs": "pyodide/pyodide.asm.js",
        "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
        "python_stdlib.zip": "pyodide/python_stdlib.zip",
        "pyodide-lock.json": "pyodide/pyodide-lock.json",
    },
    "zxing-wasm": {
        "dist/es/reader/index.js": "zxing/reader/index.js",
        "dist/es/share.js": "zxing/share.js",
        "dist/reader/zxing_reader.wasm": "zxing/zxing_reader.wasm",
        "LICENSE": "zxing/LICENSE.txt",
    },
    "pdfjs-dist": {
        "legacy/build/pdf.min.mjs": "pdfjs/pdf.js",
        "legacy/build/pdf.worker.min.mjs": "pdfjs/pdf.worker.js",
        "LICENSE": "pdfjs/LICENSE.txt",
    },
}
_WHEELS = {
    "scorer": ("pyyaml", "charset-normalizer", "python-dateutil"),
    "proof": ("python-sat", "six"),
    "photos": ("numpy",),
    "sheets": ("reportlab", "qrcode"),
    "workbooks": ("openpyxl", "et-xmlfile", "defusedxml"),
}
_UNUSED = re.compile(r"/(tests|examples|f2py|include|scripts)/|^reportlab/(fonts|graphics)/|linux.*\.so$|\.(pyi|a)$")
_NO_PILLOW = b'"""ReportLab imports Pillow when it loads, but a sheet has no pictures."""\nImage = None\n'


def integrity(data: bytes) -> str:
    """The hash of a file, in the form that a browser checks a download against."""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def app_files(cards: Path | None) -> dict[str, bytes]:
    """The files that a phone stores for offline use, by path."""
    database = load(cards).check()
    own = (file for file in sorted(STATIC.rglob("*")) if file.is_file() and not file.name.endswith(_NOT_SERVED))
    return {
        **_library_files(database),
        **generated_files(database, app=True),
        **{f"static/{file.relative_to(STATIC).as_posix()}": file.read_bytes() for file in own},
    }


def kit_files(database: Database, url: str | None) -> dict[str, bytes]:
    files = {}
    for code, language in page_languages().items():
        with speaking(language):
            for paper, game in product(kit_papers(), database.games):
                files[f"kit/{code}/{paper}/{game}.pdf"] = kit(game, database, PAPERS[paper], None, url)
    return files


def versioned(app: Mapping[str, bytes], kits: Mapping[str, bytes]) -> dict[str, bytes]:
    """The whole site: these files, the list of their hashes, and the worker that keeps them on a phone."""
    hashes = {path: integrity(data) for path, data in app.items()}
    listed = {"format": 1, "files": hashes, "kits": {path: integrity(data) for path, data in kits.items()}}
    version = hashlib.sha256(json.dumps(listed).encode()).hexdigest()[:16]
    listing = json.dumps(listed | {"version": version}).encode()
    build = {"version": version, "files": hashes | {BUILD: integrity(listing)}}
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


def _library_files(database: Database) -> dict[str, bytes]:
    fetch_missing()
    files: dict[str, bytes] = {}
    for name, paths in _FROM_NPM.items():
        files |= {f"lib/{paths[path]}": data for path, data in contents(name, list(paths)).items()}
    # With no packages listed, Pyodide has nothing to fetch from its own host.
    lock = "lib/pyodide/pyodide-lock.json"
    files[lock] = json.dumps({"info": json.loads(files[lock])["info"], "packages": {}}).encode()
    files["lib/NOTICE.txt"] = _notice().encode()
    return files | {f"packs/{name}.zip": _zipped(pack) for name, pack in _packs(database).items()}


def _packs(database: Database) -> dict[str, dict[str, bytes]]:
    packs = {
        pack: {path: data for name in names for path, data in contents(name).items() if _is_used(path)}
        for pack, names in _WHEELS.items()
    }
    for package in "citydeck", "pnp", "scorer":
        for file in (_ROOT / package).rglob("*"):
            path = file.relative_to(_ROOT).as_posix()
            if file.is_file() and not {"__pycache__", "static"} & set(path.split("/")):
                packs[_pack_of(path)][path] = file.read_bytes()
    packs["scorer"]["scorer/cards.yaml"] = Path(builtin_path()).read_bytes()
    if not database.built_in:
        packs["scorer"][CARDS] = as_yaml(database.own_tree).encode()
        packs["photos"] |= {path.relative_to(_ROOT).as_posix(): data for path, data in own_files(database).items()}
    packs["sheets"]["PIL/__init__.py"] = _NO_PILLOW
    return packs


def _is_used(path: str) -> bool:
    return ".dist-info/" in path or not _UNUSED.search(path)


def _pack_of(path: str) -> str:
    """The pack for one of our own files. Large data goes with the library that reads it."""
    if path.startswith("pnp/fonts/"):
        return "sheets"
    return "photos" if path.endswith((".npz", ".npy", ".png")) else "scorer"


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip archive without dates, so that the same files give the same version of the site."""
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w") as pack:
        for path in sorted(files):
            pack.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _notice() -> str:
    rows = (f"{pin.name} {pin.version}: {pin.licence}\n" for pin in PINS.values())
    return (
        f"This site carries these libraries, from npm and PyPI.\n\n{''.join(rows)}\n"
        "Each Python library's licence is in its archive under packs/.\n"
        "Pyodide's source and licence are at https://github.com/pyodide/pyodide.\n"
        "The licences of Preact, its signals and htm are in static/vendor/.\n"
    )
