# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: A stun counter is removed in place of untapping, and only then
rules: ["122.1d"]
players:
  you:
    battlefield:
      - {card: Llanowar Elves, id: stunned, tapped: true, counters: {stun: 2}}
      - {card: Llanowar Elves, id: upright, counters: {stun: 1}}
      - {card: Llanowar Elves, id: plain, tapped: true}
      - {card: Forest, id: forest, tapped: true, counters: {stun: 1}}
steps:
  - {cast: Vitalize}
  - {resolve: top}
expect:
  tapped: {stunned: true, upright: false, plain: false, forest: true}
  counters: {stunned: {stun: 1}, upright: {stun: 1}, forest: {stun: 1}}
---
title: An indestructible creature is not destroyed
rules: ["702.12b"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}, {card: Llanowar Elves, id: tough, counters: {indestructible: 1}}]}
steps:
  - {cast: Day of Judgment}
  - {resolve: top}
expect: {can_activate: {elves: false, tough: true}}
---
title: Revolt counts a permanent of its controller's that has left, and not a discarded card
rules: ["400.7"]
players:
  you: {battlefield: [{card: Putrid Imp, id: imp}], hand: [Forest]}
  ann: {battlefield: [{card: Sol Ring, id: ring}]}
steps:
  - {activate: imp}
  - {leave: ring}
  - {enter: Greenwheel Liberator, id: mine}
  - {enter: Greenwheel Liberator, id: hers, by: ann}
expect: {counters: {mine: {}, hers: {+1/+1: 2}}}
---
title: Hardened Scales adds nothing to no counters
rules: ["614.7", "704.5f"]
players:
  you: {battlefield: [Hardened Scales]}
steps:
  - {enter: Walking Ballista, id: it}
expect: {can_activate: {it: false}}
---
title: Doubling Season doubles a planeswalker's starting loyalty, and not what a cost puts on it
rules: ["614.16", "606.4"]
players:
  you: {battlefield: [Doubling Season]}
steps:
  - {enter: Jace Beleren, id: it}
  - {activate: it, ability: 1}
expect: {counters: {it: {loyalty: 8}}}
---
title: Pir adds a counter to those that a cost puts on
rules: ["614.1a", "606.4"]
players:
  you: {battlefield: ['Pir, Imaginative Rascal', {card: Jace Beleren, id: it, counters: {loyalty: 3}}]}
steps:
  - {activate: it, ability: 1}
expect: {counters: {it: {loyalty: 6}}}
---
title: Damage takes loyalty from a planeswalker, and no counters from a creature
rules: ["120.3c", "120.3e"]
players:
  you:
    battlefield:
      - {card: Jace Beleren, id: jace, counters: {loyalty: 3}}
      - {card: Hill Giant, id: giant, counters: {loyalty: 3}}
steps:
  - {cast: Shock, targets: [jace]}
  - {cast: Shock, targets: [giant]}
  - {resolve: all}
expect: {counters: {jace: {loyalty: 1}, giant: {loyalty: 3}}}
---
title: Protection prevents the damage of a source with that quality, and no other's
rules: ["702.16e"]
players:
  you:
    battlefield:
      - {card: Crimson Acolyte, id: from-red}
      - {card: Obsidian Acolyte, id: from-black}
      - {card: Blood Artist, counters: {+1/+1: 2}}
steps:
  - {cast: Pyroclasm}
  - {resolve: top}
expect: {can_activate: {from-red: true, from-black: false}}
---
title: Protection that an ability gave outlasts its source
rules: ["611.2a", "702.16b"]
players:
  you: {battlefield: [{card: Crimson Acolyte, id: acolyte}, {card: Llanowar Elves, id: elves}]}
steps:
  - {activate: acolyte, targets: [elves]}
  - {resolve: top}
  - {leave: acolyte}
  - {cast: Shock, targets: [elves], legal: false}
