# Changes of control (613.1b).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A stolen land is read by its new controller
rules: ["613.1b"]
players:
  you:
    battlefield:
      - {card: Reflecting Pool, id: pool}
      - {card: Exotic Orchard, id: orchard}
      - {card: Annex, attached_to: island}
  ann:
    battlefield: [{card: Island, id: island}, {card: Reflecting Pool, id: theirs}]
expect:
  could_produce: {pool: [U], orchard: [], theirs: []}
---
title: The later of two control Auras wins
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Annex, attached_to: island, timestamp: 2}
      - {card: Reflecting Pool, id: mine}
  ann:
    battlefield: [{card: Island, id: island}]
  bob:
    battlefield:
      - {card: Annex, attached_to: island, timestamp: 1}
      - {card: Reflecting Pool, id: theirs}
expect:
  could_produce: {mine: [U], theirs: []}
---
title: Stealing a control Aura steals what it enchants
rules: ["613.8a"]
players:
  you:
    battlefield:
      - {card: Steal Enchantment, attached_to: annex, timestamp: 2}
      - {card: Reflecting Pool, id: mine}
  ann:
    battlefield: [{card: Island, id: island}]
  bob:
    battlefield:
      - {card: Annex, id: annex, attached_to: island, timestamp: 1}
      - {card: Reflecting Pool, id: theirs}
expect:
  could_produce: {mine: [U], theirs: []}
---
title: A stolen Ancient triples for its new controller
rules: ["613.1b", "109.5"]
players:
  you:
    battlefield: [{card: Control Magic, attached_to: ancient}, {card: Forest, id: mine}]
  ann:
    battlefield: [{card: Nyxbloom Ancient, id: ancient}, {card: Forest, id: theirs}]
expect:
  tap: {mine: [GGG], theirs: [G]}
