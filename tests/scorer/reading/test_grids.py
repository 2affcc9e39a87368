"""Grids as they arrive: in Markdown, with labels, drawn, and in workbooks."""

import datetime
import io
import re
import string
import zipfile

import openpyxl
import pytest

import citydeck
from tests.helpers import GAMES, example, refusal, run
from tests.scorer.reading.test_errors import archive
from tests.scorer.reading.test_forms import cells, city, delimited, workbook


def grids_changed(text, change):
    """`change` gets each grid as rows of cells, and gives its lines."""
    return re.sub(
        r"(?m)(?:^[^:\n]+\n)+",
        lambda grid: "\n".join(change([row.split() for row in grid[0].splitlines()])) + "\n",
        text,
    )


def markdown(rule, edge="|", pad=" ", cell="{}"):
    def change(rows):
        lines = [edge + "|".join(pad + cell.format(text) + pad for text in row) + edge for row in rows]
        return [lines[0], edge + "|".join([rule] * len(rows[0])) + edge, *lines[1:]]

    return change


def labelled(columns, rows_by, between=" ", after="", all_round=False):
    def change(rows):
        head = between.join(["", *columns[: len(rows[0])]])
        lines = [between.join([n + after, *row, *[n] * all_round]) for n, row in zip(rows_by, rows, strict=False)]
        return [head, *lines, *[head] * all_round]

    return change


NUMBERS, LETTERS = [*map(str, range(1, 30))], string.ascii_uppercase
CHANGES = {
    **{f"markdown {rule}": markdown(rule) for rule in ("-", ":-", ":-:", " --: ", "===")},
    "markdown with no edges": markdown("---", edge=""),
    "markdown with no edges, and blanks": lambda rows: markdown("---", "")([[c.strip(".") for c in r] for r in rows]),
    "markdown with no spaces": markdown("-", pad=""),
    "markdown in bold": markdown("-", cell="**{}**"),
    "markdown in code": markdown("-", cell="`{}`"),
    "markdown with labels": lambda rows: markdown("-")(
        [row.split(",") for row in labelled(LETTERS, NUMBERS, ",")(rows)]
    ),
    "numbers": labelled(NUMBERS, NUMBERS),
    "numbers from 0": labelled(["0", *NUMBERS], ["0", *NUMBERS], after="."),
    "letters and numbers": labelled(LETTERS, NUMBERS, "\t"),
    "numbers and letters": labelled(NUMBERS, LETTERS, ","),
    "all round": labelled(LETTERS.lower(), NUMBERS, all_round=True),
    "only column numbers": lambda rows: [" ".join(NUMBERS[: len(rows[0])]), *map(" ".join, rows)],
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("change", CHANGES)
def test_the_same_result_as_a_clean_grid(game, change):
    assert citydeck.score(grids_changed(example(game), CHANGES[change])) == citydeck.score(example(game))


@pytest.mark.parametrize("game", GAMES)
def test_a_grid_copied_from_the_terminal(game):
    result = run("score", "-", "--cells", stdin=example(game)).stdout
    shown = re.search(r"(?m)^ +1 +2 +3.*\n(?: +\d+ .*\n)+", result)[0]
    typed = re.search(r"(?m)(?:^[^:\n]+\n)+", example(game))[0]
    assert city(f"game: {game}\n{shown}") == typed.split()


def test_numbers_that_do_not_count_up_are_no_labels():
    assert "'3': this is not a block" in refusal("game: sprawlopolis\n1 P P\n3 P P")
    assert "'1': this is not a block" in refusal("game: sprawlopolis\nconditions:\n1 2 3\nP P")
    assert city("1 2 3\n1\n2 P Cns\n3") == ["P", "Cns"]


def test_coloured_squares():
    assert city("🟧ew🟦─\n⬜️sw 🟩\n.🟩") == ["Rew", "Cew", "Isw", "P", ".", "P"]
    assert city("🟧🟦\n⬛🟩") == ["R", "C", "I", "P"]
    assert "white and black" in refusal("game: sprawlopolis\n⬜⬛🟩")


def test_a_merged_cell_is_in_every_place_that_it_covers_but_a_merged_value_is_not():
    book = openpyxl.Workbook()
    for row in ["Friday"], ["claim", 4], ["P", None, "Cns"], ["Rew", "Iew"]:
        book.active.append(row)
    for cells_ in "A1:C1", "B2:C2", "A3:B3", "C3:C4":
        book.active.merge_cells(cells_)
    book.save(file := io.BytesIO())
    scored = citydeck.score(file.getvalue())
    assert scored["city"].endswith("claim: 4\n\nP   P   Cns\nRew Iew Cns\n")
    assert "Merged cells" in scored["warnings"][1]
    assert "limit" in refusal(rewritten(file.getvalue(), (b"C3:C4", b"C3:XFD1048576")))


def rewritten(data, *swaps):
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        members = {name: packed.read(name) for name in packed.namelist()}
    for old, new in swaps:
        assert any(old in member for member in members.values())
        members = {name: member.replace(old, new) for name, member in members.items()}
    return archive(**members)


def test_strict_open_xml():
    strict = rewritten(
        workbook(cells(example("rome"))),
        (b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/"),
        (b"schemas.openxmlformats.org/officeDocument/2006/", b"purl.oclc.org/ooxml/officeDocument/"),
    )
    assert citydeck.score(strict)["results"] == citydeck.score(example("rome"))["results"]


def ods(*rows):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    body = "".join(f"<table:table-row {more}>{cells_}</table:table-row>" for more, cells_ in rows)
    content = f"<office:document-content {spaces}><table:table>{body}</table:table></office:document-content>"
    return archive(mimetype="application/vnd.oasis.opendocument.spreadsheet", **{"content.xml": content})


def cell(text="", more=""):
    return f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>"


def test_an_ods_workbook_with_repeats_and_spans():
    rest = cell(more='table:number-columns-repeated="16000"')
    data = ods(
        ("", cell("conditions") + cell("1<text:s/>2 3") + rest),
        ('table:number-rows-repeated="2"', cell() + cell("P", 'table:number-columns-repeated="2"') + rest),
        ("", cell("Cew", 'table:number-columns-spanned="2"') + "<table:covered-table-cell/>" + cell("Rew")),
        ('table:number-rows-repeated="1000000"', rest),
    )
    assert citydeck.score(data)["city"].endswith("1, 2, 3\n\n.   P   P\n.   P   P\nCew Cew Rew\n")
    assert "limit" in refusal(ods(('table:number-rows-repeated="999999"', cell("P"))))
    wide = cell("x" * 9000, 'table:number-columns-repeated="400"')
    assert "limit" in refusal(ods(('table:number-rows-repeated="2000"', wide)))


@pytest.mark.parametrize(
    "source",
    [
        workbook([["conditions", datetime.datetime(2014, 2, 11)], ["P", "Cns"]]),
        ods(("", cell("conditions") + cell("2/11/14", 'office:date-value="2014-02-11"')), ("", cell("P") * 2)),
        delimited([["conditions", "11/02/2014"], ["P", "Cns"]]),
        "player: Ada\ninfluence cards;10-Mar\nfarm;R2",
    ],
    ids=["xlsx", "ods", "csv", "influence cards"],
)
def test_a_list_that_became_a_date_is_named_as_that(source):
    assert "turned this into a date" in refusal(source)
