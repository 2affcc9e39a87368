"""Finds the answers to a form, in its workbook or its CSV file."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice, takewhile

from scorer import limits
from scorer.database.load import Database
from scorer.league.chats import CITY_KEY, LONGEST_HEAD, Post, holds_result

_NAME_COLUMNS = r"\b(?:names?|nickname|nom|nombre)\b", r"\b(?:players?|who|team|spieler)\b", r"user|e-?mail"
_CLAIM_COLUMN = re.compile(r"\b(?:score|total|claim|points)\b", re.IGNORECASE)
_LABELS = ("code", "result code", "link", "result", "city", "notes")  # In a sheet of keys, which is one table.
_MOST_ROWS = 5 * limits.ENTRIES  # Of a form, with its empty ones.


def answers_in_workbook(data: bytes, database: Database) -> list[Post]:
    from scorer.reading.worksheets import read_sheets

    for cells in read_sheets(data).values():
        texts = {(row, column): cell.text for cell in cells for row in cell.rows for column in cell.columns}
        height, width = map(max, zip(*texts, strict=True))
        rows = [[texts.get((row, column), "") for column in range(1, width + 1)] for row in range(1, height + 1)]
        if answers := _answers(rows, database):
            return answers
    return []


def answers_in_text(text: str, database: Database) -> list[Post]:
    text = re.sub(r"\Asep=.\n", "", text)
    head = re.sub('"[^"]*"', "", text[:LONGEST_HEAD])
    separator = max(",;\t", key=lambda sign: (sum(sign in line for line in head.split("\n")), head.count(sign)))
    if separator not in head:
        return []
    try:
        rows = [*islice(csv.reader(io.StringIO(text), delimiter=separator), _MOST_ROWS + 1)]
    except csv.Error:
        return []
    return _answers(rows, database) if len(rows) <= _MOST_ROWS else []


def _answers(rows: Sequence[Sequence[str]], database: Database) -> list[Post]:
    """Each row below the head, under the name in its name column, and with its score column as the claim."""
    filled = [(number, [*map(str.strip, row)]) for number, row in enumerate(rows, 1) if any(map(str.strip, row))]
    above = [*takewhile(lambda row: not any(holds_result(cell, database) for cell in row), (row for _, row in filled))]
    if not above or len(above) == len(filled) or any(CITY_KEY.match(row[0]) and row[0][-1] != ":" for row in above):
        return []
    # Title rows may stand above the head.
    head = next((row for row in above if _name_column(row) is not None and sum(map(bool, row)) > 1), above[-1])
    name_column, messages = _name_column(head), []
    for number, row in filled[above.index(head) + 1 :]:
        cells = dict(enumerate(row))
        name = "" if name_column is None else cells.get(name_column, "")
        results = [cell for cell in row if cell != name and holds_result(cell, database)]
        claims = (cells.get(at, "") for at, title in enumerate(head) if _CLAIM_COLUMN.search(title))
        lines = [f"claim: {claim}" for claim in claims if claim not in results and re.search(r"\d", claim)][:1]
        if name.casefold() in _LABELS:
            return []
        text = "\n".join([*lines, *results]) if results else ""
        messages.append(Post(number, name, "", text, "\t".join(row), is_answer=True))
    # With no name column, one result among other rows is a city file that was saved from a spreadsheet.
    fewest = 2 if name_column is None else 1
    return messages if sum(bool(message.text) for message in messages) >= fewest else []


def _name_column(head: Sequence[str]) -> int | None:
    columns = (at for words in _NAME_COLUMNS for at, title in enumerate(head) if re.search(words, title, re.IGNORECASE))
    return next(columns, None)
