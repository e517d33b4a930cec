title: A resolved prohibition stops its target alone
rules: ["602.5", "611.2a"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: ring}
      - Forest
  ann:
    battlefield: [Brief Ban]
    effects:
      - {card: Brief Ban, target: ring}
expect:
  tap: {ring: [], Forest: [G]}
  can_activate: {ring: false}
---
title: A detained creature cannot be tapped for mana
rules: ["701.35a"]
players:
  you:
    battlefield:
      - {card: Llanowar Elves, id: elves}
  ann:
    effects:
      - {card: Brief Arrest, target: elves}
expect:
  tap: {elves: []}
---
title: A board does not show which creatures were all detained
rules: ["701.35a"]
players:
  you:
    battlefield: [Llanowar Elves]
  ann:
    effects: [Mass Arrest]
expect:
  tap: {Llanowar Elves: unsupported}
---
title: A life total that cannot change might stop a payment of life
rules: ["119.8"]
players:
  you:
    battlefield: [Mana Confluence, Forest]
    effects: [Still Heart]
  ann:
    battlefield: [Horizon Canopy]
expect:
  tap: {Mana Confluence: unsupported, Forest: [G], Horizon Canopy: [W, G]}
---
title: A card that has yet to resolve forbids nothing
rules: ["611.2a"]
players:
  you:
    battlefield: [Llanowar Elves, Mass Warden]
expect:
  tap: {Llanowar Elves: [G]}
---
title: Nobody can be sure of paying life while players cannot lose any
rules: ["119.8"]
players:
  you:
    battlefield: [Mana Confluence, Forest]
  ann:
    effects: [Safe Hour]
expect:
  tap: {Mana Confluence: unsupported, Forest: [G]}
---
title: A player who cannot activate abilities cannot tap a land for mana
rules: ["602.5", "605.1a"]
players:
  you:
    battlefield: [Forest]
    effects:
      - {card: Hush Order, target: ann}
  ann:
    battlefield: [Island]
expect:
  tap: {Forest: [G], Island: []}
