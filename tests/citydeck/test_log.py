import csv
import json
import shlex
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from urllib.parse import unquote

import pytest

import citydeck
from benchmarks.simulate.sprawlopolis import deal
from citydeck.log_file import LogFile
from scorer import limits
from scorer.database.load import load
from scorer.formats.log import decode, encode
from tests.helpers import ROOT, example, extension, run, with_card

EXPORT = ROOT / "tests/cases/log-v1.json"
GAMES = decode(EXPORT.read_bytes()).plays
WIN = GAMES[0]
# Adds many games to a log, each in a transaction of its own or all in one, and may die before the last.
WRITER = """
import os, sys
from pathlib import Path
from citydeck.log_file import LogFile
from scorer import limits
from scorer.database.load import load
from scorer.database.load import load
from scorer.formats.log import decode
log, export, name, count = sys.argv[1:]
first = decode(Path(export).read_bytes()).plays[0]
plays = [first._replace(id=os.urandom(8).hex(), again=True) for _ in range(int(count))]
class Dies(dict):
    def values(self):
        yield from super().values()
        os._exit(9)
for some in [plays] if name == "dies" else ([play] for play in plays):
    with LogFile(Path(log)).changing(load()) as changed:
        changed.merge(some)
        if name == "dies":
            changed.unsaved = Dies(changed.unsaved)
"""
HANDS = "game: urbo\nplayer: Ada\nhand:\nplayer: Ben\nhand: {} cards"
ROME = "game: rome\nplayer: Ada\ncoins: {}\nfarm R2"


@pytest.fixture(autouse=True)
def log(here, monkeypatch):
    monkeypatch.setenv("CITYDECK_LOG", str(here / "data/log.sqlite"))
    return LogFile(None)


def id_of(number):
    return f"{number:016x}"


def store(log, plays):
    with log.changing(load()) as changed:
        changed.merge([*plays])


def add(text, *flags):
    [outcome] = asked("add", "-", "--time-limit", 60, *flags, stdin=text)
    return outcome


def asked(*words, stdin=None):
    return [json.loads(line) for line in run("log", "--json", *words, stdin=stdin).stdout.splitlines()]


def writer(log, name, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, log.path, EXPORT, name, str(count)], cwd=ROOT)


def test_a_game_is_added_once_listed_and_removed(log):
    assert asked()[0]["games"] == 0
    assert not log.path.exists()
    boast = example("sprawlopolis").replace("claim: 26", "claim: 99")
    [added], [again] = (asked("add", "-", "--time-limit", 60, stdin=text) for text in (boast, example("sprawlopolis")))
    assert (added["done"], again["done"], added["date"]) == ("added", "known", date.today().isoformat())
    assert (added["totals"], added["verdict"], added["winners"]) == ({"team": 26}, "valid", [])
    assert "26 of 27, a loss; conditions 2, 11 and 14" in run("log", "list").stdout
    assert run("log", "remove", added["id"][:8], "ffff").exit_code == 2
    assert run("log", "remove", added["id"][:3]).exit_code == 2
    assert added["code"] in run("log", "remove", added["id"][:8].upper()).stdout
    assert asked("list") == []


def test_an_unreadable_source_stops_no_other(here):
    result = run("log", "add", "missing.txt", ROOT / "examples/urbo.txt", "--log", "other.sqlite")
    assert (result.exit_code, len(asked("list", "--log", "other.sqlite")), asked("list")) == (2, 1, [])


def test_version_1_is_brought_up_to_date_with_its_ids_dates_and_order(here):
    shutil.copy(ROOT / "tests/cases/log-v1.sqlite", "old.sqlite")
    old = json.loads(EXPORT.read_bytes())["games"]
    assert asked("import", EXPORT) == [{"added": 5, "corrected": 0, "known": 0}]
    known = asked("add", *(game["code"] for game in old), "--time-limit", 60, "--log", "old.sqlite")
    assert [(game["done"], game["id"]) for game in known] == [("known", game["id"]) for game in old]
    with closing(sqlite3.connect("old.sqlite")) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (3,)
    assert run("log", "export", "again.json", "--log", "old.sqlite").exit_code == 0
    assert asked("import", "again.json") == [{"added": 0, "corrected": 0, "known": 5}]
    for games in asked("list"), json.loads((here / "again.json").read_bytes())["games"]:
        assert [{key: game[key] for key in old[0]} for game in games] == old
    assert [citydeck.score(game.code)["winners"] for game in GAMES] == [game.winners for game in GAMES]


