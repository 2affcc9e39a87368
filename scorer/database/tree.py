"""YAML as a tree of text that remembers its lines.

Every scalar stays text until a field asks for a type, so `no` and `1:30` mean what they say.
"""

import re
from typing import NamedTuple

import yaml

from scorer import limits
from scorer.facts import Fact, Message
from scorer.faults import Fault, Faults, ReadError
from scorer.languages.catalogue import LOADER

NULLS = ("", "~", "null", "Null", "NULL")
_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_TAIL = re.compile(r"[ \t]+(#\S.*)")


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    line: int
    null: bool = False  # YAML's ways to say "nothing", unquoted.
    tail: str = ""  # What YAML takes for a comment, though no space follows its '#': the '#9' of 'Pier #9'.

    @property
    def entries(self) -> "dict[str, Node]":
        """Empty unless it is a mapping."""
        return self.value if isinstance(self.value, dict) else {}

    def at_line(self, line: int) -> "Node":
        """With all that is inside it. Line 0 is for what is inherited, and so is on no line of the user's file."""
        if isinstance(self.value, dict):
            return Node({key: inner.at_line(line) for key, inner in self.value.items()}, line)
        if isinstance(self.value, list):
            return Node([inner.at_line(line) for inner in self.value], line)
        return self._replace(line=line)


class _Open(NamedTuple):
    """A list or mapping whose end has not come yet."""

    items: list[Node]
    anchor: str | None
    line: int
    nodes_before: int


def _refuse(message: Message, line: int, column: int = 0) -> ReadError:
    return ReadError([Fault(message, line, column)])


def parse(text: str, faults: Faults) -> Node:
    try:
        documents = _documents(text, faults)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (0, 0)
        raise _refuse(Fact("database.not-yaml", why=error.problem), line, column) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(max(0, error.character))))) + 1
        raise _refuse(Fact("database.control-character"), line) from None
    if not documents:
        raise _refuse(Fact("database.empty", advice=Fact("start-from-built-in")), 0)
    if len(documents) > 1:
        raise _refuse(Fact("database.second-document"), documents[1].line)
    return documents[0]


def _documents(text: str, faults: Faults) -> list[Node]:
    stack = [_Open([], None, 0, 0)]
    anchors: dict[str, tuple[Node, int]] = {}
    nodes = aliases = 0
    lines = _BREAK.split(text)
    for event in yaml.parse(text, LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 0
        if (tag := getattr(event, "tag", None)) not in (None, "!", "tag:yaml.org,2002:str"):
            faults.add(Fact("database.tag", tag=tag), line)
        if isinstance(event, yaml.ScalarEvent):
            node, anchor, size = _scalar(event, line, lines), event.anchor, 1
            nodes += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(stack) > limits.YAML_DEPTH:
                raise _refuse(Fact("database.too-deep", most=limits.YAML_DEPTH), line)
            stack.append(_Open([], event.anchor, line, nodes))
            nodes += 1
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            items, anchor, start, before = stack.pop()
            is_mapping = isinstance(event, yaml.MappingEndEvent)
            node, size = Node(_mapping(items, faults) if is_mapping else items, start), nodes - before
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise _refuse(Fact("database.no-anchor", anchor=event.anchor), line)
            (node, size), anchor = anchors[event.anchor], None
            nodes, aliases = nodes + size, aliases + 1
            if aliases > limits.YAML_ALIASES:
                raise _refuse(Fact("database.too-many-aliases", most=limits.YAML_ALIASES), line)
        else:
            continue
        if nodes > limits.YAML_NODES:
            raise _refuse(Fact("database.too-many-values", most=limits.YAML_NODES), line)
        if anchor:
            anchors[anchor] = node, size
        stack[-1].items.append(node)
    return stack[0].items


def _scalar(event: yaml.ScalarEvent, line: int, lines: list[str]) -> Node:
    end = event.end_mark
    if event.style or end is None or end.line >= len(lines):
        return Node(event.value, line)
    tail = _TAIL.match(lines[end.line], end.column, end.column + limits.LINE_LENGTH)
    return Node(event.value, line, event.value in NULLS and not tail, tail[1].partition(" # ")[0] if tail else "")


def _mapping(items: list[Node], faults: Faults) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    own: dict[str, Node] = {}
    first_lines: dict[str, int] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key.value, str):
            faults.add(Fact("database.key-not-text"), key.line)
        elif key.value in own:
            faults.add(Fact("database.key-twice", key=key.value, line=first_lines[key.value]), key.line)
        elif key.value == "<<":
            sources = value.value if isinstance(value.value, list) else [value]
            for source in reversed(sources):  # In a list, the earlier mapping wins.
                if isinstance(source.value, dict):
                    merged |= source.value
                else:
                    faults.add(Fact("database.bad-merge"), key.line)
        else:
            own[key.value], first_lines[key.value] = value, key.line
    return merged | own
