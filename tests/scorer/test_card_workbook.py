"""A card database as a workbook."""

import datetime
import re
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
from scorer.languages.speaker import Speaker
from scorer.opolis.conditions import RULES
from scorer.rome.game import GAME as ROME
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
        ("settings", {"B2": workbook.FORMAT + 1}, "newer citydeck"),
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


def test_every_heading_has_a_note_and_every_field_a_column(built_in):
    book = openpyxl.load_workbook(built_in)
    shown = [sheet for sheet in book if sheet.sheet_state == "visible"]
    assert [(sheet.title, cell.value) for sheet in shown for cell in sheet[1] if not cell.comment] == []
    assert {"target", "art", "mark"} <= {cell.value for cell in book["sprawlopolis cards"][1]}
    assert "per-neighbour.bricks" in {cell.value for cell in book["rome buildings"][1]}


def test_a_fixed_choice_has_its_list_also_in_rows_that_are_still_empty(built_in):
    book = openpyxl.load_workbook(built_in)

    def offered(sheet, cell):
        (rule,) = (rule for rule in book[sheet].data_validations.dataValidation if cell in rule.sqref)
        name, cells = rule.formula1.replace("$", "").split("!")
        return [cell.value for (cell,) in book[name.strip("'")][cells]]

    kinds = ["residence", "production", "public", "aqueduct", "temple"]
    assert offered("rome buildings", place(built_in, "rome buildings", "kind", 60)) == kinds
    assert offered("naturopolis cards", place(built_in, "naturopolis cards", "network", 2)) == ["road", "river"]
    assert offered("sprawlopolis cards", place(built_in, "sprawlopolis cards", "rule", 2)) == ["blocks", *RULES]
    water = next(row for row in book["settings"] if row[0].value.endswith("river.water"))
    assert offered("settings", water[1].coordinate) == ["yes", "no"]


SETTINGS = [["key", "value"], ["format", 3], ["extends", "built-in"], ["rome.buildings", "sheet: mine"]]


def xlsx(name="Hut", cost=2, look="General", headings=("id", "name", "cost"), more=(), spare=None):
    """A workbook that changes Rome's cottage. `look` is the format of its name and its cost."""
    book = openpyxl.Workbook()
    book.active.title, mine = "Settings", book.create_sheet("mine")
    for row in SETTINGS:
        book.active.append(row)
    mine.append(headings)
    mine.append(["R2", name, cost, *more])
    mine["B2"].number_format = look
    mine["C2"].number_format = "0.00"
    if spare:
        book.create_sheet("sums")["A9000"] = spare
    book.save("mine.xlsx")
    return "mine.xlsx"


def ods(name, cost):
    """Likewise, with each of the two cells given as its attributes and its content."""

    def table(title, rows):
        cells = ("".join(f"<t:table-cell {about}>{content}</t:table-cell>" for about, content in row) for row in rows)
        return f'<t:table t:name="{title}">{"".join(f"<t:table-row>{row}</t:table-row>" for row in cells)}</t:table>'

    def plain(*row):
        return [("", f"<x:p>{text}</x:p>") for text in row]

    spaces = {"o": "office", "t": "table", "x": "text"}
    head = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{own}:1.0"' for key, own in spaces.items())
    body = table("settings", [plain(*row) for row in SETTINGS])
    body += table("mine", [plain("id", "name", "cost"), [*plain("R2"), name, cost]])
    with zipfile.ZipFile("mine.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("content.xml", f"<o:document-content {head}>{body}</o:document-content>")
    return "mine.ods"


def cottage(path):
    building = load(path).deck(ROME).buildings["R2"]
    return building.name, building.cost


def fault(path):
    with pytest.raises(citydeck.CitydeckError) as error:
        load(path)
    return str(error.value)


MAY_DAY = datetime.datetime(2026, 5, 1)


@pytest.mark.parametrize(
    ("value", "look", "shown"),
    [
        ("Small_x000D_\nHut", "@", "Small Hut"),
        ("Small_x000a_Hut", "@", "Small Hut"),
        (7, "000", "007"),
        (2, "0.00", "2.00"),
        (2.5, "0", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.5, "0%", "50%"),
        (-1234.5, '"$"#,##0.00_);\\("$"#,##0.00\\)', "($1,234.50)"),
        (5000, "#,##0\\ [$€-407]", "5,000 €"),
        (MAY_DAY, "mmm\\ d", "May 1"),
        (MAY_DAY, "dd.mm.yyyy;@", "01.05.2026"),
    ],
)
def test_a_name_is_read_as_it_is_shown(here, value, look, shown):
    assert cottage(xlsx(value, look=look)) == (shown, 2)


@pytest.mark.parametrize(
    ("value", "look", "words"),
    [
        ("#N/A", "General", "shows the error #N/A"),
        ("#DIV/0!", "General", "shows the error #DIV/0!"),
        ("=A1", "General", "formula has no value"),
        (MAY_DAY, "mm-dd-yy", "Format the cell as text"),
        (datetime.time(1, 30), "h:mm", "Format the cell as text"),
        (0.5, "# ?/?", "Format the cell as text"),
    ],
)
def test_a_cell_that_cannot_be_read_as_it_is_shown_is_named(here, value, look, words):
    message = fault(xlsx(value, look=look))
    assert "sheet 'mine', cell B2: " in message and words in message


def test_a_formula_with_no_value_does_not_spoil_the_others(here):
    xlsx(cost="=1+2", headings=("id", "name", "cost", "# sum"), more=["=C2*2"], spare="=1/0")
    with zipfile.ZipFile("mine.xlsx") as before, zipfile.ZipFile("worked.xlsx", "w") as after:
        for name in before.namelist():
            after.writestr(name, re.sub(rb"<f>1\+2</f><v ?(/>|></v>)", b"<f>1+2</f><v>3</v>", before.read(name)))
    assert cottage("worked.xlsx") == ("Hut", 3)


def test_an_ods_file_is_read_as_it_is_shown(here):
    two = 'o:value-type="float" o:value="2"', "<x:p>2,00</x:p>"
    date = 'o:value-type="date" o:date-value="2026-05-01"', "<x:p>1. Mai</x:p>"
    assert cottage(ods(date, two)) == ("1. Mai", 2)
    assert cottage(ods(two, ('t:formula="of:=A9"', "<x:p/>"))) == ("2,00", 1)
    assert "cell B2: this cell shows the error #N/A" in fault(ods(('t:formula="of:=NA()"', "<x:p>#N/A</x:p>"), two))
    assert "cell C2: this formula has no value" in fault(ods(date, ('t:formula="of:=1+1"', "")))


def test_letter_case_an_extra_column_and_a_long_spare_sheet_do_no_harm(here):
    path = xlsx(headings=("ID", "Name", "COST", "Copies.ii", "Comment"), more=[9, "#REF!"], spare="far down")
    assert (cottage(path), load(path).deck(ROME).buildings["R2"].copies["II"]) == (("Hut", 2), 9)
    assert [*map(Speaker(), load(path).unread_columns)] == [
        "sheet 'mine', cell E1: the column 'Comment' is no field, so it was not read. "
        "Start its name with '#' to mark it as notes."
    ]


def test_a_misspelt_heading_is_not_taken_for_an_extra_column(here):
    assert "'cost'" in fault(xlsx(headings=("id", "name", "cots")))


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
