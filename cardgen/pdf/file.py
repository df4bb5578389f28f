"""Put pages together into a PDF file, copying each object from the store once."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.cache import Artifact, Blobs, Store
from cardgen.deck.sizes import Size
from cardgen.geometry import Matrix, Path
from cardgen.pdf.fonts import UsedGlyphs, add_glyphs, font_objects
from cardgen.pdf.objects import (
    REFERENCE,
    Dictionary,
    array,
    deflated,
    dictionary,
    numbers,
    path_operators,
    reference,
    text_string,
)


class PlacedForm(NamedTuple):
    """A form on a page, in points from the page's top left."""

    form: Artifact
    matrix: Matrix
    clip: Path | None = None


class PdfPage(NamedTuple):
    size: Size
    stamps: Sequence[PlacedForm]
    entries: Dictionary | str = ""


def write_pdf(
    store: Store, pages: Sequence[PdfPage], title: str, catalog: Dictionary | str = "", info: Dictionary | str = ""
) -> str:
    """Store a PDF file and return its blob. `catalog` and `info` are more entries for those dictionaries."""
    fonts = dict(font_objects(glyphs_used(pages)))
    return store.put_parts(pdf_parts(store, pages, fonts, title, catalog, info))


def glyphs_used(pages: Sequence[PdfPage]) -> UsedGlyphs:
    forms = {stamp.form.blob: stamp.form for page in pages for stamp in page.stamps}
    glyphs: UsedGlyphs = {}
    for form in forms.values():
        add_glyphs(glyphs, form.letters)
    return glyphs


def pdf_parts(
    store: Blobs,
    pages: Sequence[PdfPage],
    fonts: dict[str, bytes],
    title: str = "",
    catalog: Dictionary | str = "",
    info: Dictionary | str = "",
) -> Iterator[bytes]:
    """Yield the file piece by piece. `fonts` are the objects of every font that the pages use."""
    objects = dict(fonts)
    for number, page in enumerate(pages):
        objects |= _page(f"page-{number}", page)
    kids = " ".join(reference(f"page-{number}") for number in range(len(pages)))
    objects["pages"] = dictionary({"Type": "/Pages", "Count": len(pages), "Kids": f"[{kids}]"}).encode()
    objects["catalog"] = dictionary({"Type": "/Catalog", "Pages": reference("pages")}, catalog).encode()
    objects["info"] = dictionary({"Title": text_string(title), "Producer": "(cardgen)"}, info).encode()
    return _serialised(objects, store)


def _page(name: str, page: PdfPage) -> Iterable[tuple[str, bytes]]:
    blobs = dict.fromkeys(stamp.form.blob for stamp in page.stamps)
    names = {blob: f"X{number}" for number, blob in enumerate(blobs)}
    lines = [f"1 0 0 -1 0 {page.size.height:f} cm"]  # so that y runs down the page
    for form, matrix, clip in page.stamps:
        clipping = f"{path_operators(clip)}W n " if clip else ""
        lines.append(f"q {clipping}{numbers(matrix)} cm /{names[form.blob]} Do Q")
    entries: Dictionary = {
        "Type": "/Page",
        "Parent": reference("pages"),
        "Contents": reference(f"{name}-ink"),
        "MediaBox": array((0, 0, *page.size)),
        "Resources": {"XObject": {local: reference(blob) for blob, local in names.items()}},
    }
    yield name, dictionary(entries, page.entries).encode()
    yield f"{name}-ink", deflated({}, "\n".join(lines))


def _serialised(objects: dict[str, bytes], store: Blobs) -> Iterator[bytes]:
    """Number and write every object that the catalog leads to."""
    numbered = {"catalog": 1, "info": 2}
    waiting = deque(numbered)

    def number(name: str) -> int:
        if name not in numbered:
            numbered[name] = len(numbered) + 1
            waiting.append(name)
        return numbered[name]

    header = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"
    yield header
    position = len(header)
    offsets = []
    identity = hashlib.sha256()
    while waiting:
        name = waiting.popleft()
        head, keyword, data = (objects.get(name) or store.get(name)).partition(b"\nstream\n")
        identity.update(head)
        head = REFERENCE.sub(lambda found: b"%d 0 R" % number(found[1].decode()), head)
        body = b"%d 0 obj\n%b%b%b\nendobj\n" % (numbered[name], head, keyword, data)
        yield body
        offsets.append(position)
        position += len(body)
    yield _ending(offsets, position, identity.hexdigest()[:32])


def _ending(offsets: Sequence[int], position: int, file_id: str) -> bytes:
    """Write the cross-reference table, which starts at `position`, and the trailer."""
    size = len(offsets) + 1
    rows = "".join(f"{offset:010d} 00000 n \n" for offset in offsets)
    trailer: Dictionary = {
        "Size": size,
        "Root": "1 0 R",
        "Info": "2 0 R",
        "ID": f"[<{file_id}><{file_id}>]",
    }
    table = f"xref\n0 {size}\n0000000000 65535 f \n{rows}"
    return f"{table}trailer\n{dictionary(trailer)}\nstartxref\n{position}\n%%EOF\n".encode()
