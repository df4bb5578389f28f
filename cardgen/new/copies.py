"""Choose the columns that say how many copies of each card to print."""

import re
from collections import Counter
from statistics import median

from cardgen.deck.inference import COPIES, Guess, heading_words, is_number, means_count, vocabulary
from cardgen.deck.inference.counts import (
    AMOUNT_WORDS,
    CARDS_WORDS,
    COPIES_WORDS,
    LINKING_WORDS,
    MOST_COPIES,
    NUMBER_WORDS,
    copies_in,
)
from cardgen.deck.inference.words import word_set
from cardgen.deck.limits import MAX_CARDS
from cardgen.deck.sheets.grid import SheetRow
from cardgen.deck.sheets.selection import name_and_copies
from cardgen.deck.sheets.totals import CHANCE_SUM
from cardgen.new import column_words
from cardgen.new.columns import SheetColumn, Use, count_different_rows
from cardgen.new.copies_headings import IN_THE_DECK, NOT_THE_COPIES, says_copies
from cardgen.new.formulas import counts_own_tab

DECKS = word_set("deck decks starter starting start market shop supply base core expansion main side pile mazo stapel")
PLAYERS = word_set("p j sp pl player players spieler joueurs jugadores giocatori jogadores graczy")
GRADES = word_set("level tier rank age era round phase stage difficulty pick draw players points vp value weight")
NOT_TIMES = word_set("multiplier mult multiply factor bonus modifier size scale")
MULTIPLYING = word_set("double doubles doubled triple triples tripled twice times multiply multiplies multiplied")
SCORES = word_set("score points vp damage")
GAINS = word_set("actions buys aktionen käufe achats acciones compras")
STOCKS = word_set("supply stock distribution")
COMPASSES = ("nesw", "neso", "nosw", "nlso", "nozw")
"""In English, French or Spanish, German, Portuguese and Dutch."""
TIMES = re.compile("[x×] ?[0-9]{1,2}|[0-9]{1,2} ?[x×]", re.IGNORECASE)
OF_EACH = re.compile(r"(?:\bprint|\bmake|^|[(:–-]) ?([2-9])(?: copies|x)? of each(?: card)?[.!)]?$", re.IGNORECASE)
LONGEST_RISING_DECK = 15
"""Some games have one 1, two 2s and so on, but none goes on past this."""
OTHER_NUMBERS = vocabulary.STAT | vocabulary.COST | vocabulary.TYPE | GRADES


def count_columns(
    columns: list[SheetColumn], title: SheetColumn | None, sums: list[dict[int, float]], rows_above: list[SheetRow]
) -> list[SheetColumn]:
    """List the columns whose sum is the copies: none, one, or one for each deck that a card is in.

    `sums` holds the numbers of each row that is not a card, and `rows_above` are those over the headings.
    """
    if chosen := [column for column in columns if column.use is Use.COPIES and 0 < _total(column) <= MAX_CARDS]:
        return chosen
    candidates = [column for column in columns if column is not title and _may_be_copies(column)]
    candidates = [each for each in candidates if not _gives_cards(each, columns) and not _is_north(each, columns)]
    if plain := [each for each in candidates if means_count(" ".join(each.words), each.values) is Guess.PLAIN]:
        return [min(plain, key=lambda column: (column.words != ["count"], "total" in column.words))]
    # Under a vaguer heading such as `N`, a number that a formula writes into the rules is an amount in them.
    candidates = [column for column in candidates if not any(reader.is_prose for reader in column.readers)]
    if totalled := [column for column in candidates if _is_headed_by_total(column, columns)]:
        return totalled
    if likely := [column for column in candidates if _is_likely_count(column, columns)]:
        return [min(likely, key=lambda column: set(column.words) <= NUMBER_WORDS)]  # `Number` may be a rank.
    return (
        _for_most_players(candidates)
        or _one_for_each_deck(candidates)
        or _written_as_times(candidates)
        or _adding_up_to_a_remark(candidates, rows_above)
        or _known_by_values(candidates, columns, title, sums)
    )


def copies_of_each(rows_above: list[SheetRow]) -> int | None:
    """Find a remark over the headings such as `Print 2 of each`."""
    remarks = (OF_EACH.search(text) for row in rows_above for text in row.words)
    return next((int(remark[1]) for remark in remarks if remark), None)


