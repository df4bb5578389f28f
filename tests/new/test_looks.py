"""The templates that `new` draws: they build for any text, and print what a player needs."""

import csv
import io
import random
import re
from pathlib import Path

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from kit import opened, picture, problems, words, write

import cardgen
from cardgen.deck.die import Die
from cardgen.deck.sizes import INCH, SIZES, Size
from cardgen.icons import library
from cardgen.new.looks.choices import EMBLEMS, SPEECH
from cardgen.new.looks.design import design
from cardgen.new.looks.spec import STYLES, Column, ComponentColumns, Role
from cardgen.project import Project
from cardgen.text.library import FontLibrary

pytestmark = pytest.mark.usefixtures("folder")
POKER = Die(SIZES["poker"])
DIES = [Die(size) for each in SIZES.values() for size in (each, Size(each.height, each.width))]
DIES += [Die.regular(shape, width * INCH) for shape in ("circle", "hex", "triangle") for width in (1, 2, 3.5)]
SHEET = {
    "Title": (Role.TITLE, ["Ember Dragon", "Frost Ring"]),
    "Type": (Role.TYPE, ["Creature", "Spell"]),
    "Mana": (Role.COST, [6, 0]),
    "Victory points": (Role.STAT, [5, ""]),
    "Unique": (Role.FLAG, ["Y", "N"]),
    "Range": (Role.DETAIL, ["", "two spaces"]),
    "Rules": (Role.TEXT, ["Burn **everything**.", "Freeze a creature."]),
}

WORDED_BACKS = {"Pile": (Role.BACK_TEXT, ["Chance"] * 6)}
"""Six cards' backs, which leave no room for a text to continue."""


def project(sheet, style="classic", die=POKER, pictures=None, more_rows=()):
    fields = {label: "_".join(re.findall(r"\w+", label.lower())) for label in sheet}
    columns = [Column(fields[label], label, role, values) for label, (role, values) in sheet.items()]
    component = ComponentColumns("cards", "Cards", die, columns, pictures or {})
    made = design("Game", [component], style, FontLibrary(Project(Path("game.yaml").absolute())))
    rows = [*zip(*(values for _, values in sheet.values()), strict=True), *more_rows]
    table = io.StringIO()
    csv.writer(table).writerows([["id", *fields.values()], *([f"c{n}", *row] for n, row in enumerate(rows))])
    height = f"height: {die.size.height:.4f}pt" if die.shape == "rectangle" else f"shape: {die.shape}"
    deck = f"name: Game\nsize: {{width: {die.size.width:.4f}pt, {height}}}\ntemplate: card.svg\nback: back.svg\n"
    deck += f"{made.deck_lines}cards: [{{from: cards.csv}}]\n"
    write({"game.yaml": deck, "cards.csv": table.getvalue().encode(), **made.files, **(pictures or {})})
    return made


def printed(card, **choices):
    built = cardgen.build("game.yaml", "print", only=card, paper="a4", backs=False, jobs=1, **choices)
    return " ".join(words(next(path for path in built.files if str(path).endswith(".pdf"))).split())


def faces():
    cardgen.build("game.yaml", "png", jobs=1)
    return {path.as_posix(): opened(path).convert("RGB") for path in sorted(Path("output").rglob("*.png"))}


def random_sheet(seed):
    chance = random.Random(seed)
    vocabulary = [
        "a",
        "wolf",
        "Draw",
        "two",
        "{coin}",
        "**twice**",
        "WWWWWW",
        "Жёлтый",
        "<&>",
        "counterattacking",
        "3.",
    ]

    def some(most):
        return " ".join(chance.choices(vocabulary, k=chance.randint(1, most)))

    def cells(role):
        most = {Role.TITLE: 5, Role.TYPE: 2, Role.DETAIL: 4}.get(role, 30) * chance.choice([1, 1, 1, 4])
        for _ in range(4):
            if chance.random() < 0.15:
                yield ""
            elif role in (Role.COST, Role.STAT):
                yield chance.choice([0, 7, 12, 12500, "X+1"])
            elif role is Role.FLAG:
                yield chance.choice(["yes", "no"])
            else:
                yield "\n".join(
                    some(most * chance.choice([1] * 30 + [20])) for _ in range(chance.choice([1] * 9 + [3]))
                )

    kinds = [Role.TYPE, Role.COST, Role.FLAG, Role.FLAVOUR, Role.BACK_TEXT, *[Role.STAT, Role.DETAIL, Role.TEXT] * 3]
    roles = [Role.TITLE] * (chance.random() < 0.85) + chance.choices(kinds, k=chance.choice([1, 2, 4, 8, 24]))
    labels = ["Power", "Victory points at the end", "{x} * {{y}}", "A & B"]
    return {f"{chance.choice(labels)} {n}": (role, list(cells(role))) for n, role in enumerate(roles)}, chance


