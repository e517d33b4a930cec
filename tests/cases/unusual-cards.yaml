# Cards whose wording is easy to misread.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Baldur's Gate counts only other Gates
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Baldur's Gate, id: gate}]
  ann:
    battlefield: [{card: Baldur's Gate, id: gate-2}, Azorius Guildgate]
expect:
  could_produce: {gate: [C], gate-2: [W, U, B, R, G, C]}
---
title: "A land of every nonbasic type is a Gate, a Locus and an Urza's land"
rules: ["205.3i"]
players:
  you:
    battlefield:
      - {card: Planar Nexus, id: nexus}
      - {card: Baldur's Gate, id: gate}
      - {card: Cloudpost, id: cloudpost}
      - {card: Urza's Tower, id: tower}
      - {card: Gond Gate, id: gate-2}
expect:
  could_produce: {gate: [W, U, B, R, G, C], gate-2: [W, U, B, R, G, C]}
  tap: {cloudpost: [CC], tower: [CCC]}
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
title: A land's own trigger escapes Contamination
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Branch of Vitu-Ghazi, id: branch}, Contamination]
expect:
  could_produce: {branch: [W, U, B, R, G]}
---
title: A Planet gains its ability at twelve counters
rules: ["721.2a"]
players:
  you:
    battlefield:
      - {card: "Evendo, Waking Haven", id: evendo, counters: {charge: 11}}
      - 2 Grizzly Bears
  ann:
    battlefield:
      - {card: "Evendo, Waking Haven", id: evendo-2, counters: {charge: 12}}
      - 2 Grizzly Bears
expect:
  tap: {evendo: [G], evendo-2: [G, GG]}
---
title: Two mana of different colors is enough for Damping Sphere
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Interplanar Beacon, id: beacon}, Damping Sphere]
expect:
  could_produce: {beacon: [C]}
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
title: Life and Limb waits for what makes Saprolings
rules: ["613.8a"]
players:
  you:
    battlefield: [Life and Limb, Maskwood Nexus, {card: Grizzly Bears, id: bears}]
expect:
  could_produce: {bears: [G]}
---
title: A flood counter beside the Fountain makes an Island
rules: ["611.2b"]
players:
  you:
    battlefield: [Quicksilver Fountain, {card: Forest, id: forest, counters: {flood: 1}}]
expect:
  could_produce: {forest: [U]}
---
title: A Saga's lore counter says that its chapter is in force
rules: ["714.2b"]
players:
  you:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Song of Freyalise, counters: {lore: 1}}]
expect:
  could_produce: {bears: [W, U, B, R, G]}
---
title: A Saga's earlier chapter has ended by its third
rules: ["714.2b"]
players:
  you:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Song of Freyalise, counters: {lore: 3}}]
expect:
  could_produce: {bears: []}
