"""Guess what a designer meant. All the deck reader's word lists and rules of thumb are here.

These functions only judge values. Their callers act on a plain meaning, and stop on a doubtful one.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from itertools import pairwise
from statistics import median

from cardgen.deck.model import RESERVED, TITLES, field_name


class Guess(Enum):
    NO = "no"
    DOUBTFUL = "doubtful"
    PLAIN = "plain"


def _words(text: str) -> frozenset[str]:
    return frozenset(_unaccented(text).split())


def _unaccented(text: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))


def is_number(value: object) -> bool:
    return isinstance(value, int | float)


# The number of copies

COUNT_HEADINGS = ("qty", "quantity", "copies", "number_of_copies", "no_of_copies", "of_copies", "card_count")
"""Headings that are the count whatever stands under them."""
COPIES_WORDS = _words(
    "qty qnty quantity copies anzahl stückzahl kopien exemplare exemplaires exemplaren exemplares ejemplares copias"
    " copie kopie kopieën kopior kopii aantal antal antall cantidad quantité quantità quantidade quantitat qté qtd qtde"
    " ilość počet darab darabszám adet määrä kpl cantitate jumlah количество колво копии копий кількість ποσότητα"
    " αντίτυπα 枚数 数量 數量 张数 張數 份数 部数 수량 매수 장수 כמות עותקים الكمية จำนวน sốlượng"
)
AMOUNT_WORDS = _words(
    "amount amt freq frequency cnt counts copy many howmany total dupes duplicates repeat repeats times multiplicity"
    " pcs pieces print prints qt quant menge stück stk häufigkeit cant unidades sztuk szt liczba число шт 個数 数 عدد x"
)
NUMBER_WORDS = _words("number num no nr nb n # nombre numero")
"""These may as well be a card's serial number or rank."""
CARDS_WORDS = _words("cards karten cartes cartas carte kaarten kart карт")
LINKING_WORDS = _words("of in per the to deck card print total im der de di en dans le el mazo paquet mazzo в колоде")
COPIES = re.compile(r"(?:[x×] ?|\+)?([0-9]{1,30})(?:[.,]0{1,2}| ?[x×])?", re.IGNORECASE)
RUN_TOGETHER = re.compile("^(card|deck|print|total|karten|number|num)(?=count|copies|cards|qty|anzahl)")
MOST_COPIES = 40
"""A field whose usual value is higher is more likely a price or a score."""


def means_count(name: str, values: Sequence[object]) -> Guess:
    """Judge whether a field with these values, none of them blank, is the number of copies."""
    matches = [match for value in values if (match := COPIES.fullmatch(str(value)))]
    if 2 * len(matches) <= len(values):
        return Guess.NO
    words = RUN_TOGETHER.sub(r"\1_", _unaccented(field_name(name))).split("_")
    rest = [word for word in words if word not in LINKING_WORDS and word not in CARDS_WORDS]
    if not COPIES_WORDS.isdisjoint(rest):  # `Number of copies` is `copies`.
        rest = [word for word in rest if word not in NUMBER_WORDS]
    word = "".join(rest)
    of_cards = not CARDS_WORDS.isdisjoint(words) or bool(
        {"in", "per", "to"} & {*words} and {"deck", "print"} & {*words}
    )
    is_vague = word in AMOUNT_WORDS or word in NUMBER_WORDS or not word
    if word == "count" or word in COPIES_WORDS or (is_vague and of_cards and len(words) > 1):
        return Guess.PLAIN
    numbers = [int(match[1]) for match in matches]
    if median(numbers) > MOST_COPIES or any(re.match("0[0-9]", match[1]) for match in matches):
        return Guess.NO
    if word in NUMBER_WORDS or not name:
        return Guess.NO if _is_numbering(numbers) or "card" in words else Guess.DOUBTFUL
    is_amount = words != ["x"] and any(each in AMOUNT_WORDS for each in ([word] if word else words))
    is_compound = len(words) == 1 and word.endswith(("anzahl", "枚数", "数量"))
    is_likely = is_amount or is_compound or (of_cards and not word) or not COPIES_WORDS.isdisjoint(words)
    return Guess.DOUBTFUL if is_likely else Guess.NO


