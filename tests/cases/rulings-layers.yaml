# Continuous effects.
# Answers are model-labelled, from the ruling named above each case (rulings are by Wizards of the Coast).
# Ruling: Blood Moon, 2020-08-07
title: Blood Moon takes away a dual land's own types
rules: ["305.7"]
players:
  you:
    battlefield: [{card: Tundra, id: tundra}, {card: Island, id: island}, Blood Moon]
expect:
  could_produce: {tundra: [R], island: [U]}
---
# Ruling: Blood Moon, 2020-08-07
title: Blood Moon makes no land basic
rules: ["305.7"]
players:
  you:
    battlefield: [Tundra, {card: Star Compass, id: compass}, Blood Moon]
expect:
  could_produce: {compass: []}
---
# Ruling: Magus of the Moon, 2021-03-19
title: The Magus works without its abilities
rules: ["613.1d", "613.1f"]
players:
  you:
    battlefield: [Dress Down, Magus of the Moon, {card: Ancient Tomb, id: tomb}]
expect:
  could_produce: {tomb: [R]}
---
# Ruling: Urborg, Tomb of Yawgmoth, 2021-03-19
title: Urborg adds black and changes nothing else
rules: ["305.7"]
players:
  you:
    battlefield: [{card: "Urborg, Tomb of Yawgmoth", id: urborg}]
  ann:
    battlefield: [{card: Ancient Tomb, id: tomb}, {card: Maze of Ith, id: maze}]
expect:
  could_produce: {urborg: [B], tomb: [B, C], maze: [B]}
---
# Ruling: Urborg, Tomb of Yawgmoth, 2021-03-19
title: A later Urborg still loses to the Magus
rules: ["613.8a"]
players:
  you:
    battlefield:
      - Magus of the Moon
      - {card: "Urborg, Tomb of Yawgmoth", id: urborg}
      - {card: Plains, id: plains}
expect:
  could_produce: {urborg: [R], plains: [W]}
---
# Ruling: Yavimaya, Cradle of Growth, 2021-06-18
title: Yavimaya does nothing from a graveyard
rules: ["113.6"]
players:
  you:
    battlefield: [{card: Plains, id: plains}]
    graveyard: ["Yavimaya, Cradle of Growth"]
expect:
  could_produce: {plains: [W]}
