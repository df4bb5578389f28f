import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.S_V_G_ import SVGDocument


def rectangle(left, right):
    pen = TTGlyphPen(None)
    pen.moveTo((left, 0))
    for corner in ((left, 1000), (right, 1000), (right, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


@pytest.fixture
def blocks_font():
    """Build a font called Blocks. A and B fill the em square; A may have colours, from the palette red, blue."""

    def build(paint=None, svg=False, flavor=None):
        spans = {".notdef": (0, 9), "A": (0, 1000), "B": (0, 1000), "left": (0, 500), "right": (500, 1000)}
        builder = FontBuilder(1000)
        builder.setupGlyphOrder(list(spans))
        builder.setupCharacterMap({ord("A"): "A", ord("B"): "B"})
        builder.setupGlyf({name: rectangle(*span) for name, span in spans.items()})
        builder.setupHorizontalMetrics({name: (1000, span[0]) for name, span in spans.items()})
        builder.setupHorizontalHeader(ascent=1000, descent=0)
        builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
        builder.setupOS2()
        builder.setupPost()
        if paint:
            builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
            builder.setupCOLR({"A": paint})
        if svg:
            builder.font["SVG "] = newTable("SVG ")
            builder.font["SVG "].docList = [SVGDocument('<svg xmlns="http://www.w3.org/2000/svg"/>', 1, 1)]
        builder.font.flavor = flavor
        file = io.BytesIO()
        builder.save(file)
        return file.getvalue()

    return build
