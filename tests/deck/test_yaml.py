import pytest
from small_decks import attempt, clean, printed, problems, write

from cardgen.deck import load
from cardgen.diagnostics import CardgenError, Place

SIGN = "This text starts with a sign that YAML uses."
BRACKETS = "YAML takes the brackets here as a list of fields."
CURLY = "YAML doesn't take curly quotes as quotes."
BACKSLASH = "A backslash is special inside double quotes."


def only_problem(text):
    (problem,) = attempt(text)[1]
    return problem.severity, problem.line, problem.message


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("color: #ff0000", "YAML takes '#ff0000' as a comment, and drops it."),
        ("color: #FFF", "YAML takes '#FFF' as a comment, and drops it."),
        ("rules: Pay #2", "YAML takes '#2' as a comment, and drops it."),
        ("rules: {sword} hits", SIGN),
        ("rules: {sword}", BRACKETS),
        ("rules: {{ 1+1 }}", BRACKETS),
        ("rules: *bold* start", SIGN),
        ("rules: *", SIGN),
        ("rules: - 1 life", SIGN),
        ("rules: [Action] Draw", SIGN),
        ("rules: *bold", "'*bold' copies the anchor '&bold', and there is none before it."),
        ("rules: Choose one: draw", "This text has a colon in it."),
        ("rules: !Boom goes it", "YAML takes '!Boom' as a tag, and drops it."),
        ('rules: "Run!" she said', "Text goes on after the closing quote."),
        ('rules: "Run', "A quote is opened here and not closed."),
        ("rules: 'It's big'", "An apostrophe ends single quotes."),
        (r'art: "art\wolf.png"', BACKSLASH),
        (r'art: "art\bat.png"', BACKSLASH),
        ("art: “wolf.png”", CURLY),
        ("color: “#ff0000”", CURLY),
        ("rules: “Note: draw”", CURLY),
        ("rules:draw", "A space is missing after the colon."),
        ("rules:\xa0draw", "This line has a non-breaking space."),
        ("\trules: draw", "This line has a tab."),
        ("rules: a\x01b", "This line has an invisible control character."),
        (" rules: draw", "This is not valid YAML: mapping values are not allowed in this context."),
        ("title: Owl", "'title' is given twice: here and on line 2."),
    ],
)
def test_a_slip_is_an_error_on_its_line(line, message):
    assert only_problem(f"cards:\n  - title: Żubr 🐺\n    {line}\n    cost: 1") == ("error", 3, message)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("rules: Draw, then go", "A comma cuts 'rules' short, before 'then go'."),
        ("rules: Draw, then choose one: go", "A comma cuts 'rules' short, before 'then choose one'."),
        ("cost: 1,000", "A comma cuts 'cost' short, before '000'."),
        ("cost:3", "A space is missing after the colon in 'cost:3'."),
        ("color: #ff0000", "YAML takes the # here as the start of a comment."),
        ("rules: Pay #2", "YAML takes the # here as the start of a comment."),
        ("rules: Pay {coin} now", "This text has a sign that is special inside { }."),
    ],
)
def test_a_slip_inside_braces_is_an_error_on_its_line(fields, message):
    assert only_problem(f"cards:\n  - {{title: Żubr 🐺, {fields}}}\n  - {{title: Owl}}") == ("error", 2, message)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Draw the # of wolves", "YAML takes '# of wolves' as a comment, and drops it."),
        ("Count them.  # of cards is your score", "YAML takes '# of cards is your score' as a comment, and drops it."),
        ("Draw # cards", "YAML takes '# cards' as a comment, and drops it."),
        ("Roll and advance # spaces.", "YAML takes '# spaces.' as a comment, and drops it."),
        ("Zahle die # der Karten", "YAML takes '# der Karten' as a comment, and drops it."),
        ("#winning", "YAML takes '#winning' as a comment, and drops it."),
        ("&more text", "YAML takes '&more' as an anchor and drops it, and nothing uses that anchor."),
    ],
)
def test_text_that_reads_on_past_a_sign_is_an_error(line, message):
    assert only_problem(f"cards:\n  - rules: {line}") == ("error", 2, message)


@pytest.mark.parametrize(
    "line",
    [
        "title: Big Wolf # the old one",
        "rules: Draw a card. # too strong?",
        "rules: Draw a card # Sam wants two",
        "rules: Draw a card #TODO",
        "rules: Pay the toll  # was two",
        'rules: "Pay the"  # of cards',
        "cost: 3 #cheap",
        "cost: 3  # of gold",
        "art: wolf.png #old",
        "art: # to come",
        "rules: &draw Draw a card.",
    ],
)
def test_a_real_comment_or_anchor_is_left_alone(line):
    assert problems(f"vars: {{red: &spare crimson}}\ncards:\n  - {line}") == []


def test_a_likely_comment_after_one_space_does_not_stop_the_build():
    assert only_problem("cards:\n  - rules: Draw a card # too strong")[0] == "warning"


