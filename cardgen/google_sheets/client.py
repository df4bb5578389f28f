"""Download one Google Sheet, from Google's hosts alone and within the size limit."""

import time
from email.message import Message
from email.utils import collapse_rfc2231_value
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from cardgen.deck.limits import MAX_TEXT_BYTES
from cardgen.diagnostics import NOWHERE, CardgenError, Place, error
from cardgen.google_sheets.links import SheetLink

if TYPE_CHECKING:
    import httpx

MAX_BYTES = MAX_TEXT_BYTES
MAX_REDIRECTS = 5
SILENCE_SECONDS, MAX_SECONDS = 60, 300
SIGN_IN_HOST = "accounts.google.com"
HOW_TO_SHARE = (
    "In Google Sheets, click Share. Under General access, choose 'Anyone with the link', as a Viewer. Then try again."
    " To keep it private instead, use File, Download, Microsoft Excel, and give cardgen that file."
)


class Download(NamedTuple):
    data: bytes
    title: str
    """The sheet's name in Google Sheets, or an empty string if Google did not give it."""


def download(link: SheetLink, file_format: str, place: Place = NOWHERE) -> Download:
    """Fetch the sheet as xlsx, ods, csv or tsv. `place` is where the link was typed."""
    import httpx  # slow to import, and `new` seldom needs it

    address = httpx.URL(link.export_address(file_format))
    try:
        with open_client() as client:
            for _ in range(MAX_REDIRECTS + 1):
                with client.stream("GET", address) as reply:
                    if reply.next_request is None:
                        return _read(reply, place)
                    address = _checked(reply.next_request.url, place)
    except (httpx.HTTPError, httpx.InvalidURL) as problem:
        raise _failed(f"the connection failed ({str(problem) or type(problem).__name__})", place) from None
    raise _failed("there were too many redirects", place)


def open_client() -> "httpx.Client":
    import httpx

    return httpx.Client(timeout=SILENCE_SECONDS, follow_redirects=False)


def _checked(address: "httpx.URL", place: Place) -> "httpx.URL":
    """Refuse a redirect that leaves the hosts that serve Google's sheets."""
    if address.host == SIGN_IN_HOST:
        raise _private(place)
    is_google = address.host == "docs.google.com" or address.host.endswith(".googleusercontent.com")
    if not is_google or address.scheme != "https" or address.port is not None:
        raise _failed(f"it leads to {address.scheme}://{address.host}, which cardgen does not fetch from", place)
    return address


def _read(reply: "httpx.Response", place: Place) -> Download:
    if reply.status_code in (404, 410):
        hint = "Check the link. The sheet may have been deleted, or only part of its address copied."
        raise CardgenError(error("sheet-not-found", "Google has no sheet at this link.", place, hint=hint))
    if reply.status_code == 400:
        hint = "Open the tab of cards in Google Sheets, and copy the link again."
        raise CardgenError(
            error("sheet-not-found", "Google cannot export the tab that this link names.", place, hint=hint)
        )
    is_web_page = reply.headers.get("content-type", "").lower().startswith("text/html")
    if reply.status_code in (401, 403) or (reply.status_code == 200 and is_web_page):
        raise _private(place)
    if reply.status_code != 200:
        raise _failed(f"Google answered with the error {reply.status_code}", place)

    data, deadline = bytearray(), time.monotonic() + MAX_SECONDS
    for chunk in reply.iter_bytes():
        data += chunk
        if len(data) > MAX_BYTES:
            message = f"This sheet is larger than {MAX_BYTES // 1_000_000} MB."
            raise CardgenError(
                error("too-large", message, place, hint="Keep large pictures in files, not in the sheet.")
            )
        if time.monotonic() > deadline:
            raise _failed("it took too long", place)
    return Download(bytes(data), _title(reply))


def _title(reply: "httpx.Response") -> str:
    headers = Message()
    headers["content-disposition"] = reply.headers.get("content-disposition", "")
    # Google gives the name twice: squeezed into ASCII, and then whole.
    names = [value for key, value in headers.get_params([], "content-disposition") if key == "filename"]
    return PurePosixPath(collapse_rfc2231_value(names[-1])).stem if names else ""


def _private(place: Place) -> CardgenError:
    return CardgenError(
        error("sheet-private", "This sheet is private, so cardgen cannot read it.", place, hint=HOW_TO_SHARE)
    )


def _failed(reason: str, place: Place) -> CardgenError:
    hint = "Check your internet connection, and try again in a minute."
    return CardgenError(error("download-failed", f"The sheet could not be downloaded: {reason}.", place, hint=hint))
