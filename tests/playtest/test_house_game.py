"""One position for each rule, action and variant of Bad Neighbors."""

from collections import Counter

import pytest
from positions import arm, bundled_rules, bury, deal, house_game, lodge, pieces, word_for

from cardgen.playtest.engines.events import Drew, Played
from cardgen.playtest.engines.house_defence.bots import RandomHouseBot
from cardgen.playtest.engines.house_defence.table import Move


def play(game, word, at=None, member=None):
    """Give the active seat its turn, in which it makes the first legal move with this card, or of this kind."""
    bot = game.bots[game.seat]

    def choose(moves):
        del bot.move
        named = [
            move for move in moves if word == move.kind or (move.piece >= 0 and word == word_for(game, move.piece))
        ]
        return next(move for move in named if at in (None, move.seat) and member in (None, move.member))

    bot.move = choose
    game.step()
    return game


def living(game):
    return [len(house.living) for house in game.houses]


def words(game, cards):
    return [word_for(game, piece) for piece in cards]


def armed(game, seat):
    return sorted(game.suit_of[weapon] for one in game.houses[seat].characters for weapon in one.weapons)


def lodgers(game):
    return [len(house.lodgers) for house in game.houses]


def kinds(game, seat=0):
    return {move.kind for move in game.moves(seat)}


def test_the_deal_and_wade_starts():
    holders = set()
    for seed in range(30):
        game = deal(bundled_rules("bad-neighbors"), 3, seed)
        assert [(len(house.living), len(house.hand)) for house in game.houses] == [(4, 4)] * 3
        wade = [seat for seat in range(3) for one in game.houses[seat].living if game.rules.names[one.piece] == "Wade"]
        assert game.starter == (wade[0] if wade else 0)
        holders.add(tuple(wade))
    assert holders == {(), (0,), (1,), (2,)}


def pit_fiend_against(hand):
    """The published examples: the defending house has Lance and Thor."""
    game, names = house_game("", ""), bundled_rules("bad-neighbors").names
    game.houses[0].hand, game.houses[1].hand = [names.index("Pit Fiend")], [names.index(hand)]
    game.pile = [piece for piece in game.pile if names[piece] not in ("Pit Fiend", hand)]
    for member, name in zip(game.houses[1].living, ("Lance", "Thor"), strict=False):
        member.piece = names.index(name)
    game.bots[1].victim = lambda members: members[1]
    return play(game, "demonic"), names


def test_pit_fiend_against_holy_water():
    game, names = pit_fiend_against("Holy Water")
    lance = game.houses[1].living[0]
    assert (names[lance.piece], names[lance.weapons[0]], living(game)) == ("Lance", "Holy Water", [4, 4])
    assert [names[piece] for piece in game.discards] == ["Pit Fiend"]
    assert [len(house.hand) for house in game.houses] == [4, 0]


def test_pit_fiend_against_no_anti_demon_weapon():
    game, names = pit_fiend_against("Machete")
    assert [names[piece] for piece in game.houses[1].graves + game.discards] == ["Thor", "Pit Fiend"]


def test_one_weapon_protects_the_whole_house_and_a_second_of_the_suit_may_be_equipped():
    game = house_game("alien", "anti-alien")
    arm(game, 1, "anti-alien")
    game.bots[1].defence = lambda moves, is_armed: moves[1]
    assert (living(play(game, "alien")), armed(game, 1)) == ([4, 4], ["alien", "alien"])


def test_a_member_drops_a_weapon_to_take_the_new_one_and_the_dead_lose_theirs():
    game = house_game("alien vampire", "anti-alien")
    bury(game, 1, 2)
    arm(game, 1, "anti-zombie anti-demonic")
    assert (armed(play(game, "alien"), 1), words(game, game.discards)) == (
        ["alien", "demonic"],
        ["anti-zombie", "alien"],
    )
    game.seat = 0
    assert words(game, play(game, "vampire").discards[2:]) == ["anti-alien", "vampire"]


