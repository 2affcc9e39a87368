"""Starts the server, and says where it listens."""

import errno
import logging
import socket
from pathlib import Path

import qrcode
from waitress import create_server

from citydeck.page.app import create_app
from citydeck.page.catalogue import UPLOAD_BYTES
from citydeck.page.workers import WORKERS
from pnp.draw.pen import Look, Pen
from scorer.database.load import load
from scorer.errors import CitydeckError

IDLE_SECONDS = 30
CONNECTIONS = 60


def lan_address() -> str | None:
    """This machine's address on its network. Aiming a UDP socket only looks up a route: nothing is sent."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # An address reserved for documentation.
        except OSError:
            return None
        return str(probe.getsockname()[0])


def announce(port: int, lan: bool) -> None:
    print(f"The table page is at http://127.0.0.1:{port}/")
    if not lan:
        print("Only this computer can open it. Add --lan to open it to phones in the room.")
    else:
        print("It is open to every device on your network, with no password.")
        if address := lan_address():
            url = f"http://{address}:{port}/"
            print(f"On a phone, scan this code or open {url}")
            code = qrcode.QRCode(border=2)
            code.add_data(url)
            code.print_ascii(invert=True)
        else:
            print(f"No network was found. Once there is one, use this computer's address with port {port}.")
    print("Ctrl-C stops it.", flush=True)


def run(port: int, lan: bool, cards: Path | None, font: Path | None) -> None:
    Pen(Look(font=font))  # A bad font fails now, not at the first download.
    app = create_app(load(cards).check(), font)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A page's many small pictures do queue.
    try:
        server = create_server(
            app,
            host="0.0.0.0" if lan else "127.0.0.1",
            port=port,
            threads=WORKERS + 6,  # Slow jobs can never hold them all.
            connection_limit=CONNECTIONS,
            channel_timeout=IDLE_SECONDS,
            max_request_body_size=UPLOAD_BYTES + 1,
            inbuf_overflow=UPLOAD_BYTES + 1,  # Uploads stay in memory, and never reach a temporary file.
            ident="citydeck",
        )
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise CitydeckError(f"cannot listen on port {port}: {cause}. Choose another with --port.") from None
    announce(int(server.effective_port), lan)
    server.run()
