"""Results in chats, in any other text, and in archives."""

import json
import textwrap
import zipfile

import pytest

from scorer import limits
from tests.helpers import example, run
from tests.scorer.league.club import CODES, GAMES, LINKS, TOTALS, WEEK, chat, scored, standings, totals

PHONES = {
    "android": "03/10/2026, 19:02 - {}: {}",
    "android, in America": "10/3/26, 7:02\u202fPM - {}: {}",
    "android, in Germany": "03.10.26, 19:02 - {}: {} <Diese Nachricht wurde bearbeitet.>",
    "android, in Spain": "3/10/26, 7:02\u202fp.\u00a0m. - {}: {} <Se editó este mensaje.>",
    "android, in Finland": "3.10.2026 klo 19.02 - {}: {}",
    "android, in Quebec": "2026-10-03, 19 h 02 - {}: {}",
    "android, in Taiwan": "2026/10/3 下午7:02 - {}: {} <此訊息已編輯>",
    "android, in Vietnam": "19:02, 03/10/2026 - {}: {}",
    "iphone": "[03/10/2026, 19:02:11] {}: {}",
    "iphone, with no space": "[03/10/2026, 19:02:11] {}:{}",
    "iphone, with a picture": "\u200e[03.10.26, 19:02:11] {}: {} \u200eBild weggelassen",
    "iphone, in America": "\u200e[10/3/26, 7:02:11\u202fPM] ~\u202f{}: {} \u200e<This message was edited.>",
    "iphone, in France": "[03/10/2026 19:02:11] \u202a{}\u202c: {}",
    "an old iphone": "03.10.26 19.02.11: {}: {}",
    "with no dash": "3. 10. 2026. 19:02:11 {}: {}",
    "telegram": "{}, [03.10.2026 19:02]\n{}\n",
    "discord": "[10/3/2026 7:02 PM] {}\n{}\n\n",
}
GRID = GAMES[1].text().split("\n\n")[1].strip()
BOTH = [("Ben", TOTALS[1]), ("Zoë", TOTALS[0])]


@pytest.mark.parametrize("phone", PHONES)
def test_a_chat_as_each_phone_exports_it(here, phone):
    keys = GAMES[1].text().split("\n\n")[0]
    said = [("Zoë", LINKS[0]), ("Cy", "well played,\nall 3 of you"), ("Ben", keys), ("Ben", GRID)]
    text = "\n".join(PHONES[phone].format(*message) for message in said).replace("\n", "\r\n")
    (here / "chat.txt").write_bytes(text.encode())
    found = standings("chat.txt")
    assert (totals(found), found["left_out"]) == (BOTH, [])
    assert run("score", "chat.txt").exit_code == 2


CAPTIONS = [
    *("Week 1 result", "Won by 5!", "I scored 99", "Result 1 of 2", "Total 99 (target 27)", "We got 2 wins"),
    *("Game: great fun", "Mine:"),
    *("Conditions were hard", "Result: 99", "difficulty 10/10", "Score: not bad", "99", "A close one, I think"),
]


@pytest.mark.parametrize("caption", CAPTIONS)
def test_words_around_a_result_are_not_read(here, caption):
    said = [("Zoë", f"{caption} {LINKS[0]}. {caption}"), ("Zoë", caption), ("Ben", f"{caption}\n{GRID}\n{caption}")]
    (here / "chat.txt").write_text(chat(*((3, *message) for message in said)))
    (here / "Cy.txt").write_text(f"{caption}\n{CODES[2]}")
    found = standings("chat.txt", "Cy.txt", "--deal", WEEK["code"])
    assert (totals(found), found["left_out"]) == ([("Cy", TOTALS[2]), *BOTH], [])
    assert [row["notes"] for row in found["standings"][1:]] == [[], []]


def test_a_caption_may_start_the_first_row_or_name_a_winner(here):
    (here / "chat.txt").write_text(chat((3, "Ben", f"Mine: {GRID}")))
    assert totals(standings("chat.txt", "--deal", WEEK["code"])) == BOTH[:1]
    (here / "chat.txt").write_text(chat((3, "Ada", f"Cy won!\n{example('urbo')}Cy won")))
    assert totals(standings("chat.txt")) == [("Ada", 0), ("Ben", 1), ("Cy", 5)]


