"""Tell the columns of figures that the designer works out to balance the game."""

import re
from collections.abc import Sequence

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.counts import CARDS_WORDS, COPIES_WORDS, LINKING_WORDS, MOST_COPIES
from cardgen.deck.inference.words import word_set
from cardgen.new import column_words as words
from cardgen.new import formulas
from cardgen.new.columns import SheetColumn
from cardgen.new.copies import DECKS, PLAYERS
from cardgen.new.copies_headings import IN_THE_DECK

FOR_BALANCING = "is for balancing"
VERDICTS = word_set("balance balancing balanced équilibrage balanceo bilanciamento баланс 平衡")
"""These head a verdict in words as well as a figure."""
GROUPS = VERDICTS | word_set(
    "analysis calc calcs calculations math maths formulas metrics model workings working helper helpers"
)
"""These head several columns of such figures."""
WEIGHED = vocabulary.TEXT | word_set("spawn drop draw drawing random rarity pool ai vanilla stat stats")
"""`Ability weight` and `Drop rate` are for balancing, but an item has a weight and a gun has a rate."""
RATED = word_set("power value card cost net point points stat")
RATINGS = word_set("score rating index level lvl budget")
"""One of each heads a measure of how good a card is, such as `Power score`."""
TALLIES = (["used", "in"], ["used", "by"], ["needed", "by"], ["needed", "in"], ["appears", "in"])
"""Over numbers, these count the other cards that call for this one."""
SCORES = ({"vp"}, {"victory", "points"}, {"xp"}, {"reward"}, {"payout"}, {"sell"}, {"sells", "for"})
"""Players need these, however the sheet works them out."""
AIMS = word_set("budget guideline ideal fair baseline par benchmark delta gap net check raw")
"""Over a formula, these head what a card should be worth, or how far it is from that."""
PRINTED_STATS = vocabulary.STAT - word_set("power strength level value valeur valor wert")
PRINTED_STATS |= word_set("punti pontos punten punkty очки 得点")
"""Players need these if they are whole numbers. The others are also names for how good a card is."""
ARITHMETIC = re.compile(r"\(?[0-9.]+ ?[*/][0-9 .,*/+=()%-]+")
"""Such as `1/4 * 1/3`."""
OPERATOR = re.compile(r"[+*/×÷]| (?:[-−x]|per) ")
RATIO = re.compile(r"\w (?:per|pro|par|por) \w|(?:^|\w\w ?)/ ?\w\w")
"""A heading such as `Points per coin` or `Damage / cost`."""
UNITS = word_set("km kg mi mph h hour min sec second day year turn round litre liter gallon capita person 100")
"""With one of these, a ratio is a fact about the card's subject."""
SHARE_OF_THE_DECK = re.compile(r"(?:%|percent\w*|share) (?:of |in )?(?:the )?(?:deck|total|cards)", re.IGNORECASE)
PERCENTAGE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]+)?) ?%")
MOST_MEASURES = 10
"""No card asks its players to compare more numbers with fractions than this."""
PRINT_RUNS = word_set("printed old previous prev max target wanted planned needed current physical real actual shared")


def is_for_balancing(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    if is_worked_out(column):
        return True
    if _is_a_share_of_the_deck(column) or _is_headed_by_a_formula(column, others):
        return True
    if not column.fractions:
        return False
    if RATIO.search(column.heading) and not column.says(UNITS):
        return True
    return sum(map(is_worked_out, others)) > 1 or sum(bool(each.fractions) for each in others) >= MOST_MEASURES


def is_always_for_players(column: SheetColumn) -> bool:
    is_a_stat = set(column.words) <= PRINTED_STATS and not column.fractions
    return column.says(vocabulary.COST) or set(column.words) in SCORES or (is_a_stat and bool(column.wording))


def counts_copies(column: SheetColumn) -> bool:
    """Tell a second column of copies, such as `Old copies` or `Qty printed`, from an amount such as `Wood qty`."""
    if column.words == ["frequency"]:
        return all(isinstance(value, int) and value <= MOST_COPIES for value in column.values)
    rest = set(column.words) - COPIES_WORDS - {"count"}
    is_player_count = rest <= PLAYERS  # which is how many players the card needs
    names_copies = column.says(word_set("copies")) or (not is_player_count and len(rest) < len(set(column.words)))
    runs = LINKING_WORDS | CARDS_WORDS | IN_THE_DECK | DECKS | PRINT_RUNS | PLAYERS
    is_for_a_run = rest <= runs or (column.says(PLAYERS) and all(word in runs or word.isdigit() for word in rest))
    return column.is_number and names_copies and is_for_a_run


def _is_a_share_of_the_deck(column: SheetColumn) -> bool:
    """Know it by its heading, or by percentages that add up to 100 but for their rounding."""
    shares = [float(match[1].replace(",", ".")) for text in column.texts if (match := PERCENTAGE.fullmatch(text))]
    are_of_a_whole = len(shares) == len(column.cells) > 4 and abs(sum(shares) - 100) <= len(shares) / 2
    are_round = all(share % 5 == 0 for share in shares)  # as a game's own odds are
    return (are_of_a_whole and not are_round) or bool(SHARE_OF_THE_DECK.search(column.heading))


def _is_headed_by_a_formula(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell a heading such as `Damage + Speed`, made of those of other numbers."""
    terms = [term.strip() for term in OPERATOR.split(column.heading)]
    numbers = [other for other in others if other.is_number]
    return column.is_number and len(terms) > 1 and all(any(each.is_called(term) for each in numbers) for term in terms)


def is_worked_out(column: SheetColumn) -> bool:
    if column.says(VERDICTS) and not column.says(vocabulary.TEXT):
        return True
    if column.says(words.BALANCING) and column.mostly(ARITHMETIC):
        return True
    if not column.has_mostly_numbers:
        return False
    if column.says(words.BALANCING) or _has_long_fractions(column):
        return True
    if column.says(word_set("weight weighting rate chance")) and column.says(WEIGHED):
        return True
    is_a_rating = column.says(RATED) and column.words[-1] in RATINGS
    if is_a_rating and (column.fractions or column.words[-1] == "budget"):
        return True
    if column.words[:2] in TALLIES:
        return True
    if column.formula and column.says(AIMS):
        return True
    if not column.formula or is_always_for_players(column) or formulas.is_rounded(column.formula):
        return False
    if any(each.is_hidden for each in column.inputs) and not column.fractions:
        return False  # The designer has hidden the working, and left the result in view.
    if formulas.weighs_cells(column.formula):
        return True
    is_for_players = set(column.words) <= words.PLAYERS_NUMBERS | vocabulary.CARD
    combines_cells = formulas.adds_cells(column.formula) or formulas.summarises_row(column.formula)
    return not is_for_players and (bool(column.fractions) or not column.wording or combines_cells)


def _has_long_fractions(column: SheetColumn) -> bool:
    """Tell the results of a division from a measure that is now and then as small as 0.005."""
    digits = [len(str(value).partition(".")[2]) for value in column.values if isinstance(value, float)]
    return max(digits, default=0) > 4 or 5 * sum(each > 2 for each in digits) > len(column.values)
