"""Users' text in a spreadsheet's cell."""

from scorer.wording.text import printable


def as_text(value: object) -> object:
    """A spreadsheet runs text that starts like a formula; an apostrophe keeps it text."""
    if not isinstance(value, str):
        return value
    return printable(f"'{value}" if value.lstrip().startswith(tuple("=+-@＝＋－＠")) else value)
