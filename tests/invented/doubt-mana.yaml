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
