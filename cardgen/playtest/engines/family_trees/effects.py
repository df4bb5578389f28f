"""Apply the effects of `family-trees`, when a card is played or a family is completed."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen.playtest.engines.effects import GameEffect
from cardgen.playtest.engines.events import Gave, Narrated
from cardgen.playtest.engines.family_trees.rules import Family
from cardgen.playtest.engines.family_trees.table import Ban, FamilyTable


class Cause(NamedTuple):
    seat: int
    family: Family | None
    card: int
    """The card whose effect this is, as a set; empty for a family's effect."""


def affected_seats(game: FamilyTable, seat: int, who: str) -> list[int]:
    everyone = game.seats_from(seat)
    if who == "chosen":
        return [game.bots[seat].player(everyone[1:])]
    others = everyone[1:]
    return {"you": [seat], "next": others[:1], "previous": others[-1:], "others": others, "everyone": everyone}[who]


def draw(game: FamilyTable, cause: Cause, effect: GameEffect) -> None:
    for seat in affected_seats(game, cause.seat, effect.who):
        game.draw(seat, effect.cards)


def give(game: FamilyTable, cause: Cause, effect: GameEffect) -> None:
    for seat in affected_seats(game, cause.seat, effect.who) * effect.cards:
        if seat != cause.seat and not game.ending:
            piece = game.bots[cause.seat].gift(game.hands[cause.seat])
            game.emit(Gave(cause.seat, piece, seat))
            game.hands[seat] |= 1 << piece
            game.remove_from_hand(cause.seat, piece, "last card given away")


def miss_turns(game: FamilyTable, cause: Cause, effect: GameEffect) -> None:
    for seat in affected_seats(game, cause.seat, effect.who):
        game.to_miss[seat] += effect.turns
        game.emit(Narrated("Turns that {0:seat} must now miss: {1}.", seat, game.to_miss[seat]))


def extra_turn(game: FamilyTable, cause: Cause, effect: GameEffect) -> None:
    game.extra_turns.append(cause.seat)


def send_away_cards(game: FamilyTable, cause: Cause, effect: GameEffect) -> None:
    pieces = game.table & game.rules.fitting[effect.where] & ~cause.card
    if 0 < effect.cards < pieces.bit_count():
        pieces = game.bots[cause.seat].cards_to_send(pieces, effect.cards)
    game.send_away(pieces)


def send_away_families(game: FamilyTable, cause: Cause, effect: GameEffect) -> None:
    leaving = [family for family in game.row if family is not cause.family]
    if effect.which == "beside":
        own = [place for place, family in enumerate(game.row) if family is cause.family]
        leaving = [family for place, family in enumerate(game.row) if place - 1 in own or place + 1 in own]
    elif effect.which == "chosen" and leaving:
        preferred = [family for family in leaving if family.id == effect.prefer]
        leaving = preferred or [game.bots[cause.seat].family_to_send(leaving)]
    game.send_away(sum(family.pieces for family in leaving))


def ban(game: FamilyTable, cause: Cause, effect: GameEffect) -> None:
    game.emit(Narrated("Cards with {0} are banned. Rounds: {1}.", str(effect.where), effect.rounds))
    game.bans.append(Ban(game.rules.fitting[effect.where], game.clock + effect.rounds * game.players))
    game.refresh()


def rush(game: FamilyTable, cause: Cause, effect: GameEffect) -> None:
    """Let everyone play at once. Only the present hands and table count, so the cards open no places for others."""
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


EFFECTS: dict[str, Callable[[FamilyTable, Cause, GameEffect], None]] = {
    "draw": draw,
    "give": give,
    "miss-turns": miss_turns,
    "extra-turn": extra_turn,
    "send-away-cards": send_away_cards,
    "send-away-families": send_away_families,
    "ban": ban,
    "rush": rush,
}
