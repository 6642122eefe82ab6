"""The commands."""

import signal
import sys

from . import _native


def _run(name: str) -> int:
    # Python's handler only sets a flag, which nothing would read until the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command([name, *sys.argv[1:]], sys.executable)


def main() -> int:
    """`samesight`, also through a link that has the name of a program it replaces."""
    return _run("samesight" if __name__ == "__main__" else sys.argv[0])


def main_colmap() -> int:
    """`samesight-colmap`."""
    return _run("samesight-colmap")


if __name__ == "__main__":
    sys.exit(main())
