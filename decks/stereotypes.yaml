# Neighborz: Stereotypes. Seven families you would rather not live next to.
# The keys checks, members, families, game and effect are explained in docs/rules.md.
name: "Neighborz: Stereotypes"
size: poker
players: 2-6
ages: 10+
minutes: 20-40
description: Seven families have moved in next door. Build their family trees and be first to get them off your hands.
template: family/member.svg
back: stereotypes/back.svg
box: stereotypes/box.svg
rulebook: stereotypes.md
credits: >
  People adapted from Open Peeps by Pablo Stanley (CC0) and react-peeps by Emre Çakır (MIT).
  Props from Fluent Emoji by Microsoft (MIT), outlined and recolored.
  Fonts: Nunito and Lilita One (SIL OFL 1.1).

# The fixed wording and pictures that the templates use.
vars:
  title: Neighborz
  subtitle: Stereotypes
  show_sex: yes
  action:
    label: Action
    note: Play only if you can’t play a family card.
    color: "#17a2b0"
    emblem: stereotypes/actions/emblem.svg
    backdrop: stereotypes/actions/backdrop.svg
  signs:
    starter: Can start their family.
    special: Has a rule to follow when played.
    map: On a card’s map, this member and a neighbor who lets them join.
    sex: Female and male, for the rules that ask.
  box:
    tagline: Seven families. One street. No escape.
    players: players
    ages: Ages
    minutes: minutes
    contents: "%s family, %s action and %s reference cards."  # the box fills in the counts
    rules: The rules are on the reference cards’ backs.
    pictured: [gloom-father, decibel-grandmother, perk-father]  # left, right, middle

game:
  engine: family-trees
  hand: 7
  set_aside: {type: reference}
  actions: last-resort  # only when you hold no playable family card
  last_card_penalty: 2
  first_player:  # deal face up until one of these shows
    - {card: freewheel-father, starts: holder}
    - {card: sellwell-mother, starts: left}

# What must stay true of this deck. `cardgen validate stereotypes` says when it is not.
checks:
  - count: 108
  - count: 82
    where: {type: family}
  - count: 19
    where: {type: action}
  - count: 1
    where: {type: reference}
    per: family
  - every: {type: family}
    has: {type: reference}
    matching: family
  - require: [type, name]
  - require: [family, member]
    where: {type: family}
  - require: effect
    where: {type: action}
  - require: rule
    where: effect
    why: Players can only follow an effect that is printed on the card.
  - allow: {type: [family, action, reference]}
  - unique: name
    where: {type: family}
    per: family
  - same: back
    where: {type: [family, action]}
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
  trainer: {relation: Trainer, sex: male, age_group: adult}
  teen-daughter-2: {relation: Teen Daughter 2, sex: female, age_group: teen}
  teen-son-2: {relation: Teen Son 2, sex: male, age_group: teen}
  daughter-2: {relation: Daughter 2, sex: female, age_group: child}
  son-2: {relation: Son 2, sex: male, age_group: child}
  baby-daughter-2: {relation: Baby Daughter 2, sex: female, age_group: baby}
  baby-son-2: {relation: Baby Son 2, sex: male, age_group: baby}
  aunt-1: {relation: Aunt, sex: female, age_group: adult}
  aunt-2: {relation: Aunt 2, sex: female, age_group: adult}
  uncle-1: {relation: Uncle, sex: male, age_group: adult}
  uncle-2: {relation: Uncle 2, sex: male, age_group: adult}
  teen-cousin-1: {relation: Teen Cousin, sex: female, age_group: teen}
  teen-cousin-2: {relation: Teen Cousin 2, sex: male, age_group: teen}
  cousin-1: {relation: Cousin, sex: female, age_group: child}
  cousin-2: {relation: Cousin 2, sex: male, age_group: child}
  baby-cousin-1: {relation: Baby Cousin, sex: female, age_group: baby}
  baby-cousin-2: {relation: Baby Cousin 2, sex: male, age_group: baby}

