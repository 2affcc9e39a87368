"""One two-sided page that shows how far a printer shifts its backs."""

from pnp.draw.colour import BLACK, GREY
from pnp.draw.pen import Box, Look, Pen
from pnp.draw.text import Style, centred, write
from pnp.layout.flow import BODY, TITLE, Flow
from pnp.layout.pages import Document, Setup
from scorer.languages.speaker import Speaker

REACH = 10  # Millimetres each way.
_APART = 35  # From the page's centre to each scale.
_ARM = 50


def calibration_pdf(setup: Setup, look: Look = Look()) -> bytes:
    """A cross on the front, and two scales on the back. The cross is at the centre, so either flip suits it."""
    document = Document(Speaker(language=look.language).say("calibration"), setup, look)
    pen, (x, y) = document.pen, Box(0, 0, *setup.paper.size).centre
    flow = Flow(document, pen.say("calibration"))
    _passage(flow, "calibration-front")
    pen.line((x - _ARM, y, x + _ARM, y), BLACK, 0.3)
    pen.line((x, y - _ARM, x, y + _ARM), BLACK, 0.3)
    flow.end()

    document.start_page(flow.label)
    flow.y = flow.area.y
    _passage(flow, "calibration-back")
    if any(setup.back_offset):
        flow.text(pen.say("calibration-offset", offset="{:g},{:g}".format(*setup.back_offset)))
    x, y = x + setup.back_offset[0], y + setup.back_offset[1]
    _scale(pen, "X", x, y - _APART, across=True)
    _scale(pen, "Y", x + _APART, y, across=False)
    return flow.finish()


def _passage(flow: Flow, id: str) -> None:
    for at, line in enumerate(flow.pen.say(id).split("\n")):
        flow.text(line, BODY if at else TITLE)


def _scale(pen: Pen, name: str, x: float, y: float, across: bool) -> None:
    for half in range(-2 * REACH, 2 * REACH + 1):
        at, length = half / 2, 6 if half % 10 == 0 else 4 if half % 2 == 0 else 2
        pen.line((x + at, y, x + at, y - length) if across else (x, y + at, x + length, y + at), BLACK, 0.12)
        if half % 10 == 0:
            label = f"{at:+g}".replace("-", "−") if half else "0"
            box = Box(x + at - 2.5, y - 10.5, 5, 4) if across else Box(x + 6.5, y + at - 2, 6, 4)
            write(pen, label, box, centred(7))
    box = Box(x - REACH - 22, y - 7, 20, 6) if across else Box(x - 8, y - REACH - 9, 20, 6)
    write(pen, f"{name} (mm)", box, Style(10, True, GREY, 1, 0.5))
