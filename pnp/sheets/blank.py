"""The blank score sheet and the score pad: the same for every game."""

from pnp.draw.pen import Look, Pen
from pnp.games import kit_of
from pnp.layout.flow import BODY, SMALL, TITLE, Flow
from pnp.layout.pages import Document, Setup
from scorer.facts import Fact
from scorer.formats.code import link
from scorer.game import AnyGame, SomeDeck
from scorer.languages.speaker import Speaker
from scorer.table import Table


def credit(pen: Pen, *games: AnyGame) -> str:
    credits = dict.fromkeys(pen.words(game).card(game.credit) for game in games)
    return " ".join(filter(None, (*credits, pen.say("unofficial"), pen.language.note)))


def sheet_document(game: AnyGame, label: Fact, setup: Setup, look: Look) -> Document:
    """For one of a game's sheets. It has no camera marks, which a photo would take for cards."""
    title = Speaker(language=look.language).say("paper.pdf-title", game=game.title, sheet=label)
    return Document(title, setup, look._replace(marks=False))


def add_blank_sheet(document: Document, table: Table, url: str | None = None) -> None:
    """Add a blank score sheet. Its QR code carries `table`, which holds only a set-up."""
    flow = Flow(document, document.pen.say("sheet"))
    side = 26.0
    width = flow.title(table.game.title, link(table.code, url), side, gap=6)
    flow.text(f"{credit(flow.pen, table.game)} {flow.pen.say('sheet-link' if url else 'sheet-code')}", SMALL, width, 5)
    flow.text(f"{flow.pen.say('sheet-title')} {'_' * 44}  {flow.pen.say('sheet-date')} {'_' * 18}", BODY, width)
    flow.y = max(flow.y, flow.area.y + side + 4)
    kit_of(table.game).blank_sheet(flow, table.state, table.deck)
    flow.end()


def add_pad(document: Document, game: AnyGame, deck: SomeDeck) -> None:
    if pad := kit_of(game).pad:
        flow = Flow(document, document.pen.say("pad"), own_sheet=False)
        flow.text(f"{game.title}: {flow.label}", TITLE._replace(size=16), after=2)
        pad(flow, deck)
        flow.end()


def blank_sheets(table: Table, setup: Setup, look: Look, copies: int, url: str | None, pad: bool = False) -> bytes:
    document = sheet_document(table.game, Fact("sheet"), setup, look)
    for _ in range(copies):
        if pad:
            add_pad(document, table.game, table.deck)
        else:
            add_blank_sheet(document, table, url)
    return document.pen.finish()
