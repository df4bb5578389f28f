"""Tell the columns that a player does not need: notes, ids, workings, and whatever is for another program."""

import re
from collections.abc import Sequence

from cardgen.deck.inference import is_number, vocabulary
from cardgen.deck.inference.answers import flags_in
from cardgen.deck.inference.counts import NUMBER_WORDS
from cardgen.deck.inference.words import unaccented, word_set
from cardgen.new import column_words as words
from cardgen.new.columns import ADDRESS, LIST_OF_WORDS, NUMBERED, SHORT, SheetColumn
from cardgen.new.looks.spec import Role

NOTES, FOR_A_PROGRAM, ART_NOTES = "holds notes", "is for another program", "describes the art"
ALL_ALIKE = "is the same on every card"
CODE = re.compile(
    r"""[{\[]+ ?(?:["']|\w+: ?["\d]).*|\{\}|<(?:svg|div|html|\?xml).*|"\w+": .*|\((?:\w+=[\d.]+,?)+\)|\('.*'\)[,;]?"""
    r"|\d{10,}|-?\d+\.\d{4,}, ?-?\d+\.\d{4,}|(?:rgb|hsl)a?\(.*|.*(?:=>|\bfunction ?\(|\blambda\b.*:|\);).*",
    re.DOTALL,
)
COLOUR_CODE = re.compile(r"(?:#|0x)(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
BARE_COLOUR_CODE = re.compile(r"[0-9a-f]{6}|[(\[]?[\d.]+(?:[,; ]+[\d.]+){2,3}[)\]]?", re.IGNORECASE)
FILE = re.compile(
    r"[^\n]{1,120}\.(?:svg|png|jpe?g|webp|gif|psd|xcf|ai|eps|pdf|html?|css|js|json|ya?ml|xml|tex|txt|md|csv|[ot]tf|mp[34]"
    r"|wav|ogg|py|lua|rb|cs|gd|tscn|tres)'?|(?:res://|\.{1,2}/|[A-Z]:\\)\S+",
    re.IGNORECASE,
)
CODE_WORD = re.compile(r"[A-Za-z\d]+(?:_[A-Za-z\d]+)+|\b[a-z]+[A-Z]\w+|\b[a-z]\w+\.[a-z]\w+|\b[a-z]\w+(?:\(\S*\)|=\S+)")
"""Such as `deal_damage`, `dealDamage`, `foe.life`, `draw(2)` or `life=2`."""
DIRECTIVE = re.compile(r"[\w-]+\[[a-z:-]+(?::[a-z-]+|href|style|fill|class)\]|@|override:.*|allowed_layout|_[a-z]\w+")
"""A heading that tells a layout program what to change, such as `box[style:fill]`."""
VARIABLE = re.compile(r"[{$@\[]+ ?\w+_\w+ ?[}\]]*")
ONE_TOKEN = re.compile(r"[a-z\d_./-]+|\w+[A-Z\d_]\w*", re.ASCII)
REMARK = re.compile(
    r"\?|\b(?:i|we|my|todo|tbd|wip|maybe|might|perhaps|probably|should|too|needs?|fix|test\w*|balanc\w+|nerf\w*|buffed"
    r"|op|was|changed?|rework\w*|rename|idea|art|version|v\d|weak|boring|fun|seems?|consider|based on|inspired)\b",
    re.IGNORECASE,
)
STAGE = re.compile(
    r"\b(?:done|draft|final|ready|ok|new|old|cut|keep|active|complete|progress|pending|review|approved|removed|printed)",
    re.IGNORECASE,
)
RULE = re.compile(
    r"[+-]\d|\b(?:draw|discard|gain|lose|deal|damage|turn|round|players?|opponents?|enemy|target|roll|move|attack"
    r"|cannot|can't|may|must|when|whenever|each|once|per)s?\b",
    re.IGNORECASE,
)
ART_PROMPT = re.compile(
    r"\b(?:illustration|(?:digital|concept|fantasy|pixel|line|card) art|close-up|lighting|cinematic|cartoon|vector"
    r"|stylized|watercolou?r|(?:oil|digital) painting|photorealistic|highly detailed|background|palette|[48]k"
    r"|art style|in the style of|depict(?:s|ing))\b|--ar \d",
    re.IGNORECASE,
)
CHANGES = word_set("change changes changed")
KEYWORDS = vocabulary.TYPE | words.CARD | words.ICONS | word_set("keyword keywords 1 2 3")
PLAYERS_NUMBERS = vocabulary.STAT | vocabulary.COST | {"rank"}


def reason_to_leave_off(
    column: SheetColumn, role: Role, columns: Sequence[SheetColumn], title: SheetColumn | None
) -> str:
    """Give words that follow the column's name, such as 'holds notes', or none if players need it."""
    others = [other for other in columns if other is not column and other.values]
    if not column.answers or (role is Role.FLAG and _never_says_yes(column)):
        return "says nothing on any card"
    if role in (Role.PICTURE, Role.COLOUR, Role.EMOJI):
        return ""
    if role is Role.BACK_TEXT and column.distinct_share < 0.3 and all(map(str.islower, column.texts)):
        return "names the kind of back"
    if holds_notes(column):
        return NOTES
    if _is_an_earlier_version(column, others):
        return "is an earlier version"
    if _is_for_a_program(column, others):
        return FOR_A_PROGRAM
    if _is_id(column) or (title and _is_numbering(column, title)):
        return "only numbers the rows"
    if _describes_art(column, others):
        return ART_NOTES
    if _is_for_balancing(column) or (_has_fractions(column) and sum(map(_is_for_balancing, others)) > 1):
        return "is for balancing"
    if not column.heading and column.is_number and 2 * sum(bool(other.heading) for other in others) > len(others):
        return "has numbers but no heading"
    if set(column.words) <= words.SETS | words.CARD | {"name", "in"} and column.says(words.SETS) and column.is_constant:
        return ALL_ALIKE
    if column.is_constant and column.texts[0] == "x":  # it may mean yes or none, and tells no card from another
        return ALL_ALIKE
    if title and _is_one_word_for(column, title):
        return "repeats the title"
    if any(_is_one_word_for(column, other) for other in others if other.is_picture):
        return FOR_A_PROGRAM
    return "joins other columns" if _joins(column, others) else ""


def reason_for_a_second(column: SheetColumn, printed: Sequence[SheetColumn]) -> str:
    """Give a reason to leave off a column that says again what a printed one says."""
    own = set(column.words)
    for other in printed:
        stem = own - words.LANGUAGES
        if stem and own != set(other.words) and stem == set(other.words) - words.LANGUAGES and not column.is_number:
            return "is a translation"
        if len(stem) == 1 and stem < own and stem <= vocabulary.TITLE and set(other.words) <= vocabulary.TITLE:
            return "is a translation"  # `fr_nom` beside `Name`
        said = {*column.answers, *other.answers}
        pairs = [pair for pair in zip(column.cells, other.cells, strict=True) if not said.isdisjoint(map(str, pair))]
        is_alike = sum(str(one).lower() == str(two).lower() for one, two in pairs) >= 0.9 * len(pairs)
        is_named_alike = own - {"raw", "text", "value", "display", "copy"} - words.LANGUAGES == set(other.words)
        is_evident = len(set(column.texts)) > 2 and not column.is_number
        if is_alike and (is_evident or (is_named_alike and not column.group)):
            return "repeats another column"
    return ""


def holds_notes(column: SheetColumn) -> bool:
    if column.words == ["status"] and len(set(column.answers)) > 2 and not column.is_flag:
        return any(map(STAGE.search, column.texts)) or any(map(REMARK.search, column.texts))  # else such as `Poisoned`
    if column.says(words.FINISHED) and (column.is_flag or column.is_ticked):
        return True
    if column.says(CHANGES) and column.says(words.PROGRESS | {"vs", "since", "log"}):
        return True
    if column.says(words.PROGRESS):
        about = set(column.words) - words.PROGRESS
        return not column.says(vocabulary.TEXT) and (not column.is_number or about <= words.DESIGNER | words.CARD)
    is_for_designer = column.says(words.DESIGNER) or not column.says(vocabulary.TEXT | vocabulary.FLAVOUR)
    return column.says(words.REMARKS) and is_for_designer and not column.is_number


def notes_are_rules(notes: SheetColumn, texts: Sequence[SheetColumn]) -> bool:
    """Tell whether a column such as `Notes` is written for players. `texts` are the cards' other sentences."""
    if not set(notes.words) <= words.REMARKS | words.CARD or notes.mostly(ADDRESS) or len(notes.cells) < 2:
        return False
    remarks = sum(bool(REMARK.search(text)) for text in notes.texts) / len(notes.texts)
    rules = sum(bool(RULE.search(text)) for text in notes.texts) / len(notes.texts)
    if remarks > 0.25:
        return False
    if any(text.filled_share > 0.5 for text in texts):
        return False
    return rules >= 0.5 or (not texts and notes.filled_share >= 0.5)


def is_code(column: SheetColumn) -> bool:
    """Tell from its cells alone that a column is not for people to read."""
    if any(map(column.mostly, (ADDRESS, FILE, COLOUR_CODE))):
        return True
    return column.mostly(CODE) and not column.mostly(LIST_OF_WORDS)


def _is_an_earlier_version(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell a column such as `Old text` from one such as `Original owner`, by the column that replaces it."""
    stem = set(column.words) - words.EARLIER
    if not column.says(words.EARLIER) or stem.isdisjoint(vocabulary.TEXT | vocabulary.TITLE | vocabulary.FLAVOUR):
        return False
    return any(set(other.words) - {"new", "current"} == stem and other.filled_share > 0.5 for other in others)


def _never_says_yes(column: SheetColumn) -> bool:
    flags = flags_in(column.values)
    return bool(flags) and not any(flags.get(text, True) for text in column.texts)


def _is_for_a_program(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    if is_code(column) or DIRECTIVE.fullmatch(column.heading):
        return True
    has_rules = any(map(_has_rules_in_words, others))
    is_for_players = set(column.words) <= KEYWORDS or set(column.words) <= vocabulary.COST | words.PAID_IN
    if has_rules and _is_mostly_code_words(column) and not is_for_players:
        return True
    if column.is_number and column.says(words.LENGTHS) and column.says(vocabulary.TITLE | words.PLAIN_TEXT):
        return True
    if column.is_prose or not column.heading:
        return False
    said, last = set(column.words), column.words[-1]
    is_token = column.mostly(ONE_TOKEN)
    is_drawn = column.says(words.DRAWN_PARTS | vocabulary.PICTURE | words.FILE_SETTINGS)
    if column.is_flag or column.is_ticked:
        is_switch = column.words[0] in words.SWITCHES and (len(said) > 1 or last != "skip")
        return is_switch or column.says(vocabulary.PICTURE | words.FILE_SETTINGS | {"foil", "bleed"})
    if column.says(words.COLOURS) and (is_drawn or column.mostly(BARE_COLOUR_CODE) or column.mostly(VARIABLE)):
        return True
    is_a_games = column.is_number if last in ("link", "path", "hex") else column.says(words.PLAIN_TEXT) and not is_token
    if (last in words.FILE_SETTINGS or column.says(word_set("template layout"))) and not is_a_games:
        return True
    if (is_drawn and last in words.MEASURES) or column.says(word_set("font offset")):
        return True
    if last in words.DRAWING - vocabulary.TYPE and is_token and not column.is_number:
        return True
    # A game that is also played on a computer has its rules twice: in words, and in parts for the program.
    is_part = column.says(vocabulary.TEXT) and column.says(words.PARAMETERS) and " " not in column.heading
    return has_rules and is_part


def _has_rules_in_words(column: SheetColumn) -> bool:
    is_usual = column.is_prose and column.filled_share > 0.5
    return is_usual and (column.says(vocabulary.TEXT) or notes_are_rules(column, ()))


def _is_mostly_code_words(column: SheetColumn) -> bool:
    if all(text.isupper() and text.isascii() for text in column.answers) and column.says(vocabulary.TEXT):
        return any("_" in text for text in column.answers)  # commands, such as `STEAL_GOLD ALL 2`
    coded = sum(len(word) for text in column.answers for word in CODE_WORD.findall(text))
    return 2 * coded > sum(map(len, column.answers))


def _is_id(column: SheetColumn) -> bool:
    if not column.heading or column.words[-1] not in words.IDS:
        return column.words[:1] == ["id"]
    if len(column.words) == 1 and column.words != ["id"] and column.distinct_share < 0.3:
        return False  # `Indice` is also French for a clue
    # A key or a code may be a thing in the game, and then cards share them.
    return column.words[-1] not in ("key", "code") or column.distinct_share > 0.8 or _is_mostly_code_words(column)


def _is_numbering(column: SheetColumn, title: SheetColumn) -> bool:
    """Tell serial numbers from ranks and values, which a player needs."""
    if column.says(PLAYERS_NUMBERS) or title.distinct_share < 0.3:
        return False
    is_apart = column.index == 0 or not column.heading
    if (is_apart or len(column.values) > 12) and column.distinct_share == 1 and column.mostly(NUMBERED):
        return True
    never_repeats = column.distinct_share > 0.9 and len(column.values) > 20
    return column.is_serial and (is_apart or column.says(NUMBER_WORDS) or never_repeats)


def _describes_art(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    prompts = sum(bool(ART_PROMPT.search(text)) and not RULE.search(text) for text in column.answers)
    if column.is_prose and 2 * prompts > len(column.answers) and any(map(_has_rules_in_words, others)):
        return True
    allowed = vocabulary.PICTURE | vocabulary.TEXT | vocabulary.TITLE | words.CARD | words.LINKS
    allowed |= word_set("brief concept direction reference suggestion alt search query keywords ai front main")
    if not column.says(vocabulary.PICTURE) or not set(column.words) <= allowed or column.is_signs:
        return False
    # The icons that cards share stand for something in the game, and `Art` is German for a kind.
    is_shared = column.distinct_share < (0.6 if column.longest <= SHORT else 0.3)
    return not (is_shared and (column.words == ["art"] or set(column.words) <= words.ICONS))


def _is_for_balancing(column: SheetColumn) -> bool:
    if 2 * sum(map(is_number, column.values)) <= len(column.values):
        return False
    fractions = [str(value).partition(".")[2] for value in column.values if isinstance(value, float)]
    is_worked_out = bool(column.formula) and not set(column.words) <= PLAYERS_NUMBERS | words.CARD
    return (
        column.says(words.BALANCING)
        or any(len(fraction) > 2 for fraction in fractions)
        or (is_worked_out and (_has_fractions(column) or not column.heading))
    )


def _has_fractions(column: SheetColumn) -> bool:
    return any(isinstance(value, float) and value % 1 for value in column.values)


def _is_one_word_for(column: SheetColumn, names: SheetColumn) -> bool:
    """Tell a column of names for a program, such as `fire_ball` or `FireBall2` for the card Fire Ball."""
    if column.distinct_share < 0.8 or column.is_number or any(" " in text for text in column.texts):
        return False
    stems = (str(name).rpartition(".")[0] if names.is_picture else name for name in names.cells)
    pairs = zip(map(_squeezed, column.cells), map(_squeezed, stems), strict=True)
    is_unspaced_script = not all(map(str.isascii, column.texts))
    matches = (len(name) > 2 and (name == cell if is_unspaced_script else name in cell) for cell, name in pairs)
    return sum(matches) > 0.7 * len(column.cells)


def _joins(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell whether nearly every cell is only several of its row's other cells, put together."""

    def is_joined(row: int, whole: str) -> bool:
        parts = {part for other in others if (part := _squeezed(other.cells[row])) and part != whole}
        used = 0
        for part in sorted(parts, key=len, reverse=True):
            used += len(part) > 1 and part in whole
            whole = whole.replace(part, "")
        return used > 1 and len(whole) <= 2

    cells = [(row, _squeezed(cell)) for row, cell in enumerate(column.cells[:40]) if cell != ""]
    return len(cells) > 2 and not column.is_number and sum(is_joined(*cell) for cell in cells) > 0.8 * len(cells)


def _squeezed(cell: object) -> str:
    """Drop the capitals, accents, tags, spaces and punctuation."""
    return re.sub(r"<\w+>|%n|[\s!-/:-@\[-`{-~’]", "", unaccented(str(cell).casefold()))
