"""Standings on the page. The entries, each as the page read it, are the question's file."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable
from functools import partial

from citydeck.page.entrants import MALFORMED, Decisions, origin_of
from citydeck.page.entries import entered_from
from citydeck.page.pdfs import paper_named
from citydeck.page.request import Json, Malformed, Request
from citydeck.page.scoring import table_of
from citydeck.standings import stand_in_names, standings_csv, standings_markdown
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.languages.catalogue import spoken
from scorer.languages.speaker import PLAIN, Speaker
from scorer.league.deals import Deal
from scorer.league.entries import Accepted, Judging, LeftOut, Origin, judged
from scorer.league.listing import closing_note, listings
from scorer.league.ranking import grouped
from scorer.league.standings import Read, Standings, standings
from scorer.reading.tables import read_text
from scorer.table import Table

_PROOF_SECONDS = 4  # For each entry.
_last_judged: dict[Hashable, Accepted] = {}


def _table(entrant: Json, request: Request) -> Table:
    if entrant.get("error"):
        raise CitydeckError(str(entrant["error"]))
    table = table_of(entered_from(entrant), request)
    table.warnings += map(str, entrant.get("remarks") or ())
    table.sender = str(entrant.get("standIn") or "")
    return table


def _judged(sent: Iterable[tuple[Origin, Json]], judging: Judging, request: Request) -> list[Accepted | LeftOut]:
    """The club is ranked again at each change, so only the entries that changed are proven again."""
    terms = request.database, spoken().code, judging.true_totals, *(deal.table.code for deal in judging.deals)
    earlier, entries = dict(_last_judged), []
    _last_judged.clear()
    for origin, entrant in sent:
        key = terms, origin, json.dumps(entrant)
        entry = earlier.get(key) or judged(origin, partial(_table, entrant, request), judging)
        if isinstance(entry, Accepted):  # One that was left out may only have run out of time.
            _last_judged[key] = entry
            entry = entry._replace(notes=[*entry.notes])  # The standings add to them.
        entries.append(entry)
    return entries


def _standings(request: Request) -> tuple[Standings, Json]:
    """With a summary of each entry, by its source."""
    values = request.values
    try:
        chats = grouped((entrant.get("chat") or at, entrant) for at, entrant in enumerate(json.loads(request.file)))
        sent = [entrant for chat in chats for entrant in sorted(chat, key=lambda own: int(own.get("before", 0)))]
        decisions = Decisions.of(values.get("decisions"))
        names = stand_in_names([str(entrant["source"]) for entrant in sent])
        origins = [decisions.named(origin_of(own, name), own.get("key")) for own, name in zip(sent, names, strict=True)]
        read = _read(sent)
        codes, best = [*map(str, values.get("deals") or ())], max(0, int(values.get("best") or 0))
    except MALFORMED:
        raise Malformed('Expected a list of {"source": …, "entry": …}, a list of deals, and a number.') from None
    deals = [Deal(read_text(code, request.database)) for code in codes]
    judging = Judging(deals, _PROOF_SECONDS, bool(values.get("trueTotals")))
    entries = _judged(zip(origins, sent, strict=True), judging, request)
    summaries = {entry.origin.source: _summary(entry, request.database) for entry in entries}
    return standings(entries, read, best or None), summaries


def _summary(entry: Accepted | LeftOut, database: Database) -> Json:
    """Its player, and then its deal, totals and date, or else why it is left out."""
    if isinstance(entry, LeftOut):
        return {"player": entry.player, "facts": [*filter(None, (entry.origin.day, Speaker()(entry.why)))]}
    totals = " : ".join(str(total).replace("-", "−") for total in entry.play.totals.values())
    play, deal = entry.play, entry.group.title
    if play.conditions and deal == database.game(play.game).title:  # It is held to no deal with a title.
        deal = play.title or Speaker().say("app.conditions", numbers=play.conditions)
    return {"player": entry.player, "facts": [*filter(None, (deal, totals, play.date))]}


def _read(sent: list[Json]) -> list[Read]:
    """What is left of each chat and form."""
    read = []
    for own in grouped((entrant["thread"], entrant) for entrant in sent if entrant.get("thread")):
        empty = Counter(bool(entrant.get("isEmpty")) for entrant in own)
        names, scores = ([*map(str, columns)] for columns in own[0].get("columns", ((), ())))
        read.append(Read(str(own[0]["thread"]), empty[False], names, scores, "columns" in own[0], empty[True]))
    return read


def shown(request: Request) -> Json:
    found, entries = _standings(request)
    shown = [*listings(found, PLAIN)]
    if found.season.rounds > 1:  # The season follows the rankings on paper, and leads here.
        shown.insert(0, shown.pop(len(found.rankings)))
    return {
        "listings": [listing._asdict() for listing in shown],
        "entries": entries,
        "note": closing_note(PLAIN),
        "csv": standings_csv(found, PLAIN).decode(),
        "markdown": standings_markdown(found, PLAIN).decode(),
    }


def sheet(request: Request) -> bytes:
    from pnp.sheets.standings import standings_sheet

    paper = paper_named(request.text("paper"))
    return standings_sheet(_standings(request)[0], request.database, paper, request.font)[0]
