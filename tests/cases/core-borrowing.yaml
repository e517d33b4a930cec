# Permanents that have the abilities of other objects (613.1f).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Kraj borrows from creatures with a counter
rules: ["613.1f"]
players:
  you:
    battlefield: [{card: Experiment Kraj, id: kraj}, Birds of Paradise]
  ann:
    battlefield: [{card: Llanowar Elves, counters: {+1/+1: 1}}]
expect:
  could_produce: {kraj: [G]}
---
title: Kraj borrows a granted ability whichever came first
rules: ["613.8a"]
players:
  you:
    battlefield: [{card: Experiment Kraj, id: kraj}]
  ann:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Cryptolith Rite]
expect:
  could_produce: {kraj: [W, U, B, R, G]}
---
title: The Refractor borrows the abilities of land types
rules: ["305.6", "613.1f"]
players:
  you:
    battlefield: [{card: Manascape Refractor, id: refractor}, Island]
  ann:
    battlefield: [Ancient Tomb]
expect:
  could_produce: {refractor: [U, C]}
---
title: The Cauldron lends only creature cards' abilities
rules: ["613.1f"]
players:
  you:
    battlefield:
      - {card: Agatha's Soul Cauldron, id: cauldron, exiled: [Llanowar Elves, Sol Ring]}
      - {card: Grizzly Bears, id: bears, counters: {+1/+1: 1}}
      - {card: Grizzly Bears, id: bears-2}
expect:
  could_produce: {bears: [G], bears-2: [], cauldron: []}
---
title: Mairsil has the abilities of the cards that it caged
rules: ["613.1f"]
players:
  you:
    battlefield: [{card: "Mairsil, the Pretender", id: mairsil, exiled: [Sol Ring]}]
expect:
  could_produce: {mairsil: [C]}
---
title: A land card in a graveyard has its land type's ability
rules: ["305.6"]
players:
  you:
    battlefield: [{card: Mirran Safehouse, id: safehouse}]
  ann:
    graveyard: [Forest, Ancient Tomb, Llanowar Elves, Crumbling Vestige]
expect:
  could_produce: {safehouse: [G, C]}
---
title: A borrowed ability has no chosen color
rules: ["607.5a"]
players:
  you:
    battlefield:
      - {card: Manascape Refractor, id: refractor}
      - {card: Thriving Grove, chosen: {color: R}}
expect:
  could_produce: {refractor: [G]}
---
title: A borrowed ability reads the borrower's counters
rules: ["201.5b"]
players:
  you:
    battlefield:
      - {card: Manascape Refractor, id: refractor}
      - {card: Gemstone Caverns, counters: {luck: 1}}
expect:
  could_produce: {refractor: [C]}
---
title: The Ooze finds no abilities under the Jailer
rules: ["613.8a"]
players:
  you:
    battlefield: [{card: Necrotic Ooze, id: ooze}]
    graveyard: [Llanowar Elves]
  ann:
    battlefield: [Yixlid Jailer]
expect:
  could_produce: {ooze: []}
