"""Send requests to The Game Crafter, with pauses, timeouts and safe retries, and without showing any secret.

The API is described at https://www.thegamecrafter.com/developer/.
"""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Any
from urllib.parse import quote

import httpx

from cardgen.upload.account import Credentials, is_local

REQUEST_INTERVAL = 1 / 3
"""Seconds between requests. The limit is four a second."""
RETRY_WAITS = (1, 2, 4, 8, 16, 32)
"""Seconds before each retry. Together they outlast the minute over which requests are counted."""
RETRIES_BEFORE_CONTACT = 2
"""Until the site has answered once, the computer is probably offline, so give up sooner."""
TIMEOUT = httpx.Timeout(90, connect=15)
PAGE_SIZE = 100
NOT_FOUND = 404
IN_BACKGROUND = 499
TOO_FAST = (429, 452)
SIGNED_OUT = (401, 450, 451)
"""451 is the documented code for an expired session. The framework behind the site also answers 401 or 450."""
LOGGERS = ("httpx", "httpcore.http11", "httpcore.proxy")
"""These would log the session id, in an address or a cookie."""
ApiObject = dict[str, Any]


class ApiError(Exception):
    """A request that gave no result."""


class Unreachable(ApiError):
    """The request was never sent."""


class Unanswered(ApiError):
    """The request may or may not have been carried out."""


class Deferred(Unanswered):
    """The site accepted the request, and is carrying it out in the background."""

    def __init__(self) -> None:
        super().__init__("the site is still working on it")


class ApiRefusal(ApiError):
    """The site answered with an error, and did not carry out the request."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(f"{message} ({code})")
        self.code = code


def route(*steps: str) -> str:
    return "/".join(quote(step, safe="") for step in steps)


class Client:
    def __init__(self, http: httpx.Client, credentials: Credentials) -> None:
        self._http, self._credentials = http, credentials
        self._secrets = [credentials.password, credentials.api_key_id]
        self._session = self.user = ""
        self._next_request, self._reached = 0.0, False
        self._deferred: list[tuple[str, str, Mapping[str, Any]]] = []
        self.warnings: dict[str, None] = {}

    def sign_in(self) -> None:
        self._session = ""
        session = self.call("POST", "session", asdict(self._credentials))
        self._session, self.user = str(session["id"]), str(session.get("user_id"))
        self._secrets.append(self._session)

    def sign_out(self) -> None:
        if self._session:
            with suppress(ApiError):  # the session also expires by itself
                self._send_once("DELETE", route("session", self._session), {})

    def call(self, method: str, path: str, fields: Mapping[str, Any] = {}, repeatable: bool = True) -> ApiObject:
        """Send a request, and retry it if it fails in a way that may pass.

        A request that is not `repeatable` is sent again only if it certainly was not carried out.
        A change that the site is carrying out in the background is never sent again.
        """
        request = (method, path, fields)
        if request in self._deferred:
            self.call("GET", path)  # once a deletion is done, this fails as a second deletion would
            raise Deferred
        tries = 0
        while True:
            try:
                return self._send_once(method, path, fields)
            except ApiError as failure:
                if isinstance(failure, Deferred) and method in ("PUT", "DELETE"):
                    self._deferred.append(request)
                    raise
                refused = isinstance(failure, ApiRefusal) and failure.code not in TOO_FAST
                may_be_done = isinstance(failure, Unanswered) and not repeatable
                most_retries = len(RETRY_WAITS) if self._reached else RETRIES_BEFORE_CONTACT
                if refused or may_be_done or tries >= most_retries:
                    raise
            self.wait(tries)
            tries += 1

    def listing(self, path: str) -> dict[str, ApiObject]:
        """Read every page of a list, and give its items by id.

        The reply's `next_page_number` never runs out, so only `total_pages` is used. A file's references come
        all at once, with no `paging`.
        """
        items: list[ApiObject] = []
        page = pages = 1
        try:
            while page <= pages:
                result = self.call("GET", path, {"_page_number": page, "_items_per_page": PAGE_SIZE})
                items += result["items"]
                pages = int(result["paging"]["total_pages"]) if result["items"] and "paging" in result else 0
                page += 1
            return {str(item.get("id", number)): item for number, item in enumerate(items)}
        except (KeyError, TypeError, ValueError, AttributeError):
            raise ApiError("it sent a list that cardgen cannot read") from None

    def wait(self, tries: int) -> None:
        time.sleep(RETRY_WAITS[tries])

    def _send_once(self, method: str, path: str, fields: Mapping[str, Any]) -> ApiObject:
        time.sleep(max(0, self._next_request - time.monotonic()))
        self._next_request = time.monotonic() + REQUEST_INTERVAL
        fields = {**fields, "session_id": self._session} if self._session else fields
        self._http.cookies.clear()
        url = f"{self._http.base_url}{path}"  # httpx would obey a path that is an address, and send the session there
        try:
            if method in ("GET", "DELETE"):
                response = self._http.request(method, url, params=fields)
            else:
                form = {name: _form_part(value) for name, value in fields.items()}
                response = self._http.request(method, url, files=form)
        except (httpx.ConnectError, httpx.ConnectTimeout) as problem:
            raise Unreachable(f"there is no connection: {self._redact(problem)}") from None
        except httpx.HTTPError as problem:
            timed_out = isinstance(problem, httpx.TimeoutException)
            raise Unanswered("no answer came in time" if timed_out else "the connection was cut") from None
        self._reached = True
        return self._read_reply(response, method)

    def _read_reply(self, response: httpx.Response, method: str) -> ApiObject:
        """Read a reply. An error may come with any HTTP status, even 200, so its own code counts first."""
        code, message = response.status_code, "its answer cannot be read"
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            reply = response.json()
            if reply.get("error"):
                code, message = int(reply["error"]["code"]), self._redact(reply["error"]["message"])
            elif response.is_success and (method != "POST" or reply["result"]["id"]):
                result = dict(reply["result"])
                for warning in result.get("_warnings") or ():
                    self.warnings[self._redact(warning["message"])] = None
                return result
        if code == IN_BACKGROUND:
            raise Deferred
        if 300 <= code < 500:
            raise ApiRefusal(code, message)
        raise Unanswered(f"{message} ({code})")

    def _redact(self, words: object) -> str:
        """Make text from outside safe to show: hide secrets, remove control characters and cut it short."""
        text = str(words)
        for secret in sorted(filter(None, self._secrets), key=len, reverse=True):
            text = text.replace(secret, "***")
        return "".join(character if character.isprintable() else " " for character in text[:300]).rstrip(". ")


def _form_part(value: Any) -> Any:
    """Make one part of a multipart form. A file is given as its name and its bytes."""
    return value if isinstance(value, tuple) else (None, str(value).encode(errors="replace"))


@contextmanager
def connected(url: str, credentials: Credentials) -> Iterator[Client]:
    """Open a client, and sign out afterwards."""

    def silence(_: logging.LogRecord) -> bool:
        return False

    for name in LOGGERS:
        logging.getLogger(name).addFilter(silence)
    try:
        # This computer's own address must not be sent to a proxy.
        with httpx.Client(base_url=url, timeout=TIMEOUT, trust_env=not is_local(url)) as http:
            client = Client(http, credentials)
            try:
                yield client
            finally:
                client.sign_out()
    finally:
        for name in LOGGERS:
            logging.getLogger(name).removeFilter(silence)