@pytest.mark.parametrize(
    "cards",
    [
        '- rules: "Run\n  cost: 1\n- rules: "Hide"',
        '- rules: "Run\n  flavor: Go"',
        "- rules: 'Run\n\n- rules: It's late",
        '- rules: "Run”\n  art: art\\wolf.png\n- rules: "Hide: now"',
        '- {rules: "Run, cost: 1}\n- {rules: "Hide"}',
        '  [{rules: "Run},\n   {rules: "Hide"}]',
        '- rules: "Run\n  cost: 1',
    ],
)
def test_an_unclosed_quote_is_reported_where_it_opens(cards):
    assert only_problem(f"cards:\n{cards}") == ("error", 2, "A quote is opened here and not closed.")


def test_quoted_text_may_go_on_over_indented_lines():
    assert clean('cards:\n- rules: "Run.\n    Then: hide."').cards[0].fields["rules"] == "Run. Then: hide."


def test_comments_and_quoted_signs_are_no_slips():
    deck = clean("""
        cards:  # all of them
          - title: Salt & <Pepper>  # a pair
            count: 2 #two will do
            a: "{{ 1+1 }}"
            b: 5 * 3
            c: "*"
            d: "Pay #2" #2 was enough
            e: “Hello,” she said.
            f: |
              one # two
              three
    """)
    expected = ["Salt & <Pepper>", "{{ 1+1 }}", "5 * 3", "*", "Pay #2", "“Hello,” she said.", "one # two\nthree"]
    assert list(deck.cards[0].fields.values()) == expected


def test_a_second_document_is_an_error_but_empty_ones_are_not():
    assert problems("---\ncards: [{title: A}]\n---\ncards: [{title: B}]")[0] == (
        "game.yaml:3: error: '---' starts a second document. [yaml-syntax] "
        "hint: Delete this line: a file holds one deck."
    )
    write("game.yaml", "---\ntemplate: card.svg\ncards: [{title: A}]\n---\n")
    assert load("game.yaml")[1] == []


def test_anchors_and_merge_keys():
    deck = clean("""
        vars:
          beast: &beast {type: beast, legs: 4}
          bird: &bird {type: bird, legs: 2, wings: 2}
        cards:
          - {<<: *beast, title: Wolf, rules: &draw Draw a card.}
          - {legs: 3, <<: [*beast, *bird], title: Griffin, rules: *draw}
    """)
    assert printed(deck) == [
        ("wolf", 1, {"type": "beast", "legs": "4", "title": "Wolf", "rules": "Draw a card."}),
        ("griffin", 1, {"type": "beast", "legs": "3", "wings": "2", "title": "Griffin", "rules": "Draw a card."}),
    ]
    assert deck.cards[1].fields.place_of("wings") == Place("game.yaml", 3)
    assert only_problem("cards: [{<<: wolf}]") == ("error", 1, "'<<' needs fields to copy.")


def test_a_tag_runs_no_code(project):
    found = only_problem("cards: [{a: !!python/object/apply:os.mkdir [made]}]")
    assert found == ("error", 1, "YAML takes '!!python/object/apply:os.mkdir' as a tag, and drops it.")
    assert not (project / "made").exists()


def test_a_file_from_notepad():
    write("game.yaml", b"\xef\xbb\xbftemplate: card.svg\r\ncards:\r\n- {title: Caf\xc3\xa9}\r\n- title: Pay #2\r\n")
    deck, found = load("game.yaml")
    assert (deck.cards[0].title, [(problem.code, problem.line) for problem in found]) == ("Café", [("cut-text", 4)])


@pytest.mark.parametrize("content", ["", "- wolf", "just words"])
def test_a_file_that_is_no_deck(content):
    write("game.yaml", content)
    with pytest.raises(CardgenError, match=r"game.yaml: error: This file is not a deck\. \[not-a-deck\]"):
        load("game.yaml")


@pytest.mark.parametrize(
    ("cards", "severity", "line", "message"),
    [
        ("- rules: [Action]", "error", 2, "YAML takes '[Action]' as a list, and drops the brackets."),
        ("- range: >3", "error", 2, "YAML takes the > here as the start of several lines, and drops the number."),
        ("- range: > 3 hexes", "error", 2, SIGN),
        ("- cost: [2][R]", "error", 2, SIGN),
        ("- title: Agent #x", "error", 2, "YAML takes '#x' as a comment, and drops it."),
        ("- title: Rule # 1", "error", 2, "YAML takes '# 1' as a comment, and drops it."),
    ],
)
def test_sound_yaml_that_would_print_a_wrong_card(cards, severity, line, message):
    assert only_problem(f"cards:\n{cards}") == (severity, line, message)


@pytest.mark.parametrize(
    "cards",
    [
        "- tags: [wild]\n- tags: [tame]",
        "- rules: [Fly]\n- rules: [Fly, Swim]",
        "- rules:\n  - Fly",
        "- {title: Wolf, HP: high, Cost: 3}\n- {title: Owl, Cost: 2}",
        '- {rules: "Hello", Bob: go}',
        "- title: Wolf # the big one",
        "- prompt: Why?\n- answer: Because.",
        "- {rage: 1, range: 2}\n- {range: 3}",
        "- rule: a\n- {rules: b, template: back.svg}",
        "- {cost_r: 1, text1: a, black: 1, county: Kent}\n- {cost_g: 1, text2: b}",
        "- {title: Token, back: no}",
    ],
)
def test_what_only_looks_like_a_slip(cards):
    assert problems(f"cards:\n{cards}") == []
