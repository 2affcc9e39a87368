"""A deal's sheet: its conditions, how to stack the deck, and the deal as a QR code."""

from pathlib import Path

from pnp.draw.text import StandIns, Style
from pnp.layout.flow import BODY, HEADING, SMALL
from pnp.layout.paper import Paper
from pnp.sheets.blank import credit, sheet_title, start_sheet
from scorer.facts import Fact
from scorer.formats.code import link
from scorer.league.deals import Deal

_QR_SIDE = 45.0


def deal_sheet(deal: Deal, paper: Paper, font: Path | None, url: str | None) -> bytes:
    table, label = deal.table, Fact("paper.deal")
    flow = start_sheet(sheet_title(table.game, label), label, paper, font)
    words = flow.pen.words(table.game)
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
    return flow.finish()
