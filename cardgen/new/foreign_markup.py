"""Guess the `rewrite` rules that turn another program's markup, such as `%n` or `:coin:`, into cardgen's."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial

from cardgen.deck.ids import DEVICE
from cardgen.deck.inference import heading_words
from cardgen.deck.inference.answers import flags_in
from cardgen.deck.inference.words import unaccented
from cardgen.deck.model import TITLES
from cardgen.deck.sheets.rewriting import rewritten
from cardgen.icons import library
from cardgen.icons.search import icon_for
from cardgen.new.column_words import CREDITS, PARAMETERS
from cardgen.new.columns import AMOUNTS_BY_NAME, COUNTED_ICON, LIST_OF_WORDS, SheetColumn
from cardgen.new.latex import BREAK, latex_rules
from cardgen.svg.values import is_colour
from cardgen.text import html_tags, markup

Rule = tuple[str, str | dict[str, str]]
BREAKS = (r"\r\n", "[br]", "[BR]", "{br}", "<hr>", "<hr/>", "<hr />", "¶")
BARE_BAR = re.compile(r"\w \w+\|+[\w+-]+ |[.!]\|+\w")
"""A bar between two phrases, and not between the words of a list."""
DOUBLE_STOP = re.compile(r"\w\.\.[A-Z]")
DIVIDER = re.compile(r"(?<=[.!]) ?─+ ?(?=[A-Z])")
"""A drawn line between two sentences. Chinese uses the same sign as a dash."""
HIGHLIGHT = re.compile(r"#[^\s#](?:[^#\n]*[^\s#])?#")
OWN_NAME = re.compile(r"(?<!\S)(~|CARDNAME)(?![\w~]| ?\d)")
"""As designers of trading cards write a card's own name in its rules."""
LAYOUT_TAGS = ("center", "left", "right", "size", "align", "url", "a", "link", "nobr", "indent", "font", "span", "p")
TAG = re.compile(r"(?P<bracket>[<\[])(?P<name>[A-Za-z][\w-]*)(?P<setting>[ =][^<>\[\]\n]*)?(?P<end>[>\]])")
NAME = r"(?P<name>[^\W\d_][\w-]{0,29})"
COUNTED_LETTER = "[0-9X][A-Z]"
"""Such as `2G`, for two gold."""
CODED_NAME = re.compile("[a-z][A-Z][a-z]")
"""As in `DrawCard`, which no one writes for players to read."""
PHRASE = re.compile(r"(?:\S+ +){3}\S|(?:[\u3040-\u309f\u3400-\u9fff]\w*?){5}")
"""Four words, or five signs of Chinese or Japanese. Katakana are not counted, as one borrowed word takes many."""
STEM = r"(?P<name>[^\W_][\w-]*)"
PICTURE_TAGS = (
    rf"""<(?:img|image|icon|sprite)\b(?:[^<>]*?\b(?:src|name))? ?= ?["']?(?:[^<>"';]*[/\\])?{STEM}[^<>]*>""",
    rf"\[img[^\]]*\](?:[^\[\]]*/)?{STEM}[^\[\]/]*\[/img\]",
    rf"!\[[^\]]*\]\((?:[^()]*/)?{STEM}[^()/]*\)",
    rf"\\includegraphics(?:\[[^\]]*\])?\{{(?:[^{{}}]*/)?{STEM}[^{{}}/]*\}}",
    rf"\{{(?:[^{{}}\s]*/)?{STEM}\.(?i:png|svg|jpe?g)\}}",
    r"""<(i|span) class=["'][^"'<>]*?(?P<name>[a-z]\w*)["']> ?</\1>""",
)
COLON_ICON = rf"(?<![^\W\d]):{NAME}:(?![/\\])"
PLACEHOLDERS = (
    rf"\{{\{{ ?(?:icon[_:-])?{NAME}(?::\w+)? ?\}}\}}",
    rf"\[\[{NAME}\]\]",
    rf"[$@#][{{\[]{NAME}[}}\]]",
    rf"[\[{{](?:[a-z]+|ICON):{NAME}[\]}}]",
    COLON_ICON,
    rf"(?<![^\W\d])(?P<sign>[%#]){NAME}(?P=sign)(?![^\W\d])",
)
"""These are never ordinary writing."""
BRACKETED = (
    rf"(?<![\[@$#])(?!(?<=[a-z\]])\[[ijk]\])\[{NAME}\](?!\()",
    rf"<{NAME} ?/?>",
    rf"<(?P<name>{COUNTED_LETTER})>",
    rf"(?<![^\W\d])[@$]{NAME}(?![\w-]*\.[a-z])",
    r"\\(?P<name>[A-Z])\b",
)
"""These may be, as in `[Action] Draw a card`."""


