# What an unknown or open thing blocks, and what it leaves alone.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A known grant that may be lost blocks what it reaches
players:
  you:
    battlefield:
      - {card: Cryptolith Rite, id: source}
      - {card: Riddle of Silence, attached_to: source}
      - Grizzly Bears
      - Forest
  ann:
    battlefield: [Craw Wurm]
expect:
  could_produce: {Grizzly Bears: unsupported, Forest: [G], Craw Wurm: []}
---
title: An unknown creature type blocks only what asks for one
players:
  you:
    battlefield:
      - Riddle of Tribes
      - Grizzly Bears
      - Elf Hollow
      - Elf Gauge
      - Gaea's Cradle
      - Birds of Paradise
  ann:
    battlefield: [{card: Elf Hollow, id: hers}]
expect:
  could_produce:
    elf-hollow: unsupported
    Elf Gauge: unsupported
    Gaea's Cradle: [G]
    Birds of Paradise: [W, U, B, R, G]
    hers: [U]
---
title: An unknown creature type does not matter beside a certain Elf
players:
  you:
    battlefield: [Riddle of Tribes, Grizzly Bears, Prowess of the Fair, Elf Hollow, Elf Gauge]
expect:
  could_produce: {Elf Hollow: [G], Elf Gauge: [G]}
---
title: An unknown color blocks what reads colors
players:
  you:
    battlefield:
      - Riddle of Hues
      - Grizzly Bears
      - Meteor Crater
      - Red Gauge
      - Gold Gauge
      - Karametra's Acolyte
      - Gaea's Cradle
expect:
  could_produce:
    Meteor Crater: unsupported
    Red Gauge: unsupported
    Gold Gauge: unsupported
    Karametra's Acolyte: [G]
    Gaea's Cradle: [G]
---
title: An unknown size blocks what reads sizes
players:
  you:
    battlefield: [Riddle of Growth, Viridian Joiner, Giant Hollow, Value Gauge, Llanowar Elves]
  ann:
    battlefield: [{card: Giant Hollow, id: hers}, Craw Wurm]
expect:
  could_produce:
    Viridian Joiner: unsupported
    giant-hollow: unsupported
    Value Gauge: [U]
    Llanowar Elves: [G]
    hers: [G]
