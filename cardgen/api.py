"""`build`, `validate` and `diff`, for Python and the command line. A build with nothing to do loads no deck."""

import errno
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.deck_names import find_deck
from cardgen.diagnostics import CardgenError, Diagnostic, error, has_errors, suggest
from cardgen.project import Project
from cardgen.targets import DEFAULTS, TARGETS

if TYPE_CHECKING:
    from cardgen.output import Files, Output
    from cardgen.render.job import Job
    from cardgen.versions import Change

PathLike = str | os.PathLike[str]
LAST_BUILD = "last-build"
CHOICES = ("paper", "layout", "flip", "marks", "backs", "back_offset", "low_ink", "base_url", "profile")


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
    from cardgen.cache import Store
    from cardgen.deck import load
    from cardgen.output import folder_name
    from cardgen.pipeline import prepare
    from cardgen.render.job import Job

    try:
        loaded, found = load(find_deck(deck), lang=lang, allow=allow)
        cache = Store(Path("output", ".cardgen", folder_name(loaded.slug, lang)).absolute())
        job = Job(loaded, cache, jobs=jobs)
        return Report(prepare(job, _targets(targets, DEFAULTS), found, draw=False)[1], job.notes)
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

    `choices` are those of the command line: paper, layout, flip, marks, backs, back_offset, low_ink, base_url, profile.
    """
    from cardgen.output import MANIFEST, Output, folder_name

    if unknown := choices.keys() - CHOICES:
        raise TypeError(f"build() got an unexpected keyword argument {min(unknown)!r}")
    choices = {name: value for name, value in sorted(choices.items()) if value not in (None, (), [])}
    if "profile" in choices:
        choices["profile"] = os.path.abspath(choices["profile"])
    path, only, allow = find_deck(deck), _listed(only), [Path(folder).absolute() for folder in allow]
    wanted = _targets(targets, ("print",) if only or since else DEFAULTS)
    output = Output(Path(os.path.abspath(out)), folder_name(path.stem, lang, "partial" if only or since else None))
    subject = repr((path, output.folder, lang, only, since, allow))
    request = repr((subject, wanted, choices, os.environ.get("SOURCE_DATE_EPOCH")))
    with output.locked():
        last = output.store.recall(LAST_BUILD)
        if cache and not tag and (built := _up_to_date(output, last, request, Project(path))):
            return built

        from cardgen import pipeline
        from cardgen.deck import load
        from cardgen.render.job import Job
        from cardgen.rules.filters import select
        from cardgen.targets import target
        from cardgen.versions.printings import recording

        loaded, found = load(path, lang=lang, allow=allow)
        if not cache:
            output.store.clear()
        job = Job(loaded, output.store, choices, jobs, progress, output.folder)
        if not loaded.cards or not loaded.complete or (only and has_errors(found)):
            raise CardgenError(*found)  # before a save, which would drop the cached faces of the missing cards
        if only:
            job.narrow({card.id: card.count for text in only for card in select(loaded, text)})
        try:
            if since:
                job.narrow({change.id: change.to_print for change in _changes(job, found, since, lang)})
                wanted = wanted if job.deck.cards else {}
            ready, diagnostics = pipeline.prepare(job, wanted, found, draw=True)
            if has_errors(diagnostics):
                raise CardgenError(*diagnostics)
            written = pipeline.write(job, ready)
            summaries = {name: target(name).summary(job) for name in ready}
            same_inputs = last and last["subject"] == subject and loaded.project.unchanged(last["inputs"])
            with recording(job, tag, lang, written) if tag else nullcontext():
                held, removed, notes = _publish(job, output, ready, written, last["held"] if same_inputs else {})
        except OSError as problem:
            if problem.errno in (errno.ENOSPC, errno.EDQUOT):
                output.store.clear()  # it is this build that filled the disk
            raise
        finally:
            with suppress(OSError):  # the cache is a convenience
                job.save()
        done = {"files": [*written, MANIFEST], "cards": job.deck.total, "summaries": summaries, "warnings": diagnostics}
        with suppress(OSError):
            made_from = {"subject": subject, "request": request, "inputs": loaded.project.inputs}
            output.store.remember(LAST_BUILD, done | made_from | {"held": held})
        return _result(output, done | {"warnings": diagnostics + notes}, job.scheduler.redrawn)._replace(
            removed=removed
        )


def diff(
    deck: PathLike,
    tag: str,
    *,
    out: PathLike = "output",
    lang: str | None = None,
    allow: Iterable[PathLike] = (),
    jobs: int | None = None,
) -> Diff:
    """What has changed since the printing `tag`, and a web page that shows it."""
    from cardgen.deck import load
    from cardgen.output import Output, folder_name
    from cardgen.render.job import Job
    from cardgen.versions.page import page

    loaded, found = load(find_deck(deck), lang=lang, allow=allow)
    built, output = (
        Output(Path(os.path.abspath(out)), folder_name(loaded.slug, lang, part)) for part in (None, "diff")
    )
    with built.locked():
        changes = _changes(Job(loaded, built.store, jobs=jobs), found, tag, lang)
    with output.locked():
        name = f"since-{tag}.html"
        output.publish({name: output.store.put(page(loaded.name, tag, changes))}, {"cards": []})
        output.store.clear()
    return Diff(changes, output.folder / name)


def _publish(
    job: "Job", output: "Output", made: Sequence[str], files: "Files", known: "Files"
) -> "tuple[Files, list[str], list[Diagnostic]]":
    """Publish the targets just made, with the earlier ones that are still current.

    Return all that the folder now holds, the targets that were removed, and any warnings.
    """
    from cardgen import pipeline
    from cardgen.versions import leftovers

    earlier = {name: paths for name, paths in leftovers.earlier_targets(output).items() if name not in made}
    kept = leftovers.still_current(job, output, earlier, known)
    manifest = output.manifest() if kept else {}
    choices = {name: leftovers.choices_of(manifest, name) for name in kept} | {name: dict(job.options) for name in made}
    about = pipeline.describe(job.deck) | {
        "faces": leftovers.faces_digest(job),
        "choices": {name: choices[name] for name in TARGETS if choices.get(name)},
    }
    kept_files = {path: blob for each in kept.values() for path, blob in each.items()}
    held, notes = output.publish(files | kept_files, about)
    return held, [name for name in earlier if name not in kept], notes


def _up_to_date(output: "Output", last: Any, request: str, project: Project) -> Build | None:
    same = last and last["request"] == request and project.unchanged(last["inputs"]) and output.holds(last["held"])
    return _result(output, last, 0) if same else None


def _result(output: "Output", last: Mapping[str, Any], drawn: int) -> Build:
    files, warnings = [output.folder / name for name in last["files"]], [Diagnostic(*each) for each in last["warnings"]]
    return Build(output.folder, files, last["cards"], last["summaries"], warnings, drawn)


def _changes(job: "Job", found: list[Diagnostic], tag: str, lang: str | None) -> "list[Change]":
    from cardgen.versions import changes_since

    if has_errors(found):
        raise CardgenError(*found)
    return changes_since(job, tag, lang)


def _targets(named: str | Iterable[str], defaults: Iterable[str]) -> dict[str, bool]:
    """Each target, and whether it is an error for the deck not to suit it."""
    names = _listed(named)
    for name in names:
        if name not in (*TARGETS, "all"):
            raise CardgenError(error("bad-choice", f"There is no target '{name}'.", hint=suggest(name, TARGETS)))
    chosen = TARGETS if "all" in names else names or defaults
    return {name: name in names or name == "print" for name in TARGETS if name in chosen}


def _listed(value: str | Iterable[str]) -> list[str]:
    return [value] if isinstance(value, str) else list(value)
