"""Guess the `rewrite` rules for cells that are written for LaTeX."""

import re
from collections.abc import Iterator

BREAK = "<br>"
STYLES = {
    **dict.fromkeys(("textbf", "mathbf", "bold", "bf", "bfseries"), "b"),
    **dict.fromkeys(("textit", "emph", "textsl", "mathit", "it", "em", "itshape"), "i"),
    "underline": "u",
    "textsuperscript": "sup",
    "textsubscript": "sub",
}
SIZES = ("tiny", "scriptsize", "footnotesize", "small", "normalsize", "large", "Large", "huge", "Huge")
SIGNS = {
    **dict.fromkeys(("newline", "linebreak", "par", "smallskip", "medskip", "bigskip", "vfill", "hline"), BREAK),
    **dict.fromkeys(("ldots", "dots"), "…"),
    **dict.fromkeys(("rightarrow", "Rightarrow", "to"), "→"),
    **dict.fromkeys(("quad", "qquad", "hfill"), " "),
    **dict.fromkeys(("centering", "noindent", *SIZES), ""),
    **{"leftarrow": "←", "times": "×", "cdot": "·", "pm": "±", "leq": "≤", "geq": "≥", "le": "≤", "ge": "≥"},
    **{"neq": "≠", "approx": "≈", "infty": "∞", "div": "÷", "bullet": "•", "item": f"{BREAK}•", "euro": "€"},
    **{"heartsuit": "♥", "spadesuit": "♠", "clubsuit": "♣", "diamondsuit": "♦", "pi": "π", "og": "«", "fg": "»"},
}
SETTINGS = ("vspace", "hspace", "begin", "end", "color", "label", "phantom")
"""The argument of these is not printed."""
ICON_COMMANDS = ("icon", "sym", "symbol", "img")
LONGEST_ICON = 12
"""In letters. A longer command stands for some words, and its name would be too small to read on a tag."""
COMMAND = re.compile(r"(?P<before>[{\w]?)\\(?P<name>[A-Za-z]{2,})(?P<options>\[[^\]\n]*\])?(?P<brace>\{\}?)?")
LINE_BREAK = re.compile(r"\\\\(?:\[[\d.]+\w\w\]|n(?![a-z]))?")
FORMULA = re.compile(r"\$[^\s$](?:[^$\n]*[^\s$])?\$")


def latex_rules(text: str) -> Iterator[tuple[str, str]]:
    """Give the rules in the order to apply them. A command of the designer's own becomes an icon of that name."""
    yield from ((typed, BREAK) for typed in sorted(set(LINE_BREAK.findall(text)), key=_longest_first))
    text = LINE_BREAK.sub(" ", text)
    rules = dict(filter(None, map(_rule, COMMAND.finditer(text))))
    if rules and "$" in text and "$" not in FORMULA.sub("", text):
        yield "$...$", "..."
    yield from ((typed, rules[typed]) for typed in sorted(rules, key=_longest_first))
    yield from ((f"\\{sign}", sign) for sign in "%$#_" if f"\\{sign}" in text)
    if "``" in text and "''" in text:
        yield "``...''", "“...”"


def _longest_first(typed: str) -> tuple[bool, bool, int, str]:
    """Put `\\gold{}` before `\\gold{...}`, and `\\token` before `\\to`, as each would else be taken for the other."""
    return not typed.endswith("{}"), "..." not in typed, -len(typed), typed


def _rule(command: re.Match[str]) -> tuple[str, str] | None:
    name, brace = command["name"], command["brace"] or ""
    typed = f"\\{name}{command['options'] or ''}"
    styled = f"<{STYLES[name]}>...</{STYLES[name]}>" if name in STYLES else "..."
    if command["before"] == "{" and not brace and (name in STYLES or name in SIZES):
        return f"{{{typed} ...}}", styled
    if brace == "{":
        if name == "textcolor":
            return typed + "{...}{...}", "<color=...>...</color>"
        if name in SETTINGS or name in ICON_COMMANDS:
            return typed + "{...}", "" if name in SETTINGS else "{...}"
        is_style = name in STYLES or name in SIZES or name.startswith(("text", "math", "mbox", "keyword"))
        return typed + "{...}", styled if is_style else f"{{{name}}} ..."
    if name in SIGNS or name in STYLES:
        return typed + brace, SIGNS.get(name, "")
    # cardgen reads `\n` itself, and a backslash after a letter is a slash, as in `and\or`.
    is_command = name[0] != "n" and not command["before"].isalpha()
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", name)
    return (typed + brace, f"{{{name}}}" if len(name) <= LONGEST_ICON else f"<b>{words}</b>") if is_command else None
