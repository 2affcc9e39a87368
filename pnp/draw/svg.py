"""An SVG drawing as pixels. It is only drawn: one that would load anything else is refused."""

import base64
import re
from collections.abc import Callable
from xml.etree.ElementTree import ParseError, tostring

import resvg_py
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from pnp.draw.fonts import FOLDER
from scorer.errors import CitydeckError
from scorer.wording.text import quoted

_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
_FAMILY = "Noto Sans"


def svg_as_png(data: bytes, longest: int, check_picture: Callable[[bytes], object]) -> bytes:
    """`check_picture` is given each picture that is embedded in it, to refuse."""
    try:
        root = fromstring(data)
        for element in root.iter():
            for name, target in element.attrib.items():
                if name.rpartition("}")[2] != "href" or element.tag.rpartition("}")[2] == "a":
                    continue
                if embedded := _EMBEDDED.fullmatch(target):
                    check_picture(base64.b64decode(embedded[1]))
                # A picture's '#x' could be taken for a file's name.
                elif not target.startswith("#") or element.tag.casefold().endswith("image"):
                    raise CitydeckError(f"it would load {quoted(target)}. Embed that in it as a PNG or a JPEG.")
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=tostring(root, "unicode"),
                width=longest,
                height=longest,
                dpi=96,
                skip_system_fonts=True,
                font_dirs=[str(FOLDER)],
                font_family=_FAMILY,
                serif_family=_FAMILY,
                sans_serif_family=_FAMILY,
                monospace_family=_FAMILY,
            )
        )
    except DefusedXmlException:
        raise CitydeckError("it declares XML entities, which are not read. Save it as plain SVG.") from None
    except (ParseError, ValueError, LookupError, RecursionError) as error:
        raise CitydeckError(f"it is not an SVG drawing that can be read ({error}).") from None
