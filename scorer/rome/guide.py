"""The Great City of Rome in citydeck's own words, for the terminal, the page and print."""

import re

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import Speaker, for_screen
from scorer.rome.deck import CITY_SIDE, DECKS, PRODUCTION, PUBLIC, Building, Deck
from scorer.rome.notation import building_names
from scorer.rome.temples import condition
from scorer.text import hint, squeezed
from scorer.views import Topic

_PASSAGES = ("kit", "setup", "round", "turn", "placing", "scoring", "two")
_WORDS = Speaker(game=["rome"])


def piles(deck: Deck) -> list[tuple[str, Building]]:
    """Every building card with its pile: the starting cards by colour, then decks I to IV."""
    buildings = deck.buildings.values()
    starting = [(colour, b) for colour in deck.player_colours for b in buildings if b.start]
    return starting + [(pile, b) for pile in DECKS for b in buildings for _ in range(b.copies.get(pile, 0))]


def passage(id: str, deck: Deck, words: Speaker) -> Topic:
    prices, standard, two = deck.prices, deck.standard, deck.two_player
    topic = words.passage(
        id,
        buildings=len(piles(deck)),
        influence=len(deck.influence_cards),
        strips=len(deck.pieces.strips),
        coins=prices.starting_coins,
        brick=prices.brick_price,
        cog=prices.cog_price,
        cogs=prices.cogs_to_produce,
        per=prices.tokens_per_point,
        side=CITY_SIDE,
        aqueducts=[*deck.aqueduct_points],
        last=standard.rounds,
        rounds=[*standard.influence],
        cards=[*standard.influence.values()],
        short=two.rounds,
        two_rounds=[*two.influence],
        two_places=[two.emissaries * round for round in two.influence],
        two_cards=[*two.influence.values()],
    )
    if id == "rules-round" and (length := _unusual_length(deck)):
        return topic._replace(paragraphs=[words(length), *topic.paragraphs[1:]])
    return topic


def _unusual_length(deck: Deck) -> Fact | None:
    """How long the decks last, unless it is as the usual rules say: long enough, with none of deck I left over."""
    rounds, short = deck.standard.rounds, []
    for at, name in enumerate(DECKS, 1):
        needed = max(deck.needed(name, players) for players in range(max(2, at), len(DECKS) + 1))
        if deck.size(name) < needed:
            short.append(Fact("rome.rules-short-deck", deck=name, count=deck.size(name), needed=needed))
    if short:
        return Fact("rome.rules-short-decks", last=rounds, decks=short)
    spare = deck.size(DECKS[0]) - rounds
    return Fact("rome.rules-spare-cards", last=rounds, count=spare) if spare else None


def check_emissaries(deck: Deck) -> None:
    """The rules are written for one emissary each, and for two each with two players."""
    if (deck.standard.emissaries, deck.two_player.emissaries) != (1, 2):
        raise CitydeckError(Fact("database.other-emissaries"))


def rules(deck: Deck) -> list[Topic]:
    check_emissaries(deck)
    return [for_screen(passage(f"rules-{id}", deck, _WORDS)) for id in _PASSAGES]


def effect_sentences(building: Building, deck: Deck, words: Speaker) -> list[str]:
    """What a building does, from its data: what it scores, and then what it gives."""
    gains = [
        Fact(id, goods=[Fact(f"rome.goods-{name}", count=count) for name, count in amounts.items()])
        for id, amounts in (("rome.gain", building.gives), ("rome.gain-per-neighbour", building.per_neighbour))
        if amounts
    ]
    if building.kind in (PRODUCTION, PUBLIC):
        id = "effect-production" if building.kind == PRODUCTION else "effect-public"
        return [words.say(id, gains=gains or [Fact("none")])]
    if building.scores:
        scores = words(condition(building.scores))
    else:
        scores = words.say(f"effect-{building.kind}", value=building.value, points=[*deck.aqueduct_points])
    return [scores, words.say("effect-public", gains=gains)] if gains else [scores]


def influence_text(value: int, deck: Deck, words: Speaker) -> str:
    text = words.say("influence-text", value=value)
    return f"{text} {words.say('influence-two')}" if value not in deck.standard.influence.values() else text


def building_table(deck: Deck, words: Speaker) -> list[list[str]]:
    rows = [[words.say(f"head-{id}") for id in ("building", "kind", "bricks", "stars", "copies", "effect")]]
    for building in deck.buildings.values():
        copies = [words.say("back-start")] if building.start else []
        copies += (f"{name}×{count}" for name, count in building.copies.items())
        kind = words.say(f"colour-{building.colour}" if building.colour else f"kind-{building.kind}").capitalize()
        cost, stars = (str(number or "") for number in (building.cost, building.stars))
        sentences = effect_sentences(building, deck, words)
        if building.start and sentences != effect_sentences(building.as_starting_card(), deck, words):
            sentences.append(words.say("effect-not-at-start"))
        effect = " ".join(sentences)
        rows.append([words.card(building.name), kind, cost, stars, " ".join(copies), effect])
    return rows


def reference(deck: Deck, name: str | None) -> list[Topic]:
    if name is not None:
        return [_card(deck, name)]
    ids = [_WORDS.say("guide.id"), *deck.buildings]
    table = [[name, id, *rest] for id, (name, *rest) in zip(ids, building_table(deck, _WORDS), strict=True)]
    return [_WORDS.passage("guide.rome-deck")._replace(table=table, notation=[_WORDS.say("guide.rome-retail")])]


def _card(deck: Deck, name: str) -> Topic:
    """A building or an influence card, by its name or as its card id has it: 'market-1', 'influence-6'."""
    for value in deck.influence_cards:
        if squeezed(name) == f"influence{value}":
            return Topic(_WORDS.say("influence-title"), [influence_text(value, deck, _WORDS)])
    names = building_names(deck)
    building = names.get(squeezed(re.sub(r"-\d+$", "", name))) or names.get(squeezed(name))
    if building is None or building not in deck.buildings.values():
        raise CitydeckError(Fact("guide.no-such-building", text=name, hint=hint(name, deck.buildings)))
    head, (*row, text) = building_table(deck._replace(buildings={building.id: building}), _WORDS)
    facts = [Fact("at", place=label, cause=value) for label, value in zip(head[1:], row[1:], strict=False) if value]
    return _WORDS.passage("guide.building", name=building.name, effect=text, facts=facts)
