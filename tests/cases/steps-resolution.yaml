# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
# Griselbrand's ability shows whether a player has 7 life, and Patrol Hound's a card in hand.
title: A spell whose only target has left does nothing at all, and goes to the graveyard
rules: ["608.2b"]
players:
  you: {life: 6, battlefield: [{card: Griselbrand, id: demon}, {card: Deathrite Shaman, id: shaman}]}
  ann: {battlefield: [{card: Grizzly Bears, id: bears}]}
steps:
  - {cast: Lightning Helix, targets: [bears]}
  - {blink: bears}
  - {resolve: top, expect: {can_activate: {demon: false, shaman.2: true}}}
  - {cast: Lightning Helix, targets: [ann]}
  - {resolve: top, expect: {can_activate: {demon: true}}}
---
title: A target that has become illegal is left alone, and the other one is not
rules: ["608.2b"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Gladecover Scout, id: scout}, {card: Llanowar Elves, id: elves}]}
  ann: {}
steps:
  - {cast: Battlegrowth, targets: [bears]}
  - {cast: Common Bond, targets: [scout, bears]}
  - {cast: Common Bond, targets: [bears, scout]}
  - {gain_control: scout, by: ann}
  - {resolve: all}
expect: {counters: {bears: {+1/+1: 3}, scout: {}, elves: {}}}
---
title: Only the top of the stack resolves, with its own targets
rules: ["608.1"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Llanowar Elves, id: elves}, Myr Retriever]}
  ann: {}
steps:
  - {cast: Shock, id: shock, targets: [elves]}
  - {cast: Lightning Bolt}
  - {cast: Grizzly Bears, id: second}
  - {cast: Battlegrowth, targets: [bears]}
  - {resolve: top}
expect: {counters: {bears: {+1/+1: 1}, elves: {}}, targets: {shock: [elves], second: []}}
---
title: A trigger goes above a spell that was waiting, whether or not that spell still has a target
rules: ["603.3", "608.1"]
players:
  you: {battlefield: [Soul Warden, {card: Grizzly Bears, id: bears}]}
  ann: {}
steps:
  - {cast: Battlegrowth, id: growth, targets: [bears]}
  - {enter: Llanowar Elves}
  - {resolve: top, expect: {counters: {bears: {}}}}
  - {blink: bears}
  - {resolve: top, expect: {targets: {growth: [bears]}}}
  - {resolve: top, expect: {counters: {bears: {}}}}
---
title: An Aura whose target has left never enters
rules: ["608.3b", "608.3c"]
players:
  you: {battlefield: [{card: Forest, id: first}, {card: Forest, id: second}]}
  ann: {}
