"""Parse a rulebook's Markdown into blocks, read its pictures, and find a font for every letter."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardgen.deck import Deck
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error
from cardgen.inputs import Inputs
from cardgen.targets.rulebook.source import PLACEHOLDER, CardPicture, Command, RulebookSource, TreePicture
from cardgen.targets.rulebook.widths import AFTER_PICTURE, Width, read_width
from cardgen.targets.shared.font_fallback import FontFallback
from cardgen.text.breaks import graphemes
from cardgen.text.markup import Run
from cardgen.text.vocabulary import Vocabulary

if TYPE_CHECKING:
    from cardgen.svg.loader import ProjectResources
    from cardgen.svg.placer import Art

TEXT_COLOUR = "#26202e"
Runs = tuple[Run, ...]


class Illustration(NamedTuple):
    art: "Art"
    width: Width | None = None


Figure = CardPicture | TreePicture | Illustration


class MarkdownBlock(NamedTuple):
    kind: str
    """As in HTML: h1 to h6, p, hr, blockquote, ul, ol, li, table, tr, th or td. Or the kind of a `Command`."""
    words: Runs = ()
    pictures: tuple[Figure, ...] = ()
    children: "tuple[MarkdownBlock, ...]" = ()
    detail: str = ""
    """A list item's number, or a cell's alignment."""


class Rulebook(NamedTuple):
    source: RulebookSource
    lang: str
    title: Runs
    description: Runs
    tagline: Runs
    blocks: tuple[MarkdownBlock, ...]
    small_print: Runs
    fallback: FontFallback
    """The text's font, then those that have the letters it lacks."""
    icons: Mapping[str, "Art"]
    inputs: Inputs


def read(source: RulebookSource, deck: Deck, vocabulary: Vocabulary) -> Rulebook:
    """Parse the rulebook. Raise CardgenError with every problem."""
    reader, theme, about = _MarkdownReader(source, deck, vocabulary), source.theme, source.about
    markdown = MarkdownIt("js-default").disable(["strikethrough", "text_join"])
    markdown.normalizeLink = str  # type: ignore[method-assign,assignment]
    with deck.project.recording() as inputs:
        for family in (theme.font, theme.heading_font):
            with reader.collecting():
                reader.fallback.fonts.require(family)
        if reader.problems:
            raise CardgenError(*reader.problems)
        tagline = reader.checked(reader.vocabulary.parse(theme.tagline, keywords=False))
        blocks = reader.blocks(SyntaxTreeNode(markdown.parse(source.text)))

        def setting(key: str) -> Runs:
            reader.place = deck.settings.place_of(key)
            return reader.checked(reader.vocabulary.parse(about[key].strip(), keywords=False))

        top_headings = [number for number, block in enumerate(blocks) if block.kind == "h1"]
        if top_headings == [0] and not blocks[0].pictures:
            title, blocks = blocks[0].words, blocks[1:]
        else:
            title = setting("name")
        small_print: Runs = ()
        printed = [source.inserts[int(number)] for number in PLACEHOLDER.findall(source.text)]
        for key in ("credits", "author", "version"):
            if about[key].strip() not in printed and (line := setting(key)):
                small_print += (Run("\n"), *line) if small_print else line
        description = setting("description")
        reader.checked([Run("0123456789.•")])  # for page numbers and lists
    if reader.problems:
        raise CardgenError(*dict.fromkeys(reader.problems))
    return Rulebook(
        source, deck.lang, title, description, tagline, blocks, small_print, reader.fallback, reader.icons, inputs
    )


