"""Each variant of `house-defence` as one class over the plain game. A game with several inherits from them all."""

from functools import cache

from cardgen.playtest.engines.house_defence.game import Game
from cardgen.playtest.engines.house_defence.rules import MONSTER, WEAPON
from cardgen.playtest.engines.house_defence.table import NOTHING, House, Member, Move


class Varied(Game):
    def applies(self, do: str, monster: int) -> bool:
        return (do, self.suit_of[monster]) in self.variants

    def note(self, do: str, monster: int | None = None) -> None:
        """Count one use of a variant."""
        self.fired.append(self.variants[do, "" if monster is None else self.suit_of[monster]].name)


class HandFollowsHouse(Varied):
    def hand_size(self, house: House) -> int:
        return len(house.living)

    def use(self, seat: int, piece: int) -> None:
        super().use(seat, piece)
        if len(self.houses[seat].hand) < self.hand_size(self.houses[seat]):
            self.note("hand-follows-house")
            self.draw(seat, 1)

    def lose(self, seat: int, member: Member) -> None:
        super().lose(seat, member)
        self.trim(seat)

    def act(self, seat: int) -> None:
        super().act(seat)
        self.trim(seat)

    def trim(self, seat: int) -> None:
        house = self.houses[seat]
        while len(house.hand) > self.hand_size(house):
            self.discard(seat, [self.bots[seat].card_to_lose(house.hand)])


class EquipAsTurn(Varied):
    def moves(self, seat: int) -> list[Move]:
        return super().moves(seat) + self.ways_to_equip(seat)

    def make(self, seat: int, move: Move) -> None:
        if move.kind == "equip":
            self.note("equip-as-turn")
            self.equip(move)
        super().make(seat, move)


class SpendWrongWeapon(Varied):
    def other_defences(self, seat: int, monster: int) -> list[Move]:
        held = [Move("spend", weapon, seat, one) for one in self.houses[seat].characters for weapon in one.weapons]
        return super().other_defences(seat, monster) + held

    def make_defence(self, seat: int, move: Move) -> None:
        if move.kind != "spend":
            return super().make_defence(seat, move)
        assert move.member
        self.note("spend-wrong-weapon")
        self.tell(("{0:card} improvises with {1:card}, which leaves the game.", move.member.piece, move.piece))
        move.member.weapons.remove(move.piece)
        self.gone.append(move.piece)


class SurvivorHolds(Varied):
    def capacity(self, house: House, member: Member) -> int:
        if house.living == [member]:
            return self.variants["survivor-holds", ""].effect.weapons
        return super().capacity(house, member)

    def equip(self, move: Move) -> None:
        super().equip(move)
        if move.member and len(move.member.weapons) > 1:
            self.note("survivor-holds")

    def welcome(self, seat: int, member: Member) -> None:
        super().welcome(seat, member)
        house = self.houses[seat]
        survivor = house.living[0]
        while len(survivor.weapons) > self.capacity(house, survivor):
            self.drop(survivor, self.bots[seat].card_to_lose(survivor.weapons))

    def take(self, seat: int, owner: int, member: Member) -> None:
        if self.houses[owner].living == [member]:
            self.disarm(member)
        super().take(seat, owner, member)


class Salvage(Varied):
    def moves(self, seat: int) -> list[Move]:
        top = next((piece for piece in reversed(self.discards) if self.roles[piece] in (MONSTER, WEAPON)), None)
        uncovered = [] if top is None or self.roles[top] == MONSTER else [Move("salvage", top)]
        return super().moves(seat) + uncovered

    def make(self, seat: int, move: Move) -> None:
        if move.kind == "salvage":
            self.note("salvage")
            self.tell(("{0:seat} salvages {1:card}.", seat, move.piece))
            self.discards.remove(move.piece)
            self.houses[seat].hand.append(move.piece)
        super().make(seat, move)


class AnyTime(Varied):
    """Some cards cost no turn. Between turns, each player in seat order may also play one of them."""

    def frees(self, piece: int) -> tuple[str, int | None] | None:
        """The variant that makes a card free, as `note` takes it."""
        return None

    def act(self, seat: int) -> None:
        while not self.ending and self.houses[seat].living:
            move = self.choose_move(seat)
            if not self.make_free(seat, move):
                return self.make(seat, move)

    def between_turns(self) -> None:
        for seat in self.standing_from(self.seat + 1):
            house = self.houses[seat]
            moves = [move for piece in house.hand if self.frees(piece) for move in self.moves_with(seat, piece)]
            if moves and not self.ending:
                self.make_free(seat, self.bots[seat].move([*moves, NOTHING]))

    def make_free(self, seat: int, move: Move) -> bool:
        variant = self.frees(move.piece) if move.kind in ("attack", "join") else None
        if variant:
            self.note(*variant)
            self.make(seat, move)
        return variant is not None


