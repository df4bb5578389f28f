"""Publish the targets just made, together with the earlier ones that are still current."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardgen.diagnostics import Diagnostic
from cardgen.manifest import Files, describe
from cardgen.pipeline import leftovers
from cardgen.pipeline.output import Output
from cardgen.render.job import Job
from cardgen.targets import TARGETS


class Published(NamedTuple):
    files: Files
    """All that the folder now holds."""
    removed: list[str]
    """The earlier targets that were out of date."""
    warnings: list[Diagnostic]


def prepare_manifest(job: Job) -> None:
    """Do the slow parts of the manifest, which need nothing that is drawn."""
    job.memo(_described)
    job.memo(leftovers.faces_digest)


def _described(job: Job) -> dict[str, Any]:
    return describe(job.deck)


def publish(job: Job, output: Output, made: Sequence[str], files: Files, known_current: Files) -> Published:
    earlier = {name: paths for name, paths in leftovers.earlier_targets(output).items() if name not in made}
    kept = leftovers.still_current(job, output, earlier, known_current)

    old_manifest = output.manifest() if kept else {}
    choices = {name: leftovers.choices_of(old_manifest, name) for name in kept}
    choices |= {name: dict(job.options) for name in made}
    about = job.memo(_described) | {
        "faces": job.memo(leftovers.faces_digest),
        "choices": {name: choices[name] for name in TARGETS if choices.get(name)},
    }

    kept_files = {path: blob for target_files in kept.values() for path, blob in target_files.items()}
    all_files, warnings = output.publish(files | kept_files, about)
    return Published(all_files, [name for name in earlier if name not in kept], warnings)
