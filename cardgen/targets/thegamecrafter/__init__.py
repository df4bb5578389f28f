"""Write cards named for the bulk uploader, a tuck box and the rules (the target `thegamecrafter`)."""

from collections.abc import Iterator

from cardgen.diagnostics import Diagnostic
from cardgen.impose.sheets import PAPERS
from cardgen.render.job import Job
from cardgen.render.renditions import OffWhite, Rendition
from cardgen.targets import rulebook
from cardgen.targets.box.artwork import box_face
from cardgen.targets.thegamecrafter.audience import check_audience
from cardgen.targets.thegamecrafter.cards import VENDOR, check_cards, entries, sheet_note
from cardgen.targets.thegamecrafter.game import choose
from cardgen.targets.thegamecrafter.order import ORDER, box_file, download_file, order_json, ordering_steps, page_files
from cardgen.template.face import Face

WHITE_NOTES = {
    "ink": "White prints white, and hides the foil or clear stock. To leave it bare, choose `white: bare`.\n",
    "bare": "Pure white gets no ink, so the foil or clear stock shows there.\n",
}


def check(job: Job) -> Iterator[Diagnostic]:
    yield from check_cards(job.deck)
    yield from check_audience(job.deck.settings)
    job.notes[VENDOR] = sheet_note(job.deck, job.memo(choose).cards)


def needs(job: Job) -> list[tuple[Face, Rendition]]:
    game = job.memo(choose)
    return [*job.memo(_pictures).values(), *(rulebook.needs(job) if game.booklet or game.download else ())]


def write(job: Job) -> dict[str, str]:
    deck, game = job.deck, job.memo(choose)
    files = {path: job.artifact(*picture).blob for path, picture in job.memo(_pictures).items()}
    if game.booklet:
        files |= zip(page_files(game), rulebook.booklet(job, game.booklet.canvas), strict=True)
    if game.download:
        files[download_file(deck)] = rulebook.pdf(job, PAPERS["letter"])
    files[ORDER] = job.store.put(order_json(deck, game))
    files["README.txt"] = job.store.put(ordering_steps(deck, game, reprint=deck is not job.whole))
    return files


def summary(job: Job) -> str:
    game = job.memo(choose)
    extras = [f"a {game.box.name}"] if game.box else []
    extras += [f"the rules as a booklet of {game.pages} pages"] if game.booklet else []
    extras += ["the rules as a download only (none are printed)"] if game.download else []
    included = f"With {' and '.join(extras)}. " if extras else ""
    upload = " or run cardgen upload" if job.deck is job.whole else ""
    white = WHITE_NOTES[game.white] if game.white else ""
    return f"{job.notes[VENDOR]}\n{white}{included}To order, see README.txt{upload}."


def _pictures(job: Job) -> dict[str, tuple[Face, Rendition]]:
    game = job.memo(choose)
    pictures: dict[str, tuple[Face, Rendition]] = {}
    canvases = game.cards.canvases(job.deck.die.size)
    for_fronts, for_backs = (OffWhite(canvas) if game.white == "ink" else canvas for canvas in canvases)
    for entry in entries(job.deck):
        pictures[entry.face] = job.front(entry.card), for_fronts
        if back := job.back(entry.card):
            pictures[entry.back] = back, for_backs
    if game.box:
        pictures[box_file(game.box.name)] = box_face(job.deck, job.templates, game.box.net), game.box.canvas
    return pictures
