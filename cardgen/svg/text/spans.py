"""Turn a stretch of text into spans for the shaper, in the styles of its CSS and its markup."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby

from cardgen.svg.text.font_features import SMALL_CAPITALS, features, refuse_undrawable, settings, variant_words
from cardgen.svg.text.stretches import Stretch
from cardgen.svg.values import length
from cardgen.text import markup
from cardgen.text.library import DEFAULT_FAMILY
from cardgen.text.shaping import Icon, Span, Style

_INITIAL = re.compile(r"(?<![\w'’])['’]?\w")
WEIGHTS = {"normal": 400, "bold": 700, "bolder": 700, "lighter": 300}
CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "capitalize": lambda text: _INITIAL.sub(lambda first: first[0].upper(), text),
}
WIDTHS = {"ultra-condensed": 50, "extra-condensed": 62.5, "condensed": 75, "semi-condensed": 87.5, "normal": 100}
WIDTHS |= {"semi-expanded": 112.5, "expanded": 125, "extra-expanded": 150, "ultra-expanded": 200}
SMALL_CAPITAL = 0.7


def spans_of(stretch: Stretch, tag: int, icon: Callable[[str], Icon] | None) -> Iterator[Span]:
    """Split a stretch by style. `icon` measures a named icon."""
    text, context = stretch.text, stretch.context
    if not text or not context.em:
        return
    style, is_small = _style(tuple(context.style.items()), context.em, tag)
    case = CASES.get(context.style.get("text-transform", ""), str)
    for run in stretch.runs or [markup.Run(text)]:
        own = style._replace(weight=700 if style.weight < 600 else 900, thicken=True) if run.bold else style
        own = own._replace(italic=not style.italic) if run.italic else own
        if run.icon and icon:
            yield Span(icon(run.text), own)
        elif is_small:
            for small, group in groupby(case(run.text), is_small):
                letters, size = "".join(group), own.size * SMALL_CAPITAL
                yield Span(letters.upper(), own._replace(size=size)) if small else Span(letters, own)
        else:
            yield Span(case(run.text), own)


@lru_cache(512)
def _style(css: tuple[tuple[str, str], ...], em: float, tag: int) -> tuple[Style, Callable[[str], bool] | None]:
    """Read a text's style, and the test for which of its letters become small capitals, if any do."""
    properties = dict(css)
    get = properties.get
    refuse_undrawable(properties)
    families = tuple(name.strip(" '\"") for name in get("font-family", DEFAULT_FAMILY).split(","))
    weight = WEIGHTS.get(get("font-weight", "normal").lower()) or round(length(get("font-weight", "")))
    axes = settings(properties, "font-variation-settings")
    weight = round(axes.pop("wght", weight))
    letter_spacing, word_spacing = (
        length(get(name, "0").replace("normal", "0"), 0, em) for name in ("letter-spacing", "word-spacing")
    )
    italic = get("font-style", "normal").startswith(("italic", "oblique"))
    stretch = get("font-stretch", "normal")
    width = length(stretch, 100) if stretch.endswith("%") else WIDTHS.get(stretch, 100)
    # In a list of families, the weight is usually meant for the fallback: a display face stays as it was drawn.
    thicken = len(families) == 1
    style = Style(families, em, weight, italic, thicken, letter_spacing, word_spacing, width, tag)
    style = style._replace(features=features(properties), axes=tuple(axes.items()), direction=_direction(properties))
    small_capitals = [word for word in variant_words(properties) if word in SMALL_CAPITALS]
    return style, SMALL_CAPITALS[small_capitals[-1]] if small_capitals else None


def _direction(properties: dict[str, str]) -> int | None:
    get = properties.get
    # Inkscape writes "writing-mode:lr-tb;direction:ltr" on text whose designer chose nothing.
    unchosen = get("writing-mode") == "lr-tb" and get("direction") == "ltr"
    return None if unchosen or get("unicode-bidi") == "plaintext" else {"ltr": 0, "rtl": 1}.get(get("direction", ""))
