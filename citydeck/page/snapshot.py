"""Python's part in the app's snapshot: a copy of its memory, from which later openings start."""

import gc
import importlib
import json
import random
from contextlib import suppress
from pathlib import Path

from citydeck.page import device
from scorer.languages.catalogue import english

_ROOT = Path(__file__).parents[2]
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
    _files.update((path, path.read_bytes()) for path in _ROOT.rglob("*") if path.is_file())
    for path in sorted((_ROOT / "scorer").rglob("*.py")):
        with suppress(ImportError):  # It needs a pack. A compiled library cannot be part of a snapshot.
            importlib.import_module(".".join(path.relative_to(_ROOT).with_suffix("").parts).removesuffix(".__init__"))
    for section in english().sections:
        english().section(section)
    _score_blank_tables()
    gc.collect()
    gc.freeze()  # All of this stays, so no later collection need look through it.


def resume() -> None:
    """Puts back the files, and raises if this Python cannot answer."""
    for folder in {path.parent for path in _files}:
        folder.mkdir(parents=True, exist_ok=True)
    while _files:
        path, data = _files.popitem()
        path.write_bytes(data)
    importlib.invalidate_caches()
    random.seed()  # Or each opening would draw the same numbers.
    _score_blank_tables()
