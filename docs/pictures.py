"""Makes the pictures in docs/images and the kits in docs/kits from the product's own output: python -m docs.pictures"""

import random
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import citydeck
from benchmarks.app import chromium, served
from benchmarks.simulate import photos
from benchmarks.simulate.sprawlopolis import Dealt, Laid
from citydeck.sources import read_source
from pnp.draw.pen import Look
from pnp.export.pdf import Job, Order, kit_pdf
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from pnp.scan.overlay import overlay
from pnp.sheets.calibration import calibration_pdf
from scorer.database.load import load
from scorer.reading.tables import NO_OVERRIDES

IMAGES = Path(__file__).parent / "images"
KITS = Path(__file__).parent / "kits"
EXAMPLE = Path(__file__).parent.parent / "examples" / "sprawlopolis.txt"
_PRINTINGS = ("sprawlopolis", "retail"), ("urbo", "citydeck"), ("rome", "citydeck")
DUPLEX = Setup(PAPERS["a4"], "duplex-long")


def _save_row(name: str, pictures: list[Image.Image], height: int) -> None:
    scaled = [ImageOps.expand(ImageOps.contain(p.convert("RGB"), (9999, height)), 1, "#9aa0a8") for p in pictures]
    row = Image.new("RGB", (sum(p.width + 14 for p in scaled) + 14, height + 30), "#eeebe3")
    for at, picture in enumerate(scaled):
        row.paste(picture, (14 + sum(p.width + 14 for p in scaled[:at]), 14))
    row.save(IMAGES / name, optimize=True, quality=88)


def _pages(pdf: bytes, dpi: int) -> list[Image.Image]:
    return [page.render(scale=dpi / 72).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def cards() -> None:
    sprawlopolis, urbo, rome = (photos.cut_out(game, Look(marks=False), printing) for game, printing in _PRINTINGS)
    sides = [*sprawlopolis["07"], urbo["33"][0], rome["10"][0], rome["18"][0]]
    _save_row("cards.jpg", [Image.fromarray(side) for side in sides], 380)


def kits() -> None:
    for game in "sprawlopolis", "urbo", "rome":
        pdf = kit_pdf(Job(load().game(game), load(), Order(), DUPLEX, Look()).with_marks())[0]
        (KITS / f"{game}.pdf").write_bytes(pdf)
    pages = _pages((KITS / "sprawlopolis.pdf").read_bytes(), 90)
    _save_row("kit.jpg", [*pages[:2], pages[8], pages[-2]], 420)


def printing() -> None:
    pdf = kit_pdf(Job(load().game("sprawlopolis"), load(), Order(select="1-9"), DUPLEX, Look()).with_marks())[0]
    front, back = _pages(pdf, 200)
    _save_row("sheets.jpg", [front, back, front.crop((380, 640, 780, 1040))], 420)
    front, back = _pages(calibration_pdf(DUPLEX), 200)
    # As if held to the light, from a printer that puts backs 2 mm left and 3 mm down.
    through = Image.blend(ImageOps.mirror(front), Image.new(front.mode, front.size, "white"), 0.5)
    shifted = back.transform(back.size, Image.Transform.AFFINE, (1, 0, 16, 0, 1, -24), fillcolor="white")
    _save_row("calibration.png", [Image.blend(through, shifted, 0.6).crop((530, 760, 1300, 1320))], 400)


def photo() -> None:
    rng = random.Random(3)
    build = citydeck.verify(EXAMPLE, time_limit=60)["build"]
    game = Dealt([2, 11, 14], [Laid(m["card"], (m["row"], m["column"]), m["turned"]) for m in build], {})
    picture = photos.photograph(
        photos.sprawlopolis_table(game, rng, Look(marks=False)), photos.Shot(2400, 18, 352, 0.6), rng
    )
    read = read_source(photos.jpeg(picture), load(), NO_OVERRIDES).photo
    assert read
    picture.save(EXAMPLE.with_name("simulated-photo.jpg"), quality=75)
    _save_row("photo.jpg", [picture, Image.open(BytesIO(overlay(read, "PNG")))], 560)


def page() -> None:
    shots: list[Image.Image] = []
    with served() as address, chromium() as browser:
        for game, tap in ("urbo", "#to-home"), ("sprawlopolis", ".verdict.valid h2"), ("rome", "#to-enter"):
            phone = browser.new_page(viewport={"width": 360, "height": 740}, device_scale_factor=2)
            phone.emulate_media(color_scheme="dark" if game == "rome" else "light")
            phone.goto(f"{address}#{citydeck.score(EXAMPLE.with_stem(game))['code']}")
            phone.wait_for_selector(".outcome")
            phone.click(tap)
            phone.wait_for_timeout(1500)
            shots.append(Image.open(BytesIO(phone.screenshot())))
    _save_row("page.jpg", shots, 740)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    KITS.mkdir(exist_ok=True)
    for make in cards, kits, printing, photo, page:
        make()
