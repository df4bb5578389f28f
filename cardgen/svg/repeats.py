"""Keep what a template's shapes, texts and pictures were read as, since most are the same on many cards."""

import math
from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from struct import pack
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.inputs import InputLog, Inputs
from cardgen.scene.items import Drawing, Item, Shape, Text, leaves
from cardgen.scene.scene import PreflightItem
from cardgen.svg.context import Context
from cardgen.svg.shapes import SHAPES
from cardgen.svg.state import ReaderState
from cardgen.svg.text.typesetter import flow_region

REPEATABLE = {*SHAPES, "text", "image"}
ROOM, ENTRY_SIZE, CHARACTERS_PER_SEGMENT = 20_000, 10, 50
"""Sizes are counted in path segments and words, so that all that is kept stays under about 5 MB."""
LARGEST = ROOM // 8


class _Seen(Enum):
    """The reason why an element has no reading."""

    NEVER = auto()
    ONCE = auto()
    NOT_KEPT = auto()
    """It names a definition, has a problem or is too large."""


class _Reading(NamedTuple):
    """All that came of reading one element."""

    items: list[Item]
    preflight_items: list[PreflightItem]
    elements: int
    """How many its picture or icons draw."""
    inputs: Inputs


class RepeatedElements:
    """The readings of elements that have been met twice, with the same content and in the same context."""

    def __init__(self, log: InputLog) -> None:
        self._log = log
        self._readings: dict[Hashable, _Reading | _Seen] = {}
        self._size = 0.0

    def items(
        self, element: Element, context: Context, state: ReaderState, read: Callable[[], list[Item]]
    ) -> list[Item]:
        """Return what `read` would, with the same effects on `state`."""
        key = _key(element, context, state)
        reading = self._readings.get(key, _Seen.NEVER)
        if isinstance(reading, _Reading):
            state.findings.preflight_items += reading.preflight_items
            state.counter.add(reading.elements)
            self._log.depend(reading.inputs)
            return reading.items
        if reading is _Seen.NEVER:
            characters = len(element.text or "") + sum(map(len, element.attrib.values()))
            self._keep(key, _Seen.ONCE, ENTRY_SIZE + characters // CHARACTERS_PER_SEGMENT)
            return read()
        if reading is _Seen.NOT_KEPT:
            return read()
        self._readings[key] = _Seen.NOT_KEPT
        if _names_definitions(element, context):
            return read()
        findings = state.findings
        problems, checked, counted = len(findings.problems), len(findings.preflight_items), state.counter.total
        with self._log.recording() as inputs:
            items = read()
        if len(findings.problems) == problems and (size := _size_of(items)) < LARGEST:
            reading = _Reading(items, findings.preflight_items[checked:], state.counter.total - counted, inputs)
            self._keep(key, reading, size)
        return items

    def _keep(self, key: Hashable, reading: _Reading | _Seen, size: float) -> None:
        if self._size > ROOM:
            self._readings.clear()
            self._size = 0
        self._readings[key] = reading
        self._size += size


def _key(element: Element, context: Context, state: ReaderState) -> Hashable:
    """Gather all that an element's reading depends on, unless it names a definition."""
    # Packed, because 0 and -0 are equal as numbers but are written differently in a PDF.
    geometry = pack("11d", *context.matrix, *context.viewport, context.em)
    document = state.document
    key = (element.tag, geometry, tuple(element.items()), tuple(context.style.items()), document.place)
    if element.tag == "image":
        return key, state.resources.folders_for(element.get("href", ""))
    if element.tag != "text":
        return key
    content = tuple([(part.tag, tuple(part.items()), part.text, part.tail, len(part)) for part in element.iter()])
    region = flow_region(element, document) if "shape-inside" in element.attrib else None
    box = None if region is None else (region.tag, tuple(region.items()))
    return key, content, box, document.style_sheets


def _names_definitions(element: Element, context: Context) -> bool:
    """Tell whether an element uses a gradient, a clip or the like, which may differ from card to card."""
    own = [value for part in element.iter() for name, value in part.items() if name != "shape-inside"]
    return any("url(" in value for value in (*own, *context.style.values()))


def _size_of(items: Sequence[Item]) -> float:
    size = 0.0
    for item in leaves(items):
        if isinstance(item, Shape):
            size += len(item.path.segments)
        elif isinstance(item, Text):
            size += len(item.words)
        else:  # only the loader keeps pixels, within its own limits
            size += _size_of(item.picture.items) if isinstance(item.picture, Drawing) else math.inf
        if size >= LARGEST:
            break
    return size
