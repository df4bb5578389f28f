"""Draw the front and the back of each component, and write the part of the deck that they read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cardgen.deck.ids import safe
from cardgen.deck.inference import heading_words, vocabulary
from cardgen.geometry import Box
from cardgen.new.looks import choices, colours
from cardgen.new.looks.back import lay_out_back
from cardgen.new.looks.content import IN_THE_TEXT_BOX, LABELLED, TYPE_SEPARATOR, Content
from cardgen.new.looks.continuation import TextPart, continued_on_the_back
from cardgen.new.looks.fields import CUT_MARK, Field, literal, lookup, quoted
from cardgen.new.looks.fitting import Front, fit_front
from cardgen.new.looks.layout import Planner
from cardgen.new.looks.lettering import BOLD, ITALIC, LABEL, Lettering
from cardgen.new.looks.page import TemplatePage, inset, square_in
from cardgen.new.looks.ranks import with_rank_in_the_corner
from cardgen.new.looks.spec import Column, ComponentColumns, Design, LeftOff, Role, TemplateNames
from cardgen.new.looks.stand_ins import stand_in_icons
from cardgen.new.looks.styles import LOOKS
from cardgen.text.library import FontLibrary
from cardgen.wording import listed

NOT_TEXT = (Role.PICTURE, Role.COLOUR, Role.SUBJECT, Role.GROUP, Role.QR_CODE)
IN_THE_WINDOW = (Role.PICTURE, Role.EMOJI)
NUMBERS = vocabulary.STAT | vocabulary.COST
MANY_STATS = 5
"""With more than this, a number that is 0 on most cards is printed only on the others."""
ONE_COLUMN = (Role.TITLE, Role.COST, Role.PICTURE, Role.COLOUR, Role.BACK_TEXT)
VARS = """\
# The colors and icons that the templates use. To find another icon, run: cardgen icons WORD
vars:"""


def design(
    game_name: str,
    components: Sequence[ComponentColumns],
    style: str,
    fonts: FontLibrary,
    missing_icons: Sequence[str] = (),
) -> Design:
    lettering = Lettering(fonts, "\n".join((game_name, *_all_text(components))))
    columns = (column for each in components for column in (*each.columns, *each.back_columns))
    titles = (Field(column, column.role) for column in columns if column.role is Role.TITLE)
    title_face = lettering.matching(LOOKS[style].title, "".join(cell for title in titles for cell in title.cells))
    look = LOOKS[style]._replace(title=lettering.usable(title_face))
    result = Design(dict(stand_in_icons(missing_icons, lettering)), _template_names(components), "", [], [])
    lines = [VARS]
    own_colours = colours.colours_for(component.name for component in components)

    def lay_out(component: ComponentColumns, key: str, template: str) -> dict[str, Any]:
        """Fit one side's columns, and give what its drawing reads. `key` names its part of `vars`."""
        planner = Planner(TemplatePage(component.die), look, lettering)
        content = with_rank_in_the_corner(_content(component, lettering, result.left_off))
        is_back_used = component.names_backs or component.back_columns or content.all(Role.BACK_TEXT, Role.QR_CODE)
        front = fit_front(replace(content, fields=tuple(_on_the_front(content))), planner, not is_back_used)
        label = lettering.printable(component.label) if len(components) > 1 else ""
        back = lay_out_back(planner, game_name, label, content.one(Role.BACK_TEXT))
        qr_code = None if component.back_columns else content.one(Role.QR_CODE)
        printed = [*front.content.fields, *filter(None, [back.words, qr_code])]
        printed += content.all(Role.COLOUR, Role.SUBJECT, Role.GROUP, *(IN_THE_WINDOW if front.layout.window else ()))
        kept = replace(front.content, fields=tuple(printed))
        chosen = choices.choose(component, kept, own_colours[component.name], game_name)
        lines.extend(choices.deck_lines(key, chosen))
        if rest := continued_on_the_back(front.content, planner):
            lines.extend(choices.letters_lines(rest))
            result.notes.extend(_notes_on_the_back(rest, kept))
        result.left_off.extend(LeftOff(component.name, each, "does not fit") for each in _unfitted(content, kept))
        result.notes.extend(_notes(kept, front, template))

        window = front.layout.window
        values = {"planner": planner, "page": planner.page, "content": kept, "front": front, "back": back}
        values |= {"chosen": chosen, "key": key, "back_label": label, "style": style, "rest": rest}
        values |= {"unprintable": sorted(lettering.missing & set(game_name))}
        return values | {"fills": bool(window and choices.may_fill(component.pictures, window))}

    def draw(template: str, drawing: str, values: dict[str, object]) -> None:
        result.files[f"templates/{template}"] = _environment().get_template(drawing).render(values).encode()

    for component in components:
        names = result.templates[component.name]
        values = lay_out(component, component.name, names.front)
        draw(names.front, "front.svg", values)
        if component.back_columns:
            other_side = component._replace(columns=component.back_columns)
            draw(names.back, "second_face.svg", lay_out(other_side, Path(names.back).stem, names.back))
        elif rest := values["rest"]:
            draw(names.back, "continued_back.svg", values | _back_with(rest, values["content"], values["planner"]))
        else:
            draw(names.back, "back.svg", values)
    if lettering.added:
        families = " and ".join(lettering.added)
        result.notes.append(f"Some letters are set in {families}. Any other computer needs that in art/fonts/.")
    return result._replace(deck_lines="\n".join(lines) + "\n")


