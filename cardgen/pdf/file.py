"""Pages of placed forms in, a PDF file out. Objects are copied from the store one at a time, each once."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.cache import Artifact, Blobs, Store
from cardgen.deck.sizes import Size
from cardgen.geometry import Box, Matrix
from cardgen.pdf.fonts import UsedGlyphs, font_objects
from cardgen.pdf.objects import REFERENCE, deflated, numbers, path_operators, text_string


class Stamp(NamedTuple):
    """A form on a page, in points from the page's top left."""

    form: Artifact
    matrix: Matrix
    clip: Box | None = None


class Page(NamedTuple):
    size: Size
    stamps: Sequence[Stamp]
    entries: str = ""


def write_pdf(store: Store, pages: Sequence[Page], title: str, catalog: str = "", info: str = "") -> str:
    """Gives the file's blob. `catalog` and `info` are more entries for those dictionaries."""
    fonts = dict(font_objects(glyphs_used(pages)))
    return store.put_parts(pdf_parts(store, pages, fonts, title, catalog, info))


def glyphs_used(pages: Sequence[Page]) -> UsedGlyphs:
    letters: UsedGlyphs = {}
    for form in {stamp.form.blob: stamp.form for page in pages for stamp in page.stamps}.values():
        for font, used in form.letters.items():
            letters[font] = used | letters.get(font, {})
    return letters


def pdf_parts(
    store: Blobs, pages: Sequence[Page], fonts: dict[str, bytes], title: str = "", catalog: str = "", info: str = ""
) -> Iterator[bytes]:
    """Give the file piece by piece. `fonts` are the objects of every font that the pages use."""
    objects = dict(fonts)
    for number, page in enumerate(pages):
        objects |= _page(f"page-{number}", page)
    kids = " ".join(f"@page-{number}@" for number in range(len(pages)))
    objects["pages"] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode()
    objects["catalog"] = f"<</Type/Catalog/Pages @pages@{catalog}>>".encode()
    objects["info"] = f"<</Title{text_string(title)}/Producer(cardgen){info}>>".encode()
    return _serialised(objects, store)


def _page(name: str, page: Page) -> Iterable[tuple[str, bytes]]:
    names = {blob: f"/X{n}" for n, blob in enumerate(dict.fromkeys(stamp.form.blob for stamp in page.stamps))}
    lines = [f"1 0 0 -1 0 {page.size.height:f} cm"]
    for form, matrix, clip in page.stamps:
        lines.append(
            f"q {path_operators(clip.path) + 'W n ' if clip else ''}{numbers(matrix)} cm {names[form.blob]} Do Q"
        )
    forms = "".join(f"{local} @{blob}@" for blob, local in names.items())
    entries = f"/MediaBox[0 0 {numbers(page.size)}]/Resources<</XObject<<{forms}>>>>{page.entries}"
    yield name, f"<</Type/Page/Parent @pages@/Contents @{name}-ink@{entries}>>".encode()
    yield f"{name}-ink", deflated("", "\n".join(lines))


def _serialised(objects: dict[str, bytes], store: Blobs) -> Iterator[bytes]:
    numbered = {"catalog": 1, "info": 2}
    waiting = deque(numbered)

    def number(name: str) -> int:
        if name not in numbered:
            numbered[name] = len(numbered) + 1
            waiting.append(name)
        return numbered[name]

    yield (header := b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
    offsets, identity = [len(header)], hashlib.sha256()
    while waiting:
        name = waiting.popleft()
        head, mark, data = (objects.get(name) or store.get(name)).partition(b"\nstream\n")
        identity.update(head)
        head = REFERENCE.sub(lambda found: b"%d 0 R" % number(found[1].decode()), head)
        yield (body := b"%d 0 obj\n%b%b%b\nendobj\n" % (numbered[name], head, mark, data))
        offsets.append(offsets[-1] + len(body))
    start, count, digest = offsets.pop(), len(numbered) + 1, identity.hexdigest()[:32]
    yield b"xref\n0 %d\n0000000000 65535 f \n%b" % (count, b"".join(b"%010d 00000 n \n" % at for at in offsets))
    yield f"trailer\n<</Size {count}/Root 1 0 R/Info 2 0 R/ID[<{digest}><{digest}>]>>\n".encode()
    yield f"startxref\n{start}\n%%EOF\n".encode()
