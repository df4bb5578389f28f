"""Draw sheets of pieces as PNGs that are transparent outside the cut lines, for a machine that prints its own."""

from collections.abc import Callable, Mapping
from functools import partial

from cardgen.cache import Store
from cardgen.deck.sizes import DPI
from cardgen.pdf.file import PdfPage, glyphs_used, pdf_parts
from cardgen.pdf.objects import numbers
from cardgen.png import encode_image
from cardgen.raster import pdfium
from cardgen.raster.pages import EmbeddedFonts
from cardgen.render.job import Job
from cardgen.workers import map_in_workers


def draw_sheets(job: Job, sheets: Mapping[str, PdfPage]) -> dict[str, str]:
    """Give the blob of each sheet's picture. Most backs are alike, as are Letter and A4, and are drawn only once."""
    recipes = {path: _recipe(sheet) for path, sheet in sheets.items()}
    new = {recipe: sheets[path] for path, recipe in recipes.items() if not job.scheduler.has_made(recipe)}
    forms = (stamp.form for sheet in new.values() for stamp in sheet.stamps)
    for blob in {blob for form in forms for blob in form.blobs}:
        job.store.path(blob)  # a worker can read only the blobs that have files
    blobs = map_in_workers(partial(_worker, job.store), list(new.values()), job.scheduler.jobs)
    drawn = {recipe: [blob] for recipe, blob in zip(new, blobs, strict=True)}
    return {path: job.scheduler.once(recipe, partial(drawn.pop, recipe))[0] for path, recipe in recipes.items()}


def _recipe(sheet: PdfPage) -> tuple[object, ...]:
    """List what a picture depends on. The clips are left out, as the first form is a fill of the same outlines."""
    return ("cut sheet", sheet.size, *((stamp.form.blob, numbers(stamp.matrix)) for stamp in sheet.stamps))


def _worker(store: Store) -> Callable[[PdfPage], str]:
    fonts = EmbeddedFonts()

    def draw(sheet: PdfPage) -> str:
        with pdfium.opened(b"".join(pdf_parts(store, [sheet], fonts.objects(glyphs_used([sheet]))))) as document:
            image = document.draw_alone(0, *map(int, sheet.size))
        return store.put_parts([encode_image(image, DPI)])  # `put` would keep a small one in this process

    return draw