---
title: An unknown size does not matter beside a certain giant
players:
  you:
    battlefield: [Riddle of Life, Sol Ring, Craw Wurm, Giant Hollow, Gaea's Cradle]
expect:
  could_produce: {Giant Hollow: [G], Sol Ring: [C], Gaea's Cradle: [G]}
---
title: Whether an artifact is a creature blocks a count of creatures
players:
  you:
    battlefield:
      - Riddle of Life
      - Sol Ring
      - Gaea's Cradle
      - Giant Hollow
      - Tolarian Academy
      - Any Power Gauge
expect:
  could_produce:
    Gaea's Cradle: unsupported
    Giant Hollow: unsupported
    Tolarian Academy: [U]
    Any Power Gauge: unsupported
---
title: A grant is in doubt only for the objects in doubt
players:
  you:
    battlefield: [Riddle of Life, Sol Ring, Cryptolith Rite, Grizzly Bears, Forest]
expect:
  could_produce: {Sol Ring: unsupported, Grizzly Bears: [W, U, B, R, G], Forest: [G]}
---
title: A grant to a chosen type is in doubt for a doubtful type
players:
  you:
    battlefield:
      - Riddle Shifter
      - {card: Tribal Rite, chosen: {type: Elf}}
      - Llanowar Elves
      - Grizzly Bears
expect:
  could_produce: {Riddle Shifter: unsupported, Llanowar Elves: [B, G], Grizzly Bears: []}
---
title: A doubtful condition blocks all that the effect reaches
players:
  you:
    battlefield: [Riddle Shifter, Elf Tide, Forest, Sol Ring]
  ann:
    battlefield: [Swamp]
expect:
  could_produce: {Forest: unsupported, Sol Ring: [C], Swamp: [B]}
---
title: A condition that is certainly met blocks nothing
players:
  you:
    battlefield: [Riddle Shifter, Llanowar Elves, Elf Tide, Forest]
expect:
  could_produce: {Forest: [U]}
---
title: A condition that is certainly not met blocks nothing
players:
  you:
    battlefield: [Riddle of Hues, Grizzly Bears, Elf Tide, Forest]
expect:
  could_produce: {Forest: [G]}
---
title: A doubtful count in an anthem blocks what reads sizes
players:
  you:
    battlefield: [Riddle Shifter, Elf Anthem, Hill Giant, Giant Hollow, Forest]
expect:
  could_produce: {Giant Hollow: unsupported, Forest: [G]}
---
title: An unknown keyword blocks only what asks for it
players:
  you:
    battlefield: [Riddle of Wings, Grizzly Bears, Flier Hollow, Elf Hollow, Llanowar Elves]
expect:
  could_produce: {Flier Hollow: unsupported, Elf Hollow: [G], Llanowar Elves: [G]}
---
title: Unknown abilities may include a keyword
players:
  you:
    battlefield: [Riddle of Gifts, Grizzly Bears, Flier Hollow, Forest]
expect:
  could_produce: {Flier Hollow: unsupported, Grizzly Bears: unsupported, Forest: [G]}
---
title: An unknown name blocks what compares names
players:
  you:
    battlefield:
      - {card: Witness Protection, attached_to: bears}
      - {card: Grizzly Bears, id: bears}
      - Bear Gauge
      - Gaea's Cradle
expect:
  could_produce: {Bear Gauge: unsupported, Gaea's Cradle: [G]}
---
title: A granted ability that names the granter's color is not modelled
players:
  you:
    battlefield: [{card: Dye Rite, chosen: {color: R}}, Grizzly Bears, Forest]
expect:
  could_produce: {Grizzly Bears: unsupported, Forest: [G]}
---
title: An open creature type matters to each creature that could be of it
rules: ["607.2d"]
players:
  you:
    battlefield: [Tribal Rite, Grizzly Bears, Forest]
  ann:
    battlefield: [Craw Wurm]
expect:
  could_produce: {Grizzly Bears: depends, Forest: [G], Craw Wurm: []}
---
title: An open color reaches a grant
rules: ["607.2d"]
players:
  you:
    battlefield: [Shifting Sky, Red Rite, Grizzly Bears, Forest]
expect:
  could_produce: {Grizzly Bears: depends, Forest: [G]}
---
title: Unknown keywords may include the one asked for
players:
  you:
    battlefield: [Riddle of Skills, Grizzly Bears, Flier Hollow, Forest]
expect:
  could_produce: {Flier Hollow: unsupported, Forest: [G]}
---
title: A doubtful creature type leaves a condition that fails either way
players:
  you:
    battlefield: [Riddle Shifter, Twin Hollow]
expect:
  could_produce: {Twin Hollow: [U]}
---
title: A doubtful count that stays at zero blocks nothing
players:
  you:
    battlefield:
      - Riddle of Hues
      - Grizzly Bears
      - {card: Chosen Tribe Prism, chosen: {type: Elf}}
      - Red Hoard Gauge
expect:
  could_produce: {Chosen Tribe Prism: [], Red Hoard Gauge: []}
---
title: An effect's condition that fails either way blocks nothing
players:
  you:
    battlefield: [Riddle Shifter, Twin Tide, Twin Edict, Forest]
expect:
  could_produce: {Forest: [G]}
---
title: A doubtful condition matters beside an amount that a cost sets
players:
  you:
    battlefield: [Riddle Shifter, Elf Vault]
expect:
  could_produce: {Elf Vault: unsupported}
---
title: A doubt that cannot change a condition leaves an amount that a cost sets
players:
  you:
    battlefield: [Riddle Shifter, Llanowar Elves, Elf Vault]
expect:
  could_produce: {Elf Vault: [R]}
---
title: A doubt about another aspect is not the cause
players:
  you:
    battlefield:
      - Riddle of Hues
      - Arcane Adaptation
      - Grizzly Bears
      - {card: Tribal Rite, chosen: {type: Elf}}
      - Meteor Crater
expect:
  could_produce: {Grizzly Bears: depends, Meteor Crater: unsupported}
---
title: An unknown type without a new name leaves devotion
players:
  you:
    battlefield: [Nyx Lotus, Hill Giant, Riddle of Tribes, Riddle of Gifts]
expect:
  could_produce: {Nyx Lotus: [U, R]}
---
title: A granted ability may use its own permanent's choice
rules: ["607.2d"]
players:
  you:
    battlefield: [{card: Dye Stone, chosen: {color: R}}]
expect:
  could_produce: {Dye Stone: [R]}
---
title: Unknown types may include a land type
players:
  you:
    battlefield: [Riddle of Forms, Sol Ring, Forest]
expect:
  could_produce: {Sol Ring: unsupported, Forest: [G]}
---
title: Unknown types may include a card type
players:
  you:
    battlefield: [Riddle of Forms, Bonesplitter, Gaea's Cradle, Tolarian Academy]
expect:
  could_produce: {Gaea's Cradle: unsupported, Tolarian Academy: unsupported}
---
title: Unknown types may include a supertype
players:
  you:
    battlefield: [Riddle of Forms, Bonesplitter, Legend Gauge]
expect:
  could_produce: {Legend Gauge: unsupported}
---
title: Unknown types may include a creature type
players:
  you:
    battlefield: [Riddle of Forms, Bonesplitter, Elf Hollow]
expect:
  could_produce: {Elf Hollow: unsupported}
---
title: A keyword that was chosen for an effect is unknown
players:
  you:
    battlefield: [Grizzly Bears, Flier Hollow, Forest]
    effects: [Angelic Skirmisher]
expect:
  could_produce: {Flier Hollow: unsupported, Forest: [G]}
---
title: What may stop being a creature may stop being an Elf
rules: ["205.1a"]
players:
  you:
    battlefield: [Riddle of Death, Llanowar Elves, Elf Hollow]
expect:
  could_produce: {Elf Hollow: unsupported}
---
title: An open order of colors reaches a grant
rules: ["613.7"]
players:
  you:
    battlefield: [{card: Shifting Sky, chosen: {color: R}}, Red Rite, Grizzly Bears]
  ann:
    battlefield: [{card: Shifting Sky, chosen: {color: U}}]
expect:
  could_produce: {Grizzly Bears: depends}
---
title: A doubtful type may be a chosen one that no card names
rules: ["607.2d"]
players:
  you:
    battlefield: [Riddle Shifter, {card: Tribal Rite, chosen: {type: Kavu}}]
expect:
  could_produce: {Riddle Shifter: unsupported}
---
title: What may be counted is measured too
players:
  you:
    battlefield: [Riddle Shifter, Elf Value Gauge]
expect:
  could_produce: {Elf Value Gauge: unsupported}
---
title: An unknown power may equal another
players:
  you:
    battlefield:
      - Power Variety Gauge
      - {card: Grizzly Bears, id: bears}
      - Hill Giant
      - {card: Riddle of Stature, attached_to: bears}
expect:
  could_produce: {Power Variety Gauge: [G]}
  tap: {Power Variety Gauge: unsupported}
---
title: A doubtful type does not matter to a grant that asks for more
players:
  you:
    battlefield: [Riddle of Life, Flier Rite, Sol Ring]
expect:
  could_produce: {Sol Ring: [C]}
