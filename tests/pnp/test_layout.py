"""Every paper and layout, rendered and measured."""

import itertools
from functools import partial
from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from pnp.draw.pen import Box, Look
from pnp.draw.raster import pngs, rendered
from pnp.layout.pages import Document, Setup
from pnp.layout.paper import PAPERS, local_paper
from pnp.layout.pieces import CARD, CARD_SIZES, POKER, Piece, Side
from pnp.sheets.calibration import calibration_pdf
from tests.paper import MM, letters, picture, text_of

PAPER_MM = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
LAYOUTS = ("duplex-long", "duplex-short", "fold", "fronts")
FRONT, BACK = 200, 100  # Blue channels: red tells which card it is.


def draw(number, blue, pen, bleed):
    pen.rect(CARD.grown(bleed), f"#{20 + 10 * number:02x}01{blue:02x}")
    pen.rect((26.75, 5, 10, 10), f"#{20 + 10 * number:02x}02{blue + 1:02x}")


def laid(paper, layout, count=20, bleed=0, **setup):
    """Plain test cards, each side in a colour of its own, with a patch at its top."""
    document = Document("Test", Setup(PAPERS[paper], layout, bleed=bleed, **setup), Look())
    pieces = [Piece(str(n), str(n), Side(partial(draw, n, FRONT)), Side(partial(draw, n, BACK))) for n in range(count)]
    document.add_pieces("Cards", pieces, lambda count: None)
    return document


def printed(*arguments, **setup):
    return pypdfium2.PdfDocument(laid(*arguments, **setup).pen.finish())


def packed(page, **options):
    """A rendering with each pixel as one number, 0xRRGGBB."""
    bitmap = page.render(prefer_bgrx=True, **options)
    return bitmap.to_numpy().view("<u4")[..., 0] & 0xFFFFFF


def extent(mask):
    """The left, top, right and bottom of what is set, in pixels."""
    columns, rows = (np.flatnonzero(mask.any(axis=axis)) for axis in (0, 1))
    return np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1])


def found(page, dpi=50):
    """By (card, blue): the box of that colour in millimetres. Edges are refined on a finer rendering."""
    keys, boxes = packed(page, scale=dpi / 72), {}
    for key, count in zip(*np.unique(keys[:, ::2], return_counts=True), strict=True):
        if count > 50 and key & 0xFFFF in (256 + FRONT, 256 + BACK, 513 + FRONT, 513 + BACK):
            boxes[(int(key >> 16) - 20) // 10, key & 255] = refined(page, extent(keys == key) * 25.4 / dpi, key)
    return boxes


def refined(page, rough, key, per_mm=50):
    """Measures across and down one thin strip each, at 50 pixels to the millimetre."""
    width, height = (side / MM for side in page.get_size())
    left, top, right, bottom = rough
    edges = []
    for strip, axis in (
        ((left - 1, top + 1, right + 1, top + 1.1), 0),
        ((left + 1, top - 1, left + 1.1, bottom + 1), 1),
    ):
        crop = np.array([strip[0], height - strip[3], width - strip[2], strip[1]]) * MM
        along = np.flatnonzero((packed(page, scale=per_mm / MM, crop=tuple(crop)) == key).any(axis=axis))
        edges.append((strip[axis] + along.min() / per_mm, strip[axis] + (along.max() + 1) / per_mm))
    (left, right), (top, bottom) = edges
    return Box(left, top, right - left, bottom - top)


def mirrored(point, size, across):
    return (size[0] - point[0], point[1]) if across else (point[0], size[1] - point[1])


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "layout"), [*itertools.product(PAPER_MM, LAYOUTS)])
def test_size_backs_and_margins(paper, layout):
    size, document = PAPER_MM[paper], printed(paper, layout)
    sides = {}
    for number, page in enumerate(document):
        assert np.allclose(np.array(page.get_size()) / MM, size, atol=0.01)
        sides |= {key: (number, box) for key, box in found(page).items()}
        inked = extent(page.render(scale=5 / MM, grayscale=True).to_numpy() < 252) / 5
        assert (inked[:2] >= 5 - 0.2).all() and (inked[2:] <= np.subtract(size, 5 - 0.2)).all()
        assert "50 mm" in text_of(page)
        assert {"duplex-long": "long edge", "duplex-short": "short edge"}.get(layout, "no flip") in text_of(page)
    assert len(sides) == 20 * (2 if layout == "fronts" else 4)
    for card in range(20):
        page, front = sides[card, FRONT]
        assert np.allclose(sorted(front[2:]), (63.5, 88.9), atol=0.1)
        if layout == "fronts":
            continue
        back_page, back = sides[card, BACK]
        assert np.allclose(back[2:], front[2:], atol=0.1)
        assert (back_page, page % 2) == (page + 1, 0) if layout != "fold" else back_page == page
        across = layout == "duplex-long" or (layout == "fold" and abs(front.y - back.y) < 1)
        assert np.allclose(mirrored(front.centre, size, across), back.centre, atol=0.1)
        # The two sides' tops lie back to back, so the back is the right way up.
        assert np.allclose(
            mirrored(sides[card, FRONT + 1][1].centre, size, across),
            sides[card, BACK + 1][1].centre,
            atol=0.1,
        )


