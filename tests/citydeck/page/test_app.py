"""The built site, from a sub-folder of a plain file host: installing, no connection, updates and failures."""

import json
import re
from io import BytesIO

import openpyxl
import pytest
import qrcode
from PIL import Image
from playwright.sync_api import expect

import citydeck
from citydeck.page.site import versioned, write_site
from tests.citydeck.page.phones import Host, Phone, new_context
from tests.citydeck.page.test_keeping import CARD, lay_a_card
from tests.citydeck.page.test_results import scan
from tests.helpers import ROOT, example

PHOTO = ROOT / "examples/simulated-photo.jpg"
FOLDER = "games/citydeck/"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Version/18.3 Mobile Safari/604.1"
# A home-screen app whose first tap has expired by the time that the share sheet is asked for.
LATE_SHARE_SHEET = """let taps = 0;
window.shared = new Promise((resolve) => Object.assign(navigator, {
  standalone: true,
  canShare: () => true,
  async share({ files: [file] }) {
    if (++taps === 1) throw new DOMException("", "NotAllowedError");
    resolve(file.text());
  },
}));"""
# Older iOS gives no drawing context for a larger canvas.
CANVAS_CAP = """() => {
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (...options) {
    return this.width * this.height > 4096 * 4096 ? null : getContext.apply(this, options);
  };
}"""


@pytest.fixture
def context(browser):
    with new_context(browser) as context:
        yield context


@pytest.fixture
def iphone_context(browser):
    with new_context(browser, user_agent=IPHONE) as context:
        yield context


def installed(phone):
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.says("now works with no connection", "[role=status]")


def checked_like_the_command_line(phone, text):
    phone.holds(text)
    phone.result()
    checked = citydeck.verify(text, time_limit=60)
    phone(f".verdict.{checked['verdict']}").wait_for()
    expect(phone(".problem-row")).to_have_count(len(checked["problems"]))


def test_after_one_visit_it_all_works_with_the_server_stopped(context, host, site):
    phone = Phone(context, host.address + FOLDER)
    installed(phone)
    manifest = context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["name"]) == ([], "citydeck")
    for icon in json.loads(manifest["data"])["icons"]:
        assert "{}x{}".format(*Image.open(site / icon["src"]).size) == icon["sizes"]
    assert [path for path in host.asked if not path.startswith(f"/{FOLDER}") or "/kit/" in path] == []
    host.stop()
    context.new_cdp_session(phone.page).send("Network.clearBrowserCache")

    phone.page.reload()
    lay_a_card(phone)
    checked_like_the_command_line(phone, CARD)
    phone.start("Urbo")
    phone.tap("Went out", "Player 2", "park 1")
    checked_like_the_command_line(phone, "player: Player 1\nhand:\nplayer: Player 2\nhand: P1")
    phone.start("Rome", players=1)
    phone.tap("Vegetable Farm", "Cottage, value 2", "Market")
    checked_like_the_command_line(phone, "player: Player 1\nfarm R2 market")

    phone.open(example("urbo"))
    phone.share()
    assert citydeck.score(phone.download("Score sheet"))["city"] == example("urbo")
    scan(phone, "CITYDECK:1:SPRAWLOPOLIS:11")
    phone.says("Mini Marts", "main")
    phone.tap("@kits", "Rome kit")
    phone.says("Check the connection", "[role=alert]")
    phone.tap("Put away", "@start", "Sprawlopolis")
    phone.says("Photos stay on this device.")
    phone.choose_photo(PHOTO)
    phone.says("Valid", ".verdict")
    phone.page.reload()
    phone.is_on("score")
    phone.holds(citydeck.score(PHOTO)["city"])
    assert phone.trouble == []


def test_on_an_iphones_home_screen_a_file_goes_to_the_share_sheet_after_a_second_tap(iphone_context, address):
    iphone_context.add_init_script(LATE_SHARE_SHEET)
    phone = Phone(iphone_context, address)
    phone.page.on("download", phone.trouble.append)
    lay_a_card(phone)
    phone.share()
    phone.tap("City file")
    phone.says("sprawlopolis.txt is ready", "[role=status]")
    phone.tap("Save or send")
    assert phone.page.evaluate("shared") == citydeck.score(CARD)["city"]
    expect(phone.button("Save or send")).to_have_count(0)
    assert phone.trouble == []


def installed_on_an_iphone(phone):
    phone.says("open it there, then wait", "[role=status]")
    phone.tap("Put away", "#to-home")
    phone.says("now works with no connection", "main")
    phone.says("To bring a table across", "main")


def cleared_caches_are_noticed_and_refilled(phone, host):
    host.faults["packs/scorer.zip"] = b"PK"
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    phone.tap("@games", "#to-home")
    phone.says("could not be stored", "[role=alert]")
    expect(phone("main")).not_to_contain_text("now works")
    host.faults.clear()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.says("now works with no connection", "main")
    assert phone.page.evaluate("caches.match('packs/scorer.zip').then(Boolean)")
    phone.tap("#resume")


