"""What a deck's faces hold, so that its designer can see whether they are even."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from scorer.facts import Fact
from scorer.opolis.blocks import Face, half_turned
from scorer.opolis.conditions.possible import is_possible
from scorer.opolis.deck import Deck
from scorer.opolis.examples import FoundExample
from scorer.opolis.ruleset import word, zone_name


def tally(deck: Deck) -> Iterator[Fact]:
    """A heading, and then a line for the zones, for each network and mark, and for anything odd."""
    ruleset, blocks = deck.ruleset, [block for card in deck.cards.values() for block in card.face]
    zones = Counter(block.zone for block in blocks)
    yield Fact("tally.heading", title=ruleset.title, count=len(deck.cards))
    yield Fact("tally.zones", zones=[Fact("tally.zone", zone=zone_name(z), count=zones[z]) for z in ruleset.zones])
    for network in ruleset.networks:
        straight = Counter(block.sides in ("ew", "ns") for block in blocks if block.network == network)
        yield Fact("tally.network", network=word(network), straight=straight[True], bent=straight[False])
    for mark in ruleset.marks:
        count = sum(mark in block.marks for block in blocks)
        yield Fact("tally.mark", mark=word(mark, count), count=count)
    alike: dict[Face, list[int]] = defaultdict(list)
    for card in deck.cards.values():
        alike[min(card.face, half_turned(card.face))].append(card.number)
    yield from (Fact("tally.alike", cards=cards) for cards in alike.values() if len(cards) > 1)
    for card in deck.cards.values():
        for name, own in card.counts.items():
            if not is_possible(own, {*blocks}):
                yield Fact("tally.never-counts", card=card.label, count=name)
        if isinstance(card.example, FoundExample) and not card.example:
            yield Fact("tally.no-example", card=card.label)
