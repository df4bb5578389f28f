"""Make the two-sided sheet that measures a printer's back offset.

The scales are on the back, and the lines that are read against them on the front. A printer that puts backs 1 mm too
far right shows the front's lines 1 mm to the left, at -1: the reading is the correction, whichever way it turned.
"""

import io
import re
from pathlib import Path

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from cardgen.deck.sizes import INCH, MM, Size
from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.files import replace_file
from cardgen.geometry import Box
from cardgen.impose.pages import turned_over
from cardgen.impose.sheets import MARGIN, PAPERS
from cardgen.inputs import sha256
from cardgen.project import BUNDLED

# Lengths are in millimetres from the middle of the page.
SQUARE_RADIUS = 12
"""Half the side of the square that gives a rough reading."""
FIRST_PAIR, PAIR_SPACING = 19, 6
"""Where the pairs of lines for a fine reading start, and how far apart they are."""
STEP, MOST_STEPS = 0.25, 12
"""How much more offset each pair stands for than the last, and how many pairs follow the first."""
REGULAR, BOLD = "Nunito_400Regular", "Nunito_700Bold"
BLANK_HASH = b"0" * 64
_OWN_HASH = re.compile(rb"(?<=/Keywords \(cardgen calibration )[0-9a-f]{64}")


def sheet(name: str, page: Size, flip: str) -> bytes:
    """Make the PDF. It holds its own hash, so that `save` can tell it from a copy that someone has changed."""
    if min(page) < min(PAPERS["a5"]):
        raise CardgenError(
            error("bad-choice", f"The calibration sheet does not fit on {name}.", hint="Use A5 or larger.")
        )
    for font in (REGULAR, BOLD):
        registerFont(TTFont(font, BUNDLED / "art" / "fonts" / f"{font}.ttf"))
    registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)
    file = io.BytesIO()
    canvas = Canvas(file, page, invariant=True, initialFontName=REGULAR)
    canvas.setTitle("Calibration sheet")
    canvas.setKeywords(f"cardgen calibration {BLANK_HASH.decode()}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.title()}Edge")
    spot = Box.at(page.width / 2 + 14 * MM, page.height / 2 + 14 * MM, 4 * MM, 4 * MM)
    _front(canvas, page, spot.through(turned_over(page, flip)), f"{name.title()} paper", flip)
    _back(canvas, page, spot, flip)
    canvas.save()
    return _OWN_HASH.sub(sha256(file.getvalue()).encode(), file.getvalue())


def save(sheets: dict[Path, bytes]) -> None:
    """Write the sheets, or none if any name is taken by something other than an unchanged calibration sheet."""
    try:
        for path in sheets:
            if path.is_symlink() or (path.exists() and not (path.is_file() and _is_unchanged(path.read_bytes()))):
                hint = "Move it away, or choose another name with --out."
                message = "This is not a calibration sheet as cardgen wrote it, so it was left alone."
                raise CardgenError(error("output-in-the-way", message, Place(shown(path)), hint=hint))
        for path, data in sheets.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, data)
    except OSError as problem:
        message, hint = f"The sheet could not be written: {problem.strerror}.", "Choose another place with --out."
        raise CardgenError(error("cannot-write", message, Place(shown(path)), hint=hint)) from None


def pairs(length: float) -> list[tuple[float, float]]:
    """List the fine lines along a side: each one's position, and the offset at which the back's line meets it."""
    steps = min(MOST_STEPS, int(((length / 2 - MARGIN) / MM - FIRST_PAIR - 2) / (PAIR_SPACING + STEP)))
    return [(way * (FIRST_PAIR + n * PAIR_SPACING), way * n * STEP) for way in (-1, 1) for n in range(steps + 1)]


def _is_unchanged(data: bytes) -> bool:
    return _OWN_HASH.findall(data) == [sha256(_OWN_HASH.sub(BLANK_HASH, data)).encode()]


def _front(canvas: Canvas, page: Size, spot: Box, paper: str, flip: str) -> None:
    """Draw side 1. Apart from the spot and the words, it is the same whichever way it is turned over."""
    canvas.circle(spot.left + spot.width / 2, page.height - spot.top - spot.height / 2, 0.8 * MM, stroke=0, fill=1)
    words = f"<b>Calibration sheet, side 1</b><br/>{paper}, flipped on the {flip} edge. Turn over for what to do."
    _paragraph(
        canvas, words, Box(MARGIN + 4 * MM, page.height - 20 * MM, page.width / 2 - 10 * MM, page.height), page, 7
    )
    _from_middle(canvas, page)
    canvas.lines([(-SQUARE_RADIUS - 5, 0, SQUARE_RADIUS + 5, 0), (0, -SQUARE_RADIUS - 5, 0, SQUARE_RADIUS + 5)])
    canvas.lines([(at, -5, at, 5) for at, _ in pairs(page.width)] + [(-5, at, 5, at) for at, _ in pairs(page.height)])
    canvas.showPage()


