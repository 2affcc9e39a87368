"""Scores every line of Rome's pad, and finds the winner."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorer.facts import Fact
from scorer.grid import around, detached, extent, groups, lines
from scorer.results import Line, Note, Part, Problem, Result, Score, itemised, problem, summed
from scorer.rome.deck import CITY_SIDE, DECKS, RESIDENCE, TEMPLE, Deck
from scorer.rome.influence import Influence, play_rounds
from scorer.rome.state import Player, State
from scorer.rome.temples import house_points
from scorer.stated import Stated

_TIE_BREAKS = ("most-points", "influence-tokens", "coins")


def influence_of(state: State, deck: Deck) -> Influence | None:
    return play_rounds(state.rounds, deck.schedule(state.player_count)) if state.rounds else None


def score(state: State, deck: Deck) -> Score:
    influence = influence_of(state, deck)
    results = [_result(player, deck, influence) for player in state.players]
    winners, reason = _winners(state.players, results)
    waiting = influence.waiting if influence else None
    id = "only-player" if len(results) == 1 else "in-progress" if waiting else f"won-by-{reason}"
    outcome = Fact(f"rome.{id}", winners=winners, total=max(result.total for result in results))
    warnings = [slip._replace(player=player.name).message for player in state.players for slip in slips(player)]
    warnings += _house_warnings(state, deck)
    warnings += _round_warnings(state, deck, influence) if influence else _card_warnings(state, deck)
    notes = [Note(Fact("rome.rounds"), [*_round_by_round(influence)], is_detail=not waiting)] if influence else []
    extra = {
        "reason": reason,
        "finished": waiting is None,
        "next_round": waiting if influence else min(deck.schedule(state.player_count).influence),
        "influence": [scoring._asdict() for scoring in influence.scorings] if influence else [],
    }
    return Score(results, winners, outcome, warnings, notes, extra=extra, over=waiting is None)


def _result(player: Player, deck: Deck, influence: Influence | None) -> Result:
    cards = influence.cards(player.name) if influence else player.influence_cards or []
    per_point = deck.prices.tokens_per_point
    tokens = Fact("rome.token-points", count=player.influence_tokens, per=per_point)
    card_sum = Fact("rome.card-sum" if cards else "none", cards=cards)
    pad = [
        _residential(player),
        _aqueducts(player, deck),
        _temples(player),
        Line("point-tokens", Fact("rome.point-tokens"), player.point_tokens),
        Line("coins", Fact("rome.coins"), player.coins),
        Line("influence-tokens", Fact("rome.influence-tokens"), player.influence_tokens // per_point, tokens),
        Line("influence-cards", Fact("rome.influence-cards"), sum(cards), card_sum),
    ]
    return summed(player.name, pad)


def _residential(player: Player) -> Line:
    areas = [*_areas(player)]
    line = itemised("residential", Fact("rome.residential"), areas, Fact("rome.no-residences"))
    return line._replace(brief=Fact("rome.areas-in-brief", points=[area.points for area in areas]) if areas else None)


def _areas(player: Player) -> Iterator[Part]:
    city = player.city
    for value in sorted({building.value for building in city.values() if building.kind == RESIDENCE}):
        for area in groups(cell for cell, building in city.items() if building.value == value):
            publics = [cell for cell in around(area) if cell in city and city[cell].colour]
            colours = [Fact(f"rome.colour-{colour}") for colour in sorted({city[cell].colour for cell in publics})]
            points = value * len(area) * len(colours)
            sums = {"count": len(area), "value": value, "sum": value * len(area), "points": points}
            reason = Fact("rome.area" if colours else "rome.unserved-area", colours=colours, **sums)
            yield Part(points, reason, sorted([*area, *publics]))


def _temples(player: Player) -> Line:
    """Points that the player counted take the place of a house rule's."""
    parts = house_points(player.city, player.coins)
    for cell, temple in player.city.items():
        if temple.counted is not None:
            parts[cell] = Part(temple.counted, Fact("rome.own-temple", name=temple.name, points=temple.counted), [cell])
    cells = sorted(parts)
    line = itemised("temples", Fact("rome.temples"), [parts[cell] for cell in cells], Fact("rome.no-temples"))
    temples = [Fact("own-total", player=player.city[cell].label, total=parts[cell].points) for cell in cells]
    return line._replace(brief=Fact("listed", things=temples) if temples else None)


def _aqueducts(player: Player, deck: Deck) -> Line:
    cells = player.aqueducts
    points, reason = player.aqueduct_points, "rome.own-aqueducts"
    if points is None:
        points, reason = player.listed_aqueduct_points(deck), "rome.aqueduct-count"
    told = Fact(reason, count=len(cells))
    return Line("aqueducts", Fact("rome.aqueducts"), points, told, cells, brief=told if cells else None)


