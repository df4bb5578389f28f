"""Load a face's scene, reading each piece of art once for all the faces that show it."""

import html
import re
from functools import cache, cached_property, lru_cache
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from cardgen.deck.die import Die
from cardgen.diagnostics import CardgenError, Place, error, nearest, shown, suggest
from cardgen.geometry import IDENTITY, Box
from cardgen.icons import library
from cardgen.icons.search import icon_for
from cardgen.inputs import Inputs, sha256
from cardgen.project import Project, split_fragment
from cardgen.scene.items import Drawing, Placed, bounds, leaves
from cardgen.scene.scene import Scene
from cardgen.svg import tinting
from cardgen.svg.context import Context
from cardgen.svg.data_uris import data_uri, decode_data_uri, png_uri
from cardgen.svg.document import SvgDocument
from cardgen.svg.exporter import Exporter
from cardgen.svg.fragments import keep_only
from cardgen.svg.placer import Art
from cardgen.svg.reader import SceneReader
from cardgen.svg.repeats import RepeatedElements
from cardgen.svg.state import ReaderState
from cardgen.svg.template_area import face_drawing, has_shape_of, template_area
from cardgen.svg.values import NeedsResvg, fit
from cardgen.template.face import Face
from cardgen.text.library import FontLibrary
from cardgen.text.shaping import TextError
from cardgen.text.vocabulary import Vocabulary

KEPT_ART, KEPT_BYTES = 24, 60_000_000
MAX_ART_DEPTH = 8
ICON_SUFFIXES = (".svg", ".png")
TYPO_LIKENESS = 0.74
"""A name that is this much like one of the project's own icons is a typo, even if the library has it."""
ICON_FACE_SHARE = 0.55
MAX_EMBEDDED_PIXELS = 3000
"""The longest side of a picture that is embedded for resvg."""
_library_icon = lru_cache(64)(library.name_at)
_STARTS_AS_XML = re.compile(rb"[\xef\xbb\xbf\xff\xfe\0\s]*<")


