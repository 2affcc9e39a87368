"""Typed reading of the database's tree. A fault names the card, the field and the line."""

import os
import re
import unicodedata
from collections.abc import Collection, Sequence

from scorer import limits
from scorer.database.tree import Node
from scorer.facts import Fact, Message
from scorer.faults import Faults, SheetPlace
from scorer.text import hint, printable, quoted
from scorer.views import Art

_WORD = re.compile(r"[\S\u00a0]+")  # A no-break space stays one.
_Path = Sequence[Message]  # The keys and the items that lead to a field.
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
# Soft hyphens and zero-width spaces come with pasted text. They are hints for breaking lines, and never print.
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


def _clean(text: str) -> str:
    if text.isascii():  # As nearly all is, and then this is several times quicker.
        return printable(" ".join(text.split()))
    return printable(unicodedata.normalize("NFC", " ".join(_WORD.findall(text.translate(INVISIBLE)))))


class Field:
    """One place in the database. A faulty field gives a stand-in value, so that checking goes on."""

    def __init__(
        self, node: Node | None, path: _Path, faults: Faults, line: int = 0, quiet: bool = False, folder: str = ""
    ) -> None:
        self._value = node.value if node else None
        self._null = node is None or node.null
        self._tail = node.tail if node else ""
        self._path = path
        self._faults = faults
        self._folder = folder  # The database's own, where its pictures are.
        self.line = node.line if node and node.line else line
        self.inherited = node is not None and not node.line  # From the built-in database, which this one extends.
        self._quiet = quiet  # Its parent has been reported already.

    def __bool__(self) -> bool:
        return not self._null

    def __getitem__(self, key: str) -> "Field":
        mapping = self._mapping()
        line = self.line.cell(key) if isinstance(self.line, SheetPlace) else self.line  # For one that is missing.
        return Field(mapping.get(key), (*self._path, key), self._faults, line, self._quiet, self._folder)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self._value, dict)

    @property
    def fault_count(self) -> int:
        return len(self._faults.found)

    def fault(self, message: Message) -> None:
        if not self._quiet:
            path = self._path or [Fact("database.whole")]
            self._faults.add(Fact("database.at-field", path=path, cause=message), self.line)

    def _expected(self, what: Message) -> None:
        if self._value is None:
            self.fault(Fact("database.missing", what=what))
        else:
            found = quoted(self._value) if isinstance(self._value, str) else Fact("database.a-collection")
            self.fault(Fact("database.expected", what=what, found=found))
        self._quiet = True

    def _mapping(self) -> dict[str, Node]:
        if isinstance(self._value, dict):
            return self._value
        self._expected(Fact("database.a-mapping"))
        return {}

    def only(self, *keys: str) -> "Field":
        for key in self._mapping():
            if key not in keys and not self[key].inherited:
                self[key].fault(Fact("database.no-such-field", hint=hint(key, keys)))
        return self

    def entries(self) -> dict[str, "Field"]:
        return {key: self[key] for key in self._mapping()}

    def sections_with(self, *keys: str) -> list[str]:
        """The names of the entries that are mappings with any of these keys."""
        return [name for name, node in self._mapping().items() if node.entries.keys() & keys]

    def items(self, noun: str = "item", named_by: str = "") -> list["Field"]:
        """A list's items. With `named_by`, errors call each by that field: `card 7`."""
        if not isinstance(self._value, list) or not self._value:
            self._expected(Fact("database.a-list"))
            return []
        parent = self._path[:-1] if named_by else self._path
        items = []
        for number, node in enumerate(self._value, 1):
            name = node.entries.get(named_by)
            label = (
                name.value[:40] if name and isinstance(name.value, str) else Fact("database.numbered", number=number)
            )
            items.append(
                Field(node, (*parent, Fact(f"database.named-{noun}", label=label)), self._faults, folder=self._folder)
            )
        return items

    def values(self) -> list["Field"]:
        """A list's items, or a lone value. Empty if the field is not given."""
        return self.items() if isinstance(self._value, list) else [self] if self else []

    def prose(self, default: str | None = None) -> str:
        """Text to print. As in a city file, a '#' with no space after it starts no comment: 'Pier #9'."""
        text = self.text(default)
        return _clean(f"{text} {self._tail}") if text and self._tail else text

    def text(self, default: str | None = None) -> str:
        if self._null and default is not None:
            return default
        if not isinstance(self._value, str) or not self._value.strip():
            self._expected(Fact("database.some-text"))
            return ""
        if len(self._value) > limits.VALUE_LENGTH:
            self.fault(Fact("database.too-long", most=limits.VALUE_LENGTH))
            return ""
        return _clean(self._value)

    def lines(self) -> str:
        """Text that keeps its line breaks."""
        if not isinstance(self._value, str) or not self._value.strip():
            return self.text()
        return "\n".join(filter(None, map(_clean, f"{self._value} {self._tail}".split("\n"))))

    def art(self) -> Art | None:
        if not self:
            return None
        name = self.matching(r"(?i)[^\x00-\x1f]{1,250}\.(png|jpe?g|svg)", Fact("database.a-picture"))
        return Art(name, os.path.join(self._folder, name.replace("\\", "/")), self.line) if name else None

    def art_or(self, names: Collection[str]) -> Art | str:
        """A file, or one of citydeck's own pictures by its name. Empty if neither is given."""
        if not self:
            return ""
        return (self.art() or "") if "." in str(self._value) else self.choice(names)

    def arts(self, *names: str) -> dict[str, Art]:
        """Pictures by what they are for. A lone file is for the first."""
        fields = self.only(*names).entries() if isinstance(self._value, dict) else {names[0]: self}
        return {name: art for name, field in fields.items() if (art := field.art())}

    def matching(self, pattern: str, what: Message) -> str:
        if isinstance(self._value, str) and re.fullmatch(pattern, value := self._value.translate(INVISIBLE)):
            return value
        self._expected(what)
        return ""

    def integer(self, least: int = -9999, most: int = 9999, default: int | None = None) -> int:
        if self._null and default is not None:
            return default
        text = self._value.replace("−", "-") if isinstance(self._value, str) else ""
        if re.fullmatch(r"[+-]?[0-9]{1,9}", text) and least <= int(text) <= most:
            return int(text)
        self._expected(Fact("database.a-number", least=least, most=most))
        return max(least, 0)

    def numbered(self, least: int, most: int, lowest_key: int = 1) -> dict[int, int]:
        """A mapping from numbers to numbers, in order."""
        found: dict[int, int] = {}
        for key, field in self.entries().items():
            if not re.fullmatch("0|[1-9][0-9]{0,2}", key) or int(key) < lowest_key:
                field.fault(Fact("database.bad-key", least=lowest_key))
            else:
                found[int(key)] = field.integer(least, most)
        return dict(sorted(found.items()))

    def flag(self) -> bool | None:
        return _FLAGS[self.choice(_FLAGS)] if self else None

    def choice(self, options: Collection[str], default: str | None = None) -> str:
        value = self.text(default).casefold()
        for option in options:
            if option.casefold() == value:
                return option
        if value:
            self.fault(Fact("database.bad-choice", text=value, hint=hint(value, options)))
        return next(iter(options), "")

    def colour(self) -> str:
        return self.matching("#[0-9a-fA-F]{6}", Fact("database.a-colour")).lower()

    def colours(self, *names: str) -> dict[str, str]:
        self.only(*names)
        return {name: self[name].colour() for name in names}

    def unique(self, value: object, seen: set[object]) -> None:
        if value in seen and value != "":
            self.fault(Fact("database.used-twice", text=str(value)))
        seen.add(value)
