"""Short ways to ask the product things, as a user would."""

from functools import partial
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

import citydeck
from cli.main import app
from scorer.database.load import load
from scorer.formats.city_file import city_text
from scorer.languages.catalogue import speak, spoken
from scorer.languages.speaker import Speaker
from scorer.opolis.guide import plain_text
from scorer.rome.selfplay.rounds import Match as RomeMatch
from scorer.urbo.selfplay import Match as UrboMatch
from scorer.urbo.selfplay import partners_in

ROOT = Path(__file__).parent.parent
GAMES = ("sprawlopolis", "urbo", "rome")


def example(game):
    return (ROOT / "examples" / f"{game}.txt").read_text()


def cases(name):
    return yaml.load((ROOT / "tests" / "cases" / f"{name}.yaml").read_text(), yaml.CSafeLoader)


def wording_of(card):
    return plain_text(card, Speaker())


def deck_of(game):
    return load().deck(load().game(game))


def points(scored, player=0):
    return {line["id"]: line["points"] for line in scored["results"][player]["lines"]}


def rules_broken(text, **options):
    return sorted({problem["rule"] for problem in citydeck.verify(text, **options)["problems"]})


def refusal(source, **options):
    with pytest.raises(citydeck.CitydeckError) as caught:
        citydeck.score(source, **options)
    return str(caught.value)


def run(*arguments, stdin=None):
    language = spoken()  # A command chooses it for its whole process.
    try:
        return CliRunner().invoke(app, [*map(str, arguments)], input=stdin, catch_exceptions=False)
    finally:
        speak(language)


def self_played(game, players, seed):
    """A table of Urbo or Rome that programs played, as a city file."""
    deck = deck_of(game)
    match = partial(RomeMatch, deck) if game == "rome" else partial(UrboMatch, deck, partners_in(deck))
    head, *sections = load().game(game).write(match(players, str(seed)).play().table())
    return city_text([head._replace(keys={"game": game, **head.keys}), *sections])


def database(folder, *swaps):
    """The built-in database with each (old, new) text swapped once."""
    text = (ROOT / "cards.yaml").read_text(encoding="utf-8")
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new, 1)
    path = folder / "mine.yaml"
    path.write_text(text, encoding="utf-8")
    return path


def extension(folder, text):
    (folder / "more.yaml").write_text(f"format: 2\nextends: built-in\n{text}\n")
    return folder / "more.yaml"


def draft_with(folder, *cards):
    """A designer's first draft, with more cards from number 9 on. Each is given by its other fields."""
    lines = [f"    - {{number: {number}, name: N{number}, {card}}}\n" for number, card in enumerate(cards, 9)]
    (folder / "draft.yaml").write_text((ROOT / "tests/cases/first-draft.yaml").read_text() + "".join(lines))
    return folder / "draft.yaml"


def with_card(number):
    """The body of an expansion that adds a Sprawlopolis card."""
    rule = "rule: fullest-lines, points: {row: 1, column: 1}, text: '{row} a row, {column} a column.'"
    card = f"number: {number}, face: Cns P / Ins Res, name: Extra, {rule}, example: {{grid: P P, points: 3}}"
    return f"sprawlopolis: {{cards: [{{{card}}}]}}"
