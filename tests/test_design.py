"""The layout that docs/development.md describes."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from tests.helpers import ROOT

GAMES = {"opolis": "sprawlopolis", "urbo": "urbo", "rome": "rome"}  # By folder.
FOLDERS = tuple(GAMES)
PACKAGES = ("scorer", "pnp", "citydeck", "cli")  # Each may import only those before it.
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(path.read_bytes())
    for package in PACKAGES
    for path in (ROOT / package).rglob("*.py")
}


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in TREES else node.module for name in inner)


IMPORTS = {module: set(imported(tree)) for module, tree in TREES.items()}


def game_of(module):
    return next((part for part in module.split(".") if part in FOLDERS), None)


def test_imports_point_one_way():
    for module, others in IMPORTS.items():
        package = module.partition(".")[0]
        barred = {*PACKAGES[PACKAGES.index(package) + 1 :]} | {"typer"} - {"typer" * (package == "cli")}
        barred |= {"reportlab", "cv2", "PIL"} if package == "scorer" else set()
        assert {other.partition(".")[0] for other in others} & barred == set(), module


def test_there_are_no_circles():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= TREES.keys()


@pytest.mark.parametrize("game", FOLDERS)
def test_a_games_rules_import_neither_its_reader_nor_its_wording(game):
    reached = [f"scorer.{game}.{name}" for name in ("score", "verify")]
    for module in reached:
        reached += IMPORTS.get(module, set()) - set(reached)
    assert f"scorer.{game}.deck" in reached
    assert [module for module in reached if re.search("reading|notation|languages|guide|errors", module)] == []


def test_the_reader_reports_what_it_saw_and_leaves_judging_to_the_referee():
    reached = [module for module in TREES if module.startswith("scorer.reading")]
    for module in reached:
        reached += IMPORTS.get(module, set()) - set(reached)
    assert "scorer.table" in reached
    assert [module for module in reached if module.startswith("scorer.referee")] == []


def test_no_game_imports_another_or_the_league():
    for module in filter(game_of, TREES):
        assert {game_of(other) for other in IMPORTS[module]} <= {None, game_of(module)}, module
        assert [other for other in IMPORTS[module] if other.startswith("scorer.league")] == [], module


def test_one_name_means_one_thing():
    """Games use the same names for the same jobs, and so count as one place."""
    classes = {
        (node.name, "a game" if game_of(module) else module)
        for module, tree in TREES.items()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    }
    assert [name for name, count in Counter(name for name, _ in classes).items() if count > 1] == []


def test_the_scorer_names_no_flag():
    for module, tree in TREES.items():
        texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and type(node.value) is str]
        assert not module.startswith("scorer") or not re.search(r"(?<![\w-])--[a-z]", " ".join(texts)), module