class JoinAnyTime(AnyTime):
    def frees(self, piece: int) -> tuple[str, int | None] | None:
        return ("join-any-time", None) if self.roles[piece] == "join" else super().frees(piece)

    def rescues(self, seat: int) -> list[Move]:
        return super().rescues(seat) + [Move("join", piece) for piece in self.holding(seat, "join")]

    def meet_death(self, seat: int, victim: Member | None, rescue: Move) -> bool:
        if rescue.kind != "join":
            return super().meet_death(seat, victim, rescue)
        self.note("join-any-time")
        return super().meet_death(seat, self.join(seat, rescue.piece), NOTHING)


class MonsterAnyTime(AnyTime):
    def frees(self, piece: int) -> tuple[str, int | None] | None:
        if self.roles[piece] == MONSTER and self.applies("monster-any-time", piece):
            return "monster-any-time", piece
        return super().frees(piece)


class TradeForMember(Varied):
    def join(self, seat: int, piece: int) -> Member:
        if not self.unused:
            return super().join(seat, piece)
        self.note("trade-for-member")
        self.use_action(seat, piece)
        self.discards.append(piece)
        self.welcome(seat, member := Member(self.unused.pop()))
        return member


class MonsterStays(Varied):
    def attack(self, seat: int, monster: int, target: int) -> None:
        if not self.applies("monster-stays", monster):
            return super().attack(seat, monster, target)
        self.move_in(Member(monster), self.strike(monster, target))

    def take_turn(self, seat: int) -> None:
        """A monster that arrives during a turn waits for the next one."""
        waiting = list(self.houses[seat].lodgers)
        super().take_turn(seat)
        for lodger in waiting:
            if not self.ending and lodger in self.houses[seat].lodgers:
                self.attack_again(seat, lodger)
                self.settle(seat)

    def the_dead_rise(self, suit: str) -> None:
        super().the_dead_rise(suit)
        lodgers = [(seat, one) for seat in self.standing_from(self.seat) for one in self.houses[seat].lodgers]
        for seat, lodger in lodgers:
            house = self.houses[seat]
            if self.suit_of[lodger.piece] == suit and house.living and lodger in house.lodgers:
                self.attack_again(seat, lodger)

    def attack_again(self, seat: int, lodger: Member) -> None:
        killed_at = self.strike(lodger.piece, seat)
        if killed_at != seat or not self.houses[seat].living:
            self.houses[seat].lodgers.remove(lodger)
            self.disarm(lodger)
            self.move_in(lodger, killed_at)

    def move_in(self, monster: Member, killed_at: int | None) -> None:
        """It stays where it killed, or in the next house clockwise if nobody is left there."""
        homes = [] if killed_at is None else [one for one in self.standing_from(killed_at) if self.houses[one].living]
        if homes:
            self.note("monster-stays", monster.piece)
            self.lodge(homes[0], monster)
        else:
            self.discards.append(monster.piece)

    def other_defences(self, seat: int, monster: int) -> list[Move]:
        others = [one for one in self.houses[seat].lodgers if self.suit_of[one.piece] != self.suit_of[monster]]
        return super().other_defences(seat, monster) + [Move("give-up", member=one) for one in others]

    def make_defence(self, seat: int, move: Move) -> None:
        if move.kind != "give-up":
            return super().make_defence(seat, move)
        assert move.member
        self.kill(seat, move.member)


class MonsterGoesOn(Varied):
    def attack(self, seat: int, monster: int, target: int) -> None:
        if not self.applies("monster-goes-on", monster):
            return super().attack(seat, monster, target)
        while (killed_at := self.strike(monster, target)) is not None:
            self.settle(seat)
            if self.ending:
                break
            self.note("monster-goes-on", monster)
            target = self.standing_from(killed_at)[-1]
        self.discards.append(monster)


class MonsterAttacksAll(Varied):
    def moves_with(self, seat: int, piece: int) -> list[Move]:
        if self.roles[piece] == MONSTER and self.applies("monster-attacks-all", piece):
            return [Move("attack", piece)]
        return super().moves_with(seat, piece)

    def attack(self, seat: int, monster: int, target: int) -> None:
        """No house is out, and nobody wins, until all have been attacked."""
        if not self.applies("monster-attacks-all", monster):
            return super().attack(seat, monster, target)
        self.note("monster-attacks-all", monster)
        for other in self.standing_from(seat):
            self.strike(monster, other)
        self.discards.append(monster)


VARIANTS: dict[str, type[Varied]] = {
    "hand-follows-house": HandFollowsHouse,
    "equip-as-turn": EquipAsTurn,
    "spend-wrong-weapon": SpendWrongWeapon,
    "survivor-holds": SurvivorHolds,
    "salvage": Salvage,
    "join-any-time": JoinAnyTime,
    "monster-any-time": MonsterAnyTime,
    "trade-for-member": TradeForMember,
    "monster-attacks-all": MonsterAttacksAll,
    "monster-goes-on": MonsterGoesOn,
    "monster-stays": MonsterStays,
}
"""Where two change the same step, such as the attack of one suit, the earlier comes first."""


@cache
def game_with(effects: frozenset[str]) -> type[Game]:
    return type("VariedGame", (*(kind for do, kind in VARIANTS.items() if do in effects), Game), {})
