"""A save in, all that `validate` would say out. It has a process of its own, so that it never holds up a picture."""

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


class Source(NamedTuple):
    path: Path
    lang: str | None
    allow: Sequence[Path]


class Verdict(NamedTuple):
    save: int
    problems: list[Problem]
    inputs: Inputs


class Superseded(Exception):
    """There has been another save."""


class Checker:
    def __init__(self, source: Source, cache: Path) -> None:
        self._arguments, self._save = (source, cache), 0
        self._start()

    def check(self, save: int) -> None:
        self._save = save
        if not self._process.is_alive():
            self._pipe.close()
            self._start()
        self._pipe.send(save)

    def verdict(self) -> Verdict | None:
        """What has been found since the last call, if anything."""
        try:
            return self._pipe.recv() if not self._pipe.closed and self._pipe.poll() else None
        except (EOFError, OSError):
            self.close()
            died = error("worker-died", "The checks were stopped before they finished.", hint="Save the deck again.")
            return Verdict(self._save, problems_of([died]), {})

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, *self._arguments), daemon=True)
        self._process.start()
        theirs.close()


def _serve(pipe: Connection, source: Source, cache: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    cache.mkdir(exist_ok=True)
    with suppress(EOFError, ConnectionError):  # the preview has ended
        while True:
            save = pipe.recv()
            with suppress(Superseded):
                if not pipe.poll(HEAD_START):
                    pipe.send(_checked(save, source, Store(cache), pipe))


def _checked(save: int, source: Source, store: Store, pipe: Connection) -> Verdict:
    def give_way(*progress: int) -> None:
        if pipe.poll():
            raise Superseded

    try:
        deck, found = load(source.path, lang=source.lang, allow=source.allow)
    except CardgenError as problem:
        return Verdict(save, problems_of(problem.diagnostics), {})
    job = Job(deck, store, jobs=1, progress=give_way)
    for card in deck.cards:  # in a large deck, filling in the templates takes too long to do at one go
        give_way()
        with suppress(CardgenError):
            job.front(card)
    try:
        told = prepare(job, {name: name == "print" for name in DEFAULTS}, found, draw=False)[1]
        each: list[Diagnostic] = [*job.problems, *job.flaws(job.fill())]
    except CardgenError as problem:
        told = each = problem.diagnostics
    finally:
        job.save()
    return Verdict(save, problems_of(told, each), deck.project.inputs)
