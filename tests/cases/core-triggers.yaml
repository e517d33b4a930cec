# Triggers on tapping for mana, and what puts them in doubt (106.12a, 605.1b).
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
