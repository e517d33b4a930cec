# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: A board is taken as written until its first step is over
rules: ["704.3"]
players:
  you:
    battlefield:
      - {card: Walking Ballista, id: ballista}
      - {card: Flickering Ward, id: ward, chosen: {color: R}}
      - {card: Paradise Mantle, attached_to: ring}
      - {card: Sol Ring, id: ring, counters: {+1/+1: 1, -1/-1: 1}}
      - Nyxathid
      - {card: Smuggler's Copter, id: copter}
      - {card: Grizzly Bears, id: bears}
steps:
  - {activate: copter, paying: [bears]}
expect:
  tapped: {bears: true}
  can_activate: {ballista: false, ward: false, ring.2: false}
  counters: {ring: {}}
---
title: A counter that another permanent adds on entering keeps a creature with no toughness alive
rules: ["614.1c", "704.5f"]
players:
  you: {battlefield: ['Grumgully, the Generous']}
steps:
  - {enter: Force of Savagery, id: it}
expect: {counters: {it: {+1/+1: 1}}}
---
title: One counter does not save a creature whose printed toughness is below 0
rules: ["704.5f"]
players:
  you: {battlefield: [{card: Spinal Parasite, id: it, counters: {+1/+1: 1}}], hand: [Walking Ballista]}
steps:
  - {enter: Island}
  - {leave: it, legal: false}
---
title: A land that becomes a copy of a 0/0 dies, and the original lives on its counter
rules: ["704.5f", "707.2"]
players:
  you: {battlefield: [{card: Forest, id: it}, {card: Walking Ballista, id: ballista, counters: {+1/+1: 1}}]}
steps:
  - {become_copy: it, of: ballista}
expect: {can_activate: {it: false, ballista: true}}
---
title: A -1/-1 counter kills a 1/1
rules: ["704.5f", "122.1a"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: it}]}
steps:
  - {cast: Scar}
  - {resolve: top}
expect: {can_activate: {it: false}}
---
title: Switching power and toughness kills a creature with no power
rules: ["704.5f", "613.4d"]
players:
  you:
    battlefield: [{card: Birds of Paradise, id: it}]
    effects: [{card: Twisted Image, target: it}]
steps:
  - {enter: Forest}
