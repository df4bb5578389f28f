"""The turn of a `family-trees` game: play if you can, else draw; and what follows a card being played."""

from cardgen.playtest.engines.effects import Effect
from cardgen.playtest.engines.family_trees.bots import BOTS
from cardgen.playtest.engines.family_trees.effects import HAPPENINGS, Cause
from cardgen.playtest.engines.family_trees.rules import Family, FamilyRules
from cardgen.playtest.engines.family_trees.table import Table
from cardgen.playtest.engines.match import PLAYS, TURN, TURN_LIMIT, Setup

FORGOT = "Last Card forgotten"


class Game(Table):
    BOTS = BOTS

    def __init__(self, rules: FamilyRules, setup: Setup, seed: int) -> None:
        super().__init__(rules, setup, seed)
        self.forget = setup.forget if rules.penalty else 0.0
        self.to_miss = [0] * self.players
        self.extra_turns: list[int] = []
        self.on_last_card: list[int] = []
        """Seats that must say "Last Card" before another player's turn."""

    def step(self) -> None:
        seat = self.seat
        self.clock += 1
        if self.to_miss[seat]:
            self.to_miss[seat] -= 1
            self.tell(("{0:seat} misses a turn.", seat))
        else:
            self.take_turn(seat)
        if self.bans and any(ban.until <= self.clock for ban in self.bans):
            self.bans = [ban for ban in self.bans if ban.until > self.clock]
            self.tell(("A ban ends.",))
            self.survey()
        while self.extra_turns and not self.ending and self.turns < TURN_LIMIT:
            self.take_turn(self.extra_turns.pop(0))
        self.seat = (seat + 1) % self.players

    def take_turn(self, seat: int) -> None:
        if self.on_last_card:
            self.call_out(seat)
        self.turns += 1
        self.tell((TURN, seat))
        plays = self.plays
        if not (legal := self.legal(seat)):
            self.draw(seat, self.draws)
            if not (legal := self.legal(seat)):
                self.tell(("{0:seat} can't play.", seat))
                return
        self.play_card(seat, self.bots[seat].card(legal))
        while (plays := plays - 1) and not self.ending and (legal := self.legal(seat)):
            if (piece := self.bots[seat].card_or_stop(legal)) is None:
                break
            self.play_card(seat, piece)

    def call_out(self, next_up: int) -> None:
        """As a turn begins, the other players who are down to one card and did not say so pay the penalty."""
        for seat in self.on_last_card:
            if seat != next_up and self.hands[seat].bit_count() == 1 and self.random() < self.forget:
                self.tell(("{0:seat} did not say Last Card, and is called out.", seat))
                self.fired.append(FORGOT)
                self.draw(seat, self.rules.penalty)
        self.on_last_card = [next_up] if next_up in self.on_last_card else []

    def play_card(self, seat: int, piece: int) -> None:
        rules, family = self.rules, self.rules.family_of[piece]
        self.tell((PLAYS, seat, piece))
        if family:
            self.lay(piece, family)
        else:
            self.discards |= 1 << piece
        self.shed(seat, piece, "last card a family card" if family else "last card an action")
        if self.ending:
            return
        completes = family and self.is_complete(family)
        if effects := rules.effects[piece]:
            self.fire(rules.names[piece], Cause(seat, family, 1 << piece), effects)
        if family and completes and self.is_complete(family) and not self.ending:
            self.complete(seat, family)

    def shed(self, seat: int, piece: int, how: str) -> None:
        """Take a card from a hand. An empty hand wins at once."""
        hand = self.hands[seat] = self.hands[seat] ^ 1 << piece
        if not hand:
            self.winner, self.ending = seat, how
        elif self.forget and hand.bit_count() == 1 and seat not in self.on_last_card:
            self.on_last_card.append(seat)

    def complete(self, seat: int, family: Family) -> None:
        self.tell(("The {0} family is complete.", family.id))
        self.fire(family.label, Cause(seat, family, 0), family.on_complete)

    def fire(self, label: str, cause: Cause, effects: tuple[Effect, ...]) -> None:
        self.fired.append(label)
        for effect in effects:
            if not self.ending:
                HAPPENINGS[effect.do](self, cause, effect)
