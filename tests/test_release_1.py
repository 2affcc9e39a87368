"""All that release 1 put on paper reads with the same result. `cases/release-1` holds what it wrote."""

import pytest

import citydeck
from tests.helpers import ROOT, cases, refusal

FOLDER = ROOT / "tests/cases/release-1"
CODES, FILES = cases("release-1/codes"), cases("release-1/files")
NEED_THEIR_CONDITIONS, RETAIL_ONLY = ("01JF48V0", "5SCWFXK4", "0X5JNS0G", "BMTVTJ6Y"), "W2WD0786"  # Codes' endings.


def outcome(source, **options):
    verified = citydeck.verify(source, time_limit=60, **options)
    results = [
        {**result, "lines": {line["id"]: line["points"] for line in result["lines"]}} for result in verified["results"]
    ]
    return {
        **{key: verified[key] for key in ("code", "city", "verdict", "winners", "target")},
        "problems": sorted(problem["rule"] for problem in verified["problems"]),
        "results": results,
    }


def held_to_its_pairing(case, cards):
    """For a made-up city that needs its own condition cards: only `deck: any` gives its old verdict."""
    assert citydeck.verify(case["code"], deck="any", cards=cards, time_limit=60)["verdict"] == case["verdict"]
    return case | {"verdict": "illegal", "problems": sorted([*case["problems"], "unbuildable"])}


@pytest.mark.slow
@pytest.mark.parametrize("cards", [None, ROOT / "tests/cases/cards-v1.yaml"], ids=["built-in", "exported"])
@pytest.mark.parametrize("case", CODES["results"], ids=lambda case: case["code"][-8:])
def test_codes_and_city_files(case, cards):
    ending = case["code"][-8:]
    if cards and case["verdict"] == "valid" and ending in (*NEED_THEIR_CONDITIONS, RETAIL_ONLY):
        case = case | {"verdict": "undecided"}  # That database lacks the retail pairing, so it can accuse nobody.
    elif not cards and ending in NEED_THEIR_CONDITIONS:
        case = held_to_its_pairing(case, cards)
    assert outcome(case["code"], cards=cards) == case
    assert outcome(case["city"], cards=cards) == case


@pytest.mark.photo
@pytest.mark.parametrize("name", FILES)
def test_sheets_and_photos(name):
    assert outcome(FOLDER / name) == FILES[name]


@pytest.mark.parametrize("case", cases("faults"), ids=lambda case: case["fault"])
def test_what_it_got_wrong_is_now_right(case):
    if "refusal" in case:
        assert case["refusal"] in refusal(case["text"])
        return
    verified = outcome(case["text"])
    found = {"verdict": verified["verdict"], "totals": [result["total"] for result in verified["results"]]}
    assert case | found == found | case
