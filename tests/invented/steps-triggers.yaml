# Triggers that steps set off. Answers are model-labelled, from the Comprehensive Rules.
title: Dying is leaving for a graveyard, and a discarded card does neither
rules: ["700.4", "603.6c"]
players:
  you:
    battlefield:
      - {card: Departure Tally, id: left}
      - {card: Death Tally, id: died}
      - {card: Bloodbriar, id: briar}
      - {card: Patrol Hound, id: hound}
      - {card: Grizzly Bears, id: first}
      - {card: Grizzly Bears, id: second}
    hand: [Llanowar Elves]
  ann: {}
steps:
  - {activate: hound, expect: {counters: {briar: {}}}}
  - {cast: Unmake, targets: [first]}
  - {cast: Shock, targets: [second]}
  - {resolve: all}
expect: {counters: {left: {charge: 2}, died: {charge: 1}}}
---
title: A card that is discarded neither dies nor leaves the battlefield
rules: ["700.4", "603.6c"]
players:
  you: {battlefield: [{card: Patrol Hound, id: hound}], hand: [Ash Keeper]}
  ann: {}
steps: [{activate: hound}, {resolve: top}, {resolve: top, legal: false}]
---
title: Only a creature that was untapped becomes tapped
rules: ["603.2e", "701.26a"]
players:
  you:
    battlefield:
      - {card: Turning Tally, id: tally}
      - {card: Waking Tally, id: other}
      - {card: Grizzly Bears, id: first}
      - {card: Grizzly Bears, id: second, tapped: true}
      - {card: Forest, id: forest}
  ann: {}
steps: [{activate: forest}, {cast: Frost Breath, targets: [first, second]}, {resolve: all}]
expect: {counters: {tally: {charge: 1}, other: {}}}
---
title: A trigger for an opponent's targeting heeds who controls the spell, its copy or a trigger
rules: ["603.2e", "707.10", "115.7d"]
players:
  you: {battlefield: [{card: Aim Tally, id: tally}, {card: Grizzly Bears, id: bears}, {card: Llanowar Elves, id: elves}]}
  ann: {}
