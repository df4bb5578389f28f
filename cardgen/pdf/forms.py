"""A scene in, a PDF form out, with an object of its own for each picture in it. Sections are those of ISO 32000-1."""

import io
from collections.abc import Hashable, Sequence
from itertools import pairwise
from weakref import WeakKeyDictionary

from cardgen.cache import Artifact, Blobs
from cardgen.deck.sizes import INCH
from cardgen.geometry import IDENTITY, UNIT, Box, Matrix
from cardgen.pdf.fonts import show_text
from cardgen.pdf.objects import deflated, numbers, path_operators, stream
from cardgen.scene.bitmaps import Bitmap
from cardgen.scene.items import Colour, Drawing, Gradient, Group, Item, Placed, Raster, Shape, Text

EFFECT_DPI = 300
FINEST_DPI = 600
"""A picture placed at over half as much again is scaled down to this."""
EVERYWHERE = Box(-30000, -30000, 30000, 30000)
UPRIGHT_IMAGE = Matrix(1, 0, 0, -1, 0, 1)


class Forms:
    """Makes forms, and remembers those of the art."""

    compressed = True

    def __init__(self, store: Blobs) -> None:
        self.store = store
        self._drawings: WeakKeyDictionary[Drawing, dict[object, Artifact]] = WeakKeyDictionary()
        self._images: dict[object, tuple[Artifact, Matrix] | None] = {}

    def form(self, items: Sequence[Item], box: Box, outer: Matrix = IDENTITY, group: bool = False) -> Artifact:
        """`outer` leads from the items' coordinates to points, and sets the resolution of their rasters."""
        content = Content(self, outer)
        content.add(items)
        entries = f"/Subtype/Form/BBox[{numbers(box)}]/Resources<<{content.resources()}>>"
        entries += "/Group<</S/Transparency/I true>>" if group else ""
        operators = "\n".join(content.lines).encode()
        blob = self.store.put(deflated(entries, operators) if self.compressed else stream(entries, operators))
        return Artifact(blob, sorted(content.parts), content.letters)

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
        """The image, and the part of the unit square that it fills; None if it is wholly see-through."""
        inches = [side / INCH for side in outer.scales]
        if isinstance(raster, Bitmap):
            shrink = max(inches[0] / raster.width, inches[1] / raster.height) * FINEST_DPI
            size = [side * (shrink if shrink < 2 / 3 else 1) for side in (raster.width, raster.height)]
        else:
            size = [
                min(side * (FINEST_DPI if getattr(raster, "sharp", False) else EFFECT_DPI), 6000) for side in inches
            ]
        width, height = (max(1, round(side)) for side in size)
        key = (raster.key, width, height)
        if key not in self._images:
            self._images[key] = self._image(raster, width, height)
        return self._images[key]

    def _image(self, raster: Raster, width: int, height: int) -> tuple[Artifact, Matrix] | None:
        def image(size: tuple[int, int], space: str, coding: str, data: bytes) -> str:
            entries = f"/Subtype/Image/Width {size[0]}/Height {size[1]}/ColorSpace/Device{space}/BitsPerComponent 8"
            return self.store.put(stream(entries + coding, data))

        if isinstance(raster, Bitmap) and raster.jpeg:
            file = io.BytesIO()
            if raster.plain_jpeg and (width, height) == (raster.width, raster.height):
                raster.verify()
                file.write(raster.data)
            else:
                raster.pixels(width, height).save(file, "JPEG", quality=95, subsampling=0)
            return Artifact(image((width, height), "RGB", "/Filter/DCTDecode", file.getvalue())), UPRIGHT_IMAGE

        from cardgen.pixels import Pixels
        from cardgen.png import scanlines

        pixels = raster.pixels(width, height)
        if not (seen := pixels.getbbox() if pixels.mode == "RGBA" else (0, 0, width, height)):
            return None
        pixels = pixels.crop(seen)
        coding = f"/Filter/FlateDecode/DecodeParms<</Predictor 15/Columns {pixels.width}/Colors %d>>"
        masks = [image(pixels.size, "Gray", coding % 1, scanlines(Pixels.of(band))) for band in pixels.split()[3:]]
        coding = coding % 3 + "".join(f"/SMask @{mask}@" for mask in masks)
        blob = image(pixels.size, "RGB", coding, scanlines(Pixels.of(pixels)))
        return Artifact(blob, masks), Box(0, 0, width, height).to(UNIT) @ UNIT.to(Box(*seen)) @ UPRIGHT_IMAGE


