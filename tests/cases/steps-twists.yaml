# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: An ability whose target is left out can still be activated
rules: ["602.2b"]
players:
  you: {battlefield: [{card: Prodigal Sorcerer, id: p}]}
  ann: {}
steps:
  - {activate: p}
expect: {tapped: {p: true}}
---
title: A fetched land changes nothing for a bystander
rules: ["602.2"]
players:
  you: {battlefield: [{card: Wooded Foothills, id: w}, {card: Llanowar Elves, id: e}]}
  ann: {}
steps:
  - {activate: w}
  - {resolve: top}
expect: {can_activate: {e: true}}
---
title: Solemnity keeps the counters off, and X is still known
rules: ["107.3m"]
players:
  you: {battlefield: [Solemnity, Glorious Anthem]}
  ann: {}
steps:
  - {cast: Walking Ballista, id: k, x: 2}
  - {resolve: all}
expect: {counters: {k: {}}, x: {k: 2}}
---
title: Another permanent adds a counter to those for X
rules: ["614.1c"]
players:
  you: {battlefield: ['Grumgully, the Generous']}
  ann: {}
steps:
  - {cast: Walking Ballista, id: k, x: 2}
  - {resolve: all}
expect: {counters: {k: {+1/+1: 3}}}
---
title: Torpor Orb stops the trigger that would use X
rules: ["603.2"]
players:
  you: {battlefield: [Torpor Orb]}
  ann: {}
steps:
  - {cast: 'Wan Shi Tong, Librarian', id: k, x: 3}
  - {resolve: all}
expect: {counters: {k: {}}, x: {k: 3}}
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
title: A land that Vorinclex holds misses its untap step
rules: ["502.3"]
players:
  you: {battlefield: [{card: Forest, id: f}]}
  ann: {battlefield: ['Vorinclex, Voice of Hunger']}
steps:
  - {activate: f}
  - {resolve: all}
  - {begin_turn: ann}
  - {begin_turn: you}
expect: {tapped: {f: true}}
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
title: Which ability is meant need not be said if it makes no difference
rules: ["107.5"]
players:
  you: {battlefield: [{card: Karplusan Forest, id: k}, {card: Talisman of Dominance, id: t}]}
  ann: {}
steps:
  - {activate: k}
  - {activate: t}
expect: {tapped: {k: true, t: true}, can_activate: {k: false}}
---
title: A ban on paying life or sacrificing leaves other costs alone
rules: ["602.5"]
players:
  you: {battlefield: [{card: Sol Ring, id: s}, {card: Llanowar Elves, id: e}]}
  ann: {battlefield: ['Yasharn, Implacable Earth', Platinum Emperion]}
expect: {can_activate: {s: true, e: true}, tap: {s: [CC]}}
---
title: Null Rod stops a granted ability only on an artifact
rules: ["602.5"]
players:
  you: {battlefield: [{card: Ornithopter, id: o}, {card: Paradise Mantle, id: m, attached_to: o}]}
  ann:
    battlefield:
      - Null Rod
      - {card: Grizzly Bears, id: b}
      - {card: Paradise Mantle, attached_to: b}
expect: {can_activate: {o: false, m: false, b: true}}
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
title: A creature that becomes a copy of a Ballista gets no counters, and dies
rules: ["704.5f"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: b}
      - {card: Walking Ballista, id: w, counters: {+1/+1: 1}}
  ann: {}
steps:
  - {become_copy: b, of: w}
expect: {can_activate: {b: false}}
---
title: A trigger whose source has left still deals X damage
rules: ["107.3m"]
players:
  you: {}
  ann: {battlefield: [{card: Llanowar Elves, id: e}]}
steps:
  - {cast: Zoanthrope, id: a, x: 2, trigger_targets: [e]}
  - {resolve: top}
  - {leave: a}
  - {resolve: all}
expect: {can_activate: {e: false}}
---
title: X counts toward the mana value of a spell that is targeted
rules: ["202.3e"]
players:
  you: {}
  ann: {}
steps:
  - {cast: Walking Ballista, id: a, x: 1}
  - {cast: Spell Snare, by: ann, targets: [a]}
  - {cast: Mental Misstep, by: ann, targets: [a], legal: false}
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
---
title: Meddling Mage and Rule of Law forbid spells
rules: ["601.3"]
players:
  you: {battlefield: [{card: Meddling Mage, id: m}, Rule of Law]}
  ann: {}
steps:
  - {blink: m, chosen: {name: Shock}}
  - {cast: Shock, targets: [ann], legal: false}
  - {cast: Opt}
  - {cast: Opt, legal: false}
  - {cast: Opt, by: ann}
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
---
title: Amulet of Vigor triggers only for what enters tapped
rules: ["603.6a"]
players:
  you: {battlefield: [Amulet of Vigor]}
  ann: {}
steps:
  - {enter: Jungle Hollow, id: j}
  - {enter: Forest, id: f}
  - {resolve: all}
expect: {tapped: {j: false}}
---
title: Spark Double's counter is the only one on its copy of a Ballista
rules: ["107.3j", "707.9"]
players:
  you: {battlefield: [{card: Walking Ballista, id: ballista, counters: {+1/+1: 4}}]}
  ann: {}
steps:
  - {cast: Spark Double, id: double, copy_of: ballista}
  - {resolve: top}
expect: {counters: {double: {+1/+1: 1}}, x: {double: 0}}
