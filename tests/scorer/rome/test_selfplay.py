"""The programs keep the rules, and make the choices that plainly pay."""

import operator
from collections import Counter
from itertools import permutations

import pytest

import citydeck
from scorer.rome.selfplay.outlook import CELLS, Odds
from scorer.rome.selfplay.rounds import Match, piles_for
from scorer.rome.selfplay.seat import Seat, Turn
from scorer.rome.selfplay.strategy import Race, Strategy
from tests.helpers import deck_of, points, self_played

DECK = deck_of("rome")
CARD = DECK.buildings
ODDS = Odds.of([card for pile in piles_for(DECK, 4).values() for card in pile], DECK)
BELOW_THE_FARM = next(bit for bit, cell in CELLS.items() if cell == (4, 3))
NO_RACE = Race(0, 0, [], 0)


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 2), (4, 3), (4, 4)])
def test_a_played_table_is_valid_and_the_programs_count_as_the_scorer_does(players, seed):
    verified = citydeck.verify(self_played("rome", players, seed))
    assert (verified["verdict"], verified["finished"]) == ("valid", True)
    for at, seat in enumerate(Match(DECK, players, str(seed)).play().seats):
        lines = points(verified, at)
        in_the_city = lines["residential"] + lines["aqueducts"] + lines["temples"]
        assert seat.city.outlook(0, seat.goods["coins"], ODDS) == in_the_city
        assert len(seat.hand) + len(seat.built) + len(seat.replaced) == 15  # One to start with, and one a turn.


def test_a_turn_worked_from_the_rules():
    """Of 5 coins: 1 for the second cog, 1 back from the farm, and 2 for the brick that strip and token leave."""
    seat, offer = Seat("Ada", DECK), [CARD["R4"]]
    seat.goods["bricks"] = 1
    seat.take_turn(Turn(CARD["R4"], CARD["R4"], BELOW_THE_FARM, True, True), offer, "BC")
    assert (+seat.goods, offer, seat.hand) == ({"coins": 3, "influence": 1}, [], [])


def test_a_residence_gives_its_goods_when_built_but_not_at_the_start_or_in_production():
    seat, house = Seat("Ada", DECK), CARD["R2"]._replace(gives={"points": 5}, per_neighbour={"bricks": 2})
    assert seat.goods == {"coins": 5}
    seat.take_turn(Turn(house, house, BELOW_THE_FARM, True, False), [house], "BCC")
    assert +seat.goods == {"coins": 6, "points": 5, "bricks": 2}


def test_nobody_builds_what_they_cannot_pay_for():
    with pytest.raises(ValueError, match="cannot pay 6"):
        Seat("Ada", DECK).take_turn(Turn(CARD["R4"], CARD["R4"], BELOW_THE_FARM, False, False), [CARD["R4"]], "C")


def strategy(turns_left=8, race=NO_RACE, **goods):
    seat = Seat("Ada", DECK)
    seat.goods.update(goods)
    chosen = Strategy(seat, DECK, ODDS, turns_left)
    chosen.watch(race)
    return chosen


def giving(**goods):
    return CARD["market"]._replace(id=str(goods), cost=1, gives=goods, per_neighbour={})


def test_the_emissary_goes_first_for_a_prize_and_far_back_for_bricks():
    assert strategy().choose_space([giving(points=30), *[CARD["R4"]] * 3], "BCCBB", [], 3) == 0
    assert strategy().choose_space([CARD["R4"]] * 4, "BCCBB", [], 3) == 4
    assert strategy().choose_space([CARD["R4"]] * 4, "BCCBB", [4], 2) == 3


@pytest.mark.parametrize(
    ("player", "better", "worse"),
    [
        (lambda: strategy(), {"bricks": 3}, {"points": 2}),
        (lambda: strategy(turns_left=0), {"points": 1}, {"bricks": 3}),
        (lambda: strategy(0, Race(14, 0, [], 3), influence=2), {"influence": 2}, {"coins": 4}),
        (lambda: strategy(0, Race(14, 0, [], 20), influence=2), {"coins": 2}, {"influence": 2}),
    ],
    ids=["bricks early", "no bricks at the end", "influence that wins the card", "none in a lost race"],
)
def test_goods_are_worth_what_they_can_still_bring(player, better, worse):
    assert player().choose_turn([giving(**worse), giving(**better)], "BBB").builds == giving(**better)


def test_no_house_building_is_plainly_worse_than_another_of_its_kind():
    """Whatever their colours, and with one to four neighbours. A coin is a point that can also be spent."""

    def merits(building):
        for neighbours in 1, 4:
            goods = Counter(building.gives) + Counter({g: n * neighbours for g, n in building.per_neighbour.items()})
            yield from (goods["coins"], goods["coins"] + goods["points"], goods["bricks"], goods["influence"])
        yield from (-building.cost, building.stars, building.value)

    for one, other in permutations((b for b in CARD.values() if b.copies and not b.scores), 2):
        if one.kind == other.kind:
            assert any(map(operator.gt, merits(one), merits(other))), f"{other.id} beats {one.id}"