class Content:
    """One content stream (8.2), and all that it refers to."""

    def __init__(self, forms: Forms, outer: Matrix) -> None:
        self._forms, self._outer = forms, outer
        self.lines: list[str] = []
        self.parts: set[str] = set()
        self.letters: dict[str, dict[str, str]] = {}
        self._names: dict[str, dict[str, str]] = {}

    def add(self, items: Sequence[Item]) -> None:
        for item in items:
            self.lines.append("q")
            if isinstance(item, Group):
                self._group(item)
            else:
                if item.matrix != IDENTITY:
                    self.lines.append(f"{numbers(item.matrix)} cm")
                if isinstance(item, Shape):
                    self._shape(item)
                elif isinstance(item, Text):
                    self._text(item)
                else:
                    self._picture(item)
            self.lines.append("Q")

    def resources(self) -> str:
        return "".join(
            f"/{kind}<<{''.join(f'{name} {value}' for value, name in names.items())}>>"
            for kind, names in self._names.items()
        )

    def _name(self, kind: str, value: str) -> str:
        names = self._names.setdefault(kind, {})
        return names.setdefault(value, f"/{kind[0]}{len(names)}")

    def _place(self, artifact: Artifact) -> None:
        self.parts.update(artifact.parts, [artifact.blob])
        for font, letters in artifact.letters.items():
            self.letters[font] = letters | self.letters.get(font, {})
        self.lines.append(f"{self._name('XObject', f'@{artifact.blob}@')} Do")

    def _blending(self, opacity: float, blend: str | None = None) -> None:
        if opacity < 1 or blend:
            mode = (blend or "normal").title().replace("-", "")
            self.lines.append(f"{self._name('ExtGState', f'<</ca {opacity:.4f}/CA {opacity:.4f}/BM/{mode}>>')} gs")

    def _group(self, group: Group) -> None:
        if clip := group.clip:
            self.lines.append(f"{path_operators(clip.path.through(clip.matrix))}W{'*' * clip.even_odd} n")
        if group.opacity == 1 and not group.blend:
            self.add(group.items)
        else:
            self._blending(group.opacity, group.blend)
            self._place(self._forms.form(group.items, EVERYWHERE, self._outer, group=True))

    def _shape(self, shape: Shape) -> None:
        if isinstance(shape.paint, Colour):
            self._blending(shape.paint.alpha)
            ink = f"{_rgb(shape.paint)} {'RG' if shape.pen else 'rg'}"
        else:
            self._fading(shape, shape.paint)
            matrix, shading = numbers(shape.matrix @ shape.paint.matrix), _shading(shape.paint, "RGB", 0, 3)
            pattern = self._name("Pattern", f"<</PatternType 2/Matrix[{matrix}]/Shading{shading}>>")
            ink = f"/Pattern CS {pattern} SCN" if shape.pen else f"/Pattern cs {pattern} scn"
        if pen := shape.pen:
            ink += f" {pen.width:f} w {pen.cap} J {pen.join} j {pen.miter:f} M"
            ink += f" [{numbers(pen.dashes)}] {pen.dash_offset:f} d" if pen.dashes else ""
        self.lines.append(f"{ink} {path_operators(shape.path)}{'S' if pen else 'f*' if shape.even_odd else 'f'}")

    def _fading(self, shape: Shape, gradient: Gradient) -> None:
        """A gradient's opacity is a soft mask (11.6.5) of the same gradient in grey."""
        if all(colour.alpha == 1 for _, colour in gradient.stops) or not (box := shape.path.bounds):
            return
        box = box.grown(shape.pen.width * shape.pen.miter if shape.pen else 0)
        entries = f"/Subtype/Form/BBox[{numbers(box)}]/Group<</S/Transparency/CS/DeviceGray>>"
        entries += f"/Resources<</Shading<</S {_shading(gradient, 'Gray', 3, 4)}>>>>"
        self.parts.add(mask := self._forms.store.put(deflated(entries, f"{numbers(gradient.matrix)} cm /S sh")))
        self.lines.append(f"{self._name('ExtGState', f'<</SMask<</S/Luminosity/G @{mask}@>>>>')} gs")

    def _text(self, text: Text) -> None:
        if text.colour.alpha:
            self._blending(text.colour.alpha)
            self.lines.append(f"{_rgb(text.colour)} rg")
        self.lines.append(show_text(text, self.letters, lambda font: self._name("Font", f"@{font}@")))

    def _picture(self, placed: Placed) -> None:
        outer = self._outer @ placed.matrix
        if isinstance(placed.picture, Drawing):
            self._place(self._forms.drawing(placed.picture, outer))
        elif image := self._forms.image(placed.picture, outer):
            self.lines.append(f"{numbers(image[1])} cm")
            self._place(image[0])


def _rgb(colour: Colour) -> str:
    return f"{colour.red:.4f} {colour.green:.4f} {colour.blue:.4f}"


def _shading(gradient: Gradient, space: str, low: int, high: int) -> str:
    """A shading (8.7.4) of these bands of the stops' colours, as a stitching function (7.10.4)."""
    stops: list[tuple[float, Colour]] = [(0, gradient.stops[0][1]), *gradient.stops, (1, gradient.stops[-1][1])]
    spans = [(start, first[low:high], last[low:high]) for (start, first), (end, last) in pairwise(stops) if end > start]
    blends = "".join(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{numbers(a)}]/C1[{numbers(b)}]>>" for _, a, b in spans)
    function = f"/Functions[{blends}]/Bounds[{numbers(span[0] for span in spans[1:])}]/Encode[{'0 1 ' * len(spans)}]"
    shape = f"/ShadingType {2 if len(gradient.points) == 4 else 3}/Coords[{numbers(gradient.points)}]/Extend[true true]"
    return f"<<{shape}/ColorSpace/Device{space}/Function<</FunctionType 3/Domain[0 1]{function}>>>>"
