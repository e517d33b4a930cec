# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: A land that is not a creature taps at once, and one that becomes a creature waits
rules: ["302.6"]
players: {you: {}, ann: {}}
steps:
  - {enter: Mutavault, by: you, id: vault, expect: {can_activate: {vault.1: true}}}
  - {activate: vault, ability: 2}
  - {resolve: top, expect: {can_activate: {vault.1: false, vault.2: true}}}
  - {begin_turn: ann}
expect: {can_activate: {vault.1: true}}
---
title: Living Plane makes a new land wait
rules: ["302.6", "613.1d"]
players:
  you: {}
  ann: {battlefield: [{card: Living Plane, id: plane}]}
steps:
  - {enter: Forest, by: you, id: forest, expect: {can_activate: {forest: false}}}
  - {leave: plane}
expect: {can_activate: {forest: true}}
---
title: A change of control restarts the wait, even when the creature comes back
rules: ["302.6"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}]}
  ann: {}
steps:
  - {gain_control: elves, by: ann, expect: {can_activate: {elves: false}}}
  - {gain_control: elves, by: you, expect: {can_activate: {elves: false}}}
  - {begin_turn: ann, expect: {can_activate: {elves: false}}}
  - {begin_turn: you}
expect: {can_activate: {elves: true}}
---
title: Gaining control of your own creature changes nothing
rules: ["302.6"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}]}
  ann: {}
steps: [{gain_control: elves, by: you}]
expect: {can_activate: {elves: true}}
---
title: Control Magic takes a creature, and gives it back when it leaves
rules: ["302.6", "613.1b", "602.2"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}]}
  ann: {}
steps:
  - {cast: Control Magic, by: ann, id: magic, targets: [elves]}
  - {resolve: top}
  - {begin_turn: ann}
  - {activate: elves, by: you, legal: false}
  - {activate: elves, expect: {mana_pool: {ann: G, you: none}}}
  - {begin_turn: you, expect: {tapped: {elves: true}}}
  - {begin_turn: ann, expect: {tapped: {elves: false}}}
  - {leave: magic}
expect: {can_activate: {elves: false}}
---
title: Act of Treason untaps and gives haste, and ends with the turn
rules: ["514.2", "702.10c"]
players:
  you: {}
  ann: {battlefield: [{card: Llanowar Elves, id: elves, tapped: true}]}
steps:
  - {cast: Act of Treason, by: you, targets: [elves]}
  - {resolve: top}
  - {activate: elves, expect: {mana_pool: {you: G}}}
  - {begin_turn: ann}
  - {activate: elves}
expect: {mana_pool: {ann: G, you: none}}
---
title: Thousand-Year Elixir lets only its controller's creatures ignore the wait
rules: ["302.6"]
players:
  you: {battlefield: [Thousand-Year Elixir, {card: Llanowar Elves, id: mine, summoning_sick: true}]}
  ann: {battlefield: [{card: Llanowar Elves, id: hers, summoning_sick: true}]}
expect: {can_activate: {mine: true, hers: false}}
---
title: A granted tap ability waits too, and comes after the printed ones
rules: ["302.6", "613.1f"]
players:
  you:
    battlefield: [Cryptolith Rite, {card: Shivan Dragon, id: dragon, summoning_sick: true}]
  ann: {}
steps:
  - {activate: dragon, ability: 2, legal: false, expect: {can_activate: {dragon.1: true}}}
  - {enter: Fervor, by: you}
  - {activate: dragon, ability: 2, mana: U}
expect: {tapped: {dragon: true}, mana_pool: {you: U}}
---
title: Umbral Mantle grants an untap ability
rules: ["107.6"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}, {card: Umbral Mantle, id: mantle}]}
  ann: {}
steps:
  - {activate: mantle, targets: [elves]}
  - {resolve: top, expect: {can_activate: {elves.1: true, elves.2: false}}}
  - {activate: elves}
  - {activate: elves}
  - {activate: elves, ability: 1}
