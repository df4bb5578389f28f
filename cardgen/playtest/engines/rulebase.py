"""Read what every engine needs from a deck's `game`: the cards in play, the deal and who starts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from cardgen.deck import Card, Record
from cardgen.deck.settings import LIST, TEXT
from cardgen.diagnostics import CardgenError, error, suggest
from cardgen.playtest.engines.effects import GameEffect, check_misplaced, never_fires
from cardgen.rules.filters import Facts
from cardgen.rules.reading import RuleReader
from cardgen.wording import counted

MOST_PLAYERS = 20
SEATS_ALONG = {"holder": 0, "left": 1}


class Variant(NamedTuple):
    name: str
    effect: GameEffect


class Rules:
    """A deck's checked rules, as plain data. A piece is one physical card in play, known by its number."""

    KEYS: ClassVar[Mapping[str, str | None]] = {"engine": TEXT, "hand": TEXT, "set_aside": None, "first_player": LIST}
    penalty = 0
    """Cards drawn for not saying Last Card, in a game that has the rule."""

    def __init__(self, reader: RuleReader, game: Record) -> None:
        self.hand, self.players = 0, range(0)
        self.openers: dict[int, int] = {}
        """The pieces that decide who starts, and how many seats along from their holder that is."""
        self.variants: dict[str, tuple[Variant, ...]] = {}
        self.labels: list[str] = []
        """The name of each special card and rule whose use is counted."""
        with reader.collecting():
            self.hand = reader.number(game, "hand")
        with reader.collecting():
            self.players = read_players(reader)
        pieces = in_play(reader, game)
        self.ids = [card.id for card, _ in pieces]
        self.names = card_names([card for card, _ in pieces])
        for entry in game.get("first_player", ()):
            with reader.collecting():
                self.read_opener(reader, reader.mapping(entry, "A way to start", game.place_of("first_player")))
        playing = set(self.ids)
        for card in reader.deck.cards:
            with reader.collecting(card):
                check_misplaced(reader, card.fields, ["effect"])
                if card.id not in playing and card.fields.get("effect"):
                    hint = "Remove the effect, or change 'set_aside'."
                    reader.report(never_fires("its card is set aside", card.fields.place_of("effect"), hint))
        self.read(reader, game, pieces)
        for players in self.players:
            if problem := self.shortage(players, range(len(pieces))):
                hint = "Add cards, deal fewer, or change 'players'."
                reader.report(error("bad-deal", problem, reader.deck.settings.place_of("players"), hint=hint))
                break

    def read(self, reader: RuleReader, game: Record, pieces: list[tuple[Card, Facts]]) -> None:
        """Read what is particular to this engine."""
        raise NotImplementedError

    def shortage(self, players: int, pieces: Sequence[int]) -> str | None:
        """Say why these pieces can't be dealt to this many players, or None if they can."""
        return too_few(players, self.hand, len(self.drawable(pieces)), "card")

    def drawable(self, pieces: Sequence[int]) -> Sequence[int]:
        """Pick out the pieces that hands are dealt from."""
        return pieces

    def read_opener(self, reader: RuleReader, entry: Record) -> None:
        entry = reader.keys(entry, {"card": TEXT, "starts": TEXT})
        card, along = reader.needed(entry, "card", "..."), SEATS_ALONG[reader.choice(entry, "starts", SEATS_ALONG)]
        if card not in self.ids:
            message = f"No card in play has the id '{card}'."
            raise CardgenError(error("unknown-card", message, entry.place_of("card"), hint=suggest(card, self.ids)))
        self.openers.update((piece, along) for piece, own in enumerate(self.ids) if own == card)


def too_few(players: int, each: int, found: int, noun: str) -> str | None:
    if found >= players * each:
        return None
    return f"{players} players need {counted(players * each, noun)} for the deal, but the game has {found}."


def read_players(reader: RuleReader) -> range:
    settings = reader.deck.settings
    low, high = reader.span(settings, "players")
    if low < 2 or high is None or high > MOST_PLAYERS:
        message = f"The engines play with 2 to {MOST_PLAYERS} players, not {settings['players']}."
        raise CardgenError(error("bad-value", message, settings.place_of("players"), hint="Write a range such as 2-6."))
    return range(low, high + 1)


def in_play(reader: RuleReader, game: Record) -> list[tuple[Card, Facts]]:
    """List each physical card that is not set aside. Raises CardgenError."""
    aside = reader.filter(game, "set_aside") if "set_aside" in game else None
    return [
        (card, facts) for card, facts in reader.cards if not (aside and aside.fits(facts)) for _ in range(card.count)
    ]


def card_names(cards: Sequence[Card]) -> list[str]:
    """Name each card for reports, with its id too if another card has the same title."""
    titles = {card.id: " ".join(card.title.split()) for card in cards}
    uses = Counter(titles.values())
    return [titles[card.id] if uses[titles[card.id]] == 1 else f"{titles[card.id]} ({card.id})" for card in cards]


def unplayable(card: Card, reason: str, hint: str) -> CardgenError:
    hint = f"{hint}, or list it under 'set_aside'."
    return CardgenError(error("card-unplayable", f"It can never be played: {reason}.", card.place, hint=hint))
