# Answers are model-labelled, from the Comprehensive Rules.
title: The limit on loyalty abilities leaves a planeswalker's other abilities alone
rules: ["606.3"]
players:
  you: {battlefield: [{card: Tinker Walker, id: walker, counters: {loyalty: 3}}]}
  ann: {}
steps:
  - {activate: walker, ability: 2}
  - {activate: walker, ability: 1, expect: {can_activate: {walker.1: false, walker.2: true}}}
  - {begin_turn: you}
expect: {can_activate: {walker.1: true}}
---
title: The Immortal Sun stops only loyalty abilities
rules: ["602.5"]
players:
  you: {battlefield: [{card: Tinker Walker, id: walker, counters: {loyalty: 3}}, The Immortal Sun]}
  ann: {}
expect: {can_activate: {walker.1: false, walker.2: true}}
---
title: A prohibition that has been lost forbids nothing, whatever its condition
rules: ["613.1f", "602.5"]
players:
  you: {battlefield: [{card: Sol Ring, id: ring}, Moonlit Warden, Humility]}
  ann: {}
expect: {can_activate: {ring: true}}
---
title: A permanent that is tapped for a cost has not left, and one that is sacrificed has
rules: ["701.21a", "602.5"]
players:
  you:
    battlefield:
      - {card: Farewell Bell, id: bell}
      - {card: Springleaf Drum, id: drum}
      - {card: Mogg Fanatic, id: fanatic}
  ann: {}
steps:
  - {activate: drum, mana: R, expect: {can_activate: {bell: false}}}
  - {activate: fanatic, targets: [ann]}
expect: {can_activate: {bell: true}}
---
title: Paying life is losing life
rules: ["119.4"]
players:
  you: {battlefield: [{card: Rivals' Bell, id: bell}]}
  ann: {battlefield: [{card: Blood Spigot, id: spigot}]}
steps:
  - {activate: bell, legal: false}
  - {activate: spigot, mana: BB}
expect: {can_activate: {bell: true}}
---
title: An amount counts for the player who was chosen
rules: ["607.2d", "614.1c"]
players: {you: {battlefield: [Grizzly Bears]}, ann: {battlefield: [2 Grizzly Bears]}}
steps: [{enter: Census Stone, id: stone, chosen: {player: ann}}]
expect: {counters: {stone: {gear: 2}}}
---
title: The named object pays only for the ability that is activated
rules: ["118.10"]
players:
  you: {battlefield: [{card: Twofold Shrine, id: shrine}, {card: Grizzly Bears, id: bears}]}
  ann: {}
steps: [{activate: shrine, ability: 1, paying: [bears]}]
expect: {tapped: {bears: true}}
