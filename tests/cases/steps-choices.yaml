# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: "Emissary ruling 1: the choice is made as it enters, and kept with it"
rules: ["614.12", "607.2d"]
players: {you: {}, ann: {}, bob: {}}
steps:
  - {enter: Emissary of Grudges, by: you, chosen: {player: you}, legal: false}
  - {cast: Emissary of Grudges, by: you, id: emissary, chosen: {player: bob}}
  - {resolve: top}
  - {begin_turn: bob}
  - {cast: Lightning Bolt, by: bob, id: bolt, targets: [emissary]}
  - {activate: emissary, targets: [bolt]}
  - {resolve: top, new_targets: [ann]}
expect: {targets: {bolt: [ann]}}
---
title: "Emissary ruling 2: a Clone of it chooses for itself"
rules: ["707.6", "607.2d"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {}
  bob: {}
steps:
  - {enter: Clone, by: you, id: clone, copy_of: emissary, chosen: {player: bob}}
  - {cast: Lightning Bolt, by: bob, id: bolt, targets: [you]}
  - {activate: emissary, targets: [bolt]}
  - {resolve: top, new_targets: [bob], legal: false}
  - {resolve: top, expect: {targets: {bolt: [you]}}}
  - {activate: clone, targets: [bolt]}
  - {resolve: top, new_targets: [bob]}
expect: {targets: {bolt: [bob]}}
---
title: "Emissary ruling 3: it can be used again only as a new object"
rules: ["400.7", "602.5b"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {}
  bob: {}
steps:
  - {cast: Lightning Bolt, by: ann, id: bolt, targets: [you]}
  - {activate: emissary, targets: [bolt]}
  - {blink: emissary, chosen: {player: bob}, expect: {can_activate: {emissary: true}}}
  # The ability on the stack still goes by the choice that was revealed for it.
  - {resolve: top, new_targets: [ann]}
  - {activate: emissary, targets: [bolt]}
  - {resolve: top}
  - {begin_turn: you}
expect: {can_activate: {emissary: false}, targets: {bolt: [ann]}}
---
title: "Emissary ruling 4: only the player who chose can pay, and can again on getting it back"
rules: ["607.2d", "607.5a"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {battlefield: [{card: Emissary of Grudges, id: other, chosen: {player: you}}]}
steps:
  - {cast: Lightning Bolt, by: ann, id: bolt, targets: [you]}
  - {gain_control: emissary, by: ann, expect: {can_activate: {emissary: false}}}
  - {gain_control: emissary, by: you, expect: {can_activate: {emissary: true}}}
  - {become_copy: emissary, of: other}
expect: {can_activate: {emissary: false}}
---
title: "Emissary ruling 5: one target of yours is enough, and none is not"
rules: ["115.7d", "115.3"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: first, chosen: {player: ann}}, {card: Emissary of Grudges, id: second, chosen: {player: ann}}]}
  ann: {battlefield: [{card: Grizzly Bears, id: bears}]}
  bob: {}
steps:
  - {cast: Arc Trail, by: ann, id: trail, targets: [bob, you]}
  - {activate: first, targets: [trail]}
  - {resolve: top, new_targets: [ann, ann], legal: false}
  - {resolve: top, new_targets: [ann], legal: false}
  - {resolve: top, new_targets: [bears, bob]}
  - {activate: second, targets: [trail]}
  - {resolve: top, new_targets: [ann, bob], legal: false}
  - {resolve: top}
expect: {targets: {trail: [bears, bob]}}
---
title: New targets have to be legal for the spell and its controller
rules: ["115.7d", "702.11b", "702.16b", "702.18a"]
players:
  you:
    battlefield:
      - {card: Emissary of Grudges, id: emissary, chosen: {player: ann}}
      - {card: Gladecover Scout, id: my-scout}
  ann:
    battlefield:
      - {card: Gladecover Scout, id: her-scout}
      - {card: Blastoderm, id: shrouded}
      - {card: White Knight, id: knight}
      - {card: Walking Corpse, id: black}
      - {card: Forest, id: forest}
steps:
  - {cast: Doom Blade, by: ann, id: blade, targets: [emissary]}
  - {activate: emissary, targets: [blade]}
  - {resolve: top, new_targets: [my-scout], legal: false}
  - {resolve: top, new_targets: [shrouded], legal: false}
  - {resolve: top, new_targets: [knight], legal: false}
  - {resolve: top, new_targets: [black], legal: false}
  - {resolve: top, new_targets: [forest], legal: false}
  - {resolve: top, new_targets: [ann], legal: false}
  - {resolve: top, new_targets: [her-scout]}
expect: {targets: {blade: [her-scout]}}
---
title: Target opponent means an opponent of the spell's controller
rules: ["115.7d", "702.11c"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {}
  bob: {}
  cat: {battlefield: [Leyline of Sanctity]}
steps:
  - {cast: Duress, by: ann, id: duress, targets: [you]}
  - {activate: emissary, targets: [duress]}
  - {resolve: top, new_targets: [ann], legal: false}
  - {resolve: top, new_targets: [cat], legal: false}
  - {resolve: top, new_targets: [bob]}
expect: {targets: {duress: [bob]}}
---
title: A target that has left does not count as yours
rules: ["115.9b", "608.2c"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}, {card: Grizzly Bears, id: bears}]}
  ann: {}
steps:
  - {cast: Lightning Bolt, by: ann, id: bolt, targets: [bears]}
  - {activate: emissary, targets: [bolt]}
  - {blink: bears}
  - {resolve: top, new_targets: [ann], legal: false}