expect: {mana_pool: {you: GG}, tapped: {elves: true}}
---
title: A cost that taps without the symbol can use new creatures
rules: ["302.6", "118.3"]
players:
  you:
    battlefield:
      - {card: Heritage Druid, id: druid, summoning_sick: true}
      - {card: Llanowar Elves, id: one, summoning_sick: true}
      - {card: Grizzly Bears, id: bears}
  ann: {battlefield: [{card: Llanowar Elves, id: hers}]}
steps:
  - {activate: druid, legal: false}
  - {enter: Elvish Mystic, by: you, id: two}
  - {activate: druid, paying: [druid, one, bears], legal: false}
  - {activate: druid, paying: [druid, one, hers], legal: false}
  - {activate: druid, paying: [druid, one], legal: false}
  - {activate: druid, paying: [druid, one, two]}
expect: {tapped: {druid: true, one: true, two: true, bears: false}, mana_pool: {you: GGG}}
---
title: A source that taps for its symbol cannot also be the creature that it taps
rules: ["118.3"]
players:
  you: {battlefield: [{card: Saruli Caretaker, id: caretaker}]}
  ann: {}
steps:
  - {activate: caretaker, legal: false}
  - {enter: Grizzly Bears, by: you, id: bears}
  - {activate: caretaker, mana: R}
expect: {tapped: {caretaker: true, bears: true}, mana_pool: {you: R}}
---
title: Crew taps new creatures, and the Vehicle then waits like any creature
rules: ["702.122a", "302.6"]
players:
  you:
    battlefield:
      - {card: Cultivator's Caravan, id: caravan, summoning_sick: true}
      - {card: Grizzly Bears, id: bears, summoning_sick: true}
  ann: {}
steps:
  - {activate: caravan, ability: 2, legal: false}
  - {enter: Llanowar Elves, by: you, id: elves, expect: {can_activate: {caravan.1: true}}}
  - {activate: caravan, ability: 2, paying: [bears, elves]}
  - {resolve: top}
expect: {can_activate: {caravan: false}, tapped: {bears: true, elves: true}}
---
title: Null Rod stops artifacts, mana abilities included, and nothing else
rules: ["602.5"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: ring}
      - {card: Seat of the Synod, id: seat}
      - {card: Forest, id: forest}
  ann: {battlefield: [{card: Null Rod, id: rod}]}
steps:
  - {activate: ring, legal: false, expect: {can_activate: {seat: false, forest: true}}}
  - {enter: Mycosynth Lattice, by: ann, expect: {can_activate: {forest: false}}}
  - {leave: rod}
expect: {can_activate: {ring: true, seat: true, forest: true}}
---
title: Karn stops only his opponents' artifacts, and Humility silences Collector Ouphe
rules: ["602.5", "613.1f"]
players:
  you: {battlefield: [{card: Sol Ring, id: mine}, Collector Ouphe, Humility]}
  ann: {battlefield: [{card: Sol Ring, id: hers}, "Karn, the Great Creator"]}
expect: {can_activate: {mine: false, hers: true}}
---
title: Pithing Needle spares mana abilities, and Phyrexian Revoker does not
rules: ["602.5", "605.1a"]
players:
  you: {battlefield: [{card: Mind Stone, id: stone}, {card: Prodigal Sorcerer, id: sorcerer}]}
  ann: {}
steps:
  - {enter: Pithing Needle, by: ann, chosen: {name: Mind Stone}}
  - {activate: stone, ability: 2, legal: false, expect: {can_activate: {stone.1: true, sorcerer: true}}}
  - {enter: Phyrexian Revoker, by: ann, chosen: {name: Mind Stone}}
expect: {can_activate: {stone: false}}
---
title: A Needle with no name stated cannot touch a mana ability
rules: ["602.5"]
players:
  you: {battlefield: [{card: Sol Ring, id: ring}]}
  ann: {battlefield: [Pithing Needle]}
expect: {can_activate: {ring: true}}
---
title: Arrest, Cursed Totem and Grand Abolisher
rules: ["602.5"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}, {card: Arrest, attached_to: elves}, Grand Abolisher]}
  ann: {battlefield: [{card: Birds of Paradise, id: birds}, {card: Forest, id: forest}]}
