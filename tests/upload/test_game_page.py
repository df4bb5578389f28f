"""What the game's page says, and who may see it."""

import pytest
from boxed import boxed_game

from cardgen.upload import upload


def warned(more):
    return [(found.code, found.message) for found in upload(boxed_game(more=more)).diagnostics]


def test_a_new_game_is_private_from_its_first_request(fake):
    assert warned("ages: 12+") == []
    _, kind, fields = fake.writes()[0]
    assert (kind, fields["private_viewing"], fields["private_sales"]) == ("game", "1", "1")


@pytest.mark.parametrize(
    ("ages", "minutes", "rating", "time"),
    [
        ("8+", "20", "8+", "<30"),
        ("all ages", "30", "8+", "30-60"),
        ("10-14", "45-90", "12+", "60-90"),
        ("18", "2 hours", "18+", "90-120"),
        ("21+", "120+", "18+", ">120"),
    ],
)
def test_the_age_and_the_time_become_the_sites_own_choices(fake, ages, minutes, rating, time):
    upload(boxed_game(more=f"ages: {ages}\nminutes: {minutes}"))
    (game,) = fake.all("game")
    assert (game["min_age"], game["play_time"]) == (rating, time)
    assert upload("game.yaml", dry_run=True).changes == upload("game.yaml").changes == []


def test_a_game_rated_for_adults_is_told_of_until_the_deck_gives_an_age(fake):
    no_age = ("age-rating", "The game is rated 18+ on The Game Crafter, because the deck gives no age.")
    assert warned("") == warned("") == [no_age]
    rounded = ("age-rating", "The game is rated 18+ on The Game Crafter, and the deck says 16+.")
    assert warned("ages: 16+") == warned("ages: 16+") == [rounded]
    assert warned("ages: 18+") == []


def test_another_rounded_age_is_told_of_when_it_is_sent(fake):
    assert warned("ages: 10+") == [("age-rating", "The game is rated 12+ on The Game Crafter, and the deck says 10+.")]
    assert warned("ages: 10+") == []


def test_an_age_chosen_on_the_site_stays(fake):
    warned("")
    fake.all("game")[0]["min_age"] = "14+"
    assert warned("") == [] and fake.all("game")[0]["min_age"] == "14+"


def test_a_site_that_lists_no_times_still_gets_the_game(fake):
    del fake.options["play_time"]
    assert warned("ages: 8+\nminutes: 20") == [
        ("upload-unconfirmed", "The Game Crafter did not take the deck's `minutes`.")
    ]


@pytest.mark.parametrize(
    ("state", "can"),
    [
        ({"private_viewing": 0, "private_sales": 0}, "see and buy"),
        ({"private_sales": "0"}, "buy"),
        ({"private_viewing": 0, "private_sales": 0, "public": 1}, None),
    ],
)
def test_an_unpublished_game_that_is_open_is_told_of_once_and_left_so(fake, state, can):
    warned("ages: 8+")
    (game,) = fake.all("game")
    game |= state
    notice = ("game-open", f"The game 'Game' is not published, but anyone with its address can {can} it.")
    assert warned("ages: 8+") == ([notice] if can else [])
    assert warned("ages: 12+") == [] and state.items() <= game.items()