def guess_rewrites(
    printed: Sequence[SheetColumn],
    columns: Sequence[SheetColumn],
    row_numbers: Sequence[int],
    has_picture: Callable[[str], bool],
) -> dict[str, str | dict[str, str]]:
    """List the rules that the printed columns need, in the order to apply them."""
    rules: dict[str, str | dict[str, str]] = {}
    cells = list(dict.fromkeys(text for column in printed for text in column.texts))
    finders: tuple[Callable[[str], Iterator[Rule]], ...] = (
        _picture_tags,
        _escapes,
        latex_rules,
        _paired_tags,
        _highlights,
        _quoted_gains,
        _lists,
        _amounts_by_name,
        _counted_icons,
        _counted_files,
        _keywords_in_braces,
        _double_angle_brackets,
        _icons_in_parentheses,
        partial(_own_name, columns=columns),
        partial(_other_rows, columns=columns, row_numbers=row_numbers),
        partial(_placeholders, columns=columns),
        partial(_quoted_numbers, columns=columns),
        partial(_bracketed, has_picture=cache(has_picture), handles=_handles(printed)),
        partial(_arrows, has_picture=has_picture),
        _underscores,
        _phrases_in_braces,
        _unusable_icons,
        _unknown_colours,
    )
    for finder in finders:
        if found := dict(finder("\n".join(cells))):
            cells = [rewritten(cell, found, {}) for cell in cells]
            rules |= found
    return rules


def _picture_tags(text: str) -> Iterator[Rule]:
    return ((tag[0], _icon(tag)) for pattern in PICTURE_TAGS for tag in re.finditer(pattern, text))


def _icon(found: re.Match[str]) -> str:
    return f"{{{found['name']}}}"


def _escapes(text: str) -> Iterator[Rule]:
    """Read the signs that card programs have for what is hard to type in a cell."""
    if re.search(r"(?<!\d)%n(?!\w*%(?!n))|%n(?![a-z])", text):
        is_in_a_word = re.search(r"\d%n[a-z]", text)  # such as 100%natural
        endings = sorted(set(re.findall(r"%n([^a-z\n])", text))) if is_in_a_word else [""]
        yield from ((f"%n{ending}", BREAK + ending) for ending in endings)
    for code in re.findall(r"\\(\d{2,3})\\", text):  # nanDECK
        yield f"\\{code}\\", BREAK if int(code) < 32 else bytes([int(code) % 256]).decode("cp1252", "ignore")
    for typed, sign in ((r"\q", '"'), (r"\c", ",")):  # CardMaker
        if re.search(re.escape(typed) + "(?![A-Za-z{])", text):
            yield typed, sign
    yield from ((f"\\{quote}", quote) for quote in "'\"" if re.search(rf"\w\\{quote}(?:[st]\b|\W|$)", text))
    yield from ((typed, BREAK) for typed in BREAKS if typed in text)
    yield from ((line, BREAK) for line in sorted(set(DIVIDER.findall(text)), reverse=True))
    yield from ((typed, "") for typed in ("_x000D_", "_x000d_") if typed in text)  # Excel's code for a return
    yield from ((typed, BREAK) for typed in _own_line_breaks(text))
    if re.search(r"^\{\}$", text, re.MULTILINE):
        yield "{}", ""
    if len(DOUBLE_STOP.findall(text)) > 4 and "..." not in text:
        yield "..", f".{BREAK}"
    if len(re.findall(r"[.!] \| [^\W\d]", text)) > 1:
        yield " | ", BREAK
    if len(slashes := re.findall(r"[.,!]( ?//? ?)[^\W\d]", text)) > 1 and text.count(slashes[0]) == len(slashes):
        yield slashes[0], BREAK
    if len(BARE_BAR.findall(text)) > 2:
        yield from ((bars, BREAK) for bars in ("||", "|") if bars in text)
    if "<center>" in text and "</center>" not in text:
        yield "<center>", ""
    if "<p>" in text and "</p>" not in text:
        yield "<p>", BREAK
    if len(re.findall(r"[^\W\d]~[^\W\d]", text)) > 1:
        yield "~", "\xa0"


