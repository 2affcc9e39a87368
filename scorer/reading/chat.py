"""Takes off what chat apps and markup put around a line."""

import re
from collections.abc import Callable

from scorer.formats.city_file import Text

_DATE = r"\d{1,4}[./-] ?\d{1,2}(?:[./-] ?\d{1,4})?\.?"
_TIME = r"\d{1,2}[:.]\d{2}(?:[:.]\d{2})?(?: ?[ap]\.? ?m\.?)?"
# `03/10/2026, 19:02 - ` from Android, `[03.10.26, 7:02:11 PM] ` from an iPhone, or as little as `19:02 `.
# Where there is a day, words of the phone's language may stand before and after the time.
STAMP = (
    rf"[\[(]?(?:(?P<day>{_DATE})[^\n\d]{{1,12}})?{_TIME}(?:[ ,]+{_DATE})?"
    r"(?:(?(day)[^\n\d:(\]]{0,16}?)(?P<end>[\])]:?| [-–—])|(?= )) *"
)
_STAMPED = re.compile(rf"\s*{STAMP}", re.IGNORECASE)

_SENDER = re.compile(r"<([^<>]{1,40})> ?|([^:]{1,40}):(?: |$)")
# `<This message was edited>`, in the phone's language. It is no tag, address or link.
PHONES_MARK = r"<(?![A-Za-z0-9]+ ?/?>|/)[^<>@=:\n]{2,80}>"
_EDITED = re.compile(rf"(?:(?i:[(\[]edited[)\]])|{PHONES_MARK}) *$")
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]{0,80}>|\[/?[a-zA-Z]{1,6}\]|(?<!\d)[*~`|]|[*~`|](?!\d)|(?<![^\W_])_+|_+(?![^\W_])"
)
_SIGNS = re.compile("[0-9]\ufe0f?\u20e3|[\u2190-\u21ff\u2300-\u24ff\u25a0-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]")


def without_stamp(line: Text, is_key: Callable[[str], bool]) -> tuple[Text, str]:
    """The message without its time stamp, and who sent it. It starts in column 1, like the lines below it."""
    text, sender = line.text, ""
    if edited := _EDITED.search(text):
        text = text[: edited.start()].rstrip(" ")
    if stamp := _STAMPED.match(text):
        text = text[stamp.end() :]
        if (found := _SENDER.match(text)) and not is_key(plain(found[1] or found[2])):
            text, sender = text[found.end() :], found[1] or found[2]
    return line._replace(text=text), sender


def plain(text: str) -> str:
    """Without markup and emoji."""
    return " ".join(_SIGNS.sub(" ", _MARKUP.sub("", text)).split())
