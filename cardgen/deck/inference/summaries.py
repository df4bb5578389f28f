"""Guess whether a row is a total or a note, and whether a cell is a ditto mark."""

import re
from collections.abc import Collection, Sequence
from statistics import median

from cardgen.deck.inference.counts import CARDS_WORDS, LINKING_WORDS
from cardgen.deck.inference.words import Guess, plain_words, word_set
from cardgen.deck.model import field_name

TOTAL_WORDS = word_set(
    "total totals subtotal subtotals summe zwischensumme gesamt gesamtsumme insgesamt totale totaal subtotaal totalt"
    " totaux razem celkem összesen toplam yhteensä итого итог всего разом σύνολο"
    " 合計 合计 小計 小计 总计 總計 합계 소계"
)
SUMMARY_WORDS = TOTAL_WORDS | word_set(
    "sum somme suma soma summa сумма average avg mean median durchschnitt mittelwert moyenne promedio media"
    " gemiddelde średnia среднее 平均 min max minimum maximum"
)
"""Those that are not words for a total could well be a card's title."""
SUMMARY_LABELS = word_set("decksize count cardcount cards allcards uniquecards numberofcards cardsindeck")
NOTE = re.compile(r"(?://|#+ |[-=*_~—]{2,}(?![*_]?\w)|(?:notes?|todo|nb):).*", re.IGNORECASE | re.DOTALL)
DITTO_MARKS = ('"', "''", "〃", "”", "“", "„", "″", '-"-', "-||-")


def names_summary(label: str, fields: Collection[str]) -> Guess:
    """Judge a row's words alone: `Beasts total` and `Average cost` are plain, while `Total War` only may be a sum."""
    words = plain_words(label)
    rest = {*words} - SUMMARY_WORDS
    if "".join(words) in SUMMARY_LABELS:
        return Guess.PLAIN
    if len(rest) == len({*words}) or len(words) > 5:
        return Guess.NO
    rest -= {*LINKING_WORDS, *CARDS_WORDS, *fields, "grand", "sub", "sous", "count"}
    names_group = words[-1] in TOTAL_WORDS or (words[0] in TOTAL_WORDS and re.search("[^s]s$", words[-1]))
    return Guess.PLAIN if names_group or not rest else Guess.DOUBTFUL


def says_total(label: str) -> bool:
    return not TOTAL_WORDS.isdisjoint(plain_words(label))


def names_extreme(label: str) -> bool:
    """Tell a label such as `Max power`, which is as likely a card as a summary: some card always fits it."""
    return not {"min", "max", "minimum", "maximum"}.isdisjoint(field_name(label).split("_"))


def is_statistic(number: float, numbers: Sequence[float]) -> bool:
    """Tell whether a number is the sum, mean, median or tally of these."""
    if not numbers:
        return False
    results = (sum(numbers), sum(numbers) / len(numbers), median(numbers), len(numbers))
    return any(abs(result - number) <= 0.051 for result in results)


def has_dittos(column: Collection[object]) -> bool:
    """Tell whether marks such as `"` mean 'as above' here. Among other lone signs, they are signs to print."""
    others = [str(cell) for cell in column if cell not in DITTO_MARKS]
    return 0 < len(others) < len(column) and not any(cell in ".,;:!?'()" for cell in others)
