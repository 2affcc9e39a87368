"""The coach on the page."""

from citydeck.page.entries import entered_from
from citydeck.page.request import Json, Request
from citydeck.page.scoring import table_of
from scorer.languages.speaker import PLAIN
from scorer.league import coaching
from scorer.opolis.coach import COACH_SECONDS

PATIENCE = 20  # Seconds. A phone does a command's work in more time, and so finds the same par.


def coach(request: Request) -> Json:
    coached = coaching.coach(table_of(entered_from(request.values), request), COACH_SECONDS, PATIENCE)
    table, (par, _, elsewhere, *_) = coached.table, coached.advice
    say = table.speaker(PLAIN)

    def city(state: object) -> list[object]:
        return [(cell, tile.text) for cell, tile in table.with_state(state).boards[0].tiles.items()]

    options = [
        {
            "text": say(coached.line(option)),
            "city": city(option.state),
            "lays": list(option.step.lays.items()),
            "was": list(option.was.lays) if option.was else None,
        }
        for option in elsewhere or ()
    ]
    return {
        "headline": say(coached.headline),
        "total": par.total if par else coached.total,
        "cautions": [*map(say, (*coached.cautions, *coached.warnings))],
        "options": options,
        "steps": [{"text": say(step.fact), "lays": list(step.lays.items())} for step in par.build] if par else [],
    }
