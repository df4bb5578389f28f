"""A deck and one game's seed in, that game told move by move out."""

from string import Formatter
from typing import Any, Unpack

from cardgen.playtest.engines.match import TURN
from cardgen.playtest.plan import Choices, DeckName, make_plan
from cardgen.rules.reading import counted


class Teller(Formatter):
    """Fills an event's gaps. Players are numbered from the one who starts."""

    def __init__(self, names: list[str], starter: int, players: int) -> None:
        self.names, self.starter, self.players = names, starter, players

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "seat":
            return f"Player {(value - self.starter) % self.players + 1}"
        if format_spec == "cards":
            return ", ".join(self.names[piece] for piece in value)
        return self.names[value] if format_spec == "card" else str(value)


def replay(deck: DeckName, seed: int, **choices: Unpack[Choices]) -> list[str]:
    """One line for each thing that happened. Raises CardgenError."""
    plan = make_plan(deck, **choices)
    game = plan.rules.start(plan.setup, seed)
    tell = Teller(plan.rules.names, game.starter, game.players).format
    lines = [
        tell("{0:seat} ({1}) holds {2:cards}.", seat, game.lineup[seat], game.hand_of(seat))
        for seat in game.seats_from(game.starter)
    ]
    game.play()
    turn = 0
    for event in game.events:
        if event[0] is TURN:
            turn += 1
            lines.append(f"Turn {turn}: {tell(*event)}")
        else:
            lines.append(f"  {tell(*event)}" if turn else tell(*event))
    turns = counted(game.turns, "turn")
    if game.winner is not None:
        return [*lines, tell("{0:seat} wins after {1}: {2}.", game.winner, turns, game.ending)]
    return [*lines, f"A draw after {turns}: {game.ending}." if game.ending else f"Stuck: no end after {turns}."]
