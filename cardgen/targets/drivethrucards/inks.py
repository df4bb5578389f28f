"""Convert sRGB colours to CMYK with an ICC profile, within the press's ink limit."""

import io
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageCms

from cardgen.pixels import Pixels
from cardgen.scene.items import Colour

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray

FULL = 255


@dataclass(frozen=True)
class Profile:
    """All that it takes to open the same inks again, in any process."""

    digest: str | None
    path: Path = field(repr=False)
    limit: int
    """In per cent, for the four inks together."""


class UnusableProfile(Exception):
    """A profile cannot be used. The message is the reason."""


class Inks:
    def __init__(self, profile: bytes, limit: int) -> None:
        """Open the profile, or raise UnusableProfile."""
        try:
            press = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            if (press.profile.device_class, press.profile.xcolor_space) != ("prtr", "CMYK"):
                raise UnusableProfile("is not the profile of a CMYK press")
            if press.profile.version >= 3:
                raise UnusableProfile("is an ICC version 4 profile, and PDF/X-1a can hold only version 2")
            # As in layout programs: a colour that the press can make stays as it is, and shadows keep their detail.
            intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"), press, "RGB", "CMYK", intent, flags
            )
        except (OSError, ImageCms.PyCMSError):
            raise UnusableProfile("is not an ICC profile, or is damaged") from None
        self.name = press.profile.profile_description or "Unnamed profile"
        self._most = FULL * limit // 100 - 1  # a level short, so that no rounding takes a colour over
        self._shares: dict[Colour, list[float]] = {}

    def separate(self, pixels: Pixels) -> "NDArray[uint8]":
        """Return rows of CMYK levels. Where there is too much ink, keep the black and reduce the other three."""
        import numpy as np

        # Drawn art is mostly runs of one colour, so convert each run once.
        with_next_byte = np.ndarray((pixels.height, pixels.width), "<u4", pixels.data, pixels.start, (pixels.stride, 3))
        colours = (with_next_byte & 0xFFFFFF).ravel()
        changes = np.concatenate(([True], colours[1:] != colours[:-1]))
        if np.count_nonzero(changes) > len(colours) // 2:
            return self._convert(pixels.image())
        starts = np.flatnonzero(changes)
        runs = self._convert(Image.frombytes("RGB", (len(starts), 1), colours[starts].tobytes(), "raw", "RGBX"))
        levels = np.repeat(runs.view(np.uint32).ravel(), np.diff(starts, append=len(colours)))
        return levels.view(np.uint8).reshape(pixels.height, pixels.width, 4)

    def _convert(self, image: Image.Image) -> "NDArray[uint8]":
        import numpy as np

        levels = np.array(self._transform.apply(image))
        colour = levels[..., 0].astype(np.uint16) + levels[..., 1] + levels[..., 2]
        room = self._most - levels[..., 3].astype(np.uint16)
        over = colour > room
        levels[over, :3] = levels[over, :3] * (room[over] / colour[over])[:, None]
        return levels

    def of(self, colour: Colour) -> list[float]:
        """Return the share of each ink, just as a picture of this colour would have it."""
        if colour not in self._shares:
            swatch = Image.new("RGB", (1, 1), tuple(round(part * FULL) for part in colour[:3]))
            self._shares[colour] = [int(level) / FULL for level in self._convert(swatch)[0, 0]]
        return self._shares[colour]


@lru_cache(2)
def open_inks(profile: Profile) -> Inks:
    return Inks(profile.path.read_bytes(), profile.limit)