def _is_numbering(numbers: list[int]) -> bool:
    """Tell serial numbers and ranks, which climb or never repeat, from copies."""
    distinct = len(set(numbers))
    if numbers == list(range(1, len(numbers) + 1)) or distinct == len(numbers) > 5:
        return True
    steps = [after - before for before, after in pairwise(numbers) if after != before]
    return (distinct > 5 or distinct == len(numbers) > 3) and 3 * steps.count(1) >= 2 * len(steps)


# Field names

REAL_WORDS = _words("cout cont court mount bank black pack hack tack buck bark temple")
"""One letter from a reserved field, yet no typo."""


def squeezed(name: str) -> str:
    """Reduce a name to what `Flavor Text`, `flavor-text` and `flavorText` share."""
    return field_name(name).replace("_", "")


def is_typo(typed: str, meant: str) -> bool:
    """Tell whether one letter after the first is missing, extra, wrong, or swapped with the next."""
    differing = {*field_name(typed).split("_")} ^ {*field_name(meant).split("_")}
    if differing and max(map(len, differing)) < 3:  # as in cost_r and cost_g
        return False
    typed, meant = squeezed(typed), squeezed(meant)
    if not ((typed + meant).isalpha() and typed[0] == meant[0] and max(len(typed), len(meant)) > 3):
        return typed == meant
    while typed and typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    is_swap = typed[:2] == meant[1::-1] and typed[2:] == meant[2:]
    return typed[1:] in (meant, meant[1:]) or typed == meant[1:] or is_swap


# Headings

USUAL_HEADINGS = frozenset((*RESERVED, *COUNT_HEADINGS, *TITLES, "card_name"))
HEADING_WORDS = _words(
    "card type text rules cost effect description question answer prompt image nom nombre nome titel"
)
CARD_TEXT = re.compile(r"(?:\S+ ){2,}\S+[.!]|\S+\.(?:png|jpe?g|svg|webp)|#[0-9a-f]{6}", re.IGNORECASE)


def is_card(tops: Sequence[object], columns: Sequence[Sequence[object]]) -> bool:
    """Tell whether a sheet's top row is a card like those in the columns under it, and not a row of headings."""
    numbers = [top for top in tops if isinstance(top, int | float)]
    is_scale = len(numbers) > 2 and all(after - before == 1 for before, after in pairwise(numbers))
    words = [str(top) for top in tops if not is_number(top)]
    if sum(field_name(word) in HEADING_WORDS for word in words) > (0 if is_scale or not numbers else 1):
        return False
    pairs = list(zip(tops, columns, strict=True))
    if alike := sum(_is_like(top, below) for top, below in pairs):
        return alike >= sum(heads_numbers(top, below) for top, below in pairs)
    # Headings are all capitalised in one way, while each column has a way of its own.
    follows_columns = all(str(cell)[0].islower() == str(top)[0].islower() for top, below in pairs for cell in below)
    is_mixed = any(word[0].islower() for word in words) and any(word.istitle() for word in words)
    return is_mixed and follows_columns and not any(heads_numbers(top, below) for top, below in pairs)


def heads_numbers(top: object, below: Sequence[object]) -> bool:
    """Tell whether a word stands over a column of numbers, as a heading does."""
    return bool(below) and not is_number(top) and all(map(is_number, below))


def _is_like(top: object, below: Sequence[object]) -> bool:
    if is_number(top):
        return 2 * sum(map(is_number, below)) >= len(below)
    if CARD_TEXT.fullmatch(str(top)):
        return not below or any(CARD_TEXT.fullmatch(str(cell)) for cell in below)
    return top in below


# Rows that are not cards

