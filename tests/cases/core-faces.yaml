# Faces, tokens, and face-down or phased-out permanents (111, 702.26, 708, 712).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: The front of a modal card is not its land
rules: ["712.8f"]
players:
  you:
    battlefield:
      - {card: Kazandu Mammoth, id: front}
      - {card: Kazandu Valley, id: back}
      - {card: Reflecting Pool, id: pool}
expect:
  could_produce: {front: [], back: [G], pool: [G]}
---
title: A transformed enchantment is a land
rules: ["712.8e"]
players:
  you:
    battlefield:
      - {card: Search for Azcanta, id: front}
      - {card: "Azcanta, the Sunken Ruin", id: back}
      - Blood Moon
expect:
  could_produce: {front: [], back: [R]}
---
title: An adventurer on the battlefield has none of its Adventure
rules: ["715.4"]
players:
  you:
    battlefield: [{card: Rosethorn Acolyte, id: acolyte}, {card: Grabby Giant, id: giant}]
expect:
  could_produce: {acolyte: [W, U, B, R, G], giant: []}
---
title: Tokens have their own mana abilities
rules: ["111.10"]
players:
  you:
    battlefield:
      - {card: Treasure, id: treasure, token: true}
      - {card: Powerstone, id: powerstone, token: true}
      - {card: Eldrazi Spawn, id: spawn, token: true}
      - {card: Food, id: food, token: true}
expect:
  could_produce: {treasure: [W, U, B, R, G], powerstone: [C], spawn: [C], food: []}
---
title: Ashaya passes over tokens
rules: ["111.1"]
players:
  you:
    battlefield:
      - "Ashaya, Soul of the Wild"
      - {card: Grizzly Bears, id: copy, token: true}
      - {card: Grizzly Bears, id: card}
expect:
  could_produce: {copy: [], card: [G]}
---
title: A face-down land is a creature and no land
rules: ["708.2a"]
players:
  you:
    battlefield:
      - {card: Zoetic Cavern, id: cavern, face_down: true}
      - {card: Reflecting Pool, id: pool}
      - Gaea's Cradle
expect:
  could_produce: {cavern: [], pool: [G]}
---
title: A face-down creature can be granted mana
rules: ["708.2a", "613.1f"]
players:
  you:
    battlefield:
      - {card: Magus of the Moon, id: magus, face_down: true}
      - Citanul Hierophants
      - {card: Ancient Tomb, id: tomb}
expect:
  could_produce: {magus: [G], tomb: [C]}
---
title: A phased-out permanent has no effect
rules: ["702.26b"]
players:
  you:
    battlefield:
      - {card: Blood Moon, phased_out: true}
      - {card: Contamination, phased_out: true}
      - {card: Ancient Tomb, id: tomb}
expect:
  could_produce: {tomb: [C]}
---
title: A flipped permanent keeps its color and its cost
rules: ["710.1c"]
players:
  you:
    battlefield:
      - Sasaya's Essence
      - {card: Meteor Crater, id: crater}
      - {card: "Nykthos, Shrine to Nyx", id: nykthos}
expect:
  could_produce: {crater: [G], nykthos: [G, C]}
