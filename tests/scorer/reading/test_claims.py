"""Only a line that is wholly a claim can accuse, and a source with two results is never judged on one."""

from email.message import EmailMessage

import pytest

import citydeck
from citydeck.page.opening import opened
from scorer.database.load import load
from scorer.reading.tables import read_bytes
from tests.helpers import GAMES, example, refusal, run
from tests.scorer.reading.test_forms import cells, workbook

CITY = example("sprawlopolis").replace("claim: 26\n", "")  # It scores 26.
CODE, CLAIMED, OTHER = (citydeck.score(text)["code"] for text in (CITY, example("sprawlopolis"), "P Cns"))
ROME = "".join(line for line in example("rome").splitlines(True) if not line.startswith(("claim", "winner")))
CLAIMS = [
    "[25/12/2026, 19:03:11] Ada: claim: {}",
    "\u200e[12/25/26, 7:03:11\u202fPM] Ada Lovelace: score: {}",
    "25.12.26, 19:03 - Ada: claim: {} <This message was edited>",
    "[19:03] <ada> claim: {}",
    "[19:03] claim: {}",
    "19:03 Ada: we scored {}",
    "Ada: claim: {}",
    *(bullet + " claim: {}" for bullet in ("-", "+", "•", "1.", "2)", "- [x]", "🎉", "👉🏽", ":tada:", "→", "##", "1️⃣")),
    *(f"{mark}claim: {{}}{mark}" for mark in ("**", "_", "__", "`", "~", "***")),
    "<b>claim:</b> {}",
    "[b]Claim[/b]: {}",
    "claim: **{}**",
    "| claim | {} |",
    "claim: {}.",
    "claim: {}! 🎉",
    "claim: {} (edited)",
    "claim: {} pts.",
    *(
        key + ": {}"
        for key in ("score", "Total", "Final score", "final_score", "my claim", "our total", "result", "points")
    ),
    "total = {}",
    "We scored {}!",
    "we got {} points",
    "I claim {}",
    "{} points 🎉",
    *(key + ": {}" for key in ("Total points", "Final", "Sum", "Score (normal)")),
    "My score is {}",
    "We had {} points",
    *("Score: {}/27", "claim: {} (close one)", "Total {} (target 27)", "We scored {} out of 27", "claim {}"),
]


def verdict(source, **options):
    return citydeck.verify(source, time_limit=60, **options)["verdict"]


@pytest.mark.slow
@pytest.mark.parametrize("table", [CITY, CODE, CLAIMED], ids=["city", "code", "code with a claim"])
@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_is_judged_whatever_is_around_it(table, claim):
    for total in 26, 99:
        assert f"\nclaim: {total}\n" in citydeck.score(f"{claim.format(total)}\n{table}")["city"]
        assert f"\nclaim: {total}\n" in citydeck.score(f"{table}\n{claim.format(total)}")["city"]


def test_of_two_claims_a_wrong_one_stands_or_the_file_is_refused():
    wrong = citydeck.score(f"claim: 99\n{CITY}")["code"]
    for text in f"claim: 26\n{wrong}", f"claim: 99\n{CLAIMED}", f"claim: 26\nclaim: 99\nclaim: 26\n{CODE}":
        verified = citydeck.verify(text, time_limit=60)
        assert (verified["verdict"], verdict(verified["code"])) == ("wrong-claim", "wrong-claim")
        assert "two claims" in verified["warnings"][0]
    assert "already '99'" in refusal(f"score: 99\nclaim: 26\n{CITY}")
    assert "already '99'" in refusal(f"We scored 99\nclaim: 26\n{CITY}")


@pytest.mark.parametrize("line", ["claim: about 99", "claim: 2*6"])
@pytest.mark.parametrize("table", [CITY, CODE], ids=["city", "code"])
def test_a_claim_that_cannot_be_made_out_is_refused(line, table):
    assert "whole number" in refusal(f"{line}\n{table}")


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("Friday night", "Line 1: 'Friday night' was skipped."),
        ("target: 27", "Line 1: 'target: 27' was skipped."),
        ("Score: not bad", "Line 1: 'Score: not bad' was skipped."),
        ("Game # 3 score: 99", "is only a comment"),
        ("# claim: 99", "is only a comment"),
    ],
)
def test_a_line_that_is_skipped_is_reported(line, warning):
    assert warning in run("score", "-", stdin=f"{line}\n{CITY}").output


