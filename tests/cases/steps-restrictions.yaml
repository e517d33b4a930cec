# Answers are model-labelled, from the Comprehensive Rules.
title: An ability says who else may activate it
rules: ["602.2"]
players:
  you: {battlefield: [{card: Clergy of the Holy Nimbus, id: clergy}, {card: Squallmonger, id: monger}]}
  ann: {}
steps:
  - {activate: clergy, by: ann}
  - {activate: monger, by: ann}
expect: {can_activate: {clergy: false, monger: true}}
---
title: A phased-out permanent has no ability to activate, and forbids nothing
rules: ["702.26b", "113.6"]
players:
  you:
    battlefield: [{card: Mind Stone, id: stone, phased_out: true}, {card: Sol Ring, id: ring}]
  ann: {battlefield: [{card: Null Rod, phased_out: true}], graveyard: [Stony Silence]}
expect: {can_activate: {stone: false, ring: true}}
---
title: Once means once in the game, and once each turn starts anew
rules: ["602.5b"]
players:
  you:
    battlefield:
      - {card: Aerial Doombot, id: doombot}
      - {card: Basking Rootwalla, id: rootwalla}
      - {card: Shivan Dragon, id: dragon}
      - Giant Ox
  ann: {}
steps:
  - {activate: doombot}
  - {activate: dragon}
  - {activate: rootwalla, expect: {can_activate: {rootwalla: false, dragon: true}}}
  - {begin_turn: ann}
expect: {can_activate: {doombot: false, rootwalla: true}}
---
title: Serra Bestiary stops only abilities with the tap symbol
rules: ["602.5"]
players:
  you: {battlefield: [{card: Devoted Druid, id: druid}, {card: Serra Bestiary, attached_to: druid}]}
  ann: {}
expect: {can_activate: {druid.1: false, druid.2: true}}
---
title: An ability can be tied to other players' turns
rules: ["602.5"]
players:
  you: {battlefield: [{card: Ghost Town, id: mine}]}
  ann: {battlefield: [{card: Ghost Town, id: hers}]}
expect: {can_activate: {mine.2: false, hers.2: true}}
---
title: An X that cannot be 0 has to be announced
rules: ["107.3a"]
players:
  you: {battlefield: [{card: Helm of Obedience, id: helm}]}
  ann: {}
