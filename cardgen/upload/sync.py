"""Make the game on the site match an order.

Each round reads what the site holds and fixes what differs, and a round that finds nothing to fix is the
confirmation. A lost answer, a background job or an expired session starts a new round, so nothing is ever asked for
twice blindly.
"""

import time
from collections.abc import Callable, Mapping
from typing import Any

from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown, warning
from cardgen.inputs import sha256
from cardgen.upload.client import SIGNED_OUT, WAITS, ApiError, Client, Deferred, Item, Refused, Unanswered, route
from cardgen.upload.game_page import GamePage
from cardgen.upload.parts import FOLDER, GAME, KINDS, Link, Order, Part, file_key
from cardgen.upload.record import Account, Change, RemoteObject
from cardgen.upload.site import Site, differs, free_name, unless_gone, value_of

ROUNDS = 4
LONGEST_JOB = 3600
"""Seconds after which a background job that has made nothing is taken to have failed."""
PICTURES = ("face_id", "back_id", "outside_id", "image_id")
Progress = Callable[[int, int], None]


class Lost(ApiError):
    """An object was asked for, and no answer came."""


class Sync:
    def __init__(self, client: Client, order: Order, account: Account, save: Callable[[], None]) -> None:
        self._client, self._order, self._account, self._save = client, order, account, save
        self._made, self._unsure = account.made, account.unsure
        self._page = GamePage(order.game.fields)
        self._site = Site(client)
        self._ids: dict[str, str] = {}
        self._items: dict[str, Item] = {}
        self._changed: list[Change] = []
        self.changes: dict[str, Change] = {}
        self.warnings: list[Diagnostic] = []
        self.subject = "your account"
        """What the request in hand is about."""

    def run(self, progress: Progress | None) -> None:
        rounds = setbacks = 0
        while rounds < ROUNDS:
            before = len(self.changes)
            try:
                self._round(None if rounds else progress)
            except (Lost, Deferred, Refused) as failure:
                setbacks = 0 if len(self.changes) > before else setbacks
                if setbacks == len(WAITS) or (isinstance(failure, Refused) and failure.code not in SIGNED_OUT):
                    raise
                self._client.wait(setbacks)
                setbacks += 1
                if isinstance(failure, Refused):
                    self._client.sign_in()
                continue
            if not self._changed:
                self.warnings += self._page.warnings(self._items[GAME], self._account)
                self._account.finish(self._order.digest)
                return self._save()
            rounds += 1
        _, noun, name = self._changed[0]
        message = f"The {noun} '{name}' does not read back from The Game Crafter as it was sent."
        raise CardgenError(error("upload-unconfirmed", message, hint="Check it on the site before you order."))

    def _round(self, progress: Progress | None) -> None:
        self._site, self._changed, self.warnings = Site(self._client), [], []
        self._ids = self._ids or self._site.account(self._order.designer)
        for key, asked in list(self._unsure.items()):
            self._adopt(key, asked)
        self._remove_obsolete(files=False)
        for done, part in enumerate(self._order.parts, 1):
            self._update_or_create(part)
            if progress:
                progress(done, len(self._order.parts))
        self._remove_obsolete(files=True)
        if not self._changed:
            self._warn_of_extras()

    def _adopt(self, key: str, asked: RemoteObject) -> None:
        """Take as ours what an unanswered request made. If it came late, after a second was made, it is spare.

        Raises Deferred while the site is still making it, because asking again would make two.
        """
        self.subject, deferred = _called(asked), self._account.deferred
        held = self._site.listed(asked.listed_at) or {}
        ours = {made.id for made in self._made.values()}
        found = [id for id, item in held.items() if item.get("name") == asked.name and id not in ours]
        if not found and key in deferred and time.time() < deferred[key] + LONGEST_JOB:
            raise Deferred
        deferred.pop(key, None)
        for id in found:
            spare = key in self._made and self._made[key].id in held
            self._keep(f"{key} {id}" if spare else key, asked._replace(id=id), "add")

    def _update_or_create(self, part: Part) -> None:
        self.subject, parent = _called(part), self._ids[part.parent]
        beside = self._site.children(part.kind, parent)
        made, item = self._made.get(part.key), None
        if made and made.parent == parent:
            item = beside.get(made.id)
            if item and part.path and differs(item, _content(part)):
                self._made[f"{part.key} {made.id}"], item = self._made.pop(part.key), None
        if made and item:
            self._update(part, made, item)
        else:
            asked = RemoteObject(part.kind, free_name(part.name, beside), parent, dict(part.fields))
            item = self._create(part, asked)
        self._ids[part.key], self._items[part.key] = self._made[part.key].id, item

    def _create(self, part: Part, asked: RemoteObject) -> Item:
        fields = self._resolved({**part.fixed, **part.fields}) | {"name": asked.name}
        if part.key == GAME:
            fields = self._page.as_sent(fields, self._site)
        fields[KINDS[part.kind].parent_field] = asked.parent
        if part.path:
            fields["file"] = (asked.name, _content(part))
        asked_before = part.key in self._unsure
        self._unsure[part.key] = asked
        self._save()
        try:
            item = self._client.call("POST", part.kind, fields, repeatable=False)
        except Deferred:
            self._account.deferred[part.key] = time.time()
            self._save()
            raise
        except Unanswered as silence:
            raise Lost(*silence.args) from None
        except ApiError:
            if not asked_before:
                del self._unsure[part.key]
                self._save()
            raise
        if not asked_before:
            del self._unsure[part.key]
        self._keep(part.key, asked._replace(id=str(item["id"])), "add")
        return item

    def _update(self, part: Part, made: RemoteObject, item: Item) -> None:
        """The game's own name and words may be polished on the site: they are sent only when the deck's change."""
        if part.key == GAME:
            edited = {name: value for name, value in part.fields.items() if made.sent.get(name) != value}
            wanted = self._page.as_sent(edited, self._site)
        else:
            wanted = self._resolved(part.fields)
        changed = {name: value for name, value in wanted.items() if value_of(item, name) != str(value)}
        if changed:
            redrawn = {"back_id" if name == "back_from" else name for name in changed}.intersection(PICTURES)
            unproofed = {f"has_proofed_{name.removesuffix('_id')}": 0 for name in sorted(redrawn)}
            self._client.call("PUT", route(part.kind, made.id), changed | unproofed)
        if changed or made.sent != part.fields:
            name = changed.get("name", made.name)
            self._keep(part.key, made._replace(name=name, sent=dict(part.fields)), "update")

    def _resolved(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        for value in fields.values():
            if isinstance(value, Link) and value in self._items:
                self._site.await_file(self._items[value])
        return {name: self._ids[value] if isinstance(value, Link) else value for name, value in fields.items()}

    def _remove_obsolete(self, files: bool) -> None:
        """What holds or is used by something of the user's own stays. Files go last, once nothing shows them."""
        for key in self._account.obsolete(self._order.parts):
            made = self._made[key]
            if (made.kind == "file") != files:
                continue
            self.subject, contents = _called(made), KINDS[made.kind].contents
            if inside := self._site.listed(route(made.kind, made.id, contents)) if contents else {}:
                if not files:
                    message = f"cardgen no longer needs {self.subject}, but left it, since you have added to it."
                    self.warnings.append(warning("upload-extras", message, hint="Delete it on the site."))
                continue
            if inside is not None:
                with unless_gone():
                    self._client.call("DELETE", route(made.kind, made.id))
            self._site.forget(made.listed_at)
            del self._made[key]
            self._note(key, made, "remove")

    def _warn_of_extras(self) -> None:
        ours = {made.id for made in self._made.values()}
        parts = (part for part in self._order.parts if part.kind != "file" and part.key not in (GAME, FOLDER))
        lists = (self._site.children(part.kind, self._ids[part.parent]) for part in parts)
        if extras := {id: item.get("name") for held in lists for id, item in held.items() if id not in ours}:
            message = f"The game also holds what cardgen did not put there: {', '.join(map(repr, extras.values()))}."
            self.warnings.append(warning("upload-extras", message, hint="An order includes it, unless you delete it."))

    def _keep(self, key: str, made: RemoteObject, action: str) -> None:
        self._made[key] = made
        self._note(key, made, action)

    def _note(self, key: str, made: RemoteObject, action: str) -> None:
        self._save()
        self._changed.append(Change(action, KINDS[made.kind].noun, made.name))
        self.changes.setdefault(key, self._changed[-1])


def _called(thing: Part | RemoteObject) -> str:
    return f"the {KINDS[thing.kind].noun} '{thing.name}'"


def _content(part: Part) -> bytes:
    assert part.path
    if file_key(sha256(content := part.path.read_bytes())) != part.key:
        message, place = "This file changed during the upload.", Place(shown(part.path))
        raise CardgenError(error("upload-stopped", message, place, hint="Upload again, and build nothing meanwhile."))
    return content
