# Dependency (613.8). Only pairs of effects that might interact count towards the limit of 100.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Grants that reach each other's sources do not depend on each other
rules: ["613.8a"]
players:
  you:
    battlefield:
      - 11 Gemhide Sliver
      - {card: Metallic Sliver, id: it}
      - Blood Moon
      - Living Plane
      - Flier Rite
expect:
  could_produce: {it: [W, U, B, R, G]}
---
title: Effects in different layers do not depend on each other
rules: ["613.8a"]
players:
  you:
    battlefield: [11 Gemhide Sliver, 10 Hivestone, Grizzly Bears]
expect:
  could_produce: {Grizzly Bears: [W, U, B, R, G]}
---
title: Effects that silence only lands cannot end an enchantment's effect
rules: ["305.7", "613.8a"]
players:
  you:
    battlefield: [11 Blood Moon, Ancient Tomb, {card: Grizzly Bears, face_down: true}]
expect:
  could_produce: {Ancient Tomb: [R]}
---
title: Effects on a land type have nothing to change where there is no land
rules: ["613.8a"]
players:
  you:
    battlefield: [11 Conversion, Llanowar Elves, {card: Grizzly Bears, face_down: true}]
expect:
  could_produce: {Llanowar Elves: [G]}
---
title: An effect on your creatures does not depend on one that animates another's lands
rules: ["613.8a"]
players:
  you:
    battlefield: [11 Hivestone, Priest of Titania, Gemhide Sliver]
  ann:
    battlefield: [10 Ambush Commander, Forest, Gaea's Cradle]
expect:
  could_produce: {Priest of Titania: [W, U, B, R, G], Forest: [G]}
---
title: An effect that has begun cannot be ended by a loss of abilities
rules: ["613.6"]
players:
  you:
    battlefield: [10 Humility, 11 Dune Warden, Forest]
expect:
  could_produce: {Forest: [R, G]}
---
title: A borrower does not depend on grants that cannot reach its lenders
rules: ["613.8a"]
players:
  you:
    battlefield:
      - 10 Mimic of Lands
      - {card: Mimic of Lands, id: it}
      - 10 Black Rite Stone
      - Dryad Arbor
  ann:
    battlefield: [Island, Fellwar Stone]
expect:
  could_produce: {it: [U, B]}
---
title: A land that is a copy with an exception can lose its effect
rules: ["305.7", "707.9b", "613.8a"]
players:
  you:
    battlefield: [{card: Copy Land, copy_of: "Urborg, Tomb of Yawgmoth"}, Blood Moon, Forest]
expect:
  could_produce: {Forest: [G]}
---
title: An effect waits for one that waits for a third
rules: ["613.8b"]
players:
  you:
    battlefield: [Island, Plains, Swamp to Forest, Island to Swamp, Stormtide Leviathan]
expect:
  could_produce: {Island: [G], Plains: [G]}
---
title: An effect that is set free goes before a newer one
rules: ["613.8c"]
players:
  you:
    battlefield: [Forest, Plains to Island, Prismatic Omen, Celestial Dawn]
expect:
  could_produce: {Forest: [W]}
---
title: A borrower waits for a grant to its lender, past a loss of abilities
rules: ["613.8b"]
players:
  you:
    battlefield: [Sol Ring, Tropical Island, Grove Law, Rust Law, Shore Law]
expect:
  could_produce: {Sol Ring: [U, R, G]}
---
title: A borrower does not wait for a grant to a land that lends nothing
rules: ["613.8a"]
players:
  you:
    battlefield: [Sol Ring, Forest, Island, Grove Law, Rust Law, Shore Law]
expect:
  could_produce: {Sol Ring: []}
---
title: A borrower does not wait for its lender to gain a keyword
rules: ["613.8a"]
players:
  you:
    battlefield: [Sol Ring, Forest, Flier Hollow, Grove Law, Rust Law, Lifting Stone]
  ann:
    battlefield: [Herd Law]
expect:
  could_produce: {Sol Ring: []}
---
title: A borrower is not held up by grants to other creatures
rules: ["613.8a"]
players:
  you:
    battlefield: [Mimic of Elves, Llanowar Elves, Hill Giant, Red Rite, Gemhide Sliver]
  ann:
    battlefield: [Metallic Sliver]
expect:
  could_produce: {Mimic of Elves: [G], Hill Giant: [R]}
---
title: Borrowers that each have something to gain from the other go by timestamp
rules: ["613.8b"]
players:
  you:
    battlefield:
      - {card: Experiment Kraj, id: kraj}
      - {card: "Marvin, Murderous Mimic", id: marvin, counters: {+1/+1: 1}}
      - Llanowar Elves
  ann:
    battlefield: [{card: Elves of Deep Shadow, counters: {+1/+1: 1}}]
expect:
  could_produce: {kraj: [B], marvin: [B, G]}
---
title: Whether a borrower that would gain no mana must wait is not known
rules: ["613.8a"]
players:
  you:
    battlefield:
      - Robaran Mercenaries
      - {card: "Marvin, Murderous Mimic", id: marvin}
      - Llanowar Elves
expect:
  could_produce: {Robaran Mercenaries: unsupported, marvin: [G], Llanowar Elves: [G]}
---
title: Borrowers with no mana between them have none in either order
rules: ["613.8b"]
players:
  you:
    battlefield: [Robaran Mercenaries, "Marvin, Murderous Mimic", Mimic of Beasts]
  ann:
    battlefield: [Manascape Refractor, Forest]
expect:
  could_produce: {Robaran Mercenaries: [], Manascape Refractor: [G]}
---
title: A borrower that is silenced while it waits borrows nothing
rules: ["613.8a"]
players:
  you:
    battlefield: [Mimic of Beasts, Mimic of Lands, Rust Law]
  ann:
    battlefield: [Island]
expect:
  could_produce: {Mimic of Beasts: [], Mimic of Lands: [U]}
---
title: A borrower that waits until its lender has lost what it borrowed gains nothing
rules: ["613.8b"]
players:
  you:
    battlefield:
      - Mimic of Beasts
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
      - {card: Agatha's Soul Cauldron, exiled: [Llanowar Elves]}
      - Humility
expect:
  could_produce: {Mimic of Beasts: [], Grizzly Bears: []}