def test_a_turn_is_an_attack_on_another_house_an_action_or_a_discard():
    game = house_game("zombie anti-zombie prevent-death redirect revive", "", "")
    assert [(move.kind, move.seat) for move in game.moves(0)] == [("attack", 1), ("attack", 2)]
    game.bots[0].discards = lambda: game.houses[0].hand[:3]
    assert (len(play(game, "discard").discards), len(game.houses[0].hand)) == (3, 4)


def test_the_random_bot_counts_each_set_of_discards_as_a_move():
    game = house_game("zombie alien", "")
    bot, moves = RandomHouseBot(game, 0), [*game.moves(0), Move("discard")]
    chosen = Counter(
        frozenset(bot.discards()) if (move := bot.move(moves)).kind == "discard" else move for _ in range(5000)
    )
    assert len(chosen) == 5
    assert all(900 < times < 1100 for times in chosen.values())


def test_the_discards_are_shuffled_as_the_last_card_is_drawn_and_then_draws_run_short():
    game = play(house_game("alien zombie zombie zombie", "", pile="vampire"), "alien")
    assert (words(game, game.pile), game.discards) == (["alien"], [])
    assert words(game, play(game, "nothing").houses[1].hand) == ["alien"]


def test_a_dead_house_discards_everything_and_is_skipped_and_the_last_one_wins():
    game = house_game("alien alien", "zombie anti-zombie", "")
    bury(game, 1, 3)
    bury(game, 2, 3)
    assert (play(game, "alien", at=1).seat, game.houses[1].hand, len(game.discards)) == (2, [], 3)
    game.seat = 0
    assert (play(game, "alien").winner, game.ending) == (0, "the last house standing")


def test_all_four_suits_win_even_on_defence():
    game = house_game("alien", "anti-alien")
    arm(game, 1, "anti-zombie anti-vampire anti-demonic")
    assert (play(game, "alien").winner, game.ending) == (1, "armed against every suit")


def test_fate_kills_any_one_character_armed_or_your_own():
    game = house_game("kill", "")
    arm(game, 1, "anti-zombie")
    assert Counter(move.seat for move in game.moves(0)) == {0: 4, 1: 4}
    assert (living(play(game, "kill", at=1)), words(game, game.discards)) == ([4, 3], ["anti-zombie", "kill"])


@pytest.mark.parametrize("threat", ["kill", "vampire"])
def test_lucky_break_prevents_a_death(threat):
    game = play(house_game(threat, "prevent-death"), threat, at=1)
    assert (living(game), words(game, game.discards)) == ([4, 4], ["prevent-death", threat])


def test_homewrecker_takes_a_member_with_its_weapon_and_can_empty_a_house():
    game = house_game("take-member", "", "")
    bury(game, 1, 3)
    arm(game, 1, "anti-alien")
    assert (living(play(game, "take-member", at=1)), armed(game, 0), game.standing) == ([5, 0, 4], ["alien"], [0, 2])


def test_a_player_whose_last_member_is_taken_discards_their_hand_and_can_lose_the_game():
    game = house_game("take-member", "alien")
    bury(game, 1, 3)
    assert (play(game, "take-member").winner, game.ending) == (0, "the last house standing")
    assert words(game, game.discards) == ["take-member", "alien"]


@pytest.mark.parametrize("action", ["kill", "take-member", "raise-dead", "revive", "join"])
def test_a_played_action_is_discarded_unless_it_joins_the_house(action):
    game = house_game(action, "")
    bury(game, 0, 1)
    assert words(game, play(game, action).discards) == ([] if action == "join" else [action])


def test_a_hand_of_weapons_can_only_be_discarded():
    game = house_game("anti-zombie anti-vampire anti-alien anti-demonic", "")
    assert (game.moves(0), game.choose_move(0).kind) == ([], "discard")


def test_end_times_wipes_out_two_living_with_two_dead():
    game = house_game("raise-dead", "")
    bury(game, 1, 2)
    assert (living(play(game, "raise-dead")), game.winner) == ([4, 0], 0)


