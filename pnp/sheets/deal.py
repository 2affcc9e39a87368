"""A deal's sheet: its conditions, how to stack the deck, and the deal as a QR code."""

from pnp.draw.pen import Look
from pnp.draw.text import StandIns, Style
from pnp.layout.flow import BODY, HEADING, SMALL, Flow
from pnp.layout.pages import Setup
from pnp.sheets.blank import credit, sheet_document
from scorer.facts import Fact
from scorer.formats.code import link
from scorer.league.deals import Deal

_QR_SIDE = 45.0


def deal_sheet(deal: Deal, setup: Setup, look: Look, url: str | None = None) -> bytes:
    table = deal.table
    document = sheet_document(table.game, Fact("paper.deal"), setup, look)
    words = document.pen.words(table.game)
    flow = Flow(document, words.say("paper.deal"))
    width = flow.title(table.game.title, link(table.code, url), _QR_SIDE)
    flow.text(StandIns(flow.pen, ())(table.about.get("title", flow.label)), HEADING, width)
    flow.text(words(deal.aim), HEADING, width)
    flow.text(words.say("paper.handing-in"), BODY, width)
    flow.text(credit(flow.pen, table.game), SMALL, width)
    flow.y = max(flow.y, flow.area.y + _QR_SIDE + 4)
    flow.text(words.say("paper.deal-code"), SMALL, after=0)
    flow.text(table.code, Style(7))
    flow.heading(words.say("opolis.sheet-conditions"))
    rows = [[f"#{number} {name}", text] for number, name, text in deal.conditions]
    flow.table([[words.say("paper.card"), words.say("paper.scores")], *rows], (28, 72))
    for topic in deal.stacking:
        flow.heading(topic.heading, 25)
        for paragraph in topic.paragraphs:
            flow.text(paragraph, BODY._replace(size=10.5))
        if topic.table:
            flow.table(topic.table, (11, 22, 25, 42))
    flow.end()
    return document.pen.finish()
