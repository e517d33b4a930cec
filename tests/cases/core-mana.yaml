# What an ability adds, and what replaces it (106, 614, 616).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Two different colors are never the same
rules: ["106.1a"]
players:
  you:
    battlefield: [Firemind Vessel]
expect:
  could_produce: {Firemind Vessel: [W, U, B, R, G]}
  tap: {Firemind Vessel: [WU, WB, WR, WG, UB, UR, UG, BR, BG, RG]}
---
title: A filter land makes both colors of its hybrid cost
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Mystic Gate, id: gate}]
expect:
  tap: {gate: [C, WW, WU, UU]}
---
title: A two-generic hybrid symbol gives its color or two colorless
rules: ["106.8"]
players:
  you:
    battlefield:
      - {card: Reaper King, id: king}
      - {card: Elemental Resonance, id: resonance, attached_to: king}
expect:
  could_produce: {resonance: [W, U, B, R, G, C]}
---
title: A Phyrexian symbol gives its color
rules: ["106.9"]
players:
  you:
    battlefield:
      - {card: Vault Skirge, id: skirge}
      - {card: Elemental Resonance, id: resonance, attached_to: skirge}
expect:
  could_produce: {resonance: [B, C]}
---
title: A land's own trigger escapes Contamination
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Branch of Vitu-Ghazi, id: branch}, Contamination]
expect:
  could_produce: {branch: [W, U, B, R, G]}
---
title: Two mana of different colors is enough for Damping Sphere
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Interplanar Beacon, id: beacon}, Damping Sphere]
expect:
  could_produce: {beacon: [C]}
---
title: An intervening condition is checked
rules: ["603.4"]
players:
  you:
    battlefield: [{card: Blinkmoth Urn, id: urn, tapped: true}]
expect:
  could_produce: {urn: []}
---
title: Making a token that adds mana is not adding mana
rules: ["106.7"]
players:
  you:
    battlefield:
      - {card: Smothering Tithe, id: tithe}
      - {card: Awakening Zone, id: zone}
      - {card: Dockside Extortionist, id: extortionist}
      - {card: Treasure Vault, id: vault}
      - {card: "Freyalise, Llanowar's Fury", id: freyalise}
expect:
  could_produce: {tithe: [], zone: [], extortionist: [], vault: [C], freyalise: []}
---
title: "False Dawn needs no tapping, and spares colorless and opponents"
rules: ["106.7"]
players:
  you:
    battlefield:
      - {card: Llanowar Elves, id: elves}
      - {card: Sol Ring, id: ring}
      - {card: Lotus Cobra, id: cobra}
      - {card: Calciform Pools, id: pools}
    effects: [False Dawn]
  ann:
    battlefield: [{card: Forest, id: forest}]
expect:
  could_produce: {elves: [W], ring: [C], cobra: [W], pools: [W, C], forest: [G]}
---
title: Any combination gives each mix
rules: ["106.1a"]
players:
  you:
    battlefield: [Orcish Lumberjack, Forest]
expect:
  could_produce: {Orcish Lumberjack: [R, G]}
  tap: {Orcish Lumberjack: [RRR, RRG, RGG, GGG]}
---
title: One mana of each color among permanents
rules: ["106.1a"]
players:
  you:
    battlefield: [Bloom Tender, Hill Giant]
expect:
  could_produce: {Bloom Tender: [R, G]}
  tap: {Bloom Tender: [RG]}
---
title: An event supplies a positive amount
rules: ["106.7"]
players:
  you:
    battlefield: [Grand Warlord Radha, "Fangorn, Tree Shepherd"]
expect:
  could_produce: {Grand Warlord Radha: [R, G], "Fangorn, Tree Shepherd": [G]}
---
title: A mix of too much mana is refused
players:
  you:
    battlefield: [{card: "Selvala, Heart of the Wilds", counters: {+1/+1: 30}}]
expect:
  could_produce: {"Selvala, Heart of the Wilds": [W, U, B, R, G]}
  tap: {"Selvala, Heart of the Wilds": unsupported}
---
title: Generic mana in a cost becomes colorless
rules: ["106.10"]
players:
  you:
    battlefield:
      - {card: Elemental Resonance, attached_to: giant}
      - {card: Hill Giant, id: giant}
      - Grizzly Bears
expect:
  could_produce: {Elemental Resonance: [R, C]}
---
title: A cost with no generic part gives no colorless
rules: ["106.8"]
players:
  you:
    battlefield:
      - {card: Elemental Resonance, attached_to: wolf}
      - {card: Watchwolf, id: wolf}
      - Hill Giant
expect:
  could_produce: {Elemental Resonance: [W, G]}
---
title: A transformed permanent has no mana cost
rules: ["712.8e"]
players:
  you:
    battlefield:
      - {card: Elemental Resonance, attached_to: insect}
      - {card: Insectile Aberration, id: insect}
