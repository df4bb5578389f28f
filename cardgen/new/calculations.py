"""Tell a column's purpose from its formula, and from the formulas that read it."""

from collections.abc import Sequence

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.words import word_set
from cardgen.deck.sheets.grid import SheetRow, Worksheet
from cardgen.new import column_words as words
from cardgen.new import formulas
from cardgen.new.balancing import FOR_BALANCING, PERCENTAGE, is_always_for_players, is_worked_out
from cardgen.new.columns import SheetColumn
from cardgen.new.copies import GRADES, OTHER_NUMBERS
from cardgen.new.program_columns import is_code
from cardgen.new.progress import is_a_test_result
from cardgen.new.repeats import JOINED

CORRECTIONS = word_set("tweak tweaks fudge override adjust manual nudge correction")
WORTHS = word_set("value val points pts score worth weight rating")
"""After a text's heading, these head what the text is worth to the designer."""


def link_formulas(sheet: Worksheet, columns: Sequence[SheetColumn], cards: list[SheetRow]) -> None:
    """Give each column that is mostly worked out its formula, and link it to the columns that the formula reads."""
    for column in columns:
        found = [each for row in cards if (each := sheet.formulas.get((row.number, column.index)))]
        found = [each for each in found if not formulas.is_tick_box(each)]
        # The first or the last may be that of a total.
        column.formula = found[len(found) // 2] if 2 * len(found) > len(column.values) else ""
    if sheet.moved_from:
        return  # The formulas name the cells as they were typed.
    by_heading = {column.heading: column.index for column in columns}
    for column in (column for column in columns if column.formula):
        read = formulas.columns_read(column.formula, by_heading)
        column.inputs = [each for each in columns if each.index in read and each is not column]
        for source in column.inputs:
            source.readers.append(column)


def reason_in_formulas(column: SheetColumn) -> str:
    """Say why a column is not printed, if the formulas show that it is only for the designer."""
    if any(_sets_copies(column, reader) for reader in column.readers):
        return "decides the copies"
    if column.readers and _only_weighs_another(column):
        return FOR_BALANCING
    if column.readers and column.is_number and all(map(_is_a_rate_of_success, column.readers)):
        return "" if column.says(OTHER_NUMBERS) else "holds the results of tests"
    if not column.formula or is_always_for_players(column):
        return ""
    if _checks_the_sheet(column):
        return "checks the other columns"
    if formulas.joins_texts(column.formula) and len(column.inputs) > 1 and all(map(_is_a_type, column.inputs)):
        return JOINED
    return FOR_BALANCING if _is_a_statistic(column) else ""


def _is_a_rate_of_success(column: SheetColumn) -> bool:
    """Know it by its heading, or as a percentage of two typed counts such as `Right` and `Asked`."""
    are_counts = len(column.inputs) == 2 and not any(each.formula or each.field == "count" for each in column.inputs)
    return is_a_test_result(column) or (are_counts and "/" in column.formula and column.mostly(PERCENTAGE))


def _is_a_type(column: SheetColumn) -> bool:
    return column.says(vocabulary.TYPE) and not column.is_hidden


def _is_a_statistic(column: SheetColumn) -> bool:
    """Tell a total over a card's copies, or a figure that counts, ranks or averages many rows."""
    is_a_total = "*" in column.formula and any(each.field == "count" for each in column.inputs)
    compares_rows = _compares_rows(column) or (bool(column.inputs) and all(map(_compares_rows, column.inputs)))
    numbers_its_suit = formulas.is_tally(column.formula) and set(column.words) <= words.PLAYERS_NUMBERS | {"number"}
    is_for_players = numbers_its_suit or column.is_prose or column.says(vocabulary.TYPE | vocabulary.TEXT)
    return is_a_total or (compares_rows and not is_for_players)


def _compares_rows(column: SheetColumn) -> bool:
    return formulas.reads_other_rows(column.formula) or formulas.is_tally(column.formula)


def has_replaced_its_parts(column: SheetColumn) -> bool:
    return any(is_written_into(part, column) for part in column.inputs)


def _is_composed_text(column: SheetColumn) -> bool:
    """Tell a text for players that a formula puts together, as it does rules from their amounts."""
    is_a_label = any(each.says(vocabulary.TITLE | words.IDS) for each in column.inputs) and not column.is_prose
    has_spaces = 2 * sum(" " in text for text in column.texts) > len(column.texts)
    return formulas.joins_texts(column.formula) and has_spaces and not is_a_label and not is_code(column)


def _sets_copies(column: SheetColumn, reader: SheetColumn) -> bool:
    """Tell a tick that takes a card out, or the copies for one number of players. `Unique` or a level is printed."""
    if reader.field != "count":
        return False
    if column.is_yes_or_no:
        return len({tick for tick, copies in zip(column.cells, reader.cells, strict=True) if copies}) == 1
    return len(reader.inputs) > 1 and formulas.only_adds_up(reader.formula) and not column.says(OTHER_NUMBERS)


def is_written_into(column: SheetColumn, reader: SheetColumn) -> bool:
    """Tell whether a formula has put each of a column's cells into the text that `reader` holds."""
    if column.says(vocabulary.COST | vocabulary.TYPE) or not _is_composed_text(reader):
        return False
    is_one_of_a_series = all(each is column or column.is_in_a_series_with(each) for each in reader.inputs)
    if not (reader.says(vocabulary.TEXT) or reader.is_prose or is_one_of_a_series):
        return False
    pairs = zip(map(str, column.cells), map(str, reader.cells), strict=True)
    # An amount of 1 may be written as `a card`.
    return all(cell.casefold() in text.casefold() for cell, text in pairs if cell not in ("0", "1"))


def _only_weighs_another(column: SheetColumn) -> bool:
    """Tell a number such as `Ability value` or `HP tweak` that is typed for a formula to use."""
    is_a_worth = column.says(vocabulary.TEXT | words.SKILLS) and column.words[-1] in WORTHS
    is_for_sums = all(reader.has_mostly_numbers for reader in column.readers)
    return column.is_number and is_for_sums and (is_a_worth or column.says(CORRECTIONS))


def _checks_the_sheet(column: SheetColumn) -> bool:
    """Tell the length of a text, and a verdict such as `too long` or `too strong` on that or on a statistic."""
    if set(column.words) <= words.PLAYERS_NUMBERS | vocabulary.TYPE | GRADES or column.is_prose:
        return False
    if formulas.measures_text(column.formula):
        return True
    is_a_verdict = formulas.chooses_a_word(column.formula) and not column.has_mostly_numbers
    if is_a_verdict and (column.words == ["flag"] or any(map(is_a_test_result, column.inputs))):
        return True
    judged = (each for each in (column, *column.inputs) if each.formula)
    return is_a_verdict and any(
        _is_a_statistic(each) or is_worked_out(each) or formulas.measures_text(each.formula) for each in judged
    )