class SceneLoader:
    def __init__(self, project: Project, vocabulary: Vocabulary, lang: str, kept_art: int = KEPT_ART) -> None:
        self.project, self.vocabulary, self.lang = project, vocabulary, lang
        self.fonts = FontLibrary(project)
        self._load = lru_cache(kept_art)(self._read)
        self.bytes_read = self._bytes_dropped = 0
        """Of art, in all, and before the last time that the kept art was dropped."""
        self._place_of = cache(lambda template: Place(shown(template)))
        self._repeats = RepeatedElements(project)
        self._icon_paths: dict[str, tuple[Path, Inputs]] = {}

    @cached_property
    def icon_names(self) -> frozenset[str]:
        return frozenset(self.project.icon_file_names()).union(self.vocabulary.icons)

    def icon_path(self, name: str) -> Path:
        """Find what `{name}` means: the deck's icon, a file in an icon folder, or else one from the library."""
        if name not in self._icon_paths:
            with self.project.recording() as inputs:
                self._icon_paths[name] = self._find_icon(name), inputs
        path, inputs = self._icon_paths[name]
        self.project.depend(inputs)
        return path

    def _find_icon(self, name: str) -> Path:
        if name.startswith(library.PREFIX):
            return self.project.find(name)
        files = (folder / f"{name}{suffix}" for folder in self.project.icon_folders for suffix in ICON_SUFFIXES)
        existing = (file for file in files if self.project.contains(file) and self.project.watch(file))
        if path := self.vocabulary.icons.get(name) or next(existing, None):
            return path
        for folder in self.project.icon_folders:
            self.project.watch(folder)  # a new file may make this name look like a typo
        meant = icon_for(name)
        if meant and not nearest(name.lower(), [own.lower() for own in self.icon_names], cutoff=TYPO_LIKENESS):
            return library.path_of(meant)
        otherwise = f"Save it as art/icons/{name}.svg, or search the library with: cardgen icons WORD."
        hint = suggest(name, self.icon_names, f"{otherwise} To print the braces, type \\{{{name}}}.")
        if meant:
            hint += f" For the library's picture, type {{{library.PREFIX}{meant}}}."
        raise TextError(error("unknown-icon", f"There is no icon called '{name}'.", hint=hint), f"{{{name}}}")

    def document(self, face: Face) -> SvgDocument:
        return SvgDocument(self._svg_of(face), self._place_of(face.template))

    def scene(self, face: Face, document: SvgDocument | None = None) -> Scene:
        """Read a face, from its `document` if that has been parsed already."""
        if self.bytes_read - self._bytes_dropped > KEPT_BYTES:
            self._load.cache_clear()
            self._bytes_dropped = self.bytes_read
        document = document or self.document(face)
        view, size = document.boxes()
        area = template_area(view, size, face.die, document.place)
        state = ReaderState(document, ProjectResources(self, face.folders, face), is_template=True)
        items = SceneReader(state, self._repeats).read(Context({}, view.to(area), view), area)
        drawing, found = face_drawing(face.key, items, area, face.die), state.findings
        own = (each for each in found.preflight_items if each.kind == "picture" and each.about in face.own_pictures)
        drawing.own_art = [item.picture for each in own for item in leaves(each.items) if isinstance(item, Placed)]
        return Scene(drawing, found.preflight_items, found.problems)

    def _svg_of(self, face: Face) -> str:
        """Return a face's SVG. Write it here for a library icon, or for one element of a file."""
        if icon := _library_icon(face.template):
            return _icon_face(library.PREFIX + icon, face.die)
        if face.svg or not split_fragment(face.template)[1]:
            return face.svg
        href = html.escape(face.template.name)
        _, size, *_ = self.load(face.template, None, ProjectResources(self, face.folders, face))
        if not has_shape_of(size, face.die):
            return _icon_face(href, face.die)
        return f'<svg viewBox="0 0 {size.width} {size.height}"><image href="{href}" width="100%" height="100%"/></svg>'

    def load(self, source: Path | bytes, colour: str | None, resources: "ProjectResources", tint: bool = False) -> Art:
        """Read a picture, with `colour` as its `currentColor`. With `tint`, a black or white one takes it too."""
        if resources.depth > MAX_ART_DEPTH:
            message = f"Pictures are placed inside one another more than {MAX_ART_DEPTH} deep."
            raise CardgenError(error("too-large", message, hint="Check that no SVG places itself."))
        art, inputs = self._load(source, colour, resources.depth, tint and bool(colour))
        self.project.depend(inputs)
        if isinstance(art, CardgenError):
            raise CardgenError(*art.diagnostics)
        return art

    def _read(
        self, source: Path | bytes, colour: str | None, depth: int, tint: bool
    ) -> tuple[Art | CardgenError, Inputs]:
        folder = source.parent if isinstance(source, Path) else self.project.root
        source, fragment = split_fragment(source) if isinstance(source, Path) else (source, None)
        with self.project.recording() as inputs:
            try:
                data = self.project.read(source) if isinstance(source, Path) else source
                self.bytes_read += len(data)
                place = Place(shown(source) if isinstance(source, Path) else None)
                if not _STARTS_AS_XML.match(data):
                    return _bitmap(data, place, colour if tint else None), inputs
                resources = ProjectResources(self, (folder,), None, depth + 1)
                document, identity = SvgDocument(data, place), data + repr(fragment).encode()
                if fragment:
                    keep_only(document, fragment, lambda: _extent(document, resources))
                art = self._drawing(document, identity, colour, resources, inputs)
                if tint and tinting.applies(document, art.picture):
                    tinting.use_current_colour(document)
                    art = self._drawing(document, identity + b"tinted", colour, resources, inputs)
                return art, inputs
            except CardgenError as problem:
                return problem, inputs

    def _drawing(
        self, document: SvgDocument, identity: bytes, colour: str | None, resources: "ProjectResources", inputs: Inputs
    ) -> Art:
        view, size = document.boxes()
        try:
            matrix = fit(view, size, document.root.get("preserveAspectRatio"))
        except NeedsResvg:
            matrix = fit(view, size, None)
        context = Context({"color": colour} if colour else {}, matrix, view)
        state = ReaderState(document, resources, is_template=False)
        items = SceneReader(state).read(context, size)
        if state.findings.problems:
            raise CardgenError(
                *dict.fromkeys(found for problem in state.findings.problems for found in problem.diagnostics)
            )

        @cache
        def embedded() -> str:
            whole = Element("g", document.root.attrib)
            whole.extend(document.root)
            svg = Exporter(ReaderState(document, resources, is_template=False)).effect(whole, context, size).svg
            sized = svg.replace('preserveAspectRatio="none"', f'width="{size.width}" height="{size.height}"', 1)
            return data_uri("svg+xml", sized.encode())

        # The same source shows other pictures from another folder, or when its files have swapped their contents.
        key = sha256(identity + repr((colour, self.lang, resources.folders, sorted(inputs.items()))).encode())
        return Art(Drawing(key, items, size), size, embedded, state.counter.total)


