"""Checks a Rome table against the rules."""

from collections import Counter
from collections.abc import Callable, Iterator

from scorer.facts import Fact
from scorer.results import Check, Problem, Score, problem
from scorer.rome.deck import PRODUCTION, Deck
from scorer.rome.influence import Influence
from scorer.rome.score import differences_from_house_deck, impossible_tokens, influence_of, slips
from scorer.rome.state import Player, State
from scorer.stated import Stated, wrong_claims, wrong_winner

FIRM_RULES = (  # These hold even when other cells of the table are unsure.
    "too-many-players",
    "aqueducts-in-line",
    "no-such-influence-card",
    "influence-card-players",
    "influence-card-twice",
    "influence-rounds",
    "tokens-lost",
    "final-tokens",
    "house-schedule",
    "point-tokens",
    "coins",
    "influence-tokens",
    "influence-cards",
)


def verify(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    influence = influence_of(state, deck)
    schedule = deck.schedule(state.player_count)
    # A game in progress cannot be past the round whose influence is still to be scored.
    rounds = influence.waiting if influence and influence.waiting else schedule.rounds
    house = state.stated is Stated.HOUSE
    illegal = [*differences_from_house_deck(state, deck)] if house else []
    if (state.player_count or 0) > len(deck.player_colours):
        illegal.append(problem("rome.too-many-players", most=len(deck.player_colours), count=state.player_count))
    claims = wrong_winner(state.winner, score)
    for player, result in zip(state.players, score.results, strict=True):
        own = [
            *slips(player),
            *_buildings(player, deck, rounds * schedule.emissaries, house),
            *(_retail_buildings(player, deck) if house else ()),
            *(impossible_tokens(player, influence) if influence else ()),
            *_cards(player, state, deck, influence),
        ]
        illegal += (p._replace(player=player.name) for p in own)
        claims += wrong_claims(player.claims, result)
    return Check([*illegal, *_duplicates(state)], claims, on_trust=[*_on_trust(state, influence)])


def _on_trust(state: State, influence: Influence | None) -> Iterator[Fact]:
    def counts(count: Callable[[Player], int]) -> list[Fact]:
        return [Fact("own-total", player=own.name, total=count(own)) for own in state.players if count(own)]

    if coins := counts(lambda player: player.coins):
        yield Fact("verdict.trust-coins", counts=coins)
    if tokens := counts(lambda player: player.point_tokens):
        yield Fact("verdict.trust-point-tokens", counts=tokens)
    if tokens := counts(lambda player: player.influence_tokens):
        yield Fact("verdict.trust-influence-tokens", counts=tokens)
    if influence:
        yield Fact("verdict.trust-rounds")
    elif cards := counts(lambda player: sum(player.influence_cards or ())):
        yield Fact("verdict.trust-influence-cards", counts=cards)
    if state.stated is not Stated.HOUSE and (points := counts(_own_points)):
        yield Fact("verdict.trust-own-points", counts=points)
    yield Fact("verdict.trust-buildings")


def _own_points(player: Player) -> int:
    """Those that the player counted, for temples and aqueducts."""
    return sum(building.counted or 0 for building in player.city.values()) + (player.aqueduct_points or 0)


def _buildings(player: Player, deck: Deck, turns: int, house: bool) -> Iterator[Problem]:
    ids = [building.id for building in player.city.values()]
    starts = [building.id for building in deck.buildings.values() if building.start]
    gone = [id for id in starts if id not in ids]
    if PRODUCTION in ids and not house:  # Any retail production building, and so the starting one too.
        gone = [id for id in gone if deck.buildings[id].kind != PRODUCTION]
    aqueducts = len(player.aqueducts)
    if len(gone) > aqueducts:
        yield problem(
            "rome.starting-buildings", buildings=[deck.buildings[id].label for id in gone], aqueducts=aqueducts
        )
    built = len(ids) - len(starts) + len(gone)
    if built > turns:
        yield problem("rome.too-many-buildings", sorted(player.city), count=built, most=turns)


def _retail_buildings(player: Player, deck: Deck) -> Iterator[Problem]:
    """Buildings that the house deck lacks. They matter only to a table that says it used that deck."""
    if cells := sorted(cell for cell, building in player.city.items() if building.id not in deck.buildings):
        yield problem("rome.house-building", cells)


def _cards(player: Player, state: State, deck: Deck, influence: Influence | None) -> Iterator[Problem]:
    if player.influence_cards is None:
        return
    for card in sorted(set(player.influence_cards)):
        if card not in deck.influence_cards:
            yield problem("rome.no-such-influence-card", card=card, cards=deck.influence_cards)
        elif (state.player_count or 2) > 2 and card not in deck.standard.influence.values():
            yield problem("rome.influence-card-players", card=card)
    if influence and sorted(player.influence_cards) != (taken := influence.cards(player.name)):
        yield problem(
            "rome.influence-rounds", held=player.influence_cards or [Fact("none")], won=taken or [Fact("none")]
        )


def _duplicates(state: State) -> Iterator[Problem]:
    for card, count in state.cards_held.items():
        if count > 1:
            yield problem("rome.influence-card-twice", card=card, count=count)
    built = Counter(b.id for player in state.players for b in player.city.values() if b.unique)
    for player in state.players:
        for id in dict.fromkeys(b.id for b in player.city.values() if built[b.id] > 1):
            cells = sorted(cell for cell, building in player.city.items() if building.id == id)
            found = problem(
                "rome.unique-building",
                cells,
                building=player.city[cells[0]].label,
                count=built[id],
                across_players=True,
            )
            yield found._replace(player=player.name)
