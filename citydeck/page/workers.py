"""Runs each slow job in a process of its own, so that it can be stopped and stalls nothing else."""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import TypeVar

from werkzeug.exceptions import GatewayTimeout, InternalServerError, ServiceUnavailable

from citydeck.page.request import Malformed
from scorer.errors import CitydeckError
from scorer.languages.catalogue import Language, speak, spoken
from scorer.languages.speaker import Speaker

WORKERS = 4
SECONDS = 30.0
T = TypeVar("T")

_free = threading.BoundedSemaphore(WORKERS)


def _work(job: Callable[[], object], language: Language, pipe: Connection) -> None:
    speak(language)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    try:
        pipe.send((job(), None))
    except (CitydeckError, Malformed) as error:
        pipe.send((None, error))


def stop_all() -> None:
    for process in multiprocessing.active_children():
        process.kill()


def run_in_process(job: Callable[[], T], seconds: float = SECONDS) -> T:
    if not _free.acquire(blocking=False):
        raise ServiceUnavailable(Speaker().say("answers.busy"))
    try:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(job, spoken(), theirs), daemon=True)
        process.start()
        theirs.close()
        try:
            if not ours.poll(seconds):
                raise GatewayTimeout(Speaker().say("answers.too-slow", seconds=f"{seconds:g}"))
            result: T
            result, error = ours.recv()
        except EOFError:
            raise InternalServerError(Speaker().say("answers.failed")) from None
        finally:
            process.kill()
            process.join()
            ours.close()
    finally:
        _free.release()
    if error is not None:
        raise error
    return result
