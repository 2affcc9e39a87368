"""A designer's own pictures."""

import base64
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.helpers import ROOT, extension, run, with_card

RED, BLUE = (200, 0, 0), (0, 0, 200)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 14 10">{}</svg>'
FLAG = '<path d="M0 0h14v5H0z" fill="#c80000"/><path d="M0 5h14v5H0z" fill="#0000c8"/>'
TINY_URBO = """
  hand: 1
  copies: 2
  never-touch: [R, I]
  uses:
    - {letter: R, name: residential, word: yellow, colour: "#f6cf45", dollars: [100]}
    - {letter: I, name: industrial, word: gray, colour: "#a3a8af", dollars: [140]}
"""
FLOWED = "<flowRoot><flowPara>Old quay</flowPara></flowRoot>"
HUGE_PATTERN = (
    '<pattern id="p" width="400" height="400" patternUnits="userSpaceOnUse"><rect width="1" height="1"/></pattern>'
    '<rect width="14" height="10" fill="url(#p)"/>'
)


def flag(size=(1400, 1000)):
    """Red above blue."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0], size[1] // 2))
    return picture


@pytest.fixture
def deck(here):
    """Writes an expansion into a folder that is not the working one, with its pictures beside it."""
    folder = here / "mine"
    folder.mkdir()
    flag().save(folder / "a.png")
    exif = Image.Exif()
    exif[0x0112] = 3  # Upside down.
    flag().rotate(180).convert("CMYK").save(folder / "a.jpg", exif=exif)
    (folder / "a.svg").write_text(SVG.format(FLAG))
    return partial(extension, folder)


def side(cards, game, number, name="front", *flags):
    arguments = "--format", "png", "--dpi", 127, "--select", number, "--cards", cards, "--no-marks", *flags
    assert run("print", game, *arguments).exit_code == 0
    return np.asarray(Image.open(f"output/{game}/{number:02d}-{name}.png").reduce(5)).astype(
        int
    )  # A pixel to a millimetre.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("own", "marked"),
    [
        ("sprawlopolis: {art: {park: a.png}}", True),
        ("sprawlopolis: {colours: {park: '#c02080'}}", True),
        ("rome: {art: {back: a.png}}", False),
        (with_card(30), False),
        (with_card(31), True),
    ],
)
def test_a_deck_that_a_photo_cannot_read_by_its_look_gets_marks_unasked(deck, own, marked):
    def printed(*flags):
        arguments = "--format", "png", "--dpi", 40, "--select", 1, "--cards", deck(own), *flags
        assert run("print", "sprawlopolis", *arguments).exit_code == 0
        return Path("output/sprawlopolis/01-front.png").read_bytes()

    usual = printed()
    assert (usual == printed("--marks"), usual == printed("--no-marks")) == (marked, not marked)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.svg"])
def test_a_front_is_upright_and_mirrored_into_its_bleed(deck, name):
    cards = deck(f"sprawlopolis: {{cards: [{{number: 10, art: {name}}}]}}")
    pixels = side(cards, "sprawlopolis", 1, "front", "--bleed", 3)  # Face 10 is behind condition 1.
    assert np.abs(pixels[:33] - RED).max() < 8 and np.abs(pixels[-33:] - BLUE).max() < 8


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "game", "number", "name", "x", "ys"),
    [
        ("sprawlopolis: {art: {residential: a.png}}", "sprawlopolis", 1, "front", 10, (5, 27)),
        ("sprawlopolis: {cards: [{number: 10, art: {bottom-left: a.svg}}]}", "sprawlopolis", 1, "front", 10, (36, 60)),
        ("sprawlopolis: {cards: [{number: 1, art: {back: a.png}}]}", "sprawlopolis", 1, "back", 1, (5, 80)),
        ("urbo: {uses: [{letter: R, art: a.png}]}", "urbo", 1, "front", 30, (25, 58)),
        ("urbo: {art: {back: a.png}}", "urbo", 1, "back", 30, (5, 80)),
        ("rome: {buildings: [{id: farm, art: a.jpg}]}", "rome", 1, "front", 30, (15, 45)),
        ("rome: {art: {back: a.png}}", "rome", 1, "back", 4, (5, 84)),
    ],
)
def test_each_place_for_a_picture(deck, text, game, number, name, x, ys):
    pixels = side(deck(text), game, number, name)
    assert np.abs(pixels[[*ys], x] - (RED, BLUE)).max() < 8


def test_the_road_lies_over_a_blocks_picture(deck):
    assert side(deck("sprawlopolis: {art: {residential: a.png}}"), "sprawlopolis", 1)[14, 10].tolist() == [61, 66, 75]


@pytest.mark.slow
def test_a_picture_is_embedded_once_and_the_bytes_repeat(deck, here):
    cards = deck("sprawlopolis: {art: {park: a.png, Rew: ./a.png}, cards: [{number: 3, art: {back: a.png}}]}")
    kits = []
    for _ in range(2):
        run("print", "sprawlopolis", "--cards", cards)
        kits.append((here / "output/sprawlopolis.pdf").read_bytes())
    assert (kits[0].count(b"/Subtype /Image"), kits[0] == kits[1]) == (1, True)


def png(picture):
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "code", "words"),
    [
        ("gone.png", None, 2, "no such file"),
        ("b.png", lambda: b"not a picture", 2, "not a PNG or a JPEG"),
        ("b.png", lambda: png(flag())[:900], 2, "damaged"),
        ("b.png", lambda: png(Image.new("1", (9000, 9000))), 2, "huge"),
        ("b.png", lambda: png(Image.new("1", (3000, 2000))), 0, "huge (3,000 × 2,000 pixels)"),
        ("b.png", lambda: png(flag((250, 350))), 0, "low resolution (100 dpi)"),
        ("b.svg", lambda: b"<svg", 2, "not an SVG"),
        ("b.svg", lambda: SVG.format('<image href="a.png"/>').encode(), 2, "would load 'a.png'"),
        ("b.svg", lambda: SVG.format('<use x:href="a.svg#x"/>').encode(), 2, "would load 'a.svg#x'"),
        ("b.svg", lambda: SVG.format('<filter><feImage href="a.png"/></filter>').encode(), 2, "would load"),
        ("b.svg", lambda: b'<!DOCTYPE svg [<!ENTITY a SYSTEM "a.svg">]><svg>&a;</svg>', 2, "entities"),
        ("b.svg", lambda: SVG.format(HUGE_PATTERN).encode(), 2, "within the limits"),
        ("b.svg", lambda: SVG.format(FLAG + FLOWED).encode(), 0, "nor its words 'Old quay'"),
        ("b.svg", lambda: SVG.format(FLAG + '<use href="#gone"/>').encode(), 0, "uses '#gone'"),
        ("b.svg", lambda: SVG.format(FLAG + '<text y="5">李</text>').encode(), 0, "U+674E"),
        ("b.svg", lambda: SVG.format("").encode(), 0, "Nothing in it shows"),
        ("b.png", lambda: png(flag((2000, 700))), 0, "of it is cut off"),
    ],
)
def test_cards_check_names_a_picture_that_is_amiss(deck, here, name, content, code, words):
    """The deck is tiny, since the check draws every card."""
    if content:
        (here / "mine" / name).write_bytes(content())
    cards = here / "mine/tiny.yaml"
    cards.write_text(f"format: 2\nurbo:\n  art: {{back: {name}}}\n{TINY_URBO}")
    result = run("cards", "check", cards)
    [line] = [line for line in result.output.splitlines() if f"he picture {name}" in line]
    assert (result.exit_code, words in line, "line 3" in line) == (code, True, True)
    assert run("score", "-", "--cards", cards, stdin="R1").exit_code == 0  # Only printing opens pictures.


@pytest.mark.slow
def test_a_drawing_that_would_take_minutes_is_refused(deck, here):
    slow = '<filter id="f"><feMorphology operator="dilate" radius="1"/></filter><g filter="url(#f)">'
    (here / "mine/b.svg").write_text(SVG.format(f"{slow}{FLAG}</g>"))
    cards = deck("sprawlopolis: {art: {park: b.svg}}")
    result = run("print", "sprawlopolis", "--only", "cards", "--cards", cards)
    assert (result.exit_code, "b.svg (line 3): it cannot be drawn within the limits" in result.stderr) == (2, True)


@pytest.mark.parametrize("format", ["pdf", "png"])
def test_print_warns_of_what_is_not_drawn(deck, here, format):
    (here / "mine/b.svg").write_text(SVG.format(FLAG + FLOWED))
    cards = deck("urbo: {art: {back: b.svg}}")
    assert "'Old quay'" in run("print", "urbo", "--select", 1, "--format", format, "--cards", cards).stdout


@pytest.mark.slow
def test_a_picture_inside_an_svg_is_drawn(deck, here):
    data = base64.b64encode(png(flag((14, 10)))).decode()
    (here / "mine/b.svg").write_text(SVG.format(f'<image width="14" height="10" href="data:image/png;base64,{data}"/>'))
    assert side(deck("urbo: {art: {back: b.svg}}"), "urbo", 1, "back")[10, 30].tolist() == [*RED]


def test_urbos_art_and_icon_do_not_follow_the_name(deck):
    usual = side(deck("urbo: {hand: 7}"), "urbo", 1)
    renamed = side(deck("urbo: {uses: [{letter: R, name: wohnen}]}"), "urbo", 1)
    changed = side(deck("urbo: {uses: [{letter: R, art: trees, icon: diamond}]}"), "urbo", 1)
    assert (usual[:72] == renamed[:72]).all()
    assert (usual[14:22, 3:11] != changed[14:22, 3:11]).any() and (usual[30:60, 15:] != changed[30:60, 15:]).any()


@pytest.mark.slow
def test_the_example_expansion_has_no_faults():
    verdict, *counts = run("cards", "check", ROOT / "examples/harbour/harbour.yaml").stdout.splitlines()
    assert "has no faults" in verdict and [line.split()[0] for line in counts] == [
        "Sprawlopolis",
        "Blocks:",
        "Sections",
    ]
