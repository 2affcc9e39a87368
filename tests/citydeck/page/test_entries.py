"""The page's entry, without a browser."""

from hypothesis import example as given_example
from hypothesis import given
from hypothesis import strategies as st

import citydeck
from citydeck.page import opening, scoring
from citydeck.page.request import Request
from scorer.database.load import load
from tests.helpers import example

NAMES = st.text(st.sampled_from("aA1 ,;:#\"'-&=*_.()\u200b\u00e9e\u0301😀") | st.characters(), max_size=6)


def entry_of(text):
    return opening.read(Request({}, load(), text.encode()))["entry"]


@given(st.sampled_from(["rome", "urbo"]), st.lists(NAMES, min_size=3, max_size=3))
@given_example("rome", ["Ada", "Ada\u200b", "ADA"])
@given_example("rome", ["\u00e9", "e\u0301", ""])
@given_example("rome", ["A", "A 1", "1"])
def test_no_name_changes_a_score_a_verdict_or_whose_it_is(game, names):
    entry = entry_of(example(game))
    for player, name in zip(entry["players"], names, strict=True):
        player["name"] = name
    answer = scoring.verify(Request({"entry": entry}, load()))
    assert answer.get("lacking") is None
    totals = {answer["owners"][result["player"]]: result["total"] for result in answer["report"]["results"]}
    expected = [result["total"] for result in citydeck.score(example(game))["results"]]
    assert (totals, answer["check"]["verdict"]) == (dict(zip("123", expected, strict=True)), "valid")
