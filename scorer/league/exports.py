"""The results that a chat, a form or another file holds, and how a newer export replaces an older."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer import limits
from scorer.facts import Fact
from scorer.league.entries import LeftOut, Origin
from scorer.league.forms import Form
from scorer.league.identity import normalised_name
from scorer.league.posts import Finder, Post, check_count, codes_in
from scorer.league.stamps import chronological, minute_of
from scorer.league.standings import Read
from scorer.text import printable


class Sent(NamedTuple):
    """One result, or a form's row that has none."""

    origin: Origin
    text: str
    claim: str = ""
    key: str = ""  # Equal for the same message in another export, whatever its sender is called there.
    before: int = 0  # How many messages its export has before it,
    after: int = 0  # and after it.


class Export(NamedTuple):
    source: str
    entries: Sequence[Sent]
    last: str = ""  # The stamp of its last message.
    forms: Sequence[Form] = ()
    remarks: Sequence[Fact] = ()


class MergedExports(NamedTuple):
    export: Export
    repeated: list[Sent]  # Of the older export: what the newer has too,
    gone: list[Sent]  # and what was deleted since.
    renamed: dict[str, str]


def export_of(source: str, posts: Sequence[Post], finder: Finder) -> Export:
    """`posts` are in the order in which they were sent."""
    entries: list[Sent] = []
    seen: Counter[str] = Counter()
    for number, post in enumerate(posts):
        for place, text in _results(post, finder):
            sender = printable(normalised_name(post.sender).lstrip("~ "))[: limits.NAME_LENGTH]
            stamp = _stamp(post)
            message = f"{minute_of(stamp) or post.row} {bool(post.row)} {text.strip()}"
            seen[message] += 1
            key = hashlib.sha256(f"{seen[message]} {message}".encode()).hexdigest()[:16]
            place = f"{source}:{place}"
            origin = Origin(place, place, sender, source, post.day, stamp=stamp, needs_name=post.needs_name)
            entries.append(Sent(origin, text, post.claim, key, number, len(posts) - 1 - number))
            check_count(len(entries))
    return Export(source, entries, _stamp(posts[-1]) if posts else "")


def with_source(export: Export, source: str) -> Export:
    def moved(origin: Origin) -> Origin:
        place = source + origin.source.removeprefix(export.source)
        return origin._replace(source=place, stand_in=place, thread=source)

    entries = [sent._replace(origin=moved(sent.origin)) for sent in export.entries]
    return export._replace(source=source, entries=entries)


def read_of(export: Export) -> Read:
    results = sum(bool(sent.text) for sent in export.entries)
    names = [*dict.fromkeys(name for form in export.forms for name in form.names)]
    scores = [*dict.fromkeys(form.score for form in export.forms if form.score)]
    return Read(
        export.source, results, names, scores, bool(export.forms), len(export.entries) - results, export.remarks
    )


def _stamp(post: Post) -> str:
    return f"{post.day} {post.time.strip()}".strip()


def _results(post: Post, finder: Finder) -> Iterator[tuple[str, str]]:
    """Each result's text, with a place of its own."""
    if post.place:
        found = [(post.place, text) for text in finder.results_in(post.text) or [""] * bool(post.row)]
    else:
        found = [(str(line), code) for code, line in codes_in(post.text).items()]
    count: dict[str, int] = {}
    for place, text in found:
        count[place] = count.get(place, 0) + 1
        yield place if count[place] == 1 else f"{place} ({count[place]})", text


def merged(earlier: Export, later: Export) -> MergedExports | None:
    """Makes one of two exports of a chat or a form. None if they are of different ones.

    They are of one if the newer has at least half of the older's results, in the stretch that both cover. It replaces
    that stretch. Without time stamps nobody can tell which is newer, so nothing is dropped.
    """
    keys = {sent.key: sent for sent in later.entries}
    pairs = [(sent, keys[sent.key]) for sent in earlier.entries if sent.key in keys]
    if not pairs:
        return None
    order = chronological([earlier.last, later.last]) if earlier.last != later.last else None
    is_in_order = order == [0, 1] if order else pairs[-1][0].after <= pairs[-1][1].after
    older, newer = (earlier, later) if is_in_order else (later, earlier)
    pairs = pairs if is_in_order else [(old, new) for new, old in pairs]
    shared, shift = {old.key for old, _ in pairs}, pairs[0][1].before - pairs[0][0].before
    start = min(0, newer.entries[0].before)
    others = [sent for sent in older.entries if sent.key not in shared]
    gone = [sent for sent in others if sent.before + shift >= start and newer.last]
    if len(gone) > len(pairs):
        return None
    renamed = {old.origin.sender: new.origin.sender for old, new in pairs if old.origin.sender != new.origin.sender}
    kept = [
        sent._replace(
            origin=sent.origin._replace(sender=renamed.get(sent.origin.sender, sent.origin.sender)),
            before=sent.before + shift,
        )
        for sent in others
        if sent.before + shift < start or not newer.last
    ]
    entries = sorted([*kept, *newer.entries], key=lambda sent: sent.before)
    return MergedExports(newer._replace(entries=entries), [old for old, _ in pairs], gone, renamed)


def with_export(known: Sequence[Export], added: Export) -> tuple[list[Export], MergedExports]:
    """The known exports that are of other chats, and what became of the added one's chat."""
    others, whole = [], MergedExports(added, [], [], {})
    for export in known:
        if one := merged(export, whole.export):
            whole = MergedExports(
                one.export, whole.repeated + one.repeated, whole.gone + one.gone, whole.renamed | one.renamed
            )
        else:
            others.append(export)
    return others, whole


def as_one(exports: Sequence[Export]) -> tuple[list[Sent], list[LeftOut], list[Read]]:
    """The entries to judge, those that a newer export no longer has, and what each export held."""
    chats: list[Export] = []
    alone: list[Sent] = []
    repeated: list[Sent] = []
    gone: list[Sent] = []
    for export in exports:
        if not any(sent.key for sent in export.entries):
            alone += export.entries
            continue
        others, one = with_export(chats, export)
        chats = [*others, one.export]
        repeated += one.repeated
        gone += one.gone
    counts = Counter((sent.origin.thread, bool(sent.text)) for sent in repeated)
    read = [
        own._replace(repeated=counts[own.source, True], empty_rows=own.empty_rows - counts[own.source, False])
        for own in map(read_of, exports)
    ]
    deleted = [LeftOut(sent.origin, sent.origin.sender, Fact("league.deleted"), "deleted") for sent in gone]
    return [*alone, *(sent for chat in chats for sent in chat.entries)], deleted, read
