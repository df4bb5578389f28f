"""The `qr` filter, checked with a scanner that shares no code with cardgen."""

import json

import pytest
from kit import drawn, game, ground, opened, problems, scanned

import cardgen

pytestmark = pytest.mark.usefixtures("folder")
CODE = '<image href="{{ card.link | qr }}" x="200" y="300" width="300" height="300"/>'


@pytest.mark.parametrize("text", ["https://example.org/a_b?c=1&d=%20'<e>", "Größe: 大\nsecond line", "007"])
def test_a_code_holds_its_field_as_typed(text):
    cardgen.build(game(f"[{{id: a, link: {json.dumps(text)}}}]", ground("#111") + CODE), "png", jobs=1)
    assert scanned(opened("output/game/png/a.png")) == [text]


def test_a_code_scans_from_the_pdf():
    _, printed = drawn(ground("#111") + CODE.replace("card.link", "card.title"))
    assert scanned(printed) == ["Wolf"]


def test_a_blank_draws_no_code():
    cardgen.build(game("[{id: a, link: x}, {id: b}]", ground("#111") + CODE), "png", jobs=1)
    assert len(opened("output/game/png/b.png").getcolors()) == 1


@pytest.mark.parametrize(("fields", "code"), [(f"link: {'x' * 1001}", "too-large"), ("url: x", "unknown-field")])
def test_a_field_that_cannot_be_a_code_is_an_error(fields, code):
    (problem,) = problems(game(f"[{{id: a, {fields}}}]", CODE))
    assert (problem.code, problem.file, problem.line) == (code, "card.svg", 2)
