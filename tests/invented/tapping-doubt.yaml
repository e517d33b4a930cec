# What puts a permanent's own mana in doubt when it is tapped, and what does not.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: An unknown ability that does not tap still counts for a land that reads it
rules: ["106.7"]
players:
  you:
    battlefield: [Riddle Pump, Reflecting Pool]
expect:
  tap: {Riddle Pump: [G], Reflecting Pool: unsupported}
---
title: A land that reads itself reads its own unknown ability
rules: ["106.7"]
players:
  you:
    battlefield: [Riddle Mere, Forest]
expect:
  tap: {Riddle Mere: unsupported}
---
title: A Pool is not troubled by what another player's Pool reads
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Reflecting Pool, id: mine}, Forest]
  ann:
    battlefield: [Reflecting Pool, Riddle Well]
expect:
  tap: {mine: [G]}
---
title: An unknown ability that targets or mills is not a mana ability
rules: ["605.1a"]
players:
  you:
    battlefield: [Riddle Lure, Riddle Quern]
expect:
  tap: {Riddle Lure: [G], Riddle Quern: [G]}
---
title: An unknown ability that might change mana counts though it does not tap
rules: ["106.12b"]
players:
  you:
    battlefield: [Riddle Omen]
expect:
  tap: {Riddle Omen: unsupported}
---
title: An unknown static ability might let a creature tap for mana, unless it is tapped
rules: ["107.5"]
players:
  you:
    battlefield:
      - {card: Mul Daya Channelers, id: a}
      - {card: Mul Daya Channelers, id: b, tapped: true}
      - "Urborg, Tomb of Yawgmoth"
expect:
  tap: {a: unsupported, b: [], "Urborg, Tomb of Yawgmoth": [B]}
---
title: A new creature cannot use its unknown tap ability
rules: ["302.6"]
players:
  you:
    battlefield: [{card: Riddle Elf, summoning_sick: true}]
expect:
  tap: {Riddle Elf: []}
---
title: A tapped land makes nothing, whatever is unknown about its mana
rules: ["107.5"]
players:
  you:
    battlefield:
      - {card: Elf Gauge, tapped: true}
      - Riddle Shifter
      - Riddle of Springs
      - Riddle Flare
      - Riddle Tremor
expect:
  tap: {Elf Gauge: []}
---
title: A phased-out land makes nothing, whatever its text now says
rules: ["702.26b"]
players:
  you:
    battlefield: [{card: Forest, id: it, phased_out: true}]
    effects: [{card: Magical Hack, target: it}]
expect:
  tap: {it: []}
---
title: A doubtful count is in doubt beside an amount that the cost sets
rules: ["107.3a"]
players:
  you:
    battlefield: [Elf Cistern, Riddle Shifter]
expect:
  tap: {Elf Cistern: unsupported}
---
title: How many could be sacrificed is in doubt with their type
rules: ["601.2h"]
players:
  you:
    battlefield: [Elf Tithe, Riddle Shifter]
expect:
  tap: {Elf Tithe: unsupported}
---
title: The amount is in doubt with the size of what is sacrificed
rules: ["608.2h"]
players:
  you:
    battlefield:
      - Elf Feast
      - Llanowar Elves
      - {card: Elvish Warrior, id: warrior}
      - {card: Riddle of Stature, attached_to: warrior}
expect:
  tap: {Elf Feast: unsupported}
---
title: A multiplier that might be able to pay the cost might be gone
rules: ["601.2h"]
players:
  you:
    battlefield:
      - Elf Pyre
      - Llanowar Elves
      - {card: Nyxbloom Ancient, id: ancient}
      - {card: Riddle of Kin, attached_to: ancient}
expect:
  tap: {Elf Pyre: unsupported}
---
title: An opponent's creature cannot be sacrificed, whatever its type
rules: ["701.21a"]
players:
  you:
    battlefield: [Elf Pyre, Llanowar Elves, Nyxbloom Ancient]
  ann:
    battlefield: [Riddle Shifter]
expect:
  tap: {Elf Pyre: [BBB]}
---
title: It does not matter what else could be tapped to pay
rules: ["601.2h"]
players:
  you:
    battlefield: [Springleaf Drum, Grizzly Bears, Sol Ring, Riddle of Life]
expect:
  tap: {Springleaf Drum: [W, U, B, R, G]}
---
title: A count is settled if what is in doubt fails it either way
rules: ["107.1"]
players:
  you:
    battlefield: [Red Hoard Gauge, Ember Totem, Riddle of Hues, Grizzly Bears]
  ann:
    battlefield: [Elf Harvest, Riddle Shifter]
expect:
  tap: {Red Hoard Gauge: [R]}
---
title: An amount that is negative either way is zero
rules: ["107.1b"]
players:
  you:
    battlefield: [Margin Gauge, Llanowar Elves, Riddle of Death, 2 Sol Ring]
expect:
  tap: {Margin Gauge: [none]}
---
title: A condition is settled though a part of it is in doubt
rules: ["608.2c"]
players:
  you:
    battlefield: [Elf Quorum, 2 Llanowar Elves, Riddle Shifter]
expect:
  tap: {Elf Quorum: [G]}
---
title: One of two conditions is enough
rules: ["608.2c"]
players:
  you:
    battlefield: [Mixed Hollow, Sol Ring, Riddle Shifter]
expect:
  tap: {Mixed Hollow: [G]}
---
title: Mana for a player who is not understood is not answered
rules: ["106.4"]
players:
  you:
    battlefield: [Courteous Spring]
expect:
  tap: {Courteous Spring: unsupported}
---
title: A multiplier that stays multiplies its own mana
rules: ["106.12b"]
players:
  you:
    battlefield: [Nyxbloom Ancient, Black Rite Stone]
expect:
  tap: {Nyxbloom Ancient: [BBB]}
---
title: A sacrificed source is not troubled by what other permanents count
rules: ["605.3b"]
players:
  you:
    battlefield: [Lotus Petal, Mana Flare, Grave Gauge, Last Tally]
expect:
  tap: {Lotus Petal: [W, U, B, R, G]}
---
title: A source that stays can read both itself and the battlefield
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Incubation Druid, id: druid}, Forest]
steps:
  - {activate: druid, ability: 1}
expect:
  mana_pool: {you: G}
---
title: Setting the amount of mana that every player adds is not answered
rules: ["106.12b"]
players:
  you:
    battlefield: [Yurlok of Scorch Thrash, "Ashaya, Soul of the Wild", Contamination]
  ann:
    battlefield: []
expect:
  tap: {Yurlok of Scorch Thrash: unsupported}
---
title: Mana that every player adds can change its type
rules: ["106.12b"]
players:
  you:
    battlefield: [Yurlok of Scorch Thrash, "Ashaya, Soul of the Wild", Infernal Darkness]
  ann:
    battlefield: []
expect:
  tap: {Yurlok of Scorch Thrash: [B, BBBBBB]}
---
title: Contamination leaves alone the mana that a creature gives to every player
rules: ["106.12b"]
players:
  you:
    battlefield: [Yurlok of Scorch Thrash, Forest, Contamination]
  ann:
    battlefield: []
expect:
  tap: {Yurlok of Scorch Thrash: [BBRRGG]}
