"""Make the game on the site match an order.

Each round reads what the site holds and fixes what differs, and a round that finds nothing to fix is the
confirmation. A lost answer, a background job or an expired session starts a new round, so no request is repeated
without first checking whether it was carried out.
"""

import time
from collections.abc import Callable, Mapping
from typing import Any

from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown, warning
from cardgen.inputs import sha256
from cardgen.upload.client import (
    RETRY_WAITS,
    SIGNED_OUT,
    ApiError,
    ApiObject,
    ApiRefusal,
    Client,
    Deferred,
    Unanswered,
    route,
)
from cardgen.upload.game_page import GamePage
from cardgen.upload.parts import FOLDER, GAME, KINDS, OTHER_LIST_NAMES, Part, PartLink, UploadOrder, file_key
from cardgen.upload.record import Account, RemoteObject, UploadChange
from cardgen.upload.site import Site, content_differs, ignore_not_found, unique_name, value_of

MOST_ROUNDS = 4
LONGEST_JOB = 3600
"""Seconds after which a background job that has made nothing is taken to have failed."""
PICTURES = ("face_id", "back_id", "outside_id", "top_id", "bottom_id", "image_id")
Progress = Callable[[int, int], None]


class CreationUnanswered(ApiError):
    """A request to create an object got no answer."""


