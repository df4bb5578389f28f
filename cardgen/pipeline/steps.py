"""Run the steps of a build in order, and the subsets of them that validate and diff need.

Heavy modules are imported inside the steps, so that a build with nothing to do imports almost nothing.
"""

import errno
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.cache import Store
from cardgen.diagnostics import CardgenError, Diagnostic, has_errors
from cardgen.interpreter import with_room_for_calls
from cardgen.manifest import CREDITS_FILE, MANIFEST, Files, folder_name
from cardgen.pipeline.checks import prepare
from cardgen.pipeline.last_build import LastBuild
from cardgen.pipeline.output import Output
from cardgen.pipeline.request import BuildOutcome, BuildRequest
from cardgen.pipeline.targets import write
from cardgen.targets import target

if TYPE_CHECKING:
    from cardgen.render.job import Job
    from cardgen.versions import Change

Folders = Iterable[str | os.PathLike[str]]


@with_room_for_calls
def build(request: BuildRequest, progress: Callable[[int, int], None] | None) -> BuildOutcome:
    part = "partial" if request.only or request.since else None
    output = Output(request.out, folder_name(request.deck.stem, request.lang, part))
    with output.locked():
        # 1. Stop if nothing has changed since the last build.
        last = LastBuild(output, request)
        if request.use_cache and not request.tag and (outcome := last.outcome_if_up_to_date()):
            return outcome

        from cardgen.deck import load
        from cardgen.deck.contents import printed_pieces
        from cardgen.pipeline.publishing import prepare_manifest, publish
        from cardgen.render.job import Job
        from cardgen.template.credits import credits_file

        # 2. Load the deck.
        deck, found = load(request.deck, lang=request.lang, allow=request.allow)
        if not request.use_cache:
            output.store.clear()
        job = Job(deck, output.store, request.choices, request.jobs, progress, output.folder)
        if not deck.cards or not deck.complete:
            raise CardgenError(*found)  # before the cache is saved, which would drop the faces of the missing cards

        # 3. Choose the cards.
        if request.only:
            job.narrow(_selected(job, found, request.only))
        with _saving_cache(job):
            if request.since:
                changes = _changes(job, found, request.since, request.lang)
                job.narrow({change.id: change.to_print for change in changes})
            targets = request.targets if job.deck.cards else {}

            # 4. Fill in the templates, check the rules and the targets, and draw and inspect the faces.
            job.while_drawing(lambda: prepare_manifest(job))
            ready, diagnostics = prepare(job, targets, found, draw=True)
            _stop_on_errors(diagnostics)

            # 5. Write each target's files into the cache.
            files = write(job, ready)
            if credits := credits_file(job.whole):
                files[CREDITS_FILE] = job.store.put(credits)
            summaries = {name: target(name).summary(job) for name in ready}

            # 6. Move them to the output folder, and keep the printing if it has a tag.
            known_current = last.current_files(deck.project)
            with _keeping_printing(job, request, files):
                published = publish(job, output, ready, files, known_current)

        # 7. Remember this build for step 1 of the next, which should not repeat the warnings about moved files.
        names, drawn = [*files, MANIFEST], job.scheduler.redrawn
        outcome = BuildOutcome(
            output.folder,
            names,
            job.deck.total,
            summaries,
            diagnostics,
            drawn,
            published.removed,
            printed_pieces(job.deck),
        )
        last.replace_with(outcome, deck.project.inputs, published.files)
        return outcome._replace(warnings=diagnostics + published.warnings)


@with_room_for_calls
def validate(
    path: Path, targets: Mapping[str, bool], lang: str | None, allow: Folders, jobs: int | None
) -> tuple[list[Diagnostic], dict[str, str]]:
    """Run steps 2 and 4 of a build, writing nothing. Return the problems and the targets' notes."""
    from cardgen.deck import load
    from cardgen.render.job import Job

    deck, found = load(path, lang=lang, allow=allow)
    cache = Store(Path("output", ".cardgen", folder_name(deck.slug, lang)).absolute())
    job = Job(deck, cache, jobs=jobs)
    _, diagnostics = prepare(job, targets, found, draw=False)
    return diagnostics, job.notes


def diff(
    path: Path, tag: str, out: Path, lang: str | None, allow: Folders, jobs: int | None
) -> "tuple[list[Change], Path]":
    """Run steps 2 and 3 of a build with --since. Return the changes, and the web page that shows them."""
    from cardgen.deck import load
    from cardgen.render.job import Job
    from cardgen.versions.page import page

    deck, found = load(path, lang=lang, allow=allow)
    built = Output(out, folder_name(deck.slug, lang))
    with built.locked():
        changes = _changes(Job(deck, built.store, jobs=jobs), found, tag, lang)

    output, name = Output(out, folder_name(deck.slug, lang, "diff")), f"since-{tag}.html"
    with output.locked():
        output.publish({name: output.store.put(page(deck.name, tag, changes))}, {"cards": []})
        output.store.clear()
    return changes, output.folder / name


def _selected(job: "Job", found: list[Diagnostic], filters: Iterable[str]) -> dict[str, int]:
    """Count the copies of each card that fits any of the filters."""
    from cardgen.rules.filters import select

    _stop_on_errors(found)
    return {card.id: card.count for text in filters for card in select(job.whole, text)}


def _changes(job: "Job", found: list[Diagnostic], tag: str, lang: str | None) -> "list[Change]":
    from cardgen.versions import changes_since

    _stop_on_errors(found)
    return changes_since(job, tag, lang)


def _keeping_printing(job: "Job", request: BuildRequest, files: Files) -> AbstractContextManager[object]:
    if not request.tag:
        return nullcontext()
    from cardgen.versions import recording

    return recording(job, request.tag, request.lang, files)


def _stop_on_errors(diagnostics: list[Diagnostic]) -> None:
    if has_errors(diagnostics):
        raise CardgenError(*diagnostics)


@contextmanager
def _saving_cache(job: "Job") -> Iterator[None]:
    """Keep the work done inside the block for the next build, even if this one fails."""
    try:
        yield
    except OSError as problem:
        if problem.errno in (errno.ENOSPC, errno.EDQUOT):
            job.store.clear()  # it is this build that filled the disk
        raise
    finally:
        with suppress(OSError):  # without the cache, the next build is only slower
            job.save()
