"""Set a text element, place its icons, and record it for preflight."""

import copy
from xml.etree.ElementTree import Element

from cardgen.geometry import Box
from cardgen.scene.items import Item, Text, bounds
from cardgen.svg.context import Context
from cardgen.svg.findings import Findings
from cardgen.svg.placer import PicturePlacer
from cardgen.svg.text.stretches import words_of
from cardgen.svg.text.typesetter import TextRun, Typesetter
from cardgen.text.library import DEFAULT_FAMILY

WIDEST_LETTERS = {"font-family": DEFAULT_FAMILY, "letter-spacing": "0.6em"}


class TextPlacer:
    def __init__(self, typesetter: Typesetter, pictures: PicturePlacer, findings: Findings) -> None:
        self._typesetter, self._pictures, self._findings = typesetter, pictures, findings

    def runs(self, element: Element, context: Context) -> list[TextRun]:
        """Set a text element, or report why it cannot be set."""
        with self._findings.reporting(element):
            runs = self._typesetter.set(element, context)
            items = [item for run in runs for item in self.unpainted(run)]
            self._findings.add_preflight_item("text", words_of(element), element, items, context)
            return runs
        return []

    def unpainted(self, run: TextRun) -> list[Item]:
        """Return a run's icon, or its words as invisible text."""
        if isinstance(run.content, Text):
            return [run.content._replace(matrix=run.context.matrix)]
        name, box = run.content
        return self._pictures.icon(name, run.ink, box, run.context)

    def largest_extent(self, element: Element, context: Context) -> Box | None:
        """Find a box that would hold a text in any font, for when its own font is missing."""
        widened = copy.deepcopy(element)
        for part in widened.iter():
            part.attrib |= WIDEST_LETTERS
        runs = self._typesetter.set(widened, context.inside(WIDEST_LETTERS))
        margin = max((run.context.em for run in runs), default=0) * max(context.matrix.scales)
        ink = Box.around(bounds(item) for run in runs for item in self.unpainted(run))
        return ink and ink.grown(margin)
