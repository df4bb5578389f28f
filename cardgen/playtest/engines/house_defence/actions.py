"""List the legal moves of each `house-defence` action card, and apply them.

`prevent-death` and `redirect` answer an attack, so they are part of it, in `combat`.
"""

from cardgen.playtest.engines.house_defence.combat import Combat
from cardgen.playtest.engines.house_defence.table import Member, Move


class Action:
    def moves(self, game: Combat, seat: int, piece: int) -> list[Move]:
        return [Move(game.roles[piece], piece)]

    def play(self, game: Combat, seat: int, move: Move) -> None:
        game.use_action(seat, move.piece)
        self.apply(game, seat, move)
        game.discards.append(move.piece)

    def apply(self, game: Combat, seat: int, move: Move) -> None:
        raise NotImplementedError


def at_characters(game: Combat, piece: int, seats: list[int]) -> list[Move]:
    return [Move(game.roles[piece], piece, seat, member) for seat in seats for member in game.houses[seat].characters]


class Kill(Action):
    def moves(self, game: Combat, seat: int, piece: int) -> list[Move]:
        return at_characters(game, piece, game.standing)

    def apply(self, game: Combat, seat: int, move: Move) -> None:
        assert move.member
        if move.member in game.houses[move.seat].living:
            game.death(move.seat, move.member)
        else:
            game.kill(move.seat, move.member)


class TakeMember(Action):
    def moves(self, game: Combat, seat: int, piece: int) -> list[Move]:
        return at_characters(game, piece, [other for other in game.standing if other != seat])

    def apply(self, game: Combat, seat: int, move: Move) -> None:
        assert move.member
        game.take(seat, move.seat, move.member)


class RaiseDead(Action):
    def apply(self, game: Combat, seat: int, move: Move) -> None:
        game.raise_dead(game.suit_of[move.piece])


class Revive(Action):
    def moves(self, game: Combat, seat: int, piece: int) -> list[Move]:
        return [Move("revive", piece, other=grave) for grave in game.houses[seat].graves]

    def apply(self, game: Combat, seat: int, move: Move) -> None:
        game.houses[seat].graves.remove(move.other)
        game.add_member(seat, Member(move.other))


class Join(Action):
    def play(self, game: Combat, seat: int, move: Move) -> None:
        game.join(seat, move.piece)


ACTIONS = {"kill": Kill(), "take-member": TakeMember(), "raise-dead": RaiseDead(), "revive": Revive(), "join": Join()}
