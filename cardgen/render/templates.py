"""A deck in, the face of each front and back out: templates filled in with `card` and `deck`."""

import html
import os
import re
import traceback
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import TemplateSyntaxError, UndefinedError
from jinja2.exceptions import SecurityError

from cardgen.deck import Card, Deck
from cardgen.deck.sizes import BLEED, INCH, Size
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error
from cardgen.project import sha256, shown
from cardgen.render.budget import MAX_OUTPUT, MAX_STEPS, TooMuch
from cardgen.render.faces import TYPED_BREAK, Face
from cardgen.render.fillings import Fillings, digest
from cardgen.render.sandbox import Blank, Fields, Sandbox, UnknownField
from cardgen.render.store import Store
from cardgen.rules.trees import read_trees

MAX_KEPT = 400_000_000
"""Characters, in all the filled-in templates of one deck."""
SECTIONS = ("vars", "families", "members", "game")
TEXTS = ("description", "author", "version", "players", "ages", "minutes", "credits")
_HREF = re.compile(r"""href\s*=\s*(["'])\s*([^#"'].{0,500}?)\s*\1""")
_NOT_XML = re.compile("[\0-\b\v\f\x0e-\x1f\x85\u2029\ud800-\udfff\ufffe\uffff]")


class _DeckFields(Fields):
    """Notes when `deck.cards` is read, since what is then filled in depends on every card."""

    def __init__(self, values: Mapping[str, Any], cards: tuple[Fields, ...]) -> None:
        super().__init__("the deck", values, frozenset({"cards"}))
        self._cards, self.cards_read = cards, False

    def __missing__(self, key: str) -> Any:
        if key != "cards":
            raise KeyError(key)
        self.cards_read = True
        return self._cards


