"""Time `cardgen playtest` on each bundled deck and example, as a whole process.

Run: python benchmarks/playtest.py [GAMES] [JOBS]

CPU time is that of all its processes; Windows does not report it.
"""

import json
import os
import subprocess
import sys
import time

from cardgen.playtest.example import EXAMPLES

RUNS = [
    "neighborz",
    "neighborz --bots random",
    "stereotypes",
    "stereotypes --bots random",
    "bad-neighbors",
    "bad-neighbors --bots random",
    "bad-neighbors --variant big-bad",
    "tricks.yaml --rules tricks.py",
    "market.yaml --rules market.py",
]


def cpu_time() -> float:
    return os.times().children_user + os.times().children_system


def main(games: str = "10000", jobs: str = "2") -> None:
    print(f"{games} four-player games, {jobs} jobs")
    print(f"{'':32} {'wall s':>7} {'CPU s':>7} {'games/s':>8} {'games/CPU s':>12} {'stuck':>6}")
    for run in RUNS:
        options = [*run.split(), "--players", "4", "--games", games, "--jobs", jobs, "--json"]
        wall, cpu = time.perf_counter(), cpu_time()
        command = [sys.executable, "-m", "cardgen", "playtest", *options]
        report = json.loads(subprocess.check_output(command, cwd=EXAMPLES))
        wall, cpu = time.perf_counter() - wall, cpu_time() - cpu or float("nan")
        rates = f"{report['games'] / wall:8.0f} {report['games'] / cpu:12.0f}"
        print(f"{run:32} {wall:7.2f} {cpu:7.2f} {rates} {report['unfinished']:6}")


if __name__ == "__main__":
    main(*sys.argv[1:])
