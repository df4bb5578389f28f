"""Know the headings for copies that only a new project guesses at."""

import re

from cardgen.deck.inference import heading_words, is_typo
from cardgen.deck.inference.counts import (
    AMOUNT_WORDS,
    CARDS_WORDS,
    COPIES_WORDS,
    LINKING_WORDS,
    NUMBER_WORDS,
)
from cardgen.deck.inference.words import word_set

REPEATS = word_set(
    "repetitions repeticiones repetições ripetizioni wiederholungen occurrences occurences instances iterations"
    " multiples duplication duplications duplicate dupe amounts quantities qtys cardinality printcount numcopies"
    " anz exemplaire nbr nbre qte ctd quantidades cantidades mennyiség količina kiekis skaits kogus lukumäärä miktar"
    " powtórzenia тираж экземпляров 개수 تعداد"
    " auflage cps uds nbex nbdex nbexemplaires expl exempl wieoft ex printrun"
    " howmany amnt qnt qtà occurrence veces ks db العدد"
)
"""More headings that mean copies. The deck reader does not know them, so that it never mistakes a field for one."""
UNSPACED = re.compile(
    "(?:卡[牌片组組]?|牌[组組库庫堆]?|印刷|打印|カード|デッキ|封入)?"  # of cards, in the deck or to print
    "の?(?:[数數]量|[张張枚份]?[数數])"
)
IN_THE_DECK = word_set(
    "w talii v balíčku no na baralho nel la baraja stapel kartenstapel spiel jeu pioche het spel game set box"
    " each needed pack pool"
)
HOW_MANY = re.compile(
    r"(?:how many|wie ?viele?|combien|cuant[ao]s|quant[ao]s|quante|hoeveel|ile|kolik|сколько)\b(?P<rest>.*)"
)
MAKING = word_set("make cut need do we i this these them")
"""After `How many`, these ask for the copies."""
NOT_THE_COPIES = word_set("total times repeat copy print")
REMARK = re.compile(r"\((?:total|sum|of|if|default|blank)?\W*[0-9]+(?: total| cards)?\)", re.IGNORECASE)
"""The total or the usual number, noted in a heading: `Count (total 54)` or `Copies (blank = 1)`."""


def says_copies(heading: str) -> bool:
    """Know the rarer headings for copies, and the common ones when they are misspelled."""
    words = heading_words(REMARK.sub("", heading))
    word = "".join(word for word in words if word not in LINKING_WORDS | CARDS_WORDS | {"this", "each"})
    if asked := HOW_MANY.match(" ".join(words)):
        rest = set(asked["rest"].split()) - LINKING_WORDS - CARDS_WORDS - IN_THE_DECK
        return rest <= MAKING | AMOUNT_WORDS - {"times"} | COPIES_WORDS
    if "each" in words or "this" in words:
        return word in REPEATS | AMOUNT_WORDS | NUMBER_WORDS | COPIES_WORDS
    of_cards = words[1:] if words[:1] == ["cards"] else words
    if of_cards in (["per", "box"], ["in", "box"], ["per", "pack"], ["pile", "size"]):
        return True
    if len(words) == 3 and words[1] in ("per", "in") and words[2] in IN_THE_DECK:
        return words[0] in (AMOUNT_WORDS | NUMBER_WORDS) - NOT_THE_COPIES  # `Times per game` limits an ability.
    if REMARK.search(heading) and word in COPIES_WORDS | AMOUNT_WORDS | {"count"}:
        return True
    is_misspelled = len(word) > 5 and any(is_typo(word, meant) for meant in ("quantity", "copies", "amount"))
    return word in REPEATS or bool(UNSPACED.fullmatch(word)) or (is_misspelled and word != "amount")
