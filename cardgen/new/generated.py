"""A spreadsheet in, the files of a project out: a deck, templates that fit its columns, and its pictures and icons."""

import json
import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardgen.deck import Record
from cardgen.deck.die import Die
from cardgen.deck.sheets import CardTable, card_sheets, read_table
from cardgen.deck.sizes import MM, Size
from cardgen.diagnostics import Diagnostic, warning
from cardgen.geometry import Box
from cardgen.new.columns import back_field, cast, columns_of, is_prose, title_field
from cardgen.new.layout import lay_out
from cardgen.new.supplies import Supplies, in_art, may_be_cropped
from cardgen.project import Project
from cardgen.text import markup

STARTER = Path(__file__).with_name("starter")
COLOURS = ("#2f7d6b", "#5b4b9e", "#c4552d", "#2a6f97", "#a83a5e", "#b98318", "#5d7a2a", "#556070")


class Source(NamedTuple):
    """One `from` of the deck."""

    sheet: str | None
    columns: dict[str, str]
    table: CardTable


def project_for(sheet: Path, slug: str, size: Size, typed_size: object, problems: list[Diagnostic]) -> dict[str, bytes]:
    sources, title = _sources(sheet)
    columns = columns_of(source.table for source in sources)
    roles = cast(columns, title, size)
    at = lay_out(size, roles)
    kinds = (kind for kind in roles.kinds if not kind.is_flag and 1 < len(set(kind.values)) <= len(COLOURS))
    coloured_by = None if roles.colour else next(kinds, None)
    colours = dict(zip(dict.fromkeys(map(str, coloured_by.values if coloured_by else ())), COLOURS, strict=False))
    name = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^-_ ]+", slug))
    values = {"slug": slug, "name": name, "size": typed_size, "file": sheet.name, "sources": sources, "roles": roles}
    values |= {"at": at, "millimetres": [side / MM for side in Die(size).with_bleed]}
    values |= {"coloured_by": coloured_by, "colours": colours, "colour": COLOURS[3], "is_prose": is_prose}
    supplies = Supplies(sheet)
    pictures = dict(supplies.pictures(columns))
    if roles.picture and at.picture:
        names = [in_art(str(value)) for value in roles.picture.values]
        cropped = all(may_be_cropped(pictures[name], at.picture) for name in pictures.keys() & names)
        values |= {"sample": names[0], "cropped": cropped}
    printed = [
        each for each in (roles.title, *roles.kinds, *roles.texts, *roles.badges, roles.corner, roles.back) if each
    ]
    text = name + "".join(str(words) for column in printed for words in (column.label, *column.values))
    values["fonts"] = ", ".join(supplies.families(text, problems))

    files = {sheet.name: sheet.read_bytes(), f"decks/{slug}.yaml": _filled("deck.yaml", values)}
    files |= {f"templates/{name}": _filled(name, values) for name in ("card.svg", "back.svg")}
    icons = _icons(sources, [column.field for column in printed], supplies, problems)
    return pictures | dict(icons) | dict(supplies.fonts()) | files


def _sources(path: Path) -> tuple[list[Source], str]:
    """Each sheet of cards, with its titles in one field; and that field. Validation tells of faults in the cells."""
    project, sources, title = Project(path), list[Source](), "title"
    for sheet in card_sheets(project, path) or [""]:
        options = {"sheet": sheet} if sheet else {}
        table = read_table(project, path, [], Record(options))
        own = title_field(table)
        title = "name" if own == "name" and not sources else title
        columns = back_field(table) | ({own: title} if own and own != title else {})
        table = read_table(project, path, [], Record({**options, "columns": Record(columns)}))
        sources.append(Source(sheet, columns, table))
    return sources, title


def _icons(
    sources: list[Source], fields: list[str], supplies: Supplies, problems: list[Diagnostic]
) -> Iterator[tuple[str, bytes]]:
    rows = (row for source in sources for row in source.table.records)
    places = {
        run.text: row.place for row in rows for key in fields for run in markup.parse(str(row.get(key, ""))) if run.icon
    }
    for (name, place), colour in zip(places.items(), cycle(COLOURS)):
        if found := supplies.icon(name):
            yield f"art/icons/{name}{found.suffix}", found.read_bytes()
        else:
            yield f"art/icons/{name}.svg", _filled("icon.svg", {"letter": name[0].upper(), "colour": colour})
            message = f"There is no picture for {{{name}}}, so a lettered disc stands in for it."
            problems.append(warning("stand-in-icon", message, place, hint=f"Replace art/icons/{name}.svg."))


def _filled(name: str, values: dict[str, Any]) -> bytes:
    """A starter file. Its own blanks are in square brackets, so that the braces in it are left for the cards."""
    blanks = ("[%", "%]", "[[", "]]", "[#", "#]")
    environment = Environment(
        *blanks,
        loader=FileSystemLoader(STARTER),
        undefined=StrictUndefined,
        autoescape=name.endswith(".svg"),
        finalize=lambda value: f"{round(value, 2):g}" if isinstance(value, float) else value,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)
    return environment.get_template(name).render(values, Box=Box).encode()
