# How far a doubt spreads through amounts, replacement effects and readers.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: An unknown size leaves a mana value
rules: ["202.3"]
players:
  you:
    battlefield:
      - Elf Value Gauge
      - Giant Gauge
      - Riddle Shifter
      - {card: Llanowar Elves, id: elves}
      - {card: Riddle of Stature, attached_to: elves}
expect:
  could_produce: {Elf Value Gauge: [G]}
---
title: A very large power that is known differs from the others
rules: ["208.1"]
players:
  you:
    battlefield:
      - Power Variety Gauge
      - Llanowar Elves
      - {card: Grizzly Bears, counters: {+1/+1: 9998}}
expect:
  tap: {Power Variety Gauge: [GG]}
---
title: Two powers that are certain are enough for a threshold
rules: ["616.1"]
players:
  you:
    battlefield: [Elf Variety Gauge, Llanowar Elves, Elvish Warrior, Riddle Shifter, Damping Sphere]
expect:
  could_produce: {Elf Variety Gauge: [C]}
---
title: A doubtful count matters when a payment multiplies it
rules: ["107.3"]
players:
  you:
    battlefield: [Elf Reservoir, Riddle Shifter]
expect:
  could_produce: {Elf Reservoir: unsupported}
---
title: A doubtful Elf offers no color that is not offered anyway
rules: ["106.7"]
players:
  you:
    battlefield: [Elf Prism, Elf Crater, Grizzly Bears, Riddle of Tribes]
expect:
  could_produce: {Elf Prism: [G], Elf Crater: unsupported}
---
title: A doubtful count does not matter when something is added to it
rules: ["107.1"]
players:
  you:
    battlefield: [Elf Spring, Riddle Shifter]
expect:
  could_produce: {Elf Spring: [G]}
---
title: A doubtful Elf that is not red is no red Elf
rules: ["105.2"]
players:
  you:
    battlefield: [Red Elf Gauge, Llanowar Elves, Riddle of Tribes, Edict of the Red Elf]
expect:
  could_produce: {Red Elf Gauge: [], Llanowar Elves: [G]}
---
title: A threshold for lands that is not modelled leaves a creature's doubtful count
rules: ["106.12b"]
players:
  you:
    battlefield: [Priest of Titania, Riddle Shifter, Edict of Excess]
expect:
  could_produce: {Priest of Titania: [G]}
---
title: A reader of your Elves is not blocked by another player's doubtful Elf
rules: ["106.7"]
players:
  you:
    battlefield: [Elf Pool]
  ann:
    battlefield: [Llanowar Elves, Riddle of Tribes, Riddle Well]
expect:
  could_produce: {Elf Pool: []}
---
title: A land that is not read gives a reader no color for certain
rules: ["106.7"]
players:
  you:
    battlefield: [Fellwar Stone, City of Brass]
  ann:
    battlefield: [Riddle Well]
expect:
  could_produce: {Fellwar Stone: unsupported}
---
title: An unknown mana ability blocks its land and its readers
players:
  you:
    battlefield: [Riddle Well, Reflecting Pool, Forest]
  ann:
    battlefield: [Exotic Orchard, {card: Reflecting Pool, id: far}]
  bob:
    battlefield: [Island]
expect:
  could_produce:
    Riddle Well: unsupported
    reflecting-pool: unsupported
    Forest: [G]
    Exotic Orchard: unsupported
    far: unsupported
---
title: An unknown mana ability does not block a reader of other lands
players:
  you:
    battlefield: [Riddle Well, Fellwar Stone, Star Compass, Forest]
  ann:
    battlefield: [Island]
expect:
  could_produce: {Fellwar Stone: [U], Star Compass: [G]}
---
title: An unknown mana ability that is lost blocks nothing
rules: ["305.7"]
players:
  you:
    battlefield: [Riddle Well, Blood Moon, {card: Reflecting Pool, face_down: true}, Naga Vitalist]
expect:
  could_produce: {Riddle Well: [R], Naga Vitalist: [R]}
---
title: A reader that has every color for certain is not blocked
players:
  you:
    battlefield: [Fellwar Stone]
  ann:
    battlefield: [Riddle Well, City of Brass]
expect:
  could_produce: {Fellwar Stone: [W, U, B, R, G]}
---
title: A reader of types is still blocked for colorless
players:
  you:
    battlefield: [Reflecting Pool, Riddle Well, City of Brass]
expect:
  could_produce: {Reflecting Pool: unsupported}
---
title: A doubtful land gives no color for certain
players:
  you:
    battlefield: [Fellwar Stone]
  ann:
    battlefield: [{card: City of Brass, id: city}, {card: Riddle of Silence, attached_to: city}]
expect:
  could_produce: {Fellwar Stone: unsupported}
---
title: A reader of a doubtful reader gives no color for certain
players:
  you:
    battlefield: [Fellwar Stone]
  ann:
    battlefield: [Exotic Orchard]
  bob:
    battlefield: [{card: City of Brass, id: city}, {card: Riddle of Silence, attached_to: city}]
expect:
  could_produce: {Fellwar Stone: unsupported}
---
title: An unknown replacement blocks the lands that it could touch
players:
  you:
    battlefield: [Riddle of Springs, Forest, Maze of Ith, Sol Ring]
  ann:
    battlefield: [Island, Fellwar Stone]
expect:
  could_produce:
    Forest: unsupported
    Maze of Ith: []
    Sol Ring: [C]
    Island: [U]
    Fellwar Stone: unsupported
---
title: An unknown replacement that is lost blocks nothing
rules: ["613.1f"]
players:
  you:
    battlefield: [Riddle of Spring Beasts, Humility, Forest]
expect:
  could_produce: {Forest: [G]}
