# Lands that read other lands, and the replacement effects that they take into account.
# Answers are model-labelled, from the ruling named above each case (rulings are by Wizards of the Coast).
# Ruling: Exotic Orchard, 2009-02-01
title: An Orchard gets no colorless from an opponent's Wastes
rules: ["106.1b", "106.7"]
players:
  you:
    battlefield: [{card: Exotic Orchard, id: orchard}]
  ann:
    battlefield: [Wastes, Ancient Tomb]
expect:
  could_produce: {orchard: []}
---
# Ruling: Exotic Orchard, 2009-02-01
title: An Orchard ignores the counter that a Vivid land would have to pay
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Exotic Orchard, id: orchard}]
  ann:
    battlefield: [{card: Vivid Crag, tapped: true}]
expect:
  could_produce: {orchard: [W, U, B, R, G]}
---
# Ruling: Exotic Orchard, 2009-02-01
title: An Orchard sees each order of two replacement effects
rules: ["106.7", "616.1"]
players:
  you:
    battlefield: [{card: Exotic Orchard, id: orchard}]
  ann:
    battlefield: [{card: Forest, id: forest}, Pulse of Llanowar]
    effects: [Deep Water]
expect:
  could_produce: {orchard: [W, U, B, R, G], forest: [W, U, B, R, G]}
---
# Ruling: Exotic Orchard, 2009-02-01
title: An Orchard ignores what the mana may be spent on
rules: ["106.6", "106.7"]
players:
  you:
    battlefield: [{card: Exotic Orchard, id: orchard}]
  ann:
    battlefield: [Ancient Ziggurat]
expect:
  could_produce: {orchard: [W, U, B, R, G]}
---
# Ruling: Fellwar Stone, 2004-10-04
title: The Stone reads tapped lands
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Fellwar Stone, id: stone}]
  ann:
    battlefield: [{card: Island, tapped: true}]
expect:
  could_produce: {stone: [U]}
---
# Ruling: Fellwar Stone, 2004-10-04
title: The Stone can be tapped for nothing
rules: ["106.5", "106.7"]
players:
  you:
    battlefield: [{card: Fellwar Stone, id: stone}]
  ann:
    battlefield: [Maze of Ith]
expect:
  tap: {stone: [none]}
  can_activate: {stone: true}
---
# Ruling: Fellwar Stone, 2004-10-04
title: The Stone makes one mana from a land that makes two
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Fellwar Stone, id: stone}]
  ann:
    battlefield: [Rakdos Carnarium]
expect:
  tap: {stone: [B, R]}
---
# Ruling: Reflecting Pool, 2004-10-04
title: A Pool follows a changed land type
rules: ["106.7", "305.7"]
players:
  you:
    battlefield: [{card: Reflecting Pool, id: pool}, {card: Forest, id: forest}]
  ann:
    battlefield: [{card: Evil Presence, attached_to: forest}]
expect:
  could_produce: {pool: [B]}
---
# Ruling: Reflecting Pool, 2008-05-01
title: A Pool counts colorless as a type
rules: ["106.1b", "106.7"]
players:
  you:
    battlefield: [{card: Reflecting Pool, id: pool}, Hall of the Bandit Lord, Plains]
expect:
  could_produce: {pool: [W, C]}
---
# Ruling: Reflecting Pool, 2008-05-01
title: "Two Pools give each other nothing, yet can be tapped"
rules: ["106.7"]
players:
  you:
    battlefield:
      - {card: Reflecting Pool, id: first}
      - {card: Reflecting Pool, id: second}
      - Maze of Ith
expect:
  could_produce: {first: [], second: []}
  tap: {first: [none]}
---
# Ruling: Naga Vitalist, 2017-04-18
title: The Vitalist sees an ability that a land gained
rules: ["106.7", "613.1f"]
players:
  you:
    battlefield:
      - {card: Naga Vitalist, id: vitalist}
      - {card: Wastes, id: wastes}
      - {card: Abundant Growth, attached_to: wastes}
expect:
  could_produce: {vitalist: [W, U, B, R, G, C]}
---
# Ruling: Incubation Druid, 2019-01-25
title: The Druid reads a land whose ability cannot be activated
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Incubation Druid, id: druid}, {card: Temple of the False God, id: temple}]
expect:
  could_produce: {druid: [C]}
  can_activate: {temple: false}
