"""Guess the part that each column plays on the card."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from cardgen.deck.inference import is_number, vocabulary
from cardgen.deck.inference.counts import NUMBER_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.deck.sheets.sections import SECTION
from cardgen.new import column_words as words
from cardgen.new.balancing import FOR_BALANCING
from cardgen.new.calculations import is_written_into
from cardgen.new.columns import ADDRESS, COLOUR, LONGEST_COST, LONGEST_NAME, SHORT, WORD, SheetColumn
from cardgen.new.copy_totals import totals_over_copies
from cardgen.new.counterparts import numbered_parts
from cardgen.new.links import scanned_column
from cardgen.new.looks.colours import is_a_colour_name
from cardgen.new.looks.spec import Role
from cardgen.new.main_text import FILLERS, Printed, is_rules, with_main_text
from cardgen.new.notes import notes_are_rules
from cardgen.new.program_columns import is_code
from cardgen.new.quizzes import names_the_answer
from cardgen.new.repeats import reason_for_a_second
from cardgen.new.titles import AMOUNT, LIST_OF_NUMBERS, SENTENCE
from cardgen.new.unprinted import ART_NOTES, FOR_A_PROGRAM, NOTES, reason_to_leave_off

FIRST = (Role.TITLE, Role.PICTURE, Role.EMOJI, Role.COLOUR, Role.BACK_TEXT, Role.COST, Role.TEXT)
"""By importance, as the last columns are the first to be left off. Labelled rules come next, and then the rest."""
BESIDE_A_TYPE = word_set("sub subtypes main base primary secondary keywords line left name 1 2")
"""`Type line` and `Suit name` head a type as well."""
RULE_MARK = re.compile(r"\d(?!\d*-[^\W\d])| .*[.!?]$|[，。]")
"""A number that is not part of a word, the end of a sentence, or a Chinese comma."""
COPYRIGHT = re.compile(r"[^\n©]{0,24}© ?\w[^\n]{0,60}")
PLACES_IN_A_PRODUCT = word_set("page collector")
MOST_SYMBOLS = 12
MOST_TYPES = 3
LONGEST_EMOJI = 8
"""In code points, as one emoji may be several joined."""


class Meanings(NamedTuple):
    printed: Printed
    unprinted: list[tuple[SheetColumn, str]]
    """Each with words that follow its name, such as 'holds notes'."""

    @property
    def hints(self) -> Printed:
        """The unprinted columns that may still choose a card's icon or its colour."""
        subjects = (column for column, reason in self.unprinted if reason == ART_NOTES)
        groups = (
            column
            for column, reason in self.unprinted
            if reason == FOR_A_PROGRAM and column.says(words.FRAMES) and not is_code(column) and not column.is_number
        )
        firsts = ((next(subjects, None), Role.SUBJECT), (next(groups, None), Role.GROUP))
        return [(column, role) for column, role in firsts if column]


def is_back(column: SheetColumn) -> bool:
    backs = words.BACKS | words.BACK_SIDE
    others = vocabulary.PICTURE | {"card", "file", "side"}
    if column.says(words.BACK_SIDE):
        others |= vocabulary.TITLE | words.PLAIN_TEXT
    return column.says(backs) and set(column.words) <= backs | others


def holds_symbols(pictures: SheetColumn) -> bool:
    """Tell whether a column's few pictures stand for something in the game, such as a suit."""
    is_decoration = pictures.says(vocabulary.PICTURE | words.FILE_SETTINGS | words.DRAWING - {"style"})
    is_an_icon = pictures.says(words.ICONS)
    is_named = is_an_icon or pictures.says(vocabulary.TYPE | vocabulary.COST) or not is_decoration
    kinds = len(set(pictures.answers))
    is_on_few_cards = is_an_icon and pictures.filled_share < 0.5
    are_few = kinds <= MOST_SYMBOLS and (is_on_few_cards or 1 < kinds <= len(pictures.answers) / 2)
    is_a_layer = pictures.says(words.FRAMES - {"style"} | {"overlay"})
    return is_named and are_few and not is_a_layer and not is_back(pictures) and not pictures.mostly(ADDRESS)


