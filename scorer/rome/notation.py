"""Reads and writes Rome's city file."""

import re
from collections.abc import Mapping
from functools import cache, partial

from scorer import limits
from scorer.facts import Fact
from scorer.formats.city_file import BadCell, Entry, FileShape, Reader, Section, Stanza, Text
from scorer.formats.shared_keys import claim_keys, read_claims
from scorer.languages.catalogue import CARDS, Language, spoken
from scorer.languages.printed_words import card_words
from scorer.rome.deck import CITY_SIDE, PRODUCTION, RESIDENCE, TEMPLE, Building, Deck
from scorer.rome.influence import Rounds, play_rounds
from scorer.rome.state import LINES, Player, State, player_count
from scorer.text import hint, nearest, squeezed
from scorer.views import Board, Tile

_COUNTERS = ("coins", "influence tokens", "point tokens")
_COUNT = r"[ :=,]+([+−–-]?[0-9]+)(?: *[,;]+ *| *$| +(?=[^\W\d]))"
_RETAIL_TEMPLE = "(?:templeof)?(amor|cupid|fortuna|juno|jupiter|luna|mars|mercury|minerva|saturn|venus)"
FILE_SHAPE = FileShape(
    table_keys=("deck", "round", "winner"),
    player_keys=("player", *_COUNTERS, "influence cards", "aqueduct points", "claim"),
    grid_per_player=True,
    widest=CITY_SIDE,
    cell_like=_RETAIL_TEMPLE + r"|\w?\d|r\w{0,2}|\w+=.*|(f[aor]{2}m|mar?k|aq|are?n|sc?ho|bat|foru|colo|univ|imp|templ"
    r"|vin|kil|resi|prod|veget|grain|sheep|therm)[\w-]*",
)
# What the retail cards are called. Their temples have conditions of their own, so the player counts those.
_RETAIL_NAMES = {"grainfarm": PRODUCTION, "sheepfarm": PRODUCTION, "forumromanum": "forum", "thermalbaths": "baths"}


def building_names(deck: Deck) -> dict[str, Building]:
    """Each building by every name that it may be typed as. `production` is any retail one."""
    names = {PRODUCTION: Building(PRODUCTION, "Production building", PRODUCTION)}
    for building in deck.buildings.values():
        names[squeezed(building.name)] = building
        if building.kind == RESIDENCE:
            names |= dict.fromkeys((f"residence{building.value}", f"residential{building.value}"), building)
    names |= {squeezed(id): building for id, building in deck.buildings.items()}
    return {name: names[id] for name, id in _RETAIL_NAMES.items() if id in names} | names


@cache
def _by_printed_name(names: tuple[str, ...], language: Language) -> dict[str, str]:
    """Each of these English names, by what our cards say in other languages. `language` is the one being spoken."""
    return {squeezed(word): squeezed(name) for name in names for word in card_words(name)}


def _named(name: str, names: Mapping[str, Building]) -> Building | None:
    if name in names:
        return names[name]
    english = tuple(building.name for building in names.values())
    return names.get(_by_printed_name(english, spoken()).get(name, ""))


