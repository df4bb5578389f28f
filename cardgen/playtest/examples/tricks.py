"""A trick-taking game. Follow suit if you can. Suns are trumps, and the most tricks wins."""

TRUMPS = "suns"


def beats(card, best):
    if card.suit == best.suit:
        return card.rank > best.rank
    return card.suit == TRUMPS


def play(game):
    pile = game.shuffled(game.cards())
    hands = [[pile.pop() for _ in range(8)] for seat in game.seats]
    tricks = [0 for seat in game.seats]
    leader = 0

    while hands[leader]:
        led = best = None
        for seat in game.seats[leader:] + game.seats[:leader]:
            game.turn(seat)
            following = [card for card in hands[seat] if card.suit == led]
            # The learner knows only what we tell it: here, the card that is winning the trick.
            card = game.choose(seat, following or hands[seat], knowing=[best])
            hands[seat].remove(card)
            led = led or card.suit
            if best is None or beats(card, best):
                best, leader = card, seat
        tricks[leader] += 1
        game.note(f"Player {leader + 1} takes the trick with the {best}.")

    return [seat for seat in game.seats if tricks[seat] == max(tricks)]
