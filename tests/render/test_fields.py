"""What templates, filters and checks make of a card's fields."""

from dataclasses import replace

import pytest
from kit import game, problems, write

from cardgen.cache import Store
from cardgen.deck import load
from cardgen.deck.die import Die
from cardgen.deck.sizes import Size
from cardgen.diagnostics import CardgenError
from cardgen.rules.filters import select
from cardgen.template.templates import Templates

pytestmark = pytest.mark.usefixtures("folder")


def filled(cards, body, **options):
    deck, found = load(game(cards, body, **options))
    assert found == []
    templates = Templates(deck)
    return [templates.face(card, card.template).svg.split("\n")[1] for card in deck.cards]


def column(values, field="x"):
    return "".join(f"\n- id: c{n}\n  {field}: {value}" for n, value in enumerate(values.split("|")))


def refusal(*args, **options):
    with pytest.raises(CardgenError) as caught:
        filled(*args, **options)
    return caught.value.diagnostics[0]


def text(content, y=100):
    return f'<text x="100" y="{y}" width="600" height="300" font-size="40">{content}</text>'


@pytest.mark.parametrize(
    ("values", "truths"),
    [
        ("yes|no|n/a", "100"),
        ("no|no|'-'", "000"),
        ("No|No|Draw a card", "001"),
        ("yes|no|no (see below)", "100"),
        ("yes|no|no (was yes)", "100"),
        ("Y|N|n|", "1000"),
        ("J|N", "10"),
        ("S|N", "10"),
        ("T|F", "10"),
        ("WAHR|FALSCH", "10"),
        ("VRAI|FAUX", "10"),
        ("ИСТИНА|ЛОЖЬ", "10"),
        ("DOĞRU|YANLIŞ", "10"),
        ("Sí|No", "10"),
        ("'yes'|'no'", "10"),
        ("N|E|S|W", "1111"),
        ("N|N|N|SR", "1111"),
        ("M|F", "11"),
        ("No|Wolf|Owl", "111"),
    ],
)
def test_a_template_and_a_filter_agree_on_what_is_true(values, truths):
    assert "".join(filled(column(values), "{{ 1 if card.x else 0 }}")) == truths
    if "1" in truths:
        chosen = [card.id for card in select(load("game.yaml")[0], "x")]
        assert chosen == [f"c{n}" for n, truth in enumerate(truths) if truth == "1"]


@pytest.mark.parametrize("body", ["{% if card.x %}{{ card.x }}{% endif %}", "{{ card.x or '?' }}", "{{ card.x }}"])
@pytest.mark.parametrize("values", ["N|S", "N", "N|E", "Yes|No|Maybe"])
def test_a_word_that_looks_like_a_no_still_prints(values, body):
    assert filled(column(values), body) == values.split("|")


@pytest.mark.parametrize("values", ["see below|TRUE|FALSE", "ask Sam|FALSE", "see page 3|Y|N", "maybe|yes|yes|"])
@pytest.mark.parametrize(
    "body",
    ["{% if card.x %}RARE{% endif %}", "{{ 'COMMON' if not card.x }}", "{{ deck.cards | selectattr('x') | first }}"],
)
def test_a_note_among_answers_is_an_error_when_tested(values, body):
    found = problems(game(column(values), body))
    assert {(each.code, each.file, each.line, each.card) for each in found} == {("not-yes-or-no", "game.yaml", 5, "c0")}


@pytest.mark.parametrize(
    "body",
    [
        "{{ card.x }}",
        "{% if card.x %}{{ card.x | trim }}{% endif %}",
        "{% if not card.x %}-{% else %}{{ card.x }}{% endif %}",
        "{{ card.x | default('-', true) }}",
        "{{ 'RARE' if card.x == 'yes' else card.x }}",
    ],
)
def test_a_note_among_answers_still_prints(body):
    assert filled(column("see below|yes|no"), body)[0] == "see below"


def test_one_no_among_ordinary_text_is_text():
    assert filled(column("No|Wolf|Owl"), "{% if card.x %}{{ card.x }}{% endif %}") == ["No", "Wolf", "Owl"]


def test_the_width_and_height_are_each_cards_own_in_a_later_build_too(tmp_path):
    deck, _ = load(game("[{id: a}, {id: b}]", "{{ deck.width }}x{{ deck.height }}"))
    first, second = deck.cards
    tiles = replace(second.component, name="tiles", die=Die(Size(144, 144)))
    mixed = replace(deck, components=(first.component, tiles), cards=(first, replace(second, component=tiles)))

    def sizes(deck):
        templates = Templates(deck, store=Store(tmp_path))
        lines = [templates.face(card, card.template).svg.split("\n")[1] for card in deck.cards]
        templates.cache.save()
        return lines

    assert sizes(deck) == ["825x1125", "825x1125"]
    assert sizes(mixed) == ["825x1125", "675x675"]


@pytest.mark.parametrize(
    ("fill", "code"),
    [("url(#sky)", "unknown-id"), ("redd", "bad-colour"), ("#12345", "bad-colour"), ("{{ card.x }}", "bad-colour")],
)
def test_a_bad_fill_is_reported_at_its_line(fill, code):
    (problem,) = problems(game("[{x: redd}]", f'\n<rect width="{{{{ 9 }}}}" height="9" fill="{fill}"/>'))
    assert problem.code == code
    assert (problem.file, problem.line) == ("card.svg", 3) or "card.svg:3" in problem.message


def test_a_title_is_never_an_answer():
    assert filled(column("No|Yes", "title"), "{{ 1 if card.title else 0 }}") == ["1", "1"]