def redrawn(text, rows, sides):
    """The table's grid in other rows, with each side of a road in another's place."""
    keys, grid = text.strip().split("\n\n")[-2:]
    cells = rows([row.split() for row in grid.splitlines()])
    return f"{keys}\n" + "\n".join(" ".join(row).translate(str.maketrans("nesw", sides)) for row in cells)


@pytest.mark.slow
def test_the_same_table_is_recognised_however_it_is_written():
    city = example("sprawlopolis")
    first = add(city)
    turned = redrawn(city, lambda rows: [row[::-1] for row in rows[::-1]], "swne")
    for text in turned, city.replace("2, 11, 14", "14, 2, 11"), f"title: Ours\nnotes: x\nplayers: Ada\n{city}":
        known = add(text.replace("deck: citydeck", ""))
        assert (known["done"], known["id"], "--again" in known["notes"][0]) == ("known", first["id"], True)
    mirrored = add(redrawn(city, lambda rows: [row[::-1] for row in rows], "nwse"))
    assert mirrored["done"] == "added"
    assert mirrored["notes"][0].startswith(f"It is a mirror image of {first['id'][:8]}")
    assert [add(turned, "--again")["done"], add(f"difficulty: hard\n{city}")["done"]] == ["added"] * 2
    assert len(asked("list")) == 4


def test_a_correction_keeps_the_id_and_the_date_unless_it_corrects_the_date():
    wrong = add(f"date: 1 May 2026\n{HANDS.format(2)}", "--date", "2026-05-02 20:00")
    for day, when in ("1 May 2026", ("2026-05-02", "20:00")), ("3 May 2026", ("2026-05-03", "")):
        right = add(f"date: {day}\n{HANDS.format(3)}", "--replace", wrong["id"][:8])
        assert (right["done"], right["id"], (right["date"], right["time"])) == ("corrected", wrong["id"], when)
    assert [play["totals"] for play in asked("list")] == [{"Ada": 0, "Ben": 3}]


def test_a_later_verdict_replaces_one_that_ran_out_of_time():
    hurried = add(example("sprawlopolis"), "--time-limit", 0, "--date", "2026-01-02")
    assert hurried["verdict"] == "undecided"
    add(example("sprawlopolis"))
    assert add(example("sprawlopolis"), "--time-limit", 0)["done"] == "known"
    assert [(p["id"], p["date"], p["verdict"]) for p in asked("list")] == [(hurried["id"], "2026-01-02", "valid")]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        *((text, "2026-10-03") for text in ("3 October 2026", "03.10.2026", "3.10.26", "Oct 3rd, 2026", "2026/10/03")),
        *((text, "2026-10-03 19:30") for text in ("2026-10-03 19:30", "Sat, 3 Oct 2026 7:30 pm +0200")),
        *((text, "2026-10-13") for text in ("13/10/2026", "10/13/2026")),
        ("2026-10-03 00:00", "2026-10-03 00:00"),
        ("03/10/2026", "could be 2026-10-03 or 2026-03-10"),
        *((text, "not a whole date") for text in ("October 2026", "31.02.2026")),
        *((text, "no year") for text in ("3 October", "Friday", "9" * 30)),
    ],
)
def test_dates(written, read):
    play = add(f"date: {written}\n{HANDS.format(2)}")
    assert read in play["error"] if "error" in play else read == f"{play['date']} {play['time']}".strip()
    assert len(asked("list")) == read[0].isdigit()


def test_a_date_in_the_future_is_questioned():
    today = date.today()
    assert add(HANDS.format(2), "--date", today)["notes"] == []
    early = add(HANDS.format(3), "--date", today + timedelta(1))
    assert (early["done"], "in the future" in early["notes"][0]) == ("added", True)
    assert add(HANDS.format(3), "--replace", early["id"], "--date", today)["notes"] == []


def test_two_games_with_the_same_counts_on_one_day_are_two_plays():
    first, titled, untitled = (add(head + HANDS.format(2)) for head in ("", "title: Game 2\n", ""))
    assert [play["id"] for play in asked("list")] == [first["id"], titled["id"], untitled["id"]]
    assert first["id"][:8] in untitled["notes"][0]
    assert [add(HANDS.format(2), "--date", "2026-10-03 19:30")["done"] for _ in range(2)] == ["added", "known"]


