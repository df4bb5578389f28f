"""Neighborz as a designer would write it, from the rulebook and without the engine."""

TREE = [
    ["grandmother", "grandfather"],
    ["mother", "father"],
    ["teen-daughter", "teen-son"],
    ["daughter", "son"],
    ["baby-daughter", "baby-son"],
]
STARTERS = TREE[0] + TREE[1]
PLACES = {member: (row, column) for row, pair in enumerate(TREE) for column, member in enumerate(pair)}
NEIGHBOURS = {
    member: {other for other, (y, x) in PLACES.items() if abs(y - row) + abs(x - column) == 1}
    for member, (row, column) in PLACES.items()
}


def play(game):
    pile = game.shuffled(game.cards())
    hands = [[pile.pop() for _ in range(7)] for seat in game.seats]
    naps = [0 for seat in game.seats]
    table = {}

    def draw(seat, cards):
        hands[seat] += [pile.pop() for _ in range(min(cards, len(pile)))]

    def fits(card):
        if card.type == "action":
            return True
        if card.family in table:
            return not NEIGHBOURS[card.member].isdisjoint(table[card.family])
        return card.member in STARTERS

    seat = 0
    while True:
        following = (seat + 1) % game.players
        if naps[seat]:
            naps[seat] -= 1
            seat = following
            continue
        game.turn(seat)
        if not any(map(fits, hands[seat])):
            draw(seat, 1)
        if playable := list(filter(fits, hands[seat])):
            card = game.choose(seat, playable)
            hands[seat].remove(card)
            if not hands[seat]:
                return seat
            if card.type == "family":
                table.setdefault(card.family, set()).add(card.member)
            elif card.id == "unplanned-pregnancy":
                draw(following, 2)
            elif card.id == "nap-time":
                naps[following] += 1
            elif card.id == "birthday-party":
                for step in range(1, game.players):
                    draw((seat + step) % game.players, 1)
            else:
                continue  # Play Date: another turn
        seat = following
