from pathlib import Path

import pytest
from drafts import Draft
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from kit import game, problems
from small_decks import attempt, write

from cardgen.deck import load
from cardgen.playtest.check import check_deck

CARDS = """
cards:
  - {id: wolf, kind: beast, cost: 3, tags: [wild, pack], count: 3}
  - {id: owl, kind: beast, cost: 1, tags: [wild]}
  - {id: axe, kind: tool, cost: 3.0}
"""


def found(text):
    """The text starts on line 5."""
    write("card.svg", "<svg/>")
    return [str(problem).replace("\n ", "") for problem in check_deck(attempt(CARDS + text)[0])]


@pytest.mark.parametrize(
    "rule",
    [
        "{count: 5}",
        "{count: 4-6}",
        "{count: 4 to 6}",
        "{count: 5+}",
        "{count: at most 5}",
        "{count: 0, where: cost>3}",
        "{count: 4, where: {cost: 3}}",
        "{count: 4, where: {cost: '>=2', kind: '!=plant'}}",
        "{count: 0, where: kind=joker}",
        "{count: 0, where: kind=toll}, {allow: {kind: [beast, tool, toll]}}",
        "{require: 'kind, cost'}",
        "{count: at least 1, per: kind}",
        "{count: 2, different: kind}",
        "{unique: cost, per: kind}",
        "{unique: [kind, cost]}",
        "{require: tags, where: {kind: beast}}",
        "{allow: {tags: [wild, pack], cost: [1, 3]}}",
        "{every: id=owl, has: id=wolf, matching: kind}",
        "{same: kind, where: tags=wild}",
    ],
)
def test_a_check_that_holds_says_nothing(rule, folder):
    assert found(f"checks: [{rule}]") == []


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{count: 6-8, why: The box is full.}",
         "5: error: The deck has 5 cards, but should have 6 to 8. [wrong-count] hint: The box is full."),
        ("{count: at most 3, per: kind}", "5: error: The deck has 4 cards with kind=beast, but should have at most 3. "
         "[wrong-count] hint: Add or remove cards, or change this check."),
        ("{count: 1+, where: kind=beest, per: cost}", "5: error: The deck has 0 cards with kind=beest, but should have "
         "at least 1. [wrong-count] hint: Did you mean 'beast'?"),
        ("{count: 2, different: kind, where: cost<2}", "5: error: The deck has 1 different value of kind among cards "
         "with cost<2, but should have 2. [wrong-count] hint: Add or remove cards, or change this check."),
        ("{count: 8-6}", "5: error: 'count' can't be '8-6'. [bad-value] hint: Write 4, 2-6, at least 3 or at most 5."),
        ("{unique: kind}", "3: error: card owl: Its kind 'beast' is also that of card wolf. [not-unique] hint: Change "
         "one of them."),
        ("{require: tags}", "4: error: card axe: It has no tags. [field-required] hint: Every card needs one."),
        ("{require: cots}", "5: error: No card has a field called 'cots'. [unknown-field] hint: Did you mean 'cost'?"),
        ("{allow: {tags: wild}}",
         "2: error: card wolf: Its tags can't be 'pack'. [value-not-allowed] hint: Choose from: wild."),
        ("{every: kind=tool, has: kind=beast, matching: tags}", "4: error: card axe: Cards with kind=tool,tags= have "
         "no card with kind=beast and the same tags. [no-partner] hint: Add one, or change axe."),
        ("{every: kind=tool, has: kind=beast}",
         "5: error: 'matching' is missing. [missing-key] hint: Add 'matching: suit'."),
        ("{same: kind}", "4: error: card axe: Its kind is 'tool', but other cards have 'beast'. [not-the-same] hint: "
         "Give them all the same kind."),
        ("{unique: cost, where: kind=tol}",
         "5: error: This check does nothing: no card fits kind=tol. [idle-check] hint: Did you mean 'tool'? If not, "
         "add the check '- allow: {kind: [beast, tool, tol]}'."),
        ("{unique: cost, where: kind=joker}",
         "5: warning: This check does nothing: no card fits kind=joker. [idle-check] hint: Choose from: beast, tool."),
        ("{count: at most 1, where: kind=Beast}",
         "5: error: This check does nothing: no card fits kind=Beast. [idle-check] hint: Did you mean 'beast'? If not, "
         "add the check '- allow: {kind: [beast, tool, Beast]}'."),
        ("{requires: cost}",
         "5: error: This check does not say what to check. [unknown-check] hint: Did you mean 'require'?"),
        ("{count: 4, were: kind=beast}",
         "5: error: 'were' means nothing here. [unknown-key] hint: Did you mean 'where'?"),
        ("count", "5: error: A check must be a set of 'name: value' lines. [wrong-shape] hint: Write 'name: value' "
         "lines under it, or {name: value}."),
    ],
)  # fmt: skip
def test_a_check_that_fails_says_where_and_why(rule, message, folder):
    assert found(f"checks: [{rule}]") == [f"game.yaml:{message}"]


