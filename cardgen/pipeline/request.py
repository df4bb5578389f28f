"""Describe what a build is asked to do, and what came of it."""

from pathlib import Path
from typing import Any, NamedTuple

from cardgen.diagnostics import Diagnostic


class BuildRequest(NamedTuple):
    deck: Path
    targets: dict[str, bool]
    """Each target, and whether it is an error for the deck not to suit it."""
    out: Path
    lang: str | None
    only: list[str]
    since: str | None
    tag: str | None
    allow: list[Path]
    choices: dict[str, Any]
    use_cache: bool
    jobs: int | None


class BuildOutcome(NamedTuple):
    folder: Path
    files: list[str]
    """Paths inside the folder."""
    cards: int
    summaries: dict[str, str]
    warnings: list[Diagnostic]
    drawn: int
    removed: list[str]
    contents: str
    """The printed pieces, counted by kind."""
