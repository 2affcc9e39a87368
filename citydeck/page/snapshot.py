"""Python's part in the app's snapshot: a copy of its memory, from which later openings start."""

import gc
import importlib
import json
import random
import sys
from contextlib import suppress
from pathlib import Path

from citydeck.page import device
from scorer.languages.catalogue import english

_ROOT = Path(__file__).parents[2]
_IMPORTED = ("scorer", "citydeck")
_IMPORTED_LATE = ("difflib", "dateutil.parser")  # Libraries that a first paste or a first date would wait for.
_files: dict[Path, bytes] = {}  # The files that Python sees are kept outside its memory, so a snapshot lacks them.


class _NoFile:
    def to_bytes(self) -> bytes:
        return b""


def _score_blank_tables() -> None:
    for game in device.database().games:
        entry = {"game": game, "keys": {}, "grid": {}, "players": []}
        if "answer" not in (reply := json.loads(device.reply("score", json.dumps({"entry": entry}), _NoFile()))):
            raise RuntimeError(reply)


def prepare() -> None:
    """Does ahead what each opening would: imports the modules, and parses the cards and the sentences."""
    paths = sorted(path for path in _ROOT.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    for path in (path.relative_to(_ROOT) for path in paths):
        if path.suffix == ".py" and path.parts[0] in _IMPORTED:
            with suppress(ImportError):  # It needs a pack, or serves only the commands.
                importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    for library in _IMPORTED_LATE:
        importlib.import_module(library)
    for section in english().sections:
        english().section(section)
    _score_blank_tables()
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    _files.update((path, path.read_bytes()) for path in paths if str(path) not in imported)
    gc.collect()
    gc.freeze()  # All of this stays, so no later collection need look through it.


def resume() -> None:
    """Puts back the files that may still be read, and raises if this Python cannot answer."""
    for folder in {path.parent for path in _files}:
        folder.mkdir(parents=True, exist_ok=True)
    while _files:
        path, data = _files.popitem()
        path.write_bytes(data)
    random.seed()  # Or each opening would draw the same numbers.
    _score_blank_tables()
