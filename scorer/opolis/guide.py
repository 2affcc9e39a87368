"""A game of the family in citydeck's own words, for the terminal, the page and print."""

import re

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import Speaker, for_screen
from scorer.opolis.conditions.lookup import find_condition, no_such_condition
from scorer.opolis.deck import HOUSE, Card, Deck, counts_in_words, printed_points, with_points
from scorer.opolis.notation import board
from scorer.opolis.ruleset import line_name, word, zone_name
from scorer.opolis.state import HAND, State
from scorer.views import Topic

_PASSAGES = ("kit", "setup", "turn", "placing", "scoring", "terms")
_ON_THE_TARGET = ("rules-setup", "aid-back")  # The passages that say how it is added up.
_RULING = "†"
MOST_PLAYERS = 4


def passage(id: str, deck: Deck, words: Speaker) -> Topic:
    values = {"cards": len(deck.cards), "city": deck.city_cards, **ruleset_values(deck)}
    plated = with_target_plates(deck) if id in _ON_THE_TARGET else set()
    if not plated:
        topic = words.passage(id, **values)
    elif f"{id}-by-plates" in words.language.section("opolis"):
        plates = Fact("opolis.number-names" if plated == deck.cards.keys() else "opolis.no-plate")
        topic = words.passage(f"{id}-by-plates", plates=plates, **values)
    else:  # A translation with only the usual passage keeps it, and a sentence puts it right.
        topic = words.passage(id, **values)
        topic = topic._replace(paragraphs=[*topic.paragraphs, words.say("opolis.own-targets")])
    if not deck.ruleset.published:  # With no published rules, there are no rulings to mark.
        topic = topic._replace(paragraphs=[text.replace(_RULING, "") for text in topic.paragraphs])
    return topic


def with_target_plates(deck: Deck) -> set[int]:
    """The cards that print what they add to the target. If one of a designer's game must, all do.

    A published game's other cards stay as they are, so that an expansion mixes with those already printed.
    """
    others = {card.number for card in deck.cards.values() if card.target != card.number}
    return {*deck.cards} if others and not deck.ruleset.published else others


def ruleset_values(deck: Deck) -> dict[str, object]:
    """What a passage may say of the ruleset. A sentence that does not apply to this game is None."""
    ruleset = deck.ruleset
    networks, bare = [*map(word, ruleset.networks)], [*map(zone_name, ruleset.bare_zones)]
    costs = [
        Fact("opolis.route-cost", points=-ruleset.networks[n].cost, network=word(n)) for n in ruleset.costly_networks
    ]
    hopped = next((card.parameters.zones[0] for card in deck.cards.values() if card.rule == "park-to-park"), None)
    signs = [Fact("opolis.sheet-sign", sign=sign, thing=word(name)) for name, sign in ruleset.signs.items()]
    pairing = Fact("opolis.kit-pairing" if ruleset.published else "opolis.kit-own-pairing")
    legend = [Fact("opolis.example-legend"), *([pairing] if len(deck.pairings) > 1 else [])]
    meeting = dict(zip(("one", "other"), map(word, ruleset.never_meet), strict=False))
    return {
        "areas": [*map(zone_name, ruleset.zones)],
        "letters": [
            Fact("opolis.zone-letter", letter=zone.letter, zone=zone_name(name)) for name, zone in ruleset.zones.items()
        ],
        "sample": max(ruleset.printable_blocks()[::-1], key=lambda block: (block.sides == "ew", -len(block.text))).text,
        "network": networks,
        "networks": [word(name, 2) for name in ruleset.networks],
        "line_names": [*map(line_name, ruleset.networks)],
        "sections": Fact("opolis.sections-but" if bare else "opolis.sections-all", zones=bare, networks=networks),
        "costs": costs or [Fact("opolis.routes-free", network=networks)],
        "different": Fact("opolis.different-places", zone=zone_name(hopped)) if hopped else None,
        "marks": Fact("opolis.some-marked", marks=[*map(word, ruleset.marks)]) if ruleset.marks else None,
        "meeting": Fact("opolis.never-meet", **meeting) if meeting else None,
        "signs": signs,
        "kit_notes": [] if ruleset.second_hand else [Fact("opolis.kit-parts")],
        "legend": None if ruleset.second_hand else Fact("sentences", sentences=legend),
    }


def speaker(deck: Deck) -> Speaker:
    """It knows the ruleset's own names."""
    return Speaker(game=(deck.ruleset.name, "opolis"))


def rules(deck: Deck) -> list[Topic]:
    return [for_screen(passage(f"rules-{id}", deck, speaker(deck))) for id in _PASSAGES]


def plain_text(card: Card, words: Speaker) -> str:
    own = with_points(words.card(card.template), printed_points(card.parameters.points, card.counts))
    worth_saying = {name: count for name, count in card.counts.items() if count.table or card.parameters.points[name]}
    text = own or words(counts_in_words(worth_saying or card.counts, card.parameters.points))
    return words.say("sentences", sentences=[text, Fact("opolis.agree-on-up")]) if card.has_direction else text


def card_text(card: Card, words: Speaker) -> str:
    """A line for each sentence that starts with points."""
    return re.sub(r"(?<=\.) (?=[+−])", "\n", plain_text(card, words))


def target_note(card: Card) -> Fact | None:
    return Fact("guide.other-target", target=card.target) if card.target != card.number else None


def reference(deck: Deck, name: str | None) -> list[Topic]:
    words = speaker(deck)
    if name is None:
        cards = deck.cards.values()
        lines = [words.say("guide.condition", label=card.label, text=plain_text(card, words)) for card in cards]
        return [Topic(words.say("opolis.sheet-conditions"), lines)]
    card = find_condition(name, deck)
    if card is None:
        raise CitydeckError(Fact("at-text", text=name, cause=no_such_condition(name, deck)))
    line = card.worked_example()
    working = Fact("opolis.example", reason=line.reason, points=line.points)
    paragraphs = [
        plain_text(card, words),
        words(target_note(card)),
        card.ruling and words.say("opolis.card-ruling", ruling=words.card(card.ruling)),
        words.say("guide.example", working=working) if card.example else "",
    ]
    return [Topic(words(card.label), [*filter(None, paragraphs)], board(card.example, deck) if card.example else None)]


def stacking(state: State, deck: Deck) -> list[Topic]:
    """How to lay out a deal with real cards, and then who holds what."""
    words, order = speaker(deck), state.order
    printing = Fact("guide.house-printing" if state.pairing == HOUSE else "guide.retail-printing")
    aside = [card.number for card in state.conditions]
    steps = words.passage("guide.stacking", printing=printing, aside=aside, order=order, first=order[0], hand=HAND)
    heading, head, *_ = words.passage("guide.seating")
    rows = (_seating(order, count + 1, words) for count in range(MOST_PLAYERS))
    return [steps, Topic(heading, [], table=[head, *rows])]


def _seating(order: tuple[int, ...], players: int, words: Speaker) -> list[str]:
    """Whoever is to move is passed two cards and holds a third, so one stack serves any number of players."""
    pile = HAND + players
    hands = (words.say("guide.cards", cards=cards) or "–" for cards in (order[1 : HAND + 1], order[HAND + 1 : pile]))
    return [str(players), *hands, ", ".join(map(str, order[pile:]))]
