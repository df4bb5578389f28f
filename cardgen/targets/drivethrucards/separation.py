"""Flatten a face into a PDF form with no transparency: one CMYK picture, with vector text over it.

Whether text can be laid on top is found by trying it, so any clip, blend or cover is allowed for. Small black text is
in black ink alone even where it has to stay in the picture. It knocks out, as overprinting could pass the ink limit.
"""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter
from zlib_ng import zlib_ng

from cardgen.cache import Artifact
from cardgen.geometry import Box
from cardgen.pdf.fonts import UsedGlyphs, show_text
from cardgen.pdf.objects import Dictionary, array, deflated, numbers, reference, stream
from cardgen.render.renditions import Canvas, LoadedFace
from cardgen.scene.items import BLACK, INVISIBLE, Colour, Text, bounds
from cardgen.targets.drivethrucards.inks import FULL, Inks
from cardgen.targets.drivethrucards.text import Address, black_tint, recoloured, texts

SAME = 8
"""Levels by which two pictures may differ and still be taken for one."""
PROBE = Colour(1, 0, 0.5)
"""Black text is tried in this colour. Under a black bar it would pass for uncovered, and then show in another black."""
FRINGE = ImageFilter.MaxFilter(5)
Area = tuple[int, int, int, int]


class Separator:
    def __init__(self, face: LoadedFace, canvas: Canvas, inks: Inks) -> None:
        self._face, self._canvas, self._inks = face, canvas, inks
        self._placing = canvas.placing(face.drawing.box)
        found = dict(texts(face.drawing.items))
        self._areas = {address: area for address, text in found.items() if (area := self._area(text))}
        self._texts = {address: found[address] for address in self._areas}

    def form(self) -> Artifact:
        """Make the form, measured in the canvas's pixels from its top left."""
        on_top = self._uncovered()
        under = {at: text for at, text in self._texts.items() if at not in on_top and text.colour.alpha}
        tints = {at: tint for at, text in under.items() if (tint := black_tint(text)) is not None}
        background = self._image(dict.fromkeys([*on_top, *tints], INVISIBLE))
        for address, text in self._texts.items():
            if not text.colour.alpha and self._erase_if_black(address, background):
                on_top[address] = text._replace(colour=BLACK)
        levels = self._inks.separate(background)
        if tints:
            levels = self._mix_in_text(levels, tints, dict.fromkeys(on_top, INVISIBLE))
        return self._write_form(levels, list(on_top.values()))

    def _uncovered(self) -> dict[Address, Text]:
        """Find the solid text that looks the same when it is drawn last."""
        lifted = {address: text for address, text in self._texts.items() if text.colour.alpha == 1}
        probes = {address: PROBE for address, text in lifted.items() if black_tint(text) is not None}
        whole = self._image(probes)
        while lifted:
            last = (text._replace(colour=probes.get(address, text.colour)) for address, text in lifted.items())
            trial = self._image(probes | dict.fromkeys(lifted, INVISIBLE), *last)
            same = {address: text for address, text in lifted.items() if _alike(whole, trial, self._areas[address])}
            if len(same) == len(lifted):
                break
            lifted = same
        return lifted

    def _mix_in_text(
        self, levels: NDArray[np.uint8], tints: Mapping[Address, float], hidden: Mapping[Address, Colour]
    ) -> NDArray[np.uint8]:
        """Mix in the text that is covered or transparent. What shows of it is what changes with its colour."""

        def lightness(greys: Mapping[Address, float]) -> NDArray[np.float32]:
            colours = {at: Colour(grey, grey, grey, self._texts[at].colour.alpha) for at, grey in greys.items()}
            return np.asarray(self._image({**hidden, **colours}).convert("L"), np.float32)

        black = lightness(dict.fromkeys(tints, 0))
        shown = np.abs(lightness(dict.fromkeys(tints, 1)) - black)
        mixed = levels * (1 - shown / FULL)[..., None]
        mixed[..., 3] += np.minimum(np.abs(lightness(tints) - black), shown)
        return mixed.astype(np.uint8)

    def _erase_if_black(self, address: Address, background: Image.Image) -> bool:
        """Erase small black letters that a filter or mask has turned into pixels. Tell whether it did."""
        text, area = self._texts[address], self._areas[address]
        alone = replace(self._face.drawing, items=[text._replace(colour=BLACK)])
        cover = ImageChops.invert(self._face.image(self._canvas, alone).crop(area).convert("L"))
        patch, near = background.crop(area), cover.filter(FRINGE).point(lambda level: FULL * (level > 0))
        inside = np.asarray(patch.filter(ImageFilter.MinFilter(3)))[np.asarray(cover) == FULL]  # give or take a pixel
        around = np.asarray(patch)[np.asarray(near) == 0]
        if not len(inside) or not len(around):
            return False
        letters = Colour(*inside.max(axis=0) / FULL)
        if black_tint(text._replace(colour=letters)) != 1 or np.median(around) < FULL / 3:
            return False
        background.paste(patch.filter(FRINGE).filter(FRINGE), area, near)  # twice, to reach the middle of a stem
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

    def _image(self, colours: Mapping[Address, Colour], *on_top: Text) -> Image.Image:
        drawing = recoloured(self._face.drawing, colours)
        return self._face.image(self._canvas, replace(drawing, items=[*drawing.items, *on_top]))

    def _area(self, text: Text) -> Area | None:
        """Find the pixels that a text touches, and a few round it; None if it is blank or off the canvas."""
        box, page = bounds(text), Box(0, 0, self._canvas.width, self._canvas.height)
        if text.matrix.flat or not (box := box and box.through(self._placing).grown(4).within(page)):
            return None
        return math.floor(box.left), math.floor(box.top), math.ceil(box.right), math.ceil(box.bottom)


def _alike(one: Image.Image, other: Image.Image, area: Area) -> bool:
    return bool(np.asarray(ImageChops.difference(one.crop(area), other.crop(area))).max() <= SAME)