TOTAL_WORDS = _words(
    "total totals subtotal subtotals summe zwischensumme gesamt gesamtsumme insgesamt totale totaal subtotaal totalt"
    " totaux razem celkem összesen toplam yhteensä итого итог всего разом σύνολο"
    " 合計 合计 小計 小计 总计 總計 합계 소계"
)
SUMMARY_WORDS = TOTAL_WORDS | _words(
    "sum somme suma soma summa сумма average avg mean median durchschnitt mittelwert moyenne promedio media"
    " gemiddelde średnia среднее 平均 min max minimum maximum"
)
"""Those that are not words for a total could well be a card's title."""
SUMMARY_LABELS = _words("decksize count cardcount cards allcards uniquecards numberofcards cardsindeck")
NOTE = re.compile(r"(?://|#+ |[-=*_~—]{2,}(?![*_]?\w)|(?:notes?|todo|nb):).*", re.IGNORECASE | re.DOTALL)
DITTO_MARKS = ('"', "''", "〃", "”", "“", "„", "″", '-"-', "-||-")


def names_summary(label: str, fields: Collection[str]) -> Guess:
    """Judge a row's words alone: `Beasts total` and `Average cost` are plain, while `Total War` only may be a sum."""
    words = _unaccented(field_name(label)).split("_")
    rest = {*words} - SUMMARY_WORDS
    if "".join(words) in SUMMARY_LABELS:
        return Guess.PLAIN
    if len(rest) == len({*words}) or len(words) > 5:
        return Guess.NO
    rest -= {*LINKING_WORDS, *CARDS_WORDS, *fields, "grand", "sub", "sous", "count"}
    names_group = words[-1] in TOTAL_WORDS or (words[0] in TOTAL_WORDS and re.search("[^s]s$", words[-1]))
    return Guess.PLAIN if names_group or not rest else Guess.DOUBTFUL


def says_total(label: str) -> bool:
    return not TOTAL_WORDS.isdisjoint(_unaccented(field_name(label)).split("_"))


def names_extreme(label: str) -> bool:
    """`Max power` is as likely a card as a summary, and some card's number always fits it."""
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


# Damaged text

NOT_ASCII = re.compile(r"[^\0-\x7f]{2,}")
WORD_IN_CAPITALS_ENDS = re.compile(r"(?<=[A-Z])[ÂÃÄÅ][”“’‘…»«›\xa0–—™®](?![A-Za-z]{2})")
"""As in “IRMÃ”, which happens to be valid UTF-8 too."""
WINDOWS_1252 = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(128, 160)}


def garbled(text: str) -> tuple[str, str] | None:
    """Find UTF-8 that was once opened in another encoding. Return the damaged letters and what they were."""
    for run in NOT_ASCII.finditer(text):
        if WORD_IN_CAPITALS_ENDS.match(text, run.start()):
            continue
        neighbours = text[run.start() - 1 : run.start()] + text[run.end() : run.end() + 1]
        for encoding, meant in _readings(run[0]):
            is_sign = all("\u2000" <= sign <= "\u2bff" or sign >= "\U0001f000" for sign in meant)
            is_latin = all("\xa0" <= sign <= "\u017f" for sign in meant)
            is_latin &= encoding == "cp1252" or (run[0][0] in "√ĂГ" and any(map(str.isalpha, neighbours)))
            if is_sign or is_latin or len(meant) > (1 if encoding == "cp1252" else 2):
                return run[0], meant
    return None


def _readings(letters: str) -> Iterator[tuple[str, str]]:
    for encoding in ("cp1252", "mac_roman", "cp1250", "cp1251"):
        with suppress(UnicodeError):
            # Windows passes on the five bytes that its code page leaves undefined. Python's codec refuses them.
            data = (
                letters.translate(WINDOWS_1252).encode("latin-1") if encoding == "cp1252" else letters.encode(encoding)
            )
            yield encoding, data.decode()


def is_overflow(text: str, column: Collection[object]) -> bool:
    """Tell whether this is the `####` of a column too narrow for its number, and not one of a scale of `#` signs."""
    if len(text) < 3 or text.strip("#") or "#" in column or "##" in column:
        return False
    return len(text) > 3 or any(map(is_number, column))
