"""A saved mail (.eml) as the text that its reader saw."""

import re

from scorer.errors import CitydeckError

_HEADERS = re.compile(
    rb"(?:(?:[\w-]+:|From |[ \t])[^\n]*\n)*?(?:MIME-Version|Content-Transfer-Encoding):", re.IGNORECASE
)


def is_mail(data: bytes) -> bool:
    return _HEADERS.match(data, 0, 50_000) is not None


def mail_text(data: bytes) -> str:
    """With its subject, so that a code or a claim there is found too."""
    from email import message_from_bytes, policy

    try:
        mail = message_from_bytes(data, policy=policy.default)
        body = mail.get_body(("plain", "html"))
        text, subject = body.get_content() if body else "", str(mail["subject"] or "")
        attached = any(part.is_attachment() and "signature" not in part.get_content_type() for part in mail.walk())
    except Exception as error:  # The parser passes on whatever a damaged part raises.
        raise CitydeckError("this mail is damaged. Copy its text into a file.") from error
    if attached:
        raise CitydeckError("this mail has attachments, which may be results too. Save each, and give it by itself.")
    return f"Subject: {subject}\n{text}" if subject else str(text)
