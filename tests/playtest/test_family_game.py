"""One position for each rule of Neighborz and Stereotypes."""

import pytest
from drafts import Draft
from positions import bundled_rules, deal, family_game, rules_in, rules_used

from cardgen.playtest.engines.events import TurnStarted
from cardgen.playtest.engines.family_trees.rules import pieces_in

STUCK = "gloom-baby-son gloom-baby-daughter"
"""A hand that can't be played and is not on its last card."""
IDLE = "hustle-baby-son hustle-baby-daughter"
IDLE_TOO = "decibel-baby-son decibel-baby-daughter"


def stereotypes(*hands, **more):
    return family_game("stereotypes", *hands, **more)


def ids(game, pieces):
    return {game.rules.ids[piece] for piece in pieces_in(pieces)}


def whole(family, but=""):
    rules = bundled_rules("stereotypes")
    members = [rules.ids[piece] for piece, own in enumerate(rules.family_of) if own and own.id == family]
    return " ".join(card for card in members if card not in [f"{family}-{one}" for one in but.split()])


def after(game, steps=1):
    for _ in range(steps):
        game.step()
    return game


def sizes(game):
    return [hand.bit_count() for hand in game.hands]


def turns(game):
    return [event.seat for event in game.events if isinstance(event, TurnStarted)]


def row(game):
    return [family.id for family in game.row]


@pytest.mark.parametrize(("name", "in_play"), [("neighborz", 72), ("stereotypes", 101)])
def test_the_deal_is_seven_each(name, in_play):
    game = deal(bundled_rules(name), 5)
    assert (sizes(game), len(game.pile)) == ([7] * 5, in_play - 35)


def test_who_starts():
    assert {deal(bundled_rules("neighborz"), seed=seed).starter for seed in range(20)} == {0}
    shown = set()
    for seed in range(60):
        game = deal(bundled_rules("stereotypes"), seed=seed)
        holder, piece, _ = game.events[0].values
        shown.add((game.rules.ids[piece], (game.starter - holder) % 4))
    assert shown == {("freewheel-father", 0), ("sellwell-mother", 1)}


def test_a_player_who_can_play_must_and_does_not_draw():
    game = after(stereotypes(f"perk-mother {STUCK}", IDLE, pile="perk-son"))
    assert (ids(game, game.table), len(game.pile)) == ({"perk-mother"}, 1)


@pytest.mark.parametrize(("drawn", "left"), [("perk-mother", 2), ("blocked-driveway", 2), ("perk-son", 3)])
def test_one_who_cannot_draws_one_and_plays_it_if_it_is_playable(drawn, left):
    game = after(stereotypes(STUCK, IDLE, pile=f"{drawn} perk-father"))
    assert (sizes(game)[0], len(game.pile)) == (left, 1)


def test_a_round_of_passes_does_not_end_the_game_and_discards_stay_out():
    game = after(stereotypes(f"wrong-address {STUCK}", IDLE), 6)
    assert (game.ending, game.turns, game.pile, sizes(game)) == ("", 6, [], [2, 2])
    assert ids(game, game.discards) == {"wrong-address"}


def test_in_neighborz_an_action_may_be_played_instead_and_in_stereotypes_only_as_a_last_resort():
    game = family_game("neighborz", "johnson-mother nap-time", "baker-son")
    assert ids(game, game.legal(0)) == {"johnson-mother", "nap-time"}
    game = stereotypes("perk-mother block-party", "perk-son wrong-address")
    assert [ids(game, game.legal(seat)) for seat in (0, 1)] == [{"perk-mother"}, {"wrong-address"}]


def test_an_empty_hand_wins_before_the_last_cards_effect():
    game = after(stereotypes("wrong-address", IDLE, pile="perk-son"))
    assert (game.winner, sizes(game), rules_used(game)) == (0, [0, 2], [])


@pytest.mark.parametrize(
    ("action", "hands", "order"),
    [
        ("unplanned-pregnancy", [2, 4, 2], [0]),
        ("birthday-party", [2, 3, 3], [0]),
        ("nap-time", [2, 2, 2], [0]),
        ("play-date", [3, 2, 2], [0, 0]),
    ],
)
def test_neighborz_actions(action, hands, order):
    idle = [f"{family}-son {family}-daughter" for family in ("johnson", "baker", "fisher")]
    game = after(family_game("neighborz", f"{action} {idle[0]}", *idle[1:], pile="walker-son walker-daughter"))
    assert (sizes(game), turns(game), game.to_miss) == (hands, order, [0, action == "nap-time", 0])


