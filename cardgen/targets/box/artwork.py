"""The deck's box template and a net in, one face out: the whole canvas, each panel placed, turned and clipped."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from cardgen.deck import Deck
from cardgen.deck.die import Die
from cardgen.deck.sizes import MM, SAFE
from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.geometry import Box, scale
from cardgen.preflight.attribution import FaceProblem
from cardgen.svg.document import Document
from cardgen.targets.box.net import PIXEL, Net
from cardgen.template.face import Face
from cardgen.template.filling import Templates
from cardgen.template.sandbox import Fields

if TYPE_CHECKING:
    from cardgen.svg.placer import PreflightItem


def box_face(deck: Deck, templates: Templates, net: Net) -> Face:
    if "box" not in deck.settings:
        hint = "Draw one, and name it in the deck with a line such as `box: box.svg`."
        raise CardgenError(error("no-box", "The deck has no box template.", deck.settings.place, hint=hint))
    template = deck.project.find(deck.settings["box"], deck.path.parent, place=deck.settings.place_of("box"))
    measures = Fields("box", {"width": net.width, "height": net.height, "depth": net.depth})
    svg = _laid_out(templates.fill(template, {"box": measures}), net, Place(shown(template)))
    return replace(templates.face_of(svg, Die(net.trim), template), check_position=partial(_position, net))


def _laid_out(svg: str, net: Net, place: Place) -> str:
    if "front" not in (child.get("id") for child in Document(svg, place).root):
        hint = f'Draw each panel in a group directly inside <svg>, such as <g id="front">: {", ".join(net.panels)}.'
        raise CardgenError(error("no-box-front", "The box template has no panel called 'front'.", place, hint=hint))
    root = fromstring(svg)  # afresh, with its style sheets as they were typed
    root.set("viewBox", f"0 0 {net.canvas.width} {net.canvas.height}")
    for index, child in enumerate(root):
        if (name := child.get("id", "")) in net.panels:
            root[index] = _placed(child, name, net)
    return tostring(root, encoding="unicode")


def _placed(drawn: Element, name: str, net: Net) -> Element:
    panel, reach = net.panels[name], net.reach(name)
    holder = Element("g", {"data-panel": name})
    clip = SubElement(holder, "clipPath", id=f"reach-of-{name}")
    SubElement(clip, "rect", _sized(reach), x=str(reach.left), y=str(reach.top))
    clipped = SubElement(holder, "g", {"clip-path": f"url(#reach-of-{name})"})
    moved = SubElement(clipped, "g", transform=f"matrix({' '.join(map(str, panel.matrix))})")
    SubElement(moved, "svg", _sized(panel.upright), overflow="visible").append(drawn)  # so that 100% is the panel
    return holder


def _sized(box: Box) -> dict[str, str]:
    return {"width": str(box.width), "height": str(box.height)}


def _position(net: Net, mark: "PreflightItem") -> Iterator[FaceProblem]:
    """Text and marked elements must keep clear of their panel's folds, and of the notch."""
    from cardgen.preflight.checks import LEEWAY, called
    from cardgen.scene.items import bounds

    if (box := Box.around(map(bounds, mark.items))) is None:
        return
    overhangs = {name: box.overhang(panel.area.through(scale(PIXEL))) for name, panel in net.panels.items()}
    own = mark.context.style.get("data-panel", "")
    name = own if own in overhangs else min(overhangs, key=overhangs.__getitem__)
    over = overhangs[name]
    width, height = net.panels[name].upright[2:]
    hint = f"For this deck that panel is {width:g} x {height:g}. Keep 55 from its edges."
    if over > LEEWAY and mark.kind == "text":
        yield FaceProblem(error("text-cut", f"{called(mark)} runs off the box's {name} panel.", mark.place, hint=hint))
    elif over + SAFE > LEEWAY:
        message = f"{called(mark)} is {(over + SAFE) / MM:.1f} mm outside the safe zone of the box's {name} panel."
        yield FaceProblem(error("outside-safe-zone", message, mark.place, hint=hint))
    elif box.within(net.notch.through(scale(PIXEL))):
        hint = f"Keep the middle {net.notch.width:g} of the back's top edge clear, to {net.notch.height:g} down."
        yield FaceProblem(
            error("text-cut", f"{called(mark)} is in the way of the box's thumb notch.", mark.place, hint=hint)
        )
