# Paying for a mana ability, and the board that it leaves (601.2h, 602.2b).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Resolved effects, targets and choices are the same after paying
rules: ["611.2a"]
players:
  you:
    battlefield: [{card: Phyrexian Tower, id: tower}, Grizzly Bears]
    effects:
      - {card: Hall of Gemstone, chosen: {color: W}}
      - {card: Quarum Trench Gnomes, target: tower}
expect:
  tap: {tower: [C, WW, CC]}
---
title: The Adnate can sacrifice a black creature that is no artifact
rules: ["106.12"]
players:
  you:
    battlefield: [{card: Soldevi Adnate, id: adnate}, Gravecrawler]
expect:
  tap: {adnate: [B, BB]}
---
title: A sacrificed Ancient no longer triples
rules: ["601.2h"]
players:
  you:
    battlefield: [{card: Phyrexian Tower, id: tower}, Nyxbloom Ancient]
expect:
  tap: {tower: [CCC, BB]}
---
title: The Gremlin is tapped by the time it checks
rules: ["603.4"]
players:
  you:
    battlefield: [{card: Barbflare Gremlin, id: gremlin}, "Ashaya, Soul of the Wild"]
expect:
  tap: {gremlin: [GG]}
---
title: The Autogenerator counts the counter that it has just gained
rules: ["608.2c"]
players:
  you:
    battlefield: [{card: Empowered Autogenerator, id: autogenerator}]
expect:
  could_produce: {autogenerator: [W, U, B, R, G]}
  tap: {autogenerator: [W, U, B, R, G]}
---
title: Too many counters to list are refused
players:
  you:
    battlefield: [{card: Dwarven Hold, counters: {storage: 1001}}]
expect:
  tap: {Dwarven Hold: unsupported}
