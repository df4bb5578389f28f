"""Keep a build as a printing."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.manifest import MANIFEST, describe, manifest_bytes
from cardgen.render.job import Job
from cardgen.render.renditions import Vector
from cardgen.versions.changes import changes_since
from cardgen.versions.printings import FORMAT, Printing, as_printed, cards_in, folder_of, stock_in
from cardgen.versions.thumbnails import Thumbnail, painter


@contextmanager
def recording(job: Job, tag: str, lang: str | None, files: dict[str, str]) -> Iterator[None]:
    """Keep this build under `tag` if the block succeeds.

    A tag that is taken by other cards is an error before the block runs: a printing is never replaced.
    """
    if job.deck is not job.whole:  # the cards that it lacked would count as new ever after
        message, hint = "A tag records the whole deck.", "Keep it in a build with neither `only` nor `since`."
        raise CardgenError(error("bad-choice", message, hint=hint))
    folder = folder_of(job.deck, lang, tag)
    job.draw((face, rendition) for face in job.fill() for rendition in (Vector(), Thumbnail(face.die.size)))
    about = describe(job.deck)
    for entry, card in zip(about["cards"], job.deck.cards, strict=True):
        entry["looks"] = as_printed(job, card).hashes
    printing = Printing(folder, cards_in(about), painter(), stock_in(about))
    if folder.exists():
        if not changes_since(job, tag, lang):  # as `diff` judges it, since a hash may change with an upgrade
            yield
            return
        message = f"There is already a printing called '{tag}', with other cards."
        hint = "Choose a new tag, or delete that folder if you no longer need it."
        raise CardgenError(error("tag-taken", message, Place(shown(folder)), hint=hint))
    with _scratch_beside(folder) as scratch:
        draft = printing._replace(folder=Path(scratch, tag))
        (draft.folder / "thumbnails").mkdir(parents=True)
        manifest = {"printing": FORMAT, "tag": tag, "painter": printing.painter, **about}
        (draft.folder / MANIFEST).write_bytes(manifest_bytes(manifest, files))
        for face in job.fill():
            drawing_hash, png = job.artifact(face, Vector()).blob, job.artifact(face, Thumbnail(face.die.size)).blob
            shutil.copyfile(job.store.path(png), draft.thumbnail_path(drawing_hash))
        yield
        draft.folder.rename(folder)


@contextmanager
def _scratch_beside(folder: Path) -> Iterator[str]:
    """Make a temporary folder beside a printing's, and leave no empty folders behind."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(dir=folder.parent, prefix=".draft-", ignore_cleanup_errors=True) as scratch:
            yield scratch
    finally:
        with suppress(OSError):
            folder.parent.rmdir()
            folder.parent.parent.rmdir()
