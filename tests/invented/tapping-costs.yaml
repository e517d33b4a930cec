# Costs of mana abilities that no real card has (601.2h, 602.2b), on the cards of tapping-costs.jsonl.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Removing all counters gives no smaller amount
rules: ["118.3"]
players:
  you:
    battlefield: [{card: Spilled Cell, id: full, counters: {charge: 2}}, {card: Spilled Cell, id: empty}]
expect:
  tap: {full: [GG], empty: [none]}
---
title: An X that cannot be 0 starts at 1
rules: ["107.3a"]
players:
  you:
    battlefield: [{card: Eager Cell, counters: {charge: 2}}]
expect:
  tap: {Eager Cell: [G, GG]}
---
title: A player can pay no more life than they have
rules: ["119.4"]
players:
  you:
    battlefield: [Bleeding Font]
    life: 2
expect:
  tap: {Bleeding Font: [none, B, BB]}
---
title: Removing the last counter turns on the source's own replacement effect
rules: ["602.2b", "106.12b"]
players:
  you:
    battlefield: [{card: Souring Cell, counters: {charge: 2}}]
expect:
  tap: {Souring Cell: [none, G, RR]}
---
title: A keyword goes with the counter that was removed
rules: ["122.1b"]
players:
  you:
    battlefield: [{card: Molting Cell, counters: {flying: 1}}, Ornithopter]
expect:
  tap: {Molting Cell: [G]}
---
title: A permanent that pays its last counter is no longer modified
rules: ["700.9"]
players:
  you:
    battlefield:
      - {card: Tinkered Cell, id: last, counters: {charge: 1}}
      - {card: Tinkered Cell, id: spare, counters: {charge: 2}}
expect:
  tap: {last: [G], spare: [GG]}
---
title: The first counter of its kind already changes the power that is read
rules: ["613.4c"]
players:
  you:
    battlefield: [Withering Herbalist]
expect:
  tap: {Withering Herbalist: [G]}
---
title: A permanent that was sacrificed to pay has left the battlefield this turn
rules: ["602.2b", "701.21a"]
players:
  you:
    battlefield: [Riot Altar, Riot Shard, Grizzly Bears]
expect:
  tap: {Riot Altar: [R], Riot Shard: [R]}
---
title: A returned creature is counted in the hand
rules: ["602.2b"]
players:
  you:
    battlefield: [Homing Altar, Grizzly Bears]
    hand: [Craw Wurm]
expect:
  tap: {Homing Altar: [UU]}
---
title: The card that is exiled sets the amount
rules: ["608.2h"]
players:
  you:
    battlefield: [Weighing Kiln]
    graveyard: [Grizzly Bears, Hill Giant, Forest]
expect:
  tap: {Weighing Kiln: [GG, GGGG]}
---
title: An exiled card no longer works from the graveyard
rules: ["113.6b", "602.2b"]
players:
  you:
    battlefield: [Plain Kiln, Crypt Ghast]
    graveyard: [Buried Fen]
expect:
  tap: {Plain Kiln: [R, BB]}
---
title: A source that one cost exiles cannot be sacrificed for another
rules: ["118.10"]
players:
  you:
    battlefield: [Greedy Shard, Sol Ring, Ornithopter]
expect:
  tap: {Greedy Shard: [G]}
---
title: A land that taps itself without the symbol is tapped when it counts
rules: ["602.2b"]
players:
  you:
    battlefield: [{card: Bowing Field, id: field}]
steps: [{activate: field}]
expect:
  mana_pool: {you: G}
---
title: The untap symbol is paid before the count
rules: ["107.6"]
players:
  you:
    battlefield: [{card: Rising Herbalist, id: druid, tapped: true}, {card: Grizzly Bears, tapped: true}]
steps: [{activate: druid}]
expect:
  mana_pool: {you: G}
---
title: A creature can be the one that its own cost taps
rules: ["118.3"]
players:
  you:
    battlefield: [{card: Circling Herbalist, id: druid}]
steps: [{activate: druid}]
expect:
  mana_pool: {you: G}
