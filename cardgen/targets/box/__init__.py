"""Write a box to print, cut and fold at home, as a vector PDF for each paper (the target `box`)."""

from collections.abc import Iterator

from cardgen.deck.sizes import MM
from cardgen.diagnostics import Diagnostic, error
from cardgen.pdf.file import PdfPage, PlacedForm, write_pdf
from cardgen.render.job import Job
from cardgen.targets.box.artwork import box_face
from cardgen.targets.box.home import lid_and_base, tuck_box
from cardgen.targets.box.net import PIXEL, Net
from cardgen.targets.box.sheets import BoxPage, sheets_for
from cardgen.targets.box.tray import Tray
from cardgen.targets.box.tray_sheets import TrayPage, tray_pages
from cardgen.targets.shared.print_settings import actual_size, print_settings_for
from cardgen.template.face import Face
from cardgen.template.templates import Templates
from cardgen.wording import counted

Page = BoxPage | TrayPage


def check(job: Job) -> Iterator[Diagnostic]:
    for name, pages in _pages(job).items():
        if not pages:
            message = f"A box of {_measures(job)} does not fit on {name} paper, even in two pieces."
            yield error(
                "box-too-big", message, job.deck.settings.place, hint="Choose a larger paper, such as --paper a3."
            )


def needs(job: Job) -> list[tuple[Face, Page]]:
    return [(job.memo(_faces)[net], page) for pages in _pages(job).values() for net, page in pages]


def write(job: Job) -> dict[str, str]:
    faces, files = job.memo(_faces), {}
    for name, pages in _pages(job).items():
        placed = [
            PdfPage(page.page, [PlacedForm(job.artifact(faces[net], page), page.centring)]) for net, page in pages
        ]
        files[f"{job.deck.slug}-box-{name}.pdf"] = write_pdf(job.store, placed, f"{job.deck.name}: box", actual_size())
    return files


def summary(job: Job) -> str:
    is_tuck_box = len(job.memo(_nets)) == 1
    counts = []
    for name, pages in _pages(job).items():
        pieces = "one piece" if len(pages) == 1 else "two pieces"
        counts.append(f"{pieces if is_tuck_box else counted(len(pages), 'page')} on {name.title()}")
    size = _measures(job) if is_tuck_box else f"A lid and a base, {_measures(job)} inside"
    return f"{size}, in {' and '.join(counts)}. Print on card at actual size, on one side."


def _nets(job: Job) -> tuple[Net | Tray, ...]:
    """Choose a tuck box if one holds the game and fits every paper, or else a lid and a base."""
    settings = print_settings_for(job)
    net = tuck_box(job.whole, settings.box_depth)
    # A depth that the deck gives was measured on one stack, so it would be wrong for a box that holds several.
    if net and (settings.box_depth or all(sheets_for(net, paper) for paper in settings.paper.values())):
        return (net,)
    return lid_and_base(job.whole, settings.box_depth, settings.paper.values())


def _pages(job: Job) -> dict[str, list[tuple[Net | Tray, Page]]]:
    pages: dict[str, list[tuple[Net | Tray, Page]]] = {}
    for name, paper in print_settings_for(job).paper.items():
        pages[name] = []
        for net in job.memo(_nets):
            own = sheets_for(net, paper) if isinstance(net, Net) else tray_pages(net, paper)
            pages[name] += [(net, page) for page in own]
    return pages


def _faces(job: Job) -> dict[Net | Tray, Face]:
    templates = Templates(job.whole, low_ink=True) if print_settings_for(job).low_ink else job.templates
    return {net: box_face(job.deck, templates, net) for net in job.memo(_nets)}


def _measures(job: Job) -> str:
    net = job.memo(_nets)[-1]
    sides = net.measures.values() if isinstance(net, Net) else (net.middle.width, net.middle.height, net.wall)
    return " x ".join(f"{side * PIXEL / MM:.0f}" for side in sides) + " mm"