def titles_with_copies(title: SheetColumn | None, columns: list[SheetColumn]) -> SheetColumn | None:
    """Find titles such as `Guard x5`, if many are so, or all are as plain as `Guard (x5)`.

    A few such as `Score x2` and `Score x3` are only titles.
    """
    headed_as_cards = (column for column in columns if set(column.words) <= vocabulary.CARD)
    names = next(headed_as_cards, title or columns[0])
    if names is not title and names.is_prose:
        return None
    found = {row: parts[0] for row, cell in enumerate(names.cells) if (parts := name_and_copies(cell))}
    if not found or len(set(found.values())) < len(found):
        return None
    if len(found) >= max(3, len(names.values) / 3):
        return names
    are_in_brackets = all(names.cells[row].endswith(")") and name not in names.cells for row, name in found.items())
    return names if are_in_brackets and not any(_multiplies(row, names, columns) for row in found) else None


def _multiplies(row: int, names: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell a card such as `Combo (x2)`, whose title or other cells speak of multiplying."""
    others = " ".join(str(column.cells[row]) for column in columns if column is not names)
    title_words = heading_words(names.cells[row])
    is_named_so = not (NOT_TIMES | MULTIPLYING | SCORES).isdisjoint(title_words)
    return is_named_so or bool(TIMES.search(others)) or not MULTIPLYING.isdisjoint(heading_words(others))


def blanks_are_none(count: SheetColumn, all_rows: list[SheetRow], cards: list[SheetRow]) -> bool:
    """Tell whether the sheet's own total, or a section's, adds up only if a blank count means no copies."""
    numbers, section, whole = {row.number for row in cards}, list[float | None](), list[float | None]()
    for row in all_rows if 0.6 < count.filled_share < 1 else ():
        number = row.numbers.get(count.index)
        if row.number in numbers:
            section.append(number)
            whole.append(number)
        elif number is not None:
            if any(None in run and sum(filter(None, run)) == number > CHANCE_SUM for run in (section, whole)):
                return True
            section = []
    return False


def _total(column: SheetColumn) -> int:
    return sum(filter(None, map(copies_in, column.texts)))


def _may_be_copies(column: SheetColumn) -> bool:
    """Rule out a column that is to be printed, numbers the rows, or counts other cells of its own tab."""
    is_ruled_out = column.is_wanted or _numbers_the_rows(column) or counts_own_tab(column.formula)
    return 0 < _total(column) <= MAX_CARDS and not is_ruled_out


def _numbers_the_rows(column: SheetColumn) -> bool:
    """Tell serial numbers, even where the sheet has since been sorted by another column, or has a run for each set."""
    uses = Counter(value for value in column.values if isinstance(value, int))
    if len(uses) <= LONGEST_RISING_DECK:
        return False
    has_few_gaps = len(uses) > 0.8 * (max(uses) - min(uses))
    return column.is_serial or (has_few_gaps and max(uses.values()) <= 2 * median(uses.values()))


def _is_headed_by_total(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell the one column that has a number for its heading, if that is its total or was a few changes ago."""
    if [each for each in columns if each.heading.isdecimal()] != [column] or not _holds_few(column):
        return False
    total = _total(column)
    return total >= 20 and abs(float(column.heading) - total) <= 0.2 * total and column.filled_share > 0.9


def _holds_few(column: SheetColumn) -> bool:
    return all(isinstance(value, int) and 0 <= value <= 2 * MOST_COPIES for value in column.values)


def _is_likely_count(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    if column.words == ["item", "count"]:  # As PlayingCards.io exports a deck.
        return True
    if column is columns[0] and _holds_few(column) and _heads_a_countersheet(column, columns):
        return True
    numbers = list(filter(COPIES.fullmatch, column.texts))  # Sections' titles may stand among them.
    if len(numbers) > 8 and len(set(numbers)) > 0.8 * len(numbers):  # These are serial numbers.
        return False
    if column.heading in ("x", "×") and not any(each.says(word_set("y")) for each in columns):
        return _holds_few(column) and column.filled_share > 0.8 and 0 not in column.values
    words = set(column.words) - LINKING_WORDS - CARDS_WORDS
    if says_copies(column.heading) and 2 * len(numbers) > len(column.texts):
        return True
    if (not column.wording or words <= NUMBER_WORDS) and _tells_cards_apart(column, columns):
        return False
    is_amount = not AMOUNT_WORDS.isdisjoint(column.words)  # A vaguer heading, such as `#`, needs a fuller column.
    if column.filled_share < (0.6 if is_amount else 0.8) or means_count(column.heading, column.values) is Guess.NO:
        return False
    if not is_amount and 2 * column.values.count(0) > len(column.values):
        return False
    if not column.wording:  # Lists for other card programs start with the copies.
        is_first = column is columns[0] and len(columns) > 1
        starts_the_figures = is_first and columns[1].is_number and not columns[1].is_serial and not columns[1].wording
        # A file for each level has that level on every row, and then more figures.
        is_a_level = column.is_constant and sum(each.is_number for each in columns) > 2
        is_other_number = column.is_serial or starts_the_figures or is_a_level
        return is_first and all(map(is_number, column.values)) and not is_other_number
    if words & (COPIES_WORDS | {"count"}):
        words -= IN_THE_DECK
    if not words:
        return column.words not in (["total"], ["card"])
    return words <= (AMOUNT_WORDS | NUMBER_WORDS | COPIES_WORDS) - NOT_THE_COPIES


def _gives_cards(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell the cards that a player draws, as under `+Cards`, or under `Num cards` beside `Num actions`."""
    if not column.says(CARDS_WORDS):
        return False
    others = set(column.words) - LINKING_WORDS - CARDS_WORDS
    is_beside_gains = any(each.is_number and each.says(GAINS) and others <= set(each.words) for each in columns)
    return ("+" in column.heading and not others) or (
        is_beside_gains and (0 in column.values or column.filled_share < 1)
    )


def _is_north(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell `N` beside the other points of the compass, which hold the number on each edge of a card."""
    headings = {each.heading.lower() for each in columns}
    return column.heading.lower() == "n" and any(headings.issuperset(points) for points in COMPASSES)


def _tells_cards_apart(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell a number without which most rows would be the same card, as `Red 1` and `Red 2` would."""
    describing = [each for each in columns if not each.says(column_words.IDS) or each is column]
    in_words = [each for each in describing if not each.is_picture]
    if count_different_rows(in_words) == len(column.cells):  # Then the pictures only show what the cells say.
        describing = in_words
    others = [each for each in describing if each is not column]
    return bool(others) and 2 * count_different_rows(others) <= count_different_rows(describing)


def _heads_a_countersheet(first: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Tell a sheet for Inkscape's Countersheets extension, where the copies come first, under the id of a shape."""
    sets_styles = any("[style:" in column.heading for column in columns)
    starts_the_others = bool(first.shared_start) and first.heading == first.shared_start
    return (sets_styles or starts_the_others) and not first.says(OTHER_NUMBERS) and not first.is_serial


def _qualifiers(column: SheetColumn) -> set[str] | None:
    """Give the other words of a heading that speaks of copies, as `Starter qty` does, or else None."""
    amounts = COPIES_WORDS | CARDS_WORDS | {"count", "amount", "#", "nombre"}
    if not _holds_few(column) or not (column.says(amounts) or column.heading.startswith("#") or column.group):
        return None
    words = {*column.words, *vocabulary.heading_words(column.group)} - {""}
    has_amount = words & amounts or column.heading.startswith("#")
    return words - amounts if has_amount and not words & (vocabulary.COST | vocabulary.STAT) else None


def _for_most_players(candidates: list[SheetColumn]) -> list[SheetColumn]:
    """Of columns such as `Copies 2p` and `Copies 4p`, take the largest deck, which holds the others."""
    decks = [
        column
        for column in candidates
        if (words := _qualifiers(column)) and column.filled_share > 0.6
        if any(word.lstrip("0123456789") in PLAYERS for word in words) and any(word[0].isdigit() for word in words)
    ]
    return [max(decks, key=_total)] if len(decks) > 1 else []


def _one_for_each_deck(candidates: list[SheetColumn]) -> list[SheetColumn]:
    """Find columns such as `Starter qty` and `Market qty`. `Wood qty` and `Clay qty` would be a card's cost."""
    decks = [
        column
        for column in candidates
        if (words := _qualifiers(column)) is not None
        and not words & (column_words.BALANCING | {"draw", "discard", "max"})
        if words & DECKS or "copies" in (*column.words, *heading_words(column.group)) or _is_per_deck(column.group)
        if not column.says(CARDS_WORDS)  # `Starting cards` is the size of a hand.
    ]
    if len(decks) == 1 and not decks[0].says(COPIES_WORDS):
        return []
    rows = zip(*(column.cells for column in decks), strict=True)
    filled = [any(cell != "" for cell in row) for row in rows]
    return decks if sum(filled) >= 0.75 * len(filled) else []


def _is_per_deck(group: str) -> bool:
    """Tell a heading such as `Quantity per age`, over a column for each."""
    words = heading_words(group)
    return len(words) == 3 and words[0] in COPIES_WORDS and words[1] in ("per", "pro", "par", "por")


def _adding_up_to_a_remark(candidates: list[SheetColumn], rows_above: list[SheetRow]) -> list[SheetColumn]:
    """Find the one column whose sum is in a remark over the headings, such as `Cards so far: 34`."""
    remarks = (heading_words(" ".join(map(str, row.cells.values()))) for row in rows_above)
    numbers = {word for words in remarks if not CARDS_WORDS.isdisjoint(words) for word in words}
    unnamed = (column for column in candidates if _holds_few(column) and not column.says(OTHER_NUMBERS))
    found = [column for column in unnamed if str(_total(column)) in numbers and _total(column) > len(column.cells) + 5]
    return found if len(found) == 1 else []


def _written_as_times(candidates: list[SheetColumn]) -> list[SheetColumn]:
    """Find a column of cells such as `x2`."""
    for column in candidates:
        may_be_sparse = column.says(AMOUNT_WORDS | NUMBER_WORDS) or not column.wording
        is_other = column.says(OTHER_NUMBERS | NOT_TIMES | vocabulary.TEXT)
        if all(map(TIMES.fullmatch, column.texts)) and not is_other and (may_be_sparse or column.filled_share > 0.8):
            return [column]
    return []


def _known_by_values(
    candidates: list[SheetColumn], columns: list[SheetColumn], title: SheetColumn | None, sums: list[dict[int, float]]
) -> list[SheetColumn]:
    """Choose the copies by their values, where the heading means nothing known.

    Small numbers alone may as well be a level or a strength, so they must also be the only thing that the sheet adds
    up, or stand apart in the way that copies do.
    """
    known = OTHER_NUMBERS | NUMBER_WORDS | column_words.IDS | column_words.BALANCING | column_words.PROGRESS
    filled = [column for column in columns if column.values]
    numbers = [column for column in filled if column is not title and column.is_number and not column.is_serial]
    for column in (column for column in numbers if column in candidates):
        values = column.values
        if column.says(known) or column.filled_share < 0.7 or not _holds_few(column):
            continue
        # Supply is a price in some games, but not beside another price.
        if set(column.words) <= STOCKS and min(values) > 0 and any(each.says(vocabulary.COST) for each in filled):
            return [column]
        if column.filled_share < 0.9 or len(values) < 4 or sum(1 <= value <= 4 for value in values) < 0.7 * len(values):
            continue
        if {column.index: sum(values)} in sums:
            return [column]
        # Levels come in order or in equal shares, while most cards have one copy and a few have more.
        if len(values) < 8 or min(values) < 1 or values == sorted(values):
            continue
        singles = values.count(1) / len(values)
        tails_off = values.count(1) > values.count(2) > values.count(3) and max(values) > 3
        is_mostly_one = singles >= 0.5 or (tails_off and singles > 1 / 3 and not column.wording)
        if len(numbers) == 1 and column in (filled[0], filled[-1]) and is_mostly_one and max(values) <= 12:
            return [column]
        # A few common cards have many copies, with no cards at the steps between as levels have.
        is_a_last_lone_number = column is filled[-1] and len(numbers) == 1 and not column.wording
        if (
            (column is filled[0] or is_a_last_lone_number)
            and title
            and singles + values.count(2) / len(values) >= 0.6
            and max(values) >= max(10, 2 * len(set(values)))
        ):
            return [column]
    return []
