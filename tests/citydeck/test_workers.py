"""With real processes, which the tests start and kill."""

import multiprocessing
import operator
import os
import socket
import subprocess
import sys
import time
from functools import partial

import pytest
from werkzeug.exceptions import InternalServerError

from citydeck import workers
from citydeck.page.workers import run_in_process
from citydeck.workers import map_on_cores
from scorer.errors import CitydeckError
from scorer.languages import catalogue
from tests.helpers import ROOT, run

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 2)
    yield
    assert multiprocessing.active_children() == []


def call_all(*jobs):
    return map_on_cores(operator.call, jobs)


def test_answers_come_in_order_though_the_first_comes_last():
    jobs = [partial(time.sleep, 0.5), *(partial(abs, -number) for number in range(5))]
    assert [*call_all(*jobs)] == [None, 0, 1, 2, 3, 4]


def test_an_answer_comes_before_later_tasks_are_done():
    answers = call_all(os.getpid, *[partial(time.sleep, 600)] * 10_000)
    assert next(answers) != os.getpid()
    answers.close()


def test_workers_speak_our_language(monkeypatch):
    monkeypatch.setattr(catalogue, "_spoken", catalogue.shipped("de"))
    assert [language.code for language in call_all(catalogue.spoken, catalogue.spoken)] == ["de", "de"]


def test_an_error_in_a_worker_is_raised_here():
    with pytest.raises(ValueError, match="seven"):
        [*call_all(int, partial(int, "seven"))]


def test_a_death_is_seen_while_another_worker_is_busy():
    with pytest.raises(CitydeckError, match="was stopped"):
        [*call_all(partial(time.sleep, 600), partial(os._exit, 1))]


@pytest.mark.parametrize("job", [partial(os._exit, 1), partial(int, "seven")])
def test_a_slow_job_that_dies_or_fails_is_the_servers_fault(job):
    with pytest.raises(InternalServerError):
        run_in_process(job)


@pytest.mark.parametrize("moment", ["set_up", "start", "answer"])
def test_a_killed_worker_ends_a_playtest_with_an_error(monkeypatch, moment):
    go_on = getattr(workers.Worker, moment)

    def kill_first(worker, *arguments):
        worker._process.kill()
        worker._process.join()
        return go_on(worker, *arguments)

    monkeypatch.setattr(workers.Worker, moment, kill_first)
    result = run("playtest", "urbo", "--games", 1_000_000)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "was stopped" in result.stderr


def test_there_are_no_more_workers_than_windows_can_wait_for(monkeypatch):
    counts = []
    monkeypatch.setattr(workers, "cores", lambda: 128)
    monkeypatch.setattr(workers, "_answers_in_order", lambda started, tasks: counts.append(len(started)) or [])
    monkeypatch.setattr(workers.Worker, "__init__", lambda worker: None)
    monkeypatch.setattr(workers.Worker, "set_up", lambda worker, work: None)
    monkeypatch.setattr(workers.Worker, "__exit__", lambda *_: None)
    [*map_on_cores(abs, range(500), most=100)]
    assert counts == [61]


def test_a_killed_parent_leaves_no_workers():
    """Each task holds a socket of this test's, which closes only when its process is gone."""
    start = """
import operator, sys
from functools import partial
from multiprocessing.connection import Client
from citydeck import workers
workers.cores = lambda: 2
job = partial(Client, ("127.0.0.1", int(sys.argv[1])), authkey=b"never answered")
[*workers.map_on_cores(operator.call, [job, job])]
"""
    with socket.create_server(("127.0.0.1", 0)) as gate:
        gate.settimeout(60)
        command = [sys.executable, "-c", start, str(gate.getsockname()[1])]
        with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as parent:
            try:
                held = [gate.accept()[0] for _ in range(2)]
            finally:
                parent.kill()
            for connection in held:
                with connection:
                    connection.settimeout(20)
                    assert connection.recv(1) == b""
            assert parent.stderr.read() == b""
