# The order of layers, and effects that span several (613).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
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
title: The Tree grants nothing with five lands
rules: ["611.3a"]
players:
  you:
    battlefield: [The World Tree, 3 Plains, {card: Wastes, id: wastes}]
expect:
  could_produce: {wastes: [C]}
---
title: The Tree grants every color with six lands
rules: ["611.3a"]
players:
  you:
    battlefield: [The World Tree, 4 Plains, {card: Wastes, id: wastes}]
expect:
  could_produce: {wastes: [W, U, B, R, G, C]}
---
title: A resolved effect sets a land's type
rules: ["611.2a", "305.7"]
players:
  you:
    battlefield: [{card: Ancient Tomb, id: tomb}]
  ann:
    effects: [{card: Tideshaper Mystic, target: tomb, chosen: {type: Plains}}]
expect:
  could_produce: {tomb: [W]}
---
title: A type-defining ability applies before Spreading Seas
rules: ["613.3"]
players:
  you:
    battlefield:
      - {card: Planar Nexus, id: nexus}
      - {card: Spreading Seas, attached_to: nexus}
      - {card: Gond Gate, id: gate}
expect:
  could_produce: {gate: [C], nexus: [U]}
---
title: A resolved effect misses a land that came later
rules: ["611.2c"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest, timestamp: 5}
      - {card: Plains, id: plains, timestamp: 1}
    effects: [{card: Nightcreep, timestamp: 2}]
expect:
  could_produce: {forest: [G], plains: [B]}
---
title: Life and Limb waits for what makes Saprolings
rules: ["613.8a"]
players:
  you:
    battlefield: [Life and Limb, Maskwood Nexus, {card: Grizzly Bears, id: bears}]
expect:
  could_produce: {bears: [G]}
---
title: Blood Moon waits for what makes artifacts lands
rules: ["613.8a"]
players:
  you:
    battlefield:
      - Blood Moon
      - "Toph, the First Metalbender"
      - {card: Sol Ring, id: ring}
      - {card: Treasure, id: treasure, token: true}
expect:
  could_produce: {ring: [R], treasure: [W, U, B, R, G]}
---
title: A newer god stops being a creature under Opalescence
rules: ["613.7"]
players:
  you:
    battlefield: [Opalescence, "Thassa, God of the Sea", {card: Gaea's Cradle, id: cradle}]
expect:
  could_produce: {cradle: []}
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
