"""Writes a database's tree as text: a whole YAML file, or one value in a spreadsheet's cell, which it also reads."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from scorer.database import tree
from scorer.database.tree import Node
from scorer.facts import Fact
from scorer.faults import Faults, ReadError

# A cell holds YAML if it is a whole list, mapping or quoted text. `{each} for each park.` is plain text.
_YAML_CELL = re.compile(r'\[.*\]|\{\s*(?:[^{}:]*:.*)?\}|".*"', re.DOTALL)
_NEEDS_NO_QUOTES = re.compile(r"-?\w(?:[\w ./'+-]*[\w.])?")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_COMMENT = re.compile(r"""((?:"[^"]*"|[^"#]|(?<=\S)#)*?)(?<!\S)# (.*)""")
_TAIL = re.compile(r"(.*?\S) +(#\S.*)")


def as_yaml(root: Node) -> str:
    def lines(node: Node) -> Iterator[str]:
        assert not isinstance(node.value, str)
        items = node.value.items() if isinstance(node.value, dict) else ((None, item) for item in node.value)
        for key, inner in items:
            start = "-" if key is None else f"{scalar_text(key)}:"
            if isinstance(inner.value, str) or not inner.value:
                has_tail = inner.tail and _NEEDS_NO_QUOTES.fullmatch(str(inner.value))
                yield f"{start} {cell_text(inner) if has_tail else _in_one_line(inner)}"
            else:
                yield start
                yield from ("  " + line for line in lines(inner))

    return "\n".join([*lines(root), ""])


def cell_text(node: Node, always_quoted: bool = False) -> str:
    """Text as it stands, and anything else as YAML in one line."""
    if not isinstance(node.value, str) or node.null:
        return _in_one_line(node) or "null"
    text = f"{node.value} {node.tail}" if node.tail else node.value
    reads_back = not _YAML_CELL.fullmatch(text) and _plain_node(text.strip(), node.line) == node
    return text if reads_back and not always_quoted and not _UNPRINTABLE.search(text) else _quoted(text)


def cell_node(text: str, place: int, faults: Faults) -> Node:
    """The reverse of `cell_text`. All that is in the cell gets its place."""
    if not _YAML_CELL.fullmatch(text):
        return _plain_node(text, place)
    own = Faults()
    try:
        node = tree.parse(text, own)
        own.raise_any()
    except ReadError as error:
        faults.add(error.faults[0].message, place)
        return Node("", place, null=True)
    if sum(1 for _ in islice(nodes_of(node), len(text) + 1)) > len(text):
        faults.add(Fact("database.cell-too-large"), place)
        return Node("", place, null=True)
    return node.at_line(place)


def nodes_of(node: Node) -> Iterator[Node]:
    """The node, and all that are inside it."""
    yield node
    if not isinstance(node.value, str):
        for inner in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from nodes_of(inner)


def comments_in(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each comment of a YAML file: its line, its words, and whether it has that line to itself."""
    for number, line in enumerate(text.split("\n"), 1):
        if found := _COMMENT.match(_UNPRINTABLE.sub(" ", line)):
            yield number, found[2].strip(), not found[1].strip()


def _plain_node(text: str, place: int) -> Node:
    """As in YAML, where the '#9' of 'Pier #9' is part of a name, but a comment after a number."""
    found = _TAIL.fullmatch(text)
    return Node(found[1], place, tail=found[2]) if found else Node(text, place, null=text in tree.NULLS)


def _in_one_line(node: Node) -> str:
    if isinstance(node.value, dict):
        return "{" + ", ".join(f"{scalar_text(key)}: {_in_one_line(inner)}" for key, inner in node.value.items()) + "}"
    if isinstance(node.value, list):
        return "[" + ", ".join(_in_one_line(inner) or "null" for inner in node.value) + "]"
    is_name = node.tail and not node.value.lstrip("+-").isdigit()
    return node.value if node.null else scalar_text(f"{node.value} {node.tail}" if is_name else node.value)


def scalar_text(text: str) -> str:
    return text if _NEEDS_NO_QUOTES.fullmatch(text) and text not in tree.NULLS else _quoted(text)


def _quoted(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
