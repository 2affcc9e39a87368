"""Any table comes back the same from its result code, and from the city file that citydeck saves."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.formats.city_file import Stanza, city_text
from scorer.grid import trimmed
from scorer.reading.lines import tidied
from scorer.reading.tables import read_code, read_text, read_written
from scorer.text import printable
from tests.helpers import deck_of

# What the tolerant reader would take for markup, a time stamp, a comment, a claim, a key or a code.
PIECES = [
    "**",
    "(edited)",
    "12:30 ",
    "[3.10.26, 19:02] ",
    " # ",
    "claim: 9",
    "score 4",
    "We won",
    "```",
    '"',
    "'",
    ", ",
]
PIECES += [";", "|", "> ", "Ada", "and", "A", "B", "7", " ", "CD1-0105A9VQ385WM58N", "2026-10-03", "<b>", "🎉", "-"]
TEXTS = (
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), min_size=1, max_size=4)
    .map(lambda pieces: printable(" ".join(tidied("".join(pieces)).split())))
    .filter(bool)
)
ABOUT = st.fixed_dictionaries({}, optional=dict.fromkeys(("title", "date", "notes"), TEXTS))
NAMES = st.lists(TEXTS, min_size=1, max_size=3, unique_by=str.casefold)
# Rows of these look like column labels, or like words.
LETTERS = st.sampled_from(["AB", "ABC", "CBA", "ABCD", "IA", "WON", "DECK"]) | st.lists(
    st.sampled_from("ABCDEINORSWZ"), min_size=2, max_size=4, unique=True
).map("".join)


def grids(cells):
    sizes = st.sampled_from([(1, 1), (1, 5), (5, 1), (2, 2), (4, 4)])
    places = sizes.map(lambda size: st.tuples(st.integers(1, size[0]), st.integers(1, size[1])))
    return places.flatmap(lambda place: st.dictionaries(place, st.sampled_from(cells), min_size=1)).map(trimmed)


def own_game(folder, letters):
    zones = ", ".join(
        f"zone{own.lower()}: {{letter: '{own}', colour: '#62aede', carries: road}}" for own in letters[1:]
    )
    zones += f", plain: {{letter: '{letters[0]}', colour: '#e9c14f'}}"
    face = f"{letters[0]} {letters[0]} / {letters[1]}ew {letters[1]}ew"
    rule = f"rule: blocks, count: {{each: {{zone: plain}}}}, points: {{each: 1}}, example: {{grid: {face}, points: 2}}"
    cards = ", ".join(f"{{number: {number}, name: Card {number}, face: {face}, {rule}}}" for number in range(1, 7))
    ruleset = f"{{title: Own, zones: {{{zones}}}, networks: {{road: {{cost: 1, colour: '#6b5442'}}}}}}"
    path = folder / f"{letters}.yaml"
    path.write_text(f"format: 3\nown: {{ruleset: {ruleset}, cards: [{cards}]}}\n")
    return load(path)


def assert_comes_back(stanzas, database):
    table = read_written(city_text(stanzas), database)
    for again in table, read_code(table.code, database), read_text(table.city, database):
        assert [(dict(keys), dict(grid)) for keys, grid in again.stanzas] == stanzas


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("games")


@given(LETTERS, ABOUT, TEXTS, st.data())
def test_a_designers_table(folder, letters, about, players, data):
    in_a_row = {(1, column): letter for column, letter in enumerate(letters, 1)}
    in_a_column = {(column, 1): letter for (_, column), letter in in_a_row.items()}
    any_grid = grids([*letters, *(letter + sides for letter in letters[1:] for sides in ("ew", "ne"))])
    grid = data.draw(any_grid) | data.draw(st.sampled_from([{}, in_a_row, in_a_column]))
    keys = {"game": "own", **about, "conditions": "1, 2, 3", "players": players, "claim": "-3"}
    assert_comes_back([Stanza(keys, grid)], own_game(folder, letters))


@given(ABOUT, NAMES, grids([card.name for card in deck_of("urbo").cards()]))
@example({}, ["and", "A, B"], {(1, 1): "C1"})
def test_an_urbo_table(about, names, grid):
    players = [Stanza({"player": name, "hand": "R1 P2", "claim": "2"}) for name in names]
    assert_comes_back([Stanza({"game": "urbo", **about, "winner": names[0]}, grid), *players], load())


@given(ABOUT, NAMES, grids([*deck_of("rome").buildings, "temple=7", "minerva=3"]))
def test_a_rome_table(about, names, grid):
    tokens = ", ".join(f"{name} {seat}" for seat, name in enumerate(names))
    head = Stanza({"game": "rome", **about, "winner": names[-1], "round 3 waiting": tokens})
    assert_comes_back([head, *(Stanza({"player": name, "coins": "4"}, grid) for name in names)], load())


@pytest.mark.parametrize("grid", ["A B\nBew Bew\nA B", "A Bew\nB Bew", "A Bew", "a, b\nBew, Bew"])
def test_typed_cells_are_never_labels(folder, grid):
    [(_, read)] = read_text(f"Game: own\n{grid}", own_game(folder, "AB")).stanzas
    assert [cell.upper() for cell in read.values()] == grid.replace(",", "").upper().split()


def test_labels_around_a_designers_cells_are_still_labels(folder):
    [(_, read)] = read_text("Game: own\n  A B C\n1 A B A\n2 B A B", own_game(folder, "AB")).stanzas
    assert "".join(read.values()) == "ABABAB"


@pytest.mark.parametrize("line", ["We scored 26", "total: 26", "claim: 26 points", "P, P", "P - P", "# a remark"])
def test_the_strict_reader_refuses_what_is_only_typed(line):
    text = f"game: sprawlopolis\n{line}\nP P P\n"
    assert read_text(text, load()).missing is None
    with pytest.raises(CitydeckError, match="line 2"):
        read_written(text, load())
