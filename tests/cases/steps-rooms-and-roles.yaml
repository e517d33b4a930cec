# Rooms, Roles and other permanents that enter as less than their card. Answers are model-labelled,
# from the rules.
title: A Room has its door unlocked only if that door was cast
rules: ["709.5", "709.5d"]
players:
  you: {battlefield: [{card: Forest, id: forest}]}
steps:
  - {enter: Greenhouse, id: first, expect: {could_produce: {forest: [G]}, mana_value: {first: 0}}}
  - {cast: Greenhouse, id: second}
  - {resolve: top, expect: {could_produce: {forest: [W, U, B, R, G]}}}
  - {enter: Copy Enchantment, id: copy, copy_of: second}
  - {blink: second}
expect: {could_produce: {forest: [G]}}
---
title: Of one player's Roles on one creature, only the newest stays
rules: ["704.5z"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Hill Giant, id: giant}
      - {card: Holy Strength, id: strength, attached_to: bears}
      - {card: Monster, id: old, attached_to: bears}
      - {card: Monster, id: apart, attached_to: giant}
  ann: {battlefield: [{card: Monster, id: hers, attached_to: bears}]}
steps:
  - {enter: Monster, id: new, targets: [bears]}
  - {leave: old, legal: false}
expect: {tapped: {new: false, apart: false, hers: false, strength: false}}
---
title: Two Roles that a board lists both stay until a step has been taken
rules: ["704.3", "704.5z"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Monster, id: old, attached_to: bears}
      - {card: Monster, id: new, attached_to: bears}
steps:
  - {leave: new}
expect: {tapped: {old: false}}
---
title: A copy of a melded permanent has mana value 0
rules: ["202.3c"]
players:
  you: {battlefield: [{card: "Brisela, Voice of Nightmares", id: brisela}]}
  ann: {}
steps:
  - {enter: Clone, by: ann, id: clone, copy_of: brisela}
expect: {mana_value: {brisela: 11, clone: 0}}
---
title: What enters as a copy of an Aura takes a host that the Aura could enchant
rules: ["303.4f", "707.2"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Swamp, id: swamp}
      - {card: Plains, id: plains}
      - {card: Sol Ring, id: ring}
      - {card: Sea's Claim, id: claim, attached_to: forest}
      - Blood Moon
steps:
  - {enter: Copy Enchantment, copy_of: claim, targets: [ring], legal: false}
  - {enter: Copy Enchantment, copy_of: claim, targets: [swamp]}
  - {enter: Copy Enchantment, copy_of: Sea's Claim, targets: [plains]}
expect: {could_produce: {swamp: [U], plains: [U]}}
