# Paying {T} and {Q}, and the value of X.
# Answers are model-labelled, from the ruling named above each case (rulings are by Wizards of the Coast).
# Ruling: Pili-Pala, 2008-05-01
title: An untapped permanent cannot pay the untap symbol
rules: ["107.6"]
players:
  you:
    battlefield: [{card: Pili-Pala, id: pala}]
expect:
  can_activate: {pala: false}
---
# Ruling: Order of Whiteclay, 2008-05-01
title: A tapped permanent can pay the untap symbol
rules: ["107.6"]
players:
  you:
    battlefield: [{card: Order of Whiteclay, id: order, tapped: true}]
    graveyard: [Grizzly Bears]
expect:
  can_activate: {order: true}
---
# Ruling: Thousand-Year Elixir, 2007-10-01
title: The Elixir lets a new creature tap
rules: ["302.6"]
players:
  you:
    battlefield: [Thousand-Year Elixir, {card: Llanowar Elves, id: mine, summoning_sick: true}]
  ann:
    battlefield: [{card: Llanowar Elves, id: theirs, summoning_sick: true}]
expect:
  can_activate: {mine: true, theirs: false}
---
# Ruling: Null Rod, 2013-07-01
title: Null Rod stops mana abilities too
rules: ["602.5"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: ring}
      - {card: Seat of the Synod, id: seat}
      - {card: Forest, id: forest}
      - Null Rod
expect:
  can_activate: {ring: false, seat: false, forest: true}
---
# Ruling: Null Rod, 2013-07-01
title: Null Rod leaves static abilities working
rules: ["602.5"]
players:
  you:
    battlefield: [{card: Chromatic Lantern, id: lantern}, {card: Maze of Ith, id: maze}, Null Rod]
expect:
  can_activate: {lantern: false, maze: true}
---
# Ruling: Stony Silence, 2017-03-14
title: Stony Silence stops equip
rules: ["702.6a"]
players:
  you:
    battlefield: [{card: Lightning Greaves, id: greaves}, Grizzly Bears]
  ann:
    battlefield: [Stony Silence]
expect:
  can_activate: {greaves: false}
---
# Ruling: Cursed Totem, 2021-06-18
title: The Totem stops a creature's mana ability
rules: ["602.5"]
players:
  you:
    battlefield: [{card: Dryad Arbor, id: arbor}, {card: Mutavault, id: vault}, Cursed Totem]
expect:
  can_activate: {arbor: false, vault: true}
---
# Ruling: Linvala, Keeper of Silence, 2017-03-14
title: Linvala stops only opponents' creatures
rules: ["602.5"]
players:
  you:
    battlefield: ["Linvala, Keeper of Silence", {card: Llanowar Elves, id: mine}]
  ann:
    battlefield: [{card: Llanowar Elves, id: theirs}]
expect:
  can_activate: {mine: true, theirs: false}
---
# Ruling: Pithing Needle, 2005-06-01
title: The Needle spares the named card's mana ability
rules: ["605.1a"]
players:
  you:
    battlefield: [{card: Mutavault, id: vault}]
  ann:
    battlefield: [{card: Pithing Needle, chosen: {name: Mutavault}}]
expect:
  can_activate: {vault.1: true, vault.2: false}
---
# Ruling: Pithing Needle, 2009-10-01
title: Abilities work again once the Needle is gone
rules: ["611.3b"]
players:
  you:
    battlefield: [{card: Mutavault, id: vault}]
  ann:
    battlefield: [{card: Pithing Needle, id: needle, chosen: {name: Mutavault}}]
steps:
  - {leave: needle}
expect:
  can_activate: {vault.2: true}
---
# Ruling: Damping Matrix, 2017-03-14
title: "The Matrix spares what adds mana, not what costs it"
rules: ["605.1a"]
players:
  you:
    battlefield: [{card: Mind Stone, id: stone}, Damping Matrix]
expect:
  can_activate: {stone.1: true, stone.2: false}
