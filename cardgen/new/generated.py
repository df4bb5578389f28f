"""Make the files of a project from a spreadsheet: a deck, templates that fit its columns, and its pictures."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.deck.die import Die
from cardgen.deck.flags import with_flags
from cardgen.deck.ids import folded, given_ids, safe
from cardgen.deck.inference import Guess, is_typo, means_count
from cardgen.deck.model import RESERVED
from cardgen.diagnostics import Diagnostic, Place
from cardgen.new import roles
from cardgen.new.backs import link_backs
from cardgen.new.columns import COLOUR, Side, Use
from cardgen.new.deck_file import ComponentLines, deck_text
from cardgen.new.foreign_markup import guess_rewrites
from cardgen.new.guesses import TabGuess
from cardgen.new.labels import labelled_columns
from cardgen.new.looks import spec
from cardgen.new.looks.design import design
from cardgen.new.marks import replace_marks
from cardgen.new.picture_columns import take_pictures, unread_pictures
from cardgen.new.pictures import PictureFinder
from cardgen.new.sides import by_side
from cardgen.new.sources import Source
from cardgen.new.supplies import font_files, text_icons
from cardgen.new.tabs import Tab, guess_for, read_tabs
from cardgen.new.titles import title_column
from cardgen.project import Project
from cardgen.text import markup
from cardgen.text.library import FontLibrary

STARTER = Path(__file__).with_name("starter")
UNNAMED_TAB = re.compile(r"(?:Sheet|Table|Tabelle|Feuil|Feuille|Hoja|Planilha|Foglio|Blad|List|Лист|工作表)?[ \d]*")


class Choices(NamedTuple):
    """What the designer asked for."""

    slug: str
    die: Die
    typed_size: object
    style: str
    sheets: Sequence[str]
    uses: Mapping[str, Use]
    url: str = ""
    """The Google Sheet that the spreadsheet is a copy of."""


class Generated(NamedTuple):
    files: dict[str, bytes]
    tabs: list[TabGuess]
    notes: list[str]
    warnings: list[Diagnostic]


def project_for(sheet: Path, choices: Choices) -> Generated:
    tabs = read_tabs(sheet, choices.sheets, choices.uses)
    taken = _by_component_name([tab for tab in tabs if not tab.reason])
    sources = {key: tab.source for key, tab in taken.items() if tab.source}
    warnings = [each for source in sources.values() for each in source.warnings]
    warnings += unread_pictures(sheet)
    finder = PictureFinder(sheet)
    pictures = {key: take_pictures(source, finder, warnings) for key, source in sources.items()}
    _settle_fields(list(sources.values()))
    for source in sources.values():
        replace_marks(source)
        _rewrite_markup(source, finder)
    link_backs(sources)
    meanings = {key: _meanings(source) for key, source in sources.items()}

    name = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^-_ ]+", choices.slug))
    records = iter(with_flags([record for source in sources.values() for record in source.table.records]))
    components = []
    for key, source in sources.items():
        cards = [next(records) for _ in source.table.records]
        read = [*meanings[key].printed, *meanings[key].hints]
        front = labelled_columns([(column, role) for column, role in read if column.side is not Side.BACK], cards)
        back = labelled_columns([(column, role) for column, role in read if column.side is Side.BACK], cards)
        label = name if UNNAMED_TAB.fullmatch(taken[key].name) else taken[key].name
        names_backs = any(column.field == "back" and column.values for column in source.columns)
        components.append(spec.ComponentColumns(key, label, choices.die, front, pictures[key], back, names_backs))
    used = {icon: place for key in sources for icon, place in _icon_names(sources[key], meanings[key]).items()}
    icons = text_icons(used, finder, warnings)
    look = design(name, components, choices.style, FontLibrary(Project(sheet)), icons.missing)

    guesses = {
        key: guess_for(
            taken[key],
            meanings[key],
            {each.column.field: each.reason for each in look.left_off if each.component == key},
        )
        for key in sources
    }
    origin = {"from": sheet.name} | ({"url": choices.url} if choices.url else {})
    lines = [ComponentLines(key, look.templates[key], origin | sources[key].entry(), guesses[key]) for key in sources]
    left = [guess_for(tab, roles.Meanings([], []), {}) for tab in tabs if tab.reason]
    deck = deck_text(choices.slug, name, choices.typed_size, look.deck_lines, lines, left)
    files = finder.files | icons.files | dict(font_files(sheet)) | look.files
    files |= {sheet.name: sheet.read_bytes(), f"decks/{choices.slug}.yaml": deck.encode()}
    return Generated(files, [*guesses.values(), *left], look.notes, warnings)


def _by_component_name(tabs: list[Tab]) -> dict[str, Tab]:
    named: dict[str, Tab] = {}
    for tab in tabs:
        stem = (safe(tab.name.lower(), "") if len(tabs) > 1 else "") or "cards"
        names = (stem, *(f"{stem}-{number}" for number in range(2, len(tabs) + 2)))
        named[next(name for name in names if name not in named)] = tab
    return named


def _settle_fields(sources: list[Source]) -> None:
    """Leave the deck no doubt about a field: that ids clash, that it may be the count, or that it may be a typo."""
    ids = [folded(name) for name in given_ids([each for source in sources for each in source.table.records]) if name]
    fields = {*RESERVED, *(column.field for source in sources for column in source.columns)}
    for source in sources:
        for column in source.columns:
            if column.field == "id" and (len(set(ids)) < len(ids) or column.is_picture or column.mostly(COLOUR)):
                source.rename(column, "sheet_id")
            if column.field not in RESERVED and (
                means_count(column.field, column.values) is not Guess.NO
                or any(other != column.field and is_typo(column.field, other) for other in fields)
            ):
                source.declared.add(column.field)
        source.read()


def _rewrite_markup(source: Source, finder: PictureFinder) -> None:
    drawn = (spec.Role.PICTURE, spec.Role.QR_CODE)
    printed = [column for column, role in _meanings(source).printed if role not in drawn]
    numbers = [row.number for row in source.table.rows]
    source.keys["rewrite"] = guess_rewrites(printed, source.columns, numbers, lambda name: bool(finder.icon(name)))
    source.read()


def _meanings(source: Source) -> roles.Meanings:
    front, back = by_side([column for column in source.columns if column.field not in ("count", "back")])
    on_front = roles.meanings(front, source.title, source.count)
    on_back = roles.meanings(back, title_column(back))
    return roles.Meanings(on_front.printed + on_back.printed, on_front.unprinted + on_back.unprinted)


def _icon_names(source: Source, meanings: roles.Meanings) -> dict[str, Place]:
    cells = (
        (record, record.get(column.field, "")) for record in source.table.records for column, _ in meanings.printed
    )
    return {run.text: record.place for record, cell in cells for run in markup.parse(str(cell)) if run.icon}
