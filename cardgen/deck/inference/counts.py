"""Guess whether a field is the number of copies."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from cardgen.deck.inference.words import Guess, plain_words, word_set

COUNT_HEADINGS = ("qty", "quantity", "copies", "number_of_copies", "no_of_copies", "of_copies", "card_count")
"""Headings that are the count whatever stands under them."""
COPIES_WORDS = word_set(
    "qty qnty quantity copies anzahl stückzahl kopien exemplare exemplaires exemplaren exemplares ejemplares copias"
    " copie kopie kopieën kopior kopii aantal antal antall cantidad quantité quantità quantidade quantitat qté qtd qtde"
    " ilość počet darab darabszám adet määrä kpl cantitate jumlah количество колво копии копий кількість ποσότητα"
    " αντίτυπα 枚数 数量 數量 张数 張數 份数 部数 수량 매수 장수 כמות עותקים الكمية จำนวน sốlượng"
)
AMOUNT_WORDS = word_set(
    "amount amt freq frequency cnt counts copy many howmany total dupes duplicates repeat repeats times multiplicity"
    " pcs pieces print prints qt quant menge stück stk häufigkeit cant unidades sztuk szt liczba число шт 個数 数 عدد x"
)
NUMBER_WORDS = word_set("number num no nr nb n # nombre numero")
"""These may as well be a card's serial number or rank."""
CARDS_WORDS = word_set("cards karten cartes cartas carte kaarten kart карт")
LINKING_WORDS = word_set("of in per the to deck card print total im der de di en dans le el mazo paquet mazzo в колоде")
UNITS = "x|×|pcs?|copy|copies|stk|stück|szt|ks|шт|枚|张|張|장"
COPIES = re.compile(
    rf"(?:[x×] ?|\+)?([0-9]{{1,30}})(?:[.,]0{{1,2}}|(?:[.,]0{{1,2}})?e\+00| ?(?:{UNITS})\.?)?", re.IGNORECASE
)
RUN_TOGETHER = re.compile("^(card|deck|print|total|karten|number|num)(?=count|copies|cards|qty|anzahl)")
MOST_COPIES = 40
"""A field whose usual value is higher is more likely a price or a score."""


def copies_in(cell: object) -> int | None:
    """Read a number of copies, such as `3`, `x3` or `3 pcs`. Give None for anything else."""
    found = COPIES.fullmatch(str(cell))
    return int(found[1]) if found else None


def means_count(name: str, values: Sequence[object]) -> Guess:
    """Judge whether a field with these values, none of them blank, is the number of copies."""
    matches = [match for value in values if (match := COPIES.fullmatch(str(value)))]
    if 2 * len(matches) <= len(values):
        return Guess.NO
    words = RUN_TOGETHER.sub(r"\1_", "_".join(plain_words(name))).split("_")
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


def is_vague_name(name: str) -> bool:
    """Tell whether a name says only `number`. That may mean copies as a sheet's heading, but not as a key in YAML."""
    return "".join(plain_words(name)) in NUMBER_WORDS


def _is_numbering(numbers: list[int]) -> bool:
    """Tell serial numbers and ranks, which climb or never repeat, from copies."""
    distinct = len(set(numbers))
    if numbers == list(range(1, len(numbers) + 1)) or distinct == len(numbers) > 5:
        return True
    steps = [after - before for before, after in pairwise(numbers) if after != before]
    return (distinct > 5 or distinct == len(numbers) > 3) and 3 * steps.count(1) >= 2 * len(steps)
