"""Processes that run one job at a time, stay for the next, and are ended when a job overruns."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from djx_core.errors import DjxError

T = TypeVar("T")

_idle: list["_Worker"] = []


def run_apart(job: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
    """Block until another process has run the job. Raise TimeoutError if that takes longer than `seconds`."""
    worker = _take_worker()
    try:
        outcome: T | Exception = worker.run(job, arguments, seconds)
    except BaseException:
        worker.process.kill()
        worker.process.join()
        raise
    _idle.append(worker)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _take_worker() -> "_Worker":
    with suppress(IndexError):
        while not (worker := _idle.pop()).process.is_alive():
            pass
        return worker
    return _Worker()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # A server has threads, so it must not fork.
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def run(self, job: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> Any:
        try:
            self.connection.send((job, arguments, seconds))
            if not self.connection.poll(seconds):
                raise TimeoutError
            return self.connection.recv()
        except (EOFError, ConnectionError):
            raise DjxError("worker_died", "The process that ran the check ended, perhaps for lack of memory.") from None


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # The server has gone.
        while True:
            job, arguments, seconds = connection.recv()
            signal.alarm(int(seconds) + 1)  # Ends an endless job even if the server is no longer there to do it.
            try:
                outcome = job(*arguments)
            except Exception as error:
                outcome = error
            signal.alarm(0)
            connection.send(outcome)
