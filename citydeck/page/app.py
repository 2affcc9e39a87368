"""The routes. Each request carries its whole table, so the server keeps nothing."""

import json
import mimetypes
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from flask import Flask, Response, g
from flask import request as http
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from citydeck.page import pdfs
from citydeck.page.answers import QUESTIONS
from citydeck.page.generated_files import UPLOAD_BYTES, generated_files
from citydeck.page.request import Json, Malformed, Request, error_text
from citydeck.page.scoring import PROOF_SECONDS, proof_seconds
from citydeck.page.texts import language_named
from citydeck.page.workers import SECONDS, run_in_process
from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.languages.catalogue import speaking
from scorer.languages.speaker import Speaker

TABLE_BYTES = 100_000
BODY_BYTES = UPLOAD_BYTES + limits.LEARNT_CARDS * 100_000  # A photo, and the learnt cards that it is read with.
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",  # index.html has the rest, which the site needs too.
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def _values_and_file(question: str) -> tuple[Json, bytes]:
    """A file takes the body, so the request's values are in the address. Learnt cards go before the file."""
    with_file = question == "read" or "request" in http.args
    if not with_file and (http.content_length or 0) > TABLE_BYTES:
        raise RequestEntityTooLarge(Speaker().say("answers.too-many-bytes", most=TABLE_BYTES // 1000))
    try:
        values = json.loads(http.args.get("request", "{}") if with_file else http.get_data())
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise Malformed("Expected a JSON object.")
    body, length = http.get_data() if with_file else b"", values.pop("learnt_bytes", 0)
    if not isinstance(length, int):
        raise Malformed("Expected 'learnt_bytes' to be a number.")
    return {"learnt": body[:length].decode(errors="replace"), **http.args, **values}, body[length:]


def _answer_in(code: object) -> None:
    """Sets the language of this request, and of its errors."""
    g.language = ExitStack()
    g.language.enter_context(speaking(language_named(code)))


def _pdf(data: bytes, name: str) -> Response:
    return Response(data, mimetype="application/pdf", headers={"Content-Disposition": f"attachment; filename={name}"})


def create_app(database: Database, font: Path | None = None) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = BODY_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]  # The page relies on the order of keys.
    files = generated_files(database, app=False)

    @app.get("/")
    @app.get("/<path:path>")
    def generated_file(path: str = "index.html") -> Response:
        if path not in files:
            raise NotFound
        response = Response(files[path], mimetype=mimetypes.guess_type(path)[0] or "application/json")
        if path.endswith((".png", ".jpg", ".ttf")):
            response.cache_control.max_age = 600
        return response

    @app.post("/api/<name>")
    def answer(name: str) -> Json | Response:
        if name not in QUESTIONS:
            raise NotFound
        values, file = _values_and_file(name)
        _answer_in(values.get("language"))
        question, request = QUESTIONS[name], Request(values, database, file, font)
        job = partial(question.answer, request)
        seconds = SECONDS + question.extra_seconds + proof_seconds(request) - PROOF_SECONDS
        found = run_in_process(job, seconds) if question.slow(request) else job()
        return _pdf(found, f"{name}.pdf") if isinstance(found, bytes) else found

    @app.get("/kit/<language>/<paper>/<game>.pdf")
    def kit(language: str, paper: str, game: str) -> Response:
        _answer_in(language)
        if game not in database.games:
            raise NotFound
        size = pdfs.paper_named(paper)
        return _pdf(run_in_process(partial(pdfs.kit, game, database, size, font)), f"{game}.pdf")

    @app.errorhandler(CitydeckError)
    def unreadable(error: CitydeckError) -> tuple[Json, int]:
        return {"error": error_text(error)}, 422

    @app.errorhandler(Malformed)
    def malformed(error: Malformed) -> tuple[Json, int]:
        return {"error": str(error)}, 400

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Json, int]:
        return {"error": error.description}, error.code or 500

    @app.teardown_request
    def restore_language(error: BaseException | None) -> None:
        if "language" in g:
            g.language.close()

    @app.after_request
    def guard(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if http.path.endswith(".js") and response.status_code == 200:
            response.mimetype = "text/javascript"  # Windows may have another type on record, which modules refuse.
        return response

    return app
