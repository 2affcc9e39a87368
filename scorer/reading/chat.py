"""Takes off what chat apps and markup put around a line."""

import re
from collections.abc import Callable

from scorer.reading.keys import Entry, key_form, split_entry
from scorer.reading.lines import Text

_DATE = r"[0-9]{1,4}[./-][0-9]{1,2}(?:[./-][0-9]{1,4})?\.?"
_TIME = r"[0-9]{1,2}[:.][0-9]{2}(?:[:.][0-9]{2})?(?: ?[ap]\.? ?m\.?)?"
_STAMP = re.compile(rf"\s*[\[(]?(?:{_DATE}[ ,T]+)?{_TIME}(?:[ ,]+{_DATE})?(?:[\])]:?| [-–—]|(?= )) *", re.IGNORECASE)
_SENDER = re.compile(r"<([^<>]{1,40})> ?|([^:]{1,40}):(?: |$)")
_EDITED = re.compile(r" *(?:[(\[]edited[)\]]|<This message was edited>) *$", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]{0,80}>|\[/?[a-zA-Z]{1,6}\]|(?<!\d)[*~`|]|[*~`|](?!\d)|(?<![^\W_])_+|_+(?![^\W_])"
)
_BULLET = re.compile(r"(?:\W|:\w{2,30}:|[0-9]{1,2}[.)])*?(?=[^\W\d_])(?<!:)")
_SIGNS = re.compile("[0-9]\ufe0f?\u20e3|[\u2190-\u21ff\u2300-\u24ff\u25a0-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]")


def unwrapped(line: Text, is_key: Callable[[str], bool]) -> tuple[Text, str]:
    """The message without its time stamp, and who sent it. It starts in column 1, like the lines below it."""
    text, sender = _EDITED.sub("", line.text), ""
    if stamp := _STAMP.match(text):
        text = text[stamp.end() :]
        if (found := _SENDER.match(text)) and not is_key(key_form(plain(found[1] or found[2]))):
            text, sender = text[found.end() :], found[1] or found[2]
    return line._replace(text=text), sender


def plain(text: str) -> str:
    """Without markup and emoji."""
    return " ".join(_SIGNS.sub(" ", _MARKUP.sub("", text)).split())


def hidden_entry(line: Text, is_key: Callable[[str], bool]) -> Entry | None:
    """A real key behind a bullet, an emoji, markup, or a name and its colon."""
    if not any(sign in line.text for sign in ":=\t,;"):
        return None
    text = plain(line.text.replace("\t", ","))
    for start in (text, text.partition(": ")[2]):
        bullet = _BULLET.match(start)
        entry = split_entry(line._replace(text=start[bullet.end() :]), is_key) if bullet else None
        if entry and is_key(entry.key):
            return entry._replace(key_column=1, column=max(0, line.text.rfind(entry.value)) + 1)
    return None
