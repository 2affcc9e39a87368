"""Shared cuts, cut lines, boxes, and pictures for services and the simulator, measured from what is written."""

import itertools
import json
from pathlib import Path
from xml.etree import ElementTree

import cv2
import ezdxf
import numpy as np
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pnp.export.cut_lines import as_svg
from pnp.export.pdf import Order
from pnp.export.tabletop import tts_grid
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from pnp.layout.pieces import CARD_SIZES
from pnp.layout.tuck_box import Net, Stock
from pnp.sheets.box import boxes_for
from tests.helpers import GAMES, extension, run
from tests.paper import codes, kit, picture, text_of
from tests.pnp.test_layout import BACK, FRONT, PAPER_MM, found, laid, marks_on, mirrored, printed

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(("paper", "layout", "bleed"), [("letter", "duplex-long", 0), ("a4", "duplex-short", 3)])
def test_nine_cards_share_their_cuts(paper, layout, bleed):
    front, back = printed(paper, layout, 9, gutter=0, bleed=bleed)
    size, sides, backs = PAPER_MM[paper], found(front), found(back)
    marks = list(marks_on(front))
    xs = sorted({round(x1, 1) for x1, _, x2, _, _ in marks if x1 == x2})
    ys = sorted({round(y1, 1) for _, y1, _, y2, _ in marks if y1 == y2})
    assert len(marks) == 16  # Eight strokes cut nine cards.
    assert np.allclose(np.diff(xs), 63.5, atol=0.11) and np.allclose(np.diff(ys), 88.9, atol=0.11)
    outer = max(bleed, 1)
    for card in range(9):
        row, column = divmod(card, 3)
        box = sides[card, FRONT]
        edges = (
            xs[column] - outer * (column == 0),
            ys[row] - outer * (row == 0),
            xs[column + 1] + outer * (column == 2),
            ys[row + 1] + outer * (row == 2),
        )
        assert np.allclose((box.x, box.y, box.right, box.bottom), edges, atol=0.12)
        assert np.allclose(mirrored(box.centre, size, layout == "duplex-long"), backs[card, BACK].centre, atol=0.1)
    for x1, y1, x2, y2, _ in marks:
        assert x2 < xs[0] - outer or x1 > xs[-1] + outer or y2 < ys[0] - outer or y1 > ys[-1] + outer
        assert min(x1, y1, size[0] - x2, size[1] - y2) >= 4
        assert x2 - x1 + y2 - y1 > 0.99


def test_sprawlopolis_takes_two_sheets_of_letter_and_says_what_margin_that_needs(here):
    said = run("print", "sprawlopolis", "--only", "cards", "--paper", "letter", "--gutter", 0).stdout
    assert "on 2 sheets of Letter" in said
    assert "4 mm from the edge" in said


def test_a_folded_sheet_keeps_both_ends_of_each_shared_cut():
    page = printed("a4", "fold", 4, gutter=0)[0]
    on_the_front = [(x1, y1) for x1, y1, _, y2, _ in marks_on(page) if y1 == y2 and x1 < 103]
    assert (len({y for _, y in on_the_front}), len(on_the_front)) == (5, 10)


def test_a_gutter_of_ones_own():
    sides = found(printed("a4", "fronts", 2, gutter=8)[0])
    assert sides[1, FRONT].x - sides[0, FRONT].right == pytest.approx(8, abs=0.1)


def test_tokens_share_their_cuts():
    [page] = kit("rome", layout="fronts", order=Order(only="tokens", select="coin-1-1,coin-1-2,coin-1-3"))
    xs = sorted({round(x1, 2) for x1, _, x2, _, _ in marks_on(page) if x1 == x2})
    assert np.allclose(np.diff(xs), [18] * 3)


