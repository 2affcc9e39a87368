import random
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

import citydeck
from benchmarks.simulate.photos import Shot, jpeg, sheet_photo
from pnp.layout.paper import PAPERS
from pnp.sheets.filled import filled_sheet
from scorer import limits, referee
from scorer.database.load import load
from scorer.languages.files import load_language
from scorer.reading.tables import Overrides, read_text
from tests import made_up_language
from tests.helpers import GAMES, ROOT, example, refusal, run
from tests.paper import codes, letters, text_of


def sheet_of(folder, text, *flags, command="verify"):
    assert run(command, "-", "--sheet", folder / "sheet.pdf", *flags, stdin=text).exit_code in (0, 1)
    return (folder / "sheet.pdf").read_bytes()


@pytest.mark.photo
@pytest.mark.parametrize("game", GAMES)
def test_file_to_pdf_to_picture_gives_the_same_city_and_verdict(here, game):
    expected = citydeck.verify(example(game), time_limit=60)
    pdf = sheet_of(here, example(game), "--time-limit", 60)
    assert expected["code"] in text_of(*pypdfium2.PdfDocument(pdf)).replace(" ", "")
    photo = jpeg(sheet_photo(pdf, Shot(2400, tilt=28, turn=17, blur=0.8), random.Random(1)))
    for source in pdf, photo:
        assert citydeck.verify(source, time_limit=60) == expected


def test_a_sheet_shows_the_notes_the_score_and_the_build(here):
    text = text_of(
        *pypdfium2.PdfDocument(
            sheet_of(
                here,
                "title: Friday\ndate: 1 May\nnotes: close one\n" + example("sprawlopolis"),
                "--time-limit",
                60,
            )
        )
    )
    for words in "Friday", "1 May", "close one", "Verdict: Valid", "Total 26", "1. Card", "15. Card":
        assert words in text


def test_markup_in_names_stays_text(here):
    pdf = sheet_of(here, "player: <b>&amp;(x)\\ \x1b\nhand: R1\nplayer: Łucja\nhand:")
    assert "<b>&amp;(x)\\ \\x1b" in text_of(*pypdfium2.PdfDocument(pdf))


def test_a_name_that_the_font_lacks_gets_a_stand_in(here):
    table = "title: 🎉\nwinner: 李明\nplayer: 李明\nfarm R2 女神=3\nplayer: 王芳\nfarm R2\nplayer: Ada👍🏽\nfarm R2"
    result = run("verify", "-", "--sheet", "sheet.pdf", stdin=table)
    assert (result.exit_code, "--font" in result.stderr) == (0, True)
    text = text_of(*pypdfium2.PdfDocument(here / "sheet.pdf"))
    for words in "?? (1) wins", "?? (1) ?? (2) Ada? (3)", "holds the true text":
        assert words in text
    assert citydeck.score(here / "sheet.pdf")["winners"] == ["李明"]


def test_a_claim_is_printed_as_a_claim(here):
    table = "winner: Ada\nplayer: Ada\nhand: R1\nclaim: 0\nplayer: Ben\nhand:"
    unchecked, checked = (
        text_of(*pypdfium2.PdfDocument(sheet_of(here, table, command=c))) for c in ("score", "verify")
    )
    assert "Ben went out, and wins. Claimed, and not checked: the win for Ada; Ada's total 0." in unchecked
    assert ("winner: Ada" in unchecked, "Verdict: Wrong claim. Claimed: the win" in checked) == (False, True)


@pytest.mark.parametrize(
    "text",
    [
        "date: 1.5.\nconditions: 1, 2, 3\ndifficulty: hard\nholes: inside\nparks: block\ndeck: retail\nclaim: 3\nP P",
        "deck: house\nlast: 1, 1\nwinner: Ян\nC2\nplayer: Ян\nhand: R1\nclaim: 0\nplayer: 李\nhand:",
    ],
    ids=["settings", "claims"],
)
def test_a_sheet_is_said_in_the_spoken_language(here, text, monkeypatch):
    report = referee.verify(read_text(text, load(), Overrides()))
    monkeypatch.setattr("scorer.languages.catalogue._spoken", load_language(str(made_up_language.write(here)), load()))
    pdf, _ = filled_sheet(report, PAPERS["a4"], None, None)
    shown = text_of(*pypdfium2.PdfDocument(pdf))
    assert made_up_language.translated("Verdict") in shown
    assert {word for word in made_up_language.english_in(shown) if not word.isupper()} == set()


