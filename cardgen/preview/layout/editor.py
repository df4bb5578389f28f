"""Carry out the page's edits to a card's layout, and fill in faces as they would be after a drag."""

import os
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.deck import Card, Deck
from cardgen.diagnostics import CardgenError, Place, shown
from cardgen.geometry import Box
from cardgen.icons import library
from cardgen.inputs import Inputs, sha256
from cardgen.preview.history import History
from cardgen.preview.images import ImageCache, ImageRequest, Snapshot
from cardgen.preview.layout import structure
from cardgen.preview.layout.additions import new_element
from cardgen.preview.layout.attributes import jinja_adding_values
from cardgen.preview.layout.deck_colours import DeckColour, recolour, with_markers
from cardgen.preview.layout.description import describe, file_name
from cardgen.preview.layout.elements import Drawn, ElementLister
from cardgen.preview.layout.markup import tags_in
from cardgen.preview.layout.placement import ElementPlacement
from cardgen.preview.layout.sources import Rewrite, SourceFile, TracingProject, rewritten_face, rewritten_file
from cardgen.preview.layout.styles import COLOURS, restyled, style_names, style_value
from cardgen.preview.layout.words import retyped
from cardgen.preview.refusal import Refused
from cardgen.svg.document import SvgDocument
from cardgen.svg.loader import ProjectResources
from cardgen.svg.state import ReaderState
from cardgen.svg.values import LARGEST
from cardgen.template.cache import CompiledTemplates
from cardgen.template.face import Face
from cardgen.template.templates import Templates

Edit = Mapping[str, Any]
"""An `action` on the `element` of a `card`'s front or `back`, with the `version` of the layout that the page shows."""


class FaceLayout(NamedTuple):
    card: Card
    template: Path
    root: Drawn
    elements: dict[str, Drawn]
    version: str
    """Changes with any file that the face is written in."""


