"""Make the files that go with a PDF for each cutting machine."""

from collections.abc import Mapping, Sequence

from cardgen.deck.sizes import INCH, MM
from cardgen.geometry import Box
from cardgen.impose.cutters import ARM, INSET, THICKNESS, cut_path
from cardgen.impose.model import Page
from cardgen.impose.polygons import bounds_of
from cardgen.pdf.file import PdfPage
from cardgen.render.job import Job
from cardgen.targets.print.cut_files import dxf_file, svg_file
from cardgen.targets.print.painter import PagePainter


def machine_files(job: Job, papers: Mapping[str, Sequence[Page]], cutter: str, painter: PagePainter) -> dict[str, str]:
    """Give each file's blob, by its path in the target's folder. `papers` has the pages of each PDF, by its stem."""
    texts: dict[str, bytes] = {}
    pictures: dict[str, PdfPage] = {}
    for stem, pages in papers.items():
        backs = {page.sheet: page.placements for page in pages if not page.fronts}
        sizes = []
        for page in (page for page in pages if page.cuts):
            name, used = f"{stem}-sheet-{page.sheet:02}", bounds_of([cut.bounds for cut in page.cuts])
            sizes.append(f"{name}: {_measures(used)}")
            if cutter == "silhouette":
                texts[f"cut/{name}.svg"] = svg_file(page.cuts, Box(0, 0, *page.size))
                texts[f"cut/{name}.dxf"] = dxf_file(page.cuts, Box(0, 0, *page.size))
                continue
            texts[f"cut/{name}.svg"] = svg_file(page.cuts, used)
            pictures[f"{name}.png"] = painter.cut_pieces(page.placements, used)
            if behind := backs.get(page.sheet):
                used = bounds_of([cut_path(placed).bounds for placed in behind])
                sizes.append(f"{name}-backs: {_measures(used)}")
                pictures[f"{name}-backs.png"] = painter.cut_pieces(behind, used)
        if sizes:
            steps = _silhouette_steps(pages[0]) if cutter == "silhouette" else _CRICUT_STEPS
            texts[f"cut/{stem}.txt"] = "\n".join([*steps, "", "Width x height:", *sizes, ""]).encode()
    files = {path: job.store.put(text) for path, text in texts.items()}
    if pictures:
        from cardgen.targets.print.sheet_pictures import draw_sheets  # late, as a PDF alone does without PDFium

        files |= draw_sheets(job, pictures)
    return files


_CRICUT_STEPS = [
    "1. In Design Space, upload a sheet's PNG as a Print Then Cut picture.",
    "2. Type in its size from the list below. Its SVG has the same size.",
    "3. Print from Design Space with its bleed turned on, and cut.",
]


def _silhouette_steps(page: Page) -> list[str]:
    way = "landscape" if page.size.landscape else "portrait"
    return [
        f"1. In Silhouette Studio, set the page to {_measures(Box(0, 0, *page.size))}, {way}.",
        f"2. Turn on three registration marks: length {ARM / MM:g} mm, thickness {THICKNESS / MM:g} mm, "
        f"every inset {INSET / MM:g} mm.",
        "3. Open a sheet's DXF or SVG, group its shapes, and check their size against the list below.",
        "4. Centre the group on the page, and cut.",
    ]


def _measures(box: Box) -> str:
    return f"{box.width / MM:.1f} x {box.height / MM:.1f} mm ({box.width / INCH:.3f} x {box.height / INCH:.3f} in)"
