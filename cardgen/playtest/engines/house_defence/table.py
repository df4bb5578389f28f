"""Track where each card of a `house-defence` game lies, and move cards from place to place."""

from bisect import bisect_left
from dataclasses import dataclass, field

from cardgen.playtest.engines.events import LaidFaceUp, Narrated, RuleUsed
from cardgen.playtest.engines.house_defence.rules import RESIDENT, WEAPON, HouseRules
from cardgen.playtest.engines.match import Match, MatchSetup


@dataclass(slots=True, eq=False)
class Member:
    piece: int
    weapons: list[int] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class House:
    living: list[Member]
    hand: list[int] = field(default_factory=list)
    graves: list[int] = field(default_factory=list)
    lodgers: list[Member] = field(default_factory=list)
    """Monsters that have moved in. They can be armed, killed and taken, but are not among the living."""

    @property
    def characters(self) -> list[Member]:
        return self.living + self.lodgers

    def remove(self, member: Member) -> None:
        (self.living if member in self.living else self.lodgers).remove(member)


@dataclass(slots=True, unsafe_hash=True)
class Move:
    """One legal choice. Its kind says which of the other parts it uses.

    A move is never changed. It is not frozen only because games make a great many, and that is slower.
    """

    kind: str
    piece: int = -1
    seat: int = -1
    member: Member | None = None
    other: int = -1
    """A second card: the weapon dropped to make room, or the grave opened."""


NOTHING = Move("nothing")


class HouseDealt(LaidFaceUp):
    SENTENCE = "The house of {seat:seat}: {pieces:cards}."


class MemberJoined(LaidFaceUp):
    SENTENCE = "{pieces:cards} joins the house of {seat:seat}."


class MonsterMovedIn(LaidFaceUp):
    SENTENCE = "{pieces:cards} moves in with {seat:seat}."


