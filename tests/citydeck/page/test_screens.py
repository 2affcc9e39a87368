"""Every screen: for a screen reader, in a phone's words, and with large text."""

import re
from pprint import pformat

from tests.citydeck.page.phones import served_and_in_the_app
from tests.citydeck.page.tour import tour
from tests.helpers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
JARGON = r"\w=\d|--[a-z]|\br\d+c\d+|condition-\d|\b[Ll]ine \d|'(deck|claim|unsure|hand|round \d+|influence \w+)[:']"
FAULTS = """() => axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`))"""
# Text that sticks out of its box or off the screen, at one and a half times its size.
CUT_OFF = """() => {
  document.documentElement.style.fontSize = "150%";
  const boxes = "html, main, header, .actions, .dock, .sheet, button:not(.cell, .piece), .button, p, h2";
  const wide = (box) => box.scrollWidth > box.clientWidth + 1;
  const tall = (box) => box.matches("button") && box.scrollHeight > box.clientHeight + 1;
  const shown = [...document.querySelectorAll(boxes)].filter((box) => box.checkVisibility() && !box.matches(".unseen"));
  const cut = shown.filter((box) => wide(box) || tall(box));
  document.documentElement.style.fontSize = "";
  return cut.map((box) => box.outerHTML.slice(0, 100));
}"""


@served_and_in_the_app
def test_each_screen_is_accessible_plain_and_whole(phone, request):
    """The two ways of answering draw the same screens, so one is seen in light and one in dark."""
    phone.page.emulate_media(color_scheme="dark" if "by_app" in request.node.name else "light")
    phone.page.evaluate(AXE.read_text())
    faults = {}
    for screen in tour(phone):
        phone.settle()
        jargon = re.findall(f"(.*(?:{JARGON}).*)", phone("#page").inner_text())
        if found := [*phone.page.evaluate(FAULTS), *phone.page.evaluate(CUT_OFF), *jargon]:
            faults[screen] = found
    phone.page.emulate_media(color_scheme="light")
    assert not faults, pformat(faults, width=200)
