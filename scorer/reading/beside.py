"""What a message says beside its result code. A claim there is judged like the code's own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from scorer import limits
from scorer.errors import CitydeckError, Fault, ReadError
from scorer.facts import Fact
from scorer.game import AnyGame
from scorer.reading.chat import unwrapped
from scorer.reading.claims import is_claim
from scorer.reading.detect_game import CityLines, fitted, meant
from scorer.reading.lines import Text
from scorer.reading.mentions import weigh
from scorer.reading.overrides import NO_OVERRIDES, Overrides
from scorer.reading.prose import Mention, Said, claims_in, named_in
from scorer.reading.reader import Reader
from scorer.reading.syntax import ABOUT_KEYS, Syntax
from scorer.referee import report
from scorer.table import Table

_ADDED_KEYS = ("players", "unsure")


def with_message(city: CityLines, game: AnyGame, message: Sequence[Text], overrides: Overrides) -> Table:
    """`city` is the code's own text."""
    message = [line for line in message if any(map(str.isalnum, line.text))]
    if not message or _repeats_the_table(city, message):
        return fitted(city, overrides)
    found = [*_said(city.reader(game), message)]
    said = [one for one in found if isinstance(one, Said)]
    if len(found) > limits.CODES:
        raise CitydeckError(f"there are more claims and keys beside the code than the limit of {limits.CODES}")
    taken: list[Said] = []
    warnings = []
    for one in said:
        reader = city.reader(game, taken)
        own = reader.put(one)
        before, after = fitted(city, NO_OVERRIDES, taken), city.table(game, reader)
        key = one.entry.key
        if meant(before, one) == meant(after, one):
            continue
        if is_claim(key):
            # Of two claims for one thing, the wrong one stays, so that the table's own code gives the same verdict.
            if own is None or _wrong_claims(after) > _wrong_claims(before):
                taken.append(one)
            warnings += [Fact("two-claims", one=own.value, other=one.entry.value)] if own else []
        elif key in _ADDED_KEYS and own is None:
            taken.append(one)
        else:
            fact = Fact("at-text", text=f"{key}: {one.entry.value}", cause=Fact("against-the-code"))
            raise ReadError([Fault(fact, one.entry.line)])
    table = fitted(city, overrides, taken)
    skipped = {line.line for line in message} - {one.entry.line for one in said}
    table.warnings += [*warnings, *[Fact("message-skipped", lines=sorted(skipped))] * bool(skipped)]
    weigh(table, [one for one in found if isinstance(one, Mention)])
    return table


def _wrong_claims(table: Table) -> int:
    check = report.verify(table, 0).check
    return len([*check.wrong_claims, *check.doubtful]) if check else 0


def _repeats_the_table(city: CityLines, message: Sequence[Text]) -> bool:
    """A city typed beside a code is a second result, unless it is the very same."""
    for game in city.database.all_games():
        syntax = Syntax(game.file_shape)
        lines = [unwrapped(line, syntax.knows)[0] for line in message]
        rows = [line for line in lines if syntax.is_row(line)]
        if not rows:
            continue
        keys = [line for line in lines if (entry := syntax.entry(line)) and syntax.knows(entry.key)]
        typed = None
        with suppress(CitydeckError):
            typed = fitted(city._replace(lines=sorted([*keys, *rows], key=lambda row: row.line)), Overrides(game.name))
        if typed and len(keys) + len(rows) == len(message) and typed.city == fitted(city, NO_OVERRIDES).city:
            return True
        if typed or len(rows) > 1:
            raise CitydeckError(Fact("code-and-city", line=rows[0].line))
    return False


def _said(reader: Reader, message: Sequence[Text]) -> Iterator[Said | Mention]:
    names = [player.name for player in reader.players]
    current = names[0] if len(names) == 1 else None
    for whole in message:
        line, sender = unwrapped(whole, reader.knows)
        entry = reader.entry(line)
        if entry and entry.key == "player" and names:
            current = named_in(entry.value, names)
            continue
        found: list[Said | Mention]
        if entry and reader.knows(entry.key) and entry.key not in (*ABOUT_KEYS, "game", "format"):
            found = [Said(entry, named_in(line.text.partition(":")[0], names))] if entry.value else []
            found += reader.tucked_into(line, entry)
        else:
            found = [*claims_in(line, names)]
        yield from (one for one in found if isinstance(one, Mention))
        for entry, player in (one for one in found if isinstance(one, Said)):
            player = (player or current or named_in(sender, names)) if reader.is_players(entry.key) else None
            if player is None and reader.is_players(entry.key) and entry.key != "unsure":
                raise ReadError(
                    [Fault(Fact("at-text", text=line.text, cause=Fact("whose-line", names=names)), line.line)]
                )
            yield Said(entry, player)
