"""Runs every check, setting up all that they need first.

python3 check.py [--quick | --app] [PYTEST ARGUMENTS]

--quick leaves out the tests that need a browser, read a photo or are slow, and tries fewer random examples.
--app runs only the tests of the built app, which start Python in a browser, and which are otherwise left out.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from run import PROGRAMS, ROOT, set_up

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def call(*command: object) -> None:
    print("$", *command, flush=True)
    path = os.pathsep.join((str(PROGRAMS), str(ROOT / "node_modules" / ".bin"), os.environ.get("PATH", "")))
    program = shutil.which(str(command[0]), path=path) or str(command[0])
    if code := subprocess.call([program, *map(str, command[1:])], cwd=ROOT, env={**os.environ, "PATH": path}):
        sys.exit(code)


def apt_installs(*packages: str) -> bool:
    """Only as root on Debian, as in CI. Ubuntu's packages of these names are snaps."""
    if not os.path.exists("/etc/debian_version") or os.path.exists("/etc/lsb-release") or os.geteuid() != 0:
        return False
    call("apt-get", "update", "-qq")
    call("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    return True


def install_node_packages() -> None:
    """package.json pins every version, so there is no lock file."""
    if not shutil.which("npm") and not apt_installs("nodejs", "npm"):
        sys.exit("The checks of the page need Node.js and npm. Install them, and run this again.")
    call("npm", "install", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error")


def install_browser() -> None:
    """The page's tests use a Chromium on the PATH, or else Playwright's own. The headless shell is the quickest."""
    if shutil.which(BROWSERS[0]) or apt_installs(BROWSERS[0], "fonts-dejavu-core"):
        return
    if not any(map(shutil.which, BROWSERS)):
        call("playwright", "install", "chromium")


def lint_python() -> None:
    call("ruff", "check", ".")
    call("ruff", "format", "--check", "--quiet", ".")
    call("mypy")


def lint_page() -> None:
    call("biome", "check", "--error-on-warnings", ".")
    call("tsc", "--project", ".")
    call("tsc", "--project", "citydeck/page/static/worker")


def main(arguments: list[str]) -> None:
    quick, app = "--quick" in arguments, "--app" in arguments
    set_up("[dev]")
    with ThreadPoolExecutor() as beside:
        python_linted = None if app else beside.submit(lint_python)
        install_node_packages()
        if not app:
            lint_page()
        if not quick:
            install_browser()
        if python_linted:
            python_linted.result()
    selection = ["-m", "not (app or browser or photo or slow)", "--hypothesis-profile", "quick"] if quick else []
    selection = selection or ["-m", "app" if app else "not app"]
    others = [argument for argument in arguments if argument not in ("--quick", "--app")]
    call("pytest", "-q", "-n", "auto", "--maxprocesses", "4", "--dist", "loadgroup", *selection, *others)


if __name__ == "__main__":
    main(sys.argv[1:])