class Sync:
    def __init__(self, client: Client, order: UploadOrder, account: Account, save: Callable[[], None]) -> None:
        self._client, self._order, self._account, self._save = client, order, account, save
        self._made, self._unsure = account.made, account.unsure
        self._page = GamePage(order.game.fields)
        self._site = Site(client)
        self._ids: dict[str, str] = {}
        self._items: dict[str, ApiObject] = {}
        self._round_changes: list[UploadChange] = []
        self.changes: dict[str, UploadChange] = {}
        self.warnings: list[Diagnostic] = []
        self.subject = "your account"
        """What the current request is about, for error messages."""

    @property
    def game(self) -> ApiObject:
        """The game as it was last read back."""
        return self._items[GAME]

    def run(self, progress: Progress | None) -> None:
        rounds = failures = 0
        while rounds < MOST_ROUNDS:
            before = len(self.changes)
            try:
                self._run_round(None if rounds else progress)
            except (CreationUnanswered, Deferred, ApiRefusal) as failure:
                if len(self.changes) > before:
                    failures = 0
                is_final = isinstance(failure, ApiRefusal) and failure.code not in SIGNED_OUT
                if is_final or failures == len(RETRY_WAITS):
                    raise
                self._client.wait(failures)
                failures += 1
                if isinstance(failure, ApiRefusal):
                    self._client.sign_in()
                continue
            if not self._round_changes:
                self.warnings += self._page.warnings(self.game, self._account)
                self._account.finish(self._order.digest)
                return self._save()
            rounds += 1
        _, noun, name = self._round_changes[0]
        message = f"The {noun} '{name}' does not read back from The Game Crafter as it was sent."
        raise CardgenError(error("upload-unconfirmed", message, hint="Check it on the site before you order."))

    def _run_round(self, progress: Progress | None) -> None:
        self._site = Site(self._client)
        self._round_changes = []
        self.warnings = []
        self._ids = self._ids or self._site.account_ids(self._order.designer)
        for key, requested in list(self._unsure.items()):
            self._adopt(key, requested)
        self._remove_obsolete(files=False)
        for done, part in enumerate(self._order.parts, 1):
            self._update_or_create(part)
            if progress:
                progress(done, len(self._order.parts))
        self._remove_obsolete(files=True)  # last, when nothing uses them any more
        if not self._round_changes:
            self._warn_of_extras()
            self._warn_of_discontinued_parts()

    def _adopt(self, key: str, requested: RemoteObject) -> None:
        """Record the object that an unanswered request created. If another was created since, it is a duplicate.

        Raises Deferred while the site is still making it, because asking again would make two.
        """
        self.subject = _describe(requested)
        deferred = self._account.deferred
        held = self._site.listed(requested.listed_at) or {}
        ours = {made.id for made in self._made.values()}
        found = [id for id, item in held.items() if requested.matches(item) and id not in ours]
        if not found and key in deferred and time.time() < deferred[key] + LONGEST_JOB:
            raise Deferred
        deferred.pop(key, None)
        for id in found:
            is_duplicate = key in self._made and self._made[key].id in held
            self._record_object(f"{key} {id}" if is_duplicate else key, requested._replace(id=id), "add")

    def _update_or_create(self, part: Part) -> None:
        self.subject = _describe(part)
        parent = self._ids[part.parent]
        siblings = self._site.children(part.kind, parent)
        made, item = self._made.get(part.key), None
        if made and made.parent == parent:
            item = siblings.get(made.id)
            if not item and KINDS[part.kind].listed_as in OTHER_LIST_NAMES:
                item = self._site.find(part.kind, made.id)  # in case the site's list is not of sets after all
            if item and part.path and content_differs(item, _read_content(part)):
                # Under a key that no part has, the damaged file is removed as obsolete.
                self._made[f"{part.key} {made.id}"] = self._made.pop(part.key)
                item = None
        if made and item:
            self._update(part, made, item)
        else:
            requested = RemoteObject(part.kind, unique_name(part.name, siblings), parent, dict(part.fields))
            item = self._create(part, requested)
        self._ids[part.key] = self._made[part.key].id
        self._items[part.key] = item

    def _create(self, part: Part, requested: RemoteObject) -> ApiObject:
        fields = self._resolve_links({**part.fixed, **part.fields})
        if KINDS[part.kind].known_by == "name":
            fields["name"] = requested.name
        if part.key == GAME:
            fields = self._page.as_sent(fields, self._site)
        fields[KINDS[part.kind].parent_field] = requested.parent
        if part.path:
            fields["file"] = (requested.name, _read_content(part))
        requested_before = part.key in self._unsure
        self._unsure[part.key] = requested
        self._save()
        try:
            item = self._client.call("POST", part.kind, fields, repeatable=False)
        except Deferred:
            self._account.deferred[part.key] = time.time()
            self._save()
            raise
        except Unanswered as failure:
            raise CreationUnanswered(*failure.args) from None
        except ApiError:
            if not requested_before:
                del self._unsure[part.key]
                self._save()
            raise
        if not requested_before:
            del self._unsure[part.key]
        self._record_object(part.key, requested._replace(id=str(item["id"])), "add")
        return item

    def _update(self, part: Part, made: RemoteObject, item: ApiObject) -> None:
        """Send the fields that differ. Users may edit the game's page, so for it send only what the deck changed."""
        if part.key == GAME:
            edited = {name: value for name, value in part.fields.items() if made.sent.get(name) != value}
            wanted = self._page.as_sent(edited, self._site)
        else:
            wanted = self._resolve_links(part.fields)
        changed = {name: value for name, value in wanted.items() if value_of(item, name) != str(value)}
        if changed:
            redrawn = {"back_id" if name == "back_from" else name for name in changed}.intersection(PICTURES)
            unproofed = {f"has_proofed_{name.removesuffix('_id')}": 0 for name in sorted(redrawn)}
            self._client.call("PUT", route(part.kind, made.id), changed | unproofed)
        if changed or made.sent != part.fields:
            name = changed.get("name", made.name)
            self._record_object(part.key, made._replace(name=name, sent=dict(part.fields)), "update")

    def _resolve_links(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        for value in fields.values():
            if isinstance(value, PartLink) and value in self._items:
                self._site.wait_for_file(self._items[value])
        return {name: self._ids[value] if isinstance(value, PartLink) else value for name, value in fields.items()}

    def _remove_obsolete(self, files: bool) -> None:
        """Remove either the obsolete files or the other obsolete objects, except those that the user has added to."""
        for key in self._account.obsolete(self._order.parts):
            made = self._made[key]
            if (made.kind == "file") != files:
                continue
            self.subject = _describe(made)
            contents = KINDS[made.kind].contents
            inside = self._site.listed(route(made.kind, made.id, contents)) if contents else {}
            if inside:
                if not files:
                    message = f"cardgen no longer needs {self.subject}, but left it, since you have added to it."
                    self.warnings.append(warning("upload-extras", message, hint="Delete it on the site."))
                continue
            if inside is not None:
                with ignore_not_found():
                    self._client.call("DELETE", route(made.kind, made.id))
            self._site.forget(made.listed_at)
            del self._made[key]
            self._record_change(key, made, "remove")

    def _warn_of_extras(self) -> None:
        ours = {made.id for made in self._made.values()}
        extras = {}
        for part in self._order.parts:
            if part.kind == "file" or part.key in (GAME, FOLDER):
                continue
            for id, item in self._site.children(part.kind, self._ids[part.parent]).items():
                if id not in ours:
                    extras[id] = item.get("name") or f"a {KINDS[part.kind].noun}"
        if extras:
            message = f"The game also holds what cardgen did not put there: {', '.join(map(repr, extras.values()))}."
            self.warnings.append(warning("upload-extras", message, hint="An order includes it, unless you delete it."))

    def _warn_of_discontinued_parts(self) -> None:
        for part in self._order.parts:
            if part.kind != "gamepart":
                continue
            self.subject = _describe(part)
            stocked = self._site.find("part", part.fields["part_id"]) or {}
            if stocked.get("discontinued") in (1, "1"):
                message = f"The Game Crafter has discontinued {self.subject}."
                self.warnings.append(warning("vendor-warning", message, hint="Choose another before you order."))

    def _record_object(self, key: str, made: RemoteObject, action: str) -> None:
        self._made[key] = made
        self._record_change(key, made, action)

    def _record_change(self, key: str, made: RemoteObject, action: str) -> None:
        self._save()
        self._round_changes.append(UploadChange(action, KINDS[made.kind].noun, made.name))
        self.changes.setdefault(key, self._round_changes[-1])


def _describe(thing: Part | RemoteObject) -> str:
    return f"the {KINDS[thing.kind].noun} '{thing.name}'"


def _read_content(part: Part) -> bytes:
    assert part.path
    content = part.path.read_bytes()
    if file_key(sha256(content)) != part.key:
        message, place = "This file changed during the upload.", Place(shown(part.path))
        raise CardgenError(error("upload-stopped", message, place, hint="Upload again, and build nothing meanwhile."))
    return content
