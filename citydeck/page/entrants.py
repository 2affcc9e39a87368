"""Reads the files for the standings, and lets a newer export replace what the page kept of an older one."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from citydeck.entry_files import exports_in
from citydeck.page import opening
from citydeck.page.learning import learning_of
from citydeck.page.request import Json, Malformed, Request, error_text
from citydeck.sources import read_source
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import PLAIN, Speaker
from scorer.league.entries import Origin
from scorer.league.exports import Export, Sent, read_of, with_export
from scorer.league.forms import Columns
from scorer.league.posts import table_sent
from scorer.league.ranking import grouped
from scorer.reading.tables import NO_OVERRIDES
from scorer.referee import with_claims_resolved
from scorer.table import Table

MALFORMED = AttributeError, KeyError, TypeError, ValueError, OverflowError, RecursionError
_EDITS = "entry", "remarks", "finished", "edited"  # What the organiser changes by opening an entry.


class Decisions(NamedTuple):
    """What the organiser decided about chats and forms. It is kept apart, and so outlasts each export."""

    removed: list[str]  # Messages, by their keys.
    names: dict[str, str]  # For one message, by its key.
    people: dict[str, str]  # For all that a sender posts.

    @classmethod
    def of(cls, stored: Json | None) -> "Decisions":
        stored = stored or {}
        names, people = ({key: str(name) for key, name in stored.get(own, {}).items()} for own in ("names", "people"))
        return cls([*map(str, stored.get("removed", ()))], names, people)

    def named(self, origin: Origin, key: str | None) -> Origin:
        name = self.names.get(key or "", "").strip() or origin.sender
        return origin._replace(sender=self.people.get(name, "").strip() or name)


def origin_of(entrant: Json, stand_in: str = "") -> Origin:
    source, sender, thread, day, stamp = (
        str(entrant.get(key) or "") for key in ("source", "sender", "thread", "day", "stamp")
    )
    finished, needs_name = bool(entrant.get("finished")), bool(entrant.get("needsName"))
    return Origin(source, source if thread else stand_in, sender, thread, day, finished, stamp, needs_name)


def in_file(request: Request) -> Json:
    """Its `tables` that stand alone, and its `exports` of chats and forms. A form also gives its `columns`."""
    name, columns = request.text("name") or "", Columns(request.text("nameColumn"), request.values.get("scoreColumn"))
    if not isinstance(columns.score, str | None):
        raise Malformed("Expected 'scoreColumn' to be text.")
    exports = exports_in(name, request.file, request.database, columns)
    if exports is None:
        source = read_source(request.file, request.database, NO_OVERRIDES, partial(learning_of, request))
        return {"tables": [{"source": name} | _opened(source.table)]}
    alone = [sent for export in exports for sent in export.entries if not sent.origin.thread]
    forms = [form for export in exports for form in export.forms]
    answer: Json = {
        "tables": [{"source": sent.origin.source} | _read(sent, request) for sent in alone],
        "exports": [_entrants(own, request) for own in exports if all(sent.origin.thread for sent in own.entries)],
        "remarks": [Speaker(PLAIN)(remark) for export in exports for remark in export.remarks],
    }
    if forms:
        answer["columns"] = {
            "headings": [*dict.fromkeys(title for form in forms for title in form.headings)],
            "nameColumn": "" if len(forms[0].names) != 1 else forms[0].names[0],
            "scoreColumn": forms[0].score,
            "isClear": all(form.names for form in forms),
        }
    return answer


def _opened(table: Table) -> Json:
    return opening.opened(table) | {"standIn": table.sender}


def _read(sent: Sent, request: Request) -> Json:
    try:
        return _opened(with_claims_resolved(table_sent(sent.text, request.database, sent.claim, sent.origin.sender)))
    except CitydeckError as error:
        return {"error": error_text(error).partition("\n")[0]}


def _entrants(export: Export, request: Request) -> list[Json]:
    read = read_of(export)
    form = {"columns": [read.name_columns, read.score_columns]} if read.is_form else {}
    return [
        {key: getattr(sent.origin, key) for key in ("source", "sender", "thread", "day", "stamp")}
        | {"key": sent.key, "before": sent.before, "after": sent.after, "last": export.last}
        | ({"needsName": sent.origin.needs_name, "isEmpty": not sent.text} | form if form else {})
        | _read(sent, request)
        for sent in export.entries
    ]


def merge(request: Request) -> Json:
    """The file has the `stored` entrants by id, an export's `added` ones, the `decisions`, and a new `id`.

    The answer has the entrants to `put` by id, the ids to `remove`, the `decisions`, and a `notice`.
    """
    try:
        sent = json.loads(request.file)
        return _merged(sent["stored"], sent["added"], Decisions.of(sent["decisions"]), str(sent["id"]))
    except MALFORMED:
        raise Malformed('Expected {"stored": {…}, "added": […], "decisions": {…}, "id": …}.') from None


def _merged(stored: Mapping[str, Json], added: Sequence[Json], decisions: Decisions, chat: str) -> Json:
    incoming = {f"{chat}{at:05}": entrant for at, entrant in enumerate(added)}
    records = {**stored, **incoming}
    chats = grouped((own["chat"], (id, own)) for id, own in stored.items() if own.get("chat"))
    _, one = with_export([_export(dict(own)) for own in chats], _export(incoming))
    twins = {sent.key: sent.text for sent in one.repeated if sent.text in stored}
    twins |= _unkeyed_twins(stored, added, decisions)
    put = {}
    for sent in (sent for sent in one.export.entries if sent.key not in decisions.removed):
        id = twins.get(sent.key, sent.text)  # A table that was opened from an entry knows it by its id.
        edits = {key: stored[id][key] for key in _EDITS if key in stored[id]} if records[id].get("edited") else {}
        place = {"chat": chat, "sender": sent.origin.sender, "before": sent.before, "last": one.export.last}
        put[id] = records[sent.text] | edits | place
    gone = [sent.text for sent in one.gone if sent.text in stored]
    taken = {own.get("thread") for id, own in stored.items() if id not in put and id not in gone}
    _name_apart([*put.values()], taken)
    for old, new in one.renamed.items():
        if old in decisions.people:
            decisions.people.setdefault(new, decisions.people.pop(old))
    people = {sender: one.renamed.get(name, name) for sender, name in decisions.people.items()}
    names = {key: one.renamed.get(name, name) for key, name in decisions.names.items()}
    notice = [Fact("league.held", count=len(added), new=sum(id not in stored for id in put))]
    if gone:
        notice.append(Fact("league.gone", count=len(gone)))
    if removed := sum(own["key"] in decisions.removed for own in added):
        notice.append(Fact("league.still-removed", count=removed))
    return {
        "put": put,
        "remove": gone,
        "decisions": decisions._replace(people=people, names=names)._asdict(),
        "notice": " ".join(map(Speaker(PLAIN), notice)),
    }


def _export(entrants: Mapping[str, Json]) -> Export:
    """Each entry has its id in place of its text."""
    entries = [Sent(origin_of(own), id, "", own["key"], own["before"], own["after"]) for id, own in entrants.items()]
    last = next((own["last"] for own in entrants.values()), "")
    return Export("", sorted(entries, key=lambda sent: sent.before), last)


def _unkeyed_twins(stored: Mapping[str, Json], added: Sequence[Json], decisions: Decisions) -> dict[str, str]:
    """The ids of added messages that release 3 stored, with no `chat`. A name typed there becomes a decision."""

    def message(entrant: Json) -> str:
        entry = entrant.get("entry") or {"grid": entrant.get("error"), "players": []}
        grids = [own["grid"] for own in (entry, *entry["players"])]
        return json.dumps([entrant.get("day"), grids], sort_keys=True)

    old = grouped((message(own), (id, own)) for id, own in stored.items() if own.get("thread") and not own.get("chat"))
    waiting, twins = {message(same[0][1]): same for same in old}, {}
    for entrant in added:
        if same := waiting.get(message(entrant)):
            twins[entrant["key"]], own = same.pop(0)
            if own.get("sender") and own["sender"] != entrant["sender"]:
                decisions.names.setdefault(entrant["key"], own["sender"])
    return twins


def _name_apart(entrants: Sequence[Json], taken: set[str | None]) -> None:
    """An iPhone gives every chat's export one name, so a number tells this one from the others."""
    for entrant in entrants:
        if (name := entrant["thread"]) in taken:
            free = next(own for number in count(2) if (own := f"{name} {number}") not in taken)
            entrant |= {"thread": free, "source": free + entrant["source"].removeprefix(name)}
