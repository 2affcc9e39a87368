"""Turns the page's entry into a city file, with its typed values tidied, and turns a table back into an entry."""

import re

from citydeck.page.request import Json, Malformed
from scorer import limits
from scorer.entering import Entered, EnteredPart, cell_name
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza, city_text, family_of, leading_names
from scorer.grid import Cell, extent, trimmed
from scorer.reading.lines import tidied
from scorer.reading.syntax import key_form
from scorer.reading.talk import without_aside
from scorer.table import Table
from scorer.text import printable

# Far past any real table. They bound a score's time and size, and the grid that a phone must draw.
CELLS = 300
SIDE = 64
_MARKS = ("unsure", "last")
_PLACE = re.compile(r"r?(-?[0-9]+)(?:c|, )(-?[0-9]+)")
_COUNTS = ("cards", "rounds")


def entered_from(values: Json) -> Entered:
    try:
        entry = values["entry"]
        laid = int(play.get("before") or 1) + len(play["moves"]) if (play := entry.get("play")) else None
        entered = Entered(entry["game"].strip(), _part(entry), [*map(_part, entry["players"])], laid)
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
        raise Malformed('Expected {"entry": {"game": …, "keys": {…}, "grid": {…}, "players": […]}}.') from None
    _check_size([entered.shared, *entered.players])
    _make_names_unique(entered.players)
    return entered


def _cell(name: str) -> Cell:
    row, column = map(int, name.split(","))
    return row, column


def _one_line(text: str) -> str:
    """The text on one line, tidied as the city file's reader would tidy it."""
    return printable(" ".join(tidied(text).split()))


def _part(data: Json) -> EnteredPart:
    return EnteredPart(
        keys={key_form(_one_line(key)): _one_line(value) for key, value in data["keys"].items()},
        grid={_cell(name): "".join(text.split()) for name, text in data["grid"].items()},
        marks={mark: [*map(_cell, data.get("marks", {}).get(mark, ()))] for mark in _MARKS},
        counts={kind: {key: int(n or 0) for key, n in data[kind].items()} for kind in _COUNTS if kind in data},
        id=str(data.get("id", "")),
        name=_one_line(data.get("name", "")),
        wins=bool(data.get("wins")),
        absent=bool(data.get("absent")),
    )


def _check_size(parts: list[EnteredPart]) -> None:
    if len(parts) > limits.PLAYERS + 1:
        raise CitydeckError(Fact("answers.too-many-players", most=limits.PLAYERS))
    spans = (span.stop - span.start for part in parts for span in extent(part.grid))
    if sum(len(part.grid) for part in parts) > CELLS or max(spans) > SIDE:
        raise CitydeckError(Fact("answers.too-many-cells", cells=CELLS, side=SIDE))


def _make_names_unique(players: list[EnteredPart]) -> None:
    """While a name is being typed it may be empty, or the same as another. A city file allows neither."""
    taken = set()
    for seat, player in enumerate(players, 1):
        wanted = name = player.name or f"Player {seat}"
        while name.casefold() in taken:
            name, seat = f"{wanted} ({seat})", seat + 1
        player.name = name
        taken.add(name.casefold())


def city_file(entered: Entered) -> str:
    present = [player for player in entered.players if not player.absent]
    winners = ", ".join(player.name for player in present if player.wins)
    head = {key: value for key, value in (("game", entered.game), ("winner", winners)) if value}
    return city_text([_stanza(head, entered.shared), *(_stanza({"player": p.name}, p) for p in present)])


def _stanza(head: dict[str, str], part: EnteredPart) -> Stanza:
    keys = dict(part.keys)
    for key in (key for key in keys if family_of(key) in ("claim", "extra")):
        keys[key] = "" if keys[key] == "-" else without_aside(keys[key])  # A negative number is still being typed.
    top, left = part.offset
    for mark, cells in part.marks.items():
        if cells:
            places = [f"r{row - top}c{column - left}" for row, column in cells]
            keys[mark] = ", ".join(filter(None, [*places, keys.get(mark)]))
    return Stanza(head | {key: value for key, value in keys.items() if key not in head}, part.grid)


def entry_of(table: Table) -> Json:
    """The table as the page holds it, with every key, even those that the page has no field for."""
    shared, *players = map(_read_part, table.stanzas)
    _check_size([shared, *players])
    del shared.keys["game"]
    winners, _ = leading_names(shared.keys.pop("winner", ""), [player.keys["player"] for player in players])
    for player in players:
        player.name = player.keys.pop("player")
        player.wins = player.name in winners
    entered = Entered(table.game.name, shared, players)
    table.game.entering().from_keys(entered, table.deck, table.state)
    listed = [
        {**_json(player), "id": str(seat), "name": player.name, "wins": player.wins, "absent": player.absent}
        for seat, player in enumerate(entered.players, 1)
    ]
    return {**_json(shared), "game": entered.game, "players": listed}


def _read_part(stanza: Stanza) -> EnteredPart:
    part = EnteredPart(dict(stanza.keys), trimmed(stanza.grid))
    for mark in _MARKS:
        value = part.keys.pop(mark, "")
        part.marks[mark] = [(int(row), int(column)) for row, column in _PLACE.findall(value)]
        if rest := _PLACE.sub("", value).strip(", "):  # A general doubt, such as `conditions`.
            part.keys[mark] = rest
    return part


def _json(part: EnteredPart) -> Json:
    return {
        "keys": part.keys,
        "grid": {cell_name(cell): text for cell, text in part.grid.items()},
        "marks": {mark: [*map(cell_name, cells)] for mark, cells in part.marks.items() if cells},
        **{kind: {key: str(count) for key, count in counts.items()} for kind, counts in part.counts.items()},
    }
