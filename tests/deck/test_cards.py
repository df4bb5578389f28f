import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from small_decks import attempt, clean, printed, problems, write

from cardgen.deck import Record, load
from cardgen.deck.ids import assign_ids
from cardgen.deck.sizes import MM, SIZES, Size
from cardgen.diagnostics import Place

ONE = "\ncards: [{title: Wolf}]"


def ids(cards):
    return [card.id for card in clean(f"cards: [{cards}]").cards]


def test_groups_nest_and_the_nearest_value_wins():
    deck = clean("""
        cards:
          - defaults: {type: beast, legs: 4, count: 2}
            cards:
              - {title: Wolf, legs: }
              - defaults: {legs: 2}
                cards:
                  - {title: Owl, count: 1}
          - title: Rock
    """)
    assert printed(deck) == [
        ("wolf", 2, {"title": "Wolf", "type": "beast", "legs": "4"}),
        ("owl", 1, {"title": "Owl", "type": "beast", "legs": "2"}),
        ("rock", 1, {"title": "Rock"}),
    ]
    owl = deck.cards[1]
    assert [owl.place.line, owl.fields.place_of("legs").line, owl.fields.place_of("type").line] == [7, 5, 2]


def test_any_word_can_be_a_field():
    deck = clean(
        "cards: [{title: Letter, from: Grandma, cards: 2, items: a, values: b, pop: c}, {cards: [x, y], a: 1}]"
    )
    assert list(deck.cards[0].fields) == ["title", "from", "cards", "items", "values", "pop"]
    assert deck.cards[1].fields["cards"] == ("x", "y")


@pytest.mark.parametrize(("typed", "count"), [("", 1), ("3", 3), ("'3'", 3), ("3.0", 3)])
def test_counts(typed, count):
    assert clean(f"cards:\n- Count: {typed}").total == count


def test_a_card_with_a_count_of_0_is_left_out_and_needs_no_files():
    deck = clean("cards: [{count: 0, template: later.svg, idea: x}, {rules: y}]")
    assert ([card.id for card in deck.cards], deck.field_names) == (["card-2"], {"idea", "rules"})


@pytest.mark.parametrize("typed", ["two", "-1", "2.5", "yes", "1.000"])
def test_bad_counts(typed):
    assert problems(f"cards:\n- title: Wolf\n  count: {typed}") == [
        f"game.yaml:3: error: card wolf: The count '{typed}' is not a number of copies. [bad-count] "
        "hint: Write a whole number; 0 leaves the card out."
    ]


def test_a_field_that_reads_like_a_count_is_never_silently_ignored():
    assert problems("cards:\n- {title: A, Amount: 3}\n- {title: B, Amount: 2}") == [
        "game.yaml:2: error: 'Amount' may be the number of copies, and this card has no count. [count-ignored] "
        "hint: If it is the number of copies, add `fields: {Amount: count}` at the top of the deck. "
        "If it is a field of your own, add `fields: {Amount: Amount}`."
    ]
    assert clean("cards: [{amount: 3, count: 1}]").total == 1


def test_ids_are_made_from_the_title_the_name_or_the_position():
    cards = "{title: Wolf}, {title: Wolf}, {id: wolf-2}, {name: Owl's **Nest**}, {title: '?'}, {title: Żółw}, {id: 007}"
    assert ids(cards) == ["wolf", "wolf-3", "wolf-2", "owls-nest", "card-5", "żółw", "007"]


def test_ids_are_safe_file_names():
    cards = "{id: CON}, {id: nul.png}, {id: ../x}, {id: 'a:b?'}, {id: 'end. '}, {title: Aux}, {id: ..}"
    assert ids(cards) == ["card-CON", "card-nul.png", "x", "a-b", "end", "card-aux", "card-7"]


@pytest.mark.parametrize(("first", "second"), [("Wolf", "wolf"), ("a/b", "a:b"), ("é", "e\u0301")])
def test_ids_that_would_share_a_file_name(first, second):
    (problem,) = attempt(f"cards:\n- id: {first}\n- id: {second}")[1]
    assert problem.message == f"The ids '{second}' and '{first}' (game.yaml:2) would have the same file name."


