# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: Only the player whose turn begins untaps, and stops waiting
rules: ["502.3", "302.6"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: mine, summoning_sick: true}, {card: Forest, id: forest, tapped: true}]}
  ann: {battlefield: [{card: Llanowar Elves, id: hers, tapped: true, summoning_sick: true}]}
steps:
  - {begin_turn: ann}
expect: {tapped: {forest: true, hers: false}, can_activate: {mine: false, hers: true}}
---
title: Effects for the turn end with it, and not before
rules: ["514.2"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Llanowar Elves, id: elves, summoning_sick: true}
      - {card: Sol Ring, id: ring}
    effects: [{card: Tidal Warrior, target: forest}, Burst of Speed]
  ann: {}
steps:
  - {leave: ring, expect: {could_produce: {forest: [U]}, can_activate: {elves: true}}}
  - {begin_turn: ann}
expect: {could_produce: {forest: [G]}, can_activate: {elves: false}}
---
title: An emblem and an effect with no stated end outlast the turn
rules: ["114.4", "611.2a"]
players:
  you:
    battlefield: [{card: Forest, id: forest, summoning_sick: true}, {card: Earthcraft, id: craft}]
    effects: [{card: Quirion Druid, target: forest}, {card: Domri Rade}]
  ann: {}
steps:
  - {begin_turn: ann}
expect: {could_produce: {forest: [G]}, can_activate: {forest: true, craft: true}}
---
title: The effect of a Hall of Gemstone that has left ends with the turn
rules: ["514.2"]
players:
  you:
    battlefield: [{card: Forest, id: forest}]
    effects: [{card: Hall of Gemstone, chosen: {color: R}}]
  ann: {}
steps:
  - {begin_turn: ann}
expect: {could_produce: {forest: [G]}}
---
title: Hall of Gemstone's color is chosen anew each turn, and a color chosen on entering stays
rules: ["514.2", "607.2d"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Hall of Gemstone, chosen: {color: R}}
      - {card: Coldsteel Heart, id: heart, chosen: {color: U}}
      - {card: Sol Ring, id: ring}
  ann: {}
steps:
  - {leave: ring, expect: {could_produce: {forest: [R]}}}
  - {begin_turn: ann}
expect: {could_produce: {forest: depends, heart: [U]}}
---
title: Damage wears off as the turn ends
rules: ["514.2"]
players:
  you: {battlefield: [{card: Prodigal Sorcerer, id: pinger}, {card: Palladium Myr, id: myr}]}
  ann: {}
steps:
  - {activate: pinger, targets: [myr]}
  - {resolve: top}
  - {begin_turn: you}
  - {activate: pinger, targets: [myr]}
  - {resolve: top}
expect: {can_activate: {myr: true}}
---
title: Upwelling has nothing to keep in an empty pool
rules: ["106.4"]
players:
  you: {battlefield: [Upwelling]}
  ann: {}
steps:
  - {begin_turn: ann}
expect: {mana_pool: {you: none}}
---
title: A pool is as it was until the turn ends, under Upwelling too
rules: ["106.4"]
players:
  you: {battlefield: [Upwelling, {card: Treasure, id: it}, Walking Ballista]}
  ann: {}
steps:
  - {activate: it, mana: G, expect: {mana_pool: {you: G}}}
  - {begin_turn: ann}
---
title: A permanent phases in for its controller's untap step, with all that is attached to it
rules: ["502.1", "702.26g"]
players:
  you:
    battlefield:
      - {card: Llanowar Elves, id: mine, phased_out: true}
      - {card: Utopia Vow, attached_to: hers, phased_out: true}
  ann: {battlefield: [{card: Llanowar Elves, id: hers, phased_out: true, tapped: true}]}
steps:
  - {begin_turn: ann}
expect: {can_activate: {mine: false, hers: true}, could_produce: {hers: [W, U, B, R, G]}}
---
title: An Equipment that phased out by itself phases in attached
rules: ["702.26i"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Paradise Mantle, attached_to: bears, phased_out: true}
  ann: {}
steps:
  - {begin_turn: you}
expect: {can_activate: {bears: true}}
---
title: An Equipment on another player's phased-out creature neither phases in nor untaps
rules: ["702.26b", "702.26g"]
players:
  you: {battlefield: [{card: Paradise Mantle, id: mantle, attached_to: bears, tapped: true}]}
  ann: {battlefield: [{card: Grizzly Bears, id: bears, phased_out: true}]}
steps:
  - {begin_turn: you}
expect: {tapped: {mantle: true}}
---
title: Seedborn Muse untaps a Monolith only in other players' untap steps
rules: ["502.3"]
players:
  you: {battlefield: [Seedborn Muse, {card: Basalt Monolith, id: monolith, tapped: true}]}
  ann: {}
steps:
  - {begin_turn: you, expect: {tapped: {monolith: true}}}
  - {begin_turn: ann}
expect: {tapped: {monolith: false}}
---
title: An exerted creature misses one untap step of the player who exerted it
rules: ["701.43a"]
players:
  you: {battlefield: [{card: Oasis Ritualist, id: it}]}
  ann: {}
steps:
  - {activate: it, ability: 2, mana: GG}
  - {begin_turn: ann}
  - {begin_turn: you, expect: {tapped: {it: true}}}
  - {begin_turn: you}
expect: {tapped: {it: false}}
---
title: A borrowed creature that was exerted untaps for its owner
rules: ["701.43a"]
players:
  you: {effects: [{card: Act of Treason, target: it}]}
  ann: {battlefield: [{card: Oasis Ritualist, id: it}]}
steps:
  - {activate: it, ability: 2, mana: GG}
  - {begin_turn: ann}
expect: {tapped: {it: false}}
---
title: A creature that is to miss its controller's untap step misses that of a new controller, once
rules: ["502.3"]
players:
  you: {battlefield: [{card: Barl's Cage, id: cage}, {card: Llanowar Elves, id: it, tapped: true}]}
  ann: {}
steps:
  - {activate: cage}
  - {resolve: top}
  - {gain_control: it, by: ann}
  - {begin_turn: ann, expect: {tapped: {it: true}}}
  - {begin_turn: ann}
expect: {tapped: {it: false}}
---
title: A permanent is untapped after its untap step, whatever Twiddle did
rules: ["502.3"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: it}]}
  ann: {}
steps:
  - {cast: Twiddle, targets: [it]}
  - {resolve: top}
  - {begin_turn: you}
expect: {tapped: {it: false}}
---
title: Whatever a creature gained for the turn is gone before it untaps
rules: ["514.2", "502.3"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: it, tapped: true}]}
  ann: {}
steps:
  - {cast: Tel-Jilad Defiance, targets: [it]}
  - {resolve: top}
  - {begin_turn: you}
expect: {tapped: {it: false}}
---
title: A land that Vorinclex holds misses its untap step
rules: ["502.3"]
players:
  you: {battlefield: [{card: Forest, id: f}]}
  ann: {battlefield: ['Vorinclex, Voice of Hunger']}
steps:
  - {activate: f}
  - {resolve: all}
  - {begin_turn: ann}
  - {begin_turn: you}
expect: {tapped: {f: true}}
