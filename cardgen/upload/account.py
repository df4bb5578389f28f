"""Read where to upload, and as whom, from the environment. A deck file can set neither."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from cardgen.diagnostics import CardgenError, error

LIVE_URL = "https://www.thegamecrafter.com/api"
URL_VARIABLE = "TGC_API_URL"
ONLY_TO_VARIABLE = "CARDGEN_UPLOAD_ONLY_TO"
"""When this is set, any other address is refused. The tests set it, so that none can reach the live service."""
VARIABLES = {"username": "TGC_USERNAME", "password": "TGC_PASSWORD", "api_key_id": "TGC_API_KEY_ID"}


@dataclass(frozen=True)
class Credentials:
    username: str
    password: str = field(repr=False)
    api_key_id: str = field(repr=False)


def from_environment() -> Credentials:
    if missing := [variable for variable in VARIABLES.values() if not os.environ.get(variable)]:
        message = f"To sign in to The Game Crafter, cardgen needs {', '.join(missing)}."
        hint = "Set them as environment variables, or run cardgen upload in a terminal and it will ask."
        raise CardgenError(error("no-credentials", message, hint=hint))
    return Credentials(**{name: os.environ[variable] for name, variable in VARIABLES.items()})


def address(given: str | None = None) -> str:
    """Choose the API's address. Raises CardgenError if it is not safe to send a password there."""
    url = (given or os.environ.get(URL_VARIABLE) or LIVE_URL).rstrip("/")
    if not _is_safe(url):
        message = "The API's address must be a plain https:// address, or an http:// one on this computer."
        raise CardgenError(
            error("bad-address", message, hint=f"Leave out --api-url and {URL_VARIABLE} to use {LIVE_URL}.")
        )
    if url != os.environ.get(ONLY_TO_VARIABLE, url).rstrip("/"):
        message = f"{ONLY_TO_VARIABLE} is set, and does not name {url}."
        raise CardgenError(error("bad-address", message, hint="Unset it, or upload to the address that it names."))
    return url


def _is_safe(url: str) -> bool:
    """Accept only a plain address that is encrypted, or that stays on this computer."""
    if not url.isprintable() or any(character in url for character in "@?# "):
        return False
    try:
        parts = urlsplit(url)
        if not parts.hostname or parts.port == 0:
            return False
    except ValueError:
        return False
    return parts.scheme == "https" or (parts.scheme == "http" and is_local(url))


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