expect: {can_activate: {it: false}}
---
title: Night of Souls' Betrayal kills a 1/1 and spares a 2/2 and a land
rules: ["704.5f"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}, {card: Palladium Myr, id: myr}, {card: Forest, id: forest}]}
steps:
  - {enter: Night of Souls' Betrayal}
expect: {can_activate: {elves: false, myr: true, forest: true}}
---
title: Damage kills only where it is as great as the toughness, and not what is indestructible
rules: ["704.5g", "702.12b"]
players:
  you:
    battlefield:
      - {card: Palladium Myr, id: small}
      - {card: Oasis Ritualist, id: large}
      - {card: Llanowar Elves, id: tough, counters: {indestructible: 1}}
steps:
  - {cast: Pyroclasm}
  - {resolve: top}
expect: {can_activate: {small: false, large: true, tough: true}}
---
title: A damaged creature with no toughness dies even if it is indestructible
rules: ["704.5f", "702.12b"]
players:
  you: {battlefield: [{card: Palladium Myr, id: myr}, {card: Palladium Myr, id: tough, counters: {indestructible: 1}}]}
steps:
  - {cast: Infest}
  - {cast: Tremor}
  - {resolve: all}
expect: {can_activate: {myr: false, tough: false}}
---
title: A planeswalker dies with its last loyalty counter, and one whose loyalty is left out stays
rules: ["704.5i"]
players:
  you:
    battlefield:
      - {card: Jace Beleren, id: last, counters: {loyalty: 1}}
      - {card: Garruk Wildspeaker, id: unstated}
  ann: {battlefield: [{card: Jace Beleren, id: more, counters: {loyalty: 2}}]}
steps:
  - {activate: more, ability: 2, targets: [ann]}
  - {activate: last, ability: 2, targets: [you]}
  - {leave: last, legal: false}
expect: {counters: {more: {loyalty: 1}, unstated: {}}}
---
title: A planeswalker that enters with no loyalty dies
rules: ["704.5i", "107.3m"]
players:
  you: {}
steps:
  - {enter: 'Nissa, Steward of Elements', id: it}
expect: {can_activate: {it: false}}
---
title: A permanent that becomes a copy of a planeswalker has no loyalty, and dies
rules: ["704.5i", "707.2"]
players:
  you: {battlefield: [{card: Sol Ring, id: it}]}
steps:
  - {become_copy: it, of: Jace Beleren}
expect: {can_activate: {it: false}}
---
title: What is no longer a planeswalker needs no loyalty
rules: ["704.5i"]
players:
  you: {battlefield: [{card: Sol Ring, id: it}]}
steps:
  - {enter: Song of the Dryads, targets: [it]}
  - {become_copy: it, of: Jace Beleren}
  - {cast: Shock, targets: [you]}
  - {resolve: top}
expect: {could_produce: {it: [G]}}
---
title: A new world permanent sends the older one to the graveyard
rules: ["704.5k"]
players:
  you: {battlefield: [{card: Forest, id: forest}, {card: Hall of Gemstone, chosen: {color: R}}]}
  ann: {graveyard: [Living Plane]}
steps:
  - {enter: Llanowar Elves, id: elves, expect: {could_produce: {forest: [R]}}}
  - {enter: Concordant Crossroads}
expect: {could_produce: {forest: [G]}, can_activate: {elves: true}}
---
title: An Aura falls off what it can no longer enchant
rules: ["704.5m", "303.4c"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Flickering Ward, id: ward, attached_to: bears, chosen: {color: R}}
      - {card: Sol Ring, id: ring}
steps:
  - {become_copy: bears, of: ring}
expect: {can_activate: {ward: false}}
---
title: An Aura that loses its host dies, even if it could enchant something else
rules: ["704.5m"]
players:
  you:
    battlefield: [{card: Forest, id: host}, {card: Forest, id: other}, {card: Wild Growth, attached_to: host}]
    graveyard: [Wild Growth]
steps:
  - {leave: host}
expect: {tap: {other: [G]}}
---
title: Auras stay on hosts that the board gives them, a bestowed one included
rules: ["303.4c", "702.103b"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Animate Dead, id: animate, attached_to: bears}
      - {card: Daybreak Coronet, id: coronet, attached_to: bears}
      - {card: Boon Satyr, id: satyr, attached_to: bears}
steps:
  - {enter: Forest}
  - {enter: Island}
expect: {tapped: {animate: false, coronet: false, satyr: false}}
---
title: An Aura that has become a land comes off, and stays on the battlefield
rules: ["704.5p"]
players:
  you:
    battlefield:
      - {card: Utopia Vow, id: vow, attached_to: ring}
      - {card: Sol Ring, id: ring}
      - {card: Song of the Dryads, attached_to: vow}
steps:
  - {enter: Forest}
expect: {could_produce: {vow: [G], ring: [C]}}
---
title: Equipment stays on a creature and a Fortification on a land, and on nothing else
rules: ["704.5n", "301.6"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Forest, id: forest}
      - {card: Paradise Mantle, attached_to: bears}
      - {card: Paradise Mantle, attached_to: forest}
      - {card: Darksteel Garrison, attached_to: bears}
      - {card: Darksteel Garrison, attached_to: forest}
steps:
  - {cast: Stone Rain, targets: [forest]}
  - {resolve: top, expect: {could_produce: {forest: [G]}, can_activate: {bears: true}}}
  - {cast: Murder}
  - {resolve: top}
expect: {can_activate: {bears: false}}
---
title: An Equipment that becomes a creature comes off
rules: ["301.5c", "704.5p"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears, tapped: true}, {card: Umbral Mantle, attached_to: bears}]}
steps:
  - {enter: March of the Machines}
expect: {can_activate: {bears: false}}
---
title: Equipment comes off a creature that has protection from artifacts
rules: ["702.16d", "704.5n"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Paradise Mantle, attached_to: bears}]}
steps:
  - {enter: Tel-Jilad Chosen, expect: {can_activate: {bears: true}}}
  - {become_copy: bears, of: Tel-Jilad Chosen}
expect: {can_activate: {bears: false}}
---
title: An Aura's ability waits on the stack after the Aura has left
rules: ["113.7a"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Firebreathing, id: aura, attached_to: bears}]}
steps:
  - {activate: aura}
  - {leave: aura}
  - {resolve: top}
---
title: An Aura with nothing to enchant does not come back from a blink
rules: ["303.4g"]
players:
  you: {battlefield: [{card: Firebreathing, id: aura}]}
steps:
  - {blink: aura}
expect: {can_activate: {aura: false}}
---
title: Opposite counters cancel in pairs, but not on a phased-out permanent
rules: ["704.5q", "702.26b"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: plus, counters: {+1/+1: 3, -1/-1: 1}}
      - {card: Hill Giant, id: minus, counters: {+1/+1: 1, -1/-1: 2}}
      - {card: Grizzly Bears, id: out, counters: {+1/+1: 1, -1/-1: 1}, phased_out: true}
steps:
  - {enter: Forest}
expect: {counters: {plus: {+1/+1: 2}, minus: {-1/-1: 1}, out: {+1/+1: 1, -1/-1: 1}}}
