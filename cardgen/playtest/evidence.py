"""Record which seat got which card by chance, and who won, for the verdicts to be drawn from."""

from array import array
from dataclasses import dataclass, field

NOBODY = -1


@dataclass
class Evidence:
    """The records of a batch of games, as columns of numbers, which are small and quick to pass between processes."""

    wins: "array[float]" = field(default_factory=lambda: array("d"))
    """Each seat's share of the win, game after game."""
    pieces: "array[int]" = field(default_factory=lambda: array("i"))
    """The cards that were dealt, one run after another. A card's position in its run is its slot."""
    run_lengths: "array[int]" = field(default_factory=lambda: array("i"))
    """A run is all that one seat drew in one game or, where there are `offers`, all that was shuffled for one game."""
    offers: "array[int] | None" = None
    """For a designer's own rules, which don't say who holds what: the seat that was first offered each of `pieces`."""
    shared: "array[int]" = field(default_factory=lambda: array("b"))
    """Beside `offers`: whether another seat was offered the card too, before anyone chose it."""
    choices: "array[float]" = field(default_factory=lambda: array("d"))
    """Five numbers for each card that a seat could choose in a game.

    They are the game, the seat, a piece of that card, how much more often the seat chose it than its bot's chances
    predicted, and the variance of that.
    """