@pytest.mark.parametrize("seed", range(18))
def test_any_sheet_builds_at_any_size_with_no_warning(seed):
    sheet, chance = random_sheet(seed)
    project(sheet, list(STYLES)[seed % 3], chance.choice(DIES))
    assert problems(targets=["print", "png"], jobs=1) == []


@pytest.mark.parametrize("style", STYLES)
def test_values_have_their_labels_and_blanks_leave_nothing(style):
    assert project(SHEET, style).left_off == []
    assert problems(targets=["print", "thegamecrafter"], jobs=1) == []
    dragon, ring = printed("c0"), printed("c1")
    assert {"6", "Mana"} <= set(dragon.split())
    assert "5 Victory points" in dragon
    assert "Unique" in dragon
    assert "Range" not in dragon
    assert {"0", "Mana"} <= set(ring.split())
    assert "Range: two spaces" in ring
    assert "Victory" not in ring
    assert "Unique" not in ring


def box_of(made, name):
    found = re.search(
        rf'id="{name}-box" x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"', made.files["templates/card.svg"].decode()
    )
    return [float(number) for number in found.groups()]


def places_of(word):
    """Give the middle of a word's first letter on the cards c0 and c1, in points from the page's lower left corner."""
    for card in ("c0", "c1"):
        built = cardgen.build("game.yaml", "print", only=card, paper="a4", backs=False, jobs=1)
        with pypdfium2.PdfDocument(next(path for path in built.files if str(path).endswith(".pdf"))) as pdf:
            text = pdf[0].get_textpage()
            left, bottom, right, top = text.get_charbox(text.search(word).get_next()[0])
        yield (left + right) / 2, (bottom + top) / 2


@pytest.mark.parametrize("style", ["classic", "light"])
def test_a_long_title_moves_to_the_middle_of_a_card_with_no_cost(style):
    project({"Title": (Role.TITLE, ["Honourable Duels at Dawn"] * 2), "Mana": (Role.COST, [1, ""])}, style)
    beside_cost, alone = places_of("Honourable")
    assert 10 < beside_cost[0] - alone[0] < 20 and beside_cost[1] == pytest.approx(alone[1])


@pytest.mark.parametrize("style", STYLES)
def test_the_text_moves_to_the_middle_of_a_card_with_no_badges(style):
    project({"Rules": (Role.TEXT, ["Freeze a creature."] * 2), "Life": (Role.STAT, [0, ""])}, style)
    over_badges, alone = places_of("Freeze")
    assert 10 < over_badges[1] - alone[1] < 20 and over_badges[0] == pytest.approx(alone[0])


def test_a_cost_that_few_cards_have_goes_in_the_text():
    made = project({"Title": (Role.TITLE, list("ABCD")), "Mana": (Role.COST, [2, "", "", ""])})
    assert "**Mana:**" in made.files["templates/card.svg"].decode()


def test_a_short_detail_takes_less_of_the_card_than_rules_do():
    heights = [
        box_of(project({"Title": SHEET["Title"], "Home": (role, ["Cave", "Lake"])}), "text")[3]
        for role in (Role.DETAIL, Role.TEXT)
    ]
    assert heights[0] < heights[1] / 2


def test_a_row_that_is_added_later_builds():
    project(SHEET, more_rows=[["Qwerty", "Trap", 1, 2, "N", "one space", "Stop the next player from moving at all."]])
    assert "Qwerty" in printed("c2")


def test_an_enormous_cell_is_cut_and_named_and_the_other_cards_keep_their_picture():
    rules = ["Pay the bank. " * 900 + "End.", *["Lose a ship."] * 5]
    made = project({"Title": (Role.TITLE, ["Tax", *"ABCDE"]), "Rules": (Role.TEXT, rules), **WORDED_BACKS})
    assert made.left_off == []
    assert "Rules is too long on 'Tax'" in made.notes[0]
    assert "[too long]" in printed("c0")
    assert b'id="window"' in made.files["templates/card.svg"]


