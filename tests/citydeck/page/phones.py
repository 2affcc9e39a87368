"""A real Chromium at phone size, and the things that a person does with it."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import citydeck
from check import BROWSERS
from tests.helpers import ROOT

SIZE = {"width": 360, "height": 640}
PATIENCE_MS = 1000 * int(os.environ.get("PAGE_PATIENCE", 60))  # Lower it to see a failure sooner.
expect.set_options(timeout=PATIENCE_MS)
WIPE = """async () => {
  const names = ["tables", "notices", "route"];
  const [{ tables }, { notices }, { go }] = await Promise.all(names.map((name) => import(`./static/state/${name}.js`)));
  const { entrants } = await import("./static/league/entrants.js");
  const { answers } = await import("./static/answers/ask.js");
  for (const map of [tables, entrants, notices, answers]) map.value = new Map();
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
  go("home", { table: "" });
}"""

# Playwright taps faster than any thumb. So each press seems to come a second later than it does, but for a bounce.
UNHURRIED = """{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let added = 0;
  addEventListener("pointerdown", () => (added += window.bouncing ? 0 : 1000), true);
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return real.call(this) + added; } });
}"""
BOUNCE_SECONDS = 0.15
ROUNDS = "Enter the influence round by round"
# What `tap` takes for the way from any screen to one of the home screen's jobs.
JOBS = {f"@{screen}": f"#to-{screen}" for screen in ("start", "play", "games", "club", "kits")}
# For a test of the page's own code, which is the same in the app.
served_and_in_the_app = pytest.mark.parametrize("phone", ["by_server", "by_app"], indirect=True)


def launch(playwright):
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    return playwright.chromium.launch(executable_path=path, args=["--disable-background-networking", "--disable-gpu"])


def new_context(browser, **options):
    context = browser.new_context(viewport=SIZE, has_touch=True, is_mobile=True, reduced_motion="reduce", **options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(UNHURRIED)
    return context


@contextmanager
def serving(*options, cwd=ROOT):
    """`citydeck serve`: its process and its address."""
    command = [sys.executable, "-m", "cli", "serve", "--port", "0", *options]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.terminate()


class Host(ThreadingHTTPServer):
    """A plain file host, with no special headers. `faults` gives the bytes to send for a path's ending."""

    request_queue_size = 64

    def __init__(self, folder):
        self.faults, self.asked = {}, []
        host = self

        class Files(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                body = next((body for ending, body in host.faults.items() if self.path.endswith(ending)), None)
                with suppress(ConnectionError):
                    if body is None:
                        return super().do_GET()
                    self.send_response(200)
                    self.send_header("Content-Type", self.guess_type(self.path))
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), partial(Files, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class Phone:
    """One tab. Any script error, and any request to another host, is trouble."""

    def __init__(self, context, address):
        self.context, self.address, self.trouble = context, address, []
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", self.trouble.append)
        own = self.address, "data:", "blob:"
        self.page.on("request", lambda request: request.url.startswith(own) or self.trouble.append(request.url))
        self.page.goto(self.address)

    def wipe(self):
        self.page.evaluate(WIPE)

    def upgrade(self, records):
        """Opens the page over what an earlier release stored."""
        self.settle()
        self.page.evaluate("(records) => Object.assign(localStorage, records)", records)
        self.page.reload()

    def __call__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self(f':is(button, summary):is([aria-label="{name}"], [aria-label^="{name}, "], :text-is("{name}"))')

    def tap(self, *names):
        for name in names:
            if name in JOBS:
                self.go_home()
            self.control(JOBS.get(name, name)).tap()

    def screen(self):
        return self("main").get_attribute("data-screen")

    def go_home(self):
        if self.screen() != "home":
            self.tap("#to-home")

    def result(self):
        """Takes each screen's main action until the result shows, and waits for its verdict."""
        self.settle()
        while (screen := self.screen()) != "score":
            self.tap({"enter": "#next, #to-score", "conditions": "#done"}.get(screen, "Back"))
            self.settle()

    def share(self):
        self.result()
        self.tap("#to-share")
        self.settle()

    def fill_about(self, label, text):
        self.result()
        self.unfold("Date, title and notes")
        self.field(label).fill(text)

    def unfold(self, *names):
        for name in names:
            summary = self.control(name)
            if not summary.evaluate("(summary) => summary.parentElement.open"):
                summary.tap()

    def control(self, name):
        return self(name) if name.startswith(("#", ".", "[", "summary")) else self.button(name)

    def double_tap(self, target):
        """Two touches of one spot. The browser is told their times, so a busy machine cannot part them."""
        target = self.control(target) if isinstance(target, str) else target
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.touch(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, twice=True)

    def touch(self, x, y, twice=False):
        start, devtools = time.time(), self.context.new_cdp_session(self.page)
        for bounce in range(2 if twice else 1):
            self.page.evaluate("(bouncing) => { window.bouncing = bouncing; }", bool(bounce))
            for kind, points in ("touchStart", [{"x": x + 3 * bounce, "y": y}]), ("touchEnd", []):
                event = {"type": kind, "touchPoints": points, "timestamp": start + bounce * BOUNCE_SECONDS}
                devtools.send("Input.dispatchTouchEvent", event)
        # A touch becomes a click, and Back a new screen, only in a later frame.
        self.page.evaluate("() => new Promise(requestAnimationFrame).then(() => { window.bouncing = false; })")
        devtools.detach()

    def stored(self, kind):
        """The records of one kind."""
        records = self.page.evaluate("({ ...localStorage })")
        return [json.loads(records[key]) for key in sorted(records) if re.match(rf"cd3\w+/{kind}/", key)]

    def cell(self, row, column):
        return self(f'[data-cell="{row},{column}"]')

    def tap_cell(self, row, column):
        self.cell(row, column).tap()

    def tap_card(self, face):
        self.tap(f'[data-face="{face}"]')

    def marked(self, state):
        self.settle()
        return self(f".cell.{state}").evaluate_all("(cells) => cells.map((cell) => cell.dataset.cell)")

    def field(self, label):
        return self(f'label:has(> span:text-is("{label}")) > :is(input, textarea, select)')

    def start(self, game="Sprawlopolis", players=None):
        """By hand."""
        self.tap("@start", game)
        if players:
            self.field("Players").fill(str(players))
        self.tap("By hand")

    def photograph(self, path, game="Sprawlopolis"):
        self.tap("@start", game)
        self.choose_photo(path)

    def open_file(self, file):
        self.tap("@start")
        self('label:has(input[type="file"]:not([accept])) input').set_input_files(file)

    def paste(self, text):
        self.tap("@start", "Paste a link")
        self.field("A link, a code or a city file").fill(text)
        self.tap("Read it")

    def open(self, text):
        """As a link does."""
        self.page.goto(f"{self.address}#{citydeck.score(text)['code']}")
        self.is_on("score")
        self.settle()

    def choose_photo(self, path):
        self('[aria-label="Choose a photo"]').set_input_files(path)

    def is_on(self, screen):
        expect(self("main")).to_have_attribute("data-screen", screen)

    def settle(self):
        self('main[aria-busy="false"]').wait_for()

    def says(self, text, where="#page"):
        expect(self(where)).to_contain_text(text)

    def holds(self, text):
        """The address holds this very table, and the score is the command line's."""
        scored = citydeck.score(text)
        expect(self.page).to_have_url(re.compile(f"#{scored['code']}$"))
        expect(self("#standing")).to_have_text(standing(scored))

    def is_kept(self):
        self.says("In my log", ".result")
        self.settle()

    def entrant(self, source):
        """Unfolds one of the club's entries, and gives the field for its name."""
        self(f'[data-source="{source}"]').evaluate("(row) => { row.open = true; }")  # A ranking may move it meanwhile.
        return self.field(source)

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.path()


def standing(scored):
    totals = " · ".join(str(result["total"]) for result in scored["results"]).replace("-", "−")
    target = f" of {scored['target']}" if scored["target"] else ""
    return totals + "?" * scored["unsure"] + target if totals else "–"
