"""Fill in a rulebook's Markdown file, in the same sandbox as card templates.

What `{{ }}` prints is kept aside, with a numbered placeholder in its place, so that a card's text is never read as
Markdown. Each line is tagged with where it was typed, since loops and conditions move lines about.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from copy import copy
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from jinja2.ext import Extension, LoopControlExtension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from cardgen.deck import Card
from cardgen.deck.contents import main_deck
from cardgen.diagnostics import NOWHERE, CardgenError, Diagnostic, Place, error, shown
from cardgen.render.job import Job
from cardgen.rules.families import rgb
from cardgen.rules.filters import check_field, items_of, select
from cardgen.rules.trees import Tree
from cardgen.rules.treeview import find_tree
from cardgen.targets.rulebook.widths import Width, read_width
from cardgen.targets.shared.font_fallback import families_on
from cardgen.targets.shared.sample_hand import varied_hand
from cardgen.template.cache import CompiledTemplates
from cardgen.template.face import TYPED_BREAK, Face
from cardgen.template.fields import Fields
from cardgen.template.sandbox import Sandbox

# Unicode sets U+FDD0 to U+FDEF aside for a program's own use.
PLACEHOLDER = re.compile("\ufdd0([0-9]+)\ufdd1")
_ORIGIN = re.compile("\ufdd2(.*?):([0-9]+)\ufdd3")
_STYLED = "\ufdd4"
_RESERVED = re.compile("[\ufdd0-\ufdd4]")
_COMMENT = re.compile(r"(?<![\\`])<!--.*?-->", re.DOTALL)
FUNCTIONS = (
    "style",
    "cards",
    "count",
    "contents",
    "fronts",
    "backs",
    "tree",
    "playable",
    "page_break",
    "table_of_contents",
)
Levels = tuple[int, ...]
"""Red, green and blue, from 0 to 255."""


class CardPicture(NamedTuple):
    face: Face
    corner_radius: float
    scale: float = 1
    """How large it is shown, compared with the game's usual cards."""
    width: Width | None = None


class Command(NamedTuple):
    """Something that stands between paragraphs."""

    kind: Literal["page-break", "contents"]


class TreePicture(NamedTuple):
    tree: Tree
    labels: dict[str, str]
    colour: Levels | None
    played: tuple[str, ...]
    playable: tuple[str, ...]


Insert = str | CardPicture | TreePicture | Command


class Theme(NamedTuple):
    colour: Levels = (36, 90, 130)
    font: str = "Nunito"
    heading_font: str = "Lilita One"
    tagline: str = ""
    cover: tuple[CardPicture, ...] = ()
    place: Place = NOWHERE


class RulebookSource(NamedTuple):
    path: Path
    text: str
    origins: list[Place]
    """For each line of the text."""
    inserts: list[Insert]
    """What each placeholder in the text stands for, by its number."""
    theme: Theme
    card_fonts: list[str]
    about: dict[str, str]
    """The deck's name, description, author, version and credits."""

    @property
    def faces(self) -> list[Face]:
        shown = (*self.theme.cover, *self.inserts)
        return list(dict.fromkeys(insert.face for insert in shown if isinstance(insert, CardPicture)))


