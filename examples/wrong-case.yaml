# This expectation is wrong on purpose: Contamination does not touch a trigger's mana.
title: Wild Growth under Contamination
players:
  you:
    battlefield: [{card: Forest, id: forest}, {card: Wild Growth, attached_to: forest}, Contamination]
expect:
  tap: {forest: [BB]}
