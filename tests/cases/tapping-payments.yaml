# Who and what can pay for a mana ability, and the amounts that its cost can set (601.2h, 602.2b).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A copy of a sacrificed copy stays what it was
rules: ["707.2b"]
players:
  you:
    battlefield:
      - Phyrexian Tower
      - {card: Clone, id: first, copy_of: Nyxbloom Ancient}
      - {card: Clone, id: second, copy_of: first}
expect:
  tap: {Phyrexian Tower: [{C: 9}, {B: 6}]}
---
title: A land that is sacrificed to its own ability is still tapped for mana
rules: ["106.12", "608.2h"]
players:
  you:
    battlefield: [Phyrexian Tower, Nature's Revolt, Mana Reflection, Mana Flare]
expect:
  tap: {Phyrexian Tower: [CCC, BBBBB]}
---
title: An opponent's artifact cannot be sacrificed
rules: ["701.21a"]
players:
  you:
    battlefield: [Priest of Yawgmoth, Sol Ring]
  ann:
    battlefield: [Juggernaut]
expect:
  tap: {Priest of Yawgmoth: [B]}
---
title: A tapped permanent has no results, however large an X its cost allows
rules: ["107.5"]
players:
  you:
    battlefield:
      - {card: Dwarven Hold, counters: {storage: 1001}, tapped: true}
      - {card: Wizard's Rockets, tapped: true}
expect:
  tap: {Dwarven Hold: [], Wizard's Rockets: []}
---
title: A million counters are refused, not listed
players:
  you:
    battlefield: [{card: Dwarven Hold, counters: {storage: 1000000}}]
expect:
  tap: {Dwarven Hold: unsupported}
---
title: An announced X is the only amount
rules: ["107.3a"]
players:
  you:
    battlefield:
      - {card: Hollow Trees, id: trees, counters: {storage: 3}}
      - {card: Wizard's Rockets, id: rockets}
steps:
  - {activate: trees, x: 1, expect: {mana_pool: {you: G}}}
  - {activate: rockets, x: 2, mana: WU}
expect:
  mana_pool: {you: WUG}
---
title: One or more counters is never none
rules: ["118.3"]
players:
  you:
    battlefield: [{card: "Rasputin, the Oneiromancer", id: mine, counters: {dream: 2}}]
  ann:
    battlefield: [{card: "Rasputin, the Oneiromancer", id: hers}]
expect:
  tap: {mine: [C, CC], hers: []}
---
title: A battery adds its one mana though no counter is removed, whatever else reads counters
rules: ["107.3a"]
players:
  you:
    battlefield: [{card: Red Mana Battery, counters: {charge: 1}}, Viridian Joiner]
expect:
  tap: {Red Mana Battery: [R, RR]}
---
title: Which cards are exiled makes no difference when none of them works from the graveyard
rules: ["601.2h", "113.6"]
players:
  you:
    battlefield: [Sunken Palace, {card: Barbflare Gremlin, tapped: true}]
    graveyard: [Reflecting Pool, Island, Swamp, Plains, Mountain, Wastes, Tundra, Bayou, Taiga, Savannah, Opt, Shock, Ponder, Duress, Fog]
  ann:
    graveyard: [Riftstone Portal]
expect:
  tap: {Sunken Palace: [UU]}
---
title: A copy of Null Rod stops artifacts as the original does
rules: ["602.5", "707.2"]
players:
  you:
    battlefield: [Sol Ring, {card: Copy Artifact, copy_of: Null Rod}]
expect:
  tap: {Sol Ring: []}
---
title: A land with no color to make can be tapped for no mana
rules: ["106.5", "605.2"]
players:
  you:
    battlefield: [Command Tower]
expect:
  tap: {Command Tower: [none]}
---
title: Each Joiner reads its own power
rules: ["113.7"]
players:
  you:
    battlefield:
      - {card: Viridian Joiner, id: small}
      - {card: Viridian Joiner, id: large, counters: {+1/+1: 2}}
expect:
  tap: {small: [G], large: [GGG]}
---
title: The Explorers read only the one land that they untap
rules: ["106.7"]
players:
  you:
    battlefield: [Benthic Explorers]
  ann:
    battlefield: [{card: Mountain, tapped: true}, {card: Simic Growth Chamber, tapped: true}, Swamp]
expect:
  tap: {Benthic Explorers: [U, R, G]}
---
title: An X of 0 says nothing about an amount that a sacrifice sets
rules: ["107.3a", "608.2h"]
players:
  you:
    battlefield: [{card: Priest of Yawgmoth, id: priest}, Sol Ring]
steps: [{activate: priest, x: 0}]
expect:
  mana_pool: {you: B}
