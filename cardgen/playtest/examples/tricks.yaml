# A trick-taking game. To play it: cardgen playtest tricks.yaml --rules rules.py
name: Tricks
players: 2-4
template: card.svg
cards:
  - defaults: {suit: suns, text: Suns beat the other suits.}
    cards:
      - {title: 1 of Suns, rank: 1}
      - {title: 2 of Suns, rank: 2}
      - {title: 3 of Suns, rank: 3}
      - {title: 4 of Suns, rank: 4}
      - {title: 5 of Suns, rank: 5}
      - {title: 6 of Suns, rank: 6}
      - {title: 7 of Suns, rank: 7}
      - {title: 8 of Suns, rank: 8}
  - defaults: {suit: moons, text: Follow suit if you can.}
    cards:
      - {title: 1 of Moons, rank: 1}
      - {title: 2 of Moons, rank: 2}
      - {title: 3 of Moons, rank: 3}
      - {title: 4 of Moons, rank: 4}
      - {title: 5 of Moons, rank: 5}
      - {title: 6 of Moons, rank: 6}
      - {title: 7 of Moons, rank: 7}
      - {title: 8 of Moons, rank: 8}
  - defaults: {suit: leaves, text: Follow suit if you can.}
    cards:
      - {title: 1 of Leaves, rank: 1}
      - {title: 2 of Leaves, rank: 2}
      - {title: 3 of Leaves, rank: 3}
      - {title: 4 of Leaves, rank: 4}
      - {title: 5 of Leaves, rank: 5}
      - {title: 6 of Leaves, rank: 6}
      - {title: 7 of Leaves, rank: 7}
      - {title: 8 of Leaves, rank: 8}
  - defaults: {suit: waves, text: Follow suit if you can.}
    cards:
      - {title: 1 of Waves, rank: 1}
      - {title: 2 of Waves, rank: 2}
      - {title: 3 of Waves, rank: 3}
      - {title: 4 of Waves, rank: 4}
      - {title: 5 of Waves, rank: 5}
      - {title: 6 of Waves, rank: 6}
      - {title: 7 of Waves, rank: 7}
      - {title: 8 of Waves, rank: 8}
