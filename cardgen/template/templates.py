"""Fill in each card's templates, to give the faces of its front and back."""

import html
import os
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import TemplateSyntaxError

from cardgen.cache import Store
from cardgen.deck import Card, Deck
from cardgen.deck.die import Die
from cardgen.deck.model import Component
from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.inputs import sha256
from cardgen.project import split_fragment
from cardgen.template.cache import FilledTemplate, TemplateCache, digest
from cardgen.template.errors import explain
from cardgen.template.face import TYPED_BREAK, Face, pictures_named
from cardgen.template.fields import CardReads, DeckFields, Fields
from cardgen.template.limits import MAX_DECK_OUTPUT, MAX_OUTPUT, LimitExceeded
from cardgen.template.plain_picture import picture_svg
from cardgen.template.sandbox import Sandbox
from cardgen.template.unread import errors_if_unread
from cardgen.template.values import card_fields, deck_values, known_fields

_HREF = re.compile(r"""href\s*=\s*(["'])\s*([^#"'].{0,500}?)\s*\1""")
_JINJA = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)
_NOT_XML = re.compile("[\0-\b\v\f\x0e-\x1f\x85\u2029\ud800-\udfff\ufffe\uffff]")
_LINE_BREAKS = "\v\f\x85\u2029"


class Templates:
    """The templates of one deck. With a store, what was filled in for the last build is used again."""

    def __init__(self, deck: Deck, low_ink: bool = False, store: Store | None = None) -> None:
        self._deck = deck
        self.sandbox = Sandbox(deck.project)
        self._refused: dict[Path, list[Diagnostic]] = {}
        self._characters_kept = 0
        self._faces: dict[str, Face] = {}
        self._picture_faces: dict[tuple[Path, Die], Face] = {}
        self._is_read: dict[tuple[str, str], bool] = {}
        self._read_by_component: dict[str, tuple[set[str], list[str]]] = {}
        self._folder_of = cache(lambda file: Path(os.path.abspath(file)).parent)
        self._card_digests = cache(lambda name: digest((self._cards[name], self._originals.get(name))))
        self._cards = card_fields(deck)
        self._originals = card_fields(deck, translated=False) if any(card.original for card in deck.cards) else {}
        values = deck_values(deck, low_ink)
        self._known_fields = known_fields(deck)
        fronts = [self._cards[card.id] for card in deck.cards]
        self._reads_of_cards = CardReads()
        dies = [component.die for component in deck.components]
        self._deck_fields = {die: DeckFields(values, die, fronts, self._reads_of_cards) for die in dies}
        self.deck_fields = self._deck_fields[deck.components[0].die]
        """`deck` for what belongs to no card, such as the box and the rulebook."""
        known = sorted((str(template), sorted(names)) for template, names in self._known_fields.items())
        shared = (values, sorted(deck.field_names), known, deck.path)
        self.cache = store and TemplateCache(store, f"faces-filled-{low_ink:d}", self.sandbox, shared, fronts)

    def face(self, card: Card, template: Path) -> Face:
        """Return one side of a card. A template that is not an SVG file is a plain picture."""
        try:
            if template == card.template:
                self._require_fields_read(card)
            if _is_svg(template):
                return self._face(self._for_card(template, card), card.die, template, card)
        except CardgenError as problem:
            # A problem with a value from `deck.cards` already names the card that the value is on.
            raise CardgenError(*(found._replace(card=found.card or card.id) for found in problem.diagnostics)) from None
        return self._picture_face(template, card.die)

    def was_filled(self, card: Card) -> bool:
        """Tell whether the last build has left this card's SVG templates filled in, just as they would be now."""
        if not self.cache or self.cache.is_empty:
            return False
        sides = ((shown, template) for shown, template in card.sides if _is_svg(template))
        return all(self._reused(template, shown) for shown, template in sides)

    def fill(self, template: Path, names: Mapping[str, Any]) -> str:
        """Return a template's text, with `deck` and these other names filled in."""
        if template in self._refused:
            raise CardgenError(*self._refused[template])
        self.sandbox.restart()
        self.sandbox.files.picture_folders = _folders(template, self._deck.path)
        parts, written = [], 0
        try:
            for part in self.sandbox.get_template(str(template)).generate({"deck": self.deck_fields, **names}):
                parts.append(part)
                written += len(part)
                if written > MAX_OUTPUT:
                    raise LimitExceeded
            if self._characters_kept + written > MAX_DECK_OUTPUT:
                raise LimitExceeded
        except Exception as problem:  # whatever a template's own expressions can raise
            diagnostics = explain(problem, template, self.sandbox.files.loaded)
            if isinstance(problem, TemplateSyntaxError) or diagnostics[0].code == "too-large":
                self._refused[template] = diagnostics  # every other card would only fail as slowly
            raise CardgenError(*diagnostics) from None
        text = self.sandbox.files.with_pictures_found("".join(parts).strip(), template)
        return _NOT_XML.sub(lambda control: TYPED_BREAK if control[0] in _LINE_BREAKS else "", text)

    def face_of(self, svg: str, die: Die, template: Path) -> Face:
        """Make the face for what `fill` has just given. Its viewBox covers `die` and its bleed."""
        return self._face(FilledTemplate(svg, list(self.sandbox.included), []), die, template)

    def _picture_face(self, path: Path, die: Die) -> Face:
        if (path, die) not in self._picture_faces:
            _, element = split_fragment(path)  # only the scene's loader can measure one, so it writes that face
            svg = "" if element else picture_svg(self._deck.project, path, die)
            self._picture_faces[path, die] = self._face(FilledTemplate(svg, [], []), die, path)
        return self._picture_faces[path, die]

    def _face(self, filled: FilledTemplate, die: Die, template: Path, card: Card | None = None) -> Face:
        svg = filled.svg
        pictures = tuple(dict.fromkeys(html.unescape(match[2]) for match in _HREF.finditer(svg)))
        typed_beside = self._folders_typed_in(card, pictures) if card else {}
        folders = _folders(template, *filled.files, self._deck.path)
        own = [name for name in typed_beside if self._picture_uses[name] == 1]
        described = _described(die, template, folders, *typed_beside.values())
        key = sha256(f"{svg}{described}{list(typed_beside)}{own}".encode(errors="replace"))
        if key not in self._faces:
            self._characters_kept += len(svg)
            uris = self.sandbox.files.embedded
            embedded = {name: uris[name] for name in pictures if name in uris}
            self._faces[key] = Face(key, svg, die, template, pictures, folders, typed_beside, embedded, own)
        self._faces[key].fields_read.update(filled.fields)
        return self._faces[key]

    @cached_property
    def _picture_uses(self) -> Counter[str]:
        return Counter(name for card in (*self._deck.cards, *self._deck.back_cards) for name in pictures_named(card))

    def _folders_typed_in(self, card: Card, pictures: tuple[str, ...]) -> dict[str, Path]:
        """For each picture that a card's field names, find the folder of the file that holds the field."""
        folders = {}
        for name, value in card.fields.items():
            if value in pictures:
                file = card.fields.place_of(name).file or self._deck.path
                folders[value] = self._folder_of(file)
        return folders

    def _for_card(self, template: Path, card: Card) -> FilledTemplate:
        if not self.cache:
            return self._fill_for_card(template, card)
        if filled := self._reused(template, card):
            return filled
        self._reads_of_cards.clear()
        filled = self._fill_for_card(template, card)
        is_same_for_all = self.sandbox.names_used.isdisjoint(("card", "original"))  # as most backs are
        key = _described(card.die, template) + ("" if is_same_for_all else self._card_digests(card.id))
        self.cache.keep(key, filled, self._reads_of_cards)
        return filled

    def _reused(self, template: Path, card: Card) -> FilledTemplate | None:
        assert self.cache
        key = _described(card.die, template)
        return self.cache.reuse(key) or self.cache.reuse(key + self._card_digests(card.id))

    def _fill_for_card(self, template: Path, card: Card) -> FilledTemplate:
        fields = Fields("card", self._cards[card.id], self._known_fields.get(template, self._deck.field_names))
        fields.elsewhere = self._deck.field_names
        original = Fields("card", self._originals[card.id], fields.blanks) if self._originals else fields
        svg = self.fill(template, {"card": fields, "original": original, "deck": self._deck_fields[card.die]})
        return FilledTemplate(svg, list(self.sandbox.included), sorted(self.sandbox.fields_read))

    def _require_fields_read(self, card: Card) -> None:
        errors = [found for name, found in errors_if_unread(card) if not self._reads(card.component, name)]
        if errors:
            raise CardgenError(*errors)

    def _reads(self, component: Component, field: str) -> bool:
        """Tell whether a component's templates read this field, or name it in a branch that no card takes."""
        if component.name not in self._read_by_component:
            self._read_by_component[component.name] = self._fields_and_sources(component)
        if (component.name, field) not in self._is_read:
            fields, sources = self._read_by_component[component.name]
            named = re.compile(rf"""\.{re.escape(field)}\b|\[["']{re.escape(field)}["']\]""")
            self._is_read[component.name, field] = field in fields or any(map(named.search, sources))
        return self._is_read[component.name, field]

    def _fields_and_sources(self, component: Component) -> tuple[set[str], list[str]]:
        """List the fields that a component's templates read, and the Jinja in those templates."""
        fields: set[str] = set()
        files: set[Path] = set()
        for card in self._deck.cards:
            for shown, template in card.sides:
                if shown.component == component and _is_svg(template):
                    try:
                        filled = self._for_card(template, shown)
                    except CardgenError:  # reported with that card; until it is fixed, any field may be read
                        return set(self._deck.field_names), []
                    fields.update(filled.fields)
                    files.update((template, *map(Path, filled.files)))
        sources = (self._deck.project.read(file).decode(errors="replace") for file in files)
        return fields, [code for source in sources for code in _JINJA.findall(source)]


@lru_cache(256)
def _is_svg(template: Path) -> bool:
    return template.suffix.lower() == ".svg"


@lru_cache(256)
def _described(*values: object) -> str:
    """Write the values that many cards share, for a key."""
    return repr(values)


@lru_cache(256)
def _folders(*files: str | Path) -> tuple[Path, ...]:
    return tuple(dict.fromkeys(Path(file).parent for file in files))
