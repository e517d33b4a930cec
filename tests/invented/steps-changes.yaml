# Answers are model-labelled, from the Comprehensive Rules.
title: A land that becomes a creature with no stated size dies
rules: ["704.5f", "208.5"]
players:
  you: {battlefield: [{card: Ancient Tomb, id: it}]}
steps:
  - {enter: Waking Fields}
expect: {can_activate: {it: false}}
---
title: A planeswalker survives having no loyalty while a spell is resolving
rules: ["704.4"]
players:
  you: {battlefield: [{card: Jace Beleren, id: it, counters: {loyalty: 3}}]}
steps:
  - {cast: Sudden Recovery}
  - {resolve: top}
expect: {counters: {it: {loyalty: 1}}}
---
title: An Aura whose enchant ability is not understood stays where the board has it
rules: ["303.4c"]
players:
  you: {battlefield: [{card: Forest, id: host}, {card: Riddling Veil, id: aura, attached_to: host}]}
steps:
  - {enter: Island}
expect: {tapped: {aura: false}}
