"""'Some order of play leaves this city', as a formula for a SAT solver.

Each card has a place, a turn and a rank in one playing order, or stays unplayed. A cell shows a block
when a card has that block there and every other card on the cell was played before it. Each played card
but one touches an earlier card. Covered cards are ordinary cards here, so none is overlooked.
In a deal every card is played, and each has at least so many before it as it takes to draw it.
Where two networks may never meet, that rule is added bit by bit: wherever a build that was found breaks it.
"""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, count

import pysolvers
from pysat.card import CardEnc
from pysat.solvers import Cadical195

from scorer.grid import OPPOSITE, Cell, square, step
from scorer.opolis.blocks import Block
from scorer.opolis.city import meetings
from scorer.opolis.deck import Card
from scorer.opolis.state import Move, first_turn
from scorer.results import check_deadline

# The solver cannot be interrupted, so it works in slices of this many conflicts.
_SLICE = 300


class Formula:
    def __init__(
        self,
        cells: Collection[Cell],
        cards: Sequence[Card],
        played: int,
        deadline: float,
        dealt: bool = False,
        never_meet: Sequence[str] = (),
        optional: Collection[Cell] = (),
    ) -> None:
        """If `dealt`, the cards are in the order of a deal. The `optional` ones among the cells may stay empty."""
        self._cells = sorted(cells)
        self._optional = optional
        self._spots = [cell for cell in self._cells if all(other in cells for other in square(cell))]
        self._cards = {card.number: (card.shows(False), card.shows(True)) for card in cards}
        self._played = played
        self._never_meet = never_meet
        self._deadline = deadline
        self._solver = Cadical195()
        self._fresh = count(1)
        self._names: dict[tuple[object, ...], int] = {}
        self._place()
        self._order()
        self._join()
        self._limit()
        if dealt:
            self._deal()

    def _var(self, *name: object) -> int:
        if name not in self._names:
            self._names[name] = next(self._fresh)
        return self._names[name]

    def _before(self, one: int, other: int) -> int:
        return self._var("before", one, other) if one < other else -self._var("before", other, one)

    def _add(self, clauses: Iterable[list[int]]) -> None:
        check_deadline(self._deadline)
        for clause in clauses:
            self._solver.add_clause(clause)

    def _place(self) -> None:
        for card in self._cards:
            used, at = self._var("used", card), {spot: self._var("at", card, spot) for spot in self._spots}
            self._add([[-used, *at.values()], *([-place, used] for place in at.values())])
            self._add([-one, -other] for one, other in combinations(at.values(), 2))
            for cell in self._cells:
                covers = self._var("covers", card, cell)
                places = [at[spot] for spot in square((cell[0] - 1, cell[1] - 1)) if spot in at]
                self._add([[-covers, *places], *([-place, covers] for place in places)])
        self._add(self._covered(cell) for cell in self._cells if cell not in self._optional)

    def _covered(self, cell: Cell) -> list[int]:
        return [self._var("covers", card, cell) for card in self._cards]

    def _order(self) -> None:
        """No three cards are each before the next in a ring."""
        numbers = sorted(self._cards)
        for at, a in enumerate(numbers):
            for after, b in enumerate(numbers[at + 1 :], at + 2):
                ab = self._before(a, b)
                rings = [(ab, self._before(b, c), self._before(c, a)) for c in numbers[after:]]
                self._add(clause for x, y, z in rings for clause in ([x, y, z], [-x, -y, -z]))

    def _join(self) -> None:
        def touch(one: Cell, other: Cell) -> bool:
            down, right = abs(one[0] - other[0]), abs(one[1] - other[1])
            return max(down, right) <= 2 and down + right < 4  # Two and two is only a corner.

        touching = {spot: [other for other in self._spots if touch(spot, other)] for spot in self._spots}
        at = {card: {spot: self._var("at", card, spot) for spot in self._spots} for card in self._cards}
        near = {card: {spot: self._var("near", card, spot) for spot in self._spots} for card in self._cards}
        for card in self._cards:
            self._add([-near[card][spot], *(at[card][other] for other in touching[spot])] for spot in self._spots)
            links = {other: next(self._fresh) for other in self._cards if other != card}
            self._add([[-self._var("used", card), self._var("first", card), *links.values()]])
            for other, link in links.items():
                self._add(
                    [
                        [-link, self._before(other, card)],
                        [-self._var("first", card), -self._var("first", other)],
                    ]
                )
                self._add([-link, -at[card][spot], near[other][spot]] for spot in self._spots)

    def _limit(self) -> None:
        """At most so many cards: any that are short can lie unseen under the first."""
        used = [self._var("used", card) for card in self._cards]
        if len(used) > self._played:
            self._at_most(self._played, used)

    def _deal(self) -> None:
        start, *rest = self._cards
        self._add([self._var("used", card)] for card in self._cards)
        self._add([self._before(start, card)] for card in rest)
        for place, card in enumerate(rest, 1):
            later = [self._before(card, other) for other in rest if other != card]
            if (most := len(rest) - first_turn(place)) < len(later):
                self._at_most(most, later)

    def _at_most(self, most: int, literals: list[int]) -> None:
        top = next(self._fresh)
        bound = CardEnc.atmost(literals, most, top_id=top)
        self._add(bound.clauses)
        self._fresh = count(max(top, bound.nv) + 1)

    def shows(self, cell: Cell, block: Block) -> int:
        """A literal that, assumed, makes this cell show this block."""
        if ("shows", cell, block) in self._names:
            return self._var("shows", cell, block)
        ways = []
        for card in self._cards:
            for _, place, turn in (own for own in self._ways(card, cell) if own[0] == block):
                ways.append(way := next(self._fresh))
                self._add([[-way, place], [-way, turn]])
                others = (other for other in self._cards if other != card)
                self._add([-way, -self._var("covers", other, cell), self._before(other, card)] for other in others)
        self._add([[-self._var("shows", cell, block), *ways]])
        return self._var("shows", cell, block)

    def fills_any(self, cells: Iterable[Cell]) -> int:
        """A literal that, assumed, puts a card on one of these optional cells."""
        literal = next(self._fresh)
        self._add([[-literal, *(covers for cell in cells for covers in self._covered(cell))]])
        return literal

    def holds(self, assumed: Sequence[int]) -> bool:
        """Whether some build meets these assumptions. Raises OutOfTime."""
        while True:
            check_deadline(self._deadline)
            self._solver.conf_budget(_SLICE)
            try:
                answer = self._solver.solve_limited(assumptions=list(assumed))
            except pysolvers.error as error:  # How the solver passes on Ctrl-C.
                raise KeyboardInterrupt from error
            if answer is not None and not (answer and self._bar_meetings()):
                return bool(answer)

    def _bar_meetings(self) -> bool:
        """Plays the build that was just found, and rules out each meeting of networks in it. Says if there was one."""
        table: dict[Cell, Block] = {}
        found = []
        for move in self.build() if self._never_meet else ():
            table |= zip(square(move.spot), self._cards[move.card][move.turned], strict=True)
            ends = meetings(table, self._never_meet)
            found += [(move.card, cell, side, table[cell].network) for cell, side in ends if cell in square(move.spot)]
        for card, cell, side, network in found:
            self._bar(card, cell, side, network)
        return bool(found)

    def _bar(self, card: int, cell: Cell, side: str, network: str) -> None:
        """If the card has this end, any earlier end of the other network that faces it was covered in between."""
        facing, other_network = step(cell, side), self._never_meet[network == self._never_meet[0]]
        exempt = [-self._has_end(card, cell, side, network), self._var("covers", card, facing)]
        others = [other for other in self._cards if other != card]
        hides = {other: next(self._fresh) for other in others}
        for other in others:
            self._add([[-hides[other], self._var("covers", other, facing)], [-hides[other], self._before(other, card)]])
            absent = [-self._has_end(other, facing, OPPOSITE[side], other_network), self._before(card, other)]
            rest = [third for third in others if third != other]
            self._add([[*exempt, *absent, *(hides[third] for third in rest)]])
            self._add([*absent, -hides[third], self._before(other, third)] for third in rest)

    def _has_end(self, card: int, cell: Cell, side: str, network: str) -> int:
        """A literal that holds if the card lies with a section of this network reaching this side of this cell."""
        name = "end", card, cell, side, network
        if name not in self._names:
            self._add(
                [-place, -turn, self._var(*name)]
                for block, place, turn in self._ways(card, cell)
                if block.network == network and side in block.sides
            )
        return self._var(*name)

    def _ways(self, card: int, cell: Cell) -> Iterator[tuple[Block, int, int]]:
        """Each block that the card can have on this cell, with the literals of the place and the turn that do it."""
        for turned, face in enumerate(self._cards[card]):
            for quarter, block in enumerate(face):
                spot = cell[0] - quarter // 2, cell[1] - quarter % 2
                if ("at", card, spot) in self._names:
                    turn = self._var("turned", card)
                    yield block, self._var("at", card, spot), turn if turned else -turn

    def hurry(self, seconds: float) -> None:
        """From now on, give up after this long at the latest."""
        self._deadline = min(self._deadline, time.monotonic() + seconds)

    def conflict(self) -> set[int]:
        """After `holds` said no: assumptions that cannot all be met."""
        return set(self._solver.get_core() or ())

    def build(self) -> list[Move]:
        """After `holds` said yes: the moves, in playing order."""
        true = set(self._solver.get_model())
        places = {c: spot for c in self._cards for spot in self._spots if self._var("at", c, spot) in true}
        order = sorted(places, key=lambda card: sum(self._before(o, card) in true for o in places if o != card))
        moves = [Move(card, *places[card], self._var("turned", card) in true) for card in order]
        spare = [card for card in self._cards if card not in places][: self._played - len(moves)]
        return [Move(card, *places[order[0]], False) for card in spare] + moves