@pytest.mark.parametrize("start", ["A", "An", "And"])
def test_a_cut_never_splits_a_word(start):
    rules = [start + " landowner" * 900, *["Lose a ship."] * 5]
    project({"Title": (Role.TITLE, ["Tax", *"ABCDE"]), "Rules": (Role.TEXT, rules), **WORDED_BACKS})
    assert "landowner… [too long]" in printed("c0")


def test_the_last_columns_are_left_off_before_any_rules_are_cut():
    rules = ["Draw a card, then give one to the player on your left, who must play it at once or lose a turn.", "Pass."]
    extras = {f"Extra {n}": (Role.DETAIL, ["a remark that fills most of a line of the card"] * 2) for n in range(30)}
    made = project({"Title": (Role.TITLE, ["Gift", "Rest"]), "Rules": (Role.TEXT, rules), **extras})
    left_off = [each.column.label for each in made.left_off]
    assert left_off == list(extras)[-len(left_off) :]
    assert made.notes == []
    assert "lose a turn." in printed("c0")


@pytest.mark.parametrize("style", STYLES)
def test_one_full_card_does_not_cost_the_others_a_column(style):
    titles = ["Gift", "Rest", "Feud", "Loan", "Saga"]
    lines = {f"Step {n}": (Role.DETAIL, [""] * 4 + ["a remark that fills most of a line"]) for n in range(30)}
    made = project({"Title": (Role.TITLE, titles), **lines, "Range": (Role.DETAIL, ["far"] * 5)}, style)
    assert made.left_off == [] and "on 'Saga' that some of these are left off there" in made.notes[0]
    assert "Range: far" in printed("c0") and "too long" not in printed("c0")
    assert "Step 0:" in printed("c4") and "Range" not in printed("c4") and "[too long]" in printed("c4")


def test_a_card_that_is_cut_and_lacks_a_column_is_marked_once():
    rules = ["Pay the bank. " * 900 + "End.", *["Lose a ship."] * 5]
    lines = {f"Step {n}": (Role.DETAIL, ["a remark that fills most of a line"] + [""] * 5) for n in range(30)}
    made = project({"Title": (Role.TITLE, ["Tax", *"ABCDE"]), "Rules": (Role.TEXT, rules), **lines})
    assert "left off there" in made.notes[0] and "Rules is too long" in made.notes[1]
    assert printed("c0").count("long]") == 1


@pytest.mark.parametrize(("title", "family"), [("Café", "Lilita One, Nunito"), ("Keř", "Nunito")])
def test_all_titles_are_set_in_one_font(title, family):
    made = project({"Title": (Role.TITLE, ["Oak", title]), "Rules": (Role.TEXT, ["Grow.", "Hide."])})
    assert f'id="title" font-family="{family}"'.encode() in made.files["templates/card.svg"]


def test_short_details_share_lines_before_any_is_left_off():
    details = {f"Foe {n}": (Role.DETAIL, ["an imp"] * 2) for n in range(30)}
    made = project({"Title": (Role.TITLE, ["Gift", "Rest"]), **details})
    assert (made.left_off, made.notes, printed("c0").count("imp")) == ([], [], 30)


def test_icons_come_from_the_title_and_stand_in_for_missing_pictures():
    art = {"ring.png": picture((900, 700), "#00ff00")}
    made = project(SHEET | {"Art": (Role.PICTURE, ["dragon.png", "ring.png"])}, pictures=art)
    assert re.search(r'"Ember Dragon": game-icons:\S*dragon', made.deck_lines)
    assert '- "dragon.png"' in made.deck_lines
    middles = [face.getpixel((412, 400)) for face in faces().values()]
    assert middles.count((0, 255, 0)) == 1


def test_every_colour_in_the_deck_changes_a_face():
    project(SHEET, "light")
    deck = Path("game.yaml").read_text()
    before = faces()
    for colour in re.finditer(r"#[0-9a-f]{6}", deck):
        write({"game.yaml": deck[: colour.start()] + "#ff00ff" + deck[colour.end() :]})
        assert faces() != before


