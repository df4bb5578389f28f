"""Whatever happens to any one request, the server ends up holding exactly the deck."""

import base64
import copy
import itertools
import json
import threading
from pathlib import Path

import httpx
import pytest
from boxed import boxed_game
from fake_tgc import Drop, Refusal, built, held
from whole_game import PACKAGED, whole_game

from cardgen import CardgenError
from cardgen.upload import upload
from cardgen.upload.client import Client

OUTPUT, RECORD = Path("output/game/thegamecrafter"), Path("printings/game/upload.json")
FIRST = "[{id: wolf, title: Wolf, count: 2}, {id: owl, title: Wolf, back: owl.svg}]"
SECOND = "[{id: wolf, title: Big Wolf, count: 40}, {id: fox, title: Big Wolf}]"


def deck():
    return boxed_game(FIRST, PACKAGED)


def changed_deck():
    """Change a card, add one, drop one, outgrow the box, and swap the booklet for a download."""
    return boxed_game(SECOND, f"{PACKAGED}\nvendors: {{thegamecrafter: {{rules: download}}}}")


def game_of_parts():
    return whole_game("box: box.svg", spells=None)


def changed_game():
    """Swap the tiles for tokens and the dice for cubes, drop the board, and so take a smaller box."""
    coins = "{kind: tokens, size: {shape: circle, width: 0.75in}, cards: [{id: forest, fill: gold}]}"
    return whole_game("box: box.svg", ["heroes", "screen"], coins=coins, cubes="{stock: cube, color: red, count: 9}")


def cut_off_before(fake, serve, later):
    raise Drop


def cut_off_after(fake, serve, later):
    if not later:
        serve()
    raise Drop


def reply_lost(fake, serve, later):
    result = serve()
    if not later:
        raise Drop
    return result


def session_lapses(fake, serve, later):
    if not later:
        fake.sessions.clear()
    return serve()


def session_lapses_unannounced(fake, serve, later):
    fake.reports_expiry = False
    return session_lapses(fake, serve, later)


def done_in_background(fake, serve, later):
    return serve() if later else fake.defer(serve, 5)


@pytest.mark.parametrize(
    ("first", "fault", "updating"),
    [
        *itertools.product([deck], [cut_off_before, cut_off_after, reply_lost], [False, True]),
        (deck, session_lapses, False),
        (deck, session_lapses_unannounced, True),
        (deck, done_in_background, True),
        (game_of_parts, cut_off_after, False),
        (game_of_parts, reply_lost, True),
        (game_of_parts, session_lapses_unannounced, True),
        (game_of_parts, done_in_background, True),
    ],
)
def test_a_fault_at_each_request_in_turn(fake, monkeypatch, first, fault, updating):
    monkeypatch.setattr("os.fsync", lambda _: None)
    upload(first())
    if updating:
        {deck: changed_deck, game_of_parts: changed_game}[first]()
    else:
        fake.objects = dict(list(fake.objects.items())[:3])
    objects, record = copy.deepcopy(fake.objects), RECORD.read_bytes()
    fake.requests, fake.times = [], []  # so that the last upload's requests don't count towards the rate limit
    upload("game.yaml")
    wanted, requests, healthy = built(OUTPUT), len(fake.requests), fake.fault
    writes = written(fake)
    record = with_printing_of(RECORD, record, keep_accounts=updating)
    assert held(fake) == wanted and requests > 30

    stopped = 0
    for at in range(1, requests + 1):
        fake.objects, fake.requests, fake.background_jobs = copy.deepcopy(objects), [], []
        fake.times = []
        RECORD.write_bytes(record)
        fake.fault = lambda number, method, path, serve, at=at: (
            serve() if number < at else fault(fake, serve, number > at)
        )
        try:
            upload("game.yaml")
        except CardgenError as problem:
            assert problem.diagnostics[0].code in ("upload-stopped", "sign-in-failed")
            stopped, fake.fault = stopped + 1, healthy
            upload("game.yaml")
        if fault is done_in_background:
            assert written(fake) == writes, f"after a fault at request {at}"
        assert held(fake) == wanted, f"after a fault at request {at}"
    assert stopped == (requests - 1 if fault in (cut_off_before, cut_off_after) else 0)  # the last only signs out


def written(fake):
    return [f"{method} {kind}" for method, kind, _ in fake.writes()]


def with_printing_of(path, earlier, keep_accounts):
    """The earlier record, but with today's printing, which would otherwise be drawn again for each fault."""
    accounts = json.loads(earlier)["accounts"] if keep_accounts else {}
    return json.dumps(json.loads(path.read_bytes()) | {"accounts": accounts}).encode()


def once(fake, kind, action, method="POST"):
    """Let `action(serve)` answer the first such request."""
    healthy = fake.fault

    def fault(number, verb, path, serve):
        if (verb, path) != (method, kind):
            return serve()
        fake.fault = healthy
        return action(serve)

    fake.fault = fault


def test_a_request_carried_out_late_leaves_no_twin(fake):
    def late(first):
        once(fake, "card", lambda second: (first(), second())[1])
        raise Drop

    once(fake, "card", late)
    upload(boxed_game(more=""))
    assert [fields["name"] for method, kind, fields in fake.writes() if (method, kind) == ("POST", "card")] == [
        "wolf"
    ] * 2
    assert held(fake) == built(OUTPUT)


