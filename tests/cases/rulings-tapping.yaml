# What really tapping a permanent for mana adds.
# Answers are model-labelled, from the ruling named above each case (rulings are by Wizards of the Coast).
# Ruling: Contamination, 2004-10-04
title: "Contamination changes the color of an echo, not its amount"
rules: ["106.12a", "106.12b"]
players:
  you:
    battlefield: [{card: Ancient Tomb, id: tomb}, Contamination, Mirari's Wake]
expect:
  tap: {tomb: [BB]}
---
# Ruling: Damping Sphere, 2018-04-27
title: The Sphere applies only once
rules: ["614.5", "616.1f"]
players:
  you:
    battlefield: [{card: Ancient Tomb, id: tomb}, Damping Sphere, Nyxbloom Ancient]
expect:
  tap: {tomb: [C, CCC]}
---
# Ruling: Deep Water, 2008-08-01
title: Deep Water keeps the amount
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Ancient Tomb, id: tomb}]
    effects: [Deep Water]
expect:
  tap: {tomb: [UU]}
---
# Ruling: Infernal Darkness, 2008-10-01
title: Infernal Darkness keeps the amount
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Karoo, id: karoo}, Infernal Darkness]
expect:
  tap: {karoo: [BB]}
---
# Ruling: Ritual of Subdual, 2008-10-01
title: The Ritual keeps the amount
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Lotus Field, id: field}, Ritual of Subdual]
expect:
  tap: {field: [CCC]}
---
# Ruling: Pale Moon, 2004-10-04
title: Pale Moon keeps the amount
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Rakdos Carnarium, id: carnarium}, {card: Swamp, id: swamp}]
  ann:
    effects: [Pale Moon]
expect:
  tap: {carnarium: [CC], swamp: [B]}
---
# Ruling: Mana Reflection, 2020-08-07
title: Three Reflections make eight times the mana
rules: ["614.5"]
players:
  you:
    battlefield: [{card: Llanowar Elves, id: elves}, 3 Mana Reflection]
expect:
  tap: {elves: [GGGGGGGG]}
---
# Ruling: Mana Reflection, 2020-08-07
title: A Reflection does not double triggered mana
rules: ["106.12"]
players:
  you:
    battlefield:
      - {card: Island, id: island}
      - {card: Wild Growth, attached_to: island}
      - Mana Reflection
expect:
  tap: {island: [UUG]}
---
# Ruling: Nyxbloom Ancient, 2020-01-24
title: Two Ancients make nine times the mana
rules: ["614.5"]
players:
  you:
    battlefield: [{card: Island, id: island}, 2 Nyxbloom Ancient]
expect:
  tap: {island: [UUUUUUUUU]}
---
# Ruling: Naked Singularity, 2013-04-15
title: "Under the Singularity, all of a dual land's mana has one color"
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Bayou, id: bayou}, Mana Reflection, Naked Singularity]
expect:
  tap: {bayou: [WW, BB]}
---
# Ruling: Pulse of Llanowar, 2004-10-04
title: The Pulse turns all of the mana into one color
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Forest, id: forest}, Mana Reflection, Pulse of Llanowar]
expect:
  tap: {forest: [WW, UU, BB, RR, GG]}
---
# Ruling: Mana Flare, 2004-10-04
title: The Flare echoes the color that was made
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Tundra, id: tundra}]
  ann:
    battlefield: [Mana Flare]
expect:
  tap: {tundra: [WW, UU]}
---
# Ruling: Mana Flare, 2007-09-16
title: "The Flare adds one, however much was made"
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Mishra's Workshop, id: workshop}, Mana Flare]
expect:
  tap: {workshop: [CCCC]}
---
# Ruling: Mirari's Wake, 2021-06-18
title: The Wake picks one of the types made
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Karoo, id: karoo}, Mirari's Wake]
expect:
  tap: {karoo: [WWC, WCC]}
---
# Ruling: Gauntlet of Power, 2021-03-19
title: A Gauntlet with no color never triggers
rules: ["607.5a"]
players:
  you:
    battlefield:
      - {card: Wastes, id: wastes}
      - {card: Forest, id: forest}
      - {card: Gauntlet of Power, chosen: {color: none}}
expect:
  tap: {wastes: [C], forest: [G]}
---
# Ruling: Gauntlet of Might, 2004-10-04
title: The Gauntlet adds red to either color of a dual land
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Steam Vents, id: vents}, Gauntlet of Might]
expect:
  tap: {vents: [UR, RR]}
---
# Ruling: High Tide, 2010-03-01
title: High Tide adds blue to an Island tapped for green
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Breeding Pool, id: pool}]
    effects: [High Tide]
