# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: With no target named, a step means the ability that needs none
rules: ["602.2b"]
players:
  you: {battlefield: [{card: Rishadan Port, id: port}]}
steps:
  - {activate: port}
expect: {mana_pool: {you: C}}
---
title: A mana ability does not use the stack
rules: ["605.3b"]
players:
  you: {battlefield: [{card: Sol Ring, id: ring}]}
steps:
  - {activate: ring}
  - {resolve: top, legal: false}
expect: {mana_pool: {you: CC}}
---
title: An ability whose cost cannot be paid is not among those that a step may mean
rules: ["118.3"]
players:
  you:
    battlefield: [{card: Gemstone Mine, id: mine}, 'Urborg, Tomb of Yawgmoth', 'Yavimaya, Cradle of Growth']
steps:
  - {activate: mine}
expect: {tapped: {mine: true}}
---
title: Asking about one permanent's abilities does not change the next activation
rules: ["602.2"]
players:
  you: {battlefield: [{card: Prodigal Sorcerer, id: asked}, {card: Rod of Ruin, id: rod}, {card: Sol Ring, id: ring}]}
  ann: {}
steps:
  - {leave: ring, expect: {can_activate: {asked: true}}}
  - {activate: rod, id: it, targets: [ann]}
expect: {targets: {it: [ann]}, tapped: {asked: false}}
---
title: A ban on sacrificing does not touch a permanent's other ability
rules: ["602.2"]
players:
  you: {battlefield: [{card: Mind Stone, id: stone}, Angel of Jubilation]}
steps:
  - {activate: stone, ability: 1}
expect: {mana_pool: {you: C}}
---
title: A permanent with no activated ability has none to activate
rules: ["602.1"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}]}
steps:
  - {activate: bears, legal: false}
---
title: Nothing can be done to a phased-out permanent, and others are not affected
rules: ["702.26b"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: out, phased_out: true}, {card: Sol Ring, id: ring}]}
  ann: {}
steps:
  - {blink: out, legal: false}
  - {leave: out, legal: false}
  - {gain_control: out, by: ann, legal: false}
  - {become_copy: out, of: ring, legal: false}
  - {leave: ring}
expect: {can_activate: {ring: false}}
---
title: A token that is blinked stays away, and a card comes back
rules: ["111.8", "400.7"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: ring, tapped: true}
      - {card: Sol Ring, id: copy, token: true}
steps:
  - {enter: Treasure, id: treasure}
  - {blink: ring, expect: {can_activate: {ring: true, copy: true, treasure: true}}}
  - {blink: copy}
  - {blink: treasure}
expect: {can_activate: {copy: false, treasure: false}}
---
title: A double-faced card that is blinked returns with its front face up
rules: ["712.14"]
players:
  you: {battlefield: [{card: Timbercrown Pathway, id: it}]}
steps:
  - {blink: it}
expect: {could_produce: {it: [R]}}
---
title: A land that is a sorcery on its front does not return from a blink
rules: ["712.14b", "400.4a"]
players:
  you: {battlefield: [{card: Bala Ged Sanctuary, id: it}, {card: Reflecting Pool, id: pool}]}
steps:
  - {blink: it}
expect: {could_produce: {pool: []}}
---
title: A spell that leaves the stack does not resolve
rules: ["400.7"]
players:
  you: {}
steps:
  - {cast: Dark Ritual, id: it}
  - {leave: it}
  - {resolve: top, legal: false}
expect: {mana_pool: {you: none}}
---
title: An Aura that is not cast may be attached to a creature with shroud
rules: ["303.4f"]
players:
  you: {battlefield: [{card: Blastoderm, id: it}, {card: Grizzly Bears, id: bears}]}
steps:
  - {enter: Utopia Vow, targets: [it]}
expect: {can_activate: {it: true, bears: false}}
---
title: Only an Aura enters attached, and only to what it can enchant
rules: ["303.4f", "303.4g", "303.4h"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}]}
steps:
  - {enter: Wild Growth, targets: [bears], legal: false}
  - {enter: Wild Growth, legal: false}
  - {enter: Paradise Mantle, targets: [bears], legal: false}
---
title: An Aura that enters or returns with one possible host is attached to it
rules: ["303.4f"]
players:
  you: {battlefield: [{card: Forest, id: forest}]}
steps:
  - {enter: Wild Growth, id: growth, expect: {tap: {forest: [GG]}}}
  - {blink: growth}
expect: {tap: {forest: [GG]}}
---
title: A copy of an Aura is attached as it enters
rules: ["303.4f", "707.2"]
players:
  you: {battlefield: [{card: Forest, id: forest}, {card: Wild Growth, id: growth, attached_to: forest}]}
steps:
  - {enter: Copy Enchantment, copy_of: growth}
expect: {tap: {forest: [GGG]}}
