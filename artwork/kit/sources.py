"""Read stock parts by name, as SVG.

Heads come from the dicebear-styles package. Bodies, emoji and icons come from artwork/stock/, which holds only those
that we use: one that is not there yet is copied in from the npm packages that README.md lists.
Open Peeps parts come in stand-in colours, one for each role, for the kit to repaint.
"""

import functools
import json
import re
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any

STOCK = Path(__file__).parents[1] / "stock"
SOURCES = Path(__file__).parents[1] / "sources"
ICON_PACKAGES = {"emoji": "iconify-json-fluent-emoji-flat-1.2.6", "icon": "iconify-json-game-icons-1.2.4"}
BUSTS = SOURCES / "react-peeps-0.1.10/lib/peeps/pose/bust"
STAND_INS = {"ink": "#000000", "skin": "#ff0000", "clothing": "#00ff00", "headContrast": "#0000ff"}


@functools.cache
def _open_peeps() -> dict[str, Any]:
    return json.loads(files("dicebear_styles").joinpath("open-peeps.json").read_text(encoding="utf-8"))


def peep_names(component: str) -> list[str]:
    """The choices of "head", "expression", "facialHair" or "accessories"."""
    return list(_open_peeps()["components"][component]["variants"])


def peep_part(component: str, name: str) -> str:
    """One of `peep_names`, in head coordinates."""
    slot = next(element for element in _open_peeps()["canvas"]["elements"] if element["name"] == component)
    elements = _open_peeps()["components"][component]["variants"][name]["elements"]
    return _markup({"name": "g", "attributes": slot["attributes"], "children": elements})


def _markup(element: dict[str, Any]) -> str:
    attributes = "".join(
        f' {key}="{STAND_INS[value["name"]] if isinstance(value, dict) else value}"'
        for key, value in element.get("attributes", {}).items()
    )
    children = "".join(map(_markup, element.get("children", [])))
    return f"<{element['name']}{attributes}>{children}</{element['name']}>"


def _stock(kind: str, name: str, extract: Callable[[], str]) -> str:
    path = STOCK / kind / f"{name}.xml"
    if not path.exists():
        if not SOURCES.exists():
            raise FileNotFoundError(f"{path} is missing. See 'Use a new stock part' in artwork/README.md.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(extract() + "\n", encoding="utf-8", newline="\n")
    return path.read_text(encoding="utf-8").strip()


def bust(name: str) -> str:
    """A react-peeps body in body coordinates."""
    return _stock("body", name, lambda: _extract_bust(name))


def _extract_bust(name: str) -> str:
    """Read a body's script as text: each is one React group of paths."""
    script = (BUSTS / f"{name}.js").read_text(encoding="utf-8")
    group, *paths = re.findall(r'createElement\("(?:g|path)", (.*)', script)
    drawn = "".join(
        f'<path d="{_property(path, "d")}" transform="{_property(path, "transform")}" fill="{_bust_color(path)}"/>'
        for path in paths
    )
    return f'<g transform="{_property(group, "transform")}">{drawn}</g>'


def _property(properties: str, name: str) -> str:
    found = re.search(rf"\b{name}: '([^']*)'", properties)
    return found[1] if found else ""


def _bust_color(path: str) -> str:
    return STAND_INS["ink" if "fill: strokeColor" in path else "skin"]


@functools.cache
def _icon_set(kind: str) -> dict[str, Any]:
    return json.loads((SOURCES / ICON_PACKAGES[kind] / "icons.json").read_text(encoding="utf-8"))


def stock_icon(kind: str, name: str) -> str:
    """An "emoji" (32 units square) or an "icon" (512 units square, in currentColor)."""
    return _stock(kind, name, lambda: _icon_set(kind)["icons"][name]["body"])
