"""List the targets: the modules that each write the files for one purpose, through the interface `Target`."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from cardgen.diagnostics import Diagnostic
    from cardgen.project import Project
    from cardgen.render.job import Job
    from cardgen.render.renditions import Rendition
    from cardgen.template.face import Face

VENDORS = ("thegamecrafter", "makeplayingcards", "drivethrucards")
"""These cut by machine, so their faces must have bleed and keep to the safe zone."""
TARGETS = ("print", "png", "trimmed", *VENDORS, "tts", "playingcardsio", "box", "rulebook", "proof")
DEFAULTS = ("print", "thegamecrafter")
WITHOUT_EVERY_CARD = ("box", "rulebook")
"""These show few of the cards or none, so they may be unaffected when a card changes."""


class Target(Protocol):
    def check(self, job: "Job") -> "Iterable[Diagnostic]":
        """Report the problems that show without drawing. After an error, nothing else is called."""

    def needs(self, job: "Job") -> "Iterable[tuple[Face, Rendition]]":
        """List what must be drawn before `write`."""

    def write(self, job: "Job") -> dict[str, str]:
        """Return each file's path inside the target's folder, and its blob in `job.store`."""

    def summary(self, job: "Job") -> str:
        """Say in a line or two what was written, and what to do with it."""


def target(name: str) -> Target:
    if name in TARGETS:
        return cast(Target, import_module(f"cardgen.targets.{name}"))
    return cast(Target, import_module("cardgen.targets.own_manufacturer").OwnManufacturer(name))


def is_manufacturer(name: str) -> bool:
    return name in VENDORS or name not in TARGETS


def own_manufacturers(project: "Project") -> dict[str, Path]:
    """Find the files that describe the project's own manufacturers, by the name of each one's target."""
    paths = sorted(project.root.glob("manufacturers/[!.]*"))
    return {"-".join(path.stem.lower().split()): path for path in paths if path.suffix.lower() in (".yaml", ".yml")}
