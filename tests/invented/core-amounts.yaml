# Counts, totals, power and toughness (107.1, 613.4, 700.5).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Each color counts once
rules: ["105.2"]
players:
  you:
    battlefield: [Color Gauge, Grizzly Bears, Watchwolf, Sol Ring]
  ann:
    battlefield: [Hill Giant]
expect:
  tap: {Color Gauge: [GG]}
---
title: No color gives no mana
rules: ["106.7"]
players:
  you:
    battlefield: [Color Gauge, Domain Gauge, Type Gauge, Power Variety Gauge, Value Variety Gauge]
expect:
  could_produce:
    Color Gauge: []
    Domain Gauge: []
    Type Gauge: []
    Power Variety Gauge: []
    Value Variety Gauge: []
---
title: Each basic land type counts once
rules: ["305.6"]
players:
  you:
    battlefield: [Domain Gauge, Tundra, Island, Forest]
  ann:
    battlefield: [Swamp]
expect:
  tap: {Domain Gauge: [GGG]}
---
title: Each card type counts once
rules: ["205.2a"]
players:
  you:
    battlefield: [Type Gauge]
    graveyard: [Ornithopter, Grizzly Bears, Shock]
  ann:
    graveyard: [Forest]
expect:
  tap: {Type Gauge: [GGG]}
---
title: Each different power counts once
rules: ["208.1"]
players:
  you:
    battlefield: [Power Variety Gauge, Grizzly Bears, Gray Ogre, Hill Giant, Ornithopter, Sol Ring]
  ann:
    battlefield: [Craw Wurm]
expect:
  tap: {Power Variety Gauge: [GGG]}
---
title: Each different mana value counts once
rules: ["202.3"]
players:
  you:
    battlefield: [Value Variety Gauge, Grizzly Bears, Watchwolf, Hill Giant, Forest]
expect:
  tap: {Value Variety Gauge: [GG]}
---
title: The greatest power is not the total
rules: ["208.1"]
players:
  you:
    battlefield: [Peak Gauge, Hill Giant, Craw Wurm, Grizzly Bears]
  ann:
    battlefield: [Colossal Dreadmaw]
expect:
  tap: {Peak Gauge: [{R: 8}]}
---
title: The greatest of nothing is zero
rules: ["107.2"]
players:
  you:
    battlefield: [Peak Gauge, Sol Ring]
expect:
  tap: {Peak Gauge: [RR]}
---
title: The greatest power may be negative
rules: ["107.1b"]
players:
  you:
    battlefield: [Peak Gauge, {card: Ornithopter, counters: {-1/-0: 1}}]
expect:
  tap: {Peak Gauge: [R]}
---
title: A difference is taken in order
rules: ["107.1b"]
players:
  you:
    battlefield: [{card: Margin Gauge, id: mine}, 3 Grizzly Bears, Sol Ring]
  ann:
    battlefield: [{card: Margin Gauge, id: hers}, Grizzly Bears, 2 Sol Ring]
expect:
  tap: {mine: [GG]}
  could_produce: {hers: []}
---
title: A life total is 20 unless it is stated
rules: ["119.1"]
players:
  you:
    battlefield: [{card: Life Gauge, id: mine}]
  ann:
    battlefield: [{card: Life Gauge, id: hers}]
    life: 7
expect:
  tap: {mine: [{W: 20}], hers: [{W: 7}]}
---
title: Opponents are counted, and their losses added up
rules: ["102.2"]
players:
  you:
    battlefield: [Rival Gauge, Wound Gauge]
    history: {life_lost: 9}
  ann:
    history: {life_lost: 2, life_gained: 5}
  bob:
    history: {life_lost: 2}
expect:
  tap: {Rival Gauge: [BB], Wound Gauge: [{B: 4}]}
---
title: Nothing has happened unless the board says so
players:
  you:
    battlefield: [Wound Gauge, Famished Foragers]
    history: {life_lost: 3}
  ann:
    history: {life_gained: 3}
expect:
  could_produce: {Wound Gauge: [], Famished Foragers: []}
---
title: Two colors make a permanent multicolored
rules: ["105.2b"]
players:
  you:
    battlefield: [Gold Gauge, Watchwolf, Ember Totem, Grizzly Bears, Sol Ring, Baleful Strix]
expect:
  tap: {Gold Gauge: [WWW]}
---
title: Power 4 or greater includes 4 and not 3
rules: ["208.1"]
players:
  you:
    battlefield: [Giant Gauge, Hill Giant, Air Elemental, Craw Wurm]
expect:
  tap: {Giant Gauge: [GG]}
---
title: Mana values are added up, a land's being zero
rules: ["202.3"]
players:
  you:
    battlefield: [Value Gauge, Hill Giant, Sol Ring, Forest, {card: Craw Wurm, face_down: true}]
expect:
  tap: {Value Gauge: [{U: 5}]}