def _back(canvas: Canvas, page: Size, spot: Box, flip: str) -> None:
    canvas.circle(spot.left + spot.width / 2, page.height - spot.top - spot.height / 2, 0.8 * spot.width)
    _instructions(canvas, page, flip)
    _from_middle(canvas, page)
    canvas.setFont(REGULAR, 2.1)
    canvas.setLineWidth(0.12)
    for at in map(float, range(-SQUARE_RADIUS, SQUARE_RADIUS + 1)):
        tick = 1.8 if at % 2 == 0 else 1
        canvas.lines([(at, SQUARE_RADIUS, at, SQUARE_RADIUS + tick), (-SQUARE_RADIUS, -at, -SQUARE_RADIUS - tick, -at)])
        canvas.lines(
            [(at, -SQUARE_RADIUS, at, -SQUARE_RADIUS - tick / 2), (SQUARE_RADIUS, -at, SQUARE_RADIUS + tick / 2, -at)]
        )
        if at % 4 == 0:
            canvas.drawCentredString(at, SQUARE_RADIUS + 2.4, f"{at:g}")
            canvas.drawRightString(-SQUARE_RADIUS - 2.2, -at - 0.7, f"{at:g}")
    canvas.setLineWidth(0.25)
    for at, offset in pairs(page.width):
        canvas.line(at + offset, 0, at + offset, 5)
        canvas.drawCentredString(at + offset, 6, f"{offset:g}")
    for at, offset in pairs(page.height):
        canvas.line(0, -at - offset, 5, -at - offset)
        canvas.drawString(6, -at - offset - 0.7, f"{offset:g}")
    canvas.showPage()


def _instructions(canvas: Canvas, page: Size, flip: str) -> None:
    edge, (x, y) = MARGIN + 4 * MM, (side / 2 for side in page)
    size = min(10, page.width / 58, page.height / 64)
    left, right = (edge, x - 19 * MM), (x + 21 * MM, page.width - edge)
    other = "short" if flip == "long" else "long"
    steps = (
        f"<font size={1.7 * size}><b>Line up your backs</b></font><br/><br/>"
        f"<b>1. Print</b> both sides at actual size, flipping on the {flip} edge, just as you will print your cards."
        "<br/><br/><b>2. Hold the sheet up to a light,</b> with this side towards you and these words upright."
        "<br/><br/>A dot should show in or near the ring. If it is in another corner, the paper turned the wrong "
        f"way: change the printer’s setting, or use --flip\u00a0{other}.",
        "<b>3. Find the cross</b> in the middle square. Its upright line meets the top scale at <b>X</b>, and its "
        "level line meets the left scale at <b>Y</b>. Keep any minus sign.<br/><br/>"
        "<b>4. For a finer reading,</b> look near that number along the arms, for the mark that is exactly in line "
        "with the one showing through. The row gives <b>X</b>, and the column gives <b>Y</b>.",
        "<b>5. Give cardgen both numbers,</b> just as you read them.<br/><br/>X = ______ mm<br/><br/>Y = ______ mm"
        "<br/><br/>If X is 1 and Y is -0.5, add this to cardgen build:<br/><b>--back-offset\u00a01mm,-0.5mm</b>",
        "<b>Check the size.</b> Lay a ruler on these. If they are not as long as they say, the printer is scaling "
        "the page: choose “Actual size” or 100%, and print again.",
    )
    corners = [(across, down) for down in (edge, y + 22 * MM) for across in (left, right)]
    for words, (across, down) in zip(steps, corners, strict=True):
        bottom = _paragraph(canvas, words, Box(across[0], down, across[1], page.height), page, size)
    canvas.setLineWidth(0.5)
    canvas.setFont(REGULAR, size)
    for number, (unit, name) in enumerate(((10 * MM, "cm"), (INCH, "in")), 1):
        count, level = int((right[1] - right[0]) / unit), bottom - 2.6 * size * number
        canvas.line(right[0], level, right[0] + count * unit, level)
        canvas.lines([(right[0] + n * unit, level, right[0] + n * unit, level + 5) for n in range(count + 1)])
        canvas.drawString(right[0] + 3, level + 3, f"{count} {name}")


def _paragraph(canvas: Canvas, words: str, box: Box, page: Size, size: float) -> float:
    """Draw a paragraph in `box`, measured from the top of the page. Return the height at which it ends."""
    paragraph = Paragraph(words, ParagraphStyle("steps", fontName=REGULAR, fontSize=size, leading=1.3 * size))
    bottom = page.height - box.top - paragraph.wrap(box.width, box.height)[1]
    paragraph.drawOn(canvas, box.left, bottom)
    return float(bottom)


def _from_middle(canvas: Canvas, page: Size) -> None:
    """Switch to millimetres from the middle of the page, with y upwards."""
    canvas.translate(page.width / 2, page.height / 2)
    canvas.scale(MM, MM)
    canvas.setLineWidth(0.25)
