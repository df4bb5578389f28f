name: Game
template: card.svg
back: back.svg
cards:
  - {id: wolf, title: Wolf, cost: 3, text: "When the moon is full, draw two cards and discard one."}
  - {id: owl, title: Owl, cost: 1, text: "Look at the top card of any pile.", count: 2}
