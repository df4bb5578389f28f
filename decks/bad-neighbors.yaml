# Bad Neighbors: send monsters next door, and arm your own family before they send some back.
# The keys checks, game and effect are explained in docs/rules.md.
name: Bad Neighbors
size: poker
players: 2-6
ages: 13+
minutes: 10-25
template: bad-neighbors/monster.svg
back: bad-neighbors/back.svg
box: bad-neighbors/box.svg
rulebook: bad-neighbors.md
vendors:
  thegamecrafter: {rules: booklet}  # printed and in the box, which is then the next size up
description: Send zombies, vampires, aliens and demons next door, and arm your own family before the neighbors return the favor.
credits: |
  Bad Neighbors is a game by Cuddle Manor (2013). The wording and pictures of this edition are new.
  People: Open Peeps by Pablo Stanley (CC0) and react-peeps by Emre Çakır (MIT). Props: Fluent Emoji by Microsoft (MIT).
  Icons: game-icons.net, by Lorc and Skoll (CC BY 3.0), which we recolored.
  Fonts: Nunito, Lilita One and Creepster (OFL 1.1).

vars:
  ink: "#241b2f"
  night: "#1b1428"
  bone: "#f3ead2"
  slime: "#b6e84f"
  tagline: Good fences won’t save you.
  suits:  # the colours of each suit, and what its monsters and weapons say
    zombie:
      light: "#8fcb4e"
      dark: "#3f7a1c"
      monster: Zombie monster
      attack: "Attack another house. Unless it has an\n**anti-zombie** weapon, someone dies."
      weapon: Defeats zombies
      defense: "Equip when **a zombie** attacks you.\nIt protects your whole house."
    vampire:
      light: "#ef5a6a"
      dark: "#b81d38"
      monster: Vampire monster
      attack: "Attack another house. Unless it has an\n**anti-vampire** weapon, someone dies."
      weapon: Defeats vampires
      defense: "Equip when **a vampire** attacks you.\nIt protects your whole house."
    alien:
      light: "#4fcfc4"
      dark: "#0f7378"
      monster: Alien monster
      attack: "Attack another house. Unless it has an\n**anti-alien** weapon, someone dies."
      weapon: Defeats aliens
      defense: "Equip when **an alien** attacks you.\nIt protects your whole house."
    demonic:
      light: "#f7963a"
      dark: "#b8480a"
      monster: Demonic monster
      attack: "Attack another house. Unless it has an\n**anti-demon** weapon, someone dies."
      weapon: Defeats demons
      defense: "Equip when **a demon** attacks you.\nIt protects your whole house."
  rooms:  # the colour behind the sitter, in each room's picture frame
    plum: "#9fd0c0"
    teal: "#f7c9a0"
    navy: "#f5dd8c"
    olive: "#f3bcc8"
    rust: "#a9d3ee"
    slate: "#cfe39a"

game:
  engine: house-defence
  hand: 4
  house: 4  # family members in each house at the start
  residents: {type: family}
  monsters: {type: monster}
  weapons: {type: weapon}
  set_aside: {type: [rules, blank]}
  first_player:  # if nobody has him, the player left of the dealer
    - {card: wade, starts: holder}
  # `name` and `rule` are printed in the rulebook; `effect` is what `cardgen playtest --variant` does.
  variants:
    dogpile:
      name: Dogpile
      rule: Your hand size is your number of living members. Replace a card as soon as you use it, and discard at once when you lose a member.
      effect: {do: hand-follows-house}
    survivalist:
      name: Survivalist
      rule: You may spend your turn equipping a weapon.
      effect: {do: equip-as-turn}
    improviser:
      name: Improviser
      rule: A defender may defeat a monster with an equipped weapon of the wrong suit, never one from hand. That weapon leaves the game.
      effect: {do: spend-wrong-weapon}
    last-man-on-earth:
      name: Last Man on Earth
      rule: A sole survivor holds up to 3 weapons. When the house grows, its owner discards the extras. If Homewrecker takes the survivor, all are discarded.
      effect: {do: survivor-holds, weapons: 3}
    scrounge:
      name: Scrounge
      rule: A discarded weapon can be salvaged until a monster covers it. You may spend your turn taking the top one into your hand.
      effect: {do: salvage}
    muscle:
      name: Muscle
      rule: Lin and Moose cost no turn. Play them at the start of your own turn, between any two turns, or just before a death in your house, to die in that member’s place.
      effect: {do: join-any-time}
    hungry:
      name: Hungry
      rule: A zombie that kills stays in that house, and attacks again after each of the victim’s turns until it is defeated. If it wipes the house out it moves clockwise, and attacks after that player’s next turn. While it stays it may be given up to another kind of monster (discard both), be armed, and be hit by Fate or Homewrecker. End Times gives it an extra attack.
      effect: {do: monster-stays, suit: zombie}
    uber:
      name: Uber
      rule: A vampire that kills goes straight on to the next house counterclockwise, the attacker’s too. It stops when it fails to kill, or as soon as somebody wins.
      effect: {do: monster-goes-on, suit: vampire}
    invasion:
      name: Invasion
      rule: An alien attacks every house at once, the attacker’s too.
      effect: {do: monster-attacks-all, suit: alien}
    hellmouth:
      name: Hellmouth
      rule: A demonic attack costs no turn. Make it at the start of your own turn, or between any two turns.
      effect: {do: monster-any-time, suit: demonic}
    big-bad:
      name: Big Bad
      rule: Play with all ten variants above at once.
      includes: [dogpile, survivalist, improviser, last-man-on-earth, scrounge, muscle, hungry, uber, invasion, hellmouth]
    extended-family:
      name: Extended Family
      rule: When you play Lin or Moose, discard the card and take an unused family card instead. That member is buried as usual.
      effect: {do: trade-for-member}

