"""Write a scene as a PDF form, with an object for each picture. Section numbers are those of ISO 32000-1."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest
from weakref import WeakKeyDictionary

from cardgen.cache import Artifact, Blobs
from cardgen.geometry import IDENTITY, Box, Matrix
from cardgen.pdf.fonts import UsedGlyphs, add_glyphs, show_text
from cardgen.pdf.objects import Dictionary, array, deflated, dictionary, numbers, path_operators, reference, stream
from cardgen.scene.items import Colour, Drawing, Gradient, Group, Item, Placed, Raster, Shape, Text

EVERYWHERE = Box(-30000, -30000, 30000, 30000)
"""The bounding box of a group's form, unless the drawing is larger still."""


class Forms:
    """A writer of forms, which writes each piece of art only once."""

    compressed = True
    joins_outlines = False
    """Whether a fill and its outline are one operation, which is quicker to read."""

    def __init__(self, store: Blobs) -> None:
        self.store = store
        self._drawings: WeakKeyDictionary[Drawing, dict[object, Artifact]] = WeakKeyDictionary()
        self._images: dict[object, tuple[Artifact, Matrix] | None] = {}

    def form(self, items: Sequence[Item], box: Box, outer: Matrix = IDENTITY, group: bool = False) -> Artifact:
        """Store items as a form. `outer` maps their coordinates to points, to set the resolution of rasters."""
        content = ContentStream(self, box, outer)
        content.add(items)
        entries: Dictionary = {
            "Subtype": "/Form",
            "BBox": array(box),
            "Resources": content.resources(),
            "Group": {"S": "/Transparency", "I": "true"} if group else None,
        }
        operators = "\n".join(content.lines).encode()
        blob = self.store.put(deflated(entries, operators) if self.compressed else stream(entries, operators))
        return Artifact(blob, sorted(content.parts), content.glyphs)

    def drawing(self, drawing: Drawing, outer: Matrix) -> Artifact:
        made = self._drawings.setdefault(drawing, {})
        key = self.variant(drawing, outer)
        if key not in made:
            made[key] = self.form(drawing.items, drawing.box, outer, drawing.blends)
        return made[key]

    def variant(self, drawing: Drawing, outer: Matrix) -> Hashable:
        """Tell apart the placings of one drawing that need forms of their own."""
        return tuple(round(side, 6) for side in outer.scales) if drawing.rasters else None

    def image(self, raster: Raster, outer: Matrix) -> tuple[Artifact, Matrix] | None:
        """Return the image and the part of the unit square that it fills, or None if it is wholly transparent."""
        from cardgen.pdf.images import pixel_size, store_image  # putting cached forms on sheets does without Pillow

        width, height = pixel_size(raster, outer)
        key = (raster.key, width, height)
        if key not in self._images:
            self._images[key] = store_image(self.store, raster, width, height)
        return self._images[key]


