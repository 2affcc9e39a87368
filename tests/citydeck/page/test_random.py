"""Taps at random, with Undo and reloads."""

import random

import pytest
from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.phones import standing

# Taps one control of a kind. The two numbers choose the kind, and the control.
TAP = """async ([kind, which]) => {
  const kinds = [".cell:has(.tile), .cell:has(+ .cell .tile), [data-cell='1,1'], [data-cell='2,2']",
    ".piece", ".piece, .pad button",
    "main button:not(.cell, .piece, .brief, [aria-label='Remove this player']), .check input"];
  const all = kinds.map((own) => [...document.querySelectorAll(own)].filter((e) => !e.disabled))
    .filter((own) => own.length);
  const some = all[Math.floor(kind * all.length)];
  some[Math.floor(which * some.length)].click();
  await new Promise((resolve) => setTimeout(resolve, 5));
}"""


def shown(phone):
    """The code in the link, and the totals in the bar."""
    phone.tap("#to-share")
    phone.settle()
    link, totals = phone("#link").input_value(), phone("#standing").inner_text()
    phone.page.go_back()
    phone.is_on("enter")
    return link.partition("#")[2], totals


@pytest.mark.parametrize("game", ["Sprawlopolis", "Urbo", "Rome"])
def test_the_score_is_the_command_lines_and_undo_leads_back_to_nothing(phone, game, request):
    rng = random.Random(request.node.name)
    phone.start(game)
    empty, seen = shown(phone), set()
    for spell in range(6):
        for _ in range(20):
            phone.page.evaluate(TAP, [rng.random(), rng.random()])
        if phone("#done").count():
            phone.tap("#done")
            phone.is_on("enter")
        if spell % 3 == 1 and phone("#undo").is_enabled():
            phone.tap("#undo")
        code, totals = shown(phone)
        if spell % 3 == 2:
            phone.page.reload()
            assert shown(phone) == (code, totals)
        try:
            scored = citydeck.score(code)
        except citydeck.CitydeckError:
            assert totals == "–"
            continue
        seen.add(code)
        assert totals == standing(scored)
        if game == "Sprawlopolis":
            assert cells_shown(phone) == cells_in(scored["city"])
    assert len(seen) >= 3
    phone.page.evaluate("async () => { while (!undo.disabled) await undo.click(); }")
    assert shown(phone) == empty
    expect(phone(".cell .tile, .hand .tile")).to_have_count(0)


def cells_shown(phone):
    """By the labels that a screen reader hears, and the pictures."""
    read = "(all) => all.map((e) => [...e.ariaLabel.match(/\\d+/g).map(Number), e.querySelector('img').src])"
    return {(r, c): src.split("/")[-1][:-4] for r, c, src in phone(".cell:has(img)").evaluate_all(read)}


def cells_in(city):
    rows = [line.split() for line in city.split("\n\n")[1].splitlines()]
    return {(r, c): word for r, row in enumerate(rows, 1) for c, word in enumerate(row, 1) if word != "."}
