"""Runs every check, setting up all that they need first: python3 check.py [PYTEST ARGUMENTS]"""

import os
import shutil
import subprocess
import sys

from run import PROGRAMS, ROOT, set_up

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def call(*command: object) -> None:
    print("$", *command, flush=True)
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    program = shutil.which(str(command[0]), path=path) or str(command[0])
    if code := subprocess.call([program, *map(str, command[1:])], cwd=ROOT, env={**os.environ, "PATH": path}):
        sys.exit(code)


def install_browser() -> None:
    """The page's tests use a Chromium on the PATH, or else Playwright's own."""
    if any(map(shutil.which, BROWSERS)):
        return
    if os.path.exists("/etc/debian_version") and not os.path.exists("/etc/lsb-release") and os.geteuid() == 0:
        call("apt-get", "update", "-qq")
        call("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core")
    else:
        call("playwright", "install", "chromium")


if __name__ == "__main__":
    set_up("[dev]")
    install_browser()
    call("ruff", "check", ".")
    call("ruff", "format", "--check", "--quiet", ".")
    call("mypy")
    call("pytest", "-q", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:])
