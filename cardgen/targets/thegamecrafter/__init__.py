"""Write a game's pieces named for the bulk uploader, its box and its rules (the target `thegamecrafter`)."""

from collections.abc import Iterator
from typing import Any

from cardgen.diagnostics import Diagnostic
from cardgen.impose.sheets import PAPERS
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, OffWhite, Rendition
from cardgen.targets import rulebook
from cardgen.targets.box.artwork import box_face
from cardgen.targets.thegamecrafter.audience import check_audience
from cardgen.targets.thegamecrafter.game import Products, choose, with_booklet
from cardgen.targets.thegamecrafter.order import ORDER, download_file, order_json, ordering_steps, page_files
from cardgen.targets.thegamecrafter.prices import estimate_for
from cardgen.targets.thegamecrafter.products import VENDOR
from cardgen.targets.thegamecrafter.sets import check_sets, sheet_notes
from cardgen.template.face import Face

DOWNLOAD_PAPER = PAPERS["letter"]
DOWNLOAD_ONLY = "The rules are a download only: none are printed."
ASK_FOR_BOOKLET = f"write `vendors: {{{VENDOR}: {{rules: booklet}}}}` in the deck."
WHITE_NOTES = {
    "ink": "White prints white, and hides the foil or clear stock. To leave it bare, choose `white: bare`.\n",
    "bare": "Pure white gets no ink, so the foil or clear stock shows there.\n",
}


def check(job: Job) -> Iterator[Diagnostic]:
    yield from check_audience(job.deck.settings)
    game = job.memo(choose)
    yield from check_sets(job.deck, game.sets)
    lines = _order_notes(game)
    if game.download:
        lines.append(f"{DOWNLOAD_ONLY} To print them,\n  {ASK_FOR_BOOKLET}")
    job.notes[VENDOR] = "\n".join(lines)


def needs(job: Job) -> list[tuple[Face, Rendition]]:
    game = job.memo(choose)
    needed = list(job.memo(_pictures).values())
    if game.booklet:
        needed += rulebook.needs_for(job, game.booklet.canvas)
    if game.download:
        job.while_drawing(lambda: job.memo(_booklet_offer))
        needed += rulebook.needs_for(job, DOWNLOAD_PAPER)
    return needed


def write(job: Job) -> dict[str, str]:
    deck, game = job.deck, job.memo(choose)
    files = {path: job.artifact(*picture).blob for path, picture in job.memo(_pictures).items()}
    for each in game.sets:
        if blank_backs := [entry.back for entry in each.entries() if entry.back and not entry.card.back]:
            files |= dict.fromkeys(blank_backs, job.store.put(_blank_picture(each.product.canvas)))
    if game.booklet:
        files |= zip(page_files(game), rulebook.booklet(job, game.booklet.canvas), strict=True)
    if game.download:
        job.memo(_booklet_offer)  # for the summary, but first, so that the booklet's length is cached with the PDF
        files[download_file(deck)] = rulebook.pdf(job, DOWNLOAD_PAPER)
    files[ORDER] = job.store.put(order_json(deck, game))
    files["README.txt"] = job.store.put(ordering_steps(deck, game, reprint=deck is not job.whole))
    return files


def summary(job: Job) -> str:
    game = job.memo(choose)
    extras = [f"a {game.box.name}"] if game.box else []
    extras += [f"the rules as a booklet of {game.pages} pages"] if game.booklet else []
    if not game.booklet and not game.download and job.deck is job.whole and "rulebook" in job.deck.settings:
        extras.append("no rules (`rules: none`)")
    included = f"With {' and '.join(extras)}. " if extras else ""
    upload = " or run cardgen upload" if job.deck is job.whole else ""
    white = WHITE_NOTES[game.white] if game.white else ""
    lines = _order_notes(game) + ([job.memo(_booklet_offer)] if game.download else [])
    return "\n".join([*lines, f"{white}{included}To order, see README.txt{upload}."])


def estimate(job: Job) -> dict[str, Any]:
    """Estimate the order's cost as JSON values, without drawing. Raise CardgenError if the game cannot be made."""
    return estimate_for(job.memo(choose)).as_values()


def _order_notes(game: Products) -> list[str]:
    lines = [*sheet_notes(game.sets), *estimate_for(game).in_words()]
    if game.left_out:
        lines.append(f"Left out of the order, as the deck asks: {', '.join(game.left_out)}.")
    return lines


def _booklet_offer(job: Job) -> str:
    """Say what printing the rules would cost. That takes setting them as a booklet, so `check` leaves it out."""
    game = job.memo(choose)
    printed = with_booklet(job, game)
    if not printed:
        return f"{DOWNLOAD_ONLY} A booklet of them is too long or too large for this order."
    extra = estimate_for(printed).one - estimate_for(game).one
    larger_box = f", in a {printed.box.name}" if printed.box and printed.box != game.box else ""
    return f"{DOWNLOAD_ONLY} To print them for ${extra:.2f} more a copy{larger_box},\n  {ASK_FOR_BOOKLET}"


def _pictures(job: Job) -> dict[str, tuple[Face, Rendition]]:
    game = job.memo(choose)
    pictures: dict[str, tuple[Face, Rendition]] = {}
    for each in game.sets:
        inks_white = each.product.white_ink and game.white == "ink"
        for entry in each.entries():
            canvases = each.product.canvases(entry.card.die)
            for_front, for_back = (OffWhite(canvas) if inks_white else canvas for canvas in canvases)
            pictures[entry.face] = job.front(entry.card), for_front
            if entry.back and (back := job.back(entry.card)):
                pictures[entry.back] = back, for_back
    if game.box:
        for side, path in game.box.files.items():
            pictures[path] = box_face(job.deck, job.templates, game.box.nets[side]), game.box.canvas
    return pictures


def _blank_picture(canvas: Canvas) -> bytes:
    from cardgen.pixels import Pixels
    from cardgen.png import encode

    return encode(Pixels(canvas.width, canvas.height), canvas.dpi)
