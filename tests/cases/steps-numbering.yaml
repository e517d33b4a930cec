# How a step's `ability` counts: printed ones, those of basic land types, then granted ones, oldest first.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: The abilities of basic land types follow the printed ones, and come before granted ones
rules: ["305.6"]
players:
  you:
    battlefield:
      - Chromatic Lantern
      - "Yavimaya, Cradle of Growth"
      - "Urborg, Tomb of Yawgmoth"
      - {card: Wastes, id: a}
      - {card: Wastes, id: b}
      - {card: Wastes, id: c}
steps:
  - {activate: a, ability: 1, expect: {mana_pool: {you: C}}}
  - {activate: b, ability: 2, expect: {mana_pool: {you: BC}}}
  - {activate: c, ability: 4, mana: R}
expect:
  mana_pool: {you: BRC}
---
title: Only activated abilities are counted, and each of them once
rules: ["602.1"]
players:
  you:
    battlefield: [{card: Zhur-Taa Druid, id: druid}, {card: Elvish Archdruid, id: lord}]
steps:
  - {activate: druid, ability: 2, legal: false}
  - {activate: lord, ability: 1}
expect:
  mana_pool: {you: G}
---
title: Granted abilities count from the oldest, whether or not they add mana
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Hermetic Study, attached_to: bears}
      - Cryptolith Rite
      - Citanul Hierophants
steps: [{activate: bears, ability: 3}]
expect:
  mana_pool: {you: G}
---
title: A borrowed ability is as old as the effect that borrows it
rules: ["613.7a"]
players:
  you:
    battlefield:
      - {card: Necrotic Ooze, id: old}
      - Citanul Hierophants
      - {card: Necrotic Ooze, id: new}
    graveyard: [Sisters of the Flame]
steps:
  - {activate: old, ability: 1, expect: {mana_pool: {you: R}}}
  - {activate: new, ability: 1}
expect:
  mana_pool: {you: RG}
---
title: The ability that a copy keeps follows those that it copied
rules: ["707.9a"]
players:
  you:
    battlefield: [{card: Thespian's Stage, id: stage, copy_of: Yavimaya Coast}]
steps: [{activate: stage, ability: 2, mana: U}]
expect:
  mana_pool: {you: U}
---
title: An ability that is granted twice has two numbers
rules: ["113.2c"]
players:
  you:
    battlefield: [Llanowar Elves, Cryptolith Rite, Citanul Hierophants, Cryptolith Rite]
steps:
  - {activate: Llanowar Elves, ability: 4, mana: U}
expect:
  mana_pool: {you: U}
---
title: A grant that a later effect took away has no number
rules: ["113.2c", "613.7"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - Cryptolith Rite
      - Humility
      - Cryptolith Rite
expect:
  can_activate: {bears.1: true, bears.2: false}
---
title: An ability that is borrowed from two creatures has two numbers
rules: ["113.2c"]
players:
  you:
    battlefield:
      - {card: "Marvin, Murderous Mimic", id: marvin}
      - 2 Llanowar Elves
      - Grizzly Bears
  ann:
    battlefield: [Llanowar Elves, Cryptolith Rite]
expect:
  can_activate: {marvin.2: true, marvin.3: false}
---
title: A grant whose source has lost its abilities has no number
rules: ["613.8a"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - Citanul Hierophants
      - {card: Citanul Hierophants, id: hushed}
      - {card: Frogify, attached_to: hushed}
      - Marvin, Murderous Mimic
expect:
  can_activate: {bears.1: true, bears.2: false}
