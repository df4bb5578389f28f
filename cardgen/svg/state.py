"""Hold what the reader, the checker and the exporter share while they work on one document."""

from xml.etree.ElementTree import Element

from cardgen.svg.document import ElementCounter, SvgDocument
from cardgen.svg.findings import Findings
from cardgen.svg.placer import PicturePlacer, Resources
from cardgen.svg.text.placer import TextPlacer
from cardgen.svg.text.typesetter import Typesetter


class ReaderState:
    def __init__(self, document: SvgDocument, resources: Resources, *, is_template: bool) -> None:
        """A template is checked more strictly than art, and only its text can hold markup and icons."""
        self.document, self.resources, self.is_template = document, resources, is_template
        self.findings = Findings(document, is_template)
        self.counter = ElementCounter(document)
        self.pictures = PicturePlacer(resources, self.findings, self.counter)
        measure_icon = self.pictures.measure_icon if is_template else None
        self.typesetter = Typesetter(document, resources.fonts, resources.lang, measure_icon, resources.vocabulary)
        self.text = TextPlacer(self.typesetter, self.pictures, self.findings)
        self.off_page: set[Element] = set()
        """Text and pictures beside the page of a piece of art, whose fonts and files are not needed."""
