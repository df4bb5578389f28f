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


class FaceProblem(NamedTuple):
    diagnostic: Diagnostic
    about: str = ""
    """The text or file name at fault."""


def problems_of(problem: CardgenError) -> list[FaceProblem]:
    return [FaceProblem(diagnostic, getattr(problem, "about", "")) for diagnostic in problem.diagnostics]


def blame(flaw: FaceProblem, card: Card, face: Face | None = None) -> Diagnostic:
    """The flaw as the user should see it: at the field that it came from, else in the template."""
    diagnostic, about = flaw.diagnostic._replace(card=card.id), flaw.about
    read = [name for name in card.fields if about and (face is None or name in face.fields_read)]
    texts = {name: " ".join(str(card.fields[name]).split()) for name in read}
    element = _element_at(face, diagnostic) if face and texts else ""
    texts = {name: text for name, text in texts.items() if text in element and about in text} or texts
    sources = [name for name, text in texts.items() if text == about] or [
        name for name, text in texts.items() if about in text or (len(text) > len(about) / 3 and text in about)
    ]
    if not sources or diagnostic.code in ("outside-safe-zone", "tiny-text"):
        return diagnostic
    field = max(sources, key=lambda name: len(texts[name]))
    file, line = card.fields.place_of(field)
    where = f"{diagnostic.file}{f':{diagnostic.line}' if diagnostic.line else ''}"
    return diagnostic._replace(message=f"{diagnostic.message} (Field '{field}'; see {where}.)", file=file, line=line)


def _element_at(face: Face, diagnostic: Diagnostic) -> str:
    """Return the filled-in text elements that start on the diagnostic's line, with their spaces evened out."""
    at = re.escape(html.escape(f"{diagnostic.file}:{diagnostic.line}"))
    elements = re.findall(rf'<(?:svg:)?(?:text|flowRoot) data-at="{at}".*?(?:text|flowRoot)>', face.svg, re.DOTALL)
    return " ".join(html.unescape(" ".join(elements)).split())


def merged(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """One diagnostic for a fault that many cards share."""
    cards: dict[Diagnostic, dict[str | None, None]] = {}
    for diagnostic in diagnostics:
        cards.setdefault(diagnostic._replace(card=None), {})[diagnostic.card] = None
    for diagnostic, (first, *others) in cards.items():
        more = f" The same goes for {len(others)} more card{'s' * (len(others) > 1)}." if others else ""
        yield diagnostic._replace(card=first, message=diagnostic.message + more)
