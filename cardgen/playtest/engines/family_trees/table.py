"""Where every card of a `family-trees` game lies, and what may be played from there."""

from typing import NamedTuple

from cardgen.playtest.engines.family_trees.rules import Family, FamilyRules, as_set, each
from cardgen.playtest.engines.match import DRAWS, Match, Setup


class Ban(NamedTuple):
    pieces: int
    until: int


class Table(Match):
    def __init__(self, rules: FamilyRules, setup: Setup, seed: int) -> None:
        super().__init__(rules, setup, seed)
        self.rules = rules
        if rules.openers:
            self.find_starter(self.shuffled(setup.pieces), rules.openers)
        self.pile = self.shuffled(setup.pieces)
        """The last is the top card."""
        self.hands = [
            as_set(self.pile[-rules.hand * self.players + seat :: self.players]) for seat in range(self.players)
        ]
        del self.pile[-rules.hand * self.players :]
        self.table = self.discards = 0
        self.row: list[Family] = []
        """The families on the table, in the order in which they were started."""
        self.bans: list[Ban] = []
        self.clock = 0
        """Turns that count toward a round: passed and missed ones do, extra ones don't."""
        self.survey()

    def hand_of(self, seat: int) -> list[int]:
        return each(self.hands[seat])

    def survey(self) -> None:
        """Work out afresh what follows from the table and the bans."""
        self.row = [family for family in self.row if self.table & family.pieces]
        self.open = self.banned = self.any_order = 0
        """Pieces that the trees allow; that are banned; whose family, once started, is played in any order."""
        self.plays = self.draws = 1
        for family in self.row:
            for effect in family.while_complete if self.is_complete(family) else ():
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
        return self.table & family.pieces == family.pieces

    def legal(self, seat: int) -> int:
        hand, rules = self.hands[seat], self.rules
        members = hand & self.open & ~self.banned
        return members if members and rules.last_resort else members | hand & rules.actions

    def lay(self, piece: int, family: Family) -> None:
        if not self.table & family.pieces:
            self.row.append(family)
        self.table |= 1 << piece
        self.open = self.open & ~family.pieces | self.openings(family, self.table)
        if family.while_complete and self.is_complete(family):
            self.survey()

    def draw(self, seat: int, cards: int) -> None:
        while cards and self.pile:
            piece = self.pile.pop()
            self.hands[seat] |= 1 << piece
            self.tell((DRAWS, seat, piece))
            cards -= 1

    def send_away(self, pieces: int) -> None:
        if pieces := pieces & self.table:
            self.tell(("Sent away, and shuffled into the deck: {0:cards}.", tuple(each(pieces))))
            self.table ^= pieces
            self.pile = self.shuffled(self.pile + each(pieces))
            self.survey()
