"""Define each variant of `house-defence` as a subclass of the plain game."""

from functools import cache

from cardgen.playtest.engines.events import Drew, Narrated, RuleUsed
from cardgen.playtest.engines.house_defence.game import HouseGame
from cardgen.playtest.engines.house_defence.rules import MONSTER, WEAPON
from cardgen.playtest.engines.house_defence.table import NOTHING, House, Member, Move


class VariantGame(HouseGame):
    def applies(self, do: str, monster: int) -> bool:
        return (do, self.suit_of[monster]) in self.variants

    def count_use(self, seat: int, do: str, monster: int | None = None) -> None:
        suit = "" if monster is None else self.suit_of[monster]
        self.emit(RuleUsed(seat, self.variants[do, suit].name))


class HandFollowsHouse(VariantGame):
    def hand_size(self, house: House) -> int:
        return len(house.living)

    def use(self, seat: int, piece: int) -> None:
        super().use(seat, piece)
        if len(self.houses[seat].hand) < self.hand_size(self.houses[seat]):
            self.count_use(seat, "hand-follows-house")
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


class EquipAsTurn(VariantGame):
    def moves(self, seat: int) -> list[Move]:
        return super().moves(seat) + self.ways_to_equip(seat)

    def make(self, seat: int, move: Move) -> None:
        if move.kind == "equip":
            self.count_use(seat, "equip-as-turn")
            self.equip(move)
        super().make(seat, move)


class SpendWrongWeapon(VariantGame):
    def other_defences(self, seat: int, monster: int) -> list[Move]:
        held = [Move("spend", weapon, seat, one) for one in self.houses[seat].characters for weapon in one.weapons]
        return super().other_defences(seat, monster) + held

    def make_defence(self, seat: int, move: Move) -> None:
        if move.kind != "spend":
            return super().make_defence(seat, move)
        assert move.member
        self.count_use(seat, "spend-wrong-weapon")
        self.emit(Narrated("{0:card} improvises with {1:card}, which leaves the game.", move.member.piece, move.piece))
        move.member.weapons.remove(move.piece)
        self.gone.append(move.piece)


class SurvivorHolds(VariantGame):
    def capacity(self, house: House, member: Member) -> int:
        if house.living == [member]:
            return self.variants["survivor-holds", ""].effect.weapons
        return super().capacity(house, member)

    def equip(self, move: Move) -> None:
        super().equip(move)
        if move.member and len(move.member.weapons) > 1:
            self.count_use(move.seat, "survivor-holds")

    def add_member(self, seat: int, member: Member) -> None:
        super().add_member(seat, member)
        house = self.houses[seat]
        survivor = house.living[0]
        while len(survivor.weapons) > self.capacity(house, survivor):
            self.drop(survivor, self.bots[seat].card_to_lose(survivor.weapons))

    def take(self, seat: int, owner: int, member: Member) -> None:
        if self.houses[owner].living == [member]:
            self.disarm(member)
        super().take(seat, owner, member)


class Salvaged(Drew):
    SENTENCE = "{seat:seat} salvages {piece:card}."


class Salvage(VariantGame):
    def moves(self, seat: int) -> list[Move]:
        top = next((piece for piece in reversed(self.discards) if self.roles[piece] in (MONSTER, WEAPON)), None)
        uncovered = [] if top is None or self.roles[top] == MONSTER else [Move("salvage", top)]
        return super().moves(seat) + uncovered

    def make(self, seat: int, move: Move) -> None:
        if move.kind == "salvage":
            self.count_use(seat, "salvage")
            self.emit(Salvaged(seat, move.piece))
            self.discards.remove(move.piece)
            self.houses[seat].hand.append(move.piece)
        super().make(seat, move)


