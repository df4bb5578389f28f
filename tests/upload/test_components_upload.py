"""A game of several components is sent as one, and an earlier upload of its cards carries on."""

import json
from pathlib import Path

import pytest
from boxed import boxed_game
from click.testing import CliRunner
from fake_tgc import DEFAULTS, WHITE_D6, Refusal, built, held
from kit import write
from whole_game import PACKAGED, whole_game

from cardgen.cli.upload import command
from cardgen.upload import upload

OUTPUT, RECORD = Path("output/game/thegamecrafter"), Path("printings/game/upload.json")
SMALL = ["heroes", "land", "screen", "dice"]


def test_every_kind_of_component_is_sent_once(fake):
    neoprene = "vendors: {thegamecrafter: {product: SmallGameMat}}"
    mat = f"{{kind: mat, size: {{width: 10in, height: 16in}}, defaults: {{fill: red}}, {neoprene}}}"
    done = upload(whole_game(table=mat, more_dice="{stock: d6, count: 3}"))
    sent = held(fake)
    assert sent == built(OUTPUT) and done.cards == 15 and not [d for d in done.diagnostics if d.code != "age-rating"]
    assert [piece[:3] for piece in sent["cards"]] == [
        ("BiFoldBoard", "map", 1),
        ("PlacardMat", "screen", 1),
        ("PokerDeck", "fire", 2),
        ("PokerDeck", "knight", 3),
        ("SmallGameMat", "table", 1),
        ("SmallHexTile", "forest", 7),
    ]
    assert sent["stock"] == [(WHITE_D6, 5)]
    fake.requests.clear()
    assert upload("game.yaml").changes == [] and fake.writes() == []


def test_a_new_lid_loses_its_proofed_mark(fake):
    upload(whole_game(f"{PACKAGED}\nvendors: {{thegamecrafter: {{box: LargeStoutBox, rules: none}}}}", ["heroes"]))
    (box,) = fake.all("twosidedboxgloss")
    box |= {"has_proofed_top": "1", "has_proofed_bottom": "1"}
    write({"box.svg": Path("box.svg").read_text().replace("#ff0000", "#aa0000")})
    upload("game.yaml")
    assert (box["has_proofed_top"], box["has_proofed_bottom"]) == ("0", "1") and held(fake) == built(OUTPUT)


def test_a_deck_that_grows_into_a_game_keeps_what_was_uploaded(fake):
    upload(boxed_game("[{id: wolf, title: Wolf}]", ""))
    (account,) = json.loads(RECORD.read_bytes())["accounts"].values()
    keys = [key for key in account["made"] if not key.startswith("file ")]
    assert keys == ["game", "folder", "deck PokerDeck", "deck PokerDeck/wolf"]  # as every release records them
    before = set(fake.objects)
    wolves = "{template: card.svg, back: back.svg, cards: [{id: wolf, title: Wolf}]}"
    done = upload(whole_game(only=["land", "dice"], wolves=wolves))
    assert {change.action for change in done.changes} == {"add"}
    assert before < set(fake.objects) and held(fake) == built(OUTPUT)


@pytest.mark.parametrize("listing", ["twosidedsluggedset", "twosidedslugged"])
def test_sets_are_not_repeated_on_a_site_that_has_only_the_documented_list(fake, listing):
    del fake.lists["game", "twosidedsluggedsets"]
    fake.lists["game", "twosidedsluggeds"] = (listing, "game_id")
    upload(whole_game(only=SMALL))
    assert upload("game.yaml").changes == [] and held(fake) == built(OUTPUT)


def test_a_discontinued_part_is_named(fake):
    fake.parts[WHITE_D6]["discontinued"] = 1
    messages = [found.message for found in upload(whole_game(only=SMALL)).diagnostics]
    assert "The Game Crafter has discontinued the stock part 'white d6'." in messages


def test_the_command_shows_the_sites_price_and_that_no_rules_are_printed(fake):
    shown = CliRunner().invoke(command, [boxed_game(more="rulebook: rules.md")]).output
    assert "own price, before shipping: $31.41 for one copy, $20.50 each for 100." in shown
    assert "none are printed" in shown


def test_a_missing_price_is_asked_for_and_never_spoils_the_upload(fake, monkeypatch):
    monkeypatch.setitem(DEFAULTS, "game", DEFAULTS["game"] | {"price1": "0.0000", "price100": None})
    assert upload(boxed_game(more="")).prices == {1: 29.9, 100: 20}

    def no_prices(number, method, path, serve):
        if fake.requests[-1][1].endswith("bulk-pricing"):
            raise Refusal(500, "Oops.")
        return serve()

    fake.fault = no_prices
    assert upload("game.yaml").prices == {}