def most_varied_first(columns: Sequence[SheetColumn]) -> list[SheetColumn]:
    """Put the cards' own pictures before columns of frames and icons, which many cards share."""

    def rank(column: SheetColumn) -> tuple[bool, int, bool, bool]:
        is_unnamed = not column.says(vocabulary.PICTURE)
        return is_back(column), -len(set(column.answers)), column.says(words.FRAMES), is_unnamed

    return sorted(columns, key=rank)


def meanings(columns: list[SheetColumn], title: SheetColumn | None, copies: SheetColumn | None = None) -> Meanings:
    """Give each column a role, or a reason to leave it off. The copies and pictures for backs need neither."""
    printed: Printed = [(title, Role.TITLE)] if title else []
    unprinted = [(column, "was not asked for") for column in columns if column.is_unwanted]
    columns = [column for column in columns if not column.is_unwanted]
    picture = next((column for column in most_varied_first(columns) if column.is_picture), None)
    colour = next(filter(_is_frame_colour, most_varied_first(columns)), None)
    known = {colour: Role.COLOUR, scanned_column(columns): Role.QR_CODE}
    totals = totals_over_copies(columns, copies) if copies else []
    for column in (column for column in columns if column is not title and column.values):
        role = known.get(column) or _role(column, [role for _, role in printed])
        if role is Role.PICTURE and column is not picture:
            unprinted.append((column, "is a second column of pictures"))
        elif column.is_wanted:
            printed.append((column, role))
        elif column in totals:
            unprinted.append((column, FOR_BALANCING))
        elif reason := reason_to_leave_off(column, role, columns, title) or reason_for_a_second(
            column, [other for other, _ in printed]
        ):
            unprinted.append((column, reason))
        else:
            printed.append((column, role))
    for_programs = [column for column, reason in unprinted if reason == FOR_A_PROGRAM]
    for column, role in [pair for pair in printed if _goes_with_a_programs(*pair, for_programs)]:
        printed.remove((column, role))
        unprinted.append((column, FOR_A_PROGRAM))
    for column, role in [pair for pair in printed if _is_in_a_printed_text(*pair, printed)]:
        printed.remove((column, role))
        unprinted.append((column, "is part of another column's text"))
    texts = [column for column, role in printed if is_rules(column, role)]
    has_flavour = any(role is Role.FLAVOUR and column.filled_share > 0.5 for column, role in printed)
    for notes in [column for column, reason in unprinted if reason == NOTES]:
        if notes_are_rules(notes, texts, has_flavour):
            printed.append((notes, Role.DETAIL if texts else Role.TEXT))
            unprinted.remove((notes, NOTES))
    if not printed and unprinted:
        most_readable = min(unprinted, key=lambda pair: is_code(pair[0]))
        unprinted.remove(most_readable)
        printed = [(most_readable[0], Role.TITLE)]
    printed = _with_colour_as_a_type(_with_series_together(_with_costs_together(printed)))
    printed = with_main_text(printed if title else _with_a_title(printed))
    return Meanings(sorted(printed, key=lambda pair: _importance(*pair)), unprinted)


def _goes_with_a_programs(column: SheetColumn, role: Role, for_programs: list[SheetColumn]) -> bool:
    if column.is_wanted:
        return False
    if role is Role.STAT:
        return any(_is_the_amount_of(column, other) for other in for_programs)
    return role is Role.DETAIL and _is_named_alike(column, for_programs)


def _is_the_amount_of(column: SheetColumn, effect: SheetColumn) -> bool:
    """Tell a `Value` that follows an `Effect`, and is blank on the cards that have none."""
    is_an_amount = column.says(words.PARAMETERS) and all(word.isdigit() for word in column.words[1:])
    if not is_an_amount or column.index != effect.index + 1 or not effect.says(vocabulary.TEXT):
        return False
    return {number for number, cell in zip(column.cells, effect.cells, strict=True) if cell == ""} == {""}


def _is_named_alike(column: SheetColumn, others: list[SheetColumn]) -> bool:
    """Tell a column such as `Zone parsed`, where several of the others end in that word."""
    if len(column.words) < 2:
        return False
    alike = [other for other in others if other.words[-1:] == column.words[-1:]]
    return len(alike) > 2 and not column.words[-1].isdigit() and column.words[-1] not in vocabulary.HEADING_WORDS


def _is_in_a_printed_text(column: SheetColumn, role: Role, printed: Printed) -> bool:
    if role not in (Role.STAT, Role.DETAIL, Role.TEXT) or column.is_wanted:
        return False
    return any(reader in column.readers and is_written_into(column, reader) for reader, _ in printed)