---
title: A sleeping Arixmethes is a land and no creature
rules: ["613.1d"]
players:
  you:
    battlefield:
      - {card: "Arixmethes, Slumbering Isle", counters: {slumber: 1}}
      - {card: Reflecting Pool, id: pool}
      - {card: Gaea's Cradle, id: cradle}
  ann:
    battlefield: ["Arixmethes, Slumbering Isle", {card: Reflecting Pool, id: pool-2}]
expect:
  could_produce: {pool: [U, G], pool-2: [], cradle: []}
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
title: A granted ability with a target escapes the Ritual
rules: ["605.1a"]
players:
  you:
    battlefield:
      - {card: Wastes, id: wastes}
      - {card: Bigger on the Inside, attached_to: wastes}
      - Ritual of Subdual
expect:
  could_produce: {wastes: [W, U, B, R, G, C]}
---
title: A delayed trigger that reads the library leaves a mana ability one
rules: ["605.1a"]
players:
  you:
    battlefield:
      - {card: "Codie, Vociferous Codex", id: codie}
      - "Ashaya, Soul of the Wild"
      - Ritual of Subdual
expect:
  could_produce: {codie: [C]}
---
title: The Adnate can sacrifice a black creature that is no artifact
rules: ["106.12"]
players:
  you:
    battlefield: [{card: Soldevi Adnate, id: adnate}, Gravecrawler]
expect:
  tap: {adnate: [B, BB]}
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
title: Only its controller's Aura modifies a creature
rules: ["700.9"]
players:
  you:
    battlefield:
      - {card: Orochi Merge-Keeper, id: mergekeeper}
      - {card: Orochi Merge-Keeper, id: mergekeeper-2, counters: {+1/+1: 1}}
      - {card: Orochi Merge-Keeper, id: mergekeeper-3}
      - {card: Orochi Merge-Keeper, id: mergekeeper-4}
      - {card: Holy Strength, attached_to: mergekeeper-4}
  ann:
    battlefield: [{card: Holy Strength, attached_to: mergekeeper-3}]
expect:
  tap: {mergekeeper: [G], mergekeeper-2: [G, GG], mergekeeper-3: [G], mergekeeper-4: [G, GG]}
---
title: A granted ability without the tap symbol escapes the Ritual
rules: ["106.12"]
players:
  you:
    battlefield: [{card: Forest, id: forest}, Ritual of Subdual]
    effects: [Rain of Filth]
expect:
  could_produce: {forest: [B, C]}
---
title: The Cauldron lends only creature cards' abilities
rules: ["613.1f"]
players:
  you:
    battlefield:
      - {card: Agatha's Soul Cauldron, id: cauldron, exiled: [Llanowar Elves, Sol Ring]}
      - {card: Grizzly Bears, id: bears, counters: {+1/+1: 1}}
      - {card: Grizzly Bears, id: bears-2}
expect:
  could_produce: {bears: [G], bears-2: [], cauldron: []}
---
title: Mairsil has the abilities of the cards that it caged
rules: ["613.1f"]
players:
  you:
    battlefield: [{card: "Mairsil, the Pretender", id: mairsil, exiled: [Sol Ring]}]
expect:
  could_produce: {mairsil: [C]}
---
title: A land card in a graveyard has its land type's ability
rules: ["305.6"]
players:
  you:
    battlefield: [{card: Mirran Safehouse, id: safehouse}]
  ann:
    graveyard: [Forest, Ancient Tomb, Llanowar Elves, Crumbling Vestige]
expect:
  could_produce: {safehouse: [G, C]}
---
title: A borrowed ability has no chosen color
rules: ["607.5a"]
players:
  you:
    battlefield:
      - {card: Manascape Refractor, id: refractor}
      - {card: Thriving Grove, chosen: {color: R}}
expect:
  could_produce: {refractor: [G]}
---
title: A borrowed ability reads the borrower's counters
rules: ["201.5b"]
players:
  you:
    battlefield:
      - {card: Manascape Refractor, id: refractor}
      - {card: Gemstone Caverns, counters: {luck: 1}}
expect:
  could_produce: {refractor: [C]}
---
title: The Ooze finds no abilities under the Jailer
rules: ["613.8a"]
players:
  you:
    battlefield: [{card: Necrotic Ooze, id: ooze}]
    graveyard: [Llanowar Elves]
  ann:
    battlefield: [Yixlid Jailer]
expect:
  could_produce: {ooze: []}
---
title: An intervening condition is checked
rules: ["603.4"]
players:
  you:
    battlefield: [{card: Blinkmoth Urn, id: urn, tapped: true}]
expect:
  could_produce: {urn: []}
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
title: False Dawn follows the controller of a trigger
rules: ["109.5"]
players:
  you:
    battlefield: [{card: Wild Growth, attached_to: forest}]
    effects: [False Dawn]
  ann:
    battlefield: [{card: Forest, id: forest}]
expect:
  tap: {forest: [WG]}
---
title: Caged Sun sees a land's triggered mana
rules: ["605.1b"]
players:
  you:
    battlefield:
      - "Ashaya, Soul of the Wild"
      - Crypt Ghast
      - {card: Swamp, id: swamp}
      - {card: Caged Sun, chosen: {color: B}}
expect:
  tap: {swamp: [BBBB]}
---
title: A sacrificed Ancient no longer triples
rules: ["601.2h"]
players:
  you:
    battlefield: [{card: Phyrexian Tower, id: tower}, Nyxbloom Ancient]
expect:
  tap: {tower: [CCC, BB]}
---
title: The Gremlin is tapped by the time it checks
rules: ["603.4"]
players:
  you:
    battlefield: [{card: Barbflare Gremlin, id: gremlin}, "Ashaya, Soul of the Wild"]
expect:
  tap: {gremlin: [GG]}
---
title: The Autogenerator counts the counter that it has just gained
rules: ["608.2c"]
players:
  you:
    battlefield: [{card: Empowered Autogenerator, id: autogenerator}]
expect:
  could_produce: {autogenerator: [W, U, B, R, G]}
  tap: {autogenerator: [W, U, B, R, G]}
---
title: A bestowed Aura is no creature
rules: ["702.103b"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Leafcrown Dryad, id: dryad, attached_to: bears}
      - {card: Gaea's Cradle, id: cradle}
      - Cryptolith Rite
expect:
  tap: {cradle: [G]}
  could_produce: {dryad: []}
---
title: Living metal works only on its controller's turn
rules: ["702.161a"]
players:
  you:
    battlefield: ["Optimus Prime, Autobot Leader", {card: Gaea's Cradle, id: cradle}]
  ann:
    battlefield: ["Optimus Prime, Autobot Leader", {card: Gaea's Cradle, id: cradle-2}]
expect:
  could_produce: {cradle: [G], cradle-2: []}
---
title: A newer god stops being a creature under Opalescence
rules: ["613.7"]
players:
  you:
    battlefield: [Opalescence, "Thassa, God of the Sea", {card: Gaea's Cradle, id: cradle}]
expect:
  could_produce: {cradle: []}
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
---
title: A copy makes its own choice
rules: ["707.6"]
players:
  you:
    battlefield:
      - {card: Thriving Grove, id: grove, chosen: {color: R}}
      - {card: Vesuva, id: vesuva, copy_of: grove}
expect:
  could_produce: {vesuva: depends}
---
title: A copy of Urborg works though the original does not
rules: ["707.2"]
players:
  you:
    battlefield:
      - {card: "Urborg, Tomb of Yawgmoth", id: urborg}
      - {card: Spreading Seas, attached_to: urborg}
      - {card: Forest, id: forest}
  ann:
    battlefield: [{card: Vesuva, id: vesuva, copy_of: urborg}]
expect:
  could_produce: {forest: [B, G], vesuva: [B]}
---
title: The Effigy keeps a creature's ability without being a creature
rules: ["707.9b"]
players:
  you:
    battlefield:
      - {card: Machine God's Effigy, id: effigy, copy_of: Llanowar Elves}
      - {card: Gaea's Cradle, id: cradle}
expect:
  could_produce: {effigy: [U, G], cradle: []}
---
title: A Curse reaches only the enchanted player's creatures
rules: ["303.4"]
players:
  you:
    battlefield:
      - {card: Overwhelming Splendor, attached_to: ann}
      - {card: Llanowar Elves, id: elves}
  ann:
    battlefield: [{card: Llanowar Elves, id: elves-2}]
expect:
  could_produce: {elves-2: [], elves: [G]}
---
title: A haste counter lifts summoning sickness
rules: ["122.1b"]
players:
  you:
    battlefield: [{card: Llanowar Elves, id: elves, summoning_sick: true, counters: {haste: 1}}]
expect:
  can_activate: {elves: true}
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
---
title: Chaos Moon's delayed trigger is no ability of its own
rules: ["106.7", "603.7"]
players:
  you:
    battlefield: [{card: Chaos Moon, id: moon, chosen: {mode: odd}}]
expect:
  could_produce: {moon: []}
