"""The target `rulebook`: the deck's Markdown, set as a PDF with pictures of its own cards.

`manuscript` fills in the Markdown and `blocks` reads it. `story` makes flowables of that, out of `prose`, `figures`
and `furniture`. `pages` has ReportLab flow them, and `sheet` prints our own text and cards on its canvas.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from cardgen.deck.sizes import INCH, Size
from cardgen.diagnostics import Diagnostic
from cardgen.inputs import Inputs, sha256
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, Rendition, Vector
from cardgen.rules.reading import counted
from cardgen.targets.printing import printing_for
from cardgen.targets.rulebook.manuscript import fill
from cardgen.template.face import Face

if TYPE_CHECKING:
    from cardgen.targets.rulebook.blocks import Book

LAST_READ = "faces-rulebook"
Page = Size | Canvas
"""A paper to print on, or a booklet's page with its bleed."""


class Draft:
    """One job's rulebook. Its Markdown is read and fitted only if it, or a font or picture in it, has changed."""

    def __init__(self, job: Job) -> None:
        self.manuscript, self._deck, self._icons = fill(job), job.whole, job.icons
        self.key = sha256(repr((self.manuscript, self._icons, self._deck.lang, self._deck.project.allowed)).encode())
        last = job.store.recall(LAST_READ)
        unchanged = last and last["key"] == self.key and self._deck.project.unchanged(last["inputs"])
        self.inputs: Inputs = last["inputs"] if unchanged else self.book.inputs
        self.fits: dict[str, tuple[float, int]] = last["fits"] if unchanged else {}

    @cached_property
    def book(self) -> "Book":
        from cardgen.targets.rulebook.blocks import read

        return read(self.manuscript, self._deck, self._icons)

    def fit(self, page: Page) -> tuple[float, int]:
        """The text's size, and how many pages it takes."""
        if repr(page) not in self.fits:
            from cardgen.targets.rulebook.pages import copyfitted, design_for

            self.fits[repr(page)] = copyfitted(self.book, design_for(page))
        return self.fits[repr(page)]


def check(job: Job) -> list[Diagnostic]:
    length(job, printing_for(job).first_paper[1])
    return []


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    return ((face, Vector()) for face in job.memo(Draft).manuscript.faces)


def write(job: Job) -> dict[str, str]:
    return {f"{job.deck.slug}-rules.pdf": pdf(job, printing_for(job).first_paper[1])}


def summary(job: Job) -> str:
    name, paper = printing_for(job).first_paper
    return f"The rules: {counted(length(job, paper), 'page')} on {name.title()}."


def length(job: Job, page: Page) -> int:
    """How many pages the rules take. Draws and writes nothing. Raises CardgenError if they cannot be set."""
    return job.memo(Draft).fit(page)[1]


def pdf(job: Job, paper: Size) -> str:
    """The blob of the rules as a PDF to read or print."""
    return _set(job, paper, lambda data: [job.store.put(data)])[0]


def booklet(job: Job, canvas: Canvas) -> list[str]:
    """The blobs of a stapled booklet's pages as PNGs, cover first."""

    def pictures(data: bytes) -> list[str]:
        import pypdfium2

        from cardgen.png import encode_image

        with pypdfium2.PdfDocument(data) as pages:
            images = (page.render(scale=canvas.dpi / INCH, rev_byteorder=True).to_pil() for page in pages)
            whole = (0, 0, canvas.width, canvas.height)  # pdfium rounds a page's size up
            return [job.store.put(encode_image(image.crop(whole).convert("RGB"), canvas.dpi)) for image in images]

    return _set(job, canvas, pictures)


def _set(job: Job, page: Page, finish: Callable[[bytes], list[str]]) -> list[str]:
    """The blobs that `finish` makes of the PDF; from the cache, if nothing that shows in it has changed."""
    draft = job.memo(Draft)
    em, _ = draft.fit(page)

    def make() -> list[str]:
        from cardgen.targets.rulebook.pages import design_for, set_pages

        return finish(set_pages(draft.book, design_for(page)._replace(em=em), job)[0])

    job.store.remember(LAST_READ, {"key": draft.key, "inputs": draft.inputs, "fits": draft.fits})
    shown = [job.artifact(*need).blob for need in needs(job)]
    return job.scheduler.once((draft.key, sorted(draft.inputs.items()), page, shown), make)