@pytest.mark.parametrize(("paper", "cards"), [("a4", 9), ("letter", 8), ("a3", 18), ("legal", 10), ("tabloid", 16)])
def test_cards_to_a_sheet(paper, cards):
    assert len(found(printed(paper, "duplex-long")[0])) == 2 * cards


@pytest.mark.parametrize(("name", "inches"), [("bridge", (2.25, 3.5)), ("mini", (1.75, 2.5))])
def test_card_sizes(name, inches):
    box = found(printed("a4", "fronts", 1, card_size=CARD_SIZES[name])[0])[0, FRONT]
    assert np.allclose(sorted(box[2:]), np.array(inches) * 25.4, atol=0.1)


def marks_on(page):
    """The black strokes of the page's forms, ruler apart: their ends in millimetres, and their widths in points."""
    raw = pypdfium2.raw
    for shape in page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH]):
        width, x, y = (raw.ctypes.c_float() for _ in range(3))
        raw.FPDFPageObj_GetStrokeWidth(shape, width)
        points = []
        for at in range(raw.FPDFPath_CountSegments(shape)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(shape, at), x, y)
            points.append((x.value, y.value))
        if shape.level == 1 and min(min(point) for point in points) > 0:
            yield from ((*start, *end, width.value * MM) for start, end in zip(points[::2], points[1::2], strict=True))


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize(("paper", "layout"), [("a4", "duplex-long"), ("letter", "duplex-short"), ("a4", "fold")])
def test_crop_marks_keep_off_the_cards_and_every_card_has_its_own(paper, layout, bleed):
    page = printed(paper, layout, bleed=bleed)[0]
    cards = [box for (_, blue), box in found(page).items() if blue in (FRONT, BACK)]
    marks = list(marks_on(page))
    for printed_box in cards:
        trim = printed_box.grown(-bleed)
        assert np.allclose(sorted(trim[2:]), POKER, atol=0.1)
        for x1, y1, x2, y2, points in marks:
            assert points >= 0.25
            assert x2 < printed_box.x or x1 > printed_box.right or y2 < printed_box.y or y1 > printed_box.bottom
        # Each cut has a mark at both of its ends right beside this card, so earlier cuts cannot take them away.
        for x, y in itertools.product((trim.x, trim.right), (trim.y, trim.bottom)):
            near = [m for m in marks if min(np.hypot(m[0] - x, m[1] - y), np.hypot(m[2] - x, m[3] - y)) < bleed + 0.5]
            assert sorted({abs(m[0] - m[2]) < 0.01 for m in near}) == [False, True]
            assert min(np.hypot(m[0] - m[2], m[1] - m[3]) for m in near) >= 1


@pytest.mark.parametrize(("paper", "layout"), [("a4", "duplex-long"), ("letter", "duplex-short"), ("a4", "fold")])
def test_by_default_bleed_fills_the_gutters_and_no_card_moves(paper, layout):
    bare, filled = (printed(paper, layout, bleed=bleed) for bleed in (0, None))
    assert len(filled) == len(bare)
    assert {mark[:4] for mark in marks_on(filled[0])} == {mark[:4] for mark in marks_on(bare[0])}
    for number in 0, 1:
        pixels = packed(filled[number], scale=10 / MM)
        assert (extent(pixels != 0xFFFFFF)[:2] >= 49).all()
        for (card, blue), trim in found(bare[number]).items():
            if blue in (FRONT, BACK):
                left, top, width, height = (round(10 * length) for length in trim.grown(1.2))
                own = pixels[top : top + height, left : left + width] >> 16 == 20 + 10 * card
                assert own[20:-20].all() and own[:, 20:-20].all()  # Only the corners have marks.
                assert own[13:-13, 13:-13].all()
                assert own.all() == (number == 1 and layout != "fold")  # A back has none, which a shift would show.


def test_a_white_line_parts_the_fronts_but_not_the_backs():
    front, back = (packed(page, scale=10 / MM) for page in printed("a4", "duplex-long", 9, bleed=None))
    # Three cards and two gutters of 3 mm are centred on 210 mm, so the gutters' middles are 33.25 mm from the centre.
    assert [*np.flatnonzero(np.diff(front[600, 100:2000] == 0xFFFFFF))[::2] + 102] == pytest.approx([717, 1382], abs=2)
    assert (back[600, 100:2000] != 0xFFFFFF).all()


