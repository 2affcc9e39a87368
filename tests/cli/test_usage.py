"""The help, mistakes in a command line, and the choice of a language."""

import shlex

import pytest
import typer

from cli.main import app
from scorer.languages.catalogue import english, shipped
from tests.helpers import run

GERMAN_HEADING = shipped("de").section("urbo")["rules-setup"].splitlines()[0]


def commands(command, words=()):
    yield words, command
    for name in getattr(command, "commands", ()):
        yield from commands(command.get_command(None, name), (*words, name))


def test_every_command_takes_h_and_language():
    for words, _ in commands(typer.main.get_command(app)):
        result = run(*words, "--language", "en", "-h")
        assert (result.exit_code, "--language NAME" in result.stdout) == (0, True), words


def test_the_examples_in_the_help_parse():
    known = dict(commands(typer.main.get_command(app)))
    examples = [text for id, text in english().section("usage").items() if id.startswith("example-")]
    for example in examples:
        assert example in run("-h").stdout
        _, *words = shlex.split(example)
        name = max((own for own in known if own == tuple(words[: len(own)])), key=len)
        known[name].make_context(name[-1], words[len(name) :])
    assert len(examples) > 8


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "Score and check a game:"),
        ("cards", "Commands:"),
        ("scor", "no command 'scor'. Did you mean 'score'?"),
        ("log ad", "Did you mean 'add'?"),
        ("score --jsn", "no option '--jsn'. Did you mean '--json'?"),
        ("sheet", "GAME is missing."),
        ("site", "--out is missing."),
        ("sheet rome urbo", "more words than this command takes"),
        ("score --language", "--language needs a value"),
        ("score --json=1", "--json takes no value"),
        ("print --copies x", "--copies takes a whole number from 1 to 100."),
        ("verify --time-limit -1", "--time-limit takes a number, 0 or more."),
        ("print --ink red", "--ink takes full or low."),
    ],
)
def test_a_mistake_is_named(arguments, words):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout, words in result.stderr) == (2, "", True)


@pytest.mark.parametrize(
    ("environment", "line", "is_german"),
    [
        ({}, "rules urbo", False),
        ({}, "--language de rules urbo", True),
        ({}, "rules urbo --language=DE", True),
        ({"LANG": "de_AT.UTF-8"}, "rules urbo", True),
        ({"LANG": "fr_FR.UTF-8"}, "rules urbo", False),
        ({"LANG": "de_DE", "LC_MESSAGES": "C"}, "rules urbo", False),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "de_DE@euro"}, "rules urbo", True),
        ({"LC_ALL": "en_GB", "LANGUAGE": "fr:de:en"}, "rules urbo", True),
        ({"LANGUAGE": "en_GB:de"}, "rules urbo", False),
        ({"LANG": "de_DE", "CITYDECK_LANGUAGE": "en"}, "rules urbo", False),
        ({"LANG": "de_DE", "CITYDECK_LANGUAGE": "de"}, "rules urbo --language en", False),
    ],
)
def test_the_flag_wins_over_the_variable_and_that_over_the_locale(monkeypatch, environment, line, is_german):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    result = run(*line.split())
    assert (result.exit_code, result.stderr, GERMAN_HEADING in result.stdout) == (0, "", is_german)


def test_the_help_says_once_who_translated_it():
    assert " ".join(run("-h", "--language", "de").stdout.split()).count(shipped("de").note) == 1