def parse_building(text: str, names: Mapping[str, Building]) -> Building:
    """A cell of a city: a building's name, or a temple with the points that the player counted, as in `temple=7`."""
    name, equals, points = (part.strip() for part in text.partition("="))
    is_name = re.fullmatch(r"\w+(?:[ '-]\w+)*", name) is not None
    building = _named(squeezed(name), names) if is_name else None
    if equals and not building:
        name = re.sub("(?i)^temple[ -]of[ -]", "", name)
        # An unknown name with points is taken for a retail temple, unless it looks like a mistyped building.
        others = {form: other for form, other in names.items() if other.kind != TEMPLE}
        building = others.get(nearest(name, others, 0.8) or "") if is_name and " " not in name else None
    if equals and is_name and (building or " " not in name):
        if building and building.kind != TEMPLE:
            raise BadCell(Fact("reading.points-of-no-temple", building=building.id))
        if not re.fullmatch("[0-9]{1,4}", points):
            raise BadCell(Fact("reading.temple-points", temple=name))
        id = re.sub(r"[^\w'-]", "", name.lower())  # A Turkish İ lowers to a letter and a loose dot.
        return (building or Building(id, id.capitalize(), TEMPLE))._replace(counted=int(points))
    if building:
        return building
    if squeezed(name) == TEMPLE:
        raise BadCell(Fact("reading.bare-temple"))
    if god := re.fullmatch(_RETAIL_TEMPLE, squeezed(name)):
        raise BadCell(Fact("reading.retail-temple", temple=god[1]))
    printed = (spoken().section(CARDS).get(building.name, building.name) for building in names.values())
    near = nearest(name, (building.id for building in names.values()), 0.5 if len(name) < 3 else 0.7)
    near = near or nearest(name, printed, 0.7)
    fix = Fact("did-you-mean", word=near) if near else Fact("reading.write-retail")
    raise BadCell(Fact("reading.no-such-building", hint=fix, more=Fact("see-reference", game="rome")))


def read(reader: Reader, deck: Deck) -> State:
    stated = reader.deck()
    names = building_names(deck)
    players = [_player(reader, section, names) for section in reader.players]
    if not players:
        reader.missing = Fact("rome.no-players")
    rounds, waiting = _read_rounds(reader, deck)
    return State(players, rounds, stated, reader.winners(), waiting)


def _player(reader: Reader, section: Section, names: Mapping[str, Building]) -> Player:
    coins, influence_tokens, point_tokens = (reader.count(section, key) for key in _COUNTERS)
    aqueducts = section.given("aqueduct points")
    for row in section.lines if reader.keyless else ():  # Only in a typed file may it be something else.
        lone = re.fullmatch(r"\s*(\w+) *= *[0-9]+[\s,;]*", row.text)
        if lone and squeezed(lone[1]) not in (TEMPLE, *names):
            reader.warnings.append(Fact("rome.lone-temple", line=row.line, text=row.text))
    return Player(
        section.name,
        reader.grid(section, partial(parse_building, names=names)),
        coins,
        influence_tokens,
        point_tokens,
        _influence_cards(reader, section),
        reader.number(aqueducts) if aqueducts else None,
        read_claims(reader, section, LINES),
    )


def _influence_cards(reader: Reader, section: Section) -> list[int] | None:
    entry = section.given("influence cards")
    if entry is None:
        return None
    words = [item.part(*word.span()) for item in reader.items(entry) for word in re.finditer(r"[^\s+&]+", item.text)]
    words = [word for word in words if word.text.casefold() != "and"]
    return [card for word in words if (card := reader.number(entry, word))]


def write(state: State) -> list[Stanza]:
    keys = {"deck": state.stated.value} if state.stated else {}
    if state.winner:
        keys["winner"] = ", ".join(state.winner)
    keys |= round_keys(state.rounds, state.waiting_rounds)
    return [Stanza(keys), *map(_stanza, state.players)]


def _stanza(player: Player) -> Stanza:
    counts = zip(_COUNTERS, (player.coins, player.influence_tokens, player.point_tokens), strict=True)
    keys = {"player": player.name, **{key: str(count) for key, count in counts if count}}
    if player.influence_cards is not None:
        keys["influence cards"] = ", ".join(map(str, player.influence_cards)) or "none"
    if player.aqueduct_points is not None:
        keys["aqueduct points"] = str(player.aqueduct_points)
    return Stanza(keys | claim_keys(player.claims), {cell: str(building) for cell, building in player.city.items()})


def boards(state: State, deck: Deck) -> list[Board]:
    return [
        Board(player.name, {cell: Tile(str(b), deck.colour(b), name=b.label) for cell, b in player.city.items()})
        for player in state.players
    ]


