# A small, whole game to make your own. The manual's page "A whole board game" walks through this file.
name: Pearl Island
description: Sail around the island, fill your hold, and reach the market before your rivals. The islanders pay well, but they will not wait!
players: 2-4
ages: 7+
minutes: 20
box: box.svg
rulebook: rules.md
vendors:
  thegamecrafter: {rules: booklet}

components:
  board:
    kind: board
    size: {width: 8in, height: 8in}
    template: board.svg
    back: none

  land:
    name: Land tiles
    kind: tiles
    size: {shape: hex, width: 2in}
    template: tile.svg
    back: tile-back.svg
    cards:
      - {id: cove, title: Cove, art: boat.svg, gives: icons/fish.svg, color: "#7fd6d2", count: 2}
      - {id: palms, title: Palms, art: palm.svg, gives: icons/coconut.svg, color: "#f5b263", count: 2}
      - {id: grove, title: Grove, art: lemon-tree.svg, gives: icons/lemon.svg, color: "#b5df7a", count: 2}
      - {id: lighthouse, title: Lighthouse, art: lighthouse.svg, color: "#a9cdee"}

  orders:
    name: Order cards
    size: poker
    template: order.svg
    back: order-back.svg
    defaults: {count: 2}
    cards:
      - title: Gull’s Lunch
        customer: game-icons:seagull
        wants: "{fish}{fish}"
        pays: 3
        color: "#4aa8d8"
        flavor: She would have stolen them anyway.
      - title: Crab’s New Roof
        customer: game-icons:sad-crab
        wants: "{coconut}{coconut}"
        pays: 3
        color: "#4aa8d8"
        flavor: One to live in, and one for guests.
      - title: Toucan’s Cure
        customer: game-icons:toucan
        wants: "{lemon}{lemon}"
        pays: 3
        color: "#4aa8d8"
        flavor: He has talked himself hoarse again.
      - title: Turtle’s Picnic
        customer: game-icons:sea-turtle
        wants: "{coconut}{coconut}{lemon}"
        pays: 5
        color: "#5cb260"
        flavor: She set out for it last spring.
      - title: Dolphin’s Party
        customer: game-icons:dolphin
        wants: "{fish}{fish}{coconut}"
        pays: 5
        color: "#5cb260"
        flavor: The whole school is invited.
      - title: Flamingo’s Punch
        customer: game-icons:flamingo
        wants: "{lemon}{lemon}{fish}"
        pays: 5
        color: "#5cb260"
        flavor: Nobody asks for the recipe.
      - title: Seahorse’s Stew
        customer: game-icons:seahorse
        wants: "{fish}{coconut}{lemon}"
        pays: 5
        color: "#5cb260"
        flavor: He has two hundred children to feed.
      - title: Octopus’s Act
        customer: game-icons:octopus
        wants: "{coconut}{coconut}{lemon}{lemon}"
        pays: 8
        color: "#e8604c"
        flavor: She juggles with four arms to spare.
      - title: Whale’s Snack
        customer: game-icons:sperm-whale
        wants: "{fish}{fish}{fish}{lemon}"
        pays: 8
        color: "#e8604c"
        flavor: Just a little something before dinner.

  goods:
    name: Goods cards
    size: mini
    template: goods.svg
    back: same
    defaults: {count: 8}
    cards:
      - {title: Fish, art: icons/fish.svg, color: "#3fb5c0", note: From a cove}
      - {title: Coconut, art: icons/coconut.svg, color: "#f09a45", note: From the palms}
      - {title: Lemon, art: icons/lemon.svg, color: "#8cc653", note: From a grove}
      - {title: Pearl, art: icons/pearl.svg, color: "#9a62b3", note: Counts as any one good}

  ships:
    name: Ship mats
    kind: mat
    size: {width: 8in, height: 4in}
    template: mat.svg
    back: none
    cards:
      - {id: red-ship, title: The Red Herring, color: "#e8604c"}
      - {id: blue-ship, title: The Blue Moon, color: "#3585cf"}
      - {id: green-ship, title: The Green Turtle, color: "#4aa35a"}
      - {id: yellow-ship, title: The Golden Gull, color: "#eeb020"}

  coins:
    kind: tokens
    size: {shape: circle, width: 0.75in}
    template: coin.svg
    back: same
    cards:
      - {id: one-coin, value: 1, color: "#9fb1b8", count: 24}
      - {id: five-coins, value: 5, color: "#f2b01e", count: 12}

  # These are bought, not printed.
  dice: {stock: d6, color: white, count: 2}
  red-captain: {stock: meeple, color: red}
  blue-captain: {stock: meeple, color: blue}
  green-captain: {stock: meeple, color: green}
  yellow-captain: {stock: meeple, color: yellow}
