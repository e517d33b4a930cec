# Types, colors and abilities after each change (205, 305.7, 613).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A changeling is of every creature type
rules: ["702.73a"]
players:
  you:
    battlefield: [Elf Gauge, Gate Gauge, Changeling Outcast]
expect:
  could_produce: {Elf Gauge: [G], Gate Gauge: []}
---
title: An effect can give every creature type
rules: ["702.73a"]
players:
  you:
    battlefield: [Elf Gauge, Maskwood Nexus, Grizzly Bears, Sol Ring]
expect:
  tap: {Elf Gauge: [G]}
---
title: A kindred permanent has creature types
rules: ["205.3m"]
players:
  you:
    battlefield: [Elf Gauge, Prowess of the Fair, Mycosynth Lattice]
expect:
  could_produce: {Elf Gauge: [G]}
---
title: A creature type goes with the card type
rules: ["205.1a"]
players:
  you:
    battlefield:
      - Elf Hollow
      - {card: Llanowar Elves, id: elves}
      - {card: Song of the Dryads, attached_to: elves}
expect:
  could_produce: {Elf Hollow: [U]}
---
title: Every nonbasic land type brings no mana
rules: ["205.3i"]
players:
  you:
    battlefield: [Gate Gauge, Maze of Everywhere, Wastes]
expect:
  could_produce: {Gate Gauge: [W], Wastes: [C]}
---
title: Every land type brings every color
rules: ["205.3i", "305.6"]
players:
  you:
    battlefield: [Land of All Lands, Wastes, Sol Ring]
expect:
  could_produce: {Wastes: [W, U, B, R, G, C], Sol Ring: [C]}
---
title: A new creature type replaces the old
rules: ["205.1a"]
players:
  you:
    battlefield:
      - Elf Hollow
      - {card: Conspiracy, chosen: {type: Goblin}}
      - Llanowar Elves
      - Goblin Gauge
expect:
  could_produce: {Elf Hollow: [U], Goblin Gauge: [R], Llanowar Elves: [G]}
---
title: A color is set before abilities are granted
rules: ["613.1e", "613.1f"]
players:
  you:
    battlefield: [Red Rite, Grizzly Bears, {card: Shifting Sky, chosen: {color: R}}]
expect:
  could_produce: {Grizzly Bears: [R]}
---
title: A later loss takes a granted keyword
rules: ["613.7"]
players:
  you:
    battlefield: [Flier Hollow, Soaring Law, Grounding Law, Grizzly Bears]
expect:
  could_produce: {Flier Hollow: [U]}
---
title: A later grant restores a lost keyword
rules: ["613.7"]
players:
  you:
    battlefield: [Flier Hollow, Grounding Law, Soaring Law, Grizzly Bears]
expect:
  could_produce: {Flier Hollow: [W]}
---
title: A keyword goes with all abilities
rules: ["613.1f"]
players:
  you:
    battlefield: [Flier Hollow, Humility, Air Elemental]
expect:
  could_produce: {Flier Hollow: [U]}
---
title: A keyword goes with the abilities that are no mana abilities
rules: ["613.1f"]
players:
  you:
    battlefield: [Flier Hollow, Hushing Law, Birds of Paradise, Magus of the Coffers]
expect:
  could_produce: {Flier Hollow: [U], Birds of Paradise: [W, U, B, R, G]}
---
title: Losing a keyword leaves other abilities
rules: ["613.1f"]
players:
  you:
    battlefield: [Flier Hollow, Grounding Law, Birds of Paradise]
expect:
  could_produce: {Flier Hollow: [U], Birds of Paradise: [W, U, B, R, G]}
---
title: A grant to fliers waits for a later grant of flying
rules: ["613.8a"]
players:
  you:
    battlefield: [Flier Rite, Soaring Law, Grizzly Bears]
expect:
  could_produce: {Grizzly Bears: [U]}
