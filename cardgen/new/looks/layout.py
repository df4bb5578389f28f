"""Give each part of a card's front a box, sized for the real text."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.geometry import Box
from cardgen.new.looks.badges import Badge, Badges
from cardgen.new.looks.content import SHORT_DETAIL, Content
from cardgen.new.looks.fields import CUT_MARK, Field
from cardgen.new.looks.lettering import BOLD, SMALLEST, Lettering
from cardgen.new.looks.page import TemplatePage, inset, split
from cardgen.new.looks.spec import Role
from cardgen.new.looks.styles import Look

USUAL = 0.85
"""The share of the cards that set how much room the text gets. The others shrink."""
SHRUNK_TITLE = 0.66
"""The share of its size that the usual title may shrink to."""
LEAST_WINDOW = 0.2
"""Of the card's height."""
WINDOW_BESIDE = 0.36
"""Of a landscape card's width."""


class FrontLayout(NamedTuple):
    window: Box | None
    title: Box | None
    cost: Badge | None
    type_band: Box | None
    type_line: Box | None
    panel: Box | None
    """Behind the text and the stats."""
    text: Box
    stats: list[Badge]
    title_size: int
    text_size: int
    overflowing: list[int]
    """The cards that don't fit, by their place in the component."""
    title_shift: float
    """How far left the title moves to be in the middle, on a card that has no cost."""
    text_shift: float
    """How far down the text moves to be in the middle, on a card that has no badges under it."""
    has_text: bool