steps:
  - {cast: Lightning Bolt, by: ann, targets: [you], legal: false}
  - {activate: birds, legal: false, expect: {can_activate: {elves: false, forest: true}}}
  - {begin_turn: ann, expect: {can_activate: {birds: true}}}
  - {enter: Cursed Totem, by: you}
expect: {can_activate: {birds: false}}
---
title: Activate only if
rules: ["602.5"]
players:
  you: {battlefield: [{card: Mox Opal, id: mox}, Sol Ring, {card: Temple of the False God, id: temple}, 3 Forest]}
  ann: {}
steps:
  - {activate: mox, legal: false, expect: {can_activate: {temple: false}}}
  - {enter: Seat of the Synod, by: you}
expect: {can_activate: {mox: true, temple: true}}
---
title: Once each turn stays with the object through a change of control
rules: ["602.5b"]
players:
  you: {battlefield: [{card: Wall of Roots, id: wall}]}
  ann: {}
steps:
  - {activate: wall, expect: {counters: {wall: {-0/-1: 1}}, mana_pool: {you: G}}}
  - {gain_control: wall, by: ann, expect: {can_activate: {wall: false}}}
  - {begin_turn: ann}
expect: {can_activate: {wall: true}, mana_pool: {you: none}}
---
title: Life, counters, sacrifices and cards have to be there to be paid
rules: ["118.3", "119.4"]
players:
  you:
    life: 3
    hand: [Forest]
    battlefield:
      - {card: Greed, id: greed}
      - {card: Gemstone Mine, id: mine}
      - {card: Ashnod's Altar, id: altar}
      - {card: Grizzly Bears, id: bears}
      - {card: Zombie Infestation, id: infestation}
  ann: {battlefield: [Grizzly Bears]}
steps:
  - {activate: greed}
  - {activate: altar, paying: [bears]}
expect:
  can_activate: {greed: false, mine: false, altar: false, infestation: false}
  mana_pool: {you: CC}
---
title: An ability needs a legal target
rules: ["601.2c", "602.2b"]
players:
  you: {battlefield: [{card: Royal Assassin, id: assassin}, {card: Deathrite Shaman, id: shaman}]}
  ann: {battlefield: [{card: Llanowar Elves, id: elves}], graveyard: [Forest]}
steps:
  - {activate: assassin, targets: [elves], legal: false, expect: {can_activate: {assassin: false}}}
  - {activate: elves}
expect: {can_activate: {assassin: true, shaman.1: true, shaman.2: false}}
---
title: Blood Moon leaves a land only the ability of its new type
rules: ["305.7"]
players:
  you: {battlefield: [{card: Mutavault, id: vault}, {card: Tundra, id: tundra}]}
  ann: {}
steps:
  - {activate: tundra, mana: U}
  - {enter: Blood Moon, by: ann}
  - {activate: vault, ability: 2, legal: false}
  - {activate: vault, mana: C, legal: false}
  - {activate: vault}
expect: {mana_pool: {you: UR}}
---
title: A mana ability is replaced and sets off triggers when a step activates it
rules: ["106.12a", "106.12b"]
players:
  you: {battlefield: [{card: Forest, id: forest}, Mana Reflection, {card: Wild Growth, attached_to: forest}]}
  ann: {}
steps: [{activate: forest}]
expect: {mana_pool: {you: GGG}}
---
title: A resolved Deep Water lasts for the turn
rules: ["611.2a", "514.2"]
players:
  you: {battlefield: [{card: Deep Water, id: water}, {card: Forest, id: forest}]}
  ann: {}
steps:
  - {activate: water, expect: {could_produce: {forest: [G]}}}
  - {resolve: top, expect: {could_produce: {forest: [U]}}}
  - {begin_turn: ann}
expect: {could_produce: {forest: [G]}}
---
title: Some permanents enter tapped, and some do not untap
rules: ["614.1c", "502.3", "122.1d"]
players:
  you:
    battlefield:
      - {card: Basalt Monolith, id: monolith, tapped: true}
      - {card: Llanowar Elves, id: elves, tapped: true, counters: {stun: 1}}
  ann: {}
steps:
  - {enter: Glacial Fortress, by: you, id: first, expect: {tapped: {first: true}}}
  - {enter: Island, by: you}
  - {enter: Glacial Fortress, by: you, id: second, expect: {tapped: {second: false}}}
  - {enter: Root Maze, by: ann}
  - {enter: Sol Ring, by: you, id: ring, expect: {tapped: {ring: true}}}
  - {begin_turn: you}
expect: {tapped: {first: false, ring: false, monolith: true, elves: true}, counters: {elves: {}}}
---
title: A loyalty ability is paid with counters, once each turn
rules: ["606.3", "606.6", "306.5b"]
players: {you: {}, ann: {}}
steps:
  - {enter: Jace Beleren, by: you, id: jace, expect: {counters: {jace: {loyalty: 3}}}}
  - {activate: jace, ability: 3, targets: [ann], legal: false}
  - {activate: jace, ability: 1}
expect: {counters: {jace: {loyalty: 5}}, can_activate: {jace: false}}
---
title: Cycling does not work on the battlefield, and split second stops all but mana
rules: ["113.6", "702.61a"]
players:
  you: {battlefield: [{card: Tranquil Thicket, id: thicket}, {card: Prodigal Sorcerer, id: sorcerer}]}
  ann: {}
steps: [{cast: Sudden Shock, by: ann, targets: [you]}]
expect: {can_activate: {thicket.1: true, thicket.2: false, sorcerer: false}}
---
title: An Aura leaves with its creature, and a creature with its toughness
rules: ["704.5f", "704.5m"]
players:
  you: {battlefield: [{card: Reflecting Pool, id: pool}, {card: Dryad Arbor, id: arbor}]}
  ann: {battlefield: [{card: Forest, id: forest}, {card: Caribou Range, id: range, attached_to: forest}]}
steps:
  - {leave: forest, expect: {can_activate: {range: false}}}
  - {leave: range, legal: false}
  - {enter: Night of Souls' Betrayal, by: ann}
expect: {could_produce: {pool: []}}
---
title: A haste counter lifts the wait
rules: ["122.1b", "702.10c"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves, summoning_sick: true, counters: {haste: 1}}]}
  ann: {}
