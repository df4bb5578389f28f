"""Group a component's printed fields by their place on the card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cardgen.deck.inference import heading_words
from cardgen.new.columns import width_in_letters
from cardgen.new.counterparts import are_counterparts, numbered_parts
from cardgen.new.looks.fields import Field
from cardgen.new.looks.lettering import BLACK, BOLD, PLAIN, Typeface, Words
from cardgen.new.looks.spec import Role
from cardgen.new.quizzes import names_an_option, names_the_answer
from cardgen.text.breaks import unbreakable_parts

IN_THE_TEXT_BOX = (Role.FLAG, Role.DETAIL, Role.TEXT, Role.FLAVOUR, Role.CREDIT)
EXTRAS = (Role.FLAVOUR, Role.CREDIT)
LABELLED = (Role.DETAIL, Role.CREDIT)
TYPE_SEPARATOR = " · "
SHORT_DETAIL = 24
MOST_DETAIL_LINES = 3
"""With more short details than this, those that are never split between lines share a paragraph."""


@dataclass(frozen=True)
class Content:
    fields: tuple[Field, ...]
    """Most important first."""
    cards: int
    has_art: bool
    flavour_face: Typeface
    paragraph_gap: float = 0
    """In lines."""
    is_packed: bool = False
    """Whether all the details that are usually short share a paragraph, to save room."""

    def all(self, *roles: Role) -> list[Field]:
        return [field for field in self.fields if field.role in roles]

    def one(self, role: Role) -> Field | None:
        return next(iter(self.all(role)), None)

    def changed(self, old: Field, new: Field | None) -> "Content":
        fields = (new if field is old else field for field in self.fields)
        return replace(self, fields=tuple(field for field in fields if field))

    def moved(self, field: Field, role: Role) -> "Content":
        return self.changed(field, replace(field, role=role))

    @cached_property
    def is_all_words(self) -> bool:
        """Whether these are party cards, with no title: one text, or two to choose between, to be read out."""
        fields = self.all(Role.TITLE, Role.STAT, *IN_THE_TEXT_BOX)
        roles = [field.role for field in fields]
        is_a_pair = roles == [Role.DETAIL] * 2 and are_counterparts(*(heading_words(each.label) for each in fields))
        return not self.has_art and (roles == [Role.TEXT] or is_a_pair) and self.most_cards_have(fields)

    @property
    def text_face(self) -> Typeface:
        return BOLD if self.is_all_words else PLAIN

    @cached_property
    def paragraphs(self) -> list[list[Field]]:
        """The fields of the text box: flags, the main text with the details on their own side of it, then flavour."""
        in_order = sorted(self.all(Role.DETAIL), key=lambda field: field.column.place)
        parts = _parts(in_order)
        in_order = [field for field in in_order if not any(field in part for part in parts)]
        longer = _with_related([field for field in in_order if self._is_long(field) or _is_an_answer(field)], in_order)
        short = [field for field in in_order if field not in longer]
        alone = [] if self.is_packed else _on_their_own_lines(short)
        details = [[field for field in short if field not in alone], *([field] for field in alone)]
        main = [[field] for field in self.all(Role.TEXT)]
        labelled = sorted([*parts, *([field] for field in longer)], key=lambda fields: fields[0].column.place)
        text_place = min((field.column.place for field in self.all(Role.TEXT)), default=0)
        others = [paragraph for paragraph in (*details, *labelled) if paragraph]
        before = [each for each in others if each[0].column.place < text_place and not _is_an_answer(each[0])]
        after = [each for each in others if each not in before]
        extras = [[field] for field in (*self.all(Role.FLAVOUR), *self.all(Role.CREDIT))]
        return [paragraph for paragraph in (self.all(Role.FLAG), *before, *main, *after, *extras) if paragraph]

    def _is_long(self, detail: Field) -> bool:
        long_texts = sum(map(_needs_a_paragraph, detail.texts))
        return 2 * long_texts > sum(map(bool, detail.texts)) if self.is_packed else long_texts > 0

    @property
    def is_a_list(self) -> bool:
        """Whether the usual card has so many paragraphs that they read better from the margin than centred."""
        paragraphs = self.paragraphs
        if all(field.role is Role.TEXT and field.longest <= SHORT_DETAIL for each in paragraphs for field in each):
            return False  # as in a word game
        filled = sum(bool(self.words(paragraph, card)) for paragraph in paragraphs for card in range(self.cards))
        details = sum(bool(text) for field in self.all(Role.DETAIL) for text in field.texts)
        return filled > 3 * self.cards or details > 6 * self.cards

    def text(self, field: Field, card: int) -> str:
        return "" if self.lacks(field, card) else field.texts[card]

    def lacks(self, field: Field, card: int) -> bool:
        """Tell whether a card has something in this field, but no room for it."""
        is_too_full = field.left_off_from is not None and self.letters(card) >= field.left_off_from
        return is_too_full and bool(field.texts[card])

    @cached_property
    def partly_printed(self) -> list[Field]:
        """The fields that the fullest cards have no room for."""
        return [field for field in self.fields if field.left_off_from is not None]

    @cached_property
    def marked(self) -> list[Field]:
        """The fields that players need, and that some cards lack. The text of those cards ends with a mark."""
        return [field for field in self.partly_printed if field.role not in EXTRAS]

    def words(self, paragraph: Sequence[Field], card: int) -> Words:
        words: list[tuple[str, Typeface]] = []
        for field in paragraph:
            if not (text := self.text(field, card)):
                continue
            if field.role is Role.FLAG:
                words.append((f"**{text}.** ", BLACK))
            elif field.role is Role.DETAIL and len(paragraph) > 1:
                words += [(f"**{field.label}:** ".replace(" ", "\xa0"), BLACK)] if field.label else []
                words.append((f"{text}\xa0\xa0 ", self.text_face))
            elif field.role in LABELLED and field.label:
                words += [(f"**{field.label}:** ", BLACK), (f"{text} ", self.text_face)]
            else:
                words.append((text, self.flavour_face if field.role is Role.FLAVOUR else self.text_face))
        return tuple(words)

    def most_cards_have(self, fields: Sequence[Field]) -> bool:
        return 2 * sum(map(any, zip(*(field.texts for field in fields), strict=True))) > self.cards

    def has_a_card_without(self, fields: Sequence[Field]) -> bool:
        return not all(map(any, zip(*(field.texts for field in fields), strict=True)))

    def type_lines(self) -> set[str]:
        cards = zip(*(field.texts for field in self.all(Role.TYPE)), strict=True)
        return {TYPE_SEPARATOR.join(dict.fromkeys(filter(None, types))) for types in cards}

    def letters(self, card: int) -> int:
        """Count the letters in a card's text box, as the template can."""
        return sum(len(field.cells[card]) for field in self.all(*IN_THE_TEXT_BOX))


