"""Write scene items as PDF pages of one point to the pixel, in the form that PDFium draws most exactly.

PDFium is tuned for reading on a screen: it widens rectangles and pictures to whole pixels, and thin lines to one pixel.
The print file is left as it is, since a printer's pixels are too small for that to show.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

from PIL import Image

from cardgen.cache import Artifact, MemoryStore
from cardgen.deck.sizes import Size
from cardgen.geometry import CURVE, IDENTITY, LINE, UNIT, Box, Matrix, Path, translate
from cardgen.pdf.file import PdfPage, PlacedForm, glyphs_used, pdf_parts
from cardgen.pdf.fonts import UsedGlyphs, common_glyphs, font_objects
from cardgen.pdf.forms import EVERYWHERE, Forms
from cardgen.pdf.objects import stream
from cardgen.raster.fills import MOST_SEGMENTS, SMALLEST_MIDDLE, rim_and_middle
from cardgen.raster.upright import pixel_grid
from cardgen.scene.items import Clip, Colour, Drawing, Gradient, Group, Item, Raster, Shape

MOST_GLYPHS = 200
"""Chinese or Japanese text needs new glyphs on every card, so its subset starts afresh at this size."""
Resample = Callable[[Raster, int, int], Image.Image]


class PixelPages:
    """The pages of one throwaway PDF."""

    def __init__(self, resample: Resample) -> None:
        self._store, self._resample = MemoryStore(), resample
        self._pages: list[PdfPage] = []

    def add(self, items: Sequence[Item], matrix: Matrix, width: int, height: int) -> int:
        """Add a page, and give its number. `matrix` leads from the items' coordinates to its pixels."""
        form = _PixelForms(self._store, self._resample).form(items, EVERYWHERE, matrix)
        self._pages.append(PdfPage(Size(width, height), [PlacedForm(form, matrix)]))
        return len(self._pages) - 1

    @property
    def size(self) -> int:
        """How many bytes the pages have so far, without their fonts."""
        return self._store.size

    def pdf(self, fonts: "EmbeddedFonts") -> bytes:
        return b"".join(pdf_parts(self._store, self._pages, fonts.objects(glyphs_used(self._pages))))


class EmbeddedFonts:
    """Font subsets that serve face after face, and are cut again only when a face needs another glyph."""

    def __init__(self) -> None:
        self._glyphs: UsedGlyphs = {}
        self._objects: dict[str, dict[str, bytes]] = {}

    def objects(self, needed: UsedGlyphs) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for font, glyphs in needed.items():
            known = self._glyphs.get(font) or common_glyphs(font)
            if font not in self._objects or not glyphs.keys() <= known.keys():
                self._glyphs[font] = known | glyphs if len(known) < MOST_GLYPHS else glyphs
                self._objects[font] = dict(font_objects({font: self._glyphs[font]}))
            found |= self._objects[font]
        return found


class _PixelForms(Forms):
    compressed, joins_outlines = False, True

    def __init__(self, store: MemoryStore, resample: Resample) -> None:
        super().__init__(store)
        self._resample = resample
        self._art: dict[Hashable, Artifact] = {}

    def form(self, items: Sequence[Item], box: Box, outer: Matrix = IDENTITY, group: bool = False) -> Artifact:
        return super().form([_exact(item, outer) for item in items], box, outer, group)

    def drawing(self, drawing: Drawing, outer: Matrix) -> Artifact:
        """Cut art off with a clip, because PDFium widens a form's box to whole pixels."""
        key = (drawing, self.variant(drawing, outer))
        if key not in self._art:
            clipped = Group(drawing.items, Clip(drawing.box.path, IDENTITY))
            self._art[key] = self.form([clipped], drawing.box, outer, drawing.blends)
        return self._art[key]

    def variant(self, drawing: Drawing, outer: Matrix) -> Hashable:
        return outer._replace(e=round(outer.e % 1, 3), f=round(outer.f % 1, 3))

    def image(self, raster: Raster, outer: Matrix) -> tuple[Artifact, Matrix] | None:
        if outer.flat:
            return None
        snapped, width, height = pixel_grid(outer)
        pixels = self._resample(raster, width, height)
        seen = pixels.getbbox() if pixels.mode == "RGBA" else (0, 0, width, height)
        if not seen:
            return None
        pixels = pixels.crop(seen)
        entries = f"/Subtype/Image/Width {pixels.width}/Height {pixels.height}/BitsPerComponent 8"
        mask = ""
        if pixels.mode == "RGBA":
            alpha = self.store.put(stream(f"{entries}/ColorSpace/DeviceGray", pixels.tobytes("raw", "A")))
            mask = f"/SMask @{alpha}@"
        blob = self.store.put(stream(f"{entries}/ColorSpace/DeviceRGB{mask}", pixels.tobytes("raw", "RGB")))
        # Stay just inside its pixels, or rounding could make PDFium stretch it over one more.
        part = Box(*seen).grown(-0.01)
        upright = UNIT.to(Box(part.left, part.bottom, part.right, part.top))
        return Artifact(blob), outer.inverse @ snapped @ Box(0, 0, width, height).to(UNIT) @ upright


