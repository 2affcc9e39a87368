"""How long a photo takes, against release 3: python -m benchmarks.photo_speed [PHOTO...] [--app]"""

import argparse
import compileall
import sys
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.app import EXAMPLES, built, chromium
from benchmarks.measure import ROOT, cost
from benchmarks.photos import READ_IN_APP, hand_over
from benchmarks.simulate import printings

_WARM_UP, _TURNS = 3, 11  # During its first photos the app is still storing its files and compiling.


def _command_seconds(source: Path, photo: Path) -> float:
    """The processor's time for the whole command."""
    return cost([sys.executable, "-m", "cli", "score", photo.resolve()], (0, 2), source).cpu


def _started(browser: Browser, site: str) -> Page:
    """Any release's app, once its downloads have ended."""
    page = browser.new_page()
    page.goto(site)
    page.wait_for_load_state("networkidle")
    return page


def _app_seconds(browser: Browser, page: Page, photo: Path) -> float:
    """The processor's time for all the browser's processes, from the photo's file to the answer."""

    def used() -> float:
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    hand_over(page, photo.read_bytes())
    before = used()
    if not page.evaluate(READ_IN_APP, None):
        raise RuntimeError(f"the app refused {photo}")
    return used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", nargs="*", type=Path, default=[EXAMPLES / "simulated-photo.jpg"])
    parser.add_argument("--app", action="store_true", help="time the app, in a headless Chromium")
    given, sources = parser.parse_args(), (printings.release(3), ROOT)
    with ExitStack() as stack:
        if given.app:
            browser = stack.enter_context(chromium())
            sites = [stack.enter_context(built([], source))[1] for source in sources]
            timers = [partial(_app_seconds, browser, _started(browser, site)) for site in sites]
        else:
            for source, package in product(sources, ("cli", "citydeck", "pnp", "scorer")):
                compileall.compile_dir(source / package, quiet=1)
            timers = [partial(_command_seconds, source) for source in sources]
        for photo in given.photos:
            turns = [[timer(photo) for timer in timers] for _ in range(_WARM_UP + _TURNS)][_WARM_UP:]
            print(f"{photo.name}: {median(before / now for before, now in turns):.2f} times as fast as release 3")


if __name__ == "__main__":
    main()