def test_any_spelling_of_an_answer_fits_a_comparison_a_filter_and_a_check():
    checks = "checks: [{count: 1, where: x=no}, {count: 2, where: x=WAHR}, {allow: {x: [yes, no, n/a]}}]"
    assert filled(column("WAHR|FALSCH|ja|n/a"), "{{ 1 if card.x == 'yes' else 0 }}", more=checks) == list("1010")
    assert problems() == []


@pytest.mark.parametrize(
    ("value", "formula", "result"),
    [
        ("0.1", "card.x + 0.2", "0.3"),
        ("0.1", "card.x + 0.2 == 0.3", "True"),
        ("100.1", "(card.x - 100) ~ ' kg'", "0.1 kg"),
        ("4", "card.x / 2", "2"),
        ("4", "'*' * (card.x / 2)", "**"),
        ("1", "card.x / 3 * 3", "1"),
        ("2.6", "card.x | round ~ '!'", "3!"),
        ("0.1", "[card.x, 0.2] | sum", "0.3"),
        ("1,5", "card.x * 2", "3"),
        ("1,5", "card.x + card.x", "3"),
        ("1,5", "card.x | float", "1.5"),
        ("'3'", "card.x * 2", "6"),
        ("X", "card.x | int", "0"),
        ("'{d6}'", "card.x * 2", "{d6}{d6}"),
        ("$2", "(card.x ~ '') * 2", "$2$2"),
        ("$2", "card.x + ' each'", "$2 each"),
        ("$2", "card.x * 2 if card.x is number else card.x", "$2"),
    ],
)
def test_sums_come_out_as_on_paper(value, formula, result):
    assert filled(column(value), "{{ " + formula + " }}") == [result]


@pytest.mark.parametrize(
    ("values", "formula"),
    [
        ("$2", "card.x * 2"),
        ("$2", "card.x + card.x"),
        ("$2", "card.x | int"),
        ("1,200", "2 * card.x"),
        ("2 gold", "card.x - 1"),
        ("X", "card.x * 2"),
        ("Free|3", "card.x * 2"),
    ],
)
def test_a_sum_with_text_is_an_error_at_the_field(values, formula):
    problem = refusal(column(values), "{{ " + formula + " }}")
    assert (problem.code, problem.file, problem.line, problem.card) == ("not-a-number", "game.yaml", 5, "c0")


@pytest.mark.parametrize(
    ("cards", "body", "code"),
    [
        ("[{size: mini}]", "", "size-ignored"),
        ("[{defaults: {Size: 44 x 63 mm}, cards: [{id: a}]}]", '<g font-size="9"/>', "size-ignored"),
        ("[{effect: Draw a card, then: discard}]", "{{ card.effect }}", "cut-text"),
        ("[{rules: Hello, Bob: go}]", "{{ card.rules }}", "cut-text"),
        ("[{effect: [Action]}]", "{{ card.effect }}", "cut-text"),
    ],
)
def test_a_field_that_would_be_lost_stops_the_build(cards, body, code):
    assert refusal(cards, body).code == code


@pytest.mark.parametrize(
    ("cards", "body", "result"),
    [
        ("[{size: mini}]", "{{ card.size }}", "mini"),
        ("[{size: mini}]", "{% if false %}{{ card.size }}{% endif %}", ""),
        ("[{size: large}, {size: poker}]", "", ""),
        ("[{effect: Draw a card, then: discard}]", "{{ card.then }}", "discard"),
        ("[{effect: 'Draw a card', then: discard}]", "{{ card.effect }}", "Draw a card"),
        ("[{rules: Draw a card, Notes: weak}]", "{{ card.rules }}", "Draw a card"),
        ("[{effect: [Action]}]", "{{ card.effect | join(', ') }}", "Action"),
        ("[{tags: [wild]}]", "{{ card.tags }}", "wild"),
        ("[{kind: [wild]}, {kind: [wild, big]}]", "{{ card.kind }}", "wild"),
    ],
)
def test_the_same_fields_build_when_their_meaning_is_plain(cards, body, result):
    assert filled(cards, body)[0] == result


def test_a_message_names_the_field_that_is_printed_there():
    cards = '[{a: "Gain \\U000f0001", b: "Or lose \\U000f0001", old: "Was: Gain \\U000f0001, but weak"}]'
    found = problems(game(cards, text("{{ card.a }}") + "\n" + text("{{ card.b }}", 500)))
    assert [problem.message.split("(")[-1] for problem in found] == [
        "Field 'a'; see card.svg:2.)",
        "Field 'b'; see card.svg:3.)",
    ]


@pytest.mark.parametrize("lookup", ["deck.cards | selectattr('id', 'eq', 'wolf') | first", "deck.vars.wolf"])
def test_a_failed_lookup_is_reported_where_it_was_made(lookup):
    game("[{id: pup, title: Pup}]", back="x")
    write({"back.svg": "\n{% with card = " + lookup + " %}\n{% include 'card.svg' %}{% endwith %}"})
    (problem,) = problems()
    assert (problem.file, problem.line) == ("back.svg", 2)


def test_a_note_among_answers_stops_a_filter_and_a_check_too():
    cards = column("see below|TRUE|FALSE")
    deck, _ = load(game(cards))
    with pytest.raises(CardgenError) as refused:
        select(deck, "x")
    found = [*refused.value.diagnostics, *problems(game(cards, "", more="checks: [{count: 1, where: x}]"))]
    assert [(each.code, each.card) for each in found] == [("not-yes-or-no", "c0")] * 2
    assert [card.id for card in select(deck, "x=yes")] == ["c1"]
    assert [card.id for card in select(deck, "x=see below")] == ["c0"]
