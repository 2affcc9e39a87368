"""Input below a limit costs in proportion to its size, and input past one is refused quickly."""

import io
import json
import random
import tempfile
import timeit
import zipfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

import citydeck
from benchmarks.measure import CITYDECK, ROOT, Command, cost, side_by_side
from scorer import limits

_BLOCKS = ["P", *(zone + road for zone in "CIR" for road in ("ew", "ns", "ne", "nw", "es", "sw"))]


def _city(rows: int) -> bytes:
    rng = random.Random(0)
    grid = (" ".join(rng.choices(_BLOCKS, k=limits.GRID_SIDE)) for _ in range(rows))
    return "\n".join(("game: sprawlopolis", f"conditions: {' '.join(map(str, range(1, 19)))}", *grid)).encode()


def _players(count: int) -> bytes:
    return (
        "game: rome\n" + "".join(f"player: P{n}\n" + ("R2 market vesta R3 " * 5 + "\n") * 20 for n in range(count))
    ).encode()


def _temples(rows: int) -> bytes:
    return ("game: rome\n" + ("janus terminus " * (limits.GRID_SIDE // 2) + "\n") * rows).encode()


def _page_request(rows: int, columns: int) -> str:
    """What a grid of temples costs the server, outside its workers."""
    from citydeck.page.app import create_app
    from scorer.database.load import load

    grid = {f"{row},{column}": "terminus" for row in range(rows) for column in range(columns)}
    table = {"entry": {"game": "rome", "keys": {}, "grid": {}, "players": [{"name": "A", "keys": {}, "grid": grid}]}}
    response = create_app(load()).test_client().post("/api/score", json=table)
    return f"status {response.status_code}, {len(response.data) / len(json.dumps(table)):.2g}x the request's size"


def _phone_photo(path: Path, width: int, height: int) -> None:
    """A simulated photo, enlarged. It is made in another process, whose memory then does not count."""
    import pillow_heif
    from PIL import Image

    pillow_heif.register_heif_opener()
    picture = Image.open(ROOT / "tests/cases/marks-v1.jpg").resize((height, width), Image.Resampling.BILINEAR)
    picture.save(path, quality=60, enc_params={"preset": "ultrafast"}, tile_size=512)


PHONE_SIZES = {64: (9248, 6936), 108: (12000, 9000), 200: (16320, 12240)}


def _zip_bomb() -> bytes:
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("xl/workbook.xml", "w") as part,
    ):
        for _ in range(2000):
            part.write(bytes(1_000_000))
    return file.getvalue()


def _huge_picture() -> bytes:
    """A real picture's header, saying 60,000 × 60,000."""
    data = (ROOT / "tests/cases/marks-v1.jpg").read_bytes()
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + (60_000).to_bytes(2) * 2 + data[at + 4 :]


PAST_A_LIMIT: dict[str, Callable[[], bytes]] = {
    "text": lambda: b"P " * limits.TEXT_BYTES,
    "grid": lambda: _city(1000),
    "mistakes": lambda: b"".join(b" ".join(b"x%d" % (r * 200 + c) for c in range(200)) + b"\nP\n" for r in range(99)),
    "talk": lambda: b"".join(b" ".join(b"word%dx" % (r * 50 + c) for c in range(50)) + b"\n" for r in range(400)),
    "mail subject": lambda: b"MIME-Version: 1.0\nSubject: " + b"=?utf-8?q?a?= " * 40_000 + b"\n\nP",
    "mail parts": lambda: b"Content-Type: multipart/mixed; boundary=b\n\n" + b"--b\n\nP\n" * 100_000,
    "players": lambda: _players(400),
    "workbook": _zip_bomb,
    "code": lambda: b"CD1-" + b"Z" * 900_000,
    "picture": _huge_picture,
    "aliases.yaml": lambda: (
        b"a0: &a0 [x, x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(60))
    ),
    "nesting.yaml": lambda: b"[" * 1_000_000,
    "values.yaml": lambda: b"[" + b"x," * 900_000 + b"]",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:

        def scoring(name: str, data: bytes) -> Command:
            path = Path(scratch, name)
            path.write_bytes(data)
            flags = ["--cards", path, ROOT / "examples/urbo.txt"] if name.endswith(".yaml") else [path]
            return ["prlimit", "--as=1000000000", CITYDECK, "score", "--json", *flags]

        [usual] = side_by_side([scoring("usual", (ROOT / "examples/sprawlopolis.txt").read_bytes())], 11)
        for name, make, size in ("grid cells", _city, 20), ("players", _players, 5), ("temples", _temples, 20):
            small, large = (min(timeit.repeat(partial(citydeck.score, make(n)), number=1)) for n in (size, 10 * size))
            print(f"ten times the {name}: {large / small:.1f}x the time")
        for rows, columns in (5, 60), (50, 50):
            print(f"{rows * columns} temples sent to the page: {_page_request(rows, columns)}")
        for suffix, (megapixels, sides) in product((".jpg", ".heic"), PHONE_SIZES.items()):
            path = Path(scratch, "photo" + suffix)
            with ProcessPoolExecutor(1) as pool:
                pool.submit(_phone_photo, path, *sides).result()
            try:
                read = f"read, at {cost(scoring(path.name, path.read_bytes())).megabytes / 1000:.2f}x"
            except RuntimeError:
                read = "refused under"
            print(f"{megapixels} megapixels as {suffix}: {read} the 1 GB cap")
        for name, make_bad in PAST_A_LIMIT.items():
            refusal = cost(scoring(name, make_bad()), exits=(2,))
            print(
                f"{name}: refused under a 1 GB cap in {refusal.seconds / usual.seconds:.1f}x the time of a usual score"
            )


if __name__ == "__main__":
    main()
