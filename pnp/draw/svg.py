"""An SVG drawing as pixels, with a list of what could not be drawn.

A drawing of a few bytes can ask for hours or gigabytes, and the renderer cannot be interrupted. So it runs as a
process of its own, `python -m pnp.draw.svg`, under limits. A drawing that would load another file is refused.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, cast
from xml.etree.ElementTree import Element, ParseError, tostring

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message

_ROOT = Path(__file__).parents[2]
_FAMILIES = "font", "serif", "sans_serif", "cursive", "fantasy", "monospace"  # All are set in the embedded font.
_OPTIONS: dict[str, Any] = {f"{family}_family": "Noto Sans" for family in _FAMILIES}
_OPTIONS.update(dpi=96, log_information=True, skip_system_fonts=True, font_dirs=[str(_ROOT / "pnp" / "fonts")])
_REFUSED = 2  # The process's exit code when the last fact that it tells is why it refuses.
_PATIENCE = 6  # Times the limit of processor time that is waited: for a busy machine, and where no limit can be set.
_TOLD = re.compile(r"^\[\"paper\..*", re.MULTILINE)  # A line of the process's output that holds a fact, as JSON.
_RENDERER_WARNING = re.compile(r"^(?:Warning|Error)(?: \(in [^)]*\))?: (.*)", re.MULTILINE)
_SVG = "{http://www.w3.org/2000/svg}"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,")
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_NOT_ARTWORK = {"metadata", "title", "desc", "view"}
_DRAWN = re.compile(  # The elements that the renderer knows. It passes over any other in silence.
    "svg|g|a|defs|symbol|use|switch|style|path|rect|circle|ellipse|line|polyline|polygon|image|text|tspan|tref|textPath"
    "|linearGradient|radialGradient|stop|pattern|marker|clipPath|mask|filter|fe[A-Z][A-Za-z]+"
)


def svg_as_png(path: str, longest: int) -> tuple[bytes, list[Message]]:
    """The picture, `longest` pixels along its longer side, and a sentence for each thing that it lacks."""
    search_path = os.pathsep.join(filter(None, [str(_ROOT), os.environ.get("PYTHONPATH")]))
    with tempfile.TemporaryDirectory() as folder, suppress(subprocess.TimeoutExpired):
        picture = Path(folder, "drawn.png")
        done = subprocess.run(
            [sys.executable, "-P", "-X", "utf8", "-m", __name__, os.path.abspath(path), picture, str(longest)],
            env={**os.environ, "PYTHONPATH": search_path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE * limits.SVG_SECONDS,
        )
        said = done.stdout.decode(errors="replace")
        facts = [Fact(id, **values) for id, values in map(json.loads, _TOLD.findall(said))]
        if done.returncode == _REFUSED and facts:
            raise CitydeckError(facts[-1])
        if done.returncode == 0:
            return picture.read_bytes(), list(dict.fromkeys([*facts, *_RENDERER_WARNING.findall(said)]))
    megabytes = limits.SVG_MEMORY // limits.MB
    raise CitydeckError(Fact("paper.svg-past-limits", seconds=limits.SVG_SECONDS, megabytes=megabytes))


def _limit_this_process() -> None:
    if sys.platform == "win32":
        return
    import resource

    for kind, most in (
        (resource.RLIMIT_CPU, limits.SVG_SECONDS),
        (resource.RLIMIT_AS, limits.SVG_MEMORY),
        (resource.RLIMIT_CORE, 0),
    ):
        with suppress(ValueError, OSError):  # A lower limit holds already, or this system has none of the kind.
            resource.setrlimit(kind, (most, most))


def _tell(fact: Fact) -> None:
    print(json.dumps([fact.id, fact.values]), flush=True)


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _links(element: Element) -> list[str]:
    targets = [target for name, target in element.attrib.items() if _name(name) == "href"]
    return [] if _name(element.tag) == "a" else [target for target in targets if not _EMBEDDED.match(target)]


def _losses(element: Element, ids: set[str | None]) -> Iterator[Fact]:
    """What the renderer would leave out without a word. Elements of other namespaces are an editor's own data."""
    name = element.tag.removeprefix(_SVG)
    if name in _NOT_ARTWORK or name.startswith("{"):
        return
    if not _DRAWN.fullmatch(name):
        words = " ".join("".join(element.itertext()).split())
        yield Fact("paper.svg-words-not-drawn" if words else "paper.svg-not-drawn", tag=name, words=words)
        return
    targets = [*(link[1:] for link in _links(element)), *_REFERENCE.findall(" ".join(element.attrib.values()))]
    yield from (Fact("paper.svg-lacks", tag=name, target=f"#{id}") for id in targets if id not in ids)
    for child in element:
        yield from _losses(child, ids)


def _draw(path: str, longest: int) -> bytes:
    import resvg_py
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import parse

    try:
        root = parse(path).getroot()
        for element in root.iter():
            for target in _links(element):
                # A picture's '#x' could be taken for a file's name.
                if not target.startswith("#") or element.tag.casefold().endswith("image"):
                    raise CitydeckError(Fact("paper.svg-loads", target=target))
        for loss in _losses(root, {element.get("id") for element in root.iter()}):
            _tell(loss)
        return bytes(resvg_py.svg_to_bytes(tostring(root, "unicode"), width=longest, height=longest, **_OPTIONS))
    except DefusedXmlException:
        raise CitydeckError(Fact("paper.svg-entities")) from None
    except OSError as error:
        raise CitydeckError(Fact("paper.art-unread", why=error.strerror)) from None
    except (ParseError, ValueError, LookupError, RecursionError) as error:
        raise CitydeckError(Fact("paper.svg-unread", why=str(error))) from None


if __name__ == "__main__":
    _limit_this_process()
    source, target, pixels = sys.argv[1:]
    try:
        Path(target).write_bytes(_draw(source, int(pixels)))
    except CitydeckError as refusal:
        _tell(cast(Fact, refusal.causes[0]))
        sys.exit(_REFUSED)
