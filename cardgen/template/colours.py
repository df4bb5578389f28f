"""Tell a template whether a colour is light, so that it can choose the ink to print on it."""

from cardgen.scene.items import Colour
from cardgen.template.values import printed_text


def is_light(value: object) -> bool:
    """Answer no for a blank, or for a mistyped colour, which is reported where it is drawn."""
    from tinycss2.color3 import RGBA, parse_color  # so that a deck without this test starts sooner

    parsed = parse_color(printed_text(value))
    return isinstance(parsed, RGBA) and Colour(*parsed).is_light
