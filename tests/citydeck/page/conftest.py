import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from check import BROWSERS
from tests.helpers import ROOT


@pytest.fixture(scope="session")
def address():
    command = [sys.executable, "-m", "cli", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().split()[-1]
        process.terminate()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, BROWSERS)), None),
            args=["--disable-background-networking"],
        )


@pytest.fixture
def page(browser, address):
    """A phone. Any script error, and any request to another host, fails the test."""
    context = browser.new_context(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    phone, trouble = context.new_page(), []
    phone.on("pageerror", trouble.append)
    phone.on(
        "request",
        lambda request: request.url.startswith((address, "data:", "blob:")) or trouble.append(request.url),
    )
    phone.goto(address)
    yield phone
    context.close()
    assert trouble == []
