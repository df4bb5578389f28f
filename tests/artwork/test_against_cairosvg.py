"""Compare the bundled art, as cardgen draws it, with CairoSVG's drawing. The two share no SVG reader or painter."""

import io
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from kit import game, ground, opened
from PIL import Image, ImageFilter

import cardgen

try:
    import cairosvg
except OSError:
    pytest.skip("needs the Cairo library", allow_module_level=True)

ART = Path(__file__).parents[2] / "art"
SVG = "{http://www.w3.org/2000/svg}"
SIDE, MARGIN = 300, 75
PAPER = "#80a0c0"
"""Not white, so that white parts show."""
VIEW = f"0 0 {SIDE + 2 * MARGIN} {SIDE + 2 * MARGIN}"
TEMPLATE = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="{VIEW}">{ground(PAPER)}
<image href="{{{{ card.art }}}}" x="{MARGIN}" y="{MARGIN}" width="{SIDE}" height="{SIDE}" preserveAspectRatio="none"/></svg>"""


def move_line_caps_to_shapes(element, inherited=None):
    """Avoid a fault in CairoSVG: it cannot go back to a butt cap inside a group with round caps."""
    cap = element.attrib.pop("stroke-linecap", inherited)
    if cap and len(element) == 0:
        element.set("stroke-linecap", cap)
    for child in element:
        move_line_caps_to_shapes(child, cap)


def round_corners_with_arcs(rect):
    """Avoid a fault in CairoSVG: two of a rectangle's round corners are not quite round."""
    x, y, width, height, radius = (float(rect.get(name, 0)) for name in ("x", "y", "width", "height", "rx"))
    rx, ry = min(radius, width / 2), min(float(rect.get("ry", radius)), height / 2)
    right, bottom, arc = x + width, y + height, f"A{rx} {ry} 0 0 1"
    rect.tag = f"{SVG}path"
    rect.set(
        "d",
        f"M{x + rx} {y} H{right - rx} {arc} {right} {y + ry} V{bottom - ry} {arc} {right - rx} {bottom} "
        f"H{x + rx} {arc} {x} {bottom - ry} V{y + ry} {arc} {x + rx} {y} Z",
    )


def drawn_by_cairosvg(path):
    root = ElementTree.parse(path).getroot()
    root.set("preserveAspectRatio", "none")
    move_line_caps_to_shapes(root)
    for rect in root.findall(f".//{SVG}rect[@rx]"):
        if float(rect.get("rx")):
            round_corners_with_arcs(rect)
    png = cairosvg.svg2png(ElementTree.tostring(root), output_width=SIDE, output_height=SIDE, background_color=PAPER)
    return Image.open(io.BytesIO(png)).convert("RGB")


def differences(ours, theirs):
    """Give the worst difference in levels: anywhere, after a slight blur, and where the colour is flat."""
    blurred = [np.asarray(image.filter(ImageFilter.BoxBlur(1)), int) for image in (ours, theirs)]
    ours, theirs = np.asarray(ours, int), np.asarray(theirs, int)
    flat = ((blurred[0] == ours) & (blurred[1] == theirs)).all(axis=2)
    return int(np.abs(blurred[0] - blurred[1]).max()), int(np.abs(ours - theirs)[flat].max())


@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize("name", ["neighborz", "stereotypes", "bad-neighbors"])
def test_bundled_art_looks_as_cairosvg_draws_it(name):
    pictures = sorted(shutil.copytree(ART / name, Path("pictures")).rglob("*.svg"))
    assert len(pictures) > 50
    cards = [{"id": f"n{number}", "art": path.as_posix()} for number, path in enumerate(pictures)]
    deck = game(json.dumps(cards), more="size: {width: 1.25in, height: 1.25in}", files={"card.svg": TEMPLATE})
    cardgen.build(deck, ["png"], jobs=1)

    wrong = {}
    for card, path in zip(cards, pictures, strict=True):
        ours = opened(f"output/game/png/{card['id']}.png").crop((MARGIN, MARGIN, MARGIN + SIDE, MARGIN + SIDE))
        anywhere, in_flat_colour = differences(ours, drawn_by_cairosvg(path))
        # The painters end a wide dash on a curve at slightly different angles.
        allowed = 85 if b"stroke-dasharray" in path.read_bytes() else 42
        if anywhere > allowed or in_flat_colour > 8:
            wrong[card["art"]] = anywhere, in_flat_colour
    assert wrong == {}
