"""Serve the page and one deck to this computer's browser, at addresses that never name a project's file."""

import json
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qsl

from cardgen.deck_names import find_deck
from cardgen.diagnostics import CardgenError, error
from cardgen.preview import views
from cardgen.preview.checker import DeckSource
from cardgen.preview.images import ImageRequest
from cardgen.preview.session import Session
from cardgen.project import BUNDLED

LOOPBACK = "127.0.0.1"
LONG_POLL_SECONDS = 20
"""Seconds that a page waits for an update before it asks again."""
DPI_RANGE = range(10, 601)
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
PAGE = Path(__file__).with_name("page")
FILES = {
    "/": PAGE / "index.html",
    "/text.ttf": BUNDLED / "art/fonts/Nunito_400Regular.ttf",
    "/bold.ttf": BUNDLED / "art/fonts/Nunito_700Bold.ttf",
    **{f"/{path.name}": path for path in PAGE.iterdir() if path.suffix in (".css", ".js")},
}
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src blob: data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def serving(deck: str | Path, port: int = 0, lang: str | None = None, allow: Iterable[str] = ()) -> Iterator[str]:
    """Serve the preview inside the block, and give its address. Port 0 means any free port."""
    source = DeckSource(find_deck(deck), lang, [Path(folder).absolute() for folder in allow])
    try:
        server = Server((LOOPBACK, port), Handler)
    except OSError as problem:
        message = f"Port {port} cannot be used: {problem.strerror}."
        raise CardgenError(error("port-unavailable", message, hint="Leave out --port to get a free one.")) from None
    with server, TemporaryDirectory(prefix="cardgen-preview-", ignore_cleanup_errors=True) as scratch:
        server.session, stop = Session(source, Path(scratch)), threading.Event()
        follower = threading.Thread(target=server.session.follow, args=(stop,))
        follower.start()
        threading.Thread(target=server.serve_forever, args=(0.1,)).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}/"
        finally:
            stop.set()
            server.shutdown()
            follower.join()


class Server(ThreadingHTTPServer):
    session: Session
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own asks the network for this computer's name

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a page was closed
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path, _, query_text = self.path.partition("?")
        query = dict(parse_qsl(query_text))
        port = self.server.server_address[1]
        # Another site can point a name of its own at this computer, but cannot change the name that a browser sends.
        if self.headers.get("Host", "").lower() not in (f"{LOOPBACK}:{port}", f"localhost:{port}"):
            self._send(HTTPStatus.FORBIDDEN)
        elif path in FILES:
            self._send(HTTPStatus.OK, FILES[path].read_bytes(), TYPES[FILES[path].suffix])
        elif path == "/picture":
            self._picture(query)
        elif (data := self._data(path, query)) is not None:
            self._send(HTTPStatus.OK, json.dumps(data).encode(), "application/json")
        else:
            self._send(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep requests out of the terminal."""

    def _data(self, path: str, query: Mapping[str, str]) -> object:
        deck = self.server.session.deck
        if path == "/news":
            return self.server.session.updates.since(_number(query.get("after", "")), LONG_POLL_SECONDS)
        if path == "/sheets":
            try:
                return views.sheets(deck) if deck else []
            except CardgenError:  # a wrong printing choice, which is among the problems
                return []
        if path == "/trees":
            return views.trees(deck) if deck else []
        if path == "/playable":
            return views.playable(deck, query.get("family", ""), query.get("played", "").split()) if deck else []
        return None

    def _picture(self, query: Mapping[str, str]) -> None:
        request = ImageRequest(
            query.get("card", ""), "back" in query, _number(query.get("dpi", "")), "low-ink" in query
        )
        if request.dpi not in DPI_RANGE:
            self._send(HTTPStatus.BAD_REQUEST)
            return
        picture, outdated = self.server.session.picture(request)
        headers = {"Cardgen-Outdated": "yes"} if outdated else {}
        if picture and picture.hash != query.get("shown"):
            self._send(HTTPStatus.OK, picture.png, "image/png", headers | {"Cardgen-Hash": picture.hash})
        else:
            self._send(HTTPStatus.NO_CONTENT if picture or outdated else HTTPStatus.NOT_FOUND, headers=headers)

    def _send(
        self, status: HTTPStatus, body: bytes = b"", kind: str = "text/plain", headers: Mapping[str, str] = {}
    ) -> None:
        self.send_response(status)
        for name, value in {**HEADERS, **headers, "Content-Type": kind, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else 0
