# Which objects and players a phrase means (109, 607.2, 700.9).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: The Carpet looks at any one opponent's Islands
rules: ["109.5"]
players:
  you:
    battlefield: [Carpet of Flowers]
  ann:
    battlefield: [Forest]
  bob:
    battlefield: [Island]
expect:
  could_produce: {Carpet of Flowers: [W, U, B, R, G]}
---
title: The Carpet does not look at its controller's Islands
rules: ["109.5"]
players:
  you:
    battlefield: [Carpet of Flowers, Island]
  ann:
    battlefield: [Forest]
expect:
  could_produce: {Carpet of Flowers: []}
---
title: The Urn adds for a player who has an artifact
rules: ["109.5"]
players:
  you:
    battlefield: [Forest]
  ann:
    battlefield: [Blinkmoth Urn]
expect:
  could_produce: {Blinkmoth Urn: [C]}
---
title: A Mox reads its own exiled card alone
rules: ["607.2a"]
players:
  you:
    battlefield:
      - {card: Chrome Mox, id: one, exiled: [Grizzly Bears]}
      - {card: Chrome Mox, id: two, exiled: [Hill Giant]}
expect:
  could_produce: {one: [G], two: [R]}
---
title: Cards in a graveyard get the chosen color
rules: ["613.1e"]
players:
  you:
    battlefield: [Crypt of Agadeem, {card: Painter's Servant, chosen: {color: B}}]
    graveyard: [Grizzly Bears, Hill Giant]
expect:
  tap: {Crypt of Agadeem: [B, BB]}
---
title: An exiled card gets the chosen color
rules: ["613.1e"]
players:
  you:
    battlefield: [{card: Chrome Mox, exiled: [Grizzly Bears]}, Meteor Crater]
  ann:
    battlefield: [{card: Painter's Servant, chosen: {color: B}}]
expect:
  could_produce: {Chrome Mox: [B, G], Meteor Crater: [B]}