def _read_rounds(reader: Reader, deck: Deck) -> tuple[Rounds, Rounds]:
    """The rounds that count, and those marked `waiting`, which are only kept."""
    names = {section.name.casefold(): section.name for section in reader.players}
    entries: dict[int, Entry] = {}
    rounds: dict[int, dict[str, int]] = {}
    kept: dict[int, dict[str, int]] = {}
    faults_before = len(reader.faults.found)
    for entry in reader.table.family("round"):
        found = re.fullmatch("round 0*([1-9][0-9]?)( waiting)?", entry.key)
        if found is None:
            reader.key_fault(entry, Fact("reading.round-number"))
        elif entries.setdefault(int(found[1]), entry) is not entry:
            reader.key_fault(entry, Fact("reading.round-twice"))
        elif entry.value:
            (kept if found[2] else rounds)[int(found[1])] = _tokens(reader, entry, names)
    schedule = deck.schedule(player_count(len(reader.players), rounds))
    # A line that was not read may look like a tie, and so seem to need the next round's.
    waiting = play_rounds(rounds, schedule).waiting if len(reader.faults.found) == faults_before else None
    why = Fact("reading.two-players") if schedule is deck.two_player else None
    for number in sorted(rounds):
        if number > schedule.rounds:
            reader.key_fault(entries[number], Fact("reading.late-round", rounds=schedule.rounds, hint=why))
        elif waiting and number > waiting:
            reader.key_fault(entries[number], Fact("reading.round-needed", round=waiting, hint=why))
            break
    if kept:
        reader.warnings.append(Fact("rome.rounds-wait", rounds=sorted(kept)))
    return dict(sorted(rounds.items())), dict(sorted(kept.items()))


def _tokens(reader: Reader, entry: Entry, names: dict[str, str]) -> dict[str, int]:
    """Reads `Ada 2, Ben 0`. The players' own names are tried first, as one may hold a comma or end in a number."""
    known = [r"\s+".join(map(re.escape, s.name.split())) for s in reader.players if s.name]
    by_name = re.compile(f"({'|'.join(sorted(known, key=len, reverse=True)) or '(?!)'}){_COUNT}", re.IGNORECASE)
    anyone = re.compile(f"([^,;]{{1,{limits.NAME_LENGTH}}}?){_COUNT}")
    value = Text(entry.value, entry.line, entry.column)
    tokens: dict[str, int] = {}
    at = 0
    while at < len(value.text):
        found = by_name.match(value.text, at) or anyone.match(value.text, at)
        if found is None:
            reader.fault(entry, Fact("reading.name-and-number"), value.part(at))
            break
        at, typed = found.end(), value.part(*found.span(1))
        form = " ".join(typed.text.split())
        if form.casefold() not in names and len(reader.players) > 1:
            reader.fault(entry, Fact("reading.no-such-player", hint=hint(form, names.values())), typed)
        elif len(names) > limits.PLAYERS:
            reader.fault(entry, Fact("reading.many-in-round", limit=limits.PLAYERS), typed)
        elif (name := names.setdefault(form.casefold(), form)) in tokens:
            reader.fault(entry, Fact("reading.twice-in-round"), typed)
        else:
            tokens[name] = reader.number(entry, value.part(*found.span(2)))
    if absent := [s.name for s in reader.players if s.name not in tokens]:
        reader.warnings.append(Fact("rome.absent-tokens", line=entry.line, round=entry.key.split()[1], players=absent))
    return tokens


def _tokens_text(tokens: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in tokens.items())


def round_keys(rounds: Rounds, waiting: Rounds) -> dict[str, str]:
    """The lines that `_read_rounds` reads."""
    keys = {f"round {number}": _tokens_text(tokens) for number, tokens in rounds.items()}
    return keys | {f"round {number} waiting": _tokens_text(tokens) for number, tokens in waiting.items()}
