"""The template filter `rejoin`."""

import pytest

from cardgen.template.rejoining import rejoin


@pytest.mark.parametrize(
    ("text", "joined"),
    [
        ("Pay the \n bank,\nétage by étage", "Pay the bank, étage by étage"),
        ("Pay the bank.\ndraw a card", "Pay the bank.\ndraw a card"),
        ("Pay the bank\nDraw a card", "Pay the bank\nDraw a card"),
        ("Choose one\na) pay\nb. draw\n- rest", "Choose one\na) pay\nb. draw\n- rest"),
        ("Pay the bank\n\nand rest", "Pay the bank\n\nand rest"),
        (12, "12"),
    ],
)
def test_only_the_breaks_within_a_sentence_are_undone(text, joined):
    assert rejoin(text) == joined
