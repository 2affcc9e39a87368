"""All that release 2 stored or printed reads with the same result. `cases/release-2` holds what it wrote.

The browser's records are read in `citydeck/page/test_release_2_records.py`.
"""

import json
import re
import shutil

import pypdfium2
import pytest

from scorer.languages.files import load_language
from tests.helpers import GAMES, ROOT, cases, run
from tests.paper import text_of
from tests.test_release_1 import held_to_its_pairing, outcome

FOLDER = ROOT / "tests/cases/release-2"
CODES, FILES = cases("release-2/codes"), cases("release-2/files")


def printed_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return [*map(json.loads, result.stdout.splitlines())]


def still_said(language, database=None):
    """All of a stored language file but for the phrases that citydeck has retired, which must be few."""
    kept = " ".join(text for own in load_language(str(language), database).sections.values() for text in own.values())
    words, stored = (set(re.findall(r"Z\d+[abz]", text)) for text in (kept, language.read_text(encoding="utf-8")))
    assert len(words) > 0.9 * len(stored)
    return words


def holds(now, then):
    """Whether every value of release 2's JSON is still there. Later releases may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("case", CODES["results"], ids=lambda case: f"{case['cards']}-{case['code'][-8:]}")
def test_codes_city_files_and_card_databases(case):
    cards = case["cards"] and FOLDER / case["cards"]
    for source in case["code"], case["city"]:
        now = {"cards": case["cards"], **outcome(source, cards=cards)}
        assert now == (held_to_its_pairing(case, cards) if case["code"].endswith("R2F6588T") else case)


@pytest.mark.photo
@pytest.mark.parametrize("name", FILES)
def test_a_sheet_and_photos_of_the_default_prints(name):
    assert outcome(FOLDER / name) == FILES[name]


@pytest.mark.parametrize("case", CODES["deals"], ids=lambda case: case["deal"]["seed"])
def test_a_seed_gives_the_same_deal(case, monkeypatch):
    monkeypatch.chdir(FOLDER)
    assert holds(printed_json("deal", "--seed", case["deal"]["seed"], *case["options"]), [case["deal"]])


def test_a_deal_sheet_holds_a_city_to_its_order():
    [held] = printed_json(
        "verify", CODES["results"][4]["code"], "--deal", FOLDER / "deal-sheet.pdf", "--time-limit", 60
    )
    assert f"order: {', '.join(map(str, CODES['deals'][0]['deal']['order']))}\n" in held["city"]


@pytest.mark.parametrize("stored", ["log.sqlite", "log.json"])
def test_the_log_and_its_export(stored, tmp_path):
    log = ["log", "--log", tmp_path / "log.sqlite"]
    if stored == "log.sqlite":
        shutil.copy(FOLDER / stored, tmp_path)
    else:
        printed_json(*log, "import", FOLDER / stored)
    games = json.loads((FOLDER / "log.json").read_text())["games"]
    assert holds(printed_json(*log, "list"), games)
    [tally] = printed_json(*log)
    assert holds(tally | tally["by_game"]["sprawlopolis"], json.loads((FOLDER / "log-tally.json").read_text()))
    assert holds(printed_json(*log, "import", FOLDER / "log.json"), [{"added": 0, "known": len(games)}])
    assert holds(printed_json(*log, "add", games[0]["code"]), [{"done": "known", "id": games[0]["id"]}])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_language_file_loads_and_its_phrases_are_printed(game, here):
    for command in ["print", game, "--only", "cards"], ["sheet", game]:
        result = run(*command, "--language", FOLDER / "language.yaml")
        assert result.exit_code == 0, result.stderr
    text = " ".join(text_of(*pypdfium2.PdfDocument(path)) for path in here.glob("output/*.pdf"))
    then = {f"Z{number}z" for number in cases("release-2/language-printed")[game]}
    assert (then & still_said(FOLDER / "language.yaml")) - set(re.findall(r"Z\d+z", text)) == set()
