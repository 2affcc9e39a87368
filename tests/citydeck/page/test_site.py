"""`citydeck site`, and the libraries that travel with the page."""

import json
import re
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest

from citydeck.page import downloads
from citydeck.page import site as build
from citydeck.page.generated_files import STATIC
from tests.helpers import ROOT, database, run


@pytest.mark.parametrize(
    ("module", "licence"),
    [
        ("preact/dist/preact", "preact"),
        ("preact/hooks/dist/hooks", "preact"),
        ("@preact/signals/dist/signals", "signals"),
        ("@preact/signals-core/dist/signals-core", "signals"),
        ("htm/dist/htm", "htm"),
    ],
)
def test_a_carried_library_is_the_pinned_one_with_its_licence(module, licence):
    """Only its imports differ: a browser needs a file's address in place of a package's name."""
    pinned = ROOT / f"node_modules/{module}.mjs"
    carried = re.sub(rb'from"(?:@?preact/)?([\w-]+)"', rb'from"./\1.js"', pinned.read_bytes())
    assert (STATIC / f"vendor/{pinned.stem}.js").read_bytes() == carried
    package = next(folder for folder in pinned.parents if (folder / "LICENSE").exists())
    assert (STATIC / f"vendor/{licence}.LICENSE").read_bytes() == (package / "LICENSE").read_bytes()


def test_each_python_library_keeps_its_licence(site):
    names = [name for pack in (site / "packs").iterdir() for name in zipfile.ZipFile(pack).namelist()]
    licensed = {name.split("-")[0] for name in names if re.search(r"dist-info/.*LICEN[CS]E", name)}
    assert licensed == {pin.name.replace("-", "_") for pin in downloads.PINS.values() if pin.platform != "npm"}


def test_other_cards_reach_the_palette_and_the_scorer(site, tmp_path, monkeypatch):
    """The worker's own Python, unpacked and asked as the worker asks it."""
    monkeypatch.setattr(build, "_WHEELS", dict.fromkeys(build._WHEELS, ()))
    monkeypatch.setattr(build, "_FROM_NPM", {"pyodide": {"pyodide-lock.json": "pyodide/pyodide-lock.json"}})
    files = build.app_files(database(tmp_path, ("name: Go Green", "name: Leafy")))
    assert json.loads(files["catalogue.json"])["games"]["sprawlopolis"]["conditions"][2]["name"] == "Leafy"
    zipfile.ZipFile(BytesIO(files["packs/scorer.zip"])).extractall(tmp_path / "packages")
    request = json.dumps(
        {"entry": {"game": "sprawlopolis", "keys": {"conditions": "3"}, "grid": {"1,1": "P"}, "players": []}}
    )
    ask = f"from citydeck.page.device import reply; print(reply('score', {request!r}, 0))"
    assert "#3 Leafy" in subprocess.check_output([sys.executable, "-c", ask], cwd=tmp_path / "packages", text=True)


def test_a_new_site_removes_the_last_ones_files_and_no_others(tmp_path):
    build.write_site(tmp_path, build.versioned({"old.js": b"1", "edited.js": b"1"}, {}))
    (tmp_path / "edited.js").write_text("mine")
    (tmp_path / "CNAME").write_text("mine")
    build.write_site(tmp_path, build.versioned({"new.js": b"2"}, {}))
    assert {path.name for path in tmp_path.iterdir()} == {
        "new.js",
        "edited.js",
        "CNAME",
        "build.json",
        "service-worker.js",
    }


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        (None, "npm is not on the PATH"),
        ("echo offline >&2; exit 1", "cannot fetch pyodide 314.0.7, zxing-wasm"),
        ("echo other > pyodide.tgz", "not the file that was pinned"),
    ],
)
def test_what_cannot_be_fetched_is_named_and_nothing_is_written(tmp_path, monkeypatch, npm, message):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    result = run("site", "--out", tmp_path / "site")
    assert (result.exit_code, message in result.stderr, (tmp_path / "site").exists()) == (2, True, False)
