# What an unknown or open thing blocks, and what it leaves alone, on the cards of cards.jsonl.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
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
title: An unknown color does not matter when all five are certain
players:
  you:
    battlefield: [Riddle of Hues, Grizzly Bears, Meteor Crater, Color Gauge, Maelstrom Nexus]
expect:
  could_produce: {Meteor Crater: [W, U, B, R, G], Color Gauge: [G]}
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
title: An open choice reaches a reader through a count
rules: ["607.2d"]
players:
  you:
    battlefield: [Arcane Adaptation, Grizzly Bears, Elf Hollow, Reflecting Pool, Forest]
expect:
  could_produce: {Elf Hollow: depends, Reflecting Pool: depends, Forest: [G]}
---
title: An open color reaches a grant
rules: ["607.2d"]
players:
  you:
    battlefield: [Shifting Sky, Red Rite, Grizzly Bears, Forest]
expect:
  could_produce: {Grizzly Bears: depends, Forest: [G]}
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
title: A replacement that is in a graveyard is not in doubt
players:
  you:
    battlefield: [Mass Usurper, Forest]
    graveyard: [Riddle of Springs, Contamination, Blood Moon]
expect:
  could_produce: {Forest: [G]}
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
title: An unknown type without a new name leaves devotion
players:
  you:
    battlefield: [Nyx Lotus, Hill Giant, Riddle of Tribes, Riddle of Gifts]
expect:
  could_produce: {Nyx Lotus: [U, R]}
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
---
title: A doubtful type does not matter to a grant that asks for more
players:
  you:
    battlefield: [Riddle of Life, Flier Rite, Sol Ring]
expect:
  could_produce: {Sol Ring: [C]}
