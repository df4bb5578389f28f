import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from kit import TITLE, game, ground, opened, picture, problems, svg, words, write
from poppler import pages

import cardgen
from cardgen.cache import Store
from cardgen.deck import load
from cardgen.project import BUNDLED
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.targets import rulebook
from cardgen.targets.rulebook.source import TreePicture, fill

pytestmark = pytest.mark.usefixtures("folder")
PDF = "output/game/rulebook/game-rules.pdf"
CARDS = "[{id: wolf, title: Wolf, kind: beast, count: 3}, {id: owl, title: Owl, kind: bird}]"
FAMILY = 'families: {fox: {color: "#c80000", starters: [a], tree: ["a b", "c d"]}}'
FOXES = f"[{', '.join(f'{{title: {name}, family: fox, member: {name}}}' for name in 'abcd')}]"
RED = (200, 0, 0)


def game_with_rules(markdown, cards=CARDS, more="", files=None, **options):
    return game(cards, more=f"rulebook: rules.md\n{more}", files={"rules.md": markdown, **(files or {})}, **options)


def printed(markdown, **options):
    cardgen.build(game_with_rules(markdown, **options), "rulebook", jobs=1)
    return words(PDF)


def area(colour):
    return sum(int((np.asarray(page) == colour).all(2).sum()) for page in pages(PDF))


def job_for(deck, lang=None):
    Path("cache").mkdir(exist_ok=True)
    return Job(load(deck, lang=lang)[0], Store(Path("cache").absolute()), jobs=1)


def test_markdown_is_set_in_order_with_the_credits_last():
    text = printed(
        "# Big Title\n\n## Setup\n\nSome *slanted* and **bold**.\n\n- one\n  - inner\n\n3. three\n4. four\n\n"
        "> quoted\n\n---\n\n| Head | Other |\n|---|--:|\n| cell | 12 |\n\n```\nas *typed*\n```\n\n[site](http://x.test)",
        more="credits: Art by us.\ndescription: A game.",
    )
    assert "Big Title A game. Setup Some slanted and bold. • one • inner 3. three 4. four quoted" in text
    assert text.endswith("Head Other cell 12 as *typed* site (http://x.test) Art by us.")
    with pikepdf.open(PDF) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == ["Setup"]
        assert pdf.check_pdf_syntax() == []
    assert b"Helvetica" not in Path(PDF).read_bytes()


def test_several_top_headings_are_sections_and_not_the_title():
    assert printed("# Setup\n\n# Play").endswith("Game Setup Play")


def test_credits_that_the_rules_print_are_not_repeated():
    assert printed("{{ deck.credits }}\n\nThe end.", more="credits: Art by us.").count("Art by us.") == 1


def test_html_and_card_text_stay_text():
    title = "# <a>a</a> | & _x_ [y](z) ![p](q.png) `c` 2*3*4"
    text = printed(
        '<text x="1"><img src="no.png"> &lt;\n\n|a|b|\n|-|-|\n|{{ cards("wolf")[0].odd }}|end|',
        cards=f"[{{id: wolf, title: Wolf, odd: '{title}'}}]",
    )
    assert '<text x="1"><img src="no.png"> <' in text
    assert f"{title} end" in text


def test_the_functions_read_the_deck():
    text = printed(
        '{{ count() }}/{{ count("kind=bird") }}\n\n{{ contents() }}\n\n{{ contents("kind", "wolf") }}\n\n'
        '{% for card in cards("owl, wolf") %}\n{{ loop.index }}. {{ card.title }}\n{% endfor %}'
    )
    assert text.endswith("4/1 • 3 × Wolf • 1 × Owl • 3 × beast 1. Owl 2. Wolf")


@pytest.mark.parametrize(
    ("field", "listed"),
    [
        ("cost", "• 4 × 0 • 1 × Elk"),
        ("rare", "• 4 × no • 1 × yes"),
        ("tags", "• 3 × fur, fang • 1 × wing • 1 × Elk"),
    ],
)
def test_contents_are_counted_by_zeros_noes_and_lists_too(field, listed):
    cards = (
        "[{title: Wolf, cost: 0, rare: no, tags: [fur, fang], count: 3},"
        " {title: Owl, cost: 0, rare: no, tags: [wing]}, {title: Elk, rare: yes}]"
    )
    assert printed(f'{{{{ contents("{field}") }}}}', cards=cards).endswith(listed)


