# Abilities and effects that counters switch on, as on Sagas, levelers and Classes (711, 714, 716).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A Saga has no mana before its first chapter
rules: ["714.2b"]
players:
  you:
    battlefield: [{card: Urza's Saga, id: saga}]
expect:
  could_produce: {saga: []}
---
title: A Saga keeps a gained ability under Blood Moon
rules: ["305.7", "714.2b"]
players:
  you:
    battlefield: [{card: Urza's Saga, id: saga, counters: {lore: 1}}, Blood Moon]
expect:
  could_produce: {saga: [R, C]}
---
title: "A leveler has no mana at level zero, and does from level one"
rules: ["711.2a"]
players:
  you:
    battlefield:
      - {card: Joraga Treespeaker, id: low}
      - {card: Joraga Treespeaker, id: high, counters: {level: 4}}
      - {card: Elvish Visionary, id: visionary}
expect:
  could_produce: {low: [], high: [G], visionary: []}
---
title: A Class grants nothing at its first level
rules: ["716.2a", "716.2d"]
players:
  you:
    battlefield: [Sorcerer Class, {card: Grizzly Bears, id: bears}]
expect:
  could_produce: {bears: []}
---
title: A Class keeps its second level's ability at its third
rules: ["716.2a"]
players:
  you:
    battlefield: [{card: Sorcerer Class, counters: {level: 3}}, {card: Grizzly Bears, id: bears}]
expect:
  could_produce: {bears: [U, R]}
---
title: A Planet gains its ability at twelve counters
rules: ["721.2a"]
players:
  you:
    battlefield:
      - {card: "Evendo, Waking Haven", id: evendo, counters: {charge: 11}}
      - 2 Grizzly Bears
  ann:
    battlefield:
      - {card: "Evendo, Waking Haven", id: evendo-2, counters: {charge: 12}}
      - 2 Grizzly Bears
expect:
  tap: {evendo: [G], evendo-2: [G, GG]}
---
title: A flood counter beside the Fountain makes an Island
rules: ["611.2b"]
players:
  you:
    battlefield: [Quicksilver Fountain, {card: Forest, id: forest, counters: {flood: 1}}]
expect:
  could_produce: {forest: [U]}
---
title: A Saga's lore counter says that its chapter is in force
rules: ["714.2b"]
players:
  you:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Song of Freyalise, counters: {lore: 1}}]
expect:
  could_produce: {bears: [W, U, B, R, G]}
---
title: A Saga's earlier chapter has ended by its third
rules: ["714.2b"]
players:
  you:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Song of Freyalise, counters: {lore: 3}}]
expect:
  could_produce: {bears: []}
