# Dependency and timestamps (613.7, 613.8), in each order.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Conversion after Blood Moon
rules: ["613.7"]
players:
  you:
    battlefield:
      - Blood Moon
      - Conversion
      - {card: Ancient Tomb, id: tomb}
      - {card: Mountain, id: mountain}
expect:
  could_produce: {tomb: [W], mountain: [W]}
---
title: Conversion waits for Blood Moon across players too
rules: ["613.8a"]
players:
  you:
    battlefield: [Conversion, {card: Ancient Tomb, id: tomb}]
  ann:
    battlefield: [Blood Moon]
expect:
  could_produce: {tomb: [W]}
---
title: An older Conversion does not wait when Blood Moon makes no new Mountain
rules: ["613.7", "613.8a"]
players:
  you:
    battlefield: [Conversion, Blood Moon, {card: Steam Vents, id: vents}]
expect:
  could_produce: {vents: [R]}
---
title: A newer Conversion wins when Blood Moon makes no new Mountain
rules: ["613.7"]
players:
  you:
    battlefield: [Blood Moon, Conversion, {card: Steam Vents, id: vents}]
expect:
  could_produce: {vents: [W]}
---
title: One other nonbasic land makes Conversion wait for every land
rules: ["613.8a"]
players:
  you:
    battlefield: [Conversion, Blood Moon, {card: Steam Vents, id: vents}]
  ann:
    battlefield: [Ancient Tomb]
expect:
  could_produce: {vents: [W]}
---
title: Blood Moon waits for a later Ashaya
rules: ["613.8a", "305.7"]
players:
  you:
    battlefield:
      - Blood Moon
      - {card: "Ashaya, Soul of the Wild", id: ashaya}
      - {card: Birds of Paradise, id: birds}
expect:
  could_produce: {ashaya: [R], birds: [R]}
---
title: Blood Moon after Ashaya
rules: ["613.7", "305.7"]
players:
  you:
    battlefield:
      - {card: "Ashaya, Soul of the Wild", id: ashaya}
      - {card: Birds of Paradise, id: birds}
      - Blood Moon
expect:
  could_produce: {ashaya: [R], birds: [R]}
---
title: A Magus that Ashaya makes a land turns itself into a Mountain
rules: ["613.8a", "613.6"]
players:
  you:
    battlefield:
      - {card: Magus of the Moon, id: magus}
      - "Ashaya, Soul of the Wild"
      - {card: Ancient Tomb, id: tomb}
expect:
  could_produce: {magus: [R], tomb: [R]}
---
title: Ashaya under Blood Moon strips a creature of its replacement effect
rules: ["305.7"]
players:
  you:
    battlefield: [Nyxbloom Ancient, "Ashaya, Soul of the Wild", {card: Forest, id: forest}]
  ann:
    battlefield: [Blood Moon]
expect:
  tap: {forest: [G]}
---
title: Blood Moon waits for a later Life and Limb when there is a Saproling
rules: ["613.8a"]
players:
  you:
    battlefield: [Blood Moon, Life and Limb, {card: Saproling, id: saproling, token: true}]
expect:
  could_produce: {saproling: [R]}
---
title: "Blood Moon after Life and Limb, with a Saproling"
rules: ["613.7"]
players:
  you:
    battlefield: [Life and Limb, Blood Moon, {card: Saproling, id: saproling, token: true}]
expect:
  could_produce: {saproling: [R]}
---
title: Life and Limb waits for a later Blood Moon when there is a nonbasic Forest
rules: ["613.8a"]
players:
  you:
    battlefield: [Life and Limb, Blood Moon, {card: Bayou, id: bayou}, Humility]
expect:
  could_produce: {bayou: [R]}
---
title: "Life and Limb after Blood Moon, with a nonbasic Forest"
rules: ["613.7"]
players:
  you:
    battlefield: [Blood Moon, Life and Limb, {card: Bayou, id: bayou}, Humility]
expect:
  could_produce: {bayou: [R]}