class ProjectResources:
    """What one document can name: files beside it or in the project, icons and fonts."""

    def __init__(self, loader: SceneLoader, folders: tuple[Path, ...], face: Face | None, depth: int = 0) -> None:
        self._loader, self.folders = loader, folders
        self._typed_beside, self._embedded = (face.typed_beside, face.embedded) if face else ({}, {})
        self.fonts, self.lang, self.depth = loader.fonts, loader.lang, depth
        self.vocabulary = loader.vocabulary

    def folders_for(self, href: str) -> tuple[Path, ...]:
        """List the folders in which a picture is looked for first."""
        return (self._typed_beside[href], *self.folders) if href in self._typed_beside else self.folders

    def art(self, href: str, colour: str | None) -> Art:
        href = self._embedded.get(href, href)
        if href.startswith("data:"):
            return self._loader.load(decode_data_uri(href), colour, self)
        project = self._loader.project
        folders = self.folders_for(href)
        try:
            path = project.find_picture(href, *folders)
        except CardgenError:
            address = unquote(re.sub(r"^file://(?:/(?=[A-Za-z]:))?", "", href))  # as drawing programs write it
            if address == href:
                raise
            path = project.find_picture(address, *folders)
        return self._loader.load(path, colour, self)

    def icon(self, name: str, colour: str | None) -> Art:
        return self._loader.load(self._loader.icon_path(name), colour, self, tint=True)


def _icon_face(href: str, die: Die) -> str:
    """Write the SVG for a face that is just one icon: dark on white, in the middle."""
    width, height = die.with_bleed
    side = ICON_FACE_SHARE * min(die.size)
    box = f'x="{(width - side) / 2}" y="{(height - side) / 2}" width="{side}" height="{side}"'
    image = f'<image href="{href}" color="#222" {box}/>'
    return f'<svg viewBox="0 0 {width} {height}"><rect width="100%" height="100%" fill="#fff"/>{image}</svg>'


def _extent(document: SvgDocument, resources: ProjectResources) -> Box | None:
    """Measure what a document draws, in the units of its viewBox."""
    view, _ = document.boxes()
    items = SceneReader(ReaderState(document, resources, is_template=False)).read(Context({}, IDENTITY, view), view)
    return Box.around(map(bounds, items))


def _bitmap(data: bytes, place: Place, tint: str | None) -> Art:
    from cardgen.scene.bitmaps import Bitmap  # vector art does without Pillow

    bitmap = Bitmap(data, sha256(data), place)
    if tint and (png := tinting.tinted_png(bitmap, tint)):
        bitmap = Bitmap(png, sha256(png), place)

    @cache
    def embedded() -> str:
        shrink = min(1, MAX_EMBEDDED_PIXELS / max(bitmap.width, bitmap.height))
        size = (max(1, round(side * shrink)) for side in (bitmap.width, bitmap.height))
        return png_uri(bitmap.pixels(*size))

    return Art(bitmap, Box(0, 0, bitmap.width, bitmap.height), embedded)
