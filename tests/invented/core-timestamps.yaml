# Timestamps (613.7) are a question only for effects that clash. Each board here leaves more orders
# open than could be tried, and the answer turns on none of them.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A grant of mana and a loss of flying go in any order
rules: ["613.7"]
players:
  you:
    battlefield: [7 Grounding Law, Flier Hollow, Grizzly Bears]
  ann:
    battlefield: [7 Herd Law]
expect:
  could_produce: {Grizzly Bears: [B], Flier Hollow: [U]}
---
title: Losses of all abilities go in any order
rules: ["613.7"]
players:
  you:
    battlefield: [7 Humility, Llanowar Elves]
  ann:
    battlefield: [7 Humility]
expect:
  could_produce: {Llanowar Elves: []}
---
title: Effects that each give back the keyword that they take go in any order
rules: ["613.7"]
players:
  you:
    battlefield: [7 Gliding Law, Flier Hollow, Grizzly Bears]
  ann:
    battlefield: [7 Gliding Law]
expect:
  could_produce: {Flier Hollow: [W]}
---
title: Effects that set one land type, and others that add a card type, go in any order
rules: ["613.7", "305.7"]
players:
  you:
    battlefield: [7 Blood Moon, Gaea's Cradle, Priest of Titania]
  ann:
    battlefield: [7 Blood Moon, 7 Nature's Revolt]
expect:
  could_produce: {Gaea's Cradle: [R]}
---
title: Borrowing goes in any order with grants, and after a change of land type
rules: ["613.1", "613.7"]
players:
  you:
    battlefield: [Seat of the Synod, 2 Barrow Law]
    graveyard: [Forest]
  ann:
    battlefield: [4 Blood Moon, 4 Ore Law]
  bob:
    battlefield: [4 Blood Moon, 4 Ore Law]
expect:
  could_produce: {Seat of the Synod: [B, R, G]}
---
title: Effects that give a subtype with its card type go in any order
rules: ["205.3d", "613.7"]
players:
  you:
    battlefield: [7 Sylvan Forge Law, Elf Hollow, Sol Ring]
  ann:
    battlefield: [7 Sylvan Forge Law]
expect:
  could_produce: {Elf Hollow: [G]}
---
title: Effects that set the same size go in any order
rules: ["613.4b"]
players:
  you:
    battlefield: [7 Giant Law, Giant Hollow, Grizzly Bears]
  ann:
    battlefield: [7 Giant Law]
expect:
  could_produce: {Giant Hollow: [G]}
---
title: An effect that any of several would end is gone in every order
rules: ["613.8a"]
players:
  you:
    battlefield: [7 Blood Moon, Forest]
  ann:
    battlefield: [{card: "Urborg, Tomb of Yawgmoth", count: 7}]
expect:
  could_produce: {Forest: [G]}
---
title: Effects that all wait for the same one go in any order
rules: ["613.8b"]
players:
  you:
    battlefield: [7 Thaw Law, Forest]
  ann:
    battlefield: [7 Thaw Law, Snow Law]
expect:
  could_produce: {Forest: [U, G]}
---
title: A clash of colors leaves the land types of an earlier layer
rules: ["613.1"]
players:
  you:
    battlefield: [7 Red Marsh Law, Forest, Red Gauge]
  ann:
    battlefield: [7 Blue Marsh Law]
expect:
  could_produce: {Forest: [B, G]}
---
title: A clash on one permanent asks nothing of the effects on others
rules: ["613.7"]
players:
  you:
    battlefield: [Grizzly Bears, Humility, Herd Law, 7 Blood Moon, Ancient Tomb]
  ann:
    battlefield: [7 Blood Moon]
expect:
  could_produce: {Grizzly Bears: [B]}
