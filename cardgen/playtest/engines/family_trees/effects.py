"""What each effect of `family-trees` does to the game, when a card is played or a family completed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cardgen.playtest.engines.effects import Effect
from cardgen.playtest.engines.family_trees.rules import Family
from cardgen.playtest.engines.family_trees.table import Ban

if TYPE_CHECKING:
    from cardgen.playtest.engines.family_trees.game import Game


class Cause(NamedTuple):
    seat: int
    family: Family | None
    card: int
    """The card whose effect this is, as a set; empty for a family's effect."""


def victims(game: "Game", seat: int, who: str) -> list[int]:
    everyone = game.seats_from(seat)
    if who == "chosen":
        return [game.bots[seat].player(everyone[1:])]
    others = everyone[1:]
    return {"you": [seat], "next": others[:1], "previous": others[-1:], "others": others, "everyone": everyone}[who]


def draw(game: "Game", cause: Cause, effect: Effect) -> None:
    for seat in victims(game, cause.seat, effect.who):
        game.draw(seat, effect.cards)


def give(game: "Game", cause: Cause, effect: Effect) -> None:
    for seat in victims(game, cause.seat, effect.who) * effect.cards:
        if seat != cause.seat and not game.ending:
            piece = game.bots[cause.seat].gift(game.hands[cause.seat])
            game.tell(("{0:seat} gives {1:card} to {2:seat}.", cause.seat, piece, seat))
            game.hands[seat] |= 1 << piece
            game.shed(cause.seat, piece, "last card given away")


def miss_turns(game: "Game", cause: Cause, effect: Effect) -> None:
    for seat in victims(game, cause.seat, effect.who):
        game.to_miss[seat] += effect.turns
        game.tell(("Turns that {0:seat} must now miss: {1}.", seat, game.to_miss[seat]))


def extra_turn(game: "Game", cause: Cause, effect: Effect) -> None:
    game.extra_turns.append(cause.seat)


def send_away_cards(game: "Game", cause: Cause, effect: Effect) -> None:
    pieces = game.table & game.rules.fitting[effect.where] & ~cause.card
    if 0 < effect.cards < pieces.bit_count():
        pieces = game.bots[cause.seat].cards_to_send(pieces, effect.cards)
    game.send_away(pieces)


def send_away_families(game: "Game", cause: Cause, effect: Effect) -> None:
    leaving = [family for family in game.row if family is not cause.family]
    if effect.which == "beside":
        own = [place for place, family in enumerate(game.row) if family is cause.family]
        leaving = [family for place, family in enumerate(game.row) if place - 1 in own or place + 1 in own]
    elif effect.which == "chosen" and leaving:
        preferred = [family for family in leaving if family.id == effect.prefer]
        leaving = preferred or [game.bots[cause.seat].family_to_send(leaving)]
    game.send_away(sum(family.pieces for family in leaving))


def ban(game: "Game", cause: Cause, effect: Effect) -> None:
    game.tell(("Cards with {0} are banned. Rounds: {1}.", str(effect.where), effect.rounds))
    game.bans.append(Ban(game.rules.fitting[effect.where], game.clock + effect.rounds * game.players))
    game.survey()


def rush(game: "Game", cause: Cause, effect: Effect) -> None:
    """Only what is in hands and on the table at this moment counts, so the cards open no places for one another."""
    hands, table, allowed = list(game.hands), game.table, game.rules.fitting[effect.where]
    for seat in game.seats_from(cause.seat):
        while not game.ending:
            table &= game.table
            beside = sum(family.openings[down] for family in game.row if (down := table & family.pieces))
            legal = hands[seat] & game.hands[seat] & allowed & beside & ~game.banned
            if not legal or (piece := game.bots[seat].card_or_stop(legal)) is None:
                break
            hands[seat] ^= 1 << piece
            game.play_card(seat, piece)


HAPPENINGS: dict[str, Callable[["Game", Cause, Effect], None]] = {
    "draw": draw,
    "give": give,
    "miss-turns": miss_turns,
    "extra-turn": extra_turn,
    "send-away-cards": send_away_cards,
    "send-away-families": send_away_families,
    "ban": ban,
    "rush": rush,
}
