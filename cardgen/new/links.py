"""Tell the links that players scan from those that are the designer's references."""

import re
from collections.abc import Sequence

from cardgen.deck.inference.words import word_set
from cardgen.new.columns import ADDRESS, SheetColumn
from cardgen.new.notes import has_rules_in_words

SONG = re.compile(
    r"spotify:track:\w+|https://(?:\w+\.)?(?:spotify\.com|youtube\.com|youtu\.be|deezer\.com|music\.apple\.com)/\S+"
)
LINK_WORDS = word_set("url uri link spotify youtube deezer track song video")
LONGEST_LINK = 200


def scanned_column(columns: Sequence[SheetColumn]) -> SheetColumn | None:
    """Find the column for a QR code. A code tells the backs apart, so a mere link is not enough."""
    usable = [column for column in columns if column.longest <= LONGEST_LINK and not column.is_picture]
    named = [column for column in usable if column.says(word_set("qr qrcode")) and _are_all(ADDRESS, column)]
    songs = [column for column in usable if _has_songs(column) and not any(map(has_rules_in_words, columns))]
    return next(iter(named or songs), None)


def _has_songs(column: SheetColumn) -> bool:
    return column.filled_share > 0.9 and set(column.words) <= LINK_WORDS and _are_all(SONG, column)


def _are_all(pattern: re.Pattern[str], column: SheetColumn) -> bool:
    return bool(column.texts) and all(map(pattern.fullmatch, column.texts))
