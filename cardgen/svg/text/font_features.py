"""Turn CSS font properties into OpenType features, and refuse the text properties that cannot be drawn."""

import re
from collections.abc import Mapping

from cardgen.diagnostics import error
from cardgen.text.font import Features
from cardgen.text.shaping import TextError

# https://www.w3.org/TR/css-fonts-4/#font-rend-props
VARIANTS = (
    "font-variant",
    "font-variant-caps",
    "font-variant-numeric",
    "font-variant-ligatures",
    "font-variant-position",
    "font-variant-east-asian",
    "font-variant-alternates",
)
FEATURES = {
    "lining-nums": {"lnum": 1},
    "oldstyle-nums": {"onum": 1},
    "proportional-nums": {"pnum": 1},
    "tabular-nums": {"tnum": 1},
    "diagonal-fractions": {"frac": 1},
    "stacked-fractions": {"afrc": 1},
    "ordinal": {"ordn": 1},
    "slashed-zero": {"zero": 1},
    "common-ligatures": {"liga": 1, "clig": 1},
    "no-common-ligatures": {"liga": 0, "clig": 0},
    "discretionary-ligatures": {"dlig": 1},
    "no-discretionary-ligatures": {"dlig": 0},
    "historical-ligatures": {"hlig": 1},
    "no-historical-ligatures": {"hlig": 0},
    "contextual": {"calt": 1},
    "no-contextual": {"calt": 0},
    "none": {"liga": 0, "clig": 0, "calt": 0},
    "titling-caps": {"titl": 1},
    "historical-forms": {"hist": 1},
    "sub": {"subs": 1},
    "super": {"sups": 1},
    "jis78": {"jp78": 1},
    "jis83": {"jp83": 1},
    "jis90": {"jp90": 1},
    "jis04": {"jp04": 1},
    "simplified": {"smpl": 1},
    "traditional": {"trad": 1},
    "full-width": {"fwid": 1},
    "proportional-width": {"pwid": 1},
    "ruby": {"ruby": 1},
}
SMALL_CAPITALS = {
    "small-caps": str.islower,
    "petite-caps": str.islower,
    "all-small-caps": str.isalpha,
    "all-petite-caps": str.isalpha,
    "unicase": str.isupper,
}
"""Which letters each keyword makes small capitals of."""
DEFAULTS = ("normal", "initial", "unset")
LIMITED = {
    "font-palette": ("", "A colour font prints in its first palette."),
    "font-size-adjust": ("none", "Set font-size instead."),
    "text-decoration-style": ("solid", "Draw the line as a path."),
    "text-emphasis": ("none", "Use **bold** or a colour instead."),
    "text-transform": ("none|uppercase|lowercase|capitalize", "Use uppercase, lowercase or capitalize."),
    "unicode-bidi": ("embed|isolate|plaintext", "Type the letters in the order that they are read."),
    "writing-mode": ("lr|rl|tb|lr-tb|rl-tb|tb-rl|horizontal-tb|vertical-..", 'Write transform="rotate(90)" instead.'),
}
"""Properties of which only some values are drawn: a pattern for those, and a hint for the others."""
LIMITED_IN_A_BOX = {
    "hyphens": ("none|manual", "Type a soft hyphen (U+00AD) where a word may break."),
    "shape-subtract": ("none", "Use two text boxes, one on each side of the shape."),
    "text-align-last": ("auto|start", "Put the last line in a text box of its own."),
    "text-indent": (r"[0.]+[a-z%]*", "Start the paragraph with no-break spaces (U+00A0)."),
    "word-break": ("keep-all|break-word", "Type a zero-width space (U+200B) where a word may break."),
    "writing-mode": (
        "lr|rl|lr-tb|rl-tb|horizontal-tb",
        'Turn the box with transform="rotate(90)", or take away its width.',
    ),
}
_SETTING = re.compile(r"""\s*['"]?(\w{4})['"]?\s*(on|off|-?\d+(?:\.\d+)?)?\s*""", re.ASCII)


def refuse_undrawable(style: Mapping[str, str], limited: Mapping[str, tuple[str, str]] = LIMITED) -> None:
    for name in sorted(limited.keys() & style.keys()):
        drawn, hint = limited[name]
        if style[name] not in DEFAULTS and not re.fullmatch(drawn, style[name]):
            raise _cannot_draw(name, style[name], hint)


def variant_words(style: Mapping[str, str]) -> list[str]:
    words = []
    for name in VARIANTS:
        for word in style.get(name, "").lower().split():
            if word in FEATURES or word in SMALL_CAPITALS:
                words.append(word)
            elif word not in DEFAULTS:
                raise _cannot_draw(name, style[name], "Look for a typo, or name the feature in font-feature-settings.")
    return words


def features(style: Mapping[str, str]) -> Features:
    found = {"kern": 0} if style.get("font-kerning") == "none" else {}
    for word in variant_words(style):
        found |= FEATURES.get(word, {})
    found |= {tag: max(int(value), 0) for tag, value in settings(style, "font-feature-settings").items()}
    return tuple(found.items())


def settings(style: Mapping[str, str], name: str) -> dict[str, float]:
    """Read a list of OpenType tags and their values, such as `'ss01' on, 'salt' 2`."""
    if style.get(name, "normal") in DEFAULTS:
        return {}
    found = {}
    for part in style[name].split(","):
        if not (setting := _SETTING.fullmatch(part)):
            raise _cannot_draw(name, style[name], "Write four-letter tags and their values, such as 'ss01' 1.")
        value = setting[2] or "on"
        found[setting[1]] = min(float({"on": "1", "off": "0"}.get(value, value)), 65535)
    return found


def _cannot_draw(name: str, value: str, hint: str) -> TextError:
    return TextError(error("bad-svg", f"Text cannot be drawn with '{name}: {value}'.", hint=hint))