---
# Ruling: Conversion, 2006-10-15
title: Conversion leaves a land snow
rules: ["305.7"]
players:
  you:
    battlefield: [{card: Snow-Covered Mountain, id: mountain}, Conversion, Winter's Night]
expect:
  tap: {mountain: [WW]}
---
# Ruling: Ashaya, Soul of the Wild, 2020-09-25
title: Ashaya counts itself
rules: ["613.4a"]
players:
  you:
    battlefield:
      - {card: "Ashaya, Soul of the Wild", id: ashaya}
      - 2 Plains
      - {card: Ilysian Caryatid, id: caryatid}
expect:
  could_produce: {ashaya: [G]}
  tap: {caryatid: [G, WW, UU, BB, RR, GG]}
---
# Ruling: Life and Limb, 2021-03-19
title: A Saproling taps for green under Life and Limb
rules: ["305.6"]
players:
  you:
    battlefield: [Life and Limb, {card: Saproling, id: saproling, token: true}]
expect:
  could_produce: {saproling: [G]}
---
# Ruling: Humility, 2007-02-01
title: Humility silences an animated land
rules: ["613.1f"]
players:
  you:
    battlefield: [Humility, Nature's Revolt, {card: Forest, id: forest}]
expect:
  could_produce: {forest: []}
---
# Ruling: Humility, 2009-10-01
title: Counters still count under Humility
rules: ["613.4c"]
players:
  you:
    battlefield:
      - Humility
      - {card: Grizzly Bears, counters: {+1/+1: 3}}
      - {card: Bonders' Enclave, id: enclave}
  ann:
    battlefield:
      - Humility
      - {card: Grizzly Bears, counters: {+1/+1: 2}}
      - {card: Bonders' Enclave, id: other}
expect:
  can_activate: {enclave.2: true, other.2: false}
---
# Ruling: Cryptolith Rite, 2016-04-08
title: Two Rites do not make two mana
rules: ["107.5"]
players:
  you:
    battlefield: [2 Cryptolith Rite, {card: Grizzly Bears, id: bears}]
expect:
  tap: {bears: [W, U, B, R, G]}
---
# Ruling: Spreading Seas, 2009-10-01
title: Spreading Seas leaves a land basic
rules: ["305.7"]
players:
  you:
    battlefield: [{card: Forest, id: forest}, {card: Star Compass, id: compass}]
  ann:
    battlefield: [{card: Spreading Seas, attached_to: forest}]
expect:
  could_produce: {forest: [U], compass: [U]}
---
# Ruling: Song of the Dryads, 2014-11-07
title: The Song spares abilities from other effects
rules: ["305.7"]
players:
  you:
    battlefield:
      - Chromatic Lantern
      - {card: Sol Ring, id: ring}
      - {card: Song of the Dryads, attached_to: ring}
expect:
  could_produce: {ring: [W, U, B, R, G]}
---
# Ruling: Imprisoned in the Moon, 2016-07-13
title: "An imprisoned Swamp makes only colorless, but is still a Swamp"
rules: ["205.1a", "613.1f"]
players:
  you:
    battlefield:
      - {card: Swamp, id: swamp}
      - {card: Imprisoned in the Moon, attached_to: swamp}
      - {card: Cabal Coffers, id: coffers}
expect:
  could_produce: {swamp: [C], coffers: [B]}
---
# Ruling: Imprisoned in the Moon, 2016-07-13
title: An imprisoned land keeps what it gains later
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Plains, id: plains}
      - {card: Imprisoned in the Moon, attached_to: plains}
      - Chromatic Lantern
expect:
  could_produce: {plains: [W, U, B, R, G, C]}
---
# Ruling: Prismatic Omen, 2008-05-01
title: The Omen leaves a land's own abilities
rules: ["305.7"]
players:
  you:
    battlefield: [Prismatic Omen, {card: Ancient Tomb, id: tomb}, {card: Star Compass, id: compass}]
expect:
  could_produce: {tomb: [W, U, B, R, G, C], compass: []}
---
# Ruling: Chromatic Lantern, 2018-10-05
title: The Lantern gives no land types
rules: ["613.1f"]
players:
  you:
    battlefield: [Chromatic Lantern, {card: Cabal Coffers, id: coffers}]
expect:
  tap: {coffers: [none, W, U, B, R, G]}
---
# Ruling: Blood Sun, 2018-01-19
title: Urborg works under Blood Sun
rules: ["613.1d", "613.1f"]
players:
  you:
    battlefield: [Blood Sun, "Urborg, Tomb of Yawgmoth", {card: Forest, id: forest}]
expect:
  could_produce: {forest: [B, G]}
---
# Ruling: Blood Sun, 2018-01-19
title: Blood Sun stops a land from granting abilities
rules: ["613.8a"]
players:
  you:
    battlefield: [The World Tree, 4 Plains, {card: Island, id: island}, Blood Sun]
expect:
  could_produce: {island: [U]}
---
# Ruling: Alpine Moon, 2018-07-13
title: Alpine Moon leaves an artifact land an artifact
rules: ["205.1a"]
players:
  you:
    battlefield: [{card: Alpine Moon, chosen: {name: Seat of the Synod}}]
  ann:
    battlefield: [{card: Seat of the Synod, id: seat}, {card: Tolarian Academy, id: academy}]
expect:
  could_produce: {seat: [W, U, B, R, G], academy: [U]}
---
# Ruling: Dress Down, 2021-06-18
title: An ability gained after Dress Down stays
rules: ["613.7"]
players:
  you:
    battlefield:
      - Dress Down
      - {card: Llanowar Elves, id: elves}
      - {card: Paradise Mantle, attached_to: elves}
      - {card: Birds of Paradise, id: birds}
expect:
  could_produce: {elves: [W, U, B, R, G], birds: []}
---
# Ruling: Darksteel Mutation, 2013-10-17
title: A mutated creature keeps its color
rules: ["613.1e"]
players:
  you:
    battlefield: [{card: Llanowar Elves, id: elves}, {card: Meteor Crater, id: crater}]
  ann:
    battlefield: [{card: Darksteel Mutation, attached_to: elves}]
expect:
  could_produce: {elves: [], crater: [G]}
---
# Ruling: Celestial Dawn, 2006-09-25
title: The Dawn does not change a creature's mana
rules: ["305.7"]
players:
  you:
    battlefield: [Celestial Dawn, {card: Llanowar Elves, id: elves}, {card: Forest, id: forest}]
expect:
  could_produce: {elves: [G], forest: [W]}
---
# Ruling: Mycosynth Lattice, 2004-12-01
title: The Lattice makes cards in a graveyard colorless
rules: ["613.1e"]
players:
  you:
    battlefield: [{card: Corrupted Grafstone, id: grafstone}, Mycosynth Lattice]
    graveyard: [Lightning Bolt]
expect:
  could_produce: {grafstone: []}
---
# Ruling: Lush Growth, 2008-10-01
title: Lush Growth gives three types and takes the rest
rules: ["305.7"]
players:
  you:
    battlefield: [{card: Ancient Tomb, id: tomb}, {card: Lush Growth, attached_to: tomb}]
expect:
  could_produce: {tomb: [W, R, G]}
---
# Ruling: Dryad Arbor, 2021-03-19
title: Dryad Arbor stays a green creature as an Island
rules: ["305.7"]
players:
  you:
    battlefield:
      - {card: Dryad Arbor, id: arbor}
      - {card: Gaea's Cradle, id: cradle}
      - {card: Meteor Crater, id: crater}
  ann:
    battlefield: [{card: Sea's Claim, attached_to: arbor}]
expect:
  could_produce: {arbor: [U], cradle: [G], crater: [G]}
---
# Ruling: Control Magic, 2016-06-08
title: Stealing a creature does not steal its Aura
rules: ["613.1b"]
players:
  you:
    battlefield: [{card: Control Magic, attached_to: thopter}, {card: Meteor Crater, id: crater}]
  ann:
    battlefield: [{card: Ornithopter, id: thopter}, {card: Holy Strength, attached_to: thopter}]
expect:
  could_produce: {crater: [U]}
---
# Ruling: Urza's Saga, 2021-06-18
title: Urza's Saga keeps its first chapter's ability
rules: ["714.2b"]
players:
  you:
    battlefield: [{card: Urza's Saga, id: saga, counters: {lore: 2}}]
expect:
  could_produce: {saga: [C]}
---
# Ruling: Urza's Saga, 2021-06-18
title: Urza's Saga completes no set of Urza's lands
rules: ["205.3i"]
players:
  you:
    battlefield:
      - {card: Urza's Saga, counters: {lore: 1}}
      - Urza's Mine
      - {card: Urza's Tower, id: tower}
expect:
  tap: {tower: [C]}
---
# Ruling: Joraga Treespeaker, 2010-06-15
title: A Treespeaker at level five grants its ability to itself too
rules: ["711.2b"]
players:
  you:
    battlefield:
      - {card: Joraga Treespeaker, id: treespeaker, counters: {level: 5}}
      - {card: Elvish Visionary, id: visionary}
expect:
  tap: {treespeaker: [GG], visionary: [GG]}
---
# Ruling: Necrotic Ooze, 2011-01-01
title: The Ooze reads a borrowed ability as its own
rules: ["201.5b"]
players:
  you:
    battlefield: [{card: Necrotic Ooze, id: ooze}]
  ann:
    graveyard: [Viridian Joiner]
expect:
  tap: {ooze: [GGGG]}
---
# Ruling: Necrotic Ooze, 2011-01-01
title: The Ooze borrows no triggered ability
rules: ["113.3"]
players:
  you:
    battlefield: [{card: Necrotic Ooze, id: ooze}]
    graveyard: [Burning-Tree Emissary]
expect:
  could_produce: {ooze: []}
