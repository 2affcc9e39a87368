"""Reads and writes a Rome file's `round` lines."""

import re
from collections.abc import Mapping

from scorer import limits
from scorer.facts import Fact
from scorer.reading.keys import Entry
from scorer.reading.lines import Text
from scorer.reading.reader import Reader
from scorer.rome.deck import Deck
from scorer.rome.influence import Rounds, play_rounds
from scorer.rome.state import player_count
from scorer.text import suggestion

_TWO_PLAYERS = " Two players follow a house schedule; if yours differed, give 'influence cards' and no rounds."
_COUNT = r"[ :=,]+([+−–-]?[0-9]+)(?: *[,;]+ *| *$| +(?=[^\W\d]))"


def read_rounds(reader: Reader, deck: Deck) -> tuple[Rounds, Rounds]:
    """The rounds that count, and those marked `waiting`, which are only kept."""
    names = {section.name.casefold(): section.name for section in reader.players}
    entries: dict[int, Entry] = {}
    rounds: dict[int, dict[str, int]] = {}
    kept: dict[int, dict[str, int]] = {}
    faults_before = len(reader.faults.found)
    for entry in reader.table.family("round"):
        found = re.fullmatch("round 0*([1-9][0-9]?)( waiting)?", entry.key)
        if found is None:
            reader.key_fault(entry, "a round needs its number, from 1. Write 'round 3: Ada 2, Ben 0'.")
        elif entries.setdefault(int(found[1]), entry) is not entry:
            reader.key_fault(entry, "this round has a line already. Keep one.")
        elif entry.value:
            (kept if found[2] else rounds)[int(found[1])] = _tokens(reader, entry, names)
    schedule = deck.schedule(player_count(len(reader.players), rounds))
    # A line that was not read may look like a tie, and so seem to need the next round's.
    waiting = play_rounds(rounds, schedule).waiting if len(reader.faults.found) == faults_before else None
    why = _TWO_PLAYERS if schedule is deck.two_player else ""
    for number in sorted(rounds):
        if number > schedule.rounds:
            reader.key_fault(entries[number], f"the game has {schedule.rounds} rounds. Correct the number.{why}")
        elif waiting and number > waiting:
            message = f"round {waiting} had an influence card in play, so it needs a line. Add 'round {waiting}: …'."
            reader.key_fault(entries[number], message + why)
            break
    if kept:
        reader.warnings.append(Fact("rome.rounds-wait", rounds=sorted(kept)))
    return dict(sorted(rounds.items())), dict(sorted(kept.items()))


def _tokens(reader: Reader, entry: Entry, names: dict[str, str]) -> dict[str, int]:
    """Reads `Ada 2, Ben 0`. The players' own names are tried first, as one may hold a comma or end in a number."""
    known = [r"\s+".join(map(re.escape, s.name.split())) for s in reader.players if s.name]
    by_name = re.compile(f"({'|'.join(sorted(known, key=len, reverse=True)) or '(?!)'}){_COUNT}", re.IGNORECASE)
    anyone = re.compile(f"([^,;]{{1,{limits.NAME_LENGTH}}}?){_COUNT}")
    value = Text(entry.value, entry.line, entry.column)
    tokens: dict[str, int] = {}
    at = 0
    while at < len(value.text):
        found = by_name.match(value.text, at) or anyone.match(value.text, at)
        if found is None:
            reader.fault(entry, "expected a name and a number. Write 'Ada 2, Ben 0'.", value.part(at))
            break
        at, typed = found.end(), value.part(*found.span(1))
        form = " ".join(typed.text.split())
        if form.casefold() not in names and len(reader.players) > 1:
            reader.fault(entry, f"there is no such player. {suggestion(form, names.values())}", typed)
        elif len(names) > limits.PLAYERS:
            reader.fault(entry, f"more players than the limit of {limits.PLAYERS}.", typed)
        elif (name := names.setdefault(form.casefold(), form)) in tokens:
            reader.fault(entry, "this player is in the round twice. Keep one.", typed)
        else:
            tokens[name] = reader.number(entry, value.part(*found.span(2)))
    if absent := [s.name for s in reader.players if s.name not in tokens]:
        reader.warnings.append(Fact("rome.absent-tokens", line=entry.line, round=entry.key.split()[1], players=absent))
    return tokens


def _tokens_text(tokens: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in tokens.items())


def round_keys(rounds: Rounds, waiting: Rounds) -> dict[str, str]:
    """The lines that `read_rounds` reads."""
    keys = {f"round {number}": _tokens_text(tokens) for number, tokens in rounds.items()}
    return keys | {f"round {number} waiting": _tokens_text(tokens) for number, tokens in waiting.items()}
