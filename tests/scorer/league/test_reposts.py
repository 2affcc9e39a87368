"""Which table counts when several are posted, and what a newer export replaces."""

import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import example
from tests.scorer.league.club import (
    CODES,
    GAMES,
    LINKS,
    TOTALS,
    WEEK,
    chat,
    reasons,
    scored,
    standings,
    totals,
    write_csv,
)

URBO = example("urbo")
ROME = re.sub(r"(?m)^(claim|winner).*\n", "", example("rome"))


def ranked(here, *messages, flags=()):
    (here / "chat.txt").write_text(chat(*messages))
    return standings("chat.txt", *flags)


def test_the_latest_table_counts_and_posting_an_old_one_again_changes_nothing(here):
    found = ranked(here, (3, "Ada", LINKS[2]), (4, "Ada", LINKS[0]), (5, "Ada", GAMES[2].text()))
    assert totals(found) == [("Ada", TOTALS[0])]
    assert [why[:24] for why in reasons(found).values()] == ["It was replaced by a lat", "Its sender has posted th"]


def test_anothers_table_changes_nothing_unless_it_names_its_sender(here):
    ours = scored(f"players: Ada, Cy\n{GAMES[2].text()}")[0]
    said = [(3, "Ada", ours), (3, "Ben", LINKS[0]), (4, "Ben", f"> {ours}\nwow"), (4, "Cy Vale", ours)]
    found = ranked(here, *said)
    assert totals(found) == [("Ada", TOTALS[2]), ("Cy Vale", TOTALS[2]), ("Ben", TOTALS[0])]
    assert reasons(found)["chat.txt:4"].startswith("Ada posted this table first")


def test_a_table_that_is_left_out_can_be_mended_but_not_taken_and_replaces_nothing(here):
    boasts = [f"claim: 99\n{game.text()}" for game in GAMES]
    found = ranked(here, (3, "Ada", boasts[1]), (3, "Ben", LINKS[1]), (4, "Ada", LINKS[1]), (5, "Ada", boasts[2]))
    assert totals(found) == [("Ada", TOTALS[1])]
    assert "was left out, so this one counts" in found["standings"][0]["notes"][0]


@pytest.mark.parametrize("order", [1, -1])
def test_one_players_city_and_the_whole_table_are_one_game(here, order):
    own = "game: rome\nplayer: Cy" + ROME.partition("player: Cy")[2]
    found = ranked(here, *[(3, "Ada", ROME), (3, "Cy", own)][::order])
    assert ([row["games"] for row in found["standings"]], len(found["left_out"])) == ([1, 1, 1], 1)


def urbo(**hands):
    return "game: urbo\n" + "".join(f"player: {name}\nhand: {hand}\n" for name, hand in hands.items())


@pytest.mark.parametrize(
    ("first", "mended"),
    [
        (ROME, ROME.replace("coins: 25", "coins: 5")),
        (ROME.replace("Cy", "Cyy"), ROME),
        (ROME, ROME.replace("R3", "R2", 1)),
        (f"difficulty: easy\n{GAMES[0].text()}", GAMES[0].text()),
    ],
    ids=["coins", "name", "building", "difficulty"],
)
def test_with_no_deal_a_mended_game_counts_once(here, first, mended):
    found = ranked(here, (3, "Ada", first), (10, "Ada", mended))
    assert {(row["games"], row["source"]) for row in found["standings"]} == {
        (1, f"chat.txt:{3 + first.count(chr(10))}")
    }
    assert "replaced" in reasons(found)["chat.txt:2"]


@pytest.mark.parametrize(
    ("first", "second", "is_flagged"),
    [
        (urbo(Ada="", Ben="2 cards"), urbo(Ada="", Ben="3 cards"), True),
        (urbo(Ada="", Ben="2 cards"), urbo(Ada="", Ben="2 cards"), True),
        (urbo(Ada="", Benn="R1 R2 P4"), urbo(Ada="", Ben="R1 R2 P4"), True),
        (URBO, URBO.replace("S6 S4", "S6 S5"), True),
        (urbo(Ada="", Ben="R1 R2 P4"), urbo(Ada="S1 S2 C3", Ben=""), False),
    ],
    ids=["count", "same counts", "name", "card", "another game"],
)
def test_where_it_may_be_another_game_both_count_but_not_in_silence(here, first, second, is_flagged):
    found = ranked(here, (3, "Ada", first), (4, "Ada", second))
    [ada] = [row for row in found["standings"] if row["player"] == "Ada"]
    assert (ada["games"], "Both count" in " ".join(ada["notes"])) == (2, is_flagged)


