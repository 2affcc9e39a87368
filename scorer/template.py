"""A game's sample table as people would type it: a whole file to edit, or a line to show beside an error."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping

from scorer.entering import MORE, ROW
from scorer.facts import Fact, Message
from scorer.formats.city_file import Stanza, grid_rows, key_line
from scorer.game import AnyGame, SomeDeck
from scorer.grid import Cell
from scorer.languages.speaker import Speaker

_COMMENT_WIDTH = 78
_FIRST_ROWS = 2
_INDENT = "    "


class Template:
    def __init__(self, game: AnyGame, deck: SomeDeck) -> None:
        entering = game.entering()
        self._game, self._asks = game, entering.asks(deck)
        self._shared, *self._players = entering.sample(deck)

    def _lines(self, shared: Stanza, players: list[Stanza]) -> Iterator[tuple[str, str]]:
        """Each line with its key, in the order in which `enter` asks. A blank one counts as the next line's."""
        yield "game", key_line("game", self._game.name)
        yield from ((key, key_line(key, value)) for key, value in shared.keys.items())
        for player in players:
            name, *others = ((key, key_line(key, value)) for key, value in player.keys.items())
            yield from (("player", ""), name, *((ROW, row) for row in _typed_rows(player.grid)), *others)
        if shared.grid:
            yield from ((ROW, row) for row in ("", *_typed_rows(shared.grid)))

    def text(self, say: Speaker) -> str:
        """The whole file. A comment explains each kind of line where it first stands."""
        lines: list[str] = []
        unexplained = dict(self._asks)
        for key, line in self._lines(self._shared, self._players):
            lines += [*_comment(unexplained.pop(key, None), say), line] if line else [line]
        return "\n".join([*lines, "", *_comment(unexplained.get(MORE), say)]).rstrip() + "\n"

    def how_it_starts(self) -> list[Message]:
        """For a file with no city."""
        game = self._game
        lines = (f"{_INDENT}{line}" for line in self._first_lines())
        return [Fact("enter.file-starts", game=game.title), *lines, Fact("enter.whole-file", game=game.name)]

    def lines_that_work(self, keys: Iterable[str]) -> list[Message]:
        """For a file with faults in the lines of these keys."""
        lines = [*filter(None, (self.line(key) for key in dict.fromkeys(keys)))]
        heading = Fact("enter.lines-that-work", lines=lines, game=self._game.title)
        return [heading, *(f"{_INDENT}{line}" for line in lines)] if lines else []

    def _first_lines(self) -> list[str]:
        """Enough to start from: the first rows of a grid, or the players if they share one."""
        if self._players and not self._game.file_shape.grid_per_player:
            return [line for key, line in self._lines(self._shared, self._players) if line and key != ROW]
        lines, rows = [], 0
        for key, line in self._lines(self._shared, self._players[:1]):
            rows += bool(line) and key == ROW
            if line and (key != ROW or rows <= _FIRST_ROWS):
                lines.append(line)
        return lines

    def line(self, key: str) -> str:
        """A line with this key, or for ROW the first row with the most cells. Empty if the sample has none."""
        lines = [line for own, line in self._lines(self._shared, self._players[:1]) if own == key]
        if key != ROW:
            return next(filter(None, lines), "")
        return " ".join(min(filter(None, lines), key=_sample_rank, default="").split())


def _sample_rank(row: str) -> tuple[bool, int]:
    """The best sample shows an empty cell, but few of them."""
    return not row.startswith("."), row.count(".")


def _typed_rows(grid: Mapping[Cell, str]) -> list[str]:
    """In columns. Commas part the cells if any of them is several words."""
    rows = grid_rows(grid)
    if any(" " in text for text in grid.values()):
        rows = [[*(f"{text}," for text in row[:-1]), row[-1]] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [" ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _comment(question: Fact | None, say: Speaker) -> list[str]:
    """A question's first line is its label, and the rest says how to answer."""
    how = " ".join(say(question).partition("\n")[2].split())
    return textwrap.wrap(how, _COMMENT_WIDTH, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)