expect:
  tap: {pool: [UU, UG]}
---
# Ruling: Bubbling Muck, 2004-10-04
title: "The Muck goes by type, not by name"
rules: ["205.3i"]
players:
  you:
    battlefield:
      - {card: Swamp, id: swamp}
      - {card: Spreading Seas, attached_to: swamp}
      - {card: Bayou, id: bayou}
    effects: [Bubbling Muck]
expect:
  tap: {swamp: [U], bayou: [BB, BG]}
---
# Ruling: Kinnan, Bonder Prodigy, 2020-04-17
title: "Kinnan's mana is not the permanent's, so it is not doubled"
rules: ["106.12"]
players:
  you:
    battlefield: [{card: Sol Ring, id: ring}, "Kinnan, Bonder Prodigy", Mana Reflection]
expect:
  tap: {ring: [CCCCC]}
---
# Ruling: Forsaken Monument, 2020-09-25
title: The Monument adds one for any amount of colorless
rules: ["106.12a"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: ring}
      - {card: Llanowar Wastes, id: wastes}
      - Forsaken Monument
expect:
  tap: {ring: [CCC], wastes: [B, G, CC]}
---
# Ruling: Sasaya's Essence, 2005-06-01
title: The Essence adds one for each other land of that name
rules: ["106.12a"]
players:
  you:
    battlefield: [Sasaya's Essence, {card: Forest, id: forest}, 3 Forest]
expect:
  tap: {forest: [GGGG]}
---
# Ruling: Sasaya's Essence, 2005-06-01
title: The Essence may mix the types that were made
rules: ["106.12a"]
players:
  you:
    battlefield: [Sasaya's Essence, {card: Mossfire Valley, id: valley}, 3 Mossfire Valley]
expect:
  tap: {valley: [RRRRG, RRRGG, RRGGG, RGGGG]}
---
# Ruling: Snowfall, 2008-08-01
title: Snowfall's mana is blue whatever the Island made
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Island, id: island}, Snowfall, Contamination]
expect:
  tap: {island: [B, UB]}
---
# Ruling: Dawn's Reflection, 2004-12-01
title: The land's controller gets the Reflection's mana
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Wastes, id: wastes}]
  ann:
    battlefield: [{card: Dawn's Reflection, attached_to: wastes}]
steps:
  - {activate: wastes, mana: WUC}
expect:
  mana_pool: {you: WUC, ann: none}
---
# Ruling: Bloom Tender, 2008-08-01
title: "The Tender adds one of each color, and no colorless"
rules: ["105.1"]
players:
  you:
    battlefield: [{card: Bloom Tender, id: tender}, Tidehollow Sculler, Savannah Lions, Sol Ring]
expect:
  tap: {tender: [WBG]}
---
# Ruling: Priest of Titania, 2004-10-04
title: The Priest counts itself
rules: ["109.2"]
players:
  you:
    battlefield: [{card: Priest of Titania, id: priest}]
expect:
  tap: {priest: [G]}
---
# Ruling: Faeburrow Elder, 2019-10-04
title: The Elder alone makes its own two colors
rules: ["105.2"]
players:
  you:
    battlefield: [{card: Faeburrow Elder, id: elder}]
expect:
  tap: {elder: [WG]}
---
# Ruling: Pili-Pala, 2008-05-01
title: Untapping for mana is not tapping for mana
rules: ["106.12", "107.6"]
players:
  you:
    battlefield: [{card: Pili-Pala, id: pala, tapped: true}, Mana Reflection]
  ann: {}
steps:
  - {activate: pala, mana: R}
expect:
  mana_pool: {you: R}
---
# Ruling: Leyline of Abundance, 2019-07-12
title: Tapping Elves to pay is not tapping them for mana
rules: ["106.12"]
players:
  you:
    battlefield:
      - {card: Heritage Druid, id: druid}
      - {card: Llanowar Elves, id: first}
      - {card: Llanowar Elves, id: second}
      - Leyline of Abundance
  ann: {}
steps:
  - {activate: druid, paying: [druid, first, second]}
expect:
  mana_pool: {you: GGG}
---
# Ruling: Mana Web, 2008-04-01
title: "The Web taps by any type that the land could produce, and adds no mana"
rules: ["106.7"]
players:
  you:
    battlefield:
      - {card: Tundra, id: tundra}
      - {card: Island, id: island}
      - {card: Forest, id: forest}
  ann:
    battlefield: [Mana Web]
steps:
  - {activate: tundra, ability: 1, mana: W}
  - {resolve: all}
expect:
  tapped: {island: true, forest: false}
  mana_pool: {you: W}
