"""The real kits, rendered and read back."""

import itertools
import re
from collections import Counter
from functools import partial
from io import BytesIO

import cv2
import numpy as np
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import citydeck
from benchmarks.ink import saving
from pnp.draw.pen import Box, Look, Pen
from pnp.draw.raster import rendered
from pnp.draw.text import Style, write
from pnp.export import pictures
from pnp.export.pdf import Job, Order, kit_document, kit_pdf
from pnp.layout.imposition import plan
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from pnp.layout.pieces import CARD_SIZES
from pnp.opolis.example import draw_badge
from pnp.rome.art import PICTURE, draw_building
from scorer.database.load import load
from tests.helpers import GAMES, database, deck_of, extension, wording_of
from tests.paper import MM, codes, kit, letters, picture, text_of

CARDS = Order(only="cards")
A4 = Setup(PAPERS["a4"], "duplex-long")
# The points on each card's example, worked from the rules. Card 4 has a table instead.
BADGES = (
    *("−1 +1", "+1 −1 −1", "+1 +1 +1 +1 −3", "", "+2", "+1 +1 +1 +1 −1 −1", "+1 +1 −2", "+1 +1 +1 −2", "+1 +1"),
    *("+1 +1 +1", "+2 +2", "+1 +1", "+3", "+1 +1 +1 +1", "+2", "+2", "+1 +1 +1", "+1 +1 +1 +1 +1 +1"),
)


def job(game, order=CARDS, setup=A4, look=Look()):
    return Job(load().game(game), load(), order, setup, look)


def ids(pages):
    return [symbol.text for page in pages for symbol in codes(page)]


@pytest.mark.slow
@pytest.mark.parametrize("size", CARD_SIZES)
def test_all_18_codes_read_at_200_dpi(size):
    assert sorted(ids(kit("sprawlopolis", order=CARDS, card_size=CARD_SIZES[size]))) == sorted(
        f"CITYDECK:2:SPRAWLOPOLIS:{n}" for n in range(1, 19)
    )


def test_a_second_reader_reads_a_cards_code():
    """ZXing writes them."""
    back = np.asarray(picture(kit("sprawlopolis", order=Order(select="7"))[1], 300))
    assert cv2.QRCodeDetector().detectAndDecode(back[1000:1250, 1640:1900].copy())[0] == "CITYDECK:2:SPRAWLOPOLIS:7"


def test_each_printed_example_shows_its_points_and_their_sum():
    pages = kit("sprawlopolis", order=CARDS)
    backs = re.findall(r"(.*?) Example: ([+−]?\d+) SPRAWLOPOLIS", text_of(pages[1], pages[3]))
    for card, badges, (text, total) in zip(deck_of("sprawlopolis").cards.values(), BADGES, backs, strict=True):
        rule = "0 −8 1 −5 2 −2 3 +1 4 +4 5+ +7 1 2" if card.number == 4 else wording_of(card)
        assert f"{card.number} {card.name}" in text and rule in text
        drawn = re.match(r"( [+−]\d)*", text.partition(card.ruling or rule)[2])[0].split()
        assert sorted(drawn) == sorted(badges.split()), card.number
        points = sum(int(badge.replace("−", "-")) for badge in drawn) if drawn else -2
        assert int(total.replace("−", "-")) == points == card.worked_example().points


def test_a_gain_and_a_loss_differ_in_grey():
    drawings = [((7, 7), partial(draw_badge, points=points, x=3.5, y=3.5)) for points in (1, -1)]
    gain, loss = (np.median(badge.convert("L")) for badge in rendered(drawings, Look(low_ink=True), 200))
    assert (gain > 200, loss < 100) == (True, True)


def test_the_urbo_kits_pieces():
    document = kit("urbo")
    cards = [text.split(":")[3] for text in ids(list(document)[2:16:2])]
    assert sorted(cards) == sorted(
        f"{use}{level}-{copy}" for use in "RICPS" for level in range(1, 7) for copy in (1, 2)
    )
    text, pieces = text_of(*document), text_of(*list(document)[2:18])
    assert (pieces.count("§"), pieces.count("Unofficial deck"), pieces.count("player aid")) == (60, 60, 2 * 5)
    for words in "City Council", "rock-paper-scissors", "Score sheet", "urbocity.com":
        assert words in text


