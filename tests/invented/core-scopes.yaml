# Which objects and players a phrase means (109, 607.2, 700.9).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A Curse reaches the enchanted player alone
rules: ["303.4b"]
players:
  you:
    battlefield: [{card: Curse of Floods, attached_to: ann}, Forest]
  ann:
    battlefield: [Swamp]
  bob:
    battlefield: [Mountain]
expect:
  could_produce: {Forest: [G], Swamp: [U], Mountain: [R]}
---
title: An effect reaches the chosen player alone
rules: ["607.2d"]
players:
  you:
    battlefield: [{card: Feud of Floods, chosen: {player: bob}}, Forest]
  ann:
    battlefield: [Swamp]
  bob:
    battlefield: [Mountain]
expect:
  could_produce: {Forest: [G], Swamp: [B], Mountain: [U]}
---
title: With no player chosen, nobody is reached
rules: ["607.5a"]
players:
  you:
    battlefield: [{card: Feud of Floods, chosen: {player: none}}, Forest]
  ann:
    battlefield: [Swamp]
expect:
  could_produce: {Forest: [G], Swamp: [B]}
---
title: An open player leaves every land open but an Island
rules: ["607.2d"]
players:
  you:
    battlefield: [Feud of Floods, Forest, Sol Ring]
  ann:
    battlefield: [Swamp, Island]
expect:
  could_produce: {Forest: depends, Swamp: depends, Island: [U], Sol Ring: [C]}
---
title: An open opponent matters only if the opponents differ
rules: ["607.2d"]
players:
  you:
    battlefield: [Chosen Rival Gauge]
  ann:
    battlefield: [Grizzly Bears]
  bob:
    battlefield: [Craw Wurm]
expect:
  could_produce: {Chosen Rival Gauge: [B]}
---
title: An open opponent matters when one has no creature
rules: ["607.2d"]
players:
  you:
    battlefield: [Chosen Rival Gauge]
  ann:
    battlefield: [Grizzly Bears]
  bob:
    battlefield: [Forest]
expect:
  could_produce: {Chosen Rival Gauge: depends}
---
title: A resolved effect reaches the targeted player alone
rules: ["611.2c"]
players:
  you:
    battlefield: [Forest]
    effects: [{card: Sudden Flood, target: ann}]
  ann:
    battlefield: [Swamp]
  bob:
    battlefield: [Mountain]
expect:
  could_produce: {Forest: [G], Swamp: [U], Mountain: [R]}
---
title: Each zone is counted apart
rules: ["400.1"]
players:
  you:
    battlefield: [Hand Gauge, Grave Gauge, Exile Gauge, Grizzly Bears]
    hand: [Craw Wurm, Forest]
    graveyard: [Craw Wurm, Hill Giant]
    exile: [Craw Wurm, Hill Giant, Maro]
  ann:
    hand: [Maro]
    graveyard: [Maro]
    exile: [Maro]
expect:
  tap: {Hand Gauge: [U], Grave Gauge: [BB], Exile Gauge: [WWW]}
---
title: A card that a permanent exiled is in exile
rules: ["406.6"]
players:
  you:
    battlefield:
      - {card: Exile Gauge, id: mine}
      - Grave Gauge
      - {card: Chrome Mox, exiled: [Grizzly Bears]}
  ann:
    battlefield: [{card: Exile Gauge, id: hers}]
expect:
  could_produce: {mine: [W], Grave Gauge: [], hers: []}
---
title: Cards in a hand get the chosen type
rules: ["613.1d"]
players:
  you:
    battlefield: [Hand Elf Gauge, {card: Arcane Adaptation, chosen: {type: Elf}}]
    hand: [Grizzly Bears]
  ann:
    battlefield: [{card: Hand Elf Gauge, id: hers}]
    hand: [Grizzly Bears]
expect:
  could_produce: {hand-elf-gauge: [G], hers: []}
---
title: Only what is attached to the land counts
rules: ["303.4b"]
players:
  you:
    battlefield:
      - {card: Aura Gauge, id: one}
      - {card: Aura Gauge, id: two}
      - {card: Spreading Algae, attached_to: one}
      - {card: Psychic Venom, attached_to: two, phased_out: true}
