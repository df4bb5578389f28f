"""Run one build at a time in a process of its own, so that the page keeps answering, and publish its progress."""

import multiprocessing
import secrets
import signal
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.api import Build, build
from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.preview.checker import DeckSource
from cardgen.preview.make.downloads import Downloads
from cardgen.preview.refusal import Refused
from cardgen.preview.updates import Updates
from cardgen.preview.views import problems_of
from cardgen.project import Project

PROGRESS_SECONDS = 0.1
STOPPING_SECONDS = 5
"""How long a build may take to notice that it should stop, and to end its workers."""


class Stopped(Exception):
    """The designer has stopped the build."""


class RunningBuild(NamedTuple):
    process: BaseProcess
    pipe: Connection
    """Brings progress and then the outcome. Anything sent down it stops the build."""


class Builder:
    def __init__(self, source: DeckSource, updates: Updates) -> None:
        self._source, self._updates = source, updates
        self._running: RunningBuild | None = None
        self._downloads: Downloads | None = None
        self._stopped = False
        self._changing = threading.Lock()
        updates.publish(build={"stage": "idle"})

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def start(self, target: str, options: dict[str, Any], save: int) -> None:
        """`options` are keywords of `cardgen.build`. From `save`, the page tells when the files are out of date."""
        deck, about = self._source.path, {"target": target, "save": save}
        options = options | {"targets": target, "out": Project(deck).home / "output", "allow": self._source.allow}
        with self._changing:
            if self.is_running:
                raise Refused("A build is running. Wait for it, or stop it.")
            context = multiprocessing.get_context("spawn")
            pipe, worker_end = context.Pipe()
            process = context.Process(target=_build, args=(worker_end, deck, options))
            process.start()
            worker_end.close()
            self._running, self._downloads, self._stopped = RunningBuild(process, pipe), None, False
            self._updates.publish(build=about | {"stage": "running"})
        threading.Thread(target=self._follow, args=(process, pipe, about), daemon=True).start()

    def stop(self) -> None:
        """End the build. It moves its files into place last, so the earlier ones stay."""
        with self._changing:
            if not self._running:
                return
            self._stopped, (process, pipe) = True, self._running
            with suppress(OSError):  # it has just ended
                pipe.send(None)
            if not wait([process.sentinel], STOPPING_SECONDS):
                process.kill()

    def downloads(self, build_id: str) -> Downloads:
        downloads = self._downloads
        if not downloads or downloads.build_id != build_id:
            raise Refused("There has been another build since this one. Build it again.")
        return downloads

    def _follow(self, process: BaseProcess, pipe: Connection, about: dict[str, Any]) -> None:
        hint = "Try again. The computer may have run out of memory."
        outcome: Build | list[Diagnostic] = [error("worker-died", "The build ended before it finished.", hint=hint)]
        with suppress(EOFError, OSError):
            while isinstance(message := pipe.recv(), dict):
                self._updates.publish(build=about | {"stage": "running"} | message)
            outcome = message
        process.join()
        with self._changing:
            pipe.close()
            self._running = None
            self._updates.publish(build=about | self._finish(outcome))

    def _finish(self, outcome: Build | list[Diagnostic]) -> dict[str, Any]:
        if not isinstance(outcome, Build):
            return {"stage": "idle"} if self._stopped else {"stage": "failed", "problems": problems_of(outcome)}
        self._downloads = Downloads(secrets.token_hex(8), outcome)
        return {
            "stage": "done",
            "id": self._downloads.build_id,
            "contents": outcome.contents if outcome.cards else "",
            "folder": str(outcome.folder),
            "summaries": list(outcome.summaries.values()),
            "removed": list(outcome.removed),
            "problems": problems_of(outcome.diagnostics),
            "files": self._downloads.listing(),
        }


def _build(pipe: Connection, deck: Path, options: dict[str, Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the preview handles Ctrl-C
    last_sent = 0.0

    def report(done: int, total: int) -> None:
        nonlocal last_sent
        if pipe.poll():
            raise Stopped
        if done == total or time.monotonic() - last_sent > PROGRESS_SECONDS:
            last_sent = time.monotonic()
            pipe.send({"done": done, "total": total})

    with suppress(Stopped, ConnectionError):  # the second means that the preview has ended
        try:
            pipe.send(build(deck, progress=report, **options))
        except CardgenError as problem:
            pipe.send(problem.diagnostics)
