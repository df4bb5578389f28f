"""Make cards from records, giving each its id, its count and the files that draw it."""

from pathlib import Path

from cardgen.deck.field_lint import bracketed_text
from cardgen.deck.flags import with_flags
from cardgen.deck.ids import assign_ids
from cardgen.deck.inference import COPIES
from cardgen.deck.limits import MAX_CARDS, too_large
from cardgen.deck.model import RESERVED, Card, Component, Record
from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.project import Project


def make_cards(
    records: list[Record], owners: list[Component], project: Project, folder: Path, problems: list[Diagnostic]
) -> list[Card]:
    """Make every card, even one with an error or a count of 0, so that later checks see the whole deck.

    `owners` has the component of each record.
    """
    records, files = with_flags(records), _TemplateFinder(project, folder, problems)
    cards, total = [], 0
    for record, component, card_id in zip(records, owners, assign_ids(records, problems), strict=True):
        count = read_count(record, card_id, problems)
        total += count
        if total > MAX_CARDS:
            raise too_large(f"The deck has more than {MAX_CARDS:,} cards.", record.place_of("count"))
        fields = {key: value for key, value in record.items() if key not in RESERVED}
        template, back = files.of(record, card_id) if count else (folder, None)
        cards.append(Card(card_id, count, template, back, record.holding(fields), component))
    problems.extend(bracketed_text(records))
    return cards


def read_count(record: Record, card_id: str, problems: list[Diagnostic]) -> int:
    typed = str(record.get("count", "")).strip() or "1"
    if isinstance(count := record.get("count"), int) and count >= 0:
        return int(count)
    if whole := COPIES.fullmatch(typed):
        return int(whole[1])
    message, hint = f"The count '{typed}' is not a number of copies.", "Write a whole number; 0 leaves the card out."
    problems.append(error("bad-count", message, record.place_of("count"), hint=hint, card=card_id))
    return 1


class _TemplateFinder:
    """Finds each template and back once, so that a name that many cards share is one error."""

    def __init__(self, project: Project, folder: Path, problems: list[Diagnostic]) -> None:
        self.project, self.folder, self.problems = project, folder, problems
        self.found: dict[str, Path] = {}

    def of(self, record: Record, card_id: str) -> tuple[Path, Path | None]:
        front, back = self.find(record, "template", card_id), str(record.get("back", "")).strip().lower()
        if back in ("", "none", "no", "false"):
            return front, None
        return front, front if back == "same" else self.find(record, "back", card_id)

    def find(self, record: Record, key: str, card_id: str) -> Path:
        name = str(record.get(key, ""))
        if name not in self.found:
            place = record.place_of(key)
            self.found[name] = self.folder / name
            if not name:
                hint = "Add a line such as 'template: card.svg' to the deck."
                self.problems.append(error("no-template", "This card has no template.", place, hint=hint, card=card_id))
                return self.found[name]
            try:
                self.found[name] = self.project.find(name, self.folder, place=place)
            except CardgenError as problem:
                is_words = key == "back" and "." not in name  # as in the column `Back` of flash cards
                advice = " If this is text to print, call the field 'back_text'." if is_words else ""
                self.problems += (one._replace(hint=f"{one.hint}{advice}") for one in problem.diagnostics)
        return self.found[name]
