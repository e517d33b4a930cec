# Chosen colors, types and names, stated or left open (607.2d).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: An open color does not matter under Contamination
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Thriving Grove, id: grove}, Contamination]
expect:
  could_produce: {grove: [B]}
---
title: An open color does not matter beside a land with every color
rules: ["106.7"]
players:
  you:
    battlefield:
      - {card: Thriving Grove, id: grove}
      - Mana Confluence
      - {card: Reflecting Pool, id: pool}
expect:
  could_produce: {grove: depends, pool: [W, U, B, R, G]}
---
title: An open land type matters only to the enchanted land
rules: ["607.2d"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Convincing Mirage, attached_to: forest}
      - {card: Plains, id: plains}
expect:
  could_produce: {forest: depends, plains: [W]}
---
title: A chosen land type is added
rules: ["305.7"]
players:
  you:
    battlefield: [{card: Realmwright, chosen: {type: Swamp}}, {card: Forest, id: forest}]
expect:
  could_produce: {forest: [B, G]}
---
title: A Hall whose color is not stated leaves colored lands open
rules: ["106.12b"]
players:
  you:
    battlefield: [Hall of Gemstone, {card: Forest, id: forest}, {card: Wastes, id: wastes}]
expect:
  could_produce: {forest: depends, wastes: [C]}
---
title: Chaos Moon matters only to Mountains
rules: ["106.12b"]
players:
  you:
    battlefield: [Chaos Moon, {card: Mountain, id: mountain}, {card: Forest, id: forest}]
expect:
  could_produce: {mountain: depends, forest: [G]}
---
title: An even Chaos Moon makes Mountains colorless
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Chaos Moon, chosen: {mode: even}}, {card: Steam Vents, id: vents}]
expect:
  could_produce: {vents: [C]}
---
title: "The City counts the chosen type, which a changeling has"
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Three Tree City, id: city, chosen: {type: Elf}}, Grizzly Bears]
  ann:
    battlefield: [{card: Three Tree City, id: city-2, chosen: {type: Elf}}, Changeling Outcast]
  bob:
    battlefield: [{card: Three Tree City, id: city-3}, Grizzly Bears]
expect:
  could_produce: {city: [C], city-2: [W, U, B, R, G, C], city-3: depends}
---
title: "With a changeling, the City's open type does not matter"
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Three Tree City, id: city}, Changeling Outcast]
expect:
  could_produce: {city: [W, U, B, R, G, C]}
---
title: Blood Moon ends a land's own chosen type
rules: ["613.8a"]
players:
  you:
    battlefield:
      - Blood Moon
      - {card: Multiversal Passage, id: passage, chosen: {type: Island}}
      - {card: Thran Portal, id: portal, chosen: {type: Swamp}}
expect:
  could_produce: {passage: [R], portal: [R]}
---
title: A land that sets its own type loses an older Urborg's Swamp
rules: ["613.7"]
players:
  you:
    battlefield:
      - "Urborg, Tomb of Yawgmoth"
      - {card: Multiversal Passage, id: passage, chosen: {type: Island}}
expect:
  could_produce: {passage: [U]}
---
title: The Terrain turns basic lands of one chosen type into another
rules: ["305.7"]
players:
  you:
    battlefield:
      - {card: Illusionary Terrain, chosen: {type: Forest, second_type: Island}}
      - {card: Forest, id: forest}
      - {card: Bayou, id: bayou}
      - {card: Plains, id: plains}
expect:
  could_produce: {forest: [U], bayou: [B, G], plains: [W]}
---
title: An open name matters to the lands that it could name
rules: ["607.2d"]
players:
  you:
    battlefield: [Alpine Moon]
  ann:
    battlefield: [{card: Ancient Tomb, id: tomb}, {card: Forest, id: forest}]
expect:
  could_produce: {tomb: depends, forest: [G]}
---
title: An open name matters only where the granted ability is new
rules: ["613.1f"]
players:
  you:
    battlefield: [{card: Petrified Hamlet, id: hamlet}]
  ann:
    battlefield: [{card: Maze of Ith, id: maze}, {card: Wastes, id: wastes}]
expect:
  could_produce: {hamlet: [C], maze: depends, wastes: [C]}
---
title: An open creature type may be one that only an ability names
rules: ["607.2d"]
players:
  you:
    battlefield: [Tyvar Kell, Xenograft, {card: Grizzly Bears, id: bears}]
expect:
  could_produce: {bears: depends}
---
title: Only the chosen mode's ability exists
rules: ["106.7"]
players:
  you:
    battlefield:
      - {card: Frontier Siege, id: siege, chosen: {mode: khans}}
      - {card: Frontier Siege, id: siege-2, chosen: {mode: dragons}}
      - {card: Frontier Siege, id: siege-3}
expect:
  could_produce: {siege: [G], siege-2: [], siege-3: depends}
---
title: A land that entered under Blood Moon chose no color
rules: ["614.12"]
players:
  you:
    battlefield: [{card: Blood Moon, id: moon}]
  ann: {}
steps:
  - {enter: Thriving Grove, by: you, id: grove}
  - {leave: moon}
expect:
  could_produce: {grove: [G]}
