# Mana that a replacement effect does or does not reach (106.12b, 614.7).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: An ability that only leaves a trigger behind is no mana ability
rules: [605.1a, "603.7"]
players:
  you:
    battlefield: [{card: Promise of Embers, id: promise}]
expect:
  could_produce: {promise: []}
  tap: {promise: []}
---
title: A table of land types applies once its mode is chosen
rules: [607.2d, 106.12b]
players:
  you:
    battlefield: [Plains, {card: Partisan Tide, chosen: {mode: Khans}}]
expect:
  could_produce: {plains: [R]}
---
title: Mana that is not added is not replaced
rules: ["614.7"]
players:
  you:
    battlefield: [{card: Hesitant Spring, id: spring}, Contamination]
expect:
  tap: {spring: [none, B]}
