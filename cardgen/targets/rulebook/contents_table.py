"""Lay out a rulebook's table of contents."""

from reportlab.platypus import Flowable

from cardgen.scene.items import WHITE, Colour
from cardgen.targets.rulebook.blocks import MarkdownBlock, Rulebook
from cardgen.targets.rulebook.decorations import section_key
from cardgen.targets.rulebook.paragraphs import TextFlowable, TextStyle, mix
from cardgen.text.markup import Run

NUMBER_WIDTH, INDENT = 2.2, 1.1
"""In ems."""


class ContentsLine(Flowable):
    """A section's heading and page, linked to it. The page's number never changes the line's height."""

    def __init__(
        self, book: Rulebook, heading: MarkdownBlock, section: int, page: int, em: float, accent: Colour
    ) -> None:
        super().__init__()
        self._section, self._em, self._accent = section, em, accent
        is_under_another = heading.kind == "h2" and any(block.kind == "h1" for block in book.blocks)
        self._indent = INDENT * em if is_under_another else 0
        self._words = TextFlowable(book, heading.words, TextStyle(em, bold=heading.kind == "h1"))
        self._number = TextFlowable(book, (Run(str(page)),), TextStyle(em, accent, align="end", bold=True))
        self.spaceAfter = 0.3 * em

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.width = width
        self.height = self._words.wrap(width - self._indent - NUMBER_WIDTH * self._em, height)[1]
        return self.width, self.height

    def draw(self) -> None:
        canvas, number_width = self.canv, NUMBER_WIDTH * self._em
        self._words.drawOn(canvas, self._indent, 0)
        self._number.wrap(number_width, 0)
        self._number.drawOn(canvas, self.width - number_width, 0)
        canvas.setStrokeColorRGB(*mix(self._accent, WHITE, 0.8)[:3])
        canvas.setLineWidth(self._em / 24)
        canvas.line(self._indent, -0.1 * self._em, self.width, -0.1 * self._em)
        canvas.linkRect("", section_key(self._section), (0, 0, self.width, self.height), relative=1, thickness=0)
