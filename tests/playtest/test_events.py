"""Every engine's events say which seat held and played each card."""

import pytest
from positions import bundled_rules, deal

from cardgen.playtest.engines.events import Discarded, Drew, Gave, HandDealt, HandLeft, LaidFaceUp, Played, TurnStarted

GAMES = [("neighborz", []), ("stereotypes", []), ("bad-neighbors", []), ("bad-neighbors", ["big-bad"])]


@pytest.mark.parametrize(("deck", "variants"), GAMES)
@pytest.mark.parametrize("bots", ["sensible", "random"])
def test_events_alone_account_for_every_hand(deck, variants, bots):
    for seed in range(20):
        game = deal(bundled_rules(deck), seed=seed, bots=bots, variants=variants, forget=0.3)
        game.play()
        hands, left = {}, {}
        for event in game.events:
            match event:
                case HandDealt():
                    hands[event.seat] = set(event.pieces)
                case Drew():
                    hands[event.seat].add(event.piece)
                case Played() | Discarded():
                    hands[event.seat].remove(event.piece)
                case Gave():
                    hands[event.seat].remove(event.piece)
                    hands[event.receiver].add(event.piece)
                case HandLeft():
                    left[event.seat] = set(event.pieces)
        assert hands == left == {seat: set(game.hand_of(seat)) for seat in range(4)}
        assert sum(isinstance(event, TurnStarted) for event in game.events) == game.turns


def test_every_character_in_a_house_was_placed_there_by_an_event():
    for seed in range(20):
        game = deal(bundled_rules("bad-neighbors"), seed=seed, variants=["big-bad"])
        game.play()
        owners = {piece: event.seat for event in game.events if isinstance(event, LaidFaceUp) for piece in event.pieces}
        for seat, house in enumerate(game.houses):
            assert all(owners[member.piece] == seat for member in house.characters)
