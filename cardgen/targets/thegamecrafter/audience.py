"""Read who a game is for and how long it takes from the deck's `players`, `ages` and `minutes`.

These keys are free text, because they are also printed on the box. The numbers in them carry the meaning, so
"8+", "8 and up" and "ab 8 Jahren" are all read alike.
"""

import re
import unicodedata
from collections.abc import Iterator
from statistics import mean

from cardgen.deck import Record
from cardgen.diagnostics import Diagnostic, error

OLDEST, LONGEST = 99, 24 * 60
AGE_WORDS = {r"(for )?(all|any|everyone|all ages|any age)": 0, r"(for )?(adults?|grown-?ups)( only)?": 18}
TIME_WORDS = {r"\b(half an|half|1/2 an|1/2)[ -]hour": "30 min", r"\b(an|one) hour": "1 hour", r"\btwo hours": "2 hours"}
UNITS = {
    r"h|hrs?|hours?|heures?|horas?|or[ae]|std|stunden?|uur|timm?[ae]r?|godz\w*|ч|час\w*|時間|小时|小時|시간": 60,
    r"m|mn|min\w*|мин\w*|分\w*|분|'": 1,
    r"s|sec\w*|sek\w*|seg\w*": 1 / 60,
}
"""Minutes in each unit of time."""
RANGE_WORDS = "to|or|bis|à|a|tot|till|do|до"
EACH_PLAYER = r"(per|a|each|pro|par|por|/) ?(player|person|spieler|joueur|jugador)"
AMOUNT = re.compile(r"(\d+(?:[.,]\d+)?) ?([^\W\d]+|')?")


def audience_fields(settings: Record) -> dict[str, int]:
    """Give the game's fields as numbers. The upload turns the age and the time into the site's own choices."""
    fields = {}
    if players := read_players(settings.get("players", "")):
        fields["min_players"], fields["max_players"] = players
    if (age := read_age(settings.get("ages", ""))) is not None:
        fields["min_age"] = age
    if (minutes := read_minutes(settings.get("minutes", ""), mean(players) if players else 1)) is not None:
        fields["play_time"] = minutes
    return fields


def check_audience(settings: Record) -> Iterator[Diagnostic]:
    if "ages" in settings and read_age(settings["ages"]) is None:
        message = f"'{settings['ages']}' is not an age that The Game Crafter can rate the game with."
        hint = "Write the youngest age in years, such as `ages: 8+` or `ages: 8-12`."
        yield error("bad-ages", message, settings.place_of("ages"), hint=hint)
    if "minutes" in settings and read_minutes(settings["minutes"]) is None:
        message = f"'{settings['minutes']}' is not a playing time that The Game Crafter can list."
        hint = "Write how long a game takes, such as `minutes: 20` or `minutes: 30-45`."
        yield error("bad-minutes", message, settings.place_of("minutes"), hint=hint)


def read_players(text: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"([1-9][0-9]?)(?: ?(?:-|to) ?([1-9][0-9]?))?(?: players?)?", _normalised(text))
    return (int(found[1]), int(found[2] or found[1])) if found else None


def read_age(text: str) -> int | None:
    """Give the youngest age in years, or None if the text does not say it."""
    text = _normalised(text)
    for words, age in AGE_WORDS.items():
        if re.fullmatch(words, text):
            return age
    text = re.sub(r"\(.*?\)", "", text)  # a remark, as in "10+ (8 with help)"
    if re.search(r"^(-|<|under|below|up to)|and under|month|\d[.,]\d", text):
        return None
    ages = [int(number) for number in re.findall(r"\d{1,9}", text)]
    return ages[0] if len(ages) in (1, 2) and ages == sorted(ages) and ages[0] <= OLDEST else None


def read_minutes(text: str, players: float = 1) -> int | None:
    """Give the minutes that a typical game takes, which is the middle of a range, or None if the text does not say."""
    text, each_player = re.subn(EACH_PLAYER, "", _normalised(text))
    for words, amount in TIME_WORDS.items():
        text = re.sub(words, amount, text)
    text = re.sub(r"\(.*?\)", "", text)
    text = re.sub(r"between (.*?) and ", r"\1-", text)
    text = re.sub(r"(\d+):(\d\d)( ?h\w*)?", r"\1 h \2 min", text)
    ends = _durations(text)
    if text.startswith("-") or len(ends) not in (1, 2) or ends != sorted(ends) or not 0 < ends[-1] <= LONGEST:
        return None
    minutes = round(mean(ends) * (players if each_player else 1))
    # The site's ranges meet at round numbers, so "under 30" and "120+" must fall on the right side of them.
    if len(ends) == 1 and re.search(r"<|under|less than|up to", text):
        minutes -= 1
    elif len(ends) == 1 and re.search(r">|\+|over|more", text):
        minutes += 1
    return max(minutes, 1)


def _durations(text: str) -> list[float]:
    """Give the minutes at each end of a range such as "45 min - 1 h 30", or nothing if a unit is unknown."""
    ends: list[float] = []
    unit: float = 1
    # From the right, because the first number of "1-2 hours" takes the unit of the second.
    for end in reversed(re.split(rf"-|~|(?<![^\W\d])(?:{RANGE_WORDS})(?![^\W\d])", text)):
        amounts = [(float(number.replace(",", ".")), _unit(word)) for number, word in AMOUNT.findall(end)]
        match amounts:
            case []:
                continue
            case [(number, None)] if ends and number * unit > ends[0]:
                ends.insert(0, number)  # "45-1 hour"
            case [(number, own_unit)] if own_unit != 0:
                unit = own_unit or unit
                ends.insert(0, number * unit)
            case [(hours, 60), (minutes, 1 | None)]:
                unit = 60
                ends.insert(0, hours * 60 + minutes)
            case _:
                return []
    return ends


def _unit(word: str) -> float | None:
    """Give the minutes in the unit that a word names: None if there is no word, and 0 if it is not a unit."""
    if not word or word in ("ish", "approx"):
        return None
    return next((minutes for names, minutes in UNITS.items() if re.fullmatch(names, word)), 0)


def _normalised(text: str) -> str:
    text = re.sub(r"(\d*) ?½", lambda half: f"{half[1] or 0}.5", text)
    text = unicodedata.normalize("NFKC", text).casefold()
    text = re.sub("[\u2010-\u2015\u2212\u301c]", "-", text).replace("\u2019", "'")
    return " ".join(text.split())
