"""A game is added by its two folders, its cards, its phrases and a line in each list of games."""

import json
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.helpers import GAMES, ROOT

CITY = "game: pebbles\no o\no"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for package in "scorer", "pnp", "citydeck", "cli":
        shutil.copytree(ROOT / package, folder / package)
    shutil.copytree(ROOT / "tests/fourth_game", folder, dirs_exist_ok=True)
    (folder / "cards.yaml").write_bytes((ROOT / "cards.yaml").read_bytes() + b"\npebbles: {points: 5}\n")
    with (folder / "scorer/languages/en.yaml").open("a", encoding="utf-8") as catalogue:
        catalogue.write(
            "pebbles:\n  pebbles: Pebbles\n  done: You have {total}.\n  heap: 'Too many: {cells:places}.'\n"
        )
    with (folder / "pnp/games.py").open("a", encoding="utf-8") as kits:
        kits.write("from pnp.pebbles.kit import KIT\nKITS['pebbles'] = lambda: KIT\n")
    with (folder / "scorer/games.py").open("a", encoding="utf-8") as games:
        games.write("from scorer.pebbles.game import GAME\nGAMES['pebbles'] = lambda: GAME\n")
    return folder


def command(project, *arguments, stdin=None):
    arguments = [sys.executable, "-m", "cli", *map(str, arguments)]
    return subprocess.run(arguments, cwd=project, input=stdin, stdout=subprocess.PIPE, text=True, check=False).stdout


@pytest.mark.slow
def test_it_is_scored_checked_and_read_back_from_its_sheet(project):
    verified = json.loads(command(project, "verify", "-", "--json", "--sheet", "sheet.pdf", stdin=CITY))
    assert (verified["outcome"], verified["verdict"]) == ("You have 15.", "valid")
    assert json.loads(command(project, "verify", "sheet.pdf", "--json")) == verified | {"source": "sheet.pdf"}
    assert "Too many: r1c1 r1c2 r2c1 r2c2." in command(project, "verify", "-", stdin=CITY + " o")


@pytest.mark.slow
def test_it_is_entered_step_by_step_and_has_a_template(project):
    assert "You have 15." in command(project, "enter", "pebbles", stdin="o x\no o\no\n")
    template = command(project, "enter", "pebbles", "--template")
    assert json.loads(command(project, "verify", "-", "--json", stdin=template))["verdict"] == "valid"


def test_it_is_printed_and_explained(project):
    assert "pebbles.pdf: 1 card" in command(project, "print", "pebbles")
    assert "three pebbles" in command(project, "rules", "pebbles")


@pytest.mark.photo
def test_photos_of_the_other_games_still_read(project):
    assert json.loads(command(project, "score", "--json", ROOT / "tests/cases/marks-v1.jpg"))["target"] == 22


@pytest.mark.slow
def test_the_server_offers_it_beside_the_others(project):
    arguments = [sys.executable, "-m", "cli", "serve", "--port", "0"]
    with subprocess.Popen(arguments, cwd=project, stdout=subprocess.PIPE, text=True) as server:
        try:
            with urlopen(server.stdout.readline().split()[-1] + "catalogue.json") as response:
                assert [*json.load(response)["games"]] == [*GAMES, "naturopolis", "pebbles"]
        finally:
            server.terminate()