steps:
  - {cast: Spreading Seas, id: lost, targets: [first]}
  - {blink: first}
  - {resolve: top}
  - {resolve: top, legal: false}
  - {cast: Sea's Claim, targets: [second]}
  - {resolve: top}
expect: {could_produce: {first: [G], second: [U]}}
---
title: Each activation has its own X
rules: ["107.3a", "602.2b"]
players: {you: {battlefield: [{card: Helix Pinnacle, id: tower}]}, ann: {}}
steps:
  - {activate: tower, x: 2}
  - {activate: tower, x: 5}
  - {resolve: top, expect: {counters: {tower: {tower: 5}}}}
  - {resolve: top, expect: {counters: {tower: {tower: 7}}}}
---
title: An "if" governs its own sentence alone
rules: ["608.2c"]
players:
  you: {battlefield: [2 Sol Ring, {card: Grizzly Bears, id: bears}]}
  ann: {battlefield: [3 Sol Ring]}
steps:
  - {cast: Dispatch, by: you, targets: [bears]}
  - {resolve: top, expect: {tapped: {bears: true}}}
  - {cast: Dispatch, by: ann, targets: [bears]}
  - {resolve: top}
  - {leave: bears, legal: false}
---
title: A trigger whose "if" has stopped being true does nothing
rules: ["603.4", "608.2a"]
players:
  you: {battlefield: [{card: Merfolk of the Pearl Trident, id: merfolk}]}
  ann: {battlefield: [{card: Sol Ring, id: ring}]}
steps:
  - {enter: Sedraxis Alchemist, id: it, trigger_targets: [ring]}
  - {leave: it}
  - {leave: merfolk}
  - {resolve: top, expect: {can_activate: {ring: true}}}
  - {resolve: top, legal: false}
---
title: A trigger that has lost both its "if" and its target leaves the stack once
rules: ["608.2a", "608.2b"]
players: {you: {battlefield: [{card: Merfolk of the Pearl Trident, id: merfolk}]}, ann: {}}
steps:
  - {enter: Sedraxis Alchemist, trigger_targets: [merfolk]}
  - {leave: merfolk}
  - {resolve: top}
  - {resolve: top, legal: false}
---
title: A trigger whose "if" still holds resolves, though its source has left
rules: ["603.4"]
players:
  you: {battlefield: [Merfolk of the Pearl Trident]}
  ann: {battlefield: [{card: Sol Ring, id: ring}]}
steps: [{enter: Sedraxis Alchemist, id: it, trigger_targets: [ring]}, {leave: it}, {resolve: top}]
expect: {can_activate: {ring: false}}
---
title: An effect on each creature of yours reaches no other permanent
rules: ["608.2c", "701.26b"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: mine, tapped: true}, {card: Forest, id: land, tapped: true}]}
  ann: {battlefield: [{card: Llanowar Elves, id: hers, tapped: true}]}
steps: [{cast: Vitalize}, {resolve: top}]
expect: {tapped: {mine: false, land: true, hers: true}}
---
title: A trigger does nothing to its source once that is a new object
rules: ["400.7"]
players: {you: {battlefield: [Orb of Dreams, {card: Midnight Guard, id: guard}]}, ann: {}}
steps: [{enter: Grizzly Bears}, {blink: guard}, {resolve: all}]
expect: {tapped: {guard: true}}
---
title: An Equipment stays where it is if the creature that called it over has left
rules: ["400.7", "701.3b"]
players:
  you: {battlefield: [{card: Viridian Joiner, id: joiner}, {card: Ronin Warclub, attached_to: joiner}]}
  ann: {}
steps: [{enter: Grizzly Bears, id: bears}, {leave: bears}, {resolve: top}]
expect: {tap: {joiner: [GGG]}}
---
title: Each trigger remembers the creature that set it off
rules: ["603.2", "608.2c"]
players: {you: {battlefield: [{card: Good-Fortune Unicorn, id: unicorn}]}, ann: {}}
steps:
  - {enter: Grizzly Bears, id: first}
  - {enter: Grizzly Bears, id: second}
  - {resolve: top, expect: {counters: {first: {}, second: {+1/+1: 1}, unicorn: {}}}}
---
title: Manabarbs hurts the player who tapped the land
rules: ["106.12a", "120.3a"]
players:
  you: {life: 7, battlefield: [Manabarbs, {card: Griselbrand, id: mine}]}
  ann: {life: 7, battlefield: [{card: Forest, id: forest}, {card: Griselbrand, id: hers}]}
