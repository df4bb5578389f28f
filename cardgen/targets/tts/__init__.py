"""Write a Tabletop Simulator saved object of the whole game, and its pictures (the target `tts`)."""

import re
from collections.abc import Iterator

from cardgen.deck.contents import main_deck, printed_pieces
from cardgen.deck.sizes import INCH, Size
from cardgen.diagnostics import Diagnostic, error, warning
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, Rendition
from cardgen.targets import rulebook
from cardgen.targets.shared.print_settings import print_settings_for
from cardgen.targets.shared.table_layout import boards_first, pile_name
from cardgen.targets.tts import pieces, stock
from cardgen.targets.tts.instructions import instructions
from cardgen.targets.tts.pictures import TablePictures
from cardgen.targets.tts.piles import batches, is_pile, make_sheets, pile
from cardgen.targets.tts.saved_object import TableSpot, game_object, saved_object
from cardgen.targets.tts.sheets import Cell, cell_for, icon_for
from cardgen.template.face import Face
from cardgen.wording import counted

TARGET = "tts"
RULES_SIZE = Size(6 * INCH, 8 * INCH)
"""The room left for the rules. The game chooses their size."""


def check(job: Job) -> Iterator[Diagnostic]:
    deck, base = job.deck, job.options.get("base_url")
    if base is not None and not re.fullmatch(r"(?i)https?://[^\s/?#]+(/[^\s?#]*)?", base):
        hint = "Give the address of a folder, such as https://example.com/my-game, with no spaces, ? or #."
        yield error("bad-choice", f"'{base}' is not a valid value for base_url.", hint=hint)
    if bare := [card for card in deck.cards if card.back is None and is_pile(card.component)]:
        message = f"{counted(len(bare), 'card')} with no back will be plain white behind on the virtual table."
        hint = "Give the deck or its cards a `back`, if you want another."
        yield warning("white-back", message, bare[0].place, card=bare[0].id, hint=hint)
    if _has_rules(job):
        yield from rulebook.check(job)
    sheets = sum(len(batches(job, component)) for component in deck.components if is_pile(component))
    only_cards = all(is_pile(card.component) for card in deck.cards)
    where = f"on {counted(sheets, 'sheet')}" if only_cards else "laid out on a table"
    job.notes[TARGET] = f"{printed_pieces(deck)} {where}."


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    for component in job.deck.components:
        rendition = Cell(cell_for(component.die.size)) if is_pile(component) else pieces.rendition_for(component)
        for card in job.deck.cards_of(component):
            yield from ((face, rendition) for face in (job.front(card), job.back(card)) if face)
    yield _icon(job)
    if _has_rules(job):
        yield from rulebook.needs(job)


def write(job: Job) -> dict[str, str]:
    deck, pictures = job.deck, TablePictures(job, TARGET)
    sheets = make_sheets(job, pictures)
    spots: list[TableSpot] = []
    description = str(deck.settings.get("description", ""))
    for component in boards_first(deck):
        if not is_pile(component):
            spots += pieces.spots(job, component, pictures)
            continue
        own = [sheet for sheet in sheets if sheet.cards[0].component == component]
        spots.append(pile(pile_name(deck, component), description, own, pictures))
    if _is_whole_game(job):
        spots += [spot for part in deck.stock for spot in stock.spots(part)]
    if _has_rules(job):
        spots.append(_rules(job, pictures))
    return pictures.files | {
        f"{deck.slug}.json": job.store.put(saved_object(deck.name, spots)),
        f"{deck.slug}.png": job.artifact(*_icon(job)).blob,
        "README.txt": job.store.put(instructions(job, sheets).encode()),
    }


def summary(job: Job) -> str:
    base = job.options.get("base_url")
    next_step = f"Put the pictures at {base}, and see README.txt." if base else "See README.txt."
    return f"{job.notes[TARGET]} {next_step}"


def _is_whole_game(job: Job) -> bool:
    return job.deck.total == job.whole.total


def _has_rules(job: Job) -> bool:
    return "rulebook" in job.deck.settings and _is_whole_game(job)


def _rules(job: Job, pictures: TablePictures) -> TableSpot:
    name = pictures.add(rulebook.pdf(job, print_settings_for(job).first_paper[1]), "rules", ".pdf")
    pdf = {"PDFUrl": pictures.address(name), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return TableSpot(RULES_SIZE, [game_object("Custom_PDF", "Rules", CustomPDF=pdf)])


def _icon(job: Job) -> tuple[Face, Canvas]:
    first = main_deck(job.deck).cards[0]
    return job.back(first) or job.front(first), icon_for(first.die.size)
