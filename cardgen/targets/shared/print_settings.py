"""Read and check the settings for home printing, from the deck's `print:` section and the build's options."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.deck import Record
from cardgen.deck.sizes import INCH, MM, Size, parse_length
from cardgen.deck.values import FLAGS
from cardgen.diagnostics import NOWHERE, CardgenError, Diagnostic, error, suggest
from cardgen.impose.cutters import CUTTERS, LEAST_GAP
from cardgen.impose.marks import STYLES
from cardgen.impose.model import Options
from cardgen.impose.sheets import FLIPS, LAYOUTS, MARGIN, PAPERS
from cardgen.pdf.objects import Dictionary

if TYPE_CHECKING:
    from cardgen.render.job import Job

CHOICES = {"layout": LAYOUTS, "flip": FLIPS, "marks": STYLES, "cutter": CUTTERS}


class PrintSettings(NamedTuple):
    paper: Mapping[str, Size] = {"letter": PAPERS["letter"], "a4": PAPERS["a4"]}
    layout: str = "tight"
    flip: str = "long"
    marks: str = "crop"
    backs: bool = True
    back_offset: tuple[float, float] = (0, 0)
    """How far to move the pages of backs, right and down."""
    low_ink: bool = False
    box_depth: float | None = None
    """The inside depth of the tuck box."""
    gap: float | None = None
    margin: float = MARGIN
    cutter: str = "none"

    @property
    def imposition(self) -> Options:
        """The choices that decide where things go on the paper."""
        return Options(*(getattr(self, name) for name in Options._fields))

    @property
    def first_paper(self) -> tuple[str, Size]:
        """The paper for a document that is made on one paper only."""
        return next(iter(self.paper.items()))


class _BadValue(Exception):
    """A setting has a bad value. The message is the hint."""


def read_print_settings(section: Record, options: Mapping[str, Any]) -> PrintSettings:
    given = {key.replace("-", "_"): (value, section.place_of(key)) for key, value in section.items()}
    given |= {key: (options[key], NOWHERE) for key in PrintSettings._fields if key in options}
    chosen: dict[str, Any] = {}
    problems: list[Diagnostic] = []
    for key, (value, place) in given.items():
        if key not in PrintSettings._fields:
            hint = suggest(key, PrintSettings._fields)
            problems.append(error("unknown-key", f"'{key}' is not a printing choice.", place, hint=hint))
            continue
        try:
            chosen[key] = _read(key, value)
        except _BadValue as wrong:
            typed = ", ".join(_items(value))
            problems.append(error("bad-choice", f"'{typed}' is not a valid value for {key}.", place, hint=str(wrong)))
    settings = PrintSettings(**chosen)
    if clash := _clash_with_cutter(settings):
        key, message, hint = clash
        problems.append(error("bad-choice", message, given[key][1], hint=hint))
    if problems:
        raise CardgenError(*problems)
    return settings


def print_settings_for(job: "Job") -> PrintSettings:
    return read_print_settings(job.deck.section("print"), job.options)


def actual_size(duplex: str = "Simplex") -> Dictionary:
    """Return the entry in a PDF's catalog that presets the print dialog: ISO 32000-1, 12.2."""
    return {"ViewerPreferences": {"PrintScaling": "/None", "Duplex": f"/{duplex}"}}


def _clash_with_cutter(settings: PrintSettings) -> tuple[str, str, str] | None:
    """Find a choice that a cutting machine cannot work with. Give its key, a message and a hint."""
    if settings.cutter == "none":
        return None
    if settings.layout == "fold":
        return "layout", "A cutting machine cannot cut the layout 'fold'.", "Choose the layout tight or bleed."
    if settings.gap is not None and settings.gap < LEAST_GAP:
        return "gap", "A cutting machine needs a gap between the pieces.", "Give a gap of 1 mm or more."
    return None


def _read(key: str, value: Any) -> Any:
    word = str(value).strip().lower()
    if key == "paper":
        return {name.lower().replace(" ", ""): _paper(name.lower()) for name in _items(value) or [""]}
    if key == "back_offset":
        return _offset(value)
    if key == "box_depth":
        if (depth := parse_length(word)) is None or depth < 3 * MM:
            raise _BadValue("Give a length of 3 mm or more, such as 40mm.")
        return depth
    if key in ("gap", "margin"):
        length = 0 if word == "0" else parse_length(word)
        if length is None or not 0 <= length <= 2 * INCH:
            raise _BadValue("Give a length from 0 to 50 mm, with its unit, such as 3mm or 0.25in.")
        return length
    if key in CHOICES:
        if word not in CHOICES[key]:
            raise _BadValue(suggest(word, CHOICES[key]))
        return word
    if word not in FLAGS:
        raise _BadValue("Write yes or no.")
    return FLAGS[word]


def _offset(value: Any) -> tuple[float, ...]:
    # Split only after a unit or a bare 0, because a comma may also be a decimal point.
    parts = re.split(r"(?<=[a-z\"])\s*[,\s]\s*|(?<=^0)[,\s]\s*", ", ".join(_items(value)).lower())
    lengths = [0 if part == "0" else parse_length(part) for part in parts]
    valid = tuple(length for length in lengths if length is not None and abs(length) <= INCH / 2)
    if len(lengths) != 2 or len(valid) != 2:
        raise _BadValue("Give two lengths of up to 12 mm, right and down, such as 1mm,-0.5mm.")
    return valid


def _paper(name: str) -> Size:
    if name in PAPERS:
        return PAPERS[name]
    if match := re.fullmatch(r"([\d.]+)\s*([a-z]*?)\s*x\s*([\d.]+)\s*([a-z]+)", name):
        width_number, width_unit, height_number, unit = match.groups()
        width = parse_length(width_number + (width_unit or unit))
        height = parse_length(height_number + unit)
        if width and height and max(width, height) <= 100 * INCH:
            return Size(width, height)
    raise _BadValue(suggest(name, PAPERS, f"Choose from {', '.join(PAPERS)}, or give a size such as 12x18in."))


def _items(value: Any) -> list[str]:
    return [str(item) for item in value] if isinstance(value, tuple | list) else [str(value)]