def _role(column: SheetColumn, taken: list[Role]) -> Role:
    said = set(column.words) - FILLERS
    if column.is_picture:
        return Role.PICTURE
    if is_back(column) and Role.BACK_TEXT not in taken and not column.is_flag:
        return Role.BACK_TEXT
    if column.is_yes_or_no:
        return Role.DETAIL if _answers_a_question(column) else Role.FLAG
    if _is_emoji(column) and Role.EMOJI not in taken:
        return Role.EMOJI
    if column.says(vocabulary.FLAVOUR) and not column.is_number:
        return Role.FLAVOUR
    if column.says(words.CREDITS) and not column.is_number and not column.is_prose:
        return Role.CREDIT
    if column.mostly(COPYRIGHT):
        return Role.CREDIT
    if _says_where_it_is_from(column):
        return Role.CREDIT
    is_typed = column.says(vocabulary.TYPE) and not all(map(is_number, column.values))
    is_wide_script = any(letter >= "\u3040" and letter.isalpha() for text in column.texts for letter in text)
    is_usually_short = column.has_a_few_in_words and not column.says(vocabulary.TEXT | vocabulary.TYPE)
    is_short = column.most_signs <= LONGEST_COST or is_usually_short
    is_cost = column.says(vocabulary.COST) and not column.has_a_telling_group and is_short
    is_bare_number = not column.wording and column.has_mostly_numbers
    is_an_unheaded_word = not column.wording and all(text.istitle() and WORD.fullmatch(text) for text in column.texts)
    fits_a_badge = column.longest <= 3 and not is_typed and not is_an_unheaded_word
    if column.is_number or is_bare_number or is_cost or fits_a_badge or is_usually_short:
        is_an_actions = any(map(str.isdigit, column.words))  # such as `A1Cost`
        return Role.COST if is_cost and Role.COST not in taken and not is_an_actions else Role.STAT
    explains_itself = column.longest <= 2 * SHORT and (column.usual_length > 2 or is_wide_script or column.is_signs)
    has_room_for_a_type = taken.count(Role.TYPE) < MOST_TYPES
    if not column.wording:
        is_a_kind = explains_itself and column.distinct_share < 0.3 and not column.is_prose
        return Role.TYPE if is_a_kind and has_room_for_a_type else Role.TEXT
    is_a_word_in_a_language = column.says(words.LANGUAGES) and not said
    is_type = said <= vocabulary.TYPE | BESIDE_A_TYPE and (is_typed or not (said or column.is_prose))
    is_type = is_type and not is_a_word_in_a_language
    is_subtitle = said in ({"title"}, {"subtitle"}, {"sub", "title"})
    if explains_itself and (is_type or is_subtitle or _names_groups(column)) and has_room_for_a_type:
        return Role.TYPE
    if names_the_answer(column.wording) and Role.TEXT in taken:  # under its question
        return Role.DETAIL
    names_rules = column.says(vocabulary.TEXT) and not column.says(vocabulary.COST | vocabulary.TITLE | vocabulary.TYPE)
    return Role.TEXT if names_rules and (column.usual_length > 8 or column.is_prose or len(said) == 1) else Role.DETAIL


def _says_where_it_is_from(column: SheetColumn) -> bool:
    """Tell a card's set, its number in that, or the page of the rulebook that describes it."""
    said = set(column.words) - FILLERS
    if column.says(words.RELEASES):
        return said <= words.RELEASES | {"name", "release"} and not column.is_prose
    return column.says(PLACES_IN_A_PRODUCT) and said <= PLACES_IN_A_PRODUCT | NUMBER_WORDS and column.longest <= SHORT


def _names_groups(column: SheetColumn) -> bool:
    """Tell a few words under a heading such as `Deck`, which need no label."""
    is_headed = column.words in ([SECTION], ["group"], ["deck"], ["#"])
    return is_headed and column.distinct_share <= 0.5 and column.longest <= LONGEST_NAME


def _answers_a_question(column: SheetColumn) -> bool:
    """Tell a quiz's column of true and false, whose cards must say either."""
    return names_the_answer(column.wording) and column.filled_share > 0.9


def _is_frame_colour(column: SheetColumn) -> bool:
    is_ink = column.says(word_set("font text title fg foreground"))
    return bool(column.texts) and all(map(COLOUR.fullmatch, column.texts)) and not is_ink


