"""Judge which cards and seats win more or less than their share.

A win rate among those who played a card would mislead, because winners play more cards, and dearer ones. So a card is
judged only by what chance did: whom it was dealt to or, if it is never dealt, when a bot's dice made it take the card.
Either way, each game gives each card one score, whose mean is zero if the card makes no difference. The games are
independent, so the spread of those scores gives the standard error.
"""

from collections.abc import Sequence
from statistics import NormalDist, median
from typing import Any, NamedTuple

import numpy as np

from cardgen.playtest.deals import Deals, chance_deals
from cardgen.playtest.evidence import Evidence

Z = 1.96
"""Standard errors each side of a 95% confidence interval."""
FALSE_ALARMS = 0.01
"""The most that the chance may be of accusing any card of an even deck. Likewise for the seats."""
FEWEST_GAMES = 30
"""With fewer, a score is too far from the normal distribution to judge."""


class LeadEstimate(NamedTuple):
    lead: float
    """The win rate, less a fair share."""
    error: float
    games: int


class Scores:
    """Adds up each card's score over batches of games."""

    def __init__(self, cards: int, players: int) -> None:
        self.cards, self.players = cards, players
        self.total, self.squares, self.spread, self.exposure, self.games = np.zeros((5, cards))

    def add(self, place: tuple[np.ndarray, ...], weight: np.ndarray, exposure: np.ndarray, lead: np.ndarray) -> None:
        """Add rows that each have a place (game, seat, card), and that seat's lead over what was expected of it."""
        game, seat, card = place
        if not len(game):
            return
        cell, cells = game * self.cards + card, (game.max() + 1) * self.cards

        def by_game(values: np.ndarray) -> np.ndarray:
            return np.bincount(cell, values, cells).reshape(-1, self.cards)

        scores, exposures = by_game(weight * lead), by_game(exposure)
        self.total += scores.sum(axis=0)
        self.squares += (scores**2).sum(axis=0)
        self.exposure += exposures.sum(axis=0)
        self.games += (exposures > 0).sum(axis=0)
        if self.players > 1:
            seat_cell = cell * self.players + seat
            seats_weight = np.bincount(seat_cell, weight)[seat_cell]
            unevenness = np.bincount(card, weight * seats_weight, self.cards)
            unevenness -= (by_game(weight) ** 2).sum(axis=0) / self.players
            self.spread += unevenness / (self.players - 1) * self.players

    def estimates(self, win_variance: float) -> dict[int, LeadEstimate]:
        """Estimate each card that was in enough games.

        A run of losses has a small spread of its own, and would look too sure. So the variance is never taken to be
        less than it would be with winners picked at random.
        """
        errors = np.sqrt(np.maximum(self.squares, self.spread * win_variance))
        return {
            card: LeadEstimate(
                float(self.total[card] / exposure), float(errors[card] / exposure), int(self.games[card])
            )
            for card, exposure in enumerate(self.exposure)
            if self.games[card] >= FEWEST_GAMES
        }


def judge_cards(
    batches: list[Evidence], ids: Sequence[str], names: dict[str, str], players: int
) -> list[dict[str, Any]]:
    """Give each card's figures, strongest first. `ids` is by piece, and `names` has the cards that are in play."""
    number_of = {card: number for number, card in enumerate(dict.fromkeys(ids))}
    card_of = np.array([number_of[card] for card in ids], dtype=np.int32)
    wins = [np.asarray(batch.wins).reshape(-1, players) for batch in batches]
    all_wins = np.concatenate(wins)
    fair = float(all_wins.mean())
    variance = float(all_wins.var(axis=1).mean())

    deals = chance_deals(batches, card_of, players)
    dealt = score_deals(deals, wins, len(number_of)).estimates(variance)
    chosen = score_choices(batches, wins, card_of, all_wins.mean(axis=0)).estimates(variance)
    chosen = {card: estimate for card, estimate in chosen.items() if card not in dealt}
    rows = {}
    for basis, estimates in (("dealt", dealt), ("chosen", chosen)):
        typical = median(estimate.lead for estimate in estimates.values()) if estimates else 0.0
        for card, (lead, error, games) in estimates.items():
            rows[card] = {
                "win_rate": as_rate(fair + lead),
                "interval": [as_rate(fair + lead - Z * error), as_rate(fair + lead + Z * error)],
                "verdict": verdict(lead, error, len(dealt) + len(chosen), typical),
                "basis": basis,
                "games": games,
            }
    unknown = {"win_rate": as_rate(fair), "interval": [0.0, 1.0], "verdict": "", "basis": "", "games": 0}
    cards: list[dict[str, Any]] = [
        {"id": card, "name": name, **rows.get(number_of[card], unknown)} for card, name in names.items()
    ]
    return sorted(cards, key=lambda card: -card["win_rate"])


def score_deals(deals: list[Deals], wins: list[np.ndarray], cards: int) -> Scores:
    """Compare each card with all that reached the same seat in the same slot, such as its ninth card."""
    players = wins[0].shape[1]
    groups = [rows.slot * players + rows.seat for rows in deals]
    results = [won[rows.game, rows.seat] for rows, won in zip(deals, wins, strict=True)]
    all_groups = np.concatenate(groups)
    usual = np.bincount(all_groups, np.concatenate(results)) / np.maximum(np.bincount(all_groups), 1)
    scores = Scores(cards, players)
    for rows, group, result in zip(deals, groups, results, strict=True):
        ones = np.ones(len(group))
        scores.add((rows.game, rows.seat, rows.card), ones, ones, result - usual[group])
    return scores


def score_choices(batches: list[Evidence], wins: list[np.ndarray], card_of: np.ndarray, usual: np.ndarray) -> Scores:
    """Compare taking a card with taking another that was on offer at the same moment."""
    scores = Scores(card_of.max() + 1, len(usual))
    for batch, won in zip(batches, wins, strict=True):
        rows = np.asarray(batch.choices).reshape(-1, 5).T
        game, seat, piece = rows[:3].astype(int)
        scores.add((game, seat, card_of[piece]), rows[3], rows[4], won[game, seat] - usual[seat])
    return scores


def judge_seats(wins_by_seat: Sequence[float], games: int) -> list[str]:
    """Give each seat's verdict. Shared wins vary less than whole ones, so it is safe to treat them as whole."""
    players, wins = len(wins_by_seat), sum(wins_by_seat)
    if wins < FEWEST_GAMES:
        return [""] * players
    error = (wins * (players - 1)) ** 0.5 / players
    return [verdict((won - wins / players) / games, error / games, players) for won in wins_by_seat]


def verdict(lead: float, error: float, comparisons: int, typical: float = 0.0) -> str:
    """Judge a lead, with Bonferroni's allowance for the number of comparisons.

    One very strong card drags all the others below a fair share, so a card must stand out from the typical one too.
    """
    reach = NormalDist().inv_cdf(1 - FALSE_ALARMS / comparisons / 2) * error + 1e-9  # more than any rounding error
    if lead - reach > max(0.0, typical):
        return "strong"
    return "weak" if lead + reach < min(0.0, typical) else ""


def as_rate(value: float) -> float:
    return round(min(1.0, max(0.0, value)), 6)