def test_end_times_in_every_house():
    game = house_game("raise-dead", "", "anti-zombie", "prevent-death", "anti-zombie")
    for seat, dead in enumerate([1, 2, 2, 2]):
        bury(game, seat, dead)
    arm(game, 1, "anti-zombie")
    assert living(play(game, "raise-dead")) == [2, 2, 2, 1, 4]
    assert ([len(house.graves) for house in game.houses], len(game.gone)) == ([1, 0, 0, 1, 0], 7)
    assert (armed(game, 2), armed(game, 4)) == (["zombie"], [])


def test_nobody_wins_if_the_last_houses_die_together():
    game = house_game("raise-dead", "")
    bury(game, 0, 2)
    bury(game, 1, 3)
    assert (play(game, "raise-dead").winner, game.ending) == (None, "the last houses died together")


def test_pet_cemetery():
    game = house_game("revive", "")
    bury(game, 0, 1)
    assert (living(play(game, "revive")), game.houses[0].graves) == ([4, 4], [])


@pytest.mark.parametrize(("hands", "left"), [(["alien", "redirect", ""], [4, 4, 3]), (["alien", "redirect"], [3, 4])])
def test_bad_sense_of_direction_sends_the_monster_left(hands, left):
    assert living(play(house_game(*hands), "alien", at=1)) == left


def test_a_bystander_may_play_bad_sense_of_direction_and_it_skips_dead_houses():
    game = house_game("alien", "", "", "", "redirect")
    bury(game, 2, 4)
    game.check_ending(0)
    game.bots[4].redirects = lambda monster, target: True
    assert living(play(game, "alien", at=1)) == [4, 4, 0, 3, 4]


def test_lin_joins_holds_a_weapon_and_is_discarded_rather_than_buried():
    game = play(house_game("join", "kill"), "join")
    lin = game.houses[0].living[4]
    lin.weapons = pieces(game, "anti-alien")
    play(game, "kill", member=lin)
    assert (game.houses[0].graves, words(game, game.discards)) == ([], ["anti-alien", "join", "kill"])


def test_dogpile_replaces_a_used_card_at_once_and_discards_for_a_lost_member():
    game = house_game("alien vampire", "anti-alien zombie zombie zombie", variants=["dogpile"], pile="demonic " * 5)
    bury(game, 0, 2)
    assert [len(house.hand) for house in play(game, "alien").houses] == [2, 4]
    game.seat = 0
    assert [len(house.hand) for house in play(game, "vampire").houses] == [2, 3]


def test_survivalist_equips_as_a_turn():
    assert kinds(house_game("anti-alien", "")) == set()
    game = house_game("anti-alien", "", variants=["survivalist"])
    arm(game, 0, "anti-zombie anti-vampire anti-demonic")
    assert play(game, "equip", member=game.houses[0].living[3]).winner == 0


def test_improviser_spends_an_equipped_weapon_for_good_but_never_one_from_hand():
    game = house_game("alien alien", "anti-vampire", variants=["improviser"])
    arm(game, 1, "anti-zombie")
    assert (living(play(game, "alien")), words(game, game.gone), armed(game, 1)) == ([4, 4], ["anti-zombie"], [])
    game.seat = 0
    assert living(play(game, "alien")) == [4, 3]


def survivor(*hands):
    game = house_game(*hands, variants=["last-man-on-earth"])
    bury(game, 1, 3)
    game.houses[1].living[0].weapons = pieces(game, "anti-zombie anti-vampire")
    return game


def test_the_last_man_holds_three_weapons_and_no_more():
    game = play(survivor("alien demonic", "anti-alien anti-demonic"), "alien")
    assert armed(game, 1) == ["alien", "vampire", "zombie"]
    game.seat = 0
    assert (len(armed(play(game, "demonic"), 1)), game.ending) == (3, "")


