"""Ctrl-C during long calls."""

import atexit
import logging
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future

from ._arrays import T

_THREAD_NAME = "samesight call"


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

    thread = threading.Thread(target=run, name=_THREAD_NAME, daemon=True)
    thread.start()
    # A signal that lands on another thread does not end a wait, and on Windows none does.
    while thread.is_alive():
        thread.join(0.1)
    return outcome.result()


@atexit.register
def _await_abandoned_calls() -> None:
    """An orderly exit unloads the drivers, which would crash a call that is still in one."""
    running = [thread for thread in threading.enumerate() if thread.name == _THREAD_NAME]
    # A script that did not catch Ctrl-C ends by the signal, which unloads nothing.
    is_uncaught = isinstance(getattr(sys, "last_value", None), KeyboardInterrupt) and not hasattr(sys, "ps1")
    if running and not is_uncaught:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        logging.getLogger("samesight").warning("waiting for an interrupted call; Ctrl-C again ends at once")
        for thread in running:
            thread.join()