@pytest.mark.slow
def test_the_rome_kits_pieces():
    document = kit("rome")
    cards = [text.split(":")[3] for text in ids(list(document)[2:22:2])]
    assert len(set(cards)) == 86
    assert {card for card in cards if "INFLUENCE" in card} == {f"INFLUENCE-{value}" for value in (3, 4, 6, 8, 10, 14)}
    fronts, backs = text_of(*list(document)[2:22:2]), text_of(*list(document)[3:22:2])
    decks = {"I": 14, "II": 22, "III": 18, "IV": 18}
    assert Counter(re.findall(r"(?<!deck )\b(?:I+|IV)\b", fronts)) == decks and "House card" not in fronts
    assert Counter(re.findall(r"(\S+) ROME", backs)) == {"Start": 8, **decks}
    starting = Counter(re.findall(r"Start ROME (\w+)", backs))
    assert starting == dict.fromkeys(("Purple", "Orange", "White", "Brown"), 2) and fronts.count("Start") == 8
    assert text_of(document[24]).count("Emperor") == text_of(document[25]).count("Emperor") == 6
    assert [text_of(*list(document)[20:24]).count(aid) for aid in ("A round", "Icons", "Two emissaries")] == [4] * 3
    coins, points = Counter({"1": 27, "5": 6, "10": 6}), Counter({"1": 9, "3": 5, "5": 4})
    assert Counter(text_of(document[26]).partition("on its corners.")[2].split()) == coins + points
    kinds = Counter(piece.alias for piece in job("rome", Order(only="tokens")).pieces)
    assert (kinds["brick"], kinds["influence-token"]) == (6, 33)
    faces = Counter(text_of(document[28]).partition("to pack.")[2].split())
    assert faces == {"Purple": 2, "Orange": 2, "White": 4, "Brown": 4, "Emperor": 2, "First": 2}
    assert [mark.get_title() for mark in document.get_toc()] == [
        "Start here",
        "All the pieces",
        "Cards",
        "Action strips",
        "Tokens",
        "Standees",
        "Rules booklet",
        "Score sheet",
        "Score pad",
        "Box",
    ]
    assert "The house buildings" in text_of(*document)


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "advice"), [("duplex-short", "short edge"), ("fold", "dashed line")])
def test_the_first_page_says_where_each_part_is_and_how_to_print_it(layout, advice):
    texts = [text_of(page) for page in kit("sprawlopolis", "letter", layout)]
    assert all(words in texts[0].partition("50 mm")[2] for words in ("1 to 4 players", "minutes", "Letter", advice))
    for part in "Cards", "Rules booklet", "Score sheet", "Score pad", "Box":
        pages = [number for number, text in enumerate(texts, 1) if re.match(f"citydeck · {part}[ ,]", text)]
        first, last = re.search(
            rf"{part} [a-z ]+(?:, about 300 g/m²)? (\d+)–?(\d*)", texts[0].partition("50 mm")[2]
        ).groups()
        assert pages == [*range(int(first), int(last or first) + 1)]


def test_a_strip_shows_its_bricks_and_cogs_and_mirrors_them_on_its_back():
    files = opened(pictures.png_files(job("rome", Order(select="strip-1")), 127, lambda count: None))
    reds = [[side.getpixel((5 * (8 + 17 * at), 112))[0] > 170 for at in range(5)] for side in files.values()]
    assert ["".join("B" if red else "C" for red in side) for side in reds] == ["BBCBC", "CBCBB"]


def test_romes_icons_follow_the_data_and_no_two_temples_look_alike(tmp_path):
    def numbers(id, cards=None):
        front = kit("rome", layout="fronts", order=Order(select=id), cards=cards)[0]
        row = re.search(r"(?:Vesta|Market) ([\d+×? ]+?) (?:At once|\d+ points? for)", text_of(front))[1]
        return row.replace(" ", "")

    own = "rome: {buildings: [{id: market, gives: {coins: 7}, per-neighbour: {bricks: 3}}]}"
    assert numbers("market", extension(tmp_path, own)) == "7+3×"
    own = "rome: {buildings: [{id: vesta, scores: {points: 9, count: temple, at-least: 2}, gives: {}}]}"
    assert numbers("vesta", extension(tmp_path, own)) == "2+9"
    temples = [building for building in deck_of("rome").buildings.values() if building.kind == "temple"]
    drawings = [(PICTURE, partial(draw_building, deck=deck_of("rome"), building=temple)) for temple in temples]
    looks = [np.asarray(look).astype(int) for look in rendered(drawings, Look(), 20)]
    assert min((np.abs(a - b).max(axis=2) > 40).mean() for a, b in itertools.combinations(looks, 2)) > 0.25


