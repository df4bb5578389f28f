"""Check a deck and the user's choices, and turn them into a plan of what to play."""

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

from cardgen.deck import Deck, load
from cardgen.diagnostics import CardgenError, error, has_errors, suggest
from cardgen.playtest.check import read_rules
from cardgen.playtest.engines.match import BOT_NAMES, Setup
from cardgen.playtest.engines.rulebase import Rules
from cardgen.playtest.stats import as_list
from cardgen.rules.filters import select

DeckName = str | os.PathLike[str]
DEFAULT_PLAYERS = 4
DEFAULT_FORGET = 0.05


class Choices(TypedDict, total=False):
    """The keyword arguments of `make_plan`, which `playtest` and `replay` pass on."""

    players: int | None
    bots: str | Sequence[str]
    variants: str | Sequence[str]
    without: str | Sequence[str]
    forget: float | None
    allow: Iterable[DeckName]


class PlaytestPlan(NamedTuple):
    rules: Rules
    setup: Setup
    about: dict[str, object]
    """The choices as a report gives them."""


def open_deck(name: DeckName, allow: Iterable[DeckName]) -> tuple[Deck, Rules | None]:
    """Load a deck and its rules. Raises CardgenError if either has errors."""
    deck, problems = load(name, allow=allow)
    rules, rule_problems = read_rules(deck)
    problems = problems + rule_problems
    if has_errors(problems):
        raise CardgenError(*problems)
    return deck, rules


def left_out(deck: Deck, without: str | Sequence[str]) -> set[str]:
    """Find the ids of the cards that `without` names. A bare word is a type."""
    return {
        card.id
        for text in as_list(without)
        for card in select(deck, f"type={text}" if set(text).isdisjoint("=<>") else text)
    }


def make_plan(
    name: DeckName,
    *,
    players: int | None = None,
    bots: str | Sequence[str] = "sensible",
    variants: str | Sequence[str] = (),
    without: str | Sequence[str] = (),
    forget: float | None = None,
    allow: Iterable[DeckName] = (),
) -> PlaytestPlan:
    deck, rules = open_deck(name, allow)
    if rules is None:
        hint = f"It still has draw odds: add --odds id={deck.cards[0].id}, or any other filter."
        message = f"{deck.name} has no 'game' that names an engine, so bots can't play it."
        raise CardgenError(error("no-engine", message, deck.settings.place, hint=hint))
    claimed = rules.players
    if players is None:
        players = min(max(DEFAULT_PLAYERS, claimed[0]), claimed[-1])
    if players not in claimed:
        message = f"{deck.name} is for {deck.settings['players']} players, not {players}."
        hint = "Change 'players' to try it."
        raise CardgenError(error("bad-option", message, deck.settings.place_of("players"), hint=hint))
    if forget is None:
        forget = DEFAULT_FORGET
    if not 0 <= forget <= 1:
        raise CardgenError(error("bad-option", f"Bots can't forget at a rate of {forget}.", hint="Give 0 to 1."))
    dropped = left_out(deck, without)
    pieces = tuple(piece for piece, card in enumerate(rules.ids) if card not in dropped)
    if problem := rules.shortage(players, pieces):
        raise CardgenError(error("bad-deal", problem, hint="Leave fewer cards out."))
    names = list(dict.fromkeys(as_list(variants)))
    for variant in names:
        if variant not in rules.variants:
            hint = suggest(variant, rules.variants) if rules.variants else "This game has no variants."
            raise CardgenError(error("unknown-variant", f"There is no variant '{variant}'.", hint=hint))
    switched_on = tuple(dict.fromkeys(part for variant in names for part in rules.variants[variant]))
    setup = Setup(pieces, line_up(as_list(bots), players), switched_on, forget)
    about = {"deck": deck.name, "file": deck.path.name, "players": players, "bots": list(setup.bots), "variants": names}
    return PlaytestPlan(
        rules, setup, about | {"without": as_list(without), "forget": forget if rules.penalty else None}
    )


def line_up(bots: list[str], players: int) -> tuple[str, ...]:
    """Give each seat a bot. The last one named fills the seats that are left."""
    for bot in bots:
        if bot not in BOT_NAMES:
            raise CardgenError(error("bad-option", f"There is no bot '{bot}'.", hint=suggest(bot, BOT_NAMES)))
    if not 1 <= len(bots) <= players:
        message = f"{len(bots)} bots can't play as {players} players."
        raise CardgenError(error("bad-option", message, hint="Name one bot, or up to one for each player."))
    spare_seats = players - len(bots)
    return tuple(bots + [bots[-1]] * spare_seats)
