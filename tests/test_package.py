import json
import os
import subprocess
import sys
import zipfile

import pytest

import citydeck
from tests.helpers import ROOT


def test_the_public_names():
    assert citydeck.__all__ == ["CitydeckError", "score", "verify"]


@pytest.mark.photo
def test_the_wheel_prints_and_scores_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    assert python("-c", "from scorer.database.load import *; print(builtin_path())").startswith(str(tmp_path))
    assert "18 cards" in python("-m", "cli", "print", "sprawlopolis")
    assert json.loads(python("-m", "cli", "score", "--json", ROOT / "examples/simulated-photo.jpg"))["target"] == 27
    assert (tmp_path / "site/citydeck/page/static/index.html").exists()
