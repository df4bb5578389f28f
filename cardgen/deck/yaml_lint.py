"""Report the places where YAML reads something other than what a designer meant."""

import re
from typing import Any

import yaml

from cardgen.deck.inference import prose
from cardgen.deck.model import PROSE_FIELDS
from cardgen.diagnostics import Diagnostic, Place, error, warning

Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
QUOTE = "Put the whole text in straight quotes"
COMMENT = re.compile(r"([ \t]+)(#.*)")
NUMBER_OR_COLOUR = re.compile(r"#(?:[0-9]|(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})\s*(?:$|[,}\]#]))", re.IGNORECASE)
CURLY_QUOTED = re.compile(r"[“”„‘’](?:[#*{].*|\S+\.\w{3,4}|[0-9]+)[“”‘’]")
MORE_THAN = re.compile(">[-+]?[0-9]")
NEW_ENTRY = re.compile(r"( *)(?:- |\{?[\w-]+:(?: |$))")
CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f]")
CURLY = ("YAML doesn't take curly quotes as quotes.", f'{QUOTE}: "like this".')
BACKSLASH = ("A backslash is special inside double quotes.", "Use / in file names, or single quotes.")
UNCLOSED = ("A quote is opened here and not closed.", "Close it at the end of the text.")
SPACE_AFTER_COLON = "Write 'name: value'."
CAUSES = (
    (r"^[ -]*\t|^[^#]*:\t", "This line has a tab.", "Indent with spaces."),
    (r"^```", "This line is Markdown, not YAML.", "Delete the lines that start with ```."),
    (r"^[ -]*\xa0|:\xa0", "This line has a non-breaking space.", "Delete its spaces and type them again."),
    (r":\s+[“”„‘’]", *CURLY),
    (r'"[^"]*\\[^n"\\]', *BACKSLASH),
    (r": +'[^']*\w'\w", "An apostrophe ends single quotes.", "Use double quotes around this text."),
    (r': +"[^"]*" *[^\s,}\]#]', "Text goes on after the closing quote.", "Put single quotes around the whole text."),
    (r""": +(?:"[^"]*|'[^']*)$""", *UNCLOSED),
    (r"\{[^\"'}]* #", "YAML takes the # here as the start of a comment.", f"{QUOTE}."),
    (
        r": +(?:[*&!%@`|>]\S|[-?*&](?: |$)|> +[^#\s]|\{[^:]*\}|\[.*\] *[\w\[])",
        "This text starts with a sign that YAML uses.",
        f"{QUOTE}.",
    ),
    (r"^[ -]*\w[^:{]*: +[^\"'{\[\s].*:(?: |$)", "This text has a colon in it.", f"{QUOTE}."),
    (r"\{.*: +[^\"'{\[\s][^,]*(?:[{\[?]|: )", "This text has a sign that is special inside { }.", f"{QUOTE}."),
    (r"^[ -]*\w+:\S", "A space is missing after the colon.", SPACE_AFTER_COLON),
)
"""What a line that the parser stopped at may look like, with the message and hint for it."""


