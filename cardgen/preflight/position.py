"""Find text and marked elements that are too near the cut."""

from collections.abc import Iterator, Sequence

from cardgen.deck.die import Die
from cardgen.deck.sizes import MM
from cardgen.diagnostics import Diagnostic, error
from cardgen.preflight.overhang import overhang
from cardgen.scene.items import Item
from cardgen.template.face import Footprint

TOLERANCE = 0.5
"""In points: a letter's overshoot may cross a line that its box only touches."""


def check_position(die: Die, footprint: Footprint, items: Sequence[Item]) -> Iterator[Diagnostic]:
    past_trim = die.overhang(footprint.box)
    if die.shape != "rectangle" and past_trim + die.safe > TOLERANCE:
        past_trim = min(past_trim, overhang(items, die))
    past_safe_zone = past_trim + die.safe
    if past_trim > TOLERANCE and footprint.is_text:
        hint = (
            'Give its <text> a width and height, so that it wraps and shrinks; or data-safe="false" if it is ornament.'
        )
        yield error("text-cut", f"{footprint.name} runs off the edge of the card.", footprint.place, hint=hint)
    elif past_safe_zone > TOLERANCE:
        message = (
            f"{footprint.name} is {past_safe_zone / MM:.1f} mm outside the safe zone, where a manufacturer may cut."
        )
        hint = "Keep it 1/8 in inside the cut all round. The target 'proof' draws the safe zone."
        if die.shape == "rectangle":
            hint = "Keep it 1/8 in inside the cut: 75 units from the edge of the bleed, at 300 to the inch."
        yield error("outside-safe-zone", message, footprint.place, hint=hint)