expect:
  could_produce: {one: [W], two: []}
---
title: Tokens are tokens by card or by statement
rules: ["111.1"]
players:
  you:
    battlefield: [Token Gauge, Treasure, {card: Grizzly Bears, token: true}, Craw Wurm]
  ann:
    battlefield: [Treasure]
expect:
  tap: {Token Gauge: [GG]}
---
title: A card is no token
rules: ["111.1"]
players:
  you:
    battlefield: [Token Gauge, {card: Grizzly Bears, tapped: true}]
  ann:
    battlefield: [Treasure]
expect:
  could_produce: {Token Gauge: []}
---
title: Owning and controlling differ
rules: ["108.3"]
players:
  you:
    battlefield:
      - Loan Gauge
      - Grizzly Bears
      - {card: Craw Wurm, owner: ann}
      - {card: Maro, owner: you}
      - {card: Control Magic, attached_to: giant}
  ann:
    battlefield: [{card: Hill Giant, id: giant}]
expect:
  tap: {Loan Gauge: [BB]}
---
title: A commander is its owner's card, on either face
rules: ["903.3"]
players:
  you:
    battlefield: [Commander Gauge, "Ulrich, Uncontested Alpha", Grizzly Bears, Delver of Secrets]
    commanders: [Ulrich of the Krallenhorde]
expect:
  tap: {Commander Gauge: [W]}
---
title: Neither a token nor another's card of that name is a commander
rules: ["903.3"]
players:
  you:
    battlefield:
      - Commander Gauge
      - {card: "Isamaru, Hound of Konda", token: true}
      - {card: "Isamaru, Hound of Konda", owner: ann}
    commanders: ["Isamaru, Hound of Konda"]
  ann:
    battlefield: [Forest]
expect:
  could_produce: {Commander Gauge: []}
---
title: A stolen commander is still a commander
rules: ["903.3"]
players:
  you:
    battlefield: [Commander Gauge, {card: "Isamaru, Hound of Konda", owner: ann}]
  ann:
    commanders: ["Isamaru, Hound of Konda"]
expect:
  could_produce: {Commander Gauge: [W]}
---
title: Enchanted, equipped and modified differ
rules: ["301.5a", "303.4b", "700.9"]
players:
  you:
    battlefield:
      - Enchanted Gauge
      - Equipped Gauge
      - Modified Gauge
      - {card: Grizzly Bears, id: a}
      - {card: Craw Wurm, id: b}
      - {card: Hill Giant, id: c}
      - {card: Maro, counters: {charge: 1}}
      - Gray Ogre
      - {card: Pacifism, attached_to: a}
      - {card: Bonesplitter, attached_to: b}
  ann:
    battlefield: [{card: Pacifism, attached_to: c}]
expect:
  tap: {Enchanted Gauge: [WW], Equipped Gauge: [R], Modified Gauge: [GGG]}
---
title: A creature with a counter or Equipment is modified
rules: ["700.9"]
players:
  you:
    battlefield: [Modified Gauge, {card: Craw Wurm, id: b}, {card: Maro, counters: {charge: 1}}]
  ann:
    battlefield: [{card: Bonesplitter, attached_to: b}]
expect:
  tap: {Modified Gauge: [GG]}
---
title: Counters and Equipment do not enchant
rules: ["303.4b"]
players:
  you:
    battlefield:
      - Enchanted Gauge
      - {card: Craw Wurm, id: b, counters: {charge: 1}}
      - {card: Bonesplitter, attached_to: b}
      - {card: Pacifism, attached_to: b, phased_out: true}
expect:
  could_produce: {Enchanted Gauge: []}
---
title: A bestowed creature enchants its host
rules: ["702.103b"]
players:
  you:
    battlefield:
      - Enchanted Gauge
      - Gaea's Cradle
      - {card: Grizzly Bears, id: a}
      - {card: Boon Satyr, attached_to: a}
