# What a target phrase allows, and how many. Answers are model-labelled, from the rules.
title: Any target is a creature, a planeswalker or a player, and only on the battlefield
rules: ["115.4", "115.2", "702.26b"]
players:
  you:
    battlefield:
      - {card: Jace Beleren, id: jace, counters: {loyalty: 3}}
      - {card: Sol Ring, id: ring}
      - Padeem, Consul of Innovation
      - {card: Grizzly Bears, id: phased, phased_out: true}
  ann: {}
steps:
  - {cast: Shock, targets: [ring], legal: false}
  - {cast: Shock, targets: [phased], legal: false}
  - {cast: Shock, targets: [jace]}
---
title: Each phrase of a spell allows only its own kind of target, in the order of the text
rules: ["601.2c", "115.1a"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: mine}, {card: Forest, id: forest}]}
  ann: {battlefield: [{card: Grizzly Bears, id: hers}]}
steps:
  - {cast: Prey Upon, targets: [hers, mine], legal: false}
  - {cast: Prey Upon, targets: [mine, mine], legal: false}
  - {cast: Prey Upon, targets: [mine, ann], legal: false}
  - {cast: Prey Upon, targets: [mine], legal: false}
  - {cast: Prey Upon, targets: [mine, hers, hers], legal: false}
  - {cast: Prey Upon, targets: [mine, hers]}
---
title: A spell with no target phrase takes no target
rules: ["115.1a", "115.1b"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}]}
  ann: {}
steps:
  - {cast: Blood Artist, targets: [ann], legal: false}
  - {cast: Flametongue Kavu, id: kavu}
expect: {targets: {kavu: []}}
---
title: Another target is not the source, though a plain target may be
rules: ["115.1c"]
players:
  you:
    battlefield: [{card: Kiora's Follower, id: follower}, {card: Prodigal Sorcerer, id: sorcerer}]
  ann: {}
steps:
  - {activate: follower, targets: [follower], legal: false}
  - {activate: sorcerer, targets: [sorcerer]}
  - {activate: follower, id: untapping}
expect: {targets: {untapping: [sorcerer]}}
---
title: One word "target" cannot take an object twice, but two words can
rules: ["115.3"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Llanowar Elves, id: elves}]}
  ann: {}
steps:
  - {cast: Frost Breath, targets: [bears, bears], legal: false}
  - {cast: Pit Fight, targets: [bears, bears], legal: false}
  - {cast: Common Bond, targets: [bears, bears]}
  - {cast: Frost Breath, targets: [bears, elves]}
---
title: A spell with X targets takes exactly X
rules: ["601.2c", "107.3a"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Llanowar Elves, id: elves}]}
  ann: {}
steps:
  - {cast: Icy Blast, x: 1, targets: [bears, elves], legal: false}
  - {cast: Icy Blast, x: 2, targets: [bears], legal: false}
  - {cast: Icy Blast, x: 3, legal: false}
  - {cast: Icy Blast, x: 2, targets: [bears, elves]}
---
title: '"Up to two" takes none, and not three, and "any number" has no limit'
rules: ["115.6", "601.2c"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: a}, {card: Grizzly Bears, id: b}, {card: Grizzly Bears, id: c}]}
  ann: {}
steps:
  - {cast: Frost Breath, targets: [a, b, c], legal: false}
  - {cast: Frost Breath, id: breath}
  - {cast: Frost Breath, targets: [a]}
  - {resolve: top}
  - {cast: Fireball, x: 4, targets: [a, b, c, ann]}
expect: {targets: {breath: []}, tapped: {a: true, b: false}}
---
title: Three different targets need three candidates
rules: ["601.2c", "115.3"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, Llanowar Elves]}
  ann: {}
steps:
  - {cast: Incremental Growth, legal: false}
  - {cast: Cone of Flame}
  - {leave: bears}
  - {cast: Pit Fight, legal: false}
  - {cast: Common Bond}
---
title: A card in a graveyard has to be there, and is left out of the list of targets
rules: ["601.2c", "115.2"]
players:
  you: {graveyard: [Grizzly Bears]}
  ann: {graveyard: [Forest]}
steps:
  - {cast: Raise Dead, by: ann, legal: false}
  - {cast: Grave Exchange, by: ann, targets: [you], legal: false}
  - {cast: Raise Dead, id: raise}
  - {cast: Grave Exchange, id: exchange, targets: [ann]}
expect: {targets: {raise: [], exchange: [ann]}}
---
title: A spell is targeted by its controller and its type, and an ability is not a spell
rules: ["115.2", "113.9"]
players:
  you: {battlefield: [{card: Prodigal Sorcerer, id: sorcerer}]}
  ann: {}
steps:
  - {cast: Grizzly Bears, id: bears}
  - {activate: sorcerer, id: ping, targets: [ann]}
  - {cast: Negate, targets: [bears], legal: false}
  - {cast: Counterspell, targets: [ping], legal: false}
  - {cast: Counterflux, targets: [bears], legal: false}
  - {cast: Counterflux, by: ann, targets: [bears]}
  - {cast: Stifle, targets: [bears], legal: false}
  - {cast: Consign to Memory, targets: [ping], legal: false}
  - {cast: Squelch, id: squelch}