---
title: An unknown replacement that may be lost is tried both ways
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Riddle of Spring Beasts, id: beast}
      - {card: Riddle of Silence, attached_to: beast}
      - Humility
      - Forest
  ann:
    battlefield: [Island]
expect:
  could_produce: {Forest: unsupported, Island: [U]}
---
title: A known replacement that may be lost blocks its lands
players:
  you:
    battlefield:
      - {card: Contamination, id: source}
      - {card: Riddle of Silence, attached_to: source}
      - Forest
      - Sol Ring
      - Maze of Ith
expect:
  could_produce: {Forest: unsupported, Sol Ring: [C], Maze of Ith: []}
---
title: A replacement that has not resolved is not in doubt
players:
  you:
    battlefield:
      - {card: Harvest Mage, id: source}
      - {card: Riddle of Silence, attached_to: source}
      - Forest
expect:
  could_produce: {Forest: [G]}
---
title: A doubtful count matters at a replacement's threshold
players:
  you:
    battlefield: [Riddle of Tribes, Grizzly Bears, Prowess of the Fair, Elf Gauge, Damping Sphere]
expect:
  could_produce: {Elf Gauge: unsupported}
---
title: A threshold in a graveyard does not count
players:
  you:
    battlefield: [Riddle of Tribes, Grizzly Bears, Prowess of the Fair, Elf Gauge]
    graveyard: [Damping Sphere]
expect:
  could_produce: {Elf Gauge: [G]}
---
title: A doubtful count that is past every threshold does not matter
players:
  you:
    battlefield: [Riddle of Tribes, Grizzly Bears, 2 Prowess of the Fair, Elf Gauge, Damping Sphere]
expect:
  could_produce: {Elf Gauge: [C]}
---
title: An unknown color does not matter when all five are certain
players:
  you:
    battlefield: [Riddle of Hues, Grizzly Bears, Meteor Crater, Color Gauge, Maelstrom Nexus]
expect:
  could_produce: {Meteor Crater: [W, U, B, R, G], Color Gauge: [G]}
---
title: A doubtful condition on a replacement blocks its lands
players:
  you:
    battlefield: [Riddle Shifter, Edict of Elves, Island, Sol Ring]
expect:
  could_produce: {Island: unsupported, Sol Ring: [C]}
---
title: A replacement whose condition is certainly met blocks nothing
players:
  you:
    battlefield: [Riddle Shifter, Llanowar Elves, Edict of Elves, Island]
expect:
  could_produce: {Island: [G]}
---
title: A replacement is in doubt only for the objects in doubt
players:
  you:
    battlefield: [Riddle of Life, Edict of Beasts, Sol Ring, Llanowar Elves, Forest, Bonesplitter]
expect:
  could_produce: {Sol Ring: unsupported, Llanowar Elves: [R], Forest: [G], Bonesplitter: []}
---
title: A reader is blocked by a source that it may or may not read
players:
  you:
    battlefield: [Riddle of Life, Creature Pool, Sol Ring, Llanowar Elves]
expect:
  could_produce: {Creature Pool: unsupported}
---
title: A reader is not blocked by a source that would add no new type
players:
  you:
    battlefield: [Riddle of Life, Creature Pool, Mox Emerald, Llanowar Elves, Bonesplitter]
expect:
  could_produce: {Creature Pool: [G]}
---
title: A reader is blocked by an unknown source that it may or may not read
players:
  you:
    battlefield: [Riddle of Life, Creature Pool, Riddle Stone, Llanowar Elves]
expect:
  could_produce: {Creature Pool: unsupported}
---
title: A source that may not be read gives no type for certain
players:
  you:
    battlefield: [Riddle of Death, Creature Pool, Llanowar Elves]
expect:
  could_produce: {Creature Pool: unsupported}
---
title: An open choice reaches a reader through a count
rules: ["607.2d"]
players:
  you:
    battlefield: [Arcane Adaptation, Grizzly Bears, Elf Hollow, Reflecting Pool, Forest]
expect:
  could_produce: {Elf Hollow: depends, Reflecting Pool: depends, Forest: [G]}
---
title: A replacement that is in a graveyard is not in doubt
players:
  you:
    battlefield: [Mass Usurper, Forest]
    graveyard: [Riddle of Springs, Contamination, Blood Moon]
expect:
  could_produce: {Forest: [G]}
---
title: An open type, and not an unknown color, decides a replacement
players:
  you:
    battlefield:
      - Riddle of Hues
      - Arcane Adaptation
      - Birds of Paradise
      - Edict of the Elf
      - Meteor Crater
expect:
  could_produce: {Birds of Paradise: depends}
---
title: An open type, and not an unknown color, decides what is read
players:
  you:
    battlefield: [Riddle of Hues, Arcane Adaptation, Birds of Paradise, Elf Pool, Meteor Crater]
expect:
  could_produce: {Elf Pool: depends}
---
title: A reader passes over a doubtful source that it cannot read
players:
  you:
    battlefield: [Riddle of Tribes, Riddle Elf, Reflecting Pool, Forest]
expect:
  could_produce: {Reflecting Pool: [G]}
---
title: A reader with every color is not blocked by a source that it may read
players:
  you:
    battlefield: [Riddle of Life, Riddle Stone, Birds of Paradise, Creature Prism]
expect:
  could_produce: {Creature Prism: [W, U, B, R, G]}
---
title: An unknown power that may equal another matters at a threshold
players:
  you:
    battlefield:
      - Power Variety Gauge
      - {card: Grizzly Bears, id: bears}
      - Hill Giant
      - {card: Riddle of Stature, attached_to: bears}
      - Damping Sphere
expect:
  could_produce: {Power Variety Gauge: unsupported}
