"""Tidies lines of text, and cuts them into fields that remember their columns."""

import re
import unicodedata

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Text
from scorer.reading.encoding import one_line_ending
from scorer.text import printable, quoted

_LONGEST_QUOTE = 200
SEPARATORS = "\t,;"
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
EMPTY = frozenset({"", ".", "-", "_", "·", "–", "—"})  # The ways to type an empty cell.

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u00a0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))), " "),
        **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad"),
        **dict.fromkeys("“”„‟", '"'),
        **dict.fromkeys("‘’‚‛", "'"),
        "：": ":",
    }
)
_FENCE = re.compile(r"\s*(`{3,}|~{3,})[\w-]*[\s,;]*$|\s*sep=.\s*$")
_REPLY_MARKS = re.compile(r"^ *>[ >]*")
_TABLE_RULE = re.compile(r"(?=.*[|+])(?=.*[-=])[\s|+:=-]*$")
_TABLE_BAR = re.compile(r"(?<!\b[CIRcir])(?<!\\)\|")  # Straight after a zone's letter, a bar is a road.
_TABLE_MARKUP = re.compile(r"\*\*|`|\\(?=\|)")
_CLAIM = r"\W*(?:claim|(?:final )?score|total|winner)\b[^:]{0,30}:"
_HEADING = re.compile(rf"\s*#{{2,6}} (?={_CLAIM})", re.IGNORECASE)
_COMMENTED_CLAIM = re.compile(r'(?:^[\s,;"]*#|\s#\s).{0,80}\b(?:claim|score|total|winner)\b[^:]{0,30}:', re.IGNORECASE)
_COMMENT_LINE = re.compile(r'[\s,;"]*#(?! *[\t,;] *[1A] *[\t,;])')  # A '#' may also head the row numbers.
_QUOTED_OR_COMMENT = re.compile(r'"[^"]*"|(?<=\s)#(?=\s|$)')
_QUOTED = r'"((?:[^"]|"")*)"'
# The comma in $1,200 is no separator: a cell never starts with a digit.
_AMOUNT = r"\$ ?\d{1,3}(?:,\d{3})+(?!\d)"
_FIELD = re.compile(rf" *(?:{_QUOTED} *(?=[\t,;]|$)|((?:{_AMOUNT}|[^\t,;])*))")


def quotation(line: Text) -> str:
    """For a warning about the whole line."""
    return quoted(printable(line.text.strip(SEPARATORS + " ")), _LONGEST_QUOTE)


def tidied(text: str) -> str:
    """The text with plain spaces, quotes and line endings, and no invisible characters."""
    return unicodedata.normalize("NFC", one_line_ending(text).translate(_PLAIN))


def commented_claims(text: str) -> list[Text]:
    lines = (Text(line[: limits.LINE_LENGTH], number) for number, line in enumerate(text.split("\n"), 1) if "#" in line)
    return [line for line in lines if _COMMENTED_CLAIM.search(line.text) and not _HEADING.match(line.text)][:10]


def clean_lines(text: str) -> list[Text]:
    """The lines of tidied text that hold anything, without comments and code fences."""
    if text.count("\n") > limits.TEXT_LINES:
        raise CitydeckError(Fact("reading.many-lines", limit=limits.TEXT_LINES))
    lines: list[Text] = []
    rules = [line for line in text.split("\n") if "|" in line and _TABLE_RULE.match(line[: limits.LINE_LENGTH])]
    for number, line in enumerate(_joined(text.split("\n")), 1):
        length = len(line.rstrip(SEPARATORS + " "))
        if length > limits.LINE_LENGTH:
            raise CitydeckError(Fact("reading.long-line", line=number, limit=limits.LINE_LENGTH))
        line = line[: length + limits.GRID_SIDE]  # A spreadsheet may pad to its very last column.
        line = _without_markdown(line, rules)
        if _FENCE.match(line) or _COMMENT_LINE.match(line):
            continue
        line = re.sub(r"^\s*```|```\s*$", "", line) if "```" in line else line
        comment = next((found for found in _QUOTED_OR_COMMENT.finditer(line) if found[0] == "#"), None)
        line = line[: comment.start() if comment else None].rstrip(" ")
        if line:
            lines.append(Text(line, number))
    return lines


def _without_markdown(line: str, rules: list[str]) -> str:
    """A quoted reply loses its marks, and a table's row becomes a spreadsheet's. Columns keep their numbers."""
    line = _REPLY_MARKS.sub(lambda marks: " " * len(marks[0]), line)
    if heading := _HEADING.match(line):
        return " " * heading.end() + line[heading.end() :]
    if _TABLE_RULE.match(line):
        return ""
    # In a table with no outer bars, a bar at the start of a row follows an empty cell.
    has_edge = line.lstrip().startswith("|") and (not rules or rules[0].lstrip(" >").startswith("|"))
    if not has_edge and not (rules and "|" in line and ":" not in line.partition("|")[0]):
        return line
    line = line.replace("|", " ", 1) if has_edge else line
    return _TABLE_MARKUP.sub("", _TABLE_BAR.sub("\t", line))


def _joined(lines: list[str]) -> list[str]:
    """A spreadsheet cell may hold line breaks: join its lines, leaving blank ones to keep the numbering."""
    for start, line in enumerate(lines):
        if line.count('"') % 2 and re.search(r'(^|[\t,;])"[^"]*$', line):
            for end in range(start + 1, min(start + 20, len(lines))):
                if lines[end].count('"') % 2:
                    if re.search(r'"[\t,;]*$', lines[end]):
                        lines[start : end + 1] = [" ".join(lines[start : end + 1])] + [""] * (end - start)
                    break
    return lines


def fields(line: Text) -> list[Text]:
    """The line cut at tabs, commas and semicolons, as a spreadsheet would, empty fields and all."""
    found = []
    at = 0
    while match := _FIELD.match(line.text, at):
        if match[1] is None:
            found.append(line.part(*match.span(2)))
        else:
            inside = line.part(*match.span(1))
            found.append(inside._replace(text=inside.text.replace('""', '"')))
        at = match.end() + 1
        if at > len(line.text):
            break
    return found


def is_padding(line: Text) -> bool:
    return not line.text.strip(SEPARATORS + ' "')


def unquoted(value: Text) -> Text:
    """A key's value, without a spreadsheet's padding and quotes. Several cells make a list."""
    start = len(value.text) - len(value.text.lstrip(SEPARATORS + " "))
    end = len(value.text.rstrip(SEPARATORS + " "))
    end += bool(re.search(r"&#?\w+;$", value.text[: end + 1]))  # The ';' of '&amp;' is no padding.
    value = value.part(start, max(start, end))
    if re.fullmatch(r"'[^']*'", value.text):
        return value.part(1, -1)
    if "\t" in value.text or (value.text.startswith('"') and value.text.endswith('"')):
        cells = [cell for cell in fields(value) if cell.text] if value.text[0] == '"' else []
        if cells:
            return cells[0]._replace(text=", ".join(cell.text for cell in cells))
        return value._replace(text=", ".join(filter(None, (cell.strip(' ,"') for cell in value.text.split("\t")))))
    return value