def test_checks_take_an_empty_list_as_blank_and_every_yes_as_the_same(folder):
    more = "  - {id: a, tags: [], rare: yes}\n  - {id: b, tags: [], rare: true}\n"
    assert found(f"{more}checks: [{{unique: tags}}, {{count: 2, where: rare, per: rare}}]") == []


def test_a_message_shows_a_list_as_a_filter_writes_it(folder):
    [problem] = found("checks: [{count: at most 2, per: tags}]")
    assert "3 cards with tags=wild|pack," in problem


@pytest.mark.parametrize(
    "back",
    [
        '<text x="200" y="200" font-size="40">{{ card.cost }}</text>',
        '<rect width="100%" height="100%" fill="{{ "red" if card.cost > 2 else "blue" }}"/>',
        '{% include "pips.svg" %}',
    ],
)
def test_a_shared_back_that_is_drawn_differently_marks_its_cards(back, folder):
    cards = "[{title: A, cost: 1, kind: x}, {title: B, cost: 1, kind: x}, {title: C, cost: 3, kind: y}]"
    pips = {"pips.svg": '{% for pip in range(card.cost) %}<circle r="{{ pip + 1 }}"/>{% endfor %}'}
    game(cards, back=back, more="checks: [{same: back}]", files=pips)
    assert [(one.severity, one.code, one.line, one.message) for one in problems()] == [
        ("error", "marked-back", 5, "The shared back is drawn differently for c than for a.")
    ]
    game(cards, back=back, more="checks: [{same: back, per: kind}]", files=pips)
    assert problems() == []


def test_colours_are_compared_by_how_they_look(folder):
    hint = "[same-color] hint: Players know a family by its colour: choose another."
    assert found('families:\n  a: {color: "#f00"}\n  b: {color: red}\n  c: {color: navy}\n  d: {color: "#000088"}') == [
        f"game.yaml:7: error: The b and a families have the same colour. {hint}",
        f"game.yaml:9: warning: The d and c families have nearly the same colour. {hint}",
    ]


def test_a_deck_with_no_rules_may_use_their_words_as_its_own_fields(folder):
    assert found("  - {id: imp, family: demons, member: chief, effect: Draw two.}") == []


@pytest.mark.parametrize(("key", "effect"), [("on-complete", [{"do": "extra-turn"}]), ("on_completed", "extra-turn")])
def test_an_effect_under_a_misspelt_key_is_not_ignored(key, effect, folder):
    draft = Draft("neighborz")
    draft.families["baker"][key] = effect
    assert [(one.message, one.hint) for one in check_deck(load(draft.save())[0])] == [
        (f"This effect can never happen: the engine does not read '{key}'.", "Did you mean 'on_complete'?")
    ]


def slots(value):
    """Every place in some plain data where another value could be put."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from slots(item)


JUNK = ["", "x", "no", 0, -1, 1.5, [], {}, ["x"], [["x"]], [{}], {"do": []}, {"do": {}}, {"x": {"y": 1}}, "a b\nc"]


@pytest.mark.parametrize("name", ["stereotypes", "bad-neighbors"])
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_nonsense_anywhere_in_the_rules_gives_diagnostics_with_a_place_and_a_hint(name, folder, data):
    draft = Draft(name)
    parts = [draft.top.get(key) for key in ("checks", "members", "families", "game")]
    places = [slot for part in parts + [card for card in draft.cards if "effect" in card] for slot in slots(part)]
    for number in data.draw(st.lists(st.integers(0, len(places) - 1), min_size=1, max_size=6)):
        holder, key = places[number]
        holder[key] = data.draw(st.sampled_from(JUNK))
    assert all(
        Path(one.file).name == "draft.yaml" and one.line and one.hint for one in check_deck(load(draft.save())[0])
    )
