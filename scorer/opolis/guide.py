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
from scorer.text import listed, quoted
from scorer.views import Topic

_PASSAGES = ("kit", "setup", "turn", "placing", "scoring", "terms")
MOST_PLAYERS = 4


def passage(id: str, deck: Deck, words: Speaker) -> Topic:
    return words.passage(id, cards=len(deck.cards), city=deck.city_cards, **ruleset_values(deck))


def ruleset_values(deck: Deck) -> dict[str, object]:
    """What a passage may say of the ruleset. A sentence that does not apply to this game is None."""
    ruleset = deck.ruleset
    networks, bare = [*map(word, ruleset.networks)], [*map(zone_name, ruleset.bare_zones)]
    costs = [
        Fact("opolis.route-cost", points=-ruleset.networks[n].cost, network=word(n)) for n in ruleset.costly_networks
    ]
    hopped = next((card.parameters.zones[0] for card in deck.cards.values() if card.rule == "park-to-park"), None)
    signs = [Fact("opolis.sheet-sign", sign=sign, thing=word(name)) for name, sign in ruleset.signs.items()]
    kit_notes = [Fact("opolis.kit-parts"), *([Fact("opolis.kit-pairing")] if len(deck.pairings) > 1 else [])]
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
        "kit_notes": [] if ruleset.second_hand else kit_notes,
        "legend": None if ruleset.second_hand else Fact("opolis.example-legend"),
    }


def rules(deck: Deck) -> list[Topic]:

    words = Speaker(game=(deck.ruleset.name, "opolis"))
    return [for_screen(passage(f"rules-{id}", deck, words)) for id in _PASSAGES]


def card_text(card: Card, words: Speaker) -> str:
    """A line for each sentence that starts with points."""
    own = with_points(words.card(card.template), printed_points(card.parameters.points, card.counts))
    return re.sub(r"(?<=\.) (?=[+−])", "\n", own or words(counts_in_words(card.counts, card.parameters.points)))


def reference(deck: Deck, name: str | None) -> list[Topic]:
    if name is None:
        return [Topic("Conditions", [f"#{c.number} {c.name}. {c.text}" for c in deck.cards.values()])]
    card = find_condition(name, deck)
    if card is None:
        raise CitydeckError(f"{quoted(name)}: {no_such_condition(name, deck)}")
    line = card.worked_example()
    working = Speaker()(Fact("opolis.example", reason=line.reason, points=line.points))
    paragraphs = [
        card.text,
        f"It adds {card.target} to the target." if card.target != card.number else "",
        card.ruling and f"Ruling: {card.ruling}",
        f"Example: {working}" if card.example else "",
    ]
    return [
        Topic(
            f"#{card.number} {card.name}",
            [*filter(None, paragraphs)],
            board(card.example, deck) if card.example else None,
        )
    ]


def _seating(order: tuple[int, ...], players: int) -> list[str]:
    """Whoever is to move is passed two cards and holds a third, so one stack serves any number of players."""
    pile = HAND + players
    hands = listed(order[1 : HAND + 1]), listed(order[HAND + 1 : pile]) or "–"
    return [str(players), *hands, ", ".join(map(str, order[pile:]))]


def stacking(state: State, deck: Deck) -> list[Topic]:
    order = state.order
    printing = "cards that say 'House pairing'" if state.pairing == HOUSE else "a bought deck, or a print like it"
    head = ["Players", "Start player", "The others, clockwise", "The deck, top card first"]
    return [
        Topic(
            "Stack the deck",
            [
                f"Cards go by the numbers on their backs. This deal is for {printing}.",
                f"1. Set aside {listed(card.number for card in state.conditions)}, number side up.",
                f"2. Pile up the rest, number side up, each on the one before: {', '.join(map(str, order))}.",
                f"3. Turn the pile over. Its top card, {order[0]}, starts the city.",
                f"4. The start player takes the next {HAND} cards, and each other player one, clockwise.",
                "Then play as usual. To keep the order a surprise, let someone who is not playing stack it.",
            ],
        ),
        Topic("Who holds what", [], table=[head, *(_seating(order, count + 1) for count in range(MOST_PLAYERS))]),
    ]
