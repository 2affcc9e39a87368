"""Makes a deal, and holds tables to one."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from math import comb
from typing import cast

from scorer import limits, referee
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import ReadError
from scorer.formats.city_file import Stanza, city_text
from scorer.formats.fingerprints import BASE
from scorer.formats.log import Play
from scorer.game import AnyGame
from scorer.league.tally import won_combinations
from scorer.opolis import dealing
from scorer.opolis.dealing import Terms, terms_of
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.guide import plain_text, speaker, stacking
from scorer.opolis.score import set_up_slips
from scorer.opolis.state import State
from scorer.reading.lines import tidied
from scorer.reading.tables import Overrides, read_written
from scorer.results import Check, Problem
from scorer.table import Table
from scorer.views import Topic

_SEED_LETTERS = "23456789abcdefghjkmnpqrstvwxyz"  # None that is misread for another.


def new_seed() -> str:
    return "".join(secrets.choice(_SEED_LETTERS) for _ in range(8))


def _dealt_game(database: Database, name: str | None) -> AnyGame:
    """With no name, the first game of this database that has deals."""
    for game in [database.game(name)] if name else database.all_games():
        if game.has_deals:
            return game
    raise CitydeckError(Fact("league.not-dealt", game=game.title) if name else Fact("league.no-dealt-game"))


def terms_fact(terms: Terms) -> Fact:
    """Standings are shown while others still play, so they name only the card that everyone starts with."""
    more = [*terms.rulings, *(Fact("league.order", card=card) for card in terms.order[:1])]
    return Fact(
        "league.terms",
        terms=[Fact("league.conditions", cards=terms.conditions), Fact(f"opolis.{terms.difficulty}"), *more],
    )


class Deal:
    """The conditions, settings and order of cards that everyone plays. Without an order, each table has its own."""

    def __init__(self, table: Table) -> None:
        if not isinstance(table.state, State):
            raise CitydeckError(Fact("league.no-deals", game=table.game.title))
        if flaws := set_up_slips(table.state):
            raise CitydeckError(*(Fact("league.no-deal", why=flaw.fact) for flaw in flaws))
        if any("conditions" in doubt.parts for doubt in table.doubts):
            raise CitydeckError(Fact("league.no-deal", why=Fact("league.unsure-deal")))
        self._state: State = table.state
        self._deck: Deck = cast(Deck, table.deck)
        self.table: Table = table
        self.terms: Terms = terms_of(table.state)

    @property
    def aim(self) -> Fact:
        settings = [Fact(f"opolis.{self.terms.difficulty}"), *self.terms.rulings]
        return Fact("league.aim", target=self.terms.target, settings=settings)

    @property
    def conditions(self) -> list[tuple[int, str, str]]:
        """Each one's number, name and text."""
        cards = (self._deck.cards[number] for number in self.terms.conditions)
        words = speaker(self._deck)
        return [(card.number, words.card(card.name), plain_text(card, words)) for card in cards]

    @property
    def stacking(self) -> list[Topic]:
        """How to lay out the cards. The first topic is enough to play."""
        return stacking(self._state, self._deck)

    def is_same(self, other: "Deal") -> bool:
        return (self.table.game.name, self.terms) == (other.table.game.name, other.terms)

    def hold(self, table: Table) -> tuple[Table, list[Problem]]:
        """The table with what it leaves unsaid taken from the deal, and how it contradicts the deal."""
        game = self.table.game
        if table.game.name != game.name:
            return table, [_not_this_deal(Fact("league.other-game", own=table.game.title, dealt=game.title))]
        if table.database.fingerprints(game)[BASE] != self.table.database.fingerprints(game)[BASE]:
            return table, [_not_this_deal(Fact("league.other-edition"))]
        guessed = any("conditions" in doubt.parts for doubt in table.doubts)
        state, problems = dealing.hold(cast(State, table.state), self._state, guessed)
        held = table.with_state(state)
        held.rival_states = [dealing.hold(cast(State, rival), self._state, guessed)[0] for rival in table.rival_states]
        # The deal settles a photo's doubt about the conditions, and no other.
        doubts = (doubt._replace(parts=[p for p in doubt.parts if p != "conditions"]) for doubt in table.doubts)
        held.doubts = [doubt for doubt in doubts if doubt.cells or doubt.parts]
        return held, problems

    def verify(self, table: Table, time_limit: float = referee.TIME_LIMIT) -> referee.Report:
        held, problems = self.hold(table)
        found = referee.verify(held, time_limit)
        assert found.check
        if not problems:
            return found
        illegal = [*problems, *(own for own in found.check.illegal if own.rule != problems[0].rule)]
        return found._replace(check=found.check._replace(illegal=illegal, build=None))


