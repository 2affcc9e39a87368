"""An SVG drawing as pixels, with a list of what could not be drawn.

A drawing of a few bytes can ask for hours or gigabytes, and the renderer cannot be interrupted. So it runs as a
process of its own, `python -m pnp.draw.svg`, under limits. A drawing that would load another file is refused.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, tostring

from scorer import limits
from scorer.errors import CitydeckError
from scorer.text import quoted

_ROOT = Path(__file__).parents[2]
_FAMILY = "Noto Sans"
_REFUSED = 2  # The process's exit code when its output is a message for the user.
_PATIENCE = 6  # Times the limit of processor time that is waited: for a busy machine, and where no limit can be set.
_LOST = "Warning: "
_RENDERER_WARNING = re.compile(r"^(?:Warning|Error)(?: \(in [^)]*\))?: (.*)", re.MULTILINE)
_SVG = "{http://www.w3.org/2000/svg}"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,")
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_NOT_ARTWORK = {"metadata", "title", "desc", "view"}
_DRAWN = re.compile(  # The elements that the renderer knows. It passes over any other in silence.
    "svg|g|a|defs|symbol|use|switch|style|path|rect|circle|ellipse|line|polyline|polygon|image|text|tspan|tref|textPath"
    "|linearGradient|radialGradient|stop|pattern|marker|clipPath|mask|filter|fe[A-Z][A-Za-z]+"
)


def svg_as_png(path: str, longest: int) -> tuple[bytes, list[str]]:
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
        if done.returncode == _REFUSED:
            raise CitydeckError(said.strip())
        if done.returncode == 0:
            return picture.read_bytes(), list(dict.fromkeys(_RENDERER_WARNING.findall(said)))
    raise CitydeckError(
        f"it cannot be drawn within the limits of {limits.SVG_SECONDS} seconds and {limits.SVG_MEMORY // limits.MB} "
        "MB. A large filter or pattern is the usual cause. Export it as a PNG."
    )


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


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _links(element: Element) -> list[str]:
    targets = [target for name, target in element.attrib.items() if _name(name) == "href"]
    return [] if _name(element.tag) == "a" else [target for target in targets if not _EMBEDDED.match(target)]


def _losses(element: Element, ids: set[str | None]) -> Iterator[str]:
    """What the renderer would leave out without a word. Elements of other namespaces are an editor's own data."""
    name = element.tag.removeprefix(_SVG)
    if name in _NOT_ARTWORK or name.startswith("{"):
        return
    if not _DRAWN.fullmatch(name):
        words = " ".join("".join(element.itertext()).split())
        advice = f", nor its words {quoted(words)}. Convert them to plain text or to paths" if words else ""
        yield f"Its <{name}> is not drawn{advice}."
        return
    targets = [*(link[1:] for link in _links(element)), *_REFERENCE.findall(" ".join(element.attrib.values()))]
    yield from (f"Its <{name}> uses {quoted('#' + id)}, which it does not hold." for id in targets if id not in ids)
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
                    raise CitydeckError(f"it would load {quoted(target)}. Embed that in it as a PNG or a JPEG.")
        for loss in _losses(root, {element.get("id") for element in root.iter()}):
            print(_LOST + loss, flush=True)
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=tostring(root, "unicode"),
                width=longest,
                height=longest,
                dpi=96,
                log_information=True,
                skip_system_fonts=True,
                font_dirs=[str(_ROOT / "pnp" / "fonts")],
                font_family=_FAMILY,
                serif_family=_FAMILY,
                sans_serif_family=_FAMILY,
                cursive_family=_FAMILY,
                fantasy_family=_FAMILY,
                monospace_family=_FAMILY,
            )
        )
    except DefusedXmlException:
        raise CitydeckError("it declares XML entities, which are not read. Save it as plain SVG.") from None
    except OSError as error:
        raise CitydeckError(f"it cannot be read ({error.strerror}).") from None
    except (ParseError, ValueError, LookupError, RecursionError) as error:
        raise CitydeckError(f"it is not an SVG drawing that can be read ({error}).") from None


if __name__ == "__main__":
    _limit_this_process()
    source, target, pixels = sys.argv[1:]
    try:
        Path(target).write_bytes(_draw(source, int(pixels)))
    except CitydeckError as refusal:
        print(refusal)
        sys.exit(_REFUSED)