---
title: "In a loop, an older Blood Moon goes first"
rules: ["613.8b"]
players:
  you:
    battlefield:
      - Blood Moon
      - Life and Limb
      - {card: Bayou, id: bayou}
      - {card: Saproling, id: saproling, token: true}
expect:
  could_produce: {bayou: [R], saproling: [G]}
---
title: "In a loop, an older Life and Limb goes first"
rules: ["613.8b"]
players:
  you:
    battlefield:
      - Life and Limb
      - Blood Moon
      - {card: Bayou, id: bayou}
      - {card: Saproling, id: saproling, token: true}
expect:
  could_produce: {bayou: [R], saproling: [R]}
---
title: A loop between players leaves the order open
rules: ["613.8b"]
players:
  you:
    battlefield:
      - Life and Limb
      - {card: Bayou, id: bayou}
      - {card: Saproling, id: saproling, token: true}
  ann:
    battlefield: [Blood Moon]
expect:
  could_produce: {bayou: [R], saproling: depends}
---
title: Blood Moon waits for a later Purifier
rules: ["613.8a"]
players:
  you:
    battlefield: [Blood Moon, Rootpath Purifier, {card: Ancient Tomb, id: mine}]
  ann:
    battlefield: [{card: Ancient Tomb, id: theirs}]
expect:
  could_produce: {mine: [C], theirs: [R]}
---
title: Blood Moon after the Purifier
rules: ["613.7"]
players:
  you:
    battlefield:
      - Rootpath Purifier
      - Blood Moon
      - {card: Ancient Tomb, id: tomb}
      - {card: Star Compass, id: compass}
      - Tundra
expect:
  could_produce: {tomb: [C], compass: [W, U]}
---
title: The Purifier saves Urborg from Blood Moon
rules: ["613.8c"]
players:
  you:
    battlefield: [Blood Moon, {card: "Urborg, Tomb of Yawgmoth", id: urborg}, Rootpath Purifier]
  ann:
    battlefield: [{card: Island, id: island}]
expect:
  could_produce: {urborg: [B], island: [U, B]}
---
title: Ashaya puts the Purifier in a loop with an older Blood Moon
rules: ["613.8b", "613.8c"]
players:
  you:
    battlefield: [Blood Moon, {card: Rootpath Purifier, id: purifier}, "Ashaya, Soul of the Wild"]
expect:
  could_produce: {purifier: [R]}
---
title: Ashaya puts the Purifier in a loop with a newer Blood Moon
rules: ["613.8b", "613.8c"]
players:
  you:
    battlefield: [{card: Rootpath Purifier, id: purifier}, Blood Moon, "Ashaya, Soul of the Wild"]
expect:
  could_produce: {purifier: [G]}
---
title: A Rite after Humility works
rules: ["613.7"]
players:
  you:
    battlefield: [Humility, Cryptolith Rite, {card: Llanowar Elves, id: elves}]
expect:
  could_produce: {elves: [W, U, B, R, G]}
---
title: Humility after a Rite takes its ability away
rules: ["613.7"]
players:
  you:
    battlefield: [Cryptolith Rite, Humility, {card: Llanowar Elves, id: elves}]
expect:
  could_produce: {elves: []}
---
title: Humility and a Rite under different players
rules: ["613.7"]
players:
  you:
    battlefield: [Cryptolith Rite, {card: Llanowar Elves, id: elves}]
  ann:
    battlefield: [Humility]
expect:
  could_produce: {elves: depends}
---
title: Timestamps settle the order between players
rules: ["613.7"]
players:
  you:
    battlefield: [{card: Cryptolith Rite, timestamp: 2}, {card: Llanowar Elves, id: elves}]
  ann:
    battlefield: [{card: Humility, timestamp: 1}]
expect:
  could_produce: {elves: [W, U, B, R, G]}
---
title: A creature's grant never survives Humility
rules: ["613.8a"]
players:
  you:
    battlefield:
      - Humility
      - {card: Citanul Hierophants, id: hierophants}
      - Joiner Adept
      - {card: Wastes, id: wastes}