class ContentStream:
    """One content stream (8.2), and all that it refers to."""

    def __init__(self, forms: Forms, box: Box, outer: Matrix) -> None:
        self._forms, self._box, self._outer = forms, box, outer
        self.lines: list[str] = []
        self.parts: set[str] = set()
        self.glyphs: UsedGlyphs = {}
        self._names: dict[str, dict[str, str]] = {}

    def add(self, items: Sequence[Item]) -> None:
        joins_outlines, fill = self._forms.joins_outlines, None
        matrix, placing = IDENTITY, list[str]()
        for item, following in zip_longest(items, items[1:]):
            if joins_outlines and isinstance(item, Shape) and _is_outlined_by(item, following):
                fill = item
                continue
            self.lines.append("q")
            if isinstance(item, Group):
                self._group(item)
            else:
                if item.matrix is not matrix:  # most items have the very same one as the item before
                    matrix = item.matrix
                    placing = [f"{numbers(matrix)} cm"] if matrix != IDENTITY else []
                self.lines += placing
                if isinstance(item, Shape):
                    self._shape(item, fill)
                    fill = None
                elif isinstance(item, Text):
                    self._text(item)
                else:
                    self._picture(item)
            self.lines.append("Q")

    def resources(self) -> Dictionary:
        return {kind: _resource_table(names) for kind, names in self._names.items()}

    def _name(self, kind: str, value: str) -> str:
        names = self._names.setdefault(kind, {})
        return names.setdefault(value, f"/{kind[0]}{len(names)}")

    def _place(self, artifact: Artifact) -> None:
        self.parts.update(artifact.parts, [artifact.blob])
        add_glyphs(self.glyphs, artifact.letters)
        self.lines.append(f"{self._name('XObject', f'@{artifact.blob}@')} Do")

    def _blending(self, opacity: float, blend: str | None = None) -> None:
        if opacity < 1 or blend:
            mode = (blend or "normal").title().replace("-", "")
            self.lines.append(f"{self._name('ExtGState', f'<</ca {opacity:.4f}/CA {opacity:.4f}/BM/{mode}>>')} gs")

    def _group(self, group: Group) -> None:
        if clip := group.clip:
            operator = "W*" if clip.even_odd else "W"
            self.lines.append(f"{path_operators(clip.path.through(clip.matrix))}{operator} n")
        if group.opacity == 1 and not group.blend:
            self.add(group.items)
        else:
            self._blending(group.opacity, group.blend)
            box = EVERYWHERE if self._box.overhang(EVERYWHERE) <= 0 else self._box
            self._place(self._forms.form(group.items, box, self._outer, group=True))

    def _shape(self, shape: Shape, fill: Shape | None) -> None:
        """Fill or stroke a shape. A stroke may have a `fill` of the same path under it."""
        if isinstance(shape.paint, Colour):
            self._blending(shape.paint.alpha)
            ink = f"{_rgb(shape.paint)} {'RG' if shape.pen else 'rg'}"
        else:
            self._gradient_opacity(shape, shape.paint)
            entries: Dictionary = {
                "PatternType": 2,
                "Matrix": array(shape.matrix @ shape.paint.matrix),
                "Shading": _shading(shape.paint, "/DeviceRGB", slice(0, 3)),
            }
            pattern = self._name("Pattern", dictionary(entries))
            ink = f"/Pattern CS {pattern} SCN" if shape.pen else f"/Pattern cs {pattern} scn"
        if pen := shape.pen:
            ink += _line_style(pen.width, pen.cap, pen.join, pen.miter)
            ink += f" [{numbers(pen.dashes)}] {pen.dash_offset:f} d" if pen.dashes else ""
        if fill:
            ink += f" {_rgb(fill.paint)} rg"
            operator = "B*" if fill.even_odd else "B"
        else:
            operator = "S" if pen else "f*" if shape.even_odd else "f"
        self.lines.append(f"{ink} {path_operators(shape.path)}{operator}")

    def _gradient_opacity(self, shape: Shape, gradient: Gradient) -> None:
        """Set a gradient's opacity, as a soft mask (11.6.5) of the same gradient in grey."""
        if all(colour.alpha == 1 for _, colour in gradient.stops) or not (box := shape.path.bounds):
            return
        box = box.grown(shape.pen.width * shape.pen.miter if shape.pen else 0)
        shading = dictionary(_shading(gradient, "/DeviceGray", slice(3, 4)))
        entries: Dictionary = {
            "Subtype": "/Form",
            "BBox": array(box),
            "Group": {"S": "/Transparency", "CS": "/DeviceGray"},
            "Resources": {"Shading": _resource_table({shading: "/S"})},
        }
        mask = self._forms.store.put(deflated(entries, f"{numbers(gradient.matrix)} cm /S sh"))
        self.parts.add(mask)
        state = dictionary({"SMask": {"S": "/Luminosity", "G": reference(mask)}})
        self.lines.append(f"{self._name('ExtGState', state)} gs")

    def _text(self, text: Text) -> None:
        if text.colour.alpha:
            self._blending(text.colour.alpha)
            self.lines.append(f"{_rgb(text.colour)} rg")
        self.lines.append(show_text(text, self.glyphs, lambda font: self._name("Font", f"@{font}@")))

    def _picture(self, placed: Placed) -> None:
        outer = self._outer @ placed.matrix
        if isinstance(placed.picture, Drawing):
            self._place(self._forms.drawing(placed.picture, outer))
        elif image := self._forms.image(placed.picture, outer):
            artifact, matrix = image
            self.lines.append(f"{numbers(matrix)} cm")
            self._place(artifact)


def _is_outlined_by(fill: Shape, stroke: Item | None) -> bool:
    """Tell whether one shape fills a path and the next strokes it, both in solid colours."""
    if fill.pen or not isinstance(stroke, Shape) or stroke.path is not fill.path or not stroke.pen:
        return False
    if not isinstance(fill.paint, Colour) or not isinstance(stroke.paint, Colour):
        return False
    return fill.paint.alpha == stroke.paint.alpha == 1 and stroke.matrix == fill.matrix


@lru_cache(256)
def _line_style(width: float, cap: int, join: int, miter: float) -> str:
    return f" {width:f} w {cap} J {join} j {miter:f} M"


@lru_cache(1024)
def _rgb(colour: Colour) -> str:
    return f"{colour.red:.4f} {colour.green:.4f} {colour.blue:.4f}"


def _resource_table(names: dict[str, str]) -> str:
    """Write the resources of one kind, given the name of each."""
    return dictionary("".join(f"{name} {resource}" for resource, name in names.items()))


def _shading(gradient: Gradient, colour_space: str, channels: slice) -> Dictionary:
    """Make a shading (8.7.4) from some channels of the stops' colours, with a stitching function (7.10.4)."""
    stops: list[tuple[float, Colour]] = [(0, gradient.stops[0][1]), *gradient.stops, (1, gradient.stops[-1][1])]
    starts, functions = [], []
    for (start, first), (end, last) in pairwise(stops):
        if end > start:
            interpolation: Dictionary = {
                "FunctionType": 2,
                "Domain": "[0 1]",
                "N": 1,
                "C0": array(list(first)[channels]),
                "C1": array(list(last)[channels]),
            }
            starts.append(start)
            functions.append(dictionary(interpolation))
    return {
        "ShadingType": 2 if len(gradient.points) == 4 else 3,  # linear or radial
        "Coords": array(gradient.points),
        "Extend": "[true true]",
        "ColorSpace": colour_space,
        "Function": {
            "FunctionType": 3,
            "Domain": "[0 1]",
            "Functions": f"[{''.join(functions)}]",
            "Bounds": array(starts[1:]),
            "Encode": f"[{'0 1 ' * len(functions)}]",
        },
    }