# What must stay true of this deck. `cardgen validate bad-neighbors` says when it is not.
checks:
  - count: 72
  - count: 24
    where: {type: family}
  - count: 44
    where: {type: [monster, weapon, action]}
  - count: 5
    where: {type: monster}
    per: suit
  - count: 4
    where: {type: weapon}
    per: suit
  - count: 8
    where: {type: action}
  - count: 3
    where: {type: rules}
  - count: 1
    where: {type: blank}
  - every: {type: monster}
    has: {type: weapon}
    matching: suit
    why: Nobody could defeat these monsters.
  - require: [type, name]
  - require: suit
    where: {type: [monster, weapon]}
  - require: [rule, effect]
    where: {type: action}
  - allow:
      type: [family, monster, weapon, action, rules, blank]
      suit: [zombie, vampire, alien, demonic]
  - unique: name
    where: {type: [family, monster, weapon, action]}
  - same: back
    where: {type: [monster, weapon, action]}
    why: A different back would show the other players what you hold.

components:
  family:
    name: Family cards
    cards:
      - defaults:
          type: family
          template: bad-neighbors/family.svg
          back: bad-neighbors/tombstone.svg
        cards:
          - id: wade
            name: Wade
            note: Goes first
            joke: “Relax. I’ll go first.”
            epitaph: He went first.
            room: plum
            art: bad-neighbors/family/wade.svg
            grave: bad-neighbors/graves/wade.svg
          - id: lance
            name: Lance
            joke: "“I’ve watched a lot\nof videos about this.”"
            epitaph: "Should have\nwatched part two."
            room: teal
            art: bad-neighbors/family/lance.svg
            grave: bad-neighbors/graves/lance.svg
          - id: thor
            name: Thor
            joke: "“No relation.\nBut I do own a hammer.”"
            epitaph: "Turns out it was\njust a name."
            room: navy
            art: bad-neighbors/family/thor.svg
            grave: bad-neighbors/graves/thor.svg
          - id: aunt-edna
            name: Aunt Edna
            joke: “Did anyone else hear that?”
            epitaph: "She went\nto see what\nthe noise was."
            room: olive
            art: bad-neighbors/family/aunt-edna.svg
            grave: bad-neighbors/graves/aunt-edna.svg
          - id: grandpa-walt
            name: Grandpa Walt
            joke: “In my day, the dead had the decency to lie down.”
            epitaph: Get off my lawn.
            room: rust
            art: bad-neighbors/family/grandpa-walt.svg
            grave: bad-neighbors/graves/grandpa-walt.svg
          - id: nana-pearl
            name: Nana Pearl
            joke: “Come in, dear. You look half dead.”
            epitaph: "Had the neighbors\nfor dinner.\nAnd vice versa."
            room: slate
            art: bad-neighbors/family/nana-pearl.svg
            grave: bad-neighbors/graves/nana-pearl.svg
          - id: tiffany
            name: Tiffany
            joke: "“Ugh, who’s that behind me\nin all my selfies?”"
            epitaph: Her last post did amazing numbers.
            room: plum
            art: bad-neighbors/family/tiffany.svg
            grave: bad-neighbors/graves/tiffany.svg
          - id: coach-rick
            name: Coach Rick
            joke: "“Let’s split up.\nWe’ll cover more ground.”"
            epitaph: "Now covers\na lot of ground."
            room: teal
            art: bad-neighbors/family/coach-rick.svg
            grave: bad-neighbors/graves/coach-rick.svg
          - id: dr-fisk
            name: Dr. Fisk
            joke: "“There’s a perfectly\nrational explanation.”"
            epitaph: There wasn’t.
            room: navy
            art: bad-neighbors/family/dr-fisk.svg
            grave: bad-neighbors/graves/dr-fisk.svg
          - id: uncle-gus
            name: Uncle Gus
            joke: “This? It’s barely a nibble.”
            epitaph: "Back in\nfive minutes."
            room: olive
            art: bad-neighbors/family/uncle-gus.svg
            grave: bad-neighbors/graves/uncle-gus.svg
          - id: brenda
            name: Brenda
            joke: “I’d like to speak to your dark lord.”
            epitaph: Her complaint has been escalated.
            room: rust
            art: bad-neighbors/family/brenda.svg
            grave: bad-neighbors/graves/brenda.svg
          - id: kevin
            name: Kevin
            joke: “One sec. I can’t pause it.”
            epitaph: "Waiting\nto respawn."
            room: slate
            art: bad-neighbors/family/kevin.svg
            grave: bad-neighbors/graves/kevin.svg
          - id: raven
            name: Raven
            joke: "“Finally, some\ninteresting neighbors.”"
            epitaph: "See, Mom?\nIt wasn’t a phase."
            room: plum
            art: bad-neighbors/family/raven.svg
            grave: bad-neighbors/graves/raven.svg
          - id: officer-dale
            name: Officer Dale
            joke: “Just two more days until I retire!”
            epitaph: "Took early\nretirement."
            room: teal
            art: bad-neighbors/family/officer-dale.svg
            grave: bad-neighbors/graves/officer-dale.svg
          - id: professor-ida
            name: Professor Ida
            joke: "“What harm could it do\nto read it aloud?”"
            epitaph: Her pronunciation was perfect.
            room: navy
            art: bad-neighbors/family/professor-ida.svg
            grave: bad-neighbors/graves/professor-ida.svg
          - id: mom
            name: Mom
            joke: "“You won’t believe\nhow cheap this house was.”"
            epitaph: "Cozy studio.\nQuiet street.\nNo natural light."
            room: olive
            art: bad-neighbors/family/mom.svg
            grave: bad-neighbors/graves/mom.svg
          - id: dad
            name: Dad
            joke: “Hi, Hungry. I’m Dad.”
            epitaph: "Hi, Dead.\nI’m Dad."
            room: rust
            art: bad-neighbors/family/dad.svg
            grave: bad-neighbors/graves/dad.svg
          - id: little-timmy
            name: Little Timmy
            joke: “There’s something under my bed.”
            epitaph: Told you.
            room: slate
            art: bad-neighbors/family/little-timmy.svg
            grave: bad-neighbors/graves/little-timmy.svg
          - id: sunny
            name: Sunny
            joke: “It’s not evil. It’s just dehydrated.”
            epitaph: Really nailing corpse pose.
            room: plum
            art: bad-neighbors/family/sunny.svg
            grave: bad-neighbors/graves/sunny.svg
          - id: bunker-hank
            name: Bunker Hank
            joke: "“I have nine years of\ncanned food down there.”"
            epitaph: "Forgot the\ncan opener."
            room: teal
            art: bad-neighbors/family/bunker-hank.svg
            grave: bad-neighbors/graves/bunker-hank.svg
          - id: babysitter-jo
            name: Babysitter Jo
            joke: “Who keeps calling from upstairs?”
            epitaph: Still charging by the hour.
            room: navy
            art: bad-neighbors/family/babysitter-jo.svg
            grave: bad-neighbors/graves/babysitter-jo.svg
          - id: cousin-mel
            name: Cousin Mel
            joke: “Does this look infected to you?”
            epitaph: "At last,\na diagnosis."
            room: olive
            art: bad-neighbors/family/cousin-mel.svg
            grave: bad-neighbors/graves/cousin-mel.svg
          - id: marcus
            name: Marcus
            joke: “I only have to outrun one of you.”
            epitaph: "Personal best.\nSecond place."
            room: rust
            art: bad-neighbors/family/marcus.svg
            grave: bad-neighbors/graves/marcus.svg
          - id: dolores
            name: Dolores
            joke: “My eleven cats will protect me.”
            epitaph: The cats watched.
            room: slate
            art: bad-neighbors/family/dolores.svg
            grave: bad-neighbors/graves/dolores.svg

  draw-pile:
    cards:
      - defaults:
          type: monster
          suit: zombie
          template: bad-neighbors/monster.svg
        cards:
          - id: morbidly-undead
            name: Morbidly Undead
            joke: “I couldn’t eat another neighbor. Well…”
            art: bad-neighbors/monsters/morbidly-undead.svg
          - id: late-mr-perkins
            name: The Late Mr. Perkins
            joke: Keeps a very open mind.
            art: bad-neighbors/monsters/late-mr-perkins.svg
          - id: post-mortem
            name: Post Mortem
            joke: Neither snow, nor rain, nor death.
            art: bad-neighbors/monsters/post-mortem.svg
          - id: jogging-dead
            name: The Jogging Dead
            joke: "Resting heart rate: zero."
            art: bad-neighbors/monsters/jogging-dead.svg
          - id: rotweiler
            name: Rot-Weiler
            joke: Finally got the hang of “play dead.”
            art: bad-neighbors/monsters/rotweiler.svg

      - defaults:
          type: monster
          suit: vampire
          template: bad-neighbors/monster.svg
        cards:
          - id: fruit-punch-vampire
            name: Fruit Punch Vampire
            joke: Contains 10% real victim.
            art: bad-neighbors/monsters/fruit-punch-vampire.svg
          - id: nosy-feratu
            name: Nosy Feratu
            joke: On neighborhood watch since 1431.
            art: bad-neighbors/monsters/nosy-feratu.svg
          - id: vlad-the-inhaler
            name: Vlad the Inhaler
            joke: Allergic to bats, dust and capes.
            art: bad-neighbors/monsters/vlad-the-inhaler.svg
          - id: grampire
            name: Grampire
            joke: “Hold still while I put my teeth in, dear.”
            art: bad-neighbors/monsters/grampire.svg
          - id: dingbat
            name: Dingbat
            joke: Has been stuck in your attic since March.
            art: bad-neighbors/monsters/dingbat.svg

      - defaults:
          type: monster
          suit: alien
          template: bad-neighbors/monster.svg
        cards:
          - id: face-humper
            name: Face Humper
            joke: Has no concept of personal outer space.
            art: bad-neighbors/monsters/face-humper.svg
          - id: normal-human-greg
            name: Normal Human Greg
            joke: “I, too, enjoy having bones.”
            art: bad-neighbors/monsters/normal-human-greg.svg
          - id: cow-borrower
            name: Cow Borrower
            joke: Still hasn’t returned your last one.
            art: bad-neighbors/monsters/cow-borrower.svg
          - id: potluck-blob
            name: Potluck Blob
            joke: Nobody knows who brought it.
            art: bad-neighbors/monsters/potluck-blob.svg
          - id: invasive-species
            name: Invasive Species
            joke: It’s technically on their side of the fence.
            art: bad-neighbors/monsters/invasive-species.svg

      - defaults:
          type: monster
          suit: demonic
          template: bad-neighbors/monster.svg
        cards:
          - id: pit-fiend
            name: Pit Fiend
            joke: Low and slow, for all eternity.
            art: bad-neighbors/monsters/pit-fiend.svg
          - id: hoa-president
            name: HOA President
            joke: “Your soul is not an approved color.”
            art: bad-neighbors/monsters/hoa-president.svg
          - id: kid-next-door
            name: The Kid Next Door
            joke: Ate your roses. Knows when you will die.
            art: bad-neighbors/monsters/kid-next-door.svg
          - id: lucy-fur
            name: Lucy Fur
            joke: It’s unclear when the possession began.
            art: bad-neighbors/monsters/lucy-fur.svg
          - id: beelzeblower
            name: Beelzeblower
            joke: Rises at 6 a.m. every Sunday.
            art: bad-neighbors/monsters/beelzeblower.svg

      - defaults:
          type: weapon
          suit: zombie
          template: bad-neighbors/weapon.svg
        cards:
          - id: machete
            name: Machete
            joke: For hedges, and the heads behind them.
            art: bad-neighbors/weapons/machete.svg
          - id: shotgun
            name: Shotgun
            joke: Goes to whoever calls it first.
            art: bad-neighbors/weapons/shotgun.svg
          - id: chainsaw
            name: Chainsaw
            joke: Always starts on the ninth pull.
            art: bad-neighbors/weapons/chainsaw.svg
          - id: shovel
            name: Shovel
            joke: If at first they don’t stay buried…
            art: bad-neighbors/weapons/shovel.svg

      - defaults:
          type: weapon
          suit: vampire
          template: bad-neighbors/weapon.svg
        cards:
          - id: ms-pokey
            name: Ms. Pokey
            joke: She knows the way to a man’s heart.
            art: bad-neighbors/weapons/ms-pokey.svg
          - id: garlic-bread
            name: Garlic Bread
            joke: Also works on first dates.
            art: bad-neighbors/weapons/garlic-bread.svg
          - id: sun-lamp
            name: Sun Lamp
            joke: From pale to ashen in seconds.
            art: bad-neighbors/weapons/sun-lamp.svg
          - id: unwelcome-mat
            name: Unwelcome Mat
            joke: They can’t come in unless you ask.
            art: bad-neighbors/weapons/unwelcome-mat.svg

      - defaults:
          type: weapon
          suit: alien
          template: bad-neighbors/weapon.svg
        cards:
          - id: tinfoil-hat
            name: Tinfoil Hat
            joke: Blocks mind control. Locks in freshness.
            art: bad-neighbors/weapons/tinfoil-hat.svg
          - id: common-cold
            name: Common Cold
            joke: Earth’s first line of defense is day care.
            art: bad-neighbors/weapons/common-cold.svg
          - id: garden-hose
            name: Garden Hose
            joke: Allergic to water, and they picked Earth.
            art: bad-neighbors/weapons/garden-hose.svg
          - id: accordion
            name: Accordion
            joke: In space, no one had to hear this.
            art: bad-neighbors/weapons/accordion.svg

      - defaults:
          type: weapon
          suit: demonic
          template: bad-neighbors/weapon.svg
        cards:
          - id: holy-water
            name: Holy Water
            joke: Still or sparkling?
            art: bad-neighbors/weapons/holy-water.svg
          - id: table-salt
            name: Table Salt
            joke: Terrible for demons. Not great for you.
            art: bad-neighbors/weapons/table-salt.svg
          - id: fire-extinguisher
            name: Fire Extinguisher
            joke: Rated for wood, grease and brimstone.
            art: bad-neighbors/weapons/fire-extinguisher.svg
          - id: good-lawyer
            name: Good Lawyer
            joke: Hell has the rest of them.
            art: bad-neighbors/weapons/good-lawyer.svg

      - defaults:
          type: action
          kind: Action
          template: bad-neighbors/action.svg
        cards:
          - id: fate
            name: Fate
            rule: "**On your turn:** kill any one character, even your own. Discard their weapon."
            effect: {do: kill}
            joke: It’s nothing personal. It’s alphabetical.
            color: "#8f7fd6"
            art: bad-neighbors/actions/fate.svg
          - id: lucky-break
            name: Lucky Break
            kind: Defensive action
            mark: defense
            rule: "**On defense:** prevent one death in your house, even by Fate. If a monster attacked, discard it."
            effect: {do: prevent-death}
            joke: “Ooh, a clover!”
            color: "#6fcf8a"
            art: bad-neighbors/actions/lucky-break.svg
          - id: homewrecker
            name: Homewrecker
            rule: "**On your turn:** take a living member of another house into yours, with their weapon. Lin and Moose count. Take the last, and that player is out."
            effect: {do: take-member}
            joke: “They have a pool, Denise.”
            color: "#f48fb1"
            art: bad-neighbors/actions/homewrecker.svg
          - id: end-times
            name: End Times
            rule: "**On your turn:** all the dead rise. Each kills one member of its house, unless the house has or equips an anti-zombie weapon. Either way, the risen leave the game."
            effect: {do: raise-dead, suit: zombie}
            joke: Trash pickup will be one day late.
            color: "#ee6a45"
            art: bad-neighbors/actions/end-times.svg
          - id: pet-cemetery
            name: Pet Cemetery
            rule: "**On your turn:** bring one of your dead back to life. You need a grave to play this."
            effect: {do: revive}
            joke: Good as new, apart from the fetching.
            color: "#5fb5a8"
            art: bad-neighbors/actions/pet-cemetery.svg
          - id: bad-sense-of-direction
            name: Bad Sense of Direction
            kind: Defensive action
            mark: defense
            rule: "**When any player is attacked:** the monster goes to the next living house on the defender’s left. With two players, it goes back to the attacker."
            effect: {do: redirect}
            joke: “Recalculating…”
            color: "#6db8ee"
            art: bad-neighbors/actions/bad-sense-of-direction.svg
          - id: lin
            name: Lin
            rule: "**On your turn:** Lin joins your family and can hold a weapon. If killed, Lin is discarded, not buried."
            effect: {do: join}
            joke: Came to fix the sink. Stayed for the siege.
            color: "#f7b64a"
            art: bad-neighbors/actions/lin.svg
          - id: moose
            name: Moose
            rule: "**On your turn:** Moose joins your family and can hold a weapon. If killed, Moose is discarded, not buried."
            effect: {do: join}
            joke: Helped you move in. Never left.
            color: "#8ec9e8"
            art: bad-neighbors/actions/moose.svg

  extras:
    name: Rules and blank cards
    cards:
      - defaults:
          type: rules
          template: bad-neighbors/rules.svg
          back: bad-neighbors/rules-back.svg
        cards:
          - id: rules-1
            name: Moving In
            page: 1
            rules: |-
              **For 2 to 6 players.** Send monsters next door, and arm your family before the neighbors send some back.

              **Set up.** Deal each player 4 family cards, face up: this is your **house**. Shuffle the monsters, weapons and actions, and deal each player a hidden hand of 4. The rest are the deck.

              Whoever has **Wade** goes first. If nobody does, start on the dealer’s left. Play goes clockwise.

              **There are two ways to win.**
              **Messy:** everyone else is out.
              **Defensey:** your house has weapons of all four suits equipped.
            back_name: Your Turn
            back_rules: |-
              Do **one** of these:
              **• Attack** another house with a monster.
              **• Play an action,** then discard it. (Lin and Moose stay in your house.)
              **• Discard** one card or more.

              Then **draw back up to 4.** This is the only time you draw: defenders don’t refill. With no cards, just draw. When the deck runs out, shuffle the discards into a new one.

              **If nobody is left alive in your house,** discard your hand and weapons. You are out, and play skips your house. If the last houses die together, nobody wins.

              **First game?** Practice with no actions, and discard only if you hold no monster.
          - id: rules-2
            name: Attacks
            page: 3
            foot: monsters
            rules: |-
              A monster’s suit is in its top left corner.

              **The monster is defeated** if the house has a weapon of that suit equipped, or equips one from hand right now. The defender may instead play a **defensive action** (marked with a shield), and discard it.

              **Otherwise somebody dies.** The defender chooses who, turns that card to its tombstone and discards its weapon.

              Either way, discard the monster.

              **Check for a winner** after every attack and action. Ties go to the active player, or else the next winner clockwise.
            back_name: Weapons
            back_foot: weapons
            back_rules: |-
              A weapon shows the suit it defeats, crossed out.

              **Equip a weapon only when a monster of its suit attacks you.** Lay it by a living family member. It stays there, and protects the whole house.

              **Each member holds one weapon,** and may discard it to take the new one. You may equip a suit that you already have.

              *Pit Fiend attacks! Lance equips Holy Water, so nobody dies. Without it, Thor would be getting a nice tombstone.*
          - id: rules-3
            name: Actions
            page: 5
            rules: |-
              Each of these takes your turn.

              **Fate.** Kill any one character, even your own. Discard their weapon.

              **Homewrecker.** Take a living member of another house, weapon and all. Lin and Moose count. Take the last, and that player is out.

              **End Times.** In every house, yours too, the dead attack as zombies. A house is safe if it has an anti-zombie weapon equipped, or equips one now. Otherwise each zombie kills one member. The risen leave the game even if stopped; bury the new dead as usual.

              **Pet Cemetery.** If you have a grave, bring one of your dead back to life.
            back_name: More Actions
            back_foot: credits
            back_rules: |-
              **Lin, Moose.** On your turn: either one joins your family and can hold a weapon. If killed, they are discarded, not buried.

              **Lucky Break.** On defense: prevents one death in your house, even by Fate. Discard the monster, if there is one.

              **Bad Sense of Direction.** When any player is attacked: the monster goes to the next living house on the defender’s left. With two players, it goes back to the attacker.

              *The variants are in the rulebook.*

      - id: blank
        type: blank
        name: Blank family card
        template: bad-neighbors/family.svg
        back: bad-neighbors/tombstone.svg
        room: plum
        grave: bad-neighbors/graves/blank.svg