def test_a_letter_that_no_font_has_is_named_and_does_not_stop_the_build():
    made = project({"Title": (Role.TITLE, ["Wolf \U0010fffd", "Owl"])})
    assert "U+10FFFD" in made.notes[0]
    assert "Wolf ?" in printed("c0")


def test_the_fallback_icons_exist():
    assert {*EMBLEMS, SPEECH} <= library.names()


def test_a_script_whose_font_has_no_italic_letters_still_builds():
    if not FontLibrary(Project(Path("game.yaml").absolute())).family_with("ب"):
        pytest.skip("needs a font with Arabic letters")
    made = project(
        {"Title": (Role.TITLE, ["التنين", "الذئب"]), "Story": (Role.FLAVOUR, ["كان يا ما كان", "ذئب"])}, "bold"
    )
    assert made.left_off == []
    assert problems(jobs=1) == []


@pytest.mark.parametrize("cell", ["dragon.png", "../old art/dragon.png", "dragon"])
def test_a_missing_picture_shows_as_soon_as_it_is_in_art(cell):
    project(SHEET | {"Art": (Role.PICTURE, [cell, ""])})
    assert faces()["output/game/png/c0.png"].getpixel((412, 400)) != (0, 255, 0)
    write({"art/dragon.png": picture((900, 700), "#00ff00")})
    assert faces()["output/game/png/c0.png"].getpixel((412, 400)) == (0, 255, 0)


def test_a_picture_that_goes_missing_later_is_an_error():
    project({"Title": (Role.TITLE, ["Owl"]), "Art": (Role.PICTURE, ["owl.png"])}, more_rows=[["Elk", "elk.png"]])
    assert [(each.code, each.card) for each in problems(jobs=1)] == [("file-not-found", "c1")]


def test_a_translated_card_keeps_its_icon_and_colour():
    project(SHEET)
    write({"game.es.yaml": "cards:\n  c0: {title: Dragón, type: Criatura}\n  c1: {title: Anillo, type: Hechizo}"})
    english = faces()["output/game/png/c0.png"]
    spanish = opened(next(p for p in cardgen.build("game.yaml", "png", lang="es", jobs=1).files if p.name == "c0.png"))
    window = (0, 280, 825, 500)
    assert spanish.convert("RGB") != english
    assert spanish.convert("RGB").crop(window) == english.crop(window)


def test_very_short_words_choose_no_icon():
    made = project({"Title": (Role.TITLE, ["Bo", "G", "Bo the Wolf"])})
    icons = dict(re.findall(r'"(.+)": game-icons:(\S+)', made.deck_lines))
    assert {icons["Bo"], icons["G"]} <= set(EMBLEMS)
    assert "wolf" in icons["Bo the Wolf"]


def test_only_a_column_that_is_mostly_unprintable_is_left_off():
    unknown = "".join(map(chr, range(0x10F000, 0x10F200)))
    rules = [f"Draw two cards, then discard one of them. {unknown[at::40]}" for at in range(40)]
    sheet = {"Title": (Role.TITLE, unknown[:40]), "Rules": (Role.TEXT, rules), "Story": (Role.FLAVOUR, unknown[:40])}
    assert [each.column.label for each in project(sheet).left_off] == ["Story"]
    assert "? Draw two cards, then discard one of them. ???" in printed("c0")


@pytest.mark.parametrize("details", [0, 4])
def test_a_column_with_no_heading_has_no_label(details):
    others = {f"Detail {n}": (Role.DETAIL, ["far"]) for n in range(details)}
    columns = [Column("a", "", Role.DETAIL, ["near"]), Column("b", "", Role.STAT, [7])]
    columns += [Column(f"d{n}", label, *rest) for n, (label, rest) in enumerate(others.items())]
    fonts = FontLibrary(Project(Path("game.yaml").absolute()))
    made = design("Game", [ComponentColumns("cards", "Cards", POKER, columns, {})], "classic", fonts)
    fields = ", ".join(f"{column.field}: {column.values[0]}" for column in columns)
    write({"game.yaml": f"template: card.svg\n{made.deck_lines}cards: [{{id: c0, {fields}}}]", **made.files})
    text = printed("c0")
    assert "near" in text
    assert ": near" not in text


def test_a_component_named_like_anothers_back_has_templates_of_its_own():
    columns = [Column("title", "Title", Role.TITLE, ["Storm"])]
    components = [ComponentColumns(name, name, POKER, columns) for name in ("events", "events-back")]
    made = design("Game", components, "classic", FontLibrary(Project(Path("game.yaml").absolute())))
    assert len({name for names in made.templates.values() for name in names}) == len(made.files) == 4


