"""Read and check a deck's families, cards and effects, into the form that is quickest to play.

A set of pieces is an int with one bit for each, so the legal plays of a hand are a single `&`.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from cardgen.deck import Card, Record
from cardgen.deck.settings import TEXT
from cardgen.diagnostics import CardgenError, error
from cardgen.playtest.engines.effects import GameEffect, Vocabulary, check_misplaced, never_fires, read_effect
from cardgen.playtest.engines.rulebase import Rules, unplayable
from cardgen.rules.filters import Facts, Filter, items_of, why_none
from cardgen.rules.reading import RuleReader
from cardgen.rules.trees import Tree, read_trees

IMMEDIATE: Vocabulary = {
    "draw": "who cards",
    "give": "who cards",
    "miss-turns": "who turns",
    "extra-turn": "",
    "send-away-cards": "where? cards?",
    "send-away-families": "which prefer?",
    "ban": "where rounds",
    "rush": "where?",
}
LASTING: Vocabulary = {"any-order": "", "bigger-turns": "plays draws"}
WHO = ("next", "previous", "chosen", "others", "everyone", "you")
WHICH = ("chosen", "beside", "others")
MOST_REMEMBERED = 100_000
"""A plain dict that is emptied at this size is looked up much faster than a cache that tracks its oldest entry."""


def as_set(pieces: Iterable[int]) -> int:
    found = 0
    for piece in pieces:
        found |= 1 << piece
    return found


def pieces_in(pieces: int) -> list[int]:
    found = []
    while pieces:
        piece = pieces.bit_length() - 1
        found.append(piece)
        pieces ^= 1 << piece
    return found


class Openings(dict[int, int]):
    """For the pieces of one family that are on the table, those that may come next. It remembers the tree's answers."""

    def __init__(self, tree: Tree, pieces: dict[str, int]) -> None:
        self.tree, self.pieces = tree, pieces

    def __missing__(self, table: int) -> int:
        if len(self) > MOST_REMEMBERED:
            self.clear()
        played = (member for member, piece in self.pieces.items() if table >> piece & 1)
        self[table] = as_set(self.pieces[member] for member in self.tree.playable(played))
        return self[table]


@dataclass(frozen=True, slots=True, eq=False)
class Family:
    id: str
    pieces: int
    openings: Openings
    on_complete: tuple[GameEffect, ...]
    while_complete: tuple[GameEffect, ...]

    @property
    def label(self) -> str:
        return f"{self.id} completed"


class FamilyRules(Rules):
    KEYS = {**Rules.KEYS, "actions": TEXT, "last_card_penalty": TEXT}  # noqa: RUF012

    def read(self, reader: RuleReader, game: Record, pieces: list[tuple[Card, Facts]]) -> None:
        with reader.collecting():
            self.last_resort = reader.choice(game, "actions", ("any-time", "last-resort")) == "last-resort"
        with reader.collecting():
            self.penalty = reader.number(game, "last_card_penalty", 0) if "last_card_penalty" in game else 0
        written, trees = reader.deck.section("families"), read_trees(reader.deck)
        if not written:
            hint = "Add 'families', each with a 'tree' and 'starters'."
            raise CardgenError(error("missing-key", "This engine needs families.", game.place, hint=hint))
        members = {piece: facts for piece, (_, facts) in enumerate(pieces) if "member" in facts and "family" in facts}
        self.fitting: dict[Filter, int] = {}
        """The family cards that each effect's `where` means."""
        self.actions = as_set(range(len(pieces))) & ~as_set(members)
        self.family_of: list[Family | None] = [None] * len(pieces)
        self.families: list[Family] = []
        self.effects: list[tuple[GameEffect, ...]] = []
        effects = _EffectReader(reader, self, pieces, members)
        for piece, (card, facts) in enumerate(pieces):
            with reader.collecting(card):
                self.effects.append(
                    effects.read(card.fields, "effect", str(facts["family"]) if piece in members else "")
                )
                if piece not in members and "effect" not in facts:
                    raise unplayable(card, "it has no place in a tree, and no effect", "Give it one of the two")
        self.labels += dict.fromkeys(name for name, own in zip(self.names, self.effects, strict=True) if own)
        for name, tree in trees.items():
            check_misplaced(reader, written[name], ["on_complete", "while_complete"], (*IMMEDIATE, *LASTING))
            own = {str(facts["member"]): piece for piece, facts in members.items() if str(facts["family"]) == name}
            on_complete, lasting = (effects.read(written[name], key, name) for key in ("on_complete", "while_complete"))
            self.families.append(Family(name, as_set(own.values()), Openings(tree, own), on_complete, lasting))
            self.labels.append(self.families[-1].label)
            for piece in own.values():
                self.family_of[piece] = self.families[-1]
        self.check_set_aside(reader, trees)

    def check_set_aside(self, reader: RuleReader, trees: dict[str, Tree]) -> None:
        playing = set(self.ids)
        for card, facts in reader.cards:
            if card.id not in playing and "member" in facts and str(facts.get("family")) in trees:
                message = f"It is set aside, so the {facts['family']} tree can't be completed."
                reader.report(error("place-empty", message, card.place, card=card.id, hint="Change 'set_aside'."))


class _EffectReader:
    """Reads effects, and refuses those that could never do anything."""

    def __init__(
        self, reader: RuleReader, rules: FamilyRules, pieces: list[tuple[Card, Facts]], members: dict[int, Facts]
    ) -> None:
        self.reader, self.rules, self.members = reader, rules, members
        self.cards = [pieces[piece] for piece in members]
        self.families = list(reader.deck.section("families"))

    def read(self, record: Record, key: str, family: str) -> tuple[GameEffect, ...]:
        vocabulary, effects = LASTING if key == "while_complete" else IMMEDIATE, []
        choices = {"who": WHO, "which": WHICH, "prefer": self.families}
        for written in items_of(record.get(key, "")):
            with self.reader.collecting():
                if written != "":
                    effects.append(read_effect(self.reader, written, record.place_of(key), vocabulary, choices))
                    self.check(effects[-1], family)
        return tuple(effects)

    def check(self, effect: GameEffect, family: str) -> None:
        where = effect.where
        if where not in self.rules.fitting:
            self.rules.fitting[where] = as_set(piece for piece, facts in self.members.items() if where.fits(facts))
        if where.conditions and not self.rules.fitting[where]:
            reason, hint = f"no family card fits {where}", why_none(where, self.cards)
        elif effect.which == "beside" and not family:
            reason, hint = "an action card has no family for others to lie beside", "Use 'which: chosen'."
        elif effect.prefer and effect.prefer == family:
            reason, hint = "a card never sends away its own family", "Name another family."
        elif effect.prefer and effect.which != "chosen":
            reason, hint = "'prefer' applies only when a family is chosen", "Use 'which: chosen', or remove 'prefer'."
        elif effect.do in ("send-away-families", "any-order") and self.families == [family]:
            reason, hint = "there is no other family", "Add one, or remove the effect."
        else:
            return
        self.reader.report(never_fires(reason, effect.place, hint))
