"""The app in a real Chromium: its download, taps while it starts, a warm score and a photo.

python -m benchmarks.app [PHOTO]
"""

import gzip
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from urllib.parse import unquote

from playwright.sync_api import Browser, Page, sync_playwright

import citydeck
from check import BROWSERS

EXAMPLES = Path(__file__).parent.parent / "examples"
CITYDECK = [sys.executable, "-m", "cli"]

_SETTLED = """const settled = () => new Promise((resolve) => {
  const look = () => document.querySelector("main[aria-busy=false]") && resolve(performance.now());
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
});"""
# Lays a park every tenth of a second until the first score is there.
_TAP_AT_ONCE = """async () => {
  const tap = async (selector) => document.querySelector(selector).click();
  const ready = performance.now();
  await tap(".segments :last-child");
  await tap("[aria-label=park]");
  let taps = 0;
  for (; taps < 200 && document.querySelector("#standing").textContent === "…"; taps += 1) {
    await tap(`[data-cell="${Math.floor(taps / 12)},${taps % 12}"]`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return [ready, performance.now(), taps];
}"""
_TAP_TO_SCORE = f"""async (selector) => {{
  {_SETTLED}
  const [done, start] = [settled(), performance.now()];
  document.querySelector(selector).click();
  return (await done) - start;
}}"""
_LOAD_READER = """async () => {
  const [{ ask }, start] = [await import("./static/answers/ask.js"), performance.now()];
  await ask("prepare", {});
  return performance.now() - start;
}"""
# From choosing the file to the screen that follows, and the longest that a timer was kept waiting.
_WATCH_PHOTO = """() => {
  let [start, last, stall] = [0, 0, 0];
  addEventListener("change", () => (start = last = performance.now()), { capture: true, once: true });
  window.watched = new Promise((resolve) => {
    const timer = setInterval(() => {
      if (!start) return;
      const now = performance.now();
      [stall, last] = [Math.max(stall, now - last), now];
      if (document.querySelector("[role=status]").textContent.includes("Reading")) return;
      clearInterval(timer);
      resolve([now - start, stall]);
    }, 10);
  });
}"""


@contextmanager
def hosted(folder: Path, asked: list[str]) -> Iterator[str]:
    class Files(SimpleHTTPRequestHandler):
        def log_request(self, *_: object) -> None:
            asked.append(unquote(self.path).lstrip("/") or "index.html")

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=str(folder))) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


@contextmanager
def built(asked: list[str], source: Path | None = None) -> Iterator[tuple[Path, str]]:
    """The site's folder and its address. `source` holds another citydeck than this one."""
    with tempfile.TemporaryDirectory() as name, hosted(Path(name), asked) as site:
        subprocess.run([*CITYDECK, "site", "--out", name], cwd=source, check=True, capture_output=True)
        yield Path(name), site


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS)), None))


@contextmanager
def served() -> Iterator[str]:
    with subprocess.Popen([*CITYDECK, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def opened(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.set_default_timeout(120_000)
    page.goto(address)
    for selector in "#to-start", "text=Sprawlopolis", "text=By hand":
        page.click(selector)
    page.wait_for_selector(".cell")
    return page


def first_visit(page: Page, folder: Path, asked: list[str]) -> None:
    def megabytes(paths: list[str]) -> float:
        return sum(len(gzip.compress((folder / path).read_bytes())) for path in set(paths)) / 1e6

    ready, scored, taps = page.evaluate(_TAP_AT_ONCE)
    page.wait_for_selector("[role=status]:has-text('no connection')", state="attached")
    before = asked[: asked.index("service-worker.js")]  # It is asked for once there is a score.
    print(f"Download, gzipped: {megabytes(before):.1f} MB before the first score, {megabytes(asked):.1f} MB in all.")
    kept = page.locator(".cell .tile").count()
    print(f"Taps are taken at {ready / scored:.0%} of the time to the first score. {kept} of {taps} were kept.")


def warm_scores(app: Page, server: Page, addresses: tuple[str, str]) -> None:
    code = citydeck.score(EXAMPLES / "sprawlopolis.txt")["code"]
    for page, address in zip((app, server), addresses, strict=True):
        page.goto(f"{address}#{code}")
        page.wait_for_selector(".outcome")
        for selector in "#to-enter", ".segments :last-child", "[aria-label=park]":
            page.click(selector)
    times: dict[Page, list[float]] = {app: [], server: []}
    for selector in ['[data-cell="1,3"]', "#undo"] * 40:
        for page, own in times.items():
            own.append(page.evaluate(_TAP_TO_SCORE, selector))
    in_app, by_server = (median(own[10:]) for own in times.values())
    print(f"Tap to score: {in_app / by_server:.2f} times serve's ({in_app:.0f} and {by_server:.0f} ms).")


def photos(app: Page, photo: Path) -> None:
    loading = app.evaluate(_LOAD_READER) / 1000
    ratios, stalls, commands = [], [], []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run([*CITYDECK, "score", photo], check=True, capture_output=True)
        command = time.perf_counter() - start
        for selector in "#to-home", "#to-games", "#games .square", "#bin", "text=Empty the bin", "text=Empty it":
            app.click(selector)  # Or the photo would only open its table again.
        for selector in "#to-home", "#to-start", "text=Sprawlopolis":
            app.click(selector)
        app.evaluate(_WATCH_PHOTO)
        app.set_input_files("[aria-label='Choose a photo']", photo)
        taken, stall = app.evaluate("watched")
        app.wait_for_selector("main[aria-busy=false] .verdict")
        assert citydeck.score(app.url)["results"] == citydeck.score(photo)["results"]
        ratios.append(taken / 1000 / command)
        stalls.append(stall)
        commands.append(command)
    print(f"A photo: {ratios[0]:.1f} times the command line's for the first, {median(ratios[1:]):.1f} after it.")
    print(f"Loading the reader, once and ahead of the photo: {loading / median(commands):.1f} times.")
    print(f"The page's longest pause while it was read: {max(stalls):.0f} ms.")


def main(photo: Path) -> None:
    asked: list[str] = []
    with built(asked) as (folder, site), served() as server, chromium() as browser:
        app = opened(browser, site)
        first_visit(app, folder, asked)
        warm_scores(app, opened(browser, server), (site, server))
        photos(app, photo)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else EXAMPLES / "simulated-photo.jpg")
