"""What a playtest of Rome measures."""

from collections.abc import Iterator
from functools import partial

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import Speaker
from scorer.playtest.trial import MEAN_TOTAL, PLAYED, SEAT_WINS, CardId, Measure, Observation, Trial, check_players
from scorer.rome.deck import DECKS, Deck
from scorer.rome.score import score
from scorer.rome.selfplay.outlook import Odds
from scorer.rome.selfplay.rounds import Match, piles_for
from scorer.rome.selfplay.seat import Seat
from scorer.rome.state import LINES

_GAMES = 1000
_POINTS = Measure("mean_points", "points", meaning=Fact("playtest.points-meaning"))
_LINES = {id: Measure(f"mean_{id.replace('-', '_')}", f"from-{id}") for id in LINES}
_BUILT = Measure("build_rate", "built", True, Fact("playtest.built-meaning"))


def trial(deck: Deck, players: int | None) -> Trial:
    players = len(DECKS) if players is None else players
    check_players(players, range(2, len(DECKS) + 1))
    _check_enough(deck, players)
    offered = players * deck.schedule(players).emissaries
    fair_picks, fair_wins = (0.25 / offered, (1 + 1 / offered) / 2), (0.5 / players, 1.5 / players)
    picked = Measure("pick_rate", "picked", True, Fact("playtest.picked-meaning", count=offered), fair_picks)
    wins = Measure("win_rate", "builder-wins", True, Fact("playtest.builder-wins-meaning"), fair_wins)
    used = {building.id for pile in piles_for(deck, players).values() for building in pile}
    cards: dict[CardId, str] = {id: Speaker().card(own.name) for id, own in deck.buildings.items() if id in used}
    measures, card_measures = [MEAN_TOTAL, *_LINES.values()], [picked, _BUILT, _POINTS, wins]
    set_up, method = Fact("playtest.players", count=players), Fact("playtest.rome-method")
    return Trial(players, _GAMES, set_up, method, measures, card_measures, cards, partial(_observe, deck, players))


def _check_enough(deck: Deck, players: int) -> None:
    schedule = deck.schedule(players)
    for name, pile in piles_for(deck, players).items():
        needed = deck.needed(name, players)
        if len(pile) < needed:
            raise CitydeckError(Fact("playtest.small-deck", deck=name, count=len(pile), players=players, needed=needed))
    if players * schedule.emissaries > min(map(len, deck.pieces.strips), default=0):
        raise CitydeckError(Fact("playtest.no-room", count=players * schedule.emissaries))


def _observe(deck: Deck, players: int, seed: str) -> Iterator[Observation]:
    match = Match(deck, players, seed).play()
    scored = score(match.table(), deck)
    for offer, first in match.first_picks:
        for card in offer:  # Two copies on offer share the pick.
            yield Observation("pick_rate", (card == first) / offer.count(card), card.id)
            yield Observation(PLAYED, 1, card.id)
    for number, (seat, result) in enumerate(zip(match.seats, scored.results, strict=True), 1):
        won = (seat.name in scored.winners) / len(scored.winners)
        yield Observation(MEAN_TOTAL.id, result.total)
        yield Observation(SEAT_WINS.id, won, number)
        yield from (Observation(_LINES[line.id].id, line.points) for line in result.lines)
        influence = sum(line.points for line in result.lines if line.id.startswith("influence"))
        yield from _points(seat, influence, match.odds)
        standing = [built.building for built in seat.built.values()]
        yield from (Observation("win_rate", won, id) for id in dict.fromkeys(building.id for building in standing))
        yield from (Observation(PLAYED, 1, building.id) for building in (*standing, *seat.hand))
        yield from (Observation(_BUILT.id, 1, building.id) for building in standing)
        yield from (Observation(_BUILT.id, 0, building.id) for building in (*seat.hand, *seat.replaced))


def _points(seat: Seat, influence_points: int, odds: Odds) -> Iterator[Observation]:
    token = influence_points / max(1, seat.gained["influence"])
    worth = {"coins": 1, "points": 1, "bricks": seat.prices.brick_price, "influence": token}
    coins = seat.goods["coins"]
    whole = seat.city.outlook(0, coins, odds)
    for cell, (building, gave) in seat.built.items():
        lost = whole - seat.city.without(cell).outlook(0, coins, odds)
        yield Observation(_POINTS.id, lost + sum(worth[good] * amount for good, amount in gave.items()), building.id)
