"""A deal's sheet: its conditions, how to stack the deck, and the deal as a QR code."""

from pnp.draw.pen import Look
from pnp.draw.text import StandIns, Style
from pnp.layout.flow import BODY, HEADING, SMALL, Flow
from pnp.layout.pages import Document, Setup
from pnp.sheets.blank import UNOFFICIAL
from scorer.formats.code import link
from scorer.languages.speaker import PLAIN
from scorer.league.deals import Deal

_QR_SIDE = 45.0
_HANDING_IN = (
    "When the last card is laid, hand in the city with your name: as a photo, a city file, a result code or a "
    "filled score sheet. It counts if it can be built from these cards, in this order."
)


def deal_sheet(deal: Deal, setup: Setup, look: Look, url: str | None = None) -> bytes:
    table = deal.table
    document = Document(f"{table.game.title}: deal", setup, look._replace(marks=False))
    flow = Flow(document, "Deal")
    width = flow.title(table.game.title, link(table.code, url), _QR_SIDE)
    flow.text(StandIns(flow.pen, ())(table.about.get("title", "Deal")), HEADING, width)
    flow.text(table.speaker(PLAIN)(deal.aim), HEADING, width)
    flow.text(_HANDING_IN, BODY, width)
    flow.text(f"{table.game.credit} {UNOFFICIAL}", SMALL, width)
    flow.y = max(flow.y, flow.area.y + _QR_SIDE + 4)
    flow.text("The QR code carries the whole deal, and so does this code:", SMALL, after=0)
    flow.text(table.code, Style(7))
    flow.heading("Conditions")
    rows = [[f"#{number} {name}", text] for number, name, text in deal.conditions]
    flow.table([["Card", "Scores"], *rows], (28, 72))
    for topic in deal.stacking:
        flow.heading(topic.heading, 25)
        for paragraph in topic.paragraphs:
            flow.text(paragraph, BODY._replace(size=10.5))
        if topic.table:
            flow.table(topic.table, (11, 22, 25, 42))
    flow.end()
    return document.pen.finish()
