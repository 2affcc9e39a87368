"""Checks a city: plain illegalities, then the proof that it can be built."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from scorer.facts import Fact
from scorer.grid import Cell, square
from scorer.opolis.deck import CONDITIONS_IN_PLAY, RETAIL, Card, Deck
from scorer.opolis.ruleset import Ruleset, word, zone_name
from scorer.opolis.score import slips
from scorer.opolis.state import ANY, UNSTATED, Move, State
from scorer.results import Check, OutOfTime, Problem, Score, Step, check_deadline, out_of_time, problem
from scorer.stated import wrong_claims

if TYPE_CHECKING:
    from scorer.opolis.proof.search import Refutation

_MOST_SLIPS = 3
_SHORTEST_TRY = 0.05  # Seconds. In less, a search would hardly begin.


def firm_rules(ruleset: Ruleset) -> list[str]:
    """The problems that doubt about other cells cannot explain."""
    barred = (f"{thing}-on-{zone}" for thing in (*ruleset.networks, *ruleset.marks) for zone in ruleset.zones)
    return ["block-without-road", "condition-count", "condition-in-play", "-meets-".join(ruleset.never_meet), *barred]


def verify(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    return _check(state, deck, score, time_limit)._replace(on_trust=[*_on_trust(state)])


def _on_trust(state: State) -> Iterator[Fact]:
    if state.pairing == ANY:
        yield Fact("verdict.trust-pairing")
    for name, points in state.extras.items():
        yield Fact("verdict.trust-extra", name=name.title(), points=points)


def _check(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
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
    return Check([*illegal, *found.illegal], claims) if illegal else found._replace(wrong_claims=claims)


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
    if stray := off_every_card(blocks):
        yield problem("opolis.no-card-fits", stray)


def off_every_card(cells: Collection[Cell]) -> list[Cell]:
    """Those that are in no full 2 × 2."""
    on_a_card = {own for cell in cells if all(other in cells for other in square(cell)) for own in square(cell)}
    return sorted({*cells} - on_a_card)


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


def _prove(state: State, deck: Deck, deadline: float) -> list[Move] | Callable[[], "Refutation"]:
    from scorer.opolis.proof.search import prove

    return prove(state.ruleset, state.blocks, _city_cards(state, deck), deck.city_cards, deadline, bool(state.order))


def _in_each_pairing(state: State, deck: Deck) -> list[State]:
    return [state._replace(pairing=pairing) for pairing in state.possible_pairings(deck)]


def is_buildable(state: State, deck: Deck, deadline: float) -> bool | None:
    """None if time runs out."""
    try:
        return any(not callable(_prove(paired, deck, deadline)) for paired in _in_each_pairing(state, deck))
    except OutOfTime:
        return None


def _search(state: State, deck: Deck, deadline: float) -> Check:
    """Tries each pairing in turn. One that is slow to decide waits for the others. Raises OutOfTime."""
    from scorer.opolis.proof.search import combined

    waiting, explainers = _in_each_pairing(state, deck), []
    while waiting:
        now = time.monotonic()
        own_deadline = now + (deadline - now) / len(waiting)
        paired = waiting.pop(0)
        try:
            found = _prove(paired, deck, own_deadline)
        except OutOfTime:
            check_deadline(deadline - _SHORTEST_TRY)
            waiting.append(paired)
            continue
        if not callable(found):
            check_build(found, _city_cards(paired, deck), paired, deck)
            return Check(build=steps(found, deck, paired.pairing), pairing=paired.pairing)
        explainers.append(found)
    ruleset, unpaired = state.ruleset, state._replace(pairing=ANY, order=())
    is_paired = any(len(_city_cards(own, deck)) < len(deck.cards) for own in _in_each_pairing(state, deck))
    otherwise = is_paired and is_buildable(unpaired, deck, deadline)
    if otherwise is not False and state.pairing == UNSTATED and ruleset.bgg_id and not deck.retail:
        return Check(undecided=Fact("verdict.unknown-retail-pairing"))  # The cards may be bought ones.
    lenient = ruleset._replace(never_meet=())  # Networks may meet for a while, until a card covers the place.
    by_ruling = bool(ruleset.never_meet and is_buildable(state._replace(ruleset=lenient), deck, deadline))
    refutation = combined([explain() for explain in explainers], state.blocks)
    return Check(_unbuildable(state, deck, refutation, is_paired, otherwise, by_ruling))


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
        _blame_pairing(state, deck, otherwise),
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


def _blame_pairing(state: State, deck: Deck, otherwise: bool | None) -> Fact | None:
    """Whether the city fails only for want of the faces behind its conditions."""
    if otherwise is False:
        return None
    if otherwise is None or state.order:
        return Fact("opolis.maybe-retail-pairing") if RETAIL in state.possible_pairings(deck) else None
    if state.pairing == UNSTATED:
        return Fact("verdict.neither-pairing" if len(deck.pairings) > 1 else "verdict.needs-a-condition")
    return Fact("opolis.only-retail-pairing" if state.pairing == RETAIL else "opolis.only-house-pairing")
