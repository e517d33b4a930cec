# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: Cast and copy triggers heed who did it, and with what kind of spell
rules: ["603.2", "707.10"]
players:
  you: {battlefield: [{card: Dragonsguard Elite, id: mine}]}
  ann: {battlefield: [{card: Dragonsguard Elite, id: hers}]}
steps:
  - {cast: Grizzly Bears, id: bears}
  - {copy_spell: bears}
  - {cast: Dark Ritual, id: ritual}
  - {copy_spell: ritual}
  - {resolve: all}
expect: {counters: {mine: {+1/+1: 2}, hers: {}}}
---
title: A spell sets off a cast trigger once, though another trigger was waiting
rules: ["601.2i", "603.3"]
players: {you: {battlefield: [{card: Managorger Hydra, id: hydra}, Soul Warden]}, ann: {}}
steps:
  - {enter: Grizzly Bears}
  - {cast: World Breaker, id: breaker}
  - {resolve: all}
expect: {counters: {hydra: {+1/+1: 1}}}
---
title: A permanent's trigger does not work from a graveyard, or from the stack
rules: ["113.6"]
players: {you: {graveyard: [Managorger Hydra, World Breaker]}, ann: {}}
steps:
  - {cast: Managorger Hydra, id: hydra}
  - {resolve: top, expect: {counters: {hydra: {}}}}
  - {resolve: top, legal: false}
---
title: A trigger that returns its card works in the graveyard, and not on the battlefield
rules: ["113.6m"]
players:
  you: {battlefield: [Ovalchase Daredevil]}
  ann: {graveyard: [Ovalchase Daredevil]}
steps:
  - {enter: Sol Ring, by: you}
  - {resolve: top, legal: false}
  - {enter: Sol Ring, by: ann}
  - {resolve: top}