def fill(job: Job, compiled: CompiledTemplates | None = None) -> RulebookSource:
    """Fill in the deck's rulebook. Raise CardgenError if it has none, or if it has a problem."""
    deck = job.whole
    if "rulebook" not in deck.settings:
        hint = "Write the rules in Markdown, and add a line such as 'rulebook: rules.md' to the deck."
        raise CardgenError(error("no-rulebook", "This deck has no rulebook.", deck.settings.place, hint=hint))
    path = deck.project.find(deck.settings["rulebook"], deck.path.parent, place=deck.settings.place_of("rulebook"))
    functions, templates = RulebookFunctions(job), copy(job.templates)
    templates.sandbox = sandbox = Sandbox(deck.project)
    sandbox.bytecode_cache = compiled
    printed = sandbox.finalize
    assert printed
    sandbox.finalize = lambda value: functions.protect(printed(value))
    sandbox.trim_blocks = sandbox.lstrip_blocks = True
    sandbox.extensions = {kind.identifier: kind(sandbox) for kind in (_Origins, LoopControlExtension)}
    sandbox.globals |= {name: getattr(functions, name) for name in FUNCTIONS}
    try:
        lines = _COMMENT.sub("", templates.fill(path, {})).split("\n")
    except CardgenError as problem:
        raise CardgenError(*(each if each.card else _reworded(each) for each in problem.diagnostics)) from None
    origins, theme = [Place(shown(path), 1)], functions.theme
    for line in lines:
        origin = _ORIGIN.search(line)
        origins.append(Place(origin[1], int(origin[2])) if origin else origins[-1])
        theme = theme._replace(place=origins[-1]) if _STYLED in line else theme
    if not theme.cover:
        theme = theme._replace(cover=functions.hand(varied_hand(main_deck(deck), 5)))
    about = {key: deck.settings.get(key, "") for key in ("description", "author", "version")}
    about["credits"] = str(job.templates.deck_fields["credits"])
    text = _ORIGIN.sub("", "\n".join(lines)).replace(_STYLED, "")
    fonts = families_on(face for card in deck.cards for face in (job.front(card), job.back(card)) if face)
    return RulebookSource(path, text, origins[1:], functions.inserts, theme, fonts, about | {"name": deck.name})


class RulebookFunctions:
    """The functions that a rulebook can call."""

    def __init__(self, job: Job) -> None:
        self._job, self._deck = job, job.templates.deck_fields
        self._fields = {card["id"]: card for card in self._deck["cards"]}
        self._cards = {card.id: card for card in job.whole.cards}
        self._back_cards = {card.id: card for card in job.whole.back_cards}
        self._usual_size = max(main_deck(job.whole).cards[0].die.size)
        self.inserts: list[Insert] = []
        self.theme = Theme()
        self._fitting = cache(partial(select, job.whole))

    def protect(self, value: Any) -> Any:
        """Swap printed text for a placeholder, so that it is not read as Markdown."""
        if isinstance(value, Markup) or not isinstance(value, str) or not value:
            return value
        return self._placeholder_for(value.replace(TYPED_BREAK, "\n").strip("\n"))

    def style(
        self, color: str = "", font: str = "", heading_font: str = "", tagline: str = "", cover: str = ""
    ) -> Markup:
        faces = self.hand(self._select(cover)[:7]) if cover else ()
        old = self.theme
        self.theme = Theme(
            colour=rgb(color) if color else old.colour,
            font=str(font or old.font),
            heading_font=str(heading_font or old.heading_font),
            tagline=str(tagline or old.tagline),
            cover=faces or old.cover,
        )
        return Markup(_STYLED)

    def hand(self, cards: list[Card]) -> tuple[CardPicture, ...]:
        return tuple(self._picture(self._job.front(card), card) for card in cards)

    def page_break(self) -> Markup:
        return self._on_its_own(Command("page-break"))

    def table_of_contents(self) -> Markup:
        return self._on_its_own(Command("contents"))

    def cards(self, which: Any = "") -> list[Fields]:
        return [self._fields[card.id] for card in self._select(which)]

    def count(self, which: Any = "") -> int:
        return sum(card.count for card in self._select(which))

    def contents(self, by: str = "", which: Any = "") -> Markup:
        deck = self._job.whole
        if by:
            check_field(deck, by, NOWHERE)
        has_components = len(deck.components) + len(deck.stock) > 1
        by_component = (
            "component" not in deck.field_names if by == "component" else has_components and not (by or which)
        )
        counts: Counter[str] = Counter()
        for card in self._select(which):
            counts[card.component.title if by_component else _listed_as(card, by)] += card.count
        for stock in deck.stock if by_component and not which else ():
            name = stock.title if "name" in stock.settings else f"{stock.title} ({stock.color} {stock.part})"
            counts[name] += stock.count
        return Markup("\n".join(f"- **{count} ×** {self.protect(name)}" for name, count in counts.items()))

    def fronts(self, which: Any = "", width: Any = "") -> Markup:
        names, known = _split_names(which), self._cards | self._back_cards
        by_id = names and all(name in known for name in names)
        cards = [known[name] for name in dict.fromkeys(names)] if by_id else self._select(which)
        return Markup(
            "".join(self._placeholder_for(self._picture(self._job.front(card), card, width)) for card in cards)
        )

    def backs(self, which: Any = "", width: Any = "") -> Markup:
        cards = {back: card for card in self._select(which) if (back := self._job.back(card))}
        if not cards:
            raise CardgenError(error("no-match", "None of these cards has a back.", hint="Show their fronts instead."))
        return Markup("".join(self._placeholder_for(self._picture(back, card, width)) for back, card in cards.items()))

    def tree(self, family: str, played: Any = None) -> Markup:
        tree, played_members = self._tree_and_played(family, played or "")
        colour = self._deck["families"][family].get("color")
        playable = tree.playable(played_members) if played is not None else ()
        return self._placeholder_for(
            TreePicture(tree, self._labels(family), colour and rgb(colour), played_members, tuple(playable))
        )

    def playable(self, family: str, played: Any = "") -> list[str]:
        tree, played_members = self._tree_and_played(family, played)
        return [self._labels(family)[member] for member in tree.playable(played_members)]

    def _placeholder_for(self, content: Insert) -> Markup:
        self.inserts.append(content)
        return Markup(f"\ufdd0{len(self.inserts) - 1}\ufdd1")

    def _on_its_own(self, command: Command) -> Markup:
        return Markup(f"\n\n{self._placeholder_for(command)}\n\n")

    def _picture(self, face: Face, card: Card, width: Any = "") -> CardPicture:
        """Show a larger piece larger, but less than in proportion, so that a token can still be made out."""
        scale = math.sqrt(max(card.die.size) / self._usual_size)
        return CardPicture(face, card.component.corner_radius, scale, None if width == "" else read_width(width))

    def _select(self, which: Any) -> list[Card]:
        """Find cards by id, in the order given, or by a filter, in the deck's order."""
        words = _split_names(which)
        if all(word in self._cards for word in words):
            return [self._cards[word] for word in dict.fromkeys(words) or self._cards]
        return self._fitting(",".join(words))

    def _tree_and_played(self, family: str, played: Any) -> tuple[Tree, tuple[str, ...]]:
        members = _split_names(played)
        return find_tree(self._job.whole, family, list(members)), members

    def _labels(self, family: str) -> dict[str, str]:
        members = self._deck["members"]
        return {
            member: str((members.get(member) or {}).get("relation") or member.replace("-", " ").capitalize())
            for member in self._deck["trees"][family].places
        }


