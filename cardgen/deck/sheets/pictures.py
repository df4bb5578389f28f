"""Find the pictures inside an Excel workbook: those placed in cells, and those that float over them."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress

from cardgen.deck.sheets.archive import Archive

RELATIONSHIP = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
RICH_DATA = "xl/richData"
PICTURE_KEY = "_rvRel:LocalImageIdentifier"


def cell_pictures(archive: Archive) -> dict[str, str]:
    """Map the `vm` attribute of each cell with a picture in it to the picture's part.

    The attribute leads through four lists: the cells' metadata, its blocks, the rich values and their links.
    """
    pictures = {}
    with suppress(LookupError):  # Most workbooks have none of these parts.
        targets = _links(archive, f"{RICH_DATA}/richValueRel.xml")
        links = [link.get(RELATIONSHIP + "id") for link in archive.elements(f"{RICH_DATA}/richValueRel.xml", "rel")]
        structures = archive.elements(f"{RICH_DATA}/rdrichvaluestructure.xml", "s")
        keys = [[key.get("n") for key in structure] for structure in structures]
        values = [
            dict(zip(keys[int(value.attrib["s"])], (item.text for item in value.iter("v")), strict=False))
            for value in archive.elements(f"{RICH_DATA}/rdrichvalue.xml", "rv")
        ]
        blocks, kinds = list[int](), list[str | None]()
        for element in archive.elements("xl/metadata.xml", "metadataType", "rvb", "valueMetadata"):
            if element.tag == "metadataType":
                kinds.append(element.get("name"))
            elif element.tag == "rvb":
                blocks.append(int(element.attrib["i"]))
            for number, record in enumerate(element.iter("rc"), 1):
                is_rich_value = kinds[int(record.attrib["t"]) - 1] == "XLRICHVALUE"
                if is_rich_value and (link := values[blocks[int(record.attrib["v"])]].get(PICTURE_KEY)):
                    pictures[str(number)] = targets[links[int(link)]]
    return pictures


def floating_pictures(archive: Archive, sheet_part: str) -> Iterator[tuple[int, int, str]]:
    """Yield the row number, column and part of each picture that floats over a sheet."""
    for drawing in _links(archive, sheet_part, "drawing").values():
        targets = _links(archive, drawing)
        for anchor in archive.elements(drawing, "twoCellAnchor", "oneCellAnchor"):
            picture = anchor.find("pic/blipFill/blip")
            if picture is None or (part := targets.get(picture.get(RELATIONSHIP + "embed"))) is None:
                continue
            row, column = (
                _middle([int(edge.text or 0) for edge in anchor.findall(f"*/{way}")]) for way in ("row", "col")
            )
            yield row + 1, column, part


def _middle(edges: list[int]) -> int:
    """Give the row or column in the middle of a picture, as its edge often strays into the one before."""
    return (edges[0] + edges[-1]) // 2


def _links(archive: Archive, part: str, kind: str = "") -> dict[str | None, str]:
    """Map the id of each link from a part to the part that it leads to."""
    folder, name = posixpath.split(part)
    with suppress(KeyError):
        return {
            link.get("Id"): posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            for link in archive.elements(f"{folder}/_rels/{name}.rels", "Relationship")
            if link.get("TargetMode") != "External" and link.get("Type", "").endswith(kind)
        }
    return {}
