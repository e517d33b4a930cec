# Answers are model-labelled, from the Comprehensive Rules.
title: Asking whether an ability can be activated pays none of its costs
rules: ["602.2b"]
players:
  you:
    life: 2
    hand: [Forest]
    battlefield:
      - {card: Greed, id: greed}
      - {card: Gemstone Mine, id: mine, counters: {mining: 1}}
      - {card: Essence Bottle, id: bottle, counters: {elixir: 2}}
      - {card: Mage-Ring Network, id: network, counters: {storage: 1}}
      - {card: Devoted Druid, id: druid}
      - {card: Arena of Glory, id: arena, tapped: true}
      - {card: Millikin, id: millikin}
      - {card: Lion's Eye Diamond, id: diamond}
      - {card: Pili-Pala, id: pili, tapped: true}
      - {card: Emissary of Grudges, id: emissary}
      - {card: Zombie Infestation, id: infestation}
      - {card: Oona's Prowler, id: prowler}
  ann: {battlefield: [{card: Forest, id: forest}]}
steps:
  - activate: forest
    expect:
      can_activate:
        {greed: true, mine: true, bottle.2: true, network.3: true, druid.2: true, arena: false,
         millikin: true, diamond: true, pili: true, emissary: false, infestation: false}
  - {begin_turn: ann, expect: {tapped: {mine: false, pili: true}}}
  - {begin_turn: you}
expect:
  can_activate: {greed: true, diamond: true, prowler: true}
  counters: {mine: {mining: 1}, bottle: {elixir: 2}, network: {storage: 1}, druid: {}}
  tapped: {arena: false}
---
title: Life can be paid down to 0, and no further
rules: ["119.4"]
players: {you: {life: 30}, ann: {}}
steps:
  - {cast: Toxic Deluge, x: 31, legal: false}
  - {cast: Toxic Deluge, x: 21, by: ann, legal: false}
  - {cast: Toxic Deluge, x: 20, by: ann}
  - {cast: Toxic Deluge, x: 30}
  - {cast: Toxic Deluge, x: 1, legal: false}
---
title: A player who cannot pay life can still pay 0
rules: ["119.4b"]
players: {you: {battlefield: [Angel of Jubilation]}, ann: {}}
steps: [{cast: Toxic Deluge, x: 0}]
---
title: Energy has to be there, and is used up
rules: ["107.14", "118.3"]
players:
  you:
    history: {energy: 1}
    battlefield: [{card: Aether Hub, id: first}, {card: Aether Hub, id: second}]
  ann: {battlefield: [{card: Aether Hub, id: hers}]}
steps: [{activate: first, ability: 2, mana: R}]
expect: {can_activate: {second.1: true, second.2: false, hers.2: false}}
---
title: A counter cost takes as many counters as it says, of the kind that it says
rules: ["118.3", "107.3a"]
players:
  you:
    battlefield:
      - {card: Mage-Ring Network, id: network, counters: {storage: 3}}
      - {card: Mage-Ring Network, id: empty}
      - {card: Essence Bottle, id: bottle, counters: {elixir: 2, charge: 1}}
  ann: {}
steps:
  - {activate: network, ability: 3, x: 4, legal: false}
  - {activate: network, ability: 3, x: 2}
  - {activate: empty, ability: 3}
  - {activate: bottle, ability: 2}
expect:
  counters: {network: {storage: 1}, empty: {}, bottle: {charge: 1}}
  mana_pool: {you: CC}
---
title: A cost of one or more counters needs one, and the mana says how many
rules: ["107.3a", "118.3"]
players:
  you:
    battlefield:
      - {card: "Rasputin, the Oneiromancer", id: rasputin, counters: {dream: 3}}
      - {card: Simic Manipulator, id: manipulator}
  ann: {}
steps:
  - {activate: rasputin, ability: 1, x: 0, legal: false, expect: {can_activate: {rasputin.1: true}}}
  - {activate: rasputin, ability: 1, mana: CC}
expect: {counters: {rasputin: {dream: 1}}, can_activate: {manipulator: false}}
---
title: A counter that cannot be put on cannot be a cost
rules: ["614.17b"]
players:
  you: {battlefield: [{card: Devoted Druid, id: druid}, {card: Jace Beleren, id: jace}]}
  ann: {battlefield: [Solemnity]}
expect: {can_activate: {druid.1: true, druid.2: false, jace.1: true}}
---
title: An exerted creature misses its next untap step
rules: ["701.43a"]
players:
  you: {battlefield: [{card: Oasis Ritualist, id: exerted}, {card: Oasis Ritualist, id: other}]}
  ann: {}
steps:
  - {activate: exerted, ability: 2, mana: GG}
  - {activate: other, ability: 1, mana: G}
  - {begin_turn: you}
expect: {tapped: {exerted: true, other: false}}
---
title: Discarding your hand leaves the other players theirs
rules: ["701.9a"]
players:
  you:
    hand: [Forest, Island]
    battlefield: [{card: Lion's Eye Diamond, id: diamond}, {card: Grim Lavamancer, id: lavamancer}, {card: Oona's Prowler, id: mine}]
  ann: {hand: [Swamp], battlefield: [{card: Oona's Prowler, id: hers}]}
steps: [{activate: diamond, mana: RRR, expect: {can_activate: {mine: false, hers: true, lavamancer: true}}}]
---
title: A spell cannot be discarded to pay for itself
rules: ["601.2a", "601.2h"]
players:
  you: {hand: [Thrill of Possibility]}
  ann: {hand: [2 Thrill of Possibility], battlefield: [{card: Oona's Prowler, id: prowler}]}
  bob: {hand: [Forest, Thrill of Possibility], battlefield: [{card: Seismic Assault, id: assault}]}
steps:
  - {cast: Thrill of Possibility, legal: false}
  - {cast: Thrill of Possibility, by: ann}
  - {cast: Thrill of Possibility, by: bob}
expect: {can_activate: {prowler: false, assault: false}}
---
title: Which of several like cards pay does not matter
rules: ["118.3"]
players:
  you:
    graveyard: [4 Forest]
    hand: [Island]
    battlefield: [{card: Grim Lavamancer, id: first}, {card: Grim Lavamancer, id: second}, {card: Grim Lavamancer, id: third}]
  ann: {}
steps:
  - {activate: first, targets: [ann]}
  - {activate: second, targets: [ann]}
expect: {can_activate: {third: false}}
---
title: Revealed cards stay in the hand
rules: ["701.20b"]
players:
  you:
    hand: [Counterspell, Opt]
    battlefield: [{card: Martyr of Frost, id: martyr}, {card: Zombie Infestation, id: infestation}]
  ann: {}
steps:
  - {cast: Shock, by: ann, id: shock, targets: [you]}
  - {activate: martyr, x: 3, targets: [shock], legal: false}
  - {activate: martyr, x: 1, targets: [shock]}
expect: {can_activate: {infestation: true}}
---
title: The objects that a step names pay, and no more of them than the cost takes
rules: ["118.3", "701.21a"]
players:
  you:
    battlefield:
      - {card: Ashnod's Altar, id: altar}
      - {card: Llanowar Elves, id: first}
      - {card: Llanowar Elves, id: second, tapped: true}
  ann: {battlefield: [{card: Llanowar Elves, id: hers}]}
steps:
  - {activate: altar, paying: [first, second], legal: false}
  - {activate: altar, paying: [hers], legal: false}
  - {activate: altar, paying: [first, altar], legal: false}
  - {activate: altar, paying: [second]}
expect: {can_activate: {first: true}, mana_pool: {you: CC}}
---
title: A cost of X objects takes X of them
rules: ["107.3a"]
players:
  you:
    battlefield:
      - {card: Springjack Pasture, id: first}
      - {card: Springjack Pasture, id: second}
      - {card: Mountain Goat, id: goat}
      - {card: Ashnod's Altar, id: altar}
  ann: {}
steps:
  - {activate: first, ability: 3, x: 0, expect: {can_activate: {altar: true}}}
  - {activate: second, ability: 3, x: 2, legal: false}
  - {activate: second, ability: 3, paying: [goat], mana: R}
expect: {can_activate: {altar: false}, mana_pool: {you: R}}
---
title: Whoever activates an ability pays for it with their own permanents
rules: ["602.2", "701.21a"]
players:
  you: {battlefield: [{card: Excavation, id: excavation}, {card: Forest, id: mine}]}
  ann: {battlefield: [{card: Forest, id: hers}]}
steps: [{activate: excavation, by: ann}]
expect: {can_activate: {mine: true, hers: false}}
---
title: A cost that untaps needs tapped permanents, other than one that pays the untap symbol
rules: ["701.26b", "118.3"]
players:
  you:
    battlefield:
      - {card: Crackleburr, id: burr, tapped: true}
      - {card: Merfolk of the Pearl Trident, id: first, tapped: true}
      - {card: Prodigal Sorcerer, id: second}
  ann: {}
steps:
  - {activate: burr, ability: 2, targets: [first], legal: false}
  - {activate: second, targets: [ann]}
  - {activate: burr, ability: 2, targets: [first]}
expect: {tapped: {burr: false, first: false, second: false}}
---
title: Benthic Explorers untaps an opponent's land
rules: ["118.3"]
players:
  you: {battlefield: [{card: Benthic Explorers, id: explorers}]}
  ann: {battlefield: [{card: Forest, id: forest, tapped: true}, Island]}
steps: [{activate: explorers}]
expect: {tapped: {forest: false}, mana_pool: {you: G}}
---
title: A tapped creature cannot be tapped for a cost
rules: ["701.26a"]
players:
  you: {battlefield: [{card: Springleaf Drum, id: drum}, {card: Grizzly Bears, tapped: true}]}
  ann: {}
expect: {can_activate: {drum: false}}
---
title: A creature that the crew cannot do without is tapped
rules: ["702.122a"]
players:
  you:
    battlefield:
      - {card: Cultivator's Caravan, id: caravan}
      - {card: Hill Giant, id: giant}
      - Llanowar Elves
  ann: {}
steps: [{activate: caravan, ability: 2}]
expect: {tapped: {giant: true}}
---
title: A negative power lowers the total only of a crew that includes it
rules: ["702.122a", "107.1b"]
players:
  you:
    battlefield:
      - {card: Cultivator's Caravan, id: caravan}
      - {card: Hill Giant, id: giant}
      - {card: Grizzly Bears, id: bears}
      - {card: Sensory Deprivation, attached_to: bears}
  ann: {}
steps:
  - {activate: caravan, ability: 1, mana: G, expect: {can_activate: {caravan.2: true}}}
  - {activate: caravan, ability: 2, paying: [giant, bears], legal: false}
---
title: A spell's additional cost is its own, and its other abilities ask nothing as it is cast
rules: ["601.2b", "113.6"]
players:
  you: {}
  ann: {battlefield: [{card: Forest, id: forest}], graveyard: [Fear of Isolation]}
steps:
  - {cast: Festering Goblin}
  - {cast: Fear of Isolation, legal: false}
  - {cast: Fear of Isolation, by: ann}
expect: {can_activate: {forest: false}}
---
title: A split card leaves the hand when either half is cast
rules: ["709.4"]
players:
  you:
    battlefield: [{card: Patrol Hound, id: hound}]
    hand: [Fire // Ice]
steps:
  - {cast: Ice, targets: [hound]}
expect: {can_activate: {hound: false}}
---
title: The mana that a step names says how many counters are removed
rules: ["107.3a"]
players:
  you: {battlefield: [{card: Mage-Ring Network, id: m, counters: {storage: 3}}]}
  ann: {}
steps:
  - {activate: m, ability: 3, mana: CC}
expect: {mana_pool: {you: CC}, counters: {m: {storage: 1}}}
---
title: The untap symbol can be paid by removing a stun counter
rules: ["122.1d"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: s, counters: {stun: 1}, tapped: true}
      - {card: Pili-Pala, id: p, counters: {stun: 1}, tapped: true}
  ann: {}
steps:
  - {activate: p, mana: G}
  - {begin_turn: you}
expect: {tapped: {s: true, p: false}}
---
title: An untap cost without the symbol can use new creatures
rules: ["302.6"]
players:
  you:
    battlefield:
      - {card: Crackleburr, id: c, tapped: true}
      - {card: Merfolk of the Pearl Trident, id: a, summoning_sick: true, tapped: true}
      - {card: Coral Merfolk, id: b, summoning_sick: true, tapped: true}
  ann: {}
steps:
  - {activate: c, ability: 2, targets: [c]}
expect: {tapped: {c: false, a: false, b: false}}
---
title: A cost that would put on a forbidden counter cannot be paid
rules: ["614.17b"]
players:
  you:
    battlefield:
      - {card: Devoted Druid, id: d, tapped: true}
      - Solemnity
      - {card: Wall of Roots, id: w}
  ann: {}
expect: {can_activate: {d: false, w: false}}
