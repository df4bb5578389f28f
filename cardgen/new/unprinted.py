"""Say why a column is not printed, if a player does not need it."""

import re
from collections import Counter
from collections.abc import Sequence

from cardgen.deck.inference import heading_words, vocabulary
from cardgen.deck.inference.answers import flags_in
from cardgen.deck.inference.counts import NUMBER_WORDS
from cardgen.new import balancing, calculations, notes, program_columns, repeats, rows
from cardgen.new import column_words as words
from cardgen.new.columns import SHORT, SheetColumn
from cardgen.new.formulas import joins_texts
from cardgen.new.looks.spec import Role
from cardgen.new.references import is_referred_to

NOTES, FOR_A_PROGRAM, ART_NOTES = "holds notes", "is for another program", "describes the art"
ROW_NUMBERS = NUMBER_WORDS - {"number"} | words.ORDERS
PARTS_OF_A_CARD = vocabulary.TEXT | vocabulary.FLAVOUR | vocabulary.TYPE | words.PLAYERS_NUMBERS | vocabulary.CARD
"""A designer may hide these only to have room on the screen."""
QUARTET_MARK = re.compile("[0-9]{1,2}[A-Da-d]|[A-Z][1-4]")


def reason_to_leave_off(
    column: SheetColumn, role: Role, columns: Sequence[SheetColumn], title: SheetColumn | None
) -> str:
    """Give words that follow the column's name, such as 'holds notes', or none if players need it."""
    others = [other for other in columns if other is not column and other.values]
    if not column.answers or (role is Role.FLAG and _never_says_yes(column)):
        return "says nothing on any card"
    if role in (Role.PICTURE, Role.COLOUR, Role.EMOJI, Role.QR_CODE):
        return ""
    if role is Role.BACK_TEXT and column.distinct_share < 0.3 and all(map(str.islower, column.texts)):
        return "names the kind of back"
    if notes.holds_notes(column, others) or _is_grouped_as(column, words.REMARKS | words.DESIGNER - {"balance"}):
        return NOTES
    if notes.is_an_earlier_version(column, others):
        return "is an earlier version"
    if program_columns.is_for_a_program(column, others):
        return FOR_A_PROGRAM
    if rows.chooses_cards(column):
        return "says which cards are in the game"
    if _numbers_the_rows(column, others, title) and not is_referred_to(column, others):
        return "only numbers the rows"
    if reason := calculations.reason_in_formulas(column):
        return reason
    is_joined_into_another = any(joins_texts(reader.formula) and not reader.is_hidden for reader in column.readers)
    is_for_players = _names_a_part_of_a_card(column) or _holds_the_only_rules(column, others)
    if column.is_hidden and (is_joined_into_another or not is_for_players):
        return "is hidden"
    if notes.describes_art(column, others):
        return ART_NOTES
    if balancing.is_for_balancing(column, others) or _is_grouped_as(column, balancing.GROUPS):
        return balancing.FOR_BALANCING
    if balancing.counts_copies(column):
        return "counts copies"
    is_unheaded = not column.wording
    if is_unheaded and column.is_number and 2 * sum(bool(other.wording) for other in others) > len(others):
        return "has numbers but no heading"
    if is_unheaded and role is Role.FLAG:
        return "says yes or no, but has no heading"
    if _tells_no_card_from_another(column):
        return "is the same on every card"
    if _is_abandoned(column, role):
        return "is filled in on one card only"
    if role is Role.FLAG and repeats.announces_another(column, others):
        return repeats.REPEATED
    if title and repeats.is_one_word_for(column, title):
        return "repeats the title"
    if any(repeats.is_one_word_for(column, other) for other in others if other.is_picture):
        return FOR_A_PROGRAM
    if repeats.has_a_short_form(column, others):
        return "has a shorter form"
    if repeats.is_a_code_for_another(column, others):
        return repeats.REPEATED
    is_for_reading = calculations.has_replaced_its_parts(column)
    return repeats.JOINED if not is_for_reading and repeats.joins(column, others) else ""


def _names_a_part_of_a_card(column: SheetColumn) -> bool:
    """Tell a heading such as `Attack` or `Rules FR`."""
    return column.says(PARTS_OF_A_CARD) and set(column.words) <= PARTS_OF_A_CARD | words.LANGUAGES


def _holds_the_only_rules(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    has_other_text = any(other.is_prose and other.filled_share > 0.5 for other in others)
    return column.says(vocabulary.TEXT) and column.is_prose and not has_other_text


def _is_grouped_as(column: SheetColumn, names: frozenset[str]) -> bool:
    """Tell whether only such words head the group of columns that it is in, as `Balance` may."""
    return bool(column.group) and set(heading_words(column.group)) <= names | {"only", "stuff"}


def _numbers_the_rows(column: SheetColumn, others: Sequence[SheetColumn], title: SheetColumn | None) -> bool:
    if _marks_sets_of_four(column):
        return False
    if program_columns.is_id(column):
        return True
    if column.marks_playing_cards:
        return False
    if column.words == ["number"] and all(other is title or other.is_picture for other in others):
        return False  # With only a name and a picture, cards are called out by their numbers, as in bingo.
    if title:
        return program_columns.is_numbering(column, title)
    # With neither a title nor a text of its own, a card's number is all that tells it from the others.
    has_own_text = any(other.distinct_share > 0.9 and other.usual_length > SHORT / 2 for other in others)
    is_a_row_number = column.is_first and column.is_serial and set(column.words) <= ROW_NUMBERS | {"q"}
    is_a_row_number = is_a_row_number or program_columns.counts_rows(column)
    return has_own_text and (program_columns.is_lettered_serial(column) or (is_a_row_number and bool(column.wording)))


def _marks_sets_of_four(column: SheetColumn) -> bool:
    """Tell the marks by which players ask for cards in Quartets: `1A` to `8D`, or `A1` to `H4`."""
    if not all(map(QUARTET_MARK.fullmatch, column.texts)) or column.distinct_share < 1:
        return False
    sizes = Counter(text[:-1] for text in column.texts)
    return list(sizes.values()).count(4) >= max(4, len(sizes) - 1)


def _never_says_yes(column: SheetColumn) -> bool:
    flags = flags_in(column.values)
    return bool(flags) and not any(flags.get(text, True) for text in column.texts)


def _tells_no_card_from_another(column: SheetColumn) -> bool:
    """Tell the set that every card is in, a heading that is filled down, or an x that may mean yes or none."""
    if len(column.texts) > 2 and set(column.texts) == {column.heading} and column.heading.islower():
        return True
    if column.says(words.ICONS) and len(column.texts) > 2 and set(column.texts) == set(column.words) - words.ICONS:
        return True  # `quick` under `quick_icon`
    names_the_set = set(column.words) <= words.SETS | vocabulary.CARD | {"name", "in"} and column.says(words.SETS)
    is_a_divider = not column.wording and column.is_signs
    return column.is_constant and (names_the_set or column.texts[0] == "x" or is_a_divider)


def _is_abandoned(column: SheetColumn, role: Role) -> bool:
    """Tell a column of words or ticks that was started on the first of many cards, and went no further."""
    is_only_first = len(column.values) == 1 and column.cells[0] != "" and len(column.cells) >= 40
    return is_only_first and role in (Role.DETAIL, Role.FLAG) and column.longest <= SHORT