steps:
  - {cast: Battlegrowth, id: growth, targets: [bears]}
  - {copy_spell: growth}
  - {cast: Redirect, by: ann, targets: [growth]}
  - {resolve: top, new_targets: [elves]}
  - {cast: Battlegrowth, by: ann, targets: [bears]}
  - {resolve: all}
  - {enter: Man-o'-War, trigger_targets: [bears]}
expect: {counters: {tally: {charge: 1}}}
---
title: A spell or a copy that follows a trigger makes its target a target once
rules: ["601.2c", "707.10c"]
players:
  you: {battlefield: [{card: Aim Tally, id: tally}, {card: Grizzly Bears, id: bears}]}
  ann: {battlefield: [Soul Warden]}
steps:
  - {enter: Llanowar Elves}
  - {cast: Battlegrowth, id: growth, by: ann, targets: [bears]}
  - {enter: Gray Ogre, id: ogre}
  - {copy_spell: growth, new_targets: [ogre]}
  - {resolve: all}
expect: {counters: {tally: {charge: 2}}}
---
title: Your spell is not an opponent's, whatever that opponent's abilities could target
rules: ["601.2c"]
players: {you: {battlefield: [{card: Aim Tally, id: tally}]}, ann: {battlefield: [Festering Goblin]}}
steps: [{cast: Battlegrowth}, {resolve: all}, {cast: Shock}]
expect: {counters: {tally: {}}}
---
title: The stated targets are not those of a bystander's trigger
rules: ["603.3d"]
players: {you: {battlefield: [{card: Landfall Idol, id: idol}]}, ann: {}}
steps: [{enter: Piranha Marsh, id: marsh, trigger_targets: [ann]}]
expect: {targets: {marsh.trigger: [ann], idol.trigger: [marsh]}}
---
title: It does not matter whether a stated target is legal if nothing triggers
rules: ["603.3d"]
players: {you: {battlefield: [Torpor Orb, {card: Grizzly Bears, id: bears}]}, ann: {}}
steps:
  - {cast: Odd Exit, targets: [bears]}
  - {resolve: top}
  - {enter: Man-o'-War, trigger_targets: [bears]}
  - {resolve: top, legal: false}
---
title: A "when you cast" trigger has the spell's X, and the spell's other triggers wait
rules: ["107.3e", "113.6"]
players: {you: {battlefield: [{card: Sol Ring, id: ring}, {card: Forest, id: forest}]}, ann: {}}
steps: [{cast: Loud Herald, x: 3}, {resolve: all}]
expect: {counters: {ring: {charge: 3}}, tapped: {forest: false}}
---
title: An ability that triggers on its own casting sees no land that entered before it was cast
rules: ["113.6"]
players: {you: {}, ann: {}}
steps:
  - {enter: Forest}
  - {cast: Dual Herald, id: herald}
  - {resolve: top}
  - {resolve: top, expect: {tapped: {herald: false}}}
---
title: The stated targets are those of the enters trigger, and only that has X
rules: ["603.3d", "107.3m"]
players:
  you: {battlefield: [{card: Sol Ring, id: ring}, {card: Mind Stone, id: stone}, {card: Forest, id: forest}]}
  ann: {}
steps:
  - {enter: Two-Way Scout, trigger_targets: [stone]}
  - {resolve: all}
expect: {tapped: {forest: true, stone: false}}
---
title: An effect that a trigger started does not trigger in its turn
rules: ["611.2a", "603.2"]
players: {you: {battlefield: [Landfall Idol]}, ann: {}}
steps:
  - {enter: Forest, id: forest}
  - {resolve: top, expect: {could_produce: {forest: [B]}}}
  - {enter: Island}
  - {resolve: top}
  - {resolve: top, legal: false}
---
title: A trigger's "if" decides whether it goes off, in the upkeep as well
rules: ["603.4"]
players:
  you: {battlefield: [{card: Forest Tally, id: with}, Forest]}
  ann: {battlefield: [{card: Forest Tally, id: without}, {card: Dawn Tally, id: dawn}]}
steps:
  - {enter: Grizzly Bears}
  - {resolve: top}
  - {resolve: top, legal: false}
  - {begin_turn: ann}
expect: {counters: {with: {charge: 1}, without: {}, dawn: {}}}
---
title: A trigger that needs its source untapped does not go off while it is tapped
rules: ["603.4"]
players: {you: {battlefield: [{card: Idle Tally, id: tally, tapped: true}]}, ann: {}}
steps: [{cast: Chaplain's Blessing}, {resolve: top}]
expect: {counters: {tally: {}}}
---
title: A Saga that enters reaches its first chapter and no other
rules: ["714.2b", "714.3a"]
players:
  you: {battlefield: [{card: Forest, id: forest}, {card: Grizzly Bears, id: bears, tapped: true}]}
  ann: {}
steps:
  - {enter: Short Tale, id: tale}
  - {cast: Battlegrowth, targets: [bears]}
  - {resolve: all}
  - {begin_turn: ann}
expect: {counters: {tale: {lore: 1}}, tapped: {forest: true, bears: true}}
---
title: Playing a creature taps, draws, damages, counts and takes nothing
rules: ["603.2"]
players:
  you:
    battlefield:
      - {card: Tap Tally, id: taps}
      - {card: Control Tally, id: control}
      - {card: Counter Tally, id: counts}
      - {card: Grave Tally, id: graves}
      - {card: Mana Tally, id: mana}
      - {card: Ajani's Pridemate, id: cat}
      - {card: Lorescale Coatl, id: snake}
      - {card: "Kazarov, Sengir Pureblood", id: vampire}
      - {card: Blood Hustler, id: hustler}
      - {card: Chance-Met Elves, id: elves}
      - {card: Ball Lightning, id: ball}
  ann: {}
steps: [{cast: Grizzly Bears}, {resolve: top}]
expect:
  counters: {taps: {}, control: {}, counts: {}, graves: {}, mana: {}, cat: {}, snake: {}, vampire: {}, hustler: {}, elves: {}, ball: {}}
---
title: An ability that draws a card discards none, and is no mana ability
rules: ["121.1", "605.1a"]
players:
  you: {battlefield: [{card: Grave Tally, id: graves}, {card: Spring Tally, id: mana}, {card: Jayemdae Tome, id: tome}]}
  ann: {}
steps: [{activate: tome}, {resolve: top}]
expect: {counters: {graves: {}, mana: {}}}
---
title: Putting a counter on is not removing one, and the reverse
rules: ["122.6"]
players:
  you: {battlefield: [{card: Spending Tally, id: spent}, {card: Grizzly Bears, id: bears}]}
  ann: {battlefield: [{card: Spike Feeder, id: feeder, counters: {+1/+1: 2}}]}
steps:
  - {cast: Battlegrowth, targets: [bears]}
  - {resolve: top, expect: {counters: {spent: {}}}}
  - {enter: Wickersmith's Tools, id: tools}
  - {activate: feeder, ability: 2, expect: {counters: {tools: {}}}}
---
title: A token is not the permanent itself entering
rules: ["603.6a"]
players: {you: {battlefield: [{card: Come-and-Go Tally, id: tally}]}, ann: {}}
steps: [{cast: Raise the Alarm}, {resolve: top}]
expect: {counters: {tally: {}}}
---
title: A trigger that works in a graveyard goes off there
rules: ["113.6m"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears, tapped: true}], graveyard: [Grave Watcher]}
  ann: {}
steps: [{enter: Forest}, {resolve: top}]
expect: {tapped: {bears: false}}
---
title: A permanent's "when you cast" ability has nothing to do with the next spell
rules: ["603.2", "107.3e"]
players: {you: {battlefield: [{card: Sol Ring, id: ring}]}, ann: {}}
steps: [{enter: Twice Herald}, {cast: Blaze, x: 2, targets: [ann]}, {resolve: all}]
expect: {counters: {ring: {charge: 1}}}
---
title: Casting a door of a Room unlocks it, and putting the Room onto the battlefield does not
rules: ["709.5d", "709.5h"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}]}
steps:
  - {enter: Quiet Parlor}
  - {resolve: all, expect: {tapped: {bears: false}}}
  - {cast: Quiet Parlor}
  - {resolve: all}
expect: {tapped: {bears: true}}
---
title: A trigger whose "if" is false stays off, where nothing could have made it true
rules: ["603.4"]
players:
  you:
    battlefield: [{card: Empty Tally, id: empty}, {card: Might Tally, id: might}, Grizzly Bears]
  ann: {}
steps:
  - {cast: Dark Ritual}
  - {resolve: all}
  - {begin_turn: ann}
expect: {counters: {empty: {}, might: {}}}
---
title: The additional cost of a card that is not being cast unsettles no trigger
rules: ["603.4"]
players:
  you:
    battlefield: [{card: Managorger Hydra, id: hydra}, {card: Empty Tally, id: empty}]
    hand: [Forest, Village Rites]
  ann: {}
steps:
  - {cast: Goblin Piker}
  - {resolve: all}
expect: {counters: {hydra: {+1/+1: 1}, empty: {}}}
---
title: A trigger with no "if" goes off for a spell with an additional cost
rules: ["601.2i"]
players:
  you:
    battlefield: [{card: Managorger Hydra, id: hydra}]
    hand: [Forest]
  ann: {}
steps:
  - {cast: Tormenting Voice}
  - {resolve: top}
expect: {counters: {hydra: {+1/+1: 1}}}
---
title: An end-step trigger waits for the turn to end
rules: ["513.1"]
players:
  you:
    battlefield: [{card: Might Tally, id: might}, Serra Angel]
  ann: {}
steps:
  - {enter: Forest}
expect: {counters: {might: {}}}