expect:
  could_produce: {Enchanted Gauge: [W]}
  tap: {Gaea's Cradle: [G]}
---
title: A copy of an Equipment equips
rules: ["707.2"]
players:
  you:
    battlefield:
      - Equipped Gauge
      - {card: Grizzly Bears, id: a}
      - {card: Phyrexian Metamorph, copy_of: Bonesplitter, attached_to: a}
expect:
  could_produce: {Equipped Gauge: [R]}
---
title: A kind of counter is told from the others
rules: ["122.1"]
players:
  you:
    battlefield:
      - Counter Gauge
      - Charge Gauge
      - {card: Grizzly Bears, counters: {charge: 2}}
      - {card: Craw Wurm, counters: {oil: 1}}
      - Hill Giant
expect:
  tap: {Counter Gauge: [GG], Charge Gauge: [U]}
---
title: Counters of every kind are added up
rules: ["122.1"]
players:
  you:
    battlefield:
      - {card: Tally Gauge, counters: {charge: 2, oil: 2}}
      - {card: Grizzly Bears, counters: {charge: 1}}
expect:
  tap: {Tally Gauge: [{U: 4}]}
---
title: Only creatures of the chosen color count
rules: ["607.2d"]
players:
  you:
    battlefield:
      - {card: Chosen Color Gauge, id: red, chosen: {color: R}}
      - {card: Chosen Color Gauge, id: blue, chosen: {color: U}}
      - {card: Chosen Color Gauge, id: blank, chosen: {color: none}}
      - Hill Giant
      - Grizzly Bears
expect:
  could_produce: {red: [C], blue: [], blank: []}
---
title: Only permanents of the chosen card type count
rules: ["607.2d"]
players:
  you:
    battlefield:
      - {card: Chosen Kind Gauge, id: one, chosen: {type: artifact}}
      - {card: Chosen Kind Gauge, id: two, chosen: {type: creature}}
      - {card: Chosen Kind Gauge, id: blank, chosen: {type: none}}
      - Sol Ring
expect:
  could_produce: {one: [C], two: [], blank: []}
---
title: Colors are read among creatures of the chosen type
rules: ["607.2d"]
players:
  you:
    battlefield:
      - {card: Chosen Tribe Prism, id: one, chosen: {type: Giant}}
      - {card: Chosen Tribe Prism, id: blank, chosen: {type: none}}
      - Hill Giant
      - Grizzly Bears
expect:
  could_produce: {one: [R], blank: []}
---
title: A condition knows whose turn it is
rules: ["102.1"]
players:
  you:
    battlefield: [{card: Sundial Field, id: a}, {card: Moondial Field, id: b}]
  ann:
    battlefield: [{card: Sundial Field, id: c}, {card: Moondial Field, id: d}]
expect:
  could_produce: {a: [R], b: [U], c: [U], d: [R]}
---
title: One half of a condition is enough for "or" alone
rules: ["608.2c"]
players:
  you:
    battlefield: [{card: Mixed Hollow, id: a}, {card: Twin Hollow, id: b}, Sol Ring]
  ann:
    battlefield: [{card: Mixed Hollow, id: c}, {card: Twin Hollow, id: d}, Sol Ring, Llanowar Elves]
  bob:
    battlefield: [{card: Mixed Hollow, id: e}]
expect:
  could_produce: {a: [G], b: [U], c: [G], d: [G], e: [U]}
---
title: A card in a graveyard is owned by that graveyard's player
rules: ["400.3"]
players:
  you:
    battlefield: [{card: Owned Grave Gauge, id: mine}]
    graveyard: [Grizzly Bears]
  ann:
    battlefield: [{card: Owned Grave Gauge, id: hers}]
expect:
  could_produce: {mine: [B], hers: []}
---
title: A card in exile is owned by the player that it is listed under
rules: ["108.3"]
players:
  you:
    battlefield: [Plunder Gauge]
    exile: [Shock]
  ann:
    battlefield: [Island]
    exile: [Shock, Forest]
expect:
  tap: {Plunder Gauge: [BB]}
---
title: A token that enters is a token
rules: ["111.1"]
players:
  you:
    battlefield: [Token Gauge]
steps:
  - {enter: Treasure}
expect:
  could_produce: {Token Gauge: [G]}
