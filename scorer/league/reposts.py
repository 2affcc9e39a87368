"""Decides which tables count when they are posted again, and points out games that may be one."""

from collections.abc import Hashable, Iterator, Sequence

from scorer.facts import Fact
from scorer.league.entries import Accepted, LeftOut
from scorer.league.identity import names_in, team_key
from scorer.league.ranking import grouped, short
from scorer.league.stamps import chronological

_WHOLE_CITY = 10  # Cells. Two games hardly ever share a city of so many.
_ALIKE = 0.6  # The share of two tables' traits that makes them look like one game.


def in_sending_order(judged: Sequence[Accepted | LeftOut]) -> list[Accepted | LeftOut]:
    """Those from chats and forms. Where their stamps cannot tell, they stay as they were given."""
    posted = [entry for entry in judged if entry.origin.thread]
    order = chronological([entry.origin.stamp for entry in posted], [entry.origin.thread for entry in posted])
    return [posted[at] for at in order] if order else posted


def superseded(posted: Sequence[Accepted | LeftOut]) -> Iterator[tuple[Accepted, Fact]]:
    """Each posted table that does not count, with the reason."""
    posters: dict[Hashable, dict[Hashable, Accepted | LeftOut]] = {}
    latest: dict[Hashable, Accepted] = {}
    replaced: set[int] = set()
    for entry in posted:
        earlier = posters.setdefault(entry.table, {}) if entry.table else {}
        poster = team_key(entry.poster)
        if isinstance(entry, LeftOut):
            earlier.setdefault(poster, entry)
            if (ranked := latest.get((poster, entry.group))) and ranked.table != entry.table:
                ranked.notes.append(Fact("league.later-left-out", source=entry.source))
        elif why := _changes_nothing(entry, earlier) or _part_of_a_game(entry, latest):
            yield entry, why
        else:
            earlier[poster] = entry
            for slot in _slots(entry):
                old, latest[slot] = latest.get(slot), entry
                if old and id(old) not in replaced:
                    replaced.add(id(old))
                    yield old, Fact("league.replaced-by", source=entry.origin.source)


def _changes_nothing(entry: Accepted, earlier: dict[Hashable, Accepted | LeftOut]) -> Fact | None:
    """`earlier` has those who posted the same table, each with their entry. One that was left out may be mended."""
    own = earlier.get(team_key(entry.poster))
    if isinstance(own, Accepted):
        return Fact("league.posted-before", source=own.origin.source)
    if not entry.player:  # A game of rivals is the same game, whoever posts it.
        first = next((other for other in earlier.values() if isinstance(other, Accepted)), None)
        return Fact("league.same-game", kept=first.origin.source) if first else None
    first_poster = next(iter(earlier.values()), None)
    if first_poster is None or first_poster is own or _names(entry.play.players, entry.poster):
        return None
    return Fact("league.posted-by-another", player=first_poster.player, source=first_poster.origin.source)


def _part_of_a_game(entry: Accepted, latest: dict[Hashable, Accepted]) -> Fact | None:
    """One player's own city does not replace the whole table."""
    games = (latest[slot] for slot in _slots(entry) if slot in latest)
    whole = next((game for game in games if len(game.play.totals) > len(entry.play.totals)), None)
    return Fact("league.same-game", kept=whole.origin.source) if whole else None


def _names(players: str, sender: str) -> bool:
    """A table's `Ada` names the sender `Ada Lovelace`, and the other way round."""
    senders, named = ([set(name.split()) for name in names_in(text.casefold())] for text in (sender, players))
    return any(one <= other or other <= one for one in senders for other in named)


def _slots(entry: Accepted) -> Iterator[Hashable]:
    """A later table replaces one with which it shares any of these: a player's deal, or a whole city."""
    owner = team_key(entry.player) if entry.player else None
    if entry.player:
        yield owner, entry.group.key
    for _, city in entry.identity.cities:
        if len(city) >= _WHOLE_CITY:
            yield owner, entry.play.game, city


def note_look_alikes(counted: Sequence[Accepted]) -> None:
    """Notes each game that counts beside an earlier one, although it may be that game with a slip mended."""
    rivals = grouped(((e.play.game, e.player and team_key(e.player)), e) for e in counted if not e.group.is_dealt)
    for games in rivals:
        bits: dict[Hashable, int] = {}
        masks = [sum(1 << bits.setdefault(trait, len(bits)) for trait in game.traits) for game in games]
        for at, game in enumerate(games):
            for earlier in reversed(range(at)):
                other, shared = games[earlier], (masks[at] & masks[earlier]).bit_count()
                if shared > _ALIKE * max(len(game.traits), len(other.traits)) or _may_mend(game, other, at - earlier):
                    game.notes.insert(0, _alike(game, other))
                    break


def _may_mend(game: Accepted, other: Accepted, games_apart: int) -> bool:
    """Tables with no city say little. Two are in doubt if they end alike on one day, or nearly so in a chat."""
    if game.identity.cities or other.identity.cities or (games_apart > 1 and game.play.date != other.play.date):
        return False
    if not (game.origin.thread and other.origin.thread):
        return game.identity.key(game.play.date) == other.identity.key(other.play.date)
    ends, other_ends = ({(team_key(name), n) for name, n in own.play.totals.items()} for own in (game, other))
    return max(len(ends - other_ends), len(other_ends - ends)) <= 1


def _alike(game: Accepted, other: Accepted) -> Fact:
    source = short(other.origin.source)
    if game.identity.mirrors(other.identity):
        return Fact("league.mirrors", other=source)
    is_same = not game.traits and game.identity.key(None) == other.identity.key(None)
    return Fact("league.too-alike" if is_same else "league.nearly-the-same", other=source)