class Templates:
    def __init__(self, deck: Deck, low_ink: bool = False, store: Store | None = None) -> None:
        """With a store, what was filled in for the last build is used again."""
        self._deck = deck
        self.sandbox = Sandbox(deck.project)
        self._refused: dict[Path, list[Diagnostic]] = {}
        self._kept = 0
        self._faces: dict[str, Face] = {}
        self._plain: dict[Path, Face] = {}
        self._cards = {card.id: _card_fields(card, deck) for card in deck.cards}
        values = {key: deck.section(key) for key in SECTIONS} | {key: deck.settings.get(key, Blank()) for key in TEXTS}
        width, height = (side / INCH * 300 for side in deck.size.with_bleed)
        values |= {"name": deck.name, "lang": deck.lang, "total": deck.total, "low_ink": low_ink, "width": width}
        values |= {"height": height, "trees": read_trees(deck)}
        self.deck_fields = _DeckFields(values, tuple(self._cards.values()))
        known = (values, sorted(deck.field_names), deck.path)
        self.fillings = store and Fillings(store, f"faces-filled-{low_ink:d}", self.sandbox, known)

    def face(self, card: Card, template: Path) -> Face:
        """One side of a card. A template that is not an SVG file is a plain picture."""
        size = self._deck.size
        if template.suffix.lower() != ".svg":
            if template not in self._plain:
                self._plain[template] = self.face_of(self._plain_picture(template), size, template)
            return self._plain[template]
        try:
            svg = self._for_card(template, self._cards[card.id])
        except CardgenError as problem:
            raise CardgenError(*(found._replace(card=card.id) for found in problem.diagnostics)) from None
        return self.face_of(svg, size, template, card)

    def fill(self, template: Path, names: Mapping[str, Any]) -> str:
        """A template's text, with `deck` and these other names filled in."""
        if template in self._refused:
            raise CardgenError(*self._refused[template])
        self.sandbox.budget.restart()
        parts, written = [], 0
        try:
            for part in self.sandbox.get_template(str(template)).generate(names, deck=self.deck_fields):
                parts.append(part)
                if (written := written + len(part)) > MAX_OUTPUT:
                    raise TooMuch
            if self._kept + written > MAX_KEPT:
                raise TooMuch
        except Exception as problem:  # whatever a template's own expressions can raise
            diagnostics = self._explained(problem, template)
            if isinstance(problem, TemplateSyntaxError) or diagnostics[0].code == "too-large":
                self._refused[template] = diagnostics  # every other card would only fail as slowly
            raise CardgenError(*diagnostics) from None
        return _NOT_XML.sub(lambda odd: TYPED_BREAK * (odd[0] in "\v\f\x85\u2029"), "".join(parts).strip())

    def face_of(self, svg: str, size: Size, template: Path, card: Card | None = None) -> Face:
        """The face for some finished SVG, whose viewBox covers `size` and its bleed."""
        pictures = tuple(dict.fromkeys(html.unescape(match[2]) for match in _HREF.finditer(svg)))
        typed = {
            value: _folders(os.path.abspath(card.fields.place_of(name).file or self._deck.path))[0]
            for name, value in (card.fields.items() if card else ())
            if card and value in pictures
        }
        folders = _folders(*self.sandbox.files.reached_from(str(template)), self._deck.path)
        key = sha256(f"{svg}{size!r}{template}{folders}{typed}".encode(errors="replace"))
        if key not in self._faces:
            self._kept += len(svg)
            lifted = self.sandbox.files.embedded
            embedded = {name: lifted[name] for name in pictures if name in lifted}
            self._faces[key] = Face(key, svg, size, template, pictures, folders, typed, embedded)
        return self._faces[key]

    def _for_card(self, template: Path, fields: Fields) -> str:
        if not self.fillings:
            return self.fill(template, {"card": fields})
        alone = digest((str(template), fields))
        together = alone + self._all_cards
        if svg := self.fillings.reuse(alone) or self.fillings.reuse(together):
            return svg
        self.deck_fields.cards_read = False
        svg = self.fill(template, {"card": fields})
        self.fillings.keep(together if self.deck_fields.cards_read else alone, svg)
        return svg

    @cached_property
    def _all_cards(self) -> str:
        return digest(list(self._cards.values()))

    def _plain_picture(self, path: Path) -> str:
        """A picture nearer in shape to the trimmed card than to its bleed keeps its edges, and is mirrored outwards."""
        from cardgen.render.bitmaps import Bitmap

        size, href = self._deck.size, html.escape(path.name)
        bitmap = Bitmap(self._deck.project.read(path), "", Place(shown(path)))
        off_trim, off_bleed = (abs(bitmap.width / bitmap.height * h / w - 1) for w, h in (size, size.with_bleed))
        width, height = size.with_bleed

        def image(box: Size, inset: float = 0, transform: str = "none") -> str:
            at = f'x="{inset}" y="{inset}" width="{box.width}" height="{box.height}" transform="{transform}"'
            return f'<image href="{href}" {at} preserveAspectRatio="xMidYMid slice"/>'

        images = [image(size.with_bleed)]
        if off_trim < off_bleed - 1e-6 and off_trim < 0.02:
            # Each mirror image tucks a little under the next, so that no seam shows.
            across, down = (((-1, 2 * BLEED + 0.5), (-1, 2 * (BLEED + side) - 0.5), (1, 0)) for side in size)
            images = [image(size, BLEED, f"matrix({a} 0 0 {d} {e} {f})") for a, e in across for d, f in down]
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{"".join(images)}</svg>'

    def _explained(self, problem: Exception, template: Path) -> list[Diagnostic]:
        frames = [f for f in traceback.extract_tb(problem.__traceback__) if f.filename in self.sandbox.files.loaded]
        place = Place(shown(frames[-1].filename), frames[-1].lineno) if frames else Place(shown(template))
        if isinstance(problem, CardgenError):
            return [d if d.file else d._replace(file=place.file, line=place.line) for d in problem.diagnostics]
        if isinstance(problem, UnknownField):
            return [error("unknown-field", problem.message, place, hint=problem.hint)]
        if isinstance(problem, UndefinedError):
            hint = "A template sees `card` and `deck`: write {{ card.title }}, not {{ title }}."
            return [error("unknown-field", f"In this template, {problem.message}.", place, hint=hint)]
        if isinstance(problem, TooMuch | RecursionError | MemoryError | OverflowError):
            message = (
                f"This template takes more than {MAX_STEPS:,} steps or writes more than {MAX_OUTPUT:,} characters."
            )
            return [error("too-large", message, place, hint="Look for a loop, macro or include that never ends.")]
        if isinstance(problem, SecurityError):
            message = f"A template may not reach into Python: {problem}"
            return [error("template-error", message, place, hint="Use only the fields of `card` and `deck`.")]
        if isinstance(problem, TemplateSyntaxError):
            place = Place(shown(problem.filename or template), problem.lineno)
            hint = "Check that each {{ has its }}, and each {% if %} or {% for %} its end. Use straight quotes, and"
            hint += " write the heading Flavor Text as card.flavor_text."
            message = f"This template cannot be read: {str(problem.message).rstrip('.')}."
            return [error("template-error", message, place, hint=hint)]
        hint = "Sums need numbers: check this card's fields, and give a blank one a value with `| default(0)`."
        return [error("template-error", f"This template cannot be filled in: {problem}.", place, hint=hint)]


@lru_cache(256)
def _folders(*files: str | Path) -> tuple[Path, ...]:
    return tuple(dict.fromkeys(Path(file).parent for file in files))


def _card_fields(card: Card, deck: Deck) -> Fields:
    filled = {name: value for name, value in card.fields.items() if value != ""}
    return Fields("card", filled | {"id": card.id, "count": card.count}, deck.field_names)