def test_a_residence_shows_what_it_gives_at_once_unless_it_is_a_starting_card(tmp_path):
    own = extension(tmp_path, "rome: {buildings: [{id: R2, gives: {influence: 7}, per-neighbour: {coins: 8}}]}")
    starting, built = (text_of(kit("rome", layout="fronts", order=Order(select=n), cards=own)[0]) for n in ("2", "23"))
    assert "At once: 7 influence tokens, plus 8 coins for each building beside it." in built
    assert "7 + 8 ×" in built
    assert "Cottage" in starting and "At once" not in starting and "7 +" not in starting


@pytest.mark.parametrize("layout", ["fronts", "duplex-long", "duplex-short", "fold"])
def test_a_standee_is_dashed_wherever_its_cut_lines_fold_it(layout):
    order = Order(only="tokens", select="emissary-white-1")
    [cuts] = kit_document(job("rome", order, A4._replace(layout=layout))).cuts.values()
    greys = np.asarray(kit("rome", layout=layout, order=order)[0].render(scale=508 / 72, grayscale=True).to_pil())
    assert len(cuts.folds) == 3
    for fold in cuts.folds:
        xs, ys = (np.linspace(start, end, 300) * 20 for start, end in (fold[::2], fold[1::2]))
        assert 0.3 < (greys[ys.round().astype(int), xs.round().astype(int)] < 150).mean() < 0.7


def test_coins_of_each_value_differ_in_colour_and_in_grey():
    order = Order(only="tokens", select="coin-1-1,coin-5-1,coin-10-1")
    files = opened(pictures.png_files(job("rome", order), 50, lambda count: None))
    greys = sorted(side.convert("L").getpixel((1, 1)) for name, side in files.items() if "front" in name)
    assert len(greys) == 3 and min(np.diff(greys)) > 30


def test_a_special_building_gives_more_than_its_plain_form_wherever_it_is_built():
    buildings = deck_of("rome").buildings
    for special, neighbours in itertools.product(("forum", "colosseum", "university", "imperial-baths"), (1, 2, 3, 4)):
        better, plain = (
            Counter(own.gives) + Counter({good: each * neighbours for good, each in own.per_neighbour.items()})
            for own in (buildings[special], buildings[buildings[special].colour])
        )
        assert better + Counter(influence=buildings[special].stars) > plain


def test_a_sentence_leaves_out_the_star_which_the_rules_already_pay():
    front = text_of(kit("rome", layout="fronts", order=Order(select="colosseum"))[0])
    assert "2 influence tokens for each building beside it." in front and "star" not in front


def test_the_action_strips_are_all_different_even_turned_over():
    strips = deck_of("rome").pieces.strips
    assert {"".join(sorted(strip)) for strip in strips} == {"BBBCC"}
    assert len({min(strip, strip[::-1]) for strip in strips}) == 6


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_kit_is_small_repeatable_vector_and_unscaled(game):
    data, pages = kit_pdf(job(game, Order()))
    assert data == kit_pdf(job(game, Order()))[0]
    assert len(data) < 2_000_000
    assert pages % 2 == 0
    assert data.startswith(b"%PDF-1.7")  # /Duplex came with that version.
    assert b"/PrintScaling /None" in data
    assert b"/Subtype /Image" not in data
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0
    assert load().game(game).title in pypdfium2.PdfDocument(data).get_metadata_value("Title")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "size"), [*itertools.product(GAMES, CARD_SIZES)])
def test_all_text_is_inside_its_card_and_the_margins(game, size):
    trim = CARD_SIZES[size]
    grid = plan(PAPERS["a4"], trim, "duplex-long", 0)
    cards = np.array([(b.x, b.y, b.right, b.bottom) for b in (slot.box(trim).grown(-1) for slot in grid.fronts)])
    for page in kit(game, card_size=trim):
        boxes = letters(page)
        assert boxes.min() >= 5 and (boxes[:, 2:] <= (205, 292)).all()
        if "· Cards," in text_of(page):
            body = boxes[(boxes[:, 0] > 9.5) if grid.side_footer else (boxes[:, 1] < 287.5), None]
            assert ((body[..., :2] >= cards[:, :2]) & (body[..., 2:] <= cards[:, 2:])).all(axis=2).any(axis=1).all()


@given(
    st.text("aWi Żπд,gjÅ", min_size=1, max_size=200).filter(str.strip),
    st.floats(5, 60),
    st.floats(3, 40),
    st.sampled_from([0, 0.5, 1]),
)
def test_text_fits_its_box_whole_or_is_an_error(text, width, height, align):
    pen = Pen(Look())
    pen.start_page((100, 100))
    try:
        write(pen, text, Box(20, 20, width, height), Style(12, align=align, rise=align))
    except citydeck.CitydeckError as error:
        assert "does not fit" in str(error)
        return
    pen.end_page()
    page = pypdfium2.PdfDocument(pen.finish())[0]
    assert text_of(page).replace(" ", "") == text.replace(" ", "")
    assert (letters(page)[:, :2] >= 19.7).all()
    assert (letters(page)[:, 2:] <= (20.3 + width, 20.3 + height)).all()


