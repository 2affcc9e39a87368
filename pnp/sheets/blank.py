"""The rules pages and the blank score sheet: the same for every game."""

from pnp.draw.codes import draw_qr
from pnp.draw.pen import Look
from pnp.kit import kit_of
from pnp.layout.flow import BODY, SMALL, TITLE, Flow
from pnp.layout.pages import Document, Setup
from scorer.formats.code import link
from scorer.game import AnyGame, SomeDeck
from scorer.table import Table

UNOFFICIAL = "This is an unofficial aid, with its own art and wording."


def add_rules(document: Document, game: AnyGame, deck: SomeDeck) -> None:
    flow = Flow(document, "Rules")
    flow.text(f"{game.title}: rules", TITLE)
    flow.text(f"{game.credit} {UNOFFICIAL}", SMALL)
    flow.topics(game.rules(deck))
    flow.topics(game.reference(deck, None), BODY._replace(size=8))
    flow.end()


def add_blank_sheet(document: Document, table: Table, url: str | None = None) -> None:
    """`table` holds only a set-up, which the QR code carries."""
    flow = Flow(document, "Score sheet")
    side = 26.0
    draw_qr(flow.pen, link(table.code, url), flow.area.right - side, flow.y, side)
    width = flow.area.width - side - 6
    flow.text(table.game.title, TITLE, width)
    flow.text(f"{table.game.credit} {UNOFFICIAL} The QR code carries this game's set-up.", SMALL, width, 5)
    flow.text(f"Title {'_' * 44}  Date {'_' * 18}", BODY, width)
    flow.y = max(flow.y, flow.area.y + side + 4)
    kit_of(table.game).blank_sheet(flow, table.state, table.deck)
    flow.end()


def blank_sheets(table: Table, setup: Setup, look: Look, copies: int, url: str | None) -> bytes:
    document = Document(f"{table.game.title}: score sheet", setup, look)
    for _ in range(copies):
        add_blank_sheet(document, table, url)
    return document.pen.finish()
