"""Seeded games under a referee: no card is made or lost, only legal moves are made, and games end."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import bundled_rules, deal

from cardgen.deck import load
from cardgen.playtest.engines.family_trees.rules import pieces_in
from cardgen.playtest.engines.match import TURN_LIMIT

PLAYERS = range(2, 7)
BOTS = ("random", "sensible")
VARIANTS = list(bundled_rules("bad-neighbors").variants)


def play_out(game, after_each_step):
    while not game.ending:
        assert game.turns < TURN_LIMIT
        game.step()
        after_each_step(game)


def watch(game, method, referee):
    """Have the referee see the arguments of each call before the game does."""
    original = getattr(game, method)

    def watched(*arguments):
        referee(*arguments)
        return original(*arguments)

    setattr(game, method, watched)


class FamilyReferee:
    """Works out what is legal from the deck's own grids, with none of the engine's shortcuts."""

    def __init__(self, name):
        deck, self.last_resort = load(name)[0], name == "stereotypes"
        self.cards = [card.fields for card in deck.copies() if card.fields["type"] != "reference"]
        self.families = deck.section("families")
        self.cells = {
            (family, member): (y, x)
            for family, about in self.families.items()
            for y, line in enumerate(about["tree"].splitlines())
            for x, member in enumerate(line.split())
            if member != "."
        }

    def legal(self, game, seat):
        table = {(self.cards[piece]["family"], self.cards[piece]["member"]) for piece in pieces_in(game.table)}
        any_order = sum(family == "freewheel" for family, _ in table) == 10
        members, actions = set(), set()
        for piece in game.hand_of(seat):
            if (card := self.cards[piece])["type"] == "action":
                actions.add(piece)
            elif not any(ban.pieces >> piece & 1 for ban in game.bans):
                y, x = self.cells[card["family"], card["member"]]
                steps = [
                    abs(y - v) + abs(x - u) for v, u in (self.cells[one] for one in table if one[0] == card["family"])
                ]
                if (any_order or 1 in steps) if steps else card["member"] in self.families[card["family"]]["starters"]:
                    members.add(piece)
        return members if members and self.last_resort else members | actions

    def play(self, game):
        def may_play(seat, piece):
            assert piece in self.legal(game, seat)

        def after_step(game):
            everywhere = [
                *game.pile,
                *pieces_in(game.table),
                *pieces_in(game.discards),
                *(p for h in game.hands for p in pieces_in(h)),
            ]
            assert sorted(everywhere) == list(range(len(self.cards)))
            assert set(pieces_in(game.legal(game.seat))) == self.legal(game, game.seat)
            assert [seat for seat, hand in enumerate(game.hands) if not hand] == [game.winner] * bool(game.ending)

        watch(game, "play_card", may_play)
        play_out(game, after_step)


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("name", ["neighborz", "stereotypes"])
def test_family_games(name, players):
    referee = FamilyReferee(name)
    for seed in range(16):
        referee.play(deal(bundled_rules(name), players, seed, BOTS[seed % 2], forget=0.3))


def referee_houses(game, variants):
    def has(variant):
        return variant in variants or ("big-bad" in variants and variant != "extended-family")

    threats = []

    def may_make(seat, move):
        house, role = game.houses[seat], game.roles[move.piece]
        assert house.living
        assert not game.ending
        assert move.kind in ("discard", "nothing", "salvage") or move.piece in house.hand
        assert move.kind != "nothing" or not house.hand
        assert {"equip": has("survivalist"), "salvage": has("scrounge")}.get(move.kind, True)
        if move.kind == "attack" and not (has("invasion") and game.suit_of[move.piece] == "alien"):
            assert role == "monsters"
            assert move.seat != seat
            assert game.houses[move.seat].living
        if seat != game.seat:
            assert (has("muscle") and role == "join") or (has("hellmouth") and game.suit_of[move.piece] == "demonic")
        threats.append(game.suit_of[move.piece] if move.kind == "equip" else None)

    def may_equip(move):
        assert game.roles[move.piece] == "weapons"
        assert game.suit_of[move.piece] == threats[-1]
        assert move.member in game.houses[move.seat].characters

    def after_step(game):
        everywhere = game.pile + game.discards + game.gone + game.unused
        for seat, house in enumerate(game.houses):
            everywhere += house.hand + house.graves + [p for one in house.characters for p in (one.piece, *one.weapons)]
            most = 3 if has("last-man-on-earth") and len(house.living) == 1 else 1
            assert all(len(one.weapons) <= most for one in house.characters)
            assert bool(house.living) == (seat in game.standing)
            assert house.living or not house.hand + house.lodgers
            assert has("hungry") or not house.lodgers
            assert len(house.hand) <= len(house.living) if has("dogpile") else has("scrounge") or len(house.hand) <= 4
        assert sorted(everywhere) == list(range(68))
        armed = [
            s for s in game.standing if len({game.suit_of[w] for m in game.houses[s].living for w in m.weapons}) == 4
        ]
        assert bool(game.ending) == (len(game.standing) < 2 or bool(armed))
        assert game.winner in (game.standing if len(game.standing) == 1 else armed or [None])

    watch(game, "make", may_make)
    watch(game, "defend", lambda seat, suit, monster=None: threats.append(suit))
    watch(game, "equip", may_equip)
    play_out(game, after_step)


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize(
    "variants", [[], *([variant] for variant in VARIANTS), VARIANTS], ids=lambda names: "+".join(names[:2])
)
def test_house_games(variants, players):
    for seed in range(10):
        referee_houses(deal(bundled_rules("bad-neighbors"), players, seed, BOTS[seed % 2], variants), variants)


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(VARIANTS), unique=True), st.sampled_from(PLAYERS), st.sampled_from(BOTS), st.integers(0)
)
def test_house_games_with_any_mix_of_variants(variants, players, bots, seed):
    referee_houses(deal(bundled_rules("bad-neighbors"), players, seed, bots, variants), variants)
