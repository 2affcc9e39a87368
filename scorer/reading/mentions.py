"""Weighs talk of scores that may or may not be a claim. What the true score does not explain is a doubt."""

import re
from collections.abc import Sequence
from contextlib import suppress

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.reading.prose import Mention
from scorer.referee import report
from scorer.referee.doubts import CLAIM, Doubt
from scorer.results import Score
from scorer.table import Table
from scorer.wording.voice import PLAIN


def weigh(table: Table, mentions: Sequence[Mention]) -> None:
    """Beside a claim that was made outright, a mention is only a warning."""
    with suppress(CitydeckError):  # A table that cannot be scored is refused for that.
        score = report.score(table).score
        loose = [mention for mention in mentions if not _is_explained(mention, score, table)]
        lines = dict.fromkeys(mention.line for mention in loose)
        table.warnings += (Fact("perhaps-a-claim", line=line.line, text=line.text.strip()) for line in lines)
        claimed = {stanza.keys.get("player") for stanza in table.stanzas if "claim" in stanza.keys}
        has_winner = "winner" in table.stanzas[0].keys or None in claimed  # A team's total says whether it won.
        if any(not (has_winner if m.number is None else claimed and claimed >= {*m.names}) for m in loose):
            owner = score.results[0].player if table.game.file_shape.grid_per_player else None
            table.add_doubt(Doubt(owner, (), (CLAIM,)))


def _is_explained(mention: Mention, score: Score, table: Table) -> bool:
    if mention.number is None:
        return bool({*mention.names} & {*score.winners} if mention.names else score.winners)
    say = table.speaker(PLAIN)
    for result in (result for result in score.results if not mention.names or result.player in mention.names):
        named = (line for line in result.lines if _stems(say(line.label)) & _stems(" ".join(mention.words)))
        if mention.number in (result.total, *(line.points for line in named)):
            return True
    return False


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W\d_]{4,}", text.casefold())} - {"point"}