def _not_this_deal(reason: Fact) -> Problem:
    return Problem(Fact("not-this-deal", reasons=[reason]))


def verify_against(deals: Sequence[Deal], table: Table, time_limit: float) -> tuple[referee.Report, int | None]:
    """Holds the table to the deal that it names, or the only one that it fits. Also gives that deal's place, if any."""
    if not deals:
        return referee.verify(table, time_limit), None
    named = [at for at, deal in enumerate(deals) if not deal.hold(table)[1]]
    title = table.about.get("title", "").casefold()
    named = [at for at in named if title and deals[at].table.about.get("title", "").casefold() == title] or named
    reports = {at: deals[at].verify(table, time_limit) for at in named or [_nearest(deals, table)]}
    fitting = [at for at, own in reports.items() if own.check and not own.check.illegal] or [*reports][:1]
    found = reports[fitting[0]]
    assert found.check
    if len(fitting) > 1:
        titles = [deals[at].table.about.get("title") or Fact("league.deal-number", number=at + 1) for at in fitting]
        check = Check(undecided=Fact("league.several-deals", deals=titles))  # A claim may be right for another of them.
        return found._replace(check=check), None
    return found, fitting[0]


def _nearest(deals: Sequence[Deal], table: Table) -> int:
    """Of deals that the table contradicts, the one with the most in common. It gives the most useful reason."""
    own = terms_of(table.state) if isinstance(table.state, State) else None

    def shared(deal: Deal) -> tuple[bool, ...]:
        same_game = deal.table.game.name == table.game.name
        return (same_game, own.order == deal.terms.order, own.conditions == deal.terms.conditions) if own else ()

    return max(range(len(deals)), key=lambda at: shared(deals[at]))


def make_deal(
    database: Database,
    seed: str,
    overrides: Overrides,
    settings: Mapping[str, str | None] | None = None,
    log: Iterable[Play] | None = None,
) -> Deal:
    """`settings` are further keys of the deal's city file. Given a log, it picks conditions with no win in that log."""
    seed = " ".join(seed.split())
    if not 0 < len(seed) <= limits.NAME_LENGTH:
        raise CitydeckError(Fact("league.bad-seed", most=limits.NAME_LENGTH))
    game = _dealt_game(database, overrides.game)
    deck = cast(Deck, database.deck(game))
    if log is not None and comb(len(deck.cards), CONDITIONS_IN_PLAY) > limits.COMBINATIONS:
        raise CitydeckError(Fact("league.too-many-combinations", most=limits.COMBINATIONS))
    keys = {key: " ".join(tidied(value).split()) for key, value in (settings or {}).items() if value}
    title = f"Deal {seed}" if log is None else "A deal not yet won"  # The seed alone would give another deal.
    text = city_text([Stanza({"game": game.name, "title": tidied(title), **keys})])
    try:
        set_up = read_written(text, database, overrides, typed=True)
    except ReadError as error:  # Nobody typed these lines, so their numbers would not help.
        raise CitydeckError(*(fault.message for fault in error.faults)) from None
    won = None if log is None else won_combinations(log, game.name)
    state = dealing.deal(cast(State, set_up.state), deck, seed, won)
    if state is None:
        raise CitydeckError(Fact("league.all-won"))
    return Deal(read_written(Deal(set_up.with_state(state)).table.city, database))
