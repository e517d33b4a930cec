# The Blight takes the land types in layer 4, before the newer Urborg adds Swamp.
title: Each part of an effect is applied in its own layer, and only there
rules: [613.1d, 613.1f, "613.7"]
players:
  you:
    battlefield:
      - {card: Cabal Coffers, id: coffers}
      - {card: Island, id: island}
      - {card: Lithoform Blight, attached_to: island}
      - Urborg, Tomb of Yawgmoth
expect:
  tap: {coffers: [B, BBB]}
---
# Life and Limb waits for the Seas, so the land is no Forest by then, and never turns green.
title: An effect that waited keeps, in later layers, the objects that it had when it applied
rules: ["613.6", 613.8a]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Meteor Crater, id: crater}
  ann:
    battlefield:
      - Life and Limb
      - {card: Spreading Seas, attached_to: forest}
expect:
  could_produce: {forest: [U], crater: []}
---
title: A static effect ends with its ability, whatever else has resolved this turn
rules: ["305.7", 611.3a]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - Urborg, Tomb of Yawgmoth
      - Blood Moon
  ann:
    effects: [Deep Water]
expect:
  could_produce: {forest: [G]}
---
# Harvest Mage offers each color, and Ritual of Subdual colorless.
title: Every effect at once leaves no type out of reach, since any of them may be the last
rules: ["616.1", "106.7"]
players:
  you:
    battlefield:
      - {card: Forest, id: land}
      - Contamination
      - Damping Sphere
      - Infernal Darkness
      - Mana Reflection
      - Naked Singularity
      - Nyxbloom Ancient
      - Pulse of Llanowar
      - Reality Twist
      - Ritual of Subdual
      - Virtue of Strength
    effects:
      - {card: Hall of Gemstone, chosen: {color: G}}
      - Deep Water
      - False Dawn
      - Harvest Mage
expect:
  could_produce: {land: [W, U, B, R, G, C]}
