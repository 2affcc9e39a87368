"""A table with an `unsure` line is never valid, in any form, and a guess convicts nobody."""

import pytest

import citydeck
from tests.helpers import GAMES, example, refusal, run

CITY = "conditions: 1, 2, 3\nP Ins\nCew Rnw\n"


def verdict(source, **options):
    return citydeck.verify(source, time_limit=60, **options)["verdict"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("where", ["{0}{1}", "{1}{0}"], ids=["first", "last"])
def test_doubt_travels_in_the_code_the_saved_city_and_the_sheet(here, game, where):
    text = where.format("unsure: r2c3\n", example(game))
    result = run("verify", "-", "--sheet", "sheet.pdf", "--save-city", "city.txt", "--time-limit", 60, stdin=text)
    assert (result.exit_code, "r2c3" in result.stdout) == (3, True)
    forms = citydeck.score(text)["code"], here / "sheet.pdf", here / "city.txt"
    assert [verdict(form) for form in forms] == ["undecided"] * 3
    assert verdict((here / "city.txt").read_text().replace("unsure: r2c3", "")) == "valid"


def test_unsure_cells_move_with_a_trimmed_grid():
    scored = citydeck.score("unsure: R2C3 and row 1, column 2; city\n. . .\n. P P")
    assert "unsure: r0c1, r1c2, city\n" in scored["city"]
    assert (scored["unsure"], citydeck.score(scored["code"])["city"]) == (True, scored["city"])
    assert "line 1, column 15: 'top'" in refusal("unsure: r1c1, top\nP")


ROME = "player: Ada\nunsure: r1c1\n{}\nplayer: Ben\n{}"


@pytest.mark.parametrize(
    ("text", "expected", "doubtful"),
    [
        ("unsure: r2c2\n" + CITY.replace("Rnw", "Rne"), "undecided", ["unbuildable"]),
        ("unsure: r2c2\n" + CITY.replace("Rnw", "."), "undecided", ["no-card-fits"]),
        ("unsure: r2c2\nclaim: 5\n" + CITY, "undecided", ["claim-total"]),
        ("unsure: r1c1\n" + CITY.replace("P", "Pew"), "undecided", ["road-on-park", "unbuildable"]),
        ("unsure: r2c2\n" + CITY.replace("P", "Pew"), "illegal", ["unbuildable"]),
        ("unsure: conditions\n" + CITY.replace(", 3", ""), "undecided", ["condition-count"]),
        ("unsure: r1c1\n" + CITY.replace(", 3", ""), "illegal", []),
        ("game: urbo\nunsure: r1c2\nR1 C2 C3", "undecided", ["mismatch"]),
        ("game: urbo\nunsure: r1c3\nR1 C2 C3", "illegal", []),
        (ROME.format("R3 R2", "farm R2"), "undecided", ["starting-buildings"]),
        (ROME.format("farm R2", "R3 R2"), "illegal", []),
        (ROME.format("forum farm R2", "farm R2 forum"), "undecided", ["unique-building"] * 2),
        (ROME.format("claim coins: 4\nfarm R2", "farm R2"), "wrong-claim", []),
    ],
)
def test_only_a_problem_that_no_guess_could_cause_stands(text, expected, doubtful):
    verified = citydeck.verify(text, time_limit=60)
    assert (verified["verdict"], [problem["rule"] for problem in verified["doubtful"]]) == (expected, doubtful)


def test_choosing_the_conditions_settles_them():
    assert verdict("unsure: conditions\n" + CITY, conditions="4, 5, 6") == "valid"
    assert verdict("unsure: conditions, r1c1\n" + CITY, conditions="4, 5, 6") == "undecided"