@pytest.mark.parametrize(("paper", "layout"), [("a4", "duplex-long"), ("letter", "fold")])
def test_cut_lines_lie_on_the_printed_cards(paper, layout):
    document = laid(paper, layout, 3, bleed=2)
    root = ElementTree.fromstring(as_svg(document.cuts[1], PAPERS[paper]))
    width, height = PAPER_MM[paper]
    assert [*map(root.get, ("width", "height", "viewBox"))] == [f"{width}mm", f"{height}mm", f"0 0 {width} {height}"]
    sides = found(pypdfium2.PdfDocument(document.pen.finish())[0])
    cuts = [[float(cut.get(key)) for key in ("x", "y", "width", "height", "rx")] for cut in root.iter(f"{SVG}rect")]
    assert np.allclose(cuts, [(*sides[card, FRONT].grown(-2), 3) for card in range(3)], atol=0.1)


def test_a_dxf_reader_finds_the_same_lines_as_the_svg_has(here):
    run("print", "sprawlopolis", "--paper", "a4", "--cut-lines")
    cards, *_, box = sorted(here.glob("output/*.dxf"))

    def lines(path, layer):
        drawing = ezdxf.readfile(path)
        assert not drawing.audit().has_errors
        assert (drawing.dxfversion, b"$INSUNITS" in path.read_bytes()) == ("AC1009", False)  # R12 has no such variable.
        found = drawing.modelspace().query(f"POLYLINE[layer=='{layer}']")
        assert {line.is_closed for line in found} == {layer != "FOLD"}
        return [np.array([(x, 297 - y) for x, y, _ in line.points()]) for line in found]

    rectangles = ElementTree.parse(cards.with_suffix(".svg")).iter(f"{SVG}rect")
    corners = [(float(cut.get("x")), float(cut.get("y")), 63.5, 88.9) for cut in rectangles]
    assert np.allclose([(*cut.min(axis=0), *np.ptp(cut, axis=0)) for cut in lines(cards, "CUT")], corners, atol=0.01)
    assert np.ptp(lines(cards, "PAGE")[0], axis=0).tolist() == [210, 297]
    net = " ".join(shape.get("points", "") for shape in ElementTree.parse(box.with_suffix(".svg")).iter())
    assert np.allclose(
        np.concatenate(lines(box, "CUT") + lines(box, "FOLD")).ravel(), np.array(net.split(), float), atol=0.01
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "inside"),
    [
        ("sprawlopolis", (63.5, 88.9, 22 * 0.32)),  # With its four player aids.
        ("urbo --thickness 0.25 --sleeved", (66.5, 92, 65 * 0.4)),
        ("rome --paper letter", (63.5, 88.9, (94 + 26) * 0.32)),  # The other pieces get the room of 26 cards.
        ("rome --size mini --thickness 0.2", (44.45, 88.9, (94 + 37) * 0.2)),  # As high as a strip is long.
    ],
)
def test_the_box_fits_its_cards(here, arguments, inside):
    """The cut lines give the folds, and the rendered page must have ink along every one of them."""
    game = arguments.split()[0]
    run("print", *arguments.split(), "--only", "booklet", "--cut-lines", "--out", "booklet")
    leaves = [cut for path in here.glob("booklet/*.svg") for cut in ElementTree.parse(path).iter(f"{SVG}rect")]
    short, long = sorted(float(leaves[0].get(side)) for side in ("width", "height"))
    assert long / 2 < inside[0] and short < inside[1]
    inside = (*inside[:2], inside[2] + len(leaves) * 4 * 0.1 + 0.5)  # Folded, of doubled paper, with a staple.
    run("print", *arguments.split(), "--only", "box", "--cut-lines", "--ink", "low")
    root = ElementTree.parse(here / f"output/{game}-cut-01.svg").getroot()
    outline, *folds = (np.array(e.get("points").split(), float).reshape(-1, 2) for e in root.iter() if e.get("points"))
    pixels = np.asarray(picture(pypdfium2.PdfDocument(here / f"output/{game}.pdf")[0], 508))

    def inked(start, end):
        x, y = (np.linspace(start, end, 200) * 20).astype(int).T
        return (pixels[y, x].max(axis=1) < 110).mean()

    assert all(inked(*pair) > 0.95 for pair in itertools.pairwise([*outline, outline[0]]))
    assert all(0.35 < inked(*fold) < 0.8 for fold in folds)
    assert outline.min() > 5
    upright, level = folds[-4:], folds[:-4]
    along = int(upright[0][0, 0] == upright[0][1, 0])
    back, side, front = np.abs(np.diff([fold[0, 1 - along] for fold in upright]))
    lid, height = sorted(np.diff(sorted({fold[0, along] for fold in level})))
    base = np.ptp(outline[:, along]) - height - lid - 14  # The lid's tuck.
    far = np.abs(outline[:, 1 - along] - upright[0][0, 1 - along]).max() - back - side - front
    assert np.allclose([back, side, side, side], [front, far, lid, base], atol=0.01)
    assert all(1 <= room <= 2 for room in np.subtract((front, height, side), inside))


