# The mana that triggers on tapping add, and what puts it in doubt (106.12a, 605.1b).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A granted trigger fires for each creature that has it
rules: ["113.7"]
players:
  you:
    battlefield: [Flare Rite, Grizzly Bears, Craw Wurm, Forest]
  ann:
    battlefield: [Hill Giant]
expect:
  tap: {Forest: [RRG]}
---
title: A trigger with an undefined color adds nothing
rules: ["106.5"]
players:
  you:
    battlefield: [{card: Dye Flare, chosen: {color: none}}, Forest]
expect:
  tap: {Forest: [G]}
---
title: An unknown ability that does not tap leaves tapping alone
rules: ["106.12"]
players:
  you:
    battlefield: [Riddle Spring, Riddle Pump]
expect:
  tap: {Riddle Spring: [G], Riddle Pump: [G]}
  could_produce: {Riddle Pump: unsupported}
---
title: An unknown ability that taps is not answered, unless the land is tapped
rules: ["107.5"]
players:
  you:
    battlefield: [{card: Riddle Well, id: a}, {card: Riddle Well, id: b, tapped: true}, Forest]
expect:
  tap: {a: unsupported, b: [], Forest: [G]}
---
title: A creature with unknown abilities might tap for mana
players:
  you:
    battlefield:
      - Riddle of Gifts
      - {card: Grizzly Bears, id: a}
      - {card: Grizzly Bears, id: b, tapped: true}
      - Forest
expect:
  tap: {a: unsupported, b: [], Forest: [G]}
---
title: A doubtful count matters to the amount though not to the type
players:
  you:
    battlefield: [Riddle Shifter, Llanowar Elves, Elf Gauge, Gaea's Cradle]
expect:
  tap: {Elf Gauge: unsupported, Gaea's Cradle: [GG]}
  could_produce: {Elf Gauge: [G]}
---
title: A doubtful condition matters to the amount though not to the type
players:
  you:
    battlefield: [Riddle of Growth, Ilysian Caryatid]
expect:
  tap: {Ilysian Caryatid: unsupported}
---
title: A condition that is certain leaves the amount
players:
  you:
    battlefield: [Riddle Shifter, Llanowar Elves, Elf Hollow, Twin Hollow]
expect:
  tap: {Elf Hollow: [G], Twin Hollow: [U]}
---
title: A doubtful color matters to one mana of each color
players:
  you:
    battlefield: [Riddle of Hues, Bloom Tender]
expect:
  tap: {Bloom Tender: unsupported}
---
title: An unknown trigger blocks the lands that it hears
players:
  you:
    battlefield: [Riddle Flare, Forest, Sol Ring]
  ann:
    battlefield: [Island]
expect:
  tap: {Forest: unsupported, Sol Ring: [CC], Island: [U]}
  could_produce: {Forest: [G]}
---
title: A trigger with an unknown event blocks what adds mana
players:
  you:
    battlefield: [Riddle Chime, Forest, Gaea's Cradle]
expect:
  tap: {Forest: unsupported, Gaea's Cradle: [none]}
---
title: A trigger that may be lost blocks the lands that it hears
players:
  you:
    battlefield:
      - {card: Mana Flare, id: flare}
      - {card: Riddle of Silence, attached_to: flare}
      - Forest
      - Sol Ring
expect:
  tap: {Forest: unsupported, Sol Ring: [CC]}
---
title: A trigger that adds no mana may be lost without harm
players:
  you:
    battlefield:
      - {card: Manabarbs, id: barbs}
      - {card: Riddle of Silence, attached_to: barbs}
      - Forest
expect:
  tap: {Forest: [G]}
---
title: A trigger is in doubt only for the objects in doubt
players:
  you:
    battlefield:
      - Elf Flare
      - {card: Riddle Shifter, id: shifter}
      - Cryptolith Rite
      - Llanowar Elves
      - Forest
expect:
  tap: {shifter: unsupported, Forest: [G]}
---
title: A trigger whose condition is in doubt is not answered
players:
  you:
    battlefield: [Elf Bloom, Riddle Shifter, Forest, Sol Ring]
  ann:
    battlefield: [Island]
expect:
  tap: {Forest: unsupported, Sol Ring: [CC], Island: [U]}
---
title: A trigger whose condition is certain is answered
players:
  you:
    battlefield: [Elf Bloom, Riddle Shifter, Llanowar Elves, Forest]
expect:
  tap: {Forest: [GG]}
---
title: A trigger whose amount is in doubt is not answered
players:
  you:
    battlefield: [Elf Harvest, Riddle Shifter, Forest, Sol Ring]
expect:
  tap: {Forest: unsupported, Sol Ring: [CC]}
---
title: A trigger with a target is not a mana ability
rules: ["605.5a"]
players:
  you:
    battlefield: [Aimed Flare, Forest, Sol Ring]
expect:
  tap: {Forest: unsupported, Sol Ring: [CC]}
---
title: A trigger whose controller is unknown is not answered
players:
  you:
    battlefield: [Mirari's Wake, Forest]
  ann:
    battlefield: [Mass Usurper]
expect:
  tap: {Forest: unsupported}
---
title: A trigger may or may not be repeated
rules: ["603.2d"]
players:
  you:
    battlefield:
      - {card: Roaming Throne, chosen: {type: Elf}}
      - Riddle of Tribes
      - "Kinnan, Bonder Prodigy"
      - Sol Ring
      - Forest
expect:
  tap: {Sol Ring: unsupported, Forest: [G]}
---
title: A trigger that an open order may silence is open
rules: ["613.7"]
players:
  you:
    battlefield: [Flare Rite, Grizzly Bears, Forest]
  ann:
    battlefield: [Humility]
expect:
  tap: {Forest: depends}
---
title: Many changes of type give each last color
rules: ["616.1"]
players:
  you:
    battlefield:
      - Forest
      - 3 Edict of Frost
      - 3 Infernal Darkness
      - 3 Edict of Elves
      - Llanowar Elves
      - 3 Ritual of Subdual
      - Mana Reflection
expect:
  tap: {Forest: [UU, BB, GG, CC]}
---
title: A trigger that is lost is not in doubt
rules: ["613.1f"]
players:
  you:
    battlefield:
      - {card: Elf Bloom, id: bloom}
      - Riddle Shifter
      - {card: Forest, id: forest}
      - {card: Song of the Dryads, attached_to: bloom}
expect:
  tap: {forest: [G]}
---
title: A trigger whose condition fails either way is not in doubt
players:
  you:
    battlefield: [Elf Bloom, Riddle of Hues, Grizzly Bears, Forest]
expect:
  tap: {Forest: [G]}