def test_comments_are_not_printed():
    markdown = (
        "One <!-- too strong? --> two.\n\n<!--\n## Old\n\n{{ deck.credits }}\n-->\n\nType `<!-- x -->` \\<!-- y -->"
    )
    assert printed(markdown, more="credits: By us.").endswith("Game One two. Type <!-- x --> <!-- y --> By us.")


def test_a_problem_below_a_comment_keeps_its_line():
    deck = game_with_rules("<!-- a\nlong\nnote -->\n\n![](missing.png)")
    assert [found.line for found in cardgen.validate(deck, "rulebook").diagnostics] == [5]


def test_a_link_that_shows_its_address_prints_it_once():
    assert printed("[http://x.test](http://x.test)").count("x.test") == 1


def test_a_tree_marks_who_is_played_and_who_may_be():
    markdown = '{{ tree("fox", played="a, b") }} Next: {{ playable("fox", "b") }}.'
    assert "Next: A, D." in printed(markdown, cards=FOXES, more=FAMILY)
    two = area(RED)
    (insert,) = (insert for insert in fill(job_for("game.yaml")).inserts if isinstance(insert, TreePicture))
    assert (insert.played, insert.playable) == (("a", "b"), ("c", "d"))
    printed('{{ tree("fox", played="a") }}', cards=FOXES, more=FAMILY)
    assert two / area(RED) == pytest.approx(2, abs=0.2)


@pytest.mark.parametrize("markdown", ["{{ backs() }}", "![](red.png)", "![](red.svg) beside", "Pay {red} now."])
def test_pictures_are_printed_and_follow_their_files(markdown):
    for fill_colour, seen in (("white", False), ("#c80000", True)):
        art = svg(ground(fill_colour), "0 0 50 50")
        files = {"red.png": picture((90, 90), fill_colour), "red.svg": art, "art/icons/red.svg": art}
        printed(markdown, back=ground(fill_colour), files=files)
        assert (area(RED) > 50) == seen


def test_a_letter_is_taken_from_another_font_if_need_be():
    assert "Жук" in printed('{{ style(font="Creepster") }}\n## Жук\n\nЖук')


@pytest.fixture
def installed(folder, tmp_path_factory, monkeypatch):
    """Nunito is only on the computer, and the fonts that come with cardgen have no Cyrillic."""
    system, bundled = tmp_path_factory.mktemp("system"), tmp_path_factory.mktemp("bundled")
    (bundled / "art/fonts").mkdir(parents=True)
    for font in (BUNDLED / "art/fonts").glob("*.ttf"):
        shutil.copy(font, system if "Nunito" in font.name else bundled / "art/fonts")
    monkeypatch.setattr("cardgen.text.library.BUNDLED", bundled)
    monkeypatch.setattr("cardgen.text.library._system_folders", lambda: [system])
    return system / "Nunito_400Regular.ttf"


CYRILLIC = '{{ style(font="Creepster") }}\nЖ'


def test_a_font_that_is_merely_installed_lends_no_letter_until_it_joins_the_project(installed):
    (found,) = problems(game_with_rules(CYRILLIC, front=ground("white")), "rulebook")
    assert found.message == "None of the game's fonts has the letter 'Ж' (U+0416, cyrillic capital letter zhe)."
    assert (found.line, found.hint) == (2, "Put a font that has it, such as Nunito, in art/fonts/, or use an icon.")
    assert "Ж" in printed(CYRILLIC, front=ground("white"), files={"art/fonts/own.ttf": installed.read_bytes()})


