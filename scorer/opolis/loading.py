"""Reads a game's ruleset and cards from its section of the card database. docs/rulesets.md describes each key."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache, partial

from scorer.database.fields import Field
from scorer.facts import Fact
from scorer.formats.city_file import BadCell
from scorer.opolis.block_notation import parse_block
from scorer.opolis.blocks import Block, Face, Grid
from scorer.opolis.city import meetings
from scorer.opolis.conditions import RULES
from scorer.opolis.conditions.loading import load_counts, load_parameters
from scorer.opolis.conditions.rule import Parameters
from scorer.opolis.deck import (
    CONDITIONS_IN_PLAY,
    PLACEHOLDER,
    QUARTERS,
    Card,
    Deck,
    printed_points,
)
from scorer.opolis.examples import FoundExample
from scorer.opolis.faces import FilledFaces
from scorer.opolis.ruleset import ICONS, SCENERY, Mark, Network, Ruleset, Zone
from scorer.text import signed, squeezed

_EXAMPLE_SIDE = 8
_MOST_FILLED = 500  # The highest number that needs no face. All the faces before it must be worked out too.
_SCORING_KEYS = ("rule", "count", "zones", "network", "mark")
CARD_FIELDS = ("number", "target", "face", "name", *_SCORING_KEYS, "points", "text", "ruling", "example", "art")
_KEYWORDS = ("total", "open", "block", "roads", "route")  # A claim or a count would take these for its own.
_SIGNS = "~^*+=!@%&"
_MOST_ENTRIES = 8  # Of zones, of networks, and of marks.


def load_ruleset(name: str, section: Field) -> Ruleset:
    if section["like"]:  # One that names a game has been applied, and removed.
        section["like"].fault(Fact("database.bad-like"))
    field = section["ruleset"].only(
        "title", "credit", "bgg-id", "zones", "networks", "marks", "never-meet", "second-hand"
    )
    names: set[object] = set()
    signs: set[object] = set()
    marks = {key: _mark(own, signs) for key, own in _named(field["marks"], names, optional=True).items()}
    networks = {key: _network(key, own, signs) for key, own in _named(field["networks"], names).items()}
    zones = {key: _zone(own, [*networks], [*marks], signs) for key, own in _named(field["zones"], names).items()}
    if sum(not network.sign for network in networks.values()) > 1:
        field["networks"].fault(Fact("database.two-unsigned"))
    if section["colours"]:  # They may stand beside the ruleset, and then replace its own.
        colours = {key: own.colour() for key, own in section["colours"].only(*zones, *networks).entries().items()}
        zones = {key: zone._replace(colour=colours.get(key, zone.colour)) for key, zone in zones.items()}
        networks = {key: own._replace(colour=colours.get(key, own.colour)) for key, own in networks.items()}
    bgg_id = field["bgg-id"].integer(1, 10**8) if field["bgg-id"] else None
    never_meet = tuple(item.choice(networks) for item in field["never-meet"].values())
    if never_meet and (len(never_meet) != 2 or len({*never_meet}) != 2):
        field["never-meet"].fault(Fact("database.bad-never-meet"))
    if not re.fullmatch("[a-z][a-z0-9]{1,29}", name):
        section.fault(Fact("database.bad-game-name"))
    title, credit, second_hand = field["title"].prose(), field["credit"].prose(""), field["second-hand"].prose("")
    return Ruleset(name, title, credit, bgg_id, zones, networks, marks, never_meet, second_hand)


def _named(field: Field, seen: set[object], optional: bool = False) -> dict[str, Field]:
    """Entries whose names stand in sentences, in ids and in city files."""
    if optional and not field:
        return {}
    entries = field.entries()
    if not 0 < len(entries) <= _MOST_ENTRIES:
        field.fault(Fact("database.entry-count", most=_MOST_ENTRIES))
    for name, entry in entries.items():
        entry.unique(name, seen)
        if entry.is_mapping and entry["replaces"]:  # One that names something has been applied, and removed.
            entry["replaces"].fault(Fact("database.bad-replaces"))
        if not re.fullmatch(r"[^\W\d_]{2,20}", name) or name != name.casefold():
            entry.fault(Fact("database.bad-name"))
        elif name in _KEYWORDS:
            entry.fault(Fact("database.reserved-word"))
    return entries


def _sign(owner: Field, seen: set[object]) -> str:
    sign = owner["sign"].matching(f"[{re.escape(_SIGNS)}]", Fact("database.a-sign", signs=[*_SIGNS]))
    owner["sign"].unique(sign, seen)
    return sign


def _mark(field: Field, signs: set[object]) -> Mark:
    field.only("sign", "icon", "replaces")
    return Mark(_sign(field, signs), field["icon"].art_or(ICONS))


def _network(name: str, field: Field, signs: set[object]) -> Network:
    field.only("cost", "sign", "colour", "water", "paved", "replaces")
    sign = _sign(field, signs) if field["sign"] else ""
    water = bool(field["water"].flag())
    paved = not water and bool(field["paved"].flag() if field["paved"] else name == "road")
    return Network(field["cost"].integer(0), sign, field["colour"].colour(), water, paved)


def _zone(field: Field, networks: list[str], marks: list[str], letters: set[object]) -> Zone:
    field.only("letter", "colour", "carries", "scenery", "icon", "replaces")
    letter = field["letter"].matching("[A-WYZ]", Fact("database.a-zone-letter"))
    field["letter"].unique(letter, letters)
    carried = {item.choice([*networks, *marks]) for item in field["carries"].values()}
    return Zone(
        letter,
        field["colour"].colour(),
        tuple(name for name in networks if name in carried),
        tuple(name for name in marks if name in carried),
        field["scenery"].choice(SCENERY) if field["scenery"] else "",
        field["icon"].art_or(ICONS),
    )


def load_deck(ruleset: Ruleset, field: Field) -> Deck:
    field.only("ruleset", "colours", "retail-pairing", "cards", "art")
    seen: set[object] = set()
    parse = cache(partial(parse_block, ruleset, expanded=False))  # A deck repeats a few blocks many times.
    items = field["cards"].items("card", "number")
    faces = FilledFaces(ruleset)
    cards = sorted((_card(item, ruleset, seen, parse, faces) for item in items), key=lambda card: card.number)
    if 0 < len(items) <= CONDITIONS_IN_PLAY:
        field["cards"].fault(Fact("database.too-few-cards", count=CONDITIONS_IN_PLAY))
    numbered = {card.number: card for card in cards}
    pictured = (*ruleset.zones, *map(str, ruleset.printable_blocks())) if field["art"] else ()
    art = field["art"].only(*pictured).arts(*pictured) if pictured else {}
    return Deck(ruleset, numbered, _pairing(field["retail-pairing"], numbered), art)


def _pairing(field: Field, cards: Collection[int]) -> dict[int, int]:
    """Where a card was deleted, the condition that had its face takes the one that it had behind it."""
    faces = field.numbered(1, 999) if field else {}
    if sorted(faces) != sorted(faces.values()):
        field.fault(Fact("database.bad-pairing"))
        return {}
    pairing = {}
    for back in (back for back in faces if back in cards):
        pairing[back] = faces[back]
        while pairing[back] not in cards:
            pairing[back] = faces[pairing[back]]
    return pairing


def _card(field: Field, ruleset: Ruleset, seen: set[object], parse: Callable[[str], Block], faces: FilledFaces) -> Card:
    field.only(*CARD_FIELDS)
    number, name = field["number"].integer(1), field["name"].prose()
    field["number"].unique(number, seen)
    field["name"].unique(squeezed(name), seen)
    # A built-in card's words never describe a rule that an expansion gave it.
    new_rule = any(field[key] and not field[key].inherited for key in _SCORING_KEYS)
    if not field["face"] and number > _MOST_FILLED:
        field["face"].fault(Fact("database.face-needed", most=_MOST_FILLED))
    face = _face(field["face"], ruleset, parse) if field["face"] else faces.numbered(min(number, _MOST_FILLED))
    ruling = "" if new_rule and field["ruling"].inherited else field["ruling"].prose("")
    faults_before = field.fault_count
    rule = field["rule"].choice(["blocks", *RULES])
    if field.fault_count > faults_before:  # The other fields depend on the rule.
        return Card(number, face, name, rule, Parameters({}), {}, ruling, {})
    for key in ("zones", "network", "mark") if rule == "blocks" else ("count",):
        if field[key] and not field[key].inherited:
            field[key].fault(Fact("database.not-for-rule", rule=rule))
    parameters, counts = (load_parameters(field, rule, ruleset), {}) if rule in RULES else load_counts(field, ruleset)
    points = printed_points(parameters.points, counts)
    card = Card(number, face, name, rule, parameters, counts, ruling, {})
    # The scorer works out an example's points, so any that the database states are not read.
    grid = field["example"].only("grid", "points")["grid"] if field["example"] else None
    if grid and not (new_rule and field["example"].inherited):
        card = card._replace(example=_grid(grid, ruleset, parse))
    elif not ruleset.second_hand:
        card = card._replace(example=FoundExample(card, ruleset))
    stale = new_rule and field["text"].inherited
    if stale and not counts:
        field["text"].fault(Fact("database.stale-text"))
    elif rule in RULES and points and not field["text"]:
        field["text"].fault(Fact("database.text-needed", rule=rule, values=[f"{{{name}}}" for name in points]))
    template = "" if stale or not field["text"] else _template(field["text"], points)
    art = field["art"].arts("front", "back", *QUARTERS)
    target = field["target"].integer(default=number)
    return card._replace(target=target, line=field.line, template=template, art=art)


def _template(field: Field, points: Mapping[str, str]) -> str:
    """One name may speak for all that have its value. If they come to differ, that is a fault."""
    text = field.prose()
    used = set(PLACEHOLDER.findall(text))
    for name in sorted(used - points.keys()):
        field.fault(Fact("database.unknown-points", value=f"{{{name}}}"))
    said = {signed(0), *(points[name] for name in used & points.keys())}
    for name, value in points.items():
        if text and value not in said:
            field.fault(Fact("database.unshown-points", value=f"{{{name}}}"))
    if literal := re.search(r"(?<!\w)[+−-][0-9]+", text):
        field.fault(Fact("database.literal-points", points=literal[0]))
    return text


def _grid(field: Field, ruleset: Ruleset, parse: Callable[[str], Block]) -> Grid:
    grid = {}
    for row, line in enumerate(field.text().split("/"), 1):
        for column, word in enumerate(line.split(), 1):
            try:
                if word != ".":
                    grid[row, column] = parse(word)
            except BadCell as fault:
                field.fault(Fact("at-text", text=word, cause=fault.cause))
                grid[row, column] = ruleset.printable_blocks()[0]
    if any(max(cell) > _EXAMPLE_SIDE for cell in grid):
        field.fault(Fact("database.large-example", side=_EXAMPLE_SIDE))
    return grid


def _face(field: Field, ruleset: Ruleset, parse: Callable[[str], Block]) -> Face:
    grid = _grid(field, ruleset, parse)
    if list(grid) != [(1, 1), (1, 2), (2, 1), (2, 2)]:
        field.fault(Fact("database.bad-face"))
    for block in grid.values():
        if ruleset.broken_rules(block):
            networks = ruleset.zones[block.zone].networks
            id = "database.bad-block" if networks else "database.bad-bare-block"
            field.fault(Fact(id, block=block.text, zone=block.zone, networks=networks))
    if meetings(grid, ruleset.never_meet):
        field.fault(Fact("database.face-meets", networks=ruleset.never_meet))
    return tuple(grid.values())