def test_an_id_used_twice():
    assert problems("cards:\n- id: wolf\n- id: wolf") == [
        "game.yaml:3: error: card wolf: The id 'wolf' is already used at game.yaml:2. [duplicate-id] "
        "hint: Give each card its own id. For copies of one card, use count."
    ]


@settings(derandomize=True, database=None)
@given(st.lists(st.dictionaries(st.sampled_from(["id", "title"]), st.text('aAßs-2./\\:*"\0 éÉİı²'))))
def test_ids_are_always_distinct_and_safe(cards):
    made = assign_ids([Record(card) for card in cards], ["cards"] * len(cards), [])
    assert len({name.casefold() for name in made}) == len(cards)
    assert all(name and name == name.strip(". ") and not set(name) & set('/\\:*?"<>|\0') for name in made)


def test_templates_and_backs(project):
    write("templates/big.svg", "<svg/>")
    deck = clean("back: back.svg\ncards: [{back: }, {back: none}, {template: big.svg, back: card.svg}]")
    assert [(card.template, card.back) for card in deck.cards] == [
        (project / "card.svg", project / "back.svg"),
        (project / "card.svg", None),
        (project / "templates/big.svg", project / "card.svg"),
    ]


def test_a_missing_file_is_one_error_where_it_is_named():
    assert problems("back: bak.svg\ncards: [{a: 1}, {a: 2}]") == [
        "game.yaml:1: error: Cannot find 'bak.svg'. [file-not-found] hint: Did you mean 'back.svg'?"
    ]


def test_a_deck_needs_a_template_and_cards():
    write("game.yaml", ONE)
    assert [(p.code, p.message) for p in load("game.yaml")[1]] == [("no-template", "This card has no template.")]
    assert [(p.code, p.message) for p in attempt("cards: [{count: 0}]")[1]] == [("no-cards", "The deck has no cards.")]


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("Tarot", SIZES["tarot"]),
        ("euro poker", SIZES["euro-poker"]),
        ("poker landscape", Size(252, 180)),
        ("{width: 63mm, height: 2 in}", Size(63 * MM, 144)),
    ],
)
def test_sizes(typed, size):
    assert clean(f"size: {typed}{ONE}").components[0].die.size == size


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("size: pokr", "There is no card size called 'pokr'. [bad-size] hint: Did you mean 'poker'?"),
        ("size: {width: 63, height: 88}", "The size needs a width and a height, each with its unit. [bad-size]"),
        ("size: {width: 63in, height: 88in}", "A card can't be 63 x 88 in. [bad-size]"),
        ("bak: back.svg", "'bak' means nothing here. [unknown-key] hint: Did you mean 'back'?"),
        ("ink: red", "'ink' means nothing here. [unknown-key] hint: Put values of your own under 'vars'."),
        ("families: [a]", "'families' must be a set of 'name: value' lines, not a list. [wrong-shape]"),
        ("checks: total", "'checks' must be a list, not text. [wrong-shape]"),
        ("name: [a]", "'name' must be text, not a list. [wrong-shape]"),
    ],
)
def test_bad_settings(line, message):
    (problem,) = problems(line + ONE)
    assert problem.startswith(f"game.yaml:1: error: {message}")


def test_later_stages_see_only_settings_of_the_right_shape():
    deck, _ = attempt(f"families: [a]\nvars:\nlanguage: no\ngame:\n  hand: 7{ONE}")
    assert (deck.section("families"), deck.section("vars"), deck.name, deck.lang) == ({}, {}, "game", "no")
    assert deck.section("game").place_of("hand") == Place("game.yaml", 5)


def test_all_problems_come_at_once():
    found = attempt("""
        sise: poker
        cards:
          - wolf
          - {id: a, count: x}
          - {type: beast, cards: [{id: a}]}
          - defaults: {type: bird}
          - from: gone.csv
    """)[1]
    assert sorted((problem.line, problem.message) for problem in found) == [
        (1, "'sise' means nothing here."),
        (2, "'wolf' is not a card."),
        (4, "The count 'x' is not a number of copies."),
        (5, "'type' means nothing here."),
        (5, "The id 'a' is already used at game.yaml:4."),
        (6, "These defaults have no cards."),
        (7, "Cannot find 'gone.csv'."),
    ]