@pytest.mark.parametrize("names", [("a", "b"), ("b", "a")])
def test_a_newer_export_replaces_the_stretch_that_it_covers(here, names):
    early = [(2, "Ed", LINKS[4]), (3, "Ben", LINKS[1])]
    (here / "a").write_text(chat(*early, (4, "Ed", WEEK["code"]), (5, "Cy", LINKS[2]), (6, "Ada", LINKS[3])))
    later = [
        (4, "Edna", WEEK["code"]),
        (5, "Cy", "This message was deleted"),
        (6, "Ada", LINKS[3]),
        (7, "Ada", LINKS[0]),
    ]
    (here / "b").write_text(chat(*later).partition("\n")[2])
    found = standings(*names, "--deal", WEEK["code"])
    assert totals(found) == [("Edna", TOTALS[4]), ("Ben", TOTALS[1]), ("Ada", TOTALS[0])]
    assert reasons(found)["a:5"] == "A newer export no longer has it."


def test_two_chats_that_share_a_message_are_still_two(here):
    (here / "a").write_text(chat((2, "Olga", WEEK["code"]), (3, "Ada", LINKS[0]), (3, "Ben", LINKS[1])))
    (here / "b").write_text(chat((2, "Olga", WEEK["code"]), (4, "Cy", LINKS[2])))
    assert len(standings("a", "b", "--deal", WEEK["code"])["standings"]) == 3


def test_a_correction_in_another_file_counts_whichever_is_given_first(here):
    (here / "chat.txt").write_text(chat((20, "Ada", LINKS[0])))
    write_csv("form.csv", [["Time", "Name", "Link"], ["2026/10/14 7:10:05 PM GMT+2", "Ada", LINKS[1]]])
    assert totals(standings("chat.txt", "form.csv")) == [("Ada", TOTALS[0])]


RESULTS = st.sampled_from([*LINKS[:3], CODES[0], CODES[1][:-9], WEEK["code"], GAMES[2].text()])
WORDS = st.sampled_from(["", "I scored 99!", "Week 1 result:", 'so, "close"', "<Media omitted>", "a\nb"])
POSTS = st.lists(st.tuples(st.sampled_from(["Ada", "Ben", "Zoë"]), WORDS, st.none() | RESULTS), min_size=1, max_size=6)


@pytest.mark.slow
@settings(max_examples=25, deadline=None)
@given(said=POSTS, answers=POSTS, exported=st.integers(1, 6), deleted=st.integers(0, 6))
def test_every_result_is_accounted_for_exactly_once(said, answers, exported, deleted):
    messages = [
        (2 + at, name, f"{words}\n{result or ''}".strip() or "hi") for at, (name, words, result) in enumerate(said)
    ]
    answers = [("Di", "", LINKS[3]), *answers]
    with tempfile.TemporaryDirectory() as folder:
        old, new, form = (Path(folder, name) for name in ("old", "new", "form"))
        old.write_text(chat(*messages[:exported]))
        new.write_text(chat(*messages[:deleted], *messages[deleted + 1 :], (20, "Olga", "bye")))
        write_csv(form, [["Name", "Remarks", "Link"], *answers])
        found = standings(old, new, form, "--deal", WEEK["code"])
    posts = {old: said[:exported], new: said[:deleted] + said[deleted + 1 :], form: answers}
    places = [row["source"] for row in (*found["standings"], *found["left_out"])]
    assert len(places) == len({*places})
    assert len(found["standings"]) == len({row["player"] for row in found["standings"]})
    for (path, own), read in zip(posts.items(), found["read"], strict=True):
        results = [result for *_, result in own if result]
        listed = sum(place.startswith(f"{path}:") for place in places) - (len(own) - len(results)) * (path == form)
        assert len(results) == read["results"] == listed + read["deals"] + read["repeated"]
        assert listed == read["ranked"] + read["left_out"]
        assert read["deals"] <= results.count(WEEK["code"])
        assert read["repeated"] == 0 or path == old
