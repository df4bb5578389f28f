import pytest
from small_decks import attempt, clean, printed, problems, write

from cardgen.deck.contents import printed_pieces, stock_pieces
from cardgen.rules.filters import select

REALM = """
    back: back.svg
    components:
      heroes: {size: tarot, cards: [{title: Knight}, {title: Witch}]}
      land: {kind: tiles, size: {shape: hex, width: 2in}, cards: [{id: forest, count: 7}]}
      coins: {kind: tokens, size: {shape: circle, width: 0.75in}, back: same, cards: [{id: one, count: 20}]}
      map: {kind: board, name: The Realm, size: {width: 18in, height: 18in}, back: none}
      dice: {stock: d6, colour: Red, count: 2}
"""


def ids(cards):
    return [card.id for card in cards]


def codes(text, **options):
    return [problem.code for problem in attempt(text, **options)[1]]


def test_each_component_has_its_own_die_and_takes_the_rest_from_the_top():
    deck = clean(REALM)
    assert [
        (card.id, card.count, card.component.kind, str(card.die), card.back and card.back.name) for card in deck.cards
    ] == [
        ("knight", 1, "cards", "2.75 x 4.75 in", "back.svg"),
        ("witch", 1, "cards", "2.75 x 4.75 in", "back.svg"),
        ("forest", 7, "tiles", "2 in hex", "back.svg"),
        ("one", 20, "tokens", "0.75 in circle", "card.svg"),
        ("map", 1, "board", "18 x 18 in", None),
    ]
    assert printed_pieces(deck) == "2 cards, 7 tiles, 20 tokens and 1 board"
    assert [stock_pieces(part) for part in deck.stock] == ["2 red d6 dice"]


@pytest.mark.parametrize(
    ("component", "code"),
    [
        ("{kind: tyles}", "bad-choice"),
        ("{size: {shape: star, width: 1in}}", "bad-size"),
        ("{size: {shape: hex, width: 2in, height: 2in}}", "bad-size"),
        ("{size: {shape: circle}}", "bad-size"),
        ("{count: 3, cards: [{id: a}]}", "bad-count"),
        ("{count: many}", "bad-count"),
        ("{card: [{id: a}]}", "unknown-key"),
        ("[{id: a}]", "wrong-shape"),
        ("{cards: []}", "no-cards"),
        ("{size: hexagon}", "bad-size"),
        ("{kind: dice}", "bad-choice"),
        ("{from: a.csv}", "unknown-key"),
        ("{stock: d7}", "bad-choice"),
        ("{stock: d6, size: poker}", "unknown-key"),
        ("{cards: [{id: wolf}]}", "duplicate-id"),
    ],
)
def test_a_mistake_in_a_component_is_reported_on_its_line(component, code):
    _, found = attempt(f"components:\n  beasts: {{cards: [{{id: wolf}}]}}\n  other: {component}")
    assert [(problem.code, problem.line) for problem in found] == [(code, 3)]


def test_cards_at_the_top_beside_components_are_not_dropped_silently():
    assert codes("cards: [{id: a}]\ncomponents: {map: {kind: board}}") == ["wrong-shape"]


def test_a_capital_in_a_components_defaults_still_sets_the_count():
    assert clean("components: {coins: {defaults: {Count: 5}, cards: [{id: one}]}}").total == 5


def test_made_up_ids_do_not_depend_on_the_order_of_the_components():
    beasts, tokens = (
        "  beasts: {cards: [{title: Wolf}, {title: Owl}]}\n",
        "  tokens: {cards: [{title: Wolf}, {value: 1, count: 2}]}\n",
    )
    assert ids(clean(f"components:\n{beasts}{tokens}").cards) == ["beasts-wolf", "owl", "tokens-wolf", "tokens-2"]
    assert ids(clean(f"components:\n{tokens}{beasts}").cards) == ["tokens-wolf", "tokens-2", "beasts-wolf", "owl"]


def test_a_field_is_judged_within_its_component():
    write("a.csv", "title,qty,flying\nBat,3,N\nOwl,2,Y")
    write("b.csv", "title,count,flying\nNorth,4,N\nEast,1,E")
    deck = clean("components: {a: {cards: [{from: a.csv}]}, b: {cards: [{from: b.csv}]}}")
    assert [(card.count, bool(card.fields["flying"])) for card in deck.cards] == [
        (3, False),
        (2, True),
        (4, True),
        (1, True),
    ]


def test_filters_know_the_component_unless_it_has_a_field_of_that_name():
    deck = clean("components: {spells: {cards: [{id: a, component: ash}, {id: b}]}, items: {cards: [{id: c}]}}")
    assert ids(select(deck, "component=items")) == ["c"]
    assert ids(select(deck, "component=ash")) == ["a"]
    assert ids(select(deck, "component=")) == ["b"]
    assert ids(select(deck, "items")) == ["c"]


def test_components_names_are_translated():
    write("game.es.yaml", "components: {heroes: Héroes, map: {name: El Reino}, dice: Dados}")
    deck = clean(REALM, lang="es")
    assert [part.title for part in (*deck.components, *deck.stock)] == ["Héroes", "Land", "Coins", "El Reino", "Dados"]
    assert (deck.cards[0].component.title, deck.cards[-1].title) == ("Héroes", "El Reino")
    write("game.es.yaml", "components: {heros: Héroes}")
    assert codes(REALM, lang="es") == ["unknown-key", "untranslated"]


@pytest.mark.parametrize("wolf", ["", "count: 0", "count: 5", "back: pup", "back: wolf"])
def test_a_card_that_is_a_back_is_not_a_front(wolf):
    deck = clean(f"cards: [{{id: pup, back: Wolf, count: 2}}, {{title: Wolf, template: back.svg, {wolf}}}]")
    assert printed(deck) == [("pup", 2, {})]
    assert (deck.cards[0].back.name, deck.cards[0].on_back.title) == ("back.svg", "Wolf")
    assert ids(select(deck, "wolf")) == ids(select(deck, "back=wolf")) == ["pup"]


def test_one_card_can_be_the_back_of_all_the_others():
    deck = clean("back: logo\ncards: [{id: a}, {id: b}, {id: logo}]")
    assert [(card.id, card.on_back.id) for card in deck.cards] == [("a", "logo"), ("b", "logo")]


def test_a_file_comes_before_a_card_of_the_same_name():
    deck = clean("cards: [{id: a, back: back.svg}, {id: back.svg}]")
    assert [card.back_card for card in deck.cards] == [None, None]


def test_a_back_that_cannot_be_printed_is_an_error():
    assert codes("cards: [{id: a, back: b}, {id: b, back: c}, {id: c}]") == ["bad-back"]
    assert codes("components: {x: {cards: [{id: a, back: b}]}, y: {size: mini, cards: [{id: b}]}}") == ["bad-back"]
    assert "did you mean the card 'wolf'" in problems("cards: [{id: a, back: wolff}, {id: wolf}]")[0]
    assert "No card has this id" in problems("cards: [{id: a, back: wolf}]")[0]


def test_a_card_on_the_back_is_translated():
    game = "cards: [{id: pup, title: Pup, back: wolf}, {id: wolf, title: Wolf, count: 0}]"
    write("game.es.yaml", "cards: {pup: {title: Cachorro}}")
    assert codes(game, lang="es") == ["untranslated"]
    write("game.es.yaml", "cards: {pup: {title: Cachorro}, wolf: {title: Lobo}}")
    assert clean(game, lang="es").cards[0].on_back.title == "Lobo"
