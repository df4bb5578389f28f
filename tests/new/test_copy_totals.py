"""Columns that total up the deck, in a file that has no formulas."""

import pytest
from sample_columns import new

from cardgen.new import create
from cardgen.new.columns import Use

pytestmark = pytest.mark.usefixtures("folder")

GOODS = (("Jar", "S", 1), ("Rug", "L", 3), ("Axe", "S", 2), ("Urn", "L", 6), ("Oil", "S", 5), ("Cup", "L", 4))
COPIES = (4, 2, 3, 1, 2, 5)


def goods(headings, cells, copies=COPIES):
    rows = zip(GOODS, copies, strict=True)
    lines = (f"{name},{size},{fame},{count},{cells(size, fame, count)}" for (name, size, fame), count in rows)
    return new("\n".join((f"Name,Size,Fame,Qty,{headings}", *lines))).tabs[0]


def test_a_number_times_the_copies_is_left_off_whatever_its_heading():
    assert goods("Yhteensä", lambda size, fame, count: fame * count).left_off == {"Yhteensä": "is for balancing"}


def test_such_a_total_is_printed_on_request():
    goods("Hoard", lambda size, fame, count: fame * count)
    assert "Hoard" in create("asked", "cards.csv", uses={"Hoard": Use.PRINT}).tabs[0].roles


def test_a_doubled_number_is_printed_where_every_card_has_two_copies():
    assert goods("Resale", lambda size, fame, count: 2 * fame, copies=[2] * 6).left_off == {}


def test_a_number_that_is_the_cards_copies_is_printed():
    assert goods("Beans", lambda size, fame, count: count).left_off == {}


@pytest.mark.parametrize("blank", ["", "0"])
def test_the_copies_of_each_kind_are_left_off(blank):
    tab = goods("Size S,Size L", lambda size, fame, count: f"{count},{blank}" if size == "S" else f"{blank},{count}")
    assert tab.left_off == dict.fromkeys(("Size S", "Size L"), "is for balancing")


def test_other_numbers_for_each_kind_are_printed():
    tab = goods("Size S,Size L", lambda size, fame, count: f"{fame + 1}," if size == "S" else f",{fame + 1}")
    assert tab.left_off == {}