def _winners(players: Sequence[Player], results: Sequence[Result]) -> tuple[list[str], str]:
    """The winners, and the tie-break that decided."""
    standing = {p.name: (r.total, p.influence_tokens, p.coins) for p, r in zip(players, results, strict=True)}
    best = max(standing.values())
    for depth, reason in enumerate(_TIE_BREAKS, 1):
        leaders = [name for name, own in standing.items() if own[:depth] == best[:depth]]
        if len(leaders) == 1:
            return leaders, reason
    return leaders, "shared"


def _round_by_round(influence: Influence) -> Iterator[Fact]:
    for scoring in influence.scorings:
        id = "round-taken" if scoring.taker else "round-tied" if scoring.cards else "round-idle"
        tokens = [Fact("rome.tokens", player=name, count=count) for name, count in scoring.tokens.items()]
        yield Fact(f"rome.{id}", round=scoring.round, tokens=tokens, taker=scoring.taker, cards=scoring.cards)
    if influence.untaken:
        yield Fact(
            "rome.next-round" if influence.waiting else "rome.untaken", round=influence.waiting, cards=influence.untaken
        )


def _house_warnings(state: State, deck: Deck) -> Iterator[Fact]:
    if not state.retail:
        yield from (found.message for found in differences_from_house_deck(state, deck))
    elif any(b.kind == TEMPLE and b.counted is None for player in state.players for b in player.city.values()):
        yield Fact("rome.house-temples")


def _card_warnings(state: State, deck: Deck) -> Iterator[Fact]:
    for card, count in state.cards_held.items():
        if card not in deck.influence_cards:
            yield Fact("rome.counted-no-such-card", card=card)
        elif count > 1:
            yield Fact("rome.counted-card-twice", card=card, count=count)


def _round_warnings(state: State, deck: Deck, influence: Influence) -> Iterator[Fact]:
    if state.player_count == 2 and state.stated is not Stated.HOUSE:
        yield Fact("rome.two-player-rounds")
    if influence.waiting:
        yield Fact("rome.round-waiting", round=influence.waiting)
    for player in state.players:
        if player.influence_cards is not None and sorted(player.influence_cards) != influence.cards(player.name):
            yield Fact("rome.cards-differ", player=player.name)
        yield from (found._replace(player=player.name).message for found in impossible_tokens(player, influence))


def slips(player: Player) -> Iterator[Problem]:
    """Likely slips in a city: warnings to `score`, and illegal to `verify`."""
    rows, columns = map(len, extent(player.city))
    if max(rows, columns) > CITY_SIDE:
        yield problem("rome.too-large", sorted(player.city), rows=rows, columns=columns, side=CITY_SIDE)
    if apart := detached(player.city):
        yield problem("detached", apart)
    if player.aqueduct_points and not player.aqueducts:
        yield problem("rome.no-aqueduct", points=player.aqueduct_points)
    for axis, name in enumerate(("rome.row", "rome.column")):
        for number, cells in lines(player.aqueducts, axis).items():
            if len(cells) > 1:
                yield problem("rome.aqueducts-in-line", cells, line=Fact(name, number=number))


def impossible_tokens(player: Player, influence: Influence) -> Iterator[Problem]:
    """Tokens go back only when their holder takes the cards, and none are gained after the last round."""
    own = [scoring for scoring in influence.scorings if player.name in scoring.tokens]
    for before, after in pairwise(own):
        if (count := after.tokens[player.name]) < (kept := before.kept(player.name)):
            yield problem("rome.tokens-lost", round=before.round, kept=kept, later=after.round, count=count)
    if influence.scorings:
        last, count = influence.scorings[-1], player.influence_tokens
        kept = last.kept(player.name)
        # In a game in progress, a count of 0 may only have been left out.
        too_few_so_far = influence.waiting and 0 < count < kept
        if too_few_so_far or (last.round == influence.last_round and count != kept):
            yield problem("rome.final-tokens", round=last.round, kept=kept, count=count)


def differences_from_house_deck(state: State, deck: Deck) -> Iterator[Problem]:
    """They are illegal if the table says that it used that deck, and else warnings."""
    for player in state.players:
        yield from (found._replace(player=player.name) for found in _overridden_points(player, deck))
    yield from _too_many_copies(state, deck)
    held = state.cards_held.keys() & deck.influence_cards
    schedules = [deck.schedule(state.player_count)] if state.player_count else [deck.standard, deck.two_player]
    # With more than two players, the published rules already forbid the two-player cards.
    if (state.player_count or 2) == 2 and not any(held <= {*s.influence.values()} for s in schedules):
        yield problem("rome.house-schedule", held=sorted(held), cards=[*deck.two_player.influence.values()])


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
            yield problem("rome.house-copies", building=building.label, count=count, copies=count - drawn + most)
