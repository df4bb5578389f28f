import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.text.markup import parse


def tagged(text):
    def one(run):
        body = f"[{run.text}]" if run.icon else run.text
        body = f"<i>{body}</i>" if run.italic else body
        return f"<b>{body}</b>" if run.bold else body

    return "".join(map(one, parse(text)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Draw **two** cards", "Draw <b>two</b> cards"),
        ("*so* and ***so***", "<i>so</i> and <b><i>so</i></b>"),
        ("**a *b* c**", "<b>a </b><b><i>b</i></b><b> c</b>"),
        ("***a** b*", "<b><i>a</i></b><i> b</i>"),
        ("**Cost:**2", "<b>Cost:</b>2"),
        ("これは*太字*です", "これは<i>太字</i>です"),
        ("{sword}{shield} **{2}**", "[sword][shield] <b>[2]</b>"),
        ("{gold coin} { gem }", "[gold coin] [gem]"),
        ("**Gain 2* now** or *draw 3*", "<b>Gain 2</b><b>*</b><b> now</b> or <i>draw 3</i>"),
        ("Gain 2*. Then *draw* one. *Once a game.", "Gain 2*. Then <i>draw</i> one. *Once a game."),
        ("Gain 2*. *A wolf howls.*", "Gain 2*. <i>A wolf howls.</i>"),
        ("Gain {coin}*. Lose {coin}*.", "Gain [coin]*. Lose [coin]*."),
        (r"\*not\* \{sword}", "*not* {sword}"),
    ],
)
def test_markup(text, expected):
    assert tagged(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "5 * 3",
        "*",
        "5 * 3 * 2",
        "2*3*4",
        "2**3**4",
        "a*b*c",
        "*Note",
        "Gain 2*. *Once a game, or 3* with Owl.",
        "Wolf* bites.\n*Not if Owl* is out.",
        "Gain 2* or 3**. *Once. **Or 4** with Owl.",
        "Gain 2**. Lose 3**.",
        "Café*, thé*",
        "*/*",
        "1+*/2+*",
        "(a)*(b)*(c)",
        "Wolf* and Owl*",
        "{{ 1+1 }}",
        "{{x}}",
        "{ }",
        "*****",
        "C:\\x",
    ],
)
def test_what_is_not_markup_prints_as_typed(text):
    assert tagged(text) == text


@given(st.text("*{}\\ab 1\n", max_size=30))
def test_no_letter_is_lost(text):
    letters = re.compile(r"[*{}\\]")
    assert letters.sub("", "".join(run.text for run in parse(text))) == letters.sub("", text)
