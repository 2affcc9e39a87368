"""How often a simulated photo is read exactly.

python -m benchmarks.photos ours release-1 retail covered slid rome urbo --scans FOLDER [--first 0] [--app]
"""

import argparse
import base64
import pickle
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from benchmarks.simulate.honest_user import city_in, ends_with_the_city
from benchmarks.simulate.photo_sets import SETS, Options, Truth, simulated
from benchmarks.simulate.sprawlopolis import GAME
from citydeck.page import opening
from citydeck.page.entries import city_file, entered_from, entry_of
from citydeck.page.request import Json
from pnp.scan.photo import read_photo
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.grid import trimmed
from scorer.reading.tables import Overrides, read_written
from scorer.stated import CITY
from scorer.table import Table

if TYPE_CHECKING:
    from playwright.sync_api import Page

_HAND_OVER = "(text) => { window.photo = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]); }"
READ_IN_APP = """async (conditions) => {
  const { ask } = await import("./static/answers/ask.js");
  return ask("read", conditions ? { conditions } : {}, window.photo).catch(() => null);
}"""

Reader = Callable[[bytes, str | None], Json | None]  # Takes any given conditions. Answers as the page is answered.


def is_right(table: Table, truth: Truth) -> bool:
    """The city either way up; and for Sprawlopolis the conditions, and no claim to be the other printing."""
    entry = entry_of(table)
    grid = (entry["players"][-1] if entry["players"] else entry)["grid"]
    city = trimmed(city_in(grid))
    if entry["game"] != truth.game or city not in map(trimmed, truth.cities):
        return False
    state = table.state_of(GAME)
    numbers = state and sorted(card.number for card in state.conditions)
    return not state or (numbers == truth.conditions and state.pairing in ("", truth.pairing))


def in_python(data: bytes, conditions: str | None) -> Json | None:
    try:
        photo = read_photo(np.asarray(Image.open(BytesIO(data))), load(), Overrides(conditions=conditions))
    except CitydeckError:
        return None
    return opening.opened(photo.table, photo) if photo else None


@contextmanager
def in_app() -> Iterator[Reader]:
    """There the browser decodes and scales the picture, and NumPy is another build."""
    from benchmarks.app import built, chromium, opened

    with built([]) as (_, site), chromium() as browser:
        yield partial(_read_in_app, opened(browser, site))


def hand_over(page: "Page", data: bytes) -> None:
    """Gives the page the file that READ_IN_APP reads."""
    page.evaluate(_HAND_OVER, base64.b64encode(data).decode())


def _read_in_app(page: "Page", data: bytes, conditions: str | None) -> Json | None:
    hand_over(page, data)
    opened: Json | None = page.evaluate(READ_IN_APP, conditions)
    return opened


def outcome(truth: Truth, data: bytes, read: Reader = in_python) -> str:
    """A wrong reading is "wrong, and unsure" only if true answers to its questions lead to the city."""
    if (opened := read(data, ",".join(map(str, truth.conditions)) if truth.conditions_given else None)) is None:
        return "refused"
    table = read_written(city_file(entered_from(opened)), load(), typed=True)
    if not table.doubts:
        return "exact" if is_right(table, truth) else "SILENTLY WRONG"
    if is_right(table, truth):
        return "right, but unsure"
    if ends_with_the_city(opened, truth):
        return "wrong, and unsure"
    # A true answer to "Is this the whole city?" leaves that doubt standing.
    return "wrong, and stays unsure" if any(CITY in doubt.parts for doubt in table.doubts) else "MISLEADINGLY unsure"


def _outcome_of_seed(name: str, options: Options, keep: Path | None, read: Reader, seed: int) -> str:
    if keep is None:
        return outcome(*simulated(name, seed, options), read)
    photo = keep / f"{name}-{seed}.jpg"
    if not photo.exists():
        truth, data = simulated(name, seed, options)
        photo.with_suffix(".pickle").write_bytes(pickle.dumps(truth))
        photo.write_bytes(data)
    return outcome(pickle.loads(photo.with_suffix(".pickle").read_bytes()), photo.read_bytes(), read)


def report(name: str, seeds: Sequence[object], outcomes: Sequence[str]) -> None:
    for result, number in Counter(outcomes).most_common():
        examples = [seed for seed, own in zip(seeds, outcomes, strict=True) if own == result]
        listed = f" (seeds {examples})" if number <= len(seeds) / 5 else ""
        print(f"{name}: {result}: {number} of {len(seeds)}{listed}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", choices=SETS)
    parser.add_argument("--scans", type=Path, help="the retail cards, as faces/NN.jpg and conditions/NN.jpg")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--tilt", type=float, help="the same degrees for every photo")
    parser.add_argument("--margin", type=float, help="crop each photo to so many millimetres around the city")
    parser.add_argument("--keep", type=Path, help="a folder for the photos; those that are there are used again")
    parser.add_argument("--jobs", type=int, help="how many processes read them; by default, one for each core")
    parser.add_argument("--app", action="store_true", help="read them in the app, in a headless Chromium")
    given = parser.parse_args()
    if "retail" in given.sets and not given.scans:
        parser.error("retail needs --scans")
    seeds, options = range(given.first, given.first + given.count), Options(given.scans, None, given.tilt, given.margin)
    if given.keep:
        given.keep.mkdir(parents=True, exist_ok=True)
    if given.app:
        with in_app() as read:
            for name in given.sets:
                report(name, seeds, [_outcome_of_seed(name, options, given.keep, read, seed) for seed in seeds])
        return
    with ProcessPoolExecutor(given.jobs) as pool:
        for name in given.sets:
            report(name, seeds, [*pool.map(partial(_outcome_of_seed, name, options, given.keep, in_python), seeds)])


if __name__ == "__main__":
    main()
