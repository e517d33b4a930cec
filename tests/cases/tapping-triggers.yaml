# Abilities that trigger when a permanent is tapped for mana.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Two Auras choose their colors apart
rules: ["605.4a"]
players:
  you:
    battlefield:
      - {card: Wastes, id: wastes}
      - {card: Fertile Ground, attached_to: wastes}
      - {card: Utopia Sprawl, attached_to: forest, chosen: {color: R}}
      - {card: Forest, id: forest}
  ann: {}
expect:
  tap: {wastes: [WC, UC, BC, RC, GC], forest: [RG]}
---
title: Each Flare picks among the types that were made
rules: ["106.12a"]
players:
  you:
    battlefield:
      - {card: Simic Growth Chamber, id: chamber}
      - 3 Mana Flare
  ann: {}
expect:
  tap: {chamber: [UUUUG, UUUGG, UUGGG, UGGGG]}
---
title: A trigger on your own lands ignores an opponent's
rules: ["109.5"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
  ann:
    battlefield:
      - Mirari's Wake
      - "Nissa, Who Shakes the World"
expect:
  tap: {forest: [G]}
---
title: A trigger that names several land types
rules: ["106.12a"]
players:
  you:
    battlefield:
      - {card: Plains, id: plains}
      - {card: Island, id: island}
  ann:
    battlefield:
      - Keeper of Progenitus
expect:
  tap: {plains: [WW], island: [U]}
---
title: The Gauntlet sees the color after replacement
rules: ["106.12a", "106.12b"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Swamp, id: swamp}
      - {card: Gauntlet of Power, chosen: {color: G}}
      - {card: Gauntlet of Power, chosen: {color: B}}
      - Infernal Darkness
  ann: {}
expect:
  tap: {forest: [BB], swamp: [BB]}
---
title: A Gauntlet whose color is left out
rules: ["607.2d"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Karoo, id: karoo}
      - Gauntlet of Power
  ann: {}
expect:
  tap: {forest: depends, karoo: [WC]}
---
title: Caged Sun adds once, however much was made
rules: ["605.1b"]
players:
  you:
    battlefield:
      - {card: Lotus Field, id: field}
      - {card: Caged Sun, chosen: {color: G}}
  ann: {}
expect:
  tap: {field: [WWW, UUU, BBB, RRR, GGGG]}
---
title: Caged Sun does not hear an Aura's mana, or an Elf's
rules: ["605.1b"]
players:
  you:
    battlefield:
      - {card: Island, id: island}
      - {card: Wild Growth, attached_to: island}
      - {card: Llanowar Elves, id: elves}
      - {card: Caged Sun, chosen: {color: G}}
  ann: {}
expect:
  tap: {island: [UG], elves: [G]}
---
title: Caged Sun hears the trigger of a creature that is a land
rules: ["605.1b"]
players:
  you:
    battlefield:
      - {card: Swamp, id: swamp}
      - Crypt Ghast
      - "Ashaya, Soul of the Wild"
      - {card: Caged Sun, chosen: {color: B}}
  ann: {}
expect:
  tap: {swamp: [BBBB]}
---
title: An opponent's Caged Sun hears nothing of yours
rules: ["109.5"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
  ann:
    battlefield:
      - {card: Caged Sun, chosen: {color: G}}
expect:
  tap: {forest: [G]}
---
title: False Dawn whitens your own triggers, but not an opponent's
rules: ["106.12b", "109.5"]
players:
  you:
    battlefield:
      - {card: Wastes, id: wastes}
      - {card: Wild Growth, attached_to: wastes}
    effects: [False Dawn]
  ann:
    battlefield:
      - {card: Overgrowth, attached_to: wastes}
expect:
  tap: {wastes: [WGGC]}
---
title: False Dawn whitens your High Tide
rules: ["603.7d"]
players:
  you:
    battlefield:
      - {card: Island, id: island}
    effects: [False Dawn, High Tide]
  ann: {}
expect:
  tap: {island: [WW]}
---
title: False Dawn leaves an opponent's High Tide blue
rules: ["603.7d"]
players:
  you:
    battlefield:
      - {card: Island, id: island}
    effects: [False Dawn]
  ann:
    effects: [High Tide]
expect:
  tap: {island: [WU]}
---
title: High Tide does nothing from the graveyard
rules: ["603.7b"]
players:
  you:
    battlefield:
      - {card: Island, id: island}
    graveyard: [High Tide]
  ann: {}
expect:
  tap: {island: [U]}
---
title: An odd Chaos Moon adds red
rules: ["603.7b"]
players:
  you:
    battlefield:
      - {card: Mountain, id: mountain}
      - {card: Chaos Moon, chosen: {mode: odd}}
  ann: {}
expect:
  tap: {mountain: [RR]}
---
title: An even Chaos Moon makes it colorless
rules: ["106.12b"]
players:
  you:
    battlefield:
      - {card: Mountain, id: mountain}
      - {card: Chaos Moon, chosen: {mode: even}}
  ann: {}
expect:
  tap: {mountain: [C]}
---
title: A Chaos Moon whose count is left out
rules: ["603.7b"]
players:
  you:
    battlefield:
      - {card: Mountain, id: mountain}
      - {card: Forest, id: forest}
      - Chaos Moon
  ann: {}
expect:
  tap: {mountain: depends, forest: [G]}
---
title: The Gremlin triggers only while it is tapped
rules: ["603.4"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - Barbflare Gremlin
      - {card: Barbflare Gremlin, tapped: true}
  ann: {}
expect:
  tap: {forest: [GG]}
---
title: The Behemoth needs the crown
rules: ["603.2"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - Regal Behemoth
  ann: {}
expect:
  tap: {forest: [G]}
---
title: The monarch's Behemoth adds any color
rules: ["603.2"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - Regal Behemoth
    history: {monarch: 1}
  ann: {}
expect:
  tap: {forest: [WG, UG, BG, RG, GG]}
---
title: The Lens goes by name
rules: ["201.2a"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Snow-Covered Forest, id: snowy}
      - {card: Extraplanar Lens, exiled: [Forest]}
  ann: {}
expect:
  tap: {forest: [GG], snowy: [G]}
---
title: Elvish Guidance counts every player's Elves
rules: ["109.2"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Elvish Guidance, attached_to: forest}
      - Llanowar Elves
  ann:
    battlefield:
      - 2 Llanowar Elves
expect:
  tap: {forest: [GGGG]}
---
title: A snow Island gets Snowfall's larger offer in place of the smaller
rules: ["603.5", "614.15"]
players:
  you:
    battlefield:
      - {card: Snow-Covered Island, id: island}
      - Snowfall
  ann: {}
expect:
  tap: {island: [U, UUU]}
---
title: A creature that has lost its abilities does not trigger
rules: ["613.1f"]
players:
  you:
    battlefield:
      - {card: Swamp, id: swamp}
      - Crypt Ghast
  ann:
    battlefield:
      - Humility
expect:
  tap: {swamp: [B]}
---
title: A phased-out trigger does not fire
rules: ["702.26b"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {card: Mana Flare, phased_out: true}
  ann: {}
expect:
  tap: {forest: [G]}
---
title: A trigger follows the land's new type
rules: ["305.7"]
players:
  you:
    battlefield:
      - {card: Ancient Tomb, id: tomb}
      - Blood Moon
      - Gauntlet of Might
  ann: {}
expect:
  tap: {tomb: [RR]}
---
title: Each effect adds one more time that Kinnan triggers
rules: ["603.2d"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: ring}
      - "Kinnan, Bonder Prodigy"
      - Annie Joins Up
      - "Delney, Streetwise Lookout"
  ann: {}
expect:
  tap: {ring: [CCCCC]}
---
title: The Throne repeats only the chosen type
rules: ["603.2d"]
players:
  you:
    battlefield:
      - {card: Sol Ring, id: ring}
      - "Kinnan, Bonder Prodigy"
      - {card: Roaming Throne, chosen: {type: Druid}}
      - {card: Roaming Throne, chosen: {type: Goblin}}
  ann: {}
expect:
  tap: {ring: [CCCC]}
---
title: A delayed trigger is not repeated
rules: ["603.2d"]
players:
  you:
    battlefield:
      - {card: Mountain, id: mountain}
      - {card: Chaos Moon, chosen: {mode: odd}}
      - Fractured Realm
  ann: {}
expect:
  tap: {mountain: [RR]}
---
title: Twenty triplings do not wrap around
rules: ["614.5"]
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - 20 Nyxbloom Ancient
      - Mana Flare
  ann: {}
expect:
  tap: {forest: [{G: 3486784402}]}
---
title: A trigger's mana goes to the player who tapped, where it says so
rules: ["106.4"]
players:
  you:
    battlefield: [{card: Forest, id: forest}]
  ann:
    battlefield: [Mana Flare]
steps: [{activate: forest}]
expect:
  mana_pool: {you: GG, ann: none}
---
title: An enchantment's trigger does nothing from the graveyard
rules: ["113.6"]
players:
  you:
    battlefield: [Forest]
    graveyard: [Mana Flare]
expect:
  tap: {Forest: [G]}
---
title: A board with far too many triggers is refused
players:
  you:
    battlefield: [Forest, 320 Mana Flare]
expect:
  tap: {Forest: unsupported}
