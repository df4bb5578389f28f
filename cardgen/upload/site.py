"""Read what the site holds. Each list is read once, so a `Site` lasts for one look at the game."""

import base64
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.diagnostics import CardgenError, error, suggest
from cardgen.upload.client import NOT_FOUND, WAITS, ApiError, Client, Item, Refused, route
from cardgen.upload.parts import DESIGNER, HOME, KINDS, USER, list_path


class Site:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._lists: dict[str, dict[str, Item] | None] = {}

    def account(self, designer: str | None) -> dict[str, str]:
        """The ids of what the user has before anything is uploaded."""
        user = self._client.user
        listed = self._client.listing(route("user", user, "designers"))
        designers = {str(item.get("name")): id for id, item in listed.items()}
        if not (home := self._client.call("GET", route("user", user)).get("root_folder_id")):
            raise Refused(401, "it does not say where your files go")  # it answers a lapsed session as a stranger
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

    def listed(self, path: str) -> dict[str, Item] | None:
        """None if there is no such list, or its owner is gone."""
        if path not in self._lists:
            self._lists[path] = None
            with unless_gone():
                self._lists[path] = self._client.listing(path)
        return self._lists[path]

    def forget(self, path: str) -> None:
        self._lists.pop(path, None)

    def children(self, kind: str, parent: str) -> dict[str, Item]:
        """List the objects of one kind in a parent that is known to exist."""
        items = self.listed(list_path(kind, parent))
        if items is None:
            raise ApiError(f"it has no list of {KINDS[kind].listed_as}")
        return items

    def game_options(self) -> Item:
        """Ask which values each of a game's fields may take."""
        with unless_gone():
            return self._client.call("GET", route("game", "_options"))
        return {}

    def await_file(self, file: Item) -> None:
        """Nothing says that a file can be used while it is being processed."""
        tries = 0
        while file.get("status") == "Processing":
            if tries == len(WAITS):
                raise ApiError("it is still processing a file")
            self._client.wait(tries)
            file |= self._client.call("GET", route("file", file["id"]))
            tries += 1


@contextmanager
def unless_gone() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.code != NOT_FOUND:
            raise


def value_of(item: Item, field: str) -> str:
    """A picture may be given by its id, or as an object of its own."""
    related = item.get(field.removesuffix("_id"))
    return str(item.get(field, related.get("id") if isinstance(related, dict) else None))


def differs(file: Item, content: bytes) -> bool:
    """How the digest is spelt is not documented: one that is neither hex nor base 64 tells nothing."""
    given, digest = str(file.get("sha1_digest")), hashlib.sha1(content).digest()
    if re.fullmatch("[0-9a-fA-F]{40}", given):
        return bytes.fromhex(given) != digest
    return bool(re.fullmatch("[A-Za-z0-9+/]{27}=?", given)) and base64.b64decode(f"{given[:27]}=") != digest


def free_name(name: str, beside: dict[str, Item]) -> str:
    """The name, numbered if something beside it has it already."""
    taken = {str(item.get("name")).casefold() for item in beside.values()}
    name = " ".join(name.split())
    numbered = (re.sub(r"(?=(\.png|\.pdf)?$)", f" ({n})", name, count=1) for n in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each.casefold() not in taken)
