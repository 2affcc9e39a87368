"""Starts the server, and says where it listens."""

import errno
import logging
import os
import signal
import socket
import sys
from io import StringIO
from pathlib import Path
from types import FrameType
from typing import Any

import qrcode
from waitress import create_server

from citydeck.page.app import BODY_BYTES, create_app
from citydeck.page.workers import WORKERS, stop_all
from pnp.draw.pen import Look, Pen
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import TERMINAL, Speaker

IDLE_SECONDS = 30
CONNECTIONS = 60
_WINDOWS = os.name == "nt"
_IN_USE = (errno.EADDRINUSE, 10048)  # The second is Windows' own number for it.


def lan_address() -> str | None:
    """This machine's address on its network. Aiming a UDP socket only looks up a route: nothing is sent."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # An address reserved for documentation.
        except OSError:
            return None
        return str(probe.getsockname()[0])


def qr_text(url: str, encoding: str) -> str:
    """A QR code in half blocks or, on a stream that has none, in a sign that every stream has."""
    code, blocks = qrcode.QRCode(border=2), StringIO()
    code.add_data(url)
    code.print_ascii(blocks, invert=True)
    try:
        blocks.getvalue().encode(encoding)
    except UnicodeEncodeError:
        return "\n".join("".join("  " if dark else "##" for dark in row) for row in code.get_matrix())
    return blocks.getvalue().rstrip("\n")


def announce(port: int, lan: bool) -> None:
    say = Speaker(TERMINAL).say
    print(say("command.page-at", url=f"http://127.0.0.1:{port}/"))
    print(say("command.page-open" if lan else "command.page-private"))
    if lan and (address := lan_address()):
        url = f"http://{address}:{port}/"
        print(say("command.page-on-phone", url=url), qr_text(url, sys.stdout.encoding or "ascii"), sep="\n")
    elif lan:
        print(say("command.no-network", port=port))
    print(say("command.how-to-stop"), flush=True)


class _Listener(socket.socket):
    """Waitress sets SO_REUSEADDR, with which Windows lets two servers share one port in silence."""

    def setsockopt(self, level: int, option: int, *value: Any) -> None:
        if not (_WINDOWS and (level, option) == (socket.SOL_SOCKET, socket.SO_REUSEADDR)):
            super().setsockopt(level, option, *value)


def listener(host: str, port: int) -> socket.socket:
    listening = _Listener(socket.AF_INET, socket.SOCK_STREAM)
    try:
        listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # So that a restart need not wait.
        listening.bind((host, port))
    except OSError as error:
        listening.close()
        cause = Fact("command.port-in-use") if error.errno in _IN_USE else error.strerror
        raise CitydeckError(Fact("command.cannot-listen", port=port, why=cause)) from None
    return listening


def _terminated(number: int, frame: FrameType | None) -> None:
    stop_all()
    raise SystemExit  # Waitress takes this as it does Ctrl-C.


def run(port: int, lan: bool, cards: Path | None, font: Path | None) -> None:
    Pen(Look(font=font))  # A bad font fails now, not at the first download.
    database = load(cards).check()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A page's many small pictures do queue.
    with listener("0.0.0.0" if lan else "127.0.0.1", port) as listening:
        server = create_server(
            create_app(database, font),
            sockets=[listening],
            threads=WORKERS + 6,  # Slow jobs can never hold them all.
            connection_limit=CONNECTIONS,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=1,  # An idle connection is only closed at one of these sweeps.
            max_request_body_size=BODY_BYTES + 1,
            inbuf_overflow=BODY_BYTES + 1,  # Uploads stay in memory, and never reach a temporary file.
            ident="citydeck",
        )
        before = signal.signal(signal.SIGTERM, _terminated)
        try:
            announce(int(server.effective_port), lan)
            server.run()
        finally:
            stop_all()
            signal.signal(signal.SIGTERM, before)
