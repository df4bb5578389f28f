"""Draw the angular gradients that Figma exports as HTML: https://www.w3.org/TR/css-images-4/#conic-gradients."""

import re
from typing import TYPE_CHECKING, NamedTuple
from xml.etree.ElementTree import Element

from cardgen.geometry import Box
from cardgen.inputs import sha256
from cardgen.scene.items import Colour
from cardgen.svg.context import Context
from cardgen.svg.values import NUMBER, NeedsResvg, colour, fraction

if TYPE_CHECKING:
    from PIL.Image import Image

PER_TURN = {"deg": 360, "%": 100, "turn": 1, "grad": 400}
BACKGROUNDS = ("background", "background-image")
STEPS = 3600
_ANGLE = re.compile(rf"\s+({NUMBER})(deg|%|turn|grad)")
_ARGUMENT = re.compile(r"(?:[^,()]|\([^()]*\))+")


class AngularGradient(NamedTuple):
    """A raster of colours that run clockwise round the middle of a box. Angles are in turns, from the top."""

    box: Box
    start: float
    stops: tuple[tuple[float, Colour], ...]

    @property
    def key(self) -> str:
        return sha256(repr(self).encode())

    def pixels(self, width: int, height: int) -> "Image":
        import numpy as np
        from PIL import Image

        # CSS mixes colours after multiplying them by their opacity.
        offsets = [offset for offset, _ in self.stops]
        bands = np.array([tint for _, tint in self.stops], float)
        bands[:, :3] *= bands[:, 3:]
        wheel = np.stack([np.interp((np.arange(STEPS) + 0.5) / STEPS, offsets, band) for band in bands.T], axis=1)
        wheel[:, :3] /= np.maximum(wheel[:, 3:], 1e-9)

        x = ((np.arange(width, dtype=np.float32) + 0.5) / width - 0.5) * self.box.width
        y = ((np.arange(height, dtype=np.float32) + 0.5) / height - 0.5) * self.box.height
        turns = np.arctan2(x[None, :], -y[:, None]) / (2 * np.pi) - self.start
        steps = np.floor(turns * STEPS).astype(np.int32) % STEPS
        return Image.fromarray(np.rint(wheel * 255).astype(np.uint8)[steps])


def angular_gradient(element: Element, context: Context) -> AngularGradient:
    """Read a <foreignObject> that holds one empty <div>, filled with a `conic-gradient`."""
    if len(element) != 1 or len(div := element[0]) or "".join(element.itertext()).strip():
        raise NeedsResvg("HTML")
    background = next((div.attrib[name] for name in BACKGROUNDS if name in div.attrib), "")
    gradient = re.fullmatch(r"conic-gradient\(((?:[^()]|\([^()]*\))*)\)", background)
    x, y, get = context.across, context.down, element.get
    box = Box.at(x(get("x")), y(get("y")), x(get("width")), y(get("height")))
    fills_box = div.get("height") == div.get("width", "100%") == "100%" and box.width > 0 and box.height > 0
    styled = div.attrib.keys() - {*BACKGROUNDS, "width", "height", "opacity", "class", "id", "data-at"}
    if not gradient or not fills_box or styled:
        raise NeedsResvg("HTML")
    arguments = [argument.strip() for argument in _ARGUMENT.findall(gradient[1])]
    start = 0.0
    if arguments and _ANGLE.sub("", arguments[0]) == "from":
        start = sum(_turns(arguments.pop(0)))
    return AngularGradient(box, start, _stops(arguments, fraction(div.get("opacity", "1"))))


def _turns(text: str) -> list[float]:
    return [float(number) / PER_TURN[unit] for number, unit in _ANGLE.findall(text)]


def _stops(arguments: list[str], opacity: float) -> tuple[tuple[float, Colour], ...]:
    tints: list[Colour] = []
    given: dict[int, float] = {}
    for argument in arguments:
        tint = colour(_ANGLE.sub("", argument))
        offsets = _turns(argument)
        given |= enumerate(offsets, len(tints))
        tints += [tint._replace(alpha=tint.alpha * opacity)] * max(len(offsets), 1)
    if len(tints) < 2:
        raise NeedsResvg("HTML")
    given = {0: 0.0, len(tints) - 1: 1.0} | given
    offsets = [given[0]]
    for number in sorted(given)[1:]:  # stops with no angle are spread evenly, and none goes backwards
        last, count = offsets[-1], number + 1 - len(offsets)
        offsets += [last + max(given[number] - last, 0) * (step + 1) / count for step in range(count)]
    return tuple(zip(offsets, tints, strict=True))
