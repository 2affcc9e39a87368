"""What every rulebook has: its title, its one line by a QR code, and its credits."""

from pnp.draw.codes import draw_qr
from pnp.draw.pen import Box
from pnp.draw.text import write
from pnp.games import kit_of
from pnp.layout.book import CREDITS, Book
from pnp.layout.flow import BODY, SMALL, TITLE
from pnp.layout.pages import Document
from pnp.sheets.blank import credit
from pnp.sheets.cover import draw_cover, pitch
from scorer.formats.code import link
from scorer.table import Table

_CODE = CREDITS - 4


def add_rulebook(document: Document, table: Table) -> None:
    """Add the rulebook. Its QR code carries `table`, which holds only a set-up."""
    game, pen, kit = table.game, document.pen, kit_of(table.game)
    book = Book(document, pen.say("rules"), kit.accent(table.deck))
    if why_no_deck := kit.why_no_deck(table.deck):
        book.text(game.title, TITLE)
        book.paragraph(f"**{pen.say('rules-no-deck')}** {pen.words(game).card(why_no_deck)}")
        book.paragraph(pen.say("rules-marks"), 7.5)
    else:
        draw_cover(pen, game, table.deck, book.take(31), banner=True)
        book.y += 9.5
        book.paragraph(" ".join(pitch(pen, game, table.deck)), 10, 0.5)
        book.paragraph(pen.say("rules-marks"), 7.5, 0.5)
        book.y -= 2.5
    if kit.rulebook:
        kit.rulebook().pages(book, table.deck, table.database)
    else:
        book.topics([*game.rules(table.deck), *game.reference(table.deck, None)])
    x, y, width, _ = book.take(CREDITS)
    draw_qr(pen, link(table.code, pen.look.url), x, y + 4, _CODE)
    left, room = x + _CODE + 4, width - _CODE - 4
    purpose = pen.say("rules-scan" if pen.look.url else "rules-code")
    write(pen, purpose, Box(left, y + 3.5, room, 9), BODY._replace(size=9))
    write(pen, credit(pen, game), Box(left, y + 13, room, _CODE - 9), SMALL)
    book.end()
