"""The action cards of `house-defence` that are played as a turn: the legal moves of each, and what it does.

`prevent-death` and `redirect` answer an attack, so they are part of it, in `game`.
"""

from typing import TYPE_CHECKING

from cardgen.playtest.engines.house_defence.table import Member, Move

if TYPE_CHECKING:
    from cardgen.playtest.engines.house_defence.game import Game


class Action:
    def moves(self, game: "Game", seat: int, piece: int) -> list[Move]:
        return [Move(game.roles[piece], piece)]

    def play(self, game: "Game", seat: int, move: Move) -> None:
        game.use_action(seat, move.piece)
        self.happen(game, seat, move)
        game.discards.append(move.piece)

    def happen(self, game: "Game", seat: int, move: Move) -> None:
        raise NotImplementedError


def at_characters(game: "Game", piece: int, seats: list[int]) -> list[Move]:
    return [Move(game.roles[piece], piece, seat, member) for seat in seats for member in game.houses[seat].characters]


class Kill(Action):
    def moves(self, game: "Game", seat: int, piece: int) -> list[Move]:
        return at_characters(game, piece, game.standing)

    def happen(self, game: "Game", seat: int, move: Move) -> None:
        assert move.member
        if move.member in game.houses[move.seat].living:
            game.death(move.seat, move.member)
        else:
            game.kill(move.seat, move.member)


class TakeMember(Action):
    def moves(self, game: "Game", seat: int, piece: int) -> list[Move]:
        return at_characters(game, piece, [other for other in game.standing if other != seat])

    def happen(self, game: "Game", seat: int, move: Move) -> None:
        assert move.member
        game.take(seat, move.seat, move.member)


class RaiseDead(Action):
    def happen(self, game: "Game", seat: int, move: Move) -> None:
        game.the_dead_rise(game.suit_of[move.piece])


class Revive(Action):
    def moves(self, game: "Game", seat: int, piece: int) -> list[Move]:
        return [Move("revive", piece, other=grave) for grave in game.houses[seat].graves]

    def happen(self, game: "Game", seat: int, move: Move) -> None:
        game.houses[seat].graves.remove(move.other)
        game.welcome(seat, Member(move.other))


class Join(Action):
    def play(self, game: "Game", seat: int, move: Move) -> None:
        game.join(seat, move.piece)


ACTIONS = {"kill": Kill(), "take-member": TakeMember(), "raise-dead": RaiseDead(), "revive": Revive(), "join": Join()}
