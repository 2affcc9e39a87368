"""A photo replaces a city only when it says so, and takes nothing from another table."""

import citydeck
from tests.helpers import ROOT, example

UNSURE, SURE = ROOT / "tests/cases/covered.jpg", ROOT / "examples/simulated-photo.jpg"


def entries(phone):
    return [table["entry"] for table in phone.stored("table")]


def test_another_photo_is_a_table_of_its_own_and_the_same_one_is_not(phone):
    phone.open(f"difficulty: hard\n{example('sprawlopolis').replace('citydeck', 'retail')}")
    phone.photograph(UNSURE)
    phone.is_on("conditions")
    phone.settle()
    before = entries(phone)
    for _ in range(2):
        phone.photograph(SURE)
        phone.says("Valid", ".verdict")
        phone.holds(citydeck.score(SURE)["city"])
        assert entries(phone)[:-1] == before


def test_a_retake_replaces_the_city_and_its_conditions(phone):
    phone.photograph(UNSURE)
    phone.is_on("conditions")
    for chosen in phone('.pad [aria-pressed="true"]').all_inner_texts():
        phone.tap(f'[aria-label^="{chosen} "]')
    phone.tap("1 The Outskirts", "3 Go Green", "10 The Strip", "#done")
    phone.says("Replace it")
    phone.choose_photo(SURE)
    phone.holds(citydeck.score(SURE)["city"])
    assert len(entries(phone)) == 1
