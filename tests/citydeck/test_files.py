"""A failed write leaves the earlier output whole, and nothing else behind."""

import errno
import os

import pytest

from tests.helpers import run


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
    assert {path.name: path.read_bytes() for path in here.iterdir()} == {"urbo.pdf": b"earlier"}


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
