"""`cards preview`, in a browser."""

import subprocess
import sys

from PIL import Image

from citydeck.preview.server import create_app
from citydeck.preview.watched_cards import WatchedCards
from pnp.draw.pen import Look
from tests.citydeck.page.phones import PATIENCE_MS
from tests.helpers import ROOT, run

DECK = """format: 2
urbo:
  hand: 1
  copies: 2
  never-touch: [R, I]
  uses:
    - {{letter: R, name: {}, word: yellow, colour: "#f6cf45", dollars: [{}], art: a.png}}
    - {{letter: I, name: works, word: gray, colour: "#a3a8af", dollars: [140]}}
"""


def test_saves_are_redrawn_and_faults_stand_beside_the_cards(browser, tmp_path):
    deck = tmp_path / "mine.yaml"
    deck.write_text(DECK.format("homes", "many"))
    command = [sys.executable, "-m", "cli", "cards", "preview", deck, "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server, browser.new_page() as page:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            page.set_default_timeout(PATIENCE_MS)
            page.goto(address)
            page.locator("aside", has_text="line 7").wait_for()
            deck.write_text(DECK.format("homes", 100))
            page.locator("#urbo-01", has_text="a.png (line 7): there is no such file").wait_for()
            Image.new("RGB", (900, 800), "red").save(tmp_path / "a.png")
            page.get_by_text("Up to date, with no faults.").wait_for()
            assert page.locator("figcaption").all_inner_texts() == ["card 1 (R1) × 2", "card 3 (I1) × 2"]
            front = page.get_by_alt_text("Front of card 1")
            before = front.get_attribute("src")
            deck.write_text(DECK.format("homes", 250))
            page.locator(f'#urbo-01 img:first-child:not([src="{before}"])').wait_for()
            deck.write_text("urbo: [")
            page.get_by_text("from the last good save").wait_for()
            assert front.is_visible()
        finally:
            server.terminate()
        page.get_by_text("The preview has stopped").wait_for()


def test_a_language_file_may_have_a_section_for_the_designers_own_game(tmp_path, monkeypatch):
    served = []
    monkeypatch.setattr("citydeck.preview.server.run", lambda cards, *others: served.append(cards))
    deck, language = ROOT / "examples/farm/farm.yaml", tmp_path / "fr.yaml"
    french = "format: 2\ncode: fr\nname: Français\nhomestead: {card-example: %s}"
    language.write_text(french % "例", encoding="utf-8")  # The font lacks it, which shows that the phrase is drawn.
    assert run("cards", "preview", deck, "--language", language).exit_code == 0
    [cards] = served
    assert cards.state()["faults"] == []
    assert "the font has no '例'" in cards.drawn("homestead-01")["faults"][0]
    language.write_text(french % "'{count}'", encoding="utf-8")
    assert "the English has no {count}" in " ".join(cards.state()["faults"])
    assert "there is no language" in run("cards", "preview", deck, "--language", "xx").stderr


def test_it_answers_only_to_this_computers_names(tmp_path):
    client = create_app(WatchedCards(tmp_path / "gone.yaml", Look())).test_client()
    assert "cannot be read" in client.get("/state").json["faults"][0]
    assert client.get("/state", headers={"Host": "other.example"}).status_code == 400