---
# Ruling: Star Compass, 2017-11-17
title: The Compass sees an ability granted to a basic land
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Star Compass, id: compass}, Island, Joiner Adept]
expect:
  could_produce: {compass: [W, U, B, R, G]}
---
# Ruling: Star Compass, 2017-11-17
title: The Compass gets nothing from a basic land that makes colorless
rules: ["106.1b"]
players:
  you:
    battlefield: [{card: Star Compass, id: compass}, Wastes, Tundra]
expect:
  could_produce: {compass: []}
---
# Ruling: Plaza of Harmony, 2019-01-25
title: The Plaza sees a land type that a Gate gained
rules: ["106.7", "305.7"]
players:
  you:
    battlefield:
      - {card: Plaza of Harmony, id: plaza}
      - {card: Azorius Guildgate, id: gate, tapped: true}
      - {card: Nylea's Presence, attached_to: gate}
expect:
  could_produce: {plaza: [W, U, B, R, G, C]}
---
# Ruling: Squandered Resources, 2004-10-04
title: Squandering a land without mana gives none
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Squandered Resources, id: resources}, Maze of Ith]
expect:
  could_produce: {resources: []}
---
# Ruling: Benthic Explorers, 2009-10-01
title: The Explorers read a land through Contamination
rules: ["106.7", "106.12b"]
players:
  you:
    battlefield: [{card: Benthic Explorers, id: explorers}]
  ann:
    battlefield: [{card: Forest, tapped: true}, Contamination]
expect:
  could_produce: {explorers: [B]}
---
# Ruling: Benthic Explorers, 2009-10-01
title: The Explorers need a tapped land to untap
rules: ["118.3"]
players:
  you:
    battlefield: [{card: Benthic Explorers, id: explorers}]
  ann:
    battlefield: [Forest]
expect:
  can_activate: {explorers: false}
---
# Ruling: Meteor Crater, 2004-10-04
title: The Crater cannot choose colorless
rules: ["105.4", "106.5"]
players:
  you:
    battlefield: [{card: Meteor Crater, id: crater}, Sol Ring, Savannah Lions]
expect:
  could_produce: {crater: [W]}
---
# Ruling: Wild Growth, 2004-10-04
title: Wild Growth adds nothing to what an Orchard sees
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Exotic Orchard, id: orchard}]
  ann:
    battlefield: [{card: Mountain, id: mountain}, {card: Wild Growth, attached_to: mountain}]
expect:
  could_produce: {orchard: [R], mountain: [R]}
---
# Ruling: False Dawn, 2004-10-04
title: False Dawn leaves the colors of permanents alone
rules: ["105.2"]
players:
  you:
    battlefield: [{card: Bloom Tender, id: tender}, Savannah Lions]
    effects: [False Dawn]
expect:
  tap: {tender: [WW]}
---
# Ruling: False Dawn, 2004-10-04
title: False Dawn leaves a Swamp a Swamp
rules: ["305.6"]
players:
  you:
    battlefield: [{card: Cabal Coffers, id: coffers}, Swamp]
    effects: [False Dawn]
expect:
  could_produce: {coffers: [W]}
---
# Ruling: Hall of Gemstone, 2004-10-04
title: The Hall gives nothing to a land without mana
rules: ["614.7"]
players:
  you:
    battlefield: [{card: Maze of Ith, id: maze}]
    effects: [{card: Hall of Gemstone, chosen: {color: R}}]
expect:
  could_produce: {maze: []}
---
# Ruling: Hall of Gemstone, 2016-08-23
title: The Hall changes only the colored half of a Karoo's mana
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Karoo, id: karoo}]
    effects: [{card: Hall of Gemstone, chosen: {color: R}}]
expect:
  tap: {karoo: [RC]}
---
# Ruling: Quarum Trench Gnomes, 2008-08-01
title: The Gnomes miss the other colors of a Plains
rules: ["106.12b"]
players:
  you:
    battlefield: [{card: Plains, id: plains}, Joiner Adept]
  ann:
    effects: [{card: Quarum Trench Gnomes, target: plains}]
expect:
  could_produce: {plains: [U, B, R, G, C]}
---
# Ruling: Command Tower, 2020-11-10
title: A Tower adds the colors of both commanders
rules: ["903.4"]
players:
  you:
    battlefield: [{card: Command Tower, id: tower}]
    commanders: ["Thrasios, Triton Hero", Tymna the Weaver]
