"""Track where each card of a `family-trees` game lies, and what may be played."""

from typing import NamedTuple

from cardgen.playtest.engines.events import Narrated
from cardgen.playtest.engines.family_trees.rules import Family, FamilyRules, as_set, pieces_in
from cardgen.playtest.engines.match import Match, MatchSetup


class Ban(NamedTuple):
    pieces: int
    until: int


class FamilyTable(Match):
    def __init__(self, rules: FamilyRules, setup: MatchSetup, seed: int) -> None:
        super().__init__(rules, setup, seed)
        self.rules = rules
        if rules.openers:
            self.find_starter(self.shuffled(setup.pieces), rules.openers)
        self.pile = self.shuffled(setup.pieces)
        """The last is the top card."""
        dealt = self.pile[-rules.hand * self.players :]
        del self.pile[-len(dealt) :]
        self.hands = [as_set(dealt[seat :: self.players]) for seat in range(self.players)]
        self.table = self.discards = 0
        self.row: list[Family] = []
        """The families on the table, in the order in which they were started."""
        self.bans: list[Ban] = []
        self.clock = 0
        """Turns that count toward a round: passed and missed ones do, extra ones don't."""
        self.forget = setup.forget if rules.penalty else 0.0
        self.to_miss = [0] * self.players
        self.extra_turns: list[int] = []
        self.on_last_card: list[int] = []
        """Seats that must say "Last Card" before another player's turn."""
        self.refresh()
        self.emit_opening_hands()

    def play_card(self, seat: int, piece: int) -> None:
        """Play a card and apply its effects, which may play more cards."""
        raise NotImplementedError

    def remove_from_hand(self, seat: int, piece: int, how: str) -> None:
        """Take a card from a hand. An empty hand wins at once."""
        hand = self.hands[seat] = self.hands[seat] ^ 1 << piece
        if not hand:
            self.winner, self.ending = seat, how
        elif self.forget and hand.bit_count() == 1 and seat not in self.on_last_card:
            self.on_last_card.append(seat)

    def hand_of(self, seat: int) -> list[int]:
        return pieces_in(self.hands[seat])

    def refresh(self) -> None:
        """Work out again what follows from the table and the bans."""
        self.row = [family for family in self.row if self.table & family.pieces]
        self.open = 0
        """The pieces that the trees allow next."""
        self.banned = 0
        self.any_order = 0
        """The pieces whose family, once it is started, may be played in any order."""
        self.plays = self.draws = 1
        for family in self.row:
            if not family.while_complete or not self.is_complete(family):
                continue
            for effect in family.while_complete:
                if effect.do == "any-order":
                    self.any_order |= ~family.pieces
                else:
                    self.plays, self.draws = max(self.plays, effect.plays), max(self.draws, effect.draws)
        for family in self.rules.families:
            self.open |= self.openings(family, self.table)
        for ban in self.bans:
            self.banned |= ban.pieces

    def openings(self, family: Family, table: int) -> int:
        down = table & family.pieces
        return family.pieces ^ down if down & self.any_order else family.openings[down]

    def is_complete(self, family: Family) -> bool:
        members = family.pieces
        return self.table & members == members

    def legal(self, seat: int) -> int:
        hand = self.hands[seat]
        members = hand & self.open & ~self.banned
        if members and self.rules.last_resort:
            return members
        return members | (hand & self.rules.actions)

    def lay(self, piece: int, family: Family) -> None:
        members = family.pieces
        if not self.table & members:
            self.row.append(family)
        self.table |= 1 << piece
        self.open = (self.open & ~members) | self.openings(family, self.table)
        if family.while_complete and self.is_complete(family):
            self.refresh()

    def draw(self, seat: int, cards: int) -> None:
        while cards and self.pile:
            piece = self.pile.pop()
            self.hands[seat] |= 1 << piece
            self.emit(self.seat_events[seat].drew[piece])
            cards -= 1

    def send_away(self, pieces: int) -> None:
        if pieces := pieces & self.table:
            self.emit(Narrated("Sent away, and shuffled into the deck: {0:cards}.", tuple(pieces_in(pieces))))
            self.table ^= pieces
            self.pile = self.shuffled(self.pile + pieces_in(pieces))
            self.refresh()
