"""Hold what `new` guessed about a spreadsheet as plain values, and put it in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.new.looks.spec import Role
from cardgen.wording import counted

UNWRITTEN = {
    Role.PICTURE.value: "Pictures",
    Role.COLOUR.value: "Frame color",
    Role.BACK_TEXT.value: "On the back",
    Role.QR_CODE.value: "QR code on the back",
}
"""What to call the columns that are not words on the front."""
MOST_RANGES = 30


class TabGuess(NamedTuple):
    """What was made of one tab, or of one of the tables on it. Columns are named by their headings."""

    name: str
    """Blank for a CSV file."""
    sheet: str
    """What `--sheet` calls it."""
    reason: str
    """Why it was left, in words that follow its name. Blank if it was taken."""
    rows: int
    cards: int
    """With their copies."""
    title: str | None
    copies: str | None
    roles: dict[str, str]
    """The part that each printed column plays."""
    left_off: dict[str, str]
    """Why each other column is not printed, in words that follow its name."""
    remarks: Sequence[str] = ()
    """Any other guess, a sentence each."""
    columns: Sequence[str] = ()
    """Those whose use the designer may choose, in the sheet's order."""
    counts: Sequence[str] = ()
    """Those that add up to the copies."""


def in_words(tabs: Sequence[TabGuess]) -> Iterator[str]:
    for tab in (tab for tab in tabs if not tab.reason):
        yield f"Took {tab.name or 'the sheet'}: {counted(tab.cards, 'card')} from {counted(tab.rows, 'row')}."
        yield f"  Title: {tab.title or 'no column'}. Copies: {tab.copies or 'no column, so one of each'}."
        yield from (f"  {remark}" for remark in tab.remarks)
        for unwritten, label in UNWRITTEN.items():
            if names := [name for name, role in tab.roles.items() if role == unwritten]:
                yield f"  {label}: {', '.join(names)}."
        if others := [name for name, role in tab.roles.items() if name != tab.title and role not in UNWRITTEN]:
            yield f"  Also printed: {', '.join(others)}."
        for reason in dict.fromkeys(tab.left_off.values()):
            yield f"  Not printed ({reason}): {', '.join(name for name, why in tab.left_off.items() if why == reason)}."
    left = [tab for tab in tabs if tab.reason]
    for tab in left:
        total = f" ({counted(tab.rows, 'row')})" if tab.rows else ""
        yield f"Left {tab.name}{total}: it {tab.reason}."
    if any(tab.rows and tab.sheet for tab in left):
        yield "To choose the tabs yourself, run this again with --sheet NAME for each."


def numbered_rows(numbers: list[int]) -> str:
    """Write `row 3`, or `rows 3, 7-9`. A filter may hide thousands, so a long list is cut short."""
    listed = set(numbers)
    starts = [number for number in numbers if number - 1 not in listed]
    ends = [number for number in numbers if number + 1 not in listed]
    ranges = [str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends, strict=True)]
    unlisted = sum(number >= starts[MOST_RANGES] for number in numbers) if len(ranges) > MOST_RANGES else 0
    rest = f" and {unlisted:,} more" if unlisted else ""
    return f"{'row' if len(numbers) == 1 else 'rows'} {', '.join(ranges[:MOST_RANGES])}{rest}"
