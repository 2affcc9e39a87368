"""How long `cards preview` takes from a save to the redrawn card, and to the whole screen, in a real browser."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.app import chromium
from benchmarks.measure import ROOT
from citydeck.preview.watched_cards import WatchedCards
from pnp.draw.pen import Look
from scorer.database import tree
from scorer.database.workbook import as_workbook
from scorer.faults import Faults

SAVES = 9
IN_VIEW = 6  # Cards, in a window of the size below.
_MARK_OLD = "document.querySelectorAll('img').forEach((picture) => { picture.dataset.old = 1 })"
_CARD_REDRAWN = "document.querySelector('figure:nth-of-type(3) img:not([data-old])')"
_SCREEN_REDRAWN = """![...document.querySelectorAll('img[data-old]')]
    .some((picture) => picture.getBoundingClientRect().top < innerHeight)"""


def _yaml(change: int) -> bytes:
    """The built-in database, with a change to its third card."""
    text = (ROOT / "cards.yaml").read_text(encoding="utf-8")
    return text.replace("{park} for each park. ", f"{{park}} for each park{'!' * change} ", 1).encode()


def _workbook(change: int) -> bytes:
    return as_workbook(tree.parse(_yaml(change).decode(), Faults()))


def _processor_time(path: Path, content: Callable[[int], bytes]) -> None:
    """The server's share of the wait, which does not depend on how busy the machine is."""
    cards = WatchedCards(path, Look())
    card, screen = [], []
    for save in range(SAVES):
        path.write_bytes(content(save))
        start = time.process_time()
        first, *others = cards.state()["cards"][:IN_VIEW]
        cards.drawn(first["key"])
        card.append(time.process_time() - start)
        for other in others:
            cards.drawn(other["key"])
        screen.append(time.process_time() - start)
    medians = statistics.median(card), statistics.median(screen)
    print(f"{path.name}, processor time: one card {medians[0]:.2f} s, {IN_VIEW} cards {medians[1]:.2f} s")


def _measure(page: Page, path: Path, content: Callable[[int], bytes]) -> None:
    path.write_bytes(content(1))
    command = [sys.executable, "-m", "cli", "cards", "preview", "--no-browser", str(path)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            page.goto(server.stdout.readline().split()[-1])
            page.get_by_text("Up to date").wait_for(timeout=120_000)
            card: list[float] = []
            screen: list[float] = []
            for save in range(SAVES):
                data = content(2 + save)
                page.evaluate(_MARK_OLD)
                start = time.perf_counter()
                path.write_bytes(data)
                for done, times in (_CARD_REDRAWN, card), (_SCREEN_REDRAWN, screen):
                    while not page.evaluate(f"Boolean({done})"):
                        time.sleep(0.02)
                    times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    print(
        f"{path.name}: the edited card after {statistics.median(card):.2f} s (at most {max(card):.2f}), "
        f"all in view after {statistics.median(screen):.2f} s"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        for name, content in ("cards.yaml", _yaml), ("cards.xlsx", _workbook):
            _processor_time(Path(folder, name), content)
            _measure(page, Path(folder, name), content)


if __name__ == "__main__":
    main()
