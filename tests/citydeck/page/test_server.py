import http.client
import io
import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from multiprocessing.connection import Client
from urllib.parse import urlsplit

import numpy as np
import pytest
import zxingcpp
from PIL import Image
from werkzeug.exceptions import GatewayTimeout, ServiceUnavailable

from citydeck.page import app, entries, server, workers
from scorer.database.load import load
from tests.helpers import ROOT, run

EMPTY = {"game": "sprawlopolis", "keys": {}, "grid": {}, "players": []}
TABLE = {"entry": EMPTY | {"grid": {"1,1": "P"}}}


@pytest.fixture(scope="module")
def client():
    return app.create_app(load()).test_client()


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        None,
        [],
        {"entry": 3},
        {"entry": {}},
        {"entry": EMPTY | {"game": 1}},
        {"entry": EMPTY | {"grid": {"x": "P"}}},
        {"entry": EMPTY | {"play": {"moves": 3}}},
    ],
)
def test_a_malformed_table_is_refused(client, body):
    response = client.post("/api/score", data=json.dumps(body), content_type="application/json")
    assert (response.status_code, "error" in response.json) == (400, True)


def test_caps_on_size(client):
    assert client.post("/api/score", json={"entry": "x" * app.TABLE_BYTES}).status_code == 413
    far_apart = {"entry": EMPTY | {"grid": {"1,1": "P", "999999,999999": "P"}}}
    assert "limit" in client.post("/api/score", json=far_apart).json["error"]


def test_an_upload_past_the_cap_is_refused_before_it_is_sent(address):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=30)
    connection.request("POST", "/api/read", headers={"Content-Length": str(app.BODY_BYTES + 1)})
    assert connection.getresponse().status == 413
    connection.close()


@pytest.mark.parametrize("path", ["/art/rome/zebra.png", "/art/chess/P.png", "/kit/en/a4/chess.pdf"])
def test_unknown_things_are_not_found(client, path):
    assert client.get(path).status_code == 404


