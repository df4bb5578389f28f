# Neighborz: build six family trees, and be the first to empty your hand.
# The keys checks, members, families, game and effect are explained in docs/rules.md.
name: Neighborz
size: poker
players: 2-6
ages: 6+
minutes: 15-20
description: Six funny families live on one street. Build their family trees, and be the first to play all your cards.
template: family/member.svg
back: neighborz/back.svg
box: neighborz/box.svg
rulebook: neighborz.md
vendors:
  thegamecrafter: {rules: booklet}  # printed and in the box, which is then the next size up
credits: >
  People adapted from Open Peeps by Pablo Stanley (CC0) and react-peeps by Emre Çakır (MIT).
  Props from Fluent Emoji by Microsoft (MIT). Emblems by Delapouite and Lorc, game-icons.net
  (creativecommons.org/licenses/by/3.0), recolored. Fonts: Nunito and Lilita One (OFL).

# The fixed wording and pictures that the templates use.
vars:
  action:
    label: Action
    note: You may play this instead of a family card.
    color: "#4a4e73"
    emblem: neighborz/actions/emblem.svg
    backdrop: neighborz/actions/backdrop.svg
  box:
    tagline: The family tree card game
    players: players
    ages: Ages
    minutes: minutes
    family: family cards
    action: action cards
    rules: and the rules
    learn: Learn the family words in English!
    pictured: [johnson-son, greenthumb-mother, baker-grandfather, fisher-grandmother, painter-baby-daughter, walker-father]

game:
  engine: family-trees
  hand: 7
  actions: any-time  # an action card may be played instead of a family card
  last_card_penalty: 2

# What must stay true of this deck. `cardgen validate neighborz` says when it is not.
checks:
  - count: 72
  - count: 10
    where: {type: family}
    per: family
  - count: 12
    where: {type: action}
  - require: [type, name]
  - require: [family, member]
    where: {type: family}
  - require: [rule, effect]
    where: {type: action}
  - allow: {type: [family, action]}
  - unique: name
    per: family
  - same: back
    why: A different back would show the other players what you hold.

# What each place in a tree is. Checks and effects can pick cards by these fields.
members:
  grandmother: {relation: Grandmother, sex: female, age_group: senior}
  grandfather: {relation: Grandfather, sex: male, age_group: senior}
  mother: {relation: Mother, sex: female, age_group: adult}
  father: {relation: Father, sex: male, age_group: adult}
  teen-daughter: {relation: Teen Daughter, sex: female, age_group: teen}
  teen-son: {relation: Teen Son, sex: male, age_group: teen}
  daughter: {relation: Daughter, sex: female, age_group: child}
  son: {relation: Son, sex: male, age_group: child}
  baby-daughter: {relation: Baby Daughter, sex: female, age_group: baby}
  baby-son: {relation: Baby Son, sex: male, age_group: baby}

# A tree is a grid. Members that touch left, right, above or below are neighbours; a dot is a gap.
# `&tree` and `&adults` name a value, and `*tree` and `*adults` use it again.
families:
  johnson:
    name: Johnson
    color: "#d9352c"
    emblem: neighborz/johnson/emblem.svg
    backdrop: neighborz/johnson/backdrop.svg
    starters: &adults [grandmother, grandfather, mother, father]
    tree: &tree |
      grandmother    grandfather
      mother         father
      teen-daughter  teen-son
      daughter       son
      baby-daughter  baby-son
  greenthumb:
    name: Greenthumb
    color: "#2f9e44"
    emblem: neighborz/greenthumb/emblem.svg
    backdrop: neighborz/greenthumb/backdrop.svg
    starters: *adults
    tree: *tree
  baker:
    name: Baker
    color: "#ee9000"
    emblem: neighborz/baker/emblem.svg
    backdrop: neighborz/baker/backdrop.svg
    starters: *adults
    tree: *tree
  fisher:
    name: Fisher
    color: "#1971c2"
    emblem: neighborz/fisher/emblem.svg
    backdrop: neighborz/fisher/backdrop.svg
    starters: *adults
    tree: *tree
  painter:
    name: Painter
    color: "#9c36b5"
    emblem: neighborz/painter/emblem.svg
    backdrop: neighborz/painter/backdrop.svg
    starters: *adults
    tree: *tree
  walker:
    name: Walker
    color: "#8a5a32"
    emblem: neighborz/walker/emblem.svg
    backdrop: neighborz/walker/backdrop.svg
    starters: *adults
    tree: *tree

