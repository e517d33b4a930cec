# What stays certain beside a doubt. Answers are model-labelled, from the Comprehensive Rules.
title: A rule that surely forbids an ability settles it, whatever else might
rules: ["107.5"]
players: {you: {battlefield: [{card: Speaker of the Heavens, id: speaker, tapped: true}]}, ann: {}}
expect: {can_activate: {speaker: false}}
---
title: Who controls one permanent does not change what the others are, or whose turn it is
rules: ["602.5", "118.3"]
players:
  you:
    hand: [2 Forest]
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Sol Ring, id: ring}
      - {card: Forest, id: forest}
      - {card: Ghost Town, id: town}
      - {card: Oona's Prowler, id: prowler}
      - {card: Zombie Infestation, id: infestation}
      - {card: Mogg Fanatic, id: fanatic}
  ann: {battlefield: [Null Rod]}
steps:
  - {cast: Fickle Theft, targets: [bears]}
  - {resolve: top}
  - {activate: prowler}
  - {activate: fanatic, targets: [ann]}
expect: {can_activate: {ring: false, forest: true, town.2: false, infestation: false, fanatic: false}}
---
title: Who controls one permanent does not change which one an Aura is on
rules: ["303.4b", "118.3"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Llanowar Elves, id: elves}
      - {card: Bloodfire Infusion, id: infusion, attached_to: elves}
  ann: {}
steps:
  - {cast: Fickle Theft, targets: [bears]}
  - {resolve: top}
  - {activate: infusion}
expect: {can_activate: {elves: false}}
---
title: Who controls one permanent does not change a number or an X
rules: ["107.3a", "120.3e"]
players:
  you: {battlefield: [{card: Sol Ring, id: ring}]}
  ann: {battlefield: [{card: Llanowar Elves, id: first}, {card: Llanowar Elves, id: second}]}
steps:
  - {cast: Fickle Theft, targets: [ring]}
  - {resolve: top}
  - {cast: Flame Slash, targets: [first]}
  - {cast: Heat Ray, x: 1, targets: [second]}
  - {resolve: all}
expect: {can_activate: {first: false, second: false}}
---
title: An opponent's creature is not yours to sacrifice or equip, whatever became of it
rules: ["701.21a", "702.6a"]
players:
  you: {battlefield: [{card: Phyrexian Altar, id: altar}, {card: Bonesplitter, id: axe}]}
  ann: {battlefield: [{card: Grizzly Bears, id: bears}]}
steps:
  - {cast: Fickle Wings, targets: [bears]}
  - {resolve: top}
expect: {can_activate: {altar: false, axe: false}}
---
title: A creature of any size can be sacrificed or equipped
rules: ["701.21a", "702.6a"]
players:
  you:
    battlefield: [{card: Giant Baiter, id: baiter}, {card: Bonesplitter, id: axe}]
  ann: {battlefield: [{card: Shivan Dragon, id: dragon}]}
steps:
  - {cast: Fickle Growth, targets: [baiter]}
  - {resolve: top, expect: {can_activate: {axe: true}}}
  - {activate: baiter, targets: [dragon]}
---
title: A creature can be sacrificed or counted whether it is tapped or not
rules: ["701.21a", "602.5"]
players:
  you:
    battlefield:
      - {card: Phyrexian Altar, id: altar}
      - {card: Ornithopter, id: thopter}
      - {card: Mox Opal, id: mox}
      - {card: Bonesplitter, id: axe}
  ann: {}
steps:
  - {cast: Twiddle, targets: [thopter]}
  - {resolve: top}
expect: {can_activate: {altar: true, mox: true, axe: true}}
---
title: One sure payer is enough, whatever became of another
rules: ["118.3"]
players:
  you:
    battlefield:
      - {card: Springleaf Drum, id: drum}
      - {card: Grizzly Bears, id: bears}
      - {card: Llanowar Elves, id: elves}
  ann: {}
steps:
  - {cast: Twiddle, targets: [bears]}
  - {resolve: top, expect: {can_activate: {drum: true}}}
  - {activate: drum, paying: [elves], mana: R}
expect: {tapped: {elves: true}}
---
title: Unknown cards in a hand change nothing on the battlefield
rules: ["118.3", "602.5"]
players:
  you:
    battlefield:
      - {card: Phyrexian Altar, id: altar}
      - {card: Llanowar Elves, id: elves}
      - {card: Mox Opal, id: mox}
  ann: {}
steps:
  - {cast: Divination}
  - {resolve: top}
  - {activate: altar, mana: R}
expect: {can_activate: {mox: false, elves: false}}
---
title: A grant holds for one creature whatever became of another
rules: ["613.1f"]
players:
  you:
    battlefield:
      - Cryptolith Rite
      - {card: Grizzly Bears, id: first}
      - {card: Grizzly Bears, id: second}
      - {card: Mox Opal, id: mox}
  ann: {}
steps:
  - {cast: Fickle Ruin, targets: [first]}
  - {resolve: top}
expect: {can_activate: {second: true, mox: false}}
---
title: A prohibition that has been lost forbids nothing, whatever size a creature is
rules: ["613.1f", "602.5"]
players:
  you:
    battlefield:
      - {card: Llanowar Elves, id: elves}
      - {card: Giant Tamer, id: tamer}
      - {card: Lignify, attached_to: tamer}
  ann: {}
steps:
  - {cast: Fickle Growth, targets: [elves]}
  - {resolve: top}
expect: {can_activate: {elves: true}}
---
title: A source's power is known while it stays, and a plain number after it has left
rules: ["608.2h", "113.7a"]
players:
  you: {battlefield: [{card: Spikeshot Goblin, id: goblin}, {card: Mogg Fanatic, id: fanatic}]}
  ann: {battlefield: [{card: Llanowar Elves, id: first}, {card: Llanowar Elves, id: second}]}
steps:
  - {activate: goblin, targets: [first]}
  - {activate: fanatic, targets: [second]}
  - {resolve: all}
expect: {can_activate: {first: false, second: false}}
---
title: A static ability that is not modelled touches only what it is about
rules: ["302.6", "118.3"]
players:
  you:
    battlefield:
      - {card: Giant Ox, tapped: true}
      - {card: Llanowar Elves, id: elves, summoning_sick: true}
      - {card: Renegade Freighter, id: freighter}
      - {card: Springleaf Drum, id: drum}
      - Platinum Emperion
  ann: {}
expect: {can_activate: {elves: false, freighter: true, drum: true}}
---
title: A condition that does not read its source is known after the source has left
rules: ["603.4", "113.7a"]
players:
  you: {battlefield: [Sol Ring]}
  ann: {battlefield: [{card: Grizzly Bears, id: bears}]}
steps:
  - {enter: Bell Ringer, id: ringer, trigger_targets: [bears]}
  - {leave: ringer}
  - {resolve: top}
expect: {tapped: {bears: true}}
---
title: A cost that is not paid changes nothing, even if it is not known
rules: ["602.2b"]
players:
  you:
    battlefield:
      - {card: Juggling Kit, id: kit}
      - Null Rod
      - {card: Blood Spigot, id: spigot}
      - {card: Mage-Ring Network, id: network}
      - {card: Greed, id: greed}
  ann: {}
steps:
  - {begin_turn: you, expect: {can_activate: {spigot: false, kit: false}}}
  - {activate: network, ability: 3}
expect: {can_activate: {greed: true}}
---
title: An ability whose mana is not known can still be activated
rules: ["602.2"]
players:
  you: {battlefield: [{card: Sock Geyser, id: geyser}], graveyard: [Sudden Shock]}
  ann: {}
expect: {can_activate: {geyser: true}}
---
title: What a permanent's types are does not change which spells can be cast
rules: ["601.3"]
players: {you: {battlefield: [Steel Golem, {card: Sol Ring, id: ring}]}, ann: {}}
steps:
  - {cast: Fickle Wings, targets: [ring]}
  - {resolve: top}
  - {cast: Opt}
