"""Match a document's @font-face rules to the font files that cardgen has."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from cardgen.diagnostics import error
from cardgen.text.library import FontLibrary, folded
from cardgen.text.shaping import Style, TextError

_RULE = re.compile(r"@font-face\s*\{([^}]*)\}", re.IGNORECASE)
_SOURCE = re.compile(r"""(url|local)\(\s*['"]?([^'")]*)""")


class FontFaceRule(NamedTuple):
    family: str
    weight: int
    italic: bool
    sources: list[tuple[str, str]]
    """Each is `url` or `local`, and what it names."""


@lru_cache(8)
def font_face_rules(style_sheets: tuple[str, ...]) -> list[FontFaceRule]:
    sheets = re.sub(r"(?s)/\*.*?\*/", "", "".join(style_sheets))
    rules = []
    for body in _RULE.findall(sheets):
        if family := re.search(r"font-family\s*:([^;]+)", body):
            weight = re.search(r"font-weight\s*:\s*(\d{1,4}|bold)", body)
            number = int(weight[1].replace("bold", "700")) if weight else 400
            italic = bool(re.search(r"font-style\s*:\s*(italic|oblique)", body))
            rules.append(FontFaceRule(family[1].strip().strip("'\""), number, italic, _SOURCE.findall(body)))
    return rules


def with_font_faces(style: Style, rules: list[FontFaceRule], fonts: FontLibrary) -> Style:
    """Replace each family that a rule defines with the name of the font that the rule points to."""
    families = []
    for family in style.families:
        own = [rule for rule in rules if folded(rule.family) == folded(family)]
        own.sort(key=lambda rule: (rule.italic != style.italic, abs(rule.weight - style.weight)))
        families.append(_font_name(own[0], fonts) if own else family)
    return style._replace(families=tuple(families))


def _font_name(rule: FontFaceRule, fonts: FontLibrary) -> str:
    files = []
    for kind, source in rule.sources:
        if kind == "local" and fonts.find(source):
            return source
        if kind == "url" and not source.startswith(("data:", "http:", "https:", "//", "#")):
            files.append(unquote(re.split("[?#]", source)[0]).rpartition("/")[2])
            if names := fonts.names_in(files[-1]):
                return rule.family if folded(rule.family) in map(folded, names) else names[-1]
    # A drawing program embeds or links a copy of a font under its real name. Use the font of that name.
    is_copy = all(folded(rule.family) in re.sub("[-_]", "", folded(file)) for file in files)
    if is_copy and fonts.find(rule.family):
        return rule.family
    web_format = re.search("woff2?", " ".join(source[:40] + source[-40:] for _, source in rule.sources).lower())
    what = f"a {web_format[0].upper()} web font, which cannot be used" if web_format else "a font that is not in fonts/"
    message = f"@font-face takes '{rule.family}' from {what}."
    hint = "Put the font's .ttf or .otf file in fonts/ or art/fonts/, and name its family in font-family."
    raise TextError(error("font-not-found", message, hint=hint))
