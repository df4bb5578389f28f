import http.client
import io
import json
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from kit import TITLE, game, ground, opened, tree, write
from PIL import Image

import cardgen
from cardgen.preview import serving, session
from cardgen.project import BUNDLED


def get(address, path, host=None):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=30)
    try:
        connection.request("GET", path, headers={"Host": host} if host is not None else {})
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def wait_for(address, part, wanted):
    """Wait until a part of the page is as wanted, and return it."""
    stamp = 0
    while True:
        news = json.loads(get(address, f"/news?after={stamp}")[1])
        assert news["stamp"] > stamp, "nothing more happened"
        if part in news and wanted(news[part]):
            return news[part]
        stamp = news["stamp"]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("served"))
        cards = "[{id: wolf, title: Wolf}, {id: owl, title: Owl}]"
        tiny = '<text x="100" y="500" font-size="10">small</text>'
        game(cards, ground("teal") + TITLE + tiny, back=ground("navy"), files={"diary.txt": "private"})
        before = tree(".")
        with serving("game.yaml") as address:
            yield address, Path.cwd()
        assert tree(".") == before


def test_it_answers_only_to_its_own_name(served):
    address = urlsplit(served[0])
    assert address.hostname == "127.0.0.1"
    assert get(served[0], "/", f"localhost:{address.port}")[0] == 200
    for host in ("", "localhost", f"cards.example:{address.port}", f"localhost.example:{address.port}"):
        assert [get(served[0], path, host) for path in ("/", "/news")] == [(403, b"")] * 2


@pytest.mark.parametrize(
    "path", ["/diary.txt", "/game.yaml", "/card.svg", "/../server.py", "/picture?dpi=60&card=diary.txt", "/page/"]
)
def test_it_serves_no_files(served, path):
    assert get(served[0], path) == (404, b"")


@pytest.mark.parametrize("dpi", ["", "0", "9000", "many"])
def test_a_picture_has_a_sensible_size(served, dpi):
    assert get(served[0], f"/picture?card=wolf&dpi={dpi}") == (400, b"")


def test_a_picture_is_the_one_that_a_build_makes(served, tmp_path):
    cardgen.build(served[1] / "game.yaml", "png", out=tmp_path)
    shown = Image.open(io.BytesIO(get(served[0], "/picture?card=wolf&dpi=300")[1]))
    assert shown.tobytes() == opened(tmp_path / "game/png/wolf.png").tobytes()


def test_its_problems_are_those_of_validate_with_every_card_named(served):
    problems = wait_for(served[0], "status", lambda status: not status["checking"])["problems"]
    assert [problem.pop("cards") for problem in problems] == [["wolf", "owl"]]
    assert problems == [found._asdict() for found in cardgen.validate("game.yaml").diagnostics]


def test_a_port_in_use_is_reported(served):
    port = urlsplit(served[0]).port
    with pytest.raises(cardgen.CardgenError, match=f"Port {port} cannot be used: "), serving("game.yaml", port):
        pass


def test_a_deck_that_starts_broken_appears_when_its_missing_file_does(folder):
    with serving(game("[{from: cards.csv}]")) as address:
        assert wait_for(address, "status", bool)["broken"]
        write({"cards.csv": "Title\nOwl"})
        assert [card["id"] for card in wait_for(address, "deck", bool)["cards"]] == ["owl"]


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_the_command_prints_its_address_and_stops_quietly(folder):
    command = [sys.executable, "-m", "cardgen", "preview", game(), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert get(process.stdout.readline().split()[-1], "/")[0] == 200
        finally:
            process.send_signal(signal.SIGTERM)
        assert (process.communicate(timeout=30)[1], process.returncode) == ("", 0)


def test_a_deck_read_while_a_backup_was_copied_over_it_is_read_again(folder, monkeypatch):
    deck, load = Path(game()), session.load
    backup = deck.read_bytes()

    def load_during_the_copy(*arguments, **options):
        monkeypatch.setattr(session, "load", load)
        deck.write_bytes(b"")
        try:
            return load(*arguments, **options)
        finally:
            deck.write_bytes(backup)

    monkeypatch.setattr(session, "load", load_during_the_copy)
    with serving(deck) as address:
        assert wait_for(address, "deck", bool)["total"] == 1
        assert not wait_for(address, "status", bool)["broken"]


def test_a_font_added_to_a_subfolder_is_noticed(folder):
    def codes(status):
        return [problem["code"] for problem in status["problems"]]

    write({"fonts/display/licence.txt": "OFL"})
    font = (BUNDLED / "art/fonts/Creepster_400Regular.ttf").read_bytes()
    renamed = font.replace("Creepster".encode("utf-16-be"), "Fontastic".encode("utf-16-be"))
    with serving(game(front=TITLE.replace("<text", '<text font-family="Fontastic"'), back=ground("navy"))) as address:
        wait_for(address, "status", lambda status: "font-not-found" in codes(status))
        write({"fonts/display/Fontastic.ttf": renamed})
        status = wait_for(
            address, "status", lambda status: "font-not-found" not in codes(status) and not status["checking"]
        )
        assert codes(status) == []
