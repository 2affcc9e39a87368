"""Lays a database that says `extends: built-in` over the built-in one."""

from scorer.database.tree import Node

_NAMED_BY = ("number", "letter", "id")  # What a card is matched by.


def inherited(node: Node) -> Node:
    """With no lines, since they are not lines of the user's file."""
    value = node.value
    if isinstance(value, dict):
        return Node({key: inherited(inner) for key, inner in value.items()}, 0)
    return Node([*map(inherited, value)], 0) if isinstance(value, list) else node._replace(line=0)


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
    fields = card.value if isinstance(card.value, dict) else {}
    return next((str(fields[key].value).casefold().lstrip("0") for key in _NAMED_BY if key in fields), "")


def _card(base: Node, own: Node) -> Node:
    """A field that names only entries which the card has changes just those. Any other replaces the field."""
    assert isinstance(base.value, dict) and isinstance(own.value, dict)
    fields = dict(base.value)
    for key, node in own.value.items():
        old = fields[key].value if key in fields else None
        if isinstance(old, dict) and isinstance(node.value, dict) and node.value and node.value.keys() <= old.keys():
            node = Node(old | node.value, node.line)
        if fields.get(key) != inherited(node):  # To repeat a value changes nothing.
            fields[key] = node
    return Node(fields, own.line)
