import json
import logging
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from boxed import boxed_game
from click.testing import CliRunner
from fake_tgc import API_KEY, PASSWORD, USERNAME, Clock, FakeTGC, Refusal, built, held
from kit import game, tree

import cardgen
from cardgen import CardgenError
from cardgen.cli import main
from cardgen.upload import Credentials, upload
from cardgen.upload.account import address
from cardgen.upload.record import locked

OUTPUT, PRINTINGS = Path("output/game/thegamecrafter"), Path("printings/game")
CARDS = "[{id: wolf, title: Wolf, count: 3}, {id: fox, title: Fox}, {id: owl, title: Owl, back: owl.svg}]"


def run(*options, **more):
    return CliRunner().invoke(main, ["upload", "game.yaml", *options], **more)


def sent(fake):
    """What another upload writes."""
    fake.requests.clear()
    upload("game.yaml")
    return [f"{method} {kind}" for method, kind, _ in fake.writes()]


def refusal(**options):
    with pytest.raises(CardgenError) as raised:
        upload("game.yaml", **options)
    return raised.value.diagnostics[0]


def tags():
    return sorted(path.name for path in PRINTINGS.glob("upload-*"))


def test_the_whole_game_is_uploaded(fake):
    boxed_game(CARDS, "box: box.svg\nrulebook: rules.md\nplayers: 2-6\nages: 12+\ndescription: Wölfe & <owls>")
    output = run().output
    (made,), files = fake.all("game"), len(fake.all("file"))
    assert output.splitlines() == [
        "Added 1 game: Game",
        "Added 1 folder: Game",
        f"Added {files} files",
        "Added 1 deck: Cards",
        "Added 3 cards: wolf, fox, owl",
        "Added 1 box: Box",
        "Added 1 booklet: Rules",
        "Added 4 pages",
        "Read back and confirmed: 5 cards, kept as the printing upload-1.",
        "The Game Crafter's own price, before shipping: $31.41 for one copy, $20.50 each for 100.",
        f"Nothing is ordered yet. Proof the pictures and order at {fake.url[:-4]}/make/games/{made['id']}",
    ]
    assert held(fake) == built(OUTPUT)
    assert (made["description"], made["min_players"], made["max_players"]) == ("Wölfe & <owls>", "2", "6")
    assert [card["back_from"] for card in fake.all("card")] == ["Deck", "Deck", "Card"]
    assert not [name for _, _, fields in fake.requests for name in fields if "proofed" in name or "public" in name]
    assert not fake.sessions
    assert cardgen.diff("game.yaml", "upload-1").changes == []


def test_a_second_run_sends_only_what_changed(fake):
    upload(boxed_game(CARDS))
    assert sent(fake) == [] and tags() == ["upload-1"]
    boxed_game(CARDS.replace("count: 3", "count: 4"))
    assert sent(fake) == ["PUT card"]
    boxed_game(CARDS.replace("count: 3", "count: 4").replace("title: Fox", "title: Vixen"))
    assert sent(fake) == ["POST file", "PUT card", "DELETE file"]
    assert held(fake) == built(OUTPUT) and tags() == ["upload-1", "upload-2", "upload-3"]


def test_a_changed_picture_must_be_proofed_again_and_no_other(fake):
    upload(boxed_game(CARDS, ""))
    for card in fake.all("card"):
        card |= {"has_proofed_face": "1", "has_proofed_back": "1"}
    upload(boxed_game(CARDS.replace("title: Fox", "title: Vixen").replace(", back: owl.svg", ""), ""))
    assert [card["has_proofed_face"] + card["has_proofed_back"] for card in fake.all("card")] == ["11", "01", "10"]