class Planner:
    def __init__(self, page: TemplatePage, look: Look, lettering: Lettering) -> None:
        self.page, self.look, self.lettering = page, look, lettering
        self.badges = Badges(page, lettering, look.numbers)
        self.room = page.room.grown(-look.margin * page.unit if page.is_rectangle else -2)
        self.gap, self.padding = 14 * page.unit, 22 * page.unit
        self.title_size, self.type_size = page.font(look.title_size), page.font(32)
        self.picture_first = look.picture_first and page.is_rectangle

    def lay_out(self, content: Content, cards: Sequence[int], with_window: bool) -> FrontLayout:
        """Make room for the text of these cards, given by their places in the component."""
        layout = self._at_smallest_size(content, cards, with_window)
        return layout._replace(text_size=self._text_size(content, _sample(cards), layout.text))

    def overflowing(self, content: Content, cards: Sequence[int]) -> list[int]:
        """List those of the cards that do not fit even with no window."""
        return self._at_smallest_size(content, cards, with_window=False).overflowing

    def _at_smallest_size(self, content: Content, cards: Sequence[int], with_window: bool) -> FrontLayout:
        room, gap = self.room, self.gap
        window = title = cost = type_band = type_line = None
        has_panel = bool(content.paragraphs or content.all(Role.STAT))
        is_beside = with_window and has_panel and room.width > 1.2 * room.height
        if is_beside:
            window = room._replace(right=room.left + WINDOW_BESIDE * room.width)
            room = room._replace(left=window.right + (3 if self.picture_first else 1) * gap)

        title_room = room
        if field := content.one(Role.COST):
            width = max(self.badges.least_width(field), 108 * self.page.unit)
            box = Box.at(self.room.left, room.top, width, self.badges.height([field], width))
            cost = self.badges.at(field, box)
        shares_header = cost and not (with_window and (self.picture_first or is_beside or not content.one(Role.TITLE)))
        if cost and shares_header:
            title_room = self._beside_cost(content, room, cost.box.width + gap)
        title_size = self.title_size if has_panel else self.page.font(1.45 * self.look.title_size)
        header = self._title_height(content, title_room.width, title_size)
        header = max(header, cost.box.height) if cost and shares_header else header
        header_step = header + gap if header else 0

        type_inset = 58 * self.page.unit if self.page.is_rectangle else 8
        band = self._type_height(content, room.width - 2 * type_inset)
        inner = inset(room, self.padding, 0.7 * self.padding)
        fields = content.all(Role.STAT)
        stats = self.badges.rows(fields, inset(room, gap, gap), 0.7 * gap) if fields else []
        text_bottom = stats[0].box.top - gap if stats else inner.bottom
        text_padding = 0.6 * self.padding if has_panel else 0
        spare = (text_bottom if has_panel else room.bottom) - room.top - header_step - band - text_padding

        window_step = 0.0
        if with_window and not is_beside:
            window_step = max(spare - self._text_room(content, cards, inner.width, spare), LEAST_WINDOW * room.height)
            top = room.top + (0 if self.picture_first else header_step)
            tucked = band / 2 if band and self.page.is_rectangle and not self.picture_first else 0
            bottom = top + window_step + (tucked or (-gap if has_panel or self.picture_first else 0))
            window = room._replace(top=top, bottom=bottom)
        if content.one(Role.TITLE):
            title = split(title_room._replace(top=room.top + window_step * self.picture_first), header)[0]
        rest = room._replace(top=room.top + header_step + window_step)
        if band:
            type_band = split(rest, band)[0]
            type_line = inset(type_band, type_inset)
        panel = rest._replace(top=rest.top + band / 2) if has_panel else None
        text = inner._replace(top=rest.top + band + text_padding, bottom=text_bottom)

        free = spare - window_step
        needs = zip(cards, self._needs(content, cards, SMALLEST, text.width), strict=True)
        overflowing = [card for card, need in needs if need > free + 0.01]
        boxes = (window, title, cost, type_band, type_line, panel, text, stats)
        title_shift = (title_room.left + title_room.right - room.left - room.right) / 2
        text_shift = (inner.bottom - text_bottom) / 2
        return FrontLayout(*boxes, title_size, SMALLEST, overflowing, title_shift, text_shift, bool(content.paragraphs))

    def title_need(self, text: str, width: float, size: float = SMALLEST) -> float:
        return self.lettering.height(((text, self.look.title),), size, width - self.gap)

    def holds_rank(self, rank: Field, box: Box) -> bool:
        """Tell whether each card's rank fits on one line of a square, if only at the smallest size."""
        widths = (self.lettering.width(text, self.look.numbers, SMALLEST) for text in set(rank.texts))
        return max(*widths, 1.5 * SMALLEST) < 0.9 * box.width

    def _beside_cost(self, content: Content, room: Box, taken: float) -> Box:
        """Keep the title in the middle of the card, if the usual one is short enough."""
        title, size = content.one(Role.TITLE), 0.85 * self.title_size
        widths = [self.lettering.width(text, self.look.title, size) for text in (title.texts if title else ())]
        is_short = _usual(widths) < room.width - 2 * taken - self.gap
        return inset(room, taken) if is_short else room._replace(left=room.left + taken)

    def _title_height(self, content: Content, width: float, size: float) -> float:
        if not (title := content.one(Role.TITLE)):
            return 0
        usual = _usual([self.title_need(text, width, max(SMALLEST, SHRUNK_TITLE * size)) for text in title.texts])
        least = max(self.title_need(text, width) for text in title.texts)
        return max(1.25 * size, min(usual, 2.2 * size), least) + 2

    def _type_height(self, content: Content, width: float) -> float:
        if not (lines := content.type_lines()):
            return 0
        least = max(self.lettering.height(((line, BOLD),), SMALLEST, width) for line in lines)
        return max(1.6 * self.type_size, least + 8)

    def _text_room(self, content: Content, cards: Sequence[int], width: float, spare: float) -> float:
        """Choose the height of the text under a window, with some to spare for cards that are added later."""
        if not content.paragraphs:
            return 0
        if content.is_all_words:
            return 0.72 * spare
        size = self.page.font(34)
        comfortable = min(_usual(self._needs(content, _sample(cards), size, width)) + size, 0.58 * spare)
        least = self._needs(content, cards, SMALLEST, width)
        has_sentences = any(field.longest > SHORT_DETAIL for each in content.paragraphs for field in each)
        for_later = 0.3 * spare if has_sentences or content.all(Role.TEXT) else 0
        return max(comfortable, for_later, _usual(least) + 2, *(need + 2 for need in least if need < 0.62 * spare))

    def _text_size(self, content: Content, cards: Sequence[int], box: Box) -> int:
        """Choose the largest size at which most cards need no shrinking, so that they match."""
        sizes = (74, 66, 56, 48, 42, 34) if content.is_all_words else (40, 37, 34, 30)
        for size in map(self.page.font, sizes):
            if _usual(self._needs(content, cards, size, box.width)) <= 0.92 * box.height:
                return size
        return self.page.font(30)

    def _needs(self, content: Content, cards: Sequence[int], size: float, width: float) -> list[float]:
        gap = content.paragraph_gap * size * content.text_face.line_height

        def need(card: int) -> float:
            heights = (self.lettering.height(content.words(each, card), size, width) for each in content.paragraphs)
            filled = list(filter(None, heights))
            if any(content.lacks(field, card) for field in content.marked):
                filled.append(self.lettering.height(((CUT_MARK, content.text_face),), size, width))
            return sum(filled) + gap * len(filled[1:])

        return list(map(need, cards))


def _usual(heights: Sequence[float]) -> float:
    return sorted(heights)[int(USUAL * (len(heights) - 1))] if heights else 0


def _sample(cards: Sequence[int]) -> Sequence[int]:
    """Pick enough cards to tell what is usual, since measuring text is slow."""
    return cards[:: 1 + len(cards) // 80]
