import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from small_decks import attempt

from cardgen.cli import main
from cardgen.deck import Record
from cardgen.diagnostics import CardgenError
from cardgen.playtest.check import check_deck
from cardgen.rules.trees import parse_tree, read_tree, read_trees
from cardgen.rules.treeview import draw_tree, why_unreachable

PERK = "mother,father,teen-daughter,daughter,daughter-2"


def tree(*arguments):
    return CliRunner().invoke(main, ["tree", *arguments])


@pytest.mark.parametrize(
    ("deck", "family", "played", "playable"),
    [
        ("neighborz", "johnson", "grandfather", "grandmother father"),
        ("neighborz", "johnson", "mother", "grandmother father teen-daughter"),
        (
            "neighborz",
            "johnson",
            "mother,father,teen-daughter,daughter",
            "grandmother grandfather teen-son son baby-daughter",
        ),
        (
            "stereotypes",
            "perk",
            PERK,
            "grandmother grandfather teen-daughter-2 teen-son son baby-daughter-2 baby-daughter",
        ),
        ("stereotypes", "perk", "mother", "grandmother father teen-daughter"),
        ("stereotypes", "hustle", "", "grandmother grandfather mother father"),
        ("stereotypes", "hustle", "mother", "grandmother trainer father teen-daughter"),
        ("stereotypes", "decibel", "mother", "grandmother aunt-1 father teen-daughter"),
    ],
)
def test_the_worked_examples(deck, family, played, playable):
    assert json.loads(tree(deck, family, "--played", played, "--json").output) == {"playable": playable.split()}


def test_an_unknown_family_or_member_is_refused():
    family, member = tree("stereotypes", "hussle"), tree("stereotypes", "hustle", "--played", "mothr")
    assert family.exit_code == member.exit_code == 1
    assert (
        family.stderr
        == "error: There is no tree for a family 'hussle'. [unknown-family]\n  hint: Did you mean 'hustle'?\n"
    )
    assert (
        member.stderr
        == "error: The hustle tree has no place for 'mothr'. [unknown-member]\n  hint: Did you mean 'mother'?\n"
    )


def test_a_broken_row_is_reported_on_its_own_line_and_its_tree_is_left_out(folder):
    deck, _ = attempt("""
        cards: [{id: a, family: row, member: a}, {id: b, family: row, member: b}]
        families:
          row: {starters: a, tree: [a b]}
          ragged:
            starters: a
            tree: |
              a b

              c
          folded:
            starters: a
            tree:
              a b
              c d
    """)
    assert [(one.line, one.message) for one in check_deck(deck)] == [
        (9, "This row of the tree has 1 place, but the longest has 2."),
        (12, "This tree is not a grid."),
    ]
    assert list(read_trees(deck)) == ["row"]


@st.composite
def grids(draw):
    """Rows of words, and where each member is."""
    rows, columns = draw(st.integers(2, 5)), draw(st.integers(1, 5))
    cells = draw(st.sets(st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1)), min_size=1))
    lines = (" ".join(f"m{y}{x}" if (y, x) in cells else "." for x in range(columns)) for y in range(rows))
    return "\n".join(lines), {f"m{y}{x}": (y, x) for y, x in sorted(cells)}


@given(grids(), st.data())
def test_exactly_those_one_step_from_a_played_member_are_playable(grid, data):
    text, cells = grid
    played = data.draw(st.sets(st.sampled_from(list(cells)), min_size=1))
    touching = [
        (one, other) for one, (y, x) in cells.items() for other, (v, u) in cells.items() if abs(y - v) + abs(x - u) == 1
    ]
    parsed = parse_tree(text)
    assert set(parsed.playable(played)) == {other for one, other in touching if one in played} - played
    assert sorted((one.member, other.member) for one, other in parsed.links) == [(a, b) for a, b in touching if a < b]


@given(grids(), st.data())
def test_a_tree_is_accepted_exactly_when_play_from_every_starter_completes_it(grid, data):
    text, cells = grid
    starters = data.draw(st.lists(st.sampled_from(list(cells)), min_size=1, max_size=3))
    parsed, completes = parse_tree(text, starters), []
    for starter in starters:
        played = [starter]
        while playable := parsed.playable(played):
            played.append(playable[-1])
        completes.append(len(played) == len(cells))
    if all(completes):
        assert read_tree("x", Record({"tree": text, "starters": tuple(starters)})) == parsed
    else:
        with pytest.raises(CardgenError, match="unreachable-member"):
            read_tree("x", Record({"tree": text, "starters": tuple(starters)}))


@given(st.text("ab. \n\t\r\u00a0\u2028|-"))
def test_any_text_is_refused_or_is_a_tree_with_a_place_for_each_word(text):
    try:
        parsed = parse_tree(text)
    except CardgenError as refusal:
        assert {one.code for one in refusal.diagnostics} == {"bad-tree"}
    else:
        assert list(parsed.places) == [word for word in text.split() if word != "."]
        assert parsed.rows * parsed.columns == len(text.split())


def test_a_position_that_playing_cannot_reach_says_why():
    tree = parse_tree("gran .\nmum dad\ncub .", ["gran"])
    assert why_unreachable(tree, []) is None
    assert why_unreachable(tree, ["cub", "gran", "mum"]) is None
    assert draw_tree(tree, ["cub"]).endswith("could not have been reached by playing: only gran may start.")
    assert why_unreachable(tree, ["gran", "cub", "dad"]).endswith("nobody on the table joins cub, dad to gran.")