def test_long_lists_are_paged_within_the_rate_limit(fake):
    upload(boxed_game(f"[{{id: big, title: A, count: 150}}, {'{title: A}, ' * 101}]", ""))
    assert held(fake) == built(OUTPUT) and len(fake.all("card")) == 103
    assert min(later - earlier for earlier, later in zip(fake.times, fake.times[4:], strict=False)) > 1
    assert sent(fake) == []
    assert [fields["_page_number"] for _, path, fields in fake.requests if path.endswith("/cards")] == ["1", "2"]


def test_what_was_changed_on_the_site_is_put_back_but_for_the_games_own_words(fake):
    upload(boxed_game(CARDS, "description: Plain"))
    wolf, fox, _ = fake.all("card")
    wolf["quantity"], fake.all("game")[0]["description"] = 9, "Polished"
    del fake.objects[fox["id"]]
    assert sent(fake) == ["PUT card", "POST card"]
    assert held(fake) == built(OUTPUT) and fake.all("game")[0]["description"] == "Polished"
    upload(boxed_game(CARDS, "description: Better"))
    assert fake.all("game")[0]["description"] == "Better"


def test_a_game_deleted_on_the_site_is_made_again(fake):
    upload(boxed_game())
    fake.objects = {
        id: item for id, item in fake.objects.items() if item["kind"] not in ("game", "deck", "card", "tuckbox")
    }
    assert sent(fake) == ["POST game", "POST deck", "POST card", "POST tuckbox"]
    assert held(fake) == built(OUTPUT)


def test_nothing_of_the_users_own_is_changed_or_removed(fake):
    own_game = fake.add("game", name="Game", designer_id=fake.designer["id"])
    upload(boxed_game(CARDS, ""))
    (deck,), (fox,) = fake.all("deck"), fake.all("card", name="fox")
    own_card = fake.add("card", name="promo", deck_id=deck["id"], face_id=fox["face_id"])
    own_file = fake.add("file", name="notes.png", folder_id=fake.all("folder", name="Game")[0]["id"])
    own = [dict(item) for item in (own_game, own_card, own_file, fake.objects[fox["face_id"]])]

    (note,) = upload(boxed_game(more="ages: 8+"), existing="replace").diagnostics
    assert (note.code, note.message) == (
        "upload-extras",
        "The game also holds what cardgen did not put there: 'promo'.",
    )
    notes = upload(boxed_game(more="vendors: {thegamecrafter: {cards: FoilPokerDeck}}")).diagnostics
    assert notes[0].message == "cardgen no longer needs the deck 'Cards', but left it, since you have added to it."
    assert [fake.objects[item["id"]] for item in own] == own
    assert [made["name"] for made in fake.all("game")] == ["Game", "Game (2)"]
    assert [card["name"] for card in fake.all("card", deck_id=deck["id"])] == ["promo"]


def test_another_product_replaces_the_deck(fake):
    upload(boxed_game(more=""))
    boxed_game(more="vendors: {thegamecrafter: {cards: foilpokerdeck, white: bare}}")
    assert sent(fake) == ["DELETE card", "DELETE deck", "POST deck", "POST card"]
    assert fake.all("deck")[0]["identity"] == "FoilPokerDeck"


def test_a_file_is_not_used_until_it_is_ready(fake):
    fake.processing = 10
    upload(boxed_game(more=""))
    assert held(fake) == built(OUTPUT)


@pytest.mark.parametrize(("rules", "kind"), [("download", "gamedownload"), ("booklet", "booklet")])
def test_the_box_and_the_rules_are_read_back_from_the_documented_lists(fake, rules, kind):
    upload(boxed_game(more=f"box: box.svg\nrulebook: rules.md\nvendors: {{thegamecrafter: {{rules: {rules}}}}}"))
    assert sent(fake) == [] and held(fake) == built(OUTPUT)
    lists = {path.split("/")[-1] for _, path, _ in fake.requests if path.startswith("game/")}
    assert lists == {"decks", "tuckboxes", f"{rules}s"}
    del fake.objects[fake.all(kind)[0]["id"]]
    assert sent(fake)[0] == f"POST {kind}"