steps: [{activate: forest}, {resolve: top}]
expect: {can_activate: {mine: true, hers: false}}
---
title: War's Toll taps all the lands of that player, and nothing else
rules: ["106.12a"]
players:
  you: {battlefield: [War's Toll, {card: Forest, id: mine}]}
  ann:
    battlefield: [{card: Forest, id: forest}, {card: Island, id: island}, {card: Sol Ring, id: ring}]
    graveyard: [Swamp]
steps: [{activate: forest}, {resolve: top}]
expect: {tapped: {island: true, ring: false, mine: false}}
---
title: Mana Web taps the lands that share a type of mana with the tapped one
rules: ["106.7"]
players:
  you: {battlefield: [Mana Web, {card: Forest, id: mine}]}
  ann:
    battlefield: [{card: Forest, id: forest}, {card: Taiga, id: taiga}, {card: Island, id: island}, {card: Llanowar Elves, id: elves}, {card: Swamp, id: swamp}, {card: Scrubland, id: scrub}]
steps: [{activate: swamp}, {activate: forest}, {resolve: top}]
expect: {tapped: {taiga: true, island: false, scrub: false, elves: false, mine: false}}
---
title: X sets the damage, the life and the boost
rules: ["107.3a", "120.3e", "119.3"]
players:
  you: {life: 5, battlefield: [{card: Griselbrand, id: demon}, {card: Viridian Joiner, id: joiner}]}
  ann: {battlefield: [{card: Prodigal Sorcerer, id: sorcerer}]}
steps:
  - {cast: Death Grasp, x: 2, targets: [sorcerer]}
  - {cast: Untamed Might, x: 3, targets: [joiner]}
  - {resolve: all}
expect: {can_activate: {demon: true, sorcerer: false}, tap: {joiner: [GGGG]}}
---
title: A creature that is frozen misses one untap step
rules: ["502.3"]
players:
  you: {}
  ann: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Llanowar Elves, id: elves, tapped: true}]}
steps:
  - {cast: Frost Breath, targets: [bears]}
  - {resolve: top}
  - {begin_turn: ann, expect: {tapped: {bears: true, elves: false}}}
---
title: A player cannot sacrifice a permanent that another player has taken
rules: ["701.21a"]
players:
  you: {battlefield: [{card: Phantasmal Bear, id: kept}, {card: Phantasmal Bear, id: taken}]}
  ann: {}
steps:
  - {cast: Common Bond, targets: [kept, taken]}
  - {gain_control: taken, by: ann}
  - {resolve: all, expect: {counters: {taken: {+1/+1: 1}}}}
  - {leave: kept, legal: false}
---
title: A spell that is returned goes to its owner's hand without resolving
rules: ["400.7", "608.2c"]
players:
  you: {battlefield: [{card: Patrol Hound, id: hound}]}
  ann: {}
steps:
  - {cast: Dark Ritual, id: ritual}
  - {cast: Unsubstantiate, by: ann, targets: [ritual]}
  - {resolve: all}
expect: {mana_pool: {you: none}, can_activate: {hound: true}}
---
title: A spell that is exiled reaches neither a hand nor a graveyard
rules: ["701.13a"]
players:
  you: {battlefield: [{card: Patrol Hound, id: hound}, {card: Deathrite Shaman, id: shaman}]}
  ann: {}
steps:
  - {cast: Dark Ritual, id: ritual}
  - {enter: Spell Queller, by: ann}
  - {resolve: all}
expect: {mana_pool: {you: none}, can_activate: {hound: false, shaman.2: false}}
---
title: A creature that is returned is in its owner's hand, and one that is exiled is not
rules: ["400.3", "701.13a"]
players:
  you: {battlefield: [{card: Patrol Hound, id: hound}, {card: Grizzly Bears, id: first}, {card: Grizzly Bears, id: second}]}
  ann: {}
steps:
  - {cast: Unsummon, by: ann, targets: [first]}
  - {cast: Unmake, by: ann, targets: [second]}
  - {resolve: top, expect: {can_activate: {hound: false}}}
  - {resolve: top, expect: {can_activate: {hound: true}}}
---
title: A countered spell does nothing, even above one that cannot be countered
rules: ["701.6a"]
players: {you: {}, ann: {}}
steps:
  - {cast: Carnage Tyrant, id: tyrant}
  - {cast: Dark Ritual, id: ritual}
  - {cast: Counterspell, by: ann, targets: [ritual]}
  - {resolve: all}
