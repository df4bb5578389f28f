"""Rules for the starter cards, for bots to play. Change them as your game grows.

Each turn, gain 2 acorns and draw a card. Then you may pay for one card and play it.
After four rounds, the most power wins, and speed breaks a tie.
"""

ROUNDS = 4


def play(game):
    pile = game.shuffled(game.cards())
    hands = [[] for seat in game.seats]
    acorns = [0 for seat in game.seats]
    creatures = [[] for seat in game.seats]
    discards = []

    def draw(cards):
        if len(pile) < cards:
            pile[:0] = game.shuffled(discards)
            discards.clear()
        return [pile.pop() for _ in range(min(cards, len(pile)))]

    for rounds_left in reversed(range(ROUNDS)):
        moonlit = []
        for seat in game.seats:
            game.turn(seat)
            acorns[seat] += 2
            hands[seat] += draw(1)
            affordable = [card for card in hands[seat] if card.cost <= acorns[seat]]
            card = game.choose(seat, [*affordable, "pass"], knowing=[rounds_left])
            if card == "pass":
                continue
            hands[seat].remove(card)
            acorns[seat] -= card.cost
            (creatures[seat] if card.type == "Creature" else discards).append(card)

            if card.title == "Sly Fox":
                richest = max(game.shuffled(game.seats), key=lambda other: acorns[other])
                if acorns[richest]:
                    acorns[richest] -= 1
                    acorns[seat] += 1
            elif card.title == "Night Owl" and (seen := draw(3)):
                hands[seat].append(game.choose(seat, seen))
                seen.remove(hands[seat][-1])
                pile[:0] = seen
            elif card.title == "Toadstool":
                acorns[seat] += 2
            elif card.title == "Campfire" and acorns[seat]:
                acorns[seat] -= 1
                hands[seat] += draw(2)
            elif card.title == "Full Moon":
                moonlit.append(seat)

    # A Full Moon lasts one round, so only one from the last round adds to the score.
    bonus = 2 if moonlit else 0
    scores = [(sum(c.power + bonus for c in own), sum(c.speed for c in own)) for own in creatures]
    return [seat for seat in game.seats if scores[seat] == max(scores)]
