"""Check a deck and the user's choices, and turn them into a plan of what to play."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

from cardgen.deck import Deck, load
from cardgen.diagnostics import CardgenError, error, has_errors, suggest
from cardgen.playtest.check import read_rules
from cardgen.playtest.engines.match import BOT_NAMES, MatchSetup
from cardgen.playtest.engines.rulebase import MOST_PLAYERS, Rules, Variant
from cardgen.playtest.own.playing import open_session
from cardgen.playtest.own.rules import OwnRules, read_own_rules
from cardgen.playtest.stats import as_list
from cardgen.rules.filters import select
from cardgen.rules.reading import RuleReader

DeckName = str | os.PathLike[str]
DEFAULT_PLAYERS = 4
DEFAULT_FORGET = 0.05
MISSING_BOTS = {
    "learner": "It plays only your own rules, given with --rules. Choose sensible or random.",
    "sensible": "Add 'def sensible(game, seat, options):' to your rules, or choose learner or random.",
}


class PlaytestChoices(TypedDict, total=False):
    """The keyword arguments of `make_plan`, which `playtest` and `replay` pass on."""

    rules: DeckName | None
    players: int | None
    bots: str | Sequence[str] | None
    variants: str | Sequence[str]
    without: str | Sequence[str]
    forget: float | None
    allow: Iterable[DeckName]


class PlaytestPlan(NamedTuple):
    rules: Rules | OwnRules
    setup: MatchSetup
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
    rules: DeckName | None = None,
    players: int | None = None,
    bots: str | Sequence[str] | None = None,
    variants: str | Sequence[str] = (),
    without: str | Sequence[str] = (),
    forget: float | None = None,
    allow: Iterable[DeckName] = (),
) -> PlaytestPlan:
    """Plan games of the deck's own engine or, if `rules` names a Python file, of that. Raises CardgenError."""
    deck, engine = open_deck(name, allow)
    game = engine if rules is None else read_own_rules(Path(rules), deck)
    if game is None:
        hint = f"Give it your own rules with --rules FILE.py. For draw odds, add --odds id={deck.cards[0].id}."
        message = f"{deck.name} has no 'game' that names an engine, so bots can't play it."
        raise CardgenError(error("no-engine", message, deck.settings.place, hint=hint))
    players = count_players(deck, players)
    if forget is None:
        forget = DEFAULT_FORGET
    if not 0 <= forget <= 1:
        raise CardgenError(error("bad-option", f"Bots can't forget at a rate of {forget}.", hint="Give 0 to 1."))
    dropped = left_out(deck, without)
    pieces = tuple(piece for piece, card in enumerate(game.ids) if card not in dropped)
    names = list(dict.fromkeys(as_list(variants)))
    if isinstance(game, OwnRules):
        setup = MatchSetup(pieces, (), switch_on(names, {}))
        with open_session(game, setup, {}) as session:
            known_bots = ["learner", "random", *(["sensible"] if session.sensible else [])]
    else:
        if problem := game.shortage(players, pieces):
            raise CardgenError(error("bad-deal", problem, hint="Leave fewer cards out."))
        setup = MatchSetup(pieces, (), switch_on(names, game.variants), forget)
        known_bots = list(BOT_NAMES)
    setup = setup._replace(bots=line_up(known_bots[:1] if bots is None else as_list(bots), known_bots, players))
    about: dict[str, object] = {
        "deck": deck.name,
        "file": deck.path.name,
        "rules": None if rules is None else Path(rules).name,
        "players": players,
        "bots": list(setup.bots),
        "variants": names,
        "without": as_list(without),
        "forget": forget if isinstance(game, Rules) and game.penalty else None,
    }
    return PlaytestPlan(game, setup, about)


def count_players(deck: Deck, players: int | None) -> int:
    """Check the number of players against the deck's own range, or choose one."""
    low, high = RuleReader(deck, {}).span(deck.settings, "players") if "players" in deck.settings else (1, None)
    low, high = max(low, 1), high or max(low, MOST_PLAYERS)
    if players is None:
        return min(max(DEFAULT_PLAYERS, low), high)
    if not low <= players <= high:
        message = f"{deck.name} is for {deck.settings.get('players', f'{low}-{high}')} players, not {players}."
        hint = "Change 'players' to try it."
        raise CardgenError(error("bad-option", message, deck.settings.place_of("players"), hint=hint))
    return players


def switch_on(names: list[str], known: dict[str, tuple[Variant, ...]]) -> tuple[Variant, ...]:
    for name in names:
        if name not in known:
            hint = suggest(name, known) if known else "This game has no variants."
            raise CardgenError(error("unknown-variant", f"There is no variant '{name}'.", hint=hint))
    return tuple(dict.fromkeys(part for name in names for part in known[name]))


def line_up(bots: list[str], known: list[str], players: int) -> tuple[str, ...]:
    """Give each seat a bot. The last one named fills the seats that are left."""
    for bot in bots:
        if bot not in known:
            hint = MISSING_BOTS.get(bot) or suggest(bot, known)
            raise CardgenError(error("bad-option", f"There is no bot '{bot}'.", hint=hint))
    if not 1 <= len(bots) <= players:
        message = f"{len(bots)} bots can't play as {players} players."
        raise CardgenError(error("bad-option", message, hint="Name one bot, or up to one for each player."))
    spare_seats = players - len(bots)
    return tuple(bots + [bots[-1]] * spare_seats)
