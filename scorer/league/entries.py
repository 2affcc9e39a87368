"""Judges one entry for the standings. What comes out holds no table, so it can be sent between processes."""

import re
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from scorer import referee
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.formats.fingerprints import BASE
from scorer.formats.log import COACH, HINTS, Play
from scorer.grid import trimmed
from scorer.league.dates import When, read_when
from scorer.league.deals import Deal, terms_fact, verify_against
from scorer.league.identity import TableIdentity, identity_of, normalised_name, team_key
from scorer.league.plays import play_of
from scorer.opolis.dealing import terms_of
from scorer.opolis.state import State
from scorer.referee import Report
from scorer.table import Table

A_DEAL = "deal"  # The verdict on a posted copy of one of the deals, which is nobody's entry.
_TOLD_FAULTS = 3


class Origin(NamedTuple):
    """Where an entry came from."""

    source: str
    stand_in: str = ""  # The name to go by if it names no players, such as its file's.
    sender: str = ""  # In a chat or a form, who sent it. This comes before the names in its table.
    thread: str = ""  # That chat or form, in which later entries were sent later.
    day: str = ""  # When it was sent there, as written.
    finished: bool = False  # Whether the organiser said that the game is over.
    stamp: str = ""  # That day and its time.
    needs_name: bool = False  # Its form has no clear column of names.


class Judging(NamedTuple):
    deals: Sequence[Deal] = ()
    time_limit: float = referee.TIME_LIMIT
    true_totals: bool = False  # Whether an entry with a wrong claim is ranked all the same.


class Group(NamedTuple):
    """Entries are ranked against those of an equal `key`."""

    key: Hashable
    title: str  # The deal's, or else the game's.
    heading: Fact | None = None  # For teams: what they played under.
    deal: int = 0  # Its place among the deals that were given.
    fewest_wins: bool = False
    is_dealt: bool = False


class Accepted(NamedTuple):
    """An entry that can be ranked."""

    origin: Origin
    player: str  # Empty where the table's players compete with each other.
    play: Play
    identity: TableIdentity
    group: Group
    notes: list[Message]
    table: Hashable  # Equal for the same table. None if it says too little to be recognised.
    traits: frozenset[Hashable]  # A slip changes few of them.

    @property
    def poster(self) -> str:
        return self.player or self.origin.sender


class LeftOut(NamedTuple):
    origin: Origin
    player: str
    why: Fact
    verdict: str
    causes: Sequence[Message] = ()  # Of one that cannot be read.
    table: Hashable = None
    group: Hashable = None  # Its key.

    @property
    def source(self) -> str:
        return self.origin.source

    @property
    def poster(self) -> str:
        return self.player


def unreadable(origin: Origin, name: str, error: CitydeckError) -> LeftOut:
    return LeftOut(origin, name, Fact("league.unread", causes=error.causes[:_TOLD_FAULTS]), "unreadable", error.causes)


def judged(origin: Origin, read: Callable[[], Table], judging: Judging) -> Accepted | LeftOut:
    name = origin.sender or origin.stand_in
    try:
        table = read()
        table.over = origin.finished or table.over
        name = _name(table, origin)
        if table.missing:
            is_deal = origin.thread and any(table.code == deal.table.code for deal in judging.deals)
            return LeftOut(origin, name, Fact("league.nothing-played"), A_DEAL if is_deal else "no-city")
        if origin.needs_name and not origin.sender and name == normalised_name(origin.stand_in):
            raise CitydeckError(Fact("league.which-name-column"))
        checked, deal = verify_against(judging.deals, table, judging.time_limit)
    except CitydeckError as error:
        return unreadable(origin, name, error)
    notes = [*checked.table.warnings]
    try:
        when = read_when(table.about["date"]) if "date" in table.about else When(origin.day)
    except CitydeckError as error:
        when, notes = When(table.about["date"]), [*notes, Fact("league.undated", why=error.causes[0])]
    play = play_of(checked, when)
    assert checked.check
    identity, group = identity_of(checked), _group(checked.table, judging.deals, deal)
    key = identity.key(table.about.get("date")) if identity.is_distinctive else None
    if unranked := _why_left_out(checked, play, judging):
        return LeftOut(origin, name, unranked, checked.check.verdict, table=key, group=group.key)
    notes = [*_notes(checked, play, origin), *notes]
    player = "" if play.target is None else name
    return Accepted(origin, player, play, identity, group, notes, key, _traits(table, identity))


def _traits(table: Table, identity: TableIdentity) -> frozenset[Hashable]:
    """A team's blocks where they lie. For rivals, which cards are neighbours, or with no city the cards in hand."""
    grids = [trimmed({cell: tile.text for cell, tile in board.tiles.items()}) for board in table.boards if board.tiles]
    if isinstance(table.state, State):
        return frozenset(block for grid in grids for block in grid.items())
    neighbours = frozenset(
        frozenset((text, grid[beside]))
        for grid in grids
        for (row, column), text in grid.items()
        for beside in ((row + 1, column), (row, column + 1))
        if beside in grid
    )
    return neighbours or frozenset(card for _, card in identity.hands if identity.is_distinctive)


def _name(table: Table, origin: Origin) -> str:
    own = (
        table.state.players
        if isinstance(table.state, State)
        else ", ".join(s.keys["player"] for s in table.stanzas[1:])
    )
    return normalised_name(origin.sender or own or table.sender or origin.stand_in)


def _why_left_out(checked: Report, play: Play, judging: Judging) -> Fact | None:
    """It begins with a plain sentence. The details follow."""
    table, _, check = checked
    assert check
    if other_deal := [found.message for found in check.illegal if found.rule == "not-this-deal"]:
        return other_deal[0]
    if not checked.status.over and not check.illegal:
        return Fact("league.unfinished")
    if (play.verdict if judging.true_totals else check.verdict) != "valid":
        doubts = [doubt.fact for doubt in table.doubts] if play.verdict == "undecided" else []
        remarks = [remark for remark in (*doubts, *check.remarks) if remark.id != "unsure-table"]
        return Fact("league.not-valid", verdict=Fact(f"league.{check.verdict}"), why=remarks)
    if play.assisted == COACH:
        return Fact("league.coach-built")
    if all(re.fullmatch(r"Player \d+", player) for player in play.totals):
        return Fact("league.nobody-named")
    return None


def _notes(checked: Report, play: Play, origin: Origin) -> list[Fact]:
    assert checked.check
    notes = [Fact("league.true-total", why=wrong.message) for wrong in checked.check.wrong_claims]
    if play.assisted == HINTS:
        notes.append(Fact("league.used-hints"))
    if play.target is not None and not (play.players or origin.sender or checked.table.sender):
        notes.append(Fact("league.stand-in-name"))
    if play.players and origin.sender and team_key(play.players) != team_key(origin.sender):
        notes.append(Fact("league.other-names", names=play.players))
    return notes


def _group(table: Table, deals: Sequence[Deal], deal: int | None) -> Group:
    game = table.game
    if not isinstance(table.state, State):
        return Group(game.name, game.title, fewest_wins=game.fewest_wins)
    terms = terms_of(table.state) if deal is None else deals[deal].terms
    heading = Fact("league.ranking-of", game=game.title, terms=terms_fact(terms), target=terms.target)
    if title := deal is not None and deals[deal].table.about.get("title"):
        heading = Fact("at", place=title, cause=heading)
    key = game.name, table.database.fingerprints(game)[BASE], terms
    return Group(key, title or game.title, heading, deal or 0, is_dealt=deal is not None)