---
# Ruling: Faith's Fetters, 2020-11-10
title: The Fetters spare mana abilities
rules: ["605.1a"]
players:
  you:
    battlefield: [{card: Mind Stone, id: stone}]
  ann:
    battlefield: [{card: Faith's Fetters, attached_to: stone}]
expect:
  can_activate: {stone.1: true, stone.2: false}
---
# Ruling: Heritage Druid, 2016-06-08
title: New Elves can be tapped without the symbol
rules: ["302.6"]
players:
  you:
    battlefield:
      - {card: Heritage Druid, id: druid, summoning_sick: true}
      - {card: Llanowar Elves, count: 2, summoning_sick: true}
expect:
  can_activate: {druid: true}
---
# Ruling: Springleaf Drum, 2020-08-07
title: The Drum can tap a new creature
rules: ["302.6"]
players:
  you:
    battlefield: [{card: Springleaf Drum, id: drum}, {card: Grizzly Bears, summoning_sick: true}]
expect:
  can_activate: {drum: true}
---
# Ruling: Birchlore Rangers, 2004-10-04
title: The Rangers need not tap themselves
rules: ["118.3"]
players:
  you:
    battlefield: [{card: Birchlore Rangers, id: rangers, tapped: true}, 2 Llanowar Elves]
expect:
  can_activate: {rangers: true}
---
# Ruling: Mutavault, 2008-08-01
title: A new land that becomes a creature cannot tap
rules: ["302.6"]
players:
  you:
    battlefield: [{card: Mutavault, id: vault, summoning_sick: true}]
  ann: {}
steps:
  - {activate: vault, ability: 2, expect: {can_activate: {vault.1: true}}}
  - {resolve: top}
expect:
  can_activate: {vault.1: false}
---
# Ruling: Nature's Revolt, 2008-08-01
title: An old land can tap as soon as it is a creature
rules: ["302.6"]
players:
  you:
    battlefield: [{card: Forest, id: forest}]
  ann: {}
steps:
  - {enter: Nature's Revolt, by: you}
expect:
  can_activate: {forest: true}
---
# Ruling: Life and Limb, 2021-03-19
title: A Forest that enters under Life and Limb cannot tap yet
rules: ["302.6"]
players:
  you:
    battlefield: [Life and Limb]
  ann: {}
steps:
  - {enter: Forest, by: you, id: forest}
expect:
  can_activate: {forest: false}
---
# Ruling: March of the Machines, 2009-10-01
title: A new artifact cannot tap under the March
rules: ["302.6"]
players:
  you:
    battlefield:
      - March of the Machines
      - {card: Sol Ring, id: new, summoning_sick: true}
      - {card: Sol Ring, id: old}
expect:
  can_activate: {new: false, old: true}
---
# Ruling: Lightning Greaves, 2020-08-07
title: Haste that is lost no longer helps
rules: ["302.6", "702.10c"]
players:
  you:
    battlefield:
      - {card: Llanowar Elves, id: elves, summoning_sick: true}
      - {card: Lightning Greaves, id: greaves, attached_to: elves}
  ann: {}
steps:
  - {leave: greaves}
expect:
  can_activate: {elves: false}
---
# Ruling: Thespian's Stage, 2018-12-07
title: A Stage stays tapped as it becomes a copy
rules: ["707.2"]
players:
  you:
    battlefield: [{card: Thespian's Stage, id: stage, tapped: true}, {card: Forest, id: forest}]
  ann: {}
steps:
  - {become_copy: stage, of: forest}
expect:
  tapped: {stage: true}
  could_produce: {stage: [G]}
---
# Ruling: Hangarback Walker, 2015-06-22
title: Each X in a cost has the same value
rules: ["107.3i"]
players:
  you: {}
  ann: {}
steps:
  - {cast: Hangarback Walker, by: you, id: walker, x: 2, expect: {mana_value: {walker: 4}}}
  - {resolve: all}
expect:
  counters: {walker: {+1/+1: 2}}
---
# Ruling: Chalice of the Void, 2021-03-19
title: A Chalice for six mana gets three counters
rules: ["107.3m"]
players:
  you: {}
  ann: {}
steps:
  - {cast: Chalice of the Void, by: you, id: chalice, x: 3, expect: {mana_value: {chalice: 6}}}
  - {resolve: all}
expect:
  counters: {chalice: {charge: 3}}
---
# Ruling: Gadwick, the Wizened, 2019-10-04
title: Gadwick's X is zero when it was not cast
rules: ["107.3m"]
players:
  you: {}
  ann: {}
steps:
  - {enter: "Gadwick, the Wizened", by: you, id: gadwick}
expect:
  x: {gadwick: 0}
---
# Ruling: Gadwick, the Wizened, 2019-10-04
title: Gadwick's X is zero when its cost was not paid
rules: ["107.3b"]
players:
  you: {}
  ann: {}
steps:
  - {cast: "Gadwick, the Wizened", by: you, id: gadwick, free: true, x: 2, legal: false}
  - {cast: "Gadwick, the Wizened", by: you, id: free, free: true}
  - {resolve: top}
expect:
  x: {free: 0}
---
# Ruling: Altered Ego, 2016-04-08
title: "An Ego keeps its own X, and the copied card's is zero"
rules: ["107.3m", "707.9e"]
players:
  you:
    battlefield: [{card: Endless One, id: one, counters: {+1/+1: 5}}]
  ann: {}
steps:
  - {cast: Altered Ego, by: you, id: ego, x: 2, copy_of: one}
  - {resolve: all}
expect:
  counters: {ego: {+1/+1: 2}}
---
# Ruling: Altered Ego, 2016-04-08
title: An Ego that copies nothing gets no counters
rules: ["707.9e"]
players:
  you:
    battlefield: [Glorious Anthem]
  ann: {}
steps:
  - {cast: Altered Ego, by: you, id: ego, x: 2}
  - {resolve: all}
expect:
  counters: {ego: {}}
---
# Ruling: Clone, 2009-10-01
title: A Clone takes a copied X as zero
rules: ["107.3g"]
players:
  you:
    battlefield: [{card: Voracious Hydra, id: hydra, counters: {+1/+1: 4}}]
  ann: {}
steps:
  - {cast: Clone, by: you, id: clone, copy_of: hydra}
  - {resolve: top}
expect:
  x: {clone: 0}
  mana_value: {clone: 2}
---
# Ruling: Karn, the Great Creator, 2019-05-03
title: A permanent's X is zero for its mana value
rules: ["202.3e"]
players:
  you:
    battlefield: [{card: Chalice of the Void, id: chalice, counters: {charge: 2}}]
expect:
  mana_value: {chalice: 0}
