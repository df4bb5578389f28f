"""Flatten a face into a PDF form with no transparency: one CMYK picture, with vector text over it.

Where anything comes near some text, whether it can be laid on top is found by trying it, so any clip, blend or cover is
allowed for. Small black text is in black ink alone even where it has to stay in the picture. It knocks out, as
overprinting could pass the ink limit.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter
from zlib_ng import zlib_ng

from cardgen.cache import Artifact
from cardgen.geometry import IDENTITY, Box, Matrix, translate
from cardgen.pdf.fonts import UsedGlyphs, show_text
from cardgen.pdf.objects import Dictionary, array, deflated, numbers, reference, stream
from cardgen.pixels import Patch, Pixels
from cardgen.render.renditions import Canvas, LoadedFace
from cardgen.scene.items import BLACK, INVISIBLE, Colour, Text, bounds
from cardgen.targets.drivethrucards.inks import FULL, Inks
from cardgen.targets.drivethrucards.text import (
    Address,
    black_tint,
    from_address,
    reach,
    recoloured,
    surely_uncovered,
    texts,
)

SAME = 8
"""Levels by which two pictures may differ and still be taken for one."""
PROBE = Colour(1, 0, 0.5)
"""Text is tried in this colour. Black text under a black bar would pass for uncovered, and show in another black."""
FRINGE = ImageFilter.MaxFilter(5)
Area = tuple[int, int, int, int]


@dataclass(frozen=True)
class Window(Canvas):
    """A part of a canvas, so that a question about some text needs only the pixels round it."""

    left: int = 0
    top: int = 0
    whole: Matrix = IDENTITY
    """How the face lies on the whole canvas."""

    def placing(self, face: Box) -> Matrix:
        return translate(-self.left, -self.top) @ self.whole

    def inside(self, area: Area) -> Area:
        left, top, right, bottom = area
        return left - self.left, top - self.top, right - self.left, bottom - self.top


class Separator:
    def __init__(self, face: LoadedFace, canvas: Canvas, inks: Inks) -> None:
        self._face, self._canvas, self._inks = face, canvas, inks
        self._placing = canvas.placing(face.drawing.box)
        found = dict(texts(face.drawing.items))
        self._areas = {address: area for address, text in found.items() if (area := self._area(text))}
        self._texts = {address: found[address] for address in self._areas}
        self._reaches = [reach(item) for item in face.drawing.items]

    def form(self) -> Artifact:
        """Make the form, measured in the canvas's pixels from its top left."""
        on_top = self._uncovered()
        under = {at: text for at, text in self._texts.items() if at not in on_top and text.colour.alpha}
        tints = {at: tint for at, text in under.items() if (tint := black_tint(text)) is not None}
        hidden = dict.fromkeys([*on_top, *tints], INVISIBLE)
        background = self._face.pixels(self._canvas, recoloured(self._face.drawing, hidden))
        for address, text in self._texts.items():
            if not text.colour.alpha and self._erase_if_black(address, background):
                on_top[address] = text._replace(colour=BLACK)
        levels = self._inks.separate(background)
        if tints:
            levels = self._mix_in_text(levels, tints, dict.fromkeys(on_top, INVISIBLE))
        return self._write_form(levels, list(on_top.values()))

    def _uncovered(self) -> dict[Address, Text]:
        """Find the solid text that looks the same when it is drawn last."""
        sure = surely_uncovered(self._face.drawing.items, self._reaches)
        doubtful = {at: text for at, text in self._texts.items() if text.colour.alpha == 1 and at not in sure}
        passed = self._passing_trial(doubtful, sure) if doubtful else {}
        return {at: text for at, text in self._texts.items() if at in sure or at in passed}

    def _passing_trial(self, doubtful: dict[Address, Text], lifted: set[Address]) -> dict[Address, Text]:
        window, tried = self._window(doubtful), doubtful
        probes = dict.fromkeys(doubtful, PROBE) | dict.fromkeys(lifted, INVISIBLE)
        in_place = self._from_lowest(window, doubtful, probes)
        while tried:
            last = (text._replace(colour=PROBE) for text in tried.values())
            trial = self._from_lowest(window, doubtful, probes | dict.fromkeys(tried, INVISIBLE), *last)
            same = {at: text for at, text in tried.items() if _alike(in_place, trial, window.inside(self._areas[at]))}
            if len(same) == len(tried):
                break
            tried = same
        return tried

    def _mix_in_text(
        self, levels: NDArray[np.uint8], tints: Mapping[Address, float], hidden: Mapping[Address, Colour]
    ) -> NDArray[np.uint8]:
        """Mix in the text that is covered or transparent. What shows of it is what changes with its colour."""
        window = self._window(tints)

        def lightness(greys: Mapping[Address, float]) -> NDArray[np.float32]:
            colours = {at: Colour(grey, grey, grey, self._texts[at].colour.alpha) for at, grey in greys.items()}
            return np.asarray(self._from_lowest(window, tints, {**hidden, **colours}).convert("L"), np.float32)

        black = lightness(dict.fromkeys(tints, 0))
        shown = np.abs(lightness(dict.fromkeys(tints, 1)) - black)
        inked = shown if all(tint == 1 for tint in tints.values()) else np.abs(lightness(tints) - black)
        part = levels[window.top : window.top + window.height, window.left : window.left + window.width]
        mixed = part * (1 - shown / FULL)[..., None]
        mixed[..., 3] += np.minimum(inked, shown)
        part[...] = mixed.astype(np.uint8)
        return levels

    def _erase_if_black(self, address: Address, background: Pixels) -> bool:
        """Erase small black letters that a filter or mask has turned into pixels. Tell whether it did."""
        text, area = self._texts[address], self._areas[address]
        if black_tint(text._replace(colour=BLACK)) is None:
            return False
        alone = replace(self._face.drawing, items=[text._replace(colour=BLACK)])
        cover = ImageChops.invert(self._face.image(self._window([address]), alone).convert("L"))
        patch = background.image(area)
        under_letters = np.asarray(patch)[np.asarray(cover) == FULL]
        if not len(under_letters) or np.median(under_letters) > FULL / 2:  # plainly not black, so spare the filters
            return False
        fringe = cover.filter(FRINGE).point(lambda level: FULL * (level > 0))
        inside = np.asarray(patch.filter(ImageFilter.MinFilter(3)))[np.asarray(cover) == FULL]  # give or take a pixel
        around = np.asarray(patch)[np.asarray(fringe) == 0]
        if not len(around):
            return False
        letters = Colour(*inside.max(axis=0) / FULL)
        if black_tint(text._replace(colour=letters)) != 1 or np.median(around) < FULL / 3:
            return False
        patch.paste(patch.filter(FRINGE).filter(FRINGE), mask=fringe)  # twice, to reach the middle of a stem
        background.paste(Patch.of(patch), *area[:2])
        return True

    def _write_form(self, levels: NDArray[np.uint8], on_top: list[Text]) -> Artifact:
        store, (height, width, _) = self._face.store, levels.shape
        image: Dictionary = {
            "Subtype": "/Image",
            "Width": width,
            "Height": height,
            "ColorSpace": "/DeviceCMYK",
            "BitsPerComponent": 8,
            "Filter": "/FlateDecode",
        }
        # Without loss: the ripples of a JPEG would take dark edges over the ink limit.
        picture = store.put(stream(image, zlib_ng.compress(levels.data, 4)))
        lines = [f"q {width} 0 0 {-height} 0 {height} cm /Ground Do Q"]
        letters: UsedGlyphs = {}
        fonts: dict[str, str] = {}
        for text in on_top:
            ink = self._inks.of(text.colour) if (tint := black_tint(text)) is None else (0, 0, 0, tint)
            shown = show_text(text, letters, lambda font: fonts.setdefault(font, f"/F{len(fonts)}"))
            lines.append(f"q {numbers(self._placing @ text.matrix)} cm {numbers(ink)} k {shown} Q")
        form: Dictionary = {
            "Subtype": "/Form",
            "BBox": array((0, 0, width, height)),
            "Resources": {
                "XObject": {"Ground": reference(picture)},
                "Font": {name.removeprefix("/"): reference(font) for font, name in fonts.items()},
            },
        }
        return Artifact(store.put(deflated(form, "\n".join(lines))), [picture], letters)

    def _window(self, texts: Iterable[Address]) -> Window:
        lefts, tops, rights, bottoms = zip(*(self._areas[address] for address in texts), strict=True)
        left, top = min(lefts), min(tops)
        return Window(max(rights) - left, max(bottoms) - top, left=left, top=top, whole=self._placing)

    def _from_lowest(
        self, window: Window, texts: Iterable[Address], colours: Mapping[Address, Colour], *on_top: Text
    ) -> Image.Image:
        """Draw a window from the lowest of these texts up. What is below them matters only to a blend."""
        drawing = recoloured(self._face.drawing, colours)
        items = drawing.items if drawing.blends else from_address(drawing.items, min(texts))
        seen = Box(0, 0, window.width, window.height).through(window.placing(drawing.box).inverse)
        reaches = self._reaches[-len(items) :]
        near = [item for item, box in zip(items, reaches, strict=True) if box and box.within(seen)]
        return self._face.image(window, replace(drawing, items=[*near, *on_top]))

    def _area(self, text: Text) -> Area | None:
        """Find the pixels that a text touches, and a few round it; None if it is blank or off the canvas."""
        box, page = bounds(text), Box(0, 0, self._canvas.width, self._canvas.height)
        if text.matrix.flat or not (box := box and box.through(self._placing).grown(4).within(page)):
            return None
        return math.floor(box.left), math.floor(box.top), math.ceil(box.right), math.ceil(box.bottom)


def _alike(one: Image.Image, other: Image.Image, area: Area) -> bool:
    return bool(np.asarray(ImageChops.difference(one.crop(area), other.crop(area))).max() <= SAME)
