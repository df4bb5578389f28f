"""Read and write `printings/<deck>/upload.json`, the record of what cardgen has created in each account."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.files import replace_file
from cardgen.upload.parts import KINDS, Part, list_path

FORMAT = 1
NAME = "upload.json"
UNFINISHED = "unfinished"


class UploadChange(NamedTuple):
    action: str
    """add, update or remove."""
    noun: str
    name: str


class RemoteObject(NamedTuple):
    kind: str
    name: str
    parent: str
    """The id of the object that holds it."""
    sent: dict[str, Any]
    """The part's fields, when they were last sent."""
    id: str = ""

    @property
    def listed_at(self) -> str:
        return list_path(self.kind, self.parent)

    def matches(self, item: Mapping[str, Any]) -> bool:
        """Tell whether an item in its parent's list is the one that was requested."""
        known_by = KINDS[self.kind].known_by
        return bool(item.get(known_by) == (self.name if known_by == "name" else self.sent.get(known_by)))


@dataclass
class Account:
    """One game in one account. The dictionaries are by the parts' keys."""

    made: dict[str, RemoteObject] = field(default_factory=dict)
    unsure: dict[str, RemoteObject] = field(default_factory=dict)
    """Objects that were requested, and may exist. Each has a unique name, to find it by if no answer comes."""
    deferred: dict[str, float] = field(default_factory=dict)
    """For those of `unsure` that the site is making in the background: when it said so, in seconds since 1970."""
    warned_open: bool = False
    """Whether the user has been told that strangers can see or buy the game."""
    new_game: str = ""
    """If the user asked for this game as a new one: UNFINISHED, and then the digest of the order that finished it."""

    def start_new_game(self, digest: str) -> None:
        """Forget the recorded game, so that nothing of it is changed. A repeat of the same request goes on instead."""
        if self.new_game not in (UNFINISHED, digest):
            self.forget_game()

    def forget_game(self) -> None:
        self.made, self.unsure, self.deferred = {}, {}, {}
        self.warned_open, self.new_game = False, UNFINISHED

    def finish(self, digest: str) -> None:
        self.unsure.clear()
        if self.new_game == UNFINISHED:
            self.new_game = digest

    def obsolete(self, parts: Iterable[Part]) -> list[str]:
        """List the keys that are no longer needed, with cards and pages before the deck or booklet that holds them."""
        return sorted(self.made.keys() - {part.key for part in parts}, key=lambda key: ("/" not in key, key))

    def plan(self, parts: list[Part]) -> Iterator[UploadChange]:
        """List what an upload would do, if nothing has been changed on the site."""
        for part in parts:
            noun = KINDS[part.kind].noun
            if part.key not in self.made:
                yield UploadChange("add", noun, part.name)
            elif self.made[part.key].sent != part.fields:
                yield UploadChange("update", noun, part.name)
        for key in self.obsolete(parts):
            yield UploadChange("remove", KINDS[self.made[key].kind].noun, self.made[key].name)


class UploadRecord:
    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        self.accounts: dict[str, Account] = {}
        """By the API's address and the user's id. The most recently used comes last."""
        self.tag = self.digest = ""
        """The latest printing that an upload kept, and the digest of its order."""
        if self.path.exists():
            self._read()

    def account(self, url: str, user: str) -> Account:
        key = f"{url} {user}"
        self.accounts[key] = self.accounts.pop(key, Account())
        return self.accounts[key]

    def last_account(self, url: str) -> Account:
        for key, account in reversed(self.accounts.items()):
            if key.startswith(f"{url} "):
                return account
        return Account()

    def save(self) -> None:
        accounts = {name: _saved_account(account) for name, account in self.accounts.items()}
        document = {"format": FORMAT, "printing": {"tag": self.tag, "digest": self.digest}, "accounts": accounts}
        replace_file(self.path, f"{json.dumps(document, indent=1)}\n".encode(), durable=True)

    def _read(self) -> None:
        place = Place(shown(self.path))
        try:
            document = json.loads(self.path.read_bytes())
            if document["format"] > FORMAT:
                message = "This upload record was written by a newer cardgen."
                raise CardgenError(error("bad-upload-record", message, place, hint="Upgrade cardgen."))
            self.tag, self.digest = str(document["printing"]["tag"]), str(document["printing"]["digest"])
            for name, account in document["accounts"].items():
                self.accounts[name] = _read_account(account)
        except (ValueError, KeyError, TypeError, AttributeError):
            hint = "Restore it from a backup. If you delete it instead, the next upload makes a second game."
            raise CardgenError(error("bad-upload-record", "This upload record is damaged.", place, hint=hint)) from None


def _saved_account(account: Account) -> dict[str, Any]:
    def saved(objects: dict[str, RemoteObject]) -> dict[str, Any]:
        return {key: each._asdict() | {"listed_at": each.listed_at} for key, each in objects.items()}

    return vars(account) | {"made": saved(account.made), "unsure": saved(account.unsure)}


def _read_account(saved: dict[str, Any]) -> Account:
    """Read one account. Older records have only `made` and `unsure`."""
    return Account(
        made={key: _read_object(each) for key, each in saved["made"].items()},
        unsure={key: _read_object(each) for key, each in saved["unsure"].items()},
        deferred={key: float(when) for key, when in saved.get("deferred", {}).items()},
        warned_open=bool(saved.get("warned_open")),
        new_game=str(saved.get("new_game", "")),
    )


def _read_object(saved: dict[str, Any]) -> RemoteObject:
    """Read one object, but not its `listed_at`: some records hold the names of lists that the site does not have."""
    found = RemoteObject(*(saved[name] for name in RemoteObject._fields))
    has_text = all(isinstance(value, str) for value in (found.kind, found.name, found.parent, found.id))
    if not has_text or not isinstance(found.sent, dict) or found.kind not in KINDS:
        raise ValueError
    return found


@contextmanager
def locked(folder: Path) -> Iterator[UploadRecord]:
    """Open the record under a lock, because two uploads at once would create everything twice."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".upload.lock", timeout=0):
            yield UploadRecord(folder)
    except Timeout:
        message, place = "This deck is being uploaded already.", Place(shown(folder))
        raise CardgenError(error("upload-running", message, place, hint="Let that upload finish.")) from None
