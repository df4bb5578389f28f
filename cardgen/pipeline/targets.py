"""Choose the targets of a build, and write their files into the cache."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from cardgen.diagnostics import CardgenError, error, suggest
from cardgen.manifest import Files
from cardgen.targets import TARGETS, target

if TYPE_CHECKING:
    from cardgen.render.job import Job


def choose(names: Sequence[str], defaults: Iterable[str]) -> dict[str, bool]:
    """List the targets to make, each with whether it is an error for the deck not to suit it."""
    for name in names:
        if name not in (*TARGETS, "all"):
            raise CardgenError(error("bad-choice", f"There is no target '{name}'.", hint=suggest(name, TARGETS)))
    chosen = TARGETS if "all" in names else names or defaults
    return {name: name in names or name == "print" for name in TARGETS if name in chosen}


def write(job: "Job", targets: Iterable[str]) -> Files:
    return {f"{name}/{path}": blob for name in targets for path, blob in target(name).write(job).items()}
