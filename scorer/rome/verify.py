"""Checks a Rome table against the rules."""

from collections import Counter
from collections.abc import Iterator

from scorer.claims import wrong_claims, wrong_winner
from scorer.grid import detached, extent, lines, places
from scorer.results import Check, Problem, Score
from scorer.rome.deck import AQUEDUCT, CITY_SIDE, Deck
from scorer.rome.influence import Influence
from scorer.rome.score import influence_of
from scorer.rome.state import Player, State
from scorer.words import counted, listed


def verify(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    influence = influence_of(state, deck)
    schedule = deck.schedule(state.player_count)
    # A game in progress cannot be past the round whose influence is still to be scored.
    rounds = influence.waiting if influence and influence.waiting else schedule.rounds
    illegal = []
    if (state.player_count or 0) > len(deck.player_colours):
        message = f"The game takes at most {len(deck.player_colours)} players, not {state.player_count}."
        illegal.append(Problem("too-many-players", message))
    claims = wrong_winner(state.winner, score)
    for player, result in zip(state.players, score.results, strict=True):
        own = [
            *_shape(player),
            *_buildings(player, deck, rounds * schedule.emissaries),
            *_cards(player, state, deck, influence),
        ]
        illegal += (p._replace(message=f"{player.name}: {p.message}", player=player.name) for p in own)
        claims += wrong_claims(player.claims, result)
    return Check([*illegal, *_only_once(state)], claims)


def _shape(player: Player) -> Iterator[Problem]:
    rows, columns = map(len, extent(player.city))
    if max(rows, columns) > CITY_SIDE:
        message = f"The city is {rows} × {columns}, and may be at most {CITY_SIDE} × {CITY_SIDE}."
        yield Problem("too-large", message, sorted(player.city))
    if apart := detached(player.city):
        yield Problem("detached", f"The city is not joined: {places(apart)} lies apart.", apart)
    aqueducts = [cell for cell, building in player.city.items() if building.kind == AQUEDUCT]
    for axis, name in enumerate(("Row", "Column")):
        for number, cells in lines(aqueducts, axis).items():
            if len(cells) > 1:
                yield Problem(
                    "aqueducts-in-line", f"{name} {number} has {len(cells)} aqueducts; one is allowed.", cells
                )


def _buildings(player: Player, deck: Deck, turns: int) -> Iterator[Problem]:
    ids = [building.id for building in player.city.values()]
    starts = [building.id for building in deck.buildings.values() if building.start]
    gone = [id for id in starts if id not in ids]
    aqueducts = sum(building.kind == AQUEDUCT for building in player.city.values())
    if len(gone) > aqueducts:
        message = (
            f"The city lacks its starting {listed(gone)}. Only an aqueduct replaces a building, "
            f"and it has {counted(aqueducts, 'aqueduct')}."
        )
        yield Problem("starting-buildings", message)
    built = len(ids) - len(starts) + len(gone)
    if built > turns:
        message = f"The city took at least {built} builds, and the rounds allow {turns}."
        yield Problem("too-many-buildings", message, sorted(player.city))


def _cards(player: Player, state: State, deck: Deck, influence: Influence | None) -> Iterator[Problem]:
    if player.influence_cards is None:
        return
    for card in sorted(set(player.influence_cards)):
        if card not in deck.influence_cards:
            yield Problem(
                "no-such-influence-card",
                f"There is no influence card {card}: they are {listed(deck.influence_cards)}.",
            )
        elif (state.player_count or 2) > 2 and card not in deck.standard.influence.values():
            yield Problem("influence-card-players", f"Influence card {card} is used only by two players.")
    if influence and sorted(player.influence_cards) != (taken := influence.cards(player.name)):
        held = listed(player.influence_cards) or "none"
        yield Problem(
            "influence-rounds",
            f"The influence cards held ({held}) are not those won ({listed(taken) or 'none'}).",
        )


def _only_once(state: State) -> Iterator[Problem]:
    for card, count in state.cards_held.items():
        if count > 1:
            yield Problem("influence-card-twice", f"Influence card {card} is held {count} times; there is one.")
    built = Counter(b.id for player in state.players for b in player.city.values() if b.unique)
    for player in state.players:
        for id in dict.fromkeys(b.id for b in player.city.values() if built[b.id] > 1):
            cells = sorted(cell for cell, building in player.city.items() if building.id == id)
            message = f"{player.name}: '{id}' is unique, but the table has {built[id]}."
            yield Problem("unique-building", message, cells, player.name)