expect:
  could_produce: {tower: [W, U, B, G]}
---
# Ruling: Command Tower, 2020-11-10
title: A colorless commander gives a Tower nothing
rules: ["106.5"]
players:
  you:
    battlefield: [{card: Command Tower, id: tower}]
    commanders: ["Kozilek, the Great Distortion"]
expect:
  could_produce: {tower: []}
---
# Ruling: Chrome Mox, 2020-08-07
title: A Mox never makes colorless from the exiled card
rules: ["106.5"]
players:
  you:
    battlefield: [{card: Chrome Mox, id: mox, exiled: [Thought-Knot Seer]}]
expect:
  could_produce: {mox: []}
---
# Ruling: Chrome Mox, 2020-08-07
title: A Mox picks one color of a gold card
rules: ["607.2a"]
players:
  you:
    battlefield: [{card: Chrome Mox, id: mox, exiled: [Lightning Helix]}]
expect:
  tap: {mox: [W, R]}
---
# Ruling: Mox Amber, 2018-04-27
title: Mox Amber gets nothing from a colorless legend
rules: ["106.5"]
players:
  you:
    battlefield:
      - {card: Mox Amber, id: mox}
      - {card: Karn Liberated, counters: {loyalty: 6}}
      - Llanowar Elves
expect:
  could_produce: {mox: []}
---
# Ruling: Mox Amber, 2018-04-27
title: "Mox Amber adds one color, not one of each"
rules: ["106.1a"]
players:
  you:
    battlefield:
      - {card: Mox Amber, id: mox}
      - "Isamaru, Hound of Konda"
      - {card: Jace Beleren, counters: {loyalty: 3}}
expect:
  tap: {mox: [W, U]}
---
# Ruling: Nykthos, Shrine to Nyx, 2013-09-15
title: Hybrid and Phyrexian symbols count for devotion
rules: ["700.5"]
players:
  you:
    battlefield: [{card: "Nykthos, Shrine to Nyx", id: nykthos}, Kitchen Finks, Vault Skirge]
expect:
  could_produce: {nykthos: [W, B, G, C]}
---
# Ruling: Nykthos, Shrine to Nyx, 2013-09-15
title: Symbols in a text box do not count for devotion
rules: ["700.5"]
players:
  you:
    battlefield: [{card: "Nykthos, Shrine to Nyx", id: nykthos}, Azorius Signet]
expect:
  could_produce: {nykthos: [C]}
---
# Ruling: Corrupted Grafstone, 2016-04-08
title: The Grafstone gets nothing from a colorless card
rules: ["106.5"]
players:
  you:
    battlefield: [{card: Corrupted Grafstone, id: grafstone}]
    graveyard: [Sol Ring, Forest]
expect:
  could_produce: {grafstone: []}
---
# Ruling: River of Tears, 2017-11-17
title: The River turns black after a land was played
rules: ["614.15"]
players:
  you:
    battlefield: [{card: River of Tears, id: mine}]
    lands_played: 1
  ann:
    battlefield: [{card: River of Tears, id: theirs}]
expect:
  could_produce: {mine: [B], theirs: [U]}
---
# Ruling: Selvala, Heart of the Wilds, 2016-08-23
title: Selvala adds nothing when the greatest power is zero
rules: ["107.1b"]
players:
  you:
    battlefield: [{card: "Selvala, Heart of the Wilds", id: selvala, counters: {-1/-1: 2}}]
expect:
  could_produce: {selvala: []}
---
# Ruling: Elemental Resonance, 2006-05-01
title: Resonance turns generic mana into colorless
rules: ["106.10"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Elemental Resonance, id: resonance, attached_to: bears}
expect:
  could_produce: {resonance: [G, C]}
---
# Ruling: Elemental Resonance, 2006-05-01
title: Resonance takes X as zero and either half of a hybrid
rules: ["106.8", "107.3g"]
players:
  you:
    battlefield:
      - {card: Primordial Hydra, id: hydra, counters: {+1/+1: 2}}
      - {card: Elemental Resonance, id: first, attached_to: hydra}
      - {card: Azorius Guildmage, id: guildmage}
      - {card: Elemental Resonance, id: second, attached_to: guildmage}
expect:
  could_produce: {first: [G], second: [W, U]}
