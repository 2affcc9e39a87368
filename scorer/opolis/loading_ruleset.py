"""Reads a game's `ruleset` from the card database. docs/rulesets.md describes each key."""

import re

from scorer.database.fields import Field
from scorer.opolis.ruleset import Mark, Network, Ruleset, Zone

SCENERY = ("commercial", "industrial", "park", "residential")
ICONS = ("pine", "flower", "peak", "waves", "cottage", "barn", "wheat", "apple", "sheep", "tent", "star")
_KEYWORDS = ("total", "open", "block", "roads", "route")  # A claim or a count would take these for its own.
_SIGNS = "~^*+=!@%&"
_MOST_ENTRIES = 8  # Of zones, of networks, and of marks.


def load_ruleset(name: str, section: Field) -> Ruleset:
    if section["like"]:  # One that names a game has been applied, and removed.
        section["like"].fault("name a built-in game that has a ruleset, such as sprawlopolis.")
    field = section["ruleset"].only(
        "title", "credit", "bgg-id", "zones", "networks", "marks", "never-meet", "second-hand"
    )
    names: set[object] = set()
    signs: set[object] = set()
    marks = {key: _mark(own, signs) for key, own in _named(field["marks"], names, optional=True).items()}
    networks = {key: _network(own, signs) for key, own in _named(field["networks"], names).items()}
    zones = {key: _zone(own, [*networks], [*marks], signs) for key, own in _named(field["zones"], names).items()}
    if sum(not network.sign for network in networks.values()) > 1:
        field["networks"].fault("only one of these can do without a 'sign'. Give the others one, such as '~'.")
    if section["colours"]:  # Where formats 1 and 2 keep them.
        colours = {key: own.colour() for key, own in section["colours"].only(*zones, *networks).entries().items()}
        zones = {key: zone._replace(colour=colours.get(key, zone.colour)) for key, zone in zones.items()}
        networks = {key: own._replace(colour=colours.get(key, own.colour)) for key, own in networks.items()}
    bgg_id = field["bgg-id"].integer(1, 10**8) if field["bgg-id"] else None
    never_meet = (
        tuple(item.choice(networks) for item in field["never-meet"].one_or_more()) if field["never-meet"] else ()
    )
    if never_meet and (len(never_meet) != 2 or len({*never_meet}) != 2):
        field["never-meet"].fault("name two networks, as in [road, river].")
    if not re.fullmatch("[a-z][a-z0-9]{1,29}", name):
        section.fault("a game's name is 2 to 30 small letters from a to z, or digits. Its 'title' may be anything.")
    title, credit, second_hand = field["title"].prose(), field["credit"].prose(""), field["second-hand"].prose("")
    return Ruleset(name, title, credit, bgg_id, zones, networks, marks, never_meet, second_hand)


def _named(field: Field, seen: set[object], optional: bool = False) -> dict[str, Field]:
    """Entries whose names stand in sentences, in ids and in city files."""
    if optional and not field:
        return {}
    entries = field.entries()
    if not 0 < len(entries) <= _MOST_ENTRIES:
        field.fault(f"a game has 1 to {_MOST_ENTRIES} of these.")
    for name, entry in entries.items():
        entry.unique(name, seen)
        if entry.is_mapping and entry["replaces"]:  # One that names something has been applied, and removed.
            entry["replaces"].fault("the game that this one starts from has no such name, or it is replaced twice.")
        if not re.fullmatch(r"[^\W\d_]{2,20}", name) or name != name.casefold():
            entry.fault("a name is one word of 2 to 20 small letters.")
        elif name in _KEYWORDS:
            entry.fault("citydeck uses this word for something else. Choose another.")
    return entries


def _sign(owner: Field, seen: set[object]) -> str:
    sign = owner["sign"].matching(f"[{re.escape(_SIGNS)}]", f"one of {' '.join(_SIGNS)}, in quotes")
    owner["sign"].unique(sign, seen)
    return sign


def _mark(field: Field, signs: set[object]) -> Mark:
    field.only("sign", "icon", "replaces")
    return Mark(_sign(field, signs), field["icon"].art_or(ICONS))


def _network(field: Field, signs: set[object]) -> Network:
    field.only("cost", "sign", "colour", "water", "replaces")
    sign = _sign(field, signs) if field["sign"] else ""
    return Network(field["cost"].integer(0), sign, field["colour"].colour(), bool(field["water"].flag()))


def _zone(field: Field, networks: list[str], marks: list[str], letters: set[object]) -> Zone:
    field.only("letter", "colour", "carries", "scenery", "icon", "replaces")
    letter = field["letter"].matching("[A-WYZ]", "one capital letter other than X")
    field["letter"].unique(letter, letters)
    carried = {item.choice([*networks, *marks]) for item in field["carries"].one_or_more()} if field["carries"] else ()
    return Zone(
        letter,
        field["colour"].colour(),
        tuple(name for name in networks if name in carried),
        tuple(name for name in marks if name in carried),
        field["scenery"].choice(SCENERY) if field["scenery"] else "",
        field["icon"].art_or(ICONS),
    )
