"""Checks a city: plain illegalities, then the proof that it can be built."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from scorer.facts import Fact
from scorer.grid import square
from scorer.opolis.deck import CONDITIONS_IN_PLAY, RETAIL, Card, Deck
from scorer.opolis.ruleset import Ruleset, word, zone_name
from scorer.opolis.score import slips
from scorer.opolis.state import Move, State
from scorer.results import Check, OutOfTime, Problem, Score, Step, out_of_time, problem
from scorer.stated import wrong_claims

if TYPE_CHECKING:
    from scorer.opolis.proof.search import Refutation

_MOST_SLIPS = 3


def firm_rules(ruleset: Ruleset) -> list[str]:
    """The problems that doubt about other cells cannot explain."""
    barred = (f"{thing}-on-{zone}" for thing in (*ruleset.networks, *ruleset.marks) for zone in ruleset.zones)
    return ["block-without-road", "condition-count", "condition-in-play", "-meets-".join(ruleset.never_meet), *barred]


def verify(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    claims = wrong_claims(state.claims, score.results[0], named=False)
    if state.extras:
        return Check(slips(state), claims, None, Fact("opolis.unknown-cards", names=[*map(str.title, state.extras)]))
    illegal = [*slips(state), *_plain(state, deck)]
    # One odd block is worth a search, which may name the slip. More than that needs no proof.
    if sum(len(p.cells) for p in illegal) > 1 or any(p.rule == "no-card-fits" for p in illegal):
        return Check(illegal, claims)
    if state.hand:
        return Check(illegal, claims, None, Fact("opolis.in-progress"))
    try:
        found = _search(state, deck, time.monotonic() + time_limit)
    except OutOfTime:
        return Check(illegal, claims, None, out_of_time(time_limit))
    return Check([*illegal, *found.illegal], claims, None if illegal else found.build)


def _basis(deck: Deck) -> Fact | None:
    return Fact("opolis.second-hand-faces") if deck.ruleset.second_hand else None


def _plain(state: State, deck: Deck) -> Iterator[Problem]:
    blocks, played = state.blocks, deck.city_cards
    if len(blocks) > 4 * played:
        yield problem("opolis.too-many-blocks", sorted(blocks), count=len(blocks), cards=played, most=4 * played)
    for zone in deck.ruleset.zones:
        cells = sorted(cell for cell, block in blocks.items() if block.zone == zone)
        on_cards = sorted(sum(block.zone == zone for block in card.face) for card in deck.cards.values())
        if len(cells) > (most := sum(on_cards[-played:])):
            values = {"count": len(cells), "zone": zone_name(zone), "cards": played, "most": most}
            yield problem("opolis.too-many-of-zone", cells, basis=_basis(deck), **values)
    on_a_card = {c for cell in blocks if all(o in blocks for o in square(cell)) for c in square(cell)}
    if stray := sorted(blocks.keys() - on_a_card):
        yield problem("opolis.no-card-fits", stray)


def steps(moves: Sequence[Move], deck: Deck, pairing: str) -> list[Step]:
    """A build as people are shown it: each card by the number on its back."""

    def step(move: Move) -> Step:
        back = deck.back_of(move.card, pairing)
        fact = Fact("opolis.turned-move" if move.turned else "opolis.move", card=back, cell=move.spot)
        return Step({**move._asdict(), "back": back}, fact, {cell: str(b) for cell, b in move.lays(deck).items()})

    return [*map(step, moves)]


def _city_cards(state: State, deck: Deck) -> list[Card]:
    """Those that may be in the city. With too many conditions named, which three were set aside is unknown."""
    if state.order:
        return [deck.cards[face] for face in state.dealt_faces(deck)]
    aside = state.faces_aside(deck) if len(state.conditions) <= CONDITIONS_IN_PLAY else []
    return [card for card in deck.cards.values() if card.number not in aside]


def check_build(moves: Sequence[Move], cards: Iterable[Card], state: State, deck: Deck) -> None:
    """Has the independent replay confirm a build of these cards, before anyone is shown it."""
    from scorer.opolis.proof.replay import replays

    faces = {card.number: card.face for card in cards}
    if not replays(moves, faces, deck.city_cards, state.blocks, state.dealt_faces(deck), deck.ruleset.never_meet):
        raise AssertionError("a search gave a build that does not replay")


def _search(state: State, deck: Deck, deadline: float) -> Check:
    from scorer.opolis.proof.search import prove

    def is_buildable(ruleset: Ruleset, cards: Sequence[Card], dealt: bool) -> bool | None:
        """None if time runs out."""
        try:
            return not callable(prove(ruleset, state.blocks, cards, deck.city_cards, deadline, dealt))
        except OutOfTime:
            return None

    ruleset, cards, dealt = deck.ruleset, _city_cards(state, deck), bool(state.order)
    found = prove(ruleset, state.blocks, cards, deck.city_cards, deadline, dealt)
    if callable(found):
        paired = len(cards) < len(deck.cards)
        otherwise = paired and is_buildable(ruleset, [*deck.cards.values()], dealt=False)  # Any faces, in any order.
        lenient = ruleset._replace(never_meet=())  # Networks may meet for a while, until a card covers the place.
        by_ruling = bool(ruleset.never_meet and is_buildable(lenient, cards, dealt))
        return Check(_unbuildable(state, deck, found(), paired, otherwise, by_ruling))
    check_build(found, cards, state, deck)
    return Check(build=steps(found, deck, state.pairing))


def _unbuildable(
    state: State, deck: Deck, found: "Refutation", paired: bool, otherwise: bool | None, by_ruling: bool
) -> list[Problem]:
    aside = [card.number for card in state.conditions]
    described = deck.ruleset.described
    repairs = [
        Fact("opolis.repair", cell=cell, meant=described(block), typed=described(state.blocks[cell]))
        for cell, block in found.slips.items()
    ]
    advice = [
        _blame_pairing(state, otherwise),
        Fact("opolis.only-by-meeting", networks=[*map(word, deck.ruleset.never_meet)]) if by_ruling else None,
        Fact("opolis.repairs", repairs=repairs[:_MOST_SLIPS]) if repairs else None,
    ]
    failure = "no-build-from-deal" if state.order else "no-build-without" if paired else "no-build"
    other_deal = [problem("not-this-deal", reasons=[Fact("opolis.other-cards")])] if state.order and otherwise else []
    unbuildable = problem(
        "opolis.unbuildable",
        found.cells or sorted(state.blocks),
        failure=Fact(f"opolis.{failure}", cards=deck.city_cards, aside=aside),
        cause=Fact(
            "opolis.bad-outline" if not found.cells else "opolis.out-of-order" if other_deal else "opolis.unexplained",
            cells=found.cells,
        ),
        basis=_basis(deck),
        advice=[*filter(None, advice)],
        slips={cell: str(block) for cell, block in found.slips.items()},
    )
    return [unbuildable, *other_deal]


def _blame_pairing(state: State, otherwise: bool | None) -> Fact | None:
    """Whether the city fails only for want of the faces behind its conditions."""
    if otherwise is False:
        return None
    if otherwise is None or state.order:
        return Fact("opolis.maybe-retail-pairing") if state.pairing == RETAIL else None
    return Fact("opolis.only-retail-pairing" if state.pairing == RETAIL else "opolis.only-house-pairing")
