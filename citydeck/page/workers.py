"""Runs each slow job in a worker of its own, so that it can be stopped and stalls nothing else."""

import logging
import multiprocessing
import operator
import threading
from collections.abc import Callable
from typing import TypeVar

from werkzeug.exceptions import GatewayTimeout, InternalServerError, ServiceUnavailable

from citydeck.page.request import Malformed
from citydeck.workers import Worker, WorkerDied
from scorer.errors import CitydeckError
from scorer.languages.speaker import Speaker

WORKERS = 4
SECONDS = 30.0
T = TypeVar("T")

_free = threading.BoundedSemaphore(WORKERS)


def stop_all() -> None:
    for process in multiprocessing.active_children():
        process.kill()


def run_in_process(job: Callable[[], T], seconds: float = SECONDS) -> T:
    if not _free.acquire(blocking=False):
        raise ServiceUnavailable(Speaker().say("answers.busy"))
    try:
        with Worker[Callable[[], T], T]() as worker:
            worker.set_up(operator.call)
            worker.start(job)
            if not worker.pipe.poll(seconds):
                raise GatewayTimeout(Speaker().say("answers.too-slow", seconds=f"{seconds:g}"))
            return worker.answer()
    except Exception as error:
        if isinstance(error, CitydeckError | Malformed | GatewayTimeout) and not isinstance(error, WorkerDied):
            raise
        logging.exception(error)
        raise InternalServerError(Speaker().say("answers.failed")) from None
    finally:
        _free.release()
