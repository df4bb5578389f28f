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

WHITE_NOTES = {
    "ink": "White prints white, and hides the foil or clear stock. To leave it bare, choose `white: bare`.\n",
    "bare": "Pure white gets no ink, so the foil or clear stock shows there.\n",
}


def check(job: Job) -> Iterator[Diagnostic]:
    yield from check_audience(job.deck.settings)
    game = job.memo(choose)
    yield from check_sets(job.deck, game.sets)
    lines = [*sheet_notes(game.sets), *estimate_for(game).in_words()]
    if game.left_out:
        lines.append(f"Left out of the order, as the deck asks: {', '.join(game.left_out)}.")
    if game.download:
        lines += _unprinted_rules(job, game)
    job.notes[VENDOR] = "\n".join(lines)


def needs(job: Job) -> list[tuple[Face, Rendition]]:
    game = job.memo(choose)
    return [*job.memo(_pictures).values(), *(rulebook.needs(job) if game.booklet or game.download else ())]


def write(job: Job) -> dict[str, str]:
    deck, game = job.deck, job.memo(choose)
    files = {path: job.artifact(*picture).blob for path, picture in job.memo(_pictures).items()}
    for each in game.sets:
        if blank_backs := [entry.back for entry in each.entries() if entry.back and not entry.card.back]:
            files |= dict.fromkeys(blank_backs, job.store.put(_blank_picture(each.product.canvas)))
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
    if not game.booklet and not game.download and job.deck is job.whole and "rulebook" in job.deck.settings:
        extras.append("no rules (`rules: none`)")
    included = f"With {' and '.join(extras)}. " if extras else ""
    upload = " or run cardgen upload" if job.deck is job.whole else ""
    white = WHITE_NOTES[game.white] if game.white else ""
    return f"{job.notes[VENDOR]}\n{white}{included}To order, see README.txt{upload}."


def estimate(job: Job) -> dict[str, Any]:
    """Estimate the order's cost as JSON values, without drawing. Raise CardgenError if the game cannot be made."""
    return estimate_for(job.memo(choose)).as_values()


def _unprinted_rules(job: Job, game: Products) -> list[str]:
    """Say that the order has no printed rules, and what printing them would take."""
    fact = "The rules are a download only: none are printed."
    printed = with_booklet(job, game)
    if not printed:
        return [f"{fact} A booklet of them is too long or too large for this order."]
    extra = estimate_for(printed).one - estimate_for(game).one
    larger_box = f", in a {printed.box.name}" if printed.box and printed.box != game.box else ""
    return [
        f"{fact} To print them for ${extra:.2f} more a copy{larger_box},",
        f"  write `vendors: {{{VENDOR}: {{rules: booklet}}}}` in the deck.",
    ]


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
    from PIL import Image

    from cardgen.png import encode_image

    return encode_image(Image.new("RGB", (canvas.width, canvas.height), "white"), canvas.dpi)
