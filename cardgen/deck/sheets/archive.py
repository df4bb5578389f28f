"""Unpack the XML parts of an xlsx or ods file, within the size limits and with no entities."""

import io
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from cardgen.deck.limits import MAX_UNPACKED_BYTES, too_large
from cardgen.diagnostics import Place

MAX_TAGS = 5_000_000


class Archive:
    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._bytes = self._tags = 0

    def elements(self, part: str, *names: str) -> Iterator[Element]:
        """Yield the elements with these names. Tags lose their namespace, and each element is emptied after use."""
        for _, element in iterparse(io.BytesIO(self.read(part))):
            element.tag = element.tag.rpartition("}")[2]
            if element.tag in names:
                yield element
                element.clear()

    def read(self, part: str) -> bytes:
        """Unpack an XML part."""
        entry = self._zip.getinfo(part)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("Spreadsheet programs only deflate.")
        self._bytes += entry.file_size
        if self._bytes > MAX_UNPACKED_BYTES:
            raise too_large(f"This file unpacks to more than {MAX_UNPACKED_BYTES // 1_000_000} MB.", Place(self.file))
        with self._zip.open(entry) as stream:
            data = stream.read(entry.file_size)
        self._tags += data.count(b"<")
        if self._tags > MAX_TAGS:
            raise too_large(f"This file holds more than {MAX_TAGS:,} XML tags.", Place(self.file))
        if b"<!DOCTYPE" in data or b"\0" in data:
            raise ValueError("Spreadsheet programs write UTF-8, and declare no entities.")
        return data
