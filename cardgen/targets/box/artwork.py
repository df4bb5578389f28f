"""Make one face for a tuck box, a lid or a base, with each panel of its template placed, turned and clipped."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from cardgen.deck import Deck
from cardgen.deck.die import Die
from cardgen.deck.sizes import MM
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown
from cardgen.geometry import Box, scale
from cardgen.preflight.position import TOLERANCE
from cardgen.svg.document import SvgDocument
from cardgen.targets.box.net import PANELS, PIXEL, Net, reach_of, trim_of
from cardgen.targets.box.tray import Tray
from cardgen.template.face import Face, Footprint
from cardgen.template.fields import Fields
from cardgen.template.templates import Templates

TRAY_SAFE_FACTOR = 1.45
"""A two-piece box's folds are less certain than a tuck box's. This is the most that the manual's 55 units allow."""


def box_face(deck: Deck, templates: Templates, net: Net | Tray) -> Face:
    if "box" not in deck.settings:
        hint = "Draw one, and name it in the deck with a line such as `box: box.svg`."
        raise CardgenError(error("no-box", "The deck has no box template.", deck.settings.place, hint=hint))
    template = deck.project.find(deck.settings["box"], deck.path.parent, place=deck.settings.place_of("box"))
    measures = Fields("box", net.measures)
    svg = _laid_out(templates.fill(template, {"box": measures}), net, Place(shown(template)))
    die = Die(trim_of(net.canvas))
    return replace(templates.face_of(svg, die, template), check_position=partial(_check_position, net, die))


def _laid_out(svg: str, net: Net | Tray, place: Place) -> str:
    if "front" not in (child.get("id") for child in SvgDocument(svg, place).root):
        hint = f'Draw each panel in a group directly inside <svg>, such as <g id="front">: {", ".join(PANELS)}.'
        raise CardgenError(error("no-box-front", "The box template has no panel called 'front'.", place, hint=hint))
    root = fromstring(svg)  # afresh, with its style sheets as they were typed
    root.set("viewBox", f"0 0 {net.canvas.width} {net.canvas.height}")
    for index, child in enumerate(root):
        if (name := child.get("id", "")) in net.panels:
            root[index] = _placed(child, name, net)
        elif name in PANELS:  # it is on the box's other half, but may hold something that this half uses
            root[index] = Element("defs")
            root[index].append(child)
    return tostring(root, encoding="unicode")


def _placed(drawn: Element, name: str, net: Net | Tray) -> Element:
    panel, reach = net.panels[name], reach_of(name, net.panels)
    holder = Element("g", {"data-panel": name})
    clip = SubElement(holder, "clipPath", id=f"reach-of-{name}")
    SubElement(clip, "rect", _sized(reach), x=str(reach.left), y=str(reach.top))
    clipped = SubElement(holder, "g", {"clip-path": f"url(#reach-of-{name})"})
    moved = SubElement(clipped, "g", transform=f"matrix({' '.join(map(str, panel.matrix))})")
    SubElement(moved, "svg", _sized(panel.upright), overflow="visible").append(drawn)  # so that 100% is the panel
    return holder


def _sized(box: Box) -> dict[str, str]:
    return {"width": str(box.width), "height": str(box.height)}


def _check_position(net: Net | Tray, die: Die, footprint: Footprint) -> Iterator[Diagnostic]:
    """Report a text or marked element that is too near its panel's folds, or the thumb notch."""
    box, name, place = footprint.box, footprint.name, footprint.place
    overhangs = {side: box.overhang(panel.area.through(scale(PIXEL))) for side, panel in net.panels.items()}
    side = footprint.panel if footprint.panel in overhangs else min(overhangs, key=overhangs.__getitem__)
    widening = max(net.zoom, TRAY_SAFE_FACTOR) if isinstance(net, Tray) else 1
    past_safe_zone = overhangs[side] + die.safe * widening
    upright = net.panels[side].upright
    hint = f"For this deck that panel is {upright.width:g} x {upright.height:g}. Keep 55 from its edges."
    if overhangs[side] > TOLERANCE and footprint.is_text:
        yield error("text-cut", f"{name} runs off the box's {side} panel.", place, hint=hint)
    elif past_safe_zone > TOLERANCE:
        message = f"{name} is {past_safe_zone / MM:.1f} mm outside the safe zone of the box's {side} panel."
        yield error("outside-safe-zone", message, place, hint=hint)
    elif isinstance(net, Net) and box.within(net.notch.through(scale(PIXEL))):
        hint = f"Keep the middle {net.notch.width:g} of the back's top edge clear, to {net.notch.height:g} down."
        yield error("text-cut", f"{name} is in the way of the box's thumb notch.", place, hint=hint)
