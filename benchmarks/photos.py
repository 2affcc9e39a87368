"""How often a simulated photo is read exactly.

python -m benchmarks.photos ours release-1 retail --scans FOLDER [--count 300] [--first 0] [--app]
"""

import argparse
import base64
import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.simulate import printings
from benchmarks.simulate.camera import jpeg, photograph
from benchmarks.simulate.scenes import Printing, random_scene
from benchmarks.simulate.sprawlopolis import GAME, Dealt, deal
from citydeck.page.entries import city_file, entered_from
from pnp.scan.photo import read_photo
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.grid import trimmed
from scorer.opolis.deck import HOUSE, RETAIL
from scorer.reading.tables import NO_OVERRIDES, read_text
from scorer.table import Table

KINDS = "retail", "ours", "release-1"
_PIXELS = {1280: 40, 1600: 25, 2048: 20, 2560: 12, 4000: 3}  # On the long side, and in how many photos of 100.
_CHAT = 1600  # Chat apps pass photos on at this size or less, and compress them hard.
_LOW_INK = 0.25
_READ_IN_APP = """async (text) => {
  const { ask } = await import("./static/answers/ask.js");
  const file = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  return ask("read", {}, file).then(({ entry }) => entry, () => null);
}"""

Reader = Callable[[bytes], Table | None]  # None is a refusal.


def _printing(kind: str, rng: random.Random, scans: Path | None) -> Printing:
    ink = "--ink", "low" if rng.random() < _LOW_INK else "full"
    if kind == "release-1":
        return printings.printed(printings.release_1(), *ink)
    if kind == "ours":
        return printings.ours("--no-marks", *ink)
    assert scans
    return printings.shifted(printings.scanned(scans), rng.uniform(0, 1.2))


def simulated(kind: str, seed: int, scans: Path | None = None, pixels: int | None = None) -> tuple[Dealt, bytes]:
    rng = random.Random(f"photo {kind} {seed}")
    game = deal(load().deck(GAME), seed, pairing=HOUSE if kind == "release-1" else RETAIL)
    pixels = pixels or rng.choices([*_PIXELS], [*_PIXELS.values()])[0]
    scene = random_scene(game, _printing(kind, rng, scans), rng, 5 if kind == "release-1" else 4, pixels)
    return game, jpeg(photograph(scene.table, scene.shot, rng), rng.randint(60, 80) if pixels <= _CHAT else 88)


def is_right(table: Table, game: Dealt, pairing: str) -> bool:
    """The city either way up, the conditions, and no claim to be the other printing."""
    state = table.state_of(GAME)
    turned = {(-row, -column): block.turned() for (row, column), block in game.blocks.items()}
    return bool(
        state
        and state.blocks in (trimmed(game.blocks), trimmed(turned))
        and {card.number for card in state.conditions} == set(game.conditions)
        and state.pairing in ("any", pairing)
    )


def in_python(data: bytes) -> Table | None:
    try:
        photo = read_photo(np.asarray(Image.open(BytesIO(data))), load(), NO_OVERRIDES)
    except CitydeckError:
        return None
    return photo.table if photo else None


@contextmanager
def in_app() -> Iterator[Reader]:
    """There the browser decodes and scales the picture, and NumPy is another build."""
    from benchmarks.app import built, chromium, opened

    def read(data: bytes) -> Table | None:
        entry = page.evaluate(_READ_IN_APP, base64.b64encode(data).decode())
        return read_text(city_file(entered_from({"entry": entry})), load()) if entry else None

    with built([]) as (_, site), chromium() as browser:
        page = opened(browser, site)
        yield read


def outcome(kind: str, game: Dealt, data: bytes, read: Reader = in_python) -> str:
    if (table := read(data)) is None:
        return "refused"
    right = is_right(table, game, HOUSE if kind == "release-1" else RETAIL)
    if table.doubts:
        return "right, but unsure" if right else "wrong, and unsure"
    return "exact" if right else "SILENTLY WRONG"


def _report(kind: str, outcomes: dict[int, str]) -> None:
    for name, number in Counter(outcomes.values()).most_common():
        examples = "" if name == "exact" else f" (seeds {[s for s in outcomes if outcomes[s] == name][:20]})"
        print(f"{kind}: {name}: {number} of {len(outcomes)}{examples}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", choices=KINDS)
    parser.add_argument("--scans", type=Path, help="the retail cards, as faces/NN.jpg and conditions/NN.jpg")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--app", action="store_true", help="read them in the app, in a headless Chromium")
    options = parser.parse_args()
    if "retail" in options.kinds and not options.scans:
        parser.error("retail needs --scans")
    seeds = range(options.first, options.first + options.count)
    with in_app() if options.app else nullcontext(in_python) as read:
        for kind in options.kinds:
            _report(kind, {seed: outcome(kind, *simulated(kind, seed, options.scans), read) for seed in seeds})


if __name__ == "__main__":
    main()
