"""A city with an expansion, whose cards are unknown."""

import pytest

import citydeck
from tests.helpers import example, points, refusal, rules_broken

CITY = """conditions: 4, 5, 12
extra wrecktar: -4
Extra Points of Interest: 6
X   X   Iew Xew Cew
X   X   P   Ins R
"""


def test_the_base_lines_are_counted_and_the_extras_are_the_players_own():
    """One road runs through the X. Four X make no square of a zone, and an X beside a factory is no shop."""
    scored = citydeck.score(CITY)
    groups = {"commercial": 1, "industrial": 1, "park": 1, "residential": 1}
    conditions = {"condition-4": -8, "condition-5": 0, "condition-12": 1}
    assert points(scored) == {**groups, "roads": -2, **conditions, "extra-wrecktar": -4, "extra-points-of-interest": 6}
    assert (scored["target"], scored["results"][0]["total"]) == (21, -3)
    assert scored["results"][0]["lines"][-1]["reason"] == "as the players counted it"
    assert citydeck.score(scored["code"])["city"] == scored["city"]


@pytest.mark.parametrize("city", [CITY, example("sprawlopolis") + "extra beaches: 0\n"])
def test_it_is_neither_valid_nor_illegal(city):
    verified = citydeck.verify(city)
    assert (verified["verdict"], verified["problems"], verified["build"]) == ("undecided", [], None)
    assert "does not know the cards of" in verified["undecided"]


def test_what_needs_no_knowledge_of_the_cards_is_still_checked():
    assert rules_broken(CITY, claim=9) == ["claim-total"]
    assert rules_broken("claim extra-wrecktar: 4\n" + CITY) == ["claim-line"]
    assert rules_broken(CITY, conditions="4") == ["condition-count"]
    assert rules_broken(CITY + ".   .   .   .   .   P") == ["detached"]


def test_x_needs_an_expansion():
    assert "such as 'extra beaches: 3'" in refusal("game: sprawlopolis\nP Xew")


def test_older_files_free_text_under_the_new_keys_still_reads():
    plain = citydeck.score("P Rew")["results"]
    for line in (
        "extra: we had pizza",
        "extra rules: none of them 2",
        "next: Friday 8pm",
        "next: 5",
        "hints used: a few",
    ):
        scored = citydeck.score(f"{line}\nP Rew")
        assert scored["results"] == plain
        assert len(scored["warnings"]) > len(citydeck.score("P Rew")["warnings"])
