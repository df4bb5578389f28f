"""Have bots play a deck and report the results, replay one game, or work out draw odds."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.playtest.changes import compare
    from cardgen.playtest.narration import replay
    from cardgen.playtest.odds import draw_odds
    from cardgen.playtest.report import playtest

__all__ = ["compare", "draw_odds", "playtest", "replay"]

_MODULES = {"compare": "changes", "draw_odds": "odds", "playtest": "report", "replay": "narration"}


def __getattr__(name: str) -> object:
    """Import each function on first use, because every build imports this package to check its deck."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
