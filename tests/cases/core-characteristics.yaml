# Types, colors and abilities after each change (205, 305.7, 613).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: With no type chosen, the old type stays
rules: ["607.5a"]
players:
  you:
    battlefield:
      - {card: Phantasmal Terrain, attached_to: forest, chosen: {type: none}}
      - {card: Forest, id: forest}
expect:
  could_produce: {forest: [G]}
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
title: A chosen color replaces the old
rules: ["613.1e"]
players:
  you:
    battlefield: [Meteor Crater, Grizzly Bears]
  ann:
    battlefield: [{card: Shifting Sky, chosen: {color: R}}]
expect:
  could_produce: {Meteor Crater: [R]}
---
title: A land type that is only added leaves the text
rules: ["305.7"]
players:
  you:
    battlefield: [Ancient Tomb, {card: Realmwright, chosen: {type: Island}}]
expect:
  could_produce: {Ancient Tomb: [U, C]}
---
title: An emblem reaches a later permanent
rules: ["114.4"]
players:
  you:
    battlefield: [{card: Viridian Joiner, timestamp: 3, counters: {-1/-1: 1}}]
    effects: [{card: Vivien Reid Emblem, timestamp: 2}]
expect:
  could_produce: {Viridian Joiner: [G]}
---
title: A keyword counter feeds an anthem
rules: ["122.1b", "613.4c"]
players:
  you:
    battlefield: [Favorable Winds, {card: Cradle Clearcutter, counters: {flying: 1, -1/-1: 3}}]
expect:
  could_produce: {Cradle Clearcutter: [G]}
---
title: Only the listed keywords come as counters
rules: ["122.1b"]
players:
  you:
    battlefield: [Overgrown Battlement, {card: Grizzly Bears, counters: {defender: 1}}]
expect:
  tap: {Overgrown Battlement: [G]}
---
title: A copied land is not passed over by a dependency
rules: ["613.8a"]
players:
  you:
    battlefield:
      - Conversion
      - Blood Moon
      - {card: Vesuva, copy_of: Forest}
      - {card: Copy Land, copy_of: Ancient Tomb}
expect:
  could_produce: {Copy Land: [W]}
---
title: A land type goes with the card type
rules: ["205.1a"]
players:
  you:
    battlefield:
      - "Rofellos, Llanowar Emissary"
      - {card: Dryad Arbor, id: arbor}
      - {card: Darksteel Mutation, attached_to: arbor}
expect:
  could_produce: {"Rofellos, Llanowar Emissary": []}
---
title: A dependency can run through a creature that has become a land
rules: ["613.8a"]
players:
  you:
    battlefield: ["Ashaya, Soul of the Wild", Conversion, Blood Moon, Grizzly Bears]
expect:
  could_produce: {Grizzly Bears: [W]}
---
title: A granted ability that has nothing to do with mana can be activated
rules: ["613.1f"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: bears}
      - {card: Presence of Gond, attached_to: bears}
      - Gray Ogre
expect:
  can_activate: {bears: true, Gray Ogre: false}
