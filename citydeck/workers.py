"""Runs work in other processes, which speak this one's language and never outlive it."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.catalogue import speak, spoken

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

MOST_WORKERS = 61  # Windows cannot wait for more at once.
Task = TypeVar("Task")
Answer = TypeVar("Answer")


class WorkerDied(CitydeckError):
    """A worker ended before it answered."""


class Worker(Generic[Task, Answer]):
    """A process that answers one task at a time, until its `with` block ends.

    It has a pipe of its own and shares no lock, so its death is seen at once and blocks nobody.
    """

    def __init__(self) -> None:
        from multiprocessing import get_context

        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self._process.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def set_up(self, work: Callable[[Task], Answer]) -> None:
        """Comes once, before the first task."""
        self._send((spoken(), work))

    def start(self, task: Task) -> None:
        self._send(task)

    def answer(self) -> Answer:
        """Waits for it. What the work raised is raised here."""
        answer: Answer
        try:
            answer, error = self.pipe.recv()
        except (EOFError, OSError):
            raise WorkerDied(Fact("command.worker-died")) from None
        if error is not None:
            raise error
        return answer

    def _send(self, message: object) -> None:
        with suppress(ConnectionError):  # It died, as `answer` will say.
            self.pipe.send(message)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_on_cores(work: Callable[[Task], Answer], tasks: Sequence[Task], most: int = MOST_WORKERS) -> Iterator[Answer]:
    """As `map`, in the same order, with a worker on each core. Each worker is sent its own copy of `work`, once."""
    count = min(cores(), len(tasks), most, MOST_WORKERS)
    if count < 2:
        yield from map(work, tasks)
        return
    with ExitStack() as stack:
        workers = [stack.enter_context(Worker[Task, Answer]()) for _ in range(count)]
        for worker in workers:
            worker.set_up(work)
        yield from _answers_in_order(workers, tasks)


def _answers_in_order(workers: Sequence[Worker[Task, Answer]], tasks: Sequence[Task]) -> Iterator[Answer]:
    """A worker gets the next task when it has answered. An answer is held only until those before it are in."""
    from multiprocessing.connection import wait

    waiting = enumerate(tasks)
    busy: dict[Any, tuple[Worker[Task, Answer], int]] = {}  # By pipe: its worker, and the number of its task.
    early: dict[int, Answer] = {}

    def give_next_task(worker: Worker[Task, Answer]) -> None:
        if numbered := next(waiting, None):
            number, task = numbered
            worker.start(task)
            busy[worker.pipe] = worker, number

    for worker in workers:
        give_next_task(worker)
    for wanted in range(len(tasks)):
        while wanted not in early:
            for pipe in wait([*busy]):
                worker, number = busy.pop(pipe)
                early[number] = worker.answer()
                give_next_task(worker)
        yield early.pop(wanted)


def _serve(pipe: "Connection") -> None:
    """A worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # The parent is gone.
        language, work = pipe.recv()
        speak(language)
        while True:
            pipe.send(_answer_or_error(work, pipe.recv()))


def _answer_or_error(work: Callable[[Task], Answer], task: Task) -> tuple[Answer | None, Exception | None]:
    from traceback import format_exc

    try:
        return work(task), None
    except Exception as error:
        error.add_note(format_exc())  # A traceback cannot be sent.
        return None, error


def _exit_with_parent() -> None:
    """Ends the worker in the middle of a task, however its parent ended."""
    from multiprocessing import parent_process

    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