def _is_emoji(column: SheetColumn) -> bool:
    is_named = column.says(vocabulary.PICTURE | words.ICONS | {"emoji"}) and column.distinct_share > 0.3
    return (
        is_named and column.is_signs and column.longest <= LONGEST_EMOJI and not any(map(str.isascii, column.answers))
    )


def _with_costs_together(printed: Printed) -> Printed:
    """Give the cost's own badge to `Cost` before `Boost cost`, and to none of `Red cost`, `Blue cost` and so on."""
    costs = [column for column, role in printed if role in (Role.COST, Role.STAT) and column.says(vocabulary.COST)]
    plain = next((column for column in costs if set(column.words) - FILLERS <= vocabulary.COST), None)
    if not plain and len(costs) < 3:
        return printed
    badge = plain if plain and _role(plain, []) is Role.COST else None
    return [
        (column, Role.COST if column is badge else Role.STAT if column in costs else role) for column, role in printed
    ]


def _with_series_together(printed: Printed) -> Printed:
    """Give no badge to a face of a die if another needs a line of text, nor to `Range 2` beside `Weapon 2`."""
    details = [column for column, role in printed if role is Role.DETAIL]
    parts = numbered_parts({column: column.words for column, _ in printed})

    def is_with_a_detail(column: SheetColumn) -> bool:
        are_faces = column.heading.isdigit() and any(other.heading.isdigit() for other in details)
        is_in_its_part = column in parts and any(parts.get(other) == parts[column] for other in details)
        return are_faces or is_in_its_part or any(map(column.is_in_a_series_with, details))

    return [
        (column, Role.DETAIL if role is Role.STAT and is_with_a_detail(column) else role) for column, role in printed
    ]


def _with_colour_as_a_type(printed: Printed) -> Printed:
    """Put `Green` at the end of the type line, if that has room, in place of a line `Color: Green` in the rules."""
    details = [column for column, role in printed if role is Role.DETAIL and column.longest <= SHORT]
    details += [column for column, role in printed if role is Role.STAT and all(map(is_a_colour_name, column.answers))]
    colour = next(
        (column for column in details if column.says(words.COLOURS) and len(set(column.words) - FILLERS) == 1), None
    )
    if not colour or sum(role is Role.TYPE for _, role in printed) >= MOST_TYPES:
        return printed
    return [*(pair for pair in printed if pair[0] is not colour), (colour, Role.TYPE)]


def _with_a_title(printed: Printed) -> Printed:
    """Take the title of a card that has none from its only words, or from a text that is no more than a name."""
    has_flavour = any(role is Role.FLAVOUR for _, role in printed)

    def is_one_of_several(column: SheetColumn) -> bool:
        return any(column.is_in_a_series_with(other) for other, _ in printed)

    def is_a_name(column: SheetColumn) -> bool:
        rules = [text for text in column.texts if RULE_MARK.search(text)]
        are_names = 5 * len(rules) < len(column.texts)
        # Above a line of flavour, a few names may be as long as phrases.
        is_short = column.usual_length <= LONGEST_NAME if has_flavour else column.longest <= LONGEST_NAME
        is_usual = len(column.answers) > 0.9 * len(column.cells)
        return are_names and is_usual and is_short and not is_one_of_several(column)

    def is_first_and_unique(column: SheetColumn) -> bool:
        are_names = not any(map(column.mostly, (SENTENCE, AMOUNT, LIST_OF_NUMBERS)))
        are_names = are_names and not is_one_of_several(column)
        is_short = 3 < column.usual_length <= LONGEST_NAME
        return column.is_first and len(set(column.texts)) == len(column.cells) > 2 and is_short and are_names

    lone = len(printed) == 1 and printed[0][1] in (Role.TEXT, Role.DETAIL, Role.TYPE)
    names = (column for column, role in printed if lone or (role is Role.TEXT and is_a_name(column)))
    firsts = (column for column, role in printed if role is Role.DETAIL and is_first_and_unique(column))
    title = next(chain(names, firsts), None)
    return [(column, Role.TITLE if column is title else role) for column, role in printed]


def _importance(column: SheetColumn, role: Role) -> int:
    if role in FIRST:
        return FIRST.index(role)
    return len(FIRST) + (0 if column.is_wanted or is_rules(column, role) else 1 + list(Role).index(role))