def test_long_text_shrinks_and_then_names_its_card(tmp_path):
    def with_words(count):
        return database(tmp_path, ("for every two sections", "longer " * count + "for every two sections"))

    assert text_of(*kit("sprawlopolis", cards=with_words(25))).count("longer") >= 25
    with pytest.raises(citydeck.CitydeckError, match=r"card 12 \(Superhighway\).*does not fit"):
        kit("sprawlopolis", cards=with_words(130))


def test_the_font_covers_latin_greek_and_cyrillic_and_names_what_it_lacks(tmp_path):
    name = "Żółć Ελλάς Їжак Việt"
    assert name in text_of(*kit("sprawlopolis", cards=database(tmp_path, ("Go Green", name))))
    with pytest.raises(citydeck.CitydeckError, match=r"card 3.*U\+516C.*--font"):
        kit("sprawlopolis", cards=database(tmp_path, ("Go Green", "公园")))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_low_ink_uses_less_than_half(game):
    assert saving(game, Order(select="5-13"), dpi=100) > 0.5


def test_select_and_copies():
    assert sorted(
        text.split(":")[3] for text in ids(kit("sprawlopolis", order=Order(select="7, 2-3, skid row", copies=2)))
    ) == sorted(["2", "3", "7", "15"] * 2)
    with pytest.raises(citydeck.CitydeckError, match="'19': there is no such card"):
        kit("sprawlopolis", order=Order(select="19"))


def opened(files):
    return {name: Image.open(BytesIO(data)) for name, data in files}


def test_pngs_are_upright_and_trimmed_or_bled():
    plain = opened(pictures.png_files(job("sprawlopolis", Order(select="14")), 300, lambda count: None))
    assert {name: picture.size for name, picture in plain.items()} == {
        "14-front.png": (1050, 750),
        "14-back.png": (750, 1050),
    }
    corners = [plain["14-front.png"].getpixel(spot) for spot in ((2, 2), (1047, 2), (2, 747), (1047, 747))]
    zones = deck_of("sprawlopolis").ruleset.zones
    assert ["#{:02x}{:02x}{:02x}".format(*corner) for corner in corners] == [
        zones[zone].colour for zone in ("park", "industrial", "commercial", "residential")
    ]
    bled = opened(
        pictures.png_files(job("sprawlopolis", Order(select="14"), A4._replace(bleed=3.175)), 200, lambda count: None)
    )["14-front.png"]
    assert (bled.size, bled.getpixel((1, 1))) == ((750, 550), corners[0])


@pytest.mark.slow
def test_roads_meet_at_the_exact_middle_of_each_side():
    """So they join across blocks and cards, turned or not."""
    pieces = job("sprawlopolis", CARDS._replace(printing="citydeck")).pieces
    drawings = [pictures.side_drawing(piece, piece.front, piece.trim(A4.card_size), 0) for piece in pieces]
    fronts = rendered(drawings, Look(), 508)
    road = [int(deck_of("sprawlopolis").ruleset.networks["road"].colour[at : at + 2], 16) for at in (1, 3, 5)]
    for card, front in zip(deck_of("sprawlopolis").cards.values(), map(np.asarray, fronts), strict=True):
        blocks = [part for half in np.split(front, 2) for part in np.split(half, 2, axis=1)]
        for block, pixels in zip(card.face, blocks, strict=True):
            for side, edge in {
                "n": pixels[4],
                "s": pixels[-5],
                "w": pixels[:, 4],
                "e": pixels[:, -5],
            }.items():
                along = np.flatnonzero(np.abs(edge.astype(int) - road).max(axis=1) < 6)
                if side in block.sides:
                    assert abs(along.min() + along.max() + 1 - len(edge)) <= 2  # 0.05 mm off centre.
                    assert np.ptp(along) / 20 == pytest.approx(4.9, abs=0.15)
                else:
                    assert len(along) == 0


def test_the_ruler_measures_50_mm():
    page = kit("sprawlopolis", order=CARDS)[0]
    strip = np.asarray(page.render(scale=20 / MM, crop=(152.5 * MM, 5 * MM, 0, 289.5 * MM)).to_pil().convert("L")) < 128
    assert np.ptp(np.nonzero(strip)[1]) / 20 == pytest.approx(50, abs=0.2)