@pytest.mark.parametrize("code", [429, 452, 500, 504])
def test_a_busy_server_is_waited_for(fake, code):
    def busy(number, method, path, serve):
        if path == "card" and fake.clock.now < 60:
            raise Refusal(code, "Busy.")
        return serve()

    fake.fault = busy
    upload(boxed_game(more=""))
    assert held(fake) == built(OUTPUT) and fake.clock.now > 60


def test_a_server_error_after_the_work_was_done_makes_no_duplicate(fake):
    def crash(serve):
        serve()
        raise Refusal(500, "Oops.")

    once(fake, "game", crash)
    upload(boxed_game(more=""))
    assert held(fake) == built(OUTPUT)


def test_control_c_as_the_answer_arrives_is_resumed(fake, monkeypatch):
    def interrupted(client, response, method):
        if response.url.path == "/api/card":
            raise KeyboardInterrupt
        return result(client, response, method)

    result = Client._read_reply
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Client, "_read_reply", interrupted)
        upload(boxed_game(more=""))
    assert not fake.sessions
    upload("game.yaml")
    assert held(fake) == built(OUTPUT)


def test_a_server_that_never_answers_is_given_up_on(fake, monkeypatch):
    released = threading.Event()

    def silent(number, method, path, serve):
        released.wait()
        raise Drop

    monkeypatch.setattr("cardgen.upload.client.TIMEOUT", httpx.Timeout(5, read=0.05))
    fake.fault = silent
    try:
        with pytest.raises(CardgenError, match="Could not sign in to The Game Crafter: no answer came in time"):
            upload(boxed_game(more=""))
    finally:
        released.set()


@pytest.mark.parametrize(
    ("code", "message", "tries"),
    [
        (500, "The upload stopped at the card 'wolf': No (500).", 7),
        (450, "The Game Crafter refused the card 'wolf': No (450).", 7),
        (452, "The Game Crafter refused the card 'wolf': No (452).", 7),
        (445, "The Game Crafter refused the card 'wolf': No (445).", 1),
    ],
)
@pytest.mark.parametrize("errors_as_200", [False, True])
def test_retries_are_bounded(fake, code, message, tries, errors_as_200):
    def refuse(number, method, path, serve):
        if path == "card":
            raise Refusal(code, "No.")
        return serve()

    fake.fault, fake.errors_as_200 = refuse, errors_as_200
    with pytest.raises(CardgenError) as raised:
        upload(boxed_game(more=""))
    assert raised.value.diagnostics[0].message == message
    assert [kind for _, kind, _ in fake.writes()].count("card") == tries


def test_a_server_that_keeps_something_else_is_not_confirmed(fake):
    def stubborn(number, method, path, serve):
        result = serve()
        for card in fake.all("card"):
            card["quantity"] = 1
        return result

    fake.fault = stubborn
    with pytest.raises(CardgenError, match="The card 'wolf' does not read back from The Game Crafter as it was sent"):
        upload(boxed_game(FIRST, more=""))


@pytest.mark.parametrize("spelling", [bytes.hex, lambda digest: base64.b64encode(digest).decode().rstrip("=")])
def test_a_file_that_arrived_damaged_is_replaced(fake, spelling):
    def damage(serve):
        result = serve()
        fake.contents[result["id"]] += b"!"
        fake.objects[result["id"]]["sha1_digest"] = spelling(bytes(20))
        return result

    fake.digest = spelling
    once(fake, "file", damage)
    upload(boxed_game(more=""))
    assert held(fake) == built(OUTPUT)


@pytest.mark.parametrize("nonsense", ["<html>", {}, {"items": 3}, {"items": [1], "paging": {"total_pages": 1}}])
def test_nonsense_is_a_message(fake, nonsense):
    fake.fault = lambda number, method, path, serve: nonsense if path == "designer" else serve()
    with pytest.raises(CardgenError, match=r"The upload stopped at the game 'Game': .*cannot"):
        upload(boxed_game(more=""))


def test_a_long_background_job_is_not_asked_for_again_by_a_later_upload(fake):
    once(fake, "card", lambda serve: fake.defer(serve, 600))
    for _ in range(2):
        with pytest.raises(CardgenError, match="stopped at the card 'wolf': the site is still working on it"):
            upload(boxed_game(more=""))
    fake.clock.sleep(600)
    upload("game.yaml")
    assert written(fake).count("POST card") == 1 and held(fake) == built(OUTPUT)


def test_a_background_job_that_made_nothing_in_an_hour_is_asked_for_again(fake):
    once(fake, "card", lambda serve: fake.defer(serve, float("inf")))
    with pytest.raises(CardgenError, match="still working"):
        upload(boxed_game(more=""))
    record = json.loads(RECORD.read_bytes())
    (account,) = record["accounts"].values()
    account["deferred"] = {key: when - 3601 for key, when in account["deferred"].items()}
    RECORD.write_text(json.dumps(record), encoding="utf-8")
    upload("game.yaml")
    assert held(fake) == built(OUTPUT)


def test_a_site_that_does_every_write_in_the_background(fake):
    fake.fault = lambda number, method, path, serve: (
        serve() if method == "GET" or path == "session" else fake.defer(serve, 2)
    )
    upload(boxed_game(FIRST, more="ages: 8+"))
    upload(boxed_game(SECOND, more="ages: 12+"))
    assert held(fake) == built(OUTPUT) and fake.all("game")[0]["min_age"] == "12+"
    assert written(fake).count("POST card") == 3
