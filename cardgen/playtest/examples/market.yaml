# A small deck-builder. To play it: cardgen playtest market.yaml --rules rules.py
name: Market
players: 2-4
template: card.svg
cards:
  - {title: Penny, pile: start, coins: 1, text: 1 coin., count: 24}
  - defaults: {pile: market, count: 10}
    cards:
      - {title: Purse, cost: 3, coins: 2, text: 2 coins.}
      - {title: Chest, cost: 5, coins: 3, text: 3 coins.}
      - {title: Cart, cost: 3, coins: 1, draws: 1, text: 1 coin. Draw a card.}
      - {title: Hut, cost: 2, points: 1, text: 1 point.}
      - {title: Farm, cost: 4, coins: 1, points: 2, text: 1 coin. 2 points.}
      - {title: Manor, cost: 6, points: 5, text: 5 points.}
