"""The libraries that the site carries: pinned, fetched with npm and pip, and kept in the user's cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from scorer.errors import CitydeckError
from scorer.facts import Fact

_PYTHON = "3.14"
_BROWSER = "pyemscripten_2026_0_wasm32"
_NPM = "npm"


class Pin(NamedTuple):
    name: str
    version: str
    licence: str
    sha256: str
    platform: str = _BROWSER  # The platform of its wheel, or "npm" for an npm package.


PINS = {
    pin.name: pin
    for pin in (
        # 314.0.8 uses WebAssembly GC on iOS too, where it crashed iOS 18. Look for that guard before upgrading.
        # static/worker/python.js uses its private options for snapshots.
        Pin(
            "pyodide",
            "314.0.7",
            "MPL-2.0; Python is under PSF-2.0",
            "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
            _NPM,
        ),
        Pin(
            "zxing-wasm",
            "3.1.8",
            "MIT; zxing-cpp is under Apache-2.0",
            "065e4b2a8130ea520428ca08510ca8ef48acb84d7900a64cfc1cf3909ed3695a",
            _NPM,
        ),
        Pin(
            "pdfjs-dist",
            "5.6.205",
            "Apache-2.0",
            "e196561c11faacf04e224e177b5d792619136cec5bd2274d8c743e577239ebc7",
            _NPM,
        ),
        # PyYAML has no wheel for the browser, but the Python part of any wheel will do.
        Pin(
            "pyyaml",
            "6.0.5",
            "MIT",
            "33a42822785818bfb7622680a044ac602ff6552c4fd42b126d6ffeee0829e041",
            "manylinux2014_x86_64",
        ),
        Pin(
            "python-dateutil",
            "4.0.0",
            "BSD-3-Clause",
            "a5e246f79eb80475e691bf93862cead98decd8a498cf53ba0516fcdc0f50dc1c",
        ),
        Pin("python-sat", "1.9.dev27", "MIT", "839eb452b1793d37fa70292297cfec7b8783d04e1bc5ccf06428e4a83b98a0cb"),
        # Its pure-Python wheel, which is half the size of the one for the browser.
        Pin(
            "charset-normalizer",
            "3.5.3",
            "MIT",
            "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132",
            "any",
        ),
        Pin("six", "1.17.0", "MIT", "4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274"),
        Pin("numpy", "2.6.0", "BSD-3-Clause", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
        Pin("reportlab", "5.2.0", "BSD-3-Clause", "f4a845887546f3df3fe67b5efc48742daa3bf5540a756921e1e3253f0cd70629"),
        Pin("qrcode", "8.3.1", "BSD-3-Clause", "2676ce398e63997f1b56398940dd7371188de4953c6443f42f4d039f17a0f905"),
        Pin("openpyxl", "3.1.5", "MIT", "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2"),
        Pin("et-xmlfile", "2.0.0", "MIT", "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa"),
        Pin("defusedxml", "0.7.1", "PSF-2.0", "a352e7e428770286cc899e2542b6cdaedb2b4953ff269a210103ec58f6198a61"),
    )
}


def _archive(pin: Pin) -> Path:
    return user_cache_path("citydeck", appauthor=False) / "downloads" / f"{pin.name}-{pin.version}"


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def _command(platform: str, pins: Sequence[Pin]) -> Sequence[str]:
    if platform != _NPM:
        wheels = ["--only-binary", ":all:", "--platform", platform, "--python-version", _PYTHON]
        quiet = ["--no-deps", "--quiet", "--disable-pip-version-check"]
        return [sys.executable, "-m", "pip", "download", *quiet, *wheels, *(f"{p.name}=={p.version}" for p in pins)]
    if npm := shutil.which("npm"):
        return [npm, "pack", "--loglevel=error", *(f"{pin.name}@{pin.version}" for pin in pins)]
    raise CitydeckError(Fact("command.no-npm", libraries=_named(pins)))


def _named(pins: Sequence[Pin]) -> list[str]:
    return [f"{pin.name} {pin.version}" for pin in pins]


def _fetch(platform: str, pins: Sequence[Pin]) -> None:
    cache, client = _archive(pins[0]).parent, "npm" if platform == _NPM else "pip"
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as folder:
        done = subprocess.run(_command(platform, pins), cwd=folder, capture_output=True, text=True, errors="replace")
        if done.returncode:
            last_lines = done.stderr.strip().splitlines()[-3:]
            raise CitydeckError(Fact("command.cannot-fetch", libraries=_named(pins), client=client), *last_lines)
        files = {_digest(path): path for path in Path(folder).iterdir()}
        for pin in pins:
            if pin.sha256 not in files:
                raise CitydeckError(Fact("command.not-as-pinned", library=_named([pin])[0], client=client))
            os.replace(files[pin.sha256], _archive(pin))


def fetch_missing() -> None:
    """Downloads each pinned library that is not yet in the cache."""
    missing = [pin for pin in PINS.values() if _digest(_archive(pin)) != pin.sha256]
    for platform in dict.fromkeys(pin.platform for pin in missing):
        _fetch(platform, [pin for pin in missing if pin.platform == platform])


def contents(name: str, wanted: Sequence[str] | None = None) -> dict[str, bytes]:
    """A library's files by their paths: all of a wheel's, or the wanted ones of an npm package."""
    path = _archive(PINS[name])
    if wanted is None:
        with zipfile.ZipFile(path) as wheel:
            return {member: wheel.read(member) for member in wheel.namelist() if not member.endswith("/")}
    with tarfile.open(path) as package:
        named = ((member.name.removeprefix("package/"), member) for member in package)
        return {own: file.read() for own, member in named if own in wanted and (file := package.extractfile(member))}
