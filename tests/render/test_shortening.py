"""The template filters `shorten` and `remainder`."""

import pytest

from cardgen.template.shortening import remainder, shorten


@pytest.mark.parametrize(
    ("text", "letters", "kept"),
    [
        ("Draw a card", 11, "Draw a card"),
        ("Draw a card now", 12, "Draw a card…"),
        ("Draw a card now", 11, "Draw a…"),
        ("Roll again on {Dice Miss} twice", 22, "Roll again on…"),
        ("Roll again on **First strike** twice", 25, "Roll again on…"),
        ('Then gain one <font color="red">gold</font>', 24, "Then gain one…"),
        ("{coin}{coin}{coin}{coin}", 17, "{coin}{coin}…"),
        ("Pay Donaudampfschifffahrt", 15, "Pay Donaudampf…"),
        ("抽一张牌然后弃一张牌", 6, "抽一张牌然…"),
        ("One\nTwo\nThree more", 12, "One\nTwo…"),
        ("Roll the die once more and add *two points* to it", 39, "Roll the die once more and add…"),
        ("Roll the die once more and then add <b>two points</b> to it", 46, "Roll the die once more and then add…"),
        ("Draw", 0, "…"),
    ],
)
def test_a_cut_spares_words_and_markup(text, letters, kept):
    assert shorten(text, letters) == kept
    assert "".join(text.split()) == "".join((kept.rstrip("…") + remainder(text, letters)).split())
