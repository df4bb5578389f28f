"""Make the small labels and lines that cardgen adds to a printed sheet."""

from cardgen.geometry import Matrix
from cardgen.impose.guides import lines_path
from cardgen.impose.marks import Line
from cardgen.project import BUNDLED
from cardgen.scene.items import BLACK, Colour, Pen, Shape, Text
from cardgen.text.font import FontSpec, open_font

LABEL_FONT = FontSpec(str(BUNDLED / "art/fonts/Nunito_400Regular.ttf"), "label")
LABEL_POINTS = 6


def label_text(words: str, matrix: Matrix) -> Text:
    font = open_font(LABEL_FONT)
    return Text([(0, 0, font.shape(words))], matrix, font, LABEL_POINTS, BLACK)


def straight_lines(lines: list[Line], matrix: Matrix, pen: Pen, colour: Colour = BLACK) -> Shape:
    return Shape(lines_path(lines), matrix, colour, pen)