def test_the_vendors_warnings_are_passed_on(fake):
    warned = {"_warnings": [{"code": 445, "message": "Too dark."}]}
    fake.fault = lambda number, method, path, serve: serve() | (warned if path == "card" else {})
    (found,) = upload(boxed_game(more="ages: 8+")).diagnostics
    assert found.message == "The Game Crafter says: Too dark."


def test_a_dry_run_shows_the_plan_and_needs_nothing(fake, monkeypatch):
    boxed_game(CARDS, "")
    with monkeypatch.context() as patch:
        patch.delenv("TGC_PASSWORD")
        assert "Would add 3 cards: wolf, fox, owl" in run("--dry-run").output
    assert not fake.requests and not PRINTINGS.exists()
    upload("game.yaml")
    assert run("--dry-run").output == "Nothing has changed since the last upload.\nNothing was sent.\n"

    boxed_game("[{id: wolf, title: Wolf}, {id: fox, title: Vixen}]", "")
    before, fake.requests = tree(PRINTINGS), []
    plan = upload("game.yaml", dry_run=True).changes
    assert not fake.requests and tree(PRINTINGS) == before
    assert sorted(plan) == sorted(upload("game.yaml").changes) and len(plan) == 7


def test_a_resumed_upload_keeps_its_printing(fake):
    healthy, fake.fault = fake.fault, refusing("card", 445, "No.")
    boxed_game(more="")
    assert refusal().code == "upload-refused"
    fake.fault = healthy
    assert upload("game.yaml").tag == "upload-1" and tags() == ["upload-1"]


def test_a_deck_that_the_vendor_cannot_make_is_not_sent(fake):
    game()
    assert refusal(credentials=pytest.fail).code == "missing-back" and not fake.requests


@pytest.mark.parametrize(
    ("credentials", "said", "hint"),
    [
        (("bob", PASSWORD, API_KEY), "User not found (440)", "Check the user name."),
        ((USERNAME, "guess", API_KEY), "Password incorrect (454)", "Check the password."),
    ],
)
def test_wrong_credentials_are_tried_once(fake, credentials, said, hint):
    boxed_game(more="")
    found = refusal(credentials=Credentials(*credentials))
    assert (found.message, found.hint) == (f"Could not sign in to The Game Crafter: {said}.", hint)
    assert len(fake.requests) == 1 and not tags()


def test_missing_credentials_are_asked_for_only_in_a_terminal(fake, monkeypatch):
    boxed_game(more="")
    monkeypatch.delenv("TGC_PASSWORD")
    refused = run()
    assert refused.exit_code == 1 and "cardgen needs TGC_PASSWORD. [no-credentials]" in refused.output
    monkeypatch.setattr("cardgen.cli.upload._can_ask", lambda: True)
    asked = run(input=f"{PASSWORD}\n")
    assert asked.exit_code == 0 and asked.output.startswith("Password:") and PASSWORD not in asked.output


def test_the_designer_is_never_guessed(fake):
    other = fake.add("designer", name="Side Project", user_id=fake.user["id"])
    boxed_game(more="")
    assert refusal().message == "Your account has several designers: Ada Games, Side Project."
    boxed_game(more="vendors: {thegamecrafter: {designer: Side Projekt}}")
    assert refusal().hint == "Did you mean 'Side Project'?"
    upload(boxed_game(more="vendors: {thegamecrafter: {designer: Side Project}}"))
    assert fake.all("game")[0]["designer_id"] == other["id"]
    del fake.objects[other["id"]], fake.objects[fake.designer["id"]]
    assert refusal().message == "Your account has no designer to own the game."


def refusing(kind, code, message):
    def fault(number, method, path, serve):
        if path == kind:
            raise Refusal(code, message() if callable(message) else message)
        return serve()

    return fault