class HouseTable(Match):
    def __init__(self, rules: HouseRules, setup: MatchSetup, seed: int) -> None:
        super().__init__(rules, setup, seed)
        self.rules, self.roles, self.suit_of = rules, rules.roles, rules.suit_of
        self.variants = {(variant.effect.do, variant.effect.suit): variant for variant in setup.variants}
        residents = self.shuffled([piece for piece in setup.pieces if self.roles[piece] == RESIDENT])
        dealt, self.unused = residents[: rules.house * self.players], residents[rules.house * self.players :]
        self.houses = [House([Member(piece) for piece in dealt[seat :: self.players]]) for seat in range(self.players)]
        for seat in range(self.players):
            self.emit(HouseDealt(seat, dealt[seat :: self.players]))
        self.find_starter(dealt, rules.openers)
        self.pile = self.shuffled(rules.drawable(setup.pieces))
        """The last is the top card, here and in the discards."""
        self.discards: list[int] = []
        self.gone: list[int] = []
        """Cards that have left the game."""
        self.standing = list(range(self.players))
        """The seats that are not out."""
        for house in self.houses:
            house.hand = [self.pile.pop() for _ in range(min(self.hand_size(house), len(self.pile)))]
        self.emit_opening_hands()

    def hand_of(self, seat: int) -> list[int]:
        return self.houses[seat].hand

    def hand_size(self, house: House) -> int:
        return self.rules.hand

    def standing_from(self, seat: int) -> list[int]:
        """List the seats that are not out, clockwise from this one."""
        standing = self.standing
        place = bisect_left(standing, seat)
        return standing[place:] + standing[:place]

    def left_of(self, seat: int) -> int:
        return self.standing_from(seat + 1)[0]

    def holding(self, seat: int, role: str) -> list[int]:
        roles = self.roles
        return [piece for piece in self.houses[seat].hand if roles[piece] == role]

    def armed_against(self, members: list[Member]) -> set[str]:
        suits = set()
        for member in members:
            for weapon in member.weapons:
                suits.add(self.suit_of[weapon])
        return suits

    def draw(self, seat: int, cards: int) -> None:
        for _ in range(cards):
            self.reshuffle()
            if self.pile:
                piece = self.pile.pop()
                self.houses[seat].hand.append(piece)
                self.emit(self.seat_events[seat].drew[piece])
        if cards > 0:
            self.reshuffle()

    def reshuffle(self) -> None:
        if not self.pile and self.discards:
            self.pile, self.discards = self.shuffled(self.discards), []
            self.emit(Narrated("The discards are shuffled into a new deck."))

    def use(self, seat: int, piece: int) -> None:
        """Take a card from the hand to play it."""
        self.houses[seat].hand.remove(piece)
        self.emit(self.seat_events[seat].played[piece])

    def use_action(self, seat: int, piece: int) -> None:
        self.emit(RuleUsed(seat, self.rules.names[piece]))
        self.use(seat, piece)

    def capacity(self, house: House, member: Member) -> int:
        """Say how many weapons a member can hold."""
        return 1

    def ways_to_equip(self, seat: int, suit: str | None = None) -> list[Move]:
        house, moves = self.houses[seat], []
        for weapon in house.hand:
            if self.roles[weapon] == WEAPON and suit in (None, self.suit_of[weapon]):
                for member in house.characters:
                    drops = [-1] if len(member.weapons) < self.capacity(house, member) else member.weapons
                    moves += [Move("equip", weapon, seat, member, drop) for drop in drops]
        return moves

    def equip(self, move: Move) -> None:
        assert move.member
        self.use(move.seat, move.piece)
        if move.other >= 0:
            self.drop(move.member, move.other)
        move.member.weapons.append(move.piece)
        self.emit(Narrated("{0:card} holds it.", move.member.piece))

    def drop(self, member: Member, weapon: int) -> None:
        member.weapons.remove(weapon)
        self.discards.append(weapon)
        self.emit(Narrated("{0:card} drops {1:card}.", member.piece, weapon))

    def disarm(self, member: Member) -> None:
        for weapon in list(member.weapons):
            self.drop(member, weapon)

    def add_member(self, seat: int, member: Member) -> None:
        self.houses[seat].living.append(member)
        self.emit(MemberJoined(seat, [member.piece]))

    def join(self, seat: int, piece: int) -> Member:
        """Play an action card that becomes a member."""
        self.use_action(seat, piece)
        member = Member(piece)
        self.add_member(seat, member)
        return member

    def lose(self, seat: int, member: Member) -> None:
        """Take a character out of a house, dead or alive."""
        self.houses[seat].remove(member)

    def kill(self, seat: int, member: Member) -> None:
        """Bury a resident, or discard any other character."""
        self.emit(Narrated("{0:card} dies in the house of {1:seat}.", member.piece, seat))
        self.disarm(member)
        (self.houses[seat].graves if self.roles[member.piece] == RESIDENT else self.discards).append(member.piece)
        self.lose(seat, member)

    def take(self, seat: int, owner: int, member: Member) -> None:
        """Move a character, with any weapon, to another house."""
        is_lodger = member in self.houses[owner].lodgers
        self.lose(owner, member)
        if is_lodger:
            self.lodge(seat, member)
        else:
            self.add_member(seat, member)

    def lodge(self, seat: int, monster: Member) -> None:
        self.houses[seat].lodgers.append(monster)
        self.emit(MonsterMovedIn(seat, [monster.piece]))

    def check_ending(self, active: int) -> None:
        """Put dead houses out and look for a winner. Of several, the first clockwise from the active player wins."""
        if self.ending:
            return
        armed = []
        for seat in self.standing_from(active):
            house = self.houses[seat]
            if not house.living:
                self.put_out(seat)
            elif self.armed_against(house.living) == self.rules.suits:
                armed.append(seat)
        if not self.standing:
            self.ending = "the last houses died together"
        elif len(self.standing) == 1:
            self.winner, self.ending = self.standing[0], "the last house standing"
        elif armed:
            self.winner, self.ending = armed[0], "armed against every suit"

    def put_out(self, seat: int) -> None:
        house = self.houses[seat]
        self.emit(Narrated("{0:seat} is out.", seat))
        for lodger in house.lodgers:
            self.discards += [*lodger.weapons, lodger.piece]
        self.discard(seat, list(house.hand))
        house.lodgers = []
        self.standing.remove(seat)

    def discard(self, seat: int, pieces: list[int]) -> None:
        for piece in pieces:
            self.houses[seat].hand.remove(piece)
            self.discards.append(piece)
            self.emit(self.seat_events[seat].discarded[piece])
