"""What a sheet prints for the characters that its font lacks. The result code keeps the true text."""

import re
from collections.abc import Sequence

from pnp.draw.pen import Pen

_UNSEEN = re.compile("[\u200d\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # These only join or shade emoji.


class StandIns:
    """Called with a text, it puts '?' for what the font lacks. A name that loses characters gets its seat's number."""

    def __init__(self, pen: Pen, names: Sequence[str]) -> None:
        self._faces = pen.regular, pen.bold
        self.used = False
        self._names = {
            name: f"{own} ({seat})" for seat, name in enumerate(names, 1) if (own := self._marked(name)) != name
        }
        self._pattern = re.compile("|".join(map(re.escape, sorted(self._names, key=len, reverse=True))) or "(?!)")

    def __call__(self, text: str) -> str:
        return self._marked(self._pattern.sub(lambda found: self._names[found[0]], text))

    def _marked(self, text: str) -> str:
        lacking = {character for character in {*text} - {"\n"} if not all(face.has(character) for face in self._faces)}
        self.used |= bool(lacking)
        return "".join(("" if _UNSEEN.match(c) else "?") if c in lacking else c for c in text)