@given(st.integers(1, 400), st.floats(0.05, 3), st.booleans(), st.sampled_from([*CARD_SIZES.values()]))
def test_boxes_hold_every_card_and_fit_the_paper(cards, thickness, sleeved, size):
    stock = Stock(thickness, sleeved)
    boxes = boxes_for(cards, Setup(PAPERS["letter"], card_size=size), stock)
    assert (sum(boxes), max(boxes) - min(boxes) <= 1) == (cards, True)
    short, long = sorted(Net.around(max(boxes), size, stock).size)
    assert short <= 215.9 - 10 and long <= 279.4 - 10


@pytest.mark.parametrize(("service", "pixels", "bleed"), [("mpc", (822, 1122), 36), ("tgc", (825, 1125), 37.5)])
def test_a_services_pictures(here, service, pixels, bleed):
    said = run("print", "sprawlopolis", "--format", "png", "--service", service, "--select", 14, "--no-marks").stdout
    assert "second-hand" in said
    front, back = (Image.open(here / f"output/sprawlopolis/14-{side}.png") for side in ("front", "back"))
    assert front.size == back.size == pixels
    assert np.asarray(front)[[0, -1]].min(axis=2).max() < 240  # Art to the very edge.
    band = np.nonzero(np.asarray(back)[round(bleed) + 60].max(axis=1) < 100)[0]  # The title's, 3 mm inside the trim.
    assert (band.min(), pixels[0] - 1 - band.max()) == pytest.approx((bleed + 3 / 25.4 * 300,) * 2, abs=1.5)


