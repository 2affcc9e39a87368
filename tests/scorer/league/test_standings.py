import csv
import json
import random

import pypdfium2
import pytest

import citydeck
from benchmarks.simulate import photos
from benchmarks.simulate.sprawlopolis import from_a_hand
from tests.helpers import deck_of, example, run
from tests.paper import text_of

DECK = deck_of("sprawlopolis")
ORDER = [4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16]
GAMES = [from_a_hand(DECK, [3, 10, 18], ORDER, seed) for seed in range(8)]
TOTALS = [citydeck.score(game.text())["results"][0]["total"] for game in GAMES]


def ranked(here, files, *flags):
    for name, text in files.items():
        path = here / "entries" / name
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_text(text, encoding="utf-8")
    return json.loads(run("standings", "entries", "--json", "--time-limit", 60, *flags).stdout)


def places(found, *keys):
    return [tuple(row[key] for key in keys or ("rank", "player", "total")) for row in found["standings"]]


def reasons(found):
    return {row["source"].removeprefix("entries/"): row["why"] for row in found["left_out"]}


def turned(game):
    return game._replace(blocks={(-row, -column): block.turned() for (row, column), block in game.blocks.items()})


@pytest.mark.photo
def test_a_whole_challenge(here):
    (here / "entries").mkdir()
    assert run("deal", "--seed", "week 1", "--sheet", "entries/deal.pdf").exit_code == 0
    sheet = run("score", "-", "--sheet", "entries/3.pdf", stdin=f"players: Cy\n{GAMES[2].text()}")
    assert sheet.exit_code == 0
    rng = random.Random(1)
    photo = photos.photograph(
        photos.sprawlopolis_table(GAMES[3], rng, conditions=False), photos.Shot(1800, 8, 4, 0.4), rng
    )
    (here / "entries/Di.jpg").write_bytes(photos.jpeg(photo))
    own_shuffle = from_a_hand(DECK, [3, 10, 18], ORDER[::-1], 1)._replace(order=())
    files = {
        "1.txt": f"players: Ada\nclaim: {TOTALS[0]}\n{GAMES[0]._replace(order=()).text()}",
        "2.txt": "Here is ours! " + citydeck.score(f"players: Ben\n{GAMES[1].text()}")["code"],
        "boast.txt": f"players: Eve\nclaim: {TOTALS[4] + 9}\n{GAMES[4].text()}",
        "easy.txt": f"players: Flo\ndifficulty: easy\n{GAMES[5].text()}",
        "shuffled.txt": f"players: Gus\n{own_shuffle.text()}",
        "unsure.txt": f"players: Hal\nunsure: r1c1\n{GAMES[6].text()}",
    }
    outputs = ["--csv", "entries/s.csv", "--markdown", "entries/s.md", "--sheet", "entries/s.pdf"]
    found = ranked(here, files, "--deal", "entries/deal.pdf", *outputs)
    best_first = sorted(zip(TOTALS, ["Ada", "Ben", "Cy", "Di"], strict=False), key=lambda pair: -pair[0])
    assert places(found, "total", "player") == best_first
    why = reasons(found)
    assert [*why] == ["boast.txt", "easy.txt", "shuffled.txt", "unsure.txt"]
    for name, words in zip(why, ("9 too high", "easy, not normal", "another order", "r1c1"), strict=True):
        assert words in why[name]

    rows = list(csv.DictReader((here / "entries/s.csv").read_text("utf-8-sig").splitlines()))
    assert [row["player"] or row["why"] for row in rows] == [*(name for _, name in best_first), *why.values()]
    total, name = best_first[0]
    assert f"| 1 | {name} | {total} |" in (here / "entries/s.md").read_text("utf-8")
    assert f"1. {name}: {total} points" in text_of(*pypdfium2.PdfDocument("entries/s.pdf"))

    for slow in "Di.jpg", "3.pdf", "deal.pdf":
        (here / "entries" / slow).unlink()
    again = run("standings", "entries")
    assert (again.exit_code, again.stderr.count("was skipped")) == (0, 3)