class AnyTime(VariantGame):
    """Some cards cost no turn. Between turns, each player in seat order may also play one of them."""

    def frees(self, piece: int) -> tuple[str, int | None] | None:
        """Name the variant that makes a card free, as `count_use` takes it."""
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
            self.count_use(seat, *variant)
            self.make(seat, move)
        return variant is not None


class JoinAnyTime(AnyTime):
    def frees(self, piece: int) -> tuple[str, int | None] | None:
        return ("join-any-time", None) if self.roles[piece] == "join" else super().frees(piece)

    def rescues(self, seat: int) -> list[Move]:
        return super().rescues(seat) + [Move("join", piece) for piece in self.holding(seat, "join")]

    def resolve_death(self, seat: int, victim: Member | None, rescue: Move) -> bool:
        if rescue.kind != "join":
            return super().resolve_death(seat, victim, rescue)
        self.count_use(seat, "join-any-time")
        return super().resolve_death(seat, self.join(seat, rescue.piece), NOTHING)


class MonsterAnyTime(AnyTime):
    def frees(self, piece: int) -> tuple[str, int | None] | None:
        if self.roles[piece] == MONSTER and self.applies("monster-any-time", piece):
            return "monster-any-time", piece
        return super().frees(piece)


class TradeForMember(VariantGame):
    def join(self, seat: int, piece: int) -> Member:
        if not self.unused:
            return super().join(seat, piece)
        self.count_use(seat, "trade-for-member")
        self.use_action(seat, piece)
        self.discards.append(piece)
        member = Member(self.unused.pop())
        self.add_member(seat, member)
        return member


class MonsterStays(VariantGame):
    def attack(self, seat: int, monster: int, target: int) -> None:
        if not self.applies("monster-stays", monster):
            return super().attack(seat, monster, target)
        self.move_in(Member(monster), self.strike(monster, target))

    def take_turn(self, seat: int) -> None:
        """Let the lodgers attack after the turn. One that arrives during it waits for the next."""
        waiting = list(self.houses[seat].lodgers)
        super().take_turn(seat)
        for lodger in waiting:
            if not self.ending and lodger in self.houses[seat].lodgers:
                self.attack_again(seat, lodger)
                self.check_ending(seat)

    def raise_dead(self, suit: str) -> None:
        super().raise_dead(suit)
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
        """Lodge a monster where it killed, or in the next house clockwise if nobody is left there."""
        homes = [] if killed_at is None else [one for one in self.standing_from(killed_at) if self.houses[one].living]
        if homes:
            self.count_use(homes[0], "monster-stays", monster.piece)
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


class MonsterGoesOn(VariantGame):
    def attack(self, seat: int, monster: int, target: int) -> None:
        if not self.applies("monster-goes-on", monster):
            return super().attack(seat, monster, target)
        while (killed_at := self.strike(monster, target)) is not None:
            self.check_ending(seat)
            if self.ending:
                break
            self.count_use(seat, "monster-goes-on", monster)
            target = self.standing_from(killed_at)[-1]
        self.discards.append(monster)


class MonsterAttacksAll(VariantGame):
    def moves_with(self, seat: int, piece: int) -> list[Move]:
        if self.roles[piece] == MONSTER and self.applies("monster-attacks-all", piece):
            return [Move("attack", piece)]
        return super().moves_with(seat, piece)

    def attack(self, seat: int, monster: int, target: int) -> None:
        """Attack every house before any is put out or wins."""
        if not self.applies("monster-attacks-all", monster):
            return super().attack(seat, monster, target)
        self.count_use(seat, "monster-attacks-all", monster)
        for other in self.standing_from(seat):
            self.strike(monster, other)
        self.discards.append(monster)


VARIANTS: dict[str, type[VariantGame]] = {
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
def game_with(effects: frozenset[str]) -> type[HouseGame]:
    """Make the class of a game that has these variants, by inheriting from each."""
    variants = [variant for effect, variant in VARIANTS.items() if effect in effects]
    return type("GameWithVariants", (*variants, HouseGame), {})
