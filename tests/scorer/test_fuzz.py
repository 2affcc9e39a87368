"""Damaged input raises only our own errors."""

import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import citydeck
from scorer.database.load import Database, load
from scorer.formats import code
from tests.helpers import GAMES, ROOT, example
from tests.scorer.reading.test_forms import cells, delimited, workbook

PIECES = [
    *"\n\n\t ,;:\"'#.-=$0919²٣Rrnew(){}[]&*!|<>?%`\\\x00\x1b\u2028éß李",
    "player: ",
    "claim ",
    "round 3: ",
    "hand:",
    "last: ",
    "winner: ",
    "temple=",
    "no",
    ", ",
    "  ",
]
edits = st.lists(
    st.tuples(st.integers(0, 10**6), st.integers(0, 12), st.lists(st.sampled_from(PIECES), max_size=3)),
    min_size=1,
    max_size=4,
)
CARDS = (ROOT / "cards.yaml").read_text(encoding="utf-8")


def damaged(text, changes):
    for at, cut, pieces in changes:
        at = at * 7919 % (len(text) + 1)
        text = text[:at] + "".join(pieces) + text[at + cut :]
    return text


@pytest.mark.parametrize("game", GAMES)
@given(changes=edits, as_csv=st.booleans())
def test_a_damaged_city_is_refused_or_reads_back_the_same(game, changes, as_csv):
    try:
        first = citydeck.verify(
            damaged(delimited(cells(example(game))) if as_csv else example(game), changes), time_limit=0.05
        )
    except citydeck.CitydeckError:
        return
    for source in first["city"], first["code"]:
        assert citydeck.score(source)["city"] == first["city"]


@given(st.binary(max_size=200) | st.text(max_size=200) | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_anything_at_all(source):
    with suppress(citydeck.CitydeckError):
        assert citydeck.score(source)["game"] in GAMES


@given(st.integers(0, 10**6), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook(at, junk):
    data = workbook(cells(example("urbo")))
    at = 4 + at % (len(data) - 4)
    with suppress(citydeck.CitydeckError):
        assert citydeck.score(data[:at] + junk + data[at + len(junk) :])["game"] == "urbo"


@given(st.integers(0, 2), st.binary(min_size=1, max_size=60))
def test_a_code_with_a_good_checksum_around_nonsense(game, body):
    data = bytes([game]) + load().fingerprints(load().game(GAMES[game]))[""] + body
    with suppress(citydeck.CitydeckError):
        assert citydeck.score("CD1-" + code._base32(data + zlib.crc32(data).to_bytes(4)))["game"] == GAMES[game]


@given(edits)
def test_a_damaged_database_is_refused_or_usable(changes):
    with suppress(citydeck.CitydeckError):
        database = Database(damaged(CARDS, changes)).check()
        for game in database.all_games():
            assert game.rules(database.deck(game))
            assert game.reference(database.deck(game), None)
            assert len(database.fingerprints(game)[""]) == 4
