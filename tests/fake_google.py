"""A stand-in for Google Sheets on a loopback port. Every request comes here, whatever host it names."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, quote, urlsplit

import httpx

LINK = "https://docs.google.com/spreadsheets/d/abc_DEF-123/edit?usp=sharing"
CONTENT_HOST = "doc-0s-4c-sheets.googleusercontent.com"


class FakeGoogle(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.exports = {}
        """The sheet's content, by format."""
        self.title = "My Game"
        self.reply = None
        """A status, headers and body to send in place of the export."""
        self.requests = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Stay quiet when the client hangs up, as it must on a reply that is too large."""

    def client(self):
        return httpx.Client(transport=Loopback(self.server_port), trust_env=False)


class Loopback(httpx.HTTPTransport):
    def __init__(self, port):
        super().__init__()
        self.port = port

    def handle_request(self, request):
        local = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        return super().handle_request(httpx.Request("GET", local, headers=request.headers))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        google, host = self.server, self.headers["Host"]
        google.requests.append(f"{host}{self.path}")
        query = parse_qs(urlsplit(self.path).query)
        if google.reply:
            status, headers, body = google.reply
        elif host == "docs.google.com":
            status, headers, body = (
                307,
                {"Location": f"https://{CONTENT_HOST}/export/x?{urlsplit(self.path).query}"},
                b"",
            )
        else:
            [kind] = query.get("format") or query["output"]
            name = f"attachment; filename=\"Sheet.{kind}\"; filename*=UTF-8''{quote(google.title)}.{kind}"
            status, headers, body = (
                200,
                {"Content-Type": "application/octet-stream", "Content-Disposition": name},
                google.exports[kind],
            )
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
