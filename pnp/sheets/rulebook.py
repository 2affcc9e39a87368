"""A game's rules as large pages and as a booklet, each with its title, its one line by a QR code, and its credits."""

import re
from collections.abc import Sequence
from functools import partial

from pnp.draw.codes import draw_qr
from pnp.draw.colour import lighter
from pnp.draw.pen import Box, Pen, Size
from pnp.draw.text import centred, typeset, write, write_paragraphs
from pnp.games import kit_of
from pnp.layout import leaves
from pnp.layout.book import Book
from pnp.layout.book_design import SetPage, set_pages
from pnp.layout.flow import BODY, SMALL
from pnp.layout.pages import Document
from pnp.layout.pagination import NEVER, Flowable
from pnp.layout.paper import EDGE
from pnp.sheets.blank import credit
from pnp.sheets.cover import draw_plate, draw_scene, draw_wordmark, pitch
from scorer.formats.code import link
from scorer.table import Table

_CODE = 18.0
_LARGE_TYPE, _BOOKLET_TYPE = (10.4, 10, 9.6, 9.2), (7.5, 7.25, 7)  # Points. The one that fills the pages best is used.
_MARGIN, _FOOT = 4.0, 6.2  # Of a booklet's page.
_COVERS = 2
_SMALL_PRINT = 6.25
_REMARK = re.compile(r"(:| \().*")


def _write_rules(book: Book, table: Table) -> None:
    game, pen, kit = table.game, book.pen, kit_of(table.game)
    if why_no_deck := kit.why_no_deck(table.deck):
        book.paragraph(f"**{pen.say('rules-no-deck')}** {pen.words(game).card(why_no_deck)}")
        book.paragraph(pen.say("rules-marks"), 0.8)
    else:
        book.paragraph(" ".join(pitch(pen, game, table.deck)), 1.05, 0.5)
        if game.published:
            book.paragraph(pen.say("rules-marks"), 0.82, 0.5)
    if kit.rulebook:
        kit.rulebook().pages(book, table.deck, table.database)
    else:
        for topic in (*game.rules(table.deck), *game.reference(table.deck, None)):
            book.section(topic)


def _purpose(pen: Pen) -> str:
    return pen.say("rules-scan" if pen.look.url else "rules-code")


def add_rulebook(document: Document, table: Table) -> None:
    """Add the large rules. Their QR code carries `table`, which holds only a set-up."""
    game, deck, pen, kit = table.game, table.deck, document.pen, kit_of(table.game)
    book = Book(pen, kit.accent(deck), game.folder)

    def banner(box: Box) -> None:
        draw_scene(pen, game, deck, box._replace(height=box.height - 10), radius=3)
        height = min(box.height * 0.4, 26)  # The wordmark lies over the picture's lower edge.
        draw_wordmark(pen, game, deck, Box(box.x + 10, box.bottom - 2 - height, box.width - 20, height))

    def credits(box: Box) -> None:
        draw_qr(pen, link(table.code, pen.look.url), box.x, box.y, _CODE)
        left, room = box.x + _CODE + 4, box.width - _CODE - 4
        write(pen, _purpose(pen), Box(left, box.y - 0.5, room, 9), BODY._replace(size=9))
        write(pen, credit(pen, game), Box(left, box.y + 9, room, _CODE - 9), SMALL)

    if kit.why_no_deck(deck):
        book.contents.append(Flowable(20, partial(draw_wordmark, pen, game, deck), split=NEVER))
    else:
        book.contents.append(Flowable(48, banner, split=NEVER, grow=45, shrink=8))
    _write_rules(book, table)
    book.contents.append(Flowable(_CODE, credits, space=5))
    document.finish_sheet()
    for page in set_pages(book, Box(0, 0, *document.setup.paper.size).grown(-EDGE), _LARGE_TYPE):
        document.start_page(pen.say("rules"))
        page.draw()
        pen.end_page()


def _contents(pen: Pen, inside: Sequence[SetPage], room: Box, accent: str) -> None:
    """Each heading, less any remark, with its page. The smallest booklets have no room for it."""
    entries = [
        f"{_REMARK.sub('', heading)} **{number}**".replace(" ", "\u00a0")
        for number, page in enumerate(inside, 2)
        for heading in page.headings
    ]
    text = typeset(pen, ["\u00a0· ".join(entries)], room.width - 4, _BOOKLET_TYPE[-1], 0.5)
    if text.height + 3 <= room.height:
        draw_plate(pen, room._replace(y=room.bottom - text.height - 3, height=text.height + 3), accent)
        text.draw(pen, room.x + 2, room.bottom - text.height - 1.5)


def booklet_pages(pen: Pen, table: Table, card_size: Size) -> list[leaves.Page]:
    """The booklet's pages, in the order in which they are read."""
    game, deck, page = table.game, table.deck, Box(0, 0, *leaves.page_size(card_size))
    book = Book(pen, kit_of(game).accent(deck), game.folder, narrow=True)
    _write_rules(book, table)
    book.paragraph(credit(pen, game), 0.78, 0.5)
    area = Box(_MARGIN, _MARGIN, page.width - 2 * _MARGIN, page.height - _MARGIN - _FOOT)
    inside = set_pages(book, area, _BOOKLET_TYPE, leaves.PAGES_A_LEAF, _COVERS)

    def front(bled: Box) -> None:
        draw_scene(pen, game, deck, bled)
        draw_wordmark(pen, game, deck, Box(area.x, page.height * 0.08, area.width, page.height * 0.22))
        label = Box(page.width / 2 - 14, page.bottom - 14, 28, 8)
        draw_plate(pen, label, book.accent)
        write(pen, pen.say("rules"), label.grown(-1), centred(12, colour=book.accent, display=game.folder))

    def numbered(number: int, bled: Box) -> None:
        inside[number - 2].draw()
        tab = Box(area.right - 6 if number % 2 else area.x, page.bottom - 5.2, 6, 9)
        pen.rect(tab, pen.ground(lighter(kit_of(game).accent(deck), 0.6)), radius=1.2)
        write(pen, str(number), tab._replace(height=3.4), centred(7))

    def back(bled: Box) -> None:
        draw_scene(pen, game, deck, bled)
        words, width = [_purpose(pen)], area.width - 4
        height = min(typeset(pen, words, width, _SMALL_PRINT).height, area.height - _CODE - 4)
        plate = area._replace(y=page.bottom - _MARGIN - height - _CODE - 6, height=height + _CODE + 6)
        draw_plate(pen, plate, book.accent)
        draw_qr(pen, link(table.code, pen.look.url), plate.centre[0] - _CODE / 2 + 1, plate.y + 2.5, _CODE - 2)
        write_paragraphs(pen, words, Box(plate.x + 2, plate.y + _CODE + 3, width, height), _SMALL_PRINT, 0.5)
        _contents(pen, inside, area._replace(height=plate.y - area.y - 2), book.accent)

    return [front, *(partial(numbered, number) for number in range(2, len(inside) + 2)), back]


def add_booklet(document: Document, pages: list[leaves.Page]) -> None:
    """Add the sheets from which it is cut. Without two-sided printing, they are folded and glued like cards."""
    setup, pen = document.setup, document.pen
    own = setup._replace(layout=setup.layout if setup.duplex else "fold", bleed=None, gutter=None)
    note = pen.say("booklet-steps" if setup.duplex else "booklet-glued-steps")
    with document.printing(own):
        pieces = leaves.leaves(pages, leaves.page_size(setup.card_size))
        document.add_pieces(pen.say("booklet"), pieces, lambda count: None, note)