def test_the_stored_app_is_refilled_and_an_update_arrives_whole_or_not_at_all(iphone_context, site, tmp_path):
    """One test does both, since each visit takes seconds to start Python."""
    context, listed = iphone_context, json.loads((site / "build.json").read_text())["files"]
    files = {path: (site / path).read_bytes() for path in listed if not re.match("art/|lib/pdf|packs/[^s]", path)}
    folder, host = tmp_path / FOLDER, Host(tmp_path)
    write_site(folder, versioned(files, {}))
    phone = Phone(context, host.address + FOLDER)
    lay_a_card(phone)
    installed_on_an_iphone(phone)
    cleared_caches_are_noticed_and_refilled(phone, host)
    files["index.html"] = files["index.html"].replace(b"<title>citydeck", b"<title>the next")
    write_site(folder, versioned(files, {}))
    update = """async () => {
      const next = (await (await navigator.serviceWorker.ready).update()).installing;
      while (next.state === "installing") await new Promise((resolve) => (next.onstatechange = resolve));
      return next.state;
    }"""

    host.faults["packs/sheets.zip"] = files["packs/sheets.zip"][:1000]
    context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    assert phone.page.evaluate(update) == "redundant"
    assert "<title>citydeck" in phone.page.evaluate("fetch('./').then((page) => page.text())")

    host.faults.clear()
    assert phone.page.evaluate(update) == "installed"
    host.stop()
    assert phone.page.title() == "citydeck"
    phone.tap("Update")
    expect(phone.page).to_have_title("the next")
    expect(phone(".cell .tile")).to_have_count(4)
    assert len(phone.page.evaluate("caches.keys()")) == 1


def test_a_broken_download_is_reported_and_no_tap_is_lost_before_python_starts(context, host):
    host.faults |= {"pyodide.asm.wasm": b"\0asm", "packs/proof.zip": b"PK"}
    phone = Phone(context, host.address + FOLDER)
    phone.start()
    phone.says("could not be downloaded. Check the connection. Your entry is kept.", "[role=alert]")
    lay_a_card(phone)
    phone.tap("Blocks", "park")
    phone.tap_cell(1, 3)
    phone.tap_cell(2, 3)
    phone.tap("#undo")
    del host.faults["pyodide.asm.wasm"]
    phone.holds("Rew Cew P\nIsw P")
    phone.says("could not be stored for use with no connection", "[role=alert]")
    phone.tap("Put away", "#undo")
    phone.result()
    phone.says("could not be downloaded", "[role=alert]")
    host.faults.clear()
    phone.tap("Check again")
    checked_like_the_command_line(phone, CARD)


@pytest.mark.parametrize(
    ("lacks", "message"),
    [("WebAssembly", "lacks WebAssembly"), ("structuredClone", "too old"), ("OffscreenCanvas", "Safari 16.4")],
)
def test_a_browser_that_lacks_something_is_told(context, host, lacks, message):
    context.add_init_script(f"delete window.{lacks}")
    Phone(context, host.address + FOLDER).says(message, "body")


def test_the_oldest_chrome_and_firefox_are_admitted_and_no_older(context, host):
    phone = Phone(context, host.address + FOLDER)
    page = phone.page
    phone("main").wait_for()
    is_refused = """async (agent) => {
      Object.defineProperty(navigator, "userAgent", { value: agent, configurable: true });
      return (await import(`./static/app/platform.js?${agent}`)).whyUnsupported() !== "";
    }"""
    agents = "Chrome/111.0.5563.64", "Chrome/112.0.0.0", "Firefox/113.0", "Firefox/114.0"
    assert [agent for agent in agents if page.evaluate(is_refused, agent)] == ["Chrome/111.0.5563.64", "Firefox/113.0"]


@pytest.mark.parametrize("phone", ["by_app"], indirect=True)
def test_a_large_square_picture_in_a_pdf_stays_within_the_canvas_that_older_ios_allows(phone, tmp_path):
    (worker,) = phone.context.pages[0].workers
    for scope in worker, phone.page:
        scope.evaluate(CANVAS_CAP)
    symbol = qrcode.make(citydeck.score(CARD)["code"]).get_image().convert("L").resize((4300, 4300), Image.NEAREST)
    symbol.save(tmp_path / "large.pdf")
    phone.open_file(tmp_path / "large.pdf")
    phone.holds(CARD)


def test_a_workbook_opens_and_a_file_that_is_no_picture_is_refused(phone):
    workbook, file = openpyxl.Workbook(), BytesIO()
    for row in CARD.splitlines():
        workbook.active.append(row.split())
    workbook.save(file)
    phone.tap("@start")
    chooser = phone('label:has-text("Open a file") input')
    chooser.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"\xff\xd8\xff\0 cut short"})
    phone.says("JPEG", "[role=alert]")
    chooser.set_input_files({"name": "a.xlsx", "mimeType": "application/zip", "buffer": file.getvalue()})
    phone.holds(CARD)