def _own_line_breaks(text: str) -> Iterator[str]:
    r"""Find codes such as `\d` that join sentences as `\n` does, and so are not the start of a LaTeX command."""
    for typed in sorted(set(re.findall(r"\\[a-mo-z]", text))) if r"\n" in text else ():
        next_words = re.findall(rf"(?<=\S){re.escape(typed)}([A-Z][a-z]*)", text)
        if len(set(next_words)) > 2 and not re.search(rf"(?<!\S){re.escape(typed)}|{re.escape(typed)}[a-z]", text):
            yield typed
    if _has_typed_returns(text):
        yield r"\r"


def _has_typed_returns(text: str) -> bool:
    r"""Tell `\r` between two lines from the start of a LaTeX command, such as `\red` or `\rightarrow`."""
    between_sentences = re.findall(r"[.!?]\\r[A-Z]", text)
    after_a_space = re.findall(r"\s\\r[a-z]", text)
    has_a_command = re.search(r"[{$]\\r|\\r(?:ightarrow|[a-z]+\{)", text)
    return len(between_sentences) > len(after_a_space) and not has_a_command


def _paired_tags(text: str) -> Iterator[Rule]:
    """Turn BBCode into HTML. A tag of the designer's own, such as <keyword>, marks words that stand out."""
    for tag in _each_once(TAG.finditer(text)):
        name, closing = tag["name"].lower(), f"{tag['bracket']}/{tag['name']}{tag['end']}"
        if closing not in text or re.fullmatch(html_tags.TAG, tag[0]) or re.fullmatch(html_tags.BREAK, tag[0]):
            continue
        if name in LAYOUT_TAGS:
            yield from ((tag[0], ""), (closing, ""))
        elif re.fullmatch(html_tags.TAG, as_html := f"<{tag[0][1:-1]}>"):
            yield from ((tag[0], as_html), (closing, f"</{name}>"))
        else:
            yield from ((tag[0], "<b>"), (closing, "</b>"))


def _highlights(text: str) -> Iterator[Rule]:
    """Read `#draw two#` as bold, where number signs enclose phrases as well as single words."""
    phrases = [found for found in HIGHLIGHT.findall(text) if " " in found]
    if len(phrases) > 2 + 10 * HIGHLIGHT.sub("", text).count("#"):
        yield "#...#", "<b>...</b>"


def _quoted_gains(text: str) -> Iterator[Rule]:
    """Drop the quotes that keep a spreadsheet from taking a cell such as `+2 coins` for a formula."""
    if 0 < len(re.findall(r'^"\+[^"\n]*"$', text, re.MULTILINE)) == text.count('"+'):
        yield '"+..."', "+..."


def _lists(text: str) -> Iterator[Rule]:
    lists = "\n".join(line for line in text.split("\n") if LIST_OF_WORDS.fullmatch(line))
    separator = BREAK if re.search(r"\w \w+ \w", lists) else ", "
    yield from ((typed, separator) for typed in sorted(set(re.findall(r"""["'] ?, ?["']""", lists))))
    yield from ((typed, "") for typed in ('["', '"]', "['", "']", "[]") if typed in lists)