def test_a_chosen_player_draws_and_a_gift_can_win():
    game = after(stereotypes(f"strongly-worded-note {STUCK}", IDLE, "perk-son", pile=whole("tinker")))
    assert sizes(game) == [2, 2, 4]
    game = after(stereotypes("spare-zucchini perk-son", IDLE))
    assert (game.winner, game.ending, sizes(game)) == (0, "last card given away", [0, 3])


@pytest.mark.parametrize(("forget", "cards"), [(0, 1), (1, 3)])
def test_forgetting_last_card_costs_two_when_the_next_turn_begins(forget, cards):
    game = after(stereotypes("perk-mother perk-son", IDLE, pile=whole("sellwell", "mother grandmother"), forget=forget))
    assert sizes(game)[0] == 1
    assert sizes(after(game))[0] == cards


def test_nobody_is_called_out_before_their_own_extra_turn():
    game = family_game("neighborz", "play-date johnson-mother", "baker-son", pile="walker-son", forget=1)
    assert after(game).winner == 0


@pytest.mark.parametrize(("forget", "cards"), [(0, 1), (1, 3)])
def test_last_card_is_due_after_giving_a_card_away(forget, cards):
    game = stereotypes(f"spare-zucchini {STUCK}", IDLE, pile=whole("sellwell", "mother grandmother"), forget=forget)
    assert sizes(after(game))[0] == 1
    assert sizes(after(game))[0] == cards


@pytest.mark.parametrize(("drawn", "cards"), [("johnson-mother", 3), ("johnson-baby-son", 2)])
def test_after_an_extra_turn_only_a_player_who_still_has_one_card_is_called_out(drawn, cards):
    pile = f"{drawn} walker-son walker-daughter walker-baby-son"
    game = family_game("neighborz", "play-date johnson-son", "baker-son baker-daughter", pile=pile, forget=1)
    assert sizes(after(game, 2))[0] == cards


def test_freewheel_teen_daughter_benches_a_player_and_missed_turns_add_up():
    game = stereotypes(f"freewheel-teen-daughter blocked-driveway {STUCK}", IDLE, table="freewheel-mother")
    assert turns(after(game, 8)) == [0, 0, 0, 0, 1]


def test_perk_teen_son_2_sends_away_five_cards_but_never_himself():
    game = after(
        stereotypes(f"perk-teen-son-2 {STUCK}", IDLE, table=f"perk-father perk-teen-son {whole('tinker', 'son')}")
    )
    assert (len(game.pile), game.table.bit_count()) == (5, 4)
    game = after(stereotypes(f"perk-teen-son-2 {STUCK}", IDLE, table="perk-father perk-teen-son tinker-mother"))
    assert (ids(game, game.table), len(game.pile), row(game)) == ({"perk-teen-son-2"}, 3, ["perk"])


def test_a_family_in_pieces_grows_from_any_piece_and_an_emptied_one_needs_an_adult():
    game = stereotypes(
        "perk-mother perk-son-2 perk-grandmother tinker-son tinker-father",
        IDLE,
        table="perk-teen-son-2 perk-grandfather",
    )
    assert ids(game, game.legal(0)) == {"perk-son-2", "perk-grandmother", "tinker-father"}


def test_tinker_son_sends_away_every_female_child_and_so_cannot_complete_his_family():
    others = "decibel-aunt-1 decibel-teen-cousin-1 decibel-cousin-2 perk-baby-daughter-2"
    game = after(stereotypes(f"tinker-son {STUCK}", IDLE, table=f"{whole('tinker', 'son')} {others}"))
    sent = {"tinker-teen-daughter", "tinker-daughter", "decibel-teen-cousin-1", "perk-baby-daughter-2"}
    assert ({game.rules.ids[piece] for piece in game.pile}, rules_used(game)) == (sent, ["Sprocket Tinkerton"])