---
title: A grant to fliers waits for a later loss of flying
rules: ["613.8a"]
players:
  you:
    battlefield: [Flier Rite, Grounding Law, Air Elemental]
expect:
  could_produce: {Air Elemental: []}
---
title: Gaining and losing a keyword under two players is open
rules: ["613.7"]
players:
  you:
    battlefield: [Flier Hollow, Soaring Law, Grizzly Bears, Forest]
  ann:
    battlefield: [Grounding Law]
expect:
  could_produce: {Flier Hollow: depends, Forest: [G]}
---
title: A flying counter gives flying
rules: ["122.1b"]
players:
  you:
    battlefield: [Flier Hollow, {card: Grizzly Bears, counters: {flying: 1}}]
expect:
  could_produce: {Flier Hollow: [W]}
---
title: Losing land types without gaining a basic one leaves the text
rules: ["305.7"]
players:
  you:
    battlefield: [{card: Murmuring Bosk, id: bosk}, Typeless Law]
expect:
  could_produce: {bosk: [W, B]}
---
title: A resolved effect does not reach a later permanent
rules: ["611.2c"]
players:
  you:
    battlefield: [{card: Grizzly Bears, timestamp: 1}, {card: Craw Wurm, timestamp: 3}]
    effects: [{card: Sudden Rite, timestamp: 2}]
expect:
  could_produce: {Grizzly Bears: [B], Craw Wurm: []}
---
title: A static condition is checked in its layer
rules: ["611.3a"]
players:
  you:
    battlefield: [Elf Tide, Forest, Llanowar Elves]
  ann:
    battlefield: [Elf Tide, Swamp]
expect:
  could_produce: {Forest: [U], Swamp: [B]}
---
title: A condition waits for the effect that meets it
rules: ["613.8a"]
players:
  you:
    battlefield: [Elf Tide, Forest, Grizzly Bears, Plain Elves]
expect:
  could_produce: {Forest: [U]}
---
title: A creature type waits for the card type
rules: ["613.8a"]
players:
  you:
    battlefield: [Plain Elves, Plain Life, Sol Ring, Elf Hollow]
expect:
  could_produce: {Elf Hollow: [G]}
---
title: A dependency is judged on the objects as they are now
rules: ["613.8a"]
players:
  you:
    battlefield: [Swamp to Forest, Island to Swamp, Plains to Island, Plains]
expect:
  could_produce: {Plains: [B]}
---
title: A chain is followed past an effect that has been applied
rules: ["613.8c"]
players:
  you:
    battlefield: [Island to Swamp, Swamp to Forest, Plains to Island, Plains, Island]
expect:
  could_produce: {Plains: [G], Island: [G]}
---
title: A loop of two keeps timestamp order
rules: ["613.8b"]
players:
  you:
    battlefield: [Plains to Island, Island to Plains, Plains, Island]
expect:
  could_produce: {Plains: [W], Island: [W]}
---
title: A loop of three starts with the oldest
rules: ["613.8b", "613.8c"]
players:
  you:
    battlefield: [Plains to Island, Island to Swamp, Swamp to Plains, Plains, Island, Swamp]
expect:
  could_produce: {Plains: [W], Island: [W], Swamp: [W]}
---
title: A loop of three in the other order
rules: ["613.8b", "613.8c"]
players:
  you:
    battlefield: [Swamp to Plains, Island to Swamp, Plains to Island, Plains, Island, Swamp]
expect:
  could_produce: {Plains: [B], Island: [B], Swamp: [B]}
---
title: A loop that no land closes is a chain
rules: ["613.8a"]
players:
  you:
    battlefield: [Swamp to Plains, Island to Swamp, Plains to Island, Plains, Island]
expect:
  could_produce: {Plains: [W], Island: [W]}
---
title: A loop of three under two players is open
rules: ["613.7", "613.8b"]
players:
  you:
    battlefield: [Plains to Island, Island to Swamp, Swamp, Sol Ring]
  ann:
    battlefield: [Swamp to Plains, Plains, Island]
