import pytest
from small_decks import attempt, clean, printed, problems, write

from cardgen.diagnostics import Place

DECK = """
    name: Beasts
    vars: {draw: Draw, ink: black}
    families:
      moon: {name: Moon, color: blue}
      sun: {name: Sun, color: red}
    cards:
      - {id: wolf, title: Wolf, rules: Howl., cost: 2}
      - {id: owl, title: Owl, rules: , cost: 1}
      - {id: elk, title: Elk, count: 0}
"""
SPANISH = """
name: Bestias
vars: {draw: Roba}
families: {moon: {name: Luna}, sun: {name: Sol}}
cards:
  wolf:
    title: Lobo
    rules: Aúlla.
  owl: {title: No}
  elk: {title: Alce}
"""


def test_a_translation_lies_over_the_deck():
    write("game.es.yaml", SPANISH)
    deck = clean(DECK, lang="es")
    assert (deck.name, deck.lang, deck.section("vars")) == ("Bestias", "es", {"draw": "Roba", "ink": "black"})
    assert deck.section("families")["moon"] == {"name": "Luna", "color": "blue"}
    assert printed(deck) == [
        ("wolf", 1, {"title": "Lobo", "rules": "Aúlla.", "cost": "2"}),
        ("owl", 1, {"title": "No", "rules": "", "cost": "1"}),
    ]
    assert deck.cards[1].title == "No"


def test_each_field_knows_which_file_it_came_from(project):
    write("game.es.yaml", SPANISH)
    deck = clean(DECK, lang="es")
    wolf = deck.cards[0].fields
    assert (wolf.place_of("rules"), wolf.place_of("cost")) == (Place("game.es.yaml", 7), Place("game.yaml", 7))
    assert str(project / "game.es.yaml") in deck.project.inputs


def test_what_is_missing_is_reported_and_keeps_its_original():
    write("game.es.yaml", "fields: [rules]\nfamilies: {moon: {name: Luna}}\ncards:\n  wolf: {title: Lobo, rules: }")
    deck, found = attempt(DECK + "    credits: Ours", lang="es")
    assert [(problem.severity, problem.file, problem.line, problem.card, problem.message) for problem in found] == [
        ("warning", "game.es.yaml", 1, None, "The deck has no translation of credits."),
        ("error", "game.es.yaml", 2, None, "'sun' in families has no translation of name."),
        ("error", "game.es.yaml", 4, "wolf", "This card has no translation of rules."),
        ("error", "game.es.yaml", 4, "owl", "This card has no translation of title."),
    ]
    assert deck.cards[0].fields["rules"] == "Howl."


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("elk:", "elks:", 9, "The deck has no card 'elks'."),
        ("rules:", "rule:", 7, "The deck has no 'rule' to translate."),
        ("rules:", "count:", 7, "The deck has no 'count' to translate."),
        ("name: Bestias", "fields: [titel]", 1, "The deck has no 'titel' to translate."),
        ("name: Bestias", "members: {aunt: Tía}", 1, "The deck has no 'aunt' to translate."),
        ("name: Bestias", "size: tarot", 1, "'size' means nothing here."),
        ("name: Bestias", "untranslated: kep", 1, "'untranslated' cannot be 'kep'."),
        ("sun:", "son:", 3, "The deck has no 'son' to translate."),
        ("{title: No}", "Búho", 8, "'owl' must be a set of 'name: value' lines, not text."),
        ("Aúlla.", "[Aúlla]", 7, "'rules' must be text, not a list."),
        ("Aúlla.", "Elige: aúlla", 7, "This text has a colon in it."),
    ],
)
def test_mistakes_point_into_the_translation(old, new, line, message):
    write("game.es.yaml", SPANISH.replace(old, new))
    found = [problem for problem in attempt(DECK, lang="es")[1] if problem.code != "untranslated"]
    assert {problem.severity for problem in found} == {"error"}
    assert [(problem.file, problem.line, problem.message) for problem in found] == [("game.es.yaml", line, message)]


def test_a_missing_translation_says_how_to_start_one():
    assert problems(DECK, lang="fr") == [
        "game.yaml: error: There is no translation into 'fr'. [no-translation] hint: Start game.fr.yaml beside the "
        "deck with one line that lists the fields to translate, such as 'fields: [title, rules]'. "
        "Validating with --lang fr then lists what is missing."
    ]
    write("game.fr.yaml", "fields: [title, rules]")
    assert [(problem.card, problem.message) for problem in attempt(DECK, lang="fr")[1]] == [
        ("wolf", "This card has no translation of title, rules."),
        ("owl", "This card has no translation of title."),
    ]


def test_one_line_lets_an_unfinished_translation_print():
    write("game.es.yaml", "untranslated: keep\ncards: {wolf: {title: Lobo}}")
    deck, found = attempt(DECK, lang="es")
    assert [(problem.severity, problem.card) for problem in found] == [("warning", "owl")]
    assert [card.title for card in deck.cards] == ["Lobo", "Owl"]


def test_signs_and_icons_need_no_translation():
    write("game.es.yaml", "fields: [rules]")
    assert clean(DECK.replace("Howl.", "'{gold}: +1'"), lang="es").cards[0].fields["rules"] == "{gold}: +1"


def test_the_decks_own_language_needs_no_file():
    assert clean(DECK, lang="en").name == "Beasts"


def test_a_language_is_not_a_path():
    assert [problem.message for problem in attempt(DECK, lang="../x")[1]] == ["'../x' is not a language code."]
