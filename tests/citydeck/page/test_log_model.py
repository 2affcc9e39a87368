"""Plays are added, corrected, removed, exported and imported in any order. A plain list says what each log holds."""

import json
import random
import tempfile
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citydeck.page.answers import QUESTIONS
from citydeck.page.request import Request
from scorer.database.load import load
from tests.helpers import run

TABLES, DAYS = range(1, 4), ("2026-10-03", "2026-10-04")
ACTIONS = ("add", "add", "again", "correct", "remove", "send")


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
        assert run(*self.log, "remove", id).exit_code == 0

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
        del self.records[id]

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
        self.call("page.removePlay(given[0], 'A play')", id)

    def export(self):
        return self.call("return (await page.ask('log-export', {}, page.logFile())).text")

    def take(self, export):
        self.call("await page.merge((await page.ask('log-import', {}, new Blob(given))).plays)", export)


def play_out(logs, steps):
    models, clock = [[], []], count()
    for action, side, table, day, turned, pick in steps:
        log, model = logs[side], models[side]
        picked, is_known = model[pick % len(model)] if model else None, any(p["table"] == table for p in model)
        if action in ("add", "again"):
            log.add(text_of(table, day, turned), again=action == "again")
            if action == "again" or not is_known:
                model.append({"id": None, "table": table, "day": day, "again": is_known, "made": next(clock), "at": -1})
        elif action == "correct" and picked and picked["table"] != table:
            log.add(text_of(table, None, turned), corrects=picked["id"])
            picked |= {"table": table, "at": next(clock)}
        elif action == "remove" and picked:
            log.remove(picked["id"])
            model.remove(picked)
        elif action == "send":
            log.take(logs[1 - side].export())
            take_in(model, models[1 - side])
        model.sort(key=lambda play: (play["day"], play["made"]))
        plays = json.loads(log.export())["games"]
        assert [(play["totals"]["Ada"], play["date"]) for play in plays] == [(p["table"], p["day"]) for p in model]
        for play, expected in zip(plays, model, strict=True):
            expected["id"] = expected["id"] or play["id"]
            assert play["id"] == expected["id"]


def take_in(model, sent):
    """A later correction wins. A table that both logged by themselves is one play."""
    unshared = [play for play in model if play["id"] not in [other["id"] for other in sent]]
    for play in sent:
        if own := next((own for own in model if own["id"] == play["id"]), None):
            own |= play if play["at"] > own["at"] else {}
        elif not play["again"] and (twin := next((own for own in unshared if own["table"] == play["table"]), None)):
            unshared.remove(twin)
        else:
            model.append({**play})


CHOICES = ACTIONS, (0, 1), TABLES, DAYS, (False, True), range(6)


@settings(max_examples=max(3, settings().max_examples // 6))
@given(st.lists(st.tuples(*map(st.sampled_from, CHOICES)), min_size=10, max_size=25))
def test_between_the_command_and_the_pages_answers(steps):
    with tempfile.TemporaryDirectory() as folder:
        play_out([Computer(folder), Answers()], steps)


@pytest.mark.parametrize("phone", ["by_app"], indirect=True)
def test_between_the_command_and_the_apps_storage(phone, tmp_path):
    rng = random.Random(22)
    phone.settle()
    play_out([Computer(tmp_path), Browser(phone)], [[*map(rng.choice, CHOICES)] for _ in range(24)])
    assert len(phone.stored("log")) > 1
