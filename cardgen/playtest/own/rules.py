"""Read a designer's rules file, and point to its line when something goes wrong in it."""

import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from cardgen.deck import Deck
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown
from cardgen.playtest.engines.rulebase import card_names
from cardgen.playtest.own.cards import Fields, read_fields, zero_fields
from cardgen.playtest.own.watchdog import NeverEnds, Watchdog

MODULE = "cardgen_rules"


class Misuse(Exception):
    """The rules asked for something that can't be done. The arguments are a message and a hint."""


class OwnRules(NamedTuple):
    """A rules file and its deck, as plain data for any process. A piece is one physical card, known by its number."""

    path: Path
    source: bytes
    ids: list[str]
    names: list[str]
    fields: dict[str, Fields]
    zeros: list[str]

    def load(self, watchdog: Watchdog) -> ModuleType:
        """Run the file afresh. Raises CardgenError."""
        module = sys.modules[MODULE] = ModuleType(MODULE)  # dataclasses look their module up by name
        module.__file__ = str(self.path)
        try:
            with watchdog:
                exec(compile(self.source, self.path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit, NeverEnds) as problem:
            raise CardgenError(self.explain(problem, "Fix that line, and try again.")) from None
        if not callable(getattr(module, "play", None)):
            hint = "Start your rules with 'def play(game):'. To see some, run: cardgen playtest --example tricks"
            place = Place(shown(self.path))
            raise CardgenError(error("bad-rules", "The file has no function called 'play'.", place, hint=hint))
        return module

    def explain(self, problem: BaseException, hint: str, line: int | None = None) -> Diagnostic:
        """Describe a problem at the last line of the file that it passed through, or else at `line`."""
        for frame, number in traceback.walk_tb(problem.__traceback__):
            if frame.f_code.co_filename == str(self.path):
                line = number or line
        if isinstance(problem, SyntaxError) and problem.filename == str(self.path):
            message = f"Python can't read this: {problem.msg}."
            return error("bad-rules", message, Place(shown(self.path), problem.lineno), hint=hint)
        place = Place(shown(self.path), line)
        if isinstance(problem, NeverEnds):
            hint = f"Look for a loop here that never stops, and call game.turn(seat) for each turn. {hint}"
            return error("rules-stuck", "The rules were stopped here, because they never end.", place, hint=hint)
        if isinstance(problem, CardgenError):
            first = problem.diagnostics[0]
            return first.at(place)._replace(hint=f"{first.hint} {hint}")
        if isinstance(problem, Misuse):
            message, advice = problem.args
            return error("rules-failed", message, place, hint=f"{advice} {hint}")
        message = traceback.format_exception_only(problem)[-1].strip()
        return error("rules-failed", message if message.endswith((".", "?")) else f"{message}.", place, hint=hint)


def read_own_rules(path: Path, deck: Deck) -> OwnRules:
    """Read the file, without running it. Raises CardgenError."""
    try:
        source = path.read_bytes()
    except OSError as problem:
        message, hint = f"The rules can't be read: {problem.strerror}.", "Give --rules the path of a Python file."
        raise CardgenError(error("bad-rules", message, Place(str(path)), hint=hint)) from None
    cards = deck.copies()
    ids = [card.id for card in cards]
    return OwnRules(path.absolute(), source, ids, card_names(cards), read_fields(deck), zero_fields(deck))
