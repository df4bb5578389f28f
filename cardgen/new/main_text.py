"""Choose which of a card's texts is its main one, and which need labels."""

from itertools import combinations

from cardgen.deck.inference import vocabulary
from cardgen.new import column_words as words
from cardgen.new.columns import SHORT, SheetColumn
from cardgen.new.looks.spec import Role
from cardgen.new.quizzes import names_an_option
from cardgen.new.repeats import WORDINGS

FILLERS = vocabulary.CARD | words.LINKS | words.LANGUAGES
MAIN_TEXT = words.PLAIN_TEXT | {"game", "gameplay", "functional", "mechanical", "oracle"}
SAYS_ONLY_RULES = (["what", "it", "does"], ["what", "happens"], ["what", "to", "do"], ["how", "it", "works"])
Printed = list[tuple[SheetColumn, Role]]


def with_main_text(printed: Printed) -> Printed:
    return _with_the_story_first(_with_a_list_of_words(_with_one_unlabelled_text(printed)))


def is_rules(column: SheetColumn, role: Role) -> bool:
    return role is Role.TEXT or (role is Role.DETAIL and column.is_prose and column.widest > SHORT)


def _with_one_unlabelled_text(printed: Printed) -> Printed:
    """Label a card's texts so that they can be told apart. Its main text needs no label."""
    texts = [column for column, role in printed if is_rules(column, role) and column.wording]
    share_a_card = any(
        "" not in pair for one, other in combinations(texts, 2) for pair in zip(one.cells, other.cells, strict=True)
    )
    plain = [column for column in texts if set(column.words) - FILLERS <= MAIN_TEXT]
    if len(texts) == 1:
        # A heading such as `When discarded` is part of the rule.
        said = set(texts[0].words) - FILLERS - WORDINGS - words.PLACES
        is_one_word = len(said) == 1 and texts[0].filled_share > 0.6 and texts[0].usual_length > SHORT
        says_nothing = said <= vocabulary.TEXT | MAIN_TEXT | words.SAYINGS | words.REMARKS | {"template"}
        main = texts if says_nothing or is_one_word or texts[0].words in SAYS_ONLY_RULES else []
    elif share_a_card:
        main = [max(plain, key=lambda column: column.filled_share)] if plain else []
    else:
        main = plain
    main += _numbered_paragraphs(texts, [column for column, role in printed if role is not Role.TITLE])
    main += [column for column in texts if _is_named_by_its_place(column)]
    return [
        (column, Role.TEXT if column in main else Role.DETAIL if column in texts else role) for column, role in printed
    ]


def _with_a_list_of_words(printed: Printed) -> Printed:
    """Print `Taboo word 1`, `Taboo word 2` and so on as a plain list, if the card has no rules."""
    texts = [column for column, role in printed if role in (Role.TEXT, Role.DETAIL)]
    texts = [column for column in texts if column.is_prose or column.words[-1].isdigit()]
    stems = {tuple(column.words[:-1]) for column in texts}
    are_numbered = all(column.says(words.GUESSED_WORDS) and column.words[-1].isdigit() for column in texts)
    is_a_list = len(texts) > 2 and len(stems) == 1 and are_numbered
    return [(column, Role.TEXT if is_a_list and column in texts else role) for column, role in printed]


def _with_the_story_first(printed: Printed) -> Printed:
    """Make `Story` the main text of a card that has none, if the choices or other details come after it."""
    details = [column for column, role in printed if role is Role.DETAIL]
    details = [column for column in details if column.is_prose or names_an_option(column.wording)]
    if not details or any(role is Role.TEXT for _, role in printed):
        return printed
    first = min(column.index for column in details)
    stories = (column for column, role in printed if role is Role.FLAVOUR and "story" in column.words)
    story = next((column for column in stories if column.index < first), None)
    return [(column, Role.TEXT if column is story else role) for column, role in printed]


def _is_named_by_its_place(text: SheetColumn) -> bool:
    """Tell a heading such as `Rule top`. `Left text` and `Right text` are a choice, and need their labels."""
    rest = set(text.words) - FILLERS - words.PLACES
    return text.says(words.PLACES) and bool(rest) and rest <= words.PLAIN_TEXT


def _numbered_paragraphs(texts: list[SheetColumn], printed: list[SheetColumn]) -> list[SheetColumn]:
    """Find texts such as `Text 1` and `Text 2`. They keep their labels if a column such as `Cost 2` refers to them."""
    numbered = [column for column in printed if any(map(str.isdigit, column.words))]
    are_plain = all(
        {word for word in column.words if not word.isdigit()} - FILLERS <= words.PLAIN_TEXT for column in numbered
    )
    named = [column for column in numbered if column.says(words.PLAIN_TEXT | words.LANGUAGES)]
    paragraphs = [column for column in named if are_plain and column in texts]
    # One text may be typed a line to a column, and then some columns hold only a few words.
    lines = [column for column in named if not column.is_number and any(map(column.is_in_a_series_with, paragraphs))]
    return paragraphs + lines
