"""What is on paper cannot move."""

import shutil
from contextlib import suppress

import pytest

import citydeck
from scorer.database import editions, load
from scorer.formats import code
from scorer.formats import code_vocabulary as words
from scorer.reading.tables import read_text
from tests.helpers import GAMES, cases, database, points, refusal

STORED = cases("release-1/codes")
OLD = next(case for case in STORED["results"] if "conditions: 1, 2, 3" in case["city"])


@pytest.mark.parametrize("game", GAMES)
def test_moving_any_word_changes_a_stored_code(monkeypatch, game):
    stored = [case["code"] for case in STORED["results"] if case["city"].startswith(f"game: {game}")]
    texts, frozen = [*map(code.decode, stored)], words.NUMBERED[game]
    for at in range(len(frozen) - 1):
        swapped = [*frozen[:at], frozen[at + 1], frozen[at], *frozen[at + 2 :]]
        monkeypatch.setitem(words.NUMBERED, game, swapped)
        with suppress(citydeck.CitydeckError):
            assert any(code.decode(one) != text for one, text in zip(stored, texts, strict=True)), frozen[at]


def test_no_word_or_game_was_added_or_moved():
    assert [(game, len(own)) for game, own in words.NUMBERED.items()] == [
        ("sprawlopolis", 51),
        ("urbo", 66),
        ("rome", 60),
        ("naturopolis", 98),
    ]


@pytest.mark.parametrize("case", STORED["set-ups"])
def test_a_blank_sheets_code(case):
    assert read_text(case["code"], load.load()).city == case["city"]


@pytest.mark.parametrize("game", [*GAMES, "naturopolis"])
def test_the_built_in_deck_is_a_shipped_edition(game):
    """If this fails, copy the game's section of cards.yaml to the next number in scorer/formats/decks."""
    for fingerprint in load.load().fingerprints(load.load().game(game)).values():
        assert editions.with_fingerprint(load.load().game(game), fingerprint)


def test_the_editions_keep_their_fingerprints():
    assert {
        (number, game, variant): fingerprint.hex()
        for number in editions.numbers()
        for game in editions.edition(number).games
        for variant, fingerprint in editions.edition(number).fingerprints(load.load().game(game)).items()
    } == {
        (3, "naturopolis", ""): "92f845a8",
        (3, "naturopolis", "retail"): "afcf8b6c",
        (2, "sprawlopolis", ""): "40552777",
        (2, "sprawlopolis", "retail"): "3da34b6c",
        (1, "sprawlopolis", ""): "40552777",
        (1, "urbo", ""): "3c398af8",
        (1, "rome", ""): "5af21fe0",
    }


@pytest.fixture
def corrected(tmp_path, monkeypatch):
    """A later citydeck, in which Go Green has other points."""
    path = shutil.move(database(tmp_path, ("{park: 1, industrial: -3}", "{park: 2, industrial: -7}")), tmp_path / "new")
    monkeypatch.setattr(load, "builtin_path", lambda: path)
    load._builtin.cache_clear()
    yield
    load._builtin.cache_clear()


def test_an_old_code_keeps_its_score_when_a_built_in_value_changes(corrected):
    then = OLD["results"][0]["lines"]
    assert points(citydeck.score(OLD["city"])) != then
    scored = citydeck.score(OLD["code"])
    assert (points(scored), scored["code"]) == (then, OLD["code"])
    assert "earlier citydeck" in scored["warnings"][0]
    assert citydeck.score(scored["city"]) == scored


@pytest.mark.slow
def test_an_old_code_keeps_its_score_on_the_page(corrected):
    from citydeck.page.app import create_app

    client = create_app(load.load()).test_client()
    opened = client.post("/api/read", data=OLD["code"]).json
    assert points(client.post("/api/score", json=opened).json["report"]) == OLD["results"][0]["lines"]


def test_an_edition_that_is_not_shipped_or_is_still_current():
    assert "no such edition" in refusal("deck edition: 99\nP", game="sprawlopolis")
    assert citydeck.score("deck edition: 1\nP") == citydeck.score("P")
    assert "'edition: 2nd' was skipped" in citydeck.score("edition: 2nd\nP")["warnings"][0]
