# The mana that triggers on tapping add, and what puts it in doubt (106.12a, 605.1b).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Only a mana ability with the tap symbol taps for mana
rules: ["106.12", "605.1a"]
players:
  you:
    battlefield:
      - Deathrite Shaman
      - Millikin
      - Blood Pet
      - Grizzly Bears
      - {card: Forest, phased_out: true}
    graveyard: [Forest]
expect:
  tap: {Deathrite Shaman: [], Millikin: [], Blood Pet: [], Grizzly Bears: []}
---
title: False Dawn follows the controller of a trigger
rules: ["109.5"]
players:
  you:
    battlefield: [{card: Wild Growth, attached_to: forest}]
    effects: [False Dawn]
  ann:
    battlefield: [{card: Forest, id: forest}]
expect:
  tap: {forest: [WG]}
---
title: Caged Sun sees a land's triggered mana
rules: ["605.1b"]
players:
  you:
    battlefield:
      - "Ashaya, Soul of the Wild"
      - Crypt Ghast
      - {card: Swamp, id: swamp}
      - {card: Caged Sun, chosen: {color: B}}
expect:
  tap: {swamp: [BBBB]}
---
title: Chaos Moon's delayed trigger is no ability of its own
rules: ["106.7", "603.7"]
players:
  you:
    battlefield: [{card: Chaos Moon, id: moon, chosen: {mode: odd}}]
expect:
  could_produce: {moon: []}
---
title: Mana for a chosen player is still that permanent's
rules: ["106.4"]
players:
  you:
    battlefield: [Spectral Searchlight]
  ann:
    battlefield: [Forest]
expect:
  tap: {Spectral Searchlight: [W, U, B, R, G]}
---
title: Mana for each player is added for each
rules: ["106.4"]
players:
  you:
    battlefield: [Yurlok of Scorch Thrash]
  ann:
    battlefield: [Forest]
expect:
  tap: {Yurlok of Scorch Thrash: [BBRRGG]}
---
title: A trigger that adds no mana changes no total
rules: ["603.3"]
players:
  you:
    battlefield: [Forest, Manabarbs, City of Brass]
  ann:
    battlefield: [Price of Glory, Mana Web, War's Toll, Island]
expect:
  tap: {Forest: [G], Island: [U]}
---
title: Too much mana by choice is refused
players:
  you:
    battlefield:
      - {card: Fertile Ground, attached_to: forest, count: 21}
      - {card: Forest, id: forest}
expect:
  tap: {forest: unsupported}