def _amounts_by_name(text: str) -> Iterator[Rule]:
    """Read `{"wood": 2, "ore": 1}` as 2 wood, 1 ore."""
    for cell in filter(AMOUNTS_BY_NAME.fullmatch, text.split("\n")):
        yield cell, ", ".join(f"{number} {name}" for name, number in re.findall(r"(\w+)\W+?(-?[0-9]+)", cell))


def _counted_icons(text: str) -> Iterator[Rule]:
    """Read `{Gold:2}` as two gold, and `{Dice:Miss}` as an icon of that name."""
    yield from ((found[0], f"{found['number']} {_icon(found)}") for found in COUNTED_ICON.finditer(text))
    for found in re.finditer(r"\{([A-Z][a-z]+):([A-Za-z]+)\}", text):
        yield found[0], f"{{{found[1]} {found[2]}}}"


def _keywords_in_braces(text: str) -> Iterator[Rule]:
    """Read `{skill:Second wind}` as a keyword."""
    return ((found[0], f"<b>{found[1]}</b>") for found in re.finditer(r"\{[a-z]+:(\w+ [^{}:\n]{1,60})\}", text))


def _counted_files(text: str) -> Iterator[Rule]:
    """Read `gold.svg:2` as two gold."""
    uses = _each_once(re.finditer(rf"(?<![\w/.-]){STEM}\.(?:png|svg):(?P<number>[0-9]+)", text))
    for found in sorted(uses, key=lambda found: -len(found[0])):  # as `a.svg:1` is part of `tea.svg:12`
        yield found[0], f"{found['number']} {_icon(found)}"


def _double_angle_brackets(text: str) -> Iterator[Rule]:
    """Read `<<Range 2>>` as a keyword. With spaces inside, these are quotation marks."""
    for found in re.finditer(r"<<([A-Z][\w +-]{0,38}\w)>>", text):
        yield found[0], f"<b>{found[1]}</b>"


def _icons_in_parentheses(text: str) -> Iterator[Rule]:
    """Read `(food)(food)` as icons. Where there are such runs, so is `(left_arrow)`, or a word alone on a line."""
    runs = re.findall(r"(?:\((?:[a-z]\w+|[^\W_]+_\w+)\)){2,}", text)
    if len(runs) > 1:
        runs += re.findall(r"^\([a-z]\w+\)$|\([^\W_]+_\w+\)", text, re.MULTILINE)
        yield from ((f"({name})", f"{{{name}}}") for name in sorted(set(re.findall(r"\w+", "".join(runs)))))


def _own_name(text: str, columns: Sequence[SheetColumn]) -> Iterator[Rule]:
    title = next((column for column in columns if column.field in TITLES and column.filled_share == 1), None)
    for typed in dict.fromkeys(uses := OWN_NAME.findall(text)):
        is_in_a_sentence = re.search(rf"[a-z] {typed}|{typed}(?:'s)? [a-z]", text)
        if title and is_in_a_sentence and 1 < uses.count(typed) == text.count(typed):
            yield typed, {"column": title.field}


def _other_rows(text: str, columns: Sequence[SheetColumn], row_numbers: Sequence[int]) -> Iterator[Rule]:
    """Fill in what is quoted from another row of the sheet, as in `{{ name #7 }}`."""
    for found in re.finditer(rf"\{{\{{ ?{NAME} #(?P<row>\d{{1,5}}) ?\}}\}}", text):
        if (column := _named_column(found, columns)) and (row := int(found["row"])) in row_numbers:
            yield found[0], str(column.cells[row_numbers.index(row)])


def _placeholders(text: str, columns: Sequence[SheetColumn]) -> Iterator[Rule]:
    """Make each an icon, unless it quotes another cell of its row, as in `Deal {{ damage }} damage`."""
    for pattern in PLACEHOLDERS:
        for found in _each_once(re.finditer(pattern, text)):
            column = None if found[0][0] == ":" else _quoted_column(found, columns)
            yield found[0], {"column": column.field} if column else _icon(found)
    if re.search(COLON_ICON, text):  # Then one that touches a word, as in `gold:coin:`, is an icon too.
        yield from ((found[0], _icon(found)) for found in re.finditer(r"(?<=[a-z]):(?P<name>[a-z]+):(?![\w/])", text))
        yield from ((found[0], found[1]) for found in re.finditer(r":([$€£¥]):", text))
    for found in _each_once(re.finditer(rf"(?<![{{$@#])\{{{NAME}\}}", text)):
        may_be_icon = icon_for(found["name"]) and f"{found[0]} {found['name']}".lower() not in text.lower()
        if not may_be_icon and (column := _quoted_column(found, columns)):
            yield found[0], {"column": column.field}