class Editor:
    """Only one thread may use it at a time."""

    _project: TracingProject
    _templates: Templates

    def __init__(self, images: ImageCache, history: History) -> None:
        self._images, self._history, self._compiled = images, history, CompiledTemplates()
        self._snapshot: Snapshot | None = None
        self._layouts: dict[tuple[str, bool], FaceLayout] = {}
        self._faces: dict[tuple[str, Path], Face] = {}

    @property
    def inputs(self) -> Inputs:
        return self._project.inputs if self._snapshot else {}

    def describe(self, snapshot: Snapshot, card: str, back: bool) -> dict[str, Any]:
        layout, root = self._layout(snapshot, card, back), snapshot.deck.project.root
        colours = self._deck_colours(snapshot, layout)
        elements = [describe(drawn, root, colours.get(drawn.id, {})) for drawn in layout.elements.values()]
        return {"version": layout.version, "template": file_name(layout.template, root), "elements": elements}

    def face(self, snapshot: Snapshot, card: Card, template: Path, drag: Edit | None) -> Face:
        """Fill in a face from the files as they are now, with a drag that has not been saved yet."""
        self._follow(snapshot)
        if (card.id, template) not in self._faces:
            self._faces[card.id, template] = self._templates.face(card, template)
        face = self._faces[card.id, template]
        if drag is None:
            return face
        layout = self._layout_edited(snapshot, drag)
        svg = rewritten_face(face.svg, ElementPlacement(_element(layout, drag)).rewrites(_box(drag)))
        return face if svg == face.svg else replace(face, svg=svg, key=sha256(f"{face.key}{svg}".encode()))

    def apply(self, snapshot: Snapshot, edit: Edit) -> str | None:
        """Save an edit. Give the id of the element to select afterwards."""
        layout, action = self._layout_edited(snapshot, edit), edit["action"]
        if action == "add":
            return self._add(snapshot, layout, edit)
        drawn = _element(layout, edit)
        if action == "delete":
            return self._restructure(snapshot, layout, drawn.source.file, structure.deleted(drawn.source))
        if action in structure.ORDERS:
            return self._restructure(snapshot, layout, drawn.source.file, structure.reordered(drawn.source, action))
        if action == "place":
            self._rewrite(snapshot, ElementPlacement(drawn).rewrites(_box(edit)))
        elif action == "free":
            self._rewrite(snapshot, ElementPlacement(drawn).freed())
        elif action == "retype":
            file = drawn.source.file
            text = retyped(drawn, edit.get("run"), edit.get("words"))
            self._history.write(file.path, file.text.encode(), text.encode())
        elif action == "recolour":
            colours = self._deck_colours(snapshot, layout).get(drawn.id, {})
            if edit.get("name") not in colours:
                raise Refused("That colour no longer comes from the deck.")
            recolour(snapshot.deck, self._history, colours[edit["name"]], edit.get("value"))
        elif action == "style":
            self._rewrite(snapshot, restyled(drawn, edit.get("name", ""), edit.get("value")))
        else:
            raise Refused(f"There is no action called '{action}'.")
        return drawn.id

    def _follow(self, snapshot: Snapshot) -> None:
        """Start afresh after a save, even one that the watcher has not reported yet."""
        if snapshot is not self._snapshot or not self._project.is_current():
            self._project = TracingProject(snapshot.deck)
            self._templates = self._templates_of(snapshot.deck, self._project)
            self._snapshot, self._layouts, self._faces = snapshot, {}, {}

    def _templates_of(self, deck: Deck, project: TracingProject) -> Templates:
        templates = Templates(replace(deck, project=project))
        templates.sandbox.bytecode_cache = self._compiled
        return templates

    def _layout(self, snapshot: Snapshot, card_id: str, back: bool) -> FaceLayout:
        self._follow(snapshot)
        if (card_id, back) in self._layouts:
            return self._layouts[card_id, back]
        side = snapshot.side(ImageRequest(card_id, back, 0, False))
        if not side:
            raise Refused("This card has no back." if back else f"There is no card called '{card_id}'.")
        card, template = side
        if template.suffix.lower() != ".svg" or library.name_at(template):
            raise Refused(f"This side is the picture {template.name}, which has no parts to lay out.")
        found = self._elements(snapshot, self.face(snapshot, card, template, None), template)
        if not found:
            raise Refused(f"Jinja writes the whole of {template.name}, so it can only be changed by hand.")
        sources = [source for drawn in found for source in (drawn.source, drawn.region_source) if source]
        version = sha256(repr(sorted({source.file.hash for source in sources})).encode())
        layout = FaceLayout(card, template, found[0], {drawn.id: drawn for drawn in found[1:]}, version)
        return self._layouts.setdefault((card_id, back), layout)

    def _elements(self, snapshot: Snapshot, face: Face, template: Path) -> list[Drawn]:
        resources = ProjectResources(self._images.renderer(snapshot).loader, face.folders, face)
        state = ReaderState(SvgDocument(face.svg, Place(shown(template))), resources, is_template=True)
        return ElementLister(state, self._project).list(face.die)

    def _deck_colours(self, snapshot: Snapshot, layout: FaceLayout) -> dict[str, dict[str, DeckColour]]:
        """Find the colours that are written in the deck file, by element and then by style."""
        marked, by_marker = with_markers(snapshot.deck)
        if not by_marker:
            return {}
        try:
            face = self._templates_of(marked, self._project).face(layout.card, layout.template)
            elements = self._elements(snapshot, face, layout.template)
        except CardgenError:  # the template does more with a colour than paint with it
            return {}
        found: dict[str, dict[str, DeckColour]] = {}
        for drawn in elements:
            for name in set(COLOURS).intersection(style_names(drawn)):
                if source := by_marker.get(str(style_value(drawn, name))):
                    found.setdefault(drawn.id, {})[name] = source
        return found

    def _layout_edited(self, snapshot: Snapshot, edit: Edit) -> FaceLayout:
        layout = self._layout(snapshot, edit["card"], bool(edit["back"]))
        if layout.version != edit["version"]:
            raise Refused("The template was changed by another program, so this change was not saved. Try again.")
        return layout

    def _rewrite(self, snapshot: Snapshot, rewrites: list[Rewrite]) -> None:
        sources = [source for rewrite in rewrites if (source := self._project.source(rewrite.source))]
        if not sources:
            return
        file = sources[0].file
        if any(source.file is not file for source in sources):
            raise Refused("This text and its frame are written in different files. Change them by hand.")
        text = rewritten_file(file, rewrites)
        changed_tags = (source.start_tag for source in sources)
        if text.count("=") > file.text.count("=") and any(map(jinja_adding_values, changed_tags)):
            # Jinja may write the attribute that is being added, for some other card.
            sides = [side for card in snapshot.deck.cards for side in card.sides]
            self._require_readable(snapshot.deck, file, text, sides)
        self._history.write(file.path, file.text.encode(), text.encode())

    def _require_readable(self, deck: Deck, file: SourceFile, text: str, sides: list[tuple[Card, Path]]) -> None:
        """Refuse a file's new text if it breaks one of these faces."""
        changed = self._templates_of(deck, TracingProject(deck, {file.path: text}))
        for card, template in sides:
            if (problem := _problem(changed, card, template)) and not _problem(self._templates, card, template):
                raise Refused(f"That would break the template for '{card.title}', so it was not saved. {problem}")

    def _restructure(
        self, snapshot: Snapshot, layout: FaceLayout, file: SourceFile, new: structure.Restructured
    ) -> str | None:
        self._require_readable(snapshot.deck, file, new.text, [(layout.card, layout.template)])
        self._history.write(file.path, file.text.encode(), new.text.encode())
        if new.position is None:
            return None
        tags = (tag for tag in tags_in(new.text) if tag.start >= new.position)
        tag = next(tag for tag in tags if "defs" not in (tag.name, tag.parent and tag.parent.name))
        return f"{file.id_of(tag)}/1"

    def _add(self, snapshot: Snapshot, layout: FaceLayout, edit: Edit) -> str | None:
        """Add an element in front of the others, in the card's own template even if another file has the <svg>."""
        own = [drawn for drawn in layout.elements.values() if drawn.source.file.path == layout.template]
        outermost = [drawn for drawn in own if drawn.parent not in own]
        is_root_own = layout.root.source.file.path == layout.template
        if not is_root_own and not outermost:
            raise Refused(f"{layout.template.name} has no element of its own to add beside. Add one by hand first.")
        anchor = layout.root if is_root_own else outermost[-1]
        matrix, file = anchor.context.matrix if is_root_own else anchor.outer, anchor.source.file
        wanted = dict(edit)
        if "field" in edit and edit["field"] not in snapshot.deck.field_names:
            raise Refused(f"No card has a field '{edit['field']}'.")
        if "file" in edit:
            picture = snapshot.deck.project.find(edit["file"])
            wanted["href"] = Path(os.path.relpath(picture, file.path.parent.resolve())).as_posix()
        taken = file.text + self._faces[layout.card.id, layout.template].svg
        unused_id = next(name for number in count(1) if (name := f"frame-{number}") not in taken)
        markup = new_element(wanted, _box(edit).through(matrix.inverse), matrix.scales[1], unused_id)
        add = structure.appended if is_root_own else structure.inserted_after
        return self._restructure(snapshot, layout, file, add(anchor.source, markup))


def _problem(templates: Templates, card: Card, template: Path) -> str | None:
    try:
        SvgDocument(templates.face(card, template).svg, Place(shown(template)))
    except CardgenError as problem:
        return problem.diagnostics[0].message
    return None


def _element(layout: FaceLayout, edit: Edit) -> Drawn:
    if edit.get("element") not in layout.elements:
        raise Refused("That element is no longer on this card.")
    return layout.elements[edit["element"]]


def _box(edit: Edit) -> Box:
    sides = edit.get("box")
    if not isinstance(sides, list) or len(sides) != 4 or not all(isinstance(side, int | float) for side in sides):
        raise Refused("A position and a size must be numbers.")
    if not all(abs(side) < LARGEST / 10 for side in sides):
        raise Refused("That is too far from the card.")
    return Box(*sides)
