"""Tell the columns that the designer writes for themselves: remarks, progress, old versions and ideas for the art."""

import re
from collections.abc import Sequence

from cardgen.deck.inference import vocabulary
from cardgen.deck.inference.words import word_set
from cardgen.new import column_words as words
from cardgen.new.columns import ADDRESS, SHORT, SheetColumn
from cardgen.new.progress import tracks_work
from cardgen.new.quizzes import names_the_answer

REMARK = re.compile(
    r"\?|\b(?:i|we|my|todo|tbd|wip|maybe|might|perhaps|probably|should|too|needs?|fix|test\w*|balanc\w+|nerf\w*|buffed"
    r"|op|was|changed?|rework\w*|rename|idea|art|version|v\d|weak|boring|fun|seems?|consider|based on|inspired)\b",
    re.IGNORECASE,
)
STAGE = re.compile(
    r"\b(?:done|draft|final|ready|ok|new|old|cut|keep|active|complete|progress|pending|review|approved|removed|printed"
    r"|playtest|backup|revision|fertig|entwurf)",
    re.IGNORECASE,
)
RULE = re.compile(
    r"[+-]\d|\b(?:draw|discard|gain|lose|deal|damage|turn|round|players?|opponents?|enemy|target|roll|move|attack"
    r"|cannot|can't|may|must|when|whenever|each|once|per)s?\b",
    re.IGNORECASE,
)
INSTRUCTION = re.compile(
    r"(?:[\w ]{1,24}[:,] )?(?:\+\d|(?:draw|discard|gain|lose|deal|move|heal|cannot|can't)\b)[^?]*", re.IGNORECASE
)
"""A cell that starts as a rule does, perhaps after its condition."""
STATES_IN_PLAY = word_set("synergy synergies combos disabled enabled done finished upgrade upgraded")
"""These head a designer's notes, unless their cells are rules."""
TO_A_PLAYER = re.compile(r"^You\b|[.!]$")
ART_PROMPT = re.compile(
    r"\b(?:illustration|(?:digital|concept|fantasy|pixel|line|card) art|close-up|lighting|cinematic|cartoon|vector"
    r"|stylized|watercolou?r|(?:oil|digital) painting|photorealistic|highly detailed|background|palette|[48]k"
    r"|art style|in the style of|depict(?:s|ing))\b|--ar \d",
    re.IGNORECASE,
)
RESEARCH = word_set("research reference references ref link links")
CHANGES = word_set("change changes changed")
ABOUT_ART = word_set(
    "brief concept direction reference suggestion alt search query keywords ai front main source needed planned"
    " details summary subject design gen generation awesome fontawesome fa to draw drawn use find what should show"
    " shows mini small thumb thumbnail 指示 案 需求 要求 参考"
)


