"""A text that is too long for a card's front continues on its back."""

import csv
import io
import re
from pathlib import Path

import pytest
from kit import picture, words, write
from sample_columns import RULES

import cardgen
from cardgen.new import create
from cardgen.new.looks.spec import STYLES

pytestmark = pytest.mark.usefixtures("folder")


def steps(count):
    return " ".join(f"Take step {number} with <b>great care</b> and *no haste*." for number in range(count))


def game(rules, style="classic", title="Ritual", **columns):
    table = io.StringIO()
    rows = zip((title, "Red Fox", "Barn Owl", "values"), (rules, *RULES), *columns.values(), strict=True)
    csv.writer(table).writerows([["Name", "Rules", *columns], *rows])
    write({"cards.csv": table.getvalue().encode()})
    return create("game", "cards.csv", style=style)


def both_sides(made, card):
    built = cardgen.build(made.deck, "print", jobs=1, only=card, paper="a4")
    assert built.diagnostics == []
    return " ".join(words(next(Path(path) for path in built.files if str(path).endswith("a4.pdf"))).split())


@pytest.mark.parametrize("style", STYLES)
def test_every_word_is_printed_once(style):
    made = game(steps(36), style, Range=("Touch", "Near", "Far", "Sight"))
    text = both_sides(made, "ritual")
    assert "(see back)" in text and "Range: Touch" in text and text.count("great") == text.count("haste") == 36
    assert all(f" {number} with" in text or f" {number}… (see" in text for number in range(36))
    assert not re.search("[*<]|too long", text)
    assert [note.split(",")[0] for note in made.notes] == ["Rules continues on the back of 'Ritual'"]


def test_the_other_cards_share_the_plain_back():
    made = game(steps(36), Type=("Spell", "Beast", "Bird", "Beast"))
    cardgen.build(made.deck, "trimmed", jobs=1)
    backs = {path.stem: path.read_bytes() for path in Path("output").rglob("backs/*.png")}
    assert backs["red-fox"] == backs["barn-owl"] == backs["values"] != backs["ritual"]


def test_a_text_that_is_too_long_for_both_sides_is_cut_and_named():
    made = game(steps(120))
    assert "too long even for both sides of 'Ritual'" in made.notes[1]
    assert both_sides(made, "ritual").count("[too long]") == 1


@pytest.mark.parametrize("title", ["1984", "", 'The "Long" One', "Two\nlines"])
def test_any_title_finds_its_limit(title):
    made = game(steps(36), title=title, Cost=(3, 1, 2, 2), Power=(1, 4, 2, 3))
    assert "continues on the back" in made.notes[0]
    assert cardgen.validate(made.deck, "print", jobs=1).diagnostics == []


def test_a_picture_on_the_back_is_never_replaced():
    write({"reverse.png": picture((825, 1125), "navy")})
    made = game(steps(36), Back=["reverse.png"] * 4)
    assert "Rules is too long on 'Ritual'" in made.notes[0]


def test_flavour_is_left_off_rather_than_mark_a_back():
    made = game(RULES[0], Flavor=(steps(36), "Sly.", "Wise.", "Tall."))
    assert not any("back" in note for note in made.notes)
