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

from cardgen.cache import Store
from cardgen.deck import Card, Deck
from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH, Size
from cardgen.deck.values import Bracketed
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown
from cardgen.inputs import sha256
from cardgen.rules.trees import read_trees
from cardgen.template.arithmetic import Quantity, reads_as_quantity
from cardgen.template.cache import Filling, Fillings, digest
from cardgen.template.face import TYPED_BREAK, Face
from cardgen.template.limits import MAX_OUTPUT, MAX_STEPS, TooMuch
from cardgen.template.sandbox import Blank, BracketedText, Fields, Sandbox, UnknownField
from cardgen.template.unread import errors_if_unread

MAX_KEPT = 400_000_000
"""Characters, in all the filled-in templates of one deck."""
SECTIONS = ("vars", "families", "members", "game")
TEXTS = ("description", "author", "version", "players", "ages", "minutes", "credits")
_HREF = re.compile(r"""href\s*=\s*(["'])\s*([^#"'].{0,500}?)\s*\1""")
_JINJA = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)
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
        self._plain: dict[tuple[Path, Die], Face] = {}
        self._is_read: dict[str, bool] = {}
        kinds = {(name, type(value)) for card in deck.cards for name, value in card.fields.items() if value != ()}
        numeric = {name for name, kind in kinds if issubclass(kind, int | float)}
        lists = {name for name, kind in kinds if kind is tuple or name.lower().endswith("s")}
        self._cards = {card.id: _card_fields(card, deck, numeric, lists) for card in deck.cards}
        values = {key: deck.section(key) for key in SECTIONS} | {key: deck.settings.get(key, Blank()) for key in TEXTS}
        width, height = (side / INCH * 300 for side in deck.die.with_bleed)
        values |= {"name": deck.name, "lang": deck.lang, "total": deck.total, "low_ink": low_ink, "width": width}
        values |= {"height": height, "trees": read_trees(deck)}
        self.deck_fields = _DeckFields(values, tuple(self._cards.values()))
        known = (values, sorted(deck.field_names), deck.path)
        self.fillings = store and Fillings(store, f"faces-filled-{low_ink:d}", self.sandbox, known)

    def face(self, card: Card, template: Path) -> Face:
        """One side of a card. A template that is not an SVG file is a plain picture."""
        die = card.die
        unread = errors_if_unread(card, self._deck) if template == card.template else ()
        if errors := [found._replace(card=card.id) for name, found in unread if not self._reads(name)]:
            raise CardgenError(*errors)
        if template.suffix.lower() != ".svg":
            if (template, die) not in self._plain:
                self._plain[template, die] = self._face(
                    Filling(self._plain_picture(template, die), [], []), die, template
                )
            return self._plain[template, die]
        try:
            filling = self._for_card(template, self._cards[card.id])
        except CardgenError as problem:
            raise CardgenError(*(found._replace(card=card.id) for found in problem.diagnostics)) from None
        return self._face(filling, die, template, card)

    def fill(self, template: Path, names: Mapping[str, Any]) -> str:
        """A template's text, with `deck` and these other names filled in."""
        if template in self._refused:
            raise CardgenError(*self._refused[template])
        self.sandbox.restart()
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
        text = self.sandbox.with_pictures_found("".join(parts).strip(), template)
        return _NOT_XML.sub(lambda odd: TYPED_BREAK * (odd[0] in "\v\f\x85\u2029"), text)

    def face_of(self, svg: str, die: Die, template: Path) -> Face:
        """The face for what `fill` has just given. Its viewBox covers `die` and its bleed."""
        return self._face(Filling(svg, list(self.sandbox.reached), []), die, template)

    def _face(self, filling: Filling, die: Die, template: Path, card: Card | None = None) -> Face:
        svg = filling.svg
        pictures = tuple(dict.fromkeys(html.unescape(match[2]) for match in _HREF.finditer(svg)))
        typed = {
            value: _folders(os.path.abspath(card.fields.place_of(name).file or self._deck.path))[0]
            for name, value in (card.fields.items() if card else ())
            if card and value in pictures
        }
        folders = _folders(template, *filling.files, self._deck.path)
        key = sha256(f"{svg}{die!r}{template}{folders}{typed}".encode(errors="replace"))
        if key not in self._faces:
            self._kept += len(svg)
            lifted = self.sandbox.files.embedded
            embedded = {name: lifted[name] for name in pictures if name in lifted}
            self._faces[key] = Face(key, svg, die, template, pictures, folders, typed, embedded)
        self._faces[key].fields_read.update(filling.fields)
        return self._faces[key]

    def _for_card(self, template: Path, fields: Fields) -> Filling:
        if not self.fillings:
            return self._filling(template, fields)
        alone = digest((str(template), fields))
        together = alone + self._all_cards
        if filling := self.fillings.reuse(alone) or self.fillings.reuse(together):
            return filling
        self.deck_fields.cards_read = False
        filling = self._filling(template, fields)
        self.fillings.keep(together if self.deck_fields.cards_read else alone, filling)
        return filling

    def _filling(self, template: Path, fields: Fields) -> Filling:
        svg = self.fill(template, {"card": fields})
        return Filling(svg, list(self.sandbox.reached), sorted(self.sandbox.fields_read))

    def _reads(self, field: str) -> bool:
        """Whether any card's template reads this field, or names it in a branch that no card takes."""
        if field not in self._is_read:
            fields, sources = self._fields_and_sources
            named = re.compile(rf"""\.{re.escape(field)}\b|\[["']{re.escape(field)}["']\]""")
            self._is_read[field] = field in fields or any(map(named.search, sources))
        return self._is_read[field]

    @cached_property
    def _fields_and_sources(self) -> tuple[set[str], list[str]]:
        """The fields that the cards' templates read, and the Jinja in those templates."""
        fields: set[str] = set()
        files: set[Path] = set()
        for card in self._deck.cards:
            for template in (card.template, card.back):
                if template and template.suffix.lower() == ".svg":
                    try:
                        filling = self._for_card(template, self._cards[card.id])
                    except CardgenError:  # reported with that card; until it is fixed, any field may be read
                        return set(self._deck.field_names), []
                    fields.update(filling.fields)
                    files.update((template, *map(Path, filling.files)))
        sources = (self._deck.project.read(file).decode(errors="replace") for file in files)
        return fields, [code for source in sources for code in _JINJA.findall(source)]

    @cached_property
    def _all_cards(self) -> str:
        return digest(list(self._cards.values()))

    def _plain_picture(self, path: Path, die: Die) -> str:
        """A picture nearer in shape to the trimmed card than to its bleed keeps its edges, and is mirrored outwards."""
        from cardgen.scene.bitmaps import Bitmap

        size, href = die.size, html.escape(path.name)
        bitmap = Bitmap(self._deck.project.read(path), "", Place(shown(path)))
        off_trim, off_bleed = (abs(bitmap.width / bitmap.height * h / w - 1) for w, h in (size, die.with_bleed))
        width, height = die.with_bleed

        def image(box: Size, inset: float = 0, transform: str = "none") -> str:
            at = f'x="{inset}" y="{inset}" width="{box.width}" height="{box.height}" transform="{transform}"'
            return f'<image href="{href}" {at} preserveAspectRatio="xMidYMid slice"/>'

        images = [image(die.with_bleed)]
        if off_trim < off_bleed - 1e-6 and off_trim < 0.02:
            # Each mirror image tucks a little under the next, so that no seam shows.
            across, down = (((-1, 2 * die.bleed + 0.5), (-1, 2 * (die.bleed + side) - 0.5), (1, 0)) for side in size)
            images = [image(size, die.bleed, f"matrix({a} 0 0 {d} {e} {f})") for a, e in across for d, f in down]
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{"".join(images)}</svg>'

    def _explained(self, problem: Exception, template: Path) -> list[Diagnostic]:
        frames = [f for f in traceback.extract_tb(problem.__traceback__) if f.filename in self.sandbox.files.loaded]
        place = Place(shown(frames[-1].filename), frames[-1].lineno) if frames else Place(shown(template))
        place = getattr(problem, "looked_up_at", place)
        if isinstance(problem, CardgenError):
            return [d if d.file else d._replace(file=place.file, line=place.line) for d in problem.diagnostics]
        if isinstance(problem, UnknownField):
            return [error("unknown-field", problem.message, place, hint=problem.hint)]
        if isinstance(problem, UndefinedError) and "sequence was empty" in str(problem):
            hint = "Check the spelling of what it looks for. A card with a count of 0 is not in deck.cards."
            return [error("template-error", "A lookup in this template finds nothing.", place, hint=hint)]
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


def _card_fields(card: Card, deck: Deck, numeric: set[str], lists: set[str]) -> Fields:
    """Return what a template sees of a card, given the fields that hold numbers or lists elsewhere in the deck."""

    def seen(name: str, value: Any) -> Any:
        if type(value) is str and (name in numeric or reads_as_quantity(value)):
            return Quantity(value, name, card.fields.place_of(name))
        if isinstance(value, Bracketed) and name not in lists:
            return BracketedText(value, name, card.fields.place_of(name))
        return value

    filled = {name: seen(name, value) for name, value in card.fields.items() if value != ""}
    return Fields("card", filled | {"id": card.id, "count": card.count}, deck.field_names)
