"""Worker processes end before Python does."""

import subprocess
import sys

QUIT_WHILE_CLOSING = """
import concurrent.futures.process, multiprocessing, threading, time
from functools import partial
from cardgen.workers import Pool

# This runs just before the standard library wakes each pool for the last time. Forked workers inherit it.
threading._register_atexit(lambda: multiprocessing.parent_process() or print(len(multiprocessing.active_children())))
pool = Pool(partial(time.sleep, 0.3), 2)  # workers that are slow to start are also slow to end
pool.dismiss()
"""


def test_a_dismissed_pool_has_closed_before_python_starts_to_quit():
    ended = subprocess.run([sys.executable, "-c", QUIT_WHILE_CLOSING], capture_output=True, text=True, timeout=120)
    assert (ended.stdout.strip(), ended.stderr) == ("0", "")