@pytest.mark.parametrize(
    "named",
    ['font-family="Creepster, Nunito"', "font-family='Nunito'", 'style="font-family:&quot;Nunito&quot;;fill:red"'],
)
def test_an_installed_font_that_the_cards_name_does(installed, named):
    assert "Ж" in printed(CYRILLIC, front=f'<text {named} x="100" y="200" font-size="40">A</text>')


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("\U0010fffd", "missing-letter", "None of the game's fonts has the letter '\U0010fffd' (U+10FFFD, no name)."),
        ("![](gone.png)", "file-not-found", "Cannot find 'gone.png'."),
        ("![](../../up.png)", "outside-project", "'../../up.png' is outside the project."),
        ("![](http://x.test/a)", "outside-project", "'http://x.test/a' is an address, and cardgen fetches nothing."),
        ("![](cut.png)", "bad-picture", "This picture cannot be read: it is damaged or cut short. (In cut.png.)"),
        ("{cion}", "unknown-icon", "There is no icon called 'cion'."),
        ('{{ fronts("wulf") }}', "unknown-card", "No card has the id 'wulf'."),
        ("{{ backs() }}", "no-match", "None of these cards has a back."),
        ('{{ contents("knd") }}', "unknown-field", "No card has a field called 'knd'."),
        ('{{ tree("fox") }}', "unknown-family", "There is no tree for a family 'fox'."),
        ('{{ style(font="Nunitto") }}', "font-not-found", "There is no font called 'Nunitto'."),
        ('{{ style(color="bluish") }}', "bad-value", "'color' can't be 'bluish'."),
        ("{{ card.title }}", "unknown-field", "In this rulebook, 'card' is undefined."),
        ("{{ 1 + }}", "template-error", "This rulebook cannot be read: unexpected 'end of print statement'."),
    ],
)
def test_problems_give_the_line_as_typed(line, code, message):
    before = "{% for n in range(5) %}\n- {{ n }}\n{% endfor %}\n\nA paragraph\n"
    deck = game_with_rules(f"{before}{line}\nends here.", files={"cut.png": picture((99, 99), "red")[:-60]})
    assert [found[1:5] for found in problems(deck, "rulebook")] == [(code, message, "rules.md", 6)]
    assert not Path("output").exists()


def test_every_problem_is_reported_at_once_even_in_an_included_file():
    deck = game_with_rules('{one}\n\n{% include "more.md" %}', files={"more.md": "|a|b|\n|-|-|\n|1|2|3|\n\n{two}"})
    assert [found[1:5] for found in problems(deck, "rulebook")] == [
        ("unknown-icon", "There is no icon called 'one'.", "rules.md", 1),
        ("ragged-table", "This row has more cells than the table's 2.", "more.md", 3),
        ("unknown-icon", "There is no icon called 'two'.", "more.md", 5),
    ]


def test_a_deck_with_no_rulebook_is_told_how_to_get_one():
    assert [found[1:3] for found in problems(game(), "rulebook")] == [("no-rulebook", "This deck has no rulebook.")]


def test_a_broken_card_template_is_reported_once():
    assert [found.file for found in problems(game_with_rules("Rules.", front="{{ title }}"), "rulebook")] == [
        "card.svg"
    ]


def test_paper_too_small_is_an_error():
    found = problems(game_with_rules("Rules.", more="print: {paper: 0.25x0.25in}"), "rulebook")
    assert [each[1:4] for each in found] == [
        ("page-too-small", "The rules cannot be set on pages of 0.25 x 0.25 in.", "rules.md")
    ]


LONG = " ".join(f"w{number}" for number in range(900))
PARTS = [
    f"{LONG}",
    "## Heading",
    f"- {LONG}",
    f"> - > {LONG}",
    f"|a|b|\n|-|-|\n|{LONG}|c|",
    "|a|b|\n|-|-|\n" + "".join(f"|w{number}|{{{{ fronts('owl') }}}}|\n" for number in range(12)),
    "|" + "heading|" * 30 + "\n" + "|-" * 30 + "|\n|w1|w2|",
    "> " * 30 + "w1",
    "".join(f"{'  ' * depth}- w{depth}\n" for depth in range(25)),
    f"{{{{ fronts('wolf') }}}} {LONG}",
    "{{ fronts('wolf') * 30 }}",
    "![](tall.png) w1",
    "x" * 500,
    "-\n\n>\n\n##\n\n| |\n|-|",
]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PARTS), max_size=4), st.sampled_from(["letter", "2.5x3.5in"]))
def test_no_word_is_lost_and_none_leaves_the_page(parts, paper):
    markdown = "\n\n".join(parts)
    cardgen.build(
        game_with_rules(markdown, files={"tall.png": picture((20, 9000), "red")}), "rulebook", paper=[paper], jobs=1
    )
    assert re.findall(r"w\d+", words(PDF)) == re.findall(r"w\d+", markdown)
    for page in pages(PDF, 36):
        ink = np.asarray(page.convert("L")) < 250
        assert ink.sum() == ink[5:-5, 5:-5].sum()


