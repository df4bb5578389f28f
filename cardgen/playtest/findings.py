"""Say in a few sentences what a report found."""

from statistics import median
from typing import Any

from cardgen.playtest.engines.match import TURN_LIMIT
from cardgen.wording import counted, listed

SENTENCES_EACH = 3
"""Beyond this many strong cards, or weak ones, the rest are only named."""
GETS = {"dealt": "gets", "chosen": "picks"}


def findings(report: dict[str, Any]) -> list[str]:
    stuck = [stuck_remark(report)] if report["unfinished"] else []
    fair = fair_share(report)
    if not fair:
        return [*stuck, "Nobody won a game, so no card or seat can be judged."]
    return [*stuck, *about_cards(report, fair), *about_seats(report, fair)]


def fair_share(report: dict[str, Any]) -> float:
    return float(sum(report["win_rate_by_seat"]) / report["players"])


def stuck_remark(report: dict[str, Any]) -> str:
    if not report["unfinished"]:
        return "Every game ended."
    stuck = f"{report['unfinished']:,} of {counted(report['games'], 'game')} had not ended after {TURN_LIMIT:,} turns."
    return f"{stuck} Watch one: --replay {report['unfinished_seeds'][0]}"


def about_cards(report: dict[str, Any], fair: float) -> list[str]:
    judged = [card for card in report["cards"] if card["basis"]]
    sentences = []
    for verdict, order in (("strong", judged), ("weak", judged[::-1])):
        cards = [card for card in order if card["verdict"] == verdict]
        sentences += [
            f"{card['name']} is {verdict}: a player who {GETS[card['basis']]} it wins {card['win_rate']:.0%} of games, "
            f"where {fair:.0%} is fair."
            for card in cards[:SENTENCES_EACH]
        ]
        if rest := cards[SENTENCES_EACH:]:
            sentences.append(f"Also {verdict}: {listed(card['name'] for card in rest)}.")
    if judged and not sentences:
        margin = median(card["interval"][1] - card["interval"][0] for card in judged) / 2
        precision = f" A typical card's win rate is known to {100 * margin:.1f} points either way."
        sentences.append(f"No card is clearly strong or weak.{precision if margin >= 0.001 else ''}")
    if unjudged := [card["name"] for card in report["cards"] if not card["basis"]]:
        sentences.append(f"There is too little evidence to judge {listed(unjudged)}.")
    return sentences


def about_seats(report: dict[str, Any], fair: float) -> list[str]:
    sentences = [
        f"Seat {seat['seat']} is {seat['verdict']}: it wins {seat['win_rate']:.0%} of games, where {fair:.0%} is fair."
        for seat in report["seats"]
        if seat["verdict"]
    ]
    if report["players"] == 1:
        return [f"The player wins {fair:.0%} of games."]
    return sentences or ["No seat has a clear advantage."]
