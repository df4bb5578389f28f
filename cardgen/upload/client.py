"""Send requests to The Game Crafter: paced, timed, retried where that is safe, and with no secret let out.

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

PACE = 1 / 3
"""Seconds between requests. The limit is four a second."""
WAITS = (1, 2, 4, 8, 16, 32)
"""Seconds before each retry. Together they outlast the minute over which requests are counted."""
TIMEOUT = httpx.Timeout(90, connect=15)
PAGE_SIZE = 100
NOT_FOUND, IN_BACKGROUND, TOO_FAST = 404, 499, (429, 452)
SIGNED_OUT = (401, 450, 451)
"""451 is the documented code for an expired session. The framework behind the site also answers 401 or 450."""
LOGGERS = ("httpx", "httpcore.http11", "httpcore.proxy")
"""These would log the session id, in an address or a cookie."""
Item = dict[str, Any]


class ApiError(Exception):
    """A request that gave no result."""


class Unreachable(ApiError):
    """It was never sent."""


class Unanswered(ApiError):
    """It may or may not have been carried out."""


class Deferred(Unanswered):
    """The site accepted it, and is carrying it out in the background."""

    def __init__(self) -> None:
        super().__init__("the site is still working on it")


class Refused(ApiError):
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
            with suppress(ApiError):  # it lapses by itself
                self._once("DELETE", route("session", self._session), {})

    def call(self, method: str, path: str, fields: Mapping[str, Any] = {}, repeatable: bool = True) -> Item:
        """A request that is not `repeatable` is sent again only if it is certain that it was not carried out.

        A change that the site is carrying out in the background is never sent again.
        """
        request = (method, path, fields)
        if request in self._deferred:
            self.call("GET", path)  # once a deletion is done, this fails as a second deletion would
            raise Deferred
        tries = 0
        while True:
            try:
                return self._once(method, path, fields)
            except ApiError as failure:
                if isinstance(failure, Deferred) and method in ("PUT", "DELETE"):
                    self._deferred.append(request)
                    raise
                final = isinstance(failure, Refused) and failure.code not in TOO_FAST
                final |= isinstance(failure, Unanswered) and not repeatable
                if final or tries >= (len(WAITS) if self._reached else 2):
                    raise
            self.wait(tries)
            tries += 1

    def listing(self, path: str) -> dict[str, Item]:
        """Read every page of a list, and give its items by id.

        The reply's `next_page_number` never runs out, so only `total_pages` is believed. A file's references come
        all at once, with no `paging`.
        """
        items: list[Item] = []
        page, pages = 0, 1
        try:
            while (page := page + 1) <= pages:
                result = self.call("GET", path, {"_page_number": page, "_items_per_page": PAGE_SIZE})
                items += result["items"]
                pages = int(result["paging"]["total_pages"]) if result["items"] and "paging" in result else 0
            return {str(item.get("id", number)): item for number, item in enumerate(items)}
        except (KeyError, TypeError, ValueError, AttributeError):
            raise ApiError("it sent a list that cardgen cannot read") from None

    def wait(self, tries: int) -> None:
        time.sleep(WAITS[tries])

    def _once(self, method: str, path: str, fields: Mapping[str, Any]) -> Item:
        time.sleep(max(0, self._next_request - time.monotonic()))
        self._next_request = time.monotonic() + PACE
        fields = {**fields, "session_id": self._session} if self._session else fields
        self._http.cookies.clear()
        url = f"{self._http.base_url}{path}"  # httpx would obey a path that is an address, and send the session there
        try:
            if method in ("GET", "DELETE"):
                response = self._http.request(method, url, params=fields)
            else:
                response = self._http.request(method, url, files={k: _part(v) for k, v in fields.items()})
        except (httpx.ConnectError, httpx.ConnectTimeout) as problem:
            raise Unreachable(f"there is no connection: {self._told(problem)}") from None
        except httpx.HTTPError as problem:
            late = isinstance(problem, httpx.TimeoutException)
            raise Unanswered("no answer came in time" if late else "the connection was cut") from None
        self._reached = True
        return self._result(response, method)

    def _result(self, response: httpx.Response, method: str) -> Item:
        """An error may come with any HTTP status, 200 included, so its own code counts first."""
        code, message = response.status_code, "its answer cannot be read"
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            reply = response.json()
            if reply.get("error"):
                code, message = int(reply["error"]["code"]), self._told(reply["error"]["message"])
            elif response.is_success and (method != "POST" or reply["result"]["id"]):
                result = dict(reply["result"])
                self.warnings |= {self._told(each["message"]): None for each in result.get("_warnings") or ()}
                return result
        if code == IN_BACKGROUND:
            raise Deferred
        raise Refused(code, message) if 300 <= code < 500 else Unanswered(f"{message} ({code})")

    def _told(self, words: object) -> str:
        """Someone else's words, fit to show."""
        text = str(words)
        for secret in sorted(filter(None, self._secrets), key=len, reverse=True):
            text = text.replace(secret, "***")
        return "".join(sign if sign.isprintable() else " " for sign in text[:300]).rstrip(". ")


def _part(value: Any) -> Any:
    """Of a multipart form. A file is given as its name and its bytes."""
    return value if isinstance(value, tuple) else (None, str(value).encode(errors="replace"))


@contextmanager
def connected(url: str, credentials: Credentials) -> Iterator[Client]:
    """A client that signs out afterwards."""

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
