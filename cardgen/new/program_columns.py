"""Tell the columns that are for a program: ids, code, and settings for drawing the card."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.counts import NUMBER_WORDS
from cardgen.deck.inference.words import word_set
from cardgen.new import column_words as words
from cardgen.new import formulas
from cardgen.new.column_words import heading_pattern
from cardgen.new.columns import ADDRESS, AMOUNTS_BY_NAME, COUNTED_ICON, ICON, LIST_OF_WORDS, NUMBERED, SheetColumn
from cardgen.new.notes import has_rules_in_words
from cardgen.svg.values import is_colour

CODE = re.compile(
    r"""[{\[]+ ?(?:["']|\w+: ?["\d]).*|\{\}|<(?:svg|div|html|\?xml).*|"\w+": .*|\((?:\w+=[\d.]+,?)+\)"""
    r"|\([\d'].*'\)[,;]?"  # a row for a database
    r"|(?:0x)?(?=[a-f-]*\d)[\da-fA-F]{8}(?:-?[\da-fA-F]{4}){4,}[\da-fA-F]*"  # a hash or a UUID
    r"|\d{10,}|-?\d+\.\d{4,}, ?-?\d+\.\d{4,}|(?:rgb|hsl)a?\(.*|.*(?:=>|\bfunction ?\(|\blambda\b.*:|\);).*"
    r"|[\w.]+ [-+*]?= .*;"
    r"|-?[\d.]+(?:px|r?em)|[a-z]+--[a-z]+(?: [a-z-]+)*"  # a length or a class in CSS
    r"|[a-z]+_"  # the start of a file's name
    r"|_[A-Za-z]{3,}"  # a private name
    r"|\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\S*",  # when a program saved the row
    re.DOTALL,
)
COLOUR_CODE = re.compile(r"(?:#|0x)(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
BARE_COLOUR_CODE = re.compile(r"[0-9a-f]{6}|[(\[]?[\d.]+(?:[,; ]+[\d.]+){2,3}[)\]]?", re.IGNORECASE)
FILE = re.compile(
    r"[^\n]{1,120}\.(?:svg|png|jpe?g|webp|gif|psd|xcf|ai|eps|pdf|html?|css|js|json|ya?ml|xml|tex|txt|md|csv|[ot]tf|mp[34]"
    r"|wav|ogg|py|lua|rb|cs|gd|tscn|tres)['\"]?|(?:res://|\.{1,2}/|[A-Z]:\\)\S+",
    re.IGNORECASE,
)
CODE_WORD = re.compile(
    r"[A-Za-z\d]+(?:_[A-Za-z\d]+)+|\b[a-z]+[A-Z]\w+|\b[a-z]\w+\.[a-z]\w+|\b[a-z]\w+(?:\(\S*\)|[=:]\S+)"
    r"|\b[A-Z_]{3,}:[A-Za-z][\w:]+"
)
"""Such as `deal_damage`, `dealDamage`, `foe.life`, `draw(2)`, `life=2`, `gold:1` or `RESIST:Fire`."""
DIRECTIVE = re.compile(
    r"[\w-]+\[(?:[a-z:-]+(?::[a-z-]+|href|style|fill|class)|[0-9])\]|@|override:.*|allowed_layout|_[a-z]\w+"
    r"|(?i:arg|param)[_ ]?[0-9]"
)
"""A heading that tells a layout program what to change, such as `box[style:fill]`, or is a program's, as `Arg0` is."""
FOR_TYPESETTING = heading_pattern(
    "font|fonts*|font(?:color|colour|name|family)|css|px|tpl|tmpl|tikz*|offset|schrift|schriftgr*|schriftart|lettertype",
    "lettergrootte|czcion*|шрифт*|*文字サイズ|*フォント*|*字号|*字體*|*字体*|*폰트*|textgr(?:össe|oesse)",
    "kerning|[hv]space|(?:para|paragraph|char|character|text) style|^style .*|icon count$",
    "text (?:location|placement)$",
    "(?:taille|tam|tamaño|tamanho|dimensione|rozmiar) (?:* )?(?:te[xk]s?t*|police|letra|fuente|fonte|testo)",
)
RESOURCE = re.compile(r"[A-Za-z]{3,}(?:/\w+)+", re.ASCII)
"""A file as a game engine names it, with its folders but no ending: `Effects/Smoke`."""
VARIABLE = re.compile(r"[{$@\[]+ ?\w+_\w+ ?[}\]]*")
ONE_TOKEN = re.compile(r"[a-z\d_./-]+|\w+[A-Z\d_]\w*", re.ASCII)
NAME = re.compile("[A-Z][a-z]+")
CLASS_NAME = re.compile(r"(?:[A-Z][a-z]+){2,}[A-Z0-9]*")
SENTENCE = re.compile(r".*[.!?。]", re.DOTALL)
KEYWORDS = vocabulary.TYPE | vocabulary.CARD | words.ICONS | word_set("keyword keywords theme group family 1 2 3")
DATA_TYPE = re.compile("numeric|int|integer|float|string|bool|boolean")
ABOUT_PICTURES = word_set("bg background frame border type format mode fit")
"""With a word for a picture, as in `BgImage` or `Art type`, these head a setting."""
ARGUMENTS = word_set("param params arg args")
SPELLED_ARGUMENTS = word_set("parameters paramètres parámetros")
"""Before other words, these may head a part of the game."""
TINTS = word_set("hue tint opacity")
AXES, TRANSFORMS = word_set("x y"), word_set("scale zoom angle rotation")
MIRRORED = word_set("flip flipped mirror mirrored rotate crop")
SET_BY_A_PROGRAM = word_set("foil holo bleed unlocked 是否解锁")
OTHER_PROGRAMS = word_set("tts octgn pdf")
"""A longer heading that starts with one of these gives the card's place in that program or file."""
PARTS_OF_A_FILE = word_set("sheet tab row line doc document")
WIDEST_BOARD = 20
MOST_RANKS = 13
"""In a deck of no more different cards than a suit has, players may well compare their numbers."""
TEXT_LENGTHS = (["word", "count"], ["char", "count"], ["character", "count"])
ORDERS_OF_PRINTING = (["print", "order"], ["printing", "order"], ["display", "order"], ["render", "order"])
LAYERS = (["frame"], ["overlay"], ["sprite"], ["asset"])
"""Where each card has its own, these name its files."""


def is_code(column: SheetColumn) -> bool:
    """Tell from its cells alone that a column is not for people to read."""
    if any(map(column.mostly, (ADDRESS, FILE, COLOUR_CODE))):
        return True
    is_a_cost_or_gain = column.says(vocabulary.COST | vocabulary.TEXT) and column.mostly(AMOUNTS_BY_NAME)
    is_readable = is_a_cost_or_gain or column.mostly(LIST_OF_WORDS) or column.mostly(COUNTED_ICON)
    return column.mostly(CODE) and not is_readable


def is_for_a_program(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    is_symbols = column.heading.startswith("@") and (column.is_number or column.mostly(ICON))
    if is_code(column) or column.mostly(DATA_TYPE) or (DIRECTIVE.fullmatch(column.heading) and not is_symbols):
        return True
    if column.words in LAYERS and column.distinct_share > 0.8 and not column.mostly(SENTENCE):
        return True
    if column.words in ORDERS_OF_PRINTING:
        return True
    if _names_classes(column) or _names_resources(column):
        return True
    if len(column.words) > 1 and column.words[0] in OTHER_PROGRAMS:
        return True
    has_rules = any(map(has_rules_in_words, others))
    is_for_players = set(column.words) <= KEYWORDS or set(column.words) <= vocabulary.COST | words.PAID_IN
    is_for_players = is_for_players or (column.says(words.ICONS) and column.distinct_share < 0.3)
    if has_rules and _is_mostly_code_words(column) and not is_for_players:
        return True
    measures_a_text = column.says(words.LENGTHS) and column.says(vocabulary.TITLE | words.PLAIN_TEXT)
    if column.is_number and (measures_a_text or column.words[-2:] in TEXT_LENGTHS):
        return True
    if has_rules and column.says(words.PROGRAMS) and not column.is_number:
        return True
    if has_rules and column.says(vocabulary.TEXT) and column.mostly(AMOUNTS_BY_NAME):
        return True
    if column.is_prose or not column.wording:
        return False
    said, last = set(column.words), column.words[-1]
    is_token = column.mostly(ONE_TOKEN)
    is_drawn = column.says(words.DRAWN_PARTS | vocabulary.PICTURE | words.FILE_SETTINGS)
    if column.is_yes_or_no:
        verb = last if column.words[0] == "is" and column.is_constant else column.words[0]
        is_switch = verb in words.SWITCHES and (len(said) > 1 or last != "skip")
        return is_switch or column.says(vocabulary.PICTURE | words.FILE_SETTINGS | SET_BY_A_PROGRAM)
    if column.says(vocabulary.PICTURE) and column.says(TRANSFORMS | MIRRORED):
        return column.is_number or is_token or column.distinct_share <= 0.5
    if column.says(words.COLOURS) and (is_drawn or column.says(words.BACK_SIDE) or _has_colour_codes(column)):
        return True
    if last.endswith(("col", "clr")) and not column.is_number and column.mostly(BARE_COLOUR_CODE):
        return True
    if column.is_number and (column.says(TINTS) or _places_a_drawing(column, others)):
        return True
    if column.says(words.COLOURS) and all(map(is_colour, column.texts)) and _colours_a_text(column, others):
        return True
    if last in ("link", "path", "hex"):
        is_a_games = column.is_number or (column.mostly(NAME) and column.distinct_share <= 0.5)
    else:
        is_a_games = column.says(words.PLAIN_TEXT) and not is_token
    if (last in words.FILE_SETTINGS or column.says(word_set("template layout url filename"))) and not is_a_games:
        return True
    if last in words.LOCALES and (column.distinct_share <= 0.5 or column.longest <= 2):
        return True
    if len(said) == 2 and "source" in said and column.says(PARTS_OF_A_FILE):
        return True
    if column.says(vocabulary.PICTURE - words.ICONS) and column.says(ABOUT_PICTURES):
        return True
    if (is_drawn and last in words.MEASURES) or FOR_TYPESETTING.search(" ".join(column.words)):
        return True
    if last in words.DRAWING - vocabulary.TYPE and is_token and not column.is_number:
        # With no rules in words, `steal` under `Function` is all that says what a card does.
        return has_rules or last not in ("function", "method") or any(map(CODE_WORD.search, column.texts))
    # A game that is also played on a computer has its rules twice: in words, and in parts for the program.
    is_part = column.says(vocabulary.TEXT) and column.says(words.PARAMETERS) and " " not in column.heading
    return has_rules and (is_part or column.says(ARGUMENTS) or last in SPELLED_ARGUMENTS)


def _names_classes(column: SheetColumn) -> bool:
    """Tell each card's own name in a program, such as `LongFist`. Under `Effect`, it may be all that the card does."""
    is_one_of_each = column.distinct_share > 0.9 and len(column.values) > 4
    if not is_one_of_each or column.says(vocabulary.TEXT | words.SKILLS | words.CREDITS):
        return False
    run_together = sum(bool(CLASS_NAME.fullmatch(text)) for text in column.texts)
    return 3 * run_together > len(column.texts) and not any(" " in text for text in column.texts)


def _names_resources(column: SheetColumn) -> bool:
    """Tell paths in one folder from types such as `Creature/Elf`, by their run-together names or their heading."""
    if not all(map(RESOURCE.fullmatch, column.answers)):
        return False
    folders = {text.partition("/")[0] for text in column.answers}
    run_together = sum(bool(CLASS_NAME.search(text)) for text in column.answers)
    are_files = 2 * run_together > len(column.answers) or column.says(vocabulary.PICTURE | words.ICONS)
    return len(folders) == 1 and are_files


def _places_a_drawing(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell places in pixels, angles, and `x`, `y` and `scale` together. A small x and y may be a square of a board."""
    numbers = [value for value in column.values if isinstance(value, int | float)]
    is_on_an_axis = len(column.words) == 2 and (column.words[1] in AXES or _is_a_numbered_point(column, others))
    if is_on_an_axis and max(map(abs, numbers), default=0) > WIDEST_BOARD:
        return True
    if column.words[-1] in ("rot", "rotation") and any(numbers) and all(number % 45 == 0 for number in numbers):
        return True
    if " ".join(column.words) not in AXES | TRANSFORMS:
        return False
    headings = {" ".join(each.words) for each in (column, *others)}
    return headings >= AXES and not headings.isdisjoint(TRANSFORMS)


def _is_a_numbered_point(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell `x1` beside `y1`. Alone, `x2` may head what a pair of the card is worth."""
    axes = {each.words[0] for each in (column, *others) if each.words[1:] == column.words[1:]}
    return column.words[0] in AXES and axes >= AXES


def _has_colour_codes(column: SheetColumn) -> bool:
    is_coded = column.mostly(BARE_COLOUR_CODE) or column.mostly(VARIABLE)
    return is_coded or any(COLOUR_CODE.fullmatch(text.partition(" ")[0]) for text in column.texts)


def _colours_a_text(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell the ink for another column, such as `Credits colour`."""
    stem = set(column.words) - words.COLOURS
    return any(set(other.words) == stem and other.usual_length > 8 for other in others)


def _is_mostly_code_words(column: SheetColumn) -> bool:
    if all(text.isupper() and text.isascii() for text in column.answers) and column.says(vocabulary.TEXT):
        return any("_" in text for text in column.answers)  # commands, such as `STEAL_GOLD ALL 2`
    items = {item for text in column.answers for item in re.split("[,;|] ?", text)}
    code_words = list(filter(CODE_WORD.fullmatch, items))
    if 3 * len(code_words) > len(items) and not any(" " in item for item in items):
        return True
    coded = sum(len(word) for text in column.answers for word in CODE_WORD.findall(text))
    return 2 * coded > sum(map(len, column.answers))


def is_id(column: SheetColumn) -> bool:
    if not column.wording or column.words[-1] not in words.IDS:
        return column.words[:1] == ["id"]
    if len(column.words) == 1 and column.words[0] not in words.PLAIN_IDS and column.distinct_share < 0.3:
        return False  # `Indice` is also French for a clue
    # A key or a code may be a thing in the game, and then cards share them.
    may_be_a_thing = column.words[-1] in ("key", "code", "kod")
    return not may_be_a_thing or column.distinct_share > 0.8 or _is_mostly_code_words(column)


def counts_rows(column: SheetColumn) -> bool:
    """Tell numbers such as `7/108`, and those that a formula takes from their row."""
    of_all = re.compile(rf"[0-9]+ ?/ ?{len(column.cells)}")
    if column.distinct_share < 1 or column.is_prose or column.says(words.PLAYERS_NUMBERS):
        return False
    is_worked_out = "ROW()" in column.formula and not formulas.looks_up(column.formula)
    return is_worked_out or (len(column.cells) > MOST_RANKS and column.mostly(of_all))


def _is_in_order(column: SheetColumn) -> bool:
    """Tell numbers that mostly rise down the sheet, or that hardly repeat."""
    numbers = [value for value in column.values if isinstance(value, int)]
    rises = sum(after >= before for before, after in pairwise(numbers))
    return 0 not in numbers and (rises >= 0.8 * (len(numbers) - 1) or column.distinct_share > 0.9)


def is_lettered_serial(column: SheetColumn) -> bool:
    """Tell ids such as `P1`, `P2` and so on."""
    is_apart = column.is_first or not column.wording
    is_unique = (is_apart or len(column.values) > 12) and column.distinct_share == 1
    return is_unique and column.mostly(NUMBERED) and not column.says(words.PLAYERS_NUMBERS)


def is_numbering(column: SheetColumn, title: SheetColumn) -> bool:
    """Tell serial numbers from ranks and values, which a player needs."""
    if column.says(words.PLAYERS_NUMBERS) or title.distinct_share < 0.3:
        return False
    is_apart = column.is_first or not column.wording
    if is_lettered_serial(column) or (counts_rows(column) and not column.is_number):
        return True
    never_repeats = column.distinct_share > 0.9 and len(column.values) > 20
    is_named = set(column.words) <= NUMBER_WORDS | words.ORDERS | vocabulary.CARD | words.SETS
    is_for_sorting = column.says(word_set("sort sorting")) and _is_in_order(column)  # `Sort` is also French for a spell
    if is_named and column.is_number and (never_repeats or is_for_sorting):
        return True
    starts_again = column.distinct_share <= 0.5  # for each suit
    is_a_rank = starts_again or (column.words == ["number"] and len(column.values) <= MOST_RANKS)
    return column.is_serial and not is_a_rank and (is_apart or is_named or column.says(NUMBER_WORDS) or never_repeats)
