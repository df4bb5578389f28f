"""The turn of a `house-defence` game, and how an attack is met. Variants override these methods."""

from cardgen.playtest.engines.house_defence.actions import ACTIONS
from cardgen.playtest.engines.house_defence.bots import BOTS
from cardgen.playtest.engines.house_defence.rules import MONSTER
from cardgen.playtest.engines.house_defence.table import NOTHING, Member, Move, Table
from cardgen.playtest.engines.match import TURN


class Game(Table):
    BOTS = BOTS

    def step(self) -> None:
        self.turns += 1
        self.tell((TURN, self.seat))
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
        """Nothing happens here without a variant."""

    def act(self, seat: int) -> None:
        self.make(seat, self.choose_move(seat))

    def choose_move(self, seat: int) -> Move:
        """A player with cards can always discard. One with none may just draw."""
        last = Move("discard") if self.houses[seat].hand else NOTHING
        return self.bots[seat].move([*self.moves(seat), last])

    def moves(self, seat: int) -> list[Move]:
        return [move for piece in self.houses[seat].hand for move in self.moves_with(seat, piece)]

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
        self.settle(seat)

    def attack(self, seat: int, monster: int, target: int) -> None:
        self.strike(monster, target)
        self.discards.append(monster)

    def strike(self, monster: int, target: int) -> int | None:
        """One attack on one house. Gives the seat where it killed, which is another if it was sent on, or None."""
        self.tell(("{0:card} attacks {1:seat}.", monster, target))
        if self.is_redirected(monster, target):
            return self.strike(monster, self.left_of(target))
        if not self.houses[target].living:
            return None
        if self.defend(target, self.suit_of[monster], monster):
            self.tell(("{0:card} is defeated.", monster))
            return None
        return target if self.death(target) else None

    def is_redirected(self, monster: int, target: int) -> bool:
        """Anyone may send a monster on; the defender is asked first."""
        for seat in self.standing_from(target):
            for piece in self.houses[seat].hand:
                if self.roles[piece] == "redirect" and self.bots[seat].redirects(monster, target):
                    self.use_action(seat, piece)
                    self.discards.append(piece)
                    return True
        return False

    def defend(self, seat: int, suit: str, monster: int | None = None) -> bool:
        """Whether a house stops an attack. One that is armed against the suit does, and may still equip again."""
        armed = suit in self.armed_against(self.houses[seat].characters)
        moves = self.ways_to_equip(seat, suit)
        if monster is not None and not armed:
            moves += self.other_defences(seat, monster)
        move = self.bots[seat].defence([*moves, NOTHING], armed) if moves else NOTHING
        if move is not NOTHING:
            self.make_defence(seat, move)
        return armed or move is not NOTHING

    def other_defences(self, seat: int, monster: int) -> list[Move]:
        return []

    def make_defence(self, seat: int, move: Move) -> None:
        self.equip(move)

    def death(self, seat: int, victim: Member | None = None) -> bool:
        """Someone in this house is to die: the victim, or else the defender's choice. Gives whether anyone did."""
        rescues = self.rescues(seat)
        return self.meet_death(seat, victim, self.bots[seat].rescue([*rescues, NOTHING]) if rescues else NOTHING)

    def rescues(self, seat: int) -> list[Move]:
        return [Move("prevent-death", piece) for piece in self.holding(seat, "prevent-death")]

    def meet_death(self, seat: int, victim: Member | None, rescue: Move) -> bool:
        if rescue is NOTHING:
            self.kill(seat, victim or self.bots[seat].victim(self.houses[seat].living))
        else:
            self.use_action(seat, rescue.piece)
            self.discards.append(rescue.piece)
        return rescue is NOTHING

    def the_dead_rise(self, suit: str) -> None:
        for seat in self.standing_from(self.seat):
            house = self.houses[seat]
            risen, house.graves = house.graves, []
            self.gone += risen
            if risen:
                self.tell(("In the house of {0:seat}, the dead rise: {1:cards}.", seat, tuple(risen)))
                if self.defend(seat, suit):
                    self.tell(("They are stopped.",))
                    continue
            for _ in risen:
                if house.living:
                    self.death(seat)