def _needs_a_paragraph(text: str) -> bool:
    return width_in_letters(text) > SHORT_DETAIL or "\n" in text or "<br>" in text


def _may_wrap(text: str) -> bool:
    return len(unbreakable_parts(text)) > 1


def _is_an_answer(field: Field) -> bool:
    """Tell one of a quiz's answers, which must come after its question."""
    return names_the_answer(field.label) or names_an_option(field.label)


def _parts(details: list[Field]) -> list[list[Field]]:
    """Make paragraphs of the details of each weapon or choice. Its numbers run on after the text before them."""
    marks = numbered_parts({field: heading_words(field.label) for field in details})
    paragraphs: list[list[Field]] = []
    for field, mark in marks.items():
        if paragraphs and marks[paragraphs[-1][0]] == mark and not any(map(_may_wrap, field.texts)):
            paragraphs[-1].append(field)
        else:
            paragraphs.append([field])
    return paragraphs


def _on_their_own_lines(details: list[Field]) -> list[Field]:
    if len(details) <= MOST_DETAIL_LINES:
        return details
    return _with_related([field for field in details if any(map(_may_wrap, field.texts))], details)


def _with_related(chosen: list[Field], fields: list[Field]) -> list[Field]:
    return [field for field in fields if any(field is each or _belongs_with(field, each) for each in chosen)]


def _belongs_with(detail: Field, text: Field) -> bool:
    """Tell whether a short detail stays beside a text, as `Action 2 cost` and `Action 3` do beside `Action 2`."""
    if not text.label:
        return False
    stem = text.label.split()[:2]
    are_siblings = re.sub(r"[\d ]", "", detail.label) == re.sub(r"[\d ]", "", text.label)
    return are_siblings or detail.label.split()[: len(stem)] == stem
