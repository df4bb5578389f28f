"""Read what the site holds."""

import base64
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.diagnostics import CardgenError, error, suggest
from cardgen.upload.client import NOT_FOUND, RETRY_WAITS, ApiError, ApiObject, ApiRefusal, Client, route
from cardgen.upload.parts import DESIGNER, HOME, KINDS, OTHER_LIST_NAMES, USER, list_path


class Site:
    """One reading of the site. Each list is fetched once, so make a new `Site` to see later changes."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._lists: dict[str, dict[str, ApiObject] | None] = {}

    def account_ids(self, designer: str | None) -> dict[str, str]:
        """Find the ids of the user, their home folder and the designer who will own the game."""
        user = self._client.user
        listed = self._client.listing(route("user", user, "designers"))
        designers = {str(item.get("name")): id for id, item in listed.items()}
        home = self._client.call("GET", route("user", user)).get("root_folder_id")
        if not home:
            raise ApiRefusal(401, "it does not say where your files go")  # the site hides it once the session expires
        if not designers:
            hint = "Create a designer on The Game Crafter's site, and upload again."
            raise CardgenError(error("no-designer", "Your account has no designer to own the game.", hint=hint))
        if designer is None and len(designers) > 1:
            message = f"Your account has several designers: {', '.join(designers)}."
            hint = "Name one in the deck: `vendors: {thegamecrafter: {designer: NAME}}`."
            raise CardgenError(error("no-designer", message, hint=hint))
        if designer is not None and designer not in designers:
            message = f"Your account has no designer called '{designer}'."
            raise CardgenError(error("no-designer", message, hint=suggest(designer, designers)))
        return {USER: user, HOME: str(home), DESIGNER: designers[designer or min(designers)]}

    def listed(self, path: str) -> dict[str, ApiObject] | None:
        """Fetch a list. Give None if there is no such list, or if its owner is gone."""
        if path not in self._lists:
            self._lists[path] = None
            with ignore_not_found():
                self._lists[path] = self._client.listing(path)
            owner, _, name = path.rpartition("/")
            if self._lists[path] is None and name in OTHER_LIST_NAMES:
                with ignore_not_found():
                    self._lists[path] = self._client.listing(f"{owner}/{OTHER_LIST_NAMES[name]}")
        return self._lists[path]

    def forget(self, path: str) -> None:
        self._lists.pop(path, None)

    def find(self, kind: str, id: str) -> ApiObject | None:
        """Fetch one object. Give None if it does not exist."""
        with ignore_not_found():
            return self._client.call("GET", route(kind, id))
        return None

    def children(self, kind: str, parent: str) -> dict[str, ApiObject]:
        """List the objects of one kind in a parent that is known to exist."""
        items = self.listed(list_path(kind, parent))
        if items is None:
            raise ApiError(f"it has no list of {KINDS[kind].listed_as}")
        return items

    def game_options(self) -> ApiObject:
        """Ask which values each of a game's fields may take."""
        with ignore_not_found():
            return self._client.call("GET", route("game", "_options"))
        return {}

    def wait_for_file(self, file: ApiObject) -> None:
        """Wait until the site has processed a file, because it may not be usable before then."""
        tries = 0
        while file.get("status") == "Processing":
            if tries == len(RETRY_WAITS):
                raise ApiError("it is still processing a file")
            self._client.wait(tries)
            file |= self._client.call("GET", route("file", file["id"]))
            tries += 1


@contextmanager
def ignore_not_found() -> Iterator[None]:
    try:
        yield
    except ApiRefusal as refusal:
        if refusal.code != NOT_FOUND:
            raise


def value_of(item: ApiObject, field: str) -> str:
    """Read a field as text. The site may give a picture as its id, or as a whole object."""
    related = item.get(field.removesuffix("_id"))
    return str(item.get(field, related.get("id") if isinstance(related, dict) else None))


def content_differs(file: ApiObject, content: bytes) -> bool:
    """Say whether the site's digest shows other content. Its encoding is not documented, so try hex and base 64."""
    given, digest = str(file.get("sha1_digest")), hashlib.sha1(content).digest()
    if re.fullmatch("[0-9a-fA-F]{40}", given):
        return bytes.fromhex(given) != digest
    if re.fullmatch("[A-Za-z0-9+/]{27}=?", given):
        return base64.b64decode(f"{given[:27]}=") != digest
    return False


def unique_name(name: str, siblings: dict[str, ApiObject]) -> str:
    """Number a name if one of its siblings has it already."""
    taken = {str(item.get("name")).casefold() for item in siblings.values()}
    name = " ".join(name.split())
    suffix = name[-4:] if name.endswith((".png", ".pdf")) else ""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name.removesuffix(suffix)} ({number}){suffix}"
    return candidate
