"""The PDFs that the page hands out."""

from pathlib import Path

from citydeck.page.entries import entered_from
from citydeck.page.request import Malformed, Request
from citydeck.page.scoring import proof_seconds, table_of
from pnp.layout.paper import PAPERS, Paper, local_paper
from scorer import referee
from scorer.database.load import Database
from scorer.languages.catalogue import ENGLISH, spoken


def kit_papers() -> tuple[str, ...]:
    """The sizes that kits are offered in. Where Letter is used, so is English."""
    return ("a4", "letter") if spoken().code == ENGLISH else ("a4",)


def paper_named(name: str | None) -> Paper:
    if name is not None and name not in PAPERS:
        raise Malformed(f"The paper must be one of {', '.join(PAPERS)}.")
    return PAPERS[name] if name else local_paper()


def sheet(request: Request) -> bytes:
    from pnp.draw.pen import Look
    from pnp.sheets.blank import blank_sheets
    from pnp.sheets.filled import filled_sheet

    table = table_of(entered_from(request.values), request)
    paper, url = paper_named(request.text("paper")), request.text("url")
    if table.missing:
        return blank_sheets(table, paper, Look(font=request.font, url=url))
    scored = referee.verify(table, proof_seconds(request))
    return filled_sheet(scored, paper, request.font, url)[0]


def kit(game: str, database: Database, paper: Paper, font: Path | None, url: str | None = None) -> bytes:
    from pnp.draw.pen import Look
    from pnp.export.pdf import Job, Order, kit_pdf
    from pnp.layout.pages import Setup

    job = Job(database.game(game), database, Order(), Setup(paper, "duplex-long"), Look(font=font, url=url))
    return kit_pdf(job.with_marks())[0]
