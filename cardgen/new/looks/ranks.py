"""Tell cards that are known by a number or a letter, and that have no name or picture, and mostly no rules."""

from cardgen.deck.inference.words import unaccented, word_set
from cardgen.new.columns import SUM_OF_MONEY
from cardgen.new.looks.content import SHORT_DETAIL, Content
from cardgen.new.looks.fields import Field
from cardgen.new.looks.spec import Role
from cardgen.new.quizzes import names_the_answer

RANKS = word_set(
    "rank card number value rang wert zahl valeur valor número valore waarde wartość ранг 数字"
    " letter buchstabe lettre letra lettera litera буква"
)
"""Under these labels, a number is the rank even beside rules."""
LONGEST_RANK = 8
"""Such as `Reverse`, among the numbers."""


def rank_field(content: Content) -> Field | None:
    """Find the number or letter that tells most of these cards apart."""
    rules = [*content.all(Role.TEXT), *(field for field in content.all(Role.DETAIL) if field.longest > SHORT_DETAIL)]
    if content.most_cards_have(rules) or content.all(Role.PICTURE, Role.EMOJI):
        return None
    if title := content.one(Role.TITLE):
        return title if _are_ranks(title) else None
    numbers = content.all(Role.COST, Role.STAT)
    if len(numbers) > 2:  # Then only its label can say that one of them names the card.
        return next(filter(_is_named_as_a_rank, numbers), None)
    ranks = [field for field in numbers if _may_be_a_rank(field) and not names_the_answer(field.label)]
    most = max((len(set(field.texts)) for field in ranks), default=0)
    most_varied = [field for field in ranks if len(set(field.texts)) == most]
    return most_varied[0] if len(most_varied) == 1 and most > 1 else None  # The halves of a domino are equal.


def with_rank_in_the_corner(content: Content) -> Content:
    """Give the rank the cost's badge, where it can be read in a hand of cards."""
    if content.all(Role.COST) or content.most_cards_have(content.all(Role.TITLE)):
        return content
    named = (field for field in content.all(Role.STAT) if _is_named_as_a_rank(field))
    rank = rank_field(content) or next(named, None)
    return content.moved(rank, Role.COST) if rank else content


def _are_ranks(titles: Field) -> bool:
    """Tell titles such as `7` or `$20`, which suggest no icon. A few such as `Skip` may stand among them."""
    others = [text for text in titles.texts if not (text.isdigit() or SUM_OF_MONEY.fullmatch(text))]
    return 3 * len(others) <= len(titles.texts) and all(0 < len(text) <= LONGEST_RANK for text in others)


def _is_named_as_a_rank(field: Field) -> bool:
    return unaccented(field.label.lower()) in RANKS and _may_be_a_rank(field)


def _may_be_a_rank(field: Field) -> bool:
    return all(field.texts) and field.longest <= LONGEST_RANK
