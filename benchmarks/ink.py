"""What `--ink low` saves: the mean darkness of the kits' card pages, rendered at 200 dpi."""

import numpy as np
import pypdfium2

from pnp.draw.pen import Look
from pnp.export.pdf import Job, Order, kit_pdf
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from scorer.database.load import load


def darkness(pdf: bytes, dpi: int = 200) -> float:
    """The mean of cyan, magenta and yellow coverage: a stand-in for ink, not a printer's figure."""
    pages = (page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf))
    return float(np.mean([1 - np.asarray(page).mean() / 255 for page in pages]))


def saving(game: str, order: Order, dpi: int = 200) -> float:
    jobs = (
        Job(load().game(game), load(), order, Setup(PAPERS["a4"], "duplex-long"), Look(low)) for low in (False, True)
    )
    full, low = (darkness(kit_pdf(job.with_marks())[0], dpi) for job in jobs)
    return 1 - low / full


if __name__ == "__main__":
    for name in "sprawlopolis", "urbo", "rome":
        print(f"{name}: {saving(name, Order(only='cards')):.0%} less")
