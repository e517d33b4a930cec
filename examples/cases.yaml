title: The tapping player picks the order
players:
  you:
    battlefield: [{card: Forest, id: forest}, Mana Reflection]
  ann:
    battlefield: [Contamination]
expect:
  could_produce: {forest: [B]}
  tap: {forest: [B, BB]}
---
title: A tapped permanent cannot pay the tap symbol
players:
  you:
    battlefield: [{card: Sol Ring, id: ring}]
steps:
  - {activate: ring}
  - {activate: ring, legal: false}
expect:
  mana_pool: {you: CC}
