"""No total is given for a table of which a part went unread."""

import pytest

import citydeck
from tests.helpers import refusal


@pytest.mark.parametrize(
    "text",
    [
        "player: Zoé\nferme, maison, marché\nthermes, villa romaine, aqueduc\ncoins: 3",
        "player: Ada\nfarm R2\nplayer: Zoé\nferme maison\ncoins: 3",
        "player: Zoé\ncity: farm R2\ncoins: 3",
    ],
)
def test_a_player_whose_city_was_skipped(text):
    assert "Zoé is left with no city" in refusal(f"game: rome\n{text}")


@pytest.mark.parametrize(
    "text",
    [
        "game: rome\nplayer: Zoé\nfarm, R2, market\nbains, maison, puits",
        "game: rome\nplayer: Zoé\nferme   maison marché\nbaths   R3     aqueduct",
        "game: rome\nplayer: Zoé\nfarm, R2, market, R3, R3\nthermes, maison, arena",
        "game: sprawlopolis\nP, Ins, Cew\nCew, Rnw, P\nvert, bleu, gris",
        "game: urbo\njaune, rouge, bleu\nvert, vert, gris\nplayer: Zoé\nhand:",
    ],
)
def test_a_skipped_line_that_is_laid_out_like_a_row(text):
    assert "looks like a row of the city" in refusal(text)


@pytest.mark.parametrize("remark", ["See you next week", "Cheers, Ben", "# thermes, maison, aqueduc, ferme"])
@pytest.mark.parametrize("row", ["farm R2 market arena", "farm, R2, market, arena"])
def test_a_remark_next_to_a_grid_is_no_row(row, remark):
    table = f"game: rome\nplayer: Ada\n{row}"
    assert citydeck.score(f"{table}\n{remark}")["code"] == citydeck.score(table)["code"]


def test_with_nothing_skipped_a_player_may_have_no_city():
    assert citydeck.score("game: rome\nplayer: Ada\ncoins: 3")["results"][0]["total"] == 3


def test_the_names_on_the_german_cards_are_read():
    german, english = (
        citydeck.score(f"game: rome\nplayer: Jörg\n{rows}")
        for rows in ("Gemüsehof, Häuschen, Markt\nTherme, Stadthaus, Aquädukt", "farm R2 market\nbaths R3 aqueduct")
    )
    assert german == english