def test_a_thumbnail_shows_its_zones_colour_and_its_road(client):
    picture = Image.open(io.BytesIO(client.get("/art/sprawlopolis/bold/Cne.png").data)).convert("RGB")
    width, height = picture.size
    middles = (width // 2, 2), (width - 3, height // 2), (width // 2, height - 3), (2, height // 2)
    road, blue = (0x3D, 0x42, 0x4B), (0x5F, 0xA8, 0xDD)
    assert [picture.getpixel(spot) for spot in middles] == [road, road, blue, blue]


def test_a_slip_and_an_unreadable_cell_have_a_look_too(client):
    entry = {"game": "sprawlopolis", "keys": {}, "grid": {"1,1": "C", "1,2": "Pew", "1,3": "zebra"}, "players": []}
    answer = client.post("/api/score", json={"entry": entry}).json
    assert [tile["label"] for tile in answer["tiles"].values()] == ["road?", "road?", "zebra"]
    assert "not a block" in answer["lacking"]


def test_a_score_is_bounded_however_many_temples_there_are(client):
    def temples(rows, columns):
        grid = {f"{row},{column}": "janus" for row in range(rows) for column in range(columns)}
        return client.post(
            "/api/score",
            json={"entry": EMPTY | {"game": "rome", "players": [{"name": "A", "keys": {}, "grid": grid}]}},
        )

    assert "limit of 300 cells" in temples(50, 50).json["error"]
    largest = temples(5, entries.CELLS // 5)
    assert largest.status_code == 200
    assert len(largest.data) < 2_000_000


def test_a_job_past_its_time_is_stopped():
    with pytest.raises(GatewayTimeout):
        workers.run_in_process(partial(time.sleep, 600), seconds=0.2)


@pytest.mark.slow
def test_slow_jobs_stall_nothing_else(client):
    """Each job waits on a socket that this test holds, and so is slow for exactly as long as needed."""
    with socket.create_server(("127.0.0.1", 0)) as gate, ThreadPoolExecutor(workers.WORKERS) as pool:
        gate.settimeout(60)
        job = partial(Client, gate.getsockname(), authkey=b"never answered")
        jobs = [pool.submit(workers.run_in_process, job) for _ in range(workers.WORKERS)]
        held = [gate.accept()[0] for _ in jobs]
        assert client.post("/api/score", json=TABLE).json["report"]["results"][0]["total"] == 1
        with pytest.raises(ServiceUnavailable):
            workers.run_in_process(int)
        assert not any(job.done() for job in jobs)
        for connection in held:
            connection.close()
    assert workers.run_in_process(int) == 0


def test_it_listens_on_loopback_unless_asked(monkeypatch):
    class Stopped:
        effective_port = 8000

        def __init__(self, application, **settings):
            pass

        def run(self):
            pass

    monkeypatch.setattr(server, "create_server", Stopped)
    monkeypatch.setattr(server, "create_app", lambda *_: None)
    monkeypatch.setattr(server, "listener", lambda host, port: nullcontext(print(f"host {host}")))
    monkeypatch.setattr(server, "lan_address", lambda: "192.0.2.7")
    assert "host 127.0.0.1" in run("serve").stdout
    shown = run("serve", "--lan").stdout
    assert "host 0.0.0.0" in shown
    assert "open to every device" in shown
    rows = [
        [c in lit for c in line] for line in shown.splitlines() if "█" in line or "▀" in line for lit in ("█▀", "█▄")
    ]
    modules = np.pad(np.array(rows, np.uint8) * 255, 2, constant_values=255).repeat(4, 0).repeat(4, 1)
    assert zxingcpp.read_barcode(modules).text == "http://192.0.2.7:8000/"


def test_a_port_in_use(address):
    result = run("serve", "--port", urlsplit(address).port)
    assert (result.exit_code, "in use" in result.stderr) == (2, True)


def test_a_stream_with_no_block_characters_still_gets_a_code():
    shown = server.qr_text("http://192.0.2.7:8000/", "cp1252").encode("cp1252")
    modules = np.array([[sign == ord("#") for sign in line[::2]] for line in shown.splitlines()], np.uint8) * 255
    assert zxingcpp.read_barcode(modules.repeat(4, 0).repeat(4, 1)).text == "http://192.0.2.7:8000/"


@pytest.mark.parametrize("windows", [False, True])
def test_on_windows_waitress_cannot_share_the_port(monkeypatch, windows):
    monkeypatch.setattr(server, "_WINDOWS", windows)
    with server.listener("127.0.0.1", 0) as listening:
        waitress = server.create_server(lambda *_: [], sockets=[listening], threads=0)
        assert bool(listening.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) != windows
        waitress.close()


def test_an_idle_connection_closes_at_its_limit_not_at_a_later_sweep():
    """With a limit of 1 second, Waitress's own sweep would come only after 30."""
    start = """
from citydeck.page import server
server.IDLE_SECONDS, server.create_app = 1, lambda *_: id
server.run(0, False, None, None)
"""
    with subprocess.Popen([sys.executable, "-c", start], cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = urlsplit(process.stdout.readline().split()[-1]).port
            with socket.create_connection(("127.0.0.1", port), timeout=20) as idle:
                assert idle.recv(1) == b""
        finally:
            process.terminate()


@pytest.mark.slow
def test_sigterm_leaves_no_worker():
    """The job holds a socket of this test's, which closes only when its process is gone."""
    start = """
import sys, threading
from functools import partial
from multiprocessing.connection import Client
from citydeck.page import server, workers
job = partial(Client, ("127.0.0.1", int(sys.argv[1])), authkey=b"never answered")
server.create_app = lambda *_: id
server.announce = lambda *_: threading.Thread(target=workers.run_in_process, args=(job, 600), daemon=True).start()
server.run(0, False, None, None)
"""
    with socket.create_server(("127.0.0.1", 0)) as gate:
        gate.settimeout(60)
        with subprocess.Popen([sys.executable, "-c", start, str(gate.getsockname()[1])], cwd=ROOT) as process:
            with gate.accept()[0] as held:
                process.terminate()
                held.settimeout(20)
                assert held.recv(1) == b""
            assert process.wait(20) == 0