expect: {can_activate: {elves: true}}
---
title: City of Solitude stops the players whose turn it is not
rules: ["602.5"]
players:
  you: {battlefield: [City of Solitude, {card: Forest, id: mine}]}
  ann: {battlefield: [{card: Forest, id: hers}]}
steps:
  - {cast: Dark Ritual, by: ann, legal: false}
  - {cast: Dark Ritual, by: you}
  - {resolve: top}
expect: {can_activate: {mine: true, hers: false}, mana_pool: {you: BBB}}
---
title: A land that enters under Blood Moon never makes its choice
rules: ["614.12", "607.5a"]
players:
  you: {}
  ann: {battlefield: [{card: Blood Moon, id: moon}]}
steps:
  - {enter: Thriving Grove, by: you, id: grove, expect: {tapped: {grove: false}}}
  - {leave: moon}
expect: {could_produce: {grove: [G]}}
---
title: Seedborn Muse untaps in every turn, but the wait goes on
rules: ["502.3", "302.6"]
players:
  you: {battlefield: [Seedborn Muse, {card: Llanowar Elves, id: elves, tapped: true, summoning_sick: true}]}
  ann: {}
steps: [{begin_turn: ann}]
expect: {tapped: {elves: false}, can_activate: {elves: false}}
---
title: A bystander's trigger goes on the stack above the spell
rules: ["603.3"]
players:
  you: {battlefield: [Young Pyromancer]}
  ann: {battlefield: [{card: Llanowar Elves, id: elves}]}
steps:
  - {cast: Lightning Bolt, by: you, id: bolt, targets: [elves]}
  - {resolve: top, expect: {targets: {bolt: [elves]}, can_activate: {elves: true}}}
  - {resolve: top}
expect: {can_activate: {elves: false}}
---
title: Which ability is meant need not be said if it makes no difference
rules: ["107.5"]
players:
  you: {battlefield: [{card: Karplusan Forest, id: k}, {card: Talisman of Dominance, id: t}]}
  ann: {}
steps:
  - {activate: k}
  - {activate: t}
expect: {tapped: {k: true, t: true}, can_activate: {k: false}}