def send(source, target):
    Path("sent.json").unlink(missing_ok=True)
    assert run("log", "export", "sent.json", "--log", source).exit_code == 0
    return asked("import", "sent.json", "--log", target)[0]


def test_equal_counts_on_two_devices_are_one_play_only_if_all_else_is_equal():
    for device, title in ("one", "Game 1"), ("other", "Game 1"), ("other", "Game 2"):
        add(f"title: {title}\n{HANDS.format(2)}", "--log", device)
    assert send("other", "one") == {"added": 1, "corrected": 0, "known": 1}


@pytest.mark.parametrize("sent_before", [False, True])
def test_a_correction_on_one_device_corrects_the_other(sent_before):
    slip, right = (ROME.format(coins) for coins in (25, 5))
    first, second = (add(slip, "--log", device)["id"] for device in ("one", "other"))
    if sent_before:
        assert send("one", "other") == {"added": 0, "corrected": 0, "known": 1}
    add(right, "--replace", first, "--log", "one")
    assert send("other", "one") == {"added": 0, "corrected": 0, "known": 1}
    assert send("one", "other") == {"added": 0, "corrected": 1, "known": 0}
    for device, id in ("one", first), ("other", second):
        assert [(p["id"], p["code"]) for p in asked("list", "--log", device)] == [(id, citydeck.score(right)["code"])]


def test_a_new_play_with_the_table_that_another_once_had_stays_apart():
    first = add(ROME.format(1), "--log", "one")["id"]
    add(ROME.format(2), "--replace", first, "--log", "one")
    send("one", "other")
    add(ROME.format(1), "--log", "one")
    run("log", "remove", first, "--log", "one")
    assert asked("import", "sent.json", "--log", "one") == [{"added": 1, "corrected": 0, "known": 0}]


def test_copies_stay_paired_when_one_is_corrected_to_the_table_that_another_had():
    first, second, *_ = (add(ROME.format(coins), "--log", log)["id"] for log in ("one", "other") for coins in (1, 2))
    send("one", "other")
    for id, coins in (first, 3), (second, 1):
        add(ROME.format(coins), "--replace", id, "--log", "one")
    assert send("one", "other") == {"added": 0, "corrected": 2, "known": 0}


def test_a_surer_verdict_undoes_no_correction():
    city = example("sprawlopolis")
    first, _ = (add(city, "--time-limit", 0, "--log", device) for device in ("one", "other"))
    add(f"difficulty: hard\n{city}", "--replace", first["id"], "--log", "one")
    assert add(city, "--log", "other")["done"] == "corrected"
    for source, target in ("other", "one"), ("one", "other"):
        send(source, target)
        assert [play["difficulty"] for play in asked("list", "--log", target)] == ["hard"]


@pytest.mark.parametrize("stored", ["release-2/log.sqlite", "release-3/log.sqlite"])
def test_a_released_log_is_brought_up_to_date_whole(stored):
    shutil.copy(ROOT / "tests/cases" / stored, "old.sqlite")
    before = json.loads((ROOT / "tests/cases" / stored).with_suffix(".json").read_bytes())["games"]
    new = add(HANDS.format(9), "--log", "old.sqlite")["id"]
    kept = [play for play in asked("list", "--log", "old.sqlite") if play["id"] != new]
    assert [{key: play[key] for key in before[0]} for play in kept] == before
    with closing(sqlite3.connect("old.sqlite")) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (3,)


def removed(id, *flags):
    """The words of the command that puts it back."""
    return shlex.split(run("log", "remove", id, *flags).stdout.partition(": citydeck ")[2])


def test_the_command_that_remove_prints_restores_the_play_whole():
    own = ["--log", "Zoë's log"]
    early = "game: rome\nround 2: A 1, B 0\nplayer: A\nfarm R2\nplayer: B\nfarm R2"
    add(early, "--finished", "--date", "2026-10-03 19:30", *own)
    add(ROME.format(2), "--replace", add(ROME.format(1), *own)["id"], *own)
    for text in ROME.format(1), ROME.format(1), example("sprawlopolis"):
        add(text, "--again", "--time-limit", 0, *own)
    whole = asked("list", *own)
    for play in whole:
        command = removed(play["id"], *own)
        assert len(asked("list", *own)) == len(whole) - 1
        for told in "Added", "Already in the log":
            assert run(*command).stdout.startswith(told)
            assert asked("list", *own) == whole


