"""All that release 3 stored or printed reads with the same result. `cases/release-3` holds what it wrote.

The browser's records are read in `citydeck/page/test_release_3_records.py`.
"""

import json
import re
import shutil

import pypdfium2
import pytest

from scorer.database.load import load
from tests.helpers import ROOT, cases, run
from tests.paper import text_of
from tests.test_release_1 import held_to_its_pairing, outcome
from tests.test_release_2 import holds, printed_json, still_said

FOLDER = ROOT / "tests/cases/release-3"
# The plural of a gift that no card gives, and in a designer's game the words about the published game's pairing.
UNPRINTED = {"Z580b", "Z297z"}
CODES, FILES = cases("release-3/codes"), cases("release-3/files")


def result_of(case):
    if case["about"].startswith(("naturopolis-conditions-", "homestead-conditions-4-to-6")):
        case = held_to_its_pairing(case, case["cards"] and FOLDER / case["cards"])
    return {key: value for key, value in case.items() if key not in ("about", "cards")}


@pytest.mark.parametrize("case", CODES["results"], ids=lambda case: case["about"])
def test_codes_and_city_files(case):
    for source in case["code"], case["city"]:
        assert outcome(source, cards=case["cards"] and FOLDER / case["cards"]) == result_of(case)


@pytest.mark.parametrize("case", CODES["misread"], ids=lambda case: case["about"])
def test_a_code_is_read_whole(case):
    assert outcome(case["code"], cards=case["cards"] and FOLDER / case["cards"]) == result_of(case)


@pytest.mark.parametrize("case", CODES["misread"], ids=lambda case: case["about"])
def test_a_saved_city_file_is_read_whole(case):
    assert outcome(case["city"], cards=case["cards"] and FOLDER / case["cards"]) == result_of(case)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("made_with", "database"), [(None, "whole.yaml"), (None, "whole.xlsx"), ("own-games.yaml", "own-games.xlsx")]
)
def test_exported_databases_and_workbooks(made_with, database):
    for case in CODES["results"]:
        if case["cards"] == made_with:
            assert outcome(case["code"], cards=FOLDER / database) == result_of(case), case["about"]


@pytest.mark.photo
@pytest.mark.parametrize("name", FILES)
def test_simulated_photos_of_the_default_prints(name):
    assert outcome(FOLDER / name) == FILES[name]


@pytest.mark.parametrize("case", CODES["deals"], ids=lambda case: case["deal"]["seed"])
def test_a_seed_gives_the_same_deal(case, monkeypatch):
    monkeypatch.chdir(FOLDER)
    assert holds(printed_json("deal", "--seed", case["deal"]["seed"], *case["options"]), [case["deal"]])


@pytest.mark.parametrize("stored", ["log.sqlite", "log.json"])
def test_the_log_and_its_export(stored, tmp_path):
    log = ["log", "--log", tmp_path / "log.sqlite"]
    if stored == "log.sqlite":
        shutil.copy(FOLDER / stored, tmp_path)
    else:
        printed_json(*log, "import", FOLDER / stored)
    export, tally = (json.loads((FOLDER / name).read_bytes()) for name in ("log.json", "log-tally.json"))
    plays = export["games"]
    assert holds(printed_json(*log, "list"), plays)
    assert holds(printed_json(*log), [tally])
    assert holds(printed_json(*log, "import", FOLDER / "log.json"), [{"corrected": 0, "known": len(plays)}])
    for play in plays:
        if play["verdict"] == "valid" and not play["again"]:
            again = ["add", play["code"], "--date", f"{play['date']} {play['time']}", "--finished", "--time-limit", 60]
            [known] = printed_json(*log, *again, "--cards", FOLDER / "own-games.yaml")
            assert known["done"] == "known" and known["totals"] == play["totals"]
    assert run(*log, "export", tmp_path / "again.json").exit_code == 0
    assert holds(json.loads((tmp_path / "again.json").read_bytes())["games"], plays)


@pytest.mark.slow
@pytest.mark.parametrize("case", cases("release-3/language-printed"), ids=lambda case: case["game"])
def test_a_language_file_loads_and_its_phrases_are_printed(case, here):
    cards = ["--cards", FOLDER / case["cards"]] if case["cards"] else []
    for part in [], ["--only", "rules"]:
        result = run("print", case["game"], "--language", FOLDER / case["language"], *cards, *part)
        assert result.exit_code == 0, result.stderr
    kept = still_said(FOLDER / case["language"], load(cards[1]) if cards else None)
    text = " ".join(text_of(*pypdfium2.PdfDocument(path)) for path in here.glob("output/*.pdf"))
    assert (set(case["words"].split()) & kept) - UNPRINTED - set(re.findall(r"Z\d+[abz]", text)) == set()
    assert [phrase for phrase in case["values"] if phrase not in text] == []
