"""Time every command and target on the bundled decks and a larger one: python -m benchmarks.commands [WORD...]

Only the rows that hold one of the words are run.
"""

import itertools
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import CARDGEN, Timing, median, timed
from benchmarks.tenfold import copied_cards, deck_file
from cardgen.deck import load
from cardgen.new import create
from cardgen.targets import TARGETS

DECKS = ("neighborz", "stereotypes", "bad-neighbors", "stereotypes x 10")
RUNS = 3
LETTERS = itertools.cycle("bcfgjmpqvxz")
IN_PYTHON = "import cardgen; cardgen.build('game')"


def cold(folder: Path, *command: str) -> Timing:
    shutil.rmtree(folder / "output", ignore_errors=True)
    return timed(list(command), folder)


def after_an_edit(folder: Path, *command: str) -> Timing:
    """One letter of one card's name is changed."""
    path = folder / "decks" / "game.yaml"
    card = load(path)[0].cards[11]
    lines = path.read_text(encoding="utf-8").split("\n")
    at = card.fields.place_of("name").line - 1
    assert card.title in lines[at]
    lines[at] = lines[at].replace(card.title, card.title[:-1] + next(LETTERS))
    path.write_text("\n".join(lines), encoding="utf-8")
    return timed([*CARDGEN, *command], folder)


def rows(folder: Path) -> dict[str, tuple[list[str], Callable[[], Timing]]]:
    """For each row, a command that readies the folder, and the timing."""
    build = [*CARDGEN, "build", "game"]
    return {
        "`--help`": ([], lambda: timed([*CARDGEN, "--help"], folder)),
        "`build`": ([], lambda: cold(folder, *build)),
        "`cardgen.build()` from Python": ([], lambda: cold(folder, sys.executable, "-c", IN_PYTHON)),
        "`build` again, unchanged": (build, lambda: timed(build, folder)),
        "`build` again, one card edited": (build, lambda: after_an_edit(folder, "build", "game")),
        "`validate`": ([], lambda: cold(folder, *CARDGEN, "validate", "game")),
        "`validate` after a build": (build, lambda: timed([*CARDGEN, "validate", "game"], folder)),
        "`diff`, one card edited": ([*build, "--tag", "v1"], lambda: after_an_edit(folder, "diff", "game", "v1")),
        **{f"`--target {name}`": ([], lambda name=name: cold(folder, *build, "--target", name)) for name in TARGETS},
    }


def project(scratch: str, name: str) -> Path:
    folder = Path(scratch, name.replace(" ", ""), "game")
    folder.parent.mkdir()
    create(folder, name.split()[0])
    if name.endswith("x 10"):
        (folder / "decks" / "game.yaml").write_bytes(deck_file(copied_cards(10)))
    return folder


def main() -> None:
    print(f"Seconds: wall (CPU).\n\n| | {' | '.join(DECKS)} |\n|---|{'---|' * len(DECKS)}")
    with TemporaryDirectory() as scratch:
        projects = {folder: rows(folder) for folder in (project(scratch, name) for name in DECKS)}
        for label in next(iter(projects.values())):
            if sys.argv[1:] and not any(word in label for word in sys.argv[1:]):
                continue
            cells = []
            for folder, table in projects.items():
                ready, run = table[label]
                if ready:
                    timed(ready, folder)
                large = "x10" in folder.parent.name
                if large and label in ("`--target rulebook`", "`--target box`"):
                    cells.append("")  # a rulebook and a box are of the game, not of its copies
                    continue
                cells.append("{:.2f} ({:.1f})".format(*median(run, 1 if large else RUNS)))
            print(f"| {label} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