# A tree is a grid. Members that touch left, right, above or below are neighbours; a dot is a gap.
# `rule` is the printed wording; `on_complete` and `while_complete` are what `cardgen playtest` does.
families:
  freewheel:
    name: Freewheel
    color: "#f2b01e"
    emblem: stereotypes/freewheel/emblem.svg
    backdrop: stereotypes/freewheel/backdrop.svg
    starters: [grandmother, grandfather, mother, father]
    tree: |
      grandmother    grandfather
      mother         father
      teen-daughter  teen-son
      daughter       son
      baby-daughter  baby-son
    rule: "**While complete:** once another family is started, its members may be played in any order."
    while_complete: {do: any-order}
  hustle:
    name: Hustle
    color: "#e8452c"
    emblem: stereotypes/hustle/emblem.svg
    backdrop: stereotypes/hustle/backdrop.svg
    starters: [grandmother, grandfather, mother, father]
    tree: |
      .        grandmother    grandfather
      trainer  mother         father
      .        teen-daughter  teen-son
      .        daughter       son
      .        baby-daughter  baby-son
    rule: "**When completed** (trainer included):\nwhoever did it takes another turn."
    on_complete: {do: extra-turn}
  sellwell:
    name: Sellwell
    color: "#f06eb0"
    emblem: stereotypes/sellwell/emblem.svg
    backdrop: stereotypes/sellwell/backdrop.svg
    starters: [grandmother, mother]
    tree: |
      grandmother    .
      mother         .
      teen-daughter  teen-son
      daughter       son
      baby-daughter  baby-son
    rule: "**When completed:** everyone but the player who did it draws 2 cards."
    on_complete: {do: draw, who: others, cards: 2}
  decibel:
    name: Decibel
    color: "#2378dc"
    emblem: stereotypes/decibel/emblem.svg
    backdrop: stereotypes/decibel/backdrop.svg
    starters: [grandmother, grandfather, mother, father]
    tree: |
      .       .              grandmother    grandfather  .              .
      aunt-2  aunt-1         mother         father       uncle-1        uncle-2
      .       teen-cousin-1  teen-daughter  teen-son     teen-cousin-2  .
      .       cousin-1       daughter       son          cousin-2       .
      .       baby-cousin-1  baby-daughter  baby-son     baby-cousin-2  .
    rule: "**When completed:** send away every other family."
    on_complete: {do: send-away-families, which: others}
  perk:
    name: Perk
    color: "#8a5634"
    emblem: stereotypes/perk/emblem.svg
    backdrop: stereotypes/perk/backdrop.svg
    starters: [grandmother, grandfather, mother, father]
    tree: |
      .                grandmother    grandfather  .
      .                mother         father       .
      teen-daughter-2  teen-daughter  teen-son     teen-son-2
      daughter-2       daughter       son          son-2
      baby-daughter-2  baby-daughter  baby-son     baby-son-2
    rule: "**While complete:** anyone may play 2 cards a turn. Can’t play? Draw 2. Playing your last 2 together needs no “Last Card.”"
    while_complete: {do: bigger-turns, plays: 2, draws: 2}
  gloom:
    name: Gloom
    color: "#4b3080"
    emblem: stereotypes/gloom/emblem.svg
    backdrop: stereotypes/gloom/backdrop.svg
    starters: [grandmother, grandfather, mother, father]
    tree: |
      grandmother    grandfather
      mother         father
      teen-daughter  teen-son
      daughter       son
      baby-daughter  baby-son
    rule: "**When completed:** no Hustle card may be played for 2 complete rounds."
    on_complete: {do: ban, where: {family: hustle}, rounds: 2}
  tinker:
    name: Tinkerton
    color: "#2fa45a"
    emblem: stereotypes/tinker/emblem.svg
    backdrop: stereotypes/tinker/backdrop.svg
    starters: [grandmother, grandfather, mother, father]
    tree: |
      grandmother    grandfather
      mother         father
      teen-daughter  .
      daughter       son
    rule: "**When completed:** in seat order, everyone may play all their male cards that already had a neighbor on the table."
    on_complete: {do: rush, where: {sex: male}}

