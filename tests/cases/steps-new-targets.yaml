# Choosing new targets, and choices that are kept secret. Answers are model-labelled, from the rules.
title: A spell cannot become its own target, but may target what redirects it
rules: ["115.5", "115.7d"]
players: {you: {}, ann: {}}
steps:
  - {cast: Grizzly Bears, id: bears}
  - {cast: Counterspell, by: ann, id: counter, targets: [bears]}
  - {cast: Redirect, id: redirect, targets: [counter]}
  - {resolve: top, new_targets: [counter], legal: false}
  - {resolve: top, new_targets: [redirect]}
expect: {targets: {counter: [redirect]}}
---
title: Targets that have left may stay, but none that has left can be chosen
rules: ["115.7d"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: a}, {card: Grizzly Bears, id: b}, {card: Grizzly Bears, id: c}, {card: Grizzly Bears, id: d}]}
  ann: {}
steps:
  - {cast: Wrap in Flames, id: wrap, targets: [a, b, c]}
  - {leave: a}
  - {leave: b}
  - {copy_spell: wrap, new_targets: [d, b, a], legal: false}
  - {copy_spell: wrap, new_targets: [a, b], legal: false}
  - {copy_spell: wrap, id: copy, new_targets: [a, b, d]}
expect: {targets: {copy: [a, b, d]}}
---
title: A copy's new targets have to be legal for the copy's controller, with the same X
rules: ["707.10", "707.10c", "702.11b"]
players:
  you: {battlefield: [{card: Gladecover Scout, id: mine}, {card: Grizzly Bears, id: bears}]}
  ann: {battlefield: [{card: Gladecover Scout, id: hers}, {card: Hill Giant, id: giant}]}
steps:
  - {cast: Dominate, id: dominate, x: 2, targets: [bears]}
  - {copy_spell: dominate, by: ann, new_targets: [mine], legal: false}
  - {copy_spell: dominate, by: ann, new_targets: [giant], legal: false}
  - {copy_spell: dominate, by: ann, id: copy, new_targets: [hers]}
expect: {targets: {copy: [hers], dominate: [bears]}}
---
title: A card that is no longer in the graveyard does not keep another target from changing
rules: ["115.7d"]
players:
  you: {battlefield: [{card: Grim Lavamancer, id: lavamancer}], graveyard: [Grizzly Bears, Forest]}
  ann: {}
steps:
  - {cast: Grave Exchange, id: exchange, targets: [ann]}
  - {activate: lavamancer, targets: [ann]}
  - {copy_spell: exchange, id: copy, new_targets: [you]}
expect: {targets: {copy: [you]}}
---
title: New targets keep to the mode that each old target shows
rules: ["115.8", "700.2g"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: ring}
      - {card: Mind Stone, id: stone}
      - {card: Glorious Anthem, id: anthem}
      - {card: Bow of Nylea, id: bow}
  ann: {}
steps:
  - {cast: Crush Contraband, id: one, targets: [ring]}
  - {copy_spell: one, new_targets: [anthem], legal: false}
  - {copy_spell: one, new_targets: [bow]}
  - {cast: Crush Contraband, id: both, targets: [ring, anthem]}
  - {copy_spell: both, new_targets: [anthem, bow], legal: false}
  - {copy_spell: both, new_targets: [stone, bow]}
  - {leave: ring}
  - {copy_spell: both, new_targets: [ring, bow]}
---
title: A target that suits two modes may be changed to another that suits both
rules: ["115.8"]
players:
  you: {battlefield: [{card: Ornithopter, id: one}, {card: Memnite, id: two}]}
  ann: {}
steps:
  - {cast: Abrade, id: abrade, targets: [one]}
  - {copy_spell: abrade, id: copy, new_targets: [two]}
expect: {targets: {copy: [two]}}
---
title: Only the spell that is targeted gets new targets
rules: ["115.7d"]
players: {you: {}, ann: {}, bob: {}}
steps:
  - {cast: Shock, by: ann, id: first, targets: [you]}
  - {cast: Shock, by: ann, id: second, targets: [you]}
  - {cast: Redirect, targets: [first]}
  - {cast: Counterspell, id: counter, targets: [second]}
  - {resolve: top, new_targets: [bob], legal: false}
  - {leave: counter}
  - {resolve: top, new_targets: [bob]}
expect: {targets: {first: [bob], second: [you]}}
---
title: With one opponent, the secret choice need not be stated
rules: ["607.2d"]
players: {you: {}, ann: {}}
steps:
  - {enter: Guardian Archon, id: archon}
  - {activate: archon, targets: [archon]}
  - {resolve: top}
  - {cast: Shock, by: ann, targets: [you], legal: false}
  - {cast: Shock, targets: [you]}
---
title: With one opponent, a player still cannot secretly choose themselves
rules: ["608.2d"]
players: {you: {}, ann: {}}
steps:
  - {enter: Stalking Leonin}
  - {resolve: top, chosen: {player: you}, legal: false}
  - {resolve: top, chosen: {player: ann}}
