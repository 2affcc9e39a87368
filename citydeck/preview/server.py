"""Serves the preview, to this computer only."""

import threading
import webbrowser
from pathlib import Path

from flask import Flask, Response, request
from waitress import create_server
from werkzeug.exceptions import NotFound

from citydeck.page.server import listener
from citydeck.preview.watched_cards import Json, WatchedCards
from scorer.languages.speaker import TERMINAL, Speaker
from scorer.text import printable

_HOST = "127.0.0.1"


def create_app(cards: WatchedCards) -> Flask:
    app = Flask(__name__)
    app.config["TRUSTED_HOSTS"] = [_HOST, "localhost"]  # So that no other site can point its name here and read it.

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/state")
    def state() -> Json:
        return cards.state()

    @app.get("/card")
    def card() -> Json:
        if (drawn := cards.drawn(request.args.get("key", ""))) is None:
            raise NotFound
        return drawn

    @app.after_request
    def restricted(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = "default-src 'self'; img-src data:"
        response.headers["Cache-Control"] = "no-store"
        return response

    return app


def run(cards: WatchedCards, path: Path, port: int, open_browser: bool) -> None:
    cards.state()  # The first reading loads each game's art, so that no save has to wait for that.
    with listener(_HOST, port) as listening:
        server = create_server(create_app(cards), sockets=[listening], ident="citydeck")
        address, say = f"http://{_HOST}:{server.effective_port}/", Speaker(TERMINAL).say
        print(say("command.cards-at", url=address))
        print(printable(say("command.cards-redrawn", path=path)), flush=True)
        if open_browser:  # A browser in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
