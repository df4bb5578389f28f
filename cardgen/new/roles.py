"""Guess what each column means: the title, the copies, a part of the card, or something that should not print."""

import re
from typing import NamedTuple

from cardgen.deck.inference import COPIES, Guess, is_number, means_count, vocabulary
from cardgen.deck.inference.counts import AMOUNT_WORDS, CARDS_WORDS, COPIES_WORDS, LINKING_WORDS, NUMBER_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.deck.limits import MAX_CARDS
from cardgen.new.columns import ADDRESS, COLOUR, SHORT, SheetColumn
from cardgen.new.looks.spec import Role

PROGRESS = word_set("todo status changelog version updated enabled implemented done ok tested")
NOTES = PROGRESS | word_set(
    "note notes comment comments idea ideas thoughts remark remarks feedback"
    " notiz notizen kommentar bemerkung remarque commentaire commentaires nota notas"
    " comentario comentarios observações примечание комментарий 备注 備註 備考 メモ"
)
BALANCING = word_set(
    "balance balancing est estimated estimate average avg mean ratio efficiency ev sum subtotal total winrate"
    " probability odds calc calculated formula"
)
FILE_SETTINGS = word_set(
    "template layout font filename file path url link json js html css svg offset rgb hex language"
)
IDS = word_set("id uid uuid guid index idx slug key serial code código índice")
BACKS = word_set("back cardback verso rückseite dos reverso dorso retro")
OTHER_SIDE = word_set("reverse flip flipside backside")
NOT_THE_TITLE = word_set("artist author designer illustrator set deck expansion old") | BACKS | FILE_SETTINGS
TITLE_STAND_INS = word_set("card karte carte carta word term front recto label")
REPEATS = word_set(
    "repetitions repeticiones repetições ripetizioni wiederholungen occurrences instances iterations multiples"
)
IN_THE_DECK = word_set(
    "w talii v balíčku no na baralho nel la baraja stapel kartenstapel spiel jeu pioche het spel game set box"
)
GRADES = word_set("level tier rank age era round phase stage difficulty pick draw players points vp value weight")
NOT_THE_COPIES = word_set("total times repeat copy print")
CODE = re.compile(
    r'[{\[]+ ?(?:"|\w+: ").*|<(?:svg|div|html|\?xml).*|"\w+": .*|\((?:\w+=[\d.]+,?)+\)|rgba?\(.*', re.DOTALL
)
NUMBERED = re.compile(r"[^\W\d]{1,8}[-_.]?\d+")
SHORT_CODE = re.compile(r"(?=.*\d)\S{1,5}")
IDENTIFIER = re.compile(r"[A-Za-z0-9.-]*[0-9_][\w.-]*", re.ASCII)
LONGEST_TITLE = 60
ORDER = list(
    dict.fromkeys((Role.TITLE, Role.PICTURE, Role.COLOUR, Role.BACK_TEXT, Role.COST, Role.TEXT, Role.TYPE, *Role))
)
"""By importance, as the last columns are the first to be left off."""


class Meanings(NamedTuple):
    printed: list[tuple[SheetColumn, Role]]
    unprinted: list[tuple[SheetColumn, str]]
    """Each with words that follow its name, such as 'holds notes'."""


def title_column(columns: list[SheetColumn]) -> SheetColumn | None:
    """Choose the column whose heading says so, or else the first that has short texts and few repeats."""
    usable = [column for column in columns if column.values and not column.is_picture]
    # `Nombre` is a name in Spanish, but a number in French.
    usable = [column for column in usable if not (column.is_number and column.says(NUMBER_WORDS))]
    named = [column for column in usable if column.says(vocabulary.TITLE) and not column.says(NOT_THE_TITLE)]

    def is_plain(column: SheetColumn) -> bool:
        return set(column.words) <= vocabulary.TITLE | TITLE_STAND_INS

    def merit(column: SheetColumn) -> tuple[bool, ...]:
        return is_plain(column), column.distinct_share > 0.5, column.filled_share > 0.7, not column.mostly(SHORT_CODE)

    if named := [column for column in named if is_plain(column) or column.filled_share > 0.3]:
        return max(named, key=merit)
    likely = [column for column in usable if _may_be_title(column)]
    likely = [column for column in likely if not column.mostly(IDENTIFIER)] or likely
    return next(filter(is_plain, likely), None) or next(iter(likely), None)


