"""No file is lost: not to a failed write, and not to a flag that names the wrong one."""

import csv
import errno
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from cli import console
from tests.helpers import ROOT, example, run


@pytest.mark.parametrize(
    ("where", "failure", "code", "words"),
    [
        ("fsync", OSError(errno.ENOSPC, "No space left on device"), 2, "The disk is full"),
        ("replace", PermissionError(errno.EACCES, "Permission denied"), 2, "open in a viewer"),
        ("fsync", KeyboardInterrupt(), 130, "interrupted"),
    ],
)
def test_failures(here, monkeypatch, where, failure, code, words):
    def fail(*arguments):
        raise failure

    (here / "urbo.pdf").write_bytes(b"earlier")
    monkeypatch.setattr(os, where, fail)
    result = run("print", "urbo", "--select", 1, "--out", ".")
    assert (result.exit_code, words in result.stderr) == (code, True)
    assert {(path.name, path.read_bytes()) for path in here.rglob("*.*")} == {("urbo.pdf", b"earlier")}


def test_pictures_are_replaced_together_or_not_at_all(here):
    (here / "urbo" / "02-back.png").mkdir(parents=True)
    (here / "urbo" / "01-front.png").write_bytes(b"earlier")
    assert run("print", "urbo", "--select", "1-2", "--format", "png", "--dpi", 20, "--out", ".").exit_code == 2
    assert sorted(path.name for path in (here / "urbo").iterdir()) == ["01-front.png", "02-back.png"]
    assert (here / "urbo" / "01-front.png").read_bytes() == b"earlier"


def test_an_output_never_replaces_its_source(here):
    (here / "city.txt").write_text("P # mine")
    assert "would overwrite a source" in run("score", "city.txt", "--save-city", "./city.txt").stderr
    assert (here / "city.txt").read_text() == "P # mine"


URBO = ROOT / "examples/urbo.txt"
OUTPUTS = {
    "mine.txt": ("score", URBO, "--save-city", "mine.txt"),
    "mine.pdf": ("verify", URBO, "--sheet", "mine.pdf"),
    "mine.jpg": ("score", ROOT / "tests/cases/marks-v1.jpg", "--overlay", "mine.jpg"),
    "blank.pdf": ("sheet", "urbo", "--out", "blank.pdf"),
    "scale.pdf": ("calibrate", "--out", "scale.pdf"),
    "urbo.pdf": ("print", "urbo", "--select", 1, "--out", "."),
    "cards.yml": ("cards", "export", "cards.yml", "--force"),
}


def kept(folder):
    return sorted(path.read_bytes() for path in folder.glob("citydeck-kept/*"))


@pytest.mark.slow
@pytest.mark.parametrize("name", OUTPUTS)
def test_a_file_that_is_not_ours_or_was_edited_is_kept_and_a_read_only_one_refused(here, name):
    path = here / name
    path.write_bytes(b"precious")
    first = run(*OUTPUTS[name])
    assert (first.exit_code, f"citydeck-kept/{name}" in first.stderr, kept(here)) == (0, True, [b"precious"])
    edited = path.read_bytes() + b"# edited"
    path.write_bytes(edited)
    assert (run(*OUTPUTS[name]).exit_code, kept(here)) == (0, sorted([b"precious", edited]))
    path.write_bytes(b"locked")
    path.chmod(0o444)
    refused = run(*OUTPUTS[name])
    assert (refused.exit_code, "read-only" in refused.stderr, path.read_bytes()) == (2, True, b"locked")


def test_our_own_output_is_simply_replaced_and_release_1s_is_no_obstacle(here):
    for game in "urbo", "rome":
        assert run("score", "-", "--sheet", "a.pdf", "--csv", "a.csv", stdin=example(game)).exit_code == 0
    assert kept(here) == []
    shutil.copy(ROOT / "tests/cases/release-1/sheet-urbo.pdf", "old.pdf")
    (here / "old.csv").write_text('"source","game","title","date","verdict","player"\n', "utf-8-sig")
    assert (run("score", URBO, "--sheet", "old.pdf", "--csv", "old.csv").exit_code, len(kept(here))) == (0, 2)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("verify --csv ada.csv ben.csv", "may be somebody's entry"),
        ("verify . --csv ada.csv", "would overwrite a source"),
        ("score ada.csv --cards mine.yaml --save-city mine.yaml", "a file that this command uses"),
        ("sheet urbo --cards mine.yaml --out mine.yaml", "a file that this command uses"),
        ("score ada.csv --save-city x.pdf --sheet x.pdf", "would both write"),
        ("score absent --csv results.csv", "left as it was"),
        ("score results.csv", "a table of results"),
    ],
)
def test_an_output_that_is_surely_a_slip_is_refused(here, arguments, words):
    for name in "ada.csv", "ben.csv":
        (here / name).write_text("P,Cns")
    shutil.copy(ROOT / "cards.yaml", "mine.yaml")
    run("score", "ada.csv", "--csv", "results.csv")
    before = {path: path.read_bytes() for path in here.iterdir()}
    result = run(*arguments.split())
    assert (result.exit_code, words in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in here.iterdir()} == before


def test_an_earlier_table_of_results_in_a_folder_is_skipped_with_a_note(here):
    (here / "ada.txt").write_text("players: Ada, Ben\n" + example("sprawlopolis"))
    shutil.copy(URBO, here)
    results = [run("score", ".", "--csv", name) for name in ("first.csv", "second.csv")]
    assert (results[1].exit_code, "first.csv: this is a table of results" in results[1].stderr) == (0, True)
    with open("second.csv", encoding="utf-8-sig", newline="") as file:
        assert [row[-5:-2] for row in csv.reader(file)][:3] == [
            ["players", "conditions", "difficulty"],
            ["Ada, Ben", "2, 11, 14", "normal"],
            ["Ada, Ben, Cy", "", ""],
        ]


def test_a_selection_leaves_the_whole_kit_alone(here):
    run("print", "sprawlopolis", "--out", ".")
    kit = (here / "sprawlopolis.pdf").read_bytes()
    assert "sprawlopolis-selected.pdf" in run("print", "sprawlopolis", "--select", 7, "--out", ".").stdout
    assert (here / "sprawlopolis.pdf").read_bytes() == kit
    for card in 7, 8:
        assert "again/sprawlopolis.pdf" in run("print", "sprawlopolis", "--select", card, "--out", "again").stdout


@pytest.mark.slow
def test_being_told_to_stop_leaves_no_part_files(tmp_path):
    command = [sys.executable, "-m", "cli", "print", "rome", "--format", "png", "--dpi", "600", "--out", tmp_path]
    with subprocess.Popen(command, cwd=ROOT) as process:
        while process.poll() is None and not any(tmp_path.rglob("*.part")):
            time.sleep(0.02)
        process.send_signal(signal.SIGTERM)
    assert (process.returncode, [path for path in tmp_path.rglob("*") if path.is_file()]) == (143, [])


def test_on_windows_brackets_are_no_pattern_and_a_closed_pipe_is_known(here):
    for name in "city1.txt", "city[1].txt":
        (here / name).touch()
    assert console.expanded(["city[1].txt", "city[1]*", "c*.txt", "no*"]) == [
        *("city[1].txt", "city[1].txt", "city1.txt", "city[1].txt", "no*")
    ]
    invalid = OSError(errno.EINVAL, "Invalid argument")
    assert [console.is_closed_pipe(invalid, system) for system in ("nt", "posix")] == [True, False]