def test_ties_share_a_place_copies_are_pointed_out_and_a_team_counts_once(here):
    high, low = GAMES[TOTALS.index(max(TOTALS))], GAMES[TOTALS.index(min(TOTALS))]
    files = {
        "a.txt": f"players: Ada, Ben\n{low.text()}",
        "b.txt": f"players: ben & ada\n{high.text()}",
        "Cy.txt": turned(high).text(),
        "d.txt": f"players: Di\n{low.text()}",
    }
    found = ranked(here, files)
    assert places(found) == [(1, "ben & ada", max(TOTALS)), (1, "Cy", max(TOTALS)), (3, "Di", min(TOTALS))]
    assert found["identical"] == [["entries/Cy.txt", "entries/b.txt"], ["entries/a.txt", "entries/d.txt"]]
    assert found["standings"][1]["notes"] == ["The same city as ben & ada.", "The entry names no players."]
    assert "counts only once, with entries/b.txt" in reasons(found)["a.txt"]


def test_entries_with_no_names_are_never_merged_by_accident(here):
    ranked(here, {"ada/city.txt": GAMES[0].text(), "ben/city.txt": GAMES[1].text()})
    codes = [citydeck.score(game.text())["code"] for game in GAMES[2:4]]
    found = json.loads(run("standings", "entries/ada", "entries/ben", *codes, "--json").stdout)
    assert sorted(places(found, "player")) == [
        ("Entry 3",),
        ("Entry 4",),
        ("city (entries/ada)",),
        ("city (entries/ben)",),
    ]


def test_without_a_deal_only_like_is_ranked_with_like(here):
    keys = ["", "", "difficulty: easy", "holes: inside"]
    files = {f"{at}.txt": f"{key}\n{GAMES[at].text()}" for at, key in enumerate(keys)}
    found = ranked(here, files | {"free.txt": GAMES[4]._replace(order=()).text()})
    assert places(found, "rank") == [(1,), (2,), (1,), (1,), (1,)]
    assert len({*places(found, "group")}) == 4


def urbo(date, **hands):
    return f"game: urbo\ndate: {date}\n" + "".join(f"player: {name}\nhand: {hand}\n" for name, hand in hands.items())


def test_a_club_is_ranked_by_wins_and_then_by_its_averages(here):
    files = {
        "1.txt": urbo(1, Ada="", Ben="R1 R2 R3", Cy="P1"),
        "2.txt": urbo(2, ada="R1 R2", Ben="", Cy="P1"),
        "3.txt": urbo(3, Ada="", Ben="R1 R2 R3", Cy="P1"),
        "4.txt": urbo(3, Cy="P1", Ada="", Ben="R1 R2 R3"),
        "5.txt": urbo(4, Di="", Ed="C1 C2"),
        "rome.txt": example("rome"),
        "solo.txt": "game: rome\nplayer: Cy\ncoins: 5\nfarm R2",
    }
    found = ranked(here, files)
    assert places(found, "rank", "player", "wins", "games", "total") == [
        *[(1, "Ada", 2, 3, 2), (2, "Di", 1, 1, 0), (3, "Ben", 1, 3, 6), (4, "Cy", 0, 3, 3), (5, "Ed", 0, 1, 2)],
        *[(1, "Ben", 1, 1, 98), (2, "Ada", 0, 1, 75), (3, "Cy", 0, 2, 89)],
    ]
    assert reasons(found) == {"4.txt": "It is the same game as entries/3.txt, which counts once."}
    # Ada is first, third and first of three at Urbo, and third of three at Rome.
    assert found["season"][:2] == [
        {"rank": 1, "player": "Cy", "points": 2 + 2 + 2 + 2 + 1, "played": 5},
        {"rank": 2, "player": "Ada", "points": 3 + 1 + 3 + 1, "played": 4},
    ]