def _back_with(rest: TextPart, front: Content, planner: Planner) -> dict[str, object]:
    """Lay out a back that has the card's title and the rest of its text."""
    content = replace(front, fields=(rest.title, rest, *front.all(*NOT_TEXT)))
    layout = planner.lay_out(content, range(content.cards), with_window=False)
    return {"content": content, "front": Front(content, layout)}


def _template_names(components: Sequence[ComponentColumns]) -> dict[str, TemplateNames]:
    """Name each component's files. One called `events-back` must not overwrite the back of `events`."""
    if len(components) == 1:
        return {components[0].name: TemplateNames("card.svg", "back.svg")}
    fronts = {component.name: safe(component.name, "-_") or "card" for component in components}
    taken, names = set(fronts.values()), {}
    for name, front in fronts.items():
        numbered = (f"{front}-back-{number}" for number in count(2))
        back = next(stem for stem in chain([f"{front}-back"], numbered) if stem not in taken)
        taken.add(back)
        names[name] = TemplateNames(f"{front}.svg", f"{back}.svg")
    return names


def _all_text(components: Sequence[ComponentColumns]) -> Iterator[str]:
    for component in components:
        yield component.label
        for column in (*component.columns, *component.back_columns):
            if column.role not in NOT_TEXT:
                yield from (column.label, *Field(column, column.role).cells)


def _content(component: ComponentColumns, lettering: Lettering, left_off: list[LeftOff]) -> Content:
    """Gather the columns that can be printed at all."""
    fields: list[Field] = []

    def leave_off(column: Column, reason: str) -> None:
        left_off.append(LeftOff(component.name, column, reason))

    stats = [column for column in component.columns if column.role is Role.STAT]
    by_colour = [column for column in stats if colours.is_a_colour_name(column.label)]
    has_many_stats = len(stats) > MANY_STATS
    for column in component.columns:
        field = Field(column._replace(label=lettering.printable(column.label)), column.role)
        is_in_a_table = column.label.isdigit()  # such as what each face of a die gives
        # The amounts of each colour are one cost, and are all shown in one way.
        alike = by_colour if any(column is each for each in by_colour) else [column]
        is_usually_zero = column.role is Role.STAT and _are_usually_zero(alike)
        is_a_mark = set(field.cells) - {""} == {"0", "1"} and NUMBERS.isdisjoint(heading_words(column.label))
        if (has_many_stats or is_a_mark) and is_usually_zero and not is_in_a_table:
            field = replace(field, hides_zero=True)
        missing = set() if column.role in NOT_TEXT else lettering.missing & set("".join(field.texts))
        if not any(field.cells):
            leave_off(column, "is empty")
        elif field.hides_zero and not any(field.texts):
            leave_off(column, "is 0 on every card")
        elif column.role in ONE_COLUMN and any(each.role is column.role for each in fields):
            leave_off(column, f"is a second {column.role.value.replace('_', ' ')}")
        elif column.role is not Role.TITLE and _is_mostly(missing, field):
            leave_off(column, f"has letters that no font on this computer has, such as {min(missing)}")
        else:
            fields.append(replace(field, unprintable="".join(sorted(missing))))
    cards = max((len(column.values) for column in component.columns), default=0)
    return Content(tuple(fields), cards, bool(component.pictures), lettering.usable(ITALIC))