def _may_be_title(column: SheetColumn) -> bool:
    others = NOTES | IDS | NOT_THE_TITLE | vocabulary.TEXT | vocabulary.FLAVOUR | vocabulary.COST
    others |= vocabulary.PICTURE
    if column.says(others) or column.is_number or column.is_flag or column.mostly(COLOUR) or column.mostly(ADDRESS):
        return False
    if column.mostly(NUMBERED) or all(map(is_number, column.values)):
        return False
    is_varied = column.distinct_share > (0.9 if column.says(vocabulary.TYPE) else 0.3 if not column.heading else 0.5)
    return (
        is_varied
        and column.filled_share > 0.6
        and 1 < column.usual_length <= SHORT + 8
        and 20 * sum(len(text) > LONGEST_TITLE for text in column.texts) <= len(column.texts)
    )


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


def is_back(column: SheetColumn) -> bool:
    return column.says(BACKS) and set(column.words) <= BACKS | vocabulary.PICTURE | {"card", "file", "text"}


def meanings(columns: list[SheetColumn], title: SheetColumn | None) -> Meanings:
    """Give each column a role, or a reason to leave it off. The copies and pictures for backs need neither."""
    printed, unprinted = [(title, Role.TITLE)] if title else [], []
    for column in (column for column in columns if column is not title and column.values):
        role = _role(column, [role for _, role in printed])
        if reason := _reason_to_leave_off(column, role, [other for other, _ in printed], title):
            unprinted.append((column, reason))
        else:
            printed.append((column, role))
    has_rules = any(
        role in (Role.TEXT, Role.FLAVOUR) or each.longest > SHORT for each, role in printed if each is not title
    )
    if not has_rules and not any(column.says(PROGRESS) for column in columns):
        # Where the cards have no other words and the sheet does not track work, their rules are under Notes.
        # A note on a lone card, or on only a few, is the designer's own remark.
        rows = max((len(column.values) for column in columns), default=0)
        notes = [column for column, _ in unprinted if column.words in (["note"], ["notes"])]
        rules = [column for column in notes if rows > 1 and 2 * len(column.values) >= rows]
        printed += [(column, Role.TEXT) for column in rules]
        unprinted = [pair for pair in unprinted if pair[0] not in rules]
    if len(printed) == 1 and printed[0][1] in (Role.TEXT, Role.DETAIL, Role.TYPE):
        printed = [(printed[0][0], Role.TITLE)]
    elif not printed and unprinted:
        printed = [(unprinted.pop(0)[0], Role.TITLE)]
    printed = _with_one_main_text(printed)
    printed.sort(key=lambda pair: (pair[1] is Role.FLAVOUR, ORDER.index(pair[1])))
    return Meanings(printed, unprinted)


def _role(column: SheetColumn, taken: list[Role]) -> Role:
    if column.is_picture:
        return Role.PICTURE
    if all(map(COLOUR.fullmatch, column.texts)):
        return Role.COLOUR
    if is_back(column) and Role.BACK_TEXT not in taken and not column.is_flag:
        return Role.BACK_TEXT
    if column.is_flag or column.is_ticked:
        return Role.FLAG
    if column.says(vocabulary.FLAVOUR) and not column.is_number:
        return Role.FLAVOUR
    if column.is_number or (column.longest <= 3 and not column.says(vocabulary.TYPE)):
        is_cost = column.says(vocabulary.COST) and not column.group and column.longest <= 4
        return Role.COST if is_cost and Role.COST not in taken and _is_only_cost(column) else Role.STAT
    is_word = column.longest <= 2 * SHORT and column.usual_length > 1
    is_type = column.says(vocabulary.TYPE | {"card"}) and set(column.words) <= vocabulary.TYPE | {"card", "1", "2"}
    if is_word and is_type and taken.count(Role.TYPE) < 3:
        return Role.TYPE
    is_rules = column.says(vocabulary.TEXT) and not column.says(vocabulary.COST | vocabulary.TITLE)
    if not column.heading:
        return Role.TYPE if is_word and column.distinct_share < 0.3 and Role.TYPE not in taken else Role.TEXT
    return Role.TEXT if is_rules and (column.usual_length > 8 or len(column.words) == 1) else Role.DETAIL