---
title: A creature that pays the tap symbol cannot be tapped for the rest of the cost
rules: ["118.3"]
players:
  you:
    battlefield: [Resting Herbalist, Grizzly Bears]
expect:
  tap: {Resting Herbalist: [GG]}
---
title: Only the land that was tapped to pay is read
rules: ["106.7", "118.3"]
players:
  you:
    battlefield: [Copying Field, Forest, {card: Island, tapped: true}]
expect:
  tap: {Copying Field: [G]}
---
title: An ability that reads lands does not read the creature that paid
rules: ["106.7"]
players:
  you:
    battlefield: [Pool Altar, Island, Llanowar Elves]
expect:
  tap: {Pool Altar: [U]}
---
title: Creatures are still attacking after paying
rules: ["506.4"]
players:
  you:
    battlefield: [Raiding Altar, Sol Ring, {card: Grizzly Bears, attacking: ann}, Hill Giant]
  ann: {}
expect:
  tap: {Raiding Altar: [G]}
---
title: An ability resolves though its cost took away what granted it
rules: ["113.7a"]
players:
  you:
    battlefield: [Grizzly Bears, {card: Copy Artifact, copy_of: Altar Idol}]
expect:
  tap: {Grizzly Bears: [G]}
---
title: A sacrificed permanent is face up in the graveyard
rules: ["708.9"]
players:
  you:
    battlefield: [Grave Altar, {card: Forest, face_down: true}]
    graveyard: [Craw Wurm]
expect:
  tap: {Grave Altar: [B]}
---
title: A prohibition that a copy gained as an exception holds
rules: ["707.9a", "602.5"]
players:
  you:
    battlefield: [Sol Ring, {card: Stifling Double, copy_of: Grizzly Bears}]
expect:
  tap: {Sol Ring: []}
---
title: A prohibition that a resolved spell granted holds
rules: ["602.5", "611.2a"]
players:
  you:
    battlefield: [{card: Sol Ring, id: ring}]
    effects: [{card: Sudden Rust, target: ring}]
expect:
  tap: {ring: []}
---
title: A creature whose controller is unknown is not answered
rules: ["602.2"]
players:
  you:
    battlefield: [Llanowar Elves]
  ann:
    battlefield: [Mass Usurper]
expect:
  tap: {Llanowar Elves: unsupported}
---
title: A sacrificed source reads its power as it last was
rules: ["608.2h"]
players:
  you:
    battlefield: [Parting Herbalist, "Kinnan, Bonder Prodigy"]
expect:
  tap: {Parting Herbalist: [GGG]}
---
title: A card that you own goes to your graveyard, whoever had it first
rules: ["400.3"]
players:
  you:
    battlefield: [Grave Altar, {card: Control Magic, attached_to: bears}]
  ann:
    battlefield: [{card: Grizzly Bears, id: bears, owner: you}]
expect:
  tap: {Grave Altar: [B]}
---
title: A copy is still only what it copied after paying
rules: ["707.2"]
players:
  you:
    battlefield: [Crowd Altar, Grizzly Bears, {card: Copy Artifact, copy_of: Ornithopter}]
expect:
  tap: {Crowd Altar: [G]}
---
title: A count of the graveyard is not answered where the card that pays might go elsewhere
rules: ["614.1a"]
players:
  you:
    battlefield: [Grave Altar, Crowd Altar, 2 Grizzly Bears, Rest in Peace]
expect:
  tap: {Grave Altar: unsupported, Crowd Altar: [G]}
---
title: An enchantment in a hand sends no card elsewhere
rules: ["113.6"]
players:
  you:
    battlefield: [Grave Altar, Grizzly Bears]
    hand: [Rest in Peace]
expect:
  tap: {Grave Altar: [B]}
---
title: A token that has just entered is no card when it is sacrificed
rules: ["111.7"]
players:
  you:
    battlefield: [Grave Altar]
steps: [{enter: Llanowar Elves Token}]
expect:
  tap: {Grave Altar: [none]}
