from pnp.kit import Kit
from pnp.layout.pieces import Piece, Side


def _pebble(pen, *_):
    pen.oval(10, 10, 8, "#888888")


KIT = Kit(
    cards=lambda deck, printing: [Piece("01", "the pebble", Side(_pebble), Side(_pebble))],
    extras=lambda deck: [],
    tile=_pebble,
    tile_size=(20, 20),
    labelled_tiles=False,
    blank_sheet=lambda flow, state, deck: None,
)
