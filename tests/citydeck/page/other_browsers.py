"""The built app in Firefox, and in WebKit posing as an iPhone's home-screen app.

Only `.ci/run` runs this file, and it installs the browsers first. pytest does not collect it by itself.
"""

import base64
import os
import shutil
from functools import partial
from pathlib import Path
from uuid import uuid4

import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import citydeck
from tests.citydeck.page.phones import Host, standing
from tests.citydeck.page.test_app import IPHONE, PHOTO
from tests.helpers import ROOT

PATIENCE_SECONDS = int(os.environ.get("PAGE_PATIENCE", 150))  # Lower it to see a failure sooner.
CITY = ROOT / "examples/sprawlopolis.txt"
OPEN_A_FILE = "input[type=file]:not([accept])"
HAS_SNAPSHOT = "return caches.match('snapshot').then(Boolean);"

# Selenium may neither download a driver nor report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

# Finds and clicks in one step, so that a redraw cannot come between the two. Sent again with the same id,
# it does not click again.
TAP = """const [name, id] = arguments;
if (window.lastTap === id) return true;
const labels = (button) => [button.textContent.trim(), button.getAttribute("aria-label")];
const control = /^[#[]/.test(name)
  ? document.querySelector(name)
  : [...document.querySelectorAll("button")].find((button) => labels(button).includes(name));
if (!control || control.disabled) return false;
window.lastTap = id;
control.click();
return true;"""
# WebKitGTK has no share sheet. This one keeps the file that it is given.
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  const reader = new FileReader();
  reader.onload = () => (window.sharedFile = reader.result);
  reader.readAsDataURL(file);
};"""


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on the PATH. See .ci/run."
    return path


class Tab:
    """A tab that Selenium drives. Every step waits until the page is ready for it."""

    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder
        self.run = driver.execute_script

    def wait(self, what, condition):
        """An error from the driver only means another look: WebKit's now and then loses a script's result."""
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.25, [WebDriverException])
        try:
            return waiting.until(lambda _: condition())
        except TimeoutException:
            pytest.fail(f"Waited in vain for {what}. The page says:\n{self.text('body')}", pytrace=False)

    def do(self, script):
        self.wait("a script to run", lambda: self.run(f"{script} return true;"))

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.textContent ?? ''", selector)

    def says(self, text, selector):
        self.wait(f"{text!r} in {selector}", lambda: text in self.text(selector))

    def tap(self, *names):
        for name in names:
            self.wait(name, partial(self.run, TAP, name, uuid4().hex))

    def choose_file(self, selector, path):
        def choose():
            self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(path))
            return True

        self.wait(selector, choose)

    def is_valid(self):
        self.run(TAP, "Try for longer", "longer")  # A slow machine may need it.
        return self.text(".verdict.valid")

    def result(self):
        """Leaves a photo's doubts open, if it has any."""
        self.run(TAP, "#done", "conditions")
        self.run("import('./static/state/route.js').then(({ go }) => go('score'))")
        return self.text(".outcome")

    def holds(self, source):
        """The address holds this very table, and the score is the command line's."""
        scored = citydeck.score(source)
        self.wait("the table's code in the address", lambda: self.run("return location.hash") == f"#{scored['code']}")
        self.wait(f"a score of {standing(scored)}", lambda: self.text("#standing") == standing(scored))

    def reload(self):
        """With the server stopped, Firefox's driver cannot reload a page, but the page itself can."""
        self.do("window.isOld = true; setTimeout(() => location.reload(), 100);")
        self.wait("the reload", lambda: self.run("return !window.isOld && document.querySelector('main') !== null"))


class Firefox(Tab):
    def __init__(self, folder):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox-esr")
        options.add_argument("--headless")
        options.set_preference("browser.download.folderList", 2)  # The folder below, not the user's own.
        options.set_preference("browser.download.dir", str(folder))
        options.set_preference("pdfjs.disabled", True)  # Or a saved PDF opens in a new tab.
        super().__init__(webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))), folder)

    def save_pdf(self, button):
        self.tap(button)
        return self.wait("the download", self._whole_pdf)

    def _whole_pdf(self):
        return next((file for file in self.folder.glob("*.pdf") if b"%%EOF" in file.read_bytes()), None)


class WebKit(Tab):
    """With an iPhone's user agent, Pyodide takes the paths that it takes on iOS."""

    def __init__(self, folder):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
        options.add_argument("--automation")
        options.add_argument(f"--user-agent={IPHONE}")
        # Xvfb has no graphics card. The last tier of the WebAssembly compiler would double the test's work.
        environment = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        super().__init__(webdriver.WebKitGTK(options, service), folder)

    def save_pdf(self, button):
        self.do(f"navigator.standalone = true; {SHARE_SHEET}")
        self.tap(button)
        data_url = self.wait("the share sheet", lambda: self.run("return window.sharedFile"))
        file = self.folder / "shared.pdf"
        file.write_bytes(base64.b64decode(data_url.partition(",")[2]))
        return file


@pytest.fixture(params=[Firefox, WebKit])
def tab(request, tmp_path):
    tab = request.param(tmp_path)
    yield tab
    tab.driver.quit()


def test_a_score_an_offline_reload_a_check_a_photo_and_a_sheet_out_and_in(tab, site):
    host = Host(site.parent.parent)
    tab.driver.get(f"{host.address}games/citydeck/")
    tab.tap("#to-start", "Sprawlopolis", "By hand", '[data-face="Rew Cew Isw P"]', '[data-cell="1,1"]')
    tab.holds("Rew Cew\nIsw P")
    tab.tap("#to-home")
    tab.says("now works with no connection", "main")
    tab.tap("#to-start")
    tab.choose_file(OPEN_A_FILE, CITY)
    tab.holds(CITY)

    tab.wait("the snapshot", lambda: tab.run(HAS_SNAPSHOT))
    host.stop()
    tab.reload()
    tab.holds(CITY)
    # One that failed has been dropped by now, and a new one takes seconds to make.
    assert tab.run(HAS_SNAPSHOT)
    tab.wait("a valid verdict", tab.is_valid)

    tab.tap("#to-home", "#to-start", "Sprawlopolis")
    tab.choose_file('[aria-label="Choose a photo"]', PHOTO)
    # On a slow machine the reader may run out of time and leave a cell unsure. It must still read the same city.
    photo = citydeck.score(PHOTO)
    tab.wait("the photo's score", lambda: tab.text("#standing").replace("?", "") == standing(photo))

    tab.wait("its result", tab.result)
    tab.tap("#to-share")
    sheet = tab.save_pdf("Score sheet")
    assert citydeck.score(sheet)["results"] == photo["results"]
    tab.tap("#to-home", "#to-start")
    tab.choose_file(OPEN_A_FILE, sheet)
    tab.holds(sheet)
