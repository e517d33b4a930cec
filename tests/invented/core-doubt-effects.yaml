# How far a doubt spreads through continuous effects.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A resolved effect's later part keeps the objects of its first
rules: ["611.2c", "613.6"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, timestamp: 1}
      - {card: Llanowar Elves, timestamp: 2}
      - {card: Plain Elves, timestamp: 4}
    effects: [{card: Sudden Grove, timestamp: 3}]
expect:
  could_produce: {Grizzly Bears: [], Llanowar Elves: [B, G]}
---
title: A resolved effect's own later layer does not hide whom it reached
rules: ["611.2c", "613.6"]
players:
  you:
    battlefield: [Hill Giant, Grizzly Bears]
    effects: [Sudden Shore]
expect:
  could_produce: {Hill Giant: [U], Grizzly Bears: []}
---
title: A resolved effect keeps its target whatever else its ability read
rules: ["611.2c"]
players:
  you:
    battlefield: [{card: Forest, id: forest}, Crimson Law]
    effects: [{card: Tidal Gauge, target: forest}]
expect:
  could_produce: {forest: [U]}
---
title: A later layer hides nothing about objects that a resolved effect could not reach
rules: ["611.2c"]
players:
  you:
    battlefield: [Crimson Law]
    effects: [Sudden Elves]
  ann:
    battlefield: [Elf Hollow, Grizzly Bears]
expect:
  could_produce: {Elf Hollow: [U]}
---
title: An unknown copy changes no count of tokens
rules: ["111.1", "707.2"]
players:
  you:
    battlefield: [Riddle of Mirrors, Token Gauge, Treasure]
expect:
  could_produce: {Token Gauge: [G]}