def _quoted_numbers(text: str, columns: Sequence[SheetColumn]) -> Iterator[Rule]:
    """Fill in `Deal [VAL] damage` from a column `Value`, and `Deal {0} damage` from `Arg0`.

    `[Attack]` may as well be a keyword, so most of the cards that have such a number must quote it.
    """
    for found in _each_once(re.finditer(rf"\[{NAME}\]|\{{(?P<place>[0-9])\}}", text)):
        if found["place"]:
            named = [each for each in columns if each.words[1:] == [found["place"]] and each.says(PARAMETERS)]
        else:
            name = "".join(heading_words(found["name"]))
            named = [each for each in columns if "".join(each.words) == name]
            named = named or [each for each in columns if len(name) > 2 and "".join(each.words).startswith(name)]
        if len(named) != 1 or not named[0].is_number or not _may_quote(found, named[0], columns):
            continue
        having = {row for row, cell in enumerate(named[0].cells) if cell not in ("", 0)}
        is_usual = bool(found["place"]) or 2 * len(_rows_with(found[0], columns) & having) > len(having)
        is_a_label = f"{found[0]}:" in text
        if is_usual and not is_a_label:
            yield found[0], {"column": named[0].field}


def _each_once(matches: Iterator[re.Match[str]]) -> Iterable[re.Match[str]]:
    return {match[0]: match for match in matches}.values()


def _named_column(found: re.Match[str], columns: Sequence[SheetColumn]) -> SheetColumn | None:
    name = unaccented(found["name"].lower()).replace("_", "")
    return next((column for column in columns if "".join(column.words) == name), None)


def _quoted_column(found: re.Match[str], columns: Sequence[SheetColumn]) -> SheetColumn | None:
    """Find the column that a placeholder names, if it holds plain values that the placeholder may stand for."""
    named = _named_column(found, columns)
    is_plain = (
        named and not (named.is_picture or flags_in(named.values)) and not re.search(r"[{\\<]", "".join(named.texts))
    )
    return named if named and is_plain and _may_quote(found, named, columns) else None


def _may_quote(found: re.Match[str], named: SheetColumn, columns: Sequence[SheetColumn]) -> bool:
    """Tell whether each row that uses a placeholder fills this column, and none counts it as it would an icon."""
    is_counted = re.search(r"\d ?" + re.escape(found[0]), found.string)
    return not is_counted and all(named.cells[row] != "" for row in _rows_with(found[0], columns))


def _rows_with(text: str, columns: Sequence[SheetColumn]) -> set[int]:
    return {row for column in columns for row, cell in enumerate(column.cells) if text in str(cell)}


def _handles(columns: Sequence[SheetColumn]) -> set[str]:
    """List the names such as `@inkwell` by which artists are credited."""
    credits = (text for column in columns if column.says(CREDITS) for text in column.texts)
    return {handle for text in credits for handle in re.findall(r"@[\w-]+", text)}