def test_only_a_card_that_it_shows_makes_it_be_set_again():
    def loads(cards):
        game_with_rules('{{ style(cover="owl") }}Rules.', cards)
        script = "import cardgen, sys; cardgen.build('game.yaml', 'rulebook', jobs=1); print(*sys.modules)"
        loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
        return {"reportlab", "markdown_it"}.intersection(loaded.split())

    assert loads(CARDS) == {"reportlab", "markdown_it"}
    assert loads(CARDS.replace("Wolf", "Dog")) == set()
    assert loads(CARDS.replace("Owl", "Hawk")) == {"reportlab", "markdown_it"}
    assert "Hawk" in words(PDF)


@pytest.mark.parametrize("length", [0, 150, 330, 900])
def test_a_booklet_has_covers_that_bleed_and_words_in_the_safe_zone(length):
    text = " ".join(LONG.split()[:length])
    job, canvas = job_for(game_with_rules(f'{{{{ style(color="#c80000") }}}}\n{text}', front=TITLE)), Canvas(825, 1125)
    promised = rulebook.length(job, canvas)
    job.draw(rulebook.needs(job))
    cover, *inside, back = (opened(job.store.path(blob)) for blob in rulebook.booklet(job, canvas))
    assert len(inside) + 2 == promised
    assert promised % 4 == 0
    for page in (cover, back):
        assert page.size == (825, 1125)
        assert all(page.getpixel(corner)[1] < 40 for corner in ((0, 0), (824, 1124)))
    for page in inside:
        ink = np.asarray(page.convert("L")) < 250
        assert ink.sum() == ink[75:-75, 75:-75].sum() > 0


def test_a_spare_page_in_a_booklet_shows_cards():
    job = job_for(game_with_rules("Play.", front='<rect width="100%" height="100%" fill="#c80000"/>'))
    job.draw(rulebook.needs(job))
    _, rules, spare, _ = (np.asarray(opened(job.store.path(blob))) for blob in rulebook.booklet(job, Canvas(825, 1125)))
    assert not (rules == RED).all(2).any()
    assert (spare == RED).all(2).mean() > 0.1


@pytest.mark.parametrize(
    ("name", "lang"), [("neighborz", None), ("neighborz", "es"), ("stereotypes", None), ("bad-neighbors", None)]
)
def test_a_bundled_rulebook_gives_every_effect_and_variant(name, lang):
    job = job_for(name, lang)
    assert rulebook.check(job) == []
    source = fill(job)
    assert source.path.name == ".".join(filter(None, (name, lang, "md")))
    rules = [card.fields["rule"] for card in job.deck.cards if card.fields.get("effect")]
    rules += [variant["rule"] for variant in job.deck.section("game").get("variants", {}).values()]
    assert rules
    assert {rule.replace("\n", " ") for rule in rules} <= {
        insert for insert in source.inserts if isinstance(insert, str)
    }


def test_the_example_in_the_docs():
    page = (BUNDLED / "docs" / "rulebook.md").read_text(encoding="utf-8")
    deck, markdown = (re.search(f"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("yaml", "markdown"))
    write({"game.yaml": deck, "rules.md": markdown, "card.svg": svg(TITLE)})
    cardgen.build("game.yaml", "rulebook")
    assert "3 × Wolf" in words(PDF)
    assert "Draw two cards." in words(PDF)


def test_fronts_with_no_choice_shows_every_card():
    deck = game(
        "[{title: Wolf}, {title: Owl}]", more="rulebook: rules.md", files={"rules.md": "Cards\n\n{{ fronts() }}"}
    )
    cardgen.build(deck, "rulebook", jobs=1)
    assert words("output/game/rulebook/game-rules.pdf").count("Wolf Owl") == 2  # the title block has them too
