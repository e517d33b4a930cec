# Where and when abilities work (113.6, 605.1a, 611, 613.1f).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: An ability that needs a target is not replaced
rules: ["605.1a", "106.12b"]
players:
  you:
    battlefield: [Edict of Beasts, Deathrite Shaman, Llanowar Elves]
expect:
  could_produce: {Deathrite Shaman: [W, U, B, R, G], Llanowar Elves: [R]}
---
title: An ability that mills is not replaced
rules: ["605.1a", "106.12b"]
players:
  you:
    battlefield: [Edict of Beasts, Millikin]
expect:
  could_produce: {Millikin: [C]}
---
title: A granted ability is read from the creature that has it
rules: ["113.7"]
players:
  you:
    battlefield: [Counting Rite, Grizzly Bears, Llanowar Elves]
  ann:
    battlefield: [Craw Wurm]
expect:
  could_produce: {Grizzly Bears: [G], Craw Wurm: [], Counting Rite: []}
---
title: A granted count can be zero
rules: ["106.7"]
players:
  you:
    battlefield: [Counting Rite, Grizzly Bears]
  ann:
    battlefield: [Llanowar Elves]
expect:
  could_produce: {Grizzly Bears: []}
---
title: A land grants itself an ability that counts
rules: ["611.3a"]
players:
  you:
    battlefield: [{card: Growing Hollow, id: mine}, Llanowar Elves, Forest]
  ann:
    battlefield: [{card: Growing Hollow, id: hers}, Grizzly Bears]
expect:
  could_produce: {mine: [G], hers: []}
---
title: An ability that works from a graveyard does nothing elsewhere
rules: ["113.6b"]
players:
  you:
    battlefield: [Forest, Dying Hollow]
    hand: [Dying Hollow]
    exile: [Dying Hollow]
expect:
  could_produce: {Forest: [G]}
---
title: An ability that works from a graveyard reaches its owner's lands
rules: ["113.6b"]
players:
  you:
    battlefield: [Forest]
    graveyard: [Dying Hollow]
  ann:
    battlefield: [Island]
expect:
  could_produce: {Forest: [B], Island: [U]}
---
title: A defining ability works in a graveyard
rules: ["604.3"]
players:
  you:
    battlefield: [Grave Power Gauge]
    graveyard: [Maro]
    hand: [Forest, Island, Swamp]
expect:
  tap: {Grave Power Gauge: [BBB]}
---
title: An anthem does not work from a graveyard
rules: ["113.6"]
players:
  you:
    battlefield: [Power Gauge, Grizzly Bears]
    graveyard: [Glorious Anthem, Maro]
expect:
  tap: {Power Gauge: [RR]}
---
title: An unknown defining ability counts in a graveyard
rules: ["604.3"]
players:
  you:
    battlefield: [Grave Elf Gauge, Forest]
    graveyard: [Riddle Shifter]
expect:
  could_produce: {Grave Elf Gauge: unsupported, Forest: [G]}
---
title: An unknown static ability does not count in a graveyard
rules: ["113.6"]
players:
  you:
    battlefield: [Forest]
    graveyard: [Riddle of Soil, Riddle of Springs, Riddle Well]
expect:
  could_produce: {Forest: [G]}
---
title: A borrowed loyalty ability is an activated ability
rules: ["606.2"]
players:
  you:
    battlefield: [Mimic of Walkers, "Chandra, Torch of Defiance", Llanowar Elves]
expect:
  could_produce: {Mimic of Walkers: [R]}
---
title: A borrowed count is made for the borrower's controller
rules: ["113.7"]
players:
  you:
    battlefield: [Mimic of Lands]
  ann:
    battlefield: [Gaea's Cradle, Tolarian Academy, Sol Ring]
expect:
  could_produce: {Mimic of Lands: [G], Gaea's Cradle: [], Tolarian Academy: [U]}
---
title: Only the objects that fit lend their abilities
rules: ["613.1f"]
players:
  you:
    battlefield: [Mimic of Elves, Llanowar Elves, Birds of Paradise]
  ann:
    battlefield: [Elves of Deep Shadow]
expect:
  could_produce: {Mimic of Elves: [G]}
---
title: Two borrowers keep their own lenders apart
rules: ["613.1f"]
players:
  you:
    battlefield: [{card: Mimic of Beasts, id: mine}, Llanowar Elves]
  ann:
    battlefield: [{card: Mimic of Beasts, id: hers}, Elves of Deep Shadow]
expect:
  could_produce: {mine: [G], hers: [B]}
---
title: A borrowed land ability outlasts a later grant
rules: ["613.1f"]
players:
  you:
    battlefield: [Mimic of Lands, Elf Rite, Black Rite Stone]
  ann:
    battlefield: [Island]
expect:
  could_produce: {Mimic of Lands: [U, B]}
---
title: A borrower waits for a later loss of abilities
rules: ["613.8a"]
players:
  you:
    battlefield: [Mimic of Beasts, Llanowar Elves, Humility]
expect:
  could_produce: {Mimic of Beasts: []}
---
title: A borrower waits for a later grant
rules: ["613.8a"]
players:
  you:
    battlefield: [Mimic of Beasts, Llanowar Elves, Elf Rite]
expect:
  could_produce: {Mimic of Beasts: [R, G]}
---
title: A borrower does not wait for a grant to something that does not lend
rules: ["613.8a"]
players:
  you:
    battlefield: [Mimic of Lands, Llanowar Elves, Dress Down]
  ann:
    battlefield: [Island, Soaring Law]
expect:
  could_produce: {Mimic of Lands: []}
---
title: A borrower that is silenced first borrows nothing
rules: ["613.8a"]
players:
  you:
    battlefield: [Dress Down, Mimic of Lands]
  ann:
    battlefield: [Island]
expect:
  could_produce: {Mimic of Lands: []}
---
title: A borrower of an unknown ability is unsupported
players:
  you:
    battlefield: [Mimic of Lands, Forest]
  ann:
    battlefield: [Riddle Well]
expect:
  could_produce: {Mimic of Lands: unsupported, Forest: [G]}
---
title: A borrower is unsupported if its lender's abilities are unknown
players:
  you:
    battlefield: [Mimic of Beasts, Grizzly Bears, Riddle of Gifts, Sol Ring]
expect:
  could_produce: {Mimic of Beasts: unsupported, Sol Ring: [C]}
---
title: A borrower is unsupported if its lenders are unknown
players:
  you:
    battlefield: [Mimic of Elves, Birds of Paradise, Riddle of Tribes]
expect:
  could_produce: {Mimic of Elves: unsupported, Birds of Paradise: [W, U, B, R, G]}
---
title: A granted ability that is not understood blocks those that have it
players:
  you:
    battlefield: [Riddle Rite, Grizzly Bears, Forest]
  ann:
    battlefield: [Craw Wurm]
expect:
  could_produce: {Grizzly Bears: unsupported, Forest: [G], Craw Wurm: []}
---
title: A borrower waits only for what reaches its lenders
rules: ["613.8a"]
players:
  you:
    battlefield: [Mimic of Elves, Llanowar Elves, Hill Giant, Red Rite, Black Rite Stone]
expect:
  could_produce: {Mimic of Elves: [B, G]}
---
title: Borrowers that do not lend to each other are independent
rules: ["613.8a"]
players:
  you:
    battlefield: [{card: Mimic of Lands, id: mine}, Dryad Arbor]
  ann:
    battlefield: [Manascape Refractor, Island]
expect:
  could_produce: {mine: [U], Manascape Refractor: [U, G]}