def test_no_secret_reaches_a_log_a_message_or_a_file(fake, caplog):
    caplog.set_level(logging.DEBUG)
    boxed_game(more="")
    healthy, fake.fault = fake.fault, refusing("card", 442, lambda: f"Bad {fake.issued[-1]} {PASSWORD}\x1b")
    output = run().output
    assert "refused the card 'wolf': Bad *** *** (442)." in output
    fake.fault = healthy
    output += run().output + repr(Credentials(USERNAME, PASSWORD, API_KEY))
    everything = b"".join([output.encode(), caplog.text.encode(), *tree(".").values()])
    assert "httpcore" in caplog.text and len(fake.issued) == 2
    assert not [secret for secret in (PASSWORD, API_KEY, *fake.issued) if secret.encode() in everything]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:-40], "This upload record is damaged."),
        (lambda text: text.replace('"kind": "card"', '"kind": "user"'), "This upload record is damaged."),
        (
            lambda text: json.dumps(json.loads(text) | {"format": 2}),
            "This upload record was written by a newer cardgen.",
        ),
    ],
)
def test_a_record_that_cannot_be_read_stops_the_upload(fake, change, message):
    upload(boxed_game(more=""))
    record, fake.requests = PRINTINGS / "upload.json", []
    record.write_text(change(record.read_text(encoding="utf-8")), encoding="utf-8")
    assert refusal().message == message and not fake.requests


def test_a_record_cannot_send_the_session_to_another_address(fake):
    upload(boxed_game(more=""))
    record = json.loads((PRINTINGS / "upload.json").read_bytes())
    (account,) = record["accounts"].values()
    with FakeTGC(Clock()) as other:
        account["unsure"]["game"] = account["made"]["game"] | {"listed_at": f"{other.url}/designer/1/games"}
        (PRINTINGS / "upload.json").write_text(json.dumps(record), encoding="utf-8")
        assert sent(fake) == [] and other.requests == []


def test_one_upload_at_a_time(fake):
    boxed_game(more="")
    with locked(PRINTINGS.absolute()):
        assert refusal().code == "upload-running" and not fake.requests


def test_a_file_that_changes_during_the_upload_is_not_sent(fake):
    def edit(number, method, path, serve):
        (OUTPUT / "cards/wolf[face,1].png").write_bytes(b"other") if path == "game" else None
        return serve()

    boxed_game(more="")
    fake.fault = edit
    assert refusal().message == "This file changed during the upload." and b"other" not in fake.contents.values()


def test_every_test_is_kept_from_uploading():
    assert os.environ["CARDGEN_UPLOAD_ONLY_TO"] == "nowhere" and "TGC_PASSWORD" not in os.environ


def test_the_guard_refuses_even_our_own_server_and_holds_in_other_processes(fake, monkeypatch):
    monkeypatch.setenv("CARDGEN_UPLOAD_ONLY_TO", "nowhere")
    boxed_game(more="")
    message = f"CARDGEN_UPLOAD_ONLY_TO is set, and does not name {fake.url}."
    assert refusal(api_url=fake.url).message == message
    command = [sys.executable, "-m", "cardgen", "upload", "game.yaml", "--api-url", fake.url]
    assert message in subprocess.run(command, capture_output=True, text=True).stderr
    assert not fake.requests


@pytest.mark.parametrize("text", ["http://shop.invalid/api", "https://ada:secret@shop.invalid", "https://[", "shop"])
def test_an_address_must_be_plain_and_encrypted(text):
    """`address` only reads text: it opens nothing."""
    with pytest.raises(CardgenError, match="must be a plain https:// address") as raised:
        address(text)
    assert "secret" not in str(raised.value)


def test_the_documented_example(fake, capsys):
    page = (Path(__file__).parents[2] / "docs/thegamecrafter.md").read_text(encoding="utf-8")
    example = re.search("```python\n(.*?)```", page, re.DOTALL)[1]
    exec(example.replace("stereotypes", boxed_game(more="")))
    assert "add card wolf" in capsys.readouterr().out
