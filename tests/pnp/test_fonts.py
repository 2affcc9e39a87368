"""A user's own font."""

import shutil
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

from pnp.draw.fonts import Typeface
from pnp.draw.pen import Box, Look, Pen
from pnp.draw.text import Style, write
from tests.helpers import ROOT
from tests.paper import picture, text_of

FONTS = ROOT / "pnp" / "fonts"


def page(text, font=None, bold=False, display=""):
    pen = Pen(Look(font=font))
    pen.start_page((60, 20))
    write(pen, text, Box(2, 2, 56, 16), Style(20, bold, display=display))
    pen.end_page()
    return pypdfium2.PdfDocument(pen.finish())[0]


def ink(*arguments):
    return 255 - np.asarray(picture(page(*arguments), 200).convert("L")).astype(int)


@pytest.fixture
def namesake(tmp_path):
    """A subset of Noto Sans with no minus sign, under the built-in font's internal name."""
    return Path(shutil.copy(ROOT / "tests/cases/same-name-font.ttf", tmp_path / "Mine-Regular.ttf"))


def test_a_font_with_the_built_in_ones_name_still_falls_back_on_it(namesake):
    assert np.abs(ink("−3 ż", namesake) - ink("−3 ż")).mean() < 0.1


def test_bold_comes_from_the_familys_bold_file_or_from_an_outline(namesake):
    assert ink("Bold", namesake, True).sum() > 1.3 * ink("Bold", namesake).sum()
    shutil.copy(FONTS / "NotoSans-Bold.ttf", namesake.with_name("Mine-Bold.ttf"))
    assert (ink("Bold", namesake, True) == ink("Bold", None, True)).all()


def test_a_typeface_knows_its_characters():
    assert [Typeface(None, False).has(character) for character in "aŻ公"] == [True, True, False]


def test_a_soft_hyphen_does_not_print():
    assert text_of(page("Water\u00adfront")) == "Waterfront"


@pytest.mark.parametrize("display", ["opolis", "urbo", "rome"])
def test_a_display_face_sets_latin_and_yields_to_other_scripts_and_to_a_users_font(display, namesake):
    for letter in "AäßŁé3":
        assert (ink(letter, None, True, display) != ink(letter, None, True)).any()
    assert (ink("Город", None, True, display) == ink("Город", None, True)).all()
    assert (ink("Bold", namesake, True, display) == ink("Bold", namesake, True)).all()


@pytest.mark.parametrize("display", ["opolis", "urbo", "rome"])
def test_a_display_face_is_kerned_as_it_is_measured(display):
    def width(text):
        return np.ptp(np.flatnonzero(ink(text, None, True, display).any(axis=0))) / 200 * 72 / 20

    face = Typeface(None, True, display)
    assert width("HAVAH") < width("HVAAH") - 0.03
    assert width("HAVAH") - width("HH") == pytest.approx(face.width("HAVAH") - face.width("HH"), abs=0.03)
    assert text_of(page("AVAД Tavern", None, True, display)) == "AVAД Tavern"
