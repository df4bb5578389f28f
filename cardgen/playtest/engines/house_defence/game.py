"""Play the turns of a `house-defence` game."""

from cardgen.playtest.engines.house_defence.actions import ACTIONS
from cardgen.playtest.engines.house_defence.bots import BOTS
from cardgen.playtest.engines.house_defence.combat import Combat
from cardgen.playtest.engines.house_defence.rules import MONSTER
from cardgen.playtest.engines.house_defence.table import NOTHING, Move


class HouseGame(Combat):
    """The plain game. Variants override its methods."""

    BOTS = BOTS

    def step(self) -> None:
        self.turns += 1
        self.emit(self.seat_events[self.seat].turn_started)
        self.take_turn(self.seat)
        if not self.ending:
            self.between_turns()
        if not self.ending:
            self.seat = self.left_of(self.seat)

    def take_turn(self, seat: int) -> None:
        self.act(seat)
        house = self.houses[seat]
        if not self.ending and house.living:
            self.draw(seat, self.hand_size(house) - len(house.hand))

    def between_turns(self) -> None:
        """Do nothing, unless a variant says otherwise."""

    def act(self, seat: int) -> None:
        self.make(seat, self.choose_move(seat))

    def choose_move(self, seat: int) -> Move:
        """Ask the bot for a move. A player with cards can always discard, and one with none may just draw."""
        last = Move("discard") if self.houses[seat].hand else NOTHING
        return self.bots[seat].move([*self.moves(seat), last])

    def moves(self, seat: int) -> list[Move]:
        moves = []
        for piece in self.houses[seat].hand:
            moves += self.moves_with(seat, piece)
        return moves

    def moves_with(self, seat: int, piece: int) -> list[Move]:
        role = self.roles[piece]
        if role == MONSTER:
            return [Move("attack", piece, other) for other in self.standing if other != seat]
        return ACTIONS[role].moves(self, seat, piece) if role in ACTIONS else []

    def make(self, seat: int, move: Move) -> None:
        if move.kind == "attack":
            self.use(seat, move.piece)
            self.attack(seat, move.piece, move.seat)
        elif move.kind == "discard":
            self.discard(seat, self.bots[seat].discards())
            return
        elif move.kind in ACTIONS:
            ACTIONS[move.kind].play(self, seat, move)
        self.check_ending(seat)
