"""Describe one game move by move."""

from string import Formatter
from typing import Any, Unpack

from cardgen.playtest.engines.events import Event, HandDealt, Note, TurnStarted
from cardgen.playtest.engines.match import Match
from cardgen.playtest.engines.start import start_game
from cardgen.playtest.plan import Choices, DeckName, make_plan
from cardgen.rules.reading import counted


class EventFormatter(Formatter):
    """Puts events into words. Players are numbered from the one who starts."""

    def __init__(self, names: list[str], starter: int, players: int) -> None:
        self.names, self.starter, self.players = names, starter, players

    def describe(self, event: Event) -> str:
        if isinstance(event, Note):
            return self.format(event.sentence, *event.values)
        return self.format(event.SENTENCE, **vars(event))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "seat":
            return f"Player {(value - self.starter) % self.players + 1}"
        if format_spec == "cards":
            return ", ".join(self.names[piece] for piece in value)
        return self.names[value] if format_spec == "card" else str(value)


def replay(deck: DeckName, seed: int, **choices: Unpack[Choices]) -> list[str]:
    """Play one game, and give a line for each thing that happened. Raises CardgenError."""
    plan = make_plan(deck, **choices)
    game = start_game(plan.rules, plan.setup, seed)
    game.play()
    formatter = EventFormatter(plan.rules.names, game.starter, game.players)
    hands: list[str] = []
    moves: list[str] = []
    turn = 0
    for event in game.events:
        sentence = formatter.describe(event)
        if isinstance(event, HandDealt):
            hands.append(sentence)
        elif isinstance(event, TurnStarted):
            turn += 1
            moves.append(f"Turn {turn}: {sentence}")
        elif sentence:
            moves.append(f"  {sentence}" if turn else sentence)
    return [*hands, *moves, describe_ending(game, formatter)]


def describe_ending(game: Match, formatter: EventFormatter) -> str:
    turns = counted(game.turns, "turn")
    if game.winner is not None:
        return formatter.format("{0:seat} wins after {1}: {2}.", game.winner, turns, game.ending)
    if game.ending:
        return f"A draw after {turns}: {game.ending}."
    return f"Stuck: no end after {turns}."
