"""Keep a session for each game that is open in a tab."""

import threading
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp

from cardgen.preview.checker import DeckSource
from cardgen.preview.games import bundled_games, game_id, own_games
from cardgen.preview.refusal import Refused
from cardgen.preview.session import Session

UNWATCHED_SECONDS = 90
"""An open tab asks for news more often than this."""


class OpenGame:
    def __init__(self, source: DeckSource, scratch: Path) -> None:
        self.session, self.last_asked = Session(source, scratch), time.monotonic()
        self._stop = threading.Event()
        self._follower = threading.Thread(target=self.session.follow, args=(self._stop,))
        self._follower.start()

    @property
    def is_abandoned(self) -> bool:
        return time.monotonic() - self.last_asked > UNWATCHED_SECONDS and not self.session.builder.is_running

    def close(self) -> None:
        self._stop.set()
        self._follower.join()


class Workspace:
    def __init__(self, scratch: Path, named: Path | None, lang: str | None, allow: Sequence[Path]) -> None:
        """`named` is the deck that the command named. `lang` applies only to it."""
        self.scratch, self.allow, self._named, self._lang = scratch, allow, named, lang
        self.named_id = game_id(named) if named else None
        self._open: dict[str, OpenGame] = {}
        self._opening = threading.Lock()
        if self.named_id:
            self.open(self.named_id)

    def deck_path(self, game: str) -> Path:
        """Find a game by its id. The page can name no other file."""
        if self._named and game == self.named_id:
            return self._named
        for path in (*own_games(), *bundled_games()):
            if game_id(path) == game:
                return path
        raise Refused("This game is no longer in the folder where cardgen preview was started.")

    def session(self, game: str) -> Session | None:
        if opened := self._open.get(game):
            opened.last_asked = time.monotonic()
        return opened.session if opened else None

    def open(self, game: str) -> Session:
        """Give a game's session, starting it if need be. Each has a process, so those with no tab are ended."""
        with self._opening:
            if session := self.session(game):
                return session
            for other, opened in list(self._open.items()):
                if opened.is_abandoned and other != self.named_id:
                    self._open.pop(other).close()
            source = DeckSource(self.deck_path(game), self._lang if game == self.named_id else None, self.allow)
            self._open[game] = OpenGame(source, Path(mkdtemp(dir=self.scratch)))
            return self._open[game].session

    def close(self) -> None:
        with self._opening:
            while self._open:
                self._open.popitem()[1].close()
