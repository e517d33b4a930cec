# What an ability adds, and what replaces it (106, 614, 616).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Mana of an undefined color leaves the rest
rules: ["106.5"]
players:
  you:
    battlefield:
      - {card: Double Dye Works, id: blank, chosen: {color: none}}
      - {card: Double Dye Works, id: red, chosen: {color: R}}
expect:
  could_produce: {blank: [C], red: [R, C]}
---
title: An undefined color adds nothing to the amount
rules: ["106.5"]
players:
  you:
    battlefield:
      - {card: Double Dye Works, id: blank, chosen: {color: none}}
      - {card: Double Dye Works, id: red, chosen: {color: R}}
      - Edict of Frost
      - Damping Sphere
expect:
  could_produce: {blank: [U], red: [U, C]}
---
title: Reading other lands beside fixed mana is not modelled
players:
  you:
    battlefield: [Greedy Pool, Forest]
expect:
  could_produce: {Greedy Pool: unsupported, Forest: [G]}
---
title: Three mana meet a threshold of three
rules: ["614.1a"]
players:
  you:
    battlefield: [Edict of Plenty, Mishra's Workshop, Ancient Tomb, Gaea's Cradle, 4 Grizzly Bears]
expect:
  could_produce: {Mishra's Workshop: [R], Ancient Tomb: [C], Gaea's Cradle: [R]}
---
title: A threshold past ten is not modelled
players:
  you:
    battlefield: [Edict of Excess, Forest, Sol Ring]
expect:
  could_produce: {Forest: unsupported, Sol Ring: [C]}
---
title: A replacement may set two mana
rules: ["614.1a"]
players:
  you:
    battlefield: [Edict of Pairs, Damping Sphere, Island]
expect:
  could_produce: {Island: [C]}
---
title: A replacement waits for its condition
rules: ["611.3a"]
players:
  you:
    battlefield: [Edict of Elves, Island]
  ann:
    battlefield: [Llanowar Elves]
expect:
  could_produce: {Island: [U]}
---
title: A replacement applies once its condition holds
rules: ["611.3a"]
players:
  you:
    battlefield: [Edict of Elves, Llanowar Elves]
  ann:
    battlefield: [Island]
expect:
  could_produce: {Island: [G]}
---
title: With no color chosen there is nothing to replace with
rules: ["607.5a"]
players:
  you:
    battlefield: [{card: Edict of Choice, chosen: {color: none}}, Forest]
expect:
  could_produce: {Forest: [G]}
---
title: Two chosen colors are two effects
rules: ["616.1"]
players:
  you:
    battlefield:
      - {card: Edict of Choice, chosen: {color: R}}
      - {card: Edict of Choice, chosen: {color: U}}
      - Forest
      - Sol Ring
expect:
  could_produce: {Forest: [U, R], Sol Ring: [C]}
---
title: A swap may come before or after a change of type
rules: ["616.1"]
players:
  you:
    battlefield: [Edict of Embers, Edict of Elves, Llanowar Elves, Island]
expect:
  could_produce: {Island: [R, G]}
---
title: A swap beside two others is searched in full
rules: ["616.1"]
players:
  you:
    battlefield: [Edict of Embers, Edict of Dusk, 2 Edict of Frost, Forest, Wastes]
expect:
  could_produce: {Forest: [U, B], Wastes: [U, B]}
---
title: Too many kinds of unusual effect are refused
players:
  you:
    battlefield: [6 Edict of Embers, 6 Edict of Dusk, 6 Edict of Frost, 6 Contamination, Forest]
expect:
  could_produce: {Forest: unsupported}
---
title: Many unusual effects on a land without mana are no trouble
rules: ["614.7"]
players:
  you:
    battlefield:
      - 6 Edict of Embers
      - 6 Edict of Dusk
      - 6 Edict of Frost
      - 6 Contamination
      - Maze of Ith
      - Sol Ring
expect:
  could_produce: {Maze of Ith: [], Sol Ring: [C]}
---
title: Multiplying past the limit is refused
players:
  you:
    battlefield: [20 Nyxbloom Ancient, Edict of Embers, Forest]
expect:
  could_produce: {Forest: unsupported}
---
title: A change of colors to colorless is no change among colors
rules: ["616.1"]
players:
  you:
    battlefield: [Edict of Ash, {card: Hall of Gemstone, chosen: {color: R}}, Forest]
expect:
  could_produce: {Forest: [C]}
---
title: A swap of colorless may come before or after
rules: ["616.1"]
players:
  you:
    battlefield: [Edict of Sparks, Ritual of Subdual, Forest]
expect:
  could_produce: {Forest: [R, C]}
---
title: Two colors can be mixed past the twenty mana that five can
players:
  you: {battlefield: [Twofold Torrent]}
expect:
  tap:
    Twofold Torrent:
      - GGGGGGGGGGGGGGGGGGGGG
      - RGGGGGGGGGGGGGGGGGGGG
      - RRGGGGGGGGGGGGGGGGGGG
      - RRRGGGGGGGGGGGGGGGGGG
      - RRRRGGGGGGGGGGGGGGGGG
      - RRRRRGGGGGGGGGGGGGGGG
      - RRRRRRGGGGGGGGGGGGGGG
      - RRRRRRRGGGGGGGGGGGGGG
      - RRRRRRRRGGGGGGGGGGGGG
      - RRRRRRRRRGGGGGGGGGGGG
      - RRRRRRRRRRGGGGGGGGGGG
      - RRRRRRRRRRRGGGGGGGGGG
      - RRRRRRRRRRRRGGGGGGGGG
      - RRRRRRRRRRRRRGGGGGGGG
      - RRRRRRRRRRRRRRGGGGGGG
      - RRRRRRRRRRRRRRRGGGGGG
      - RRRRRRRRRRRRRRRRGGGGG
      - RRRRRRRRRRRRRRRRRGGGG
      - RRRRRRRRRRRRRRRRRRGGG
      - RRRRRRRRRRRRRRRRRRRGG
      - RRRRRRRRRRRRRRRRRRRRG
      - RRRRRRRRRRRRRRRRRRRRR