@pytest.mark.slow
def test_the_simulators_sheets_and_saved_object(here):
    run("print", "rome", "--format", "tts", "--dpi", 20)
    folder = here / "output" / "rome"
    objects = json.loads((folder / "rome.json").read_text())["ObjectStates"]
    decks = [thing for thing in objects if thing["Name"] == "DeckCustom"]
    assert [len(deck["DeckIDs"]) for deck in decks] == [2, 2, 2, 2, 14, 22, 18, 18, 6, 8]
    assert sorted(id for deck in decks for id in deck["DeckIDs"]) == [*range(100, 169), *range(200, 225)]
    for deck in decks:
        assert [card["CardID"] for card in deck["ContainedObjects"]] == deck["DeckIDs"]
        for id in deck["DeckIDs"]:
            sheet = deck["CustomDeck"][str(id // 100)]
            assert id % 100 < sheet["NumWidth"] * sheet["NumHeight"] - 1
    for sheet in decks[7]["CustomDeck"].values():
        pixels = np.asarray(Image.open(sheet["FaceURL"].removeprefix("file:///")))
        assert pixels.shape[:2] == (70 * sheet["NumHeight"], 50 * sheet["NumWidth"])
        assert pixels[-70:, -50:].std() > 30  # What others see of a card in hand.
    tiles = [thing["CustomImage"] for thing in objects if thing["Name"] == "Custom_Tile"]
    assert len(tiles) == 6 + 96 + 8
    assert all(Path(tile["ImageURL"].removeprefix("file:///")).is_file() for tile in tiles)
    assert all(c <= 10 and r <= 7 and c * r > count for count in range(1, 70) for c, r in [tts_grid(count)])


@pytest.mark.parametrize(
    ("part", "bookmarks"),
    [
        ("rules", ["Cards", "Rules"]),
        ("sheets", ["Score sheet", "Score pad"]),
        ("tokens", ["Action strips", "Tokens", "Standees"]),
    ],
)
def test_only_one_part(part, bookmarks):
    assert [mark.get_title() for mark in kit("rome", order=Order(only=part)).get_toc()] == bookmarks


def test_a_part_does_not_replace_the_whole_kit_in_any_language(here):
    run("print", "urbo", "--language", "de")
    assert "urbo-box.pdf" in run("print", "urbo", "--only", "box").stdout
    assert "Faltschachtel" in text_of(*pypdfium2.PdfDocument(here / "output/urbo.pdf"))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_cards_code_can_be_a_link_or_left_out(here, game):
    def read(*flags):
        run("print", game, "--select", 1, "--layout", "fold", *flags)
        return [symbol.text for symbol in codes(pypdfium2.PdfDocument(here / f"output/{game}.pdf")[0], 300)]

    [id] = read()
    assert read("--url", "https://example.org/citydeck/") == [f"https://example.org/citydeck/#{id}"]
    assert run("rules", f"https://example.org/citydeck/#{id}").exit_code == 0
    assert read("--no-codes") == []


def test_urbos_sheet_and_pad_seat_eight(here):
    def rules_across(page, x):
        column = np.asarray(picture(page, 127))[: 5 * 280, 5 * x].min(axis=1) < 225
        return np.nonzero(column[1:] & ~column[:-1])[0] / 5

    sheet, pad = kit("urbo", order=Order(only="sheets"))
    assert sum(44 < y < 113 for y in rules_across(sheet, 55)) == 1 + 8 + 1
    assert text_of(pad).count("Player") == 4
    assert len(rules_across(pad, 100)) == 4 * (1 + 8 + 1)
    run("sheet", "urbo", "--pad")
    assert "Game 4" in text_of(*pypdfium2.PdfDocument(here / "output/urbo-pad.pdf"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("urbo --only tokens", "there are none"),
        ("--service mpc", "needs --format png"),
        ("--service mpc --format png --bleed 3", "Leave out"),
        ("--only booklet --format png", "needs --format pdf"),
        ("urbo --only booklet --select 1", "Leave it out"),
        ("--only box --format png", "needs --format pdf"),
        ("--cut-lines --format tts", "need --format pdf"),
        ("--gutter nan", "millimetres"),
        ("rome --only tokens --select 3", "none to print"),
        ("--language klingon", "Give de or en, or a file"),
    ],
)
def test_flags_that_do_not_go_together(here, arguments, words):
    result = run("print", *arguments.split())
    assert (result.exit_code, words in result.stderr, [*here.iterdir()]) == (2, True, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "marks"),
    [
        (["sprawlopolis"], 0),
        (["sprawlopolis", "--marks"], 5),
        (["sprawlopolis", "--deck", "citydeck"], 5),
        (["sprawlopolis", "--deck", "citydeck", "--no-marks"], 0),
        (["rome"], 0),
        (["rome", "--marks"], 1),
    ],
)
def test_marks_are_printed_where_they_are_needed_or_asked_for(here, arguments, marks):
    run("print", *arguments, "--select", 1, "--layout", "fold")
    page = np.asarray(picture(pypdfium2.PdfDocument(here / f"output/{arguments[0]}.pdf")[0], 150))
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_1000))
    assert len([quad for quad in detector.detectMarkers(page)[0] if np.ptp(quad[0, :, 0]) > 45]) == marks


def test_a_game_known_at_second_hand_prints_no_cards(here):
    cards = "--cards", extension(here, "sprawlopolis: {ruleset: {second-hand: Nobody has seen these cards.}}")
    assert "Nobody has seen" in run("print", "sprawlopolis", *cards).stdout
    document = pypdfium2.PdfDocument(here / "output/sprawlopolis.pdf")
    assert [mark.get_title() for mark in document.get_toc()] == ["Rules", "Score sheet", "Score pad"]
    assert "It has no cards. Nobody has seen" in text_of(document[0])
    for flags in "--only cards", "--only box", "--only booklet", "--format png", "--select 3":
        assert "Nobody has seen" in run("print", "sprawlopolis", *cards, *flags.split()).stderr
    assert "sprawlopolis" not in run("print", "--only", "sheets", *cards).stdout