---
title: A Vehicle that is no creature has no power
rules: ["208.3"]
players:
  you:
    battlefield: [Any Power Gauge, Smuggler's Copter, Grizzly Bears]
expect:
  tap: {Any Power Gauge: [RR]}
---
title: A defining ability comes before a set size
rules: ["613.4a", "613.4b"]
players:
  you:
    battlefield: [Power Gauge, Giant Law, Maro]
    hand: [Forest]
expect:
  tap: {Power Gauge: [{R: 4}]}
---
title: A set size comes before an older anthem
rules: ["613.4b", "613.4c"]
players:
  you:
    battlefield:
      - Power Gauge
      - Toughness Gauge
      - Glorious Anthem
      - Giant Law
      - {card: Grizzly Bears, counters: {+1/+0: 2, +0/+1: 1, charge: 5}}
expect:
  tap: {Power Gauge: [{R: 7}], Toughness Gauge: [{W: 6}]}
---
title: A switch comes last
rules: ["613.4d"]
players:
  you:
    battlefield:
      - Power Gauge
      - Toughness Gauge
      - {card: Craw Wurm, id: wurm}
      - {card: Bonesplitter, attached_to: wurm, timestamp: 5}
    effects: [{card: About Face, target: wurm, timestamp: 2}]
expect:
  tap: {Power Gauge: [{R: 4}], Toughness Gauge: [{W: 8}]}
---
title: Setting the power leaves the toughness
rules: ["613.4b"]
players:
  you:
    battlefield: [Power Gauge, Toughness Gauge, Strong Law, Craw Wurm]
expect:
  tap: {Power Gauge: [{R: 5}], Toughness Gauge: [{W: 4}]}
---
title: Setting the toughness leaves the power
rules: ["613.4b"]
players:
  you:
    battlefield: [Power Gauge, Toughness Gauge, Stout Law, Craw Wurm]
expect:
  tap: {Power Gauge: [{R: 6}], Toughness Gauge: [{W: 5}]}
---
title: The later set size wins
rules: ["613.7"]
players:
  you:
    battlefield: [Power Gauge, Giant Law, Strong Law, Grizzly Bears]
expect:
  tap: {Power Gauge: [{R: 5}]}
---
title: An animated artifact is as large as its mana value
rules: ["613.4b"]
players:
  you:
    battlefield:
      - Power Gauge
      - Toughness Gauge
      - March of the Machines
      - Gilded Lotus
      - Sol Ring
      - Ornithopter
expect:
  tap: {Power Gauge: [{R: 6}], Toughness Gauge: [{W: 8}]}
---
title: A creature with no size has zero
rules: ["208.5"]
players:
  you:
    battlefield: [Power Gauge, Plain Life, Sol Ring, Glorious Anthem]
expect:
  tap: {Power Gauge: [R]}
---
title: An anthem may count
rules: ["613.4c"]
players:
  you:
    battlefield: [Power Gauge, Elf Anthem, 2 Llanowar Elves, Grizzly Bears]
expect:
  tap: {Power Gauge: [{R: 10}]}
---
title: Tarmogoyf counts card types in every graveyard
rules: ["604.3"]
players:
  you:
    battlefield: [Power Gauge, Toughness Gauge, Tarmogoyf]
    graveyard: [Shock]
  ann:
    graveyard: [Forest]
expect:
  tap: {Power Gauge: [RR], Toughness Gauge: [WWW]}
---
title: Two set sizes of two players leave the order open
rules: ["613.7"]
players:
  you:
    battlefield: [Giant Hollow, Giant Law, Grizzly Bears, Forest]
  ann:
    battlefield: [Humility]
expect:
  could_produce: {Giant Hollow: depends, Forest: [G]}
---
title: An open order of set sizes does not matter if both are enough
rules: ["613.7"]
players:
  you:
    battlefield: [Giant Hollow, Giant Law, Grizzly Bears]
  ann:
    battlefield: [Strong Law]
expect:
  could_produce: {Giant Hollow: [G]}
---
title: A size past the limit is refused
players:
  you:
    battlefield: [Giant Hollow, Vast Anthem, Grizzly Bears]
    history: {life_gained: 1000000}
expect:
  could_produce: {Giant Hollow: unsupported}
---
title: A product past the limit is refused
players:
  you:
    battlefield: [{card: Vast Gauge, counters: {charge: 1000000}}]
expect:
  could_produce: {Vast Gauge: unsupported}
---
title: Halves are rounded down
rules: ["107.1a"]
players:
  you:
    battlefield: [{card: Half Gauge, id: mine}, 3 Grizzly Bears]
  ann:
    battlefield: [{card: Half Gauge, id: hers}, Grizzly Bears]
expect:
  tap: {mine: [G]}
  could_produce: {hers: []}
---
title: Other counters do not change a size
rules: ["122.1a"]
players:
  you:
    battlefield: [{card: Viridian Joiner, counters: {charge: 3}}, Giant Hollow]
expect:
  could_produce: {Viridian Joiner: [G], Giant Hollow: [U]}
---
title: Too many effects that might depend on each other are refused
players:
  you:
    battlefield: [6 Plains to Island, 6 Island to Plains, {card: Plains, id: plains}]
expect:
  could_produce: {plains: unsupported}
---
title: A total past the limit is refused
players:
  you:
    battlefield: [Power Gauge, Vast Edge, 2 Grizzly Bears]
    history: {life_gained: 1000000}
expect:
  could_produce: {Power Gauge: unsupported}
---
title: A sum past the limit is refused
players:
  you:
    battlefield: [Vast Sum, Vast Edge, Grizzly Bears]
    history: {life_gained: 1000000}
expect:
  could_produce: {Vast Sum: unsupported}
---
title: An addition that does not happen leaves the rest
rules: ["608.2c"]
players:
  you:
    battlefield: [{card: Elf Terrace, id: mine}]
  ann:
    battlefield: [{card: Elf Terrace, id: hers}, Llanowar Elves]
expect:
  could_produce: {mine: [U], hers: [U, G]}