steps:
  - {activate: helm, legal: false, expect: {can_activate: {helm: true}}}
  - {cast: Shock, id: shock, targets: [ann]}
  - {cast: Ertai's Meddling, targets: [shock], legal: false}
  - {activate: helm, x: 1}
---
title: Only a spell with an X of its own has one to announce
rules: ["107.3a", "107.3b"]
players:
  you: {graveyard: [Endless One, Thieving Skydiver]}
  ann: {}
steps:
  - {cast: Grizzly Bears, x: 1, legal: false}
  - {cast: Grizzly Bears, x: 0}
  - {cast: Verdeloth the Ancient, x: 2, free: true}
  - {cast: Endless One, x: 0, free: true}
  - {cast: Endless One, x: 1, free: true, legal: false}
---
title: A land is never cast, even if it is a creature
rules: ["305.9"]
players: {you: {battlefield: [Forest, Treasure]}, ann: {}}
steps:
  - {cast: Dryad Arbor, legal: false}
  - {cast: Treasure, legal: false}
  - {cast: Grizzly Bears}
---
title: Steel Golem stops only its controller's creature spells
rules: ["601.3"]
players: {you: {battlefield: [Steel Golem]}, ann: {}}
steps:
  - {cast: Grizzly Bears, legal: false}
  - {cast: Sol Ring}
  - {cast: Grizzly Bears, by: ann}
---
title: Rule of Law counts each player's spells apart
rules: ["601.3"]
players:
  you: {battlefield: [Rule of Law]}
  ann: {}
steps:
  - {cast: Sol Ring}
  - {cast: Sol Ring, legal: false}
  - {cast: Opt, by: ann}
---
title: Meddling Mage stops the spell that it names, and Pithing Needle stops none
rules: ["601.3"]
players:
  you: {}
  ann:
    battlefield:
      - {card: Meddling Mage, chosen: {name: Sol Ring}}
      - {card: Pithing Needle, chosen: {name: Mind Stone}}
steps:
  - {cast: Sol Ring, legal: false}
  - {cast: Mind Stone}
---
title: A spell's own condition has to hold for it to be cast
rules: ["601.3"]
players:
  you: {battlefield: [Snow-Covered Forest]}
  ann: {battlefield: [Grand Abolisher]}
steps:
  - {cast: Blizzard, by: ann, legal: false}
  - {cast: Blizzard}
---
title: Split second stops other spells only while its spell is on the stack
rules: ["702.61a"]
players: {you: {graveyard: [Sudden Shock]}, ann: {}}
steps:
  - {cast: Opt}
  - {cast: Sudden Shock, targets: [ann]}
  - {cast: Opt, by: ann, legal: false}
  - {resolve: top}
  - {cast: Opt, by: ann}
---
title: A borrowed ability has its costs and its limits
rules: ["602.5c", "118.3"]
players:
  you:
    graveyard: [Basking Rootwalla]
    battlefield: [{card: Necrotic Ooze, id: ooze}]
  ann: {}
steps: [{activate: ooze}]
expect: {can_activate: {ooze: false}}
---
title: A granted triggered ability goes off
rules: ["613.1f", "603.2"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears, tapped: true}
      - {card: Thornbite Staff, attached_to: bears}
  ann: {battlefield: [{card: Llanowar Elves, id: elves}]}
steps:
  - {cast: Murder, targets: [elves]}
  - {resolve: all}
expect: {tapped: {bears: false}}
---
title: An order of timestamps does not matter if the condition holds either way
rules: ["602.5", "613.7"]
players:
  you:
    battlefield:
      - {card: Gloomlake Verge, id: verge}
      - {card: Forest, id: forest}
      - {card: Evil Presence, attached_to: forest}
  ann: {battlefield: [{card: Spreading Seas, attached_to: forest}]}
expect: {can_activate: {verge.2: true}}
---
title: An ability that moves its card out of another zone does not work on the battlefield
rules: ["113.6m"]
players:
  you: {battlefield: [{card: Reassembling Skeleton, id: skeleton}]}
  ann: {}
expect: {can_activate: {skeleton: false}}
---
title: The mana goes to the player who activated the ability
rules: ["602.2", "109.5"]
players:
  ann: {}
  you: {battlefield: [{card: Mana Cache, id: cache, counters: {charge: 2}}]}
steps:
  - {activate: cache, legal: false}
  - {activate: cache, by: ann}
expect: {mana_pool: {ann: C, you: none}}
---
title: A ban on paying life or sacrificing leaves other costs alone
rules: ["602.5"]
players:
  you: {battlefield: [{card: Sol Ring, id: s}, {card: Llanowar Elves, id: e}]}
  ann: {battlefield: ['Yasharn, Implacable Earth', Platinum Emperion]}
expect: {can_activate: {s: true, e: true}, tap: {s: [CC]}}
---
title: Null Rod stops a granted ability only on an artifact
rules: ["602.5"]
players:
  you: {battlefield: [{card: Ornithopter, id: o}, {card: Paradise Mantle, id: m, attached_to: o}]}
  ann:
    battlefield:
      - Null Rod
      - {card: Grizzly Bears, id: b}
      - {card: Paradise Mantle, attached_to: b}
expect: {can_activate: {o: false, m: false, b: true}}
---
title: Meddling Mage and Rule of Law forbid spells
rules: ["601.3"]
players:
  you: {battlefield: [{card: Meddling Mage, id: m}, Rule of Law]}
  ann: {}
steps:
  - {blink: m, chosen: {name: Shock}}
  - {cast: Shock, targets: [ann], legal: false}
  - {cast: Opt}
  - {cast: Opt, legal: false}
  - {cast: Opt, by: ann}
