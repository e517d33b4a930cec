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
title: The Crypt counts black creature cards in your graveyard
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Crypt of Agadeem, id: crypt}, Damping Sphere]
    graveyard: [2 Gravecrawler, Dark Ritual]
  ann:
    battlefield: [{card: Crypt of Agadeem, id: other}]
    graveyard: [Gravecrawler, Grizzly Bears]
expect:
  could_produce: {crypt: [B, C], other: [B]}
---
title: The Havens read legendary creature cards in a graveyard
rules: ["106.7"]
players:
  you:
    battlefield: [{card: The Grey Havens, id: havens}]
    graveyard: ["Isamaru, Hound of Konda", Jace Beleren, Llanowar Elves]
expect:
  could_produce: {havens: [W, C]}
---
title: The Portal does nothing for other lands from the battlefield
rules: ["113.6b"]
players:
  you:
    battlefield: [{card: Riftstone Portal, id: portal}, {card: Wastes, id: wastes}]
expect:
  could_produce: {portal: [C], wastes: [C]}
---
title: Only its controller's Aura modifies a creature
rules: ["700.9"]
players:
  you:
    battlefield:
      - {card: Orochi Merge-Keeper, id: mergekeeper}
      - {card: Orochi Merge-Keeper, id: mergekeeper-2, counters: {+1/+1: 1}}
      - {card: Orochi Merge-Keeper, id: mergekeeper-3}
      - {card: Orochi Merge-Keeper, id: mergekeeper-4}
      - {card: Holy Strength, attached_to: mergekeeper-4}
  ann:
    battlefield: [{card: Holy Strength, attached_to: mergekeeper-3}]
expect:
  tap: {mergekeeper: [G], mergekeeper-2: [G, GG], mergekeeper-3: [G], mergekeeper-4: [G, GG]}
---
title: A Curse reaches only the enchanted player's creatures
rules: ["303.4"]
players:
  you:
    battlefield:
      - {card: Overwhelming Splendor, attached_to: ann}
      - {card: Llanowar Elves, id: elves}
  ann:
    battlefield: [{card: Llanowar Elves, id: elves-2}]
expect:
  could_produce: {elves-2: [], elves: [G]}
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
