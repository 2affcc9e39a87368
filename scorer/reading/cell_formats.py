"""How a spreadsheet shows a number or a date. An .xlsx file stores only the value and its format code."""

import calendar
import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal

_LITERAL = r'"[^"]*"|\\.|\[\$[^\]]*\]|[_*].|[ $€£+/:(),.-]'
_NUMBER = re.compile(rf"((?:{_LITERAL})*?)([#,]*)(0*)(?:\.(0+))?(%?)((?:{_LITERAL})*)")
_DATE_PART = re.compile(rf"{_LITERAL}|y+|m+|d+|.", re.IGNORECASE)
_LOCAL_DATE = "mm-dd-yy"  # openpyxl's name for the short date, which each computer shows in its own way.
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)  # Room for any float.


def plain_number(value: float) -> str:
    """To a spreadsheet's 15 digits, so that a sum of tenths is whole again."""
    return f"{value:.15g}"


def as_shown(value: object, code: str) -> str | None:
    """None if the format is not one of the common ones that are known here."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return plain_number(value) if code.casefold() in ("general", "@") else _number(value, code)
    return _date(value, code) if isinstance(value, datetime.date) and code != _LOCAL_DATE else None


def _number(value: float, code: str) -> str | None:
    for_positive, *others = code.split(";")
    found = _NUMBER.fullmatch(others[0] if others and value < 0 else for_positive)
    if not found or not found[2] + found[3]:
        return None
    before, optional, digits, decimals, percent, after = found.groups("")
    size = Decimal(plain_number(abs(value) * (100 if percent else 1)))
    rounded = _EXACT.quantize(size, Decimal(1).scaleb(-len(decimals)))
    whole, point, fraction = format(rounded, ",f" if "," in optional else "f").partition(".")
    sign = "-" if value < 0 and not others else ""
    return f"{sign}{_literal(before)}{whole.zfill(len(digits))}{point}{fraction}{percent}{_literal(after)}".strip()


def _date(day: datetime.date, code: str) -> str | None:
    fields = {
        "yyyy": str(day.year),
        "yy": f"{day:%y}",
        "mmmm": calendar.month_name[day.month],
        "mmm": calendar.month_abbr[day.month],
        "mm": f"{day:%m}",
        "m": str(day.month),
        "dd": f"{day:%d}",
        "d": str(day.day),
    }
    parts = _DATE_PART.findall(code.split(";")[0])
    if all(part.casefold() in fields or re.fullmatch(_LITERAL, part) for part in parts):
        return "".join(fields.get(part.casefold()) or _literal(part) for part in parts).strip()
    return None


def _literal(code: str) -> str:
    """Text in quotes, after a backslash or in `[$€-407]` shows as it is. `_x` and `*x` only leave room."""

    def text(found: re.Match[str]) -> str:
        return "".join(found.groups(""))

    return re.sub(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|[_*].', text, code)
