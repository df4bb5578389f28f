"""Learn to play by trying options, and leaning toward those that were followed by a win.

This is the REINFORCE policy gradient, with a softmax over linear scores and AdaGrad's step sizes. It compares an option
only with the others of the same decision, so a card that only winners can afford gains nothing by that.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

from cardgen.playtest.own.cards import PlayingCard
from cardgen.playtest.own.features import Describer

Weights = dict[Hashable, float]
STEP = 0.4
CAUTION = 1.0
"""Keeps a feature that has seldom been seen from taking a full step on luck alone."""
EXPLORING = 0.1
"""The share of choices made at random. They keep it learning, and let the report see what every card can do."""
LARGEST_SCORE = 50.0
MOST_REMEMBERED = 50_000


class Rating:
    """What the learner thinks of one option in one situation."""

    __slots__ = ("appeal", "credit", "features", "lesson")

    def __init__(self, features: list[tuple[int, float]]) -> None:
        self.features = features
        self.appeal = self.credit = 0.0
        self.lesson = -1
        """The lesson for which `appeal` was worked out."""


class Learner:
    """Rates options. It is given the options and the seat's facts, and has no way to reach the game."""

    def __init__(self, cards: Sequence[PlayingCard], weights: Weights) -> None:
        self.describer = Describer(cards)
        self.numbers = {name: number for number, name in enumerate(weights)}
        self.weights = list(weights.values())
        self.squares: dict[int, float] = defaultdict(lambda: CAUTION)
        self.ratings: dict[Hashable, dict[Hashable, Rating]] = defaultdict(dict)
        self.remembered = self.lesson = 0
        self.credited: list[Rating] = []

    def learnt(self) -> Weights:
        return {name: weight for name, weight in zip(self.numbers, self.weights, strict=True) if weight}

    def rate(self, options: list[Any], knowing: Any) -> list[Rating]:
        if self.remembered > MOST_REMEMBERED:
            self.ratings.clear()
            self.remembered = 0
        key = self.describer.key
        facts: Any = key(knowing)
        if type(facts) is not tuple:
            facts = (facts,)
        known, ratings = self.ratings[facts], []
        for option in map(key, options):
            rating = known.get(option)
            if rating is None:
                rating = known[option] = self.new_rating(option, facts)
            if rating.lesson != self.lesson:
                score = 0.0
                for number, size in rating.features:
                    score += self.weights[number] * size
                rating.appeal = math.exp(max(-LARGEST_SCORE, min(LARGEST_SCORE, score)))
                rating.lesson = self.lesson
            ratings.append(rating)
        return ratings

    def new_rating(self, option: Hashable, facts: tuple[Hashable, ...]) -> Rating:
        numbers = self.numbers
        features = self.describer.features(option, facts)
        rating = Rating([(numbers.setdefault(name, len(numbers)), size) for name, size in features])
        self.weights += [0.0] * (len(numbers) - len(self.weights))
        self.remembered += 1
        return rating

    def credit(self, ratings: list[Rating], chosen: int, lead: float) -> None:
        """Note that a choice was followed by a result that was `lead` better than usual for its seat."""
        total = sum([rating.appeal for rating in ratings])
        for rating in ratings:
            rating.credit -= lead * rating.appeal / total
        ratings[chosen].credit += lead
        self.credited += ratings

    def finish_lesson(self) -> None:
        """Move the weights by the credit given since the last lesson."""
        slopes: dict[int, float] = defaultdict(float)
        for rating in self.credited:
            if rating.credit:
                for number, size in rating.features:
                    slopes[number] += rating.credit * size
                rating.credit = 0.0
        for number, slope in slopes.items():
            self.squares[number] += slope * slope
            self.weights[number] += STEP * slope / math.sqrt(self.squares[number])
        self.credited.clear()
        self.lesson += 1


def chances_of(ratings: list[Rating]) -> list[float]:
    scale = (1 - EXPLORING) / sum([rating.appeal for rating in ratings])
    floor = EXPLORING / len(ratings)
    return [rating.appeal * scale + floor for rating in ratings]
