"""The page's JavaScript follows the layout that docs/development.md describes."""

import os
import re
from graphlib import TopologicalSorter
from pathlib import Path

from citydeck.page.generated_files import STATIC

IMPORT = re.compile(r"""(?:\bfrom |^import |await import\()["'](\.[^"']+)["']""", re.MULTILINE)
IMPORTS = {
    path.relative_to(STATIC): {
        Path(os.path.relpath(path.parent / other, STATIC)) for other in IMPORT.findall(path.read_text(encoding="utf-8"))
    }
    for path in STATIC.rglob("*.js")
}


def test_there_are_no_circles():
    assert sum(map(len, IMPORTS.values())) > 200
    TopologicalSorter(IMPORTS).prepare()  # Its error names the circle.


def test_the_state_draws_nothing_and_the_parts_know_no_screen():
    screens = {"games", "league", "screens"}
    barred = {"state": {"parts", *screens}, "answers": {"parts", *screens}, "parts": screens}
    for module, others in IMPORTS.items():
        assert {other.parts[0] for other in others} & barred.get(module.parts[0], set()) == set(), module
