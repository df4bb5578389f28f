"""Run the command line as a program of its own."""

import atexit
import os
import sys

QUICK_TO_QUIT = ("build", "validate")
"""The commands that are run after every edit. They run no code of the user's, which might leave a file open."""


def run() -> None:
    statuses: list[int] = []
    atexit.register(_quit_at_once, statuses)  # registered first, so that it runs after every library's own

    from cardgen.cli import main

    try:
        main()
    except SystemExit as leaving:
        if isinstance(leaving.code, int) and sys.argv[1:2] and sys.argv[1] in QUICK_TO_QUIT:
            statuses.append(leaving.code)
        raise


def _quit_at_once(statuses: list[int]) -> None:
    """End the process without freeing each of Python's objects first. Click has flushed all that it printed."""
    for status in statuses:
        os._exit(status)


if __name__ == "__main__":
    run()
