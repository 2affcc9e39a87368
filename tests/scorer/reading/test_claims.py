"""A claim is never dropped, and a source with two results is never judged on one."""

import pytest

import citydeck
from tests.helpers import example, refusal, run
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
    "I claim {}, thanks",
    "{} points 🎉",
]


def verdict(source, **options):
    return citydeck.verify(source, time_limit=60, **options)["verdict"]


@pytest.mark.parametrize("table", [CITY, CODE, CLAIMED], ids=["city", "code", "code with a claim"])
@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_is_judged_whatever_is_around_it(table, claim):
    for total in 26, 99:
        assert f"\nclaim: {total}\n" in citydeck.score(f"{claim.format(total)}\n{table}")["city"]
        try:
            below = citydeck.score(f"{table}\n{claim.format(total)}")["city"]
        except citydeck.CitydeckError:
            assert table == CITY and ":" not in claim.partition("Ada: ")[2]  # Prose below a grid may be a slip.
        else:
            assert f"\nclaim: {total}\n" in below


def test_of_two_claims_a_wrong_one_stands_or_the_file_is_refused():
    wrong = citydeck.score(f"claim: 99\n{CITY}")["code"]
    for text in f"claim: 26\n{wrong}", f"claim: 99\n{CLAIMED}", f"claim: 26\nclaim: 99\nclaim: 26\n{CODE}":
        verified = citydeck.verify(text, time_limit=60)
        assert (verified["verdict"], verdict(verified["code"])) == ("wrong-claim", "wrong-claim")
        assert "two claims" in verified["warnings"][0]
    assert "already '99'" in refusal(f"score: 99\nclaim: 26\n{CITY}")
    assert "already '26'" in refusal(f"We scored 99\nclaim: 26\n{CITY}")


@pytest.mark.parametrize("line", ["I claim a good 99", "claim: about 99", "score: 99/27", "claim: 2*6"])
@pytest.mark.parametrize("table", [CITY, CODE], ids=["city", "code"])
def test_a_claim_that_cannot_be_made_out_is_refused(line, table):
    assert "whole number" in refusal(f"{line}\n{table}")


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("Friday night", "Line 1 was skipped as a title."),
        ("Our high score is 40", "Line 1 was skipped as a title."),
        ("Score 25/12/2026", "Line 1 was skipped as a title."),
        ("target score: 27", "Line 1: the key 'target score' is unknown"),
        ("# claim: 99", "Line 1: a claim after '#' is only a comment"),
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
        ("{} won!", "Ben", "Ada"),
        ("🏆 winner: **{}**.", "Ben", "Cy"),
    ],
)
def test_claims_among_several_players(table, said, true, false):
    assert [verdict(f"{said.format(value)}\n{table}") for value in (true, false)] == ["valid", "wrong-claim"]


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
    ],
)
def test_a_code_anywhere_in_a_message(message):
    assert citydeck.score(message.format(CODE, CODE[:50], CODE[50:]))["code"] == CODE


def test_a_message_is_reported_and_its_keys_must_agree_with_the_code():
    assert "2 lines of the message" in citydeck.score(f"Hi\n{CODE}\nBye")["warnings"][0]
    assert citydeck.score(f"conditions: 2 11 14\n{CODE}")["warnings"] == []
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
    assert "a table of Sprawlopolis" in refusal(CODE, game="rome")
    assert citydeck.verify(example("rome"), claim="Ada=70")["warnings"][0].startswith("Ada: --claim 70 replaced")