def font_with(family, letters):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    glyphs = dict.fromkeys((".notdef", "wedge"), pen.glyph())
    builder, file = FontBuilder(1000), io.BytesIO()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "wedge"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.save(file)
    return file.getvalue()


@pytest.mark.parametrize(("place", "families"), [("system", "Whole"), ("fonts", "Partial and Whole")])
def test_one_system_font_sets_every_card_if_it_can(folder, monkeypatch, place, families):
    write({f"{place}/a.ttf": font_with("Partial", "一"), "system/b.ttf": font_with("Whole", "一龙")})
    monkeypatch.setattr("cardgen.text.library._system_folders", lambda: [folder / "system"])
    made = project({"Title": (Role.TITLE, ["一", "龙"])})
    assert made.notes[-1].startswith(f"Some letters are set in {families}.")


@pytest.mark.parametrize("style", STYLES)
def test_an_icon_stands_out_from_a_pale_colour(style):
    project({"Title": (Role.TITLE, ["Anvil"] * 3), "Colour": (Role.COLOUR, ["#f8f0d8", "#203060", "#602020"])}, style)
    (front,) = (face for path, face in faces().items() if path.endswith("png/c0.png"))
    middle = front.convert("L").crop((300, 350, 525, 650))
    assert sum(middle.histogram()[:80]) > 0.15 * middle.width * middle.height


@pytest.mark.parametrize("style", STYLES)
def test_cards_with_no_text_have_a_larger_picture_until_they_are_given_some(style):
    sheet = {
        "Title": (Role.TITLE, ["Wolf", "Wolf", "Wolf"]),
        "Power": (Role.STAT, [1, 1, 1]),
        "Rules": (Role.TEXT, ["Draw two cards, and then discard one of them.", "", ""]),
    }
    project(sheet, style, more_rows=[("Wolf", 1, "Take another turn.")])
    fronts = (face for path, face in faces().items() if "backs" not in path)
    usual, textless, _, added = (face.crop((0, 0, face.width, face.height // 2)) for face in fronts)
    assert usual.tobytes() == added.tobytes() != textless.tobytes()
    assert "Take another turn." in printed("c3")
    assert "Power" in printed("c1")


@pytest.mark.parametrize(
    ("rules", "lines"),
    [("Pay the\nbank and\ndraw one of\nits cards.\nThen rest.", 2), ("Pay it\ndraw one\nrest now\nwake up", 4)],
)
def test_lines_are_joined_only_where_they_were_wrapped_by_hand(rules, lines):
    project({"Title": (Role.TITLE, ["Tax", "Rest"]), "Rules": (Role.TEXT, [rules, "Pass."])})
    printed("c0")
    (pdf,) = Path("output").rglob("print/*.pdf")
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert (
        sum(line.strip().startswith(("Pay", "bank", "draw", "Then", "rest", "wake")) for line in text.split("\n"))
        == lines
    )


def test_a_short_column_is_kept_on_every_card_at_the_cost_of_a_long_one_on_a_few():
    stories = ["The tale goes on. " * words for words in (*[30] * 70, *range(50, 90, 2))]
    sheet = {"Title": (Role.TITLE, ["Tale"] * 90), "Story": (Role.TEXT, ["Read it out."] * 90)}
    sheet |= {"History": (Role.DETAIL, stories), "Teller": (Role.DETAIL, ["An old woman tells it. " * 45] * 90)}
    made = project(sheet | {"Year": (Role.DETAIL, ["about 1850"] * 90)})
    assert [each.column.label for each in made.left_off] == ["Teller"]
    assert "left off there: History." in made.notes[0]


@pytest.mark.parametrize(("others", "has_a_badge"), [([1] * 8, False), ([1] + [""] * 7, True)])
def test_a_very_rare_number_leaves_no_gap_among_the_usual_badges(others, has_a_badge):
    sheet = {"Title": (Role.TITLE, list("ABCDEFGH")), "Speed": (Role.STAT, others)}
    project(sheet | {"Charges": (Role.STAT, [3] + [""] * 7)})
    assert ("Charges: 3" not in printed("c0")) is has_a_badge
