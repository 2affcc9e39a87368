"""Judges what was said around a table: second claims, and talk that may or may not be a claim."""

from scorer.facts import Fact
from scorer.results import Score
from scorer.stated import CLAIM, Doubt, Mention
from scorer.table import Table


def with_talk_judged(table: Table, score: Score) -> Table:
    """The table with the outcome written into it, so that its code and its saved city get the same verdict.

    Of two claims for one thing, a wrong one is kept. Talk that does not fit the score gets a warning, and makes
    the table unsure unless a claim was made outright.
    """
    if not table.rival_states and not table.mentions:
        return table
    judged = table.with_state(table.state)
    if table.rival_states:
        states = [table.state, *table.rival_states]
        judged.state = max(states, key=lambda state: len(table.game.verify(state, table.deck, score, 0).wrong_claims))
    misfits = [mention for mention in table.mentions if not _fits(mention, score)]
    judged.mentions = []
    judged.warnings = [*table.warnings, *(Fact("perhaps-a-claim", line=m.line, text=m.text) for m in misfits)]
    claimants = {stanza.keys.get("player") for stanza in table.stanzas if "claim" in stanza.keys}
    if misfits and not (table.has_claim and all(claimants.issuperset(mention.players) for mention in misfits)):
        owner = score.results[0].player if table.game.file_shape.grid_per_player else None
        own = next((doubt for doubt in table.doubts if doubt.player == owner), Doubt(owner, (), ()))
        judged.doubts = [*(d for d in table.doubts if d is not own), own._replace(parts=sorted({*own.parts, CLAIM}))]
    return judged


def _fits(mention: Mention, score: Score) -> bool:
    if not mention.numbers:
        return bool(score.winners)
    results = (result for result in score.results if not mention.players or result.player in mention.players)
    return any(result.total in mention.numbers for result in results)
