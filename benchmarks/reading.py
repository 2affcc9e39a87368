"""Input below a limit costs in proportion to its size, and input past one is refused quickly."""

import io
import random
import tempfile
import timeit
import zipfile
from collections.abc import Callable
from functools import partial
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
    "mistakes": lambda: b"".join(b" ".join(b"x%d" % (r * 200 + c) for c in range(200)) + b"\n" for r in range(200)),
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
        for name, make, size in ("grid cells", _city, 20), ("players", _players, 5):
            small, large = (min(timeit.repeat(partial(citydeck.score, make(n)), number=1)) for n in (size, 10 * size))
            print(f"ten times the {name}: {large / small:.1f}x the time")
        for name, make_bad in PAST_A_LIMIT.items():
            refusal = cost(scoring(name, make_bad()), exits=(2,))
            print(
                f"{name}: refused under a 1 GB cap in {refusal.seconds / usual.seconds:.1f}x the time of a usual score"
            )


if __name__ == "__main__":
    main()
