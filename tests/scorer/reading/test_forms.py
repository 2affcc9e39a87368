"""Every ordinary way to type or save a city gives the same result as the clean file."""

import csv
import datetime
import io
import re

import openpyxl
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import citydeck
from tests.helpers import GAMES, example, points, refusal


def cells(text):
    """As a person would put it in a spreadsheet: a key and its value in two cells, empty cells left empty."""
    rows = [
        [part.strip() for part in line.split(":")] if ":" in line else [c.strip(".") for c in line.split()]
        for line in text.splitlines()
    ]
    return [row + [""] * (12 - len(row)) for row in rows]


def delimited(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell or None for cell in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def rows_changed(change):
    return lambda text: "\n".join(line if ":" in line or not line else change(line) for line in text.splitlines())


def keeping_names(change):
    return lambda text: re.sub(r"(?i)\b(zoë|ben|cy)\b", lambda name: name[0].capitalize(), change(text))


FORMS = {
    "upper case": keeping_names(str.upper),
    "lower case": keeping_names(str.lower),
    "indented": lambda text: re.sub("(?m)^", "    ", text),
    "indented by a tab": lambda text: re.sub("(?m)^", "\t", text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "curly quotes": lambda text: re.sub("(?m): (.+)$", r": “\1”", text),
    "a code fence": lambda text: f"```text\n{text}```\n",
    "a chat's code fence": lambda text: f"```{text.strip()}```",
    "comments": lambda text: "# ours\n" + text.replace("\n", " # really\n"),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian, no mark": lambda text: text.encode("utf-16-be"),
    "utf-16 little-endian, no mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: text.replace("ë", "e\u0308"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "single spaces": rows_changed(lambda row: " ".join(row.split())),
    "tabs": rows_changed(lambda row: "\t".join(row.split())),
    "commas and spaces": rows_changed(lambda row: ", ".join(row.split())),
    "semicolons": rows_changed(lambda row: ";".join(row.split())),
    "quoted cells": rows_changed(lambda row: " ".join(f'"{cell}"' for cell in row.split())),
    "dashes for empty": rows_changed(lambda row: row.replace(".", "-")),
    "underscores for empty": rows_changed(lambda row: row.replace(".", "_")),
    "short rows": rows_changed(lambda row: row.rstrip(" .")),
    "blanks for empty": rows_changed(lambda row: row.replace(".", " ")),
    "csv": lambda text: delimited(cells(text)),
    "csv, all quoted": lambda text: delimited(cells(text), quoting=csv.QUOTE_ALL),
    "csv with semicolons": lambda text: "sep=;\n" + delimited(cells(text), delimiter=";"),
    "tsv": lambda text: delimited(cells(text), delimiter="\t"),
    "csv with a margin": lambda text: delimited([[""] * 13] + [["", *row] for row in cells(text)]),
    "csv, keys in one cell": lambda text: delimited(
        [[line, "", ""] if ":" in line else cells(line + " ")[0] for line in text.splitlines()]
    ),
    "csv, a list over cells": lambda text: delimited(
        [[part for cell in row for part in cell.split(", ")] for row in cells(text)]
    ),
    "csv with empty rows": lambda text: delimited([row for filled in cells(text) for row in (filled, [""] * 12)]),
    "xlsx": lambda text: workbook(cells(text)),
    "xlsx, on a later sheet": lambda text: workbook([["Our league"], ["week", "3"]], cells(text)),
    "a title line": lambda text: "Game night, round 3 (we won!)\n" + text,
    "a quoted reply": lambda text: re.sub("(?m)^", "> ", text),
    "a markdown table": rows_changed(
        lambda row: "|---|---|\n| " + " | ".join(c.strip(".") for c in row.split()) + " |"
    ),
    "numbered players": lambda text: text.replace("player:", "Player 1:"),
    "counts with their units": lambda text: re.sub(r"(?m)^(claim: \d+)$", r"\1 points", text),
    "lists without commas": lambda text: text.replace(", ", " "),
    "bold keys": lambda text: re.sub(r"(?m)^([\w ]+):", r"**\1:**", text),
    "no game line": lambda text: text.partition("\n")[2],
    "the game's line last": lambda text: "\n".join(text.partition("\n")[::-2]),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", FORMS)
def test_the_same_result_as_a_clean_file(game, form):
    text = example(game).replace("Ada", "Zoë")
    clean, result = citydeck.score(text), citydeck.score(FORMS[form](text))
    assert (result["city"], result["results"]) == (clean["city"], clean["results"])


def city(text):
    return citydeck.score(text)["city"].split("\n\n")[-1].split()


@pytest.mark.parametrize(
    "typed",
    [
        "#5 #8 #16",
        "5 8 16",
        "5;8;16",
        "5+8+16",
        "5-8-16",
        "[5, 8, 16]",
        "5, 8 and 16",
        "Stacks & Scrapers, The ’Burbs, morning-commute",
        "stacks and scrappers, burbs, Morning Comute",
        "stacks and scrapers the burbs morning commute",
        "#5 Stacks and Scrapers, 8 (The 'Burbs), commute",
    ],
)
def test_conditions_as_people_write_them(typed):
    assert "conditions: 5, 8, 16\n" in citydeck.score(f"conditions: {typed}\nP")["city"]


def test_roads_in_every_notation():
    assert city("R- R| R─ R│ R┌ R┐ R└ R┘ Rwe Rsn R") == [
        "Rew",
        "Rns",
        "Rew",
        "Rns",
        "Res",
        "Rsw",
        "Rne",
        "Rnw",
        "Rew",
        "Rns",
        "R",
    ]


def test_zones_buildings_and_cards_as_full_words():
    assert city("park Residential-ew commercial ns industrial|") == ["P", "Rew", "Cns", "Ins"]
    assert city("player: A\nVegetable Farm residence 2 Imperial Baths temple = 7") == [
        "farm",
        "R2",
        "imperial-baths",
        "temple=7",
    ]
    assert city("player: A\nfarm Temple of Minerva=7 mars=3") == ["farm", "minerva=7", "mars=3"]
    assert citydeck.score("player: A\nhand: Went out\nplayer: B\nhand: R1")["reason"] == "went-out"
    assert city("game: urbo\nresidential 3 yellow-4 Park2") == ["R3", "R4", "P2"]


def test_amounts_with_thousands():
    assert points(citydeck.score("player: A\nhand: R3$1,200, C2 $50,P1$1,000,000"))["dollars"] == 1_001_250
    assert city("game: urbo\nR3$1,200,R4") == ["R3$1200", "R4"]


@pytest.mark.parametrize(
    "title",
    ["Our Friday city", "Sprawlopolis", "Наш город", "Tuesday, with Ada & Ben", "Game night - week 3"],
)
def test_a_title_straight_above_the_grid(title):
    assert city(f"{title}\nP Ins\nCew Rnw\nconditions: 1 2 3") == ["P", "Ins", "Cew", "Rnw"]


def test_judgements_that_could_hide_a_slip_are_never_silent():
    assert "Line 1: 'Blue Green' was skipped" in citydeck.score("Blue Green\nCew P")["warnings"][0]
    assert "Line 3: 'R1 R2' was read as the city" in citydeck.score("player: A\nhand: R3\nR1 R2")["warnings"][0]
    assert "add 'difficulty: hard'" in citydeck.score("Hard mode\nconditions: 1 2 3\nP")["warnings"][0]
    assert "Line 3 was counted as a temple" in citydeck.score("player: A\nfarm R2\nbonus=3")["warnings"][0]
    assert citydeck.score("#2 #3 #17\nP")["outcome"].startswith("No conditions were given")
    assert "Line 2: An empty row" in citydeck.score("P,P\n,\nP,P")["warnings"][0]


def test_a_lone_players_name_may_follow_the_grid():
    assert (
        citydeck.score("Game 3\ncoins: 2\nfarm R2\nplayer: Ada")["city"]
        == "game: rome\n\nplayer: Ada\ncoins: 2\n\nfarm R2\n"
    )


def test_unknown_keys_are_warnings():
    assert "Line 2: 'weather: fine' was skipped." in citydeck.score("game: sprawlopolis\nweather: fine\nP")["warnings"]


@pytest.mark.parametrize(("line", "meant"), [("gold: 14", "coins"), ("money=7", "coins")])
def test_another_word_for_a_key_is_no_temple_and_gets_a_hint(line, meant):
    scored = citydeck.score(f"player: Ada\nR2 market\n{line}")
    assert scored["results"][0]["total"] == 2
    assert scored["warnings"][0].endswith(f"was skipped. Did you mean '{meant}'?")


def test_tabs_among_a_rows_padding_hide_no_cell():
    assert city("player: A\ncolosseum,R2,\t\t,,\nfarm,R2,,,,,,,") == ["colosseum", "R2", "farm", "R2"]
    assert city("player: A\ncolosseum,R2\t\t,,\nfarm,R2,,,,,,,") == ["colosseum", "R2", "farm", "R2"]


def test_a_temples_name_reads_back():
    assert citydeck.score(citydeck.score("player: A\nfarm İsis=7")["code"])["city"].endswith("farm isis=7\n")


def test_a_bar_after_a_zone_in_a_markdown_table_is_a_road():
    assert city("| R| | P |\n| | Cew |") == ["Rns", "P", ".", "Cew"]


def test_a_date_cell_and_a_formula_without_a_value():
    assert "date: 2026-03-01\n" in citydeck.score(workbook([["date", datetime.date(2026, 3, 1)], ["P", "P"]]))["city"]
    assert "line 2, column 2: '=A2'" in refusal(workbook([["game", "sprawlopolis"], ["P", "=A2", "P"]]))


def test_a_note_over_several_lines_of_one_cell():
    assert "notes: one two\n" in citydeck.score('notes,"one\ntwo",\nP,P,P')["city"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("    P   Cew\nRew Ins", ". P Cew Rew Ins ."),
        ("Rew     Cew\nP   Ins P", "Rew . Cew P Ins P"),
        ("P   Cew\n    Rns P", "P Cew . . Rns P"),
    ],
)
def test_blanks_are_read_by_alignment_and_say_so(typed, meant):
    assert city(typed) == meant.split()
    assert any("alignment" in warning for warning in citydeck.score(typed)["warnings"])


@pytest.mark.parametrize(
    "typed",
    [
        "Rew   Cew\nP Ins P",
        "  Cew P\nRew Ins P",
        "Rew P       Cew\nRew Ins     P",
        "P     Cew\nRew Ins P",
        "P Cew Rew\nCew  Ies",
        "Rew Cew Rew\n Iew Ies",
    ],
)
def test_blanks_that_do_not_line_up_are_refused(typed):
    assert "Write a dot in each empty cell" in refusal("game: sprawlopolis\n" + typed)


@given(
    st.lists(st.lists(st.sampled_from([".", "P", "Rew", "Cns"]), min_size=4, max_size=4), min_size=2, max_size=4),
    st.integers(4, 6),
)
def test_blanks_for_dots_are_never_misread(rows, pitch):
    rows = [["Rew", "P", *rows[0][2:]], *(row for row in rows[1:] if set(row) != {"."})]
    dotted = "game: sprawlopolis\n" + "\n".join("".join(cell.ljust(pitch) for cell in row) for row in rows)
    try:
        read = citydeck.score(dotted.replace(".", " "))["city"]
    except citydeck.CitydeckError as error:
        assert "Write a dot" in str(error)
    else:
        assert read == citydeck.score(dotted)["city"]


@given(st.lists(st.lists(st.sampled_from([".", "P", "Rew", "Cns"]), min_size=4, max_size=4), min_size=1, max_size=3))
def test_dots_left_out_never_shift_a_row_in_silence(rows):
    dotted = "\n".join(" ".join(row) for row in [["Rew", "Cns", "Rew", "P"], *rows])
    assume(". ." not in dotted)  # Two left out after a park look just like a park padded to its column.
    try:
        read = citydeck.score(dotted.replace(".", ""), game="sprawlopolis")
    except citydeck.CitydeckError as error:
        assert "Write a dot" in str(error)
    else:
        assert read["city"] == citydeck.score(dotted)["city"] or "empty cell" in read["warnings"][0]


def test_a_stray_space_is_no_empty_cell():
    assert city("Rew  Cew P\nP Ins .\nP P") == ["Rew", "Cew", "P", "P", "Ins", ".", "P", "P", "."]
    assert city("Rew  Cew P\nP Ins P") == ["Rew", "Cew", "P", "P", "Ins", "P"]
    assert "Line 1: Extra spaces" in citydeck.score("Rew  Cew P\nP Ins P")["warnings"][0]


@pytest.mark.parametrize(
    "name",
    [
        "Łucja",
        "李明",
        "محمد",
        "Ωmega 2",
        "O'Neil, Jr.",
        "<b>&amp;",
        "=1+1",
        "[red]x",
        "R2",
        "player: x",
        "#1",
    ],
)
def test_names_in_any_script_survive_the_file_and_the_code(name):
    first = citydeck.score(
        f"winner: {name}\nround 3: {name} 2, B 1, C 0\nplayer: {name}\nfarm R2\nplayer: B\nplayer: C"
    )
    assert first["winners"] == [name]
    assert citydeck.score(first["city"]) == citydeck.score(first["code"]) == first


def test_control_characters_become_visible_text():
    assert citydeck.score("player: A\x1b[2J\x07\u202e\nhand:")["winners"] == ["A\\x1b[2J\\x07\\u202e"]
