# Hexproof, shroud and protection. Answers are model-labelled, from the rules.
title: Hexproof keeps off opponents only, and shroud keeps off everyone
rules: ["702.11b", "702.11c", "702.18a"]
players:
  you: {battlefield: [Leyline of Sanctity, {card: Gladecover Scout, id: scout}]}
  ann: {battlefield: [Ivory Mask]}
  bob: {}
steps:
  - {cast: Shock, by: ann, targets: [you], legal: false}
  - {cast: Shock, by: ann, targets: [scout], legal: false}
  - {cast: Shock, by: ann, targets: [ann], legal: false}
  - {cast: Arc Trail, by: you, targets: [you, scout]}
  - {cast: Shock, by: ann, id: shock}
expect: {targets: {shock: [bob]}}
---
title: A creature's shroud does not work while it is a spell
rules: ["113.6", "702.18a"]
players: {you: {}, ann: {}}
steps:
  - {cast: Blastoderm, id: blastoderm}
  - {cast: Counterspell, by: ann, targets: [blastoderm]}
---
title: Hexproof from black keeps off an opponent's black spells only
rules: ["702.11d", "702.16b"]
players:
  you: {battlefield: [{card: Knight of Grace, id: grace}, {card: White Knight, id: white}]}
  ann: {}
steps:
  - {cast: Doom Blade, by: ann, targets: [grace], legal: false}
  - {cast: Doom Blade, by: you, targets: [white], legal: false}
  - {cast: Doom Blade, by: you, targets: [grace]}
  - {cast: Arc Trail, by: ann, targets: [grace, white]}
---
title: Protection goes by the color that the source has now
rules: ["702.16b", "613.1e"]
players:
  you: {battlefield: [Darkest Hour, {card: Prodigal Sorcerer, id: sorcerer}, {card: White Knight, id: knight}]}
  ann: {}
steps:
  - {activate: sorcerer, targets: [knight], legal: false}
---
title: A player who gains shroud cannot be targeted, until the turn ends
rules: ["702.18a", "611.2a"]
players: {you: {battlefield: [{card: Grizzly Bears, id: bears}]}, ann: {}}
steps:
  - {cast: Gilded Light}
  - {resolve: top}
  - {cast: Shock, by: ann, targets: [you], legal: false}
  - {cast: Arc Trail, targets: [ann, bears]}
  - {begin_turn: ann}
  - {cast: Shock, by: ann, targets: [you]}
---
title: True-Name Nemesis has protection from the player chosen for it, and from no other
rules: ["702.16k", "607.2d"]
players:
  you:
    battlefield:
      - {card: True-Name Nemesis, id: nemesis, chosen: {player: ann}}
      - {card: Stuffy Doll, id: doll, chosen: {player: ann}}
      - {card: Knight of Grace, id: knight}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: ann, targets: [nemesis], legal: false}
  - {cast: Shock, by: bob, targets: [nemesis]}
  - {cast: Arc Trail, by: ann, targets: [doll, knight]}
---
title: Guardian Archon's effect protects its controller and its target from the chosen player
rules: ["702.16k", "607.2d"]
players:
  you:
    battlefield: [{card: Llanowar Elves, id: elves}, {card: Grizzly Bears, id: bears}]
    effects:
      - {card: Guardian Archon, target: elves, chosen: {player: ann}}
      - {card: Giant Growth, target: bears}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: ann, targets: [you], legal: false}
  - {cast: Shock, by: ann, targets: [elves], legal: false}
  - {cast: Arc Trail, by: ann, targets: [bears, bob]}
  - {cast: Arc Trail, by: bob, targets: [you, elves]}
---
title: Protection removes an Aura, and shroud does not
rules: ["702.16c", "702.18a", "704.5m"]
players:
  you:
    battlefield:
      - {card: White Knight, id: knight}
      - {card: Unholy Strength, id: dark, attached_to: knight}
      - {card: Blastoderm, id: blastoderm}
      - {card: Unholy Strength, id: kept, attached_to: blastoderm}
  ann: {}
steps:
  - {cast: Divination}
  - {leave: dark, legal: false}
  - {leave: kept}
---
title: True-Name Nemesis has no protection once it has lost its abilities
rules: ["613.1f", "702.16k"]
players:
  you: {battlefield: [{card: True-Name Nemesis, id: nemesis, chosen: {player: ann}}, Humility]}
  ann: {}
steps:
  - {cast: Shock, by: ann, targets: [nemesis]}
---
title: Protection that Guardian Archon gives goes by its choice, not by the permanent's own
rules: ["607.2d", "702.16k"]
players:
  you:
    battlefield: [{card: Stuffy Doll, id: doll, chosen: {player: bob}}]
    effects: [{card: Guardian Archon, target: doll, chosen: {player: ann}}]
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: bob, targets: [doll]}
---
title: No effect moves an Equipment onto a creature with protection from it
rules: ["701.3b", "702.16d"]
players:
  you:
    battlefield:
      - {card: Viridian Joiner, id: joiner}
      - {card: Ronin Warclub, attached_to: joiner}
steps:
  - {enter: Tel-Jilad Chosen}
  - {resolve: top}
expect: {tap: {joiner: [GGG]}}
---
title: Guardian Archon's protection sheds the chosen player's Aura
rules: ["702.16c"]
players:
  you:
    battlefield:
      - {card: Guardian Archon, id: a, chosen: {player: ann}}
      - {card: Llanowar Elves, id: e}
  ann: {battlefield: [{card: Arrest, attached_to: e}]}
steps:
  - {activate: a, targets: [e]}
  - {resolve: all}
expect: {can_activate: {e: true}}
---
title: Guardian Archon's protection prevents the chosen player's damage
rules: ["702.16e"]
players:
  you:
    battlefield:
      - {card: Guardian Archon, id: a, chosen: {player: ann}}
      - {card: Llanowar Elves, id: e}
      - {card: Birds of Paradise, id: b}
  ann: {}
steps:
  - {activate: a, targets: [e]}
  - {resolve: all}
  - {cast: Pyroclasm, by: ann}
  - {resolve: all}
expect: {can_activate: {e: true, b: false}}
