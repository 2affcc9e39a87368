import json

import pypdfium2
import pytest

import citydeck
from scorer.database.load import load
from scorer.playtest.outcome import trial_of
from tests.helpers import ROOT, draft_with, extension, run
from tests.paper import letters, text_of


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr("citydeck.workers.cores", lambda: 1)


def played(*arguments):
    result = run("playtest", *arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def too_strong(report):
    return {standout["id"] for standout in report["standouts"] if standout["side"] == "above"}


def test_it_finds_a_planted_building(here):
    cards = extension(here, "rome: {buildings: [{id: mint, cost: 1, gives: {points: 9}}]}")
    report = played("rome", "--games", 16, "--cards", cards)
    assert too_strong(report) == {"mint"}
    assert max(report["cards"], key=lambda card: card["mean_points"])["id"] == "mint"
    assert sum(report["seat_wins"]) == pytest.approx(1, abs=0.001)
    assert report["mean_total"] == pytest.approx(sum(t["total"] * t["count"] for t in report["totals"]) / 64, abs=0.001)


@pytest.mark.slow
def test_it_finds_a_planted_condition(here):
    """Go Green pays 9 for a park, in place of 1."""
    cards = extension(here, "sprawlopolis: {cards: [{number: 3, points: {park: 9}, example: {grid: P, points: 9}}]}")
    report = played("sprawlopolis", "--games", 10, "--conditions", "3,6,18", "--cards", cards)
    assert (too_strong(report), report["win_rate"], report["target"]) == ({3}, 1, 27)
    assert report["mean_margin"] == pytest.approx(report["mean_total"] - 27)
    assert [(card["id"], card["games"]) for card in report["cards"]] == [(3, 10), (6, 10), (18, 10)]


@pytest.mark.slow
def test_it_finds_a_planted_urbo_card(here):
    """Only Park has intensities above 1. So Park 1 fits beside any card, and every other beside about half."""
    uses = [
        {"letter": letter, "name": f"use{letter}", "word": f"shade{letter}", "colour": "#808080", "dollars": [100]}
        for letter in "PABCDERI"
    ]
    uses[0]["dollars"] *= 9
    deck = {"hand": 2, "copies": 2, "never-touch": ["R", "I"], "uses": uses}
    (here / "mine.yaml").write_text(json.dumps({"format": 2, "urbo": deck}))
    assert too_strong(played("urbo", "--games", 2500, "--cards", "mine.yaml")) == {"P1"}


def test_a_sibling_is_played_from_its_yaml_alone():
    report = played("islandopolis", "--games", 1, "--cards", ROOT / "tests/cases/islandopolis.yaml")
    in_play = [card for card in report["cards"] if card["games"]]
    assert report["mean_target"] == sum(card["id"] for card in in_play)
    assert {card["mean_points"] for card in report["cards"] if not card["games"]} == {None}


def test_the_seed_decides_the_games_and_the_cores_do_not(monkeypatch):
    first = played("urbo", "--games", 60, "--seed", "a")
    assert played("urbo", "--games", 60, "--seed", "b")["totals"] != first["totals"]
    monkeypatch.setattr("citydeck.workers.cores", lambda: 3)
    assert played("urbo", "--games", 60, "--seed", "a") == first


def test_every_figure_has_its_interval():
    report = played("urbo", "--games", 60, "--players", 3)
    assert (report["games"], report["played_by"], len(report["intervals"]["seat_wins"])) == (60, "programs", 3)
    for figures in report, *report["cards"]:
        for key in (key for key, value in figures.items() if isinstance(value, float)):
            assert figures["intervals"][key][0] <= figures[key] <= figures["intervals"][key][1]


def test_the_terminal_and_the_sheet_give_the_same_figures(here):
    arguments = "urbo", "--games", 60
    wins = played(*arguments)["seat_wins"][0]
    shown = " ".join(run("playtest", *arguments, "--sheet", "a.pdf").stdout.split())
    [page] = pypdfium2.PdfDocument("a.pdf")
    assert f"Seat 1 wins {wins:.0%} (" in shown
    for words in "Programs played", "Services 6", f"{wins:.0%}", shown[shown.index("Turns in a game") :].split()[4]:
        assert words in shown and words in text_of(page)


def test_a_large_deck_and_a_single_game_still_fit_one_page(here):
    uses = [
        {"letter": letter, "name": letter * 30, "word": f"w{letter}", "colour": "#808080", "dollars": [9] * 9}
        for letter in "ABCDEFGHJKLM"
    ]
    cards = extension(here, json.dumps({"urbo": {"uses": uses}})[1:-1])
    assert run("playtest", "urbo", "--games", 1, "--players", 12, "--cards", cards, "--sheet", "a.pdf").exit_code == 0
    [page] = pypdfium2.PdfDocument("a.pdf")
    assert "cards from the middle of the field are left out" in text_of(page)
    assert letters(page).min() >= 5 and (letters(page)[:, 2:] <= (205, 292)).all()


@pytest.mark.parametrize(
    ("arguments", "changes", "words"),
    [
        ("rome --players 5", "", "for 2 to 4 players, not 5"),
        ("urbo --players 9", "", "for 2 to 8 players, not 9"),
        ("urbo --conditions 1,2,3", "", "Urbo has no conditions"),
        ("sprawlopolis --conditions 1,2,3,4", "", "3 conditions, not 4"),
        ("sprawlopolis --conditions 99", "", "99"),
        ("urbo --games 0", "", "--games"),
        ("urbo --sheet a.txt", "", "end the name in .pdf"),
        ("urbo", "urbo: {hand: 30}", "too few to deal 30 each"),
        ("rome", "rome: {standard: {rounds: 15}}", "deck I has 14 buildings, and 4 players need 15"),
    ],
)
def test_what_cannot_be_played_is_refused(here, arguments, changes, words):
    result = run("playtest", *arguments.split(), "--cards", extension(here, changes))
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_condition_scores_when_it_gives_points_and_not_when_it_merely_counts(tmp_path):
    cards = draft_with(
        tmp_path,
        "rule: blocks, count: {a: {edge: yes}}, points: {a: {0: 5, 1: 0}}",  # Every city has an edge.
        "rule: blocks, count: {a: {zone: lake, carries: trail}}, points: {a: {0: 5, 1: 0}}",  # No lake has a trail.
        "rule: blocks, count: {a: {edge: yes}}, points: {a: -1}",
    )
    report = played("alpenglow", "--cards", cards, "--conditions", "9,10,11", "--games", 5)
    assert [card["score_rate"] for card in report["cards"]] == [0, 1, 1]
    assert [own["id"] for own in report["standouts"] if own["remark"] == "never scores"] == [9]


def large_deck(folder, size):
    cards = [
        f"{{number: {n}, name: N{n}, rule: blocks, count: {{a: {{edge: no}}}}, points: {{a: 1}}}}"
        for n in range(19, size + 1)
    ]
    return extension(folder, f"sprawlopolis: {{cards: [{', '.join(cards)}]}}")


def test_it_names_a_condition_that_never_scores_and_suggests_targets():
    flags = "alpenglow", "--cards", ROOT / "tests/cases/first-draft.yaml", "--conditions", "1,6", "--games", 10
    report = played(*flags)
    cards = {card["id"]: card for card in report["cards"]}
    assert [(own["id"], own["remark"]) for own in report["standouts"] if own["measure"] == "score_rate"] == [
        (6, "never scores")
    ]
    lead = cards[1]["suggested_target"] - cards[6]["suggested_target"]
    assert lead == pytest.approx(cards[1]["mean_points"], abs=1) and lead > 0
    assert "Suggested target" in run("playtest", *flags).stdout


def test_the_margin_is_over_a_cards_own_target(here):
    cards = extension(here, "sprawlopolis: {cards: [{number: 3, target: 40}]}")
    [card, *_] = played("sprawlopolis", "--cards", cards, "--conditions", "3,4,5", "--games", 1)["cards"]
    assert card["mean_margin"] == card["mean_points"] - 40


def test_a_deck_of_99_cards_gets_few_games_and_no_par_past_the_limit(here):
    cards = large_deck(here, 99)
    assert trial_of(citydeck.read_text("conditions: 1", load(cards))).games < 10
    deal = json.loads(run("deal", "--seed", "a", "--json", "--cards", cards).stdout)["city"]
    refused = run("coach", "-", "--time-limit", 0.2, "--cards", cards, stdin=deal)
    assert (refused.exit_code, "96 cards needs more time" in refused.stderr) == (2, True)