---
title: A choice that is made for one permanent is not made for another
rules: ["607.2d"]
players:
  ann: {battlefield: [{card: Prodigal Sorcerer, id: attacker, attacking: you}]}
  you: {}
  bob: {}
steps:
  - {enter: Stalking Leonin, by: you, id: leonin}
  - {enter: True-Name Nemesis, by: bob, chosen: {player: you}}
  - {resolve: top, chosen: {player: ann}}
  - {activate: leonin, targets: [attacker]}
  - {resolve: top}
expect: {can_activate: {attacker: false}}
---
title: The Emissary does nothing to its controller's own spell, whoever was chosen
rules: ["608.2c"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary}]}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, id: shock, targets: [you]}
  - {activate: emissary, targets: [shock]}
  - {resolve: top, new_targets: [ann], legal: false}
  - {resolve: top}
expect: {targets: {shock: [you]}}
---
title: The Emissary's conditions are about its own target, and no other spell
rules: ["608.2c", "115.9b"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: bob, id: his, targets: [you]}
  - {cast: Shock, by: ann, id: hers, targets: [bob]}
  - {cast: Counterspell, by: bob, targets: [hers]}
  - {cast: Shock, by: ann}
  - {activate: emissary, targets: [his]}
  - {resolve: top, new_targets: [ann], legal: false}
  - {blink: emissary, chosen: {player: ann}}
  - {activate: emissary, targets: [hers]}
  - {resolve: top, new_targets: [ann], legal: false}
---
title: Each of two Emissaries goes by the player that was revealed for it
rules: ["607.2d"]
players:
  you:
    battlefield:
      - {card: Emissary of Grudges, id: first, chosen: {player: ann}}
      - {card: Emissary of Grudges, id: second, chosen: {player: bob}}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: ann, id: shock, targets: [you]}
  - {activate: first, targets: [shock]}
  - {activate: second, targets: [shock]}
  - {resolve: top, new_targets: [bob], legal: false}
---
title: New targets are for the spell that may have them, not for one that the Emissary leaves alone
rules: ["115.7d", "608.2c"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}]}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: ann, id: shock, targets: [emissary]}
  - {cast: Redirect, targets: [shock]}
  - {cast: Duress, by: bob, id: duress}
  - {activate: emissary, targets: [duress]}
  - {resolve: all, new_targets: [bob]}
  - {blink: emissary, chosen: {player: ann}}
  - {cast: Shock, by: ann, id: again, targets: [emissary]}
  - {cast: Redirect, targets: [again]}
  - {cast: Duress, by: bob, id: second}
  - {activate: emissary, targets: [second]}
  - {resolve: all, new_targets: [ann]}
---
title: The targets may stay, whether or not it is known what they are, or who was chosen
rules: ["115.7d"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: emissary}]}
  ann: {}
  bob: {}
steps:
  - {cast: Shock, by: ann, id: shock}
  - {cast: Redirect, targets: [shock]}
  - {resolve: top}
  - {activate: emissary, targets: [shock]}
  - {resolve: top}
---
title: A condition that names no chosen player needs no choice
rules: ["608.2c"]
players:
  you: {battlefield: [Swamp]}
  ann: {battlefield: [{card: Llanowar Elves, id: elves}]}
steps:
  - {cast: Horobi's Whisper, targets: [elves]}
  - {resolve: top}
expect: {can_activate: {elves: false}}
---
title: New targets keep to the mode
rules: ["115.8"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: em, chosen: {player: ann}}]}
  ann: {battlefield: [{card: Hill Giant, id: g}, {card: Sol Ring, id: r}]}
  bob: {}
steps:
  - {cast: Abrade, by: ann, id: s, targets: [em]}
  - {activate: em, targets: [s]}
  - {resolve: top, new_targets: [r], legal: false}
  - {resolve: top, new_targets: [g]}
expect: {targets: {s: [g]}}
---
title: New targets may trade places
rules: ["115.7e"]
players:
  you: {battlefield: [{card: Emissary of Grudges, id: em, chosen: {player: ann}}]}
  ann: {battlefield: [{card: Hill Giant, id: g}]}
  bob: {}
steps:
  - {cast: Arc Trail, by: ann, id: s, targets: [em, g]}
  - {activate: em, targets: [s]}
  - {resolve: top, new_targets: [g, g], legal: false}
  - {resolve: top, new_targets: [g, em]}
expect: {targets: {s: [g, em]}}
---
title: Redirect offers new targets too
rules: ["115.7d"]
players:
  you: {}
  ann: {}
steps:
  - {cast: Shock, by: ann, id: s, targets: [you]}
  - {cast: Redirect, targets: [s]}
  - {resolve: top, new_targets: [ann]}
expect: {targets: {s: [ann]}}
