"""The upload record, `printings/<deck>/upload.json`: what cardgen has made in each account, and what it may have."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.upload.parts import KINDS, Part, list_path

FORMAT = 1
NAME = "upload.json"
UNFINISHED = "unfinished"


class Change(NamedTuple):
    action: str
    """add, update or remove."""
    noun: str
    name: str


class RemoteObject(NamedTuple):
    kind: str
    name: str
    parent: str
    """An id."""
    sent: dict[str, Any]
    """The part's fields, when they were last sent."""
    id: str = ""

    @property
    def listed_at(self) -> str:
        return list_path(self.kind, self.parent)


@dataclass
class Account:
    """One game in one account. The dictionaries are by the parts' keys."""

    made: dict[str, RemoteObject] = field(default_factory=dict)
    unsure: dict[str, RemoteObject] = field(default_factory=dict)
    """Noted before asking for an object, under a name that nothing beside it has, in case no answer comes."""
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
        """Cards and pages before the deck or booklet that holds them."""
        return sorted(self.made.keys() - {part.key for part in parts}, key=lambda key: ("/" not in key, key))

    def plan(self, parts: list[Part]) -> Iterator[Change]:
        """What an upload would do, if nothing has been changed on the site."""
        for part in parts:
            if part.key not in self.made or self.made[part.key].sent != part.fields:
                yield Change("update" if part.key in self.made else "add", KINDS[part.kind].noun, part.name)
        for key in self.obsolete(parts):
            yield Change("remove", KINDS[self.made[key].kind].noun, self.made[key].name)


class Record:
    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        self.accounts: dict[str, Account] = {}
        """By the API's address and the user's id, the last used last."""
        self.tag = self.digest = ""
        """The latest printing that an upload kept, and the digest of its order."""
        if self.path.exists():
            self._read()

    def account(self, url: str, user: str) -> Account:
        key = f"{url} {user}"
        self.accounts[key] = self.accounts.pop(key, Account())
        return self.accounts[key]

    def last_account(self, url: str) -> Account:
        used = (account for key, account in reversed(self.accounts.items()) if key.startswith(f"{url} "))
        return next(used, Account())

    def save(self) -> None:
        accounts = {name: _saved_account(account) for name, account in self.accounts.items()}
        whole = {"format": FORMAT, "printing": {"tag": self.tag, "digest": self.digest}, "accounts": accounts}
        draft = self.path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        with open(draft, "xb") as file:
            file.write(f"{json.dumps(whole, indent=1)}\n".encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)

    def _read(self) -> None:
        place = Place(shown(self.path))
        try:
            whole = json.loads(self.path.read_bytes())
            if whole["format"] > FORMAT:
                message = "This upload record was written by a newer cardgen."
                raise CardgenError(error("bad-upload-record", message, place, hint="Upgrade cardgen."))
            self.tag, self.digest = str(whole["printing"]["tag"]), str(whole["printing"]["digest"])
            for name, account in whole["accounts"].items():
                self.accounts[name] = _read_account(account)
        except (ValueError, KeyError, TypeError, AttributeError):
            hint = "Restore it from a backup. If you delete it instead, the next upload makes a second game."
            raise CardgenError(error("bad-upload-record", "This upload record is damaged.", place, hint=hint)) from None


def _saved_account(account: Account) -> dict[str, Any]:
    def saved(objects: dict[str, RemoteObject]) -> dict[str, Any]:
        return {key: each._asdict() | {"listed_at": each.listed_at} for key, each in objects.items()}

    return vars(account) | {"made": saved(account.made), "unsure": saved(account.unsure)}


def _read_account(saved: dict[str, Any]) -> Account:
    """Only `made` and `unsure` are in every record."""
    return Account(
        made={key: _read_object(each) for key, each in saved["made"].items()},
        unsure={key: _read_object(each) for key, each in saved["unsure"].items()},
        deferred={key: float(when) for key, when in saved.get("deferred", {}).items()},
        warned_open=bool(saved.get("warned_open")),
        new_game=str(saved.get("new_game", "")),
    )


def _read_object(saved: dict[str, Any]) -> RemoteObject:
    """The saved `listed_at` is not read: some records hold the names of lists that the site does not have."""
    found = RemoteObject(*(saved[name] for name in RemoteObject._fields))
    if found.kind not in KINDS or not all(map(isinstance, found, (str, str, str, dict, str))):
        raise ValueError
    return found


@contextmanager
def locked(folder: Path) -> Iterator[Record]:
    """Two uploads at once would each make what the other has made."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".upload.lock", timeout=0):
            yield Record(folder)
    except Timeout:
        message, place = "This deck is being uploaded already.", Place(shown(folder))
        raise CardgenError(error("upload-running", message, place, hint="Let that upload finish.")) from None
