"""The manual says what the product does."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
import typer

import citydeck
from citydeck import log_file
from cli.main import app
from scorer import limits, table
from scorer.database import load, workbook
from scorer.formats import code, deals, log
from scorer.languages import files
from scorer.opolis import faces
from scorer.opolis.conditions import RULES
from tests.helpers import ROOT, run

PAGES = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def fenced(kind, *pages):
    return [block for page in pages or PAGES for block in re.findall(rf"```{kind}\n(.*?)```", PAGES[page], re.DOTALL)]


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if fenced("sh", page)])
def test_the_commands_run(here, monkeypatch, page):
    shutil.copytree(ROOT / "examples", "examples")
    served = []
    monkeypatch.setattr("citydeck.page.server.run", lambda *options: served.append(options))  # It has tests of its own.
    for line in "".join(fenced("sh", page)).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if program == "citydeck":
            plays_long = (arguments[0] == "playtest" or arguments[:2] == ["cards", "new"]) and "--games" not in line
            arguments += ["--games", 6] * plays_long
            assert run(*arguments, *["--time-limit", 60] * (arguments[0] == "verify")).exit_code == 0, line
        elif arguments[0] == "run.py":
            subprocess.run([sys.executable, ROOT / "run.py", *arguments[1:]], check=True)
            assert (here / line.split()[-1]).read_bytes().startswith(b"%PDF")
        else:
            assert line.startswith("python3 check.py")
            assert "python3 check.py" in (ROOT / ".ci/run").read_text()


@pytest.mark.parametrize("page", ["scoring.md", "club.md"])
def test_the_opening_example_shows_real_output(here, page):
    shutil.copytree(ROOT / "examples", "examples")
    for line in fenced("sh", page)[0].splitlines():
        arguments = shlex.split(line)[1:]
        output = run(*arguments, *["--time-limit", 60] * (arguments[0] != "deal")).stdout
    assert set(fenced("text", page)[0].splitlines()) - {"  …"} <= set(output.splitlines())


def test_the_city_files_read_and_the_python_runs(monkeypatch, capsys):
    assert len([citydeck.score(text) for text in fenced("city")]) == 4
    monkeypatch.chdir(ROOT)
    exec(*fenced("python"), {})
    assert capsys.readouterr().out.endswith("wrong-claim\n")


def flags(command):
    inner = [command.get_command(None, name) for name in getattr(command, "list_commands", lambda _: [])(None)]
    own = {name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)}
    return {name for name in own if name.startswith("--")}.union(*map(flags, inner))


def test_the_documented_flags_are_the_real_ones():
    real = flags(typer.main.get_command(app)) | {"--help"}
    assert set(re.findall(r"--[a-z][a-z-]+", PAGES["commands.md"] + PAGES["printing.md"])) == real


def test_the_documented_limits_are_the_real_ones():
    rows = re.findall(r"\| ([\d,]+)( MB)? \| `(\w+)` \|", PAGES["commands.md"])
    documented = {name: int(number.replace(",", "")) * (limits.MB if unit else 1) for number, unit, name in rows}
    assert documented == {name: value for name, value in vars(limits).items() if name.isupper() and name != "MB"}


def test_the_documented_versions_are_the_real_ones():
    documented = dict(re.findall(r"(?m)^\| \[(.*?)\]\(.*?\) \| (\d+) \|", PAGES["formats.md"]))
    real = {
        "City file": table.FORMAT,
        "Result code": code.VERSION,
        "Card database": load.FORMAT,
        "Card workbook": workbook.FORMAT,
        "Filled faces": faces.VERSION,
        "Language file": files.FORMAT,
        "Seed to deal": deals.VERSION,
        "Log export": log.VERSION,
        "Log file": log_file.VERSION,
    }
    assert {name: int(documented[name]) for name in real} == real


def test_every_problem_and_named_rule_is_documented():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("scorer/**/*.py"))
    problems = set(re.findall(r'problem\(\s*"(?:[a-z]+\.)?([a-z-]+)"', source))
    assert len(problems) > 20
    assert problems <= set(re.findall("`([a-z-]+)`", PAGES["commands.md"]))
    assert RULES.keys() <= set(re.findall("`([a-z-]+)`", PAGES["rulesets.md"]))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (ROOT if page == "README.md" else ROOT / "docs") / (target or page)
        assert path.exists(), target
        if anchor:
            headings = re.findall("(?m)^#+ (.*)", PAGES[path.name])
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