def test_the_last_man_drops_the_extras_when_his_house_grows_and_all_when_he_is_taken():
    game = survivor("", "revive")
    game.seat = 1
    assert len(armed(play(game, "revive"), 1)) == 1
    game = play(survivor("take-member", "", ""), "take-member", at=1)
    assert (armed(game, 0), words(game, game.discards)) == ([], ["anti-zombie", "anti-vampire", "take-member"])


def test_scrounge_takes_the_top_weapon_unless_a_monster_covers_it():
    game = house_game("", "", variants=["scrounge"])
    game.discards = pieces(game, "anti-demonic zombie anti-alien anti-vampire kill")
    assert word_for(game, play(game, "salvage").houses[0].hand[0]) == "anti-vampire"
    assert word_for(game, play(game, "salvage").houses[1].hand[0]) == "anti-alien"
    assert "salvage" not in kinds(game)


def test_muscle_joins_between_turns_and_costs_no_turn():
    assert living(play(house_game("", "", "join", variants=["muscle"], pile="zombie " * 5), "nothing")) == [4, 4, 5]
    assert living(play(house_game("join alien", "", variants=["muscle"], pile="zombie " * 5), "join")) == [5, 3]


@pytest.mark.parametrize("threat", ["kill", "vampire"])
def test_muscle_dies_in_someones_place(threat):
    game = play(house_game(f"{threat} alien alien alien alien", "join", variants=["muscle"]), threat, at=1)
    assert (living(game), game.houses[1].graves, words(game, game.discards)) == ([4, 4], [], ["join", threat])


def hungry(*hands):
    return house_game(*hands, variants=["hungry"], pile="vampire " * 4 + "demonic " * 5)


def test_a_hungry_zombie_stays_and_attacks_after_each_of_the_victims_turns_until_defeated():
    game = play(hungry("zombie alien alien alien alien", ""), "zombie")
    assert (living(game), lodgers(game), game.discards) == ([4, 3], [0, 1], [])
    assert living(play(game, "nothing")) == [4, 2]
    game.seat, game.houses[1].hand = 1, pieces(game, "anti-zombie anti-alien")
    game.bots[1].discards = lambda: game.houses[1].hand[1:]
    assert (living(play(game, "discard")), lodgers(game), words(game, game.discards[-1:])) == (
        [4, 2],
        [0, 0],
        ["zombie"],
    )


def test_a_hungry_zombie_moves_clockwise_from_a_wiped_house_and_waits_for_that_players_turn():
    game = hungry("", "", "")
    bury(game, 0, 3)
    lodge(game, 0)
    assert (living(play(game, "nothing")), lodgers(game)) == ([0, 4, 4], [0, 1, 0])
    assert living(play(game, "nothing")) == [0, 3, 4]


def test_a_zombie_that_arrives_in_your_own_turn_waits_for_your_next():
    game = play(hungry("zombie", "redirect"), "zombie")
    assert (living(game), lodgers(game)) == ([3, 4], [1, 0])


@pytest.mark.parametrize(("monster", "left", "staying"), [("alien", 4, 0), ("zombie", 3, 2)])
def test_a_hungry_zombie_may_be_given_up_to_another_kind_of_monster(monster, left, staying):
    game = hungry(monster, "")
    lodge(game, 1)
    assert (living(play(game, monster))[1], lodgers(game)[1], len(game.discards)) == (left, staying, 2 - staying)


def test_an_armed_zombie_protects_the_house_but_wins_nothing():
    game = hungry("alien alien", "anti-alien")
    zombie = lodge(game, 1)
    arm(game, 1, "anti-zombie anti-vampire anti-demonic")
    game.bots[1].defence = lambda moves, is_armed: next(m for m in moves if m.kind == "equip" and m.member is zombie)
    play(game, "alien").seat = 0
    assert (living(play(game, "alien")), len(zombie.weapons), game.ending) == ([4, 4], 1, "")


