"""Write a tuck box to print, cut and fold at home, as a vector PDF for each paper (the target `box`)."""

from collections.abc import Iterator

from cardgen.deck.sizes import INCH, MM
from cardgen.diagnostics import Diagnostic, error
from cardgen.pdf.file import PdfPage, PlacedForm, write_pdf
from cardgen.render.job import Job
from cardgen.targets.box.artwork import box_face
from cardgen.targets.box.net import PIXEL, Net
from cardgen.targets.box.pattern import SLACK, home_net
from cardgen.targets.box.sheets import BoxPage, sheets_for
from cardgen.targets.shared.print_settings import actual_size, print_settings_for
from cardgen.template.face import Face
from cardgen.template.templates import Templates

CARD_THICKNESS = 0.013 * INCH
"""Of a manufactured card; 300 gsm card is much the same."""
SHALLOWEST = 165 * PIXEL
"""The least depth that a template must allow for, unless the deck asks for less."""


def check(job: Job) -> Iterator[Diagnostic]:
    net = _net(job)
    for name, sheets in _sheets(job).items():
        if not sheets:
            message = f"A box of {_measures(net)} does not fit on {name} paper, even in two pieces."
            yield error(
                "box-too-big", message, job.deck.settings.place, hint="Choose a larger paper, such as --paper a3."
            )


def needs(job: Job) -> list[tuple[Face, BoxPage]]:
    face = job.memo(_face)
    return [(face, sheet) for sheets in _sheets(job).values() for sheet in sheets]


def write(job: Job) -> dict[str, str]:
    face, files = job.memo(_face), {}
    for name, sheets in _sheets(job).items():
        pages = [PdfPage(sheet.page, [PlacedForm(job.artifact(face, sheet), sheet.centring)]) for sheet in sheets]
        files[f"{job.deck.slug}-box-{name}.pdf"] = write_pdf(job.store, pages, f"{job.deck.name}: box", actual_size())
    return files


def summary(job: Job) -> str:
    pieces = []
    for name, sheets in _sheets(job).items():
        count = "one piece" if len(sheets) == 1 else "two pieces"
        pieces.append(f"{count} on {name.title()}")
    return f"{_measures(_net(job))}, in {' and '.join(pieces)}. Print on card at actual size, on one side."


def _net(job: Job) -> Net:
    depth = print_settings_for(job).box_depth or max(job.whole.total * CARD_THICKNESS + SLACK * PIXEL, SHALLOWEST)
    return home_net(job.deck.die.size, depth)


def _sheets(job: Job) -> dict[str, list[BoxPage]]:
    return {name: sheets_for(_net(job), paper) for name, paper in print_settings_for(job).paper.items()}


def _face(job: Job) -> Face:
    templates = Templates(job.whole, low_ink=True) if print_settings_for(job).low_ink else job.templates
    return box_face(job.deck, templates, _net(job))


def _measures(net: Net) -> str:
    return " x ".join(f"{side * PIXEL / MM:.0f}" for side in (net.width, net.height, net.depth)) + " mm"
