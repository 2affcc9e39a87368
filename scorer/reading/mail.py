"""A saved mail (.eml) as the text that its reader saw."""

import re
from typing import Any

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.reading.encoding import decode
from scorer.text import printable, quoted

_HEADER_LINES = r"(?:(?:[\w-]+:|From |[ \t])[^\n]*\n)*?"
_MIME = re.compile(rf"{_HEADER_LINES}(?:MIME-Version|Content-Type|Content-Transfer-Encoding):".encode(), re.IGNORECASE)
_READ_HEADERS = re.compile(rb"^(?:Subject|From|Content-[\w-]+):.*(?:\n[ \t].*)*+", re.IGNORECASE | re.MULTILINE)
_FROM = re.compile(rf"{_HEADER_LINES}(?P<line>From:(?P<who>[^\n]{{0,{limits.VALUE_LENGTH}}}))", re.IGNORECASE)


def is_mail(data: bytes) -> bool:
    return _MIME.match(data, 0, limits.TEXT_BYTES) is not None


def take_sender(text: str) -> tuple[str, str]:
    """The name, or else the address, in a `From:` header at the top, and the text with that line left blank."""
    found = _FROM.match(text)
    if found is None:
        return "", text
    from email.utils import parseaddr

    name, address = parseaddr(found["who"])
    if "@" not in address:  # Copied from a mail program's screen, which puts no quotes around `Lovelace, Ada`.
        name = found["who"].partition("<")[0].strip(' "')
    return printable(name or address)[: limits.NAME_LENGTH], text[: found.start("line")] + text[found.end("line") :]


def mail_text(data: bytes) -> tuple[str, list[Fact]]:
    """Its sender, subject and text, and a warning for each picture or other part that is not read."""
    from email import message_from_bytes, policy

    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    for size, limit, id in (  # Checked first, since the parser takes long over any of these.
        (data.count(b"\n"), limits.MAIL_LINES, "reading.mail-lines"),
        (data.count(b"\n--"), limits.MAIL_PARTS, "reading.mail-parts"),
        (sum(map(len, _READ_HEADERS.findall(data))), limits.MAIL_HEADERS, "reading.mail-headers"),
    ):
        if size > limit:
            raise CitydeckError(Fact(id, limit=limit))
    try:
        mail = message_from_bytes(data, policy=policy.default)
        parts = [part for part in mail.walk() if not part.is_multipart() or part.is_attachment()]
        parts = [part for part in parts if "signature" not in part.get_content_type()]
        if attached := [quoted(_name(part)) for part in parts if part.is_attachment()]:
            raise CitydeckError(Fact("reading.attachments", names=attached))
        # A picture in the middle of a mail cuts its text into several parts.
        plain, html = ([p for p in parts if p.get_content_type() == kind] for kind in ("text/plain", "text/html"))
        headers = [f"{name}: {mail[name]}" for name in ("From", "Subject") if mail[name]]
        unread = [Fact("part-unread", name=_name(part)) for part in parts if part not in plain and part not in html]
        return "\n".join([*headers, *map(_text, plain or html)]), unread
    except CitydeckError:
        raise
    except Exception as error:  # The parser passes on whatever a damaged part raises.
        raise CitydeckError(Fact("reading.damaged-mail")) from error


def _text(part: Any) -> str:
    return str(part.get_content()) if part.get_content_charset() else decode(part.get_payload(decode=True))


def _name(part: Any) -> str:
    return str(part.get_filename() or part.get_content_type())
