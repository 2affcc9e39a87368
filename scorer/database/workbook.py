"""A card database as a workbook, and back. It goes by the shape of the tree, and by the columns that each game offers.

The sheet `settings` has a row for each value, named by its path: `rome.colours.temple`. Each list of cards has a
sheet of its own, with a row for each card and a column for each field. docs/cards.md describes the format.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import NamedTuple

from scorer import limits
from scorer.database.tree import Node
from scorer.database.tree_text import cell_node, cell_text, comments_in
from scorer.database.workbook_file import Sheet, saved
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import Faults, SheetPlace
from scorer.game import CardColumns
from scorer.languages.speaker import Speaker
from scorer.reading.worksheets import Filled, open_sheets
from scorer.text import nearest

FORMAT = 2
SETTINGS = "settings"
_VERSION_KEY = "workbook format"
_NOTES = "# notes"  # A column or a setting that starts with '#' is not read.
_ON_SHEET = "sheet: "
_LONGEST_SHEET_NAME = 28  # Excel allows 31 characters, and a number may be added.
_MOST_COLUMNS_OF_A_FIELD = 6  # A mapping with more keys than this, over all the cards, stays in one cell.
_PRINTED = ("id", "name", "title", "credit", "text", "ruling")  # Here a number keeps its look, such as 007 or 2.00.
_MISSPELT = 0.75  # A heading so like a field is read, to be a fault. Any other extra column is left out.
_PLAIN_KEY = re.compile(r"[^\s.#][^.]*")


class _Row(NamedTuple):
    cells: Mapping[str, str]  # By column.
    line: int  # Of the YAML that it came from.


_Cells = dict[str, Filled]  # A row that was read, by its headings.


def as_workbook(root: Node, yaml_text: str = "", offered: Mapping[str, CardColumns] = {}) -> bytes:
    """The tree as an .xlsx file. The comments of its YAML, which say how sure each fact is, become notes."""
    sheets = {SETTINGS: [_Row({"key": _VERSION_KEY, "value": str(FORMAT)}, 0)]}
    _add_settings(root, "", sheets)
    rows = sorted((row for own in sheets.values() for row in own), key=lambda row: row.line)
    notes: dict[int, list[str]] = {}
    for line, comment, is_alone in comments_in(yaml_text):
        below = next((row for row in rows if row.line > line), rows[-1])
        beside = next(row for row in reversed(rows) if row.line <= line)
        notes.setdefault(id(below if is_alone else beside), []).append(comment)
    paths = {row.cells["value"]: row.cells["key"] for row in sheets[SETTINGS]}
    tables = {}
    for name, own in sheets.items():
        cells = [{**row.cells, _NOTES: " ".join(notes.get(id(row), ()))} for row in own]
        if name == SETTINGS:
            tables[name] = _settings_sheet(cells, offered)
        else:
            game, _, kind = paths[_ON_SHEET + name].partition(".")
            tables[name] = _cards_sheet(cells, kind, offered.get(game, CardColumns()))
    return saved(tables)


def _settings_sheet(rows: Sequence[Mapping[str, str]], offered: Mapping[str, CardColumns]) -> Sheet:
    choices = {}
    for at, row in enumerate(rows):
        game, *keys = row["key"].split(".")
        if game in offered and keys and (options := offered[game].choices.get(keys[-1])):
            choices["value", at] = options
    return Sheet({heading: _note(SETTINGS, heading) for heading in ("key", "value", _NOTES)}, rows, choices)


def _cards_sheet(rows: Sequence[Mapping[str, str]], kind: str, columns: CardColumns) -> Sheet:
    """A field that no card has yet gets an empty column."""
    used = [*dict.fromkeys(heading for row in rows for heading in row if heading != _NOTES)]
    spare = [own for own in columns.headings if _field(own) not in used and own not in {*used, *map(_field, used)}]
    fields = [*dict.fromkeys(map(_field, (*used, *spare)))]
    headings = [*sorted((*used, *spare), key=lambda heading: fields.index(_field(heading))), _NOTES]
    choices = {(heading, None): options for heading in headings if (options := columns.choices.get(heading))}
    return Sheet({heading: _note(kind, heading) for heading in headings}, rows, choices)


def _field(heading: str) -> str:
    return heading.partition(".")[0].strip()


def _note(kind: str, heading: str) -> str:
    """What a column is for. `kind` is the key of its list, such as `buildings`."""
    words, id = Speaker(game=["columns"]), "notes" if heading == _NOTES else f"heading-{kind}-{_field(heading)}"
    return words.say(id) if words.has(id) else ""


def _add_settings(node: Node, path: str, sheets: dict[str, list[_Row]]) -> None:
    if _has_plain_keys(node):
        for key, inner in node.entries.items():
            _add_settings(inner, f"{path}.{key}" if path else key, sheets)
    elif isinstance(node.value, list) and node.value and all(map(_has_plain_keys, node.value)):
        name = re.sub(r"[^\w-]+", " ", path)[:_LONGEST_SHEET_NAME].strip().casefold()
        name = f"{name} {len(sheets)}" if name in sheets else name
        sheets[SETTINGS].append(_Row({"key": path, "value": _ON_SHEET + name}, node.line))
        sheets[name] = _card_rows(node.value)
    else:
        text = cell_text(node, always_quoted=str(node.value).startswith(_ON_SHEET))
        sheets[SETTINGS].append(_Row({"key": path, "value": "" if node.null and not node.value else text}, node.line))


def _card_rows(cards: Sequence[Node]) -> list[_Row]:
    columns: dict[str, tuple[str, str]] = {}  # The field, and its key if it takes several columns.
    for field in dict.fromkeys(field for card in cards for field in card.entries):
        keys = _shared_keys([card.entries[field] for card in cards if field in card.entries])
        columns |= {f"{field}.{key}": (field, key) for key in keys} if keys else {field: (field, "")}

    def text(card: Node, field: str, key: str) -> str:
        node = card.entries.get(field)
        node = node.entries.get(key) if node and key else node
        return cell_text(node) if node else ""

    return [_Row({name: text(card, *place) for name, place in columns.items()}, card.line) for card in cards]


def _shared_keys(values: Sequence[Node]) -> list[str]:
    """The keys of one field over all the cards, if it is a small mapping whose keys each card has in one order."""
    keys = [[*value.entries] for value in values]
    order = TopologicalSorter[str](dict.fromkeys(sorted({key for own in keys for key in own}), ()))
    for own in keys:
        for at, key in enumerate(own):
            order.add(key, *own[:at])
    try:
        shared = [*order.static_order()]
    except CycleError:
        return []
    is_flat = all(isinstance(inner.value, str) for value in values for inner in value.entries.values())
    return shared if is_flat and all(map(_has_plain_keys, values)) and len(shared) <= _MOST_COLUMNS_OF_A_FIELD else []


def _has_plain_keys(node: Node) -> bool:
    """Whether it is a mapping whose keys can stand in a path."""
    return bool(node.entries) and all(map(_PLAIN_KEY.fullmatch, node.entries))


def parse(
    data: bytes,
    faults: Faults,
    headings_of: Callable[[str], Sequence[str]] = lambda game: (),
    unread: list[Fact] | None = None,
) -> Node:
    """The tree of a workbook. Each node's `line` is a SheetPlace, so that a fault names its sheet and cell.

    `headings_of` gives those that a game's cards may have. `unread` gets a sentence on each column that is left out.
    """
    read, unread = open_sheets(data), [] if unread is None else unread
    found = read(lambda name: _folded(name) == SETTINGS)
    if not found:
        raise CitydeckError(Fact("database.no-settings", sheet=SETTINGS))
    title, filled = found.popitem()
    settings = [*_rows(0, title, filled, ("key", "value"), faults, unread)]
    named = {_folded(_text(cells, "value").removeprefix(_ON_SHEET)) for _, cells in settings}
    others = read(lambda name: _folded(name) in named).items()
    sheets = {_folded(name): (at, name, cells) for at, (name, cells) in enumerate(others, 1)}
    root = Node({}, SheetPlace.of(0, title, row=1))
    for row, cells in settings:
        key, text, place = _text(cells, "key"), _text(cells, "value"), row.cell("value")
        if key == _VERSION_KEY and text not in map(str, range(1, FORMAT + 1)):
            raise CitydeckError(Fact("database.newer-workbook", version=text))
        if key == _VERSION_KEY or key.startswith("#"):
            continue
        name = text.removeprefix(_ON_SHEET).strip()
        if not key or cells.keys() - {"key", "value"}:
            faults.add(Fact("database.bad-setting"), row)
        elif not text.startswith(_ON_SHEET):
            _put(root, key, _value(key, cells.get("value"), place, faults), faults)
        elif _folded(name) in sheets:
            known = headings_of(_field(key))
            cards = [_card(*card, faults) for card in _rows(*sheets[_folded(name)], known, faults, unread)]
            _put(root, key, Node(cards, place), faults)
        else:
            faults.add(Fact("database.no-sheet", sheet=name), place)
    faults.raise_any()
    return root


def _folded(name: str) -> str:
    return name.strip().casefold()


def _text(cells: _Cells, heading: str) -> str:
    return cells[heading].text.strip() if heading in cells else ""


def _rows(
    at: int, name: str, filled: Sequence[Filled], known: Sequence[str], faults: Faults, unread: list[Fact]
) -> Iterator[tuple[SheetPlace, _Cells]]:
    """Each row below the headings that holds anything, with its place."""
    rows: dict[int, dict[int, Filled]] = {}
    for cell in (cell for cell in filled if cell.text.strip()):
        for row, column in product(cell.rows, cell.columns):
            rows.setdefault(row, {})[column] = cell
    top = min(rows, default=1)
    headings = {column: cell.text.strip() for column, cell in rows.pop(top, {}).items()}
    columns: dict[str, int] = {}
    for column, typed in headings.items():
        heading, place = _as_known(typed, known), SheetPlace.of(at, name, top, column)
        if typed.startswith("#"):
            continue
        if known and not nearest(_field(heading), map(_field, known), _MISSPELT):
            unread.append(Fact("database.unread-column", place=place.name, heading=typed))
        elif columns.setdefault(heading, column) != column:
            faults.add(Fact("database.column-twice", heading=typed), place)
    for row, own in sorted(rows.items()):
        for column in own.keys() - headings.keys():
            faults.add(Fact("database.unnamed-column"), SheetPlace.of(at, name, row, column))
        if cells := {heading: own[column] for heading, column in columns.items() if column in own}:
            yield SheetPlace.of(at, name, row, headings=columns), cells


def _as_known(heading: str, known: Sequence[str]) -> str:
    """In the database's own letter case. What follows the dot in `points.Big` is the designer's name, and stays."""
    own = heading if _field(heading).islower() else heading.casefold()
    return next((other for other in known if other.casefold() == heading.casefold()), own)


def _value(path: str, cell: Filled | None, place: SheetPlace, faults: Faults) -> Node:
    """A whole number is that number in any format, unless it is printed as text. All else is read as it is shown."""
    if cell is None:
        return cell_node("", place, faults)
    is_whole = re.fullmatch("-?[0-9]+", cell.text) and not cell.shown.endswith("%")
    if is_whole and path.rpartition(".")[2] not in _PRINTED:
        return cell_node(cell.text, place, faults)
    if cell.fault:
        faults.add(cell.fault, place)
    return cell_node((cell.shown or cell.text).strip(), place, faults)


def _card(row: SheetPlace, cells: _Cells, faults: Faults) -> Node:
    card = Node({}, row)
    for heading, cell in cells.items():
        _put(card, heading, _value(heading, cell, row.cell(heading), faults), faults)
    return card


def _put(parent: Node, path: str, node: Node, faults: Faults) -> None:
    *above, last = (key.strip() for key in path.split(".", limits.YAML_DEPTH))
    for key in above:
        parent = parent.entries.setdefault(key, Node({}, node.line))
    if not isinstance(parent.value, dict) or parent.value.setdefault(last, node) is not node:
        faults.add(Fact("database.value-twice", path=path), node.line)