expect: {mana_pool: {you: none}, tapped: {tyrant: false}}
---
title: A ritual's mana is its controller's, and is not tapped for
rules: ["106.4", "106.12"]
players:
  you: {}
  ann: {battlefield: [Mana Reflection, Contamination], graveyard: [False Dawn]}
steps: [{cast: Dark Ritual, by: ann}, {resolve: top}]
expect: {mana_pool: {you: none, ann: BBB}}
---
title: False Dawn has no bearing on a spell that adds no mana
rules: ["614.1a"]
players: {you: {effects: [False Dawn]}, ann: {}}
steps: [{cast: Shock, targets: [ann]}, {resolve: top}]
expect: {mana_pool: {you: none}}
---
title: An ability starts its lasting effect on its target, and on nothing else
rules: ["611.2a", "305.7"]
players:
  you: {battlefield: [{card: Tidal Warrior, id: warrior}, {card: Forest, id: first}, {card: Forest, id: second}]}
  ann: {}
steps: [{activate: warrior, targets: [first]}, {resolve: top}]
expect: {could_produce: {first: [U], second: [G]}}
---
title: Equipping the same creature again gives no new timestamp, and equipping another does
rules: ["701.3b", "701.3c", "613.7e"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: first}
      - {card: Grizzly Bears, id: second}
      - {card: Paradise Mantle, id: mantle, attached_to: first}
      - Humility
  ann: {}
steps:
  - {activate: mantle, targets: [first]}
  - {resolve: top, expect: {can_activate: {first: false}}}
  - {activate: mantle, targets: [second]}
  - {resolve: top, expect: {can_activate: {first: false, second: true}}}
---
title: An equip ability whose Equipment has left attaches nothing
rules: ["400.7", "702.6a"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Paradise Mantle, id: mantle}]}
  ann: {}
steps: [{activate: mantle, targets: [bears]}, {blink: mantle}, {resolve: top}]
expect: {can_activate: {bears: false}}
---
title: A spell with X targets resolves on all of them
rules: ["107.3a", "608.2b"]
players: {you: {battlefield: [{card: Sol Ring, id: ring}, {card: Grizzly Bears, id: bears}]}, ann: {}}
steps: [{cast: Gridlock, x: 2, targets: [ring, bears]}, {resolve: top}]
expect: {tapped: {ring: true, bears: true}}
---
title: A spell that may have been countered does not hold up those above or below it
rules: ["608.1", "701.6a"]
players: {you: {battlefield: [Soul Warden, {card: Grizzly Bears, id: bears}]}, ann: {}}
steps:
  - {cast: Battlegrowth, targets: [bears]}
  - {cast: Dark Ritual, id: ritual}
  - {cast: Mana Leak, by: ann, targets: [ritual]}
  - {resolve: top}
  - {enter: Llanowar Elves}
  - {resolve: top, expect: {counters: {bears: {}}}}
  - {resolve: all}
expect: {counters: {bears: {+1/+1: 1}}}
---
title: A permanent can return itself to its owner's hand
rules: ["400.3"]
players: {you: {battlefield: [{card: Blinking Spirit, id: spirit}, {card: Patrol Hound, id: hound}]}, ann: {}}
steps: [{activate: spirit}, {resolve: top}]
expect: {can_activate: {spirit: false, hound: true}}
---
title: False Dawn replaces nothing before it has resolved
rules: ["611.2a"]
players: {you: {}, ann: {}}
steps: [{cast: False Dawn}, {cast: Dark Ritual}, {resolve: top}]
expect: {mana_pool: {you: BBB}}
---
title: A mana ability that also deals damage adds just its mana
rules: ["605.3b"]
players: {you: {life: 8, battlefield: [{card: Ancient Tomb, id: tomb}, {card: Griselbrand, id: demon}]}, ann: {}}
steps: [{activate: tomb}]
expect: {mana_pool: {you: CC}, can_activate: {demon: false}}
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