def explain(problem: yaml.YAMLError, text: str, file: str) -> Diagnostic:
    """Explain the parser's error in a designer's words."""
    if not isinstance(problem, yaml.MarkedYAMLError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        place = Place(file, text.count("\n", 0, found.start()) + 1 if found else None)
        return error("yaml-syntax", "This line has an invisible control character.", place, hint="Type it again.")
    lines = text.split("\n")
    marks = [mark for mark in (problem.problem_mark, problem.context_mark) if mark]
    numbers = [text.count("\n", 0, mark.index) for mark in marks]
    if opened := _open_quote(lines, numbers[0]):
        return error("yaml-syntax", UNCLOSED[0], Place(file, opened), hint=UNCLOSED[1])
    if "block" in (problem.context or ""):
        del numbers[1:]
    blamed = numbers[-1]
    if not problem.context:
        # A line with no key reads as the start of some text, and the parser stops at the next line's colon.
        numbers += [number - 1 for number in numbers if number and ": " not in lines[number - 1]]
    elif "flow" in problem.context:
        numbers += [number - 1 for number in numbers if number and " #" in lines[number - 1]]
    for number in numbers:
        for pattern, message, hint in CAUSES:
            if re.search(pattern, lines[number][:500]):
                return error("yaml-syntax", message, Place(file, number + 1), hint=hint)
    hint = "Line it up with the lines around it, and check that quotes and brackets are closed."
    return error("yaml-syntax", f"This is not valid YAML: {problem.problem}.", Place(file, blamed + 1), hint=hint)


def _open_quote(lines: list[str], stopped_at: int) -> int | None:
    """Return the line of a quote that has swallowed the entries after it, up to the line where the parser stopped."""
    before = "\n".join(lines[:stopped_at])
    try:
        for _ in yaml.scan(before, Parser):
            pass
    except yaml.MarkedYAMLError as problem:
        if problem.context_mark and "quoted scalar" in (problem.context or ""):
            opened = before.count("\n", 0, problem.context_mark.index) + 1
            return opened if any(map(NEW_ENTRY.match, lines[opened : stopped_at + 1])) else None
    return None


def unclosed_quote(event: Any, source: str, file: str) -> Diagnostic | None:
    """Report quoted text that runs over an entry which is not indented under it, as far as some later quote."""
    start, end = event.start_mark, event.end_mark
    if event.style not in ("'", '"') or start.line == end.line:
        return None
    first, *others = source[source.rfind("\n", 0, start.index) + 1 : end.index].split("\n")
    indent = len(first) - len(first.lstrip(" -"))
    least_indent = indent + 1 if start.column > indent else indent  # Text after a key goes on further in.
    for entry in filter(None, map(NEW_ENTRY.match, others)):
        if len(entry[1]) < least_indent:
            return error("yaml-syntax", UNCLOSED[0], Place(file, start.line + 1), hint=UNCLOSED[1])
    return None


def is_bare(event: Any) -> bool:
    """Tell whether it is text with no quotes."""
    return type(event) is yaml.ScalarEvent and not event.style


def in_scalar(event: Any, source: str, file: str) -> Diagnostic | None:
    """Report text that YAML accepts, but cuts short or changes."""
    text, end = event.value, event.end_mark
    if event.style == '"' and CONTROL.search(text):
        return error("yaml-syntax", BACKSLASH[0], Place(file, end.line + 1), hint=BACKSLASH[1])
    if event.style == ">" and not text and MORE_THAN.match(source, event.start_mark.index):
        message = "YAML takes the > here as the start of several lines, and drops the number."
        return error("cut-text", message, Place(file, event.start_mark.line + 1), hint=f"{QUOTE}.")
    if event.style:
        return None
    if CURLY_QUOTED.fullmatch(text):
        return error("yaml-syntax", CURLY[0], Place(file, end.line + 1), hint=CURLY[1])
    if comment := COMMENT.match(source, end.index):
        gap, lost = comment[1], comment[2].rstrip()
        place, message = Place(file, end.line + 1), f"YAML takes '{lost}' as a comment, and drops it."
        if NUMBER_OR_COLOUR.match(lost):
            return error("cut-text", message, place, hint=f"{QUOTE}. If it is a comment, put a space after the #.")
        if prose.is_rest_of_text(text, gap, lost):
            hint = f'{QUOTE}. If it is a comment, quote only what comes before it: "{text}"  {lost}'
            return error("cut-text", message, place, hint=hint)
        if gap == " " and " " in text and not text.istitle() and text[-1].isalnum() and lost[1:].strip()[:1].islower():
            return warning("cut-text", message, place, hint=f"{QUOTE}. If it is a comment, put two spaces before it.")
    return None


def stray_entry(key: str, previous: str | None, place: Place) -> Diagnostic:
    """Report an entry of `{...}` that is not `name: value`, but the rest of the text before it."""
    if ":" in key and " " not in key:
        return error("yaml-syntax", f"A space is missing after the colon in '{key}'.", place, hint=SPACE_AFTER_COLON)
    if previous is None:
        return brackets(place)
    return error("cut-text", f"A comma cuts '{previous}' short, before '{key}'.", place, hint=f"{QUOTE}.")


def run_on(key: str, previous: str, place: Place) -> Diagnostic | None:
    """Report such a key outside the cards. On a card, the templates show whether it is a field."""
    if previous in PROSE_FIELDS and prose.CONNECTIVE.fullmatch(key):
        hint = f"{QUOTE}. If '{key}' is a field, put only the text before the comma in quotes."
        return error("cut-text", f"A comma ends '{previous}', and '{key}' starts another field.", place, hint=hint)
    return None


def brackets(place: Place) -> Diagnostic:
    return error("yaml-syntax", "YAML takes the brackets here as a list of fields.", place, hint=f"{QUOTE}.")


def tag(name: str, place: Place) -> Diagnostic:
    return error("cut-text", f"YAML takes '{name}' as a tag, and drops it.", place, hint=f"{QUOTE}.")


def unused_anchor(name: str, place: Place) -> Diagnostic:
    message = f"YAML takes '&{name}' as an anchor and drops it, and nothing uses that anchor."
    return error("cut-text", message, place, hint=f"{QUOTE}, or delete the anchor.")


def unknown_alias(name: str, place: Place) -> Diagnostic:
    message = f"'*{name}' copies the anchor '&{name}', and there is none before it."
    return error("yaml-syntax", message, place, hint="If this is text, put it in straight quotes.")


def duplicate_key(key: str, first: Place, place: Place) -> Diagnostic:
    hint = "Delete one. If a new card starts here, put '- ' before its first line."
    return error("duplicate-key", f"'{key}' is given twice: here and on line {first.line}.", place, hint=hint)
