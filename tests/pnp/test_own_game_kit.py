"""The kit of a designer's game is theirs."""

import numpy as np
import pymupdf
import pytest
from PIL import Image

from pnp.draw.colour import channels
from scorer.database.load import load
from tests.helpers import ROOT, run

DRAFT = ROOT / "tests/cases/first-draft.yaml"
RETHEME = """format: 4
moon:
  like: sprawlopolis
  ruleset: {title: Moon, networks: {%s}}
"""
NOT_THEIRS = ("official", "offiziell", "published", "originalregel", "retail", "owners", "†", "‡", "§")


def printed(folder, game, cards, *options):
    assert run("print", game, "--cards", cards, "--out", folder, *options).exit_code == 0
    return pymupdf.open(folder / f"{game}.pdf")


def words(document):
    return " ".join(" ".join([document.metadata["subject"], *(page.get_text() for page in document)]).split())


@pytest.mark.slow
@pytest.mark.parametrize(("language", "credit"), [("en", "by the rules of"), ("de", "nach den Regeln von")])
def test_it_names_sprawlopolis_only_in_the_credit_for_the_rules(here, language, credit):
    text = words(printed(here, "alpenglow", DRAFT, "--language", language))
    assert text.count("Sprawlopolis") == text.count(f"{credit} Sprawlopolis") > 2
    assert [word for word in NOT_THEIRS if word in text.casefold()] == []


@pytest.mark.slow
def test_a_game_that_is_like_sprawlopolis_is_not_called_unofficial(here):
    (here / "moon.yaml").write_text(RETHEME % "road: {cost: 2}")
    text = words(printed(here, "moon", "moon.yaml", "--only", "rules"))
    text += run("rules", "moon", "--cards", "moon.yaml").stdout
    assert "Paul Kluka" in text
    assert [word for word in NOT_THEIRS if word in text.casefold()] == []
    assert "unofficial" in words(printed(here, "sprawlopolis", ROOT / "cards.yaml", "--only", "sheets"))


@pytest.mark.parametrize(
    ("network", "paved"),
    [
        ("road: {cost: 2}", True),
        ("road: {paved: no}", False),
        ("trail: {replaces: road}", False),
        ("street: {replaces: road, paved: yes}", True),
    ],
)
def test_only_a_road_has_asphalt(here, network, paved):
    (here / "moon.yaml").write_text(RETHEME % network)
    database = load("moon.yaml")
    (own,) = database.deck(database.game("moon")).ruleset.networks.values()
    assert run("print", "moon", "--cards", "moon.yaml", "--select", 1, "--format", "png", "--out", here).exit_code == 0
    face = np.asarray(Image.open(here / "moon/01-front.png").convert("RGB"), int)
    in_its_colour = (abs(face - channels(own.colour)).max(axis=2) < 4).mean()
    assert in_its_colour > 0.08 if paved else 0.005 < in_its_colour < 0.05