def _exact(item: Item, outer: Matrix) -> Item:
    """Rewrite an item so that PDFium's rounding does not change how it looks."""
    if isinstance(item, Group):
        clip = item.clip and item.clip._replace(path=_unsnapped(item.clip.path, outer @ item.clip.matrix))
        inline = item.opacity == 1 and not item.blend  # any other group becomes a form, and comes here then
        return item._replace(clip=clip, items=[_exact(inner, outer) for inner in item.items] if inline else item.items)
    if not isinstance(item, Shape):
        return item
    if isinstance(item.paint, Gradient):
        item = item._replace(paint=_centred(item.paint, outer @ item.matrix))
    if item.pen is None:
        return _exact_fill(item, outer) if len(item.path.segments) <= MOST_SEGMENTS else item
    pixels = item.pen.width * _magnification(outer, item.matrix)
    if pixels < 1:  # PDFium draws it a pixel wide, so make it paler by as much
        return item._replace(paint=_faded(item.paint, pixels))
    return item


@lru_cache(256)
def _magnification(outer: Matrix, inner: Matrix) -> float:
    return sum((outer @ inner).scales) / 2


def _exact_fill(shape: Shape, outer: Matrix) -> Item:
    is_opaque = isinstance(shape.paint, Colour) and shape.paint.alpha == 1
    pixels = _area_between_ends(shape.path) * _magnification(outer, shape.matrix) ** 2
    may_be_large = is_opaque and pixels >= SMALLEST_MIDDLE
    if not may_be_large and not _may_be_rectangle(shape.path):
        return shape
    matrix = outer @ shape.matrix
    if may_be_large and not _whole_pixel_box(shape.path, matrix) and (split := rim_and_middle(shape.path, matrix)):
        rim, middle = split
        return Group([shape._replace(path=rim), shape._replace(path=_just_inside(middle, matrix))])
    path = _unsnapped(shape.path, matrix)
    return shape if path is shape.path else shape._replace(path=path)


def _area_between_ends(path: Path) -> float:
    xs = [numbers[-2] for _, numbers in path.segments if numbers]
    ys = [numbers[-1] for _, numbers in path.segments if numbers]
    return (max(xs) - min(xs)) * (max(ys) - min(ys)) if xs else 0


def _may_be_rectangle(path: Path) -> bool:
    segments = path.segments
    return 4 <= len(segments) <= 6 and segments[1][0] == LINE and all(verb != CURVE for verb, _ in segments)


def _just_inside(pixels: Box, matrix: Matrix) -> Path:
    """Give a rectangle that PDFium widens to exactly these pixels, whatever its rounding."""
    return pixels.grown(-0.02).through(matrix.inverse).path


def _faded(paint: Colour | Gradient, opacity: float) -> Colour | Gradient:
    def fade(colour: Colour) -> Colour:
        return colour._replace(alpha=colour.alpha * opacity)

    if isinstance(paint, Colour):
        return fade(paint)
    return paint._replace(stops=tuple((offset, fade(colour)) for offset, colour in paint.stops))


def _centred(gradient: Gradient, matrix: Matrix) -> Gradient:
    """Allow for PDFium taking a gradient's colour at the corner of each pixel, and the start of each of 256 steps."""
    stops = tuple((max(255 * offset - 0.5, 0) / 256, colour) for offset, colour in gradient.stops)
    half_pixel_back = IDENTITY if matrix.flat else matrix.inverse @ translate(-0.5, -0.5) @ matrix
    return Gradient(gradient.points, stops, half_pixel_back @ gradient.matrix)


def _unsnapped(path: Path, matrix: Matrix) -> Path:
    """Write one side of a rectangle as a straight curve, so that PDFium no longer takes it for a rectangle."""
    segments = path.segments
    if not _may_be_rectangle(path):
        return path
    if box := _whole_pixel_box(path, matrix):
        return _just_inside(box, matrix)  # PDFium fills this quickest as a rectangle
    start, end = segments[0][1], segments[1][1]
    return Path([segments[0], (CURVE, (*start, *end, *end)), *segments[2:]])


def _whole_pixel_box(path: Path, matrix: Matrix) -> Box | None:
    """Give the pixels that a path covers, if it is an upright rectangle with its edges between pixels."""
    if len(path.segments) != 5 or matrix.b or matrix.c or matrix.flat or not path.bounds:
        return None
    if path.segments != path.bounds.path.segments:
        return None
    box = path.bounds.through(matrix)
    on_grid = all(abs(edge - round(edge)) < 1e-6 for edge in box)
    return box if on_grid and min(box.width, box.height) > 0.5 else None
