"""The blank score sheet and the score pad: the same for every game."""

from pathlib import Path

from pnp.draw.pen import Look, Pen
from pnp.games import kit_of
from pnp.layout.flow import BODY, SMALL, TITLE, Flow
from pnp.layout.pages import Document, Setup
from pnp.layout.paper import Paper
from scorer.facts import Fact, Message
from scorer.formats.code import link
from scorer.game import AnyGame, SomeDeck
from scorer.languages.speaker import Speaker
from scorer.table import Table


def credit(pen: Pen, *games: AnyGame) -> str:
    credits = dict.fromkeys(pen.words(game).card(game.credit) for game in games)
    notices = dict.fromkeys(pen.words(game)(game.notice) for game in games)
    return " ".join(filter(None, (*credits, *notices, pen.language.note)))


def sheet_title(game: AnyGame, label: Fact) -> Fact:
    return Fact("paper.pdf-title", game=game.title, sheet=label)


def start_sheet(title: Message, label: Message, paper: Paper, font: Path | None) -> Flow:
    """A document of one sheet. It has no camera marks, which a photo would take for cards."""
    say = Speaker()
    return Flow(Document(say(title), Setup(paper), Look(marks=False, font=font)), say(label))


def add_blank_sheet(document: Document, table: Table) -> None:
    """Add a blank score sheet. Its QR code carries `table`, which holds only a set-up."""
    flow = Flow(document, document.pen.say("sheet"))
    side, url = 26.0, flow.pen.look.url
    width = flow.title(table.game.title, link(table.code, url), side, 6, table.game.folder)
    flow.text(f"{credit(flow.pen, table.game)} {flow.pen.say('sheet-link' if url else 'sheet-code')}", SMALL, width, 5)
    flow.text(f"{flow.pen.say('sheet-title')} {'_' * 44}  {flow.pen.say('sheet-date')} {'_' * 18}", BODY, width)
    flow.y = max(flow.y, flow.area.y + side + 4)
    kit_of(table.game).blank_sheet(flow, table.state, table.deck)
    flow.end()


def add_pad(document: Document, game: AnyGame, deck: SomeDeck) -> None:
    if pad := kit_of(game).pad:
        flow = Flow(document, document.pen.say("pad"), own_sheet=False)
        flow.text(f"{game.title}: {flow.label}", TITLE._replace(size=16, display=game.folder), after=2)
        pad(flow, deck)
        flow.end()


def blank_sheets(table: Table, paper: Paper, look: Look, copies: int = 1, pad: bool = False) -> bytes:
    title = Speaker(language=look.language)(sheet_title(table.game, Fact("sheet")))
    document = Document(title, Setup(paper), look)
    for _ in range(copies):
        if pad:
            add_pad(document, table.game, table.deck)
        else:
            add_blank_sheet(document, table)
    return document.pen.finish()