def test_a_play_that_was_logged_anew_is_not_restored_beside_it():
    command = removed(add(ROME.format(1))["id"])
    anew = add(ROME.format(1))["id"]
    assert run(*command).exit_code == 0
    assert [play["id"] for play in asked("list")] == [anew]


def test_a_restoring_command_that_was_changed_is_refused():
    *start, code, flag, details = removed(add(ROME.format(1))["id"])
    for words in [WIN.code, flag, details], [code, flag, details[:-9]], [code, flag, "ë"], [code, flag, ""]:
        assert "Copy the whole command" in run(*start, *words).stderr
    assert (run(*start, code, flag, details, "--again").exit_code, asked("list")) == (2, [])


@pytest.mark.parametrize("limit", ["LOG_PLAYS", "LOG_BYTES"])
def test_a_log_does_not_outgrow_what_can_be_imported(log, here, monkeypatch, limit):
    store(log, GAMES)
    full = {"LOG_PLAYS": len(GAMES), "LOG_BYTES": len(encode(GAMES))}[limit]
    monkeypatch.setattr(limits, limit, full)
    (here / "more.json").write_bytes(encode([WIN._replace(id=id_of(1), again=True)]))
    for words in ["import", "more.json"], ["add", "-"]:
        assert "holds at most" in run("log", *words, stdin=HANDS.format(2)).stderr
    assert send(log.path, "new") == {"added": len(GAMES), "corrected": 0, "known": 0}
    monkeypatch.setattr(limits, limit, full - 1)
    assert "No log can import" in run("log", "export", "large.json").stderr


def test_a_play_that_could_not_be_read_back_is_not_stored(monkeypatch):
    monkeypatch.setattr(limits, "CODE_LENGTH", 20)
    assert "cannot be kept" in add(HANDS.format(2))["error"]


def test_the_plays_of_a_day_keep_their_order_and_those_with_a_time_go_by_it():
    for cards, time_of_day in (5, ""), (2, "21:00"), (3, ""), (4, "19:00"):
        add(HANDS.format(cards), "--date", f"2026-10-03 {time_of_day}")
    assert [play["totals"]["Ben"] for play in asked("list")] == [5, 4, 3, 2]


def test_hints_are_shown_and_the_coachs_city_is_not_counted():
    add(f"hints used: 2\n{example('sprawlopolis')}")
    add(f"laid by coach: 15\n{example('sprawlopolis')}", "--again")
    hinted, coached = run("log", "list").stdout.splitlines()
    assert ("with hints" in hinted, "the coach's city" in coached, asked()[0]["counted"]) == (True, True, 1)


def test_an_unfinished_game_is_added_only_when_asked():
    early = "game: rome\nround 2: A 1, B 0\nplayer: A\nfarm R2\nplayer: B\nfarm R2"
    for text in early, "conditions: 1, 2, 3\nhand: 4, 5\nRew Cew\nIsw P":
        refused = add(text)
        assert (refused["done"], "--finished" in refused["notes"][0], asked("list")) == ("unfinished", True, [])
    assert add(early, "--finished")["done"] == "added"


@pytest.mark.parametrize(
    "damage", ["record = x'7bff'", "record = '[]'", "record = replace(record, '-', '')", "id = x'ff'"]
)
def test_a_damaged_record_is_named_and_can_be_mended_or_removed(log, here, damage):
    store(log, GAMES)
    with closing(sqlite3.connect(log.path)) as file, file:
        file.execute(f"UPDATE games SET {damage} WHERE id = ?", [WIN.id])
    name = "row00001" if damage.startswith("id") else WIN.id
    for command in ["list"], ["export", "sound.json"], []:
        assert f"play {name} is damaged" in run("log", *command).stderr
    assert decode((here / "sound.json").read_bytes()).plays == GAMES[1:]
    shutil.copy(log.path, "copy.sqlite")
    assert run("log", "remove", name, "--log", "copy.sqlite").exit_code == 0
    assert LogFile(here / "copy.sqlite").read() == (GAMES[1:], {})
    assert asked("import", EXPORT)[0]["added"] == 1
    assert log.read().plays == GAMES