cards:
  - defaults:
      type: family
      family: johnson
    cards:
      - id: johnson-grandmother
        member: grandmother
        name: Joan Johnson
        art: neighborz/johnson/grandmother.svg
        joke: |-
          “It started as a hat.
          Then I forgot to stop.”
      - id: johnson-grandfather
        member: grandfather
        name: Joe Johnson
        art: neighborz/johnson/grandfather.svg
        joke: |-
          “Where are my glasses?
          And my other glasses?”
      - id: johnson-mother
        member: mother
        name: Julia Johnson
        art: neighborz/johnson/mother.svg
        joke: |-
          “Ten socks go in.
          Nine socks come out.”
      - id: johnson-father
        member: father
        name: Jim Johnson
        art: neighborz/johnson/father.svg
        joke: |-
          “I fixed the sink!
          Also, we have a pool now.”
      - id: johnson-teen-daughter
        member: teen-daughter
        name: Jade Johnson
        art: neighborz/johnson/teen-daughter.svg
        joke: |-
          “I am very busy.
          This cat has a hat.”
      - id: johnson-teen-son
        member: teen-son
        name: Josh Johnson
        art: neighborz/johnson/teen-son.svg
        joke: |-
          “Why did you wake me?
          It is only lunchtime.”
      - id: johnson-daughter
        member: daughter
        name: Jenny Johnson
        art: neighborz/johnson/daughter.svg
        joke: |-
          “The dog ate my homework.
          I had to add cheese.”
      - id: johnson-son
        member: son
        name: Jack Johnson
        art: neighborz/johnson/son.svg
        joke: |-
          “Dinosaurs never take baths.
          It is science.”
      - id: johnson-baby-daughter
        member: baby-daughter
        name: Joy Johnson
        art: neighborz/johnson/baby-daughter.svg
        joke: |-
          She is one year old.
          She is the boss.
      - id: johnson-baby-son
        member: baby-son
        name: Jojo Johnson
        art: neighborz/johnson/baby-son.svg
        joke: |-
          Dinner was good.
          Now it is a hat.

  - defaults:
      type: family
      family: greenthumb
    cards:
      - id: greenthumb-grandmother
        member: grandmother
        name: Rose Greenthumb
        art: neighborz/greenthumb/grandmother.svg
        joke: |-
          “I talk to all my plants.
          The cactus is very rude.”
      - id: greenthumb-grandfather
        member: grandfather
        name: Herb Greenthumb
        art: neighborz/greenthumb/grandfather.svg
        joke: |-
          “I only sat down
          for five minutes.”
      - id: greenthumb-mother
        member: mother
        name: Daisy Greenthumb
        art: neighborz/greenthumb/mother.svg
        joke: |-
          “Carrot soup today!
          And every day until June.”
      - id: greenthumb-father
        member: father
        name: Basil Greenthumb
        art: neighborz/greenthumb/father.svg
        joke: |-
          “Six months of work.
          One tomato.
          We can share.”
      - id: greenthumb-teen-daughter
        member: teen-daughter
        name: Ivy Greenthumb
        art: neighborz/greenthumb/teen-daughter.svg
        joke: |-
          “I am gardening, Dad.
          I am on level 12.”
      - id: greenthumb-teen-son
        member: teen-son
        name: Ash Greenthumb
        art: neighborz/greenthumb/teen-son.svg
        joke: |-
          “Dad cuts the bushes.
          Dad also cuts my hair.”
      - id: greenthumb-daughter
        member: daughter
        name: Lily Greenthumb
        art: neighborz/greenthumb/daughter.svg
        joke: |-
          “I planted a lollipop.
          Now we wait.”
      - id: greenthumb-son
        member: son
        name: Sprout Greenthumb
        art: neighborz/greenthumb/son.svg
        joke: |-
          “This is Rocket.
          This is his top speed.”
      - id: greenthumb-baby-daughter
        member: baby-daughter
        name: Poppy Greenthumb
        art: neighborz/greenthumb/baby-daughter.svg
        joke: |-
          Today’s lunch: mud.
          Five stars!
      - id: greenthumb-baby-son
        member: baby-son
        name: Bud Greenthumb
        art: neighborz/greenthumb/baby-son.svg
        joke: |-
          Put him in the sun.
          Add milk.
          Watch him grow.

  - defaults:
      type: family
      family: baker
    cards:
      - id: baker-grandmother
        member: grandmother
        name: Hazel Baker
        art: neighborz/baker/grandmother.svg
        joke: |-
          “Only nine pancakes?
          Are you sick, dear?”
      - id: baker-grandfather
        member: grandfather
        name: Graham Baker
        art: neighborz/baker/grandfather.svg
        joke: |-
          “This bread is older
          than your father.”
      - id: baker-mother
        member: mother
        name: Honey Baker
        art: neighborz/baker/mother.svg
        joke: |-
          “It is not burned.
          It is very, very brown.”
      - id: baker-father
        member: father
        name: Benny Baker
        art: neighborz/baker/father.svg
        joke: |-
          “I made 20 cookies.
          Here are both of them.”
      - id: baker-teen-daughter
        member: teen-daughter
        name: Candy Baker
        art: neighborz/baker/teen-daughter.svg
        joke: |-
          “Don’t eat it!
          I need 50 more photos.”
      - id: baker-teen-son
        member: teen-son
        name: Chip Baker
        art: neighborz/baker/teen-son.svg
        joke: |-
          “The pizza went up.
          The pizza came down.”
      - id: baker-daughter
        member: daughter
        name: Cherry Baker
        art: neighborz/baker/daughter.svg
        joke: |-
          “Cake?
          What cake?”
      - id: baker-son
        member: son
        name: Alfie Baker
        art: neighborz/baker/son.svg
        joke: |-
          “I can’t make the cake.
          My egg said hello.”
      - id: baker-baby-daughter
        member: baby-daughter
        name: Muffin Baker
        art: neighborz/baker/baby-daughter.svg
        joke: |-
          One tooth.
          Six donuts.
          No problem.
      - id: baker-baby-son
        member: baby-son
        name: Bun Baker
        art: neighborz/baker/baby-son.svg
        joke: |-
          The recipe did not say
          “add one baby.”

  - defaults:
      type: family
      family: fisher
    cards:
      - id: fisher-grandmother
        member: grandmother
        name: Pearl Fisher
        art: neighborz/fisher/grandmother.svg
        joke: |-
          “Too small.
          Throw it back.”
      - id: fisher-grandfather
        member: grandfather
        name: Sandy Fisher
        art: neighborz/fisher/grandfather.svg
        joke: |-
          “It was THIS big!
          It got smaller in the car.”
      - id: fisher-mother
        member: mother
        name: Marina Fisher
        art: neighborz/fisher/mother.svg
        joke: |-
          “Do you like my new hat?
          It likes me.”
      - id: fisher-father
        member: father
        name: Rod Fisher
        art: neighborz/fisher/father.svg
        joke: |-
          “One more boot
          and I have a pair!”
      - id: fisher-teen-daughter
        member: teen-daughter
        name: Coral Fisher
        art: neighborz/fisher/teen-daughter.svg
        joke: |-
          “Three hours. No fish.
          No Wi-Fi. Help.”
      - id: fisher-teen-son
        member: teen-son
        name: Finn Fisher
        art: neighborz/fisher/teen-son.svg
        joke: |-
          “Cats love me.
          I do not know why.”
      - id: fisher-daughter
        member: daughter
        name: Shelly Fisher
        art: neighborz/fisher/daughter.svg
        joke: |-
          “I caught a crab!
          No, wait.
          It caught me.”
      - id: fisher-son
        member: son
        name: Gil Fisher
        art: neighborz/fisher/son.svg
        joke: |-
          “Sorry, fish.
          This worm is my friend.”
      - id: fisher-baby-daughter
        member: baby-daughter
        name: Minnie Fisher
        art: neighborz/fisher/baby-daughter.svg
        joke: |-
          Captain of the bath.
          Afraid of shampoo.
      - id: fisher-baby-son
        member: baby-son
        name: Bob Fisher
        art: neighborz/fisher/baby-son.svg
        joke: |-
          He thinks he is a duck.
          So do the ducks.

  - defaults:
      type: family
      family: painter
    cards:
      - id: painter-grandmother
        member: grandmother
        name: Violet Painter
        art: neighborz/painter/grandmother.svg
        joke: |-
          “It is not a potato.
          It is your grandfather.”
      - id: painter-grandfather
        member: grandfather
        name: Leo Painter
        art: neighborz/painter/grandfather.svg
        joke: |-
          “I paint slowly.
          I eat fast.”
      - id: painter-mother
        member: mother
        name: Scarlet Painter
        art: neighborz/painter/mother.svg
        joke: |-
          “I asked the cat to move.
          I asked twice.”
      - id: painter-father
        member: father
        name: Art Painter
        art: neighborz/painter/father.svg
        joke: |-
          “Is the door dry? No.
          Is it dry now? No.”
      - id: painter-teen-daughter
        member: teen-daughter
        name: Raven Painter
        art: neighborz/painter/teen-daughter.svg
        joke: |-
          “I use lots of colors:
          black and dark black.”
      - id: painter-teen-son
        member: teen-son
        name: Clay Painter
        art: neighborz/painter/teen-son.svg
        joke: |-
          “A white cat in the snow.
          Finished!”
      - id: painter-daughter
        member: daughter
        name: Ruby Painter
        art: neighborz/painter/daughter.svg
        joke: |-
          “Paper is too small.
          Walls are just right.”
      - id: painter-son
        member: son
        name: Rusty Painter
        art: neighborz/painter/son.svg
        joke: |-
          “Of course it has six legs.
          It is a fast horse.”
      - id: painter-baby-daughter
        member: baby-daughter
        name: Rosie Painter
        art: neighborz/painter/baby-daughter.svg
        joke: |-
          She is very bad
          at hide-and-seek.
      - id: painter-baby-son
        member: baby-son
        name: Indigo Painter
        art: neighborz/painter/baby-son.svg
        joke: |-
          His favorite color is red.
          It tastes the best.

  - defaults:
      type: family
      family: walker
    cards:
      - id: walker-grandmother
        member: grandmother
        name: Heather Walker
        art: neighborz/walker/grandmother.svg
        joke: |-
          “I am 92.
          Please try to keep up.”
      - id: walker-grandfather
        member: grandfather
        name: Miles Walker
        art: neighborz/walker/grandfather.svg
        joke: |-
          “I race the turtle every day.
          One day I will win.”
      - id: walker-mother
        member: mother
        name: Sierra Walker
        art: neighborz/walker/mother.svg
        joke: |-
          “We are not lost.
          The trees are upside down.”
      - id: walker-father
        member: father
        name: Cliff Walker
        art: neighborz/walker/father.svg
        joke: |-
          “Relax, kids.
          There are no bears here.”
      - id: walker-teen-daughter
        member: teen-daughter
        name: Brooke Walker
        art: neighborz/walker/teen-daughter.svg
        joke: |-
          “We walked for six hours.
          To see a rock.”
      - id: walker-teen-son
        member: teen-son
        name: Forrest Walker
        art: neighborz/walker/teen-son.svg
        joke: |-
          “I packed a small snack.
          The tent did not fit.”
      - id: walker-daughter
        member: daughter
        name: Fern Walker
        art: neighborz/walker/daughter.svg
        joke: |-
          “Look, a kitten!
          Why are you running?”
      - id: walker-son
        member: son
        name: Rocky Walker
        art: neighborz/walker/son.svg
        joke: |-
          “Are we there yet?
          Now?
          How about now?”
      - id: walker-baby-daughter
        member: baby-daughter
        name: Skye Walker
        art: neighborz/walker/baby-daughter.svg
        joke: |-
          She climbed six mountains.
          She slept the whole way.
      - id: walker-baby-son
        member: baby-son
        name: Scout Walker
        art: neighborz/walker/baby-son.svg
        joke: |-
          His name is Walker.
          Give him time.

  - defaults:
      type: action
      template: family/action.svg
    cards:
      - id: unplanned-pregnancy
        name: Unplanned Pregnancy
        art: neighborz/actions/unplanned-pregnancy.svg
        joke: Surprise! It’s twins!
        count: 3
        rule: The next player **draws 2 cards**.
        effect: {do: draw, who: next, cards: 2}
      - id: nap-time
        name: Nap Time
        art: neighborz/actions/nap-time.svg
        joke: “I am only resting my eyes.”
        count: 3
        rule: The next player **misses a turn**.
        effect: {do: miss-turns, who: next, turns: 1}
      - id: birthday-party
        name: Birthday Party
        art: neighborz/actions/birthday-party.svg
        joke: Everyone gets a birthday card!
        count: 3
        rule: Everyone else **draws 1 card**.
        effect: {do: draw, who: others, cards: 1}
      - id: play-date
        name: Play Date
        art: neighborz/actions/play-date.svg
        joke: “Five more minutes! Please!”
        count: 3
        rule: Take **another turn**.
        effect: {do: extra-turn}
