"""Offer `build`, `validate` and `diff` to Python programs and the command line."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.deck_names import find_deck
from cardgen.diagnostics import CardgenError, Diagnostic, has_errors
from cardgen.targets import DEFAULTS
from cardgen.wording import as_list

if TYPE_CHECKING:
    from cardgen.versions import Change

PathLike = str | os.PathLike[str]
PRINT_CHOICES = ("paper", "layout", "flip", "marks", "backs", "back_offset", "low_ink", "gap", "margin", "cutter")
CHOICES = (*PRINT_CHOICES, "base_url", "profile")


class Report(NamedTuple):
    diagnostics: list[Diagnostic]
    notes: Mapping[str, str] = {}
    """For each manufacturer, how the deck fills its sheets or brackets."""

    @property
    def ok(self) -> bool:
        return not has_errors(self.diagnostics)

    def __bool__(self) -> bool:
        return self.ok


class Build(NamedTuple):
    folder: Path
    files: list[Path]
    """What this build's targets wrote, and the manifest."""
    cards: int
    summaries: dict[str, str]
    """For each target that was made, what it wrote and what to do next."""
    diagnostics: list[Diagnostic]
    """Warnings only: errors are raised."""
    drawn: int
    """How many faces were not in the cache."""
    removed: Sequence[str] = ()
    """The targets of earlier builds that were out of date, and were removed from the folder."""
    contents: str = ""
    """What was built, such as `52 cards, 19 tiles and 1 board`."""


class Diff(NamedTuple):
    changes: "list[Change]"
    page: Path


def validate(
    deck: PathLike,
    targets: str | Iterable[str] = (),
    *,
    lang: str | None = None,
    allow: Iterable[PathLike] = (),
    jobs: int | None = None,
) -> Report:
    """Check a deck's composition, trees and templates, and that it suits these targets. Writes nothing."""
    from cardgen.pipeline import steps
    from cardgen.pipeline.targets import choose

    try:
        path = find_deck(deck)
        return Report(*steps.validate(path, choose(as_list(targets), DEFAULTS, path), lang, allow, jobs))
    except CardgenError as problem:
        return Report(problem.diagnostics)


def build(
    deck: PathLike,
    targets: str | Iterable[str] = (),
    *,
    out: PathLike = "output",
    jobs: int | None = None,
    cache: bool = True,
    lang: str | None = None,
    only: str | Iterable[str] = (),
    tag: str | None = None,
    since: str | None = None,
    allow: Iterable[PathLike] = (),
    progress: Callable[[int, int], None] | None = None,
    **choices: Any,
) -> Build:
    """Validate a deck and write its files. Raises CardgenError, and changes no output, if it has errors.

    `choices` are the command line's other options, such as `paper`.
    """
    from cardgen.pipeline import steps
    from cardgen.pipeline.request import BuildRequest
    from cardgen.pipeline.targets import choose

    choices, only = _given_choices(choices), as_list(only)
    path = find_deck(deck)
    request = BuildRequest(
        deck=path,
        targets=choose(as_list(targets), ("print",) if only or since else DEFAULTS, path),
        out=Path(os.path.abspath(out)),
        lang=lang,
        only=only,
        since=since,
        tag=tag,
        allow=[Path(folder).absolute() for folder in allow],
        choices=choices,
        use_cache=cache,
        jobs=jobs,
    )
    done = steps.build(request, progress)
    files = [done.folder / name for name in done.files]
    return Build(done.folder, files, done.cards, done.summaries, done.warnings, done.drawn, done.removed, done.contents)


def diff(
    deck: PathLike,
    tag: str,
    *,
    out: PathLike = "output",
    lang: str | None = None,
    allow: Iterable[PathLike] = (),
    jobs: int | None = None,
) -> Diff:
    """Find what has changed since the printing `tag`, and write a web page that shows it."""
    from cardgen.pipeline import steps

    return Diff(*steps.diff(find_deck(deck), tag, Path(os.path.abspath(out)), lang, allow, jobs))


def _given_choices(choices: Mapping[str, Any]) -> dict[str, Any]:
    """Check the names of the choices, and drop those that were left empty."""
    if unknown := choices.keys() - CHOICES:
        raise TypeError(f"build() got an unexpected keyword argument {min(unknown)!r}")
    given = {name: value for name, value in sorted(choices.items()) if value not in (None, (), [])}
    if "profile" in given:
        given["profile"] = os.path.abspath(given["profile"])
    return given