@pytest.mark.parametrize(
    ("card", "table", "left"),
    [
        ("gloom-teen-son", "gloom-father perk-mother perk-father hustle-mother", ["gloom", "perk"]),
        ("gloom-teen-son", "gloom-father perk-mother", ["gloom"]),
        ("gloom-teen-son", "gloom-father", ["gloom"]),
        ("hustle-trainer", "hustle-mother perk-mother perk-father gloom-mother", ["hustle", "perk"]),
        ("hustle-trainer", "hustle-mother perk-mother", ["hustle"]),
        (
            "decibel-aunt-1",
            "gloom-mother perk-mother decibel-mother tinker-mother hustle-mother",
            ["gloom", "decibel", "hustle"],
        ),
        ("decibel-aunt-1", "decibel-mother perk-mother tinker-mother", ["decibel", "tinker"]),
    ],
)
def test_members_who_send_families_away(card, table, left):
    game = after(stereotypes(f"{card} {STUCK}", IDLE, table=table))
    assert row(game) == left
    assert {game.rules.ids[piece] for piece in game.pile} == {
        one for one in table.split() if one.split("-")[0] not in left
    }


def test_a_family_that_is_started_again_joins_the_end_of_the_row():
    game = after(stereotypes(f"gloom-teen-son {STUCK}", IDLE, table="hustle-mother perk-mother gloom-father"), 2)
    assert row(game) == ["perk", "gloom", "hustle"]


def test_the_male_ban_lasts_until_everyone_has_had_two_more_turns_missed_ones_included():
    game = stereotypes(f"sellwell-teen-daughter {STUCK}", f"tinker-father {IDLE}", IDLE_TOO, table="sellwell-mother")
    game.to_miss[2] = 2
    assert row(after(game, 7)) == ["sellwell"]
    assert row(after(game)) == ["sellwell", "tinker"]


def test_extra_turns_do_not_shorten_a_ban():
    game = after(stereotypes(f"sellwell-teen-daughter {STUCK}", f"tinker-father {IDLE}", table="sellwell-mother"))
    game.extra_turns = [1, 1, 1]
    assert row(after(game, 4)) == ["sellwell"]
    assert row(after(game)) == ["sellwell", "tinker"]


def test_while_freewheel_is_complete_started_families_go_in_any_order():
    hand = "perk-baby-son decibel-cousin-2 tinker-son tinker-mother"
    game = stereotypes(hand, IDLE, table=f"{whole('freewheel')} perk-grandmother decibel-mother")
    assert ids(game, game.legal(0)) == {"perk-baby-son", "decibel-cousin-2", "tinker-mother"}
    game.send_away(1 << game.rules.ids.index("freewheel-son"))
    assert ids(game, game.legal(0)) == {"tinker-mother"}


def test_while_perk_is_complete_two_may_be_played_and_the_last_two_need_no_call():
    game = stereotypes("tinker-mother tinker-teen-daughter", IDLE, table=whole("perk"), pile="gloom-son", forget=1)
    assert (after(game).winner, game.turns) == (0, 1)
    game = stereotypes(f"tinker-mother tinker-father {STUCK}", IDLE, table=whole("perk"))
    game.bots[0].card_or_stop = lambda legal: None
    assert sizes(after(game)) == [3, 2]


def test_under_perk_two_are_drawn_and_both_may_be_played():
    game = after(stereotypes(STUCK, IDLE, table=whole("perk"), pile="tinker-teen-daughter tinker-mother gloom-son"))
    assert (sizes(game), len(game.pile), row(game)) == ([2, 2], 1, ["perk", "tinker"])


def test_the_perk_allowance_is_fixed_when_the_turn_starts():
    game = stereotypes(f"perk-son blocked-driveway {STUCK}", IDLE, table=whole("perk", "son"))
    assert sizes(after(game))[0] == 3
    game = stereotypes(f"decibel-aunt-1 blocked-driveway {STUCK}", IDLE, table=f"{whole('perk')} decibel-mother")
    assert (sizes(after(game))[0], row(game)) == (2, ["decibel"])


def rush(*hands, table):
    """Seat 0 completes the Tinkertons."""
    game = stereotypes(f"tinker-daughter {hands[0]}", *hands[1:], table=f"{whole('tinker', 'daughter')} {table}")
    return game, lambda: game.play_card(0, game.rules.ids.index("tinker-daughter"))