---
title: A spell of yours is not a permanent of yours
rules: ["608.2c"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {}
steps:
  - {cast: Memnite, by: ann, id: memnite}
  - {cast: Llanowar Elves, by: you, id: elves}
  - {cast: Counterspell, by: ann, id: counter, targets: [elves]}
  - {activate: emissary, targets: [counter]}
  - {resolve: top, new_targets: [memnite], legal: false}
  - {resolve: all}
  - {leave: elves, legal: false}
---
title: The Emissary redirects a trigger and an Aura
rules: ["115.7d", "115.1b"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: first, chosen: {player: ann}}, {card: Emissary of Grudges, id: second, chosen: {player: ann}}]}
  ann: {battlefield: [{card: Llanowar Elves, id: elves}]}
steps:
  - {cast: Arrest, by: ann, id: arrest, targets: [first]}
  - {activate: first, targets: [arrest]}
  - {resolve: all, new_targets: [elves], expect: {can_activate: {elves: false}}}
  - {enter: Flametongue Kavu, by: ann, id: kavu, trigger_targets: [second]}
  - {activate: second, targets: [kavu.trigger]}
  - {resolve: top, new_targets: [kavu]}
expect: {targets: {kavu.trigger: [kavu]}}
---
title: Guardian Archon protects from the chosen player, for the turn
rules: ["702.16k", "608.2b"]
players:
  you: {battlefield: [{card: Guardian Archon, id: archon, chosen: {player: ann}}, {card: Llanowar Elves, id: elves}]}
  ann: {battlefield: [{card: Grizzly Bears, id: bears}]}
  bob: {}
steps:
  - {cast: Lightning Bolt, by: ann, targets: [elves]}
  - {activate: archon, targets: [bears], legal: false}
  - {activate: archon, targets: [elves]}
  - {resolve: all, expect: {can_activate: {elves: true, archon: false}}}
  - {cast: Lightning Bolt, by: ann, targets: [you], legal: false}
  - {cast: Lightning Bolt, by: ann, targets: [archon]}
  - {cast: Lightning Bolt, by: bob, targets: [you]}
  - {resolve: all}
  - {begin_turn: ann}
  - {cast: Lightning Bolt, by: ann, targets: [you]}
---
title: Stalking Leonin chooses only when its trigger resolves
rules: ["607.2d", "603.3"]
players:
  ann: {battlefield: [{card: Prodigal Sorcerer, id: attacker, attacking: you}, {card: Grizzly Bears, id: other, attacking: bob}]}
  you: {}
  bob: {}
steps:
  - {enter: Stalking Leonin, by: you, id: leonin, expect: {can_activate: {leonin: false}}}
  - {resolve: top, chosen: {player: ann}}
  - {activate: leonin, targets: [other], legal: false}
  - {activate: leonin, targets: [attacker]}
  - {resolve: top}
expect: {can_activate: {attacker: false, leonin: false}}
---
title: Stalking Leonin does nothing to another player's attacker
rules: ["608.2c"]
players:
  ann: {battlefield: [{card: Prodigal Sorcerer, id: attacker, attacking: you}]}
  you: {battlefield: [{card: Stalking Leonin, id: leonin, chosen: {player: bob}}]}
  bob: {}
steps:
  - {activate: leonin, targets: [attacker]}
  - {resolve: top}
expect: {can_activate: {attacker: true, leonin: false}}
---
title: Shroud and protection that are granted count too
rules: ["702.18a", "702.16b"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: greaved}
      - {card: Lightning Greaves, attached_to: greaved}
      - {card: Grizzly Bears, id: armed}
      - {card: Sword of Fire and Ice, attached_to: armed}
      - {card: Prodigal Sorcerer, id: sorcerer}
  ann: {}
steps:
  - {cast: Giant Growth, by: you, targets: [greaved], legal: false}
  - {activate: sorcerer, targets: [armed], legal: false}
  - {cast: Giant Growth, by: you, targets: [armed]}
---
title: A Leonin whose ability never triggered has no choice to reveal
rules: ["607.5a"]
players:
  you: {battlefield: [Torpor Orb]}
  ann: {battlefield: [{card: Hill Giant, id: g, attacking: you}]}
steps:
  - {enter: Stalking Leonin, id: l, chosen: {player: ann}}
  - {resolve: all}
expect: {can_activate: {l: false}}
---
title: The controller of the Leonin's trigger chooses, not a thief
rules: ["603.3a"]
players:
  you: {}
  ann: {battlefield: [{card: Hill Giant, id: g, attacking: bob}]}
  bob: {}
steps:
  - {enter: Stalking Leonin, id: l, chosen: {player: ann}}
  - {gain_control: l, by: bob}
  - {resolve: all}
expect: {can_activate: {l: false}}
---
title: The Emissary checks whose permanent is targeted as it resolves
rules: ["608.2c"]
players:
  you:
    battlefield:
      - {card: Emissary of Grudges, id: em, chosen: {player: ann}}
      - {card: Grizzly Bears, id: b}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: ann, id: s, targets: [b]}
  - {activate: em, targets: [s]}
  - {gain_control: b, by: bob}
  - {resolve: top, new_targets: [ann], legal: false}
  - {resolve: top}
expect: {targets: {s: [b]}}
---
title: An Emissary's ability keeps the revealed player when the Emissary is blinked
rules: ["113.7a"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: em, chosen: {player: ann}}]}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: ann, id: s, targets: [you]}
  - {activate: em, targets: [s]}
  - {blink: em, chosen: {player: bob}}
  - {resolve: top, new_targets: [ann]}
expect: {can_activate: {em: true}, targets: {s: [ann]}}
