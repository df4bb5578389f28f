"""Guess which column is the number of copies."""

from cardgen.deck.inference import COPIES, Guess, is_number, means_count, vocabulary
from cardgen.deck.inference.counts import AMOUNT_WORDS, CARDS_WORDS, COPIES_WORDS, LINKING_WORDS, NUMBER_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.deck.limits import MAX_CARDS
from cardgen.new.columns import SheetColumn
from cardgen.new.roles import BALANCING, IDS, PROGRESS

REPEATS = word_set(
    "repetitions repeticiones repetições ripetizioni wiederholungen occurrences instances iterations multiples"
)
IN_THE_DECK = word_set(
    "w talii v balíčku no na baralho nel la baraja stapel kartenstapel spiel jeu pioche het spel game set box"
)
GRADES = word_set("level tier rank age era round phase stage difficulty pick draw players points vp value weight")
NOT_THE_COPIES = word_set("total times repeat copy print")


def count_column(columns: list[SheetColumn], title: SheetColumn | None) -> SheetColumn | None:
    """Choose the column that is the number of copies, if one is."""
    candidates = [column for column in columns if column is not title and 0 < _total(column) <= MAX_CARDS]
    plain = [each for each in candidates if means_count(" ".join(each.words), each.values) is Guess.PLAIN]
    if plain:
        return min(plain, key=lambda column: (column.words != ["count"], "total" in column.words))
    return next((column for column in candidates if _is_likely_count(column, columns)), None)


def count_by_values(
    columns: list[SheetColumn], title: SheetColumn | None, sums: list[dict[int, float]]
) -> SheetColumn | None:
    """Choose the copies by their values, where the heading means nothing known.

    `sums` holds the numbers of each row that is not a card. Small numbers alone may as well be a level or a strength,
    so they must also be the only thing that the sheet adds up, or stand apart in the way that copies do.
    """
    known = vocabulary.STAT | vocabulary.COST | vocabulary.TYPE | NUMBER_WORDS | IDS | BALANCING | PROGRESS | GRADES
    filled = [column for column in columns if column.values]
    numbers = [column for column in filled if column is not title and column.is_number and not column.is_serial]
    for column in numbers:
        values = column.values
        if column.says(known) or column.filled_share < 1 or not all(isinstance(value, int) for value in values):
            continue
        if len(values) < 4 or min(values) < 1 or sum(value <= 4 for value in values) < 0.7 * len(values):
            continue
        if {column.index: sum(values)} in sums and sum(values) <= MAX_CARDS:
            return column
        # Levels come in order or in equal shares, while most cards have one copy and a few have more.
        is_mostly_single = 0.5 <= values.count(1) / len(values) < 1 and values != sorted(values)
        is_at_edge = column is filled[0] or column is filled[-1]
        if len(numbers) == 1 and len(values) >= 8 and is_mostly_single and is_at_edge and max(values) <= 12:
            return column
    return None


def _total(column: SheetColumn) -> int:
    return sum(int(match[1]) for text in column.texts if (match := COPIES.fullmatch(text)))


def _is_likely_count(column: SheetColumn, columns: list[SheetColumn]) -> bool:
    if column.words == ["item", "count"]:  # As PlayingCards.io exports a deck.
        return True
    if set(column.words) <= REPEATS and all(isinstance(value, int) for value in column.values):
        return True
    is_amount = not AMOUNT_WORDS.isdisjoint(column.words)  # A vaguer heading, such as `#`, needs a fuller column.
    if column.filled_share < (0.6 if is_amount else 0.8) or means_count(column.heading, column.values) is Guess.NO:
        return False
    if not column.heading:  # Lists for other card programs start with the copies.
        is_first = column is columns[0] and len(columns) > 1
        return is_first and all(map(is_number, column.values)) and not column.is_serial
    words = set(column.words) - LINKING_WORDS - CARDS_WORDS
    if words & COPIES_WORDS:
        words -= IN_THE_DECK
    if not words:
        return column.words != ["total"] and column.words != ["card"]
    return words <= (AMOUNT_WORDS | NUMBER_WORDS | COPIES_WORDS) - NOT_THE_COPIES
