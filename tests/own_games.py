"""Small games with rules of their own, each with another way of making an ordinary card look strong."""

from kit import game, write

BEST = "    return [seat for seat in game.seats if scores[seat] == max(scores)]\n"
GAMES = {
    # Three cards of four are played, and equal cards make many shared wins.
    "hands": """
def play(game):
    pile = game.shuffled(game.cards())
    hands = [[pile.pop() for _ in range(4)] for seat in game.seats]
    scores = [game.random.randint(0, 3) for seat in game.seats]
    for _ in range(3):
        for seat in game.seats:
            game.turn(seat)
            card = game.choose(seat, hands[seat])
            hands[seat].remove(card)
            scores[seat] += card.points
""",
    # Whoever plays the most cards wins, and plays each as soon as it is drawn.
    "streaks": """
def play(game):
    pile = game.shuffled(game.cards())
    scores = [0 for seat in game.seats]
    for seat in game.shuffled(list(game.seats) * 2):
        game.turn(seat)
        for _ in range(game.random.randint(0, 3)):
            scores[seat] += game.choose(seat, [pile.pop()]).points
""",
    # The rich win, and only they can play the dear cards in their hands.
    "mana": """
def play(game):
    pile = game.shuffled(game.cards())
    scores = [game.random.randint(1, 6) for seat in game.seats]
    for seat in game.seats:
        game.turn(seat)
        hand, coins = [pile.pop() for _ in range(4)], scores[seat]
        while affordable := [card for card in hand if card.cost <= coins]:
            card = game.choose(seat, affordable)
            hand.remove(card)
            scores[seat] += card.points - 1
""",
    # The rich win, and only they can buy the dear cards of a supply that is never shuffled.
    "supply": """
def play(game):
    scores = [game.random.randint(1, 6) for seat in game.seats]
    for seat in game.seats * 2:
        game.turn(seat)
        _, card = game.choose(seat, [("buy", card) for card in game.cards() if card.cost <= scores[seat]] or [("pass", None)])
        scores[seat] += card.points if card else 0
""",
    # The same, from a shuffled row that all can see.
    "row": """
def play(game):
    row = game.shuffled(game.cards())
    scores = [game.random.randint(1, 6) for seat in game.seats]
    for seat in game.seats * 2:
        game.turn(seat)
        if card := game.choose(seat, [*(card for card in row[:10] if card.cost <= scores[seat]), None]):
            row.remove(card)
            scores[seat] += card.points
""",
}


def own_game(rules, planted=1, cards=24):
    """Write a deck whose cards are worth 1 point, except `c7`, and give the arguments that play it by these rules."""
    deck = ", ".join(
        f"{{id: c{n}, title: Card {n}, cost: {n % 6 + 1}, points: {planted if n == 7 else 1}}}" for n in range(cards)
    )
    write({"rules.py": GAMES[rules] + BEST if rules in GAMES else rules})
    return {"deck": game(f"[{deck}]"), "rules": "rules.py"}
