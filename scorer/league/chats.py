"""Finds the messages in a chat's export."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.league.posts import CODE_START, Finder, Post
from scorer.reading.chat import PHONES_MARK
from scorer.text import printable

_IPHONES_OWN = "\u200e"  # An iPhone starts its own words with it, and the line of a picture.
_UNSEEN = re.compile("[\u200f\u202a-\u202e\u2066-\u2069\ufeff]")  # A phone puts them around names.
_DAY = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
_CLOCK = r"\d{1,2}(?:[:.]| h )\d{2}(?:[:.]\d{2})?+"
_NOON = r"(?: ?[ap]\.? ?m\b\.?)?+"
# Words of the phone's language may stand before and after the time. A form's row has a separator after it.
_WHEN = (
    rf"^{_IPHONES_OWN}?[\[(]?(?:(?P<early>{_CLOCK}{_NOON}),? )?(?P<day>{_DAY})"
    rf"(?(early)|(?P<time>[^\n\d]{{1,12}}{_CLOCK}{_NOON}))"
)
_SENDER = r"(?P<sender>[^\n:]{1,100}):(?!//) ?"
_NAME_ALONE = r"(?<=\] )(?P<alone>[^\n:]{1,100})\n"  # As Discord's exports have it.
_STAMPS = (
    re.compile(rf'{_WHEN}[^\n\d:(\],;\t"]{{0,16}}?(?:[\])]:?| [-–—]) *(?:{_SENDER}|{_NAME_ALONE})?', re.I | re.M),
    re.compile(rf'{_WHEN}:? (?=[^\n:,;\t"]*(?::|$))(?:{_SENDER}|{_NAME_ALONE})?', re.I | re.M),
    # As Telegram copies messages.
    re.compile(rf"^(?P<sender>[^\n:]{{1,100}}), \[(?P<day>{_DAY})(?P<time> {_CLOCK}{_NOON})\]\n", re.I | re.M),
)
_LAST_WORDS = re.compile(rf" *(?:{_IPHONES_OWN}[^\n{_IPHONES_OWN}]{{0,120}}|{PHONES_MARK})\Z")
_ATTACHED = re.compile(r"<[^<>\n]{3,120}>|\S+\.\w{3,4} \([^()\n]+\)")  # As a message's whole first line.
_CITY_KEY = re.compile(r"^[^\w\n]*(?:game|conditions|difficulty|deck|players?|hand) ?:", re.IGNORECASE | re.MULTILINE)


class Chat(NamedTuple):
    posts: list[Post]  # The app's own lines too, which have no sender.
    remarks: list[Fact]


def read_chat(text: str, finder: Finder) -> Chat | None:
    """None if the text is no chat's export."""
    text = _UNSEEN.sub("", text).replace("\u202f", " ").replace("\xa0", " ")
    each_style = ([*pattern.finditer(text)] for pattern in _STAMPS)
    stamps = next((own for own in each_style if any(map(_sender, own))), None)
    if stamps is None:
        return None
    above = text[: stamps[0].start()]
    if _CITY_KEY.search(above) and not CODE_START.search(text, len(above)):  # A city file, with a message in it.
        return None
    posts = [Post("", above)] if above.strip() else []
    pictures: dict[str, None] = {}
    line, counted_to, is_iphone = 1, 0, False
    for stamp, end in zip(stamps, [*(stamp.start() for stamp in stamps[1:]), len(text)], strict=True):
        line, counted_to = line + text.count("\n", counted_to, stamp.start()), stamp.start()
        body, sender = text[stamp.end() : end].strip("\n").rstrip(), _sender(stamp)
        if CODE_START.search(sender):  # A line with no sender, whose code has a colon after it.
            body, sender = f"{sender}: {body}", ""
        said = _without_marks(body, finder)
        posts.append(Post(str(line), said, sender, stamp["day"], stamp["time"] or stamp["early"]))
        is_picture = stamp[0].startswith(_IPHONES_OWN) and _IPHONES_OWN in body
        if sender and (is_picture or _ATTACHED.fullmatch(body.partition("\n")[0])) and not finder.holds_result(said):
            pictures[printable(sender)], is_iphone = None, is_iphone or is_picture
    remarks = [Fact("league.files-unread", senders=[*pictures])] if pictures else []
    return Chat([*_with_keys_sent_ahead(posts, finder)], remarks + [Fact("league.iphone-captions")] * is_iphone)


def is_one_table(chat: Chat, finder: Finder) -> bool:
    """Whether a chat with no result in any one message may be a table that was sent line by line."""
    return any(_CITY_KEY.match(post.text) or finder.is_row(post.text) for post in chat.posts[:100])


def _sender(stamp: re.Match[str]) -> str:
    return (stamp["sender"] or stamp["alone"] or "").replace(_IPHONES_OWN, "")


def _without_marks(body: str, finder: Finder) -> str:
    """Without what the phone adds at the end, in any language: that it was edited, or that a picture is left out."""
    for _ in "edited", "left out":
        found = _LAST_WORDS.search(body, max(0, len(body) - 200)) if _IPHONES_OWN in body or ">" in body else None
        if not found or CODE_START.search(found[0]) or finder.is_row(found[0].replace(_IPHONES_OWN, "")):
            break
        body = body[: found.start()]
    return body.replace(_IPHONES_OWN, "")


def _with_keys_sent_ahead(posts: Sequence[Post], finder: Finder) -> Iterator[Post]:
    """A typed grid takes the keys that its sender sent just before it, on the same day."""
    keys: list[Post] = []
    for post in posts:
        if keys and (keys[-1].sender, keys[-1].day) != (post.sender, post.day):
            keys = []
        if keys and finder.is_typed(post.text):
            yield post._replace(text="\n".join(own.text for own in (*keys, post)))
        else:
            yield post
        if _CITY_KEY.match(post.text) and not finder.holds_result(post.text):
            keys.append(post)
        elif keys and finder.holds_result(post.text):
            keys = []
