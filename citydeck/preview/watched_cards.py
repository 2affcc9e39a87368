"""A card database that is read again whenever it, a picture that it names or the language file is saved."""

import base64
import os
import threading
import time
from pathlib import Path
from typing import Any, NamedTuple

from citydeck.page.texts import page_language
from pnp.draw.pen import Look
from pnp.draw.raster import png, rendered
from pnp.export.pdf import Job, Order
from pnp.export.pictures import side_drawing
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from pnp.layout.pieces import Piece
from scorer.database.load import read_database
from scorer.database.tree import Node
from scorer.database.tree_text import cell_text, nodes_of
from scorer.errors import CitydeckError
from scorer.faults import place_of
from scorer.languages.files import load_language
from scorer.languages.speaker import TERMINAL
from scorer.views import Art

DPI = 150
_PICTURES = (".png", ".jpg", ".jpeg", ".svg")
Json = dict[str, Any]


class _Card(NamedTuple):
    job: Job
    piece: Piece
    copies: int
    source: int  # A hash of its entry and of when its pictures were saved. A card whose hash changed is drawn first.


def _saved_at(path: Path) -> tuple[int, int] | None:
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size


class WatchedCards:
    def __init__(self, path: Path, look: Look, language: str | None = None) -> None:
        """The language is read again with the database, since its file may have a section for each game there."""
        self._path, self._look, self._language = path, look, language
        self._lock = threading.Lock()
        self._files: dict[Path, tuple[int, int] | None] = {}
        self._version = ""
        self._cards: dict[str, _Card] = {}
        self._faults: list[str] = []

    def state(self) -> Json:
        """The cards to show, and the database's faults. While it has any, the cards are those of its last good save."""
        with self._lock:
            if not self._files or any(_saved_at(path) != saved for path, saved in self._files.items()):
                self._read()
            cards = [
                {"key": key, "game": job.game.title, "name": piece.name, "copies": copies, "source": source}
                for key, (job, piece, copies, source) in self._cards.items()
            ]
            state = {"file": self._path.name, "version": self._version, "faults": self._faults, "cards": cards}
            return state | page_language()

    def drawn(self, key: str) -> Json | None:
        """Both sides of a card as pictures, with the faults and warnings of drawing them."""
        if (card := self._cards.get(key)) is None:
            return None
        job, piece, *_ = card
        notes: dict[Art, str] = {}
        sides, faults = [], []
        for side in piece.front, piece.back:
            size, draw = side_drawing(piece, side, piece.size, upright=True)
            try:
                [picture] = rendered([(size, draw)], job.look._replace(notes=notes), DPI)
                address = f"data:image/png;base64,{base64.b64encode(png(picture, DPI)).decode()}"
            except CitydeckError as error:
                address = ""
                faults.append((error.at(place_of(piece.line)) if piece.line else error).worded(TERMINAL))
            sides.append({"picture": address, "landscape": size[0] > size[1]})
        return {"sides": sides, "faults": list(dict.fromkeys(faults)), "notes": [*notes.values()]}

    def _pictures(self, node: Node) -> dict[Path, tuple[int, int] | None]:
        names = (inner.value for inner in nodes_of(node) if isinstance(inner.value, str))
        paths = (self._path.parent / name.replace("\\", "/") for name in names if name.lower().endswith(_PICTURES))
        return {path: _saved_at(path) for path in paths}

    def _read(self) -> None:
        self._files = {self._path: _saved_at(self._path)}  # Noted first, so that a save during the reading is seen.
        if self._language:
            self._files[Path(self._language)] = _saved_at(Path(self._language))
        try:
            database = read_database(self._path).check()
            look = self._look._replace(language=load_language(self._language, database))
            self._files |= self._pictures(database.own_tree)
            lists = (node.value for node in nodes_of(database.own_tree) if isinstance(node.value, list))
            entries = {entry.line: entry for own in lists for entry in own if isinstance(entry.value, dict)}
            cards: dict[str, _Card] = {}
            for name in database.own_games or database.games:
                job = Job(database.game(name), database, Order(only="cards"), Setup(PAPERS["a4"]), look)
                job = job.with_marks()
                copies: dict[object, list[Piece]] = {}
                for piece in job.pieces:
                    copies.setdefault((piece.alias or piece.id, piece.pile, piece.line), []).append(piece)
                for first, *others in copies.values():
                    entry = entries.get(first.line)
                    source = hash((cell_text(entry), *self._pictures(entry).values())) if entry else 0
                    cards[f"{name}-{first.id}"] = _Card(job, first, 1 + len(others), source)
            self._cards, self._faults, self._version = cards, [], str(time.time_ns())
        except CitydeckError as error:
            self._faults = error.worded(TERMINAL).split("\n")
