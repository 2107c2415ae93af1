"""Sharing work among processes."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

MOST_JOBS = 61  # the most that a pool can have on Windows
_CAN_HOLD = hasattr(signal, "pthread_sigmask")  # Windows cannot, and does not fork.


def cores() -> int:
    """Those that this process may use, which in a container can be far fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pool(jobs: int, start_method: str | None = None) -> "Executor":
    """Worker processes that never outlive this one."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    class Pool(ProcessPoolExecutor):
        def submit(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> "Future[Any]":
            """This may fork, and Python would swallow a stop that came within one of its fork hooks."""
            with _stops_held():
                return super().submit(work, *args, **kwargs)

    return Pool(min(jobs, MOST_JOBS), get_context(start_method), _start_worker)


def tidy_up_when_stopped() -> None:
    """Let `kill` or a closed terminal unwind this process as Ctrl-C does, leaving nothing behind."""
    for number in _stop_signals():
        if signal.getsignal(number) == signal.SIG_DFL:  # `nohup` has its way.
            signal.signal(number, _unwind)


def _stop_signals() -> list[signal.Signals]:
    return [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def _stops_held() -> Iterator[None]:
    """One that comes meanwhile waits. A host program gets its own mask back."""
    if not _CAN_HOLD:
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, *_stop_signals()])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _unwind(number: int, _frame: object) -> None:
    if not isinstance(sys.exception(), SystemExit):  # A second signal must not cut the tidying short.
        raise SystemExit(128 + number)


def _start_worker() -> None:
    from threading import Thread

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It is for the parent: each worker would print a traceback.
    for number in _stop_signals():
        if signal.getsignal(number) is _unwind:
            signal.signal(number, signal.SIG_DFL)
    if _CAN_HOLD:  # A worker starts with them held.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _stop_signals())
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """For a parent that is killed outright, and so cannot dismiss its workers."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
