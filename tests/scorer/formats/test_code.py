import pytest
from hypothesis import example as given_example
from hypothesis import given
from hypothesis import strategies as st

import citydeck
from scorer.formats.city_file import quote
from tests.helpers import GAMES, ROOT, cases, database, example, refusal

CODE = citydeck.score(example("sprawlopolis"))["code"]


@pytest.mark.parametrize("cards", [None, ROOT / "tests/cases/cards-v1.yaml"])
@pytest.mark.parametrize("case", cases("codes-v1"), ids=GAMES)
def test_codes_on_paper_still_read(case, cards):
    assert citydeck.score(case["code"], cards=cards)["city"] == case["city"]
    assert citydeck.score(case["city"], cards=cards)["code"] == case["code"]


@pytest.mark.parametrize("game", GAMES)
def test_a_code_holds_the_whole_table_and_is_shorter_than_its_file(game):
    first = citydeck.verify(example(game), time_limit=60)
    assert citydeck.verify(first["code"], time_limit=60) == first
    assert len(first["code"]) < 0.6 * len(example(game))


@pytest.mark.slow
@given(st.text(max_size=60).filter(lambda text: len(f"a{text}a".splitlines()) == 1))
@given_example("```")
@given_example("a # b;")
def test_any_notes_read_back_the_same(notes):
    try:
        first = citydeck.score(f"game: sprawlopolis\nnotes: {quote(notes)}\nP")
    except citydeck.CitydeckError:
        return
    assert citydeck.score(first["code"])["city"] == citydeck.score(first["city"])["city"] == first["city"]


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        f" {CODE[:40]}\n{CODE[40:]}\n",
        CODE.replace("0", "O"),
        f"https://example.org/table/#{CODE}",
        f"`{CODE}`",
        CODE.encode("utf-16"),
        f"Result code: {CODE}\n",
        f"We won! See http://localhost:8000/#{CODE}.",
    ],
    ids=["lower", "wrapped", "O for 0", "link", "quoted", "in a file", "as printed", "in a message"],
)
def test_codes_as_people_copy_them(typed):
    assert citydeck.score(typed)["code"] == CODE


def test_a_code_in_a_citys_notes_is_only_a_note():
    assert citydeck.score(f"notes: rematch of {CODE}\nP P")["results"][0]["total"] == 2


def test_any_one_wrong_or_missing_character_is_noticed():
    for at in range(4, len(CODE)):
        for other in "", "U", "!", "X" if CODE[at] != "X" else "Y":
            assert "damaged" in refusal(CODE[:at] + other + CODE[at + 1 :])


def test_a_newer_code_says_so():
    assert "newer version" in refusal(CODE.replace("CD1-", "CD2-"))


def test_a_code_from_another_database_is_never_scored_with_this_one(tmp_path):
    path = database(tmp_path, ("{park: 1, industrial: -3}", "{park: 2, industrial: -7}"))
    theirs = citydeck.score(example("sprawlopolis"), cards=path)["code"]
    assert "another card database" in refusal(theirs)
    assert "made with the built-in cards" in refusal(CODE, cards=path)
    assert citydeck.score(theirs, cards=path)["code"] == theirs


def test_wording_colours_and_other_games_leave_codes_alone(tmp_path):
    path = database(tmp_path, ("name: Go Green", "name: Zieleń"), ("#66b86a", "#00ff00"), ("copies: 2", "copies: 3"))
    assert citydeck.score(CODE, cards=path)["code"] == CODE
