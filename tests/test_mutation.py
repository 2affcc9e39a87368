"""Self-played tables with one forbidden change or one false claim are never valid, in any form."""

import random
import re
from functools import cache

import pypdfium2
import pytest

import citydeck
from benchmarks.simulate.sprawlopolis import deal
from scorer.database.load import load
from scorer.formats.city_file import Stanza, city_text
from scorer.grid import beside, extent
from scorer.reading.tables import read_text
from tests.helpers import deck_of, run, self_played
from tests.paper import text_of

SEEDS = range(3)


@cache
def played(game, seed):
    if game == "sprawlopolis":
        return deal(deck_of(game), seed, pairing="retail").text("retail")
    return self_played(game, 2 + seed % 3, seed)


class Table:
    """A table's keys and grids, to change."""

    def __init__(self, game, seed):
        self.rng, text = random.Random(seed), played(game, seed)
        self.scored = citydeck.score(text)
        self.stanzas = [Stanza(dict(keys), dict(grid)) for keys, grid in read_text(text, load()).stanzas]
        at = self.rng.randrange(len(self.scored["results"]))
        self.result, self.head = self.scored["results"][at], self.stanzas[0].keys
        self.keys, own = self.stanzas[at + (len(self.stanzas) > 1)]
        self.grid = own or self.stanzas[0].grid
        self.slip = self.rng.choice([-10, -1, 1, 2])

    def change(self, pattern, new):
        cell = self.rng.choice([cell for cell, text in sorted(self.grid.items()) if re.fullmatch(pattern, text)])
        self.grid[cell] = re.sub(pattern, new, self.grid[cell], count=1)

    def add(self, text, below):
        row, column = max(self.grid)
        self.grid[row + below, column] = text

    @property
    def text(self):
        return city_text(self.stanzas)


def false_total(table):
    table.keys["claim"] = str(table.result["total"] + table.slip)


def false_line(table):
    line = table.rng.choice(table.result["lines"])
    table.keys[f"claim {line['id']}"] = str(line["points"] + table.slip)


def false_winner(table):
    table.head["winner"] = next(
        r["player"] for r in table.scored["results"] if [r["player"]] != table.scored["winners"]
    )


def mismatch(table):
    cell = table.rng.choice(sorted(table.grid))
    use, level = next(table.grid[other] for other in beside(cell) if other in table.grid)
    table.grid[cell] = f"{'C' if use == 'P' else 'P'}{int(level) % 6 + 1}"


def fifth_column(table):
    row, column = min(table.grid, key=lambda cell: cell[::-1])
    table.grid.update({(row, at): table.grid.get((row, at), "R3") for at in range(column, column + 5)})


def two_aqueducts(table):
    row = table.rng.choice(extent(table.grid)[0])
    table.grid.update({(row, 1): "aqueduct", (row, 2): "aqueduct"})


def more(key, by):
    return lambda table: table.keys.update({key: str(int(table.keys.get(key, 0)) + by)})


def longer(key, text):
    return lambda table: table.keys.update({key: f"{table.keys[key].replace('none', '')} {text}"})


def fourth_condition(table):
    table.head["conditions"] += next(
        f", {n}" for n in range(1, 19) if str(n) not in table.head["conditions"].split(", ")
    )


def only_one_card(table):
    table.grid.clear()
    table.grid[1, 1] = "R1"
    del table.head["last"]


CLAIMS = {"false total": false_total, "false line": false_line}
MUTATIONS = {
    "sprawlopolis": {
        **CLAIMS,
        "a road on a park": lambda table: table.change("P", "Pew"),
        "no road": lambda table: table.change("([CIR])..", r"\1"),
        "a block apart": lambda table: table.add("P", 2),
        "a block too many": lambda table: table.add("P", 1),
        "two conditions": lambda table: table.head.update(conditions=table.head["conditions"].partition(", ")[2]),
        "four conditions": fourth_condition,
        "every block a park": lambda table: table.grid.update(dict.fromkeys(table.grid, "P")),
    },
    "urbo": {
        **CLAIMS,
        "false winner": false_winner,
        "a mismatch": mismatch,
        "a card apart": lambda table: table.add(table.grid[max(table.grid)], 2),
        "a third copy": longer("hand", "S3 S3 S3"),
        "a changed amount": longer("hand", "P1$1"),
        "a city too small": only_one_card,
    },
    "rome": {
        **CLAIMS,
        "false winner": false_winner,
        "a fifth column": fifth_column,
        "two aqueducts in a row": two_aqueducts,
        "a building apart": lambda table: table.add("R3", 2),
        "two more farms": lambda table: [table.change("(?!farm).+", "farm") for _ in range(2)],
        "a counted temple": lambda table: table.change(".+", "vesta=50"),
        "a retail temple": lambda table: table.change(".+", "temple=9"),
        "aqueduct points": more("aqueduct points", 41),
        "more tokens": more("influence tokens", 2),
        "another influence card": longer("influence cards", "14"),
    },
}


def chat(text, rng):
    """Each key is a message of its own, in one of the ways that chats show them."""
    ways = "[25/12/2026, 19:03:11] Eve: {}", "25.12.26, 19:03 - Eve: {}", "• {}", "👉 {}", "**{}**", "{} (edited)"
    return "\n".join(rng.choice(ways).format(line) if ": " in line else line for line in text.splitlines())


def beside_its_code(text, rng):
    """The claims stand in the mail, and the rest in the code."""
    is_claim = re.compile("claim|winner").match
    bare = "\n".join(line for line in text.splitlines() if not is_claim(line))
    said = "\n".join(line for line in text.splitlines() if is_claim(line) or line.startswith("player:"))
    return f"Hi all,\n{chat(said, rng)}\nhttp://localhost/#{citydeck.score(bare)['code']}.\nCheers"


def verdicts(text, seed, folder, scanned):
    """A sheet is slow to read back. Unless it is `scanned`, it need only carry the code that is checked here."""
    rng = random.Random(seed)
    forms = [text, chat(text, rng), citydeck.score(text)["code"], beside_its_code(text, rng)]
    if seed == SEEDS[0]:
        assert run("score", "-", "--sheet", folder / "sheet.pdf", stdin=text).exit_code == 0
        assert forms[2] in text_of(*pypdfium2.PdfDocument(folder / "sheet.pdf")).replace(" ", "")
        forms += [folder / "sheet.pdf"] if scanned else []
    return {citydeck.verify(form, time_limit=60)["verdict"] for form in forms}


@pytest.mark.slow
@pytest.mark.parametrize("game", MUTATIONS)
def test_an_honest_table_is_valid_in_every_form(tmp_path, game):
    for seed in SEEDS:
        table = Table(game, seed)
        table.slip = 0
        false_total(table)
        assert verdicts(table.text, seed, tmp_path, scanned=True) == {"valid"}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "name"), [(game, name) for game in MUTATIONS for name in MUTATIONS[game]])
def test_a_changed_one_never_is(tmp_path, game, name):
    for seed in SEEDS:
        table = Table(game, seed)
        MUTATIONS[game][name](table)
        found = verdicts(table.text, seed, tmp_path, scanned=name == "false total" or name.endswith("apart"))
        assert found == {"wrong-claim" if name.startswith("false") else "illegal"}