@pytest.mark.parametrize("table", [ROME, citydeck.score(ROME)["code"]], ids=["city", "code"])
@pytest.mark.parametrize(
    ("said", "true", "false"),
    [
        ("Ada scored {}, and Cy scored 84", 75, 76),
        ("Ben: {}", 98, 75),
        ("Ada: {} points, Ben 98, Cy: 84", 75, 98),
        ("{} won!", "Ben", "Ada"),
        ("🏆 winner: **{}**.", "Ben", "Cy"),
    ],
)
def test_claims_among_several_players(table, said, true, false):
    assert [verdict(f"{said.format(value)}\n{table}") for value in (true, false)] == ["valid", "wrong-claim"]


@pytest.mark.parametrize("table", [CITY, CODE], ids=["city", "code"])
@pytest.mark.parametrize(
    "line",
    [
        "Subject: Week 1",
        "Score 25/12/2026, 19:03",
        "We scored 26. Last week we scored 19.",
        "New high score: 26!",
        "My best score: 26, against a target of 27",
        "players: Ada\nAda: 26",
        "We had 26",
        "We had 3 pizzas",
        *("Team 2 result", "We got 2 wins", "Week 1 result", "Won by 5!", "Result #2", "Final 2026", "We won!"),
        *("We scored 30, and that was last week", "My best score: 44", "We got 99?", "Score: about 44"),
        *("hints used: none", "hints used: -", "laid by coach: none"),
    ],
)
def test_a_line_that_is_not_wholly_a_claim_is_quoted_and_accuses_nobody(line, table):
    verified = citydeck.verify(f"{line}\n{table}", time_limit=60)
    assert (verified["verdict"], verified["claim"]) == ("valid", "none")
    assert line.split("\n")[-1] in " ".join(verified["warnings"])


@pytest.mark.parametrize("table", [ROME, citydeck.score(ROME)["code"]], ids=["city", "code"])
@pytest.mark.parametrize(
    "line",
    ["Ben beat Ada and scored 99", "If Ada wins we are level", "Ada 2 wins", "Ada won, I think", "Ben: 1, Di: 2"],
)
def test_talk_about_players_accuses_nobody(line, table):
    assert verdict(f"{line}\n{table}") == "valid"


def test_a_stored_doubt_about_the_claim_is_undecided_until_a_claim_is_made():
    code = citydeck.score(f"unsure: claim\n{CITY}")["code"]
    assert [verdict(code), verdict(code, claim=26)] == ["undecided", "valid"]


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable", "8bit"])
def test_a_saved_mail(encoding):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "hal@example.org", "We scored 99"
    mail.set_content(f"Grüße!\n{CODE}\n", cte=encoding)
    assert verdict(mail.as_bytes()) == "wrong-claim"
    mail.add_attachment(OTHER, filename="other.txt")
    assert "attachments, which may be results too: 'other.txt'" in refusal(mail.as_bytes())


def test_a_mail_from_a_phone_names_its_sender_and_its_pictures_and_all_of_its_text_is_read():
    mail = EmailMessage()
    mail["From"] = "Zoë Young <zoe@example.org>"
    mail.set_content(f"Hi,\n\n{CITY}")
    mail.add_attachment(b"...", "image", "jpeg", filename="IMG_1.jpg", disposition="inline")
    mail.add_attachment("We scored 99\nSent from my iPhone", disposition="inline")
    verified = citydeck.verify(mail.as_bytes(), time_limit=60)
    assert verified["verdict"] == "wrong-claim"
    assert all(f"'{text}'" in " ".join(verified["warnings"]) for text in ("Hi", "IMG_1.jpg", "Sent from my iPhone"))
    assert read_bytes(mail.as_bytes(), load()).sender == "Zoë Young"
    assert read_bytes(f"From: <cy@example.org>\n\n{CODE}".encode(), load()).sender == "cy@example.org"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("talk", ["Cheers, Ben", "Final city", "Thanks,\n\nBen", "I hope that it is right", "Week 1"])
