"""Choose among the legal moves of a `family-trees` player."""

from math import inf

from cardgen.playtest.engines.effects import GameEffect
from cardgen.playtest.engines.family_trees.rules import Family, as_set, pieces_in
from cardgen.playtest.engines.family_trees.table import FamilyTable
from cardgen.playtest.engines.match import Bot


class RandomFamilyBot(Bot):
    """Every legal choice is as likely as any other."""

    game: FamilyTable

    def card(self, legal: int) -> int:
        """Pick as `pick(pieces_in(legal))` would, but without making the list: this runs on almost every turn."""
        to_skip = int(self.random() * legal.bit_count())
        while to_skip:
            legal ^= 1 << (legal.bit_length() - 1)
            to_skip -= 1
        return legal.bit_length() - 1

    def card_or_stop(self, legal: int) -> int | None:
        return self.pick([*pieces_in(legal), None])

    def player(self, seats: list[int]) -> int:
        return self.pick(seats)

    def gift(self, hand: int) -> int:
        return self.pick(pieces_in(hand))

    def family_to_send(self, families: list[Family]) -> Family:
        return self.pick(families)

    def cards_to_send(self, pieces: int, number: int) -> int:
        return as_set(self.game.shuffled(pieces_in(pieces))[:number])


class SensibleFamilyBot(RandomFamilyBot):
    """Builds toward the cards that it holds, opens little else, and picks on the player who is nearest to winning."""

    def card(self, legal: int) -> int:
        if legal.bit_count() == 1:
            return legal.bit_length() - 1
        game = self.game
        self.hand = game.hands[self.seat]
        self.waiting = self.hand & ~game.open & ~game.rules.actions
        threatened = False
        for hand in game.hands:
            if hand.bit_count() <= 2 and hand != self.hand:
                threatened = True
        self.caution = (1 if self.waiting else 9) + (6 if threatened else 0)
        """How much it minds opening a place for the others: most when it needs no help, or when they are near a win."""
        best, best_worth = -1, -inf
        for piece in pieces_in(legal):  # plain loops, because this runs on most turns
            # A little chance breaks ties, or the order of the deck file would show in the figures.
            worth = self.worth(piece) + self.random() / 10
            if worth > best_worth:
                best, best_worth = piece, worth
        return best

    def worth(self, piece: int) -> float:
        game, family = self.game, self.game.rules.family_of[piece]
        worth = 0.0
        for effect in game.rules.effects[piece]:
            worth += self.timing(effect)
        if family:
            table = game.table | 1 << piece
            after, theirs = game.openings(family, table), family.pieces & ~table & ~self.hand
            worth += self.caution * ((game.open & theirs).bit_count() - (after & theirs).bit_count())
            if after & ~game.open:
                worth += 3 * (self.waiting & family.pieces).bit_count() - 0.3 * theirs.bit_count()
        return worth

    def timing(self, effect: GameEffect) -> float:
        """Rate an effect: keep a gift until it can win, and a ban until it hardly touches the bot's own cards."""
        if effect.do == "give":
            return 50 if self.hand.bit_count() <= effect.cards + 1 else -10
        if effect.do == "ban":
            return 5 - 5 * (self.hand & self.game.rules.fitting[effect.where]).bit_count()
        return 1

    def card_or_stop(self, legal: int) -> int | None:
        return self.card(legal)

    def player(self, seats: list[int]) -> int:
        return min(seats, key=lambda seat: self.game.hands[seat].bit_count())

    def gift(self, hand: int) -> int:
        """Choose a card that is farthest from being playable."""
        game = self.game
        table, far = game.table, hand & ~game.rules.actions or hand
        while True:
            reached = 0
            for family in game.rules.families:
                reached |= game.openings(family, table)
            if not reached or not far & ~reached:
                return self.pick(pieces_in(far))
            table, far = table | reached, far & ~reached

    def family_to_send(self, families: list[Family]) -> Family:
        hand, table = self.game.hands[self.seat], self.game.table
        return min(families, key=lambda one: ((hand & one.pieces).bit_count(), -(table & one.pieces).bit_count()))

    def cards_to_send(self, pieces: int, number: int) -> int:
        hand = self.game.hands[self.seat]
        families = sorted(self.game.row, key=lambda family: (hand & family.pieces).bit_count())
        return as_set([piece for family in families for piece in pieces_in(pieces & family.pieces)][:number])


BOTS = {"sensible": SensibleFamilyBot, "random": RandomFamilyBot}