---
title: A creature without its abilities has no triggers
rules: ["603.2", "613.1f"]
players: {you: {battlefield: [Humility, {card: Managorger Hydra, id: hydra}, {card: Ajani's Pridemate, id: cat}, {card: Covetous Dragon, id: dragon}]}, ann: {}}
steps: [{cast: Chaplain's Blessing}, {resolve: all}]
expect: {counters: {hydra: {}, cat: {}, dragon: {}}}
---
title: A permanent that is there already does not enter again
rules: ["603.6a"]
players: {you: {battlefield: [{card: Champion of the Parish, id: champion}, Soul Warden, {card: Elite Vanguard, id: old}]}, ann: {}}
steps: [{enter: Grizzly Bears}, {resolve: all}]
expect: {counters: {champion: {}}}
---
title: An enters trigger waits until the permanent has its counters
rules: ["603.6a", "614.1c"]
players: {you: {battlefield: [{card: Good-Fortune Unicorn, id: unicorn}]}, ann: {}}
steps: [{enter: Llanowar Elves, id: elves}, {resolve: all}, {enter: Clone, id: clone, copy_of: Spike Feeder}, {resolve: all}]
expect: {counters: {elves: {+1/+1: 1}, clone: {+1/+1: 3}}}
---
title: Torpor Orb silences only what creatures set off
rules: ["603.2"]
players:
  you: {battlefield: [Torpor Orb, {card: Grizzly Bears, id: bears}]}
  ann: {battlefield: [{card: Blastoderm, id: beast}]}
steps:
  - {enter: Flametongue Kavu, trigger_targets: [beast]}
  - {resolve: top, legal: false}
  - {enter: Ichor Wellspring, id: spring}
expect: {targets: {spring.trigger: []}}
---
title: A trigger with no legal target is removed, and one with a single legal target takes it
rules: ["603.3d"]
players: {you: {}, ann: {}}
steps:
  - {enter: Manic Vandal}
  - {resolve: top, legal: false}
  - {enter: Sol Ring, id: ring}
  - {enter: Manic Vandal, id: vandal, expect: {targets: {vandal.trigger: [ring]}}}
  - {resolve: top}
  - {resolve: top, legal: false}
---
title: A trigger for a card in a graveyard needs one there
rules: ["603.3d"]
players: {you: {}, ann: {graveyard: [Grizzly Bears]}}
steps:
  - {enter: Gravedigger, by: you}
  - {resolve: top, legal: false}
  - {enter: Gravedigger, by: ann, id: digger, expect: {x: {digger.trigger: 0}}}
---
title: An enters trigger's "if" is checked as it enters
rules: ["603.4"]
players: {you: {}, ann: {battlefield: [Merfolk of the Pearl Trident]}}
steps: [{enter: Sedraxis Alchemist}, {resolve: top, legal: false}]
---
title: A copy of a spell targets anew, whether it keeps its target or not
rules: ["707.10c", "603.2e"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}]}
  ann: {}
steps:
  - {enter: Angelic Protector, id: angel}
  - {cast: Battlegrowth, id: growth, targets: [angel]}
  - {resolve: top}
  - {copy_spell: growth, new_targets: [bears]}
  - {resolve: top, expect: {counters: {bears: {+1/+1: 1}}}}
  - {copy_spell: growth, expect: {targets: {angel.trigger: []}}}
  - {resolve: top}
  - {copy_spell: growth, new_targets: [angel], expect: {targets: {angel.trigger: []}}}
---
title: A spell that is turned onto a creature makes it a target
rules: ["115.7d", "603.2e"]
players:
  you: {battlefield: [{card: Phantasmal Bear, id: phantom}, {card: Grizzly Bears, id: bears}]}
  ann: {}
steps:
  - {cast: Battlegrowth, id: growth, targets: [bears]}
  - {cast: Redirect, by: ann, targets: [growth]}
  - {resolve: top, new_targets: [phantom]}
expect: {targets: {phantom.trigger: []}}
---
title: A sole legal target becomes a target too
rules: ["601.2c"]
players: {you: {battlefield: [{card: Phantasmal Bear, id: phantom}]}, ann: {}}
steps: [{cast: Battlegrowth}]
expect: {targets: {phantom.trigger: []}}
---
title: Untapping a creature that is untapped sets nothing off, and nor does a stun counter's removal
rules: ["603.2e", "122.1d"]
players:
  you:
    battlefield:
      - {card: Pheres-Band Tromper, id: woken, tapped: true}
      - {card: Pheres-Band Tromper, id: awake}
      - {card: Pheres-Band Tromper, id: stunned, tapped: true, counters: {stun: 1}}
  ann: {}
steps: [{cast: Vitalize}, {resolve: all}]
expect: {counters: {woken: {+1/+1: 1}, awake: {}, stunned: {}}}
---
title: A state trigger stays quiet while its state does not hold
rules: ["603.8"]
players: {you: {battlefield: [{card: Covetous Dragon, id: dragon}, Sol Ring]}, ann: {}}
steps: [{enter: Forest}]
expect: {tapped: {dragon: false}}
---
title: Upkeep and end step triggers belong to the turns that they name
rules: ["603.2b"]
players:
  you: {battlefield: [{card: Aether Vial, id: vial}]}
  ann: {battlefield: [{card: Warden of the Grove, id: warden}]}
steps: [{begin_turn: ann}]
expect: {counters: {vial: {}, warden: {}}}
---
title: Hall of Gemstone's upkeep leaves other mana alone
rules: ["603.2b", "106.12b"]
players: {you: {battlefield: [{card: Hall of Gemstone, chosen: {color: G}}, {card: Sol Ring, id: ring}]}, ann: {}}
steps: [{begin_turn: ann}]
expect: {could_produce: {ring: [C]}}
---
title: A triggered mana ability resolves at once
rules: ["605.4a"]
players:
  you: {battlefield: [{card: Forest, id: forest}, {card: Wild Growth, attached_to: forest}]}
  ann: {}
steps: [{activate: forest}, {resolve: top, legal: false}]
expect: {mana_pool: {you: GG}}
---
title: Ravenous reads the X of its own spell, and not that of a spell below
rules: ["702.156a", "107.3m"]
players: {you: {}, ann: {}}
steps:
  - {cast: Shock, id: shock, targets: [ann]}
  - {cast: Tyrant Guard, x: 5}
  - {resolve: top}
  - {resolve: top}
expect: {targets: {shock: [ann]}}
---
title: An "if" in a later sentence does not stop the ability from triggering
rules: ["603.4"]
players: {you: {life: 4, battlefield: [{card: Griselbrand, id: demon}]}, ann: {}}
steps:
  - {enter: Oil-Gorger Troll}
  - {resolve: top, expect: {can_activate: {demon: true}}}
  - {cast: Raise the Alarm}
  - {resolve: top}
  - {enter: Oil-Gorger Troll, id: troll}
expect: {x: {troll.trigger: 0}}
---
title: A cast trigger sees the color that an effect gives to the spell
rules: ["603.2", "613.1e"]
players:
  you: {battlefield: [{card: Dragon's Claw, id: claw}, {card: Painter's Servant, chosen: {color: R}}]}
  ann: {}
steps: [{cast: Opt}]
expect: {targets: {claw.trigger: []}}
---
title: An ability that does not trigger targets nothing
rules: ["603.3d"]
players: {you: {battlefield: [Torpor Orb, Festering Goblin, {card: Phantasmal Bear, id: phantom}]}, ann: {}}
steps: [{enter: Man-o'-War, trigger_targets: [phantom]}]
expect: {tapped: {phantom: false}}
---
title: A dies trigger cannot target the creature that died
rules: ["603.3d", "400.7"]
players: {you: {battlefield: [{card: Festering Goblin, id: goblin}]}, ann: {}}
steps: [{cast: Shock, targets: [goblin]}, {resolve: top}, {resolve: top, legal: false}]
---
title: Urza's Saga makes mana once its first chapter has resolved
rules: ["714.2b", "714.3a"]
players: {you: {}, ann: {}}
steps: [{enter: Urza's Saga, id: saga}, {resolve: top}]
expect: {counters: {saga: {lore: 1}}, tap: {saga: [C]}}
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
