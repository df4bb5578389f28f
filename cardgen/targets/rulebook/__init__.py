"""Typeset the deck's Markdown rules as a PDF, with pictures of its cards (the target `rulebook`).

`source` fills in the Markdown and `blocks` parses it. `flowables` lays the blocks out with `paragraphs`, `figures`
and `decorations`. `pages` has ReportLab flow them onto the `canvas`, which draws our own text and cards.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from cardgen.deck.sizes import Size
from cardgen.diagnostics import Diagnostic
from cardgen.inputs import Inputs, sha256
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, Rendition, Vector
from cardgen.targets.rulebook.source import fill
from cardgen.targets.shared.print_settings import print_settings_for
from cardgen.template.cache import CompiledTemplates
from cardgen.template.face import Face
from cardgen.wording import counted

if TYPE_CHECKING:
    from cardgen.targets.rulebook.blocks import Rulebook

LAST_READ = "faces-rulebook"
PageFormat = Size | Canvas
"""A paper to print on, or a booklet's page with its bleed."""


class Draft:
    """One job's rulebook. Its Markdown is read and fitted only if it, or a font or picture in it, has changed."""

    def __init__(self, job: Job) -> None:
        last = job.store.recall(LAST_READ)
        self.compiled = CompiledTemplates(last and last["compiled"])
        self.source, self._deck, self._vocabulary = fill(job, self.compiled), job.whole, job.vocabulary
        self.key = sha256(repr((self.source, self._vocabulary, self._deck.lang, self._deck.project.allowed)).encode())
        unchanged = last and last["key"] == self.key and self._deck.project.unchanged(last["inputs"])
        self.inputs: Inputs = last["inputs"] if unchanged else self.book.inputs
        self.lengths: dict[str, int] = last["lengths"] if unchanged else {}
        self.text_sizes: dict[str, float] = last["text_sizes"] if unchanged else {}

    @cached_property
    def book(self) -> "Rulebook":
        from cardgen.targets.rulebook.blocks import read

        return read(self.source, self._deck, self._vocabulary)

    def length(self, page: PageFormat) -> int:
        if repr(page) not in self.lengths:
            from cardgen.targets.rulebook.pages import design_for, fewest_pages

            self.lengths[repr(page)] = fewest_pages(self.book, design_for(page))
        return self.lengths[repr(page)]

    def text_size(self, page: PageFormat) -> float:
        if repr(page) not in self.text_sizes:
            from cardgen.targets.rulebook.pages import design_for, largest_text

            self.text_sizes[repr(page)] = largest_text(self.book, design_for(page), self.length(page))
        return self.text_sizes[repr(page)]


def check(job: Job) -> list[Diagnostic]:
    length(job, print_settings_for(job).first_paper[1])
    return []


def needs(job: Job) -> list[tuple[Face, Rendition]]:
    return needs_for(job, print_settings_for(job).first_paper[1])


def write(job: Job) -> dict[str, str]:
    return {f"{job.deck.slug}-rules.pdf": pdf(job, print_settings_for(job).first_paper[1])}


def summary(job: Job) -> str:
    name, paper = print_settings_for(job).first_paper
    return f"The rules: {counted(length(job, paper), 'page')} on {name.title()}."


def needs_for(job: Job, page: PageFormat) -> list[tuple[Face, Rendition]]:
    """List the faces that the rules show, and have the rules set on these pages while the others are drawn."""
    draft = job.memo(Draft)
    shown: list[tuple[Face, Rendition]] = [(face, Vector()) for face in draft.source.faces]
    job.while_drawing(lambda: draft.text_size(page))
    job.while_drawing(lambda: booklet(job, page) if isinstance(page, Canvas) else pdf(job, page), after=shown)
    return shown


def length(job: Job, page: PageFormat) -> int:
    """Count the rules' pages without drawing or writing anything. Raise CardgenError if they cannot be set."""
    return job.memo(Draft).length(page)


def pdf(job: Job, paper: Size) -> str:
    """Return the blob of the rules as a PDF to read or print."""
    return _typeset_cached(job, paper, lambda data: [job.store.put(data)])[0]


def booklet(job: Job, canvas: Canvas) -> list[str]:
    """Return the blobs of a stapled booklet's pages as PNGs, cover first."""
    return _typeset_cached(job, canvas, lambda data: _page_pictures(job, data, canvas))


def _page_pictures(job: Job, data: bytes, canvas: Canvas) -> list[str]:
    """Draw a PDF's pages as PNGs. A second thread compresses each page while this one draws the next."""
    from concurrent.futures import Future, ThreadPoolExecutor

    from cardgen.pixels import Pixels
    from cardgen.png import encode
    from cardgen.raster.pdfium import opened

    def store(page: Pixels) -> str:
        return job.store.put(encode(page, canvas.dpi))

    stored: list[Future[str]] = []
    with opened(data) as document, ThreadPoolExecutor(1) as compressor:
        for number in range(length(job, canvas)):
            page = Pixels(canvas.width, canvas.height)
            document.draw_over(number, page)
            if stored:
                stored[-1].result()  # so that no more than two pages are in memory
            stored.append(compressor.submit(store, page))
    return [blob.result() for blob in stored]


def _typeset_cached(job: Job, page: PageFormat, finish: Callable[[bytes], list[str]]) -> list[str]:
    """Return the blobs that `finish` makes of the PDF, from the cache if nothing that shows has changed."""
    draft = job.memo(Draft)
    em = draft.text_size(page)

    def make() -> list[str]:
        from cardgen.targets.rulebook.pages import design_for, typeset

        return finish(typeset(draft.book, design_for(page)._replace(em=em), job))

    fits = {"lengths": draft.lengths, "text_sizes": draft.text_sizes}
    job.store.remember(LAST_READ, {"key": draft.key, "inputs": draft.inputs, "compiled": draft.compiled.code, **fits})
    shown = [job.artifact(face, Vector()).blob for face in draft.source.faces]
    return job.scheduler.once((draft.key, sorted(draft.inputs.items()), page, shown), make)