def test_a_claim_in_the_table_is_checked_and_the_output_says_so_once(here):
    boast = f"claim: 99\n{GAMES[0].text()}"
    (here / "chat.txt").write_text(chat((3, "Ada", boast), (3, "Ben", scored(f"claim: 98\n{GAMES[1].text()}")[0])))
    assert [row["verdict"] for row in standings("chat.txt")["left_out"]] == ["wrong-claim"] * 2
    assert run("standings", "chat.txt").stdout.count("Scores that people wrote beside a result") == 1


def test_a_last_row_with_a_slip_is_an_error_and_no_caption(here):
    (here / "chat.txt").write_text(chat((3, "Ada", f"{GRID}\nP Qew Rns")))
    assert "Qew" in standings("chat.txt", "--deal", WEEK["code"])["left_out"][0]["why"]


NAMED = [scored(f"players: {name}\n{GAMES[at].text()}")[0] for at, name in enumerate(("Zoë", "Ben"))]
OTHER_APPS = {
    "json": json.dumps({"messages": [{"text": f"mine:\n{code}"} for code in NAMED]}),
    "html": "<html>" + "".join(f'<p><a href="https://e.org/#{c}">https://e.org/#{c[:30]}…</a></p>' for c in NAMED),
    "wrapped": "\n\nand ours\n".join("\n> ".join(textwrap.wrap(code, 60)) for code in NAMED),
    "one line": f"({NAMED[0]}), <{NAMED[1]}>!",
}


@pytest.mark.parametrize("app", OTHER_APPS)
def test_each_code_in_any_text_is_an_entry_under_its_own_players(here, app):
    (here / "saved").write_text(OTHER_APPS[app])
    found = standings("saved")
    assert (totals(found), found["left_out"], found["read"][0]["results"]) == (BOTH, [], 2)


def test_a_code_that_is_cut_short_is_not_taken_for_anothers(here):
    (here / "saved").write_text(f"{CODES[0][:60]}!\n{CODES[0]}")
    assert [row["source"] for row in standings("saved")["left_out"]] == ["saved:1"]


def test_an_archive_gives_up_every_result(here):
    with zipfile.ZipFile("inner.zip", "w") as inner:
        inner.writestr("WhatsApp Chat - Club/_chat.txt", chat((3, "Zoë", LINKS[0])))
    with zipfile.ZipFile("all.zip", "w") as archive:
        archive.write("inner.zip")
        archive.writestr("answers.csv", f"Name,Link\nBen,{LINKS[1]}")
        archive.writestr("Cy.txt", GAMES[2].text())
        archive.writestr("IMG.jpg", b"\xff\xd8\xff" + bytes(99))
    assert [row["source"] for row in standings("inner.zip")["standings"]] == ["inner.zip:2"]
    found = standings("all.zip")
    assert totals(found) == [("Cy", TOTALS[2]), *BOTH]
    assert "IMG.jpg" in found["read"][0]["notes"][0]


def test_pictures_are_pointed_out_in_any_language(here):
    lines = ["03.10.26, 19:02 - Ada: <Medien ausgeschlossen>", "\u200e[03.10.26, 19:02:11] Ben: \u200eBild weggelassen"]
    (here / "chat.txt").write_text("\n".join(lines))
    [read] = standings("chat.txt")["read"]
    assert (read["results"], "from Ada and Ben" in read["notes"][0], "caption" in read["notes"][1]) == (0, True, True)


@pytest.mark.parametrize("name", ["chat.txt", "chat.zip"])
def test_a_chat_past_its_limit_is_told_that_limit_and_stops_nothing(here, name):
    text = chat((3, "Ada", "x" * limits.CHAT_BYTES))
    (here / "chat.txt").write_text(text)
    with zipfile.ZipFile("chat.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_chat.txt", text)
    result = run("standings", name, CODES[0])
    assert (result.exit_code, "limit of 10 MB" in result.stderr, "Entry 2" in result.stdout) == (2, True, True)


def test_one_damaged_byte_spoils_no_name(here):
    text = chat((3, "Zoë", LINKS[0]), (3, "Ben", f"oops! {LINKS[1]}"))
    (here / "chat.txt").write_bytes(text.encode().replace(b"!", b"\xe9"))
    assert totals(standings("chat.txt")) == BOTH
