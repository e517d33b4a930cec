# What an unknown or open thing blocks, and what it leaves alone.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A change of text blocks every permanent
rules: ["612.1"]
players:
  you:
    battlefield: [Forest, Sol Ring]
    effects: [Mind Bend]
expect:
  could_produce: {Forest: unsupported, Sol Ring: unsupported}
---
title: A commander's chosen color cannot be stated
rules: ["903.4b"]
players:
  you:
    battlefield: [{card: Command Tower, id: mine}, {card: Reflecting Pool, id: pool}, Gaea's Cradle]
    commanders: [The Prismatic Piper]
  ann:
    battlefield: [{card: Command Tower, id: hers}]
    commanders: ["Isamaru, Hound of Konda"]
expect:
  could_produce: {mine: unsupported, pool: unsupported, Gaea's Cradle: [], hers: [W]}
---
title: An open name matters to the lands that could have it
rules: ["607.2d"]
players:
  you:
    battlefield: [Alpine Moon, {card: Ancient Tomb, id: mine}]
  ann:
    battlefield: [{card: Ancient Tomb, id: hers}, Forest]
expect:
  could_produce: {mine: [C], hers: depends, Forest: [G]}
---
title: An open color of a resolved effect matters to its lands
rules: ["607.2d"]
players:
  you:
    battlefield: [Forest, Wastes]
    effects: [Hall of Gemstone]
expect:
  could_produce: {Forest: depends, Wastes: [C]}
---
title: An unknown copy effect blocks its controller's devotion
rules: ["707.2"]
players:
  you:
    battlefield: [{card: Nyx Lotus, id: mine}, {card: Grizzly Bears, id: bears}, Forest]
    effects: [{card: Cytoshape, target: bears}]
  ann:
    battlefield: [{card: Nyx Lotus, id: hers}, Hill Giant, Gaea's Cradle]
expect:
  could_produce: {mine: unsupported, Forest: [G], hers: [R]}
---
title: An unknown copy effect blocks a mana cost
rules: ["707.2"]
players:
  you:
    battlefield: [{card: Elemental Resonance, attached_to: bears}, {card: Grizzly Bears, id: bears}]
    effects: [{card: Cytoshape, target: bears}]
expect:
  could_produce: {Elemental Resonance: unsupported}
---
title: An unknown name alone leaves devotion
rules: ["700.5"]
players:
  you:
    battlefield: [Nyx Lotus, {card: Hill Giant, id: giant}]
  ann:
    battlefield: [{card: Witness Protection, attached_to: giant}]
expect:
  could_produce: {Nyx Lotus: [R]}
---
title: A resolved effect on a target is never in doubt
rules: ["611.2c"]
players:
  you:
    battlefield:
      - {card: Birds of Paradise, id: birds}
      - {card: Shifting Sky, chosen: {color: R}}
      - Meteor Crater
    effects: [{card: Turn to Frog, target: birds}]
expect:
  could_produce: {birds: [], Meteor Crater: [U, R]}
---
title: Borrowed abilities and their loss under two players are open
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Agatha's Soul Cauldron, exiled: [Llanowar Elves]}
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
  ann:
    battlefield: [Humility]
expect:
  could_produce: {Grizzly Bears: depends}
---
title: The Carpet is as open as an opponent's land type
rules: ["607.2d"]
players:
  you:
    battlefield: [Carpet of Flowers]
  ann:
    battlefield: [{card: Forest, id: forest}, {card: Phantasmal Terrain, attached_to: forest}]
expect:
  could_produce: {Carpet of Flowers: depends}
---
title: The Carpet is not blocked by its controller's own open land
players:
  you:
    battlefield:
      - Carpet of Flowers
      - {card: Forest, id: forest}
      - {card: Phantasmal Terrain, attached_to: forest}
  ann:
    battlefield: [Swamp]
expect:
  could_produce: {Carpet of Flowers: []}
---
title: An unknown copy might take on a static ability that reaches others
rules: ["707.2"]
players:
  you:
    battlefield: [Mirage Mirror, Forest]
    effects: [Mirage Mirror]
  ann:
    battlefield: [Chromatic Lantern]
expect:
  could_produce: {Forest: unsupported}
---
title: An unknown copy leaves other lands where no ability reaches far
rules: ["707.2"]
players:
  you:
    battlefield: [Mirage Mirror, Forest]
    effects: [Mirage Mirror]
  ann:
    battlefield:
      - {card: Island, id: island}
      - {card: Spreading Seas, attached_to: island}
      - Gaea's Cradle
      - {card: Wild Growth, attached_to: island}
    graveyard: [Chromatic Lantern]
expect:
  could_produce: {Forest: [G]}
