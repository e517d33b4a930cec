# What the cost of a mana ability allows, and what paying it changes.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A storage land removes only the counters that are there
rules: ["118.3"]
players:
  you:
    battlefield:
      - {card: Hollow Trees, id: trees, counters: {storage: 2}}
      - {card: Hollow Trees, id: empty}
      - Mana Flare
  ann: {}
expect:
  tap: {trees: [none, GG, GGG], empty: [none]}
---
title: A battery adds one more than it removes
rules: ["118.3"]
players:
  you:
    battlefield:
      - {card: Red Mana Battery, id: battery, counters: {charge: 2}}
      - Mana Reflection
  ann: {}
expect:
  tap: {battery: [RR, RRRR, RRRRRR]}
---
title: Damping Sphere lets one stored mana through
rules: ["106.12b"]
players:
  you:
    battlefield:
      - {card: Hollow Trees, id: trees, counters: {storage: 3}}
      - Damping Sphere
  ann: {}
expect:
  tap: {trees: [none, G, C]}
---
title: A sacrificed source still knows its counters
rules: ["608.2h"]
players:
  you:
    battlefield:
      - {card: Lotus Blossom, id: blossom, counters: {petal: 2}}
      - "Kinnan, Bonder Prodigy"
  ann: {}
expect:
  tap: {blossom: [WWW, UUU, BBB, RRR, GGG]}
---
title: The amount comes from what is sacrificed
rules: ["608.2h"]
players:
  you:
    battlefield:
      - {card: Soldevi Adnate, id: adnate}
      - Ornithopter
      - Juggernaut
      - Grizzly Bears
  ann: {}
expect:
  tap: {adnate: [none, BB, BBBB]}
---
title: A sacrificed creature no longer multiplies
rules: ["601.2h", "106.12b"]
players:
  you:
    battlefield:
      - {card: Phyrexian Tower, id: tower}
      - Nyxbloom Ancient
  ann: {}
expect:
  tap: {tower: [CCC, BB]}
---
title: The player picks what to sacrifice
rules: ["601.2h"]
players:
  you:
    battlefield:
      - {card: Phyrexian Tower, id: tower}
      - Nyxbloom Ancient
      - Grizzly Bears
  ann: {}
expect:
  tap: {tower: [CCC, BB, BBBBBB]}
---
title: A sacrificed creature no longer gives land types
rules: ["601.2h", "611.3b"]
players:
  you:
    battlefield:
      - {card: Phyrexian Tower, id: tower}
      - Dryad of the Ilysian Grove
      - Gauntlet of Might
  ann: {}
expect:
  tap: {tower: [WR, UR, BR, RR, RG, RC, BB]}
---
title: A sacrificed Elf is not counted
rules: ["601.2h"]
players:
  you:
    battlefield:
      - {card: Phyrexian Tower, id: tower}
      - {card: Elvish Guidance, attached_to: tower}
      - 2 Llanowar Elves
  ann: {}
expect:
  tap: {tower: [GGC, BBG]}
---
title: Tapping the Gremlin to pay turns its trigger on
rules: ["603.4"]
players:
  you:
    battlefield:
      - {card: Holdout Settlement, id: settlement}
      - Barbflare Gremlin
  ann: {}
expect:
  tap: {settlement: [C, WW, UU, BB, RR, GG]}
---
title: A Gremlin that is a land is tapped by the time it triggers
rules: ["603.4"]
players:
  you:
    battlefield:
      - {card: Barbflare Gremlin, id: gremlin}
      - "Ashaya, Soul of the Wild"
  ann: {}
expect:
  tap: {gremlin: [GG]}
---
title: As many Goats as there are
rules: ["107.3a"]
players:
  you:
    battlefield:
      - {card: Springjack Pasture, id: pasture}
      - 2 Mountain Goat
  ann: {}
expect:
  tap: {pasture: [C, none, W, U, B, R, G, WW, UU, BB, RR, GG]}
---
title: The Explorers read only a land that they can untap
rules: ["118.3", "106.7"]
players:
  you:
    battlefield:
      - {card: Benthic Explorers, id: explorers}
  ann:
    battlefield:
      - {card: Mountain, tapped: true}
      - Forest
expect:
  tap: {explorers: [R]}
---
title: A cost that cannot be paid rules its ability out
rules: ["118.3"]
players:
  you:
    battlefield:
      - {card: Phyrexian Tower, id: tower}
      - {card: Gemstone Mine, id: mine}
  ann: {}
expect:
  tap: {tower: [C], mine: []}
---
title: Only the cards in hand can be revealed
rules: ["701.20a"]
players:
  you:
    battlefield:
      - {card: Metalworker, id: worker}
    hand: [Sol Ring, Ornithopter, Forest]
  ann: {}
expect:
  tap: {worker: [none, CC, CCCC]}
---
title: A restriction on activating holds
rules: ["602.5"]
players:
  you:
    battlefield:
      - {card: Temple of the False God, id: temple}
      - 3 Forest
  ann: {}
expect:
  tap: {temple: []}
---
title: Tapped and new permanents cannot be tapped
rules: ["107.5", "302.6"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest, tapped: true}
      - {card: Llanowar Elves, id: elves, summoning_sick: true}
      - {card: Sol Ring, id: ring, summoning_sick: true}
  ann: {}
expect:
  tap: {forest: [], elves: [], ring: [CC]}
---
title: Null Rod stops an artifact land
rules: ["602.5"]
players:
  you:
    battlefield:
      - {card: Seat of the Synod, id: seat}
      - {card: Forest, id: forest}
  ann:
    battlefield:
      - Null Rod
expect:
  tap: {seat: [], forest: [G]}
---
title: The effect's own counter is counted
rules: ["608.2c"]
players:
  you:
    battlefield:
      - {card: Empowered Autogenerator, id: generator, counters: {charge: 1}}
  ann: {}
expect:
  tap: {generator: [WW, UU, BB, RR, GG]}
---
title: An amount is exact, not only enough
rules: ["107.1"]
players:
  you:
    battlefield:
      - {card: Gaea's Cradle, id: cradle}
      - 7 Grizzly Bears
      - Mana Reflection
  ann: {}
expect:
  tap: {cradle: [{G: 14}]}
---
title: Any X has no list of results
rules: ["107.3a"]
players:
  you:
    battlefield:
      - {card: Wizard's Rockets, id: rockets}
  ann: {}
expect:
  tap: {rockets: unsupported}
---
title: Which cards are exiled makes no difference when nothing counts them
rules: ["601.2h"]
players:
  you:
    battlefield: [{card: Sunken Palace, id: palace}, Mana Reflection]
    graveyard: [Forest, Island, Swamp, Plains, Mountain, Wastes, Tundra, Bayou, Taiga, Savannah, Opt, Shock, Ponder, Duress, Fog]
expect:
  tap: {palace: [UU]}
---
title: A restriction on activating is judged after the later land type has won
rules: ["602.5", "613.7"]
players:
  you:
    battlefield:
      - {card: Wastewood Verge, id: verge}
      - {card: Wastes, id: wastes}
      - {card: Contaminated Ground, attached_to: wastes}
      - {card: Spreading Seas, attached_to: wastes}
expect:
  tap: {verge: [G]}
---
title: A restriction on activating can turn on an open order of timestamps
rules: ["602.5", "613.7"]
players:
  you:
    battlefield:
      - {card: Wastewood Verge, id: verge}
      - {card: Wastes, id: wastes}
      - {card: Contaminated Ground, attached_to: wastes}
  ann:
    battlefield: [{card: Spreading Seas, attached_to: wastes}]
expect:
  tap: {verge: depends}
