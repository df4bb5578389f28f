"""Attribute rendering problems to a card and field."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.deck import Card
from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.template.face import Face

VENDOR_ONLY = {"outside-safe-zone", "short-bleed"}
"""These spoil only a card that a machine cuts."""
LAYOUT_CODES = {"outside-safe-zone", "tiny-text"}
"""These are fixed in the template, whichever field gave the text."""


class FaceProblem(NamedTuple):
    diagnostic: Diagnostic
    about: str = ""
    """The text or file name at fault."""


def spoils_face(problem: Diagnostic) -> bool:
    """Tell whether a problem is an error whatever the target."""
    return problem.severity == "error" and problem.code not in VENDOR_ONLY


def problems_of(problem: CardgenError) -> list[FaceProblem]:
    return [FaceProblem(diagnostic, getattr(problem, "about", "")) for diagnostic in problem.diagnostics]


def attribute_to_card(problem: FaceProblem, card: Card, face: Face | None = None) -> Diagnostic:
    """Report a problem at the card's field that it came from, or else in the template."""
    diagnostic = problem.diagnostic._replace(card=card.id)
    if not problem.about or diagnostic.code in LAYOUT_CODES:
        return diagnostic
    field = _field_at_fault(problem, card, face)
    if field is None:
        return diagnostic
    in_template = f"{diagnostic.file}:{diagnostic.line}" if diagnostic.line else diagnostic.file
    message = f"{diagnostic.message} (Field '{field}'; see {in_template}.)"
    return diagnostic._replace(message=message).at(card.fields.place_of(field))


def _field_at_fault(problem: FaceProblem, card: Card, face: Face | None) -> str | None:
    """Find the field whose text best matches what a problem is about."""
    about = problem.about
    read = [name for name in card.fields if face is None or name in face.fields_read]
    texts = {name: " ".join(str(card.fields[name]).split()) for name in read}
    element = _element_at(face, problem.diagnostic) if face and texts else ""
    in_element = {name: text for name, text in texts.items() if text in element and about in text}
    texts = in_element or texts
    equal = [name for name, text in texts.items() if text == about]
    similar = [name for name, text in texts.items() if about in text or (len(text) > len(about) / 3 and text in about)]
    return max(equal or similar, key=lambda name: len(texts[name]), default=None)


def _element_at(face: Face, diagnostic: Diagnostic) -> str:
    """Return the filled-in text elements that start on the diagnostic's line, with their spaces evened out."""
    at = re.escape(html.escape(f"{diagnostic.file}:{diagnostic.line}"))
    elements = re.findall(rf'<(?:svg:)?(?:text|flowRoot) data-at="{at}".*?(?:text|flowRoot)>', face.svg, re.DOTALL)
    return " ".join(html.unescape(" ".join(elements)).split())


def merged(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Merge the diagnostics of a fault that several cards share."""
    cards: dict[Diagnostic, dict[str | None, None]] = {}
    for diagnostic in diagnostics:
        cards.setdefault(diagnostic._replace(card=None), {})[diagnostic.card] = None
    for diagnostic, (first, *others) in cards.items():
        noun = "card" if len(others) == 1 else "cards"
        more = f" The same goes for {len(others)} more {noun}." if others else ""
        yield diagnostic._replace(card=first, message=diagnostic.message + more)