@pytest.mark.parametrize(
    ("data", "sound", "cause"),
    [
        (encode(GAMES)[:-40], GAMES[:-1], "number 5 is damaged or cut short"),
        (encode(GAMES).replace(b"verdict", b"\xff", 1), GAMES[1:], "number 1 is damaged"),
        (encode([GAMES[1], WIN._replace(totals={"team": "9"})]), GAMES[1:2], "no proper 'totals'"),
        (encode([GAMES[1], WIN._replace(earlier=[{"code": 1}])]), GAMES[1:2], "no proper 'earlier'"),
    ],
    ids=range(4),
)
def test_the_sound_plays_of_a_damaged_export_are_imported(log, here, data, sound, cause):
    (here / "bad.json").write_bytes(data)
    result = run("log", "import", "bad.json")
    assert (result.exit_code, cause in result.stderr, log.read().plays) == (2, True, sound)


def test_an_export_is_what_its_name_promises(here):
    add(HANDS.format(2).replace("Ben", "=Zoë"), "--date", "3 Oct 2026")
    assert run("log", "export", "plays.CSV").exit_code == 0
    rows = csv.DictReader((here / "plays.CSV").read_text("utf-8-sig").splitlines())
    found = [[row[key] for key in ("date", "player", "total", "rank", "won")] for row in rows]
    assert found == [["2026-10-03", "Ada", "0", "1", "yes"], ["2026-10-03", "'=Zoë", "2", "2", "no"]]
    assert (run("log", "export", "plays.xlsx").exit_code, (here / "plays.xlsx").exists()) == (2, False)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="It sets the time zone.")
def test_the_link_to_bg_stats(monkeypatch):
    team = add(f"players: Ada & Zoë\ndate: 2026-07-01\n{example('sprawlopolis')}")["id"]
    rivals = add(HANDS.format(2), "--date", "2026-07-01 09:30")["id"]
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "NZST-12")
        time.tzset()
        links = [run("log", "link", team[:8]).stdout.strip(), asked("link", rivals)[0]["url"]]
    time.tzset()
    assert not {*" +&"} & {*"".join(links)}
    team_play, rivals_play = (
        json.loads(unquote(link.removeprefix("https://app.bgstatsapp.com/createPlay.html?data="))) for link in links
    )
    lost = {"score": 26, "rank": 1, "winner": False, "startPlayer": False}
    assert team_play == {
        **{"sourceName": "citydeck", "sourcePlayId": team, "playDate": "2026-07-01 00:00:00", "comments": "26/27"},
        "board": "2 Bloom Boom, 11 Mini Marts, 14 Looping Lanes",
        "game": {"name": "Sprawlopolis", "sourceGameId": "sprawlopolis", "bggId": 251658}
        | {"highestWins": True, "noPoints": False},
        "players": [{"name": name, "sourcePlayerId": name.lower(), **lost} for name in ("Ada", "Zoë")],
    }
    assert rivals_play["playDate"] == "2026-06-30 21:30:00"
    assert rivals_play["game"] == {"name": "Urbo", "sourceGameId": "urbo", "highestWins": False, "noPoints": False}
    assert [(p["name"], p["rank"], p["winner"]) for p in rivals_play["players"]] == [
        ("Ada", 1, True),
        ("Ben", 2, False),
    ]


def test_only_valid_games_add_up(log):
    lost = WIN._replace(id=id_of(1), conditions=[3, 4, 5], totals={"team": 7}, winners=[], target=12)
    store(log, [*GAMES, lost, WIN._replace(id=id_of(2), verdict="illegal", totals={"team": 99}, conditions=[1, 2, 3])])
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
    assert shown["by_game"]["sprawlopolis"]["conditions"][2] == {
        "condition": 3,
        "name": "Go Green",
        "played": 2,
        "won": 1,
    }
    assert shown["by_game"]["sprawlopolis"]["combinations"] == {
        "all": 816,
        "played": [[2, 11, 14], [3, 4, 5], [3, 10, 18]],
        "won": [[3, 10, 18]],
    }
    assert "#3 Go Green 2 1 50%" in " ".join(run("log").stdout.split())