components:
  draw-pile:
    cards:
      - defaults:
          type: family
          family: freewheel
        cards:
          - id: freewheel-grandmother
            member: grandmother
            name: Moonbeam Freewheel
            joke: "Went to a festival in 1969.\nExpects to be home soon."
            art: stereotypes/freewheel/grandmother.svg
          - id: freewheel-grandfather
            member: grandfather
            name: Dusty Freewheel
            joke: "Doesn’t believe in mowing.\nLast saw his car in 1998."
            art: stereotypes/freewheel/grandfather.svg
          - id: freewheel-mother
            member: mother
            name: Willow Freewheel
            joke: "“It’s not a weed, it’s a guest.\nHis name is Geoffrey.”"
            art: stereotypes/freewheel/mother.svg
          - id: freewheel-father
            member: father
            name: River Freewheel
            joke: "“Your ladder?\nCan anyone really\n*own* a ladder?”"
            art: stereotypes/freewheel/father.svg
          - id: freewheel-teen-daughter
            member: teen-daughter
            name: Serenity Freewheel
            joke: “Sit. Breathe. No, longer than that.”
            art: stereotypes/freewheel/teen-daughter.svg
            rule: "Pick an opponent.\nThey **miss 2 turns.**"
            effect: {do: miss-turns, who: chosen, turns: 2}
          - id: freewheel-teen-son
            member: teen-son
            name: Stardust Freewheel
            joke: "The rebel.\nWants to be an accountant\nnamed Keith."
            art: stereotypes/freewheel/teen-son.svg
          - id: freewheel-daughter
            member: daughter
            name: Clover Freewheel
            joke: "Homeschooled.\nSecond in her class,\nafter the goat."
            art: stereotypes/freewheel/daughter.svg
          - id: freewheel-son
            member: son
            name: Badger Freewheel
            joke: "Sets his own bedtime.\nHas penciled it in for March."
            art: stereotypes/freewheel/son.svg
          - id: freewheel-baby-daughter
            member: baby-daughter
            name: Gah Freewheel
            joke: "They let her choose\nher own name."
            art: stereotypes/freewheel/baby-daughter.svg
          - id: freewheel-baby-son
            member: baby-son
            name: Acorn Freewheel
            joke: "Free-range.\nThe hens are sure his\nfeathers will come in."
            art: stereotypes/freewheel/baby-son.svg

      - defaults:
          type: family
          family: hustle
        cards:
          - id: hustle-grandmother
            member: grandmother
            name: Bev Hustle
            joke: "Helps you\nacross the street.\nOver her head."
            art: stereotypes/hustle/grandmother.svg
          - id: hustle-grandfather
            member: grandfather
            name: Miles Hustle
            joke: "Two new hips,\none new knee, and\nhe wants a rematch."
            art: stereotypes/hustle/grandfather.svg
          - id: hustle-trainer
            member: trainer
            name: Coach Burpee
            joke: “Everybody out! Ten laps of the county!”
            art: stereotypes/hustle/trainer.svg
            rule: "**Send away the Glooms.**\nIf none are on the table, send away any one family but the Hustles."
            effect: {do: send-away-families, which: chosen, prefer: gloom}
          - id: hustle-mother
            member: mother
            name: Dawn Hustle
            joke: "“We slept in on Sunday.\nIt was nearly\nten past five.”"
            art: stereotypes/hustle/mother.svg
          - id: hustle-father
            member: father
            name: Jim Hustle
            joke: "Ran a marathon once.\nNo need to ask.\nHe’ll get to it."
            art: stereotypes/hustle/father.svg
          - id: hustle-teen-daughter
            member: teen-daughter
            name: Cardia Hustle
            joke: "Her watch didn’t count\nthose ten miles.\nSo, once more."
            art: stereotypes/hustle/teen-daughter.svg
          - id: hustle-teen-son
            member: teen-son
            name: Flex Hustle
            joke: "Can’t pass a mirror.\nOr algebra."
            art: stereotypes/hustle/teen-son.svg
          - id: hustle-daughter
            member: daughter
            name: Kale Hustle
            joke: "“For my birthday\nI got a *whole* broccoli!”"
            art: stereotypes/hustle/daughter.svg
          - id: hustle-son
            member: son
            name: Dash Hustle
            joke: "Undefeated at tag.\nNobody else knew\nthey were playing."
            art: stereotypes/hustle/son.svg
          - id: hustle-baby-daughter
            member: baby-daughter
            name: Zoom Hustle
            joke: "Skipped crawling.\nIt was hurting\nher lap times."
            art: stereotypes/hustle/baby-daughter.svg
          - id: hustle-baby-son
            member: baby-son
            name: Tank Hustle
            joke: "Can’t lift a spoon.\nCan lift the sofa."
            art: stereotypes/hustle/baby-son.svg

      - defaults:
          type: family
          family: sellwell
        cards:
          - id: sellwell-grandmother
            member: grandmother
            name: Penny Sellwell
            joke: "“Of course Granny loves you.\nCookies are on\nthe premium plan.”"
            art: stereotypes/sellwell/grandmother.svg
          - id: sellwell-mother
            member: mother
            name: Barb Sellwell
            joke: "“It’s not a pyramid, hon.\nIt’s a triangle\nof opportunity.”"
            art: stereotypes/sellwell/mother.svg
          - id: sellwell-teen-daughter
            member: teen-daughter
            name: Brandi Sellwell
            joke: “Girls-only sale! Boys, wait outside.”
            art: stereotypes/sellwell/teen-daughter.svg
            rule: "**No male family card**\nmay be played for\n2 complete rounds."
            effect: {do: ban, where: {sex: male}, rounds: 2}
          - id: sellwell-teen-son
            member: teen-son
            name: Bill Sellwell
            joke: "Washes your car\nfor five dollars.\nGives it back for fifty."
            art: stereotypes/sellwell/teen-son.svg
          - id: sellwell-daughter
            member: daughter
            name: Cookie Sellwell
            joke: "“I asked how many boxes.\n‘No’ is not a number.”"
            art: stereotypes/sellwell/daughter.svg
          - id: sellwell-son
            member: son
            name: Buck Sellwell
            joke: "The lemonade is free.\nThe antidote is ten dollars."
            art: stereotypes/sellwell/son.svg
          - id: sellwell-baby-daughter
            member: baby-daughter
            name: Ruby Sellwell
            joke: "Her first words:\n“Terms and conditions\napply.”"
            art: stereotypes/sellwell/baby-daughter.svg
          - id: sellwell-baby-son
            member: baby-son
            name: Nick Sellwell
            joke: "Charges for peekaboo.\nPer boo."
            art: stereotypes/sellwell/baby-son.svg

      - defaults:
          type: family
          family: decibel
        cards:
          - id: decibel-grandmother
            member: grandmother
            name: Viola Decibel
            joke: "“SPEAK UP, DEAR,\nSOMEBODY’S\nDRUMMING.”"
            art: stereotypes/decibel/grandmother.svg
          - id: decibel-grandfather
            member: grandfather
            name: Reed Decibel
            joke: "Loves the bagpipes.\nTakes out his\nhearing aids first."
            art: stereotypes/decibel/grandfather.svg
          - id: decibel-aunt-2
            member: aunt-2
            name: Carol Decibel
            joke: "Jingles all the way.\nStarts in June."
            art: stereotypes/decibel/aunt-2.svg
          - id: decibel-aunt-1
            member: aunt-1
            name: Melody Decibel
            joke: She has never had a neighbor for long.
            art: stereotypes/decibel/aunt-1.svg
            rule: "**Send away**\n**the families**\n**on both sides**\nof the Decibels."
            effect: {do: send-away-families, which: beside}
          - id: decibel-mother
            member: mother
            name: Aria Decibel
            joke: "Hit a high C in May.\nThe street is still\nsweeping up."
            art: stereotypes/decibel/mother.svg
          - id: decibel-father
            member: father
            name: Rocky Decibel
            joke: "Getting the band\nback together.\nThe band is hiding."
            art: stereotypes/decibel/father.svg
          - id: decibel-uncle-1
            member: uncle-1
            name: Sonny Decibel
            joke: "Began a solo at\nyour wedding.\nNearly done."
            art: stereotypes/decibel/uncle-1.svg
          - id: decibel-uncle-2
            member: uncle-2
            name: Gus Decibel
            joke: "Takes requests.\nExcept “Please stop.”"
            art: stereotypes/decibel/uncle-2.svg
          - id: decibel-teen-cousin-1
            member: teen-cousin-1
            name: Harper Decibel
            joke: "Took up the harp.\nUp six flights,\nevery Tuesday."
            art: stereotypes/decibel/teen-cousin-1.svg
          - id: decibel-teen-daughter
            member: teen-daughter
            name: Riff Decibel
            joke: "Counts the\nnoise complaints\nas fan mail."
            art: stereotypes/decibel/teen-daughter.svg
          - id: decibel-teen-son
            member: teen-son
            name: DJ Decibel
            joke: "Dropped the bass.\nIt came through\nyour ceiling."
            art: stereotypes/decibel/teen-son.svg
          - id: decibel-teen-cousin-2
            member: teen-cousin-2
            name: Tom Decibel
            joke: "There for all your\nworst moments.\nWah, wah, waaah."
            art: stereotypes/decibel/teen-cousin-2.svg
          - id: decibel-cousin-1
            member: cousin-1
            name: Allegra Decibel
            joke: "Plays by ear.\nAlso by elbow."
            art: stereotypes/decibel/cousin-1.svg
          - id: decibel-daughter
            member: daughter
            name: Piper Decibel
            joke: "Knows one tune.\nWell, most of one."
            art: stereotypes/decibel/daughter.svg
          - id: decibel-son
            member: son
            name: Beau Decibel
            joke: "Week two of violin.\nPeople keep asking\nif the cat is OK."
            art: stereotypes/decibel/son.svg
          - id: decibel-cousin-2
            member: cousin-2
            name: Trey Decibel
            joke: "Only plays\nthe triangle.\nOwns an amplifier."
            art: stereotypes/decibel/cousin-2.svg
          - id: decibel-baby-cousin-1
            member: baby-cousin-1
            name: Treble Decibel
            joke: "The maracas were a\ngift from an enemy."
            art: stereotypes/decibel/baby-cousin-1.svg
          - id: decibel-baby-daughter
            member: baby-daughter
            name: Siren Decibel
            joke: "Two shows nightly,\nat one and at four."
            art: stereotypes/decibel/baby-daughter.svg
          - id: decibel-baby-son
            member: baby-son
            name: Bam Decibel
            joke: "Self-taught.\nOn the good pans."
            art: stereotypes/decibel/baby-son.svg
          - id: decibel-baby-cousin-2
            member: baby-cousin-2
            name: Minor Decibel
            joke: "The quiet one.\nOnly has a gong."
            art: stereotypes/decibel/baby-cousin-2.svg

      - defaults:
          type: family
          family: perk
        cards:
          - id: perk-grandmother
            member: grandmother
            name: Purl Perk
            joke: "Knitted you a scarf while\nyou were reading this."
            art: stereotypes/perk/grandmother.svg
          - id: perk-grandfather
            member: grandfather
            name: Joe Perk
            joke: "Last blinked in 1982.\nDidn’t care for it."
            art: stereotypes/perk/grandfather.svg
          - id: perk-mother
            member: mother
            name: Bree Perk
            joke: "Her house was\nspotless by six.\nShe’s started on yours."
            art: stereotypes/perk/mother.svg
          - id: perk-father
            member: father
            name: Phil Perk
            joke: "“The doctor said\none cup a day.”"
            art: stereotypes/perk/father.svg
          - id: perk-teen-daughter-2
            member: teen-daughter-2
            name: Zippy Perk
            joke: "Texts so fast that her\nreply gets there first."
            art: stereotypes/perk/teen-daughter-2.svg
          - id: perk-teen-daughter
            member: teen-daughter
            name: Lottie Perk
            joke: "Her coffee order\nhas an intermission."
            art: stereotypes/perk/teen-daughter.svg
          - id: perk-teen-son
            member: teen-son
            name: Brary Perk
            joke: "Trainee barista.\nIt’s Barry, but he\nwrote the label."
            art: stereotypes/perk/teen-son.svg
          - id: perk-teen-son-2
            member: teen-son-2
            name: Jolt Perk
            joke: “Five to go? Coming right up!”
            art: stereotypes/perk/teen-son-2.svg
            rule: "**Send away any 5 family cards** on the table,\nfrom one family or several. He stays."
            effect: {do: send-away-cards, cards: 5}
          - id: perk-daughter-2
            member: daughter-2
            name: Pepper Perk
            joke: "“Arewethereyet?\nArewethereyet?\nHowaboutnow?”"
            art: stereotypes/perk/daughter-2.svg
          - id: perk-daughter
            member: daughter
            name: Aroma Perk
            joke: "Too young for coffee.\nJust breathes\nthe air at home."
            art: stereotypes/perk/daughter.svg
          - id: perk-son
            member: son
            name: Buzz Perk
            joke: "Has done his homework.\nAll of it.\nUp to age eighteen."
            art: stereotypes/perk/son.svg
          - id: perk-son-2
            member: son-2
            name: Decaf Perk
            joke: "The family prefers\nnot to talk about it."
            art: stereotypes/perk/son-2.svg
          - id: perk-baby-daughter-2
            member: baby-daughter-2
            name: Cinnamon Perk
            joke: "Sends the bottle back.\nShe ordered extra foam."
            art: stereotypes/perk/baby-daughter-2.svg
          - id: perk-baby-daughter
            member: baby-daughter
            name: Demi Perk
            joke: "Slept through\nthe night once.\nIt took four minutes."
            art: stereotypes/perk/baby-daughter.svg
          - id: perk-baby-son
            member: baby-son
            name: Instant Perk
            joke: "Born three weeks early.\nHad things to do."
            art: stereotypes/perk/baby-son.svg
          - id: perk-baby-son-2
            member: baby-son-2
            name: Drip Perk
            joke: "Needs a fresh filter\nevery two hours."
            art: stereotypes/perk/baby-son-2.svg

      - defaults:
          type: family
          family: gloom
        cards:
          - id: gloom-grandmother
            member: grandmother
            name: Hazel Gloom
            joke: "“We had the Hustles\nfor dinner.\nA bit stringy.”"
            art: stereotypes/gloom/grandmother.svg
          - id: gloom-grandfather
            member: grandfather
            name: Mort Gloom
            joke: "Died in 1974.\nStill won’t let anyone\ntouch the thermostat."
            art: stereotypes/gloom/grandfather.svg
          - id: gloom-mother
            member: mother
            name: Belladonna Gloom
            joke: "“Dead roses! Darling,\nyou remembered.”"
            art: stereotypes/gloom/mother.svg
          - id: gloom-father
            member: father
            name: Doug Gloom
            joke: "Dead, but they still need\nhim to come in on Monday."
            art: stereotypes/gloom/father.svg
          - id: gloom-teen-daughter
            member: teen-daughter
            name: Raven Gloom
            joke: "“It’s not a phase, Mother.\nIt’s a curse.”"
            art: stereotypes/gloom/teen-daughter.svg
          - id: gloom-teen-son
            member: teen-son
            name: Edgar Gloom
            joke: “Joggers. At dawn. Release the bats.”
            art: stereotypes/gloom/teen-son.svg
            rule: "**Send away the Hustles.**\nIf none are on the table, send away any one family but the Glooms."
            effect: {do: send-away-families, which: chosen, prefer: hustle}
          - id: gloom-daughter
            member: daughter
            name: Lenore Gloom
            joke: "Her imaginary friend has\nstarted leaving footprints."
            art: stereotypes/gloom/daughter.svg
          - id: gloom-son
            member: son
            name: Wolfie Gloom
            joke: "Buried his hamster.\nThree times now."
            art: stereotypes/gloom/son.svg
          - id: gloom-baby-daughter
            member: baby-daughter
            name: Luna Gloom
            joke: "Teething.\nJust the two."
            art: stereotypes/gloom/baby-daughter.svg
          - id: gloom-baby-son
            member: baby-son
            name: Jack Gloom
            joke: "The monster under his bed\nsleeps with the light on."
            art: stereotypes/gloom/baby-son.svg

      - defaults:
          type: family
          family: tinker
        cards:
          - id: tinker-grandmother
            member: grandmother
            name: Ada Tinkerton
            joke: "Just running to the store.\nCleared for takeoff."
            art: stereotypes/tinker/grandmother.svg
          - id: tinker-grandfather
            member: grandfather
            name: Otto Tinkerton
            joke: "Will have invented\nthe time machine\nlast Tuesday."
            art: stereotypes/tinker/grandfather.svg
          - id: tinker-mother
            member: mother
            name: Marie Tinkerton
            joke: "Built a robot\nto do the dishes.\nIt built a smaller robot."
            art: stereotypes/tinker/mother.svg
          - id: tinker-father
            member: father
            name: Rusty Tinkerton
            joke: “It’s supposed to do that.”
            art: stereotypes/tinker/father.svg
          - id: tinker-teen-daughter
            member: teen-daughter
            name: Tess Tinkerton
            joke: "Grounded again.\nThe electrician insisted."
            art: stereotypes/tinker/teen-daughter.svg
          - id: tinker-daughter
            member: daughter
            name: Molly Tinkerton
            joke: "Her science fair volcano\nnow appears on maps."
            art: stereotypes/tinker/daughter.svg
          - id: tinker-son
            member: son
            name: Sprocket Tinkerton
            joke: The Sister Remover needs fine-tuning.
            art: stereotypes/tinker/son.svg
            rule: "**Send away every girl**\non the table: all daughters\nand female cousins,\nfrom baby to teen."
            effect: {do: send-away-cards, where: {sex: female, age_group: [teen, child, baby]}}

      - defaults:
          type: action
          template: family/action.svg
        cards:
          - id: blocked-driveway
            name: Blocked Driveway
            joke: “I’ll only be five minutes.”
            art: stereotypes/actions/blocked-driveway.svg
            count: 6
            rule: The next player **misses a turn.**
            effect: {do: miss-turns, who: next, turns: 1}
          - id: wrong-address
            name: Wrong Address
            joke: You signed for it. It’s breathing.
            art: stereotypes/actions/wrong-address.svg
            count: 4
            rule: The next player **draws 2 cards.**
            effect: {do: draw, who: next, cards: 2}
          - id: strongly-worded-note
            name: Strongly Worded Note
            joke: Signed, “A Friend.” Laminated.
            art: stereotypes/actions/strongly-worded-note.svg
            count: 2
            rule: Make an opponent **draw 3 cards.**
            effect: {do: draw, who: chosen, cards: 3}
          - id: block-party
            name: Block Party
            joke: Attendance is optional, and recorded.
            art: stereotypes/actions/block-party.svg
            count: 2
            rule: Everyone else **draws 1 card.**
            effect: {do: draw, who: others, cards: 1}
          - id: spare-zucchini
            name: Spare Zucchini
            joke: “Go on. We have four hundred.”
            art: stereotypes/actions/spare-zucchini.svg
            count: 5
            rule: "**Give an opponent 1** of your cards."
            effect: {do: give, who: chosen, cards: 1}

  reference:
    name: Reference cards
    cards:
      # Their backs are the rules, because 108 cards leave no room for a booklet in the largest box.
      # The rulebook prints the last three backs word for word.
      - defaults:
          type: reference
          template: stereotypes/reference.svg
          back: stereotypes/reference-back.svg
        cards:
          - id: freewheel-reference
            family: freewheel
            name: The Freewheels
            joke: No rules, no shoes, no idea whose goat that is.
            faces: stereotypes/freewheel/faces
            page: 1
            back_name: Setting up
            back_rules: |-
              Everyone builds the same family trees. **The first to empty their hand wins.**

              **1.** Lay out these 7 reference cards, trees up. They are never dealt.

              **2.** Shuffle the rest, and deal them face up. If the **Freewheel father** shows first, whoever got him starts. If the **Sellwell mother** does, the player to their left starts. In a hurry? Start on the dealer’s left.

              **3.** Shuffle again, and deal a hidden hand of **7 cards** each. The rest are the deck.

              Play goes to the left.
          - id: hustle-reference
            family: hustle
            name: The Hustles
            joke: Up at five, and so are you.
            faces: stereotypes/hustle/faces
            page: 2
            back_name: Your turn
            back_rules: |-
              Do the first of these that you can:
              **1. Play one family card.**
              **2. Play one action card.** Do what it says, if you can. Discard it for good.
              **3. Draw one card,** and play it if you can. If the deck is empty, pass.

              **Down to one card?** Say “Last Card,” even if you got there by giving one away. If you are called out once another player has started a turn, and still hold one card, draw 2.

              **You win the moment your hand is empty,** before your last card has any effect. Giving it away wins too.
          - id: sellwell-reference
            family: sellwell
            name: The Sellwells
            joke: Dad and Grandpa are out closing a deal.
            faces: stereotypes/sellwell/faces
            page: 3
            back_name: Family trees
            back_rules: |-
              **An adult starts a family:** its grandmother, grandfather, mother or father. Trainers, aunts and uncles can’t. Lay the families in a row, in the order in which they were started.

              **After that, a card must go next to a member who is on the table:** left, right, above or below, never diagonally. That goes for the other adults too. Anyone may add to any family.

              A family is **complete** when every place in its tree is filled. Then the rule on its reference card applies.
          - id: decibel-reference
            family: decibel
            name: The Decibels
            joke: You may have heard them.
            faces: stereotypes/decibel/faces
            page: 4
            back_name: The signs
            back_signs: yes
          - id: perk-reference
            family: perk
            name: The Perks
            joke: That hum isn’t the fridge.
            faces: stereotypes/perk/faces
            page: 5
            back_name: Sending away
            back_rules: |-
              To **send away** cards, take them off the table and shuffle them into the deck. If there are too few, send all there are.

              **A family with no card left** must be started again by an adult, at the end of the row. Close the gap.

              **A family left in pieces** grows from any of its pieces.

              **The row does not wrap around,** so at either end the Decibels have only one family beside them.

              **The Tinkerton son** sends away his own sisters too.
          - id: gloom-reference
            family: gloom
            name: The Glooms
            joke: Those aren’t Halloween decorations.
            faces: stereotypes/gloom/faces
            page: 6
            back_name: Timing
            back_rules: |-
              **A card’s rule comes before its family’s,** which follows only if the family is still complete. It applies again each time the family is completed anew.

              **“2 complete rounds”** last until every player has had two more turns. Passed and missed turns count, but extra turns don’t.

              **Missed turns add up.** An extra turn comes as soon as the turn in progress is over.

              **If everybody passes,** keep going: a ban will run out, and somebody will be able to play.
          - id: tinker-reference
            family: tinker
            name: The Tinkertons
            joke: The fire department has its own key.
            faces: stereotypes/tinker/faces
            page: 7
            back_name: Completed
            back_rules: |-
              **Freewheels:** a new family still needs an adult to start it.

              **Perks:** whether you get two plays is settled as your turn begins. The second is optional. If you draw two, you may play both.

              **Tinkertons:** go around once in seat order, starting with whoever completed them. Play any male family cards that you held then, and whose neighbor has been on the table since then. So they start no families, and open no places for one another, whatever the Freewheels say. Bans hold, and cards’ rules take effect. The first empty hand wins.
