"""Serve the page and its games to this computer's browser, at addresses that never name a project's file."""

import re
import secrets
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qsl

from cardgen.deck_names import find_deck
from cardgen.diagnostics import CardgenError, error
from cardgen.preview import routes
from cardgen.preview.games import game_id
from cardgen.preview.make import routes as make
from cardgen.preview.replies import Reply, Request, Route, answer, refusal, whole_number
from cardgen.preview.start import routes as start
from cardgen.preview.workspace import Workspace
from cardgen.project import BUNDLED

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(20_000, 32_000)
"""Below those that systems hand out by chance."""
GAME_PATH = re.compile(r"/games/(\w+)(/.*)")
THREAD_TURN = 0.0005
"""Seconds. With Python's own 5 ms, sending a finished picture waits several turns for the drawing of the next."""
MAX_BODY_BYTES = 200_000_000
NO_KEY = "This page may look, but not save. Open the whole address that cardgen preview printed, with its key."
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
PAGE = Path(__file__).with_name("page")
FILES = {
    "/": PAGE / "index.html",
    "/start": PAGE / "start/index.html",
    "/text.ttf": BUNDLED / "art/fonts/Nunito_400Regular.ttf",
    "/bold.ttf": BUNDLED / "art/fonts/Nunito_700Bold.ttf",
    **{f"/{path.relative_to(PAGE).as_posix()}": path for path in PAGE.rglob("*") if path.suffix in (".css", ".js")},
}
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src blob: data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def connect(request: Request) -> object:
    """Confirm a tab's key. Like any write, this opens the game if it is not open."""
    return {"bundled": request.session.source.path.stem if request.session.writer.read_only else None}


READS: dict[str, Route] = routes.READS | make.READS
WRITES: dict[str, Route] = routes.WRITES | make.WRITES | {"/connect": connect}


@contextmanager
def serving(
    deck: str | Path | None, port: int | None = 0, lang: str | None = None, allow: Iterable[str] = ()
) -> Iterator[str]:
    """Serve the preview inside the block, and give its address. With no deck, that is the start page.

    Port 0 means any free port, and None the one that this deck or folder usually gets.
    """
    path = None if deck is None else find_deck(deck)
    server = _at_usual_port(path or Path.cwd()) if port is None else _at_port(port)
    with server, TemporaryDirectory(prefix="cardgen-preview-", ignore_cleanup_errors=True) as scratch:
        server.workspace = Workspace(Path(scratch), path, lang, [Path(folder).absolute() for folder in allow])
        usual_turn = sys.getswitchinterval()
        sys.setswitchinterval(THREAD_TURN)
        threading.Thread(target=server.serve_forever, args=(0.1,)).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}/?key={server.key}"
        finally:
            server.shutdown()
            server.workspace.close()
            sys.setswitchinterval(usual_turn)


def _at_port(port: int) -> "Server":
    try:
        return Server((LOOPBACK, port), Handler)
    except OSError as problem:
        message = f"Port {port} cannot be used: {problem.strerror}."
        raise CardgenError(error("port-unavailable", message, hint="Leave out --port to get a free one.")) from None


def _at_usual_port(path: Path) -> "Server":
    """Take the same port in every run if it is free, so that an open tab reconnects."""
    with suppress(CardgenError):
        return _at_port(USUAL_PORTS[int(game_id(path), 16) % len(USUAL_PORTS)])
    return _at_port(0)


class Server(ThreadingHTTPServer):
    workspace: Workspace
    key: str
    """The secret in the page's address, without which nothing can be written."""
    hosts: tuple[str, ...]
    """Another site can point a name of its own at this computer, but cannot change the name that a browser sends."""
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own asks the network for this computer's name
        self.key = secrets.token_hex(16)
        self.hosts = tuple(f"{name}:{self.server_address[1]}" for name in (LOOPBACK, "localhost"))

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a page was closed
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        game, path, query = self._address()
        if self.headers.get("Host", "").lower() not in self.server.hosts:
            self._send(Reply(HTTPStatus.FORBIDDEN))
        elif file := FILES.get("/start" if path == "/" and not game else path):
            self._send(Reply(HTTPStatus.OK, file.read_bytes(), TYPES[file.suffix]))
        elif path in READS and (session := self.server.workspace.session(game)):
            self._send(answer(READS[path], Request(session, query, b"")))
        else:
            self._send(Reply(HTTPStatus.NOT_FOUND))

    def do_POST(self) -> None:
        size = whole_number(self.headers.get("Content-Length", ""))
        if not self._is_from_the_page():
            self.close_connection = True  # the body has not been read
            self._send(refusal(NO_KEY, HTTPStatus.FORBIDDEN))
        elif size > MAX_BODY_BYTES:
            self.close_connection = True
            self._send(refusal(f"That is larger than {MAX_BODY_BYTES // 1_000_000} MB."))
        elif len(body := self.rfile.read(size)) == size:
            self._send(self._write(body))

    def log_message(self, format: str, *args: Any) -> None:
        """Keep requests out of the terminal."""

    def _is_from_the_page(self) -> bool:
        """Tell whether a request may write. Other sites have another Origin, and other programs lack the key."""
        host = self.headers.get("Host", "").lower()
        has_key = secrets.compare_digest(self.headers.get("Cardgen-Key", "").encode(), self.server.key.encode())
        return has_key and host in self.server.hosts and self.headers.get("Origin") == f"http://{host}"

    def _address(self) -> tuple[str, str, dict[str, str]]:
        """Split the address into a game's id, the rest of its path, and its query."""
        path, _, query = self.path.partition("?")
        in_game = GAME_PATH.fullmatch(path)
        game, path = in_game.groups() if in_game else (self.server.workspace.named_id or "", path)
        return game, path, dict(parse_qsl(query))

    def _write(self, body: bytes) -> Reply:
        (game, path, query), workspace = self._address(), self.server.workspace
        if path in start.WRITES:
            return answer(start.WRITES[path], start.StartRequest(workspace, query, body))
        if path in WRITES:
            return answer(lambda game: WRITES[path](Request(workspace.open(game), query, body)), game)
        return Reply(HTTPStatus.NOT_FOUND)

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        headers = {**HEADERS, **reply.headers, "Content-Type": reply.kind, "Content-Length": str(len(reply.body))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)
