"""What a user's database takes from the built-in one: by `extends: built-in`, or by a game that is `like` another."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial

from scorer.database.tree import Node

_NAMED_BY = ("number", "letter", "id")  # What a card is matched by.
_KINDS = ("zones", "networks", "marks")
_NEVER_RENAMED = ("name", "rule", "scenery", "icon", "title", "credit")
_ABSENT = Node("", 0)
_GRIDS = ("face", "grid")


def extended(base: Node, own: Node) -> Node:
    """Mappings merge, and so do lists of cards. Anything else replaces what was there."""
    if isinstance(base.value, dict) and isinstance(own.value, dict):
        changed = {key: extended(base.value[key], node) for key, node in own.value.items() if key in base.value}
        return Node(base.value | own.value | changed, own.line)
    if isinstance(base.value, list) and isinstance(own.value, list) and all(map(_name, base.value)):
        cards, places = [*base.value], {_name(card): at for at, card in enumerate(base.value)}
        for card in own.value:
            at = places.pop(_name(card), None)  # A second card of one name is added, and so reported.
            if at is None:
                cards.append(card)
            else:
                cards[at] = _card(cards[at], card)
        return Node(cards, own.line)
    return base if own.null and not own.value and isinstance(base.value, dict) else own  # An empty section.


def _name(card: Node) -> str:
    fields = card.entries
    return next((str(fields[key].value).casefold().lstrip("0") for key in _NAMED_BY if key in fields), "")


def _card(base: Node, own: Node) -> Node:
    """An example, or a field that names only entries which the card has, changes just those. Any other replaces it."""
    assert isinstance(base.value, dict) and isinstance(own.value, dict)
    fields = dict(base.value)
    for key, node in own.value.items():
        old = fields[key].value if key in fields else None
        if isinstance(old, dict) and node.entries and (key == "example" or node.entries.keys() <= old.keys()):
            node = Node(old | node.entries, node.line)
        if fields.get(key) != node.at_line(0):  # To repeat a value changes nothing.
            fields[key] = node
    return Node(fields, own.line)


def _at(node: Node, key: str) -> Node:
    return node.entries.get(key, _ABSENT)


def _text(node: Node, key: str) -> str:
    value = _at(node, key).value
    return value if isinstance(value, str) else ""


def _without(node: Node, *keys: str) -> Node:
    return node._replace(value={key: value for key, value in node.entries.items() if key not in keys})


def with_starting_points(base: Node, own: Node, built_in: Node, families: Collection[str]) -> tuple[Node, Node]:
    """Adds to `base` what each of `own`'s games starts from. `own` comes back without the keys that asked for it.

    A game starts from the one that it is `like`, or from the one of its name that it extends. A built-in game's
    section with no ruleset takes the built-in one.
    """
    starts, sections = dict(base.entries), dict(own.entries)
    for name, section in own.entries.items():
        like = _text(section, "like").casefold()
        if like in families:
            start = built_in.entries[like]
            ruleset = _without(start.entries["ruleset"], *(() if like == name else ("title", "bgg-id")))
            starts[name] = start._replace(value={**start.entries, "ruleset": ruleset})
            section = _without(section, "like")
        elif name in families and name not in starts and section.entries and "ruleset" not in section.entries:
            starts[name] = Node({"ruleset": built_in.entries[name].entries["ruleset"]}, 0)
        if "ruleset" in starts.get(name, _ABSENT).entries:
            starts[name], sections[name] = _renamed(starts[name], section)
    return Node(starts, 0), own._replace(value=sections)


def _renamed(start: Node, section: Node) -> tuple[Node, Node]:
    """Applies each `replaces`, and each new letter or sign, to all that is inherited."""
    theirs, ours = (dict(_at(node, "ruleset").entries) for node in (start, section))
    names: dict[str, str] = {}
    letters: dict[str, str] = {}
    for kind in (kind for kind in _KINDS if ours.get(kind, _ABSENT).entries):
        old, new = dict(theirs.get(kind, _ABSENT).entries), dict(ours[kind].entries)
        for name, entry in new.items():
            was = _text(entry, "replaces") or name
            if was not in old or was in names:
                continue
            for key in "letter", "sign":
                before, after = (_text(node, key) for node in (old[was], entry))
                if len(before) == len(after) == 1:
                    letters[before] = after
            if was != name:
                names[was] = name
                old[was], new[name] = _without(old[was], "scenery", "icon"), _without(entry, "replaces")
        theirs[kind], ours[kind] = Node(old, 0), ours[kind]._replace(value=new)
    if not names and not letters:
        return start, section
    start = Node({**start.entries, "ruleset": Node(theirs, 0)}, 0)
    ruleset = section.entries["ruleset"]._replace(value=ours)
    reworded = _rewritten(start, names, letters, partial(_reworded, names))
    return reworded, section._replace(value={**section.entries, "ruleset": ruleset})


def _rewritten(node: Node, names: Mapping[str, str], letters: Mapping[str, str], change: Callable[[str], str]) -> Node:
    if isinstance(node.value, str):
        return node._replace(value=change(node.value))
    if isinstance(node.value, list):
        return node._replace(value=[_rewritten(item, names, letters, change) for item in node.value])
    entries = {}
    for key, value in node.value.items():
        own = (lambda text: "".join(letters.get(c, c) for c in text)) if key in _GRIDS else change
        entries[names.get(key, key)] = value if key in _NEVER_RENAMED else _rewritten(value, names, letters, own)
    return node._replace(value=entries)


def _reworded(names: Mapping[str, str], text: str) -> str:
    """Whole words change, and their plurals. So does an article before one."""

    def new_words(found: re.Match[str]) -> str:
        name = names[found["name"]]
        article = found["article"] and f"{found['article'][0]}{'n' if name[0] in 'aeiou' else ''} "
        return f"{article or ''}{name}{found['plural']}"

    old = "|".join(map(re.escape, names))
    return re.sub(rf"\b(?P<article>[Aa]n? )?(?P<name>{old})(?P<plural>s?)\b", new_words, text) if names else text
