"""Scores every line of Rome's pad, and finds the winner."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorer.grid import around, groups
from scorer.results import Line, Note, Part, Result, Score, itemised, summed
from scorer.rome.deck import AQUEDUCT, RESIDENCE, TEMPLE, Deck
from scorer.rome.influence import Influence, Scoring, play_rounds
from scorer.rome.notation import LINES
from scorer.rome.round_lines import tokens_text
from scorer.rome.state import Player, State
from scorer.rome.temples import score_temple
from scorer.words import counted, listed

_TIE_BREAKS = ("most-points", "influence-tokens", "coins")


def influence_of(state: State, deck: Deck) -> Influence | None:
    return play_rounds(state.rounds, deck.schedule(state.player_count)) if state.rounds else None


def score(state: State, deck: Deck) -> Score:
    influence = influence_of(state, deck)
    results = [_result(player, deck, influence) for player in state.players]
    winners, reason = _winners(state.players, results)
    waiting = influence.waiting if influence else None
    return Score(
        results,
        winners,
        _outcome(winners, reason, results, waiting),
        [
            *_house_warnings(state, deck),
            *(_round_warnings(state, deck, influence) if influence else _slips(state, deck)),
        ],
        [Note("Influence, round by round", _story(influence))] if influence else [],
        None,
        {
            "reason": reason,
            "finished": waiting is None,
            "next_round": waiting if influence else min(deck.schedule(state.player_count).influence),
            "influence": [scoring._asdict() for scoring in influence.scorings] if influence else [],
        },
    )


def _result(player: Player, deck: Deck, influence: Influence | None) -> Result:
    def line(id: str, points: int, reason: str = "") -> Line:
        return Line(id, LINES[id], points, reason)

    temples = [score_temple(c, player.city, player.coins) for c in sorted(player.city) if player.city[c].kind == TEMPLE]
    cards = influence.cards(player.name) if influence else player.influence_cards or []
    per_point = deck.prices.tokens_per_point
    tokens = f"{counted(player.influence_tokens, 'token')}, 1 point per {per_point}"
    lines = [
        itemised("residential", LINES["residential"], list(_areas(player)), "no residences"),
        _aqueducts(player, deck),
        itemised("temples", LINES["temples"], temples, "no temples"),
        line("point-tokens", player.point_tokens),
        line("coins", player.coins),
        line("influence-tokens", player.influence_tokens // per_point, tokens),
        line("influence-cards", sum(cards), " + ".join(map(str, cards)) or "none"),
    ]
    return summed(player.name, lines)


def _areas(player: Player) -> Iterator[Part]:
    city = player.city
    for value in sorted({building.value for building in city.values() if building.kind == RESIDENCE}):
        for area in groups(cell for cell, building in city.items() if building.value == value):
            publics = [cell for cell in around(area) if cell in city and city[cell].colour]
            colours = sorted({city[cell].colour for cell in publics})
            points = value * len(area) * len(colours)
            served = counted(len(colours), "colour") + (f" ({', '.join(colours)})" if colours else "")
            homes = f"{counted(len(area), 'residence')} of {value}"
            yield Part(points, f"{homes}: {value * len(area)} × {served} = {points}", sorted([*area, *publics]))


def _aqueducts(player: Player, deck: Deck) -> Line:
    cells = sorted(cell for cell, building in player.city.items() if building.kind == AQUEDUCT)
    points, reason = player.aqueduct_points, ", as counted by the player"
    if points is None:
        points = [0, *deck.aqueduct_points][min(len(cells), len(deck.aqueduct_points))]
        reason = " (house value)" if cells else ""
    return Line("aqueducts", LINES["aqueducts"], points, counted(len(cells), "aqueduct") + reason, cells)


def _winners(players: Sequence[Player], results: Sequence[Result]) -> tuple[list[str], str]:
    standing = {p.name: (r.total, p.influence_tokens, p.coins) for p, r in zip(players, results, strict=True)}
    best = max(standing.values())
    for depth, reason in enumerate(_TIE_BREAKS, 1):
        leaders = [name for name, own in standing.items() if own[:depth] == best[:depth]]
        if len(leaders) == 1:
            return leaders, reason
    return leaders, "shared"


def _outcome(winners: Sequence[str], reason: str, results: Sequence[Result], waiting: int | None) -> str:
    names, total = listed(winners), max(result.total for result in results)
    if len(results) == 1:
        return f"{names} has {total}, and is the only player listed."
    if waiting:
        return f"The game is still in progress. Leading with {total}: {names}."
    if reason == "shared":
        return f"{names} share the win with {total}: level on influence tokens and coins too."
    how = "" if reason == "most-points" else f", on the tie-break of most {reason.replace('-', ' ')}"
    return f"{names} wins with {total}{how}."


def _story(influence: Influence) -> list[str]:
    def told(scoring: Scoring) -> str:
        cards = listed(scoring.cards)
        what = f"{scoring.taker} takes {cards}" if scoring.taker else f"a tie, so nobody takes {cards}"
        return f"Round {scoring.round}: {tokens_text(scoring.tokens)}: {what if cards else 'no card in play'}."

    lines = [*map(told, influence.scorings)]
    if influence.waiting:
        lines.append(f"Next: round {influence.waiting}, for {listed(influence.untaken)}.")
    elif influence.untaken:
        lines.append(f"Left untaken at the end: {listed(influence.untaken)}.")
    return lines


def _house_warnings(state: State, deck: Deck) -> Iterator[str]:
    def has(player: Player, kind: str) -> bool:
        return any(b.kind == kind and b.counted is None for b in player.city.values())

    if any(has(player, AQUEDUCT) and player.aqueduct_points is None for player in state.players):
        yield (
            f"Aqueduct points ({', '.join(map(str, deck.aqueduct_points))}) are house values, not confirmed "
            "against the retail game. To override them, give a player the line 'aqueduct points: N'."
        )
    if any(has(player, TEMPLE) for player in state.players):
        yield "Named temples were scored by house conditions. For a retail temple, write its points: 'temple=7'."
    built = Counter(building.id for player in state.players for building in player.city.values())
    for id, count in built.items():
        if (building := deck.buildings.get(id)) and not building.unique and not state.retail:
            copies = sum(building.copies.values()) + building.start * len(deck.player_colours)
            if count > copies:
                yield f"'{id}' appears {count} times, and the house deck has {copies}. A retail deck may differ."


def _slips(state: State, deck: Deck) -> Iterator[str]:
    for card, count in state.cards_held.items():
        if card not in deck.influence_cards:
            yield f"There is no influence card {card}. It was counted as typed."
        elif count > 1:
            yield f"Influence card {card} was counted {count} times, though there is only one."


def _round_warnings(state: State, deck: Deck, influence: Influence) -> Iterator[str]:
    if state.player_count == 2:
        yield (
            "The two-player rounds follow a house schedule. To override it, leave out the 'round' lines "
            "and give each player's 'influence cards'."
        )
    if influence.waiting:
        yield f"Round {influence.waiting} has no line, so the game is scored as still in progress."
    last = influence.scorings[-1] if influence.scorings else None
    for player in state.players:
        if player.influence_cards is not None and sorted(player.influence_cards) != influence.cards(player.name):
            yield f"{player.name}'s 'influence cards' differ from the rounds. The rounds were used."
        if last and last.round == deck.schedule(state.player_count).rounds:
            kept = 0 if last.taker == player.name else last.tokens.get(player.name, 0)
            if kept != player.influence_tokens:
                yield (
                    f"{player.name} ends round {last.round} with {counted(kept, 'influence token')}, but was "
                    f"scored with {player.influence_tokens}. Check the 'influence tokens' line."
                )
