"""Read and check a deck's residents, monsters, weapons, actions and variants."""

from collections.abc import Sequence

from cardgen.deck import Card, Record
from cardgen.deck.settings import MAPPING, TEXT
from cardgen.diagnostics import CardgenError, error, suggest
from cardgen.playtest.engines.effects import Vocabulary, never_fires, read_effect
from cardgen.playtest.engines.rulebase import Rules, Variant, too_few, unplayable
from cardgen.rules.filters import Facts, why_none
from cardgen.rules.reading import RuleReader, words_of

RESIDENT, MONSTER, WEAPON = "residents", "monsters", "weapons"
ACTIONS: Vocabulary = {
    "kill": "",
    "prevent-death": "",
    "take-member": "",
    "raise-dead": "suit",
    "revive": "",
    "redirect": "",
    "join": "",
}
VARIANTS: Vocabulary = {
    "hand-follows-house": "",
    "equip-as-turn": "",
    "spend-wrong-weapon": "",
    "survivor-holds": "weapons",
    "salvage": "",
    "join-any-time": "",
    "trade-for-member": "",
    "monster-stays": "suit",
    "monster-goes-on": "suit",
    "monster-attacks-all": "suit",
    "monster-any-time": "suit",
}


class HouseRules(Rules):
    KEYS = {**Rules.KEYS, "house": TEXT, RESIDENT: None, MONSTER: None, WEAPON: None, "variants": MAPPING}  # noqa: RUF012

    def read(self, reader: RuleReader, game: Record, pieces: list[tuple[Card, Facts]]) -> None:
        self.house = 0
        with reader.collecting():
            self.house = reader.number(game, "house")
        self.roles = [""] * len(pieces)
        """For each piece: RESIDENT, MONSTER, WEAPON, or the name of its effect."""
        for role in (RESIDENT, MONSTER, WEAPON):
            self.read_role(reader, game, role, pieces)
        self.suit_of = [str(facts.get("suit", "")) for _, facts in pieces]
        self.suits = {suit for suit, role in zip(self.suit_of, self.roles, strict=True) if role == MONSTER} - {""}
        """A house that is armed against all of these wins."""
        for piece, (card, _) in enumerate(pieces):
            with reader.collecting(card):
                self.read_card(reader, piece, card)
        self.read_variants(reader, game.get("variants", Record()))

    def read_role(self, reader: RuleReader, game: Record, role: str, pieces: list[tuple[Card, Facts]]) -> None:
        reader.needed(game, role, "{type: ...}")
        wanted = reader.filter(game, role)
        for piece, (_, facts) in enumerate(pieces):
            if not self.roles[piece] and wanted.fits(facts):
                self.roles[piece] = role
        if role not in self.roles:
            message = f"The game has no {role}: no card is left that fits {wanted}."
            raise CardgenError(error("no-match", message, game.place_of(role), hint=why_none(wanted, pieces)))

    def read_card(self, reader: RuleReader, piece: int, card: Card) -> None:
        role, suit, place = self.roles[piece], self.suit_of[piece], card.fields.place_of("effect")
        if written := card.fields.get("effect"):
            if role:
                raise CardgenError(never_fires(f"{role} have no effects", place, "Put it on an action card."))
            effect = read_effect(reader, written, place, ACTIONS, {"suit": sorted(self.suits)})
            self.roles[piece], self.suit_of[piece] = effect.do, effect.suit
            if self.names[piece] not in self.labels:
                self.labels.append(self.names[piece])
        elif not role:
            raise unplayable(card, "it is no resident, monster or weapon, and has no effect", "Give it an effect")
        elif role != RESIDENT and suit not in self.suits:
            reason = f"no monster has its suit '{suit}'" if suit else "it has no suit"
            raise unplayable(card, reason, "Give it a monster's suit")

    def read_variants(self, reader: RuleReader, variants: Record) -> None:
        bundles = {}
        for name, written in variants.items():
            with reader.collecting():
                variant = reader.mapping(written, f"The variant '{name}'", variants.place_of(name))
                self.variants[name] = ()
                if "includes" in variant:
                    bundles[name] = variant
                if "effect" in variant or "includes" not in variant:
                    self.variants[name] = (self.read_variant(reader, name, variant),)
        plain = [name for name in variants if name not in bundles]
        for name, bundle in bundles.items():
            for part in words_of(bundle, "includes"):
                if part in plain:
                    self.variants[name] += self.variants.get(part, ())
                else:
                    message = f"There is no single variant '{part}' to include."
                    reader.report(
                        error("unknown-variant", message, bundle.place_of("includes"), hint=suggest(part, plain))
                    )

    def read_variant(self, reader: RuleReader, name: str, variant: Record) -> Variant:
        written, place = reader.needed(variant, "effect", "{do: salvage}"), variant.place_of("effect")
        effect = read_effect(reader, written, place, VARIANTS, {"suit": sorted(self.suits)})
        if effect.do in ("join-any-time", "trade-for-member") and "join" not in self.roles:
            reader.report(never_fires("no card has the effect 'join'", place, "Add one, or remove the variant."))
        return Variant(str(variant.get("name") or name), effect)

    def shortage(self, players: int, pieces: Sequence[int]) -> str | None:
        residents = len(pieces) - len(self.drawable(pieces))
        return too_few(players, self.house, residents, "resident") or super().shortage(players, pieces)

    def drawable(self, pieces: Sequence[int]) -> Sequence[int]:
        return [piece for piece in pieces if self.roles[piece] != RESIDENT]