def test_the_advice_on_a_font_follows_the_sheet_that_it_is_about(here):
    wrote, advice = run("score", "-", "--sheet", "s.pdf", stdin="game: urbo\nplayer: 李\nhand:").stderr.splitlines()
    assert (wrote, "--font FILE.ttf" in advice) == ("Wrote s.pdf", True)


def test_another_font_supplies_what_the_first_lacks(here):
    from reportlab import __file__ as reportlab

    vera = reportlab.replace("__init__.py", "fonts/Vera.ttf")  # It has '∞', and no Cyrillic.
    table = "player: ∞ Жук\nhand:"
    assert "∞ Жук" in text_of(*pypdfium2.PdfDocument(sheet_of(here, table, "--font", vera)))


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "game: sprawlopolis\n" + "P " * 150,
        "game: sprawlopolis\n" + "P\n" * 150,
        f"title: {'long ' * 100}\nnotes: {'W' * 600}\n" + example("sprawlopolis"),
        "game: rome\n" + "".join(f"player: {n}{'W' * 40}\nfarm R2 {'x' * 30}=3\n" for n in range(9)),
        "game: urbo\ndeck: retail\n" + "heliotrope1 " * 40,
        "game: rome\nplayer: Ada",
    ],
    ids=["wide", "tall", "wordy", "crowded", "long cells", "bare"],
)
def test_awkward_tables_stay_on_the_page(here, text):
    pdf = sheet_of(here, text, "--time-limit", 60)
    assert citydeck.score(pdf)["city"] == citydeck.score(text)["city"]
    for page in pypdfium2.PdfDocument(pdf):
        assert letters(page).min() >= 5 and (letters(page)[:, 2:] <= (205, 292)).all()


def test_url_makes_a_link_that_the_readers_accept(here):
    pdf = sheet_of(here, example("urbo"), "--url", "http://table.example/", command="score")
    code = citydeck.score(example("urbo"))["code"]
    assert [symbol.text for symbol in codes(pypdfium2.PdfDocument(pdf)[0])] == [f"http://table.example/#{code}"]
    assert citydeck.score(pdf)["code"] == code


def test_a_blank_sheet_carries_its_set_up(here):
    assert (
        run(
            "sheet",
            "sprawlopolis",
            "--conditions",
            "2,3,17",
            "--difficulty",
            "hard",
            "--out",
            "blank.pdf",
            "--copies",
            2,
        ).exit_code
        == 0
    )
    assert "set-up (conditions 2, 3, 17; hard) but no city" in refusal(here / "blank.pdf")
    first, _ = pypdfium2.PdfDocument(here / "blank.pdf")
    assert "#17 Tourist Traps" in text_of(first)
    assert "Target to reach 22" in text_of(first)


def saved(document):
    file = BytesIO()
    document.save(file)
    return file.getvalue()


@pytest.mark.photo
def test_pdfs_and_pictures_without_exactly_one_code(here):
    document = pypdfium2.PdfDocument.new()
    document.new_page(200, 200)
    assert "no result code" in refusal(saved(document))
    for game in GAMES[1:]:
        document.import_pages(pypdfium2.PdfDocument(sheet_of(here, (ROOT / "examples" / f"{game}.txt").read_text())))
    assert "2 different result codes" in refusal(saved(document))
    for _ in range(limits.PDF_PAGES):
        document.new_page(200, 200)
    assert "limit of 50 pages" in refusal(saved(document))
    assert "no result code" in refusal(jpeg(Image.new("RGB", (900, 600), "white")))
