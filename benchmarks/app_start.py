"""The app, opened again with a link that it has not seen, against an earlier release's site in the same run.

python -m benchmarks.app_start SITE EARLIER, for two folders that `citydeck site` wrote.
"""

import gzip
import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

import citydeck
from benchmarks.app import EXAMPLES, hosted
from check import BROWSERS

OPENINGS = 5
_PATIENCE_MS = 300_000
_TIME_TO_SCORE = """window.scored = new Promise((resolve) => {
  const look = () => document.querySelector("main[data-screen=score] .outcome") && resolve(performance.now());
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
});"""


def link(number: int) -> str:
    """In a form that both releases read."""
    city = f"players: Player {number}\n" + (EXAMPLES / "sprawlopolis.txt").read_text()
    return f"#{citydeck.score(city)['code']}"


def first_visit(profile: BrowserContext, address: str) -> None:
    """Stays until the app is stored, and only the worker that answers is left."""
    with profile.new_page() as page:
        page.goto(address + link(0))
        page.wait_for_selector("[role=status]:has-text('no connection')", state="attached")
        page.wait_for_timeout(3000)
        while len(page.workers) > 1:
            page.wait_for_timeout(200)


def seconds_to_score(profile: BrowserContext, address: str) -> float:
    with profile.new_page() as page:
        page.goto(address, wait_until="commit")
        milliseconds: float = page.evaluate("scored")
    time.sleep(0.5)  # For its worker to end.
    return milliseconds / 1000


def main(*folders: str) -> None:
    with ExitStack() as stack:
        chromium = stack.enter_context(sync_playwright()).chromium
        program = next(filter(None, map(shutil.which, BROWSERS)), None)
        # A profile on disk: one in memory would make stored files seem quicker than they are.
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        profile = stack.enter_context(chromium.launch_persistent_context(folder, executable_path=program))
        profile.set_default_timeout(_PATIENCE_MS)
        profile.add_init_script(_TIME_TO_SCORE)
        times: dict[str, list[float]] = {}
        for site in map(Path, folders):
            asked: list[str] = []
            address = stack.enter_context(hosted(site, asked))
            first_visit(profile, address)
            before = set(asked[: asked.index("service-worker.js")])
            size = sum(len(gzip.compress((site / path).read_bytes())) for path in before)
            print(f"{site.name}: {size / 1e6:.1f} MB, gzipped, before the first score.", flush=True)
            times[address] = []
        for number in range(1, OPENINGS + 1):
            for address, own in times.items():
                own.append(seconds_to_score(profile, address + link(number)))
            print(" and ".join(f"{own[-1]:.2f} s" for own in times.values()), flush=True)
    now, earlier = map(median, times.values())
    print(f"Opened again, a new link is scored {earlier / now:.1f} times as fast ({now:.2f} and {earlier:.2f} s).")


if __name__ == "__main__":
    main(*sys.argv[1:])
