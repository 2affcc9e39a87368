"""The booklet, cut out and folded from its rendered sheets; how full the pages are; and the picture of the pieces."""

import re
from functools import partial

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pnp.draw.codes import draw_qr
from pnp.draw.pen import Box, Look, Pen
from pnp.export.pdf import Job, Order, kit_document
from pnp.layout.pages import Document, Setup
from pnp.layout.pagination import Flowable, paginate, placed
from pnp.layout.paper import PAPERS
from pnp.layout.pieces import CARD_SIZES
from pnp.sheets.rulebook import add_booklet, booklet_pages
from scorer.database.load import load
from scorer.languages.files import load_language
from scorer.reading.tables import Overrides, read_text
from tests.helpers import GAMES
from tests.paper import kit, picture, text_of

PER_MM = 4


def folded(document):
    """Each page's picture as a reader meets it. It does with the sheets what their maker would do."""
    setup, sheets = document.setup, pypdfium2.PdfDocument(document.pen.finish())
    width, height = setup.paper.size
    leaves = []
    for number, cuts in document.cuts.items():
        front = picture(sheets[number - 1], PER_MM * 25.4)
        if setup.duplex:
            back, across = picture(sheets[number], PER_MM * 25.4), setup.layout == "duplex-long"
        else:  # The sheet is folded down the line that leaves every cut on one side of it.
            back, across = front, max(box.right for box, _ in cuts.pieces) < width / 2
            assert across or max(box.bottom for box, _ in cuts.pieces) < height / 2
        behind = back.transpose(Image.FLIP_LEFT_RIGHT if across else Image.FLIP_TOP_BOTTOM)  # Seen through the paper.
        for box, _ in cuts.pieces:
            cut = [round(PER_MM * edge) for edge in (box.x, box.y, box.right, box.bottom)]
            outside, inside = (
                side.crop(cut).rotate(-90 * (box.height > box.width), expand=True) for side in (front, behind)
            )
            leaves.append((halves(outside), halves(inside.transpose(Image.FLIP_LEFT_RIGHT))))
    down = [page for outside, inside in leaves for page in (outside[1], inside[0])]
    return down + [page for outside, inside in reversed(leaves) for page in (inside[1], outside[0])]


def halves(side):
    return [side.crop((x, 0, x + side.width // 2, side.height)) for x in (0, side.width // 2)]


@pytest.mark.parametrize("layout", ["duplex-long", "duplex-short", "fold", "fronts"])
@pytest.mark.parametrize(("paper", "size"), [("a4", "poker"), ("letter", "poker"), ("a3", "bridge"), ("a4", "mini")])
def test_the_folded_booklet_has_its_pages_in_order_and_upright(paper, size, layout):
    document = Document("Test", Setup(PAPERS[paper], layout, CARD_SIZES[size]), Look())

    def page(number, bled):
        draw_qr(document.pen, f"page {number}", 5, 5, 21)

    add_booklet(document, [partial(page, number) for number in range(1, 21)])
    read = [symbol for page in folded(document) for symbol in zxingcpp.read_barcodes(page)]
    assert [symbol.text for symbol in read] == [f"page {number}" for number in range(1, 21)]
    corners = [(symbol.position.top_left.x, symbol.position.top_left.y) for symbol in read]
    assert np.allclose(corners, 5 * PER_MM, atol=2)


def longest_gap(page):
    """The highest band of bare paper, as a share of the picture's height."""
    inked = np.flatnonzero(np.asarray(page.convert("RGB")).min(axis=(1, 2)) < 250)
    return np.diff([0, *inked, page.height]).max() / page.height


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "language"), [("a4", "de"), ("letter", "en")])
@pytest.mark.parametrize("game", GAMES)
def test_no_page_of_the_rules_is_half_empty(game, paper, language):
    look = Look(language=load_language(language, load()))
    job = Job(load().game(game), load(), Order(only="booklet"), Setup(PAPERS[paper], "duplex-long"), look)
    booklet = [page.crop((8, 8, page.width - 8, page.height - 8)) for page in folded(kit_document(job))]
    document = kit_document(job._replace(order=Order(only="rules")))
    sheets, numbers = pypdfium2.PdfDocument(document.pen.finish()), document.parts[document.pen.say("rules")]
    large = [picture(sheets[number - 1], 50) for number in numbers]
    assert max(map(longest_gap, booklet + large)) < 1 / 3


@pytest.mark.parametrize("game", GAMES)
def test_the_booklet_has_every_word_of_the_large_rules(game):
    def words(part):
        pages = [page for page in kit(game, order=Order(only=part)) if "· Rules" in text_of(page)]
        return {*re.findall(r"[A-Za-z]+", text_of(*pages))}

    assert words("rules") - words("booklet") <= {"Building", "Effect"}  # The heads of a table's outer columns.


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_longest_words_fit_the_smallest_booklet_and_box(game):
    look = Look(language=load_language("de", load()))
    for part in "booklet", "box":
        pages = kit(game, order=Order(only=part), look=look, card_size=CARD_SIZES["mini"])
        assert "KI-Modell" in text_of(*pages)


@given(st.lists(st.tuples(st.floats(1, 40), st.floats(0, 5), st.floats(0, 20)), min_size=8, max_size=40))
def test_pages_keep_every_block_in_order_and_inside(measures):
    flowables = [Flowable(height, None, space, grow=grow, shrink=height / 10) for height, space, grow in measures]
    pages = paginate(flowables, 80, multiple=4, others=2).pages
    assert ([flowable for page in pages for flowable in page], len(pages) % 4) == (flowables, 2)
    for page in pages:
        edges = [edge for _, box in placed(page, Box(0, 0, 50, 80)) for edge in (box.y, box.bottom)]
        assert edges == sorted(edges) and edges[-1] < 80.001


@pytest.mark.parametrize(
    ("game", "totals", "counts"),
    [
        ("sprawlopolis", ["Cards: 18", "Player aids: 4"], [1] * 18 + [4]),
        ("urbo", ["Cards: 60", "Player aids: 5"], [2] * 30 + [5]),
    ],
)
def test_the_second_page_pictures_and_counts_the_pieces(game, totals, counts):
    text = text_of(kit(game)[1])
    assert [total for total in totals if total not in text] == []
    assert [int(count) for count in re.findall(r"× (\d+)(?!\S| square| cards)", text)] == counts


def test_the_back_cover_names_the_page_that_has_each_heading():
    pen = Pen(Look())
    for page in booklet_pages(pen, read_text("deck: citydeck", load(), Overrides("rome")), CARD_SIZES["poker"]):
        pen.start_page(CARD_SIZES["poker"])
        page(Box(0, 0, *CARD_SIZES["poker"]))
        pen.end_page()
    texts = [text_of(page) for page in pypdfium2.PdfDocument(pen.finish())]
    for heading, words in ("Two players", "Play white and brown"), ("Final score", "After the last round, add"):
        assert words in texts[int(re.search(rf"{heading} (\d+)", texts[-1])[1]) - 1]
