"""Standings on the page. The entries, each as the page read it, are the question's file."""

import json
from functools import partial

from citydeck.page import opening
from citydeck.page.entries import entered_from
from citydeck.page.pdfs import paper_named
from citydeck.page.request import Json, Malformed, Request, error_text
from citydeck.page.scoring import table_of
from citydeck.sources import read_chat_or_form, read_source
from citydeck.standings import stand_in_names, standings_csv, standings_markdown
from scorer.errors import CitydeckError
from scorer.languages.speaker import PLAIN, Speaker
from scorer.league.chats import Sent, table_sent
from scorer.league.deals import Deal
from scorer.league.entries import Judging, Origin, judged, remarks_on
from scorer.league.listing import listings
from scorer.league.standings import Standings, standings
from scorer.reading.tables import NO_OVERRIDES, read_text
from scorer.referee import with_claims_resolved
from scorer.table import Table

_PROOF_SECONDS = 4  # For each entry.


def entrants(request: Request) -> Json:
    """A chat's or a form's `entrants`. Any other file is one entry, as the question `read` gives it."""
    thread = read_chat_or_form(request.text("name") or "", request.file, request.database)
    if thread is None:
        table = read_source(request.file, request.database, NO_OVERRIDES).table
        return opening.opened(table) | {"standIn": table.sender}
    found = [_entrant(sent, request) for sent in thread.entries]
    return {"entrants": found, "skipped": [*map(Speaker(PLAIN), thread.remarks)]}


def _entrant(sent: Sent, request: Request) -> Json:
    origin = sent.origin
    about = {"source": origin.source, "sender": origin.sender, "thread": origin.thread, "day": origin.day}
    try:
        table = with_claims_resolved(table_sent(sent.text, request.database))
        table.warnings = remarks_on(table, origin)
        return about | {"key": sent.key} | opening.opened(table)
    except CitydeckError as error:
        return about | {"key": sent.key, "error": error_text(error).partition("\n")[0]}


def _table(entrant: Json, request: Request) -> Table:
    if entrant.get("error"):
        raise CitydeckError(str(entrant["error"]))
    table = table_of(entered_from(entrant), request)
    table.warnings += map(str, entrant.get("remarks") or ())
    table.sender = str(entrant.get("standIn") or "")
    return table


def _standings(request: Request) -> Standings:
    values = request.values
    try:
        sent = json.loads(request.file)
        names = stand_in_names([str(entrant["source"]) for entrant in sent])
        origins = [_origin(entrant, name) for entrant, name in zip(sent, names, strict=True)]
        codes, best = [*map(str, values.get("deals") or ())], max(0, int(values.get("best") or 0))
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError):
        raise Malformed('Expected a list of {"source": …, "entry": …}, a list of deals, and a number.') from None
    deals = [Deal(read_text(code, request.database)) for code in codes]
    judging = Judging(deals, _PROOF_SECONDS, bool(values.get("trueTotals")))
    entries = (judged(o, partial(_table, entrant, request), judging) for o, entrant in zip(origins, sent, strict=True))
    return standings([*filter(None, entries)], best or None)


def _origin(entrant: Json, stand_in: str) -> Origin:
    sender, thread, day = (str(entrant.get(key) or "") for key in ("sender", "thread", "day"))
    return Origin(str(entrant["source"]), stand_in, sender, thread, day, bool(entrant.get("finished")))


def shown(request: Request) -> Json:
    found = _standings(request)
    return {
        "listings": [listing._asdict() for listing in listings(found, PLAIN)],
        "csv": standings_csv(found, PLAIN).decode(),
        "markdown": standings_markdown(found, PLAIN).decode(),
    }


def sheet(request: Request) -> bytes:
    from pnp.sheets.standings import standings_sheet

    paper = paper_named(request.text("paper"))
    return standings_sheet(_standings(request), request.database, paper, request.font)[0]
