"""A card database as a workbook, and back. It goes by the shape of the tree alone, so it knows no game.

The sheet `settings` has a row for each value, named by its path: `rome.colours.temple`. Each list of cards has a
sheet of its own, with a row for each card and a column for each field. docs/workbench.md describes the format.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from io import BytesIO
from itertools import product
from typing import NamedTuple

from scorer import limits
from scorer.database.tree import Node
from scorer.database.tree_text import cell_node, cell_text, comments_in
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import Faults, SheetPlace
from scorer.reading.worksheets import Filled, read_sheets

FORMAT = 1
SETTINGS = "settings"
_VERSION_KEY = "workbook format"
_NOTES = "# notes"  # A column or a setting that starts with '#' is not read.
_ON_SHEET = "sheet: "
_LONGEST_SHEET_NAME = 28  # Excel allows 31 characters, and a number may be added.
_MOST_COLUMNS_OF_A_FIELD = 6  # A mapping with more keys than this, over all the cards, stays in one cell.
_NARROWEST, _WIDEST = 8, 60  # Of a column, in characters.
_PLAIN_KEY = re.compile(r"[^\s.#][^.]*")


class _Row(NamedTuple):
    cells: Mapping[str, str]  # By column.
    line: int  # Of the YAML that it came from.


def as_workbook(root: Node, yaml_text: str = "") -> bytes:
    """The tree as an .xlsx file. The comments of its YAML, which say how sure each fact is, become notes."""
    sheets = {SETTINGS: [_Row({"key": _VERSION_KEY, "value": str(FORMAT)}, 0)]}
    _add_settings(root, "", sheets)
    rows = sorted((row for own in sheets.values() for row in own), key=lambda row: row.line)
    notes: dict[int, list[str]] = {}
    for line, comment, is_alone in comments_in(yaml_text):
        below = next((row for row in rows if row.line > line), rows[-1])
        beside = next(row for row in reversed(rows) if row.line <= line)
        notes.setdefault(id(below if is_alone else beside), []).append(comment)
    tables = {}
    for name, own in sheets.items():
        columns = list(dict.fromkeys(column for row in own for column in row.cells))
        body = ([*(row.cells.get(column, "") for column in columns), " ".join(notes.get(id(row), ()))] for row in own)
        tables[name] = [[*columns, _NOTES], *body]
    return _saved(tables)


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


def _saved(tables: Mapping[str, Sequence[Sequence[str]]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book, wrapped = Workbook(), Alignment(wrap_text=True, vertical="top")
    book.remove(book.active)
    for name, rows in tables.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "B2"
        for column, texts in enumerate(zip(*rows, strict=True), 1):
            for row, text in enumerate(texts, 1):
                is_number = re.fullmatch("0|-?[1-9][0-9]{0,8}", text)
                cell = sheet.cell(row, column, int(text) if is_number else text or None)
                cell.alignment = wrapped
                if text and not is_number:  # Text stays text: never a formula, and never turned into a date.
                    cell.data_type, cell.number_format = "s", "@"
            heading = sheet.cell(1, column)
            heading.font = Font(bold=True)
            width = min(max(_NARROWEST, *map(len, texts)), _WIDEST)
            sheet.column_dimensions[heading.column_letter].width = width + 2
    book.save(file := BytesIO())
    return file.getvalue()


def parse(data: bytes, faults: Faults) -> Node:
    """The tree of a workbook. Each node's `line` is a SheetPlace, so that a fault names its sheet and cell."""
    sheets = {name.strip().casefold(): (at, name, cells) for at, (name, cells) in enumerate(read_sheets(data).items())}
    if SETTINGS not in sheets:
        raise CitydeckError(Fact("database.no-settings", sheet=SETTINGS))
    root = Node({}, SheetPlace.of(*sheets[SETTINGS][:2], row=1))
    for row, cells in _rows(*sheets[SETTINGS], faults):
        key, text, place = cells.get("key", ""), cells.get("value", ""), row.cell("value")
        if key == _VERSION_KEY and text != str(FORMAT):
            raise CitydeckError(Fact("database.newer-workbook", version=text))
        if key == _VERSION_KEY or key.startswith("#"):
            continue
        name = text.removeprefix(_ON_SHEET).strip()
        if not key or cells.keys() - {"key", "value"}:
            faults.add(Fact("database.bad-setting"), row)
        elif not text.startswith(_ON_SHEET):
            _put(root, key, cell_node(text, place, faults), faults)
        elif name.casefold() in sheets:
            cards = [_card(*card, faults) for card in _rows(*sheets[name.casefold()], faults)]
            _put(root, key, Node(cards, place), faults)
        else:
            faults.add(Fact("database.no-sheet", sheet=name), place)
    faults.raise_any()
    return root


def _rows(at: int, name: str, filled: Sequence[Filled], faults: Faults) -> Iterator[tuple[SheetPlace, dict[str, str]]]:
    """Each row below the headings that holds anything: its place, and its cells by their headings."""
    rows: dict[int, dict[int, str]] = {}
    for cell in (cell for cell in filled if cell.text.strip()):
        for row, column in product(cell.rows, cell.columns):
            rows.setdefault(row, {})[column] = cell.text.strip()
    top = min(rows, default=1)
    headings = rows.pop(top, {})
    columns: dict[str, int] = {}
    for column, heading in headings.items():
        if columns.setdefault(heading, column) != column and not heading.startswith("#"):
            faults.add(Fact("database.column-twice", heading=heading), SheetPlace.of(at, name, top, column))
    for row, texts in sorted(rows.items()):
        for column in texts.keys() - headings.keys():
            faults.add(Fact("database.unnamed-column"), SheetPlace.of(at, name, row, column))
        cells = {h: texts[column] for h, column in columns.items() if column in texts and not h.startswith("#")}
        if cells:
            yield SheetPlace.of(at, name, row, headings=columns), cells


def _card(row: SheetPlace, cells: Mapping[str, str], faults: Faults) -> Node:
    card = Node({}, row)
    for heading, text in cells.items():
        _put(card, heading, cell_node(text, row.cell(heading), faults), faults)
    return card


def _put(parent: Node, path: str, node: Node, faults: Faults) -> None:
    *above, last = (key.strip() for key in path.split(".", limits.YAML_DEPTH))
    for key in above:
        parent = parent.entries.setdefault(key, Node({}, node.line))
    if not isinstance(parent.value, dict) or parent.value.setdefault(last, node) is not node:
        faults.add(Fact("database.value-twice", path=path), node.line)
