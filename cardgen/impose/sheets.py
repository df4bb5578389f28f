"""Name the papers, layouts and flips."""

from cardgen.deck.sizes import INCH, MM, Size

PAPERS = {
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a4": Size(210 * MM, 297 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "a5": Size(148 * MM, 210 * MM),
}
MARGIN = INCH / 4
"""What most printers cannot reach."""
LAYOUTS = {"tight": 0, "bleed": INCH / 8, "fold": 1.5 * MM}
"""How much bleed each prints."""
FLIPS = ("long", "short")
