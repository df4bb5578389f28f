"""Read and check a deck's `keywords`."""

import re

from cardgen.deck import Deck, Record
from cardgen.diagnostics import Diagnostic, error, suggest
from cardgen.text.html_tags import Css

COLOURS = ("fill", "stroke")
_LENGTH = r"(\d+\.?\d*|\.\d+)(em|%|px|pt|mm)?"
VALUES = {
    "font-weight": ("normal|bold|[1-9]00", "normal, bold, or a weight such as 900"),
    "font-style": ("normal|italic", "normal or italic"),
    "font-variant": ("normal|small-caps", "normal or small-caps"),
    "font-family": (".+", "the name of a font"),
    "font-size": (rf"(?=.*[1-9]){_LENGTH}", "a size such as 120%"),
    "letter-spacing": (f"-?{_LENGTH}", "a length such as 0.05em"),
    "stroke-width": (_LENGTH, "a number such as 2"),
    "paint-order": ("normal|stroke", "normal or stroke"),
    "text-decoration": ("none|underline|line-through", "none, underline or line-through"),
    "text-transform": ("none|uppercase|lowercase|capitalize", "none, uppercase, lowercase or capitalize"),
}
"""For each style that is not a colour, the pattern of its values and how to describe them."""
ALIASES = {"color": "fill", "colour": "fill"}
EXAMPLE = '{font-weight: bold, fill: "#c00000"}'


def read_keywords(deck: Deck, problems: list[Diagnostic]) -> dict[str, Css]:
    """Map each keyword to its styles. Add to `problems` for a style that cannot be used."""
    keywords = {}
    listed = deck.section("keywords")
    for word, styles in listed.items():
        if not isinstance(styles, Record) or not str(word).strip():
            message, hint = f"The keyword '{word}' needs a word and its styles.", f"Write it like Flying: {EXAMPLE}"
            problems.append(error("wrong-shape", message, listed.place_of(word), hint=hint))
            continue
        css = []
        for key, value in styles.items():
            name, typed = ALIASES.get(key, key), str(value).strip()
            if problem := _problem_with(name, typed):
                problems.append(problem.at(styles.place_of(key)))
            else:
                css.append((name, typed))
        keywords[str(word)] = tuple(css)
    return keywords


def _problem_with(name: str, value: str) -> Diagnostic | None:
    if name in COLOURS:
        from cardgen.svg.values import is_colour  # slow to import, and most decks have no keywords

        hint = 'Write a name such as red, or a code in quotes, such as "#c00000".'
        return None if is_colour(value) else error("bad-colour", f"'{value}' is not a colour.", hint=hint)
    if name not in VALUES:
        return error("unknown-key", f"A keyword has no style '{name}'.", hint=suggest(name, [*COLOURS, *VALUES]))
    pattern, choices = VALUES[name]
    if not re.fullmatch(pattern, value):
        return error("bad-choice", f"'{name}' cannot be '{value}'.", hint=f"Write {choices}.")
    return None
