"""What a game supplies for printing, and the parts that all games make alike. `pnp/games.py` lists the kits."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple

from pnp.draw.colour import GREY, RULE, darker, readable_on
from pnp.draw.pen import Box, Pen, Size
from pnp.draw.text import centred, write, write_paragraphs
from pnp.layout.flow import Flow
from pnp.layout.pieces import Piece, Side
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.game import DeckT, Game, StateT
from scorer.languages.speaker import Speaker
from scorer.reading.tables import Overrides, read_text
from scorer.views import Topic

if TYPE_CHECKING:
    from pnp.layout.book import Book, Figure
AID = "rules"  # The pile of all player aids, and the id of the first.
_KEY = 10.0


class Rulebook(NamedTuple, Generic[DeckT]):
    """A game's illustrated rules."""

    pages: Callable[["Book", DeckT, Database], None]
    # A scene with art to all its edges, and no title. It is cropped about its centre: upright for the box, the booklet
    # and the simulator's hidden card, to a wide band for the large rules, and to strips for the box's sides.
    # Upright, the wordmark covers part of its top third.
    cover: Callable[[DeckT], "Figure"]


class Kit(NamedTuple, Generic[DeckT, StateT]):
    cards: Callable[[DeckT, str], list[Piece]]  # Takes the name of one of `printings`.
    extras: Callable[[DeckT], list[Piece]]  # Player aids and tokens, which `--only cards` leaves out.
    tile: Callable[[Pen, DeckT, str], None]  # One cell of a city, from its text in a city file.
    tile_size: Size
    labelled_tiles: bool  # Whether a tile needs its text beside it to be told apart.
    blank_sheet: Callable[[Flow, StateT, DeckT], None]
    printings: Callable[[DeckT], Sequence[str]] = lambda deck: ("citydeck",)  # Values of `--deck`, default first.
    thumbnail: Callable[[Pen, DeckT, str], None] | None = None  # A plainer tile, where `tile` is too busy when tiny.
    unmarked: Callable[[DeckT], Sequence[object]] = lambda deck: ()  # Cards that need a camera mark, but have none.
    marked: Callable[[DeckT, str], bool] = lambda deck, printing: False  # Whether camera marks are the default.
    pad: Callable[[Flow, DeckT], None] | None = None  # Several games to a page.
    accent: Callable[[DeckT], str] = lambda deck: RULE
    # A sentence on why the game's cards must not be printed. Its kit is then only a reference and score sheets.
    why_no_deck: Callable[[DeckT], str] = lambda deck: ""
    most_players: Callable[[DeckT], int] = lambda deck: 4
    # Imports it, which printing only cards need not. Without one, the rules are printed as plain text.
    rulebook: Callable[[], Rulebook[DeckT]] | None = None
    # Draws the title as a logo, centred and as large as fits a box, which may be as low as 5 mm. It lies on the cover's
    # scene, so it brings its own ground or outline. Default: the title on a plate, in the game's display face.
    wordmark: Callable[[Pen, DeckT, Box], None] | None = None


def example_table(game: Game[DeckT, StateT], text: str, database: Database) -> tuple[StateT, DeckT]:
    """A table for a rulebook's picture. If the user's deck lacks its cards, it is read with the built-in deck."""
    try:
        table = read_text(text, database, Overrides(game.name))
    except CitydeckError:
        table = read_text(text, load(), Overrides(game.name))
    state = table.state_of(game)
    assert state is not None
    return state, table.database.deck(game)


def aid_frame(pen: Pen, heading: str, title: str, accent: str, display: str = "") -> Box:
    """Draw an aid's heading and the game's title. Returns the room between them."""
    ground = pen.ground(accent)
    pen.rect((3, 3, 57.5, 8), ground, radius=2)
    write(pen, heading, Box(4, 3, 55.5, 8), centred(12, colour=readable_on(pen.tint(ground)), display=display))
    write(pen, pen.say("aid-title", game=title), Box(3, 82.2, 57.5, 3.8), centred(6, False, GREY))
    return Box(4.2, 13, 55.1, 68.5)


def aid(
    game: Game[DeckT, StateT],
    deck: DeckT,
    passage: Callable[[str, DeckT, Speaker], Topic],
    accent: str,
    key: Callable[[Pen, Box], None] | None = None,
) -> Piece:
    """A player aid: the rules in short, on the two sides of a card. A `key` is drawn in a strip at the foot of each."""

    def draw(id: str, pen: Pen, bleed: float) -> None:
        topic = passage(id, deck, pen.words(game))
        room = aid_frame(pen, topic.heading, game.title, accent, game.folder)
        if key:
            room = room._replace(height=room.height - _KEY - 1)
            key(pen, room._replace(y=room.bottom + 1, height=_KEY))
        write_paragraphs(pen, topic.paragraphs, room, 10.5, accent=darker(accent, 0.42))

    front, back = (Side(partial(draw, id)) for id in ("aid-front", "aid-back"))
    return Piece(AID, Fact("paper.aid"), front, back, pile=AID)
