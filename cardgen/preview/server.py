"""Serve the page and one deck to this computer's browser, at addresses that never name a project's file."""

import secrets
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
from cardgen.preview import routes
from cardgen.preview.checker import DeckSource
from cardgen.preview.replies import Reply, Request, Route, answer, refusal, whole_number
from cardgen.preview.session import Session
from cardgen.project import BUNDLED

LOOPBACK = "127.0.0.1"
MAX_BODY_BYTES = 200_000_000
NO_KEY = "This page may look, but not save. Open the whole address that cardgen preview printed, with its key."
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
PAGE = Path(__file__).with_name("page")
FILES = {
    "/": PAGE / "index.html",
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
            yield f"http://{LOOPBACK}:{server.server_address[1]}/?key={server.key}"
        finally:
            stop.set()
            server.shutdown()
            follower.join()


class Server(ThreadingHTTPServer):
    session: Session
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
        path = self.path.partition("?")[0]
        if self.headers.get("Host", "").lower() not in self.server.hosts:
            self._send(Reply(HTTPStatus.FORBIDDEN))
        elif path in FILES:
            self._send(Reply(HTTPStatus.OK, FILES[path].read_bytes(), TYPES[FILES[path].suffix]))
        else:
            self._answer(routes.READS, b"")

    def do_POST(self) -> None:
        size = whole_number(self.headers.get("Content-Length", ""))
        if not self._is_from_the_page():
            self.close_connection = True  # the body has not been read
            self._send(refusal(NO_KEY, HTTPStatus.FORBIDDEN))
        elif size > MAX_BODY_BYTES:
            self.close_connection = True
            self._send(refusal(f"That is larger than {MAX_BODY_BYTES // 1_000_000} MB."))
        elif len(body := self.rfile.read(size)) == size:
            self._answer(routes.WRITES, body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep requests out of the terminal."""

    def _is_from_the_page(self) -> bool:
        """Tell whether a request may write. Other sites have another Origin, and other programs lack the key."""
        host = self.headers.get("Host", "").lower()
        has_key = secrets.compare_digest(self.headers.get("Cardgen-Key", "").encode(), self.server.key.encode())
        return has_key and host in self.server.hosts and self.headers.get("Origin") == f"http://{host}"

    def _answer(self, table: Mapping[str, Route], body: bytes) -> None:
        path, _, query = self.path.partition("?")
        if path in table:
            self._send(answer(table[path], Request(self.server.session, dict(parse_qsl(query)), body)))
        else:
            self._send(Reply(HTTPStatus.NOT_FOUND))

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        headers = {**HEADERS, **reply.headers, "Content-Type": reply.kind, "Content-Length": str(len(reply.body))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)
