"""Choose among the legal moves of a `house-defence` player."""

from cardgen.playtest.engines.house_defence.rules import MONSTER, WEAPON
from cardgen.playtest.engines.house_defence.table import NOTHING, HouseTable, Member, Move
from cardgen.playtest.engines.match import Bot


class RandomHouseBot(Bot):
    """Every legal choice is as likely as any other."""

    game: HouseTable

    def move(self, moves: list[Move]) -> Move:
        """Pick a move. Discarding, which comes last, counts once for each set of cards that could go."""
        more = 2 ** min(len(self.game.hand_of(self.seat)), 50) - 2 if moves[-1].kind == "discard" else 0
        return moves[min(int(self.random() * (len(moves) + more)), len(moves) - 1)]

    def discards(self) -> list[int]:
        hand = self.game.hand_of(self.seat)
        return self.game.shuffled([piece for piece in hand if self.random() < 0.5]) or self.discards()

    def defence(self, moves: list[Move], armed: bool) -> Move:
        return self.pick(moves)

    def rescue(self, moves: list[Move]) -> Move:
        return self.pick(moves)

    def redirects(self, monster: int, target: int) -> bool:
        return self.random() < 0.5

    def victim(self, living: list[Member]) -> Member:
        return self.pick(living)

    def card_to_lose(self, pieces: list[int]) -> int:
        return self.pick(pieces)


class SensibleHouseBot(RandomHouseBot):
    """Attacks where it can kill, defends when it can, keeps the weapons that it lacks and throws away the rest.

    It makes the move that is worth most. Discarding a useless card is worth 1, which sets the scale.
    """

    def move(self, moves: list[Move]) -> Move:
        self.look_at_table()
        return max(moves, key=self.worth)

    def look_at_table(self) -> None:
        game = self.game
        self.house = game.houses[self.seat]
        self.armed = {seat: game.armed_against(game.houses[seat].characters) for seat in game.standing}

    def worth(self, move: Move) -> float:
        game, kind = self.game, move.kind
        if kind == "attack":
            suit = game.suit_of[move.piece]
            return sum(self.harm(seat, suit) for seat in (game.standing if move.seat < 0 else [move.seat]))
        if kind == "discard":
            return 1 if any(self.use_of(piece) <= 0 for piece in self.house.hand) else 0.1
        if kind in ("kill", "take-member"):
            return self.worth_of_removing(move)
        if kind == "raise-dead":
            suit = game.suit_of[move.piece]
            return sum(self.harm(seat, suit) * len(game.houses[seat].graves) for seat in game.standing)
        if kind == "equip":
            return 8 * self.gain(move)
        if kind == "salvage":
            return 2 * self.use_of(move.piece)
        return 0 if move is NOTHING else 7

    def harm(self, seat: int, suit: str) -> float:
        """Rate an attack on a house. A house that lacks only this suit may answer with it, and win."""
        armed, living = self.armed[seat], len(self.game.houses[seat].living)
        if suit in armed:
            return 0
        if seat == self.seat:
            return 4 if any(self.gain(move) > 0 for move in self.game.ways_to_equip(seat, suit)) else -12 / living
        if len(armed) == len(self.game.rules.suits) - 1 < living:
            return 1.5
        return 2 + living / 2 + self.random()

    def worth_of_removing(self, move: Move) -> float:
        assert move.member
        is_own, is_lodger = move.seat == self.seat, move.member in self.game.houses[move.seat].lodgers
        if is_own or is_lodger:
            return 6 if is_own and is_lodger else -1
        return 4 + 2 * len(move.member.weapons) + len(self.armed[move.seat]) + self.random()

    def gain(self, move: Move) -> float:
        """Count the suits that equipping would add. It is a little better on the living, who count toward a win."""
        game = self.game
        held = [weapon for member in self.house.living for weapon in member.weapons]
        after = {game.suit_of[weapon] for weapon in held if weapon != move.other} | {game.suit_of[move.piece]}
        added = len(after) - len({game.suit_of[weapon] for weapon in held})
        return added if move.member in self.house.living else added - 0.5

    def use_of(self, piece: int) -> float:
        """Rate how much a card is worth keeping: zero or less if it is useless."""
        game = self.game
        role, suit = game.roles[piece], game.suit_of[piece]
        if role == WEAPON:
            kept = next((one for one in game.holding(self.seat, WEAPON) if game.suit_of[one] == suit), piece)
            return -1 if kept != piece or suit in self.armed[self.seat] else 1
        if role == MONSTER:
            for seat, armed in self.armed.items():
                if seat != self.seat and suit not in armed:
                    return 0.5
            return 0
        return 0.2 if role == "raise-dead" else 2

    def discards(self) -> list[int]:
        hand = self.house.hand
        return [piece for piece in hand if self.use_of(piece) <= 0] or [min(hand, key=self.use_of)]

    def defence(self, moves: list[Move], armed: bool) -> Move:
        self.house = self.game.houses[self.seat]

        def worth(move: Move) -> float:
            if move.kind == "equip":
                return self.gain(move) + (0.1 if move.other < 0 else -0.1)
            return {"give-up": 0.8, "spend": -0.8}.get(move.kind, 0 if armed else -2)

        return max(moves, key=worth)

    def rescue(self, moves: list[Move]) -> Move:
        return moves[0]

    def redirects(self, monster: int, target: int) -> bool:
        game, suit = self.game, self.game.suit_of[monster]
        if target != self.seat:
            return False
        return suit not in game.armed_against(game.houses[target].characters) and not game.ways_to_equip(target, suit)

    def victim(self, living: list[Member]) -> Member:
        return min(living, key=lambda member: len(member.weapons))

    def card_to_lose(self, pieces: list[int]) -> int:
        self.look_at_table()
        return min(pieces, key=self.use_of)


BOTS = {"sensible": SensibleHouseBot, "random": RandomHouseBot}