def test_the_tinker_rush_takes_males_with_a_neighbour_who_open_nothing_for_one_another():
    game, start = rush(
        f"perk-father {STUCK}",
        "perk-teen-son perk-grandmother gloom-father",
        f"decibel-father {IDLE}",
        table="perk-mother decibel-mother",
    )
    start()
    assert sizes(game) == [2, 3, 2]


def test_the_first_empty_hand_in_the_rush_wins():
    game, start = rush(STUCK, "perk-father", "decibel-father", table="perk-mother decibel-mother")
    start()
    assert (game.winner, sizes(game)) == (1, [2, 0, 1])


def test_the_rush_goes_in_seat_order_from_whoever_completed_the_family():
    hands = "perk-father", f"tinker-daughter {STUCK}", "decibel-father"
    game = stereotypes(*hands, table=f"{whole('tinker', 'daughter')} perk-mother decibel-mother")
    game.play_card(1, game.rules.ids.index("tinker-daughter"))
    assert (game.winner, sizes(game)) == (2, [1, 2, 0])


def test_the_rush_needs_a_neighbour_even_under_freewheel():
    game, start = rush(STUCK, f"perk-son {IDLE}", table=f"{whole('freewheel')} perk-mother")
    start()
    assert (sizes(game), ids(game, game.legal(1))) == ([2, 3], {"perk-son"})


def test_effects_fire_in_the_rush_and_a_card_that_lost_its_place_stays_in_hand():
    game, start = rush(f"gloom-teen-son {STUCK}", f"hustle-father {IDLE}", table="gloom-father hustle-mother")
    start()
    assert (sizes(game), row(game)) == ([2, 3], ["tinker", "gloom"])


def test_a_ban_holds_in_the_rush():
    game, start = rush(STUCK, f"sellwell-teen-daughter perk-father {IDLE}", table="sellwell-mother perk-mother")
    game.play_card(1, game.rules.ids.index("sellwell-teen-daughter"))
    start()
    assert sizes(game) == [2, 3]


def test_completing_gloom_bans_hustle_for_two_rounds():
    game = stereotypes(f"gloom-son {IDLE_TOO}", f"hustle-mother {IDLE}", table=whole("gloom", "son"))
    assert row(after(game, 5)) == ["gloom"]
    assert row(after(game)) == ["gloom", "hustle"]


def test_completing_decibel_sends_away_every_other_family():
    game = after(stereotypes(f"decibel-son {STUCK}", IDLE, table=f"perk-mother gloom-mother {whole('decibel', 'son')}"))
    assert (row(game), len(game.pile)) == (["decibel"], 2)


def test_completing_sellwell_makes_the_others_draw_each_time():
    game = stereotypes(f"sellwell-son {STUCK}", IDLE, IDLE_TOO, table=whole("sellwell", "son"), pile=whole("tinker"))
    assert sizes(after(game)) == [2, 4, 4]
    game.pile, game.seat = [], 0
    game.send_away(1 << game.rules.ids.index("sellwell-son"))
    assert rules_used(after(game)) == ["sellwell completed"] * 2


def test_completing_hustle_takes_the_trainer_and_gives_another_turn_after_his_own_effect():
    assert turns(after(stereotypes(f"hustle-son {STUCK}", IDLE_TOO, table=whole("hustle", "son trainer")))) == [0]
    game = after(stereotypes(f"hustle-trainer {STUCK}", IDLE_TOO, table=whole("hustle", "trainer")))
    assert (turns(game), rules_used(game)) == ([0, 0], ["Coach Burpee", "hustle completed"])


def test_a_designer_changes_numbers_targets_and_starters_without_python(folder):
    draft = Draft("stereotypes")
    draft.families["perk"]["starters"] = ["son"]
    effects = [{"do": "draw", "who": "previous", "cards": 3}, {"do": "miss-turns", "who": "you", "turns": 1}]
    draft.card("perk-son").update(effect=effects, rule="Changed.")
    game = family_game(rules_in(draft.save()), f"perk-son perk-mother {STUCK}", IDLE, IDLE_TOO, pile=whole("tinker"))
    assert (sizes(after(game)), game.to_miss) == ([3, 2, 5], [1, 0, 0])
