"""How a table differs from the house deck. That is illegal if it says that it used that deck, and else a warning."""

from collections import Counter
from collections.abc import Iterator

from scorer.results import Problem, problem
from scorer.rome.deck import DECKS, Deck
from scorer.rome.state import Player, State
from scorer.rome.temples import house_points


def differences_from_house_deck(state: State, deck: Deck) -> Iterator[Problem]:
    for player in state.players:
        yield from (found._replace(player=player.name) for found in _overridden_points(player, deck))
    yield from _too_many_copies(state, deck)
    held = state.cards_held.keys() & deck.influence_cards
    schedules = [deck.schedule(state.player_count)] if state.player_count else [deck.standard, deck.two_player]
    # With more than two players, the published rules already forbid the two-player cards.
    if (state.player_count or 2) == 2 and not any(held <= {*s.influence.values()} for s in schedules):
        yield problem("rome.house-schedule", held=sorted(held), cards=[*deck.two_player.influence.values()])


def retail_buildings(player: Player, deck: Deck) -> Iterator[Problem]:
    """Buildings that the house deck lacks. They matter only to a table that says it used that deck."""
    if cells := sorted(cell for cell, building in player.city.items() if building.id not in deck.buildings):
        yield problem("rome.house-building", cells)


def _overridden_points(player: Player, deck: Deck) -> Iterator[Problem]:
    listed = player.listed_aqueduct_points(deck)
    if player.aqueducts and player.aqueduct_points not in (None, listed):
        yield problem("rome.house-aqueducts", player.aqueducts, given=player.aqueduct_points, house=listed)
    for cell, part in house_points(player.city, player.coins).items():
        temple = player.city[cell]
        if temple.counted not in (None, part.points):
            yield problem("rome.house-temple-points", [cell], name=temple.name, given=temple.counted, house=part.points)


def _too_many_copies(state: State, deck: Deck) -> Iterator[Problem]:
    """Two players use decks I and II, and three all but IV. Each has one set of starting buildings."""
    piles = DECKS[: state.player_count]
    counts = [Counter(building.id for building in player.city.values()) for player in state.players]
    for building in deck.buildings.values():
        drawn = sum(max(0, own[building.id] - building.start) for own in counts)
        most = sum(building.copies.get(pile, 0) for pile in piles)
        if drawn > most and not (building.unique and drawn > 1):
            count = sum(own[building.id] for own in counts)
            yield problem("rome.house-copies", building=building.id, count=count, copies=count - drawn + most)
