"""Draw a stand-in for an icon that has no picture: its name, on a coloured tag."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from xml.sax.saxutils import escape, quoteattr

from cardgen.new.looks.lettering import BLACK, Lettering

COLOURS = ("#2f7d6b", "#5b4b9e", "#b84a24", "#2a6f97", "#a83a5e", "#96690f", "#5d7a2a", "#556070")
HEIGHT, FONT_SIZE, MARGIN = 100, 78, 18
WIDEST = 7 * HEIGHT
"""A longer name is set smaller, as a tag cannot wrap."""
TAG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 100">
  <rect width="{width}" height="100" rx="{radius}" fill="{colour}"/>
  <text x="{middle:g}" y="{baseline}" font-family={families} font-weight="900" font-size="{size}" text-anchor="middle"
        fill="white">{words}</text>
</svg>
"""


def stand_in_icons(names: Sequence[str], lettering: Lettering) -> Iterator[tuple[str, bytes]]:
    """Give each file by its path, and tell `lettering` how wide it is."""
    for name, colour in zip(names, cycle(COLOURS)):
        words = lettering.printable(name.replace("_", " "))
        natural = lettering.width(words, BLACK, FONT_SIZE)
        size = int(FONT_SIZE * min(1, WIDEST / natural)) or 1
        width = HEIGHT if len(words) == 1 else max(HEIGHT, round(min(natural, WIDEST)) + 2 * MARGIN)
        lettering.icon_widths[name] = width / HEIGHT
        drawing = TAG.format(
            width=width,
            radius=HEIGHT // 2 if width == HEIGHT else 28,
            colour=colour,
            middle=width / 2,
            baseline=round(HEIGHT / 2 + 0.33 * size),
            families=quoteattr(", ".join(lettering.families(BLACK))),
            size=size,
            words=escape(words),
        )
        yield f"art/icons/{name}.svg", drawing.encode()
