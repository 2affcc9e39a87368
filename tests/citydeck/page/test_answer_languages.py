"""Each request is answered in its own language."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from citydeck.page.app import create_app
from citydeck.page.device import reply
from scorer.database.load import load
from scorer.languages.catalogue import english, shipped, speaking, spoken

ENTRY = {"game": "sprawlopolis", "keys": {"conditions": "3"}, "grid": {"1,1": "P"}, "players": []}
NAMES = {"en": "Go Green", "de": shipped("de").section("cards")["Go Green"], "fr": "Go Green", None: "Go Green"}


class NoFile:
    to_bytes = bytes


@pytest.fixture(scope="module")
def app():
    return create_app(load())


def last_line(answer):
    return answer["report"]["results"][0]["lines"][-1]["label"]


def test_requests_at_the_same_time_do_not_share_a_language(app):
    def ask(code):
        return last_line(app.test_client().post("/api/score", json={"entry": ENTRY, "language": code}).json)

    codes = [*NAMES] * 15
    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(ask, codes)] == [f"#3 {NAMES[code]}" for code in codes]
    assert NAMES["de"] != NAMES["en"]
    assert (ask("de"), spoken()) == (f"#3 {NAMES['de']}", english())


def test_a_slow_question_and_the_apps_worker_speak_it_too(app):
    request = {"entry": ENTRY, "language": "de"}
    served = app.test_client().post("/api/verify", json=request).json
    on_device = json.loads(reply("score", json.dumps(request), NoFile))["answer"]
    assert last_line(served) == last_line(on_device) == f"#3 {NAMES['de']}"


def test_each_language_has_a_catalogue_and_a_chosen_default_comes_before_the_browsers(app):
    own, german = (app.test_client().get(path).json for path in ("/catalogue.json", "/catalogue-de.json"))
    assert (own["language"], own["follows_browser"], own["languages"]) == (
        "en",
        True,
        {"en": "English", "de": "Deutsch"},
    )
    assert german["games"]["sprawlopolis"]["conditions"][2]["name"] == NAMES["de"]
    with speaking(shipped("de")):
        default = create_app(load()).test_client().get("/catalogue.json").json
    assert (default["language"], default["follows_browser"]) == ("de", False)
