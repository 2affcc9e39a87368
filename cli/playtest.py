"""`citydeck playtest`"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from citydeck.playtest import empty_table, play_all
from cli import console, options, outputs
from cli.console import bold
from cli.display import padded, paragraph
from scorer import limits
from scorer.database.load import load
from scorer.languages.speaker import Speaker
from scorer.playtest.estimates import decimal
from scorer.playtest.outcome import Outcome, trial_of
from scorer.playtest.trial import SEAT_WINS, SEED
from scorer.text import printable


def playtest(
    game_name: options.GameName,
    games: Annotated[int | None, Option(min=1, max=limits.PLAYTEST_GAMES)] = None,
    players: int | None = None,
    conditions: str | None = None,
    difficulty: str | None = None,
    seed: str = SEED,
    as_json: options.Json = False,
    sheet: Path | None = None,
    paper: options.Paper = None,
    font: Path | None = None,
    cards: Path | None = None,
) -> None:
    outputs.check_outputs({"--sheet": sheet}, [], cards, font)
    database, seed = load(cards), printable(seed)
    table = empty_table(database, database.game(game_name), conditions, difficulty)
    trial = trial_of(table, players)
    count = games or trial.games
    with console.progress(console.say("playtest.playing"), count) as done:
        outcome = Outcome(table.game, trial, seed, play_all(trial, count, seed, done))
    print(json.dumps(outcome.as_json()) if as_json else "\n".join(_lines(outcome)))
    if sheet:
        from pnp.sheets.playtest import playtest_sheet

        outputs.save(sheet, playtest_sheet(outcome, options.paper_named(paper), font))


def _lines(outcome: Outcome) -> Iterator[str]:
    trial, say = outcome.trial, Speaker()
    yield bold(printable(f"{outcome.game.title}: {say(outcome.heading())}"))
    yield from (paragraph(say.say("playtest.caution", method=trial.method)), "")
    overall = [[say(measure.label), outcome.shown(measure)] for measure in trial.measures]
    for seat in range(1, len(outcome.seats()) + 1):
        overall.append([say.say("playtest.seat-won", seat=seat), outcome.shown(SEAT_WINS, seat)])
    yield from (*_aligned(overall), say(outcome.spread()), "")
    rows = [[say.say("playtest.card"), say.say("playtest.games"), *(say(own.label) for own in trial.card_measures)]]
    if targets := outcome.suggested_targets():
        rows[0].append(say.say("playtest.suggested-target"))
    for card, name in trial.cards.items():
        figures = [outcome.shown(measure, card) for measure in trial.card_measures]
        if targets:
            figures.append(decimal(targets[card], 0) if card in targets else "–")
        rows.append([printable(say(name)), f"{outcome.games_with(card):,}", *figures])
    head, *body = _aligned(rows)
    yield from (bold(head), *body, "")
    remarks = [paragraph(printable(say(remark)), 4, "  - ") for remark in outcome.remarks()]
    yield from (bold(say.say("playtest.standouts" if remarks else "playtest.no-standouts")), *remarks)
    yield from ("", *(paragraph(say(line), 2, "") for line in outcome.legend()))


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column is set to the left, and the figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(padded(cell, widths[at], right=at > 0) for at, cell in enumerate(row)) for row in rows]