expect:
  could_produce: {Swamp: depends, Sol Ring: [C]}
---
title: A keyword counter gives its own keyword to its own creature
rules: ["122.1b"]
players:
  you:
    battlefield:
      - Flier Gauge
      - {card: Grizzly Bears, counters: {flying: 2}}
      - {card: Craw Wurm, counters: {reach: 1}}
      - Hill Giant
  ann:
    battlefield: [{card: Gray Ogre, counters: {flying: 1}}]
expect:
  tap: {Flier Gauge: [U]}
---
title: A keyword counter's age is unknown beside a loss of abilities
rules: ["613.7c"]
players:
  you:
    battlefield: [Flier Hollow, {card: Grizzly Bears, counters: {flying: 1}}, Humility, Forest]
expect:
  could_produce: {Flier Hollow: unsupported, Forest: [G]}
---
title: A keyword counter outlasts a new land type
rules: ["305.7"]
players:
  you:
    battlefield:
      - {card: Flier Hollow, id: hollow}
      - {card: Dryad Arbor, id: arbor, counters: {flying: 1}}
      - {card: Spreading Seas, attached_to: arbor}
expect:
  could_produce: {hollow: [W]}
---
title: A nonbasic land type replaces the types and leaves the text
rules: ["205.1a", "305.7"]
players:
  you:
    battlefield: [Gate Law, Murmuring Bosk, Gate Gauge]
expect:
  could_produce: {Murmuring Bosk: [W, B], Gate Gauge: [W]}
---
title: A later part goes by where its first part applied
rules: ["613.6"]
players:
  you:
    battlefield: [Titania's Song, Sol Ring, Mox Emerald, Ornithopter of Paradise, Plain Elves]
expect:
  could_produce: {Sol Ring: [], Ornithopter of Paradise: [W, U, B, R, G]}
---
title: Losing one land type leaves the other's mana
rules: ["305.6"]
players:
  you:
    battlefield: [Clearing Law, Taiga]
expect:
  could_produce: {Taiga: [R]}
---
title: A keyword counter's age is unknown to a grant that reads it
rules: ["613.7c"]
players:
  you:
    battlefield: [Flier Rite, Grounding Law, {card: Grizzly Bears, counters: {flying: 1}}]
expect:
  could_produce: {Grizzly Bears: unsupported}
---
title: A resolved effect waits for nothing
rules: ["611.2c", "613.8a"]
players:
  you:
    battlefield:
      - {card: Ancient Tomb, timestamp: 1}
      - {card: Mountain, timestamp: 2}
      - {card: Blood Moon, timestamp: 4}
    effects: [{card: Sudden Thaw, timestamp: 3}]
expect:
  could_produce: {Ancient Tomb: [R], Mountain: [W]}
---
title: A keyword counter does not shield its permanent from other effects
rules: ["122.1b", "305.7"]
players:
  you:
    battlefield: [{card: Dryad Arbor, counters: {flying: 1}}, Blood Moon, Flier Rite]
expect:
  could_produce: {Dryad Arbor: [U, R]}
---
title: A keyword counter's age is unknown whatever a later layer does
rules: ["613.7c"]
players:
  you:
    battlefield: [{card: Grizzly Bears, counters: {flying: 1}}, Humility, Flier Rite, Giant Hollow]
expect:
  could_produce: {Grizzly Bears: unsupported}
---
title: An effect that takes abilities and gives a keyword leaves that keyword
rules: ["613.1f"]
players:
  you:
    battlefield: [Flier Hollow, Grizzly Bears, Gliding Law]
expect:
  could_produce: {Flier Hollow: [W]}
---
title: A kindred permanent keeps its creature type when an effect changes it
rules: ["205.3m", "308.2"]
players:
  you:
    battlefield: [Elf Gauge, Prowess of the Fair, Mycosynth Lattice, Red Hoard Gauge]
expect:
  tap: {Elf Gauge: [G]}