def test_tokens_that_share_their_cuts_have_a_cross_at_each_corner_of_their_fronts():
    side = Side(lambda pen, bleed: pen.rect(Box(0, 0, 18, 18).grown(bleed), "#ffcc00"))
    document = Document("Test", Setup(PAPERS["a4"], "duplex-long"), Look())
    document.add_pieces("Tokens", [Piece(str(n), str(n), side, side, (18, 18)) for n in range(20)], lambda count: None)
    front, back = (packed(page, scale=20 / MM) for page in pypdfium2.PdfDocument(document.pen.finish()))
    for box, _ in document.cuts[1].pieces:
        for x, y in itertools.product((box.x, box.right), (box.y, box.bottom)):
            assert (front[round(20 * y), round(20 * x)], back[round(20 * y), round(20 * (210 - x))]) == (0, 0xFFCC00)


@pytest.mark.parametrize("layout", ["duplex-long", "duplex-short"])
def test_the_back_offset_moves_only_the_backs(layout):
    plain, moved = (printed("a4", layout, 1, back_offset=offset) for offset in ((0, 0), (1.5, -2)))
    assert found(plain[0]) == found(moved[0])
    assert np.allclose(
        np.subtract(found(moved[1])[0, BACK].centre, found(plain[1])[0, BACK].centre), (1.5, -2), atol=0.05
    )


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["duplex-long", "duplex-short"])
def test_the_calibration_pages_reading_cancels_a_printers_shift(layout):
    """A simulated printer puts the back 3 mm right and 2 mm up; the cross is read against the printed numbers."""
    front, back = pypdfium2.PdfDocument(calibration_pdf(Setup(PAPERS["a4"], layout)))
    dark = np.asarray(picture(front, 254)).max(axis=2)[1000:2000, 500:1600] < 100
    cross = mirrored(
        (50 + dark.sum(axis=0).argmax() / 10, 100 + dark.sum(axis=1).argmax() / 10),
        (210, 297),
        layout == "duplex-long",
    )
    characters = [character for character in back.get_textpage().get_text_range() if character.strip()]
    boxes = letters(back)
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2 + (3, -2)
    for axis, shift in enumerate((3, -2)):
        on_scale = (abs(centres[:, axis] - cross[axis]) < 16) & (
            abs(abs(centres[:, 1 - axis] - cross[1 - axis]) - 44) < 6
        )
        scale = [(centres[at, axis], characters[at]) for at in np.nonzero(on_scale)[0]]
        zero = next(
            place for (place, c), (_, before) in zip(scale[1:], scale, strict=False) if c == "0" and before == "5"
        )
        assert all((place > zero) == (c == "+") for place, c in scale if c in "+−")
        assert cross[axis] - zero == pytest.approx(-shift, abs=0.25)


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "Letter"),
        ({"LANG": "fr_CA"}, "Letter"),
        *(({"LANG": f"Spanish_{land}.1252"}, "Letter") for land in ("Colombia", "Chile", "Puerto Rico", "El Salvador")),
        *(({"LANG": f"Spanish_{land}.1252"}, "Letter") for land in ("Costa Rica", "Guatemala", "Nicaragua", "Panama")),
        ({"LANG": "Spanish_Bolivarian Republic of Venezuela.1252"}, "Letter"),
        ({"LANG": "English_Belize.1252"}, "Letter"),
        ({"LANG": "Filipino_Philippines.1252"}, "Letter"),
        ({"LANG": "Spanish_Spain.1252"}, "A4"),
        ({"LANG": "en_GB.UTF-8"}, "A4"),
        ({"LANG": "en_US", "LC_PAPER": "de_DE"}, "A4"),
    ],
)
def test_the_default_paper_follows_the_locale(monkeypatch, settings, paper):
    for name in "LC_ALL", "LC_PAPER", "LANG":
        monkeypatch.setenv(name, settings.get(name, ""))
    assert local_paper().name == paper


def test_each_png_holds_its_own_drawing_also_where_some_are_alike():
    drawings = [(size, partial(draw, number, FRONT, bleed=0)) for number, size in enumerate([POKER, POKER, (40, 20)])]
    drawings += [drawings[1], drawings[0], ((40, 21), drawings[2][1])]
    files = [Image.open(BytesIO(file)) for file in pngs(drawings, Look(), 50)]
    assert [file.tobytes() for file in files] == [own.tobytes() for own in rendered(drawings, Look(), 50)]
    assert [round(file.info["dpi"][0]) for file in files] == [50] * 6
