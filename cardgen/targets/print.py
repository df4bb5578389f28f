"""Write vector PDF sheets to print and cut at home (the target `print`)."""

from collections.abc import Iterator

from cardgen.deck.sizes import INCH, MM
from cardgen.diagnostics import Diagnostic, error
from cardgen.geometry import IDENTITY, Box, translate
from cardgen.impose.marks import Strip, cut_lines, fold_line, strips
from cardgen.impose.sheets import Grid, Side, best_grid, impose
from cardgen.pdf.file import PdfPage, PlacedForm, glyphs_used, pdf_parts
from cardgen.pdf.fonts import font_objects
from cardgen.pdf.forms import Forms
from cardgen.render.job import Job
from cardgen.render.renditions import Rendition, Vector
from cardgen.rules.reading import counted
from cardgen.scene.items import Item, Pen
from cardgen.targets.shared.labels import LABEL_FONT, LABEL_POINTS, label_text, straight_lines
from cardgen.targets.shared.print_settings import PrintSettings, actual_size, print_settings_for
from cardgen.template.face import Face
from cardgen.text.font import EM, open_font

HAIRLINE = Pen(0.3)


def check(job: Job) -> Iterator[Diagnostic]:
    choices = print_settings_for(job)
    for name, paper in choices.paper.items():
        if not best_grid(job.deck.die.size, paper, choices.layout):
            message = f"A {job.deck.die.size} card does not fit on {name} paper in the layout '{choices.layout}'."
            hint = "Choose a larger paper, such as --paper a3."
            yield error("card-too-big", message, job.deck.settings.place_of("size"), hint=hint)


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    return ((face, Vector()) for pair in _faces(job, print_settings_for(job)) for face in pair if face)


def write(job: Job) -> dict[str, str]:
    choices = print_settings_for(job)
    subsets: dict[str, dict[str, bytes]] = {}
    files = {}
    for name, grid, sides in _imposed(job, choices):
        pages = list(_pages(job, choices, grid, sides))
        one_sided = all(side.fronts for side in sides)
        duplex = "Simplex" if one_sided else f"DuplexFlip{choices.flip.title()}Edge"
        parts = pdf_parts(job.store, pages, _fonts(pages, subsets), job.deck.name, actual_size(duplex))
        files[f"{job.deck.slug}-{name}.pdf"] = job.store.put_parts(parts)
    return files


def summary(job: Job) -> str:
    choices = print_settings_for(job)
    imposed = list(_imposed(job, choices))
    _, grid, sides = imposed[0]
    how = "on one side" if all(side.fronts for side in sides) else f"on both sides, flipping on the {choices.flip} edge"
    pages = " and ".join(f"{counted(len(sides), 'page')} on {name.title()}" for name, _, sides in imposed)
    return f"{pages}. Print at actual size, {how}{'; fold, glue and cut' if grid.fold else ''}."


def _pages(job: Job, choices: PrintSettings, grid: Grid, sides: list[Side]) -> Iterator[PdfPage]:
    faces = _faces(job, choices)
    forms = {face: job.artifact(face, Vector()) for pair in faces for face in pair if face}
    form_writer = Forms(job.store)
    whole_page = Box(0, 0, *grid.page)
    marks = form_writer.form(_marks(grid, choices), whole_page)
    label_strip, _ = strips(grid)
    for side in sides:
        shift = IDENTITY if side.fronts else translate(*choices.back_offset)
        stamps = []
        for front_or_back, slots in enumerate((side.fronts, side.backs)):
            for number, slot in slots:
                if face := faces[number][front_or_back]:
                    clip = slot.trim.grown(grid.bleed).through(shift)
                    stamps.append(PlacedForm(forms[face], shift @ slot.matrix(face.die), clip))
        if side.fronts:
            stamps.append(PlacedForm(marks, IDENTITY))
        content = "fronts" if side.fronts else f"backs, {choices.flip}-edge flip"
        caption = f"sheet {side.sheet} of {sides[-1].sheet}, {'fold' if grid.fold else content}"
        label = _label(job.deck.name, caption, label_strip)
        stamps.append(PlacedForm(form_writer.form(label, whole_page), IDENTITY))
        yield PdfPage(grid.page, stamps)


def _fonts(pages: list[PdfPage], subsets: dict[str, dict[str, bytes]]) -> dict[str, bytes]:
    """Return the pages' font objects. Subsetting is slow, so `subsets` keeps the results for the next paper."""
    objects: dict[str, bytes] = {}
    for font, glyphs in glyphs_used(pages).items():
        key = repr((font, sorted(glyphs.items())))
        if key not in subsets:
            subsets[key] = dict(font_objects({font: glyphs}))
        objects |= subsets[key]
    return objects


def _faces(job: Job, choices: PrintSettings) -> list[tuple[Face, Face | None]]:
    low_ink = choices.low_ink
    return [
        (job.front(card, low_ink), job.back(card, low_ink) if choices.backs else None) for card in job.deck.copies()
    ]


def _imposed(job: Job, choices: PrintSettings) -> Iterator[tuple[str, Grid, list[Side]]]:
    has_back = [choices.backs and card.back is not None for card in job.deck.copies()]
    for name, paper in choices.paper.items():
        if grid := best_grid(job.deck.die.size, paper, choices.layout):
            yield name, grid, list(impose(grid, has_back, choices.flip))


def _marks(grid: Grid, choices: PrintSettings) -> list[Item]:
    items: list[Item] = []
    if choices.marks != "none":
        items.append(straight_lines(cut_lines(grid, choices.marks), IDENTITY, HAIRLINE))
    if fold := fold_line(grid):
        items.append(straight_lines([fold], IDENTITY, HAIRLINE._replace(dashes=(4, 3))))
    _, ruler_strip = strips(grid)
    return items + _rulers(ruler_strip)


def _rulers(strip: Strip) -> list[Item]:
    """Draw an inch and up to three centimetres, to show whether the printer scaled the page."""
    items: list[Item] = []
    start = 6.0
    for unit, name, most in ((INCH, "in", 1), (10 * MM, "cm", 3)):
        if (count := min(most, int((strip.length - start - 22) / unit))) > 0:
            ticks = [(start + n * unit, 2.5, start + n * unit, 7) for n in range(count + 1)]
            items.append(straight_lines([(start, 4.75, start + count * unit, 4.75), *ticks], strip.matrix, HAIRLINE))
            items.append(label_text(f"{count} {name}", strip.matrix @ translate(start + count * unit + 2, 7)))
            start += count * unit + 22
    return items


def _label(name: str, sheet: str, strip: Strip) -> list[Item]:
    """Label a sheet, with as much of the game's name as the strip has room for and the font can spell."""
    font = open_font(LABEL_FONT)
    name = name[:80] if all(map(font.has, name)) else ""
    while name and font.shape(f"{name}: {sheet}").width * LABEL_POINTS / EM > strip.length - 12:
        name = name[:-2] + "…" if len(name) > 2 else ""
    return [label_text(f"{name}: {sheet}" if name else sheet, strip.matrix @ translate(6, 7))]