def _is_only_cost(column: SheetColumn) -> bool:
    """Tell the card's own cost from that of one of its actions, such as `A1Cost`."""
    return not any(map(str.isdigit, column.words))


def _with_one_main_text(printed: list[tuple[SheetColumn, Role]]) -> list[tuple[SheetColumn, Role]]:
    """Print a card's only sentences with no label, whatever their heading."""
    long = [column for column, role in printed if role is Role.DETAIL and column.usual_length > SHORT]
    if len(long) != 1 or any(role is Role.TEXT for _, role in printed):
        return printed
    return [(column, Role.TEXT if column is long[0] else role) for column, role in printed]


def _reason_to_leave_off(column: SheetColumn, role: Role, printed: list[SheetColumn], title: SheetColumn | None) -> str:
    if role is Role.PICTURE:
        return "is a second column of pictures" if any(other.is_picture for other in printed) else ""
    if role is Role.BACK_TEXT and column.distinct_share < 0.3 and all(map(str.islower, column.texts)):
        return "names the kind of back"
    is_game_number = column.is_number and not column.is_flag and not column.says(PROGRESS)
    if column.says(NOTES) and not column.says(vocabulary.TEXT) and not is_game_number:
        return "holds notes"
    if (column.says(IDS) and column.words[-1] in IDS) or (title and _is_numbering(column)):
        return "only numbers the rows"
    if title and _is_title_as_one_word(column, title):
        return "repeats the title"
    is_setting = column.says(FILE_SETTINGS) and column.words[-1] in FILE_SETTINGS | {"size", "x", "y"}
    is_technical = is_setting and role not in (Role.COLOUR, Role.TEXT)
    if is_technical or column.mostly(ADDRESS) or column.mostly(CODE):
        return "is for another program"
    if column.says(vocabulary.PICTURE) and set(column.words) <= vocabulary.PICTURE | vocabulary.TEXT | {"card"}:
        is_german_kind = column.words == ["art"] and column.distinct_share < (0.6 if column.longest <= SHORT else 0.3)
        return "" if column.longest <= 3 or is_german_kind else "describes the art"
    has_long_fractions = any(
        isinstance(value, float) and len(str(value).partition(".")[2]) > 2 for value in column.values
    )
    if 2 * sum(map(is_number, column.values)) > len(column.values) and (column.says(BALANCING) or has_long_fractions):
        return "is for balancing"
    twins = (other for other in printed if other.cells == column.cells and other.words == column.words)
    return "repeats another column" if next(twins, None) and not column.group else ""


def _is_title_as_one_word(column: SheetColumn, title: SheetColumn) -> bool:
    """Tell a column of names for a program, such as `fire_ball` or `FireBall2` for the card Fire Ball."""
    if column.index > title.index or column.distinct_share < 0.9 or any(" " in text for text in column.texts):
        return False
    pairs = ((_squeezed(cell), _squeezed(name)) for cell, name in zip(column.cells, title.cells, strict=True))
    return sum(len(name) > 2 and name in cell for cell, name in pairs) > 0.7 * len(column.cells)


def _squeezed(cell: object) -> str:
    return "".join(filter(str.isalnum, str(cell).casefold()))


def _is_numbering(column: SheetColumn) -> bool:
    """Tell serial numbers from ranks and values, which a player needs."""
    if column.says(vocabulary.STAT | vocabulary.COST | {"rank"}):
        return False
    if column.index == 0 and column.distinct_share == 1 and column.mostly(NUMBERED):
        return True
    never_repeats = column.distinct_share > 0.9 and len(column.values) > 20
    return column.is_serial and (column.index == 0 or column.says(NUMBER_WORDS) or never_repeats)