expect:
  could_produce: {Elemental Resonance: []}
---
title: The front of a transforming artifact has its cost
rules: ["712.8d"]
players:
  you:
    battlefield: [{card: Elemental Resonance, attached_to: map}, {card: Treasure Map, id: map}]
expect:
  could_produce: {Elemental Resonance: [C]}
---
title: The back of a modal card has its own cost
rules: ["712.8f"]
players:
  you:
    battlefield:
      - {card: Elemental Resonance, attached_to: bridge}
      - {card: The Prismatic Bridge, id: bridge}
expect:
  could_produce: {Elemental Resonance: [W, U, B, R, G]}
---
title: A copy gives its original's mana cost
rules: ["707.2"]
players:
  you:
    battlefield:
      - {card: Elemental Resonance, attached_to: copy}
      - {card: Phyrexian Metamorph, id: copy, copy_of: Watchwolf}
expect:
  could_produce: {Elemental Resonance: [W, G]}
---
title: Mana that a delayed trigger will add is not the permanent's
rules: ["603.7"]
players:
  you:
    battlefield: [{card: Chaos Moon, chosen: {mode: odd}}, Mountain]
expect:
  could_produce: {Chaos Moon: [], Mountain: [R]}
---
title: A trigger that copies a type has none outside a tapping
rules: ["106.5"]
players:
  you:
    battlefield: [Mana Flare, Forest]
expect:
  could_produce: {Mana Flare: []}
---
title: Two Halls offer both colors
rules: ["616.1"]
players:
  you:
    battlefield:
      - {card: Hall of Gemstone, chosen: {color: R}}
      - {card: Hall of Gemstone, chosen: {color: U}}
      - Forest
      - Wastes
expect:
  could_produce: {Forest: [U, R], Wastes: [C]}
---
title: Doubling and tripling both count
rules: ["616.1"]
players:
  you:
    battlefield: [Mana Reflection, Nyxbloom Ancient, Damping Sphere, Forest]
expect:
  could_produce: {Forest: [C]}
  tap: {Forest: [C, CC, CCC]}
---
title: False Dawn leaves colorless mana alone
rules: ["614.1a"]
players:
  you:
    battlefield: [Wastes, Forest, Blood Pet]
    effects: [False Dawn]
expect:
  could_produce: {Wastes: [C], Forest: [W], Blood Pet: [W]}
---
title: False Dawn waits for mana to be colored
rules: ["616.1f"]
players:
  you:
    battlefield: [Wastes, Infernal Darkness]
    effects: [False Dawn]
expect:
  could_produce: {Wastes: [W]}
---
title: A Twist has no row for an Island
rules: ["614.1a"]
players:
  you:
    battlefield: [Reality Twist, Island, Plains, Tundra]
expect:
  could_produce: {Island: [U], Plains: [R], Tundra: [R]}
---
title: Devotion gives only the colors that it has
rules: ["700.5"]
players:
  you:
    battlefield: ["Nykthos, Shrine to Nyx", Thought-Knot Seer, Hill Giant]
expect:
  tap: {"Nykthos, Shrine to Nyx": [C, R, none]}
---
title: A negative amount adds nothing when really tapped
rules: ["107.1b"]
players:
  you:
    battlefield: [{card: Viridian Joiner, counters: {-1/-0: 3}}]
expect:
  tap: {Viridian Joiner: [none]}
---
title: A Hall with no color leaves another effect to apply
rules: ["607.5a"]
players:
  you:
    battlefield: [{card: Hall of Gemstone, chosen: {color: none}}, Contamination, Forest]
expect:
  could_produce: {Forest: [B]}
---
title: Several effects of every family are answered
rules: ["616.1"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - 3 Infernal Darkness
      - 3 Ritual of Subdual
      - 3 Damping Sphere
      - 3 Mana Reflection
      - 3 Contamination
      - {card: Hall of Gemstone, chosen: {color: R}}
      - {card: Hall of Gemstone, chosen: {color: U}}
      - {card: Hall of Gemstone, chosen: {color: B}}
    effects: [False Dawn, {card: Quarum Trench Gnomes, target: forest}]
expect:
  could_produce: {forest: [W, U, B, R, C]}
---
title: An ability that adds no mana has nothing for a replacement effect to change
rules: ["106.5", "614.7"]
players:
  you:
    battlefield: [{card: Gaea's Cradle, id: cradle}, Contamination]
expect:
  could_produce: {cradle: []}
---
title: A hybrid with a generic half gives that much colorless mana instead
rules: ["106.8"]
players:
  you:
    battlefield:
      - {card: Wildgrowth Archaic, id: archaic}
      - {card: Elemental Resonance, id: resonance, attached_to: archaic}
expect:
  could_produce: {resonance: [G, C]}
