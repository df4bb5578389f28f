"""Cut an SVG document down to the one element that `file.svg#id` names."""

from collections.abc import Callable
from copy import deepcopy
from xml.etree.ElementTree import Element

from cardgen.diagnostics import CardgenError, error, suggest
from cardgen.geometry import Box
from cardgen.svg.document import SvgDocument

FRAMING = ("id", "display", "viewBox", "x", "y", "width", "height", "preserveAspectRatio")
"""Attributes that place or hide a container, and so do not apply to a part that is taken out of it."""
ANY_VIEW = "-5000 -5000 10000 10000"


def keep_only(document: SvgDocument, name: str, measure: Callable[[], Box | None]) -> None:
    """Make the document show one element, which fills it. `measure` finds the extent of what it then draws."""
    root, target = document.root, document.ids.get(name)
    if target is None:
        hint = suggest(name, document.ids, "Give the shape or group that id in your drawing program.")
        raise CardgenError(error("unknown-id", f"Nothing in this file has the id '{name}'.", document.place, hint=hint))
    if target is root:
        return
    own_view = target.get("viewBox")
    page_view = root.get("viewBox", ANY_VIEW)
    if target.tag != "view":
        shown = _group(target, *deepcopy(target)) if target.tag in ("symbol", "svg") else deepcopy(target)
        shown.attrib.pop("display", None)
        for ancestor in reversed(document.ancestors(target)[1:]):
            shown = _group(ancestor, shown)
            if own_view:
                shown.attrib.pop("transform", None)
        definitions = Element("defs")  # the rest may hold its gradients, or shapes that it reuses
        definitions.extend(root)
        root[:] = [definitions, shown]
        del document.parents
    root.attrib = _group(root).attrib | {"viewBox": own_view or page_view}
    if not own_view:
        box = measure()
        if not box or not box.width or not box.height:
            raise document.invalid(f"The element '{name}' draws nothing.", "Name a shape, a group or a symbol.")
        root.set("viewBox", f"{box.left} {box.top} {box.width} {box.height}")


def _group(container: Element, *children: Element) -> Element:
    group = Element("g", {name: value for name, value in container.attrib.items() if name not in FRAMING})
    group.extend(children)
    return group
