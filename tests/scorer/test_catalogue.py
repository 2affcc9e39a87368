"""The English catalogue and the source agree."""

import ast
import re

import typer

from cli.main import app
from cli.usage import help_id
from scorer.languages.catalogue import english
from tests.helpers import ROOT

SAYERS = ("Fact", "problem", "say", "_say", "tell", "passage")  # The calls that take an id first.
TREES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes())
    for package in ("scorer", "pnp", "citydeck", "cli")
    for path in (ROOT / package).rglob("*.py")
}
SECTIONS = english().sections
IDS = {(section, id.partition("@")[0]) for section, phrases in SECTIONS.items() for id in phrases}


def patterns(node):
    """What a string, an f-string or a choice between such may be, as regular expressions."""
    if isinstance(node, ast.IfExp):
        return patterns(node.body) + patterns(node.orelse)
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [re.escape(node.value)]
    if isinstance(node, ast.JoinedStr):
        return ["".join(re.escape(part.value) if isinstance(part, ast.Constant) else "[\\w-]+" for part in node.values)]
    return []


def sections_of(path):
    """Where an id that names no section is looked up: a game's own code speaks with its section."""
    games = ("opolis", "urbo", "rome")
    own = [game for game in games if f"/{game}/" in path]
    return ["shared", *(own or games if path.startswith(("pnp/", "cli/kit")) or path.endswith("guide.py") else ())]


def test_every_id_that_is_used_is_present():
    missing, count = [], 0
    for path, tree in TREES.items():
        sections = sections_of(path)
        known = [f"{section}.{id}" for section, id in IDS] + [id for section, id in IDS if section in sections]
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if name in SAYERS and not any(keyword.arg == "english" for keyword in call.keywords):
                for pattern in map(re.compile, patterns(call.args[0])):
                    count += 1
                    if not any(map(pattern.fullmatch, known)):
                        missing.append(f"{path}:{call.lineno}: {pattern.pattern}")
    assert count > 500
    assert missing == []


def test_every_id_that_is_present_is_used():
    nodes = [node for tree in TREES.values() for node in ast.walk(tree)]
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    made = {pattern for node in nodes if isinstance(node, ast.JoinedStr) for pattern in patterns(node)}
    # One such as f"rome.{id}" would vouch for a whole section. Its ids must stand in the source themselves.
    is_made = re.compile("|".join(own for own in made if re.search(r"[a-z]\\-|\\-[a-z]", own))).fullmatch

    def is_used(section, id):
        start, _, end = id.partition("-")
        is_joined = start in ("on", "off", "holes", "parks") and end in texts  # The source joins these two words.
        return is_joined or any(name in texts or is_made(name) for name in (id, f"{section}.{id}"))

    assert sorted(own for own in IDS if own[0] != "help" and not is_used(*own)) == []


def test_the_help_has_a_phrase_for_each_command_and_option_and_no_other():
    def ids(command, words):
        yield "-".join(words) or "citydeck"
        yield from (help_id(words, parameter) for parameter in command.params)
        for name in getattr(command, "commands", ()):
            yield from ids(command.get_command(None, name), [*words, name])

    assert {"--help", *ids(typer.main.get_command(app), [])} == SECTIONS["help"].keys()


def test_no_id_stands_twice_or_hides_a_shared_one():
    for path in (ROOT / "scorer/languages").glob("*.yaml"):
        for section in re.split(r"\n(?=[a-z])", path.read_text(encoding="utf-8")):
            ids = re.findall(r"^  ([\w@-]+):", section, re.MULTILINE)
            assert sorted(ids) == sorted(set(ids))
    for game in "opolis", "urbo", "rome":
        assert SECTIONS[game].keys() & SECTIONS["shared"].keys() == set()


def test_every_variant_has_a_plain_phrase_with_no_flag_line_number_or_cell_code():
    for name, phrases in SECTIONS.items():
        varied = {id.partition("@")[0] for id in phrases if "@" in id}
        assert varied <= phrases.keys(), name
        assert [id for id in varied if re.search(r"[Ll]ine \{line}|r\{row|'deck: | --[a-z]", phrases[id])] == []