def _are_usually_zero(columns: Sequence[Column]) -> bool:
    cells = [cell for column in columns for cell in Field(column, column.role).cells]
    return 2 * cells.count("0") > len(cells)


def _is_mostly(letters: set[str], field: Field) -> bool:
    text = "".join("".join(field.texts).split())
    return 2 * sum(letter in letters for letter in text) > len(text)


def _on_the_front(content: Content) -> Iterator[Field]:
    return (field for field in content.fields if field.role not in (*NOT_TEXT, Role.EMOJI, Role.BACK_TEXT))


def _unfitted(content: Content, kept: Content) -> Iterator[Column]:
    for field in content.fields:
        if not any(field.column is each.column for each in kept.fields):
            yield from (field.column, *(field.column.joined or ())[1:])


def _notes(content: Content, front: Front, template: str) -> Iterator[str]:
    if front.crowded and content.has_art:
        crowded = [card for card in range(content.cards) if content.letters(card) >= front.crowded_from]
        yield f"There is so much text on {_named(crowded, content)} that the picture is left off."
    if fields := content.partly_printed:
        lacking = [card for card in range(content.cards) if any(content.lacks(field, card) for field in fields)]
        columns = ", ".join(field.column.label or field.column.field for field in fields)
        yield (
            f"There is so much text on {_named(lacking, content)} that some of these are left off there: {columns}. "
            "Shorten the text, or choose a larger size."
        )
    for field in content.fields:
        column = field.column.label or field.column.field
        if field.is_cut and field.role not in NOT_TEXT:
            cut = [card for card, cell in enumerate(field.cells) if len(cell) > field.limit]
            yield (
                f"{column} is too long on {_named(cut, content)}, "
                f"so it ends with '{CUT_MARK}' there. "
                f"Shorten it to {field.limit} letters, or make room in templates/{template}."
            )
        if field.unprintable:
            letters = listed(f"U+{ord(letter):04X}" for letter in field.unprintable)
            yield f"{column} has letters that no font has ({letters}), so each prints as a question mark."


def _notes_on_the_back(rest: TextPart, content: Content) -> Iterator[str]:
    column = rest.column.label or rest.column.field
    continued = [card for card, text in enumerate(rest.texts) if text]
    yield (
        f"{column} continues on the back of {_named(continued, content)}, so players can tell those from behind. "
        "To keep all backs alike, shorten the text or choose a larger size."
    )
    if cut := [card for card, text in enumerate(rest.texts) if text.endswith(CUT_MARK)]:
        yield f"{column} is too long even for both sides of {_named(cut, content)}, so it ends with '{CUT_MARK}' there."


def _named(cards: list[int], content: Content, most: int = 5) -> str:
    title = content.one(Role.TITLE)
    names = [f"'{title.cells[card][:30]}'" if title else f"card {card + 1}" for card in cards[:most]]
    return ", ".join(names) + (f" and {len(cards) - most} more" if len(cards) > most else "")


def _with_suffixed_ids(drawing: Markup, suffix: str) -> Markup:
    """Keep a drawing's ids apart from those of another in the same file."""
    return Markup(re.sub(r'( id="|url\(#)[^")]+', lambda start: start[0] + suffix, drawing))


@cache
def _environment() -> Environment:
    """Set Jinja up for the drawings. Their blanks are in square brackets, which leaves the braces for the cards."""
    environment = Environment(
        *("[%", "%]", "[[", "]]", "[#", "#]"),
        loader=FileSystemLoader(Path(__file__).with_name("drawings")),
        undefined=StrictUndefined,
        autoescape=True,
        finalize=lambda value: f"{round(value, 1):g}" if isinstance(value, float) else value,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"literal": literal, "quoted": quoted, "with_suffixed_ids": _with_suffixed_ids}
    environment.globals |= {"Box": Box, "Role": Role, "inset": inset, "square_in": square_in, "lookup": lookup}
    environment.globals |= {"BOLD": BOLD, "LABEL": LABEL, "SEPARATOR": TYPE_SEPARATOR, "TEXTS": IN_THE_TEXT_BOX}
    environment.globals |= {"LABELLED": LABELLED, "CUT_MARK": CUT_MARK}
    return environment
