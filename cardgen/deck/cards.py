"""Make cards from records, giving each its id, its count and the files that draw it."""

from collections.abc import Collection
from pathlib import Path

from cardgen.deck.backs import NO_BACK, SAME, named_backs
from cardgen.deck.field_lint import bracketed_text
from cardgen.deck.flags import with_flags
from cardgen.deck.ids import assign_ids
from cardgen.deck.inference.counts import copies_in
from cardgen.deck.limits import MAX_CARDS, too_large
from cardgen.deck.model import RESERVED, Card, Component, Record
from cardgen.diagnostics import CardgenError, Diagnostic, error, nearest
from cardgen.project import Project

NOT_A_CARD_EITHER = (
    " No card has this id either: check that `where` or `skip` does not leave its row out."
    " If this is text to print, call the field 'back_text'."
)


def make_cards(
    components: list[tuple[Component, list[Record]]], project: Project, folder: Path, problems: list[Diagnostic]
) -> tuple[list[Card], dict[str, str]]:
    """Make every card, even one with an error or a count of 0, so that later checks see the whole deck.

    Also return, by a card's id, the id of the card that it names as its back.
    """
    records = [record for _, own in components for record in with_flags(own)]
    owners = [component for component, own in components for _ in own]
    ids = assign_ids(records, [component.name for component in owners], problems)
    files = _TemplateFinder(project, folder, problems)
    by_id = dict(zip(ids, records, strict=True))
    backs = {front: back for front, back in named_backs(records, ids).items() if not files.has_back(by_id[front])}
    counts = {card_id: read_count(record, card_id, problems) for card_id, record in by_id.items()}
    needed_as_backs = {back for front, back in backs.items() if counts[front]}

    cards, total = [], 0
    for (card_id, record), component in zip(by_id.items(), owners, strict=True):
        total += counts[card_id]
        if total > MAX_CARDS:
            raise too_large(f"The deck has more than {MAX_CARDS:,} cards.", record.place_of("count"))
        template, back = folder, None
        if counts[card_id] or card_id in needed_as_backs:
            template = files.find(record, "template", card_id)
            back = template if card_id in backs else files.back(record, card_id, template, ids)
        fields = {key: value for key, value in record.items() if key not in RESERVED}
        cards.append(Card(card_id, counts[card_id], template, back, record.holding(fields), component))
    for _, own in components:
        problems.extend(bracketed_text(own))
    return cards, backs


def read_count(record: Record, card_id: str, problems: list[Diagnostic]) -> int:
    typed = str(record.get("count", "")).strip() or "1"
    if isinstance(count := record.get("count"), int) and count >= 0:
        return int(count)
    if (copies := copies_in(typed)) is not None:
        return copies
    message, hint = f"The count '{typed}' is not a number of copies.", "Write a whole number; 0 leaves the card out."
    problems.append(error("bad-count", message, record.place_of("count"), hint=hint, card=card_id))
    return 1


class _TemplateFinder:
    """Finds each template and back once, so that a name that many cards share is one error."""

    def __init__(self, project: Project, folder: Path, problems: list[Diagnostic]) -> None:
        self.project, self.folder, self.problems = project, folder, problems
        self.found: dict[str, Path] = {}

    def has_back(self, record: Record) -> bool:
        """Tell whether `back` names a file, which comes before a card with that id."""
        try:
            return bool(self.project.find_picture(str(record["back"]), self.folder))
        except CardgenError:
            return False

    def back(self, record: Record, card_id: str, front: Path, ids: Collection[str]) -> Path | None:
        typed = str(record.get("back", "")).strip().lower()
        if typed in NO_BACK:
            return None
        return front if typed == SAME else self.find(record, "back", card_id, ids)

    def find(self, record: Record, key: str, card_id: str, ids: Collection[str] = ()) -> Path:
        name = str(record.get(key, ""))
        if name not in self.found:
            place = record.place_of(key)
            self.found[name] = self.folder / name
            if not name:
                hint = "Add a line such as 'template: card.svg' to the deck."
                self.problems.append(error("no-template", "This card has no template.", place, hint=hint, card=card_id))
                return self.found[name]
            try:
                self.found[name] = self.project.find_picture(name, self.folder, place=place)
            except CardgenError as problem:
                is_words = key == "back" and "." not in name  # as in the column `Back` of flash cards
                advice = NOT_A_CARD_EITHER if is_words else ""
                if is_words and (meant := nearest(name, ids, cutoff=0.75)):
                    advice = f" Or did you mean the card '{meant}'?"
                self.problems += (one._replace(hint=f"{one.hint}{advice}") for one in problem.diagnostics)
        return self.found[name]