@pytest.mark.parametrize(("action", "staying"), [("kill", [0, 0]), ("take-member", [1, 0])])
def test_fate_and_homewrecker_hit_a_hungry_zombie(action, staying):
    game = hungry(action, "")
    assert (lodgers(play(game, action, member=lodge(game, 1))), living(game)) == (staying, [4, 4])


def test_a_zombie_does_not_keep_a_house_alive():
    game = hungry("kill", "")
    bury(game, 1, 3)
    lodge(game, 1)
    assert (play(game, "kill", at=1).winner, lodgers(game)) == (0, [0, 0])


def test_end_times_gives_a_hungry_zombie_an_extra_attack():
    game = hungry("raise-dead", "")
    bury(game, 1, 1)
    lodge(game, 1)
    assert (living(play(game, "raise-dead")), lodgers(game)) == ([4, 1], [0, 1])


@pytest.mark.parametrize(("variant", "monster"), [("hungry", "zombie"), ("uber", "vampire")])
def test_lucky_break_ends_a_run(variant, monster):
    game = play(house_game(monster, "prevent-death", variants=[variant]), monster)
    assert (living(game), lodgers(game), words(game, game.discards)) == ([4, 4], [0, 0], ["prevent-death", monster])


def test_an_uber_vampire_goes_counterclockwise_through_the_attacker_until_defeated():
    game = house_game("vampire", "", "anti-vampire", "", variants=["uber"])
    assert living(play(game, "vampire", at=1)) == [3, 3, 4, 3]


def test_an_uber_run_stops_at_the_hop_that_leaves_a_winner():
    game = play(house_game("vampire", "", "", variants=["uber"]), "vampire", at=1)
    assert (living(game), game.winner) == ([0, 0, 1], 2)


def test_an_invasion_attacks_every_house_at_once():
    assert living(play(house_game("alien", "anti-alien", "", variants=["invasion"]), "alien")) == [3, 4, 3]
    game = house_game("alien", "", variants=["invasion"])
    bury(game, 0, 3)
    bury(game, 1, 3)
    assert (play(game, "alien").winner, living(game)) == (None, [0, 0])


def test_of_simultaneous_winners_the_first_clockwise_from_the_active_player_wins():
    game = house_game("anti-alien", "alien", "anti-alien", variants=["invasion"])
    game.seat = 1
    for seat in (0, 2):
        arm(game, seat, "anti-zombie anti-vampire anti-demonic")
    assert play(game, "alien").winner == 2


def test_a_hellmouth_demon_costs_no_turn_and_comes_once_a_player_between_turns():
    assert living(play(house_game("demonic alien", "", variants=["hellmouth"], pile="zombie " * 5), "demonic")) == [
        4,
        2,
    ]
    game = play(house_game("", "demonic demonic", variants=["hellmouth"], pile="zombie " * 5), "nothing")
    assert (living(game), words(game, game.houses[1].hand), game.seat) == ([3, 4], ["demonic"], 1)


def test_a_hellmouth_demon_never_interrupts_another_players_turn():
    game = play(house_game("alien", "demonic", variants=["hellmouth"], pile="zombie " * 5), "alien")
    told = [(type(event), word_for(game, event.piece)) for event in game.events if isinstance(event, Played | Drew)]
    assert told == [(Played, "alien"), *[(Drew, "zombie")] * 4, (Played, "demonic")]


def test_extended_family_trades_lin_for_a_member_who_is_buried_as_usual():
    game = play(house_game("join", "kill", variants=["extended-family"]), "join")
    assert (words(game, game.discards), len(game.unused)) == (["join"], 15)
    assert words(game, play(game, "kill", member=game.houses[0].living[4]).houses[0].graves) == ["residents"]
    game = play(house_game("join", *[""] * 5, variants=["extended-family"]), "join")
    assert (word_for(game, game.houses[0].living[4].piece), game.discards) == ("join", [])


def test_big_bad_is_the_ten_variants_before_it():
    variants = bundled_rules("bad-neighbors").variants
    assert len(variants) == 12
    assert variants["big-bad"] == sum(list(variants.values())[:10], ())