---
title: An unknown copy gives no devotion to another player
rules: ["700.5", "707.2"]
players:
  you:
    battlefield: [Karametra's Acolyte, Priest of Titania]
  ann:
    battlefield: [Riddle of Mirrors, Sol Ring]
expect:
  could_produce: {Karametra's Acolyte: [G]}
---
title: An unknown copy of an anthem, or of what changes only itself, leaves other lands
rules: ["707.2"]
players:
  you:
    battlefield: [Mirage Mirror, Forest, Glorious Anthem, {card: Dye Stone, chosen: {color: R}}]
    effects: [Mirage Mirror]
expect:
  could_produce: {Forest: [G]}
---
title: A Saga that may have lost its abilities keeps the chapter that resolved
rules: ["611.2a", "714.2b"]
players:
  you:
    battlefield:
      - Forest
      - {card: Tale of Embers, id: saga, counters: {lore: 1}}
      - {card: Riddle of Silence, attached_to: saga}
expect:
  could_produce: {Forest: [R, G]}
---
title: Unknown control does not wake an effect in a graveyard
rules: ["113.6"]
players:
  you:
    battlefield: [Ancient Tomb, Mass Usurper, Grizzly Bears]
    graveyard: [Blood Moon]
expect:
  could_produce: {Ancient Tomb: [C]}
---
title: Unknown control leaves what only an Aura, a trigger or a permanent's own effect touches
rules: ["613.1b"]
players:
  you:
    battlefield:
      - Mass Usurper
      - Grizzly Bears
      - Island
      - {card: Forest, id: forest}
      - {card: Spreading Seas, attached_to: forest}
      - {card: Dye Stone, chosen: {color: R}}
    effects: [High Tide]
expect:
  could_produce: {Island: [U], Spreading Seas: []}
---
title: A doubtful type does not wake a grant in a graveyard
rules: ["113.6"]
players:
  you:
    battlefield: [Riddle Shifter, Elf Hollow]
    graveyard: [Elf Rite]
expect:
  could_produce: {Riddle Shifter: []}
---
title: An anthem that counts Elves is not in doubt for an unknown color
rules: ["613.4c"]
players:
  you:
    battlefield: [Giant Hollow, Llanowar Elves, Elf Anthem, Riddle of Hues, Red Gauge]
expect:
  could_produce: {Giant Hollow: [U]}
---
title: An anthem that counts your Elves is not in doubt for another player's
rules: ["613.4c"]
players:
  you:
    battlefield: [Giant Hollow, Priest of Titania, Elf Anthem]
  ann:
    battlefield: [Riddle Shifter]
expect:
  could_produce: {Giant Hollow: [U]}
---
title: A grant that is in doubt does not put sizes in doubt
rules: ["613.1f"]
players:
  you:
    battlefield: [Giant Hollow, Llanowar Elves, Elf Rite, Riddle Shifter]
  ann:
    battlefield: [Elf Anthem]
expect:
  could_produce: {Giant Hollow: [U]}
---
title: One player's doubtful condition leaves another's that is certain
rules: ["611.3a"]
players:
  you:
    battlefield: [{card: Forest, id: mine}, Elf Tide, Llanowar Elves, Riddle Shifter]
  ann:
    battlefield: [{card: Forest, id: hers}, Elf Tide, Riddle Shifter]
expect:
  could_produce: {mine: [U], hers: unsupported}
---
title: A doubtful Elf is not reached by another player's grant
rules: ["109.5"]
players:
  you:
    battlefield: [Riddle Shifter, Elf Hollow]
  ann:
    battlefield: [Elf Rite]
expect:
  could_produce: {Riddle Shifter: [], Elf Hollow: unsupported}
---
title: A doubtful type does not matter to a grant that reaches the object anyway
rules: ["613.1f"]
players:
  you:
    battlefield: [Ornithopter, Grizzly Bears, Forge Rite, Riddle of Tribes]
expect:
  could_produce: {Ornithopter: [R], Grizzly Bears: unsupported}
---
title: A doubtful condition is judged by the colors of its own layer
rules: ["613.1"]
players:
  you:
    battlefield: [Forest, Hill Giant, Red Elf Tide, Riddle of Tribes, Darkest Hour]
expect:
  could_produce: {Forest: unsupported}
---
title: A doubt about one effect does not reach a clash between others
rules: ["613.7"]
players:
  you:
    battlefield: [Grizzly Bears, Humility, Herd Law, Forest, Elf Tide, Riddle of Tribes]
expect:
  could_produce: {Grizzly Bears: [B], Forest: unsupported}
---
title: Unknown control decides whom an unknown grant reaches
rules: ["613.1b"]
players:
  you:
    battlefield: [Mass Usurper, Moon Rite]
  ann:
    battlefield: [Grizzly Bears]
expect:
  could_produce: {Grizzly Bears: unsupported}
---
title: An effect that has not resolved is not in doubt
players:
  you:
    battlefield:
      - {card: Mutavault, id: source}
      - "Kamahl, Heart of Krosa"
      - Riddle of Gifts
      - Giant Hollow
      - Gaea's Cradle
expect:
  could_produce: {Gaea's Cradle: [G]}
---
title: An unknown land type blocks that player's lands
players:
  you:
    battlefield: [Riddle of Soil, Forest, Sol Ring]
  ann:
    battlefield: [Island]
expect:
  could_produce: {Forest: unsupported, Sol Ring: [C], Island: [U]}
---
title: A later layer hides whom a resolved effect reached
rules: ["611.2c"]
players:
  you:
    battlefield: [Hill Giant, Elf Hollow, Forest, {card: Shifting Sky, chosen: {color: U}}]
    effects: [Sudden Elves]
expect:
  could_produce: {Elf Hollow: unsupported, Forest: [G]}
---
title: A newer permanent hides whom a resolved effect reached
rules: ["611.2c"]
players:
  you:
    battlefield: [{card: Sol Ring, timestamp: 1}, {card: Plain Life, timestamp: 3}, Forest]
    effects: [{card: Sudden Rite, timestamp: 2}]
expect:
  could_produce: {Sol Ring: unsupported, Forest: [G]}
---
title: An older permanent does not hide whom a resolved effect reached
rules: ["611.2c"]
players:
  you:
    battlefield: [Sol Ring, Plain Life]
    effects: [Sudden Rite]
expect:
  could_produce: {Sol Ring: [B, C]}
---
title: A resolved effect that changes what it asked for is not in doubt
rules: ["611.2c"]
players:
  you:
    battlefield: [Hill Giant, Elf Hollow]
    effects: [Sudden Elves]
expect:
  could_produce: {Elf Hollow: [G]}
---
title: A subtype given before its card type is lost
rules: ["205.3d", "613.7"]
players:
  you:
    battlefield: [{card: Sol Ring, id: ring}, Elf Hollow, {card: Elf Mask, attached_to: ring}]
  ann:
    battlefield: [Plain Life]
expect:
  could_produce: {Elf Hollow: depends}
---
title: A silenced borrower borrows nothing in either order
rules: ["613.8a"]
players:
  you:
    battlefield: [Mimic of Lands]
  ann:
    battlefield: [Dress Down, Island]
expect:
  could_produce: {Mimic of Lands: []}
---
title: A borrower is not blocked by what it does not borrow from
players:
  you:
    battlefield: [Manascape Refractor, Forest, Grizzly Bears, Riddle of Gifts]
expect:
  could_produce: {Manascape Refractor: [G]}
---
title: A later layer that the resolved effect does not read leaves it sure
rules: ["611.2c"]
players:
  you:
    battlefield: [Hill Giant, Elf Hollow, Cryptolith Rite]
    effects: [Sudden Elves]
expect:
  could_produce: {Elf Hollow: [G]}
---
title: A static effect is not in doubt for a later layer's sake
rules: ["613.1"]
players:
  you:
    battlefield: [Red Elves, Hill Giant, Elf Hollow, {card: Shifting Sky, chosen: {color: U}}]
expect:
  could_produce: {Elf Hollow: [G]}
---
title: A chain of dependencies can turn on timestamps
rules: ["613.8c"]
players:
  you:
    battlefield: [Thaw Law, Darksteel Citadel]
  ann:
    battlefield: [Frost Crown Law, Relic Law]
expect:
  could_produce: {Darksteel Citadel: depends}
---
title: Waiting for two effects at once can turn on timestamps
rules: ["613.8c"]
players:
  you:
    battlefield: [Glacier Law, Darksteel Citadel]
  ann:
    battlefield: [Snow Law, Relic Law]
expect:
  could_produce: {Darksteel Citadel: depends}
---
title: An effect that waits takes its place from the one that it waits for
rules: ["613.8b"]
players:
  you:
    battlefield:
      - Elf Tide
      - {card: Forest, id: forest}
      - {card: Evil Presence, attached_to: forest}
      - Grizzly Bears
  ann:
    battlefield: [Plain Elves]
expect:
  could_produce: {forest: depends}
---
title: A doubt about one land decides whether Conversion waits for all
rules: ["613.8a"]
players:
  you:
    battlefield:
      - Conversion
      - Blood Moon
      - Steam Vents
      - {card: Forest, id: forest}
      - {card: Riddle of Rank, attached_to: forest}
expect:
  could_produce: {Steam Vents: unsupported}
