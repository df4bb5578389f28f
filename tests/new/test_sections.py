"""The title of a section is a field of the cards under it."""

from pathlib import Path

import openpyxl
import pytest
from kit import write
from sample_columns import first_card, new
from sample_sheets import cards

import cardgen
from cardgen.deck import load
from cardgen.new import create
from cardgen.new.columns import Use

pytestmark = pytest.mark.usefixtures("folder")
HEADINGS = "Name,Cost,Effect\n"
ABOVE = "Rope,1,Climb one wall.\nLamp,2,Look at a room.\nSpade,1,Dig one tile.\n"
BELOW = "Bat,2,Lose a turn.\nRat,1,Discard a card.\nGhost,3,Go back to the gate.\n"
SECTIONS = ["Tools"] * 3 + ["Perils"] * 3


def sections(made):
    return [card.fields.get("section") for card in load(made.deck)[0].cards]


def merged_workbook(first):
    book = openpyxl.Workbook()
    for line in f"{HEADINGS}{first}\n{ABOVE}Perils\n{BELOW}".splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.active.merge_cells("A2:C2")
    book.active.merge_cells("A6:C6")
    book.save("cards.xlsx")
    return "cards.xlsx"


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADINGS}Tools,,\n{ABOVE},,\nPerils,,\n{BELOW}",
        f"{HEADINGS}--- Tools ---,,\n{ABOVE}--- Perils ---,,\n{BELOW}",
        f"{HEADINGS}Tools:,,\n{ABOVE}Total,4,\nPerils:,,\n{BELOW}Total,6,\n",
        f"Tools,,\n{HEADINGS}{ABOVE},,\nPerils,,\n{HEADINGS}{BELOW}",
        f"Cave Crawl,,\n,,\nTools,,\n,,\n{HEADINGS}{ABOVE},,\nPerils,,\n,,\n{HEADINGS}{BELOW}",
        f"{HEADINGS}Tools,,\n{ABOVE}Note: add a map,,\nPerils,,\n{BELOW}",
    ],
)
def test_each_card_prints_the_title_above_it(text):
    made = new(text)
    assert sections(made) == SECTIONS
    assert "Tools" in first_card(made)


def test_a_merged_title_is_read_and_a_card_with_the_same_name_stays():
    made = create("game", merged_workbook("Rope"))
    assert sections(made) == ["Rope"] * 3 + ["Perils"] * 3
    assert cards(made).startswith("Ropex1 Lampx1")


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADINGS}Batch 1,,\n{ABOVE},,\nBatch 2,,\n{BELOW}",
        f"{HEADINGS}Base game,,\n{ABOVE},,\nNew in v3,,\n{BELOW}",
        f"{HEADINGS}{ABOVE},,\nPerils,,\n{BELOW}",
        f"Cave Crawl,,\n{HEADINGS}{ABOVE},,\nPerils,,\n{BELOW}",
        "Type," + HEADINGS + "TOOLS,,,\n" + "".join(f"Tool,{line}\n" for line in ABOVE.splitlines())
        + "PERILS,,,\n" + "".join(f"Peril,{line}\n" for line in BELOW.splitlines()),
    ],
)  # fmt: skip
def test_titles_are_not_printed_if_they_track_the_work_miss_some_cards_or_repeat_a_column(text):
    assert sections(new(text)) == [None] * 6


@pytest.mark.parametrize("title", ["Friends", "--- Friends ---"])
def test_a_section_that_is_added_later_must_be_named(title):
    made = new(f"{HEADINGS}Tools,,\n{ABOVE},,\nPerils,,\n{BELOW}")
    with Path("game/cards.csv").open("a") as sheet:
        sheet.write(f"{title},,\nDog,1,Draw a card.\n")
    (problem,) = cardgen.validate(made.deck, jobs=1).diagnostics
    assert (problem.code, problem.line) == ("lone-cell", 11)
    line = problem.hint.split("`")[-2]
    made.deck.write_text(made.deck.read_text().replace("sections: [Tools, Perils]", line))
    assert sections(made) == [*SECTIONS, "Friends"]


def test_a_first_title_that_is_changed_must_be_named():
    made = new(f"{HEADINGS}-- Tools --,,\n{ABOVE}-- Perils --,,\n{BELOW}")
    sheet = Path("game/cards.csv")
    sheet.write_text(sheet.read_text().replace("Tools", "Gear"))
    assert [(each.code, each.line) for each in cardgen.validate(made.deck, jobs=1).diagnostics] == [("lone-cell", 2)]


def test_the_section_can_be_left_off():
    write({"cards.csv": f"{HEADINGS}Tools,,\n{ABOVE},,\nPerils,,\n{BELOW}"})
    assert "Tools" not in first_card(create("game", "cards.csv", uses={"section": Use.LEAVE_OFF}))


def test_the_section_can_be_the_title():
    write({"cards.csv": f"{HEADINGS}Tools,,\n{ABOVE},,\nPerils,,\n{BELOW}"})
    made = create("game", "cards.csv", uses={"Section": Use.TITLE})
    assert made.tabs[0].title == "Section"
    assert {"Tools", "Rope"} <= set(first_card(made).split())


def test_a_column_called_section_is_not_overwritten():
    deck = "name: Cave\ncards: [{from: cards.csv, sections: [Tools]}]\n"
    write({"cave.yaml": deck, "cards.csv": "title,section,cost\nTools,,\nRope,A,1\nLamp,B,2\n"})
    assert "both 'sections' and a column" in cardgen.validate("cave.yaml", jobs=1).diagnostics[0].message


def test_a_title_is_no_card_though_a_word_is_filled_down_beside_it():
    rows = f"Tools,,\n{ABOVE},,\nPerils,,\n{BELOW}".splitlines()
    text = "Name,Cost,Effect,Set\n" + "\n".join(f"{row},Core" if row.strip(",") else "" for row in rows)
    assert new(text).tabs[0].cards == 6