def test_a_designers_game_is_counted_apart_and_listed_without_its_cards(log, here):
    island = (ROOT / "tests/cases/islandopolis.yaml").read_text().partition("format: 3")[2]
    built_in = (ROOT / "cards.yaml").read_text("utf-8").replace("format: 2", "format: 3")
    (here / "island.yaml").write_text(built_in + island, "utf-8")
    cards, database = ["--cards", "island.yaml"], load("island.yaml")
    dealt = deal(database.deck(database.game("islandopolis")), 1)
    store(log, [WIN._replace(conditions=[1, 2, 3])])
    play = add(dealt.text(), *cards)
    [shown] = asked(*cards)
    assert shown["by_game"]["sprawlopolis"]["combinations"] == {"all": 816, "played": [[1, 2, 3]], "won": [[1, 2, 3]]}
    own = shown["by_game"]["islandopolis"]["combinations"]
    assert (own["all"], own["played"]) == (120, [sorted(dealt.conditions)])
    unwon = run("deal", "--game", "islandopolis", "--unwon", "--conditions", "1,2,3", "--json", *cards)
    assert json.loads(unwon.stdout)["game"] == "islandopolis"
    assert "Urbo has no deals" in run("deal", "--game", "urbo").stderr

    assert "islandopolis" in run("log", "list").stdout
    for command in ["log", "link", play["id"]], ["log", "add", play["code"]], ["score", play["code"]]:
        refused = run(*command)
        assert (refused.exit_code, "islandopolis" in refused.stderr, "--cards" in refused.stderr) == (2, True, True)


def test_the_combinations_of_many_cards_are_counted_but_not_listed(here):
    cards = ", ".join(
        with_card(number).partition("[")[2][:-2].replace("Extra", f"No {number}") for number in range(19, 121)
    )
    many = extension(here, f"sprawlopolis: {{cards: [{cards}]}}")
    assert asked("--cards", many)[0]["by_game"]["sprawlopolis"]["combinations"]["all"] == 120 * 119 * 118 // 6
    assert "limit of 200,000" in run("deal", "--unwon", "--cards", many).stderr


def test_a_deal_can_pick_a_combination_that_is_not_yet_won(log):
    won = [WIN._replace(id=id_of(n), conditions=[*three]) for n, three in enumerate(combinations(range(1, 19), 3))]
    store(log, (game._replace(winners=[]) if game.conditions == [5, 9, 12] else game for game in won))
    assert json.loads(run("deal", "--unwon", "--json").stdout)["conditions"] == [5, 9, 12]
    assert "has a win for every" in run("deal", "--unwon", "--conditions", "1").stderr


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"game: urbo", "no exported log"),
        (b"[" * 100_000, "no exported log"),
        (encode(GAMES).replace(b'"version": 3', b'"version": 4'), "newer version"),
        (b" " * (limits.LOG_BYTES + 1), "limit of 20 MB"),
        (encode([]).replace(b"[", b"[" + b"0," * limits.LOG_PLAYS + b"0"), "more plays than the limit"),
    ],
    ids=range(5),
)
def test_a_bad_export_is_refused_whole(here, data, cause):
    (here / "bad.json").write_bytes(data)
    result = run("log", "import", "bad.json")
    assert (result.exit_code, cause in result.stderr, asked("list")) == (2, True, [])


@pytest.mark.parametrize("kind", ["text", "one byte", "another database", "newer"])
def test_a_file_that_is_not_our_log_is_left_alone(here, kind):
    path = here / "theirs"
    if kind == "newer":
        store(LogFile(path), GAMES)
    if kind in ("text", "one byte"):
        path.write_text(example("rome") if kind == "text" else "x")
    else:
        with closing(sqlite3.connect(path)) as theirs:
            theirs.execute("PRAGMA user_version = 4")
    before = path.read_bytes()
    result = run("log", "import", EXPORT, "--log", path)
    assert (result.exit_code, path.read_bytes()) == (2, before)
    assert ("newer version" if kind == "newer" else "not a citydeck log") in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("earlier", [[], GAMES], ids=["first write", "later write"])
def test_a_kill_in_mid_write_loses_only_that_write(log, earlier):
    if earlier:
        store(log, earlier)
    size = log.path.stat().st_size if earlier else 0
    assert writer(log, "dies", 9000).wait() == 9
    assert log.path.stat().st_size > size + 10**6  # Half of the write did reach the file.
    assert log.read().plays == earlier
    assert add(HANDS.format(9))["done"] == "added"


@pytest.mark.slow
def test_two_writers_at_once_lose_nothing(log):
    assert [process.wait() for process in [writer(log, "one", 60), writer(log, "other", 60)]] == [0, 0]
    assert len(log.read().plays) == 120
