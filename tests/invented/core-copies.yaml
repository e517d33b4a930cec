# Copies, names and control (613.1b, 613.2, 707).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A face-down creature is 2/2 whatever the card
rules: ["708.2a"]
players:
  you:
    battlefield: [Power Gauge, Toughness Gauge, {card: Craw Wurm, face_down: true}]
expect:
  tap: {Power Gauge: [RR], Toughness Gauge: [WW]}
---
title: An exception can set the size
rules: ["707.9b"]
players:
  you:
    battlefield: [Power Gauge, {card: Quicksilver Gargantuan, copy_of: Grizzly Bears}]
expect:
  tap: {Power Gauge: [{R: 7}]}
---
title: An exception that says nothing of size leaves it
rules: ["707.9b"]
players:
  you:
    battlefield:
      - Power Gauge
      - {card: Phyrexian Metamorph, copy_of: Craw Wurm}
      - {card: Quicksilver Gargantuan, copy_of: Grizzly Bears}
expect:
  tap: {Power Gauge: [{R: 13}]}
---
title: A copy has its original's mana value
rules: ["707.2"]
players:
  you:
    battlefield:
      - Value Gauge
      - {card: Phyrexian Metamorph, copy_of: Grizzly Bears}
      - {card: Clone, copy_of: Llanowar Elves}
expect:
  tap: {Value Gauge: [UUU]}
---
title: A copy takes the name unless it keeps its own
rules: ["707.2", "707.9b"]
players:
  you:
    battlefield:
      - Bear Gauge
      - Impostor Gauge
      - {card: Phyrexian Metamorph, copy_of: Grizzly Bears}
      - {card: Clone, copy_of: Grizzly Bears}
      - {card: Sakashima the Impostor, copy_of: Grizzly Bears}
expect:
  tap: {Bear Gauge: [GG], Impostor Gauge: [U]}
---
title: A copy that takes the name loses its own
rules: ["707.2"]
players:
  you:
    battlefield:
      - {card: Chosen Name Gauge, chosen: {name: Phyrexian Metamorph}}
      - {card: Phyrexian Metamorph, copy_of: Grizzly Bears}
expect:
  could_produce: {Chosen Name Gauge: []}
---
title: A token has its name in the game
rules: ["111.4"]
players:
  you:
    battlefield: [{card: Echo Gauge, exiled: [Llanowar Elves]}, Llanowar Elves Token, Grizzly Bears]
expect:
  tap: {Echo Gauge: [C]}
---
title: A name is compared with the exiled card's
rules: ["607.2a"]
players:
  you:
    battlefield: [{card: Echo Gauge, exiled: [Grizzly Bears]}, Llanowar Elves]
    graveyard: [Llanowar Elves]
expect:
  could_produce: {Echo Gauge: []}
---
title: Only the chosen name counts
rules: ["607.2d"]
players:
  you:
    battlefield:
      - {card: Chosen Name Gauge, chosen: {name: Grizzly Bears}}
      - Grizzly Bears
      - Llanowar Elves
  ann:
    battlefield: [Grizzly Bears]
expect:
  tap: {Chosen Name Gauge: [CC]}
---
title: A conditional change of control is not modelled
players:
  you:
    battlefield: [Reflecting Pool, Llanowar Elves, {card: Fickle Leash, attached_to: island}]
  ann:
    battlefield: [{card: Island, id: island}]
expect:
  could_produce: {Reflecting Pool: unsupported, island: [U], Llanowar Elves: [G]}
---
title: Unknown control does not block a land beside an Aura on another
players:
  you:
    battlefield:
      - Mass Usurper
      - {card: Spreading Seas, attached_to: forest}
      - {card: Forest, id: forest}
      - Reflecting Pool
      - Swamp
expect:
  could_produce: {Swamp: [B], Reflecting Pool: unsupported}
---
title: Unknown control blocks what a player's effect might reach
players:
  you:
    battlefield: [Mass Usurper, Cryptolith Rite]
  ann:
    battlefield: [Grizzly Bears]
expect:
  could_produce: {Grizzly Bears: unsupported}
---
title: Unknown control does not block a land when no effect reaches far
players:
  you:
    battlefield: [Mass Usurper, Forest, Gaea's Cradle]
  ann:
    battlefield: [Grizzly Bears]
expect:
  could_produce: {Forest: [G], Gaea's Cradle: unsupported}
---
title: An exception can add an ability that looks at the board
rules: ["707.9a"]
players:
  you:
    battlefield: [{card: Counting Double, copy_of: Grizzly Bears}]
expect:
  could_produce: {Counting Double: [G]}
---
title: A copy of a transformed face has its power and no mana value
rules: ["202.3b", "707.8"]
players:
  you:
    battlefield:
      - Value Gauge
      - Power Gauge
      - Insectile Aberration
      - {card: Clone, copy_of: Insectile Aberration}
expect:
  tap: {Value Gauge: [U], Power Gauge: [{R: 6}]}
---
title: An Aura that takes more than its host is not modelled
rules: ["613.1b"]
players:
  you:
    battlefield: [Gaea's Cradle, {card: Greedy Leash, attached_to: island}]
  ann:
    battlefield: [{card: Island, id: island}, Grizzly Bears]
expect:
  could_produce: {Gaea's Cradle: unsupported}
