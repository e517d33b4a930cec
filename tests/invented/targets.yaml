# Target phrases in shapes that real cards seldom have. Answers are model-labelled, from the rules.
title: A phrase with "up to" takes the targets that the fixed phrase leaves
rules: ["601.2c", "115.6"]
players:
  you:
    battlefield:
      - {card: Uneven Tapper, id: tapper}
      - {card: Uneven Untapper, id: untapper}
      - {card: Grizzly Bears, id: a}
      - {card: Grizzly Bears, id: b}
      - {card: Forest, id: forest, tapped: true}
  ann: {}
steps:
  - {activate: tapper, targets: [a, b], legal: false}
  - {activate: untapper, targets: [forest, forest], legal: false}
  - {activate: untapper, targets: [forest, a, b]}
  - {activate: tapper, targets: [a, forest]}
  - {resolve: top}
expect: {tapped: {a: true, b: false, forest: false}}
---
title: One creature is not enough for two targets that have to differ
rules: ["601.2c", "115.3"]
players:
  you:
    battlefield:
      - {card: Twin Tapper, id: twin}
      - {card: Pair Tapper, id: pair}
      - {card: Picky Tapper, id: picky}
      - Grizzly Bears
  ann: {}
expect: {can_activate: {twin: false, pair: false, picky: true}}
---
title: To choose two modes, two of them need a legal target
rules: ["700.2a", "700.2d"]
players:
  you: {battlefield: [{card: Double Chooser, id: chooser}, Sol Ring]}
  ann: {battlefield: [Gladecover Scout]}
steps:
  - {activate: chooser, legal: false}
  - {gain_control: chooser, by: ann}
  - {begin_turn: ann}
expect: {can_activate: {chooser: true}}
---
title: A target that one mode surely allows is legal, whatever another mode asks
rules: ["700.2a"]
players:
  you: {battlefield: [{card: Single Chooser, id: chooser}, {card: Grizzly Bears, id: bears}]}
  ann: {}
steps:
  - {activate: chooser, targets: [bears]}
---
title: A mode's "another" rules out the source
rules: ["700.2b", "115.1d"]
players:
  you: {battlefield: [March of the Machines, {card: Forest, id: forest}, {card: Glorious Anthem, id: anthem}]}
  ann: {}
steps:
  - {enter: Loose Chooser, id: chooser, trigger_targets: [chooser], legal: false}
  - {enter: Loose Chooser, trigger_targets: [forest]}
---
title: After a target player, "another" permanent is one other than the source
rules: ["115.1c"]
players:
  you: {battlefield: [{card: Giving Hand, id: hand}, {card: Forest, id: forest}]}
  ann: {}
steps:
  - {activate: hand, targets: [ann, hand], legal: false}
  - {activate: hand, targets: [ann, forest]}
---
title: One sure target is enough, though others are in doubt
rules: ["601.2c", "700.2a"]
players:
  you: {battlefield: [{card: Icy Manipulator, id: icy}, {card: Double Chooser, id: chooser}, {card: Pair Tapper, id: pair}, 2 Grizzly Bears]}
  ann: {battlefield: [Murky Veil, Grizzly Bears]}
expect: {can_activate: {icy: true, chooser: true, pair: true}}
---
title: A target of the wrong kind is illegal, whatever shields it may have
rules: ["115.1a"]
players:
  you: {}
  ann: {battlefield: [Murky Veil, Murky Mask, {card: Grizzly Bears, id: bears}]}
steps:
  - {cast: Shatter, targets: [bears], legal: false}
  - {cast: Shatter, legal: false}
---
title: An Aura stays on a creature, whether or not that has hexproof
rules: ["702.16c", "702.11b"]
players:
  you:
    battlefield:
      - Murky Veil
      - {card: Grizzly Bears, id: bears}
      - {card: Holy Strength, id: aura, attached_to: bears}
  ann: {}
steps:
  - {cast: Divination}
  - {leave: aura}
