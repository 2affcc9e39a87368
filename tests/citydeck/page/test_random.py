"""Taps at random, with Undo, bounces and reloads."""

import json
import os
import random
import re

import pytest
from playwright.sync_api import expect

import citydeck
from tests.citydeck.page.phones import standing

SEED = os.environ.get("PAGE_SEED", "1")
# Taps one control of a kind. The two numbers choose the kind, and the control.
TAP = """async ([kind, which]) => {
  const kinds = [".cell:has(.tile), .cell:has(+ .cell .tile), [data-cell='1,1'], [data-cell='2,2']",
    ".piece", ".piece, .pad button",
    "main button:not(.cell, .piece, .brief, .actions *, #to-score, [aria-label='Remove this player']), .check input"];
  const all = kinds.map((own) => [...document.querySelectorAll(own)].filter((e) => !e.disabled))
    .filter((own) => own.length);
  const some = all[Math.floor(kind * all.length)];
  some[Math.floor(which * some.length)].click();
  await new Promise((resolve) => setTimeout(resolve, 5));
}"""


# Chooses one control of a kind, on any screen that enters, lists or removes, and brings it into view.
CHOOSE = """([kind, which]) => {
  const kinds = [".cell:has(.tile), [data-cell='1,1'], [data-cell='2,2']", ".piece", "main :is(.piece, .pad button)",
    "[data-screen=enter] button:not(.cell, .piece, .brief), #done, #to-enter",
    "[data-screen=enter] button.square",
    "#undo, #redo, #to-home, [aria-label=Back], .notice button",
    "#resume, #to-games, [data-screen=games] :is(.tables button, #bin)"];
  const usable = (control) => !control.disabled && control.checkVisibility();
  const all = kinds.map((own) => [...document.querySelectorAll(own)].filter(usable)).filter((own) => own.length);
  const some = all[Math.floor(kind * all.length)];
  const control = some[Math.floor(which * some.length)];
  control.scrollIntoView({ block: "center", inline: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2, control.matches("[data-repeats]")];
}"""
SHOWN = """async () => {
  const { currentTable } = await import("./static/state/route.js");
  return [currentTable().code, standing.innerText];
}"""


def shown(phone):
    """The table's code, and the totals in the header."""
    phone.settle()
    return tuple(phone.page.evaluate(SHOWN))


def tables(phone):
    """Each stored table's id, with whether it is in the bin, and its entry."""
    removed = [item["value"] for item in phone.stored("removed") if item["kind"] == "table"]
    return sorted(
        (table["id"], in_bin, re.sub(r'"id": "\w+"', "", json.dumps(table["entry"])))
        for in_bin, some in ((False, phone.stored("table")), (True, removed))
        for table in some
    )


def play(phone, seed, bouncing):
    """A bouncing thumb also reloads before the last tap has been answered."""
    rng, states = random.Random(seed), []
    for game in "Sprawlopolis", "Urbo", "Rome":
        phone.start(game)
        phone.tap(".dock .piece >> nth=0", *['[data-cell="1,1"]'] * (game == "Sprawlopolis"))
        for _ in range(30):
            phone.settle()
            x, y, is_stepper = phone.page.evaluate(CHOOSE, [rng.random(), rng.random()])
            phone.touch(x, y, twice=bouncing and not is_stepper)
            pause = rng.uniform(0, 300)
            if rng.random() < 0.06:
                before = tables(phone)
                phone.page.wait_for_timeout(pause) if bouncing else phone.settle()
                phone.page.reload()
                phone.settle()
                assert tables(phone) == before
        states.append([table[1:] for table in tables(phone)])
    return states


def test_doubled_taps_and_reloads_end_with_the_same_tables(phone):
    steady = play(phone, SEED, bouncing=False)
    phone.wipe()
    assert play(phone, SEED, bouncing=True) == steady
    assert len({entry for _, entry in steady[-1]}) >= 3


@pytest.mark.parametrize(
    ("phone", "game"), [("by_app", "Sprawlopolis"), ("by_server", "Urbo"), ("by_server", "Rome")], indirect=["phone"]
)
def test_the_score_is_the_command_lines_and_undo_leads_back_to_nothing(phone, game, request):
    rng = random.Random(request.node.name)
    phone.start(game)
    empty, seen = shown(phone), set()
    for spell in range(6):
        for _ in range(20):
            phone.page.evaluate(TAP, [rng.random(), rng.random()])
        if phone("#done").count():
            phone.tap("Back")
            phone.is_on("enter")
        if spell % 3 == 1 and phone("#undo").is_enabled():
            phone.tap("#undo")
        for chip in phone(".chips button").all() if game == "Urbo" else ():  # Each needs a hand, for a result.
            chip.tap()
            phone.tap("Hands", ".dock .piece >> nth=0")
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