class _Origins(Extension):
    """A Jinja extension that ends each typed line with its file and number."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        file, last = shown(stream.filename or ""), 1
        for token in stream:
            last = token.lineno
            if token.type == "data":
                *lines, rest = _RESERVED.sub("", token.value).split("\n")
                marked = "".join(f"{line}\ufdd2{file}:{last + n}\ufdd3\n" for n, line in enumerate(lines))
                token, last = Token(last, "data", marked + rest), last + len(lines)
            yield token
        yield Token(last, "data", f"\ufdd2{file}:{last}\ufdd3")


def _reworded(found: Diagnostic) -> Diagnostic:
    """Reword a problem for a rulebook. The sandbox's advice is meant for cards and SVG."""
    hint = str(found.hint).replace("plain SVG", "plain text")
    if "`card`" in hint or "this card" in hint:
        hint = f"A rulebook sees `deck`, and the functions {', '.join(FUNCTIONS)}."
    return found._replace(
        message=found.message.replace("template", "rulebook").replace("RulebookFunctions.", ""), hint=hint
    )


def _listed_as(card: Card, field: str) -> str:
    """Give a card's value in a field, even a 0 or a no, or else its title."""
    return ", ".join(map(str, items_of(card.fields.get(field, "")))) or card.title


def _split_names(listed: Any) -> tuple[str, ...]:
    parts = listed if isinstance(listed, list | tuple) else str(listed).split(",")
    return tuple(filter(None, (str(part).strip() for part in parts)))
