import pytest

from cardgen.targets.thegamecrafter.audience import read_age, read_minutes

AGES = {
    0: ["All ages", "everyone", "0+"],
    8: [
        "8",
        "8+",
        "8 +",
        "+8",
        "8-12",
        "8–99",
        "8 to 108",
        "Ages 8 and up",
        "ab 8 Jahren",
        "８歳以上",
        "8+ (6 with help)",
    ],
    18: ["18+", "Adults only"],
    None: ["", "teens", "-3", "under 12", "12-8", "2024", "8.5", "18 months", "1, 2 or 3"],
}
MINUTES = {
    20: ["20", "20 min", "20mins.", "~20", "about 20 minutes", "20'", "20′", "10-30", "10 to 30 Minuten", "20分"],
    29: ["<30", "under 30", "less than half an hour"],
    30: ["half an hour", "½ hour", "0,5 h", "20–40 minutes", "20 à 40 min", "30 (45 with six)"],
    45: ["30 min - 1 hour", "30-1 hour", "30 or 60", "between 30 and 60 minutes"],
    60: ["an hour", "1 hr", "60"],
    90: ["1-2 hours", "1h30", "1 h 30 min", "1:30", "1.5 hours", "1½ hours", "1 hour and 30 minutes"],
    121: ["120+", "over 2 hours"],
    None: ["", "quick", "0", "-5", "45-30", "3 days", "20 rounds", "10-20-30", "99999", "9" * 400],
}


@pytest.mark.parametrize("age", AGES)
def test_ages_as_designers_write_them(age):
    assert {text: read_age(text) for text in AGES[age]} == dict.fromkeys(AGES[age], age)


@pytest.mark.parametrize("minutes", MINUTES)
def test_times_as_designers_write_them(minutes):
    assert {text: read_minutes(text) for text in MINUTES[minutes]} == dict.fromkeys(MINUTES[minutes], minutes)


@pytest.mark.parametrize("text", ["15 per player", "10-20 min/player"])
def test_a_time_for_each_player(text):
    assert read_minutes(text, players=4) == 60
