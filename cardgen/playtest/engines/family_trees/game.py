"""Play the turns of a `family-trees` game: play a card if you can, or else draw."""

from cardgen.playtest.engines.effects import GameEffect
from cardgen.playtest.engines.events import Narrated, RuleUsed
from cardgen.playtest.engines.family_trees.bots import BOTS
from cardgen.playtest.engines.family_trees.effects import EFFECTS, Cause
from cardgen.playtest.engines.family_trees.rules import Family
from cardgen.playtest.engines.family_trees.table import FamilyTable
from cardgen.playtest.engines.match import TURN_LIMIT

FORGOT = "Last Card forgotten"


class FamilyGame(FamilyTable):
    BOTS = BOTS

    def step(self) -> None:
        seat = self.seat
        self.clock += 1
        if self.to_miss[seat]:
            self.to_miss[seat] -= 1
            self.emit(Narrated("{0:seat} misses a turn.", seat))
        else:
            self.take_turn(seat)
        if self.bans and any(ban.until <= self.clock for ban in self.bans):
            self.bans = [ban for ban in self.bans if ban.until > self.clock]
            self.emit(Narrated("A ban ends."))
            self.refresh()
        while self.extra_turns and not self.ending and self.turns < TURN_LIMIT:
            self.take_turn(self.extra_turns.pop(0))
        self.seat = (seat + 1) % self.players

    def take_turn(self, seat: int) -> None:
        if self.on_last_card:
            self.call_out(seat)
        self.turns += 1
        self.emit(self.seat_events[seat].turn_started)
        plays_left = self.plays
        legal = self.legal(seat)
        if not legal and self.pile:
            self.draw(seat, self.draws)
            legal = self.legal(seat)
        if not legal:
            self.emit(Narrated("{0:seat} can't play.", seat))
            return
        self.play_card(seat, self.bots[seat].card(legal))
        while plays_left > 1 and not self.ending:
            legal = self.legal(seat)
            piece = self.bots[seat].card_or_stop(legal) if legal else None
            if piece is None:
                break
            self.play_card(seat, piece)
            plays_left -= 1

    def call_out(self, next_up: int) -> None:
        """Make the other players pay the penalty if they are down to one card and did not say so."""
        for seat in self.on_last_card:
            if seat != next_up and self.hands[seat].bit_count() == 1 and self.random() < self.forget:
                self.emit(Narrated("{0:seat} did not say Last Card, and is called out.", seat))
                self.emit(RuleUsed(seat, FORGOT))
                self.draw(seat, self.rules.penalty)
        self.on_last_card = [next_up] if next_up in self.on_last_card else []

    def play_card(self, seat: int, piece: int) -> None:
        rules, family = self.rules, self.rules.family_of[piece]
        self.emit(self.seat_events[seat].played[piece])
        if family:
            self.lay(piece, family)
        else:
            self.discards |= 1 << piece
        self.remove_from_hand(seat, piece, "last card a family card" if family else "last card an action")
        if self.ending:
            return
        completes = family and self.table & family.pieces == family.pieces
        if effects := rules.effects[piece]:
            self.apply_effects(rules.names[piece], Cause(seat, family, 1 << piece), effects)
        if family and completes and self.is_complete(family) and not self.ending:
            self.complete(seat, family)

    def complete(self, seat: int, family: Family) -> None:
        self.emit(Narrated("The {0} family is complete.", family.id))
        self.apply_effects(family.label, Cause(seat, family, 0), family.on_complete)

    def apply_effects(self, label: str, cause: Cause, effects: tuple[GameEffect, ...]) -> None:
        self.emit(RuleUsed(cause.seat, label))
        for effect in effects:
            if not self.ending:
                EFFECTS[effect.do](self, cause, effect)
