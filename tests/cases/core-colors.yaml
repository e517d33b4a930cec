# Devotion, color identity and the colors of cards (202.2, 700.5, 903.4).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Devotion counts only your own permanents
rules: ["700.5"]
players:
  you:
    battlefield: [{card: Karametra's Acolyte, id: acolyte}, Kitchen Finks]
  ann:
    battlefield: [Llanowar Elves]
expect:
  tap: {acolyte: [GGG]}
---
title: A face-down permanent gives no devotion
rules: ["700.5", "708.2a"]
players:
  you:
    battlefield:
      - {card: "Nykthos, Shrine to Nyx", id: nykthos}
      - {card: Llanowar Elves, id: elves, face_down: true}
expect:
  could_produce: {nykthos: [C], elves: []}
---
title: A copy gives the original's devotion
rules: ["700.5", "707.2"]
players:
  you:
    battlefield:
      - {card: "Nykthos, Shrine to Nyx", id: nykthos}
      - {card: Clone, copy_of: Savannah Lions}
expect:
  could_produce: {nykthos: [W, C]}
---
title: "A transformed permanent gives no devotion, but has a color"
rules: ["700.5", "712.8e"]
players:
  you:
    battlefield:
      - {card: "Nykthos, Shrine to Nyx", id: nykthos}
      - Insectile Aberration
      - {card: Meteor Crater, id: crater}
expect:
  could_produce: {nykthos: [C], crater: [U]}
---
title: A god is no creature without enough devotion
rules: ["700.5", "613.1d"]
players:
  you:
    battlefield: ["Thassa, God of the Sea", {card: Gaea's Cradle, id: cradle}]
expect:
  could_produce: {cradle: []}
---
title: A god is a creature with enough devotion
rules: ["700.5", "613.1d"]
players:
  you:
    battlefield:
      - "Thassa, God of the Sea"
      - 2 Leyline of Anticipation
      - {card: Gaea's Cradle, id: cradle}
expect:
  could_produce: {cradle: [G]}
---
title: Color identity includes symbols in the text
rules: ["903.4"]
players:
  you:
    battlefield: [{card: Arcane Signet, id: signet}]
    commanders: ["Kenrith, the Returned King"]
expect:
  could_produce: {signet: [W, U, B, R, G]}
---
title: Color identity includes the back face
rules: ["903.4d"]
players:
  you:
    battlefield: [{card: Command Tower, id: tower}]
    commanders: [Archangel Avacyn]
expect:
  could_produce: {tower: [W, R]}
---
title: Color identity leaves out reminder text
rules: ["903.4c"]
players:
  you:
    battlefield: [{card: Command Tower, id: tower}]
    commanders: [Crypt Ghast]
expect:
  could_produce: {tower: [B]}
---
title: A stolen Tower follows its new controller's commander
rules: ["613.1b", "903.4"]
players:
  you:
    battlefield: [{card: Annex, attached_to: tower}]
    commanders: ["Isamaru, Hound of Konda"]
  ann:
    battlefield: [{card: Command Tower, id: tower}]
    commanders: ["Kinnan, Bonder Prodigy"]
expect:
  could_produce: {tower: [W]}
---
title: A devoid card gives a Mox no color
rules: ["702.114a"]
players:
  you:
    battlefield: [{card: Chrome Mox, id: mox, exiled: [Eldrazi Skyspawner]}]
expect:
  could_produce: {mox: []}
---
title: A split card gives a Mox the colors of both halves
rules: ["709.4"]
players:
  you:
    battlefield: [{card: Chrome Mox, id: mox, exiled: [Fire // Ice]}]
expect:
  could_produce: {mox: [U, R]}
---
title: An adventurer card has only its creature's color in exile
rules: ["715.4"]
players:
  you:
    battlefield: [{card: Chrome Mox, id: mox, exiled: [Callous Sell-Sword]}]
expect:
  could_produce: {mox: [B]}
---
title: The Labyrinth doubles with an exiled card
rules: ["607.2a", "614.15"]
players:
  you:
    battlefield:
      - {card: Ugin's Labyrinth, id: full, exiled: [Ulamog's Crusher]}
      - {card: Ugin's Labyrinth, id: empty}
expect:
  tap: {full: [CC], empty: [C]}
---
title: The Vista passes over multicolored permanents
rules: ["106.7"]
players:
  you:
    battlefield:
      - {card: Tarnation Vista, id: vista, chosen: {color: R}}
      - Savannah Lions
      - Tidehollow Sculler
expect:
  could_produce: {vista: [W, R]}
---
title: A granted ability reads the colors of the creature that has it
rules: ["613.1f"]
players:
  you:
    battlefield:
      - {card: "Katilda, Dawnhart Prime", id: katilda}
      - {card: Prodigal Sorcerer, id: sorcerer}
      - {card: Grizzly Bears, id: bears}
expect:
  could_produce: {katilda: [W, G], sorcerer: [U], bears: []}
---
title: The Altar raises devotion to every color
rules: ["700.5"]
players:
  you:
    battlefield: [Altar of the Pantheon, {card: "Nykthos, Shrine to Nyx", id: nykthos}]
expect:
  could_produce: {nykthos: [W, U, B, R, G, C]}
---
title: Painter's Servant colors an exiled card
rules: ["613.1e"]
players:
  you:
    battlefield:
      - {card: Chrome Mox, id: mox, exiled: [Lightning Bolt]}
      - {card: Painter's Servant, chosen: {color: U}}
expect:
  could_produce: {mox: [U, R]}
---
title: Color identity ignores continuous effects
rules: ["903.4a"]
players:
  you:
    battlefield: [{card: Command Tower, id: tower}, {card: Painter's Servant, chosen: {color: U}}]
    commanders: ["Isamaru, Hound of Konda"]
expect:
  could_produce: {tower: [W]}
