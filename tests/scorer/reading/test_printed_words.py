"""What is printed on a card can be typed, and the clean city file stays canonical."""

import subprocess
import sys

import pytest
import yaml

import citydeck
from scorer.database.load import load
from tests.helpers import ROOT, deck_of, extension, refusal

GERMAN = yaml.load((ROOT / "scorer/languages/de.yaml").read_text("utf-8"), yaml.CBaseLoader)["cards"]
ROME, URBO = "game: rome\nplayer: Jörg\n", "game: urbo\nplayer: Jörg\nhand: "
SPRAWL, NATURE = "game: sprawlopolis\n", "game: naturopolis\n"


def clean(text, **options):
    scored = citydeck.score(text, **options)
    return scored["city"], scored["code"]


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        (ROME + "Gemüsehof, Häuschen, Markt\nTherme, Stadthaus, Aquädukt", ROME + "farm R2 market\nbaths R3 aqueduct"),
        (ROME + "Gemuesehof HAUSCHEN Vesta-Tempel", ROME + "farm R2 vesta"),
        (URBO + "gelb 3, Gewerbe 5, GRÜN2, gruen 1", URBO + "R3 C5 P2 P1"),
        (SPRAWL + "conditions: Grüne Wende, Strassenfest, vorstadt\nP", SPRAWL + "conditions: 3, 4, 8\nP"),
        (SPRAWL + "conditions: Gruene Wende Von Park zu Park 2\nP", SPRAWL + "conditions: 3, 13, 2\nP"),
        (SPRAWL + "orange-ew blue-ns\ngreen grey-ne", SPRAWL + "Rew Cns\nP Ine"),
        (SPRAWL + "orange ew, gray|, Wohnen-sw, grün", SPRAWL + "Rew Ins Rsw P"),
        (SPRAWL + "green green\norange-ew blau-ns\ngreen green", SPRAWL + "P P\nRew Cns\nP P"),
        (SPRAWL + "orange blue green grey\ngrey green orange blue", SPRAWL + "R C P I\nI P R C"),
        (NATURE + "Wald~ew See\npink-ns^ grey-ne", NATURE + "F~ew L\nMns^ Tne"),
    ],
)
def test_other_words_give_the_same_file_and_code(typed, canonical):
    assert clean(typed) == clean(canonical)


def test_every_german_card_name_is_read():
    for building in deck_of("rome").buildings.values():
        assert clean(f"{ROME}farm, {GERMAN[building.name]}") == clean(f"{ROME}farm {building.id}")
    for use in deck_of("urbo").uses.values():
        assert clean(f"{URBO}{GERMAN[use.name]} 1, {GERMAN[use.word]} 2") == clean(f"{URBO}{use.letter}1 {use.letter}2")
    for game in (game for game in load().all_games() if game.has_deals):
        table = f"game: {game.name}\n{deck_of(game.name).cards[1].face[0]}\nconditions: "
        for card in deck_of(game.name).cards.values():
            assert clean(table + GERMAN[card.name]) == clean(f"{table}{card.number}")


def test_a_new_games_colours_come_from_its_database():
    farm = {"cards": ROOT / "examples/farm/farm.yaml"}
    typed, canonical = "yellow-ew red-ns green-ne brown-sw blue", "Few Ons Pne Ysw W"
    assert clean(f"game: homestead\n{typed}", **farm) == clean(f"game: homestead\n{canonical}", **farm)


def test_a_colour_that_two_zones_have_means_neither(tmp_path):
    cards = extension(tmp_path, 'sprawlopolis: {colours: {industrial: "#3070c0"}}')
    assert "'blue-ew': this is not a block" in refusal(SPRAWL + "P Rew blue-ew", cards=cards)


def test_a_retail_colour_stays_the_players_own_word():
    assert "hand: gelb3" in clean(URBO + "gelb3\ndeck: retail")[0]


@pytest.mark.parametrize("talk", ["Team Blue", "Go Green", "Blue Green", "Orange"])
def test_talk_with_a_colour_in_it_is_no_row(talk):
    assert clean(f"{SPRAWL}{talk}\nRew P\nCns Ins\n\n{talk}") == clean(f"{SPRAWL}Rew P\nCns Ins")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["sprawlopolis", "urbo", "rome"])
def test_a_file_in_ids_loads_no_other_language(game):
    program = (
        "import citydeck, sys; from scorer.languages.printed_words import _shipped_languages as loaded;"
        "citydeck.score('# typed\\n' + open(sys.argv[1]).read()); print(loaded.cache_info().currsize)"
    )
    arguments = [sys.executable, "-c", program, f"examples/{game}.txt"]
    assert subprocess.check_output(arguments, cwd=ROOT, text=True) == "0\n"
