"""Two logs add, correct, remove and restore plays, and exchange new and old exports, in any order.

The model knows which game each play really is, which the logs must work out from the tables.
"""

import json
import random
import shlex
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citydeck.page.answers import QUESTIONS
from citydeck.page.request import Request
from scorer.database.load import load
from tests.helpers import run

TABLES, DAYS = (1000, 2000, 3000), ("2026-10-03", "2026-10-04")
ACTIONS = ("add", "add", "again", "correct", "correct", "remove", "restore", "export", "import", "send")


def text_of(table, day, turned):
    """A Rome table that is known by its coins."""
    city = "R2\nfarm" if turned else "farm R2"
    return f"game: rome\n{f'date: {day}' if day else ''}\nplayer: Ada\ncoins: {table}\n{city}"


class Computer:
    def __init__(self, folder):
        self.log, self.file = ["log", "--log", Path(folder, "log.sqlite")], Path(folder, "log.json")

    def add(self, text, again=False, corrects=None):
        flags = ["--again"] if again else ["--replace", corrects] if corrects else []
        assert run(*self.log, "add", "-", *flags, stdin=text).exit_code == 0

    def remove(self, id):
        return shlex.split(run(*self.log, "remove", id).stdout.partition(": citydeck ")[2])

    def restore(self, command):
        assert run(*command).exit_code == 0

    def export(self):
        self.file.unlink(missing_ok=True)
        run(*self.log, "export", self.file)
        return self.file.read_text()

    def take(self, export):
        self.file.write_text(export)
        assert run(*self.log, "import", self.file).exit_code == 0


class Answers:
    """The page's Python, with a dict for the browser's storage."""

    def __init__(self):
        self.records = {}

    def ask(self, question, values=None, file=None, **more):
        file = file or json.dumps({"log": dict(sorted(self.records.items())), **more})
        return json.loads(json.dumps(QUESTIONS[question].answer(Request(values or {}, load(), file.encode()))))

    def add(self, text, again=False, corrects=None):
        entry = self.ask("read", file=text)["entry"]
        play = self.ask("logged", {"entry": entry, "today": DAYS[0], "again": again, "corrects": corrects})["play"]
        self.records[play["id"]] = play

    def remove(self, id):
        return self.records.pop(id)

    def restore(self, play):
        self.records |= {play["id"]: play for play in self.ask("log-restore", removed={play["id"]: play})["plays"]}

    def export(self):
        return self.ask("log-export")["text"]

    def take(self, export):
        incoming = {play["id"]: play for play in self.ask("log-import", file=export)["plays"]}
        self.records |= {play["id"]: play for play in self.ask("log-merge", incoming=incoming)["plays"]}


class Browser:
    """The page's own modules, and its real storage."""

    def __init__(self, phone):
        self.phone = phone

    def call(self, body, *arguments):
        modules = ["answers/ask", "league/adding", "league/logged", "state/opening", "state/tables"]
        load_all = f"Promise.all({modules}.map((name) => import(`./static/${{name}}.js`)))"
        script = f"async (given) => {{ const page = Object.assign({{}}, ...(await {load_all})); {body} }}"
        return self.phone.page.evaluate(script, [*arguments])

    def add(self, text, again=False, corrects=None):
        body = """const { entry } = await page.ask("read", {}, new Blob([given[0]]));
            const table = await page.tableFor(entry, () => true);
            page.link(table, "play", given[2] ?? undefined);
            await page.toLog(table, { again: given[1] });"""
        self.call(body, text, again, corrects)

    def remove(self, id):
        return self.call("const play = page.log.get(given[0]); page.removePlay(play.id, 'A play'); return play", id)

    def restore(self, play):
        self.call("await page.restore(given[0])", play)

    def export(self):
        return self.call("return (await page.ask('log-export', {}, page.logFile())).text")

    def take(self, export):
        self.call("await page.merge((await page.ask('log-import', {}, new Blob(given))).plays)", export)


