"""Trace each element of a filled-in template back to the file and tag where it is written."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cardgen.deck import Deck
from cardgen.inputs import fingerprint, sha256
from cardgen.preview.layout.attributes import jinja_adding_values, written
from cardgen.preview.layout.markup import SPANS, Tag, spliced, tags_in
from cardgen.project import Project

SOURCE = "data-source"
"""The attribute that names an element's tag. It is added as the file is read, and is never saved."""


class SourceFile(NamedTuple):
    path: Path
    text: str
    """With its byte order mark and line endings as they are."""
    tags: list[Tag]
    hash: str

    def id_of(self, tag: Tag) -> str:
        return f"{_file_id(self.path)}-{tag.number}"


class Lock(NamedTuple):
    """The Jinja that computes a value."""

    path: Path
    line: int
    code: str


class SourceTag(NamedTuple):
    file: SourceFile
    tag: Tag

    @property
    def id(self) -> str:
        return self.file.id_of(self.tag)

    @property
    def start_tag(self) -> str:
        return self.file.text[self.tag.start : self.tag.content_start]

    @property
    def content(self) -> str:
        return self.file.text[self.tag.content_start : self.tag.end or self.tag.content_start]

    def spans(self) -> "list[SourceTag]":
        return [SourceTag(self.file, span) for span in self.tag.spans()]

    def line(self, offset: int = 0) -> int:
        return self.file.text.count("\n", 0, self.tag.start + offset) + 1

    def lock(self, name: str, filled: str | None) -> Lock | None:
        """Find the Jinja behind a value, which is `filled` on this card, or None if the element has none."""
        tag = self.start_tag
        value = written(tag, name)
        if value and value.computed:
            return Lock(self.file.path, self.line(value.start), tag[value.start : value.end])
        comes_from_elsewhere = filled is not None and (value is None or value.text != filled)
        if comes_from_elsewhere and (position := jinja_adding_values(tag)) is not None:
            return Lock(self.file.path, self.line(position), tag[position:].splitlines()[0].partition("}}")[0] + "}}")
        return None


class Rewrite(NamedTuple):
    """A change to the start tag of one element, or to those of the spans inside it."""

    source: str
    change: Callable[[str], str]
    of_spans: bool = False


class TracingProject(Project):
    """A project whose templates are read with a `data-source` on every element."""

    def __init__(self, deck: Deck, unsaved: Mapping[Path, str] = {}) -> None:
        super().__init__(deck.path, deck.project.allowed)
        self._unsaved = unsaved
        self._files: dict[str, SourceFile] = {}

    def read(self, path: Path) -> bytes:
        data = super().read(path)
        try:
            text = self._unsaved[path] if path in self._unsaved else data.decode()
        except UnicodeDecodeError:
            return data
        self._files[_file_id(path)], traced = _traced(path, text)
        return traced

    def source(self, source_id: str | None) -> SourceTag | None:
        file_id, _, number = (source_id or "").partition("-")
        file = self._files.get(file_id)
        return SourceTag(file, file.tags[int(number)]) if file else None

    def is_current(self) -> bool:
        return all(fingerprint(file.path) == file.hash for file in self._files.values())


def rewritten_file(file: SourceFile, rewrites: Iterable[Rewrite]) -> str:
    return _rewritten(file.text, [(file.id_of(tag), tag) for tag in file.tags], list(rewrites))


def rewritten_face(svg: str, rewrites: Iterable[Rewrite]) -> str:
    """Make the same changes to a filled-in template, which is quicker than compiling the changed file."""
    marker = f' {SOURCE}="'
    tags = [(svg[tag.start : tag.content_start].partition(marker)[2].partition('"')[0], tag) for tag in tags_in(svg)]
    return _rewritten(svg, tags, list(rewrites))


def _rewritten(text: str, tags: list[tuple[str, Tag]], rewrites: list[Rewrite]) -> str:
    changed: dict[Tag, str] = {}
    for rewrite in rewrites:
        for tag in (tag for source_id, tag in tags if source_id == rewrite.source):
            for each in tag.spans() if rewrite.of_spans else [tag]:
                changed[each] = rewrite.change(changed.get(each) or text[each.start : each.content_start])
    return spliced(text, [(tag.start, tag.content_start, new) for tag, new in changed.items()])


@lru_cache(32)
def _traced(path: Path, text: str) -> tuple[SourceFile, bytes]:
    file = SourceFile(path, text, tags_in(text), sha256(text.encode()))
    # Spans stay as they are, since Inkscape's line breaks are recognised by their attributes.
    marks = [
        (tag.name_end, tag.name_end, f' {SOURCE}="{file.id_of(tag)}"') for tag in file.tags if tag.name not in SPANS
    ]
    return file, spliced(text, marks).encode()


@lru_cache(256)
def _file_id(path: Path) -> str:
    return sha256(bytes(path))[:8]
