"""Run the checks of `validate` after each save, in a separate process so that they never delay a picture."""

import multiprocessing
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from cardgen.cache import Store
from cardgen.deck import load
from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.inputs import Inputs
from cardgen.pipeline import prepare
from cardgen.preview.views import Problem, problems_of
from cardgen.render.job import Job
from cardgen.targets import DEFAULTS

HEAD_START = 0.5
"""Seconds in which the cards on the screen have the computer to themselves."""


class DeckSource(NamedTuple):
    path: Path
    lang: str | None
    allow: Sequence[Path]


class CheckResult(NamedTuple):
    save: int
    """The number of the save that was checked."""
    problems: list[Problem]
    inputs: Inputs


class Superseded(Exception):
    """There has been another save."""


class Checker:
    def __init__(self, source: DeckSource, cache: Path) -> None:
        self._arguments, self._save = (source, cache), 0
        self._start()

    def check(self, save: int) -> None:
        self._save = save
        if not self._process.is_alive():
            self._pipe.close()
            self._start()
        self._pipe.send(save)

    def result(self) -> CheckResult | None:
        """Give the result of a check that has finished since the last call, if there is one."""
        try:
            if self._pipe.closed or not self._pipe.poll():
                return None
            result: CheckResult = self._pipe.recv()
            return result
        except (EOFError, OSError):
            self.close()
            died = error("worker-died", "The checks were stopped before they finished.", hint="Save the deck again.")
            return CheckResult(self._save, problems_of([died]), {})

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, worker_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(worker_end, *self._arguments), daemon=True)
        self._process.start()
        worker_end.close()


def _serve(pipe: Connection, source: DeckSource, cache: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    cache.mkdir(exist_ok=True)
    with suppress(EOFError, ConnectionError):  # the preview has ended
        while True:
            save = pipe.recv()
            with suppress(Superseded):
                if not pipe.poll(HEAD_START):
                    pipe.send(_check(save, source, Store(cache), pipe))


def _check(save: int, source: DeckSource, store: Store, pipe: Connection) -> CheckResult:
    def stop_if_superseded(*progress: int) -> None:
        if pipe.poll():
            raise Superseded

    try:
        deck, found = load(source.path, lang=source.lang, allow=source.allow)
    except CardgenError as problem:
        return CheckResult(save, problems_of(problem.diagnostics), {})
    job = Job(deck, store, jobs=1, progress=stop_if_superseded)
    for card in deck.cards:  # in a large deck, filling in the templates takes too long to do without a pause to look
        stop_if_superseded()
        with suppress(CardgenError):
            job.front(card)
    try:
        merged = prepare(job, {name: name == "print" for name in DEFAULTS}, found, draw=False)[1]
        each: list[Diagnostic] = [*job.problems, *job.face_problems(job.fill())]
    except CardgenError as problem:
        merged = each = problem.diagnostics
    finally:
        job.save()
    return CheckResult(save, problems_of(merged, each), deck.project.inputs)