def plays_of(log):
    return {play["id"]: play for play in json.loads(log.export())["games"]}


class Held(NamedTuple):
    """What a log should hold of one game."""

    coins: int
    day: str
    corrected: int = 0  # When, by the model's clock.
    id: str | None = None


class Device:
    """A log, and what it should hold, by game. A game is its first table, and a number if it repeats that table."""

    def __init__(self, log):
        self.log, self.games, self.exports = log, {}, []

    def export(self):
        self.exports.append((self.log.export(), dict(self.games)))
        return self.exports[-1]

    def take(self, export, games):
        self.log.take(export)
        for game, theirs in games.items():
            own = self.games.setdefault(game, theirs)
            if theirs.corrected > own.corrected:
                self.games[game] = theirs._replace(id=own.id)
        self.check()

    def check(self):
        """Each game is there once, with its latest table, and keeps its id."""
        plays = plays_of(self.log)
        for game, held in self.games.items():
            if held.id is None:
                [new] = plays.keys() - {other.id for other in self.games.values()}
                self.games[game] = held._replace(id=new)
        found = {id: (play["totals"]["Ada"], play["date"]) for id, play in plays.items()}
        assert found == {held.id: (held.coins, held.day) for held in self.games.values()}


def play_out(logs, steps):
    devices, clock = [*map(Device, logs)], count(1)
    for action, side, table, day, turned, pick in steps:
        device, other = devices[side], devices[1 - side]
        log, games = device.log, device.games
        game = [*games][pick % len(games)] if games else None
        is_there = any(held.coins == table for held in games.values())
        if action == "add" and (is_there or all(first != table for first, _ in games)):
            log.add(text_of(table, day, turned))
            if not is_there:
                games[table, 0] = Held(table, day)
        elif action == "again" and is_there:
            log.add(text_of(table, day, turned), again=True)
            games[table, next(clock)] = Held(table, day)
        elif action == "correct" and game:
            time.sleep(0.002)  # Two devices order their corrections by the millisecond.
            now = next(clock)
            games[game] = games[game]._replace(coins=game[0] + now, corrected=now)
            log.add(text_of(games[game].coins, None, turned), corrects=games[game].id)
        elif action == "remove" and game:
            log.remove(games.pop(game).id)
        elif action == "restore" and game:
            before = plays_of(log)
            log.restore(log.remove(games[game].id))
            assert plays_of(log) == before
        elif action == "export":
            device.export()
        elif action == "import" and (exports := other.exports + device.exports):
            device.take(*exports[pick % len(exports)])
        elif action == "send":
            device.take(*other.export())
        device.check()
    crossing = [device.export() for device in devices]
    for device, export in zip(devices, reversed(crossing), strict=True):
        device.take(*export)
    one, other = (sorted(play["totals"]["Ada"] for play in plays_of(log).values()) for log in logs)
    assert one == other


CHOICES = ACTIONS, (0, 1), TABLES, DAYS, (False, True), range(6)
STEPS = st.lists(st.tuples(*map(st.sampled_from, CHOICES)), min_size=10, max_size=30)


@given(STEPS)
def test_between_two_pages_answers(steps):
    play_out([Answers(), Answers()], steps)


@settings(max_examples=max(3, settings().max_examples // 6))
@given(STEPS)
def test_between_the_command_and_the_pages_answers(steps):
    with tempfile.TemporaryDirectory() as folder:
        play_out([Computer(folder), Answers()], steps)


@pytest.mark.parametrize("phone", ["by_app"], indirect=True)
def test_between_the_command_and_the_apps_storage(phone, tmp_path):
    rng = random.Random(22)
    phone.settle()
    play_out([Computer(tmp_path), Browser(phone)], [[*map(rng.choice, CHOICES)] for _ in range(40)])
    assert len(phone.stored("log")) > 1
