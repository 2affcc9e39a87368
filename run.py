"""Runs citydeck from a checkout, setting it up in .venv first if need be.

python3 run.py print sprawlopolis
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")


def set_up(extras: str = "") -> None:
    """Installs again only when pyproject.toml has changed, or the checkout has moved."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("citydeck needs Python 3.11 or newer.")
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "installed"
    if stamp.exists() and stamp.read_text().startswith(state + extras):
        return
    print("Setting up .venv. This takes a minute, once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    install = [
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        f".{extras}",
    ]
    if subprocess.call([PROGRAMS / "python", *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the libraries that citydeck needs: see pip's message above.")
    stamp.write_text(state + extras)


if __name__ == "__main__":
    set_up()
    command = [str(PROGRAMS / "citydeck"), *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
