"""The app opened again: it starts from a snapshot of Python's memory, or plainly if that is of no use."""

import gzip
import json
import re
import time

import pytest

import citydeck
from citydeck.page.site import versioned, write_site
from tests.citydeck.page.phones import Host, new_context
from tests.helpers import ROOT, example

# These tests ask a worker of their own, from a page that has no script.
BLANK = "lib/NOTICE.txt"
TOOLS = """
window.start = () => {
  window.worker?.terminate();
  window.worker = new Worker("../static/worker/worker.js", { type: "module" });
};
window.ask = (question, request, bytes) => new Promise((resolve) => {
  worker.onmessage = async ({ data: { answer, error } }) =>
    resolve(answer instanceof Blob ? [...new Uint8Array(await answer.arrayBuffer())] : (answer ?? { error }));
  worker.postMessage({ id: "", question, request, file: bytes && new Blob([new Uint8Array(bytes)]) });
});
window.snapshot = () => caches.match("../snapshot").then((stored) => stored?.blob());
window.replaceSnapshot = async (blob) =>
  (await caches.open((await caches.keys())[0])).put("../snapshot", new Response(blob));
"""
PYTHON = "async (code) => (await (await import(new URL('python.js', location))).startPython()).runPython(code)"


@pytest.fixture
def context(browser):
    with new_context(browser) as context:
        context.add_init_script(TOOLS)
        yield context


def visit(context, address):
    """Opens the app as a user does, until it has stored a snapshot."""
    app = context.new_page()
    with app.expect_worker(lambda worker: "snapshot" in worker.url, timeout=300_000) as started:
        app.goto(f"{address}#{citydeck.score(example('urbo'))['code']}")
    while started.value in app.workers:
        app.wait_for_timeout(200)
    app.close()
    return blank(context, address)


def blank(context, address):
    page = context.new_page()
    page.goto(address + BLANK)
    return page


def ask(page, question, request=None, file=None):
    return page.evaluate("(asked) => ask(...asked)", [question, request or {}, file and list(file)])


def reopened(page):
    """Starts a new worker, which must score as the command does. True if it needed no archive of the scorer."""
    with page.expect_worker() as started:
        page.evaluate("start()")
    entry = ask(page, "read", file=example("rome").encode())["entry"]
    assert ask(page, "score", {"entry": entry})["code"] == citydeck.score(example("rome"))["code"]
    fetched = started.value.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return not any(url.endswith("scorer.zip") for url in fetched)


def test_from_a_snapshot_chance_the_clock_and_every_pack_work_with_no_connection(context, host):
    page = visit(context, f"{host.address}games/citydeck/")
    assert page.evaluate("snapshot().then(({ size }) => size)") < 20e6
    host.stop()
    drawn = []
    for _ in range(2):
        assert reopened(page)
        before = time.time()
        code = "import json, random, time; json.dumps([random.random(), time.time()])"
        number, now = json.loads(page.workers[-1].evaluate(PYTHON, code))
        assert before - 1 < now < time.time() + 1
        entry = ask(page, "read", file=example("sprawlopolis").encode())["entry"]
        deal = ask(page, "deal", {"game": "sprawlopolis"})["entry"]["keys"]["order"]
        logged = json.dumps(ask(page, "logged", {"entry": entry, "today": "2026-01-02"}, b'{"log": {}}'))
        drawn.append((number, deal, re.search(r'"id": "([0-9a-f]{16})"', logged)[1]))
    assert all(one != other for one, other in zip(*drawn, strict=True))

    assert ask(page, "verify", {"entry": entry, "longer": True})["check"]["verdict"] == "valid"
    sheet = bytes(ask(page, "sheet", {"entry": entry}))
    assert citydeck.score(sheet)["code"] == citydeck.score(example("sprawlopolis"))["code"]
    photo = ROOT / "examples/simulated-photo.jpg"
    read = ask(page, "read", file=photo.read_bytes())["entry"]
    assert (
        ask(page, "score", {"entry": read})["report"]["results"][0]["total"]
        == citydeck.score(photo)["results"][0]["total"]
    )


def test_a_snapshot_serves_only_its_own_site_and_version_and_a_bad_one_is_dropped(context, site, tmp_path):
    listed = json.loads((site / "build.json").read_text())["files"]
    files = {path: (site / path).read_bytes() for path in listed if not re.match("art/|lib/pdf|packs/(?!sc)", path)}
    for folder in tmp_path, tmp_path / "inner":
        write_site(folder, versioned(files, {}))
    host = Host(tmp_path)
    page = visit(context, host.address)
    page.evaluate("async () => { window.good = new Blob([await (await snapshot()).arrayBuffer()]); }")

    inner = blank(context, f"{host.address}inner/")
    inner.evaluate("""async () => {
      const { installing } = await navigator.serviceWorker.register("../service-worker.js");
      while (installing.state !== "activated") await new Promise((resolve) => (installing.onstatechange = resolve));
    }""")
    assert (reopened(inner), reopened(page)) == (False, True)

    damaged = "new Blob([good.slice(0, 5e6), '?!', good.slice(5e6 + 2)])"
    not_pyodides = f"new Blob([new Uint8Array({list(gzip.compress(bytes(1 << 25), 9))})])"
    for bad in damaged, not_pyodides:
        page.evaluate(f"replaceSnapshot({bad})")
        assert not reopened(page)
        assert not page.evaluate("snapshot().then(Boolean)")

    page.evaluate("replaceSnapshot(good)")
    write_site(tmp_path, versioned(files | {"new.txt": b""}, {}))
    page.evaluate("""async () => {
      const { installing: next } = await (await navigator.serviceWorker.ready).update();
      next.postMessage("take over");
      while (next.state !== "activated") await new Promise((resolve) => (next.onstatechange = resolve));
    }""")
    assert not page.evaluate("snapshot().then(Boolean)")
    assert len(page.evaluate("caches.keys()")) == 2
    host.stop()
