"""A small deck-builder. Each turn, draw four cards and buy one with their coins. The most points wins."""

ROUNDS = 12


def draw(game, deck, discards):
    """Take the top card, after shuffling the discards into a new deck if need be."""
    if not deck:
        deck.extend(game.shuffled(discards))
        discards.clear()
    return [deck.pop()] if deck else []


def play(game):
    pennies = game.cards("pile=start")
    supply = game.cards("pile=market")
    decks = [[pennies.pop() for _ in range(6)] for seat in game.seats]
    discards = [[] for seat in game.seats]

    for rounds_played in range(ROUNDS):
        stage = ["early", "middle", "late"][3 * rounds_played // ROUNDS]
        for seat in game.seats:
            game.turn(seat)
            hand = []
            for _ in range(4):
                hand += draw(game, decks[seat], discards[seat])
            for card in hand:  # this goes on to the cards that it adds
                for _ in range(card.draws):
                    hand += draw(game, decks[seat], discards[seat])
            coins = sum(card.coins for card in hand)
            game.note(f"{coins} coins from {hand}.")

            one_of_each = {card.id: card for card in supply if card.cost <= coins}
            bought = game.choose(seat, [*one_of_each.values(), "nothing"], knowing=[stage])
            if bought != "nothing":
                supply.remove(bought)
                hand.append(bought)
            discards[seat] += hand

    scores = [sum(card.points for card in decks[seat] + discards[seat]) for seat in game.seats]
    return [seat for seat in game.seats if scores[seat] == max(scores)]
