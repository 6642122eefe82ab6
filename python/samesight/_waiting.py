"""Ctrl-C during long calls."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def interruptibly(call: Callable[[], T], *, is_long: bool = True) -> T:
    """Leaves the main thread free to handle signals. An abandoned call runs to its end unseen.

    A thread costs about a tenth of a millisecond, which short calls are spared.
    """
    if not is_long or threading.current_thread() is not threading.main_thread():
        return call()
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, name="samesight", daemon=True)
    thread.start()
    # A signal that lands on another thread does not end a wait, and on Windows none does.
    while thread.is_alive():
        thread.join(0.1)
    return outcome.result()
