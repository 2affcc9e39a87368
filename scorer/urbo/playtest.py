"""What a playtest of Urbo measures."""

from collections.abc import Iterator
from functools import partial

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import Speaker
from scorer.playtest.trial import MEAN_TOTAL, PLAYED, SEAT_WINS, CardId, Measure, Observation, Trial, check_players
from scorer.urbo.deck import Deck
from scorer.urbo.guide import most_players
from scorer.urbo.score import score
from scorer.urbo.selfplay import Match, Partners, partners_in

_GAMES, _PLAYERS = 40_000, 4
_MEASURES = (
    MEAN_TOTAL._replace(phrase="cards-left"),
    Measure("mean_turns", "turns"),
    Measure("mean_city", "city-size"),
    Measure("draw_rate", "draws", True),
    Measure("empty_loan_rate", "empty-loan", True),
    Measure("stall_rate", "stalls", True, Fact("playtest.stalls-meaning")),
)
_LEFT = Measure("mean_points", "left-in-hand", True, Fact("playtest.left-in-hand-meaning"))


def trial(deck: Deck, players: int | None) -> Trial:
    if most_players(deck) < 2:
        raise CitydeckError(Fact("playtest.too-few-cards", count=len(deck.cards()), hand=deck.hand))
    players = min(_PLAYERS, most_players(deck)) if players is None else players
    check_players(players, range(2, most_players(deck) + 1))
    wins = Measure(
        "win_rate", "holder-wins", True, Fact("playtest.holder-wins-meaning"), (0.8 / players, 1.2 / players)
    )
    names = {letter: Speaker().card(use.name).capitalize() for letter, use in deck.uses.items()}
    cards: dict[CardId, str] = {card.name: f"{names[card.use]} {card.intensity}" for card in deck.cards()}
    set_up, method = Fact("playtest.players", count=players), Fact("playtest.urbo-method")
    play = partial(_observe, deck, partners_in(deck), players)
    return Trial(players, _GAMES, set_up, method, _MEASURES, [_LEFT, wins], cards, play)


def _observe(deck: Deck, partners: Partners, players: int, seed: str) -> Iterator[Observation]:
    match = Match(deck, partners, players, seed).play()
    table = match.table()._replace(last=None)  # Only the hands decide who won.
    winners, played = score(table, deck).winners, len(match.city) - 1
    yield Observation("mean_turns", match.turns)
    yield Observation("mean_city", len(match.city))
    yield from (Observation("draw_rate", turn >= played) for turn in range(match.turns))
    yield Observation("empty_loan_rate", not match.loan)
    yield Observation("stall_rate", all(match.hands))
    for number, (player, dealt) in enumerate(zip(table.players, match.dealt, strict=True), 1):
        won = (player.name in winners) / len(winners)
        yield Observation(MEAN_TOTAL.id, len(player.hand))
        yield Observation(SEAT_WINS.id, won, number)
        for card in dict.fromkeys(dealt):
            yield Observation(PLAYED, 1, name := card.name)
            yield Observation("win_rate", won, name)
            yield Observation(_LEFT.id, card in player.hand, name)
