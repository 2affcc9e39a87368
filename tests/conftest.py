import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The tests already run one process to a core.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each command that a test starts compiles citydeck again.
os.environ.pop("CITYDECK_LANGUAGE", None)
os.environ.pop("CITYDECK_LEARNT", None)
os.environ["LANGUAGE"] = "en"  # It outranks the rest of the machine's locale.
STRICT_WARNINGS = str(Path(__file__).parent / "strict_warnings")  # For each command that a test starts.
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (STRICT_WARNINGS, os.environ.get("PYTHONPATH"))))
settings.register_profile(
    "usual",
    derandomize=True,
    deadline=None,
    max_examples=35,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("quick", settings.get_profile("usual"), max_examples=8)
settings.register_profile("long", settings.get_profile("usual"), derandomize=False, max_examples=5000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "usual"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the tests that `check.py --quick` leaves out, where their fixtures or their folder say so."""
    for item in items:
        if {"browser", "phone", "site"}.intersection(item.fixturenames):
            item.add_marker("browser")
        if item.nodeid.startswith("tests/pnp/scan/"):
            item.add_marker("photo")


@pytest.fixture(autouse=True, scope="session")
def own_home(tmp_path_factory):
    """Tests leave nothing in the user's folders."""
    for name in "XDG_CACHE_HOME", "XDG_DATA_HOME":
        os.environ[name] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder, in a locale that uses A4."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return tmp_path