def test_talk_is_skipped_and_quoted_above_below_and_between(game, talk):
    clean, paragraphs = citydeck.score(example(game)), example(game).split("\n\n")
    for at in range(len(paragraphs) + 1):
        scored = citydeck.score("\n\n".join([*paragraphs[:at], talk, *paragraphs[at:]]))
        assert scored["results"] == clean["results"]
        assert all(f"'{line.strip(',')}' was skipped" in " ".join(scored["warnings"]) for line in talk.split("\n\n"))


def test_cells_that_only_the_deck_knows_are_no_talk_and_a_title_is_no_retail_card():
    assert citydeck.score("player: A\nfarm R2\nvesta janus\nCheers, Ben")["city"].endswith("vesta janus\n")
    assert "week" not in citydeck.score("Week 1\ngame: urbo\ndeck: retail\nplayer: A\nhand:")["city"]
    assert "holds no city" in refusal("Hello there,\nsee you on Friday")


@pytest.mark.parametrize("table", [CITY, CODE], ids=["city", "code"])
@pytest.mark.parametrize("line", ["order: Ada first, then Ben (2 players)", "hand: 3 cards each", "hand: empty"])
def test_free_text_under_a_later_key_is_skipped_as_in_release_1(line, table):
    scored = citydeck.score(f"{table}\n{line}")
    assert (scored["code"], f"'{line}'" in scored["warnings"][0]) == (CODE, True)


def test_the_page_opens_a_message_with_its_wrong_claim():
    assert opened(read_bytes(f"claim: 99\n{CLAIMED}".encode(), load()))["entry"]["keys"]["claim"] == "99"


def test_a_deal_does_not_lose_a_second_claim(here):
    (here / "deal.txt").write_text("game: sprawlopolis\nconditions: 2, 11, 14\ndeck: citydeck")
    assert "claimed total is 99" in run("verify", "-", "--deal", "deal.txt", stdin=f"claim: 99\n{CLAIMED}").stdout


def test_a_claim_that_could_be_anyones_is_refused():
    code = citydeck.score(ROME)["code"]
    assert "whose it is" in refusal(f"claim: 98\n{code}")
    assert "whose it is" in refusal(f"We scored 98\n{ROME}")
    assert "the sender's claim, or Cy's" in refusal(f"{ROME}[19:03] Ada: claim: 84")
    assert verdict(f"[19:03] Ada: claim: 98\n{code}") == "wrong-claim"
    assert verdict(f"{code}\nplayer: Ben\nclaim: 98") == "valid"


@pytest.mark.parametrize(
    "message",
    [
        "Hi all,\n\nhere is my entry for December, had fun!\n\n{0}\n\nCheers,\nHal\n-- \nSent from my phone",
        "From: Hal <hal@example.org>\nDate: Fri, 25 Dec 2026 19:03\nSubject: entry\n\n<http://localhost/#{0}>",
        "[19:03] Hal: mine is ({0}), see you (edited)",
        "[my city](http://localhost:8000/#{0})!",
        '<html><a href="http://localhost/#{0}">{0}</a></html>',
        "https://example.org/?url=http%3A%2F%2Flocalhost%2F%23{0}&data=1",
        "On Friday, Hal wrote:\n> here: {1}\n> {2}\n> Cheers",
        "here=3A {1}=\n{2} thanks",
        "{0}\n" + CITY,
        "Entry # 3 is {0}\nthanks",
        "Title: our city {0}\nThanks",
    ],
)
def test_a_code_anywhere_in_a_message(message):
    assert citydeck.score(message.format(CODE, CODE[:50], CODE[50:]))["code"] == CODE


