"""Finds the answers to a form, in the rows of a worksheet or a CSV file."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from scorer.league.posts import CODE_START, Finder, Post
from scorer.league.stamps import is_stamp
from scorer.reading.lines import DASHES

Rows = Sequence[Sequence[str]]

_FIRST_NAMES = ("name", "first name", "given name", "forename", "vorname", "prénom", "nombre")
_LAST_NAMES = ("last name", "surname", "family name", "nachname", "apellido")
_NAMES = (
    *_FIRST_NAMES,
    "full name",
    "nickname",
    "player",
    "players",
    "player name",
    "team",
    "team name",
    "spieler",
    "nom",
)
_SCORES = ("score", "total", "points", "claim", "final score", "total score", "punkte")
_LABELS = ("code", "result code", "link", "result", "city", "grid", "notes")  # In a sheet of keys, which is one table.
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0+)?(?: ?[^\W\d]+)?")
_LONGEST_HEAD = 4096


class Columns(NamedTuple):
    """The headings of a form's columns of names and of scores. With None, one is taken if it clearly fits."""

    name: str | None = None
    score: str | None = None


class Form(NamedTuple):
    posts: list[Post]
    headings: list[str]
    names: list[str]  # The headings that were used: none, one, or those of first and last names.
    score: str


def csv_rows(text: str) -> Rows:
    """None at all if the text is no table."""
    text = re.sub(r"\Asep=.\n", "", text)
    head = re.sub('"[^"]*"', "", text[:_LONGEST_HEAD])
    separator = max(",;\t", key=lambda sign: (sum(sign in line for line in head.split("\n")), head.count(sign)))
    try:
        return [*csv.reader(io.StringIO(text), delimiter=separator)] if separator in head else []
    except csv.Error:
        return []


def read_form(rows: Rows, columns: Columns, finder: Finder) -> Form | None:
    """None unless rows with results stand below a row of headings."""
    filled = {number: dict(enumerate(row)) for number, row in enumerate(rows, 1) if any(map(str.strip, row))}
    results = {n: cells for n, row in filled.items() if (cells := [*filter(finder.holds_result, row.values())])}
    if not results:
        return None
    # Title rows may stand above the head.
    first = min(results)
    above = [n for n, row in filled.items() if n < first and sum(map(bool, row.values())) > 1]
    wanted = {*_NAMES, _plain(columns.name or "name")}
    named = [n for n in above if wanted & {*map(_plain, filled[n].values())}]
    if not above or not (named or all(len(filled[n]) == len(filled[above[0]]) for n in results)):
        return None
    if len(results) == 1 and (not named or _plain(filled[first][0]) in _LABELS):
        return None
    top = (named or above)[0]
    head = {at: " ".join(title.split()) for at, title in filled[top].items() if title.strip()}
    values = {at: [filled[n].get(at, "").strip() for n in results] for at in head}
    names, score = _name_columns(head, values, columns.name), _score_column(head, values, columns.score)
    stamps = next((at for at in head if all(map(is_stamp, values[at]))), -1)
    posts = []
    for number, row in filled.items():
        if number > top:
            name = " ".join(row.get(at, "") for at in names)
            text, claim = "\n".join(results.get(number, ())), _whole_number(row.get(score, ""))
            sender = "" if CODE_START.search(name) else name
            stamp, whole = row.get(stamps, "").strip(), "\t".join(row.values()).strip()
            posts.append(Post(str(number), text, sender, "", stamp, claim, whole, needs_name=not names))
    return Form(posts, [*head.values()], [head[at] for at in names], head.get(score, ""))


def _plain(heading: str) -> str:
    """`Your name:` is headed `name`."""
    return re.sub(r"^(?:your|deine?) ", "", " ".join(heading.casefold().split()).strip(" :?*"))


def is_headed(title: str, heading: str) -> bool:
    return " ".join(title.casefold().split()) == " ".join(heading.casefold().split())


def _given(head: dict[int, str], heading: str | None) -> list[int]:
    return [at for at, title in head.items() if heading and is_headed(title, heading)][:1]


def _name_columns(head: dict[int, str], values: dict[int, list[str]], heading: str | None) -> list[int]:
    """The one column of names that most rows have filled, and after a first name the last."""
    if given := _given(head, heading):
        return given
    filled = {at: _plain(title) for at, title in head.items() if 2 * sum(map(bool, values[at])) >= len(values[at])}
    names = [at for at, title in filled.items() if title in _NAMES]
    if len({tuple(values[at]) for at in names}) != 1:
        return []
    last = [at for at, title in head.items() if _plain(title) in _LAST_NAMES and filled[names[0]] in _FIRST_NAMES]
    return [names[0], *last[:1]]


def _score_column(head: dict[int, str], values: dict[int, list[str]], heading: str | None) -> int:
    """The one column of scores, or else -1. A quiz fills its own with marks such as `0.00 / 0`, or with zeros."""
    scores = _given(head, heading) or [
        at
        for at, title in head.items()
        if heading != "" and _plain(title) in _SCORES and {*map(_whole_number, values[at])} - {"", "0"}
    ]
    return scores[0] if len(scores) == 1 else -1


def _whole_number(cell: str) -> str:
    found = _WHOLE_NUMBER.fullmatch(cell.strip().translate(DASHES))
    return found[1] if found else ""