expect: {targets: {squelch: [ping]}}
---
title: Only its controller's trigger can be Strionic Resonator's target
rules: ["115.1c"]
players:
  you: {battlefield: [{card: Strionic Resonator, id: mine}]}
  ann: {battlefield: [{card: Strionic Resonator, id: hers}]}
steps:
  - {enter: Elvish Visionary}
expect: {can_activate: {mine: true, hers: false}}
---
title: A spell's mana value has to be within the bounds, with its X counted
rules: ["202.3e", "115.1a"]
players: {you: {}, ann: {}}
steps:
  - {cast: Walking Ballista, id: ballista, x: 2}
  - {cast: Hill Giant, id: giant}
  - {cast: Centaur Courser, id: courser}
  - {cast: Disdainful Stroke, targets: [courser], legal: false}
  - {cast: Spell Blast, x: 3, targets: [giant], legal: false}
  - {cast: Spell Blast, x: 3, targets: [courser]}
  - {cast: Disdainful Stroke, targets: [ballista]}
expect: {mana_value: {ballista: 4, giant: 4}}
---
title: Dominate reaches a creature whose mana value is at most X
rules: ["202.3", "601.2c"]
players:
  you: {}
  ann: {battlefield: [{card: Grizzly Bears, id: bears}, Hill Giant]}
steps:
  - {cast: Dominate, x: 1, legal: false}
  - {cast: Dominate, x: 3, id: dominate}
expect: {targets: {dominate: [bears]}}
---
title: No X helps an ability that has no creature to target
rules: ["602.2b", "601.2c"]
players:
  you:
    battlefield:
      - {card: Quillmane Baku, id: baku}
      - {card: Lightning Greaves, attached_to: baku}
  ann: {}
expect: {can_activate: {baku: false}}
---
title: An ability has no mana cost, and a copy of a transformed face has none either
rules: ["202.3a", "202.3b"]
players:
  you:
    battlefield:
      - {card: Prodigal Sorcerer, id: sorcerer}
      - {card: Insectile Aberration, id: insect}
      - {card: Clone, id: clone, copy_of: insect}
  ann: {}
steps:
  - {activate: sorcerer, id: ping, targets: [ann]}
expect: {mana_value: {ping: 0, insect: 1, clone: 0}}
---
title: A color that is given to cards off the battlefield is given to spells
rules: ["613.1e", "702.16b"]
players:
  you: {battlefield: [{card: Painter's Servant, chosen: {color: B}}, {card: White Knight, id: knight}]}
  ann: {}
steps:
  - {cast: Shock, targets: [knight], legal: false}
---
title: Painter's Servant lets Red Elemental Blast counter any spell
rules: ["613.1e", "115.1a"]
players:
  you: {battlefield: [{card: Painter's Servant, id: painter, chosen: {color: U}}]}
  ann: {}
steps:
  - {cast: Grizzly Bears, by: ann, id: bears}
  - {cast: Red Elemental Blast, targets: [bears]}
  - {leave: painter}
  - {cast: Red Elemental Blast, targets: [bears], legal: false}
---
title: A creature that has phased out is not attacking
rules: ["506.4", "702.26b"]
players:
  ann: {battlefield: [{card: Grizzly Bears, attacking: you, phased_out: true}]}
  you: {battlefield: [{card: Stalking Leonin, id: leonin}]}
expect: {can_activate: {leonin: false}}
---
title: A modal spell needs a legal target for one of its modes
rules: ["700.2a", "700.2c"]
players:
  you: {battlefield: [Blastoderm, {card: Sol Ring, id: ring}]}
  ann: {}
steps:
  - {cast: Abrade, id: abrade, expect: {targets: {abrade: [ring]}}}
  - {leave: ring}
  - {cast: Abrade, legal: false}
---
title: Two modes may share a target, and one mode has only one
rules: ["115.3", "700.2c"]
players:
  you: {battlefield: [{card: Sol Ring, id: ring}, {card: Bow of Nylea, id: bow}], graveyard: [Forest]}
  ann: {}
steps:
  - {cast: Return to Nature, targets: [ring, bow], legal: false}
  - {cast: Crush Contraband, targets: [bow, bow]}
  - {cast: Crush Contraband, targets: [ring, bow]}
  - {cast: Prismari Command, targets: [ann, ann]}
---
title: An ability whose target is left out can still be activated
rules: ["602.2b"]
players:
  you: {battlefield: [{card: Prodigal Sorcerer, id: p}]}
  ann: {}
steps:
  - {activate: p}
expect: {tapped: {p: true}}
---
title: A spell with two modes has a target for each
rules: ["115.8"]
players:
  you:
    battlefield:
      - {card: Emissary of Grudges, id: em, chosen: {player: ann}}
      - {card: Sol Ring, id: q}
  ann: {battlefield: [{card: Hill Giant, id: g}, {card: Sol Ring, id: r}]}
  bob: {}
steps:
  - {cast: Kolaghan's Command, by: ann, id: s, targets: [q, you]}
  - {activate: em, targets: [s]}
  - {resolve: top, new_targets: [r, ann]}
expect: {targets: {s: [r, ann]}}
---
title: A sole legal target need not be named
rules: ["601.2c"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: em, chosen: {player: ann}}]}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: ann, id: s, targets: [you]}
  - {activate: em}
  - {resolve: top, new_targets: [bob]}
expect: {targets: {s: [bob]}}