def test_a_message_is_reported_and_its_keys_must_agree_with_the_code():
    assert "went unread: 'Hi' and 'Bye'" in citydeck.score(f"Hi\n{CODE}\nBye")["warnings"][0]
    assert citydeck.score(f"conditions: 14 2 11\n{CODE}")["warnings"] == []
    assert "the result code says otherwise" in refusal(f"difficulty: hard\n{CODE}")
    assert verdict(f"unsure: r1c3\n{CODE}") == "undecided"
    assert "players: Hal\n" in citydeck.score(f"players: Hal\n{CODE}")["city"]
    assert "damaged" in refusal(f"Hi\n{CODE[:-1]}\nBye")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (f"http://localhost:8000/#{CODE}\nhttp://localhost:8000/#{OTHER}", "2 different result codes"),
        (f"{CODE}\n{CLAIMED}", "2 different result codes"),
        (f"{CODE} {OTHER}", "2 different result codes"),
        (f"{OTHER}\n{CITY}", "two results"),
        (f"claim: 99\n{CITY}{CODE}", "two results"),
        (f"{CODE}\n{example('urbo')}", "two results"),
        (ROME + "game: rome\nplayer: Dee\nfarm R2", "a second table"),
        (workbook(cells(CITY), cells(example("urbo"))), "each hold a table"),
        (workbook([[CODE], [OTHER]]), "2 different result codes"),
        ("\n".join([CODE] * 101), "limit of 100"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_two_results_in_one_source_are_refused_for_that_reason(source, words):
    assert words in refusal(source)


@pytest.mark.parametrize(
    "source",
    [f"difficulty: hard\nclaim: 9\n{CITY}", citydeck.score(f"difficulty: hard\nclaim: 9\n{CITY}")["code"]],
    ids=["city", "code"],
)
@pytest.mark.parametrize(
    ("flag", "same", "other", "words"),
    [
        (
            "conditions",
            "looping lanes, 2 #11",
            "1, 2, 3",
            "--conditions 1, 2, 3 replaced the file's own 'conditions: 2, 11, 14'.",
        ),
        ("difficulty", "Hard", "easy", "--difficulty easy replaced the file's own 'difficulty: hard'."),
        ("claim", "+9", "26", "--claim 26 replaced the file's own 'claim: 9', which was not checked."),
    ],
)
def test_a_flag_says_so_only_when_it_contradicts_the_file(source, flag, same, other, words):
    assert [citydeck.verify(source, time_limit=0, **{flag: v})["warnings"] for v in (same, other)] == [[], [words]]


def test_the_game_flag_and_a_players_claim_flag():
    assert citydeck.score(CITY, game="Sprawlopolis")["warnings"] == []
    assert "--game urbo replaced" in citydeck.score("game: rome\nR2 R3", game="urbo")["warnings"][0]
    assert "--game rome replaced" in run("score", "-", "--game", "rome", stdin=CITY).stderr.splitlines()[0]
    assert (
        citydeck.score(CODE, difficulty="normal")["warnings"]
        == citydeck.score(CITY, difficulty="easy")["warnings"]
        == []
    )
    assert "'difficulty: normal'" in citydeck.score(CODE, difficulty="easy")["warnings"][0]
    assert "a table of Sprawlopolis" in refusal(CODE, game="rome")
    assert citydeck.verify(example("rome"), claim="Ada=70")["warnings"][0].startswith("Ada: --claim 70 replaced")


def test_a_long_value_behind_a_bullet_is_whole():
    assert f"notes: {'x' * 900}\n" in citydeck.score(f"👉 notes: {'x' * 900}\n{CITY}")["city"]


@pytest.mark.parametrize(
    ("header", "sender"),
    [
        ("Ada Lovelace <ada@example.org>", "Ada Lovelace"),
        ('"Ada <3" <ada@example.org>', "Ada <3"),
        ("ada@example.org (Ada)", "Ada"),
        ("<ada@example.org>", "ada@example.org"),
        ("Lovelace, Ada <ada@example.org>", "Lovelace, Ada"),
        ("Ada Lovelace", "Ada Lovelace"),
    ],
)
def test_a_mails_sender(header, sender):
    assert read_bytes(f"From: {header}\n\n{CODE}".encode(), load()).sender == sender
