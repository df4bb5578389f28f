"""Write vector PDF sheets to print at home, and the files for a cutting machine (the target `print`)."""

from collections.abc import Iterator

from cardgen.diagnostics import Diagnostic, error
from cardgen.impose.layout import can_print
from cardgen.impose.model import Page
from cardgen.impose.pages import game_pages, page_size
from cardgen.pdf.file import PlacedForm, pdf_parts
from cardgen.render.job import Job
from cardgen.render.renditions import Rendition, Vector
from cardgen.targets.print.machines import machine_files
from cardgen.targets.print.painter import PagePainter
from cardgen.targets.shared.print_settings import PrintSettings, actual_size, print_settings_for
from cardgen.template.face import Face
from cardgen.wording import counted

MACHINE_ADVICE = {
    "silhouette": "Cut files for Silhouette are in cut/, with a text file of the settings to use.",
    "cricut": "Upload the PNG pictures to Cricut Design Space. Their sizes and cut files are in cut/.",
}


def check(job: Job) -> Iterator[Diagnostic]:
    choices = print_settings_for(job)
    for name, paper in choices.paper.items():
        page = page_size(job.deck, paper, choices.imposition)
        for component in job.deck.components:
            if job.deck.cards_of(component) and not can_print(component.die, page, choices.imposition):
                message = f"A {component.die} piece does not fit on {name} paper, which is too small to tile it on."
                settings = component.settings if "size" in component.settings else job.deck.settings
                hint = "Choose a larger paper or a smaller margin."
                yield error("card-too-big", message, settings.place_of("size"), hint=hint)


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    choices = print_settings_for(job)
    job.while_drawing(lambda: job.memo(_guides_by_paper))
    for card in job.deck.cards:
        yield job.front(card, choices.low_ink), Vector()
        if choices.backs and (back := job.back(card, choices.low_ink)):
            yield back, Vector()


def write(job: Job) -> dict[str, str]:
    choices = print_settings_for(job)
    painter = PagePainter(job, choices.low_ink)
    files = {}
    papers = {f"{job.deck.slug}-{name}": pages for name, pages in job.memo(_pages_by_paper).items()}
    for (stem, pages), guides in zip(papers.items(), job.memo(_guides_by_paper), strict=True):
        painted = list(map(painter.paint, pages, guides))
        duplex = f"DuplexFlip{choices.flip.title()}Edge" if _two_sided(pages, choices) else "Simplex"
        parts = pdf_parts(job.store, painted, painter.fonts(painted), job.deck.name, actual_size(duplex))
        files[f"{stem}.pdf"] = job.store.put_parts(parts)
    return files | machine_files(job, papers, choices.cutter, painter)


def summary(job: Job) -> str:
    choices, papers = print_settings_for(job), job.memo(_pages_by_paper)
    every_page = [page for pages in papers.values() for page in pages]
    how = f"on both sides, flipping on the {choices.flip} edge" if _two_sided(every_page, choices) else "on one side"
    counts = " and ".join(f"{counted(len(pages), 'page')} on {name.title()}" for name, pages in papers.items())
    lines = [f"{counts}. Print at actual size, {how}{'; fold, glue and cut' if choices.layout == 'fold' else ''}."]
    if tiled := _components_on([page for page in every_page if page.tiled]):
        lines.append(f"Too large for one sheet, so printed in parts to join: {tiled}.")
    if any(page.cuts for page in every_page):
        lines.append(MACHINE_ADVICE[choices.cutter])
    by_hand = _components_on([page for page in every_page if page.fronts and not page.cuts])
    if choices.cutter != "none" and by_hand:
        lines.append(f"Too large for the machine, so print from the PDF and cut by hand: {by_hand}.")
    return "\n".join(lines)


def _pages_by_paper(job: Job) -> dict[str, list[Page]]:
    choices = print_settings_for(job)
    return {name: game_pages(job.deck, paper, choices.imposition) for name, paper in choices.paper.items()}


def _guides_by_paper(job: Job) -> list[list[list[PlacedForm]]]:
    painter = PagePainter(job, print_settings_for(job).low_ink)
    return [list(map(painter.guides, pages)) for pages in job.memo(_pages_by_paper).values()]


def _two_sided(pages: list[Page], choices: PrintSettings) -> bool:
    return choices.layout != "fold" and not all(page.fronts for page in pages)


def _components_on(pages: list[Page]) -> str:
    return ", ".join(dict.fromkeys(placed.card.component.name for page in pages for placed in page.placements))
