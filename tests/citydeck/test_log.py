import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from itertools import combinations

import pytest

import citydeck
from citydeck.log_file import LogFile
from scorer.formats.log import decode, encode, id_of
from tests.helpers import ROOT, example, run

EXPORT = ROOT / "tests/cases/log-v1.json"
GAMES = decode(EXPORT.read_bytes())
WIN = GAMES[0]
# Adds many games to a log, each in a transaction of its own or all in one, and may die before the last.
WRITER = """
import os, sys
from pathlib import Path
from citydeck.log_file import LogFile
from scorer.formats.log import decode, id_of
log, export, name, count = sys.argv[1:]
first = decode(Path(export).read_bytes())[0]
def games():
    yield from (first._replace(id=id_of(f"{name} {at}")) for at in range(int(count)))
    if name == "dies":
        os._exit(9)
for some in [games()] if name == "dies" else ([game] for game in games()):
    LogFile(Path(log)).add(some)
"""


@pytest.fixture(autouse=True)
def log(here, monkeypatch):
    monkeypatch.setenv("CITYDECK_LOG", str(here / "data/log.sqlite"))
    return LogFile(None)


def asked(*words, stdin=None):
    return [json.loads(line) for line in run("log", "--json", *words, stdin=stdin).stdout.splitlines()]


def writer(log, name, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, log.path, EXPORT, name, str(count)], cwd=ROOT)


def test_a_game_is_added_once_listed_and_removed(log):
    assert asked()[0]["games"] == 0
    assert not log.path.exists()
    boast = example("sprawlopolis").replace("claim: 26", "claim: 99")
    [added], [again] = (asked("add", "-", "--time-limit", 60, stdin=text) for text in (boast, example("sprawlopolis")))
    assert (added["added"], again["added"], added["date"]) == (True, False, date.today().isoformat())
    assert (added["totals"], added["verdict"], added["winners"]) == ({"team": 26}, "valid", [])
    assert "26 of 27, a loss; conditions 2, 11 and 14" in run("log", "list").stdout
    assert run("log", "remove", added["id"][:8], "ffff").exit_code == 2
    assert run("log", "remove", added["id"][:3]).exit_code == 2
    assert added["code"] in run("log", "remove", added["id"][:8].upper()).stdout
    assert asked("list") == []


def test_an_unreadable_source_stops_no_other(here):
    result = run("log", "add", "missing.txt", ROOT / "examples/urbo.txt", "--log", "other.sqlite")
    assert (result.exit_code, len(asked("list", "--log", "other.sqlite")), asked("list")) == (2, 1, [])


def test_version_1_still_opens_as_a_file_and_as_an_export(here):
    shutil.copy(ROOT / "tests/cases/log-v1.sqlite", "old.sqlite")
    assert asked("import", EXPORT) == [{"added": 5, "known": 0}]
    assert asked("import", EXPORT) == [{"added": 0, "known": 5}]
    assert asked("list") == asked("list", "--log", "old.sqlite") == json.loads(EXPORT.read_bytes())["games"]
    assert run("log", "export", "again.json").exit_code == 0
    assert (here / "again.json").read_bytes() == EXPORT.read_bytes()
    assert [citydeck.score(game.code)["winners"] for game in GAMES] == [game.winners for game in GAMES]
    assert [game["added"] for game in asked("add", *(game.code for game in GAMES), "--time-limit", 60)] == [False] * 5


def test_only_valid_games_add_up(log):
    lost = WIN._replace(id=id_of("lost"), conditions=[3, 4, 5], totals={"team": 7}, winners=[], target=12)
    log.add(
        [*GAMES, lost, WIN._replace(id=id_of("cheat"), verdict="illegal", totals={"team": 99}, conditions=[1, 2, 3])]
    )
    [shown] = asked()
    assert (shown["games"], shown["counted"]) == (7, 5)
    best = next(best for best in shown["bests"] if best["game"] == "sprawlopolis")
    assert best == {
        "game": "sprawlopolis",
        "of": "normal",
        "played": 3,
        "won": 1,
        "total": WIN.totals["team"],
        "id": WIN.id,
    }
    assert shown["conditions"][2] == {"condition": 3, "name": "Go Green", "played": 2, "won": 1}
    assert shown["combinations"] == {"all": 816, "played": [[2, 11, 14], [3, 4, 5], [3, 10, 18]], "won": [[3, 10, 18]]}
    assert "#3 Go Green 2 1 50%" in " ".join(run("log").stdout.split())


def test_a_deal_can_pick_a_combination_that_is_not_yet_won(log):
    won = [WIN._replace(id=id_of(str(three)), conditions=list(three)) for three in combinations(range(1, 19), 3)]
    log.add(game._replace(winners=[]) if game.conditions == [5, 9, 12] else game for game in won)
    assert json.loads(run("deal", "--unwon", "--json").stdout)["conditions"] == [5, 9, 12]
    assert "has a win for every" in run("deal", "--unwon", "--conditions", "1").stderr


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"game: urbo", "no exported log"),
        (b"[" * 100_000, "no exported log"),
        (encode(GAMES)[:-40], "cut short"),
        (encode(GAMES).replace(b'"version": 1', b'"version": 2'), "newer version"),
        (encode([WIN, WIN._replace(totals={"team": "9"})]), "game 2 has no proper 'totals'"),
        (encode([WIN._replace(id="../x")]), "game 1 has no proper 'id'"),
    ],
    ids=range(6),
)
def test_a_bad_export_is_refused_whole(here, data, cause):
    (here / "bad.json").write_bytes(data)
    result = run("log", "import", "bad.json")
    assert (result.exit_code, cause in result.stderr, asked("list")) == (2, True, [])


@pytest.mark.parametrize("kind", ["text", "one byte", "another database", "newer"])
def test_a_file_that_is_not_our_log_is_left_alone(here, kind):
    path = here / "theirs"
    if kind == "newer":
        LogFile(path).add(GAMES)
    if kind in ("text", "one byte"):
        path.write_text(example("rome") if kind == "text" else "x")
    else:
        with closing(sqlite3.connect(path)) as theirs:
            theirs.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    result = run("log", "import", EXPORT, "--log", path)
    assert (result.exit_code, path.read_bytes()) == (2, before)
    assert ("newer version" if kind == "newer" else "not a citydeck log") in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("earlier", [[], GAMES], ids=["first write", "later write"])
def test_a_kill_in_mid_write_loses_only_that_write(log, earlier):
    size = log.path.stat().st_size if earlier and log.add(earlier) else 0
    assert writer(log, "dies", 9000).wait() == 9
    assert log.path.stat().st_size > size + 10**6  # Half of the write did reach the file.
    assert log.games() == earlier
    assert log.add([WIN._replace(id=id_of("next"))]) == [True]


@pytest.mark.slow
def test_two_writers_at_once_lose_nothing(log):
    assert [process.wait() for process in [writer(log, "one", 60), writer(log, "other", 60)]] == [0, 0]
    assert len(log.games()) == 120
