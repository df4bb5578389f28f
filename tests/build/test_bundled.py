"""Test the three bundled games through every target."""

import json
from pathlib import Path

import numpy as np
import pytest
from kit import opened, pages, words

import cardgen
from cardgen.deck import load
from cardgen.targets import TARGETS

GAMES = {"neighborz": 72, "stereotypes": 108, "bad-neighbors": 72}


@pytest.fixture(scope="module", params=GAMES)
def built(request, tmp_path_factory):
    return cardgen.build(request.param, "all", out=tmp_path_factory.mktemp("out"))


def sheets(built, paper="a4"):
    return built.folder / "print" / f"{built.folder.name}-{paper}.pdf"


def test_every_target_is_made_with_no_warning(built):
    assert built.diagnostics == []
    assert built.cards == GAMES[built.folder.name]
    assert {path.relative_to(built.folder).parts[0] for path in built.files} == {*TARGETS, "manifest.json"}


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_sheets_are_whole_small_and_wholly_vector(built, paper):
    assert len(pages(sheets(built, paper), 5)) == built.cards // 9 * 2
    data = sheets(built, paper).read_bytes()
    assert len(data) < 8_000_000
    assert b"/Subtype/Image" not in data


def test_the_sheets_show_what_the_pngs_do(built):
    deck, _ = load(built.folder.name)
    printed = pages(sheets(built, "letter"), 60)[::2]
    for number, card in enumerate(deck.copies()):
        left, top = 30 + number % 3 * 150, 15 + number % 9 // 3 * 210
        cut = printed[number // 9].crop((left, top, left + 150, top + 210)).reduce(10)
        png = opened(built.folder / "png" / f"{card.id}.png").resize(cut.size, 4, (37.5, 37.5, 787.5, 1087.5))
        assert np.abs(np.asarray(cut).astype(int) - np.asarray(png)).mean() < 12, card.id


def test_every_card_can_be_found_by_its_name(built):
    text = "".join(words(sheets(built)).casefold().split())
    named = [
        card
        for card in load(built.folder.name)[0].cards
        if card.fields.get("type") in ("family", "action", "monster", "weapon")
    ]
    assert [card.id for card in named if "".join(card.title.casefold().split()) not in text] == []


def test_the_order_has_printed_rules(built):
    order = json.loads((built.folder / "thegamecrafter" / "order.json").read_bytes())
    if built.folder.name == "stereotypes":
        backs = [card["back"] for card in order["deck"]["cards"] if "reference" in card["back"]]
        assert len({(built.folder / "thegamecrafter" / back).read_bytes() for back in backs}) == 7
    else:
        assert order["booklet"]["pages"]


def test_the_box_and_the_rulebook_give_ages_and_playing_time(built):
    settings = load(built.folder.name)[0].settings
    for pdf in (f"box/{built.folder.name}-box-a4.pdf", f"rulebook/{built.folder.name}-rules.pdf"):
        text = " ".join(words(built.folder / pdf).replace("–", "-").split())
        assert f"Ages {settings['ages']}" in text
        assert f"{settings['minutes']} minutes" in text


@pytest.mark.parametrize("name", ["neighborz", "stereotypes"])
def test_no_two_members_share_a_title(name):
    titles = [member["relation"] for member in load(name)[0].section("members").values()]
    assert len(set(titles)) == len(titles)


def test_no_two_cards_share_a_picture(built):
    deck, _ = load(built.folder.name)
    pictures = [deck.project.find(card.fields["art"]).read_bytes() for card in deck.cards if card.fields.get("art")]
    assert len(set(pictures)) == len(pictures) >= 64


def test_neighborz_in_spanish_keeps_the_english_relations(folder):
    built = cardgen.build("neighborz", "print", lang="es", only="johnson-grandmother", low_ink=True)
    assert (built.folder, built.diagnostics) == (Path("output/neighborz.es.partial").absolute(), [])
    assert "grandmother" in words(built.files[0]).casefold()
