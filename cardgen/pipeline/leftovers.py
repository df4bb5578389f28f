"""Decide which targets of earlier builds may stay in the output folder.

A target stays if making it again, with the choices that it was made with, gives the same files. So the answer depends
on the deck's content and the manifest alone. The cache only makes it quicker.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

from cardgen.diagnostics import CardgenError, has_errors
from cardgen.inputs import sha256
from cardgen.manifest import Files
from cardgen.pipeline.output import Output
from cardgen.pipeline.targets import write
from cardgen.render.job import Job
from cardgen.targets import TARGETS, WITHOUT_EVERY_CARD, target

_COMMENT, _LINE_NUMBER = re.compile("<!--.*?-->", re.DOTALL), re.compile('data-at="[^"]*"')


def earlier_targets(output: Output) -> dict[str, dict[str, list[str]]]:
    """List each target that still has files in the folder, with the hashes that cardgen wrote to each of its paths."""
    found: dict[str, dict[str, list[str]]] = {name: {} for name in TARGETS}
    for path, blobs in output.written().items():
        name, inside_folder, _ = path.partition("/")
        if inside_folder:  # a target's, which may be one of the project's own manufacturers
            found.setdefault(name, {})[path] = blobs
    return {name: files for name, files in found.items() if any((output.folder / path).is_file() for path in files)}


def still_current(
    job: Job, output: Output, earlier: Mapping[str, Mapping[str, Collection[str]]], known: Files
) -> dict[str, Files]:
    """Find the files of those `earlier` targets that may stay. Files in `known` are already known to be current."""
    if not earlier or not job.deck.cards:
        return {}
    manifest, faces = output.manifest(), job.memo(faces_digest)
    same_faces = manifest.get("faces", faces) == faces
    current = {}
    for name, written in earlier.items():
        files = {path: known[path] for path in written if path in known}
        if files.keys() != written.keys() or not output.holds(files):
            worth_making = same_faces or name in WITHOUT_EVERY_CARD
            files = _make(job.with_options(choices_of(manifest, name)), name) if worth_making else {}
        if files.keys() == written.keys() and all(blob in written[path] for path, blob in files.items()):
            current[name] = files
    return current


def faces_digest(job: Job) -> str:
    """Hash the filled-in templates, without comments and spacing, so that most edits show without any drawing."""
    hashes = {face: sha256(_without_comments(face.svg).encode(errors="backslashreplace")) for face in job.fill()}
    sides = {card.id: (job.front(card), job.back(card)) for card in job.deck.cards}
    return sha256(repr([(name, [hashes[face] for face in sides[name] if face]) for name in sorted(sides)]).encode())


def choices_of(manifest: Mapping[str, Any], name: str) -> dict[str, Any]:
    """Read the choices, such as the paper, that a target was made with."""
    try:
        return dict(manifest["choices"][name])
    except (KeyError, TypeError, ValueError):
        return {}


def _without_comments(svg: str) -> str:
    """Drop comments, spacing, and the line numbers that elements carry for messages, which a comment shifts."""
    return "".join(_LINE_NUMBER.sub("", _COMMENT.sub("", svg)).split())


def _make(job: Job, name: str) -> Files:
    """Make a target's files in the cache. There are none if the deck no longer suits it."""
    try:
        if has_errors(list(target(name).check(job))):
            return {}
        needs = list(target(name).needs(job))
        job.draw(needs)
        if not all(job.can_show(face) for face, _ in needs):
            return {}
        return write(job, [name])
    except CardgenError:
        return {}
