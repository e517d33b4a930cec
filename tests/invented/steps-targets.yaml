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
---
title: What is surely no creature, or is no permanent, is not "any target", whatever else is in doubt
rules: ["115.4", "113.6"]
players:
  you: {battlefield: [Murky Polish, {card: Sol Ring, id: ring}, White Knight]}
  ann: {}
steps:
  - {cast: Shock, targets: [ring], legal: false}
  - {cast: Grizzly Bears, id: bears}
  - {cast: Fickle Guise, targets: [bears]}
  - {resolve: top}
  - {cast: Shock, targets: [bears], legal: false}
  - {cast: Counterspell, targets: [bears]}
---
title: A doubt about another creature's color, or about prowess, is no doubt about a shield
rules: ["702.16b", "702.11b"]
players:
  you: {battlefield: [Murky Palette, Murky Training, {card: White Knight, id: knight}]}
  ann: {}
steps:
  - {cast: Shock, by: ann, targets: [knight]}
---
title: A doubt about one phrase's candidates does not supply another's
rules: ["601.2c"]
players:
  you: {}
  ann: {battlefield: [Murky Veil, Grizzly Bears]}
steps:
  - {cast: Prey Upon, legal: false}
---
title: X matters to a target's mana value only where it is the bound, and too small
rules: ["202.3", "602.2b"]
players:
  you: {battlefield: [{card: Light Tapper, id: tapper}, {card: Heavy Snipper, id: snipper}, Memnite]}
  ann: {}
steps:
  - {cast: Grizzly Bears}
expect: {can_activate: {tapper: true, snipper: false}}
---
title: A player who gains hexproof does not gain what other cards give
rules: ["702.11c", "702.18a"]
players: {you: {battlefield: [Lightning Greaves]}, ann: {}}
steps:
  - {cast: Brief Veil, targets: [you]}
  - {resolve: top}
  - {cast: Shock, by: ann, targets: [you], legal: false}
  - {cast: Shock, targets: [you]}
---
title: Protection from green has nothing to do with a chosen player
rules: ["702.16b", "607.2d"]
players:
  you: {battlefield: [{card: Wary Idol, id: idol, chosen: {player: ann}}]}
  ann: {}
steps:
  - {cast: Shatter, by: ann, targets: [idol]}
---
title: The Emissary works though another spell may have been countered
rules: ["608.2c", "115.7d"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {}
steps:
  - {cast: Opt, id: opt}
  - {cast: Fickle Denial, targets: [opt]}
  - {resolve: top}
  - {cast: Shock, by: ann, id: shock, targets: [you]}
  - {activate: emissary, targets: [shock]}
  - {resolve: top, new_targets: [ann]}
expect: {targets: {shock: [ann]}}
---
title: The chosen player controls the target, whoever controls another creature
rules: ["608.2c"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {battlefield: [{card: Grizzly Bears, id: bears}]}
steps:
  - {cast: Duress, by: ann, id: duress, targets: [you]}
  - {activate: emissary, targets: [duress]}
  - {cast: Fickle Theft, targets: [bears]}
  - {resolve: top}
  - {resolve: top, new_targets: [you]}
---
title: A target may stay, though it is no longer known which modes it suits
rules: ["115.7d", "115.8"]
players: {you: {battlefield: [{card: Sol Ring, id: ring}]}, ann: {}}
steps:
  - {cast: Abrade, id: abrade, targets: [ring]}
  - {cast: Fickle Guise, targets: [ring]}
  - {resolve: top}
  - {copy_spell: abrade, new_targets: [ring]}
---
title: The targets of a trigger may stay, though their number is not known
rules: ["115.7d"]
players: {you: {battlefield: [Grizzly Bears]}, ann: {}}
steps:
  - {enter: Loose Chooser, id: chooser}
  - {cast: Deflecting Swat, targets: [chooser.trigger]}
  - {resolve: top}
---
title: The source is not another target, whatever shields it may have
rules: ["115.1c", "601.2c"]
players:
  you: {battlefield: [{card: Shy Tapper, id: tapper}, Dense Foliage]}
  ann: {}
expect: {can_activate: {tapper: false}}