class _MarkdownReader:
    def __init__(self, source: RulebookSource, deck: Deck, vocabulary: Vocabulary) -> None:
        self._source, self._deck, self.vocabulary = source, deck, vocabulary
        self._resources: ProjectResources | None = None
        self._lines, self._line = source.text.split("\n"), 0
        self.place: Place = source.theme.place
        self.fallback = FontFallback(deck.project, source.theme.font, source.card_fonts)
        self.icons: dict[str, Art] = {}
        self.problems: list[Diagnostic] = []

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except CardgenError as problem:
            for found in problem.diagnostics:
                elsewhere = f" (In {found.file}.)" if found.file else ""
                self.problems.append(
                    found._replace(message=found.message + elsewhere, file=self.place.file, line=self.place.line)
                )

    def blocks(self, parent: SyntaxTreeNode) -> tuple[MarkdownBlock, ...]:
        return tuple(block for node in parent.children for block in self._block(node))

    def checked(self, runs: list[Run]) -> Runs:
        for run in runs:
            with self.collecting():
                if run.icon:
                    self.icons[run.text] = self._verified(self._art().icon(run.text, TEXT_COLOUR))
                else:
                    self._find_fonts(run)
        return tuple(run._replace(text=run.text.replace("\t", " ")) for run in runs)

    def _block(self, node: SyntaxTreeNode) -> Iterator[MarkdownBlock]:
        if node.map:
            self._go_to(node.map[0])
        if node.tag == "tr":
            self._count_cells(len(node.children))
        if node.tag in ("thead", "tbody"):
            yield from self.blocks(node)
        elif node.tag == "code":
            self._go_to(self._line + (node.type == "fence"))
            typed = self.checked([Run(self._as_typed(node.content).rstrip("\n"))])
            yield MarkdownBlock("blockquote", children=(MarkdownBlock("p", typed),))
        elif node.tag in ("ul", "ol"):
            items = enumerate(self.blocks(node), int(node.attrs.get("start", 1)))
            marked = (item._replace(detail=f"{number}." if node.tag == "ol" else "•") for number, item in items)
            yield MarkdownBlock(node.tag, children=tuple(marked))
        elif command := self._command(node):
            yield MarkdownBlock(command.kind)
        elif node.children and node.children[0].type == "inline":
            parts = list(self._inline(node.children[0], Run("")))
            words = [part for part in parts if isinstance(part, Run)]
            while words and not words[0].icon and not words[0].text.strip():
                del words[0]
            if words:
                words[0] = words[0]._replace(text=words[0].text.lstrip())
            pictures = tuple(part for part in parts if not isinstance(part, Run))
            alignment = str(node.attrs.get("style", "")).removeprefix("text-align:")
            yield MarkdownBlock(node.tag, tuple(words), pictures, detail=alignment)
        else:
            yield MarkdownBlock(node.tag, children=self.blocks(node))

    def _command(self, node: SyntaxTreeNode) -> Command | None:
        alone = PLACEHOLDER.fullmatch(node.children[0].content) if node.type == "paragraph" else None
        insert = self._source.inserts[int(alone[1])] if alone else None
        return insert if isinstance(insert, Command) else None

    def _count_cells(self, columns: int) -> None:
        """Report a row with too many cells, which Markdown would silently drop."""
        row = self._lines[self._line].lstrip("> \t").removeprefix("|")
        if any(cell.strip() for cell in re.split(r"(?<!\\)\|", row)[columns:]):
            message, hint = f"This row has more cells than the table's {columns}.", "To print a | itself, type \\|."
            self.problems.append(error("ragged-table", message, self.place, hint=hint))

    def _inline(self, parent: SyntaxTreeNode, style: Run) -> Iterator[Run | Figure]:
        for node in parent.children:
            if node.type in ("softbreak", "hardbreak"):
                self._go_to(self._line + 1)
                yield style._replace(text=" " if node.type == "softbreak" else "\n")
            elif node.type == "text":
                sizes_picture = node.previous_sibling and node.previous_sibling.type == "image"
                width = AFTER_PICTURE.match(node.content) if sizes_picture else None
                yield from self._text(node.content[width.end() :] if width else node.content, style)
            elif node.type == "image":
                with self.collecting():
                    yield self._illustration(node)
            elif node.type in ("strong", "em", "link"):
                bold, italic = style.bold or node.type == "strong", style.italic or node.type == "em"
                yield from self._inline(node, Run("", bold, italic))
                address = str(node.attrs.get("href", "#"))
                is_shown = node.markup == "autolink" or [child.content for child in node.children] == [address]
                if not is_shown and not address.startswith("#"):
                    yield from self.checked([style._replace(text=f" ({self._as_typed(address)})")])
            else:
                yield from self.checked([style._replace(text=self._as_typed(node.content))])

    def _illustration(self, node: SyntaxTreeNode) -> Illustration:
        art = self._verified(self._art().art(self._as_typed(str(node.attrs["src"])), TEXT_COLOUR))
        after = node.next_sibling
        width = AFTER_PICTURE.match(after.content) if after and after.type == "text" else None
        return Illustration(art, read_width(self._as_typed(width[1])) if width else None)

    def _text(self, text: str, style: Run) -> Iterator[Run | Figure]:
        for number, part in enumerate(PLACEHOLDER.split(text)):
            content = self._source.inserts[int(part)] if number % 2 else part.replace("*", r"\*")
            if isinstance(content, str):
                runs = self.vocabulary.parse(content)
                styled = [run._replace(bold=run.bold or style.bold, italic=run.italic or style.italic) for run in runs]
                yield from self.checked(styled)
                continue
            if isinstance(content, TreePicture):
                self.checked([Run(label, bold=True) for label in content.labels.values()])
            if not isinstance(content, Command):
                yield content

    def _as_typed(self, text: str) -> str:
        def typed(insert: re.Match[str]) -> str:
            return content if isinstance(content := self._source.inserts[int(insert[1])], str) else ""

        return PLACEHOLDER.sub(typed, text)

    def _go_to(self, line: int) -> None:
        self._line, self.place = line, self._source.origins[min(line, len(self._source.origins) - 1)]

    def _find_fonts(self, run: Run) -> None:
        def is_covered(letter: str) -> bool:
            return letter in "\n\t" or self.fallback.covers(letter, run.bold, run.italic)

        for grapheme in dict.fromkeys(run.text if run.text.isascii() else graphemes(run.text)):
            letter = next((part for part in grapheme if not is_covered(part)), None)
            if letter is None or self.fallback.fonts.sign_font(grapheme):
                continue
            name = unicodedata.name(letter, "no name").lower()
            message = f"None of the game's fonts has the letter '{letter}' (U+{ord(letter):04X}, {name})."
            family = self.fallback.fonts.family_with(letter)
            hint = f"Put a font that has it{f', such as {family},' if family else ''} in art/fonts/, or use an icon."
            self.problems.append(error("missing-letter", message, self.place, hint=hint))

    def _art(self) -> "ProjectResources":
        from cardgen.svg.loader import ProjectResources, SceneLoader

        if not self._resources:
            loader = SceneLoader(self._deck.project, self.vocabulary, self._deck.lang)
            self._resources = ProjectResources(loader, (self._source.path.parent, self._deck.path.parent), None)
        return self._resources

    def _verified(self, art: "Art") -> "Art":
        from cardgen.scene.bitmaps import Bitmap

        if isinstance(art.picture, Bitmap):
            art.picture.verify()
        return art
