"""Resolve attacks, defences and deaths in `house-defence`."""

from cardgen.playtest.engines.events import Narrated
from cardgen.playtest.engines.house_defence.table import NOTHING, HouseTable, Member, Move


class Combat(HouseTable):
    def attack(self, seat: int, monster: int, target: int) -> None:
        self.strike(monster, target)
        self.discards.append(monster)

    def strike(self, monster: int, target: int) -> int | None:
        """Attack one house. Give the seat where the monster killed, which is another if it was redirected, or None."""
        self.emit(Narrated("{0:card} attacks {1:seat}.", monster, target))
        if self.is_redirected(monster, target):
            return self.strike(monster, self.left_of(target))
        if not self.houses[target].living:
            return None
        if self.defend(target, self.suit_of[monster], monster):
            self.emit(Narrated("{0:card} is defeated.", monster))
            return None
        return target if self.death(target) else None

    def is_redirected(self, monster: int, target: int) -> bool:
        """Ask each player whether to redirect a monster, starting with the defender."""
        for seat in self.standing_from(target):
            for piece in self.houses[seat].hand:
                if self.roles[piece] == "redirect" and self.bots[seat].redirects(monster, target):
                    self.use_action(seat, piece)
                    self.discards.append(piece)
                    return True
        return False

    def defend(self, seat: int, suit: str, monster: int | None = None) -> bool:
        """Say whether a house stops an attack. One that is armed against the suit does, and may still equip again."""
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
        """Kill the victim, or else a member whom the defender chooses, unless rescued. Say whether anyone died."""
        rescues = self.rescues(seat)
        return self.resolve_death(seat, victim, self.bots[seat].rescue([*rescues, NOTHING]) if rescues else NOTHING)

    def rescues(self, seat: int) -> list[Move]:
        return [Move("prevent-death", piece) for piece in self.holding(seat, "prevent-death")]

    def resolve_death(self, seat: int, victim: Member | None, rescue: Move) -> bool:
        if rescue is NOTHING:
            self.kill(seat, victim or self.bots[seat].victim(self.houses[seat].living))
        else:
            self.use_action(seat, rescue.piece)
            self.discards.append(rescue.piece)
        return rescue is NOTHING

    def raise_dead(self, suit: str) -> None:
        for seat in self.standing_from(self.seat):
            house = self.houses[seat]
            risen, house.graves = house.graves, []
            self.gone += risen
            if risen:
                self.emit(Narrated("In the house of {0:seat}, the dead rise: {1:cards}.", seat, tuple(risen)))
                if self.defend(seat, suit):
                    self.emit(Narrated("They are stopped."))
                    continue
            for _ in risen:
                if house.living:
                    self.death(seat)
