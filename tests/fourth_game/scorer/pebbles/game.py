"""A tiny game: each pebble on the table scores what the card database says."""

from scorer.facts import Fact
from scorer.formats.city_file import BadCell, FileShape, Stanza
from scorer.game import Game
from scorer.results import Check, Line, Score, problem, summed
from scorer.views import Board, Tile, Topic


def _pebble(text):
    if text != "o":
        raise BadCell("this is not a pebble. Write 'o'.")
    return text


def _score(grid, points):
    result = summed("team", [Line("pebbles", Fact("pebbles.pebbles"), points * len(grid))])
    return Score([result], ["team"], Fact("pebbles.done", total=result.total))


GAME = Game(
    name="pebbles",
    folder="pebbles",
    title="Pebbles",
    credit="Pebbles is a test game.",
    file_shape=FileShape((), (), False, "o"),
    load_deck=lambda field: field["points"].integer(),
    scoring_data=lambda points: {"": points},
    read=lambda reader, points: reader.grid(reader.table, _pebble),
    write=lambda grid: [Stanza({}, grid)],
    boards=lambda grid, points: [Board(None, dict.fromkeys(grid, Tile("o", "#888888")))],
    score=_score,
    verify=lambda grid, points, score, time_limit: Check([problem("pebbles.heap", sorted(grid))] * (len(grid) > 3)),
    rules=lambda points: [Topic("Play", ["Lay up to three pebbles."])],
    reference=lambda points, name: [],
)
