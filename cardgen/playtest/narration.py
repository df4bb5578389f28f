"""Describe one game move by move."""

from string import Formatter
from typing import Any, Unpack

from cardgen.diagnostics import CardgenError, Diagnostic
from cardgen.playtest.engines.events import Event, HandDealt, Narrated, TurnStarted
from cardgen.playtest.engines.match import Match, MatchSetup
from cardgen.playtest.engines.start import start_game
from cardgen.playtest.own.game import OwnMatch
from cardgen.playtest.own.playing import PRACTICE_SEEDS, GameFailed, open_session, practise
from cardgen.playtest.own.rules import OwnRules
from cardgen.playtest.plan import DeckName, PlaytestChoices, make_plan
from cardgen.wording import counted


class ReplayFailed(CardgenError):
    """A designer's rules failed in the game that was asked for. `story` tells it up to that point."""

    def __init__(self, story: list[str], *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.story = story


class EventFormatter(Formatter):
    """Puts events into words. Players are numbered from the one who starts."""

    def __init__(self, names: list[str], starter: int, players: int) -> None:
        self.names, self.starter, self.players = names, starter, players

    def describe(self, event: Event) -> str:
        if isinstance(event, Narrated):
            return self.format(event.sentence, *event.values)
        return self.format(event.SENTENCE, **vars(event))

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "seat":
            return f"Player {(value - self.starter) % self.players + 1}"
        if format_spec == "cards":
            return ", ".join(self.names[piece] for piece in value)
        return self.names[value] if format_spec == "card" else str(value)


def replay(deck: DeckName, seed: int, **choices: Unpack[PlaytestChoices]) -> list[str]:
    """Play one game, and give a line for each thing that happened. Raises CardgenError."""
    plan = make_plan(deck, **choices)
    if isinstance(plan.rules, OwnRules):
        return replay_own_rules(plan.rules, plan.setup, seed)
    game = start_game(plan.rules, plan.setup, seed)
    game.play()
    return tell(game, plan.rules.names)


def replay_own_rules(rules: OwnRules, setup: MatchSetup, seed: int) -> list[str]:
    try:
        weights = practise(rules, setup, narrated=seed in PRACTICE_SEEDS)
        with open_session(rules, setup, weights) as session:
            return tell(session.play(seed, narrated=True), rules.names)
    except GameFailed as failure:
        if failure.seed != seed:
            raise
        *story, _ending = tell(failure.match, rules.names)
        raise ReplayFailed(story, *failure.diagnostics) from None


def tell(game: Match | OwnMatch, names: list[str]) -> list[str]:
    formatter = EventFormatter(names, game.starter, game.players)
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


def describe_ending(game: Match | OwnMatch, formatter: EventFormatter) -> str:
    turns = counted(game.turns, "turn")
    if winners := " and ".join(formatter.format_field(seat, "seat") for seat in game.winners):
        return f"{winners} {'wins' if len(game.winners) == 1 else 'win'} after {turns}: {game.ending}."
    if game.ending:
        return f"A draw after {turns}: {game.ending}."
    return f"Stuck: no end after {turns}."