def _bracketed(text: str, has_picture: Callable[[str], bool], handles: set[str]) -> Iterator[Rule]:
    """Take a word for an icon if the designer has its picture, or it is written as one: counted, or ever in lower case.

    Any other word in angle brackets is a keyword.
    """
    taken: set[str] = set()
    for pattern in BRACKETED:
        uses = [use for use in re.finditer(pattern, text) if not re.fullmatch(html_tags.TAG, use[0])]
        uses = [use for use in uses if not re.fullmatch(html_tags.BREAK, use[0]) and use[0] not in handles]
        if _are_spellings(uses, has_picture):
            continue
        icons = {}
        in_lower_case = {use[0] for use in uses if use["name"].islower()}
        for use in sorted(uses, key=lambda use: -len(use[0])):
            is_in_a_run = re.search(r"[\]>]$", _before(use)) or text[use.end() : use.end() + 1] == use[0][0]
            is_counted = _follows_a_number(use) or is_in_a_run or re.fullmatch(COUNTED_LETTER, use["name"])
            is_ever_lower = use[0].lower() in in_lower_case and len(use["name"]) > 1
            is_like_an_icon = len(uses) > 1 and (is_counted or is_ever_lower or CODED_NAME.search(use["name"]))
            # `$M` and `\M` are two things, so the second stays as it is typed.
            if (is_like_an_icon or has_picture(use["name"])) and (use["name"] not in taken or len(use["name"]) > 1):
                icons[use[0]] = _icon(use)
        keywords = (use for use in uses if use[0][0] == "<" and use[0].isascii() and len(use["name"]) > 2)
        taken.update(use["name"] for use in uses if use[0] in icons)
        yield from ({use[0]: f"<b>{use['name'].replace('_', ' ')}</b>" for use in keywords} | icons).items()


def _are_spellings(uses: Sequence[re.Match[str]], has_picture: Callable[[str], bool]) -> bool:
    """Tell words such as `$uper` from icons: none follows a number, or is the name of a picture."""
    return all(
        use[0][0] == "$" and not _follows_a_number(use) and not (icon_for(use["name"]) or has_picture(use["name"]))
        for use in uses
    )


def _follows_a_number(use: re.Match[str]) -> bool:
    return bool(re.search(r"\d ?$", _before(use)))


def _before(use: re.Match[str]) -> str:
    return use.string[max(0, use.start() - 2) : use.start()]


def _arrows(text: str, has_picture: Callable[[str], bool]) -> Iterator[Rule]:
    """Read `{arrow}` as a sign where it always leads to a number or an icon. The library's is an archer's."""
    leading = re.findall(r"(?<=[\w}]) ?\{arrow\} ?(?=[+-]?\d|\{(?!arrow\}))", text)
    if 0 < len(leading) == text.count("{arrow}") and not has_picture("arrow"):
        yield "{arrow}", "→"


def _underscores(text: str) -> Iterator[Rule]:
    """Read Markdown's `_italic_` and `__bold__`. A blank to fill in, such as `____`, stays."""
    for found in re.finditer(r"(?<![\w{])(__?)([^\W_](?:[^_\n]*[^_\s])?)\1(?!\w)", text):
        tag = "i" if found[1] == "_" else "b"
        yield found[0], f"<{tag}>{found[2]}</{tag}>"


def _phrases_in_braces(text: str) -> Iterator[Rule]:
    """Keep a phrase as text, where it would be read as the name of an icon."""
    phrases = filter(PHRASE.search, re.findall(r"(?<![{\\])\{([\w +-]+)\}", text))
    return ((f"{{{phrase}}}", f"\\{{{phrase}\\}}") for phrase in phrases)


def _unusable_icons(text: str) -> Iterator[Rule]:
    """Rename the icons that could have no file: on Windows and macOS, `{Ore}` and `{ore}` would share one."""
    spellings: dict[str, str] = {}
    for name in sorted(markup.icon_names(text)):
        bare = name.removeprefix(library.PREFIX)
        if bare != name and bare.lower() in library.names():
            continue
        if DEVICE.fullmatch(bare):
            yield f"{{{name}}}", f"<b>{bare}</b>"
        elif (spelling := spellings.setdefault(bare.casefold(), bare)) != name:
            yield f"{{{name}}}", f"{{{spelling}}}"


def _unknown_colours(text: str) -> Iterator[Rule]:
    """Drop the colours that only the other program knows, as they would stop a build."""
    for tag in _each_once(re.finditer(html_tags.TAG, text)):
        if (typed := dict(html_tags.css_of(tag)).get("fill")) and not is_colour(typed):
            yield tag[0], f"<{tag['tag']}>"
