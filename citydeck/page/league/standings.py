"""Standings on the page. The entries, each as the page read it, are the question's file."""

import json
from functools import partial

from citydeck.page.entries import entered_from
from citydeck.page.league.deals import chosen
from citydeck.page.pdfs import paper_named
from citydeck.page.request import Json, Malformed, Request
from citydeck.page.scoring import table_of
from citydeck.standings import judged, stand_in_names, standings_csv, standings_markdown
from scorer.errors import CitydeckError
from scorer.league.listing import listings
from scorer.league.standings import Standings, standings
from scorer.table import Table
from scorer.wording.voice import PLAIN

_PROOF_SECONDS = 4  # For each entry.


def _table(entrant: Json, request: Request) -> Table:
    if entrant.get("error"):
        raise CitydeckError(str(entrant["error"]))
    table = table_of(entered_from(entrant), request)
    table.warnings += map(str, entrant.get("remarks") or ())
    return table


def _standings(request: Request) -> Standings:
    try:
        entrants = json.loads(request.file)
        sources = [str(entrant["source"]) for entrant in entrants]
    except (KeyError, TypeError, ValueError, RecursionError):
        raise Malformed('Expected a list of {"source": …, "entry": …}.') from None
    deal, named = chosen(request), zip(sources, stand_in_names(sources), entrants, strict=True)
    return standings([judged(s, name, partial(_table, e, request), deal, _PROOF_SECONDS) for s, name, e in named])


def shown(request: Request) -> Json:
    found = _standings(request)
    return {
        "listings": [{"heading": heading, "rows": rows} for heading, rows, _ in listings(found, PLAIN)],
        "csv": standings_csv(found, PLAIN).decode(),
        "markdown": standings_markdown(found, PLAIN).decode(),
    }


def sheet(request: Request) -> bytes:
    from pnp.draw.pen import Look
    from pnp.layout.pages import Setup
    from pnp.sheets.standings import standings_sheet

    return standings_sheet(_standings(request), Setup(paper_named(request.text("paper"))), Look(font=request.font))
