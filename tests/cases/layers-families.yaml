# Each kind of thing that a permanent's mana can turn on.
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
title: An anthem gives power to a creature that has none
rules: ["613.4c"]
players:
  you:
    battlefield: [{card: Viridian Joiner, id: joiner, counters: {-1/-1: 1}}, Glorious Anthem]
  ann:
    battlefield: [{card: Viridian Joiner, id: other, counters: {-1/-1: 1}}]
expect:
  could_produce: {joiner: [G], other: []}
---
title: Equipment adds to power
rules: ["613.4c"]
players:
  you:
    battlefield:
      - {card: "Marwyn, the Nurturer", id: marwyn, counters: {+1/+1: 1}}
      - {card: Bonesplitter, attached_to: marwyn}
expect:
  tap: {marwyn: [GGGG]}
---
title: Negative power adds no mana
rules: ["107.1b"]
players:
  you:
    battlefield:
      - {card: Viridian Joiner, id: joiner}
      - {card: Sensory Deprivation, attached_to: joiner}
expect:
  could_produce: {joiner: []}
---
title: Power decides whether Damping Sphere applies
rules: ["106.12b", "613.4c"]
players:
  you:
    battlefield:
      - "Ashaya, Soul of the Wild"
      - {card: Viridian Joiner, id: joiner}
      - Glorious Anthem
      - Damping Sphere
expect:
  could_produce: {joiner: [G, C]}
---
title: A Saga has no mana before its first chapter
rules: ["714.2b"]
players:
  you:
    battlefield: [{card: Urza's Saga, id: saga}]
expect:
  could_produce: {saga: []}
---
title: A Saga keeps a gained ability under Blood Moon
rules: ["305.7", "714.2b"]
players:
  you:
    battlefield: [{card: Urza's Saga, id: saga, counters: {lore: 1}}, Blood Moon]
expect:
  could_produce: {saga: [R, C]}
---
title: "A leveler has no mana at level zero, and does from level one"
rules: ["711.2a"]
players:
  you:
    battlefield:
      - {card: Joraga Treespeaker, id: low}
      - {card: Joraga Treespeaker, id: high, counters: {level: 4}}
      - {card: Elvish Visionary, id: visionary}
expect:
  could_produce: {low: [], high: [G], visionary: []}
---
title: A Class grants nothing at its first level
rules: ["716.2a", "716.2d"]
players:
  you:
    battlefield: [Sorcerer Class, {card: Grizzly Bears, id: bears}]
expect:
  could_produce: {bears: []}
---
title: A Class keeps its second level's ability at its third
rules: ["716.2a"]
players:
  you:
    battlefield: [{card: Sorcerer Class, counters: {level: 3}}, {card: Grizzly Bears, id: bears}]
expect:
  could_produce: {bears: [U, R]}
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
title: A stolen land is read by its new controller
rules: ["613.1b"]
players:
  you:
    battlefield:
      - {card: Reflecting Pool, id: pool}
      - {card: Exotic Orchard, id: orchard}
      - {card: Annex, attached_to: island}
  ann:
    battlefield: [{card: Island, id: island}, {card: Reflecting Pool, id: theirs}]
expect:
  could_produce: {pool: [U], orchard: [], theirs: []}
---
title: The later of two control Auras wins
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Annex, attached_to: island, timestamp: 2}
      - {card: Reflecting Pool, id: mine}
  ann:
    battlefield: [{card: Island, id: island}]
  bob:
    battlefield:
      - {card: Annex, attached_to: island, timestamp: 1}
      - {card: Reflecting Pool, id: theirs}
expect:
  could_produce: {mine: [U], theirs: []}
---
title: Stealing a control Aura steals what it enchants
rules: ["613.8a"]
players:
  you:
    battlefield:
      - {card: Steal Enchantment, attached_to: annex, timestamp: 2}
      - {card: Reflecting Pool, id: mine}
  ann:
    battlefield: [{card: Island, id: island}]
  bob:
    battlefield:
      - {card: Annex, id: annex, attached_to: island, timestamp: 1}
      - {card: Reflecting Pool, id: theirs}
expect:
  could_produce: {mine: [U], theirs: []}
---
title: A stolen Ancient triples for its new controller
rules: ["613.1b", "109.5"]
players:
  you:
    battlefield: [{card: Control Magic, attached_to: ancient}, {card: Forest, id: mine}]
  ann:
    battlefield: [{card: Nyxbloom Ancient, id: ancient}, {card: Forest, id: theirs}]
expect:
  tap: {mine: [GGG], theirs: [G]}
---
title: Kraj borrows from creatures with a counter
rules: ["613.1f"]
players:
  you:
    battlefield: [{card: Experiment Kraj, id: kraj}, Birds of Paradise]
  ann:
    battlefield: [{card: Llanowar Elves, counters: {+1/+1: 1}}]
expect:
  could_produce: {kraj: [G]}
---
title: Kraj borrows a granted ability whichever came first
rules: ["613.8a"]
players:
  you:
    battlefield: [{card: Experiment Kraj, id: kraj}]
  ann:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Cryptolith Rite]
expect:
  could_produce: {kraj: [W, U, B, R, G]}
---
title: The Refractor borrows the abilities of land types
rules: ["305.6", "613.1f"]
players:
  you:
    battlefield: [{card: Manascape Refractor, id: refractor}, Island]
  ann:
    battlefield: [Ancient Tomb]
expect:
  could_produce: {refractor: [U, C]}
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
