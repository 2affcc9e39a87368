"""Finds every result in a file for the standings: a chat, a form, any other text, or a zip archive of these."""

import io
import zipfile
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import PurePosixPath

from citydeck.sources import PDF_PREAMBLE
from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.league.chats import is_one_table, read_chat
from scorer.league.entries import Origin
from scorer.league.exports import Export, Sent, export_of, with_source
from scorer.league.forms import Columns, Form, Rows, csv_rows, read_form
from scorer.league.posts import Finder, Post, codes_in
from scorer.league.stamps import chronological
from scorer.reading.encoding import ZIP_START, decode, file_kind
from scorer.reading.mail import is_mail, mail_text, take_sender
from scorer.text import printable

_HEAD_BYTES = 64  # Enough to tell a file's kind.


def exports_in(
    source: str, data: bytes, database: Database, columns: Columns, stand_in: str = ""
) -> list[Export] | None:
    """None for a file that is read whole, as one table: a city file, a picture, or what cannot be read at all.

    An entry with no `thread` is such a table too. It is a code without the words around it, or a file in an archive.
    """
    finder = Finder(database)
    if file_kind(data) == "zip" and not _is_workbook(data):
        return _in_archive(source, data, finder, columns)
    export = _in_file(source, data, finder, columns, stand_in)
    return [export] if export else None


def _in_file(source: str, data: bytes, finder: Finder, columns: Columns, stand_in: str) -> Export | None:
    kind = file_kind(data)
    if kind is None and not is_mail(data) and b"%PDF-" not in data[:PDF_PREAMBLE]:
        limits.check_size(len(data), limits.CHAT_BYTES, Fact("league.the-chat"))
    try:
        sheets = _sheets(data) if kind == "zip" else {}
        text = "\n".join(map(_sheet_text, sheets.values())) if sheets else _text(data)
    except CitydeckError:  # Reading it as one table names the cause.
        return None
    if not sheets and (chat := read_chat(text, finder)):
        export = export_of(source, chat.posts, finder)._replace(remarks=chat.remarks)
        return export if export.entries or not is_one_table(chat, finder) else None
    sheets = sheets or {"": csv_rows(text)}
    forms = {name: form for name, rows in sheets.items() if (form := read_form(rows, columns, finder))}
    if forms:
        return _in_forms(source, sheets, forms, finder)
    codes = codes_in(text)
    results = [*codes] if len(codes) == 1 else [code for code in codes if not finder.is_set_up(code)]
    if len(results) > 1:
        return export_of(source, [Post("", text)], finder)
    if not results or finder.is_typed(text):
        return None
    sender, text = take_sender(text)
    head = f"From: {sender}\n" if sender else ""
    return _one_table(source, stand_in, head + finder.with_its_keys(results[0], text))


def _text(data: bytes) -> str:
    return mail_text(data)[0] if is_mail(data) else decode(data, limits.CHAT_BYTES)


def _one_table(source: str, stand_in: str, text: str) -> Export:
    return Export(source, [Sent(Origin(source, stand_in), text)])


def _sheets(data: bytes) -> dict[str, Rows]:
    """Every worksheet's rows. A cell's link stands after its text, if it leads to a result."""
    from scorer.reading.worksheets import read_sheets

    sheets: dict[str, Rows] = {}
    for name, cells in read_sheets(data, hidden=True).items():
        height, width = max(cell.rows[-1] for cell in cells), max(cell.columns[-1] for cell in cells)
        sheets[name] = rows = [[""] * width for _ in range(height)]
        for cell in cells:
            for row in cell.rows:
                for column in cell.columns:
                    rows[row - 1][column - 1] = f"{cell.text} ({cell.link})" if codes_in(cell.link) else cell.text
    return sheets


def _sheet_text(rows: Rows) -> str:
    return "\n".join(map("\t".join, rows))


def _in_forms(source: str, sheets: dict[str, Rows], forms: dict[str, Form], finder: Finder) -> Export:
    """On a sheet that is no form, each code is an entry all the same."""
    each_sheet = {
        name: forms[name].posts
        if name in forms
        else [Post(str(line), code) for code, line in codes_in(_sheet_text(rows)).items()]
        for name, rows in sheets.items()
    }
    has_several = sum(map(bool, each_sheet.values())) > 1
    posts = [
        post._replace(place=f"{name}:{post.place}") if has_several else post
        for name, own in each_sheet.items()
        for post in own
    ]
    dated, undated = [post for post in posts if post.time], [post for post in posts if not post.time]
    if order := chronological([post.time for post in dated]):  # Rows may have been sorted since.
        posts = [*(dated[at] for at in order), *undated]
    export = export_of(source, posts, finder)
    last = next((post.time for post in reversed(posts) if post.time), "")
    return export._replace(forms=[*forms.values()], last=last)


def _is_workbook(data: bytes) -> bool:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return bool({"xl/workbook.xml", "mimetype"} & {*archive.namelist()})
    except Exception:  # Whatever zip raises. The reader of workbooks then says that it is damaged.
        return True


def _in_archive(source: str, data: bytes, finder: Finder, columns: Columns) -> list[Export]:
    """A lone chat or form goes by the archive's name, and anything else by its path in it."""
    found, unread = [], []
    for name, content in dict(_members(data, limits.CHAT_BYTES)).items():
        if content and (export := _in_member(f"{source}/{name}", content, finder, columns)):
            found.append(export)
        else:
            unread.append(printable(name))
    if len(found) == 1 and all(sent.origin.thread for sent in found[0].entries):
        found = [with_source(found[0], source)]
    if not found:
        raise CitydeckError(Fact("league.empty-archive"))
    remarks = [Fact("league.members-unread", count=len(unread), first=unread[0])] if unread else []
    return [found[0]._replace(remarks=[*found[0].remarks, *remarks]), *found[1:]]


def _in_member(source: str, data: bytes, finder: Finder, columns: Columns) -> Export | None:
    stand_in = printable(PurePosixPath(source).stem)
    if export := _in_file(source, data, finder, columns, stand_in):
        return export
    try:
        text = _text(data)
    except CitydeckError:
        return None
    return _one_table(source, stand_in, text) if finder.is_typed(text) else None


def _is_binary(head: bytes) -> bool:
    """As a voice message is. Text has no zero bytes, unless it says that it is UTF-16."""
    return b"\0" in head and not head.startswith((BOM_UTF16_LE, BOM_UTF16_BE, ZIP_START))


def _members(data: bytes, room: int, is_inner: bool = False) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, which is empty for a picture or other media. `room` is for them all together."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.infolist()[: limits.ENTRIES * 5]:
                if member.is_dir() or PurePosixPath(member.filename).name.startswith("."):
                    continue
                with archive.open(member) as file:
                    head = file.read(_HEAD_BYTES)
                    is_media = file_kind(head) not in (None, "zip") or _is_binary(head)
                    content = b"" if is_media else head + file.read(room + 1)
                found = [(member.filename, content)]
                if not is_inner and file_kind(content) == "zip" and not _is_workbook(content):
                    found = [(f"{member.filename}/{name}", own) for name, own in _members(content, room, True)]
                room -= sum(len(own) for _, own in found)
                limits.check_size(limits.CHAT_BYTES - room, limits.CHAT_BYTES, Fact("league.the-chat"))
                yield from found
    except CitydeckError:
        raise
    except Exception as error:  # Whatever zip and zlib raise for a damaged or locked member.
        raise CitydeckError(Fact("league.damaged-archive")) from error