expect:
  could_produce: {hierophants: [], wastes: [C]}
---
title: The Magus works after Humility
rules: ["613.1d", "613.1f"]
players:
  you:
    battlefield: [Humility, Magus of the Moon, {card: Ancient Tomb, id: tomb}]
expect:
  could_produce: {tomb: [R]}
---
title: The Magus works before Humility
rules: ["613.1d", "613.1f"]
players:
  you:
    battlefield: [Magus of the Moon, Humility, {card: Ancient Tomb, id: tomb}]
expect:
  could_produce: {tomb: [R]}
---
title: "Under Humility, Ashaya's creatures are Forests without mana"
rules: ["305.6", "613.1f"]
players:
  you:
    battlefield:
      - Humility
      - {card: "Ashaya, Soul of the Wild", id: ashaya}
      - {card: Reflecting Pool, id: pool}
expect:
  could_produce: {ashaya: [], pool: []}
---
title: The Song ends an older Blood Moon
rules: ["613.8a", "305.7"]
players:
  you:
    battlefield:
      - {card: Blood Moon, id: moon}
      - {card: Ancient Tomb, id: tomb}
      - {card: Song of the Dryads, attached_to: moon}
expect:
  could_produce: {moon: [G], tomb: [C]}
---
title: An older Blood Moon waits for the Song on something else
rules: ["613.8a"]
players:
  you:
    battlefield:
      - Blood Moon
      - {card: Sol Ring, id: ring}
      - {card: Song of the Dryads, attached_to: ring}
expect:
  could_produce: {ring: [R]}
---
title: Spreading Seas on Urborg ends its effect
rules: ["613.8a"]
players:
  you:
    battlefield:
      - {card: "Urborg, Tomb of Yawgmoth", id: urborg}
      - {card: Forest, id: forest}
      - {card: Spreading Seas, attached_to: urborg}
expect:
  could_produce: {urborg: [U], forest: [G]}
---
title: Spreading Seas after Urborg removes the Swamp type
rules: ["613.7"]
players:
  you:
    battlefield:
      - "Urborg, Tomb of Yawgmoth"
      - {card: Forest, id: forest}
      - {card: Spreading Seas, attached_to: forest}
expect:
  could_produce: {forest: [U]}
---
title: Urborg after Spreading Seas adds the Swamp type
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Spreading Seas, attached_to: forest}
      - "Urborg, Tomb of Yawgmoth"
expect:
  could_produce: {forest: [U, B]}
---
title: Life and Limb waits for Yavimaya
rules: ["613.8a"]
players:
  you:
    battlefield: [Life and Limb, "Yavimaya, Cradle of Growth", {card: Gaea's Cradle, id: cradle}]
expect:
  tap: {cradle: [G, GG]}
---
title: Conversion waits for the Omen
rules: ["613.8a"]
players:
  you:
    battlefield: [Conversion, Prismatic Omen, {card: Forest, id: forest}]
expect:
  could_produce: {forest: [W]}
---
title: Humility keeps applying after it has lost its own ability
rules: ["613.6"]
players:
  you:
    battlefield:
      - Opalescence
      - Humility
      - Contamination
      - {card: Forest, id: forest}
      - {card: Llanowar Elves, id: elves}
expect:
  could_produce: {forest: [G], elves: []}
---
title: Titania's Song takes the Lantern's grant away
rules: ["613.8a"]
players:
  you:
    battlefield:
      - {card: Chromatic Lantern, id: lantern}
      - Titania's Song
      - {card: Forest, id: forest}
expect:
  could_produce: {lantern: [], forest: [G]}
---
title: Blood Sun takes away a mana trigger that is no mana ability
rules: ["605.1b", "613.1f"]
players:
  you:
    battlefield: [{card: Crumbling Vestige, id: vestige}, Blood Sun]
expect:
  could_produce: {vestige: [C]}
