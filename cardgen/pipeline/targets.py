"""Choose the targets of a build, and write their files into the cache."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.diagnostics import CardgenError, Place, error, shown, suggest
from cardgen.manifest import Files
from cardgen.pipeline.output import EDITS_FOLDER
from cardgen.project import Project
from cardgen.targets import TARGETS, own_manufacturers, target

if TYPE_CHECKING:
    from cardgen.render.job import Job


def choose(names: Sequence[str], defaults: Iterable[str], deck: Path) -> dict[str, bool]:
    """List the targets to make, each with whether it is an error for the deck not to suit it."""
    own = own_manufacturers(Project(deck))
    known = [*TARGETS, *own]
    for name in names:
        if name not in (*known, "all"):
            raise CardgenError(error("bad-choice", f"There is no target '{name}'.", hint=suggest(name, known)))
    chosen = known if "all" in names else names or defaults
    for name, path in own.items():
        if name in chosen and (name in (*TARGETS, "all", EDITS_FOLDER) or not re.fullmatch(r"[\w-]+", name)):
            hint = "Rename the file. Use letters, digits and hyphens, and no name that cardgen uses for a folder."
            raise CardgenError(error("bad-name", f"A target cannot be called '{name}'.", Place(shown(path)), hint=hint))
    return {name: name in names or name == "print" for name in known if name in chosen}


def write(job: "Job", targets: Iterable[str]) -> Files:
    return {f"{name}/{path}": blob for name in targets for path, blob in target(name).write(job).items()}
