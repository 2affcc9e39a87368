"""A card database as a workbook."""

import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citydeck
from citydeck.page import site
from scorer.database import tree, workbook
from scorer.database.load import load
from scorer.database.tree_text import as_yaml
from scorer.faults import Faults
from tests.helpers import ROOT, extension, run


def values(node):
    """The tree without its places."""
    if isinstance(node.value, dict):
        return {key: values(inner) for key, inner in node.value.items()}
    return [*map(values, node.value)] if isinstance(node.value, list) else None if node.null else node.value


@pytest.fixture(scope="module")
def built_in(tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "mine.xlsx"
    assert run("cards", "export", path).exit_code == 0
    return path


def edited(path, sheet, **cells):
    book = openpyxl.load_workbook(path)
    for place, value in cells.items():
        book[sheet][place] = value
    book.save("edited.xlsx")
    return "edited.xlsx"


def place(path, sheet, heading, row):
    return next(
        f"{cell.column_letter}{row}" for cell in openpyxl.load_workbook(path)[sheet][1] if cell.value == heading
    )


def test_every_built_in_card_comes_back_from_a_workbook_and_from_its_yaml(built_in, here):
    assert run("cards", "export", "again.yaml", "--cards", built_in).exit_code == 0
    for back in load(built_in), load("again.yaml"):
        assert values(back.own_tree) == values(load().own_tree)
        for game in load().all_games():
            assert back.fingerprints(game) == load().fingerprints(game)
            assert game.reference(back.deck(game), None) == game.reference(load().deck(game), None)


def test_a_list_is_a_sheet_with_a_row_for_each_card_and_house_data_stays_labelled(built_in):
    book = openpyxl.load_workbook(built_in)
    headings, *rows = book["rome buildings"].values
    assert len(rows) == len(load().own_tree.value["rome"].value["buildings"].value)
    assert dict(zip(headings, rows[0], strict=True))["gives.coins"] == 1
    assert "House" in next(note for key, _, note in book["settings"].values if key == "rome.buildings")


def test_an_edit_reaches_the_score_and_notes_are_left_alone(built_in, here):
    key = next(row for row in openpyxl.load_workbook(built_in)["settings"] if row[0].value == "rome.aqueduct-points")
    cards = edited(built_in, "settings", **{key[1].coordinate: "[9, 12, 24, 40]", "F1": "# mine", "F2": "later"})
    assert citydeck.score("player: A\naqueduct", cards=cards)["results"][0]["total"] == 9


@pytest.mark.parametrize(
    ("sheet", "heading", "value", "words"),
    [
        ("rome buildings", "cost", "cheap", "expected a whole number"),
        ("rome buildings", "name", None, "missing"),
        ("sprawlopolis cards", "points", "{three: 1, none: [}", "not YAML"),
        ("sprawlopolis cards", "points", "{three: many, none: -1}", "expected a whole number"),
        ("sprawlopolis cards", "points", "[&a [1,1,1,1,1,1], &b [*a,*a,*a,*a,*a,*a], [*b,*b,*b,*b,*b,*b]]", "aliases"),
        ("settings", "value", "sheet: gone", "no sheet 'gone'"),
    ],
)
def test_an_error_names_its_sheet_and_cell(built_in, here, sheet, heading, value, words):
    cell = place(built_in, sheet, heading, 3)
    result = run("cards", "check", edited(built_in, sheet, **{cell: value}))
    assert result.exit_code == 2
    assert [line for line in result.stderr.splitlines() if f"sheet '{sheet}', cell {cell}: " in line and words in line]


def test_nothing_in_a_sheet_is_dropped_in_silence(built_in, here):
    for sheet, cells, words in (
        ("urbo uses", {"Z3": 5}, "cell Z3: this column has no name"),
        ("urbo uses", {"Z1": "name"}, "cell Z1: a second column"),
        ("settings", {"A4": "format"}, "cell B4: 'format' has a value already"),
        ("settings", {"B2": 2}, "newer citydeck"),
    ):
        assert words in run("cards", "check", edited(built_in, sheet, **cells)).stderr


@pytest.mark.parametrize("name", ["mine.csv", "mine.XLS", "mine.json"])
def test_a_name_that_promises_another_format_is_refused(here, name):
    result = run("cards", "export", name)
    assert (result.exit_code, ".yaml or .xlsx" in result.stderr, (here / name).exists()) == (2, True, False)


def test_an_expansion_stays_one_and_a_name_is_never_a_formula(here):
    cards = extension(here, "rome:\n  buildings:\n    - id: R2\n      name: Pier #9\n    - {id: R3, name: =1+1}")
    assert run("cards", "export", "more.xlsx", "--cards", cards).exit_code == 0
    assert b"<f>" not in zipfile.ZipFile("more.xlsx").read("xl/worksheets/sheet2.xml")
    assert run("cards", "export", "again.yaml", "--cards", "more.xlsx").exit_code == 0
    listed = {run("rules", "rome", "--cards", file).stdout for file in (cards, "more.xlsx", "again.yaml")}
    assert [("Pier #9" in text, "=1+1" in text) for text in listed] == [(True, True)]


def test_a_site_carries_a_workbooks_cards_as_text(here, monkeypatch):
    """So the app needs no spreadsheet library before its first score."""
    cards = extension(here, "rome: {aqueduct-points: [9, 12, 24, 40]}")
    run("cards", "export", "more.xlsx", "--cards", cards)
    monkeypatch.setattr(site, "_WHEELS", dict.fromkeys(site._WHEELS, ()))
    (here / "carried.yaml").write_bytes(site._packs(load(here / "more.xlsx"))["scorer"][site.CARDS])
    assert "aqueduct-points" in (here / "carried.yaml").read_text()
    assert citydeck.score("player: A\naqueduct", cards="carried.yaml")["results"][0]["total"] == 9


def test_a_workbook_of_format_1_reads():
    """It was exported from the release 1 database, and must never be written again."""
    stored, original = (load(ROOT / "tests/cases" / name) for name in ("cards-workbook-v1.xlsx", "cards-v1.yaml"))
    assert values(stored.own_tree) == values(original.own_tree)


TEXT = st.lists(st.sampled_from([*"a1 .:,#{}[]\"'=-\\\n\x01é~", "null", "sheet: ", "007"]), max_size=4).map("".join)
KEY = st.sampled_from(["a", "b", "c", "1", "a.b", "#x"])
TREE = st.recursive(
    TEXT, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEY, inner, max_size=3), max_leaves=5
)


def node_of(value):
    if isinstance(value, dict):
        return tree.Node({key: node_of(inner) for key, inner in value.items()}, 1)
    return tree.Node([*map(node_of, value)] if isinstance(value, list) else value, 1)


@settings(max_examples=25)
@given(TREE, st.lists(st.dictionaries(KEY, TREE, min_size=1), min_size=1, max_size=3))
def test_any_tree_comes_back(setting, cards):
    root, faults = node_of({"a game/of: 40 letters, or even more": {"setting": setting, "cards": cards}}), Faults()
    assert values(workbook.parse(workbook.as_workbook(root), faults)) == values(root)
    assert values(tree.parse(as_yaml(root), faults)) == values(root)
