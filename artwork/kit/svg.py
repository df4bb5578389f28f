"""Write pieces of SVG, and save finished pictures under art/."""

import re
import zlib
from pathlib import Path

ART = Path(__file__).parents[2] / "art"
PORTRAIT = (675, 640)
INK = "#241b2f"
CREAM = "#fff7e6"
SKINS = ("#ffdcb8", "#f3bf94", "#dda070", "#c08252", "#9c6440")


def mix(color: str, other: str, share: float) -> str:
    """The first colour with a share (0 to 1) of the other stirred in."""
    channels = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _channels(color: str) -> bytes:
    digits = color.removeprefix("#")
    return bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _element(name: str, **attributes: float | str | None) -> str:
    written = (
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else format(round(value, 2), "g")}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{''.join(written)}/>"


def _painted(name: str, color: str, width: float, ink: str, opacity: float, /, **geometry: float | str) -> str:
    stroke, stroke_width = (ink, width) if width else (None, None)
    see_through = opacity if opacity < 1 else None
    return _element(name, **geometry, fill=color, stroke=stroke, stroke_width=stroke_width, opacity=see_through)


def place(drawing: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Mirror, scale and turn (degrees clockwise) a drawing about its origin, then put that origin at x, y."""
    steps = [
        f"translate({x:.5g} {y:.5g})" if x or y else "",
        f"rotate({turn:.4g})" if turn else "",
        f"scale({-scale:.4g} {scale:.4g})" if flip else f"scale({scale:.4g})" if scale != 1 else "",
    ]
    transform = " ".join(filter(None, steps))
    return f'<g transform="{transform}">{drawing}</g>' if transform and drawing else drawing


def blob(path: str, color: str, opacity: float = 1) -> str:
    """A filled path with no outline."""
    return _painted("path", color, 0, INK, opacity, d=path)


def inked(path: str, color: str, width: float = 13, ink: str = INK) -> str:
    """A filled path with an outline."""
    return _painted("path", color, width, ink, 1, d=path)


def line(path: str, width: float = 13, color: str = INK) -> str:
    """A stroke with round ends."""
    return inked(path, "none", width, color)


def tube(path: str, width: float, color: str, outline: float = 13) -> str:
    """A thick stroke with an outline: an arm, a strap, a handle."""
    return line(path, width + 2 * outline) + line(path, width, color)


def ellipse(
    x: float,
    y: float,
    rx: float,
    ry: float,
    color: str,
    width: float = 0,
    *,
    ink: str = INK,
    opacity: float = 1,
    turn: float = 0,
) -> str:
    """An ellipse about x, y, outlined if it has a width."""
    if turn:
        return place(_painted("ellipse", color, width, ink, opacity, rx=rx, ry=ry), x, y, turn=turn)
    return _painted("ellipse", color, width, ink, opacity, cx=x, cy=y, rx=rx, ry=ry)


def rect(
    x: float, y: float, w: float, h: float, color: str, width: float = 0, *, radius: float = 0, ink: str = INK
) -> str:
    """A rectangle from its top left corner, outlined if it has a width."""
    corners = {"rx": radius} if radius else {}
    return _painted("rect", color, width, ink, 1, x=x, y=y, width=w, height=h, **corners)


def clip(window: str, drawing: str) -> str:
    """Only what shows through the window, which is one `blob`, `ellipse` or `rect`."""
    name = f"c{zlib.crc32(window.encode()):x}"
    return f'<clipPath id="{name}">{window}</clipPath><g clip-path="url(#{name})">{drawing}</g>'


def document(drawing: str, size: tuple[float, float] = PORTRAIT) -> str:
    """A whole SVG file, with each clip defined once."""
    clip_path = re.compile(r"<clipPath .*?</clipPath>")
    clips = "".join(dict.fromkeys(clip_path.findall(drawing)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">'
        + (f"<defs>{clips}</defs>" if clips else "")
        + f'<g stroke-linecap="round" stroke-linejoin="round">{clip_path.sub("", drawing)}</g></svg>\n'
    )


def save(name: str, drawing: str, size: tuple[float, float] = PORTRAIT) -> Path:
    """Write a drawing to art/<name>."""
    path = ART / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(document(drawing, size), encoding="utf-8", newline="\n")
    return path