def test_games_that_say_too_little_all_count_and_a_turned_city_counts_once(here):
    _, city, *players = citydeck.score(example("urbo"))["city"].replace("Ada", "Zoë").split("\n\n")
    keys, rows = "\n".join(players), [[*row.split(), *"." * 7][:7] for row in city.splitlines()]
    layouts = {"a": rows, "turned": [*zip(*rows[::-1], strict=True)], "x-mirrored": rows[::-1]}
    files = {
        f"{name}.txt": "game: urbo\n" + "\n".join(map(" ".join, own)) + f"\n{keys}" for name, own in layouts.items()
    }
    files |= dict.fromkeys(["1.txt", "2.txt"], urbo("2026-10-03", **{"Zoe\u0308": "1 card", "Ben": ""}))
    found = ranked(here, files, "entries/../entries/1.txt")
    assert places(found, "player", "wins", "games") == [("Ben", 2, 4), ("Zoë", 2, 4), ("Cy", 0, 2)]
    assert [*reasons(found)] == ["turned.txt"]
    too_little, mirrored = found["standings"][0]["notes"]
    assert ("may be the same game. Both count" in too_little, "mirror image of entries/a.txt" in mirrored) == (
        True,
        True,
    )


def test_a_mail_goes_by_its_sender_and_a_name_by_one_unicode_form(here):
    mail = "From: Cy Young <cy@example.org>\nMIME-Version: 1.0\nContent-Type: text/plain\n\n"
    files = {
        "Zoe\u0308.txt": GAMES[0].text(),
        "z.txt": f"players: ZOË\n{GAMES[1].text()}",
        "1.eml": mail + GAMES[2].text(),
    }
    found = ranked(here, files)
    assert sorted(name.casefold() for (name,) in places(found, "player")) == ["cy young", "zoë"]
    assert [row["player"].casefold() for row in found["left_out"]] == ["zoë"]


def test_an_entry_in_a_folder_is_never_written_over(here):
    ranked(here, {"Cy.pdf": GAMES[0].text(), "Di.md": GAMES[1].text()})
    for flag, name in ("--sheet", "Cy.pdf"), ("--markdown", "Di.md"), ("--csv", "Cy.pdf"):
        assert "would overwrite a source" in run("standings", "entries", flag, f"entries/{name}").stderr
    assert (here / "entries/Cy.pdf").read_text() == GAMES[0].text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "why", "exit_code"),
    [
        ("game: sprawlopolis\nP Qew", "cannot be read: line 2", 2),
        (f"conditions: 3, 10, 18\norder: {ORDER}", "nothing that was played", 0),
        (f"laid by coach: 15\n{GAMES[1].text()}", "The coach built", 0),
        ("game: urbo\nR1 R2", "names no player", 0),
        ("game: rome\nround 2: A 1, B 0\nplayer: A\nfarm R2\nplayer: B\nfarm R2", "not over", 0),
    ],
)
def test_what_is_no_entry_is_left_out_and_stops_nothing(here, text, why, exit_code):
    found = ranked(here, {"odd.txt": text, "ada.txt": GAMES[0].text()})
    assert (places(found), why in reasons(found)["odd.txt"]) == ([(1, "ada", TOTALS[0])], True)
    assert run("standings", "entries").exit_code == exit_code


def test_a_name_stays_text_in_every_output(here):
    name = "=1+1 | <b>[x](y) 東京 🎲"
    ranked(
        here,
        {"a.txt": f"players: {name}\n{GAMES[0].text()}"},
        "--csv",
        "s.csv",
        "--markdown",
        "s.md",
        "--sheet",
        "s.pdf",
    )
    assert f'"\'{name}"' in (here / "s.csv").read_text("utf-8")
    assert r"=1+1 \| \<b\>\[x\](y) 東京 🎲" in (here / "s.md").read_text("utf-8")
    assert "=1+1 | <b>[x](y) ?? ? (1)" in text_of(*pypdfium2.PdfDocument("s.pdf"))
    warned = run("standings", "entries", "--sheet", "s.pdf").stderr
    assert (name in warned, "--font" in warned) == (True, True)
    assert "would overwrite a source" in run("standings", "entries/a.txt", "--csv", "entries/a.txt").stderr