def holds_notes(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    said = set(column.words)
    if tracks_work(column):
        return True
    if column.words[-2:] in (["on", "card"], ["for", "players"]):
        return False
    if column.words == ["status"] and len(set(column.answers)) > 2 and not column.is_flag:
        return any(map(STAGE.search, column.texts)) or any(map(REMARK.search, column.texts))  # else such as `Poisoned`
    if _cites_research(column, others):
        return True
    if column.says(CHANGES) and (said <= CHANGES or column.says(words.PROGRESS | {"vs", "since", "log", "last"})):
        return True
    if column.says(word_set("reason why")) and column.says(word_set("print cut removed")):
        return True
    if column.says(STATES_IN_PLAY) and not column.says(words.EARLIER | words.REMARKS) and column.mostly(INSTRUCTION):
        return False
    if column.says(words.PROGRESS):
        about = said - words.PROGRESS
        return not column.says(vocabulary.TEXT) and (not column.is_number or about <= words.DESIGNER | vocabulary.CARD)
    if column.says(words.REMARKS):
        is_for_designer = column.says(words.DESIGNER) or not column.says(vocabulary.TEXT | vocabulary.FLAVOUR)
        return is_for_designer and not column.is_number
    if column.says(vocabulary.TEXT | vocabulary.FLAVOUR | vocabulary.COST):
        return False
    if _is_in_the_margin(column, others):
        return True
    # Where the cards have no other text, even `Purpose` is what players read.
    gives_reasons = column.says(words.REASONS) and not column.says(words.ICONS)
    is_remarks = gives_reasons or _gives_a_purpose(column) or _reads_as_remarks(column)
    return is_remarks and any(map(has_rules_in_words, others))


def _cites_research(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell where a quiz's answer or another fact was found. A lone `Source` may be that of a quotation, or of mana."""
    if not column.says(words.SOURCES) or not set(column.words) <= words.SOURCES | RESEARCH:
        return False
    return column.says(RESEARCH) or any(names_the_answer(other.wording) for other in others)


def _gives_a_purpose(column: SheetColumn) -> bool:
    """Tell a role such as `Slows the leader down` from a player's, such as `Healer` or `You guard the king.`"""
    if column.words != ["role"]:
        return False
    is_for_players = any(map(TO_A_PLAYER.search, column.texts))
    return column.is_prose and column.distinct_share > 0.5 and not is_for_players


def _is_in_the_margin(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell a few sentences at the top of the last column, such as a key, which only happen to stand beside cards."""
    count = len(column.values)
    is_at_top = 1 < count <= len(column.cells) / 8 and "" not in column.cells[:count]
    is_last = all(other.index < column.index for other in others)
    return is_at_top and is_last and column.is_prose and not any(map(RULE.search, column.texts))


def _reads_as_remarks(column: SheetColumn) -> bool:
    """Tell a column in which a few cards have a remark such as `Too strong`, whatever its heading."""
    remarks = [text for text in column.texts if REMARK.search(text) and not RULE.search(text)]
    return column.filled_share < 0.4 and 2 * len(remarks) >= len(column.texts)


def notes_are_rules(notes: SheetColumn, texts: Sequence[SheetColumn], has_flavour: bool = False) -> bool:
    """Tell whether a column such as `Notes` is written for players. `texts` are the cards' other sentences."""
    if not set(notes.words) <= words.REMARKS | vocabulary.CARD or notes.mostly(ADDRESS) or len(notes.cells) < 2:
        return False
    remarks = sum(bool(REMARK.search(text)) for text in notes.texts) / len(notes.texts)
    rules = sum(bool(RULE.search(text)) for text in notes.texts) / len(notes.texts)
    if remarks > 0.25:
        return False
    if any(text.filled_share > 0.5 for text in texts):
        return False
    return rules >= 0.5 or (not texts and not has_flavour and notes.filled_share >= 0.5 and notes.usual_length > 4)


def has_rules_in_words(column: SheetColumn) -> bool:
    is_usual = column.is_prose and column.filled_share > 0.5
    return is_usual and (column.says(vocabulary.TEXT | words.SKILLS) or notes_are_rules(column, ()))


def is_an_earlier_version(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    """Tell a column such as `Old cost` from one such as `Original owner`, by the column that replaces it."""
    stem = set(column.words) - words.EARLIER - vocabulary.CARD
    if not column.says(words.EARLIER) or not stem:
        return False
    return any(
        set(other.words) - words.LATER - vocabulary.CARD == stem and other.filled_share > 0.5 for other in others
    )


def describes_art(column: SheetColumn, others: Sequence[SheetColumn]) -> bool:
    prompts = sum(bool(ART_PROMPT.search(text)) and not RULE.search(text) for text in column.answers)
    if column.is_prose and 2 * prompts > len(column.answers) and any(map(has_rules_in_words, others)):
        return True
    art = vocabulary.PICTURE | words.DRAWINGS
    allowed = art | vocabulary.TEXT | vocabulary.TITLE | vocabulary.CARD | words.LINKS | ABOUT_ART
    if column.words[-1:] == ["prompt"] and not art.isdisjoint(column.words[-2:]):
        return any(other.is_prose or other.says(vocabulary.TITLE) for other in others)
    if not column.says(art) or not set(column.words) <= allowed or column.is_signs:
        return False
    # The icons that cards share stand for something in the game, and `Art` is German for a kind.
    is_shared = column.distinct_share < (0.6 if column.longest <= SHORT else 0.3)
    is_a_kind = set(column.words) - vocabulary.CARD - words.LINKS == {"art"}
    if is_a_kind and column.distinct_share < 0.8 and all(text.isalpha() and text.istitle() for text in column.texts):
        return False
    is_a_kind = is_a_kind and not all(map(str.islower, column.texts))
    return not (is_shared and (is_a_kind or set(column.words) - vocabulary.CARD <= words.ICONS))
